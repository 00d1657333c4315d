//! Generated levels, and `warmfront generate`.

use warmfront::level;
use warmfront::solver::{Difficulty, Generator, Job, KeyMove, ObviousWin, Stability, solve};

use super::exhaustive::{backwards, inch};
use crate::program::warmfront;

/// Players share levels by seed, so a change to any of these breaks a promise.
const PINNED: [(u64, Difficulty, &str, u32); 5] = [
    (0, Difficulty::Easy, "Barn", 0x1177_1b74),
    (1, Difficulty::Easy, "Hayloft", 0xa9ef_56ad),
    (u64::MAX, Difficulty::Easy, "Potting Shed", 0x0e0f_276d),
    (3, Difficulty::Medium, "Kitchen", 0x2600_3ab9),
    (9, Difficulty::Hard, "Barn", 0x16dc_f83f),
];

#[test]
fn pinned_seeds_give_the_same_real_puzzles() {
    for (seed, difficulty, place, checksum) in PINNED {
        let level = Generator::new(seed, difficulty).finish();
        let (puzzle, draft) = (level.puzzle(), level.draft());
        let (solution, par) = (level.solution().unwrap(), level.par().unwrap());
        assert_eq!(solve(puzzle).solution().map(|it| it.score), Some(par));
        assert!(Stability::new(puzzle, solution).finish());
        assert!(KeyMove::new(puzzle, solution, par.ticks).finish().is_some());
        assert_eq!(ObviousWin::new(puzzle, par.ticks).finish(), None);
        assert_eq!(puzzle.score(draft.decoy.as_ref().unwrap()), None);
        assert!(draft.problems().is_empty() && draft.brief.starts_with("Warm the "));
        assert!(draft.goals.values().all(|goal| goal.picture.is_some()));

        let text = level::to_ron(draft);
        assert_eq!(draft.name, format!("{place} No. {seed}"));
        assert_eq!(crc32fast::hash(text.as_bytes()), checksum, "{text}");
    }
}

#[test]
fn the_level_does_not_depend_on_slices_or_threads() {
    for seed in 0..4 {
        let generator = || Generator::new(seed, Difficulty::Easy);
        assert_eq!(inch(generator()), backwards(generator()));
    }
}

#[test]
fn the_command_prints_a_level_that_passes_check() {
    let text = warmfront(&["generate", "--seed", "7", "--difficulty", "easy"], "").done();
    let level = level::read(text.as_bytes(), "generated").unwrap().level;
    assert_eq!(level, Generator::new(7, Difficulty::Easy).finish());
    assert!(
        warmfront(&["check", "-"], &text)
            .done()
            .starts_with("stdin: ok\n")
    );
}

#[test]
fn bad_flags_are_refused() {
    warmfront(&["generate"], "").assert_refused("--seed");
    warmfront(&["generate", "--seed", "-1"], "").assert_refused("a whole number from 0");
    warmfront(&["generate", "--seed", "1", "--difficulty", "cruel"], "").assert_refused("easy");
}
