//! Random puzzles, and the plain search that the solver must agree with.

use proptest::prelude::*;
use warmfront::rules::{
    Board, Facing, Heater, Letter, Outcome, Pos, Power, Puzzle, Score, Size, Tile,
};
use warmfront::solver::{Job, Meter, Work, Worker};

use crate::rooms::puzzle;

/// Every heater that could stand alone, in order.
pub fn spots(puzzle: &Puzzle) -> Vec<Heater> {
    let on =
        |pos| Facing::ALL.map(|facing| Power::all().map(move |it| Heater::new(pos, facing, it)));
    let heaters = puzzle.board().size().cells().flat_map(on).flatten();
    heaters
        .filter(|&it| puzzle.check_heater(&[], it).is_ok())
        .collect()
}

/// Every legal placement, each in order.
pub fn placements(puzzle: &Puzzle) -> Vec<Vec<Heater>> {
    let (spots, mut all, mut next) = (spots(puzzle), vec![Vec::new()], 0);
    while let Some(placed) = all.get(next).cloned() {
        for &heater in spots.iter().filter(|&it| placed.last() < Some(it)) {
            if placed.len() < puzzle.stock().len() && puzzle.check_heater(&placed, heater).is_ok() {
                all.push([&placed[..], &[heater]].concat());
            }
        }
        next += 1;
    }
    all
}

/// Every placement that wins, the best first.
pub fn wins(puzzle: &Puzzle) -> Vec<(Score, Vec<Heater>)> {
    let scored = |placement: Vec<Heater>| {
        let (ending, heaters) = (puzzle.replay(&placement), placement.len());
        let score = Score {
            ticks: ending.tick,
            heaters,
        };
        (ending.outcome == Outcome::Won).then_some((score, placement))
    };
    let mut wins: Vec<_> = placements(puzzle).into_iter().filter_map(scored).collect();
    wins.sort();
    wins
}

/// A puzzle with every kind of cell and goal, and a few thousand placements at most.
pub fn random_puzzle(size: Size, seed: u64) -> Puzzle {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut board = Board::new(size);
    let walls = rng.u8(..25);
    for edge in size.edges() {
        board.set_wall(edge, rng.u8(..100) < walls);
    }
    let mut cells: Vec<Pos> = size.cells().collect();
    // On a large board everything gathers round one cell, or nothing could ever win.
    let centre = cells[rng.usize(..cells.len())];
    cells.retain(|pos| pos.row.abs_diff(centre.row) < 8 && pos.col.abs_diff(centre.col) < 8);
    rng.shuffle(&mut cells);
    let heaters = rng.usize(1..=4);
    let sockets = [0, if size.area() > 100 { 40 } else { 0 }, 12, 6, 4][heaters];
    let goals = if rng.u8(..8) == 0 {
        10
    } else {
        rng.usize(1..=3)
    };
    let goals = (0..goals).map(|n| Tile::Goal(Letter::all().nth(n % 3).unwrap()));
    let extras = [
        Tile::Solid,
        Tile::Reserved,
        Tile::Fixed(Facing::ALL[rng.usize(..4)]),
    ];
    let extras: Vec<_> = extras.into_iter().filter(|_| rng.u8(..3) == 0).collect();
    let tiles = (goals.clone().take(1)).chain(vec![Tile::Socket; sockets]);
    for (&pos, tile) in cells.iter().zip(tiles.chain(goals.skip(1)).chain(extras)) {
        board.set_tile(pos, tile);
    }
    let min = rng.i32(1..30);
    let bands = [
        (min, rng.bool().then(|| min + rng.i32(0..20))),
        (rng.i32(0..15), None),
        (0, Some(rng.i32(0..40))),
    ];
    let powers = [rng.u8(1..=9), rng.u8(3..=7)];
    let stock: Vec<u8> = (0..heaters).map(|_| powers[rng.usize(..2)]).collect();
    puzzle(board, &bands, &stock, rng.u32(1..=45))
}

pub fn any_puzzle() -> impl Strategy<Value = Puzzle> {
    let parts = (2..=7_u16, 2..=7_u16, any::<u64>());
    parts.prop_map(|(rows, cols, seed)| random_puzzle(Size::new(rows, cols), seed))
}

/// Finishes `job` in the smallest steps that it takes.
pub fn inch<J: Job>(mut job: J) -> J::Output {
    std::iter::repeat_with(|| job.step(Work(0)))
        .find_map(|it| it)
        .unwrap()
}

/// Finishes `job` with its workers' shifts run last to first, as threads might run them.
pub fn backwards<J: Job>(mut job: J) -> J::Output {
    let foreman =
        |workers: &mut [&mut dyn Worker]| workers.iter_mut().rev().map(|it| it.shift()).sum();
    let step = || job.advance(&mut Meter::shared(Work::SLICE, foreman));
    std::iter::repeat_with(step).find_map(|it| it).unwrap()
}
