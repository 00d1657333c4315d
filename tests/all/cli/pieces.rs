//! `run` with screens, coolers, thermostats and a hold.

use crate::program::*;

const CLOSET: &str =
    "(name: \"Closet\", heaters: [5], coolers: [2], screens: 2, hold: 2, deadline: 3,
    thermostats: {'1': (at: 3, does: Open)}, goals: {'A': (min: 9)}, map: \"
    +-+-+-+-+
    |. 1 .1A|
    |. . .|.|
    +-+-+-+-+\")";

fn run(flags: &str) -> Ran {
    let flags: Vec<_> = flags.split(' ').collect();
    warmfront(&[&["run", "-"], &flags[..]].concat(), CLOSET)
}

#[test]
fn the_board_shows_every_piece_and_a_line_says_how_each_stands() {
    let flags =
        "--place 1,1,right --cooler 2,1,right,2 --screen 2,2,up --screen 2,3,left --ticks 1";
    let expected = "\
Closet
+------+------+------+------+
| >  0   1  3      2 1 A  0 |
+      +======+      +      +
|*>  0      0 ‖    0 |    0 |
+------+------+------+------+
heater of power 5 at row 1, column 1, facing right
cooler of power 2 at row 2, column 1, facing right
screen below row 1, column 2
screen right of row 2, column 2
thermostat 1 at row 1, column 2 reads 3° of 3° and was off, with its doors shut
goal A at row 1, column 4 wants ≥ 9° and has 0°, 9° too cold
held for 0 of 2 ticks
still running at tick 1
";
    assert_eq!(run(flags).done(), expected);
}

#[test]
fn an_illegal_piece_or_flag_is_refused_by_its_cause() {
    for (flags, words) in [
        (
            "--cooler 1,3,right,2",
            "cannot place a cooler at row 1, column 3: a cooler cannot face a door",
        ),
        ("--cooler 1,1,right", "no cooler of power 5"),
        (
            "--screen 1,1,up",
            "upper side of row 1, column 1: that side is the outer wall",
        ),
        (
            "--screen 1,1,down --screen 2,1,up",
            "another screen stands on that edge",
        ),
        (
            "--screen 1,1,right --place 1,1,right",
            "a heater or a cooler faces that edge",
        ),
        ("--screen 1,1,down,5", "write ROW,COL,SIDE"),
        ("--screen 1,1,below", "SIDE is up, down, left or right"),
        ("--screen 1,1,down --solution", "cannot be used with"),
    ] {
        run(flags).assert_refused(words);
    }
}
