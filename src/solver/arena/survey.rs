//! Building an [`Arena`], a few cells at a time.

use std::sync::Arc;

use super::cone::Offsets;
use super::distances::distances;
use super::{Arena, Cone, Fixed, Links, Sensor, Spot, SpotId, Target, Walls, Window};
use crate::rules::{
    Border, Degrees, Edge, Effect, Facing, Heater, Kind, Openings, Piece, Pos, Power, Puzzle,
    Thermostat,
};
use crate::solver::job::{Meter, Work, Worker};
use crate::solver::stock::{BY_POWER, Stock};

/// Boards up to this area are always taken whole.
const SMALL_BOARD: usize = 1024;
/// Wind crosses at most two edges for each rank of its cone.
const CONE_SPAN: u32 = 2 * Power::MAX.get() as u32;

/// An [`Arena`] in the making.
#[derive(Debug)]
pub(in crate::solver) struct Survey {
    puzzle: Arc<Puzzle>,
    horizon: u32,
    /// By cell of the board, the fewest open edges to a goal or a thermostat.
    distances: Vec<u32>,
    /// The edges that are open in some run: not the doors that nothing works.
    openings: Openings,
    /// The kinds of heater and cooler on offer.
    kinds: Vec<Kind>,
    arena: Option<Arena>,
    next_cell: usize,
}

