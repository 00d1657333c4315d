//! The time to prove rooms past the campaign's size, each made from a seed, and the same beside an
//! earlier release.

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use warmfront::level::{self, Draft, GoalSpec};
use warmfront::rules::{Band, Board, Edge, Letter, Pos, Power, Puzzle, Size, Tile};
use warmfront::solver::{Job, Meter, Search, Work};

use super::{least, on_threads, report, seconds, side_by_side};

/// How many rooms of each style are made.
const SEEDS: u64 = 5;
/// The earlier release is given so many seconds, and rooms that it does not prove are left out.
const PATIENCE: u64 = 120;

/// A style of room. Each has straight walls on about one edge in six, and a deadline of 100.
struct Style {
    name: &'static str,
    side: u16,
    heaters: &'static [u8],
    goals: usize,
    band: Band,
    /// The maximum of one more goal, which has no minimum.
    ice: Option<i32>,
    /// The seconds in which each is to be proven.
    limit: u64,
}

const fn band(min: i32, max: Option<i32>) -> Band {
    Band { min, max }
}

#[rustfmt::skip]
const STYLES: [Style; 5] = [
    Style { name: "hot", side: 10, heaters: &[5; 4], goals: 4, band: band(60, None), ice: None, limit: 2 },
    Style { name: "band", side: 9, heaters: &[7, 5, 5, 3], goals: 4, band: band(40, Some(48)), ice: Some(6), limit: 2 },
    Style { name: "tight, three", side: 10, heaters: &[5; 3], goals: 3, band: band(40, Some(43)), ice: Some(2), limit: 2 },
    Style { name: "tight, four", side: 8, heaters: &[5; 4], goals: 4, band: band(40, Some(43)), ice: Some(2), limit: 2 },
    Style { name: "six", side: 12, heaters: &[5; 6], goals: 6, band: band(25, None), ice: None, limit: 60 },
];

/// These are beyond proof, so the figure is the gap that is left at the limit.
#[rustfmt::skip]
const EIGHT: Style =
    Style { name: "eight", side: 12, heaters: &[5; 8], goals: 8, band: band(25, None), ice: None, limit: 2 };

impl Style {
    fn room(&self, seed: u64) -> Draft {
        let (size, mut rng) = (
            Size::new(self.side, self.side),
            fastrand::Rng::with_seed(seed),
        );
        let mut board = Board::new(size);
        while board.walls().count() < size.edges().count() / 6 {
            let (line, start) = (rng.u16(..self.side - 1), rng.u16(..self.side));
            let is_level = rng.bool();
            for along in start..self.side.min(start + rng.u16(1..=self.side / 2)) {
                let edge = match is_level {
                    true => Edge::Below(Pos::new(line, along)),
                    false => Edge::RightOf(Pos::new(along, line)),
                };
                board.set_wall(edge, true);
            }
        }
        let ice = Letter::new('I').zip(self.ice.map(|max| band(0, Some(max))));
        let goals =
            Vec::from_iter(std::iter::repeat_n((Letter::A, self.band), self.goals).chain(ice));
        let mut cells = Vec::from_iter(size.cells());
        rng.shuffle(&mut cells);
        (cells.into_iter().zip(&goals))
            .for_each(|(pos, goal)| board.set_tile(pos, Tile::Goal(goal.0)));
        let mut draft = Draft::new(board);
        draft.heaters = self
            .heaters
            .iter()
            .copied()
            .filter_map(Power::new)
            .collect();
        draft.goals = goals
            .into_iter()
            .map(|(letter, band)| (letter, GoalSpec::new(band)))
            .collect();
        draft
    }
}

/// Searches on two threads, and gives the seconds that the proof took if it came within `limit`.
fn search(puzzle: &Puzzle, limit: u64) -> (Search, Option<f64>) {
    on_threads(2, || {
        let (start, mut search) = (Instant::now(), Search::new(puzzle));
        while start.elapsed() < Duration::from_secs(limit) {
            if search
                .advance(&mut Meter::shared(Work::SLICE, side_by_side))
                .is_some()
            {
                return (search, Some(start.elapsed().as_secs_f64()));
            }
        }
        (search, None)
    })
}

pub fn proofs() -> bool {
    let mut met = true;
    for style in &STYLES {
        let time = |seed| {
            search(&style.room(seed).puzzle(), 2 * style.limit)
                .1
                .unwrap_or(f64::INFINITY)
        };
        let mut times = Vec::from_iter((0..SEEDS).map(time));
        times.sort_by(f64::total_cmp);
        let (median, worst) = (times[times.len() / 2], times[times.len() - 1]);
        let figure = format!("{median:.3} s, at worst {worst:.3} s");
        met &= report(style.name, figure, worst < style.limit as f64);
    }
    for seed in 0..SEEDS {
        let (search, _) = search(&EIGHT.room(seed).puzzle(), EIGHT.limit);
        let best = search.best().map(|it| it.score.ticks);
        let figure = format!(
            "best is {best:?}; nothing wins before {}",
            search.at_least()
        );
        met &= report(
            &format!("{}, seed {seed}", EIGHT.name),
            figure,
            best.is_some(),
        );
    }
    met
}

/// With `WARMFRONT_BENCH_BEFORE` set to an earlier release's binary, how many times as fast this is:
/// on the levels in `WARMFRONT_BENCH_LEVELS`, or else on the rooms of three and four heaters.
pub fn against_earlier() -> bool {
    let Some(binary) = env::var_os("WARMFRONT_BENCH_BEFORE") else {
        return true;
    };
    let folder = tempfile::tempdir().expect("a folder");
    let file = folder.path().join("room.ron");
    let earlier = |draft: &Draft| {
        fs::write(&file, level::to_ron(draft)).expect("a file");
        let mut command = Command::new(&binary);
        command.arg("solve").arg(&file).args([
            "--threads",
            "2",
            "--time-limit",
            &PATIENCE.to_string(),
        ]);
        let first = seconds(|| command.output().expect("it runs"));
        first.min(least(if first < 1.0 { 4 } else { 0 }, || command.output()))
    };
    // What it takes to start, read a room and find nothing to search is not held against it.
    let mut idle = STYLES[0].room(0);
    idle.deadline = 1;
    let starting = earlier(&idle);
    let mut logs = Vec::new();
    for (name, draft) in rooms_to_compare() {
        let before = earlier(&draft) - starting;
        if before + starting >= PATIENCE as f64 {
            report(&name, "not proven before".into(), true);
            continue;
        }
        let tries = (0..if before < 10.0 { 5 } else { 1 })
            .filter_map(|_| search(&draft.puzzle(), PATIENCE).1);
        let now = tries.fold(PATIENCE as f64, f64::min);
        report(
            &name,
            format!("{:.0}× ({before:.3} s against {now:.4} s)", before / now),
            true,
        );
        logs.push((before / now).ln());
    }
    let mean = (logs.iter().sum::<f64>() / logs.len() as f64).exp();
    report("geometric mean", format!("{mean:.0}×"), mean >= 30.0)
}

fn rooms_to_compare() -> Vec<(String, Draft)> {
    let Some(folder) = env::var_os("WARMFRONT_BENCH_LEVELS") else {
        let rooms = |style: &'static Style| {
            (0..SEEDS).map(|seed| (format!("{}, seed {seed}", style.name), style.room(seed)))
        };
        return STYLES[..4].iter().flat_map(rooms).collect();
    };
    let named = |(name, level): (String, level::Level)| (name, level.draft().clone());
    super::levels_in(Path::new(&folder))
        .into_iter()
        .map(named)
        .collect()
}
