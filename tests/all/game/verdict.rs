//! The verdict's reasons, the placements that it shows, Tune, and whose solution is saved.

use std::fs;

use warmfront::level::{self, Draft};
use warmfront::rules::{Facing, Heater, Letter, Placement, Power};
use warmfront::solver::{Job, Stability, solve};

use super::editor::{editing, fill};
use super::files::{Desk, PORCH};
use super::inspector::Inspector;
use super::playing::{at, pantry_level};
use crate::program::warmfront;

fn pantry(change: impl FnOnce(&mut Draft)) -> Draft {
    let mut draft = pantry_level().draft().clone();
    change(&mut draft);
    draft
}

fn unsolvable() -> Draft {
    let ice = Letter::new('I').unwrap();
    pantry(|it| {
        it.goals.get_mut(&ice).unwrap().band.max = Some(0);
        it.deadline = 5;
    })
}

fn unstable() -> Draft {
    let mut draft = pantry(|it| it.set_solution(None));
    let band = &mut draft.goals.get_mut(&Letter::A).unwrap().band;
    (band.min, band.max) = (14, Some(60));
    draft
}

/// A level whose solution is a heater in the corner, where one beside the goal is faster.
const CORNER: &str =
    "(heaters: [5], goals: {'A': (min: 9)}, solution: [(row: 1, col: 1, facing: Right)],
    map: \"+-+-+-+\n|. . .|\n|. A .|\n|. . .|\n+-+-+-+\")";

#[test]
fn an_unsolvable_level_shows_its_nearest_miss_and_tune_mends_it_in_one_step() {
    let mut robot = editing(unsolvable());
    robot.wait_for("The nearest miss is by");
    assert!(robot.text().contains("needs 20°"), "{}", robot.text());
    robot.click("Tune");
    robot.wait_for("Tuned for your solution");
    robot.wait_for("Proven best");
    let mut tuned = robot.draft();
    assert_eq!(tuned.solution, unsolvable().solution);
    tuned.set_decoy(Some(&Placement::default()));
    warmfront(&["check", "-", "--strict"], &level::to_ron(&tuned)).done();
    robot.keys("Z");
    assert_eq!(robot.draft(), unsolvable());
}

#[test]
fn an_unstable_level_names_its_number_and_esc_puts_the_rival_away() {
    let mut robot = editing(unstable());
    robot.wait_for("Unstable. Move A's minimum from 14");
    let bare = robot.scene().0.len();
    robot.click("Why");
    assert!(robot.scene().0.len() > bare && !robot.text().contains("Proven best"));
    robot.keys("Esc");
    assert!(robot.text().contains("Proven best") && robot.button("Workshop").is_some());
    robot.keys("Shift+T");
    robot.wait_for("Tuned for the best win");
    let tuned = robot.draft();
    assert!(Stability::new(&tuned.puzzle(), tuned.stored_solution().unwrap()).finish());
}

#[test]
fn tune_takes_the_win_of_a_playtest_and_shows_the_rival_in_its_way() {
    let mut draft = level::read_draft(CORNER.as_bytes(), "").unwrap().draft;
    draft.set_solution(None);
    let mut robot = editing(draft.clone());
    robot.keys("P");
    robot.place(Heater::new(at(1, 1), Facing::Right, Power::CLASSIC));
    robot.keys("Space End");
    robot.wait_for("Won at tick");
    robot.keys("P");
    robot.click("Tune");
    robot.wait_for("No numbers suit your playtest's win");
    assert!(robot.text().contains("This is in the way: a rival"));
    assert_eq!(robot.draft(), draft);
}

#[test]
fn a_bar_of_the_histogram_steps_through_its_wins() {
    let mut robot = editing(level::read_draft(CORNER.as_bytes(), "").unwrap().draft);
    let par = solve(&robot.draft().puzzle())
        .solution()
        .unwrap()
        .score
        .ticks;
    let bar = format!("The wins at tick {par}");
    robot.click("Solver");
    robot.wait_for("that win at par");
    robot.click(&bar);
    robot.wait_for(&format!("A win at tick {par} with 1 heater"));
    for (button, place) in [
        (&*bar, "2 of 4"),
        ("Win before", "1 of 4"),
        ("Win before", "4 of 4"),
    ] {
        robot.click(button);
        assert!(robot.text().contains(place), "{}", robot.text());
    }
    robot.keys("↓ 4 Enter");
    assert!(!robot.text().contains("4 of 4"));
}

#[test]
fn a_save_keeps_the_designers_solution_until_the_shortcut_is_taken() {
    let desk = Desk::new();
    desk.save(CORNER);
    let mut robot = desk.edit(&desk.file());
    robot.keys("Ctrl+S");
    robot.wait_for("should it be the solution?");
    assert_eq!(desk.text(), CORNER);
    robot.click("Make it the solution");
    robot.wait_until("the second save", |_| desk.text() != CORNER);
    warmfront(&["check", "-"], &desk.text()).done();
    robot.wait_for("Proven best");
    assert!(!robot.text().contains("A shortcut"));
}

#[test]
fn unsaved_work_keeps_the_designers_solution_too() {
    let desk = Desk::new();
    desk.save(CORNER);
    let mut robot = desk.edit(&desk.file());
    robot.click("Level");
    fill(&mut robot, "100", "50");
    robot.wait_for("A shortcut");
    let draft = robot.draft();
    robot.quit();
    let mut robot = desk.edit(&desk.file());
    robot.click("Continue it");
    assert_eq!(robot.draft(), draft);
}

#[test]
fn a_solution_that_a_save_took_from_the_solver_is_replaced_unasked() {
    let desk = Desk::new();
    desk.save(PORCH);
    let mut robot = desk.edit(&desk.file());
    robot.wait_for("Proven best");
    robot.keys("Ctrl+S");
    robot.wait_for("Saved porch.ron");
    let first = robot.draft().solution.unwrap()[0];
    robot.keys("4");
    let cell = robot.cell(first.pos);
    robot.drag(bevy::prelude::MouseButton::Left, &[cell]);
    robot.wait_for("Proven best");
    robot.keys("Ctrl+S");
    robot.wait_for("porch.ron · saved");
    assert!(!robot.text().contains("shortcut"));
    warmfront(&["check", "-"], &desk.text()).done();
}

#[test]
fn a_file_being_played_has_the_reasons_too() {
    let desk = Desk::new();
    let mut robot = desk.play(desk.file());
    fs::write(desk.file(), level::to_ron(&unstable())).unwrap();
    robot.wait_for("Unstable. Move");
    robot.click("Why");
    robot.click("Back to the verdict");
    assert!(robot.text().contains("Proven best"));
}

#[test]
fn the_reasons_fit_every_window() {
    let mut inspector = Inspector::default();
    let mut robot = editing(unstable());
    robot.wait_for("Unstable. Move");
    robot.click("Solver");
    robot.wait_for("Greed");
    inspector.look(&mut robot, "an unstable level");
    inspector.visit(&mut robot, &["Why"]);
    let desk = Desk::new();
    desk.save(CORNER);
    let mut robot = desk.edit(&desk.file());
    robot.keys("Ctrl+S");
    robot.wait_for("should it be the solution?");
    inspector.look(&mut robot, "a shortcut");
    inspector.approve();
}
