//! The kernel against the naive model, two threads against one, and the time to prove levels.
//!
//! `cargo bench --no-default-features --bench solver` fails if a target is missed. With
//! `WARMFRONT_BENCH_LEVELS` set to a folder, it also proves every level in that, holding those
//! named `small_*`, `medium_*` and `large_*` to 0.1, 1 and 10 seconds on two threads.
//! Names after `--` choose some of its parts, such as `-- pieces generator`.
//!
//! Every time is the least of several tries, since other work on the machine can only add to it.

#[path = "solver/hard.rs"]
mod hard;
#[path = "../tests/all/model.rs"]
mod model;
#[path = "solver/pieces.rs"]
mod pieces;
#[path = "solver/tune.rs"]
mod tune;

use std::hint::black_box;
use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;
use std::{env, fs};

use model::Model;
use rayon::prelude::*;
use warmfront::level::{self, Level};
use warmfront::rules::{Band, Board, Facing, Goal, Kind, Letter, Power, Puzzle, Size, Tile};
use warmfront::solver::{
    Difficulty, Generator, Job, Meter, Probe, Search, Sort, Sorts, Work, Worker,
};

/// A part of the benchmark, which says whether its targets are met.
type Part = fn() -> bool;

/// Each candidate of the kernel's comparison has three heaters and runs this long.
const TICKS: u32 = 30;

fn main() -> ExitCode {
    let parts: [(&str, Part); 9] = [
        ("kernel", || kernel(8, 50.0) & kernel(20, 40.0)),
        ("threads", threads),
        ("hard", hard::proofs),
        ("earlier", hard::against_earlier),
        ("levels", levels),
        ("pieces", pieces::proofs),
        ("generator", generator),
        ("tune", tune::campaign),
        ("steps", steps),
    ];
    let is_named = |name| env::args().any(|arg| arg == name);
    let all = !parts.iter().any(|part| is_named(part.0));
    let chosen = parts.iter().filter(|part| all || is_named(part.0));
    let met: Vec<_> = chosen.map(|part| part.1()).collect();
    ExitCode::from(u8::from(met.contains(&false)))
}

fn report(what: &str, figure: String, met: bool) -> bool {
    println!("{what:<44}{figure}{}", if met { "" } else { "  MISSED" });
    met
}

fn seconds<T>(run: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    black_box(run());
    start.elapsed().as_secs_f64()
}

fn least<T>(tries: usize, mut run: impl FnMut() -> T) -> f64 {
    (0..tries)
        .map(|_| seconds(&mut run))
        .fold(f64::MAX, f64::min)
}

/// A square room with a wall on about one edge in eight.
fn room(side: u16, goals: usize, min: i32, stock: Vec<Power>, deadline: u32) -> Puzzle {
    let (size, mut rng) = (Size::new(side, side), fastrand::Rng::with_seed(7));
    let mut board = Board::new(size);
    (size.edges()).for_each(|edge| board.set_wall(edge, rng.u8(..8) == 0));
    let (letter, band) = (Letter::A, Band { min, max: None });
    let cells = rng.choose_multiple(size.cells(), goals);
    (cells.iter()).for_each(|&pos| board.set_tile(pos, Tile::Goal(letter)));
    let goals = cells.into_iter().map(|pos| Goal { pos, letter, band });
    Puzzle::new(board, goals.collect(), stock, deadline)
}

/// Both sides set up and run unrelated random placements, and none of them ends early.
fn kernel(side: u16, target: f64) -> bool {
    let puzzle = room(side, 4, 1_000_000, vec![Power::CLASSIC; 3], TICKS);
    let (size, mut rng) = (puzzle.board().size(), fastrand::Rng::with_seed(1));
    let mut heater = || {
        let pos = size.pos(rng.usize(..size.area()));
        Kind::Heater(Power::CLASSIC).at(pos, Facing::ALL[rng.usize(..4)])
    };
    let draw = |_| puzzle.legal_part(std::iter::repeat_with(&mut heater).take(30));
    let placements: Vec<_> = (0..1024).map(draw).collect();
    let few = &placements[..16];
    // The model is built beforehand, so that only its ticks count against it.
    let scalar = (0..200).map(|_| {
        let mut models: Vec<_> = few.iter().map(|it| Model::new(&puzzle, it)).collect();
        seconds(|| models.iter_mut().map(Model::run).collect::<Vec<_>>())
    });
    let scalar = few.len() as f64 / scalar.fold(f64::MAX, f64::min);
    println!("{side} × {side}, scalar model: {scalar:.0} candidates a second");
    let mut met = true;
    for mut probe in Probe::all(&puzzle, &placements) {
        let rate = placements.len() as f64 / least(200, || probe.endings());
        let figure = format!("{:.0}× ({rate:.0} a second)", rate / scalar);
        // The targets are for 256 bits and up. Narrower vectors are shown for comparison.
        let held = !probe.name.starts_with("AVX") || rate / scalar >= target;
        met &= report(
            &format!("{side} × {side}, kernel on {}", probe.name),
            figure,
            held,
        );
    }
    met
}

