//! The nearest miss, the tests of fairness and tuning, each against its definition.

use proptest::prelude::*;
use warmfront::rules::{Band, Letter, Placement, Puzzle, Score, Size};
use warmfront::solver::{
    Aim, Cause, Change, Fair, Fairness, Job, Nearest, Number, Stability, Tune, Upset,
};

use super::exhaustive::{any_puzzle, backwards, has, inch, placements, random_puzzle, wins};
use super::quality::nudged;
use crate::model::Model;
use crate::rooms::seeded;

fn with_bands(puzzle: &Puzzle, change: impl Fn(Letter, &mut Band)) -> Puzzle {
    let mut goals = puzzle.goals().to_vec();
    (goals.iter_mut()).for_each(|goal| change(goal.letter, &mut goal.band));
    puzzle.clone().with_goals(goals)
}

/// Every range wider `by` so much, with no minimum falling below `least`.
fn widened(puzzle: &Puzzle, by: i32, least: i32) -> Puzzle {
    with_bands(puzzle, |_, band| {
        if band.min > 0 {
            band.min = (band.min - by).max(least);
        }
        band.max = band.max.map(|max| (max + by).max(0));
    })
}

fn changed(puzzle: &Puzzle, changes: &[Change]) -> Puzzle {
    changes.iter().fold(puzzle.clone(), |puzzle, change| {
        let set = |letter, band: &mut Band| match change.number {
            Number::Minimum(it) if it == letter => band.min = change.to,
            Number::Maximum(it) if it == letter => band.max = Some(change.to),
            _ => {}
        };
        match change.number {
            Number::Deadline => puzzle.with_deadline(change.to.unsigned_abs()),
            _ => with_bands(&puzzle, set),
        }
    })
}

fn tick(puzzle: &Puzzle, placement: &Placement) -> Option<u32> {
    Score::of(Model::new(puzzle, placement).run(), placement).map(|score| score.ticks)
}

/// The puzzle with a letter to each goal, as a level file would need for their ranges to differ.
fn lettered(puzzle: Puzzle) -> Puzzle {
    let mut goals = puzzle.goals().to_vec();
    for (goal, letter) in goals.iter_mut().zip(Letter::all()) {
        goal.letter = letter;
    }
    puzzle.with_goals(goals)
}

/// Whether `check --strict` would pass, by running every placement.
fn is_sound(puzzle: &Puzzle, all: &[Placement], solution: &Placement, decoy: &Placement) -> bool {
    let Some(par) = tick(puzzle, solution) else {
        return false;
    };
    let by = |puzzle: &Puzzle, last: u32| {
        let puzzle = puzzle.clone().with_deadline(last.min(puzzle.deadline()));
        let in_time = move |it| Some((tick(&puzzle, it).filter(|&tick| tick <= last)?, it));
        all.iter().filter_map(in_time)
    };
    let is_stable = |it: Puzzle| {
        let to_beat = tick(&it, solution).map_or(u32::MAX, |own| own - 1);
        by(&it, to_beat).next().is_none()
    };
    tick(puzzle, decoy).is_none_or(|tick| tick >= par + 2)
        && by(puzzle, par).all(|(tick, it)| (tick, it.len()) >= (par, solution.len()))
        && (solution.iter()).any(|key| by(puzzle, par + 1).all(|(_, it)| has(it, key)))
        && ([-2, -1, 1, 2].into_iter().flat_map(|by| nudged(puzzle, by))).all(is_stable)
}

/// Every way to move the numbers by `most` or less in all.
fn moves(puzzle: &Puzzle, most: u32) -> Vec<Vec<Change>> {
    let mut numbers = vec![(Number::Deadline, puzzle.deadline() as i32, 1)];
    for goal in puzzle.goals() {
        let Band { min, max } = goal.band;
        numbers.extend((min > 0).then_some((Number::Minimum(goal.letter), min, 1)));
        numbers.extend(max.map(|max| (Number::Maximum(goal.letter), max, 0)));
    }
    let mut all: Vec<Vec<Change>> = vec![Vec::new()];
    for (number, from, least) in numbers {
        let extend = |before: Vec<Change>| {
            let left = (most - distance(&before)) as i32;
            let values = i32::max(from - left, least)..=from + left;
            values.map(move |to| [&before[..], &[Change { number, from, to }]].concat())
        };
        all = all.into_iter().flat_map(extend).collect();
    }
    all
}

fn distance(changes: &[Change]) -> u32 {
    changes.iter().map(|change| change.size()).sum()
}

