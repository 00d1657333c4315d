//! The timeline, the ledger and the verdict.

use bevy::prelude::*;
use warmfront::campaign::Campaign;
use warmfront::game::{Input, Robot, Start};
use warmfront::level::Level;
use warmfront::rules::{Facing, Piece};
use warmfront::sim::Simulation;
use warmfront::store::Store;

use super::pieces::{every_kind, mixed};
use super::playing::{assert_says, at, heater, pantry, pantry_level};

fn run_solution() -> Robot {
    let mut robot = pantry();
    pantry_level()
        .solution()
        .unwrap()
        .iter()
        .for_each(|&heater| robot.place(heater));
    robot.keys("Space");
    robot
}

#[test]
fn every_speed_ends_on_the_same_board() {
    let level = pantry_level();
    let mut straight = Simulation::new(level.puzzle(), level.solution().unwrap());
    straight.run_to(6);
    let mut robot = run_solution();
    robot.keys("- -");
    for speed in ["¼×", "½×", "1×", "2×", "4×", "16×", "Instant"] {
        assert_says(&robot, speed);
        robot.wait_for("Won at tick 6");
        assert_eq!(robot.temperatures(), straight.temperatures(), "{speed}");
        robot.keys("+ Space");
    }
}

#[test]
fn stepping_by_phase_names_it_and_shows_its_numbers() {
    let mut robot = run_solution();
    robot.keys("Home");
    robot.input(Input::Move(robot.cell(at(1, 3))));
    let mut seen = Vec::new();
    for said in [
        "Tick 1, after spread",
        "Tick 1, after mix",
        "Tick 1, after cool",
        "At tick 1",
    ] {
        robot.keys("K");
        assert_says(&robot, said);
        seen.push(robot.temperatures()[2]);
    }
    // No wind; 1 comes from the left and 1 from below; the outer ring takes 1.
    assert_eq!(seen, [0, 2, 1, 1]);
    robot.keys(". . , J");
    assert_says(&robot, "Tick 2, after cool");
}

#[test]
fn an_overheated_goal_is_named_and_its_ledger_opens() {
    let mut robot = pantry();
    robot.place(heater(2, 4, Facing::Left, 5));
    robot.place(heater(3, 1, Facing::Right, 3));
    robot.keys("Space");
    robot.wait_for("Too warm at tick 6");
    assert_says(&robot, "The ice is at 8°, 2° over its maximum.");
    let ledger = "The ice wants ≤ 6°\nRow 2, column 5\nAt tick 5\n6°\nHeater at row 4, column 1\n+2\nTo the cell above\n−1\nTo the right\n−1\nWith the cell below\n0\nFrom the left\n+2\nAt tick 6\n8°";
    assert_says(&robot, ledger);
}

#[test]
fn a_run_out_of_time_says_how_far_short_it_fell() {
    let mut draft = pantry_level().draft().clone();
    (draft.deadline, draft.solution) = (1, None);
    let mut robot = super::playing::open(warmfront::level::Level::new(draft).unwrap());
    robot.keys("Space");
    robot.wait_for("Out of time at tick 1");
    assert_says(
        &robot,
        "The fern is at 0°, 20° short of its minimum. 1 more failed too.",
    );
}

#[test]
fn one_click_restores_an_earlier_attempt() {
    let mut robot = run_solution();
    robot.keys("End E C Space End");
    assert_says(&robot, "the attempt before");
    robot.keys("E A");
    assert_eq!(robot.placed(), []);
    robot.click("Won at tick 6");
    assert_eq!(robot.placed(), pantry_level().solution().unwrap());
}

#[test]
fn a_win_is_ranked_among_all_placements() {
    let mut robot = run_solution();
    robot.wait_for("None is faster than yours.");
    assert_says(&robot, "AMONG ALL PLACEMENTS");
    robot.drag(MouseButton::Left, &[robot.cell(at(1, 1))]);
    assert_says(&robot, "Row 1, column 1");
}

