//! The rules, written the plain way and sharing no logic with the library.
//!
//! Tests hold the schedule and the solver to its numbers, and benchmarks use it as their baseline
//! by including this file, so it depends on nothing else here.

#![allow(dead_code, reason = "each includer uses a part of it")]

use std::collections::VecDeque;

use warmfront::rules::{
    Border, Edge, Effect, Ending, Facing, Outcome, Piece, Placement, Pos, Puzzle, Thermostat, Tile,
};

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
    cools: bool,
}

struct Dial {
    thermostat: Thermostat,
    on: bool,
    doors: Vec<(Spot, usize)>,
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
    dials: Vec<Dial>,
    /// Whether a thermostat has stopped the heaters.
    cut: bool,
    wants: Vec<Want>,
    hold: u32,
    pub held: u32,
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
    pub fn new(puzzle: &Puzzle, placement: impl Into<Placement>) -> Self {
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
            dials: Vec::new(),
            cut: false,
            wants: wants.collect(),
            hold: puzzle.hold(),
            held: 0,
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

    /// Takes all but the goals and the clock of another room of the same size.
    pub fn rebuild(&mut self, puzzle: &Puzzle, placement: impl Into<Placement>) {
        let (rows, cols) = (self.rows, self.cols);
        let frame = |row, col| [row == 0, col == cols - 1, row == rows - 1, col == 0];
        let row = |row| (0..cols).map(|col| frame(row, col)).collect();
        self.blocked = (0..rows).map(row).collect();
        self.fans.clear();
        for (edge, border) in puzzle.board().borders() {
            // A door is a wall until its thermostat says otherwise.
            if border != Border::Rail {
                let (spot, way) = side(edge);
                self.block(spot, way, true);
            }
        }
        for (pos, tile) in puzzle.board().tiles() {
            let spot: Spot = (pos.row.into(), pos.col.into());
            self.solid[spot.0][spot.1] = tile == Tile::Solid;
            if tile == Tile::Solid {
                self.heat[spot.0][spot.1] = 0;
                (0..4).for_each(|way| self.block(spot, way, true));
            }
        }
        let placement = placement.into();
        for piece in puzzle.fixed().iter().chain(placement.iter()) {
            match (piece, piece.fan()) {
                (_, Some(fan)) => {
                    let cools = matches!(piece, Piece::Cooler(_));
                    self.add_fan(spot(fan.pos), fan.facing, fan.power.get().into(), cools);
                }
                (screen, None) => {
                    let (spot, way) = side(screen.edge());
                    self.block(spot, way, true);
                }
            }
        }
        let dial = |&thermostat: &Thermostat| {
            let is_free = |edge: &Edge| {
                !placement.screens().contains(edge)
                    && edge
                        .cells()
                        .iter()
                        .all(|&pos| puzzle.board().tile(pos) != Tile::Solid)
            };
            let doors = puzzle
                .board()
                .doors()
                .filter(|door| door.1 == thermostat.digit);
            Dial {
                thermostat,
                on: self
                    .dials
                    .iter()
                    .any(|old| old.on && old.thermostat == thermostat),
                doors: doors.map(|door| door.0).filter(is_free).map(side).collect(),
            }
        };
        self.dials = puzzle.thermostats().iter().map(dial).collect();
    }

    /// Sets the thermostats by what the last tick left, and the doors and the cut by them.
    fn switch(&mut self) {
        self.cut = false;
        for index in 0..self.dials.len() {
            let dial = &mut self.dials[index];
            let (setting, (row, col)) = (dial.thermostat.setting, spot(dial.thermostat.pos));
            dial.on = (dial.on && setting.latch) || self.heat[row][col] >= setting.at;
            self.cut |= dial.on && setting.does == Effect::Cut;
            let open = setting.does == if dial.on { Effect::Open } else { Effect::Shut };
            for (spot, way) in dial.doors.clone() {
                self.block(spot, way, !open);
            }
        }
    }

    fn add_fan(&mut self, spot: Spot, facing: Facing, power: i32, cools: bool) {
        let way = match facing {
            Facing::Up => UP,
            Facing::Right => RIGHT,
            Facing::Down => DOWN,
            Facing::Left => LEFT,
        };
        // Coolers blow last.
        let at = if cools { self.fans.len() } else { 0 };
        self.fans.insert(
            at,
            Fan {
                spot,
                way,
                power,
                cools,
            },
        );
    }

    fn block(&mut self, spot: Spot, way: usize, blocked: bool) {
        self.blocked[spot.0][spot.1][way] = blocked;
        let (row, col) = beside(spot, way);
        if row < self.rows && col < self.cols {
            self.blocked[row][col][(way + 2) % 4] = blocked;
        }
    }

    fn pass(&self, spot: Spot, way: usize) -> Option<Spot> {
        (!self.blocked[spot.0][spot.1][way]).then(|| beside(spot, way))
    }

    /// The thermostats switch, and every heater and cooler blows once.
    pub fn spread(&mut self) {
        self.switch();
        for fan in self.fans.iter().filter(|fan| fan.cools || !self.cut) {
            let (row, col) = beside(fan.spot, fan.way);
            if row >= self.rows || col >= self.cols || self.solid[row][col] {
                continue;
            }
            self.blows += 1;
            self.queue.push_back(((row, col), fan.power));
            while let Some((spot, gain)) = self.queue.pop_front() {
                let heat = &mut self.heat[spot.0][spot.1];
                *heat = if fan.cools {
                    (*heat - gain).max(0)
                } else {
                    *heat + gain
                };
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
        let all_met = !wants.is_empty() && wants.iter().all(|want| heat(want) >= want.min);
        self.held = if all_met { self.held + 1 } else { 0 };
        let outcome = if wants.iter().any(|want| heat(want) > want.max) {
            Outcome::Overheated
        } else if self.held >= self.hold {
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

fn spot(pos: Pos) -> Spot {
    (pos.row.into(), pos.col.into())
}

fn side(edge: Edge) -> (Spot, usize) {
    match edge {
        Edge::RightOf(pos) => (spot(pos), RIGHT),
        Edge::Below(pos) => (spot(pos), DOWN),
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
