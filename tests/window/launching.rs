//! A machine that cannot show the game is told so in one line.

use std::process::Command;

use crate::desktop::Desktop;

fn assert_refuses(mut command: Command, cause: &str) {
    let output = command.output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{complaint}");
    assert_eq!(complaint.lines().count(), 1, "{complaint}");
    assert!(complaint.contains(cause), "{complaint}");
}

#[test]
fn no_display_is_explained() {
    let desktop = Desktop::new();
    let mut command = desktop.command();
    command.env_remove("DISPLAY");
    assert_refuses(command, "no display");
}

#[test]
fn no_graphics_adapter_is_explained() {
    let desktop = Desktop::new();
    let mut command = desktop.command();
    let nothing = desktop.folder().join("no-driver.json");
    command
        .env("VK_ICD_FILENAMES", &nothing)
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", &nothing);
    assert_refuses(command, "no graphics adapter");
}
