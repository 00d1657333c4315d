//! `warmfront::solver` as it was released.

use std::fmt::Debug;
use std::hash::Hash;

use warmfront::rules::*;
use warmfront::solver::*;

use super::{Shareable, Value};

fields!(closed Work { 0: u64 });
implements!(Work: Value + Copy + Ord + Hash);
const _: Work = Work::SLICE;

fields!(open Progress { no_win_by: u32, searching_to: u32, fraction: f64, tried: u64 });
implements!(Progress: Shareable + Clone + Copy + Debug + Default + PartialEq);

implements!(Search: Shareable + Debug + Job<Output = Verdict>);
const _: fn(&Puzzle) -> Search = Search::new;
const _: fn(&Search) -> Option<&Solution> = Search::best;
const _: fn(&Search) -> Progress = Search::progress;

fields!(open Solution { placement: Vec<Heater>, score: Score });
implements!(Solution: Value);

variants!(closed Verdict { Optimal { 0: Solution }, Unsolvable });
implements!(Verdict: Value);
const _: fn(Verdict) -> Option<Solution> = Verdict::solution;
const _: fn(&Puzzle) -> Verdict = solve;

const _: fn(u64) -> Work = Work;

fn _any_job<J: Job>(mut job: J) -> (Option<J::Output>, J::Output) {
    fn sendable<T: Send + 'static>(job: T) -> T {
        job
    }
    (job.step(Work::SLICE), sendable(job).finish())
}
implements!(Box<dyn Job<Output = Verdict>>: Send);
