//! Which level belongs to a date, and what is kept of how it went.

use warmfront::daily::Day;
use warmfront::level;
use warmfront::rules::{Facing, Placement, Score};
use warmfront::solver::Job;
use warmfront::store::{Diary, Progress, Store};

use crate::rooms::heater;

/// Monday to Sunday. Players compare results by date, so a change to any of these breaks a promise.
const PINNED: [(&str, &str, u32, u32); 7] = [
    ("2027-01-04", "Library", 13, 0x725f_282b),
    ("2027-01-05", "Tea Room", 11, 0x6840_4a23),
    ("2027-01-06", "Attic", 12, 0xb867_27d5),
    ("2027-01-07", "Parlour", 7, 0xd691_7cab),
    ("2027-01-08", "Gallery", 18, 0x2ce6_ccea),
    ("2027-01-09", "Greenhouse", 8, 0x1038_32ec),
    ("2027-01-10", "Hayloft", 12, 0x678c_2846),
];
const PAR: Score = score(9, 2);

const fn score(ticks: u32, heaters: usize) -> Score {
    Score { ticks, heaters }
}

pub fn day(date: &str) -> Day {
    date.parse().unwrap()
}

fn placement(cols: &[u16]) -> Placement {
    (cols.iter().map(|&col| heater(0, col, Facing::Down, 5))).collect()
}

#[test]
fn pinned_dates_give_the_same_levels() {
    for (date, place, par, checksum) in PINNED {
        let level = day(date).generator().finish();
        let name = format!("{place} No. {}", date.replace('-', ""));
        assert_eq!(
            (&level.draft().name, level.par().unwrap().ticks),
            (&name, par)
        );
        let text = level::to_ron(level.draft());
        assert_eq!(crc32fast::hash(text.as_bytes()), checksum, "{text}");
    }
}

#[test]
fn every_day_of_a_week_is_of_another_kind_and_every_date_has_a_puzzle() {
    let week = day("2028-03-02").and_earlier().take(7);
    let kinds = std::collections::BTreeSet::from_iter(week.map(Day::kind));
    assert_eq!(kinds.len(), 7);
    assert_eq!(
        day("2028-03-01").and_earlier().nth(1),
        Some(day("2028-02-29"))
    );
    assert_eq!(day("1601-01-01").seed(), 19_700_101);
    assert_eq!(day("9999-12-31").seed(), 99_981_231);
    assert_eq!(day("1970-01-02").and_earlier().count(), 2);
    assert!("2027-02-30".parse::<Day>().is_err());
}

#[test]
fn a_result_is_the_best_win_with_the_attempts_that_it_took() {
    let (monday, mut diary) = (day("2027-01-04"), Diary::default());
    for cols in [&[0, 1][..], &[1, 0], &[2]] {
        diary.note_attempt(monday, &placement(cols));
    }
    diary.note_win(monday, score(11, 1), PAR);
    let first = diary.result(monday).unwrap();
    assert_eq!(
        (first.attempts, first.hinted, first.stars().count),
        (2, false, 2)
    );

    diary.note_hint(monday);
    diary.note_attempt(monday, &placement(&[3]));
    diary.note_win(monday, score(11, 1), PAR);
    diary.note_win(monday, score(14, 1), PAR);
    assert_eq!(diary.result(monday), Some(first));
    diary.note_win(monday, PAR, PAR);
    let best = diary.result(monday).unwrap();
    assert_eq!(
        (best.attempts, best.hinted, best.stars().count),
        (3, true, 3)
    );
}

#[test]
fn a_streak_waits_for_today_and_ignores_what_a_wrong_clock_left_in_the_future() {
    let mut diary = Diary::default();
    for date in ["2026-12-29", "2026-12-31", "2027-01-01", "2031-05-05"] {
        diary.note_win(day(date), PAR, PAR);
    }
    let streaks = ["2027-01-01", "2027-01-02", "2027-01-03"].map(|it| diary.streak(day(it)));
    assert_eq!(streaks, [2, 2, 0]);
}

#[test]
fn two_copies_keep_each_others_days_and_a_save_with_none_names_none() {
    let home = tempfile::tempdir().unwrap();
    let (store, monday) = (Store::at(home.path()), day("2027-01-04"));
    store.save_progress(&Progress::default()).unwrap();
    let text = std::fs::read_to_string(home.path().join("progress.ron")).unwrap();
    assert!(!text.contains("diary"), "{text}");
    for (col, ticks) in [(0, 9), (1, 12)] {
        let mut copy = Progress::default();
        copy.diary_mut().note_attempt(monday, &placement(&[col]));
        copy.diary_mut().note_win(monday, score(ticks, 2), PAR);
        store.save_progress(&copy).unwrap();
    }
    let saved = store.progress();
    assert_eq!(saved.diary().attempts(monday), 2);
    assert_eq!(saved.diary().result(monday).unwrap().ticks, 9);
}
