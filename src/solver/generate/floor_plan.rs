//! Drawing a place: rooms joined by doorways, with a recess, pillars or a short wall.

use std::ops::Range;

use super::difficulty::Recipe;
use crate::rules::{Board, Edge, Facing, Pos, Size, Tile};
use crate::solver::rng::Rng;

/// A rectangle of the board with no partition through it.
#[derive(Clone, Debug)]
pub(super) struct Chamber {
    rows: Range<u16>,
    cols: Range<u16>,
}

impl Chamber {
    pub fn cells(&self) -> impl Iterator<Item = Pos> {
        let row = |row| self.cols.clone().map(move |col| Pos::new(row, col));
        self.rows.clone().flat_map(row)
    }

    pub fn contains(&self, pos: Pos) -> bool {
        self.rows.contains(&pos.row) && self.cols.contains(&pos.col)
    }

    fn area(&self) -> usize {
        self.rows.len() * self.cols.len()
    }

    /// Builds a wall with a doorway across the longer side, and gives up what lies beyond it.
    fn partition(&mut self, board: &mut Board, rng: &mut Rng) -> Option<Self> {
        let upright = self.cols.len() + rng.below(2) > self.rows.len();
        let (across, along) = match upright {
            true => (self.cols.clone(), self.rows.clone()),
            false => (self.rows.clone(), self.cols.clone()),
        };
        if across.len() < 4 {
            return None;
        }
        let cut = rng.within(across.start + 2..=across.end - 2);
        let width = if along.len() > 3 {
            rng.within(1..=2)
        } else {
            1
        };
        let door = rng.within(along.start..=along.end - width);
        for at in along.filter(|at| !(door..door + width).contains(at)) {
            let edge = match upright {
                true => Edge::RightOf(Pos::new(at, cut - 1)),
                false => Edge::Below(Pos::new(cut - 1, at)),
            };
            board.set_wall(edge, true);
        }
        let mut beyond = self.clone();
        match upright {
            true => (self.cols.end, beyond.cols.start) = (cut, cut),
            false => (self.rows.end, beyond.rows.start) = (cut, cut),
        }
        Some(beyond)
    }

    /// Stands a pillar or a short wall in the open, if there is space to walk round it.
    fn adorn(&self, board: &mut Board, rng: &mut Rng) {
        if self.rows.len() < 4 || self.cols.len() < 4 {
            return;
        }
        let row = rng.within(self.rows.start + 1..=self.rows.end - 3);
        let col = rng.within(self.cols.start + 1..=self.cols.end - 3);
        match rng.below(4) {
            0 => board.set_tile(Pos::new(row, col + 1), Tile::Solid),
            1 => (0..2).for_each(|n| board.set_wall(Edge::Below(Pos::new(row, col + n)), true)),
            2 => (0..2).for_each(|n| board.set_wall(Edge::RightOf(Pos::new(row + n, col)), true)),
            _ => {}
        }
    }
}

/// A bare board and its chambers, largest first, unless the drawing cut some of the floor off.
pub(super) fn draw(recipe: &Recipe, rng: &mut Rng) -> Option<(Board, Vec<Chamber>)> {
    let size = Size::new(
        rng.within(recipe.rows.clone()),
        rng.within(recipe.cols.clone()),
    );
    let mut board = Board::new(size);
    let mut chambers = vec![Chamber {
        rows: 0..size.rows,
        cols: 0..size.cols,
    }];
    for _ in 0..rng.within(recipe.partitions.clone()) {
        let beyond = chambers[0].partition(&mut board, rng);
        chambers.extend(beyond);
        chambers.sort_by_key(|chamber| std::cmp::Reverse(chamber.area()));
    }
    chambers[0].adorn(&mut board, rng);
    if rng.one_in(2) {
        cut_corner(&mut board, rng);
    }
    is_connected(&board).then_some((board, chambers))
}

/// Makes a corner solid, as a chimney or a stairwell would.
fn cut_corner(board: &mut Board, rng: &mut Rng) {
    let size = board.size();
    let mut end = |length: u16| {
        let depth = rng.within(1..=length / 3);
        if rng.one_in(2) {
            0..depth
        } else {
            length - depth..length
        }
    };
    let (rows, cols) = (end(size.rows), end(size.cols));
    for pos in (Chamber { rows, cols }).cells() {
        board.set_tile(pos, Tile::Solid);
        for edge in Facing::ALL.into_iter().filter_map(|it| size.edge(pos, it)) {
            board.set_wall(edge, false);
        }
    }
}

fn is_connected(board: &Board) -> bool {
    let openings = board.openings();
    let floor = || board.size().cells().filter(|&pos| !openings.is_solid(pos));
    let mut reached: Vec<Pos> = floor().take(1).collect();
    let mut next = 0;
    while let Some(&pos) = reached.get(next) {
        for neighbour in Facing::ALL
            .into_iter()
            .filter_map(|it| openings.through(pos, it))
        {
            if !reached.contains(&neighbour) {
                reached.push(neighbour);
            }
        }
        next += 1;
    }
    reached.len() == floor().count()
}
