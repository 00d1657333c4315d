//! Building an [`Arena`], a few cells at a time.

use std::collections::VecDeque;
use std::sync::Arc;

use super::cone::Offsets;
use super::{Arena, Cone, Links, Spot, SpotId, Target, Wind, Window};
use crate::rules::{Degrees, Facing, Heater, Pos, Power, Puzzle, Size};
use crate::solver::job::{Meter, Worker};
use crate::solver::stock::Stock;

/// Boards up to this area are always taken whole.
const SMALL_BOARD: usize = 1024;
/// Wind crosses at most two edges for each rank of its cone.
const CONE_SPAN: u32 = 2 * Power::MAX.get() as u32;

/// An [`Arena`] in the making.
#[derive(Debug)]
pub(in crate::solver) struct Survey {
    puzzle: Arc<Puzzle>,
    horizon: u32,
    /// By cell of the board, the fewest open edges to a goal.
    distances: Vec<u32>,
    arena: Option<Arena>,
    next_cell: usize,
}

impl Survey {
    /// Surveys the whole board, and lists every spot on it.
    pub fn whole(puzzle: Arc<Puzzle>) -> Self {
        Self {
            puzzle,
            horizon: u32::MAX,
            distances: Vec::new(),
            arena: None,
            next_cell: 0,
        }
    }

    /// Surveys at least what can affect a goal by `tick`.
    pub fn up_to(puzzle: Arc<Puzzle>, tick: u32) -> Self {
        let mut survey = Self::whole(puzzle);
        if survey.puzzle.board().size().area() > SMALL_BOARD {
            let rounded = tick.max(16).checked_next_power_of_two();
            survey.horizon = rounded.unwrap_or(u32::MAX);
        }
        survey
    }

    /// The arena, once it is complete.
    pub fn take(&mut self) -> Option<Arc<Arena>> {
        let complete = self.next_cell == self.distances.len();
        self.arena.take_if(|_| complete).map(Arc::new)
    }

    fn begin(&mut self) -> Arena {
        let puzzle = Arc::clone(&self.puzzle);
        let size = puzzle.board().size();
        self.distances = distances_to_goals(&puzzle);
        let matters = |&pos: &Pos| self.distances[size.index(pos)] <= self.horizon;
        let window = window_around(size.cells().filter(matters));
        let beyond = |&distance: &u32| distance > self.horizon && distance < u32::MAX;
        let complete = !self.distances.iter().any(beyond);
        let targets = puzzle.goals().iter().filter_map(|goal| {
            let (cell, band) = (window.index(goal.pos)?, goal.band);
            Some(Target { cell, band })
        });
        Arena {
            horizon: if complete { u32::MAX } else { self.horizon },
            window,
            links: vec![Links::default(); window.slots()],
            targets: targets.collect(),
            fixed: Wind::calm(window),
            spots: Vec::new(),
            near: Vec::new(),
            offsets: Offsets::new(window),
            puzzle,
        }
    }

    fn visit(&self, arena: &mut Arena, pos: Pos, meter: &mut Meter) {
        let (puzzle, window) = (&self.puzzle, arena.window);
        let size = puzzle.board().size();
        if let Some(cell) = window.index(pos) {
            let open = |side| {
                let neighbour = puzzle.openings().through(pos, side);
                -i32::from(neighbour.and_then(|pos| window.index(pos)).is_some())
            };
            arena.links[cell] = Links {
                right: open(Facing::Right),
                below: open(Facing::Down),
                rim: -i32::from(size.on_rim(pos)),
                rim_halves: 0x0001_0001 * i32::from(size.on_rim(pos)),
            };
        }
        meter.charge(8);
        if let Some(heater) = puzzle.board().fixed_heater(pos) {
            arena.fixed.add(heater, puzzle, window);
            meter.charge(400);
        }
        let in_range = self.distances[size.index(pos)] <= self.horizon.saturating_add(CONE_SPAN);
        if in_range && puzzle.check_cell(pos).is_ok() {
            for facing in Facing::ALL {
                if puzzle.check_facing(pos, facing).is_ok() {
                    self.list_spots(arena, pos, facing, meter);
                }
            }
        }
    }

    fn list_spots(&self, arena: &mut Arena, pos: Pos, facing: Facing, meter: &mut Meter) {
        let stock = Stock::new(self.puzzle.stock());
        let Some(strongest) = stock.kinds().next_back() else {
            return;
        };
        let gusts = Heater::new(pos, facing, strongest).cone(self.puzzle.openings());
        meter.charge(30 * gusts.len());
        let mut gusts = gusts.into_iter().peekable();
        let (mut cone, mut distance) = (Cone::empty(pos, arena.window), u32::MAX);
        for power in stock.kinds() {
            let heater = Heater::new(pos, facing, power);
            let weaker_by = Degrees::from(strongest.get() - power.get());
            while let Some(gust) = gusts.next_if(|gust| gust.gain > weaker_by) {
                if arena.window.index(gust.pos).is_some() {
                    cone.insert(heater, gust.pos);
                    let cell = self.puzzle.board().size().index(gust.pos);
                    distance = distance.min(self.distances[cell]);
                }
            }
            if distance <= 1 {
                arena.near.push(arena.spots.len() as SpotId);
            }
            arena.spots.push(Spot {
                heater,
                distance: u16::try_from(distance).unwrap_or(u16::MAX),
                cone,
            });
        }
    }
}

impl Worker for Survey {
    fn work(&mut self, meter: &mut Meter) {
        let size = self.puzzle.board().size();
        let mut arena = self.arena.take().unwrap_or_else(|| {
            meter.charge(12 * size.area());
            self.begin()
        });
        while self.next_cell < size.area() && meter.running() {
            self.visit(&mut arena, size.pos(self.next_cell), meter);
            self.next_cell += 1;
        }
        self.arena = Some(arena);
    }
}

fn distances_to_goals(puzzle: &Puzzle) -> Vec<u32> {
    let size = puzzle.board().size();
    let mut distances = vec![u32::MAX; size.area()];
    let mut queue: VecDeque<Pos> = puzzle.goals().iter().map(|goal| goal.pos).collect();
    for &pos in &queue {
        distances[size.index(pos)] = 0;
    }
    while let Some(pos) = queue.pop_front() {
        for side in Facing::ALL {
            if let Some(next) = puzzle.openings().through(pos, side)
                && distances[size.index(next)] == u32::MAX
            {
                distances[size.index(next)] = distances[size.index(pos)] + 1;
                queue.push_back(next);
            }
        }
    }
    distances
}

fn window_around(cells: impl Iterator<Item = Pos>) -> Window {
    let corners = cells.map(|pos| (pos, pos)).reduce(|(low, high), (pos, _)| {
        (
            Pos::new(low.row.min(pos.row), low.col.min(pos.col)),
            Pos::new(high.row.max(pos.row), high.col.max(pos.col)),
        )
    });
    let (corner, far) = corners.unwrap_or_default();
    let size = Size::new(far.row - corner.row + 1, far.col - corner.col + 1);
    Window { corner, size }
}
