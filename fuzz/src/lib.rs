//! What must hold for any bytes that are given to the readers.

#![allow(dead_code, unused_imports, reason = "the rest of the game is left out")]

#[path = "../../src/level/mod.rs"]
pub mod level;
#[path = "../../src/rules/mod.rs"]
pub mod rules;

use level::{Draft, Format, Report, share};
use rules::{Band, Facing, Heater, Kind, Letter, Pos, Power, Tile};

const ORIGIN: &str = "fuzz.ron";

/// Reads `bytes` every way there is, and writes back whatever was read.
pub fn exercise(bytes: &[u8]) {
    match level::read(bytes, ORIGIN) {
        Ok(loaded) => {
            assert_safe(&loaded.warnings);
            if let Ok(code) = share::encode(&loaded.level) {
                assert_eq!(share::decode(&code), Ok(loaded.level));
            }
        }
        Err(report) => {
            assert!(!report.is_empty(), "refused with no reason");
            assert_safe(&report);
        }
    }
    let Ok(loaded) = level::read_draft(bytes, ORIGIN) else {
        return;
    };
    let written = level::to_ron(&loaded.draft);
    let again = level::read_draft(written.as_bytes(), ORIGIN).unwrap();
    assert_eq!(again.draft, loaded.draft);
    if loaded.format == Format::Ron {
        assert_eq!(level::rewrite(bytes, ORIGIN, &loaded.draft).unwrap(), bytes);
        // A rewrite reads its own result back, and fails unless that is the new draft.
        level::rewrite(bytes, ORIGIN, &edited(loaded.draft, bytes.len())).unwrap();
    }
}

fn assert_safe(report: &Report) {
    assert!(
        !report
            .to_string()
            .contains(|c: char| c.is_control() && c != '\n')
    );
}

/// `draft` with a field changed for each of the low bits of `choice`.
fn edited(mut draft: Draft, choice: usize) -> Draft {
    let heater = Heater::new(Pos::new(1, 1), Facing::Up, Power::MAX);
    let edits: [&dyn Fn(&mut Draft); 10] = [
        &|draft| {
            let rest = draft.stored_solution().unwrap_or_default();
            draft.set_solution(Some(&[heater.into()].into_iter().chain(rest.iter()).collect()));
        },
        &|draft| draft.brief.clear(),
        &|draft| _ = draft.goals.pop_last(),
        &|draft| draft.goals.entry(Letter::A).or_default().band = Band::default(),
        &|draft| _ = draft.heaters.pop(),
        &|draft| draft.hint.push('"'),
        &|draft| {
            draft.set_decoy(draft.stored_solution().as_ref());
            draft.set_solution(None);
        },
        &|draft| _ = draft.thermostats.pop_first(),
        &|draft| {
            let screen = Kind::Screen.at(Pos::new(1, 1), Facing::Up);
            let rest = draft.stored_solution().unwrap_or_default();
            draft.set_solution(Some(&[screen].into_iter().chain(rest.iter()).collect()));
        },
        &|draft| draft.board.set_tile(Pos::new(0, 0), Tile::Socket),
    ];
    for (bit, edit) in edits.iter().enumerate() {
        if choice >> bit & 1 == 1 {
            edit(&mut draft);
        }
    }
    draft
}
