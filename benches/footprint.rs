//! What the game costs as a process, beside an empty Bevy window on the same screen.
//!
//! It needs Linux with Xvfb, as the window tests do. `WARMFRONT_BINARY` names another binary to
//! measure, such as the `dist` profile's.

#[allow(dead_code, reason = "the window tests use the rest")]
#[path = "../tests/window/desktop.rs"]
mod desktop;
#[allow(dead_code, reason = "the window tests use the rest")]
#[path = "../tests/window/screenshot.rs"]
mod screenshot;

use std::ffi::OsString;
use std::process::Command;
use std::time::{Duration, Instant};

use bevy::log::LogPlugin;
use bevy::prelude::*;
use warmfront::picture::colour::{self, Rgb};

use desktop::Desktop;

const LAUNCHES: usize = 5;
const IDLE: Duration = Duration::from_secs(10);
/// Linux counts a process's time in hundredths of a second.
const CLOCK_TICK: Duration = Duration::from_millis(10);
const EMPTY_WINDOW: &str = "--empty-window";

fn empty_window() {
    let mut app = App::new();
    app.add_plugins(DefaultPlugins.build().disable::<LogPlugin>())
        .insert_resource(ClearColor(Color::WHITE));
    app.world_mut().spawn(Camera2d);
    app.run();
}

/// Launches `command` a few times, and leaves it running. Returns its process ID.
fn launch(desktop: &mut Desktop, name: &str, command: &mut Command, first_frame: Rgb) -> u32 {
    let (mut times, mut process) = (Vec::new(), 0);
    for _ in 0..LAUNCHES {
        desktop.spawn(&mut Command::new("true"));
        desktop.wait_until("an empty screen", |desktop| {
            desktop.screenshot().find(first_frame).next().is_none()
        });
        let began = Instant::now();
        process = desktop.spawn(command);
        desktop.wait_until("the first frame", |desktop| {
            desktop.screenshot().find(first_frame).nth(2000).is_some()
        });
        times.push(began.elapsed());
    }
    times.sort_unstable();
    std::thread::sleep(Duration::from_secs(3));
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap();
    let memory = status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))
        .unwrap();
    let kilobytes: u32 = memory.trim().trim_end_matches(" kB").parse().unwrap();
    println!(
        "{name:<16} first frame {:.2?}, resident {} MB",
        times[LAUNCHES / 2],
        kilobytes / 1000
    );
    process
}

fn processor_time(process: u32) -> Duration {
    let stat = std::fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let user_and_system = stat
        .rsplit(") ")
        .next()
        .unwrap()
        .split(' ')
        .skip(11)
        .take(2);
    CLOCK_TICK
        * user_and_system
            .map(|ticks| ticks.parse::<u32>().unwrap())
            .sum::<u32>()
}

fn classic(desktop: &Desktop, binary: &OsString) {
    let file = desktop.folder().join("classic.txt");
    std::fs::write(
        &file,
        format!(
            "20 20 1000\n{}5 0\n0\n",
            "1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0\n".repeat(19) + &"0 ".repeat(18)
        ),
    )
    .unwrap();
    let time = |_| {
        let began = Instant::now();
        assert_eq!(
            Command::new(binary)
                .arg("classic")
                .arg(&file)
                .output()
                .unwrap()
                .stdout,
            b"101\n"
        );
        began.elapsed()
    };
    let mut times: Vec<_> = (0..51).map(time).collect();
    times.sort_unstable();
    println!(
        "`classic` on 20 × 20 for 100 ticks, as a whole process: {:.2?}",
        times[25]
    );
}

fn main() {
    if std::env::args().any(|argument| argument == EMPTY_WINDOW) {
        return empty_window();
    }
    let binary =
        std::env::var_os("WARMFRONT_BINARY").unwrap_or(env!("CARGO_BIN_EXE_warmfront").into());
    let mut desktop = Desktop::new();
    classic(&desktop, &binary);

    let mut empty = desktop.command_for(std::env::current_exe().unwrap());
    launch(
        &mut desktop,
        "Empty window",
        empty.arg(EMPTY_WINDOW),
        Rgb(255, 255, 255),
    );
    let mut game = desktop.command_for(&binary);
    let level = concat!(
        env!("CARGO_MANIFEST_DIR"),
        "/levels/1-first-warmth/08-the-pantry.ron"
    );
    let process = launch(
        &mut desktop,
        "Campaign level",
        game.args(["play", level]),
        colour::TIMBER_LIGHT,
    );

    desktop.xdotool("mousemove 400 300");
    // Snow falls for ten seconds after an input.
    std::thread::sleep(Duration::from_secs(12));
    let before = processor_time(process);
    std::thread::sleep(IDLE);
    let share = (processor_time(process) - before).div_duration_f32(IDLE);
    println!(
        "Placing, with the pointer at rest: {:.1}% of a core",
        100.0 * share
    );
}
