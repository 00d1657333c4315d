//! Generated levels.

use warmfront::game::{Chord, Input, Robot};
use warmfront::solver::{Difficulty, Generator, Job, Sort};
use warmfront::store::Store;

use super::campaign::win;
use super::menus::title;
use super::playing::assert_says;

fn endless(store: &Store) -> Robot {
    let mut robot = title(store);
    robot.click("Endless");
    robot
}

fn wait_for_level(robot: &mut Robot) {
    robot.wait_until("a level", |robot| robot.button("Run").is_some());
    robot.frames(2);
}

#[test]
fn a_typed_seed_gives_its_level_and_next_gives_another_and_the_best_is_kept() {
    let [typed, next] = [42, 43].map(|seed| Generator::new(seed, Difficulty::Easy).finish());
    let store = Store::in_memory();
    let mut robot = endless(&store);
    robot.keys("4 7 Backspace 2 Enter");
    wait_for_level(&mut robot);
    win(&mut robot, &typed);
    robot.keys("N");
    wait_for_level(&mut robot);
    assert_says(&robot, &next.draft().name);
    robot.keys("Esc");
    robot.click("Choose another seed");
    assert!(robot.button("Any seed").is_some());
    robot.quit();

    let mut robot = endless(&store);
    assert!(robot.button("43").is_some() && robot.button("1").is_none());
    robot.keys("4 1");
    robot.click("Seed after");
    robot.click("Play");
    wait_for_level(&mut robot);
    robot.click("Attempts");
    assert_says(&robot, &format!("Best: {}", typed.par().unwrap()));
}

#[test]
fn the_chosen_pieces_give_their_own_level_and_are_remembered() {
    let sorts = [Sort::Screens].into_iter().collect();
    let level = Generator::with_pieces(1, Difficulty::Easy, sorts).finish();
    let store = Store::in_memory();
    let mut robot = endless(&store);
    robot.click("Screens");
    robot.click("Play");
    wait_for_level(&mut robot);
    robot.keys("Ctrl+C");
    robot.wait_for("Code copied");
    assert_eq!(
        warmfront::level::share::decode(robot.clipboard()),
        Ok(level)
    );
    robot.quit();
    assert_eq!(store.progress().last_sorts(), sorts);
}

#[test]
fn the_wait_can_be_called_off() {
    let mut robot = endless(&Store::in_memory());
    robot.click("Hard");
    // No frame is wasted, so that the fastest machine is still at work when Esc comes.
    robot.input(Input::Key(Chord::named("Enter")));
    robot.frames(1);
    assert_says(&robot, "Seed 1, hard");
    robot.keys("Esc");
    robot.wait_until("rest", |robot| robot.at_rest());
    assert!(robot.button("Any seed").is_some());
}

#[test]
fn a_seed_too_large_is_refused_and_the_largest_is_not() {
    let mut robot = endless(&Store::in_memory());
    let largest = u64::MAX.to_string();
    for digit in largest.chars().chain(['1']) {
        robot.keys(&digit.to_string());
    }
    assert_says(&robot, "The largest seed is");
    robot.click("Seed after");
    assert!(robot.button(&largest).is_some());
}
