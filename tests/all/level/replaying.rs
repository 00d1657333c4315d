//! The replay of a stored solution, which can be given up or done without.

use warmfront::level::{GoalSpec, Level, Problem, share};
use warmfront::rules::{Band, Board, Facing, Letter, Pos, Score, Size, Tile};

use super::*;

/// A room with nothing to place, a stove in one corner, and a goal of `min` at `goal`.
pub fn hall(side: u16, goal: Pos, min: i32, deadline: u32) -> Draft {
    let mut draft = Draft::new(Board::new(Size::new(side, side)));
    draft
        .board
        .set_tile(Pos::new(5, 1), Tile::Fixed(Facing::Right));
    draft.board.set_tile(goal, Tile::Goal(Letter::A));
    draft
        .goals
        .insert(Letter::A, GoalSpec::new(Band { min, max: None }));
    draft.deadline = deadline;
    draft
}

/// A room whose stored solution takes several slices to win, or to lose at an early `deadline`.
fn slow(deadline: u32) -> Draft {
    let mut draft = hall(128, Pos::new(5, 3), 60, deadline);
    draft.solution = Some(Vec::new());
    draft
}

#[test]
fn a_replay_that_is_given_up_leaves_par_pending_in_a_file_and_in_a_code() {
    let par = Level::new(slow(200)).unwrap().par();
    assert!(par.unwrap().ticks > 20, "{par:?}");
    for text in [
        level::to_ron(&slow(200)),
        share::encode_draft(&slow(200)).unwrap(),
    ] {
        let read = |go_on| level::read_while(text.as_bytes(), "test.ron", || go_on).unwrap();
        let (whole, cut) = (read(true).level, read(false));
        assert_eq!((whole.par(), whole.is_par_pending()), (par, false));
        assert_eq!((cut.level.par(), cut.level.is_par_pending()), (None, true));
        assert!(cut.warnings.is_empty());
    }
}

#[test]
fn a_solution_is_said_to_lose_only_once_it_is_seen_to() {
    assert!(matches!(
        slow(20).problems()[..],
        [Problem::LosingSolution(_)]
    ));
    assert_eq!(Level::at_once(slow(20)).unwrap().solution_problem(), None);
}

#[test]
fn a_small_level_is_replayed_before_the_first_asking() {
    let loaded = level::read_while(PANTRY.as_bytes(), "test.ron", || panic!("it asked"));
    assert_eq!(loaded, read(PANTRY));
}

#[test]
fn a_known_par_is_taken_on_trust_but_only_for_a_legal_solution() {
    let told = Score {
        ticks: 199,
        heaters: 0,
    };
    let par = |draft| Level::with_par(draft, told).map(|level| level.par());
    assert_eq!(par(slow(200)), Ok(Some(told)));
    assert!(par(slow(0)).is_err());
    for solution in [None, draft(PANTRY).solution] {
        let mut draft = slow(200);
        draft.solution = solution;
        assert_eq!(par(draft), Ok(None));
    }
}

#[test]
fn a_draft_has_the_code_of_its_level() {
    let level = read(PANTRY).unwrap().level;
    assert_eq!(share::encode_draft(level.draft()), share::encode(&level));
    assert!(share::encode_draft(&slow(0)).is_err());
}
