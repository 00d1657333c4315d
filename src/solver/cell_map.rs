//! For each cell and each edge, the best tick that can be reached with a piece standing on it.

use std::collections::VecDeque;

use super::job::{Job, Meter};
use super::search::{Query, Search, Solution, Until};
use super::stock::Stock;
use crate::rules::{Edge, Facing, Piece, Pos, Puzzle, Size};

/// The work that one piece's question gets before the others have had their turn.
const FIRST_ALLOWANCE: u64 = 1 << 18;

/// What is known of the wins that have a piece on one cell or edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellBest {
    /// No piece on offer can stand there.
    NoPiece,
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
    /// How many of its questions have been raised and not answered.
    open: u8,
}

/// How soon a placement with this piece can win.
#[derive(Clone, Copy, Debug)]
struct Question {
    piece: Piece,
    no_win_by: u32,
    allowance: u64,
}

/// The [`Job`] that finds a [`CellBest`] for every cell and edge. It can be read at any time, and
/// its output is the [`cells`](Self::cells).
#[derive(Debug)]
pub struct CellMap {
    size: Size,
    search: Search,
    /// What `search` is asking and the work it has had, or `None` while it looks for par.
    asked: Option<(Question, u64)>,
    /// A tick by which nothing at all wins.
    no_win_by: u32,
    /// By cell: its own, then those of the edges to its right and below it.
    tallies: Vec<[Tally; 3]>,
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
            tallies: vec![Default::default(); size.area()],
            next_cell: 0,
            fresh: Vec::new(),
            postponed: VecDeque::new(),
            finished: false,
        }
    }

    /// What is known so far of the wins with a heater or a cooler on `pos`.
    pub fn cell(&self, pos: Pos) -> CellBest {
        match self.fans_on(pos).next() {
            Some(piece) => self.known_of(piece),
            None => CellBest::NoPiece,
        }
    }

    /// What is known so far of the wins with a screen on `edge`.
    pub fn edge(&self, edge: Edge) -> CellBest {
        (self.screen_on(edge)).map_or(CellBest::NoPiece, |piece| self.known_of(piece))
    }

    /// What is known of every cell so far, row by row.
    pub fn cells(&self) -> Vec<CellBest> {
        self.size.cells().map(|pos| self.cell(pos)).collect()
    }

    /// What is known so far of every edge that takes a screen. There is none if no screen is offered.
    pub fn edges(&self) -> Vec<(Edge, CellBest)> {
        let screens = self.size.edges().filter_map(|edge| self.screen_on(edge));
        screens.map(|it| (it.edge(), self.known_of(it))).collect()
    }

    /// What is known of the cell or the edge on which `piece` stands.
    fn known_of(&self, piece: Piece) -> CellBest {
        let (cell, part) = self.place_of(piece);
        let Tally { tick, open } = self.tallies[cell][part];
        let settled = self.finished || (cell < self.next_cell && open == 0);
        match tick {
            Some(tick) if settled || tick - 1 <= self.no_win_by => CellBest::Proven(tick),
            Some(tick) => CellBest::SoFar(tick),
            None if settled => CellBest::Never,
            None => CellBest::Unknown,
        }
    }

    fn fans_on(&self, pos: Pos) -> impl Iterator<Item = Piece> {
        let puzzle = self.search.puzzle();
        let is_legal = move |&facing: &Facing| {
            puzzle.check_cell(pos).is_ok() && puzzle.check_facing(pos, facing).is_ok()
        };
        let stock = Stock::new(puzzle);
        let kinds = move |facing| stock.fan_kinds().map(move |kind| kind.at(pos, facing));
        Facing::ALL.into_iter().filter(is_legal).flat_map(kinds)
    }

    fn screen_on(&self, edge: Edge) -> Option<Piece> {
        let puzzle = self.search.puzzle();
        (puzzle.screens() > 0 && puzzle.check_edge(edge).is_ok()).then_some(Piece::Screen(edge))
    }

    /// Where the tally for `piece` is kept.
    fn place_of(&self, piece: Piece) -> (usize, usize) {
        let part = match piece {
            Piece::Heater(_) | Piece::Cooler(_) => 0,
            Piece::Screen(Edge::RightOf(_)) => 1,
            Piece::Screen(Edge::Below(_)) => 2,
        };
        (self.size.index(piece.place().0), part)
    }

    fn tally(&mut self, piece: Piece) -> &mut Tally {
        let (cell, part) = self.place_of(piece);
        &mut self.tallies[cell][part]
    }

    fn note(&mut self, win: &Solution) {
        for piece in win.pieces.iter() {
            let tick = &mut self.tally(piece).tick;
            *tick = Some(tick.unwrap_or(u32::MAX).min(win.score.ticks));
        }
    }

    fn next_question(&mut self) -> Option<Question> {
        while self.fresh.is_empty() && self.next_cell < self.size.area() {
            let pos = self.size.pos(self.next_cell);
            let screens = [Edge::RightOf(pos), Edge::Below(pos)].map(|it| self.screen_on(it));
            for piece in Vec::from_iter(self.fans_on(pos).chain(screens.into_iter().flatten())) {
                self.tally(piece).open += 1;
                self.fresh.push(Question {
                    piece,
                    no_win_by: self.no_win_by,
                    allowance: FIRST_ALLOWANCE,
                });
            }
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
            required: [question.piece].into_iter().collect(),
            no_win_by: question.no_win_by,
            max_ticks: self.tally(question.piece).tick.map(|tick| tick - 1),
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
                    self.tally(question.piece).open -= 1;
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
