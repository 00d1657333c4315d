//! The schedule and the plain replay against the naive model.

use proptest::prelude::*;
use warmfront::rules::{Phase, Puzzle, Size, Stepper};
use warmfront::sim::Simulation;

use crate::model::Model;
use crate::rooms::{Room, any_room, any_room_of_heaters, board, puzzle, seeded};

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn the_schedule_agrees_with_the_model_after_every_phase(room in any_room()) {
        let mut model = Model::new(&room.puzzle, &room.placement);
        let mut sim = Simulation::placed(&room.puzzle, &room.placement);
        while sim.clock().ending.is_none() {
            let frame = sim.step_traced();
            prop_assert_eq!(frame.before(), model.temperatures());
            model.spread();
            prop_assert_eq!(frame.after(Phase::Spread), model.temperatures());
            model.mix();
            prop_assert_eq!(frame.after(Phase::Mix), model.temperatures());
            model.cool();
            prop_assert_eq!(frame.after(Phase::Cool), model.temperatures());
            prop_assert_eq!(sim.clock().ending, model.check());
            prop_assert_eq!(frame.state().held, model.held);
        }
        prop_assert_eq!(sim.temperatures(), model.temperatures());
    }

    #[test]
    fn the_stepper_and_the_schedule_make_the_same_frames(room in any_room()) {
        let mut stepper = Stepper::new(&room.puzzle, &room.placement);
        let mut sim = Simulation::placed(&room.puzzle, &room.placement);
        while stepper.ending().is_none() {
            let frame = stepper.step_traced();
            prop_assert_eq!(&frame, &sim.step_traced());
            prop_assert_eq!((frame.state(), stepper.state()), (&sim.state(), &sim.state()));
            let clock = sim.clock();
            prop_assert_eq!((stepper.tick(), stepper.ending()), (clock.tick, clock.ending));
        }
    }

    #[test]
    fn the_stepper_runs_on_past_its_ending_and_keeps_it(room in any_room()) {
        let mut model = Model::new(&room.puzzle, &room.placement);
        let mut stepper = Stepper::new(&room.puzzle, &room.placement);
        let mut first = None;
        for _ in 0..room.puzzle.deadline() + 5 {
            first = first.or(model.step());
            prop_assert_eq!(stepper.step(), first);
            prop_assert_eq!(&stepper.state().temperatures, &model.temperatures());
        }
    }

    #[test]
    fn the_plain_replay_agrees_with_the_model(room in any_room_of_heaters()) {
        let mut model = Model::new(&room.puzzle, &room.placement);
        let mut expected = None;
        let ending = room.puzzle.replay_with(&room.placement.heaters(), |temperatures| {
            assert_eq!(expected, None, "the run went on past its end");
            expected = model.step();
            assert_eq!(temperatures, model.temperatures());
        });
        prop_assert_eq!(Some(ending), expected);
    }
}

#[test]
fn the_longest_and_the_largest_boards_agree_with_the_model() {
    for size in [(2, 256), (256, 2), (256, 256)].map(|(rows, cols)| Size::new(rows, cols)) {
        let Room { puzzle, placement } = Room::random(size, 1);
        let endless = Puzzle::new(puzzle.board().clone(), vec![], vec![], 12);
        let mut model = Model::new(&endless, &placement);
        let mut sim = Simulation::placed(&endless, &placement);
        assert_eq!(sim.run_to(u32::MAX), Some(model.run()));
        assert!(sim.temperatures() == model.temperatures(), "{size:?}");
    }
}

#[test]
fn a_run_stops_where_it_is_told_and_nothing_moves_after_its_end() {
    let mut sim = Simulation::new(&puzzle(board(&[">.", ".."], &[]), &[], &[], 5), &[]);
    assert_eq!((sim.run_to(3), sim.clock().tick), (None, 3));
    let (ending, last) = (sim.run_to(99), sim.temperatures());
    assert_eq!(sim.step(), ending);
    assert_eq!(sim.step_traced().after(Phase::Spread), last);
    assert_eq!((sim.clock().tick, sim.temperatures()), (5, last));
}
