//! Every variant of the kernel against the model.

use proptest::prelude::*;
use warmfront::rules::{Band, Board, Facing, Goal, Outcome, Piece, Placement, Power, Puzzle, Size};
use warmfront::solver::{Probe, Rule};

use super::exhaustive::{any_puzzle, random_puzzle, spots};
use crate::model::Model;
use crate::rooms::{any_size, board, heater, puzzle, seeded};

/// More than a batch of legal placements, of every length, that all start with `shared`.
pub fn placements_from(
    puzzle: &Puzzle,
    shared: &[Piece],
    mut spots: Vec<Piece>,
    seed: u64,
) -> Vec<Placement> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let draw = |_| {
        rng.shuffle(&mut spots);
        puzzle.legal_part(
            shared
                .iter()
                .chain(spots.iter().take(rng.usize(..12)))
                .copied(),
        )
    };
    (0..37).map(draw).collect()
}

/// Some screens, and every heater and cooler that could stand alone.
pub fn screens_and_fans(puzzle: &Puzzle, seed: u64) -> (Vec<Piece>, Vec<Piece>) {
    let (screens, fans): (Vec<_>, _) = spots(puzzle).into_iter().partition(|it| it.fan().is_none());
    let mut rng = fastrand::Rng::with_seed(seed);
    (rng.choose_multiple(screens, puzzle.screens()), fans)
}

/// Half of the time they all have the same screens, which the kernel runs in another way.
fn some_placements(puzzle: &Puzzle, seed: u64) -> Vec<Placement> {
    let (screens, fans) = screens_and_fans(puzzle, seed);
    match seed % 2 {
        0 => placements_from(puzzle, &screens, fans, seed),
        _ => placements_from(puzzle, &[], spots(puzzle), seed),
    }
}

/// The same room, in which every run lasts to `deadline`.
pub fn endless(room: Puzzle, deadline: u32) -> Puzzle {
    let band = Band {
        min: 1_000_000,
        max: None,
    };
    let goals = room.goals().iter().map(|&it| Goal { band, ..it }).collect();
    room.with_goals(goals).with_deadline(deadline)
}

pub fn model_board(puzzle: &Puzzle, placement: &Placement) -> Vec<f64> {
    let mut model = Model::new(puzzle, placement);
    model.run();
    model.temperatures().into_iter().map(f64::from).collect()
}