#[test]
fn the_census_moves_no_button() {
    for window in [uvec2(1280, 720), uvec2(390, 844), uvec2(844, 390)] {
        let mut robot = run_solution();
        robot.resize(window, 1.0);
        robot.wait_for("Replay");
        let buttons = |robot: &Robot| ["Replay", "GIF"].map(|it| robot.button(it));
        let at_first = buttons(&robot);
        robot.wait_for("None is faster than yours.");
        robot.wait_until("rest", |robot| robot.at_rest());
        assert_eq!(buttons(&robot), at_first, "in {window}");
    }
}

#[test]
fn the_house_makes_way_for_a_card_and_comes_back() {
    for window in [uvec2(1080, 720), uvec2(960, 720)] {
        let mut robot = run_solution();
        robot.resize(window, 1.0);
        let house = |robot: &mut Robot, keys| {
            robot.keys(keys);
            robot.wait_until("rest", |robot| robot.at_rest());
            robot.house()
        };
        let whole = house(&mut robot, "E");
        let aside = house(&mut robot, "Space End");
        let card = window.x as f32 - 234.0;
        assert!(whole.max.x > card && aside.max.x <= card && aside.min.x >= 0.0);
        assert!(robot.button("Replay").unwrap().x > card);
        assert_eq!(house(&mut robot, ","), aside, "on going back a tick");
        assert_eq!(house(&mut robot, "E"), whole);
        assert!(house(&mut robot, "H").max.x <= card);
    }
}

#[test]
fn one_key_saves_the_gif_that_render_draws() {
    saves_what_render_draws(pantry_level(), "온풍기-1.gif");
}

#[test]
fn a_gif_has_the_screens_and_the_coolers() {
    let mut draft = mixed().draft().clone();
    let pieces = every_kind();
    // Any run will do as a solution, once the cat asks for nothing that it does not get.
    draft
        .goals
        .values_mut()
        .for_each(|goal| goal.band.min = goal.band.min.min(1));
    draft.set_solution(Some(&pieces));
    let level = Level::new(draft).unwrap();
    let whole = saves_what_render_draws(level.clone(), "mixed-1.gif");
    for left_out in pieces.iter().filter(|it| !matches!(it, Piece::Heater(_))) {
        let mut scene = crate::picture::export::scene(&level);
        scene.placement.retain(|it| it != left_out);
        assert!(crate::picture::export::gif(scene) != whole, "{left_out:?}");
    }
}

/// Plays the level's solution, and gives the GIF that the game saves of it as `name`.
fn saves_what_render_draws(level: Level, name: &str) -> Vec<u8> {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    let mut robot = Robot::new(store.clone(), Start::Level(Box::new(level.clone()), None));
    (level.par_placement().unwrap().iter()).for_each(|piece| robot.place(piece));
    robot.keys("Space G");
    let saved = store.pictures_dir().unwrap().join(name);
    robot.wait_for(&format!("Saved {}", saved.display()));

    let drawn = home.path().join("drawn.gif");
    let code = warmfront::level::share::encode(&level).unwrap();
    let mut render = std::process::Command::new(env!("CARGO_BIN_EXE_warmfront"));
    assert!(
        render
            .args(["render", &code, "--solution", "-o"])
            .arg(&drawn)
            .status()
            .unwrap()
            .success()
    );
    let saved = std::fs::read(saved).unwrap();
    assert!(saved == std::fs::read(drawn).unwrap());
    saved
}

#[test]
fn the_graph_runs_to_the_deadline_however_the_run_will_end() {
    let mut robot = run_solution();
    robot.keys("End Home .");
    robot.input(Input::Move(robot.cell(at(2, 2))));
    robot.frames(2);
    let deadline = pantry_level().puzzle().deadline().min(40);
    assert_says(&robot, &format!("\n0\ntick {deadline}"));
}

#[test]
fn the_speed_is_kept_from_a_win_to_the_next_level() {
    let mut robot = Robot::new(Store::in_memory(), Start::Game);
    let first = &Campaign::built_in().levels()[0].level;
    robot.place(first.solution().unwrap()[0]);
    robot.keys("Space + +");
    robot.wait_for("Won at tick");
    robot.keys("N Space");
    assert_says(&robot, "4×");
}
