//! Random puzzles, and the plain search that the solver must agree with.

use std::collections::BTreeSet;

use proptest::prelude::*;
use warmfront::rules::{Board, Facing, Letter, Piece, Placement, Pos, Puzzle, Score, Size, Tile};
use warmfront::solver::{Job, Meter, Work, Worker};

use super::mixed::mixed_puzzle;
use crate::model::Model;
use crate::rooms::puzzle;

/// Every piece that could stand alone, in order.
pub fn spots(puzzle: &Puzzle) -> Vec<Piece> {
    let mut spots = BTreeSet::new();
    for pos in puzzle.board().size().cells() {
        spots.extend(
            puzzle
                .offered()
                .flat_map(|kind| Facing::ALL.map(|it| kind.at(pos, it))),
        );
    }
    spots.retain(|&piece| puzzle.check_piece(&[], piece).is_ok());
    spots.into_iter().collect()
}

/// Every legal placement, each in order.
pub fn placements(puzzle: &Puzzle) -> Vec<Placement> {
    let (spots, mut all, mut next) = (spots(puzzle), vec![Placement::default()], 0);
    let most = puzzle.offered().count();
    while let Some(placed) = all.get(next).cloned() {
        for &piece in spots.iter().filter(|&it| placed.pieces().last() < Some(it)) {
            if placed.len() < most && puzzle.check_piece(placed.pieces(), piece).is_ok() {
                all.push(placed.iter().chain([piece]).collect());
            }
        }
        next += 1;
    }
    all
}

/// Every placement that the model says wins, the best first.
pub fn wins(puzzle: &Puzzle) -> Vec<(Score, Placement)> {
    let scored = |it: Placement| Some((Score::of(Model::new(puzzle, &it).run(), &it)?, it));
    let mut wins: Vec<_> = placements(puzzle).into_iter().filter_map(scored).collect();
    wins.sort();
    wins
}

pub fn has(placement: &Placement, piece: Piece) -> bool {
    placement.pieces().contains(&piece)
}

/// One time in three a puzzle of heaters, and otherwise one that mixes all the pieces.
pub fn random_puzzle(size: Size, seed: u64) -> Puzzle {
    match seed % 3 {
        0 => heater_puzzle(size, seed),
        _ => mixed_puzzle(size, seed),
    }
}

/// A puzzle of heaters with every kind of cell and goal, and a few thousand placements at most.
pub fn heater_puzzle(size: Size, seed: u64) -> Puzzle {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut board = Board::new(size);
    let walls = rng.u8(..25);
    for edge in size.edges() {
        board.set_wall(edge, rng.u8(..100) < walls);
    }
    let mut cells: Vec<Pos> = size.cells().collect();
    // On a large board everything gathers round one cell, or nothing could ever win.
    let centre = cells[rng.usize(..cells.len())];
    cells.retain(|pos| pos.row.abs_diff(centre.row) < 8 && pos.col.abs_diff(centre.col) < 8);
    rng.shuffle(&mut cells);
    let heaters = rng.usize(1..=4);
    let sockets = [0, if size.area() > 100 { 40 } else { 0 }, 12, 6, 4][heaters];
    let goals = if rng.u8(..8) == 0 {
        10
    } else {
        rng.usize(1..=3)
    };
    let goals = (0..goals).map(|n| Tile::Goal(Letter::all().nth(n % 3).unwrap()));
    let extras = [
        Tile::Solid,
        Tile::Reserved,
        Tile::Fixed(Facing::ALL[rng.usize(..4)]),
    ];
    let extras: Vec<_> = extras.into_iter().filter(|_| rng.u8(..3) == 0).collect();
    let tiles = (goals.clone().take(1)).chain(vec![Tile::Socket; sockets]);
    for (&pos, tile) in cells.iter().zip(tiles.chain(goals.skip(1)).chain(extras)) {
        board.set_tile(pos, tile);
    }
    let min = rng.i32(1..30);
    let bands = [
        (min, rng.bool().then(|| min + rng.i32(0..20))),
        (rng.i32(0..15), None),
        (0, Some(rng.i32(0..40))),
    ];
    let powers = [rng.u8(1..=9), rng.u8(3..=7)];
    let stock: Vec<u8> = (0..heaters).map(|_| powers[rng.usize(..2)]).collect();
    puzzle(board, &bands, &stock, rng.u32(1..=45))
}

pub fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let parts = (2..=7_u16, 2..=7_u16, any::<u64>());
    parts.prop_map(|(rows, cols, seed)| random_puzzle(Size::new(rows, cols), seed))
}

/// Finishes `job` in the smallest steps that it takes.
pub fn inch<J: Job>(mut job: J) -> J::Output {
    std::iter::repeat_with(|| job.step(Work(0)))
        .find_map(|it| it)
        .unwrap()
}

/// Finishes `job` with its workers' shifts run last to first, as threads might run them.
pub fn backwards<J: Job>(mut job: J) -> J::Output {
    let foreman =
        |workers: &mut [&mut dyn Worker]| workers.iter_mut().rev().map(|it| it.shift()).sum();
    let step = || job.advance(&mut Meter::shared(Work::SLICE, foreman));
    std::iter::repeat_with(step).find_map(|it| it).unwrap()
}
