//! Everything that decides a run.

use std::collections::BTreeMap;
use std::iter;

use super::{
    Airflow, Board, Digit, Goal, Kind, Openings, Piece, Placement, Power, Setting, Switches,
    Thermostat, Tile,
};

/// A board with its goals, the pieces on offer and the deadline: a level less its words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    board: Board,
    openings: Openings,
    has_sockets: bool,
    has_rails: bool,
    goals: Vec<Goal>,
    thermostats: Vec<Thermostat>,
    /// Row by row, so that a cell's can be searched for.
    fixed: Placement,
    stock: Vec<Power>,
    coolers: Vec<Power>,
    screens: usize,
    hold: u32,
    deadline: u32,
}

impl Puzzle {
    /// Puts a puzzle of heaters together, to which the `with_` methods add the rest. Goals off the
    /// board are dropped, and the others sorted row by row.
    pub fn new(board: Board, goals: Vec<Goal>, stock: Vec<Power>, deadline: u32) -> Self {
        let has_rails = board.rails().next().is_some();
        let puzzle = Self {
            openings: board.openings(),
            has_sockets: board.has_sockets(),
            has_rails,
            fixed: board.fixed_heaters().collect(),
            board,
            goals: Vec::new(),
            thermostats: Vec::new(),
            stock,
            coolers: Vec::new(),
            screens: 0,
            hold: 1,
            deadline,
        };
        puzzle.with_goals(goals)
    }

    /// The same with these goals, taken as [`new`](Self::new) takes them.
    pub fn with_goals(self, mut goals: Vec<Goal>) -> Self {
        goals.retain(|goal| self.board.size().contains(goal.pos));
        goals.sort_by_key(|goal| goal.pos);
        Self { goals, ..self }
    }

    /// The same with these settings for the digits on the board. A digit with none does nothing.
    pub fn with_thermostats(self, settings: &BTreeMap<Digit, Setting>) -> Self {
        let mut settings = settings.clone();
        let thermostat = |(pos, tile)| {
            let Tile::Thermostat(digit) = tile else {
                return None;
            };
            let setting = settings.remove(&digit)?;
            Some(Thermostat {
                pos,
                digit,
                setting,
            })
        };
        let mut thermostats: Vec<_> = self.board.tiles().filter_map(thermostat).collect();
        thermostats.sort_by_key(|thermostat| thermostat.digit);
        Self {
            thermostats,
            ..self
        }
    }

    /// The same with the heaters and coolers of `fixed` built in, beside the board's own.
    pub fn with_fixed(self, fixed: &Placement) -> Self {
        let size = self.board.size();
        let on_board = |piece: &Piece| piece.fan().is_some_and(|fan| size.contains(fan.pos));
        let marked = self.board.fixed_heaters().map(Piece::Heater);
        let mut all: Vec<_> = marked.chain(fixed.iter().filter(on_board)).collect();
        all.sort_by_key(|piece| piece.place());
        let fixed = all.into_iter().collect();
        Self { fixed, ..self }
    }

    /// The same with these heaters on offer.
    pub fn with_stock(self, stock: Vec<Power>) -> Self {
        Self { stock, ..self }
    }

    /// The same with these coolers on offer.
    pub fn with_coolers(self, coolers: Vec<Power>) -> Self {
        Self { coolers, ..self }
    }

    /// The same with this many screens on offer.
    pub fn with_screens(self, screens: usize) -> Self {
        Self { screens, ..self }
    }

    /// The same, but won by meeting every minimum for `hold` ticks in a row, or for 1 if that is 0.
    pub fn with_hold(self, hold: u32) -> Self {
        let hold = hold.max(1);
        Self { hold, ..self }
    }

    /// The same with this deadline.
    pub fn with_deadline(self, deadline: u32) -> Self {
        Self { deadline, ..self }
    }

    /// The floor plan.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The edges that air can cross with no screen placed and every door open. For those of a
    /// tick, see [`airflow`](Self::airflow).
    pub fn openings(&self) -> &Openings {
        &self.openings
    }

    /// Whether heaters and coolers go on sockets only.
    pub fn has_sockets(&self) -> bool {
        self.has_sockets
    }

    /// Whether screens go on rails only.
    pub fn has_rails(&self) -> bool {
        self.has_rails
    }

    /// The goal cells, row by row.
    pub fn goals(&self) -> &[Goal] {
        &self.goals
    }

    /// The thermostats, by digit.
    pub fn thermostats(&self) -> &[Thermostat] {
        &self.thermostats
    }

    /// Every heater and cooler that is part of the room, row by row.
    pub fn fixed(&self) -> &Placement {
        &self.fixed
    }

    /// The power of each heater that the player may place.
    pub fn stock(&self) -> &[Power] {
        &self.stock
    }

    /// The power of each cooler that the player may place.
    pub fn coolers(&self) -> &[Power] {
        &self.coolers
    }

    /// How many screens the player may place.
    pub fn screens(&self) -> usize {
        self.screens
    }

    /// The kind of each piece that the player may place: heaters, then coolers, then screens.
    pub fn offered(&self) -> impl Iterator<Item = Kind> + Clone + '_ {
        (self.stock.iter().copied().map(Kind::Heater))
            .chain(self.coolers.iter().copied().map(Kind::Cooler))
            .chain(iter::repeat_n(Kind::Screen, self.screens))
    }

    /// What to call one of the pieces on offer: `piece` if they are of several sorts.
    pub fn piece_name(&self) -> &'static str {
        match (&self.stock[..], &self.coolers[..], self.screens) {
            (_, [], 0) => "heater",
            ([], _, 0) => "cooler",
            ([], [], _) => "screen",
            _ => "piece",
        }
    }

    /// For how many ticks in a row every minimum must be met.
    pub fn hold(&self) -> u32 {
        self.hold
    }

    /// The last tick that can still win.
    pub fn deadline(&self) -> u32 {
        self.deadline
    }

    /// What a tick runs with, given the player's `placement` and the thermostats that are `on`.
    pub fn airflow(&self, placement: &Placement, on: Switches) -> Airflow {
        let mut openings = self.openings.clone();
        for (edge, digit) in self.board.doors() {
            if !on.open_door(&self.thermostats, digit) {
                openings.close(edge);
            }
        }
        let is_cut = on.cut_heaters(&self.thermostats);
        let (mut heaters, mut coolers) = (Vec::new(), Vec::new());
        for piece in self.fixed.iter().chain(placement.iter()) {
            match piece {
                Piece::Heater(heater) => heaters.extend((!is_cut).then_some(heater)),
                Piece::Cooler(cooler) => coolers.push(cooler),
                Piece::Screen(edge) => openings.close(edge),
            }
        }
        Airflow::new(openings, heaters, coolers)
    }
}
