//! How the pieces come in, and that none is there for show.

use std::collections::BTreeSet;

use warmfront::rules::{Degrees, Effect, Puzzle, Setting, Thermostat};
use warmfront::solver::solve;

use super::released::is_released;
use super::{all_levels, assert_each, main_way};

/// What `puzzle` has, besides heaters.
fn kinds(puzzle: &Puzzle) -> BTreeSet<&'static str> {
    let does = |effect| (puzzle.thermostats().iter()).any(|it| it.setting.does == effect);
    let has_cooler = !(puzzle.coolers().is_empty() && puzzle.fixed().coolers().is_empty());
    let kinds = [
        ("screen", puzzle.screens() > 0),
        ("door that opens", does(Effect::Open)),
        ("door that shuts", does(Effect::Shut)),
        ("cut", does(Effect::Cut)),
        ("cooler", has_cooler),
        ("hold", puzzle.hold() > 1),
    ];
    (kinds
        .into_iter()
        .filter_map(|(kind, has)| has.then_some(kind)))
    .collect()
}

/// `puzzle` with each kind of piece taken away in turn, and with each thermostat never on.
fn lessened(puzzle: &Puzzle) -> impl Iterator<Item = Puzzle> {
    let frozen = move |cold: &Thermostat| {
        let setting = |it: &Thermostat| Setting {
            at: if it == cold {
                Degrees::MAX
            } else {
                it.setting.at
            },
            ..it.setting
        };
        let settings = (puzzle.thermostats().iter()).map(|it| (it.digit, setting(it)));
        puzzle.clone().with_thermostats(&settings.collect())
    };
    let without = [
        puzzle.clone().with_stock(Vec::new()),
        puzzle.clone().with_coolers(Vec::new()),
        puzzle.clone().with_screens(0),
        puzzle.clone().with_hold(1),
    ];
    (without.into_iter().filter(move |less| less != puzzle))
        .chain(puzzle.thermostats().iter().map(frozen))
}

#[test]
fn every_kind_of_piece_changes_the_answer() {
    let new = all_levels().iter().filter(|entry| !is_released(entry));
    assert_each(new, |entry| {
        let best = |puzzle: Puzzle| solve(&puzzle).solution().map(|best| best.score);
        lessened(entry.level.puzzle()).all(|less| best(less) != entry.level.par())
    });
}

#[test]
fn each_piece_is_first_met_alone() {
    let mut met = BTreeSet::new();
    for entry in main_way() {
        let kinds = kinds(entry.level.puzzle());
        assert!(kinds.is_subset(&met) || kinds.len() == 1, "{}", entry.id);
        met.extend(kinds);
    }
    assert_eq!(met.len(), 6);
}

#[test]
fn a_new_piece_or_mix_of_pieces_arrives_at_least_every_ten_levels() {
    let (mut met, mut since) = (BTreeSet::new(), 0);
    for entry in main_way() {
        let is_new = met.insert(kinds(entry.level.puzzle()));
        since = if is_new { 0 } else { since + 1 };
        assert!(since < 10, "{}", entry.id);
    }
}

#[test]
fn the_last_fifteen_combine_pieces_and_end_with_snowdrops() {
    assert_each(main_way().rev().take(15), |entry| {
        kinds(entry.level.puzzle()).len() > 1
    });
    assert_eq!(all_levels().last().unwrap().id, "snowdrops");
}
