//! Keys as the X server reports them: held, quick, and with modifiers.

use warmfront::level;
use warmfront::rules::{Pos, Size};

use crate::desktop::Desktop;

const BLANK: Size = Size::new(5, 7);

#[test]
fn a_held_key_acts_once_and_a_letter_with_super_or_alt_not_at_all() {
    let mut desktop = Desktop::new();
    desktop.launch(["edit"]);
    let grid = desktop.board(BLANK);
    for (tool, col) in [("2", 1), ("3", 3), ("3", 5)] {
        desktop.keys(tool);
        desktop.drag(&[grid.centre(Pos::new(2, col))]);
    }
    desktop.keys("super+x alt+x");
    desktop.xdotool("keydown r sleep 1.5 keyup r");
    desktop.keys("ctrl+s Return");

    let file = desktop.home().join("levels/level.ron");
    let level = desktop
        .wait_for("the file", |_| level::read_file(&file).ok())
        .level;
    let heaters: Vec<_> = level.puzzle().board().fixed_heaters().collect();
    assert_eq!(heaters[1].facing, heaters[0].facing.clockwise());
}

#[test]
fn a_field_takes_quick_typing_with_shift_held() {
    let mut desktop = Desktop::new();
    desktop.launch(["edit"]);
    desktop.board(BLANK);
    desktop.keys("Down 2 Return ctrl+s");
    desktop.keys("--delay 0 x ctrl+a");
    desktop.xdotool("keydown Shift_L key --delay 0 i space a m m BackSpace keyup Shift_L");
    desktop.keys("Return");
    let file = desktop.home().join("levels/I AM.ron");
    desktop.wait_until("the file", |_| file.exists());
}