fn assert_boards_match(puzzle: &Puzzle, placements: &[Placement]) {
    let expected: Vec<_> = placements
        .iter()
        .map(|it| model_board(puzzle, it))
        .collect();
    for mut probe in Probe::all(puzzle, placements) {
        assert_eq!(probe.boards(Rule::Exact), expected, "{}", probe.name);
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn runs_end_as_the_model_ends_them(puzzle in any_puzzle(), seed: u64) {
        let placements = some_placements(&puzzle, seed);
        let end = |it| Model::new(&puzzle, it).run();
        let expected: Vec<_> = placements.iter().map(end).collect();
        for mut probe in Probe::all(&puzzle, &placements) {
            prop_assert_eq!(&probe.endings(), &expected, "{}", probe.name);
        }
    }

    #[test]
    fn the_sifter_keeps_what_meets_the_minimums_or_outgrows_a_byte_and_no_more(size in any_size(), seed: u64, long: bool) {
        let room = random_puzzle(size, seed).with_hold(1);
        let deadline = if long { 120 } else { room.deadline() };
        let scaled = room.goals().iter().map(|&it| {
            let times = if long { 8 } else { 1 };
            Goal { band: Band { min: it.band.min * times, max: it.band.max.map(|max| max * times) }, ..it }
        });
        let puzzle = room.clone().with_goals(scaled.collect()).with_deadline(deadline);
        let (screens, fans) = screens_and_fans(&puzzle, seed);
        let mut placements = placements_from(&puzzle, &screens, fans, seed);
        placements.retain(|it| !it.heaters().is_empty());
        for kept in Probe::all(&puzzle, &placements).iter().filter_map(Probe::sifted) {
            for placement in &placements {
                let ending = Model::new(&puzzle, placement).run();
                let hottest = model_board(&endless(puzzle.clone(), ending.tick + 1), placement);
                let is_cool = hottest.iter().all(|&it| it < 150.0);
                let is_won = ending.outcome == Outcome::Won;
                prop_assert!(kept.contains(placement) == is_won || !is_won && !is_cool);
            }
        }
    }

    #[test]
    fn every_cell_is_as_the_model_leaves_it(size in any_size(), seed: u64, long: bool) {
        let room = random_puzzle(size, seed);
        let deadline = room.deadline() * if long { 40 } else { 1 };
        let puzzle = endless(room, deadline);
        assert_boards_match(&puzzle, &some_placements(&puzzle, seed));
    }
}

/// Sealed cells away from the rim keep every degree. The deadlines straddle each point at which
/// the kernel changes width, or would have to.
#[test]
fn lanes_widen_before_they_overflow() {
    let room = board(&["A####", "##.##", "#.x.#", "##.##", "#####"], &[]);
    let heaters = [
        heater(1, 2, Facing::Down, 9),
        heater(2, 1, Facing::Right, 9),
        heater(2, 3, Facing::Left, 9),
        heater(3, 2, Facing::Up, 9),
    ];
    let cell = board(&["A###", "#..#", "####"], &[]);
    let (heaters, lone) = (
        Placement::from(&heaters),
        Placement::from(&[heater(1, 1, Facing::Right, 9)]),
    );
    for limit in [1 << 13, 1 << 14, 1 << 15, 1 << 16] {
        for (board, placement, gain) in [(&room, &heaters, 36), (&cell, &lone, 9)] {
            for deadline in limit / gain - 2..=limit / gain + 1 {
                let puzzle = puzzle(board.clone(), &[(1, None)], &[9; 4], deadline);
                assert_boards_match(&puzzle, std::slice::from_ref(placement));
                // A lane with a screen of its own makes each lane a room apart.
                let puzzle = puzzle.with_screens(1);
                let screen = spots(&puzzle).pop().into_iter().collect();
                assert_boards_match(&puzzle, &[placement.clone(), screen]);
            }
        }
    }
    let hottest = puzzle(room, &[(1, None)], &[9; 4], 10_000);
    assert!(
        model_board(&hottest, &heaters)
            .iter()
            .any(|&it| it > 65_536.0)
    );
    assert_boards_match(&hottest, &[heaters]);
}

#[test]
fn goals_past_sixteen_bits_are_read_whole() {
    for (band, outcome) in [
        ((40_000, None), Outcome::Won),
        ((40_000, Some(39_000)), Outcome::Overheated),
        ((65_536 + 5, None), Outcome::TimedOut),
    ] {
        let puzzle = puzzle(board(&["####", "#.A#", "####"], &[]), &[band], &[9], 10_000);
        let placement = Placement::from(&[heater(1, 1, Facing::Right, 9)]);
        let expected = Model::new(&puzzle, &placement).run();
        assert_eq!(expected.outcome, outcome);
        for mut probe in Probe::all(&puzzle, std::slice::from_ref(&placement)) {
            assert_eq!(probe.endings(), [expected], "{}", probe.name);
        }
    }
}

#[test]
fn the_longest_cone_fits_every_way() {
    let open = puzzle(Board::new(Size::new(21, 21)), &[], &[9], 3);
    let lone = Facing::ALL.map(|it| Placement::from(&[heater(10, 10, it, 9)]));
    assert_boards_match(&open, &lone);

    let screened = open.with_coolers(vec![Power::MAX]).with_screens(14);
    let (mut rng, mut spots) = (fastrand::Rng::with_seed(1), spots(&screened));
    let draw = |_| {
        rng.shuffle(&mut spots);
        screened.legal_part(spots.iter().copied().take(200))
    };
    assert_boards_match(&screened, &Vec::from_iter((0..100).map(draw)));
}
