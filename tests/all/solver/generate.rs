//! Generated levels, and `warmfront generate`.

use warmfront::level::{self, Draft};
use warmfront::solver::{
    Difficulty, Fairness, Generator, Job, KeyMove, ObviousWin, Sort, Sorts, Stability, solve,
};

use super::exhaustive::{backwards, inch, wins};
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

const PINNED_WITH_PIECES: [(u64, Difficulty, &[Sort], u32); 6] = [
    (0, Difficulty::Easy, &[Sort::Screens], 0x6368_1d5c),
    (0, Difficulty::Easy, &[Sort::Coolers], 0x2454_c984),
    (0, Difficulty::Easy, &[Sort::Thermostats], 0x1306_4cba),
    (1, Difficulty::Easy, &[Sort::Thermostats], 0x0d59_62a5),
    (0, Difficulty::Easy, &Sort::ALL, 0xea68_e62d),
    (0, Difficulty::Medium, &[Sort::Screens], 0xdeb5_c51e),
];

#[test]
fn each_sort_asked_for_changes_the_answer() {
    for (seed, difficulty, sorts, checksum) in PINNED_WITH_PIECES {
        let asked = Sorts::from_iter(sorts.iter().copied());
        let level = Generator::with_pieces(seed, difficulty, asked).finish();
        let (puzzle, draft, par) = (level.puzzle(), level.draft(), level.par());
        let best = |draft: &Draft| wins(&draft.puzzle()).first().map(|win| win.0);
        assert!(par.is_some() && best(draft) == par);
        let decoy = draft.stored_decoy().unwrap();
        assert!(puzzle.check_pieces(&decoy).is_ok() && decoy.score(puzzle).is_none());
        let fairness = Fairness::test(puzzle, &level.par_placement().unwrap(), Some(&decoy));
        assert_eq!(fairness.finish().missed().next(), None);
        assert!(draft.problems().is_empty());
        for sort in Sort::ALL {
            let mut less = draft.clone();
            match sort {
                Sort::Screens => less.screens = 0,
                Sort::Coolers => less.coolers.clear(),
                Sort::Thermostats => {
                    less.thermostats.clear();
                    (draft.board.doors()).for_each(|door| less.board.set_border(door.0, None));
                }
            }
            let changes = best(&less).map(|it| it.ticks) != par.map(|it| it.ticks);
            assert_eq!(
                (changes, less != *draft),
                (asked.has(sort), asked.has(sort))
            );
        }
        let text = level::to_ron(draft);
        assert_eq!(crc32fast::hash(text.as_bytes()), checksum, "{text}");
    }
}

#[test]
fn the_command_takes_sorts_in_any_order() {
    let generate = |sorts| {
        let args = [
            "generate",
            "--seed",
            "2",
            "--difficulty",
            "easy",
            "--pieces",
            sorts,
        ];
        warmfront(&args, "").done()
    };
    let text = generate("coolers,screens,coolers");
    assert_eq!(text, generate("screens,coolers"));
    assert!(text.contains("--pieces screens,coolers`"), "{text}");
    warmfront(&["check", "-"], &text).done();
}

#[test]
fn the_level_does_not_depend_on_slices_or_threads() {
    for seed in 0..4 {
        let sorts = Sort::ALL.into_iter().skip(seed).take(1).collect();
        let generator = || Generator::with_pieces(seed as u64, Difficulty::Easy, sorts);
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
    warmfront(&["generate", "--seed", "1", "--pieces", "fans"], "").assert_refused("screens");
}
