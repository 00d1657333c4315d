//! Nothing that a user made goes without a way back, and the game says truly where it is.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;
use fastrand::Rng;
use warmfront::game::{Input, Robot, Screen, Source, Start};
use warmfront::level::{self, Draft, share};
use warmfront::store::{Backend, Memory, Store, StoredDraft};

use super::files::{Desk, PORCH, proof};
use super::menus::title;
use super::playing::{assert_says, pantry_level};

/// Storage that can be filled up.
#[derive(Clone, Default)]
struct Storage {
    memory: Memory,
    is_full: Arc<AtomicBool>,
}

impl Backend for Storage {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        self.memory.read(name)
    }

    fn write(&self, name: &str, text: &str) -> io::Result<()> {
        match self.is_full.load(Ordering::Relaxed) {
            true => Err(io::ErrorKind::StorageFull.into()),
            false => self.memory.write(name, text),
        }
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        self.memory.rename(name, new_name)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.memory.remove(name)
    }

    fn names(&self) -> io::Result<Vec<String>> {
        self.memory.names()
    }
}

fn read(text: &str) -> Draft {
    level::read_draft(text.as_bytes(), "").unwrap().draft
}

/// The workshop, with `text` as its one draft.
fn workshop_with(store: &Store, text: &str) -> Robot {
    let (text, origin) = (text.to_owned(), None);
    assert!(store.save_draft("draft 1", &StoredDraft { text, origin }));
    let mut robot = title(store);
    robot.click("Workshop");
    robot.wait_for("Never saved");
    robot
}

fn leave(robot: &mut Robot) {
    robot.click("Workshop");
    if robot.button("Leave").is_some() {
        robot.click("Leave");
    }
    robot.wait_for("Paste code");
}

fn rest(robot: &mut Robot) {
    robot.wait_until("rest", |robot| robot.at_rest());
}

fn copied(robot: &mut Robot) -> level::Level {
    robot.clipboard().clear();
    robot.click("Copy code");
    robot.wait_until("a code", |robot| !robot.clipboard().is_empty());
    robot.frames(2);
    share::decode(robot.clipboard()).unwrap()
}

#[test]
fn undo_stops_at_the_draft_that_was_opened() {
    let store = Store::in_memory();
    let mut robot = workshop_with(&store, PORCH);
    robot.click("Continue");
    robot.keys("Z Z");
    assert_eq!(robot.draft(), read(PORCH));
    leave(&mut robot);
    robot.wait_for("Porch");
    assert_eq!(read(&store.drafts()[0].1.text).board, read(PORCH).board);
}

#[test]
fn a_draft_that_was_pasted_over_can_be_brought_back() {
    let store = Store::in_memory();
    let mut robot = workshop_with(&store, PORCH);
    robot.click("Continue");
    *robot.clipboard() = share::encode(&pantry_level()).unwrap();
    robot.keys("Ctrl+V");
    leave(&mut robot);
    robot.wait_for("Discarded (1)");
    robot.click("Discarded (1)");
    robot.wait_for("Bring back");
    robot.click("Bring back");
    assert_eq!(robot.draft().board, read(PORCH).board);
    leave(&mut robot);
    assert_eq!((store.drafts().len(), store.discarded().len()), (2, 0));
}

#[test]
fn a_double_click_on_discard_only_asks() {
    let store = Store::in_memory();
    let mut robot = workshop_with(&store, PORCH);
    let discard = robot.button("Discard").unwrap();
    for _ in 0..3 {
        robot.drag(MouseButton::Left, &[discard]);
    }
    assert_says(&robot, "Discard “Porch”?");
    robot.keys("Enter");
    assert_eq!((store.drafts().len(), store.discarded().len()), (1, 0));
    assert_says(&robot, "Never saved");
}

