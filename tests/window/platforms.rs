//! A level played on what else a Linux desktop may have: OpenGL, Wayland and a sound server.

use std::fs;

use warmfront::campaign::Campaign;

use crate::desktop::Desktop;
use crate::playing::{win, win_untitled};

#[test]
fn opengl_draws_the_game_where_there_is_no_vulkan() {
    for (variable, value) in [("VK_ICD_FILENAMES", "/none"), ("WGPU_BACKEND", "gl")] {
        let mut desktop = Desktop::new();
        desktop.start(desktop.command().env(variable, value));
        win(&desktop, &Campaign::built_in().levels()[0]);
    }
}

#[test]
fn a_level_is_won_under_wayland_with_either_driver() {
    for backend in ["vulkan", "gl"] {
        let mut desktop = Desktop::new();
        // Weston's own headless side takes no input, so it gets the virtual screen for a monitor.
        desktop.serve(
            "weston --backend=x11-backend.so --use-pixman --no-config --shell=kiosk-shell.so \
             --width=1280 --height=720 --socket=wayland",
        );
        desktop.focus("Weston");
        desktop.wait_until("Weston", |it| it.folder().join("wayland").exists());
        let mut game = desktop.command();
        game.env_remove("DISPLAY").env("WAYLAND_DISPLAY", "wayland");
        desktop.spawn(game.env("WGPU_BACKEND", backend));
        win_untitled(&desktop, &Campaign::built_in().levels()[0]);
    }
}

#[test]
fn the_plain_build_is_heard_through_a_sound_server_that_starts_late() {
    let mut desktop = Desktop::new();
    let levels = Campaign::built_in().levels();
    desktop.start(&mut desktop.command());
    win(&desktop, &levels[0]);

    let script = "load-module module-null-sink\nload-module module-native-protocol-unix";
    fs::write(desktop.folder().join("sound.pa"), script).unwrap();
    desktop.serve("pulseaudio -n --file=sound.pa --exit-idle-time=-1");
    desktop.wait_until("the server", |it| it.folder().join("pulse/native").exists());
    desktop.serve("parec --device=null.monitor --raw --format=s16le --latency-msec=50 tape");
    desktop.keys("n");
    win(&desktop, &levels[1]);
    desktop.wait_until("a chime on the tape", |desktop| {
        let tape = fs::read(desktop.folder().join("tape")).unwrap_or_default();
        let (samples, _) = tape.as_chunks();
        samples.iter().any(|&it| i16::from_le_bytes(it) > 1000)
    });
}
