//! The commands, given a pack.

use super::{Scratch, text};
use crate::program::warmfront;

#[test]
fn check_goes_through_a_folder_and_its_code_in_the_same_order() {
    let scratch = Scratch::with(["10-c.ron", "9-b/x.ron", "1-a.ron"]);
    let root = scratch.root();
    let code = warmfront(&["share", text(&root)], "").done();
    assert!(code.starts_with("WFP1-") && code.lines().count() == 1);
    assert_eq!(warmfront(&["share", code.trim()], "").done(), code);
    let file = scratch.beside("code.txt");
    std::fs::write(&file, &code).unwrap();
    for pack in [text(&root), code.trim(), "-", text(&file)] {
        let out = warmfront(&["check", pack], &code).done();
        let places = ["1-a.ron", "x.ron", "10-c.ron"].map(|name| out.find(name).unwrap());
        assert!(places.is_sorted() && out.contains("3 ok"), "{out}");
    }
}

#[test]
fn share_refuses_an_empty_folder_and_names_a_broken_level() {
    let scratch = Scratch::with([""; 0]);
    let share = || warmfront(&["share", text(&scratch.root())], "");
    share().assert_refused("no .ron file under");
    scratch.write("b.ron", "(goals: 3");
    share().assert_refused("b.ron:1:");
    scratch.write("a.ron", super::room("a", 0));
    share().assert_refused("b.ron does not load");
}

#[test]
fn a_damaged_code_and_one_in_place_of_a_level_are_refused() {
    let code = warmfront(&["share", text(&Scratch::with(["a.ron"]).root())], "").done();
    for command in ["run", "solve", "convert"] {
        warmfront(&[command, code.trim()], "").assert_refused("a whole pack");
    }
    for command in ["check", "share"] {
        warmfront(&[command, &code[..40]], "").assert_refused("damaged");
    }
}
