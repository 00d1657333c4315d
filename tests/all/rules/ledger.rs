//! The account of one cell's tick.

use proptest::prelude::*;
use warmfront::rules::{Degrees, Edge, Facing, Phase, Pos};
use warmfront::sim::History;

use crate::rooms::{Room, any_room, board, heater, puzzle, seeded};

#[test]
fn a_ledger_names_each_heater_and_each_open_edge() {
    let board = board(&[">..", "..."], &[Edge::RightOf(Pos::new(0, 1))]);
    let placed = heater(1, 1, Facing::Up, 4);
    let mut history = History::new(&puzzle(board, &[], &[], 9), &[placed]);
    history.seek(1);
    let frame = history.frame();
    let ledger = frame.ledger(
        history.openings(),
        history.airflow().heaters(),
        Pos::new(0, 1),
    );
    assert_eq!(
        ledger.wind,
        [(heater(0, 0, Facing::Right, 5), 5), (placed, 4)]
    );
    assert_eq!(ledger.flows, [(Facing::Down, -2), (Facing::Left, -2)]);
    assert_eq!((ledger.before, ledger.rim, ledger.after), (0, -1, 4));
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn the_lines_always_add_up(room in any_room(), tick in 1..60_u32, change: Option<u64>) {
        let size = room.puzzle.board().size();
        let mut history = History::new(&room.puzzle, &room.placement);
        history.seek(tick - 1);
        if let Some(other) = change.map(|seed| Room::random(size, seed)) {
            history.change_room(&other.puzzle, &other.placement);
        }
        history.seek(tick);
        let frame = history.frame();
        for pos in size.cells() {
            let ledger = frame.account(history.airflow(), pos);
            let cones = ledger.wind.iter().chain(&ledger.chill);
            let wind = cones.map(|&(_, gain)| gain).sum::<Degrees>() + ledger.floor;
            prop_assert!(ledger.floor == 0 || ledger.before + wind == 0);
            let flows: Degrees = ledger.flows.iter().map(|&(_, flow)| flow).sum();
            let mixed = ledger.before + wind + flows;
            prop_assert_eq!(ledger.before + wind, frame.after(Phase::Spread)[size.index(pos)]);
            prop_assert_eq!(ledger.rim, -Degrees::from(size.on_rim(pos) && mixed > 0));
            prop_assert_eq!(mixed + ledger.rim, ledger.after);
        }
    }
}
