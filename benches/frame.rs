//! The time that the game's own systems take in a frame while a level runs, with no renderer.

use std::time::{Duration, Instant};

use bevy::app::MainScheduleOrder;
use bevy::ecs::schedule::{ScheduleLabel, SingleThreadedExecutor};
use bevy::prelude::*;
use warmfront::game::{Input, Robot, Start};
use warmfront::level::{Draft, GoalSpec, Level};
use warmfront::rules::{Band, Board, Edge, Facing, Letter, Size, Tile};
use warmfront::store::Store;

const FRAMES: usize = 600;

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
enum Gate {
    Before,
    After,
}

#[derive(Resource)]
struct Laps {
    began: Instant,
    times: Vec<Duration>,
}

/// A room with a heater on one cell in 20, a wall on one edge in 10, and goals that are never met.
fn level(side: u16) -> Level {
    let mut random = fastrand::Rng::with_seed(1);
    let size = Size::new(side, side);
    let mut board = Board::new(size);
    size.edges()
        .for_each(|edge: Edge| board.set_wall(edge, random.u8(..10) == 0));
    let openings = board.openings();
    for pos in size.cells() {
        let facing = Facing::ALL[random.usize(..4)];
        if random.u8(..20) == 0 && openings.through(pos, facing).is_some() {
            board.set_tile(pos, Tile::Fixed(facing));
        }
    }
    for _ in 0..4 {
        board.set_tile(size.pos(random.usize(..size.area())), Tile::Goal(Letter::A));
    }
    let mut draft = Draft::new(board);
    draft.deadline = 10_000;
    draft.goals.insert(
        Letter::A,
        GoalSpec::new(Band {
            min: 1_000_000,
            max: None,
        }),
    );
    Level::new(draft).expect("the room is legal")
}

fn measure(name: &str, side: u16, keys: &str) {
    let mut robot = Robot::new(
        Store::in_memory(),
        Start::Level(Box::new(level(side)), None),
    );
    let app = robot.app();
    let mut order = app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_before(Update, Gate::Before);
    order.insert_after(Update, Gate::After);
    app.insert_resource(Laps {
        began: Instant::now(),
        times: Vec::new(),
    });
    app.add_systems(Gate::Before, |mut laps: ResMut<Laps>| {
        laps.began = Instant::now()
    });
    app.add_systems(Gate::After, |mut laps: ResMut<Laps>| {
        let lap = laps.began.elapsed();
        laps.times.push(lap);
    });
    // Or a lap would include two handovers to other threads, which the game never makes.
    for gate in [Gate::Before, Gate::After] {
        app.edit_schedule(gate, |schedule| {
            schedule.set_executor(SingleThreadedExecutor::new());
        });
    }
    robot.keys(keys);
    // With the pointer on the board, a ledger is worked out every frame too.
    robot.input(Input::Move(Vec2::new(450.0, 330.0)));
    robot.frames(20);

    robot.app().world_mut().resource_mut::<Laps>().times.clear();
    let (began, first_tick) = (Instant::now(), robot.tick());
    robot.frames(FRAMES);
    let whole_frame = began.elapsed() / FRAMES as u32;
    assert!(robot.tick() > first_tick, "the level ran");
    let times = &mut robot
        .app()
        .world_mut()
        .resource_mut::<Laps>()
        .into_inner()
        .times;
    times.sort_unstable();
    let (median, slow) = (times[FRAMES / 2], times[FRAMES * 99 / 100]);
    println!(
        "{name:<34} median {median:>9.2?}   99th percentile {slow:>9.2?}   with Bevy's own {whole_frame:>9.2?}"
    );
}

fn main() {
    measure("20 × 20, normal speed", 20, "Space");
    measure("20 × 20, a new tick every frame", 20, "Space + + +");
    measure("256 × 256, normal speed", 256, "Space");
    measure("256 × 256, a new tick every frame", 256, "Space + + +");
    measure(
        "256 × 256, the same, zoomed in",
        256,
        "PageUp PageUp PageUp PageUp PageUp PageUp Space + + +",
    );
}
