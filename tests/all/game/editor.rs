//! Drawing a level, filling in its fields, and playtesting it.

use bevy::prelude::*;
use warmfront::game::{Robot, Source, Start};
use warmfront::level::{Draft, Picture, share};
use warmfront::rules::{Band, Edge, Facing, Heater, Letter, Power, Size, Tile};
use warmfront::store::Store;

use super::playing::{at, pantry_level};

pub fn blank() -> Robot {
    Robot::new(Store::in_memory(), Start::Editor(None))
}

pub fn editing(draft: Draft) -> Robot {
    let source = Box::new(Source::unfiled(draft));
    Robot::new(Store::in_memory(), Start::Editor(Some(source)))
}

fn pantry() -> Robot {
    editing(pantry_level().draft().clone())
}

/// Drags through points given as cells down and across from the board's top left corner.
pub fn stroke(robot: &mut Robot, button: MouseButton, points: &[(f32, f32)]) {
    let (first, side) = (
        robot.cell(at(1, 1)),
        robot.cell(at(1, 2)).x - robot.cell(at(1, 1)).x,
    );
    let place = |&(down, across): &(f32, f32)| first + (Vec2::new(across, down) - 0.5) * side;
    robot.drag(button, &points.iter().map(place).collect::<Vec<_>>());
}

fn walls(robot: &Robot) -> Vec<Edge> {
    robot.draft().board.walls().collect()
}

/// Types `text` into the field that shows `shown`.
pub fn fill(robot: &mut Robot, shown: &str, text: &str) {
    robot.click(shown);
    robot.write(text);
    robot.keys("Enter Esc");
}

#[test]
fn a_shaky_drag_draws_a_straight_wall_and_a_second_erases_it() {
    let mut robot = blank();
    let shaky = [(1.05, 2.1), (1.8, 2.55), (2.4, 1.6), (3.0, 2.0), (3.1, 3.9)];
    stroke(&mut robot, MouseButton::Left, &shaky);
    let drawn = [
        Edge::RightOf(at(2, 2)),
        Edge::RightOf(at(3, 2)),
        Edge::Below(at(3, 3)),
        Edge::Below(at(3, 4)),
    ];
    assert_eq!(walls(&robot), drawn);
    stroke(&mut robot, MouseButton::Left, &[(3.0, 3.5), (3.0, 0.0)]);
    assert_eq!(walls(&robot), drawn[..2]);
    stroke(&mut robot, MouseButton::Right, &[(0.0, 2.0), (2.0, 2.0)]);
    assert_eq!(walls(&robot), drawn[1..2]);
    stroke(&mut robot, MouseButton::Left, &[(2.15, 2.05)]);
    assert_eq!(walls(&robot), []);
    robot.keys("Z Z Z");
    assert_eq!(walls(&robot), drawn);
}

#[test]
fn every_kind_of_cell_is_painted_and_a_stroke_is_one_undo() {
    let mut robot = blank();
    let tools = [
        ("Goal A", Tile::Goal(Letter::A)),
        ("Solid", Tile::Solid),
        ("Socket", Tile::Socket),
        ("No heater", Tile::Reserved),
        ("Floor", Tile::Floor),
    ];
    let top_row = |robot: &Robot| [1, 2, 3, 4, 5].map(|col| robot.draft().board.tile(at(1, col)));
    for (tool, tile) in tools {
        robot.click(tool);
        stroke(&mut robot, MouseButton::Left, &[(0.5, 0.5), (0.5, 4.5)]);
        assert_eq!(top_row(&robot), [tile; 5], "{tool}");
    }
    robot.keys("Z Z Shift+Z");
    assert_eq!(top_row(&robot), [Tile::Reserved; 5]);

    robot.click("Heater");
    stroke(&mut robot, MouseButton::Left, &[(2.5, 2.5), (3.5, 2.5)]);
    assert_eq!(
        robot.draft().board.tile(at(3, 3)),
        Tile::Fixed(Facing::Down)
    );
    stroke(&mut robot, MouseButton::Left, &[(2.5, 2.5)]);
    assert_eq!(
        robot.draft().board.tile(at(3, 3)),
        Tile::Fixed(Facing::Left)
    );
    stroke(&mut robot, MouseButton::Right, &[(2.5, 2.5)]);
    assert_eq!(robot.draft().board.tile(at(3, 3)), Tile::Floor);
}

