//! The tick schedule against the naive model, and the memory and seek time of the history.
//!
//! `cargo bench --no-default-features --bench tick` fails if a target is missed. With
//! `WARMFRONT_BENCH_LEVEL` set to a level file of either format, that is the small board.
//!
//! Every time is the least of several tries, since other work on the machine can only add to it.

#[path = "../tests/all/model.rs"]
mod model;

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;
use std::{env, fs};

use model::Model;
use warmfront::level;
use warmfront::rules::{Band, Board, Degrees, Facing, Goal, Letter, Pos, Puzzle, Size, Tile};
use warmfront::sim::{History, Simulation};

const LARGEST: Size = Size::new(256, 256);
const LONGEST: u32 = 10_000;

fn main() -> ExitCode {
    let large = furnished(LARGEST);
    let small = match env::var_os("WARMFRONT_BENCH_LEVEL") {
        None => furnished(Size::new(20, 20)),
        Some(path) => match level::read_file(path.as_ref()) {
            Ok(loaded) => loaded.level.puzzle().clone(),
            Err(report) => {
                eprintln!("{report}");
                return ExitCode::from(2);
            }
        },
    };
    // First, while the process has freed no memory that the history could take over unseen.
    let verdicts = [
        longest_run(&large),
        worst_rooms(&large),
        ticks(&small, &large),
    ];
    ExitCode::from(u8::from(verdicts.contains(&false)))
}

/// A heater on one cell in twenty, a wall on one edge in ten, and a goal in one cell in a hundred.
fn furnished(size: Size) -> Puzzle {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut board = Board::new(size);
    for edge in size.edges() {
        board.set_wall(edge, rng.u8(..10) == 0);
    }
    for pos in size
        .cells()
        .filter(|_| rng.u8(..20) == 0)
        .collect::<Vec<_>>()
    {
        board.set_tile(pos, Tile::Fixed(Facing::ALL[rng.usize(..4)]));
    }
    unwinnable(board, size.cells().step_by(100))
}

/// A run that lasts as long as any can, and checks a goal on each of `goals` at every tick.
fn unwinnable(board: Board, goals: impl Iterator<Item = Pos>) -> Puzzle {
    let (letter, min) = (Letter::A, Degrees::MAX);
    let band = Band { min, max: None };
    let goals = goals.map(|pos| Goal { pos, letter, band });
    Puzzle::new(board, goals.collect(), Vec::new(), LONGEST)
}

fn seconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64()
}

/// The time of one tick, over `count` of them after the first, which works out the wind.
fn tick_time<T>(count: u32, mut step: impl FnMut() -> T) -> f64 {
    step();
    seconds(|| (0..count).for_each(|_| drop(black_box(step())))) / f64::from(count)
}

fn show(what: &str, value: f64, unit: &str) {
    println!("{what:<52}{value:>9.2} {unit}");
}

fn target(what: &str, value: f64, unit: &str, limit: f64) -> bool {
    let verdict = if value <= limit { "met" } else { "MISSED" };
    show(
        what,
        value,
        &format!("{unit:<3} at most {limit}: {verdict}"),
    );
    value <= limit
}

fn ticks(small: &Puzzle, large: &Puzzle) -> bool {
    let goals = small.goals().iter().map(|goal| goal.pos);
    let small = unwinnable(small.board().clone(), goals);
    let mut large = Simulation::new(large, &[]);
    let [mut naive, mut ours, mut ours_large] = [f64::INFINITY; 3];
    for _ in 0..200 {
        let (mut model, mut sim) = (Model::new(&small, &[]), Simulation::new(&small, &[]));
        naive = naive.min(tick_time(100, || model.step()));
        ours = ours.min(tick_time(100, || sim.step()));
        ours_large = ours_large.min(tick_time(4, || large.step()));
        assert_eq!(sim.temperatures(), model.temperatures());
    }
    let size = small.board().size();
    let name = format!("{} x {}", size.rows, size.cols);
    let per_cell = (ours_large / LARGEST.area() as f64) / (ours / size.area() as f64);
    show(&format!("naive model, tick at {name}"), naive * 1e6, "us");
    show(&format!("schedule, tick at {name}"), ours * 1e6, "us");
    show("schedule, tick at 256 x 256", ours_large * 1e6, "us");
    let scaling = format!("cost per cell, 256 x 256 over {name}");
    target("schedule over naive model", ours / naive, "", 0.5) & target(&scaling, per_cell, "", 2.0)
}

/// The slowest seek to any of `ticks`, each from whichever end of the run is further off.
fn worst_seek_ms(history: &mut History, ticks: impl Iterator<Item = u32>) -> f64 {
    let time = |tick| {
        let end = history.reached();
        let tries = [(); 3].map(|()| {
            history.seek(if tick < end / 2 { end } else { 0 });
            seconds(|| history.seek(tick))
        });
        tries.into_iter().fold(f64::INFINITY, f64::min)
    };
    ticks.map(time).fold(0.0, f64::max) * 1e3
}

/// The most memory that the process has held, where the system tells.
fn peak_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = line.trim_end_matches("kB").trim().parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}

fn longest_run(large: &Puzzle) -> bool {
    let mut history = History::new(large, &[]);
    history.extend(u32::MAX);
    assert_eq!(history.reached(), LONGEST);
    // Enough ticks in a row to meet every distance from a checkpoint.
    let worst = worst_seek_ms(&mut history, LONGEST - 64..LONGEST);
    let held = history.bytes() as f64 / 1e6;
    target("history of 10,000 ticks at 256 x 256", held, "MB", 200.0)
        & peak_megabytes().is_none_or(|peak| target("  whole process", peak, "MB", 200.0))
        & target("  worst seek", worst, "ms", 100.0)
}

/// The rooms whose ticks cost the most. The length of a run adds nothing to a seek.
fn worst_rooms(large: &Puzzle) -> bool {
    let all_goals = unwinnable(large.board().clone(), LARGEST.cells());
    let mut history = History::new(&all_goals, &[]);
    history.extend(64);
    let among_goals = worst_seek_ms(&mut history, 31..=33);

    let mut board = large.board().clone();
    let mut history = History::new(large, &[]);
    for (tick, edge) in (1..=64).zip(LARGEST.edges().step_by(2000)) {
        history.seek(tick);
        board.set_wall(edge, !board.has_wall(edge));
        history.change_room(&unwinnable(board.clone(), [].into_iter()), &[]);
    }
    let among_changes = worst_seek_ms(&mut history, 31..=33);
    target("  worst seek, every cell a goal", among_goals, "ms", 100.0)
        & target(
            "  worst seek, a wall changed every tick",
            among_changes,
            "ms",
            100.0,
        )
}
