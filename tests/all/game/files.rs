//! Live reload, dropped files, share codes and the workshop.

use std::fs;
use std::path::{Path, PathBuf};

use bevy::prelude::*;
use tempfile::TempDir;
use warmfront::game::{Robot, Source, Start};
use warmfront::level::{self, share};
use warmfront::rules::{Edge, Facing, Heater, Piece, Power};
use warmfront::solver::solve;
use warmfront::store::Store;

use super::playing::{at, heater, open, pantry_level};

pub const PORCH: &str = r#"// Mine, and typed with care.
(
  name:   "Porch",   // as it is called at home
  heaters: [ 5 ],
  deadline: 30,
  goals: {'A': (min: 12)},
  map: "
    +-+-+-+-+
    |. . . .|
    |. . . A|
    |. . . .|
    +-+-+-+-+
  ",
)
"#;

/// A scratch folder with a level file and a data folder in it.
pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.save(PORCH);
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn file(&self) -> PathBuf {
        self.path("porch.ron")
    }

    pub fn save(&self, text: &str) {
        fs::write(self.file(), text).unwrap();
    }

    pub fn text(&self) -> String {
        fs::read_to_string(self.file()).unwrap()
    }

    pub fn store(&self) -> Store {
        Store::at(self.path("home"))
    }

    pub fn edit(&self, path: &Path) -> Robot {
        let source = Box::new(Source::open(path).unwrap());
        Robot::new(self.store(), Start::Editor(Some(source)))
    }

    pub fn play(&self, path: PathBuf) -> Robot {
        let level = Box::new(level::read_file(&path).unwrap().level);
        Robot::new(self.store(), Start::Level(level, Some(path)))
    }

    pub fn workshop(&self) -> Robot {
        let blank = Box::new(Source::blank());
        let mut robot = Robot::new(self.store(), Start::Editor(Some(blank)));
        robot.keys("Esc");
        robot.wait_for("Your levels are kept in");
        robot
    }
}

pub fn renamed(name: &str) -> String {
    PORCH.replace("Porch", name)
}

pub fn proof(text: &str) -> String {
    let level = level::read(text.as_bytes(), "").unwrap().level;
    format!(
        "Proven best: {}",
        solve(level.puzzle()).solution().unwrap().score
    )
}

