//! A draft as bytes. Codes are in people's hands, so this layout and these tables never change.
//!
//! Numbers are LEB128. A list is its length and its items, and an optional value is a list of none
//! or one. The fields come in the order of [`Draft`]; a cell is its tile, plus a bit for each wall.

use super::error::Error;
use crate::level::{Draft, GoalSpec, Picture, limits, map};
use crate::rules::{Band, Board, Edge, Facing, Heater, Letter, Pos, Power, Size, Tile};

const WALL_RIGHT: u8 = 0x40;
const WALL_BELOW: u8 = 0x80;

pub fn pack(draft: &Draft) -> Vec<u8> {
    let mut out = Packer(Vec::new());
    for text in [&draft.name, &draft.brief, &draft.hint] {
        out.list(text.bytes(), |out, byte| out.0.push(byte));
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
    out.0
}

pub fn unpack(bytes: &[u8]) -> Result<Draft, Error> {
    let mut input = Unpacker(bytes);
    let draft = Draft {
        name: input.text()?,
        brief: input.text()?,
        hint: input.text()?,
        heaters: input.list(Unpacker::power)?,
        deadline: input.number()?,
        goals: input.list(Unpacker::goal)?.into_iter().collect(),
        board: input.board()?,
        solution: input.optional(|input| input.list(Unpacker::heater))?,
        decoy: input.optional(|input| input.list(Unpacker::heater))?,
    };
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
    }
}

struct Packer(Vec<u8>);

impl Packer {
    fn number(&mut self, number: impl Into<u32>) {
        let mut number = number.into();
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn list<T>(&mut self, items: impl ExactSizeIterator<Item = T>, item: impl Fn(&mut Self, T)) {
        self.number(items.len() as u32);
        items.for_each(|each| item(self, each));
    }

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
}

struct Unpacker<'a>(&'a [u8]);

impl Unpacker<'_> {
    fn byte(&mut self) -> Result<u8, Error> {
        self.0.split_off_first().copied().ok_or(Error::Damaged)
    }

    fn number<T: TryFrom<u64>>(&mut self) -> Result<T, Error> {
        let mut number = 0;
        for shift in (0..32).step_by(7) {
            let byte = self.byte()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return number.try_into().map_err(|_| Error::Damaged);
            }
        }
        Err(Error::Damaged)
    }

    fn one_of<T: Copy>(&mut self, table: &[T]) -> Result<T, Error> {
        table
            .get(self.number::<usize>()?)
            .copied()
            .ok_or(Error::Damaged)
    }

    fn list<T>(&mut self, item: impl Fn(&mut Self) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        (0..self.number::<u32>()?).map(|_| item(self)).collect()
    }

    fn optional<T>(
        &mut self,
        item: impl Fn(&mut Self) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        self.one_of(&[false, true])?.then(|| item(self)).transpose()
    }

    fn text(&mut self) -> Result<String, Error> {
        String::from_utf8(self.list(Self::byte)?).map_err(|_| Error::Damaged)
    }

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
}
