//! The rules, written the plain way and sharing no logic with the library.
//!
//! Tests hold the schedule and the solver to its numbers, and benchmarks use it as their baseline
//! by including this file, so it depends on nothing else here.

#![allow(dead_code, reason = "each includer uses a part of it")]

use std::collections::VecDeque;

use warmfront::rules::{Edge, Ending, Facing, Heater, Outcome, Puzzle, Tile};

/// Rows and columns of one step up, right, down and left.
const STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const UP: usize = 0;
const RIGHT: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 3;

type Spot = (usize, usize);

struct Fan {
    spot: Spot,
    way: usize,
    power: i32,
}

struct Want {
    spot: Spot,
    min: i32,
    max: i32,
}

/// A room as two-dimensional arrays, in which every heater's wind is walked afresh each tick.
pub struct Model {
    rows: usize,
    cols: usize,
    /// By cell and way, whether the frame, a wall or a solid cell is in the way.
    blocked: Vec<Vec<[bool; 4]>>,
    solid: Vec<Vec<bool>>,
    fans: Vec<Fan>,
    wants: Vec<Want>,
    deadline: u32,
    tick: u32,
    heat: Vec<Vec<i32>>,
    moved: Vec<Vec<i32>>,
    /// By cell, the number of the last blow that reached it, which saves clearing it for each.
    reached: Vec<Vec<u64>>,
    blows: u64,
    queue: VecDeque<(Spot, i32)>,
}

impl Model {
    /// The room at tick 0, with `placement` in it, legal or not.
    pub fn new(puzzle: &Puzzle, placement: &[Heater]) -> Self {
        let size = puzzle.board().size();
        let (rows, cols) = (usize::from(size.rows), usize::from(size.cols));
        let wants = puzzle.goals().iter().map(|goal| Want {
            spot: (goal.pos.row.into(), goal.pos.col.into()),
            min: goal.band.min,
            max: goal.band.max.unwrap_or(i32::MAX),
        });
        let mut model = Self {
            rows,
            cols,
            blocked: Vec::new(),
            solid: vec![vec![false; cols]; rows],
            fans: Vec::new(),
            wants: wants.collect(),
            deadline: puzzle.deadline(),
            tick: 0,
            heat: vec![vec![0; cols]; rows],
            moved: vec![vec![0; cols]; rows],
            reached: vec![vec![0; cols]; rows],
            blows: 0,
            queue: VecDeque::new(),
        };
        model.rebuild(puzzle, placement);
        model
    }

    /// Takes the walls, solid cells and heaters of another room of the same size.
    pub fn rebuild(&mut self, puzzle: &Puzzle, placement: &[Heater]) {
        let (rows, cols) = (self.rows, self.cols);
        let frame = |row, col| [row == 0, col == cols - 1, row == rows - 1, col == 0];
        let row = |row| (0..cols).map(|col| frame(row, col)).collect();
        self.blocked = (0..rows).map(row).collect();
        self.fans.clear();
        for wall in puzzle.board().walls() {
            match wall {
                Edge::RightOf(pos) => self.block((pos.row.into(), pos.col.into()), RIGHT),
                Edge::Below(pos) => self.block((pos.row.into(), pos.col.into()), DOWN),
            }
        }
        for (pos, tile) in puzzle.board().tiles() {
            let spot: Spot = (pos.row.into(), pos.col.into());
            self.solid[spot.0][spot.1] = tile == Tile::Solid;
            if tile == Tile::Solid {
                self.heat[spot.0][spot.1] = 0;
                (0..4).for_each(|way| self.block(spot, way));
            } else if let Tile::Fixed(facing) = tile {
                self.add_fan(spot, facing, 5);
            }
        }
        for heater in placement {
            let spot = (heater.pos.row.into(), heater.pos.col.into());
            self.add_fan(spot, heater.facing, heater.power.get().into());
        }
    }

    fn add_fan(&mut self, spot: Spot, facing: Facing, power: i32) {
        let way = match facing {
            Facing::Up => UP,
            Facing::Right => RIGHT,
            Facing::Down => DOWN,
            Facing::Left => LEFT,
        };
        self.fans.push(Fan { spot, way, power });
    }

