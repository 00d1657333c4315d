//! Seeking through a run, and changing the room in the middle of one.

use proptest::prelude::*;
use warmfront::rules::{Board, Edge, Ending, Facing, Frame, Outcome, Phase, Pos, Puzzle, Size};
use warmfront::sim::{Extremes, History, Simulation};

use crate::model::Model;
use crate::rooms::{Room, any_room, any_size, board, heater, puzzle, seeded};

fn sandbox(board: Board, deadline: u32) -> Puzzle {
    Puzzle::new(board, Vec::new(), Vec::new(), deadline)
}

/// Every tick's frame from a run that never looks back, starting with tick 1.
fn straight_run(room: &Room) -> (Vec<Frame>, Ending) {
    let mut sim = Simulation::placed(&room.puzzle, &room.placement);
    let mut frames = Vec::new();
    loop {
        frames.push(sim.step_traced());
        if let Some(ending) = sim.clock().ending {
            return (frames, ending);
        }
    }
}

/// The temperatures and the ending when each tick from 1 on runs with the room at its index.
fn model_run(first: &Room, rooms: &[Room]) -> (Vec<i32>, Option<Ending>) {
    let (mut model, mut ending) = (Model::new(&first.puzzle, &first.placement), None);
    for room in rooms {
        model.rebuild(&room.puzzle, &room.placement);
        ending = model.step();
    }
    (model.temperatures(), ending)
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn any_order_of_seeks_equals_a_straight_run(
        room in any_room(),
        moves in prop::collection::vec((0..130_u32, 0..20_u32), 1..12),
    ) {
        let (frames, ending) = straight_run(&room);
        let mut history = History::new(&room.puzzle, &room.placement);
        for (wanted, ahead) in moves {
            history.seek(wanted);
            let reached = history.reached();
            history.extend(ahead);
            prop_assert_eq!(history.reached(), (reached + ahead).min(ending.tick));
            prop_assert_eq!(history.ending(), (history.reached() == ending.tick).then_some(ending));
            prop_assert_eq!(history.tick(), wanted.min(ending.tick));
            match history.tick().checked_sub(1) {
                Some(index) => prop_assert_eq!(history.frame(), &frames[index as usize]),
                None => prop_assert!(history.frame().after(Phase::Spread).iter().all(|&t| t == 0)),
            }
        }
    }

    #[test]
    fn curves_hold_each_letters_extremes_at_every_tick(room in any_room()) {
        let (frames, _) = straight_run(&room);
        let mut history = History::new(&room.puzzle, &room.placement);
        history.extend(u32::MAX);
        let (size, goals) = (room.puzzle.board().size(), room.puzzle.goals());
        for goal in goals {
            let extremes = frames.iter().map(|frame| {
                let alike = goals.iter().filter(|other| other.letter == goal.letter);
                let held = alike.map(|other| frame.after(Phase::Check)[size.index(other.pos)]);
                Extremes { coldest: held.clone().min().unwrap(), warmest: held.max().unwrap() }
            });
            let expected: Vec<_> = [Extremes::default()].into_iter().chain(extremes).collect();
            let curve = history.curves().get(goal.letter).unwrap();
            prop_assert_eq!((curve.band, &curve.points), (goal.band, &expected));
        }
    }

    #[test]
    fn curves_hold_the_switches_the_readings_and_the_hold_at_every_tick(room in any_room()) {
        let (frames, _) = straight_run(&room);
        let mut history = History::new(&room.puzzle, &room.placement);
        history.extend(u32::MAX);
        let (size, curves) = (room.puzzle.board().size(), history.curves());
        prop_assert_eq!(curves.readings().len(), room.puzzle.thermostats().len());
        for (tick, state) in (1..).zip(frames.iter().map(Frame::state)) {
            let moment = curves.moments()[tick];
            prop_assert_eq!((moment.on, moment.held), (state.on, state.held));
            for readings in curves.readings() {
                let cell = size.index(readings.thermostat.pos);
                prop_assert_eq!(readings.points[tick], state.temperatures[cell]);
            }
        }
    }

    #[test]
    fn seeks_among_changes_show_what_really_happened(
        size in any_size(),
        seed: u64,
        moves in prop::collection::vec((0..80_u32, prop::option::of(any::<u64>())), 1..14),
    ) {
        let first = Room::random(size, seed);
        let mut history = History::new(&first.puzzle, &first.placement);
        let mut rooms = vec![first.clone(); 120];
        for (wanted, change) in moves {
            history.seek(wanted);
            let tick = history.tick() as usize;
            if let Some(seed) = change {
                let room = Room::random(size, seed);
                history.change_room(&room.puzzle, &room.placement);
                rooms[tick..].fill(room);
                prop_assert_eq!(history.reached() as usize, tick);
                prop_assert!(history.curves().iter().all(|curve| curve.points.len() == tick + 1));
            }
            let (temperatures, ending) = model_run(&first, &rooms[..tick]);
            prop_assert_eq!(history.frame().after(Phase::Check), temperatures);
            prop_assert_eq!(history.ending().filter(|end| end.tick as usize == tick), ending);

            let Room { puzzle, placement } = &rooms[tick.saturating_sub(1)];
            let on = history.frame().state().on;
            prop_assert_eq!(history.airflow(), &puzzle.airflow(placement, on));
        }
    }
}

