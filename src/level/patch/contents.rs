//! What a rectangle holds, and taking that out of a draft and putting it in.

use std::collections::BTreeMap;

use super::Area;
use crate::level::problem::border_name;
use crate::level::{Draft, GoalSpec};
use crate::rules::{
    Board, Border, Digit, Edge, Facing, Kind, Letter, Piece, Placement, Pos, Setting, Size, Tile,
};

/// The contents of an [`Area`], with every place counted from its own corner.
#[derive(Clone, Debug, PartialEq)]
pub struct Patch {
    /// Only its tiles, since a board has no place for a wall on its rim.
    pub(super) tiles: Board,
    pub(super) borders: Vec<((Pos, Facing), Border)>,
    pub(super) fixed: Vec<Carried>,
    pub(super) solution: Vec<Carried>,
    pub(super) decoy: Vec<Carried>,
    pub(super) goals: BTreeMap<Letter, GoalSpec>,
    pub(super) thermostats: BTreeMap<Digit, Setting>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Carried {
    /// Where it stood in its list, so that putting it back changes nothing.
    index: usize,
    kind: Kind,
    pub place: (Pos, Facing),
}

/// How many things of each name a patch covered, or lost to the board's frame.
pub type Lost = BTreeMap<&'static str, usize>;

impl Patch {
    /// Takes all that is in `area` out of `draft`, the pieces of its solution and decoy too.
    pub fn lift(draft: &mut Draft, area: Area) -> Self {
        let board = draft.board.clone();
        let take = |pieces: &mut Placement| take_pieces(pieces, area, &board);
        let (mut solution, mut decoy) = (draft.stored_solution(), draft.stored_decoy());
        let mut patch = Self {
            tiles: Board::new(area.size),
            borders: Vec::new(),
            fixed: take(&mut draft.fixed),
            solution: solution.as_mut().map(take).unwrap_or_default(),
            decoy: decoy.as_mut().map(take).unwrap_or_default(),
            goals: draft.goals.clone(),
            thermostats: draft.thermostats.clone(),
        };
        draft.set_solution(solution.as_ref());
        draft.set_decoy(decoy.as_ref());
        for (own, pos) in area.size.cells().zip(area.cells()) {
            patch.tiles.set_tile(own, board.tile(pos));
            draft.board.set_tile(pos, Tile::Floor);
        }
        for (edge, border) in board.borders().filter(|it| area.owns(&board, it.0)) {
            let side = area.inner_side(edge);
            patch.borders.extend(side.map(|side| (side, border)));
            draft.board.set_border(edge, None);
        }
        let (letters, digits) = (patch.letters(), patch.digits());
        patch.goals.retain(|letter, _| letters.contains(letter));
        patch.thermostats.retain(|digit, _| digits.contains(digit));
        patch
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The edges on which it would draw something, with its corner on `first`.
    pub fn edges(&self, first: Pos) -> impl Iterator<Item = Edge> {
        let area = self.at(first);
        let sides = self.borders.iter().map(|it| it.0);
        sides.map(move |(pos, side)| Edge::beside(area.outer(pos), side))
    }

    /// Puts it in place of what is there, with its corner on `first`. It must fit on the board.
    pub fn put(&self, draft: &mut Draft, first: Pos) -> Lost {
        let (area, size, mut lost) = (self.at(first), draft.board.size(), Lost::new());
        let mut lose = |name: Option<_>| name.inspect(|&it| *lost.entry(it).or_default() += 1);
        for (pos, (_, tile)) in area.cells().zip(self.tiles.tiles()) {
            let old = draft.board.tile(pos);
            lose(tile_name(old).filter(|_| old != tile));
            draft.board.set_tile(pos, tile);
        }
        let mut borders = BTreeMap::from_iter(area.edges().map(|edge| (edge, None)));
        borders.extend((self.edges(first)).zip(self.borders.iter().map(|it| Some(it.1))));
        for (edge, border) in borders {
            let gone = match size.has_edge(edge) {
                true => draft.board.border(edge).filter(|&old| Some(old) != border),
                // The frame serves as well as a wall.
                false => border.filter(|&it| it != Border::Wall),
            };
            lose(gone.map(border_name));
            draft.board.set_border(edge, border);
        }

        let piece = |it: &Carried| it.kind.at(area.outer(it.place.0), it.place.1);
        draft.fixed.retain(|old| {
            let is_covered = old.fan().is_some_and(|fan| area.contains(fan.pos));
            let is_gone = is_covered && !self.fixed.iter().any(|it| piece(it) == old);
            lose(is_gone.then_some(old.kind().name()));
            !is_covered
        });
        let mut join = |others: Placement, carried: &[Carried]| {
            let mut all = others.pieces().to_vec();
            for it in carried {
                match piece(it) {
                    Piece::Screen(edge) if !size.has_edge(edge) => _ = lose(Some("stored screen")),
                    piece => all.insert(it.index.min(all.len()), piece),
                }
            }
            Placement::from_iter(all)
        };
        draft.fixed = join(std::mem::take(&mut draft.fixed), &self.fixed);
        let solution = draft.stored_solution().map(|it| join(it, &self.solution));
        draft.set_solution(solution.as_ref());
        let decoy = draft.stored_decoy().map(|it| join(it, &self.decoy));
        draft.set_decoy(decoy.as_ref());
        for (&letter, &goal) in &self.goals {
            draft.goals.entry(letter).or_insert(goal);
        }
        for (&digit, &setting) in &self.thermostats {
            draft.thermostats.entry(digit).or_insert(setting);
        }
        lost
    }

    fn at(&self, first: Pos) -> Area {
        let size = self.size();
        Area { first, size }
    }

    fn letters(&self) -> Vec<Letter> {
        let is_painted = |&letter: &Letter| has(&self.tiles, Tile::Goal(letter));
        Letter::all().filter(is_painted).collect()
    }

    fn digits(&self) -> Vec<Digit> {
        let has_door = |digit| self.borders.iter().any(|it| it.1 == Border::Door(digit));
        let is_used = |&digit: &Digit| has(&self.tiles, Tile::Thermostat(digit)) || has_door(digit);
        Digit::all().filter(is_used).collect()
    }
}

pub(super) fn has(board: &Board, tile: Tile) -> bool {
    board.tiles().any(|(_, it)| it == tile)
}

fn take_pieces(pieces: &mut Placement, area: Area, board: &Board) -> Vec<Carried> {
    let place = |piece| match piece {
        Piece::Heater(fan) | Piece::Cooler(fan) => Some((area.inner(fan.pos)?, fan.facing)),
        Piece::Screen(edge) => area.inner_side(edge).filter(|_| area.owns(board, edge)),
    };
    let carried = pieces.iter().enumerate().filter_map(|(index, piece)| {
        let (kind, place) = (piece.kind(), place(piece)?);
        Some(Carried { index, kind, place })
    });
    let carried = carried.collect();
    pieces.retain(|piece| place(piece).is_none());
    carried
}

fn tile_name(tile: Tile) -> Option<&'static str> {
    match tile {
        Tile::Floor => None,
        Tile::Socket => Some("socket"),
        Tile::Reserved => Some("rug"),
        Tile::Solid => Some("solid cell"),
        Tile::Fixed(_) => Some("heater"),
        Tile::Goal(_) => Some("goal cell"),
        Tile::Thermostat(_) => Some("thermostat"),
    }
}
