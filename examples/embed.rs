//! A Warmfront room inside another Bevy app, with no window.
//!
//! `cargo run --release --no-default-features --example embed`
//!
//! The room is ordinary entities, so the app's own system opens a door by despawning a wall.

use bevy::prelude::*;
use warmfront::level;
use warmfront::rules::{Edge, Outcome, Pos};
use warmfront::sim::{Cell, Clock, SimPlugin, Target, Temperature, Tick, Wall, spawn_room};

const PORCH: &str = r#"(
    goals: {'A': (min: 12)},
    map: "
        +---+---+---+---+
        | .   . | .   . |
        | >   . | .   A |
        | .   . | .   . |
        +---+---+---+---+
    ",
)"#;

const DOOR: Edge = Edge::RightOf(Pos::new(1, 1));
const DOOR_OPENS_AFTER: u32 = 3;

fn main() -> AppExit {
    App::new()
        .add_plugins((MinimalPlugins, SimPlugin))
        .add_systems(Startup, furnish)
        .add_systems(Update, (tick, report, open_door, stop_at_the_end).chain())
        .run()
}

fn furnish(world: &mut World) -> Result {
    let level = level::read(PORCH.as_bytes(), "porch.ron")?.level;
    spawn_room(world, level.puzzle(), &[]);
    Ok(())
}

/// The app decides when a tick passes: here once a frame, but `FixedUpdate` would do as well.
fn tick(world: &mut World) {
    world.run_schedule(Tick);
}

fn report(clock: Res<Clock>, goal: Single<&Target>, cells: Query<(&Cell, &Temperature)>) {
    let Target(goal) = *goal;
    if let Some((_, held)) = cells.iter().find(|(cell, _)| cell.0 == goal.pos) {
        println!("tick {}: {}°, wants {}", clock.tick, held.0, goal.band);
    }
}

fn open_door(mut commands: Commands, clock: Res<Clock>, walls: Query<(Entity, &Wall)>) {
    if clock.tick == DOOR_OPENS_AFTER
        && let Some((door, _)) = walls.iter().find(|(_, wall)| wall.0 == DOOR)
    {
        println!("the door opens");
        commands.entity(door).despawn();
    }
}

fn stop_at_the_end(clock: Res<Clock>, mut exit: MessageWriter<AppExit>) {
    if let Some(ending) = clock.ending {
        println!("{:?} at tick {}", ending.outcome, ending.tick);
        exit.write(AppExit::from_code(u8::from(ending.outcome != Outcome::Won)));
    }
}