#[test]
fn a_played_file_is_followed_however_it_is_saved() {
    let desk = Desk::new();
    let mut robot = desk.play(desk.file());
    desk.save(&renamed("In place"));
    robot.wait_for("In place");

    fs::write(desk.path("next"), renamed("By renaming")).unwrap();
    fs::rename(desk.path("next"), desk.file()).unwrap();
    robot.wait_for("By renaming");

    fs::remove_file(desk.file()).unwrap();
    robot.wait_for("there is no such file");
    assert!(robot.text().contains("By renaming"));
    desk.save(&renamed("Back again"));
    robot.wait_for("Back again");
    assert!(!robot.text().contains("no such file"));
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_to_its_file_and_to_a_new_one() {
    let desk = Desk::new();
    fs::create_dir(desk.path("links")).unwrap();
    let link = desk.path("links/level.ron");
    std::os::unix::fs::symlink(desk.file(), &link).unwrap();
    let mut robot = desk.play(link.clone());
    desk.save(&renamed("Through the link"));
    robot.wait_for("Through the link");

    fs::write(desk.path("other.ron"), renamed("Another target")).unwrap();
    fs::remove_file(&link).unwrap();
    std::os::unix::fs::symlink(desk.path("other.ron"), &link).unwrap();
    robot.wait_for("Another target");
}

#[test]
fn a_reload_keeps_the_heaters_that_are_still_legal() {
    let desk = Desk::new();
    let two = PORCH.replace("[ 5 ]", "[5, 5]");
    desk.save(&two);
    let mut robot = desk.play(desk.file());
    let heaters = [1, 2].map(|row| Heater::new(at(row, 1), Facing::Right, Power::CLASSIC));
    heaters.iter().for_each(|&heater| robot.place(heater));
    desk.save(&two.replace("|. . . A|", "|# . . A|"));
    robot.wait_until("the reload", |robot| robot.placed() == heaters[..1]);
}

#[test]
fn a_reload_keeps_the_screens_and_coolers_that_are_still_legal() {
    let desk = Desk::new();
    let text = PORCH.replace("[ 5 ]", "[5], coolers: [3], screens: 2");
    desk.save(&text);
    let mut robot = desk.play(desk.file());
    let cooler = Piece::Cooler(heater(1, 1, Facing::Right, 3));
    let [kept, lost] = [1, 3].map(|row| Piece::Screen(Edge::RightOf(at(row, 2))));
    [cooler, kept, lost]
        .into_iter()
        .for_each(|it| robot.place(it));
    assert_eq!(robot.pieces().len(), 3);
    desk.save(&text.replace("screens: 2", "screens: 1"));
    robot.wait_until("the reload", |it| it.pieces().pieces() == [cooler, kept]);
}

#[test]
fn a_broken_save_shows_its_error_over_the_last_good_board() {
    let desk = Desk::new();
    let mut robot = desk.play(desk.file());
    desk.save(&renamed("Broken").replace(". . . A", "0 . . A"));
    robot.wait_for("porch.ron · line 10, column 6");
    let text = robot.text();
    assert!(text.contains("“0” cannot stand in a cell"), "{text}");
    assert!(
        text.contains("Mend: a socket is a small letter “o”"),
        "{text}"
    );
    assert!(text.replace('\n', "").contains("|0 . . A|"), "{text}");
    assert!(text.contains("Porch") && !text.contains("Proven"), "{text}");

    desk.save(PORCH);
    robot.wait_for(&proof(PORCH));
    assert!(!robot.text().contains("line 10"));
}

#[test]
fn the_verdict_follows_the_file_and_then_lets_the_game_sleep() {
    let desk = Desk::new();
    let mut robot = desk.play(desk.file());
    robot.wait_until("rest", |robot| robot.at_rest());
    assert!(!robot.text().contains("Proven"), "it would spoil the level");
    robot.click("Solver's verdict");
    robot.wait_for(&proof(PORCH));
    robot.wait_for("at par: ");
    desk.save(&renamed("Too much").replace("min: 12", "min: 900"));
    robot.wait_for("Too much");
    assert!(!robot.text().contains("Proven best"));
    robot.wait_for("Unsolvable");
    robot.wait_until("rest", |robot| robot.at_rest());
}

#[test]
fn a_dropped_file_opens_or_says_why_not() {
    let desk = Desk::new();
    let mut robot = open(pantry_level());
    let mut drop = |text: &str, shown: &str| {
        desk.save(text);
        let (window, path_buf) = (Entity::PLACEHOLDER, desk.file());
        (robot.app().world_mut()).write_message(FileDragAndDrop::DroppedFile { window, path_buf });
        robot.wait_for(shown);
    };
    drop("(goals: 3", "porch.ron does not open: line 1");
    drop(PORCH, "Porch");
    drop(&PORCH.replace("min: 12", "max: 12"), "Nothing to warm");
}

#[test]
fn a_code_is_copied_and_pasted_and_a_damaged_one_refused() {
    let mut robot = open(pantry_level());
    robot.keys("Ctrl+C");
    let code = robot.clipboard().clone();
    assert_eq!(share::decode(&code), Ok(pantry_level()));

    let mut robot = Desk::new().workshop();
    *robot.clipboard() = code[..code.len() - 3].into();
    robot.click("Paste code");
    robot.wait_for("this share code is damaged");
    *robot.clipboard() = format!(" {code}\n");
    robot.keys("Ctrl+V");
    robot.wait_for("온풍기");
}

#[test]
fn the_workshop_lists_own_and_recent_files() {
    let desk = Desk::new();
    let folder = desk.store().levels_dir().unwrap();
    fs::write(folder.join("own.ron"), renamed("My own")).unwrap();
    fs::write(folder.join("broken.ron"), "(goals: 3").unwrap();
    desk.store().remember_file(&desk.file());
    let mut robot = desk.workshop();
    for words in [
        "My own",
        "3 × 4 · 1 heater · no par",
        "broken.ron",
        "line 1: ",
        "Porch",
    ] {
        assert!(robot.text().contains(words), "{words}: {}", robot.text());
    }
    robot.click("Copy code");
    robot.wait_for("Code copied");
    assert_eq!(
        share::decode(robot.clipboard()).unwrap().draft().name,
        "My own"
    );
    robot.click("Forget");
    robot.wait_until("the list to shrink", |robot| {
        !robot.text().contains("Porch")
    });
    assert!(desk.file().exists());

    robot.click("Play");
    robot.wait_for("No par");
    robot.keys("P");
    robot.wait_for("own.ron · saved");
}

#[test]
fn the_workshop_continues_a_draft_and_discards_one_only_when_asked_twice() {
    let desk = Desk::new();
    let mut robot = desk.workshop();
    robot.click("New level");
    robot.keys("4 ↓ Enter Esc");
    let draft = robot.draft();
    robot.click("Leave");
    robot.wait_for("Never saved");
    robot.click("Continue");
    assert_eq!(robot.draft(), draft);

    robot.keys("Esc Enter");
    robot.wait_for("Never saved");
    robot.click("Discard");
    robot.click("Discard it");
    robot.wait_for("No levels yet");
    assert_eq!(desk.store().drafts(), []);
}

#[test]
fn the_workshop_pages_a_long_list_and_leaves_no_picture_behind() {
    let desk = Desk::new();
    let mut robot = desk.workshop();
    let images = |robot: &mut Robot| {
        robot.click("New level");
        robot.frames(10);
        let count = robot.app().world().resource::<Assets<Image>>().len();
        robot.keys("Esc");
        robot.wait_for("Your levels are kept in");
        count
    };
    images(&mut robot);
    let folder = desk.store().levels_dir().unwrap();
    (0..25).for_each(|number| fs::write(folder.join(format!("{number}.ron")), PORCH).unwrap());
    let before = images(&mut robot);
    assert_eq!(robot.text().matches("Porch").count(), 24);
    robot.click("Next");
    robot.wait_for("2 of 2");
    assert_eq!(robot.text().matches("Porch").count(), 1);
    // The page's new letters may have needed a glyph atlas or two.
    assert!(images(&mut robot) < before + 10);
}
