//! A draft as bytes. Codes are in people's hands, so this layout and these tables never change.
//!
//! Version 1 is a level of heaters; a cell is its tile, plus a bit for each wall. Version 2 is the
//! same with a tail for all the rest, and serves only where that tail is not all zeros.

use super::bytes::{Packer, Unpacker};
use super::error::{Error, FIRST_VERSION, VERSION};
use crate::level::{Draft, GoalSpec, Picture, PieceName, Theme, limits, map};
use crate::rules::{
    Band, Board, Border, Digit, Edge, Effect, Facing, Heater, Letter, Piece, Placement, Pos, Power,
    Setting, Size, Tile,
};

const WALL_RIGHT: u8 = 0x40;
const WALL_BELOW: u8 = 0x80;

const PIECES: [PieceName; 3] = [PieceName::Heater, PieceName::Cooler, PieceName::Screen];

/// The least version that can hold `draft`, and the draft in it.
pub fn pack(draft: &Draft) -> (u32, Vec<u8>) {
    let mut out = Packer(Vec::new());
    for text in [&draft.name, &draft.brief, &draft.hint] {
        out.bytes(text.as_bytes());
    }
    out.list(draft.heaters.iter(), |out, power| out.number(power.get()));
    out.number(draft.deadline);
    out.list(draft.goals.iter(), |out, (letter, spec)| {
        out.number(letter.get());
        out.number(spec.band.min.cast_unsigned());
        out.list(spec.band.max.iter(), |out, max| {
            out.number(max.cast_unsigned())
        });
        out.list(spec.picture.iter(), |out, &picture| {
            out.number(picture as u8)
        });
    });
    out.board(&draft.board);
    for placement in [&draft.solution, &draft.decoy] {
        out.list(placement.iter(), |out, heaters| {
            out.list(heaters.iter(), Packer::heater)
        });
    }
    let mut tail = Packer(Vec::new());
    tail.tail(draft);
    match tail.0.iter().all(|&byte| byte == 0) {
        true => (FIRST_VERSION, out.0),
        false => (VERSION, [out.0, tail.0].concat()),
    }
}

pub fn unpack(version: u32, bytes: &[u8]) -> Result<Draft, Error> {
    let mut input = Unpacker(bytes);
    let mut draft = Draft {
        name: input.text()?,
        brief: input.text()?,
        hint: input.text()?,
        heaters: input.list(Unpacker::power)?,
        deadline: input.number()?,
        goals: input.list(Unpacker::goal)?.into_iter().collect(),
        board: input.board()?,
        solution: input.optional(|input| input.list(Unpacker::heater))?,
        decoy: input.optional(|input| input.list(Unpacker::heater))?,
        ..Draft::new(Board::new(Size::default()))
    };
    if version > FIRST_VERSION {
        input.tail(&mut draft)?;
    }
    input.0.is_empty().then_some(draft).ok_or(Error::Damaged)
}

fn tile_number(tile: Tile) -> u8 {
    match tile {
        Tile::Floor => 0,
        Tile::Socket => 1,
        Tile::Reserved => 2,
        Tile::Solid => 3,
        Tile::Fixed(facing) => 4 + facing as u8,
        Tile::Goal(letter) => 8 + (letter.get() as u8 - b'A'),
        Tile::Thermostat(digit) => 33 + digit.number(),
    }
}

/// A wall is in its cell's own byte.
fn border_number(border: Option<Border>) -> u8 {
    match border {
        None | Some(Border::Wall) => 0,
        Some(Border::Door(digit)) => digit.number(),
        Some(Border::Rail) => 10,
    }
}

fn edges_of(pos: Pos) -> [Edge; 2] {
    [Edge::RightOf(pos), Edge::Below(pos)]
}

impl Packer {
    fn board(&mut self, board: &Board) {
        self.number(board.size().rows);
        self.number(board.size().cols);
        self.0.extend(board.tiles().map(|(pos, tile)| {
            let bit = |edge, bit| if board.has_wall(edge) { bit } else { 0 };
            tile_number(tile)
                | bit(Edge::RightOf(pos), WALL_RIGHT)
                | bit(Edge::Below(pos), WALL_BELOW)
        }));
    }

    fn heater(&mut self, heater: &Heater) {
        self.number(heater.pos.row);
        self.number(heater.pos.col);
        self.number(heater.facing as u8);
        self.number(heater.power.get());
    }

