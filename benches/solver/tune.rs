//! The time to tune each campaign level, after every one of its numbers has been moved.

use warmfront::campaign::Campaign;
use warmfront::level::Draft;
use warmfront::solver::{Aim, Tune};

use super::{finish_on, least, report};

/// The most by which a number is spoiled, either way.
const SPOILED_BY: i32 = 6;

pub fn campaign() -> bool {
    let mut met = true;
    for aim in [Aim::Nearest, Aim::Fair] {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut times = Vec::new();
        for entry in Campaign::built_in().levels() {
            let draft = spoiled(entry.level.draft(), &mut rng);
            let (puzzle, decoy) = (draft.puzzle(), draft.stored_decoy());
            let solution = draft.stored_solution().expect("a stored solution");
            let tune = || Tune::new(&puzzle, &solution, decoy.as_ref(), aim);
            times.push(least(2, || met &= finish_on(2, tune()).is_ok()));
        }
        times.sort_by(f64::total_cmp);
        let [median, worst] = [times.len() / 2, times.len() - 1].map(|index| times[index]);
        let what = format!("tuning {} spoiled levels, {aim:?}", times.len());
        let figure = format!("{median:.3} s, at worst {worst:.3} s");
        met = report(&what, figure, met && worst < 5.0);
    }
    met
}

fn spoiled(draft: &Draft, rng: &mut fastrand::Rng) -> Draft {
    let mut moved = |value: i32| (value + rng.i32(-SPOILED_BY..=SPOILED_BY)).max(1);
    let mut draft = draft.clone();
    for band in draft.goals.values_mut().map(|goal| &mut goal.band) {
        band.min = if band.min > 0 { moved(band.min) } else { 0 };
        band.max = band.max.map(|max| moved(max).max(band.min));
    }
    draft.deadline = moved(draft.deadline as i32).unsigned_abs().max(draft.hold);
    draft
}
