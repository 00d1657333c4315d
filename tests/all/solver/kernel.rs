//! Every variant of the kernel against the tick schedule, and its bounds against the truth.

use proptest::prelude::*;
use warmfront::rules::{Board, Facing, Heater, Outcome, Puzzle, Size};
use warmfront::sim::Simulation;
use warmfront::solver::{Probe, Rule};

use super::exhaustive::{any_puzzle, random_puzzle, spots};
use crate::rooms::{any_size, board, heater, puzzle, seeded};

/// More than a batch of legal placements, of every length.
fn some_placements(puzzle: &Puzzle, seed: u64) -> Vec<Vec<Heater>> {
    let (mut rng, mut spots) = (fastrand::Rng::with_seed(seed), spots(puzzle));
    let draw = |_| {
        rng.shuffle(&mut spots);
        puzzle.keep_legal(spots.iter().copied().take(rng.usize(..12)))
    };
    (0..37).map(draw).collect()
}

/// The same room, in which every run lasts to `deadline`.
fn endless(room: &Puzzle, deadline: u32) -> Puzzle {
    let stock: Vec<_> = room.stock().iter().map(|power| power.get()).collect();
    puzzle(
        room.board().clone(),
        &[(1_000_000, None); 3],
        &stock,
        deadline,
    )
}

fn scheduled_board(puzzle: &Puzzle, placement: &[Heater]) -> Vec<f64> {
    let mut simulation = Simulation::new(puzzle, placement);
    simulation.run_to(u32::MAX);
    simulation
        .temperatures()
        .into_iter()
        .map(f64::from)
        .collect()
}

fn assert_boards_match(puzzle: &Puzzle, placements: &[Vec<Heater>]) {
    let expected: Vec<_> = placements
        .iter()
        .map(|it| scheduled_board(puzzle, it))
        .collect();
    for mut probe in Probe::all(puzzle, placements) {
        assert_eq!(probe.boards(Rule::Exact), expected, "{}", probe.name);
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn runs_end_as_the_schedule_ends_them(puzzle in any_puzzle(), seed: u64) {
        let placements = some_placements(&puzzle, seed);
        let end = |it: &Vec<Heater>| Simulation::new(&puzzle, it).run_to(u32::MAX).unwrap();
        let expected: Vec<_> = placements.iter().map(end).collect();
        for mut probe in Probe::all(&puzzle, &placements) {
            prop_assert_eq!(&probe.endings(), &expected, "{}", probe.name);
        }
    }

    #[test]
    fn every_cell_is_as_the_schedule_leaves_it(size in any_size(), seed: u64, long: bool) {
        let room = random_puzzle(size, seed);
        let puzzle = endless(&room, room.deadline() * if long { 40 } else { 1 });
        assert_boards_match(&puzzle, &some_placements(&puzzle, seed));
    }

    #[test]
    fn the_bounds_hold_on_every_cell(size in any_size(), seed: u64, deadline in 1..400_u32) {
        let puzzle = endless(&random_puzzle(size, seed), deadline / (1 + seed as u32 % 20) + 1);
        let wholes = some_placements(&puzzle, seed);
        let starts: Vec<_> = wholes.iter().map(|it| it[..it.len() / 2].to_vec()).collect();
        let rests = wholes.iter().flat_map(|it| &it[it.len() / 2..]);
        let rests: Vec<_> = rests.map(|&heater| vec![heater]).collect();
        let truths = Probe::all(&puzzle, &wholes)[0].boards(Rule::Exact);
        for (mut start, mut rest) in Probe::all(&puzzle, &starts).into_iter().zip(Probe::all(&puzzle, &rests)) {
            let (floors, ceilings) = (start.boards(Rule::Floor), start.boards(Rule::Ceiling));
            let mut supplies = rest.boards(Rule::Supply).into_iter();
            for (index, truth) in truths.iter().enumerate() {
                let added = wholes[index].len() - starts[index].len();
                let added: Vec<_> = supplies.by_ref().take(added).collect();
                for (cell, &truth) in truth.iter().enumerate() {
                    let most = ceilings[index][cell] + added.iter().map(|it| it[cell]).sum::<f64>();
                    prop_assert!((floors[index][cell]..=most).contains(&truth), "{}", start.name);
                }
            }
        }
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
    let lone = vec![heater(1, 1, Facing::Right, 9)];
    for limit in [1 << 13, 1 << 14, 1 << 15, 1 << 16] {
        for (board, placement, gain) in [(&room, heaters.to_vec(), 36), (&cell, lone.clone(), 9)] {
            for deadline in limit / gain - 2..=limit / gain + 1 {
                let puzzle = puzzle(board.clone(), &[(1, None)], &[9; 4], deadline);
                assert_boards_match(&puzzle, std::slice::from_ref(&placement));
            }
        }
    }
    let hottest = puzzle(room, &[(1, None)], &[9; 4], 10_000);
    assert!(
        scheduled_board(&hottest, &heaters)
            .iter()
            .any(|&it| it > 65_536.0)
    );
    assert_boards_match(&hottest, &[heaters.to_vec()]);
}

#[test]
fn goals_past_sixteen_bits_are_read_whole() {
    for (band, outcome) in [
        ((40_000, None), Outcome::Won),
        ((40_000, Some(39_000)), Outcome::Overheated),
        ((65_536 + 5, None), Outcome::TimedOut),
    ] {
        let puzzle = puzzle(board(&["####", "#.A#", "####"], &[]), &[band], &[9], 10_000);
        let placement = vec![heater(1, 1, Facing::Right, 9)];
        let expected = Simulation::new(&puzzle, &placement)
            .run_to(u32::MAX)
            .unwrap();
        assert_eq!(expected.outcome, outcome);
        for mut probe in Probe::all(&puzzle, std::slice::from_ref(&placement)) {
            assert_eq!(probe.endings(), [expected], "{}", probe.name);
        }
    }
}

#[test]
fn the_longest_cone_fits_every_way() {
    let open = puzzle(Board::new(Size::new(21, 21)), &[], &[9], 3);
    assert_boards_match(&open, &Facing::ALL.map(|it| vec![heater(10, 10, it, 9)]));
}