    fn tail(&mut self, draft: &Draft) {
        self.list(draft.theme.iter(), |out, &theme| out.number(theme as u8));
        self.list(draft.coolers.iter(), |out, power| out.number(power.get()));
        self.number(draft.screens as u32);
        self.number(draft.hold - 1);
        self.list(draft.thermostats.iter(), |out, (digit, setting)| {
            out.number(digit.get());
            out.number(setting.at.cast_unsigned());
            out.number(setting.does as u8);
            out.number(setting.latch);
        });
        self.list(draft.fixed.pieces().iter(), Self::piece);
        let board = &draft.board;
        let has_more = board.borders().any(|(_, border)| border != Border::Wall);
        self.list(has_more.then_some(board).into_iter(), |out, board| {
            out.0.extend(board.size().cells().map(|pos| {
                let [right, below] = edges_of(pos).map(|edge| border_number(board.border(edge)));
                right | below << 4
            }));
        });
        // A placement with more than heaters in it is given again, whole.
        for placement in [draft.stored_solution(), draft.stored_decoy()] {
            let mixed = placement.filter(|it| *it != it.heaters());
            self.list(mixed.iter(), |out, it| {
                out.list(it.pieces().iter(), Self::piece)
            });
        }
    }

    /// As a heater, a screen with the classic power, and then what it is.
    fn piece(&mut self, piece: &Piece) {
        let ((pos, facing), kind) = (piece.place(), piece.kind());
        self.heater(&Heater::new(
            pos,
            facing,
            kind.power().unwrap_or(Power::CLASSIC),
        ));
        self.number(PieceName::of(kind) as u8);
    }
}

impl Unpacker<'_> {
    fn power(&mut self) -> Result<Power, Error> {
        Power::new(self.byte()?).ok_or(Error::Damaged)
    }

    fn goal(&mut self) -> Result<(Letter, GoalSpec), Error> {
        let letter = Letter::new(self.byte()?.into()).ok_or(Error::Damaged)?;
        let band = Band {
            min: self.number()?,
            max: self.optional(Self::number)?,
        };
        let picture = self.optional(|input| input.one_of(Picture::ALL))?;
        Ok((letter, GoalSpec { band, picture }))
    }

    fn board(&mut self) -> Result<Board, Error> {
        let size = Size::new(self.number()?, self.number()?);
        if size.rows.max(size.cols) > *limits::SIDE.end() {
            return Err(Error::TooLarge);
        } else if size.area() == 0 {
            return Err(Error::Damaged);
        }
        let mut board = Board::new(size);
        for pos in size.cells() {
            let cell = self.byte()?;
            let number = cell & !(WALL_RIGHT | WALL_BELOW);
            let tile = map::tiles().find(|&tile| tile_number(tile) == number);
            board.set_tile(pos, tile.ok_or(Error::Damaged)?);
            board.set_wall(Edge::RightOf(pos), cell & WALL_RIGHT != 0);
            board.set_wall(Edge::Below(pos), cell & WALL_BELOW != 0);
        }
        Ok(board)
    }

    fn heater(&mut self) -> Result<Heater, Error> {
        let pos = Pos::new(self.number()?, self.number()?);
        Ok(Heater::new(pos, self.one_of(&Facing::ALL)?, self.power()?))
    }

    fn tail(&mut self, draft: &mut Draft) -> Result<(), Error> {
        draft.theme = self.optional(|input| input.one_of(Theme::ALL))?;
        draft.coolers = self.list(Self::power)?;
        draft.screens = self.number::<u32>()? as usize;
        draft.hold = self.number::<u32>()?.saturating_add(1);
        draft.thermostats = self.list(Self::thermostat)?.into_iter().collect();
        draft.fixed = self.placement()?;
        if self.one_of(&[false, true])? {
            self.doors_and_rails(&mut draft.board)?;
        }
        for set in [Draft::set_solution, Draft::set_decoy] {
            if let Some(mixed) = self.optional(Self::placement)? {
                set(draft, Some(&mixed));
            }
        }
        Ok(())
    }

    fn thermostat(&mut self) -> Result<(Digit, Setting), Error> {
        let digit = Digit::new(self.byte()?.into()).ok_or(Error::Damaged)?;
        let setting = Setting {
            at: self.number()?,
            does: self.one_of(Effect::ALL)?,
            latch: self.one_of(&[false, true])?,
        };
        Ok((digit, setting))
    }

    fn doors_and_rails(&mut self, board: &mut Board) -> Result<(), Error> {
        for pos in board.size().cells() {
            let both = self.byte()?;
            for (edge, number) in edges_of(pos).into_iter().zip([both & 0xf, both >> 4]) {
                if number != 0 {
                    let border = map::borders().find(|&it| border_number(Some(it)) == number);
                    board.set_border(edge, Some(border.ok_or(Error::Damaged)?));
                }
            }
        }
        Ok(())
    }

    fn placement(&mut self) -> Result<Placement, Error> {
        let pieces = self.list(|input| {
            let Heater { pos, facing, power } = input.heater()?;
            Ok(input.one_of(&PIECES)?.kind(power).at(pos, facing))
        });
        Ok(pieces?.into_iter().collect())
    }
}
