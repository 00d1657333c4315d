//! Where the window opens, and how large.

use warmfront::campaign::Campaign;
use warmfront::rules::Size;
use warmfront::store::WindowPlace;

use crate::desktop::Desktop;
use crate::playing::win;

/// Starts the game, and gives its window's left, top, width and height once it shows a board.
fn open(desktop: &mut Desktop) -> [i32; 4] {
    desktop.start(&mut desktop.command());
    let first = &Campaign::built_in().levels()[0];
    let size = first.level.puzzle().board().size();
    // A tall window shows it with its rows and columns exchanged.
    let either = [size, Size::new(size.cols, size.rows)];
    desktop.wait_until("the board", |it| {
        let screen = it.screenshot();
        either.iter().any(|&size| screen.board(size).is_some())
    });
    desktop.geometry()
}

#[track_caller]
fn assert_inside([left, top, width, height]: [i32; 4], [right, bottom]: [i32; 2]) {
    let fits = left >= 0 && top >= 0 && left + width <= right && top + height <= bottom;
    assert!(fits, "{width} × {height} at {left}, {top}");
}

#[test]
fn at_scale_factor_two_the_window_fits_a_full_hd_screen_and_can_shrink() {
    let mut desktop = Desktop::with_screen(1920, 1080, 2).with_window_manager();
    assert_inside(open(&mut desktop), [1920, 1080]);
    win(&desktop, &Campaign::built_in().levels()[0]);
    desktop.resize(1500, 850);
    desktop.wait_until("the window to shrink", |it| {
        it.geometry()[2..] == [1500, 850]
    });
}

#[test]
fn the_window_comes_back_where_it_was_left_time_after_time() {
    let mut desktop = Desktop::with_screen(1600, 1000, 1).with_window_manager();
    open(&mut desktop);
    desktop.move_to(210, 130);
    desktop.resize(1000, 700);
    // The game has heard of both once it has drawn the board in the new window.
    win(&desktop, &Campaign::built_in().levels()[0]);
    let left = desktop.geometry();
    assert_eq!(left[2..], [1000, 700]);
    for _ in 0..2 {
        desktop.click_close_button();
        desktop.wait_for_exit();
        desktop.start(&mut desktop.command());
        desktop.wait_until("the old place", |it| it.geometry() == left);
    }
}

#[test]
fn a_place_on_a_screen_that_has_gone_is_brought_inside_this_one() {
    for (size, corner) in [([65535, 2000], [2500, -900]), ([0, 650], [i32::MAX, 400])] {
        let mut desktop = Desktop::new();
        assert!(desktop.store().save_window_place(WindowPlace {
            size,
            corner: Some(corner),
            maximised: false,
        }));
        assert_inside(open(&mut desktop), [1280, 720]);
    }
}