/// A room small enough to try all numbers in, with a solution that is or nearly is its best, and
/// a decoy.
fn tunable() -> impl Strategy<Value = (Puzzle, Placement, Placement)> {
    (2..=4_u16, 3..=5_u16, any::<u64>()).prop_filter_map("too large", |(rows, cols, seed)| {
        let puzzle = lettered(random_puzzle(Size::new(rows, cols), seed));
        let all = placements(&puzzle);
        (all.len() <= 120 && puzzle.goals().len() <= 3 && puzzle.deadline() <= 20).then_some(())?;
        let (mut rng, mut best) = (fastrand::Rng::with_seed(seed), wins(&puzzle));
        best.retain(|win| !win.1.is_empty());
        let solution = rng.choice(&best[..best.len().min(3)])?.1.clone();
        Some((puzzle, solution, rng.choice(all)?))
    })
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn nothing_wins_with_fewer_degrees_than_the_nearest_miss(puzzle in any_puzzle(), by in 1..9_i32) {
        let puzzle = widened(&puzzle, -by, 0);
        if !wins(&puzzle).is_empty() {
            return Ok(());
        }
        let nearest = inch(Nearest::find(&puzzle)).unwrap();
        let (placement, miss) = (&nearest.placement, nearest.miss.degrees as i32);
        prop_assert!(puzzle.check_pieces(placement).is_ok());
        prop_assert!(tick(&widened(&puzzle, miss, 0), placement).is_some());
        prop_assert!(wins(&widened(&puzzle, miss - 1, 0)).is_empty());
        prop_assert_eq!(backwards(Nearest::find(&puzzle)), Some(nearest));
    }

    #[test]
    fn fairness_and_upsets_mean_what_they_say(puzzle in any_puzzle().prop_map(lettered)) {
        let all = wins(&puzzle);
        let (Some((par, solution)), Some((_, decoy))) = (all.first(), all.last()) else {
            return Ok(());
        };
        let fairness = inch(Fairness::test(&puzzle, solution, Some(decoy)));
        let slack = |puzzle: &Puzzle| tick(&widened(puzzle, -2, 0), solution);
        prop_assert_eq!(fairness.slack.clone().ok(), slack(&puzzle));
        if let Err(mends) = &fairness.slack {
            prop_assert_eq!(slack(&changed(&puzzle, mends)).is_some(), !mends.is_empty());
        }
        let wider = widened(&puzzle, 2, 1);
        let is_far_behind = tick(&wider, decoy) >= tick(&wider, solution).map(|it| it + 2);
        prop_assert_eq!(fairness.holds(Fair::DecoyFailsWidely), Some(is_far_behind));
        let greed = &fairness.greed.placement;
        prop_assert!(puzzle.check_pieces(greed).is_ok() && greed.heaters().len() == greed.len());
        let fails = tick(&puzzle, greed).is_none_or(|tick| tick >= par.ticks + 2);
        prop_assert_eq!(fairness.holds(Fair::GreedFails), Some(fails));

        let upset = Upset::find(&puzzle, solution).finish();
        prop_assert_eq!(upset.is_none(), Stability::new(&puzzle, solution).finish());
        if let Some(Upset { cause, rival, rival_wins, solution_wins, .. }) = upset {
            let nudged = match cause {
                Cause::Numbers(changes) => changed(&puzzle, &changes),
                Cause::Setting { digit, to, .. } => {
                    let mut all = puzzle.thermostats().to_vec();
                    all.iter_mut().filter(|it| it.digit == digit).for_each(|it| it.setting.at = to);
                    puzzle.with_thermostats(&all.iter().map(|it| (it.digit, it.setting)).collect())
                }
            };
            prop_assert_eq!(tick(&nudged, &rival), Some(rival_wins));
            prop_assert_eq!(tick(&nudged, solution), solution_wins);
            prop_assert!(solution_wins.is_none_or(|own| rival_wins < own));
        }
    }

    #[test]
    fn tuned_numbers_pass_and_none_nearer_do((puzzle, solution, decoy) in tunable()) {
        let all = placements(&puzzle);
        let passes = |changes: &[Change]| is_sound(&changed(&puzzle, changes), &all, &solution, &decoy);
        let misses = |changes: &[Change]| {
            let test = Fairness::test(&changed(&puzzle, changes), &solution, Some(&decoy));
            test.finish().missed().count() as u32
        };
        let tune = |aim| Tune::new(&puzzle, &solution, Some(&decoy), aim);
        let [nearest, fair] = [Aim::Nearest, Aim::Fair].map(|aim| tune(aim).finish());
        prop_assert_eq!(&inch(tune(Aim::Nearest)), &nearest);
        prop_assert_eq!(nearest.is_ok(), fair.is_ok());
        let sound = Vec::from_iter(moves(&puzzle, 4).into_iter().filter(|it| passes(it)));
        let (Ok(nearest), Ok(fair)) = (nearest, fair) else {
            prop_assert_eq!(sound.first(), None);
            return Ok(());
        };
        prop_assert!(passes(&nearest.changes) && passes(&fair.changes));
        prop_assert_eq!(tick(&changed(&puzzle, &nearest.changes), &solution), Some(nearest.par));
        let cost = |changes: &[Change], price| {
            (distance(changes) + price * misses(changes), misses(changes))
        };
        for other in sound.iter().chain([&nearest.changes, &fair.changes]) {
            prop_assert!(cost(&nearest.changes, 0) <= cost(other, 0));
            prop_assert!(cost(&fair.changes, Aim::FAIR_PRICE) <= cost(other, Aim::FAIR_PRICE));
        }
    }
}
