//! Histograms, counted and sampled.

use std::collections::BTreeMap;

use proptest::prelude::*;
use warmfront::rules::{Power, Size};
use warmfront::solver::{Census, Job, Work};

use super::exhaustive::{any_puzzle, backwards, inch, placements, wins};
use super::search::hall;
use crate::rooms::{board, puzzle, seeded};

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn it_counts_what_exhaustive_search_counts(puzzle in any_puzzle()) {
        let mut expected = BTreeMap::new();
        for (score, _) in wins(&puzzle) {
            *expected.entry(score.ticks).or_default() += 1;
        }
        let count = placements(&puzzle).len();
        let histogram = inch(Census::exact(&puzzle));
        prop_assert_eq!(&histogram.wins, &expected);
        prop_assert_eq!((histogram.tried, histogram.placements), (count as u64, count as f64));
        prop_assert!(!histogram.sampled);
        prop_assert_eq!(backwards(Census::quick(&puzzle)), histogram);
    }
}

/// A placement wins here exactly when it has a heater of power 9 in the goal's
/// nook. The share of such placements follows from counting them.
#[test]
fn a_sample_is_fair_and_repeatable() {
    let rows = [
        "#######", "#A.####", "#######", ".......", ".......", ".......",
    ];
    let count = |rows: &[&str], stock: &[u8]| {
        let puzzle = puzzle(board(rows, &[]), &[(1, None)], stock, 1);
        let mut census = Census::exact(&puzzle);
        while census.placements().is_none() {
            census.step(Work(1));
        }
        census.placements().unwrap()
    };
    let stock = [9, 9, 9, 1, 1, 1, 1];
    let mut without_nook = rows;
    without_nook[1] = "#Ax####";
    let expected = count(&without_nook, &stock[1..]) / count(&rows, &stock);

    let puzzle = puzzle(board(&rows, &[]), &[(7, None)], &stock, 1);
    let histogram = Census::quick(&puzzle).finish();
    assert!(histogram.sampled);
    let share = histogram.total_wins() as f64 / histogram.tried as f64;
    let spread = (expected * (1.0 - expected) / histogram.tried as f64).sqrt();
    assert!(
        (share - expected).abs() < 4.0 * spread,
        "{share} against {expected}"
    );
    assert_eq!(backwards(Census::quick(&puzzle)), histogram);
}

/// Heaters and screens get in each other's way, so many draws are thrown back.
#[test]
fn a_sample_with_screens_agrees_with_the_count() {
    let room = puzzle(board(&["A..", "...", "..."], &[]), &[(9, None)], &[5, 3], 3);
    let room = room.with_coolers(vec![Power::CLASSIC]).with_screens(3);
    let counted = Census::exact(&room).finish();
    // Many more ticks make a count too dear, and change no early win.
    let sampled = Census::quick(&room.with_deadline(1500)).finish();
    assert!(sampled.sampled && sampled.estimated && !counted.estimated);
    assert!((sampled.placements / counted.placements - 1.0).abs() < 0.02);
    let [expected, share] = [&counted, &sampled].map(|it| it.wins_by(3) as f64 / it.tried as f64);
    let spread = (expected * (1.0 - expected) / sampled.tried as f64).sqrt();
    assert!(
        (share - expected).abs() < 4.0 * spread,
        "{share} against {expected}"
    );
}

#[test]
fn the_number_of_placements_may_pass_any_integer() {
    let stock = [1, 2, 3, 4, 5, 6, 7, 8, 9, 1, 2, 3, 4, 5, 6, 7];
    let histogram = Census::quick(&hall(Size::new(9, 9), &[(4, 4)], 1, &stock, 1)).finish();
    assert!(histogram.sampled && histogram.placements > 1e35 && histogram.placements < 1e40);
    assert!((1..=histogram.tried).contains(&histogram.wins_by(1)));
}