#[test]
fn a_full_store_is_not_said_to_keep_anything() {
    let storage = Storage::default();
    let store = Store::over(storage.clone());
    let mut robot = workshop_with(&store, PORCH);
    storage.is_full.store(true, Ordering::Relaxed);
    robot.click("Discard");
    robot.click("Discard it");
    assert_says(&robot, "so there is no way back");
    robot.click("Keep it");

    robot.click("Continue");
    robot.keys("4 ↓ Enter");
    robot.wait_for("it could not be kept as a draft");
    let edited = robot.draft();
    *robot.clipboard() = share::encode(&pantry_level()).unwrap();
    robot.keys("Ctrl+V Esc");
    assert_says(&robot, "Leave and lose your work?");
    robot.keys("Enter");
    assert_eq!(robot.draft(), edited);

    storage.is_full.store(false, Ordering::Relaxed);
    robot.keys("Esc");
    assert_says(&robot, "Your work is kept as a draft");
    assert_eq!(read(&store.drafts()[0].1.text).board, edited.board);
}

#[test]
fn both_copy_buttons_give_the_proven_par_and_the_draft_keeps_its_own_solution() {
    let with =
        |solution: &str| PORCH.replace("deadline", &format!("solution: [{solution}], deadline"));
    let (beaten, illegal) = (
        "(row: 2, col: 1, facing: Right)",
        "(row: 1, col: 1, facing: Up)",
    );
    for text in [PORCH.to_owned(), with(beaten), with(illegal)] {
        let store = Store::in_memory();
        let mut robot = workshop_with(&store, &text);
        let before_editing = copied(&mut robot);
        robot.click("Continue");
        robot.wait_for(&proof(PORCH));
        let level = copied(&mut robot);
        let par = level.par().unwrap();
        assert_eq!(format!("Proven best: {par}"), proof(PORCH));
        leave(&mut robot);
        match read(&text).stored_solution() {
            None => robot.wait_for(&format!("1 heater · par {}", par.ticks)),
            own => assert_eq!(read(&store.drafts()[0].1.text).stored_solution(), own),
        }
        assert_eq!([before_editing, copied(&mut robot)], [level.clone(), level]);
    }
}

#[test]
fn sharing_a_level_that_cannot_be_won_warns() {
    let mut robot = workshop_with(&Store::in_memory(), &PORCH.replace("12", "900"));
    for next in ["Continue", "Playtest"] {
        assert_eq!(copied(&mut robot).draft().solution, None);
        assert_says(&robot, "Code copied, but nothing wins this level.");
        robot.click(next);
    }
}

#[test]
fn a_save_is_written_at_once_and_gets_its_par_later() {
    let desk = Desk::new();
    // The solver needs many frames to prove this.
    let row = format!("|{}.|\n", ". ".repeat(9));
    let rows = format!("{}{}", row.repeat(4), row.replacen('.', "A", 1));
    let frame = "+-".repeat(10) + "+\n";
    let map = format!("{frame}{rows}{rows}{frame}");
    desk.save(&format!(
        "(heaters: [5, 5, 5], goals: {{'A': (min: 45)}}, map: \"{map}\")"
    ));
    let mut robot = desk.edit(&desk.file());
    robot.keys("4 ↓");
    robot.input(Input::Key(warmfront::game::Chord::named("Enter")));
    robot.input(Input::Key(warmfront::game::Chord::named("Ctrl+S")));
    assert_eq!(read(&desk.text()).board, robot.draft().board);
    robot.wait_for("Saved porch.ron. Par is");
    assert_says(
        &robot,
        &format!(
            "Proven best: {}",
            level::read_file(&desk.file()).unwrap().level.par().unwrap()
        ),
    );
}

/// One of the things that a restless user does on a board.
fn fidget(random: &mut Rng, robot: &mut Robot, keys: &str) {
    let keys: Vec<_> = keys.split(' ').collect();
    if random.bool() {
        return robot.keys(keys[random.usize(..keys.len())]);
    }
    let button = [MouseButton::Left, MouseButton::Left, MouseButton::Right][random.usize(..3)];
    let from = Vec2::new(250.0 + 400.0 * random.f32(), 160.0 + 300.0 * random.f32());
    let pull = (Vec2::new(random.f32(), random.f32()) - 0.5) * 200.0 * f32::from(random.bool());
    robot.drag(button, &[from, from + pull]);
}

