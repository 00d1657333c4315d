//! Keys as the X server reports them: held, quick, and with modifiers.

use std::time::Duration;

use warmfront::campaign::Campaign;
use warmfront::rules::{Pos, Size};

use crate::desktop::Desktop;

#[test]
fn a_held_key_acts_once_and_a_letter_with_super_or_alt_not_at_all() {
    let first = &Campaign::built_in().levels()[0];
    let (puzzle, mut desktop) = (first.level.puzzle(), Desktop::new());
    desktop.launch([""; 0]);
    let grid = desktop.board(puzzle.board().size());
    let placed = |desktop: &Desktop| {
        let progress = desktop.store().progress();
        progress
            .unfinished(&first.id, puzzle)
            .heaters()
            .first()
            .copied()
    };
    desktop.drag(&[grid.centre(Pos::new(1, 1))]);
    let before = desktop.wait_for("a heater", placed);

    desktop.keys("super+c alt+c");
    desktop.xdotool("keydown r");
    std::thread::sleep(Duration::from_millis(1500));
    desktop.xdotool("keyup r");
    desktop.keys("F1");
    desktop.wait_until("the rules", |it| {
        it.screenshot().board(puzzle.board().size()) != Some(grid)
    });
    let after = desktop.wait_for("a turn", |it| placed(it).filter(|&now| now != before));
    assert_eq!(after.facing, before.facing.clockwise());
}

#[test]
fn a_field_takes_quick_typing_with_shift_held() {
    let mut desktop = Desktop::new();
    desktop.launch(["edit"]);
    desktop.board(Size::new(5, 7));
    desktop.keys("Down 2 Return ctrl+s");
    desktop.keys("--delay 0 x ctrl+a");
    desktop.xdotool("keydown Shift_L key --delay 0 i space a m m BackSpace keyup Shift_L");
    desktop.keys("Return");
    let file = desktop.home().join("levels/I AM.ron");
    desktop.wait_until("the file", |_| file.exists());
}