fn side_by_side(workers: &mut [&mut dyn Worker]) -> u64 {
    let one_by_one = workers.par_iter_mut().with_max_len(1);
    one_by_one.map(|worker| worker.shift()).sum()
}

fn on_threads<T: Send>(threads: usize, run: impl FnOnce() -> T + Send) -> T {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.expect("threads").install(run)
}

fn finish_on<J: Job<Output: Send>>(threads: usize, mut job: J) -> J::Output {
    on_threads(threads, || {
        loop {
            if let Some(output) = job.advance(&mut Meter::shared(Work::SLICE, side_by_side)) {
                return output;
            }
        }
    })
}

fn threads() -> bool {
    let puzzle = room(10, 5, 34, vec![Power::CLASSIC; 5], 100);
    let [one, two] = [1, 2].map(|threads| least(2, || finish_on(threads, Search::new(&puzzle))));
    let figure = format!("{:.2}× ({one:.2} s against {two:.2} s)", one / two);
    report(
        "a long search, two threads against one",
        figure,
        one / two >= 1.7,
    )
}

fn generator() -> bool {
    let all = Sorts::from_iter(Sort::ALL);
    let alone = Sort::ALL.map(|sort| Sorts::from_iter([sort]));
    let mut met = true;
    for sorts in [Sorts::default()].into_iter().chain(alone).chain([all]) {
        for difficulty in Difficulty::ALL {
            let generator = |seed| Generator::with_pieces(seed, difficulty, sorts);
            let times =
                Vec::from_iter((0..10).map(|seed| seconds(|| finish_on(2, generator(seed)))));
            let worst = times.iter().copied().fold(0.0, f64::max);
            let mean = times.iter().sum::<f64>() / times.len() as f64;
            let figure = format!("{mean:.2} s, at worst {worst:.2} s");
            met &= report(
                &format!("generating ten, {difficulty} {sorts} "),
                figure,
                worst < 5.0,
            );
        }
    }
    met
}

/// How long the smallest steps take on the largest level. They are the same steps on every try.
fn steps() -> bool {
    let stock = Power::all().chain(Power::all()).take(16).collect();
    let puzzle = room(256, 12, 40, stock, 10_000);
    let mut times = vec![f64::MAX; 2000];
    for _ in 0..2 {
        let mut search = Search::new(&puzzle);
        (times.iter_mut()).for_each(|time| *time = time.min(seconds(|| search.step(Work(1)))));
    }
    times.sort_by(f64::total_cmp);
    let [median, worst] = [times.len() / 2, times.len() - 1].map(|index| times[index] * 1e3);
    let figure = format!("{median:.1} ms, at worst {worst:.1} ms");
    report("a step on 256 × 256 with 16 heaters", figure, worst < 500.0)
}

/// Each level in `folder`, after the stem of its file.
fn levels_in(folder: &Path) -> Vec<(String, Level)> {
    let entries = fs::read_dir(folder).expect("a folder of levels");
    let mut paths: Vec<_> = entries.map(|entry| entry.expect("a file").path()).collect();
    paths.retain(|path| path.extension().is_some_and(|it| it == "ron"));
    paths.sort();
    let read = |path: &Path| {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        (
            name.into_owned(),
            level::read_file(path).expect("a level").level,
        )
    };
    paths.iter().map(|path| read(path)).collect()
}

fn levels() -> bool {
    let Some(folder) = env::var_os("WARMFRONT_BENCH_LEVELS") else {
        return true;
    };
    let prove = |(name, level): &(String, Level)| {
        let limits = [("small_", 0.1), ("medium_", 1.0), ("large_", 10.0)];
        let limit = limits.into_iter().find(|(size, _)| name.starts_with(size));
        let time = least(2, || finish_on(2, Search::new(level.puzzle())));
        report(
            name,
            format!("{time:.3} s"),
            limit.is_none_or(|it| time <= it.1),
        )
    };
    let levels = levels_in(folder.as_ref());
    levels.iter().filter(|level| !prove(level)).count() == 0
}