/// Holds the rule that Undo then Redo changes nothing that `look` sees.
fn undo_and_redo<T: PartialEq + std::fmt::Debug>(
    robot: &mut Robot,
    look: impl Fn(&mut Robot) -> T,
) {
    if robot.button("Undo").is_some() {
        let before = look(robot);
        robot.keys("Z Shift+Z");
        assert_eq!(look(robot), before);
    }
}

/// What a draft holds that its user made. The solver adds the solution.
fn made(mut draft: Draft) -> Draft {
    draft.solution = None;
    draft
}

fn kept(store: &Store) -> Vec<Draft> {
    let drafts = store.drafts().into_iter().map(|(_, stored)| stored);
    let all = drafts.chain(store.discarded());
    all.map(|stored| made(read(&stored.text))).collect()
}

#[test]
fn random_work_in_the_editor_and_the_workshop_is_never_lost() {
    let (store, mut random) = (Store::in_memory(), Rng::with_seed(11));
    let blank = Robot::new(
        Store::in_memory(),
        Start::Editor(Some(Box::new(Source::blank()))),
    )
    .draft();
    let mut robot = workshop_with(&store, PORCH);
    // Every draft that the user has left, or pasted over, and has not changed since.
    let mut owed = vec![read(PORCH)];
    let mut visits = [0; 4];
    for _ in 0..40 {
        let ways = ["New level", "Continue", "Discard", "Bring back"];
        let way = random.usize(..ways.len());
        let discarded = format!("Discarded ({})", store.discarded().len());
        if ways[way] == "Bring back" && robot.button(&discarded).is_some() {
            robot.click(&discarded);
            robot.wait_for("Bring back");
        }
        if robot.button(ways[way]).is_none() {
            continue;
        }
        visits[way] += 1;
        robot.click(ways[way]);
        if ways[way] == "Discard" {
            robot.click("Discard it");
        } else {
            let opened = made(robot.draft());
            for _ in 0..random.usize(..10) {
                if random.u8(..8) == 0 {
                    owed.push(made(robot.draft()));
                    *robot.clipboard() = share::encode(&pantry_level()).unwrap();
                    robot.keys("Ctrl+V");
                }
                fidget(
                    &mut random,
                    &mut robot,
                    "1 2 3 4 5 7 Z Z Z Shift+Z Enter X R ← ↓ Shift+→",
                );
                undo_and_redo(&mut robot, |robot| robot.draft());
            }
            let left = made(robot.draft());
            if left != blank {
                owed.retain(|draft| *draft != opened);
            }
            owed.push(left);
            leave(&mut robot);
        }
        let count = store.drafts().len();
        robot.wait_until("the list", |robot| {
            let text = robot.text();
            text.matches("Continue").count() == count.min(24)
                && (count > 0 || text.contains("No levels yet"))
        });
        let kept = kept(&store);
        for draft in owed.iter().filter(|&draft| *draft != blank) {
            assert!(kept.contains(draft), "lost:\n{}", level::to_ron(draft));
        }
    }
    assert!(visits.iter().all(|&count| count >= 3), "{visits:?}");
}

#[test]
fn random_work_in_the_sandbox_survives_undo_and_redo_and_cooling_down() {
    let mut random = Rng::with_seed(12);
    let mut robot = title(&Store::in_memory());
    robot.click("Sandbox");
    robot.keys("Space");
    for round in 0..150 {
        match random.u8(..12) {
            0 => robot.click(["5 × 7", "9 × 13", "16 × 24"][random.usize(..3)]),
            _ => fidget(
                &mut random,
                &mut robot,
                "Q Q 3 9 . . . . , , Home Z Z Shift+Z X R Enter C",
            ),
        }
        undo_and_redo(&mut robot, |robot| {
            (robot.temperatures(), robot.sandbox_rooms())
        });
        if round % 25 == 24 {
            let latest = robot.sandbox_rooms().pop();
            robot.keys("Home");
            if random.bool() {
                robot.keys("E");
            } else {
                robot.jump(Screen::Title);
                robot.jump(Screen::Sandbox);
                robot.keys("Home");
            }
            assert_eq!(robot.sandbox_rooms().pop(), latest);
        }
    }
    rest(&mut robot);
}