    fn block(&mut self, spot: Spot, way: usize) {
        self.blocked[spot.0][spot.1][way] = true;
        let (row, col) = beside(spot, way);
        if row < self.rows && col < self.cols {
            self.blocked[row][col][(way + 2) % 4] = true;
        }
    }

    fn pass(&self, spot: Spot, way: usize) -> Option<Spot> {
        (!self.blocked[spot.0][spot.1][way]).then(|| beside(spot, way))
    }

    /// Every heater blows once.
    pub fn spread(&mut self) {
        for fan in &self.fans {
            let (row, col) = beside(fan.spot, fan.way);
            if row >= self.rows || col >= self.cols || self.solid[row][col] {
                continue;
            }
            self.blows += 1;
            self.queue.push_back(((row, col), fan.power));
            while let Some((spot, gain)) = self.queue.pop_front() {
                self.heat[spot.0][spot.1] += gain;
                if gain == 1 {
                    continue;
                }
                let left = self.pass(spot, (fan.way + 3) % 4);
                let right = self.pass(spot, (fan.way + 1) % 4);
                for start in [left, Some(spot), right] {
                    if let Some((row, col)) = start.and_then(|start| self.pass(start, fan.way))
                        && self.reached[row][col] != self.blows
                    {
                        self.reached[row][col] = self.blows;
                        self.queue.push_back(((row, col), gain - 1));
                    }
                }
            }
        }
    }

    /// Heat crosses every open edge.
    pub fn mix(&mut self) {
        for row in 0..self.rows {
            for col in 0..self.cols {
                for way in [RIGHT, DOWN] {
                    if let Some(other) = self.pass((row, col), way) {
                        let gap = self.heat[row][col] - self.heat[other.0][other.1];
                        let sent = gap.signum() * (gap.abs() / 4);
                        self.moved[row][col] -= sent;
                        self.moved[other.0][other.1] += sent;
                    }
                }
            }
        }
        for (heat, moved) in self.heat.iter_mut().zip(&mut self.moved) {
            for (heat, moved) in heat.iter_mut().zip(moved) {
                *heat += std::mem::take(moved);
            }
        }
    }

    /// The outer ring loses a degree.
    pub fn cool(&mut self) {
        for (row, cells) in self.heat.iter_mut().enumerate() {
            let whole_row = row == 0 || row == self.rows - 1;
            let stride = if whole_row { 1 } else { self.cols - 1 };
            for heat in cells.iter_mut().step_by(stride.max(1)) {
                *heat -= i32::from(*heat > 0);
            }
        }
    }

    /// Counts the tick, and says how the run ends if it does.
    pub fn check(&mut self) -> Option<Ending> {
        self.tick += 1;
        let (wants, tick) = (&self.wants, self.tick);
        let heat = |want: &Want| self.heat[want.spot.0][want.spot.1];
        let outcome = if wants.iter().any(|want| heat(want) > want.max) {
            Outcome::Overheated
        } else if !wants.is_empty() && wants.iter().all(|want| heat(want) >= want.min) {
            Outcome::Won
        } else if tick >= self.deadline {
            Outcome::TimedOut
        } else {
            return None;
        };
        Some(Ending { outcome, tick })
    }

    /// Runs one tick, even past the end, and says how the run ends if it does.
    pub fn step(&mut self) -> Option<Ending> {
        self.spread();
        self.mix();
        self.cool();
        self.check()
    }

    /// Runs to the end.
    pub fn run(&mut self) -> Ending {
        loop {
            if let Some(ending) = self.step() {
                return ending;
            }
        }
    }

    /// The temperature of every cell, row by row.
    pub fn temperatures(&self) -> Vec<i32> {
        self.heat.concat()
    }
}

/// The next cell that way. Off the top or the left, the number wraps round and is too large.
fn beside((row, col): Spot, way: usize) -> Spot {
    let (down, right) = STEPS[way];
    (
        row.wrapping_add_signed(down),
        col.wrapping_add_signed(right),
    )
}
