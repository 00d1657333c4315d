//! For each cell, the best tick that can be reached with a heater standing on it.

use std::collections::VecDeque;

use super::job::{Job, Meter};
use super::search::{Query, Search, Solution, Until};
use super::stock::Stock;
use crate::rules::{Facing, Heater, Pos, Puzzle, Size};

/// The work that one heater's question gets before the others have had their turn.
const FIRST_ALLOWANCE: u64 = 1 << 18;

/// What is known of the wins that have a heater on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellBest {
    /// No heater can stand there.
    NoHeater,
    /// Nothing is known yet.
    Unknown,
    /// One wins at this tick, and there may be a faster one.
    SoFar(u32),
    /// The fastest wins at this tick.
    Proven(u32),
    /// There are none.
    Never,
}

#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    tick: Option<u32>,
    /// How many of the cell's questions have been raised and not answered.
    open: u8,
}

/// How soon a placement with this heater can win.
#[derive(Clone, Copy, Debug)]
struct Question {
    heater: Heater,
    no_win_by: u32,
    allowance: u64,
}

/// The [`Job`] that finds a [`CellBest`] for every cell, row by row. It can be read at any time.
#[derive(Debug)]
pub struct CellMap {
    size: Size,
    search: Search,
    /// What `search` is asking and the work it has had, or `None` while it looks for par.
    asked: Option<(Question, u64)>,
    /// A tick by which nothing at all wins.
    no_win_by: u32,
    tallies: Vec<Tally>,
    /// Cells before this one have had their questions raised.
    next_cell: usize,
    fresh: Vec<Question>,
    postponed: VecDeque<Question>,
    finished: bool,
}

impl CellMap {
    /// A map with nothing known.
    pub fn new(puzzle: &Puzzle) -> Self {
        let size = puzzle.board().size();
        Self {
            size,
            search: Search::new(puzzle),
            asked: None,
            no_win_by: 0,
            tallies: vec![Tally::default(); size.area()],
            next_cell: 0,
            fresh: Vec::new(),
            postponed: VecDeque::new(),
            finished: false,
        }
    }

    /// What is known of `pos` so far.
    pub fn cell(&self, pos: Pos) -> CellBest {
        if self.heaters_on(pos).next().is_none() {
            return CellBest::NoHeater;
        }
        let index = self.size.index(pos);
        let Tally { tick, open } = self.tallies[index];
        let settled = self.finished || (index < self.next_cell && open == 0);
        match tick {
            Some(tick) if settled || tick - 1 <= self.no_win_by => CellBest::Proven(tick),
            Some(tick) => CellBest::SoFar(tick),
            None if settled => CellBest::Never,
            None => CellBest::Unknown,
        }
    }

    /// What is known of every cell so far, row by row.
    pub fn cells(&self) -> Vec<CellBest> {
        self.size.cells().map(|pos| self.cell(pos)).collect()
    }

    fn heaters_on(&self, pos: Pos) -> impl Iterator<Item = Heater> {
        let puzzle = self.search.puzzle();
        let stock = Stock::new(puzzle.stock());
        let is_legal = move |&facing: &Facing| {
            puzzle.check_cell(pos).is_ok() && puzzle.check_facing(pos, facing).is_ok()
        };
        let powers = move |facing| stock.kinds().map(move |it| Heater::new(pos, facing, it));
        Facing::ALL.into_iter().filter(is_legal).flat_map(powers)
    }

    fn tally(&mut self, heater: Heater) -> &mut Tally {
        &mut self.tallies[self.size.index(heater.pos)]
    }

    fn note(&mut self, win: &Solution) {
        for &heater in &win.placement {
            let tick = &mut self.tally(heater).tick;
            *tick = Some(tick.unwrap_or(u32::MAX).min(win.score.ticks));
        }
    }

    fn next_question(&mut self) -> Option<Question> {
        while self.fresh.is_empty() && self.next_cell < self.size.area() {
            let ask = |heater| Question {
                heater,
                no_win_by: self.no_win_by,
                allowance: FIRST_ALLOWANCE,
            };
            let heaters = self.heaters_on(self.size.pos(self.next_cell));
            self.fresh = heaters.map(ask).collect();
            self.tallies[self.next_cell].open = self.fresh.len() as u8;
            self.next_cell += 1;
        }
        self.fresh.pop().or_else(|| self.postponed.pop_front())
    }

    fn ask_next(&mut self) {
        let Some(question) = self.next_question() else {
            self.finished = true;
            return;
        };
        let query = Query {
            required: vec![question.heater],
            no_win_by: question.no_win_by,
            max_ticks: self.tally(question.heater).tick.map(|tick| tick - 1),
            until: Until::Fastest,
            ..Query::default()
        };
        self.search = self.search.follow_up(query);
        self.asked = Some((question, 0));
    }
}

impl Job for CellMap {
    type Output = Vec<CellBest>;

    fn advance(&mut self, meter: &mut Meter) -> Option<Vec<CellBest>> {
        while !self.finished {
            if !meter.running() {
                return None;
            }
            let before = meter.spent();
            let verdict = self.search.advance(meter);
            if let Some(win) = self.search.best().cloned() {
                self.note(&win);
            }
            let no_win_by = self.search.progress().no_win_by;
            match (&mut self.asked, verdict) {
                (None, None) => {}
                (None, Some(verdict)) => {
                    self.no_win_by = no_win_by;
                    match verdict.solution() {
                        Some(_) => self.ask_next(),
                        None => self.finished = true,
                    }
                }
                (&mut Some((question, _)), Some(_)) => {
                    self.tally(question.heater).open -= 1;
                    self.ask_next();
                }
                (Some((question, spent)), None) => {
                    *spent += meter.spent() - before;
                    // By its next turn, another facing may have set a tick to beat.
                    if *spent > question.allowance {
                        self.postponed.push_back(Question {
                            no_win_by,
                            allowance: question.allowance.saturating_mul(16),
                            ..*question
                        });
                        self.ask_next();
                    }
                }
            }
        }
        Some(self.cells())
    }
}
