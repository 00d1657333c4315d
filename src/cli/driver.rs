//! Runs the solver's jobs on threads, against the clock and Ctrl-C, with progress on show.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::available_parallelism;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use super::status::Failure;
use crate::solver::{Job, Meter, Work, Worker};

/// A job has no more workers than this to share out.
const MOST_THREADS: usize = 64;
/// Quick jobs finish before any progress is drawn.
const QUIET_START: Duration = Duration::from_millis(250);
const REDRAW_EVERY: Duration = Duration::from_millis(100);
/// The status of a process ended by Ctrl-C.
const INTERRUPTED_STATUS: i32 = 130;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Why a job did not finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stopped {
    #[error("stopped at the time limit")]
    TimeLimit,
    #[error("stopped by Ctrl-C")]
    Interrupted,
}

/// Threads to run jobs on, and the moment at which they must stop.
pub struct Driver {
    pool: ThreadPool,
    started: Instant,
    limit: Duration,
}

impl Driver {
    /// Starts the clock. There is a thread for each core, unless `threads` says otherwise.
    pub fn new(limit: Duration, threads: Option<usize>) -> Result<Self, Failure> {
        let threads = threads.unwrap_or_else(|| available_parallelism().map_or(1, usize::from));
        let pool = ThreadPoolBuilder::new().num_threads(threads.min(MOST_THREADS));
        let failed = |error| Failure::new(format_args!("cannot start the threads: {error}"));
        Ok(Self {
            pool: pool.build().map_err(failed)?,
            started: Instant::now(),
            limit,
        })
    }

    /// Sets the clock back to zero.
    pub fn restart(&mut self) {
        self.started = Instant::now();
    }

    /// From now on the first Ctrl-C stops the jobs, and only a second one ends the process.
    pub fn catch_interrupts(&self) {
        static CAUGHT: Once = Once::new();
        CAUGHT.call_once(|| {
            // Without a handler Ctrl-C simply ends the process, which is no reason not to start.
            let _ = ctrlc::set_handler(|| {
                if INTERRUPTED.swap(true, Ordering::Relaxed) {
                    std::process::exit(INTERRUPTED_STATUS);
                }
            });
        });
    }

    /// Why no more work may be done, if none may.
    pub fn stopped(&self) -> Option<Stopped> {
        if INTERRUPTED.load(Ordering::Relaxed) {
            Some(Stopped::Interrupted)
        } else {
            (self.started.elapsed() >= self.limit).then_some(Stopped::TimeLimit)
        }
    }

    pub fn may_go_on(&self) -> bool {
        self.stopped().is_none()
    }

    /// Runs `job` until it ends or must stop. On a terminal, `describe` says how it is going.
    pub fn run<J: Job<Output: Send>>(
        &self,
        job: &mut J,
        describe: impl Fn(&J) -> String + Sync,
    ) -> Result<J::Output, Stopped> {
        let style = ProgressStyle::with_template("{spinner} {elapsed} {wide_msg}");
        let style = style.unwrap_or_else(|_| ProgressStyle::default_spinner());
        let bar = ProgressBar::new_spinner().with_style(style);
        let mut next_draw = Instant::now() + QUIET_START;
        let result = self.pool.install(|| {
            loop {
                if let Some(stopped) = self.stopped() {
                    return Err(stopped);
                }
                if let Some(output) = job.advance(&mut self.meter()) {
                    return Ok(output);
                }
                if !bar.is_hidden() && Instant::now() >= next_draw {
                    bar.set_message(describe(job));
                    bar.tick();
                    next_draw = Instant::now() + REDRAW_EVERY;
                }
            }
        });
        bar.finish_and_clear();
        result
    }

    /// Runs `job` for no longer than `patience`, for a result that can be done without.
    pub fn run_briefly<J: Job<Output: Send>>(
        &self,
        job: &mut J,
        patience: Duration,
    ) -> Option<J::Output> {
        let started = Instant::now();
        self.pool.install(|| {
            let in_time = |_: &_| self.may_go_on() && started.elapsed() < patience;
            let mut slices = std::iter::repeat(()).take_while(in_time);
            slices.find_map(|()| job.advance(&mut self.meter()))
        })
    }

    fn meter(&self) -> Meter {
        match self.pool.current_num_threads() {
            1 => Meter::new(Work::SLICE),
            _ => Meter::shared(Work::SLICE, side_by_side),
        }
    }
}

fn side_by_side(workers: &mut [&mut dyn Worker]) -> u64 {
    let one_by_one = workers.par_iter_mut().with_max_len(1);
    one_by_one.map(|worker| worker.shift()).sum()
}

/// Reads the value of `--time-limit`.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => {
            Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
        }
        _ => Err("SECONDS is a number above 0, such as 10 or 0.5"),
    }
}
