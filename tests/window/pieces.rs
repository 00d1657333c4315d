//! The example of each piece, won in the window by the mouse alone.

use std::ffi::OsStr;

use warmfront::level;
use warmfront::picture::colour::ACCENT;
use warmfront::rules::Piece;

use crate::desktop::Desktop;
use crate::screenshot::Point;

/// The right end of the top line, where the stars are.
const STARS_FROM: Point = Point { x: 900, y: 45 };

/// The right end of the tray, where Run is.
const RUN_FROM: Point = Point { x: 1000, y: 670 };

/// How many stars are lit, by the gaps between them.
fn stars(desktop: &Desktop) -> usize {
    let screen = desktop.screenshot();
    let lit = (screen.find(ACCENT)).filter(|it| it.x > STARS_FROM.x && it.y < STARS_FROM.y);
    let mut columns: Vec<_> = lit.map(|it| it.x).collect();
    columns.sort_unstable();
    columns.chunk_by(|a, b| b - a <= 2).count()
}

#[test]
fn every_example_of_a_piece_is_won_at_par_by_clicks() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/pieces");
    let files: Vec<_> = std::fs::read_dir(folder).unwrap().collect();
    assert_eq!(files.len(), 5);
    let mut desktop = Desktop::new();
    for path in files.into_iter().map(|file| file.unwrap().path()) {
        let level = level::read_file(&path).unwrap().level;
        desktop.launch([OsStr::new("play"), path.as_os_str()]);
        let grid = desktop.board(level.puzzle().board().size());
        for piece in level.par_placement().unwrap().iter() {
            let (pos, side) = piece.place();
            let front = level.puzzle().board().size().step(pos, side).unwrap();
            let [from, to] = [pos, front].map(|pos| grid.centre(pos));
            let (x, y) = (from.x.midpoint(to.x), from.y.midpoint(to.y));
            match piece {
                Piece::Screen(_) => desktop.drag(&[Point { x, y }]),
                _ => desktop.drag(&[from, to]),
            }
        }
        assert_eq!(stars(&desktop), 0, "{}", path.display());
        let run = desktop.wait_for("the Run button", |desktop| {
            let is_in_tray = |it: &Point| it.x > RUN_FROM.x && it.y > RUN_FROM.y;
            desktop.screenshot().find(ACCENT).rfind(is_in_tray)
        });
        desktop.drag(&[Point {
            x: run.x - 20,
            y: run.y - 15,
        }]);
        desktop.wait_until(&level.draft().name, |desktop| stars(desktop) == 3);
    }
}