#[test]
fn a_history_can_be_a_resource() {
    fn shareable<T: Send + Sync + 'static>(value: T) -> T {
        value
    }
    let room = puzzle(board(&[">A", ".."], &[]), &[(1, None)], &[], 9);
    let history = shareable(History::new(&room, &[]));
    assert_eq!((history.tick(), history.reached()), (0, 0));
    assert_eq!(
        history.airflow().heaters(),
        [heater(0, 0, Facing::Right, 5)]
    );
}

#[test]
fn a_room_with_no_goals_runs_to_its_deadline() {
    let mut history = History::new(&sandbox(board(&[">.", ".."], &[]), 70), &[]);
    history.seek(u32::MAX);
    let (outcome, tick) = (Outcome::TimedOut, 70);
    assert_eq!(history.ending(), Some(Ending { outcome, tick }));
    assert_eq!(history.tick(), 70);
}

#[test]
fn a_change_every_tick_costs_bytes_and_not_boards() {
    let mut board = Board::new(Size::new(40, 40));
    let placement = [heater(9, 5, Facing::Right, 9)];
    let mut unchanged = History::new(&sandbox(board.clone(), 300), &placement);
    let mut changed = History::new(&sandbox(board.clone(), 300), &placement);
    for tick in 1..=300 {
        changed.seek(tick);
        board.set_wall(Edge::RightOf(Pos::new(9, 7)), tick % 2 == 1);
        changed.change_room(&sandbox(board.clone(), 300), &placement);
    }
    unchanged.seek(300);
    assert_ne!(changed.frame(), unchanged.frame());
    assert!(changed.bytes() - unchanged.bytes() < 300 * 64);
    assert_eq!(changed.earliest(), 0);
}

#[test]
fn past_a_million_edits_the_oldest_ticks_go_and_the_rest_stay_true() {
    let size = Size::new(100, 100);
    let mut walled = Board::new(size);
    size.edges().for_each(|edge| walled.set_wall(edge, true));
    let rooms = [Board::new(size), walled].map(|board| sandbox(board, 100));
    let placement = [heater(9, 5, Facing::Right, 9)];
    let mut history = History::new(&rooms[0], &placement);
    let mut frames = Vec::new();
    for tick in 0..60 {
        history.seek(tick);
        frames.push(history.frame().clone());
        history.change_room(&rooms[tick as usize % 2], &placement);
    }
    assert_eq!(history.earliest(), 33);
    for (wanted, shown) in [(0, 33), (36, 36)] {
        history.seek(wanted);
        assert_eq!(history.frame(), &frames[shown]);
    }
}
