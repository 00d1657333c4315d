//! The game gives no file a name that Windows takes for a device.

use super::files::Desk;

#[test]
fn a_device_s_name_is_never_a_file_s() {
    let desk = Desk::new();
    let mut robot = desk.edit(&desk.file());
    for (typed, saved) in [
        ("con", "con-level.ron"),
        ("AUX.old.ron", "AUX-level.old.ron"),
        ("com1", "com1-level.ron"),
        ("console", "console.ron"),
    ] {
        robot.keys("Ctrl+Shift+S");
        robot.write(typed);
        robot.click("Save");
        robot.wait_for(&format!("{saved} · saved"));
    }
}
