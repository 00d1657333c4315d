//! Small rooms that mix every piece, with goals set by a real run so that the bounds are pressed.

use std::collections::BTreeMap;

use fastrand::Rng;
use warmfront::rules::{
    Band, Board, Border, Digit, Effect, Facing, Goal, Kind, Letter, Placement, Pos, Power, Puzzle,
    Setting, Size, Tile,
};

use super::exhaustive::spots;
use crate::model::Model;

/// A puzzle with a few thousand placements at most. Most can be won, and only just.
pub fn mixed_puzzle(size: Size, seed: u64) -> Puzzle {
    let rng = &mut Rng::with_seed(seed);
    let room = room(size, rng);
    let mut spots = spots(&room);
    rng.shuffle(&mut spots);
    let (ticks, hold) = (rng.u32(1..20), if rng.bool() { 1 } else { rng.u32(2..6) });
    let mut model = Model::new(&room, room.legal_part(spots));
    let step = |_| {
        model.step();
        model.temperatures()
    };
    let run: Vec<_> = (1..ticks + hold).map(step).collect();
    let goal = |&goal: &Goal| {
        let readings = || run.iter().map(|cells| cells[size.index(goal.pos)]);
        let held = readings().skip(ticks as usize - 1).min().unwrap();
        let min = if rng.u8(..5) == 0 {
            0
        } else {
            held + i32::from(rng.u8(..8) == 0)
        };
        let max = rng
            .bool()
            .then(|| readings().max().unwrap() + rng.i32(0..2));
        let band = Band { min, max };
        Goal { band, ..goal }
    };
    let goals = room.goals().iter().map(goal).collect();
    (room.with_goals(goals).with_hold(hold)).with_deadline(ticks + hold - 1 + rng.u32(..6))
}

/// Everything but the goals' ranges and the clock.
fn room(size: Size, rng: &mut Rng) -> Puzzle {
    let mut board = Board::new(size);
    // On a large board everything gathers round one cell, or nothing would touch anything else.
    let centre = size.pos(rng.usize(..size.area()));
    let is_near = |pos: &Pos| pos.row.abs_diff(centre.row) < 6 && pos.col.abs_diff(centre.col) < 6;
    let mut cells: Vec<_> = size.cells().filter(is_near).collect();
    let mut edges: Vec<_> = size.edges().filter(|it| is_near(&it.origin().0)).collect();
    rng.shuffle(&mut cells);
    rng.shuffle(&mut edges);

    let (heaters, coolers) = [
        (0, 0),
        (0, 1),
        (1, 0),
        (1, 0),
        (1, 1),
        (2, 0),
        (2, 0),
        (2, 1),
    ][rng.usize(..8)];
    let screens = rng.usize(..=if heaters + coolers < 3 { 2 } else { 1 });
    let power = |rng: &mut Rng| Power::new(rng.u8(2..=9)).unwrap();
    let mut mark = |board: &mut Board, tile| cells.pop().inspect(|&pos| board.set_tile(pos, tile));
    let (letter, band) = (Letter::A, Band::default());
    let goals = (0..rng.usize(1..=3)).filter_map(|_| mark(&mut board, Tile::Goal(letter)));
    let goals = goals.map(|pos| Goal { pos, letter, band }).collect();
    for _ in 0..[0, 5, 4, 3][heaters + coolers] {
        mark(&mut board, Tile::Socket);
    }
    let mut fixed = Placement::default();
    for (kind, is_there) in [
        (Kind::Heater(power(rng)), heaters == 0 || rng.u8(..3) == 0),
        (Kind::Cooler(power(rng)), rng.u8(..5) == 0),
    ] {
        if is_there && let Some(pos) = mark(&mut board, Tile::Reserved) {
            fixed.push(kind.at(pos, Facing::ALL[rng.usize(..4)]));
        }
    }
    let mut settings = BTreeMap::new();
    let mut borders = vec![Border::Wall; rng.usize(..=edges.len() / 6)];
    for digit in Digit::all().take(rng.usize(..3)) {
        mark(&mut board, Tile::Thermostat(digit));
        let (at, does, latch) = (
            rng.i32(1..16),
            *rng.choice(Effect::ALL).unwrap(),
            rng.bool(),
        );
        settings.insert(digit, Setting { at, does, latch });
        // A draft may wire a door to a cut, and then it never opens.
        let doors = if does == Effect::Cut { 0..2 } else { 1..7 };
        borders.extend(vec![Border::Door(digit); rng.usize(doors)]);
    }
    if rng.u8(..4) == 0 {
        mark(&mut board, Tile::Solid);
    }
    if heaters + coolers + screens > 2 || size.area() > 36 || rng.bool() {
        borders.splice(..0, vec![Border::Rail; rng.usize(3..7)]);
    }
    for (edge, border) in edges.into_iter().zip(borders) {
        board.set_border(edge, Some(border));
    }
    let powers = [power(rng), power(rng)];
    let mut offer = |count| (0..count).map(|_| powers[rng.usize(..2)]).collect();
    Puzzle::new(board, goals, offer(heaters), 1)
        .with_coolers(offer(coolers))
        .with_screens(screens)
        .with_thermostats(&settings)
        .with_fixed(&fixed)
}