#[test]
fn the_keys_alone_draw_and_fill_in_a_level() {
    let mut robot = blank();
    robot.keys("↓ 2 Enter Shift+↑ → G Enter → 3 Enter R ↓ 4 Enter X");
    let draft = robot.draft();
    let row = [4, 5, 6].map(|col| draft.board.tile(at(3, col)));
    let [a, b] = ['A', 'B'].map(|letter| Tile::Goal(Letter::new(letter).unwrap()));
    assert_eq!(row, [a, b, Tile::Fixed(Facing::Down)]);
    assert_eq!(draft.board.tile(at(4, 6)), Tile::Floor);
    assert_eq!(walls(&robot), [Edge::Below(at(2, 4))]);

    // The Solver tab is the last stop before the page, and the verdict's buttons come and go.
    robot.keys("T");
    robot.wait_until("the last tab", |robot| {
        robot.keys("Tab");
        robot.is_focused("Solver")
    });
    robot.keys("Tab Enter");
    robot.write("By key");
    robot.keys("Tab");
    robot.write("12");
    assert_eq!(
        (&*robot.draft().name, robot.draft().deadline),
        ("By key", 12)
    );
}

#[test]
fn a_resize_from_any_side_moves_everything_together_and_undoes() {
    let mut robot = pantry();
    let original = robot.draft();
    robot.click("Size");
    for side in ["+ Top", "+ Left", "+ Left", "+ Right", "+ Bottom"] {
        robot.click(side);
    }
    let grown = robot.draft();
    assert_eq!(grown.board.size(), Size::new(6, 9));
    assert_eq!(grown.board.tile(at(5, 3)), Tile::Fixed(Facing::Right));
    assert!(grown.board.has_wall(Edge::RightOf(at(2, 6))));
    assert_eq!(grown.solution.unwrap()[0].pos, at(3, 6));
    for side in ["− Top", "− Left", "− Left", "− Right", "− Bottom"] {
        robot.click(side);
    }
    assert_eq!(robot.draft(), original);

    robot.click("− Bottom");
    assert_eq!(robot.draft().solution.unwrap().len(), 1);
    robot.keys("Z");
    assert_eq!(robot.draft(), original);
}

#[test]
fn typing_a_size_loses_nothing_on_the_way() {
    let mut robot = pantry();
    let original = robot.draft();
    robot.click("Size");
    robot.click("4");
    robot.write("2");
    assert_eq!(robot.draft().board.size().rows, 2);
    robot.write("56");
    robot.keys("Enter");
    assert_eq!(robot.draft().board.size().rows, 256);
    assert_eq!(robot.draft().board.tile(at(4, 4)), Tile::Goal(Letter::A));
    assert!(robot.button("+ Top").is_none());
    robot.keys("Z");
    assert_eq!(robot.draft(), original);
}

#[test]
fn every_field_is_set_up_to_its_limit_and_undone() {
    let mut robot = blank();
    let original = robot.draft();
    robot.click("Add a goal");
    fill(&mut robot, "20", "999999");
    fill(&mut robot, "none", "1000000");
    robot.click("Level");
    fill(&mut robot, "Untitled", "온실 \"one\"");
    fill(&mut robot, "What the player is told", "Warm it.");
    fill(&mut robot, "A nudge towards the idea", "Look left.");
    fill(&mut robot, "40", "10000");
    fill(&mut robot, "10000", "10001");
    assert!(robot.text().contains("a number from 1 to 10,000"));
    robot.click("Pieces");
    robot.click("+9");
    robot.click("×");

    let draft = robot.draft();
    assert_eq!(
        [&draft.name, &draft.brief, &draft.hint],
        ["온실 \"one\"", "Warm it.", "Look left."]
    );
    assert_eq!(
        (draft.deadline, &draft.heaters[..]),
        (10_000, &[Power::CLASSIC, Power::MAX][..])
    );
    let (min, max) = (999_999, Some(1_000_000));
    assert_eq!(draft.goal(Letter::A).band, Band { min, max });
    robot.keys(&["Z"; 9].join(" "));
    assert_eq!(robot.draft(), original);
    assert!(robot.button("Undo").is_none());
}

