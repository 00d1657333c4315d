//! The map of best ticks.

use warmfront::game::Robot;
use warmfront::level;
use warmfront::picture::scene::{Backing, Shape};
use warmfront::solver::solve;

use super::files::{Desk, PORCH};
use super::inspector::Inspector;

#[test]
fn it_lies_on_plates_over_sockets_in_the_editor_and_under_play_file() {
    let (desk, text) = (
        Desk::new(),
        PORCH.replace("12", "6").replace("|. . . A|", "|. o . A|"),
    );
    desk.save(&text);
    let level = level::read(text.as_bytes(), "").unwrap().level;
    let par = solve(level.puzzle()).solution().unwrap().score.ticks;
    let is_mapped = |robot: &Robot| {
        robot.scene().0.iter().any(|item| {
            matches!(&item.shape, Shape::Words(words) if item.at == (1.5, 1.5).into()
                && words.text == par.to_string()
                && matches!(words.backing, Backing::Plate { .. }))
        })
    };
    let mut inspector = Inspector::default();
    for mut robot in [desk.edit(&desk.file()), desk.play(desk.file())] {
        assert!(!is_mapped(&robot));
        robot.keys("M");
        robot.wait_for("Best tick with a piece there");
        assert!(is_mapped(&robot));
        inspector.look(&mut robot, "the map");
        robot.click("Map");
        assert!(!is_mapped(&robot));
    }
    inspector.approve();
}