impl Survey {
    /// Surveys the whole board, and lists every spot on it.
    pub fn whole(puzzle: Arc<Puzzle>) -> Self {
        Self {
            kinds: Stock::new(&puzzle).fan_kinds().collect(),
            puzzle,
            horizon: u32::MAX,
            distances: Vec::new(),
            openings: Openings::default(),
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

    /// Does all of it in one step, which suits a small board.
    pub fn finish(mut self) -> Arc<Arena> {
        self.work(&mut Meter::new(Work(u64::MAX)));
        self.take().expect("the budget has no limit")
    }

    fn begin(&mut self) -> Arena {
        let puzzle = Arc::clone(&self.puzzle);
        let size = puzzle.board().size();
        self.distances = distances(&puzzle);
        let matters = |&pos: &Pos| self.distances[size.index(pos)] <= self.horizon;
        let window = Window::around(size.cells().filter(matters));
        let beyond = |&distance: &u32| distance > self.horizon && distance < u32::MAX;
        let complete = !self.distances.iter().any(beyond);
        let targets = puzzle.goals().iter().filter_map(|goal| {
            let (cell, band) = (window.index(goal.pos)?, goal.band);
            Some(Target { cell, band })
        });
        let sensors = self.wire(window);
        let walls_move = puzzle.screens() > 0 || sensors.iter().any(|it| !it.doors.is_empty());
        let mut arena = Arena {
            horizon: if complete { u32::MAX } else { self.horizon },
            window,
            links: vec![Links::default(); window.slots()],
            walls: match walls_move {
                true => Walls::new(&self.openings),
                false => Walls::default(),
            },
            targets: targets.collect(),
            sensors,
            fixed: Fixed {
                heat: vec![0; window.slots()],
                chill: vec![0; window.slots()],
                ..Fixed::default()
            },
            spots: Vec::new(),
            screens: 0,
            near: Vec::new(),
            offsets: Offsets::new(window),
            puzzle,
        };
        if self.puzzle.screens() > 0 {
            size.edges()
                .for_each(|edge| self.list_screen(&mut arena, edge));
        }
        arena
    }

    /// Gives each thermostat its doors, and walls up those that can never open.
    fn wire(&mut self, window: Window) -> Vec<Sensor> {
        let (board, thermostats) = (self.puzzle.board(), self.puzzle.thermostats());
        let works = |it: &Thermostat, digit| it.digit == digit && it.setting.does != Effect::Cut;
        self.openings = self.puzzle.openings().clone();
        for (edge, digit) in board.doors() {
            if !thermostats.iter().any(|it| works(it, digit)) {
                self.openings.close(edge);
            }
        }
        let sensor = |it: &Thermostat| {
            let doors = board
                .doors()
                .filter(|door| works(it, door.1))
                .map(|door| door.0);
            Some(Sensor {
                cell: window.index(it.pos)?,
                setting: it.setting,
                doors: doors.filter(|&edge| self.openings.is_open(edge)).collect(),
            })
        };
        thermostats.iter().filter_map(sensor).collect()
    }

    fn distance(&self, pos: Pos) -> u32 {
        self.distances[self.puzzle.board().size().index(pos)]
    }

    /// Whether wind that passes `pos` could affect a goal by the horizon.
    fn in_range(&self, pos: Pos) -> bool {
        self.distance(pos) <= self.horizon.saturating_add(CONE_SPAN)
    }

    fn visit(&self, arena: &mut Arena, pos: Pos, meter: &mut Meter) {
        let (puzzle, window) = (&self.puzzle, arena.window);
        let size = puzzle.board().size();
        if let Some(cell) = window.index(pos) {
            let edges = [Edge::RightOf(pos), Edge::Below(pos)];
            let [right, below] =
                edges.map(|it| self.openings.is_open(it) && window.link(it).is_some());
            let is_door = |edge| {
                !arena.sensors.is_empty()
                    && matches!(puzzle.board().border(edge), Some(Border::Door(_)))
            };
            arena.links[cell] = Links {
                right: -i32::from(right),
                below: -i32::from(below),
                rim: -i32::from(size.on_rim(pos)),
                rim_halves: 0x0001_0001 * i32::from(size.on_rim(pos)),
                doors: edges.map(|edge| -i32::from(is_door(edge))),
            };
        }
        meter.charge(8);
        let fixed = puzzle.fixed().pieces();
        let from_here = &fixed[fixed.partition_point(|it| it.place().0 < pos)..];
        for &piece in from_here.iter().take_while(|it| it.place().0 == pos) {
            self.build_in(arena, piece);
            meter.charge(400);
        }
        if self.in_range(pos) && puzzle.check_cell(pos).is_ok() {
            for facing in Facing::ALL {
                if puzzle.check_facing(pos, facing).is_ok() {
                    self.list_fans(arena, pos, facing, meter);
                }
            }
        }
    }

    fn build_in(&self, arena: &mut Arena, piece: Piece) {
        let fixed = &mut arena.fixed;
        let (fan, wind) = match piece {
            Piece::Heater(fan) => (fan, &mut fixed.heat),
            Piece::Cooler(fan) => (fan, &mut fixed.chill),
            Piece::Screen(_) => return,
        };
        let (mut cone, mut peak) = (Cone::empty(fan.pos, arena.window), 0);
        for gust in fan.cone(&self.openings) {
            if let Some(cell) = arena.window.index(gust.pos) {
                cone.insert(fan, gust.pos);
                wind[cell] += gust.gain;
                peak = peak.max(wind[cell]);
            }
        }
        match piece {
            Piece::Heater(_) => fixed.peak = fixed.peak.max(peak),
            Piece::Cooler(_) | Piece::Screen(_) => fixed.has_coolers = true,
        }
        let distance = 0;
        (fixed.fans).extend((!cone.is_empty()).then_some(Spot {
            piece,
            distance,
            cone,
        }));
    }

    fn list_screen(&self, arena: &mut Arena, edge: Edge) {
        let [first, second] = edge.cells();
        let nearer = std::cmp::min_by_key(first, second, |&pos| self.distance(pos));
        if self.in_range(nearer) && self.puzzle.check_edge(edge).is_ok() {
            let distance = self.distance(nearer);
            arena.screens += 1;
            // It may stop wind that would have blown on from there.
            let earliest = distance.saturating_sub(CONE_SPAN);
            list(
                arena,
                Piece::Screen(edge),
                Cone::default(),
                earliest,
                distance <= 1,
            );
        }
    }

    fn list_fans(&self, arena: &mut Arena, pos: Pos, facing: Facing, meter: &mut Meter) {
        let Some(strongest) = self.kinds.iter().filter_map(|kind| kind.power()).max() else {
            return;
        };
        let widest = Heater::new(pos, facing, strongest);
        let gusts = widest.cone(&self.openings);
        meter.charge(30 * gusts.len());
        // By power, the cone and the fewest open edges between it and a goal.
        let mut cones = [(Cone::empty(pos, arena.window), u32::MAX); BY_POWER];
        let mut gusts = gusts.into_iter().peekable();
        for power in 1..=usize::from(strongest.get()) {
            let (mut cone, mut distance) = cones[power - 1];
            let weaker_by = Degrees::from(strongest.get()) - power as Degrees;
            while let Some(gust) = gusts.next_if(|gust| gust.gain > weaker_by) {
                if arena.window.index(gust.pos).is_some() {
                    cone.insert(widest, gust.pos);
                    distance = distance.min(self.distance(gust.pos));
                }
            }
            cones[power] = (cone, distance);
        }
        for kind in &self.kinds {
            let (cone, distance) = cones[kind.power().map_or(0, |it| it.get().into())];
            list(arena, kind.at(pos, facing), cone, distance, distance <= 1);
        }
    }
}

fn list(arena: &mut Arena, piece: Piece, cone: Cone, distance: u32, is_near: bool) {
    if is_near {
        arena.near.push(arena.spots.len() as SpotId);
    }
    arena.spots.push(Spot {
        piece,
        distance: u16::try_from(distance).unwrap_or(u16::MAX),
        cone,
    });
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