#[test]
fn a_goal_takes_a_picture_and_goes_with_its_cells() {
    let mut robot = pantry();
    let row = robot.button("20").unwrap();
    let pictures = robot.controls().into_iter().map(|(bounds, _)| bounds);
    let second = pictures
        .filter(|it| it.min.y > row.y && it.min.x > 900.0)
        .nth(1);
    robot.drag(MouseButton::Left, &[second.unwrap().center()]);
    assert_eq!(robot.draft().goal(Letter::A).picture, Some(Picture::Cat));
    robot.click("×");
    assert_eq!(robot.draft().board.tile(at(2, 2)), Tile::Floor);
    assert!(!robot.draft().goals.contains_key(&Letter::A));
}

#[test]
fn problems_are_listed_and_keep_a_draft_from_being_played() {
    let mut robot = pantry();
    stroke(&mut robot, MouseButton::Left, &[(3.5, 1.0)]);
    let problem = "The fixed heater at row 4, column 1 faces a wall.";
    assert!(robot.text().contains("Not a level yet"));
    robot.keys("P");
    assert!(robot.text().contains("This is not a level yet"));
    robot.click(problem);
    robot.keys("R");
    assert_eq!(robot.draft().board.tile(at(4, 1)), Tile::Fixed(Facing::Up));
    assert!(robot.button(problem).is_none());
}

#[test]
fn a_verdict_is_never_shown_for_an_older_draft() {
    let mut robot = pantry();
    robot.click("Solver");
    robot.wait_for("that win at par");
    robot.wait_for("Proven best: tick 6 with 2 heaters");
    robot.keys("M");
    robot.wait_for("Best tick with a piece there");
    robot.click("Level");
    fill(&mut robot, "40", "5");
    robot.wait_until("the new verdict", |robot| {
        assert!(!robot.text().contains("tick 6"));
        robot.text().contains("Unsolvable")
    });
    robot.wait_until("rest", |robot| robot.at_rest());
}

#[test]
fn a_playtest_returns_with_the_draft_its_history_and_a_decoy() {
    let mut robot = pantry();
    let original = robot.draft();
    stroke(&mut robot, MouseButton::Left, &[(0.5, 1.0)]);
    let decoy = Heater::new(at(3, 2), Facing::Up, Power::CLASSIC);
    robot.keys("P");
    robot.place(decoy);
    robot.keys("D Space Esc");
    assert_eq!(robot.draft().decoy, Some(vec![decoy]));
    assert!(robot.button("Workshop").is_some(), "{}", robot.text());

    robot.keys("P");
    assert_eq!(robot.placed(), [decoy]);
    robot.keys("P Z Z");
    assert_eq!(robot.draft(), original);
}

#[test]
fn a_code_is_copied_with_the_best_win_and_pasted_as_one_undo() {
    let mut unsolved = pantry_level().draft().clone();
    unsolved.solution = None;
    let mut robot = editing(unsolved);
    robot.wait_for("Proven best");
    robot.keys("Ctrl+C");
    let code = robot.clipboard().clone();
    assert_eq!(share::decode(&code).unwrap().par(), pantry_level().par());

    let mut robot = blank();
    let original = robot.draft();
    *robot.clipboard() = code;
    robot.keys("Ctrl+V");
    assert_eq!(robot.draft().name, "온풍기");
    robot.keys("Z");
    assert_eq!(robot.draft(), original);
}

#[test]
fn the_last_syllable_reaches_the_draft_when_enter_comes_with_it() {
    let mut robot = blank();
    robot.click("Level");
    robot.click("Untitled");
    let (window, value) = (Entity::PLACEHOLDER, "온실".to_owned());
    (robot.app().world_mut()).write_message(Ime::Commit { window, value });
    robot.keys("Enter");
    assert_eq!(robot.draft().name, "온실");
}
