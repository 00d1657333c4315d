//! Lifting part of a draft, turning it, and putting it down.

use proptest::prelude::*;
use warmfront::level::GoalSpec;
use warmfront::level::patch::{Area, Lost, Patch, Symmetry};
use warmfront::rules::{Border, Digit, Edge, Letter, Placement, Pos, Size, Tile};
use warmfront::solver::solve;

use super::*;
use crate::rooms::seeded;
use crate::solver::mixed::mixed_puzzle;

/// A small room with any of the pieces, its best win if it has one, and that less a piece as decoy.
fn solved_draft(size: Size, seed: u64) -> Draft {
    let puzzle = mixed_puzzle(size, seed);
    let mut draft = Draft::new(puzzle.board().clone());
    for (goal, letter) in puzzle.goals().iter().zip(Letter::all()) {
        draft.board.set_tile(goal.pos, Tile::Goal(letter));
        draft.goals.insert(letter, GoalSpec::new(goal.band));
    }
    let settings = puzzle.thermostats().iter().map(|it| (it.digit, it.setting));
    (draft.thermostats, draft.fixed) = (settings.collect(), puzzle.fixed().clone());
    (draft.heaters, draft.coolers) = (puzzle.stock().to_vec(), puzzle.coolers().to_vec());
    (draft.screens, draft.hold) = (puzzle.screens(), puzzle.hold());
    draft.deadline = puzzle.deadline();
    let best = solve(&draft.puzzle()).solution().map(|it| it.pieces);
    draft.set_solution(best.as_ref());
    draft.set_decoy(best.map(|it| it.iter().skip(1).collect()).as_ref());
    draft
}

fn any_draft() -> impl Strategy<Value = Draft> {
    (3..=4_u16, 3..=5_u16, any::<u64>())
        .prop_map(|(rows, cols, seed)| solved_draft(Size::new(rows, cols), seed))
}

fn draft(text: &str) -> Draft {
    level::read_draft(text.as_bytes(), "").unwrap().draft
}

fn area(first: (u16, u16), last: (u16, u16)) -> Area {
    let [first, last] = [first, last].map(|(row, col)| Pos::new(row - 1, col - 1));
    Area::between(first, last)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn a_mirrored_or_turned_level_has_the_same_par(draft in any_draft()) {
        let scores = |draft: &Draft| {
            let puzzle = draft.puzzle();
            let score = |it: Placement| (it.len(), puzzle.check_pieces(&it), it.score(&puzzle));
            let stored = [draft.stored_solution(), draft.stored_decoy()].map(|it| it.map(score));
            (solve(&puzzle).solution().map(|it| it.score), stored)
        };
        let before = scores(&draft);
        for (symmetry, order) in [(Symmetry::Mirror, 2), (Symmetry::Flip, 2), (Symmetry::Turn, 4)] {
            let mut turned = draft.clone();
            symmetry.apply(&mut turned);
            prop_assert_ne!(&turned, &draft);
            prop_assert_eq!(scores(&turned), before);
            (1..order).for_each(|_| symmetry.apply(&mut turned));
            prop_assert_eq!(&turned, &draft);
        }
    }

    #[test]
    fn a_patch_goes_back_whole_and_survives_as_text(
        draft in any_draft(),
        corners in any::<[usize; 2]>(),
    ) {
        let size = draft.board.size();
        let [one, other] = corners.map(|it| size.pos(it % size.area()));
        let (area, mut beneath) = (Area::between(one, other), draft.clone());
        let patch = Patch::lift(&mut beneath, area);
        let mut pasted = beneath.clone();
        prop_assert_eq!(patch.put(&mut beneath, area.first), Lost::new());
        prop_assert_eq!(&beneath, &draft);

        let copy = Patch::from_text(&patch.to_text()).unwrap();
        copy.renamed_for(&pasted).unwrap().put(&mut pasted, area.first);
        prop_assert_eq!((pasted.board, pasted.fixed.sorted()), (draft.board, draft.fixed.sorted()));
    }
}

const NOOK: &str = r#"(screens: 1, thermostats: {'1': (at: 6, does: Open)}, goals: {'A': (min: 9)}, map: "
    +---+---+---+---+---+
    | .   .   .   .   . |
    +---+---+---+   +   +
    | . | A   1 1 .   o |
    +   +...+   +   +   +
    | .   .   .   .   . |
    +---+---+---+---+---+")"#;

#[test]
fn a_nook_takes_its_own_walls_and_leaves_a_longer_one() {
    let mut room = draft(NOOK);
    let patch = Patch::lift(&mut room, area((2, 2), (2, 3)));
    let long_wall = [0, 1, 2].map(|col| (Edge::Below(Pos::new(0, col)), Border::Wall));
    assert_eq!(Vec::from_iter(room.board.borders()), long_wall);
    let lost = patch.put(&mut room.clone(), Pos::new(1, 3));
    assert_eq!(lost, Lost::from([("door", 1), ("socket", 1)]));
    let lost = patch.put(&mut room, Pos::new(2, 0));
    assert_eq!(lost, Lost::from([("rail", 1)]));
}

#[test]
fn a_pasted_thermostat_and_a_goal_of_another_range_get_names_of_their_own() {
    let patch = Patch::lift(&mut draft(NOOK), area((2, 2), (2, 3)));
    let mut room = draft(&NOOK.replace("min: 9", "min: 30"));
    let renamed = patch.clone().renamed_for(&room).unwrap();
    renamed.put(&mut room, Pos::new(2, 1));
    let (b, two) = (Letter::new('B').unwrap(), Digit::new('2').unwrap());
    let tiles = [1, 2].map(|col| room.board.tile(Pos::new(2, col)));
    assert_eq!(tiles, [Tile::Goal(b), Tile::Thermostat(two)]);
    assert_eq!([Letter::A, b].map(|it| room.goal(it).band.min), [30, 9]);
    let doors = Vec::from_iter(room.board.doors().map(|it| it.1));
    assert_eq!((doors, room.problems()), (vec![Digit::ONE, two], vec![]));

    let setting = room.thermostats[&two];
    room.thermostats
        .extend(Digit::all().map(|it| (it, setting)));
    assert_eq!(patch.renamed_for(&room), Err("thermostats"));
}

#[test]
fn damaged_text_is_no_patch() {
    let text = Patch::lift(&mut draft(NOOK), area((2, 2), (2, 3))).to_text();
    assert!(
        text.starts_with("// A Warmfront selection, from 1,2 to 1,3\n"),
        "{text}"
    );
    for (right, wrong) in [
        ("1,3", "9,3"),
        ("1,2", "0,2"),
        (" to ", " "),
        ("map", "mop"),
    ] {
        assert_eq!(
            Patch::from_text(&text.replacen(right, wrong, 1)),
            None,
            "{wrong}"
        );
    }
    assert_eq!(Patch::from_text(NOOK), None);
}
