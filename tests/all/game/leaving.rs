//! What the game saves when its world ends with no last frame, as it does on Cmd+Q.

use std::fs;

use warmfront::game::{Robot, Start};
use warmfront::store::{Settings, Store};

#[test]
fn saves_that_failed_are_tried_again_when_the_world_is_cleared() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path().join("home");
    fs::write(&home, "in the way").unwrap();
    let mut robot = Robot::new(Store::at(&home), Start::Editor(None));
    robot.keys("↓ 4 Enter");
    robot.set_settings(Settings {
        volume: 1.0,
        ..Settings::default()
    });
    robot.wait_for("settings.ron");

    fs::remove_file(&home).unwrap();
    robot.app().world_mut().clear_all();
    let store = Store::at(&home);
    assert_eq!((store.drafts().len(), store.settings().volume), (1, 1.0));
}
