//! The bounds against the model's temperatures.

use proptest::prelude::*;
use warmfront::rules::{Band, Goal, Letter, Placement, Power, Puzzle, Size, Tile};
use warmfront::solver::{Probe, Rule, bounds_allow};

use super::exhaustive::{random_puzzle, spots};
use super::kernel::{endless, model_board, placements_from, screens_and_fans};
use crate::model::Model;
use crate::rooms::{any_size, seeded};

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_bounds_hold_on_every_cell(size in any_size(), seed: u64, deadline in 1..400_u32) {
        let puzzle = endless(random_puzzle(size, seed), deadline / (1 + seed as u32 % 20) + 1);
        let (screens, fans) = screens_and_fans(&puzzle, seed);
        let wholes = placements_from(&puzzle, &screens, fans, seed);
        let halves = wholes.iter().map(|it| it.pieces().split_at(it.len().midpoint(screens.len())));
        let starts: Vec<Placement> = halves.clone().map(|it| it.0.iter().copied().collect()).collect();
        let alone = |piece| screens.iter().chain([piece]).copied().collect();
        let rests: Vec<Placement> = halves.flat_map(|it| it.1).map(alone).collect();
        let truths: Vec<_> = wholes.iter().map(|it| model_board(&puzzle, it)).collect();
        let has_floor = Rule::Floor.holds_in(&puzzle);
        for (mut start, mut rest) in Probe::all(&puzzle, &starts).into_iter().zip(Probe::all(&puzzle, &rests)) {
            let (floors, ceilings) = (start.boards(Rule::Floor), start.boards(Rule::Ceiling));
            let close = Rule::CloseFloor.holds_in(&puzzle).then(|| start.boards(Rule::CloseFloor));
            let mut supplies = rest.boards(Rule::Supply).into_iter();
            for (index, truth) in truths.iter().enumerate() {
                let added = wholes[index].len() - starts[index].len();
                let added: Vec<_> = supplies.by_ref().take(added).collect();
                for (cell, &truth) in truth.iter().enumerate() {
                    let least = if has_floor { floors[index][cell] } else { 0.0 };
                    let closer = close.as_ref().map_or(least, |it| it[index][cell]);
                    prop_assert!((least..=truth).contains(&closer), "{}", start.name);
                    let most = ceilings[index][cell] + added.iter().map(|it| it[cell]).sum::<f64>();
                    prop_assert!((least..=most).contains(&truth), "{}", start.name);
                }
            }
        }
    }
}

/// A room, a placement, and the tick at which it wins with not a degree to spare on any goal.
pub fn just_won(size: Size, seed: u64) -> (Puzzle, Placement, u32) {
    let (room, mut rng) = (random_puzzle(size, seed), fastrand::Rng::with_seed(seed));
    let mut stock = room.stock().to_vec();
    stock.extend((0..rng.usize(..4)).filter_map(|_| Power::new(rng.u8(1..=9))));
    let mut board = room.board().clone();
    let tiles = room.board().tiles();
    let floor = tiles.filter(|it| matches!(it.1, Tile::Floor | Tile::Socket));
    for (pos, _) in floor {
        let is_goal = rng.u8(..12) == 0;
        board.set_tile(
            pos,
            if is_goal {
                Tile::Goal(Letter::A)
            } else {
                Tile::Floor
            },
        );
    }
    let goals = board.tiles().filter_map(|(pos, tile)| {
        let (letter, band) = (Letter::A, Band::default());
        matches!(tile, Tile::Goal(_)).then_some(Goal { pos, letter, band })
    });
    let settings = room.thermostats().iter().map(|it| (it.digit, it.setting));
    let room = Puzzle::new(board.clone(), goals.collect(), stock, 1)
        .with_coolers(room.coolers().to_vec())
        .with_screens(room.screens())
        .with_thermostats(&settings.collect())
        .with_fixed(room.fixed())
        .with_hold(room.hold());
    let mut spots = spots(&room);
    rng.shuffle(&mut spots);
    let placement = room.legal_part(spots);
    let longest = [12, 40, 300][rng.usize(..3)];
    let ticks = rng.u32(..longest) + room.hold();
    let mut model = Model::new(&room, &placement);
    let run = Vec::from_iter((0..ticks).map(|_| {
        model.step();
        model.temperatures()
    }));
    let fitted = room.goals().iter().map(|&goal| {
        let readings = || run.iter().map(|cells| cells[size.index(goal.pos)]);
        let held = readings()
            .skip((ticks - room.hold()) as usize)
            .min()
            .unwrap();
        let (min, max) = (
            held * i32::from(rng.u8(..4) > 0),
            readings().max().filter(|_| rng.bool()),
        );
        Goal {
            band: Band { min, max },
            ..goal
        }
    });
    (
        room.clone()
            .with_goals(fitted.collect())
            .with_deadline(ticks),
        placement,
        ticks,
    )
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn no_table_rules_out_a_run_that_just_meets_every_range(
        size in any_size(), seed: u64, given in 0..3_usize, sooner in 0..8_u32, later in 0..8_u32,
    ) {
        let (puzzle, placement, tick) = just_won(size, seed);
        let ticks = tick.saturating_sub(sooner.saturating_sub(4)).max(1)..=tick + later.saturating_sub(4);
        prop_assert!(bounds_allow(&puzzle, &placement, given, ticks));
    }
}

/// The property above would hold of bounds that allowed everything.
#[test]
fn the_tables_mostly_rule_out_a_run_that_is_twenty_degrees_short() {
    let is_ruled_out = |&seed: &u64| {
        let (puzzle, placement, tick) = just_won(Size::new(6, 7), seed);
        let raised = puzzle.goals().iter().map(|&goal| {
            let (min, max) = (goal.band.min + 20, None);
            Goal {
                band: Band { min, max },
                ..goal
            }
        });
        !bounds_allow(
            &puzzle.clone().with_goals(raised.collect()),
            &placement,
            0,
            tick..=tick,
        )
    };
    let ruled_out = (0..100).filter(is_ruled_out).count();
    assert!(ruled_out > 50, "{ruled_out}");
}
