//! Rooms for the tests of the rules, the schedule and the saves: drawn ones and random ones.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use warmfront::rules::{
    Band, Board, Border, Degrees, Digit, Edge, Effect, Facing, Goal, Heater, Kind, Letter, Piece,
    Placement, Pos, Power, Puzzle, Setting, Size, Tile,
};

/// A heater, with its row and column counted from 0.
pub fn heater(row: u16, col: u16, facing: Facing, power: u8) -> Heater {
    Heater::new(Pos::new(row, col), facing, Power::new(power).unwrap())
}

/// A board from rows of a level's marks, one character to a cell.
pub fn board(rows: &[&str], walls: &[Edge]) -> Board {
    let size = Size::new(rows.len() as u16, rows[0].len() as u16);
    let mut board = Board::new(size);
    for (pos, mark) in size.cells().zip(rows.concat().chars()) {
        let tile = match mark {
            '.' => Tile::Floor,
            'o' => Tile::Socket,
            'x' => Tile::Reserved,
            '#' => Tile::Solid,
            '^' => Tile::Fixed(Facing::Up),
            '>' => Tile::Fixed(Facing::Right),
            'v' => Tile::Fixed(Facing::Down),
            '<' => Tile::Fixed(Facing::Left),
            '1'..='9' => Tile::Thermostat(Digit::new(mark).unwrap()),
            letter => Tile::Goal(Letter::new(letter).unwrap()),
        };
        board.set_tile(pos, tile);
    }
    walls.iter().for_each(|&wall| board.set_wall(wall, true));
    board
}

/// A puzzle whose letters from `A` on have these minimums and maximums.
pub fn puzzle(
    board: Board,
    bands: &[(Degrees, Option<Degrees>)],
    stock: &[u8],
    deadline: u32,
) -> Puzzle {
    let goals = board.tiles().filter_map(|(pos, tile)| {
        let Tile::Goal(letter) = tile else {
            return None;
        };
        let (min, max) = bands[letter.get() as usize - 'A' as usize];
        let band = Band { min, max };
        Some(Goal { pos, letter, band })
    });
    let goals = goals.collect();
    let stock = stock.iter().map(|&power| Power::new(power).unwrap());
    Puzzle::new(board, goals, stock.collect(), deadline)
}

/// A puzzle with pieces in it, which need not be legal.
#[derive(Clone, Debug)]
pub struct Room {
    pub puzzle: Puzzle,
    pub placement: Placement,
}

impl Room {
    /// Anything from bare floor to a maze, with heaters as its only pieces.
    pub fn of_heaters(size: Size, seed: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut board = Board::new(size);
        let (walls, furniture) = (rng.u8(..40), rng.u8(..30));
        for edge in size.edges() {
            board.set_wall(edge, rng.u8(..100) < walls);
        }
        for pos in size.cells() {
            let tiles = [
                Tile::Solid,
                Tile::Reserved,
                Tile::Fixed(Facing::ALL[rng.usize(..4)]),
                Tile::Goal(Letter::all().nth(rng.usize(..2)).unwrap()),
            ];
            if rng.u8(..100) < furniture {
                board.set_tile(pos, tiles[rng.usize(..tiles.len())]);
            }
        }
        let mut band = || {
            let min = rng.i32(0..40);
            (min, rng.bool().then(|| min + rng.i32(0..120)))
        };
        let bands = [band(), band()];
        let placement = (0..rng.usize(..6)).map(|_| {
            let (row, col) = (rng.u16(..size.rows), rng.u16(..size.cols));
            heater(row, col, Facing::ALL[rng.usize(..4)], rng.u8(1..=9))
        });
        Self {
            placement: placement.collect(),
            puzzle: puzzle(board, &bands, &[], rng.u32(1..=120)),
        }
    }

    /// The same, but three times in four with some of every other piece.
    pub fn random(size: Size, seed: u64) -> Self {
        let Self {
            puzzle,
            mut placement,
        } = Self::of_heaters(size, seed);
        let rng = &mut fastrand::Rng::with_seed(!seed);
        if rng.u8(..4) == 0 {
            return Self { puzzle, placement };
        }
        let (mut board, edges) = (puzzle.board().clone(), Vec::from_iter(size.edges()));
        let mut settings = std::collections::BTreeMap::new();
        for digit in Digit::all().take(rng.usize(..4)) {
            board.set_tile(size.pos(rng.usize(..size.area())), Tile::Thermostat(digit));
            let (at, does) = (rng.i32(1..20), *rng.choice(Effect::ALL).unwrap());
            let latch = rng.bool();
            settings.insert(digit, Setting { at, does, latch });
            for _ in 0..rng.usize(..6) {
                board.set_border(*rng.choice(&edges).unwrap(), Some(Border::Door(digit)));
            }
        }
        board.set_border(
            *rng.choice(&edges).unwrap(),
            rng.bool().then_some(Border::Rail),
        );
        let fan = |rng: &mut fastrand::Rng, kind: fn(Power) -> Kind| {
            let (pos, facing) = (
                size.pos(rng.usize(..size.area())),
                Facing::ALL[rng.usize(..4)],
            );
            kind(Power::new(rng.u8(1..=9)).unwrap()).at(pos, facing)
        };
        let fixed = [fan(rng, Kind::Heater), fan(rng, Kind::Cooler)];
        let fixed: Placement = fixed.into_iter().filter(|_| rng.bool()).collect();
        for _ in 0..rng.usize(..5) {
            placement.push(match rng.u8(..3) {
                0 => fan(rng, Kind::Cooler),
                _ => Piece::Screen(*rng.choice(&edges).unwrap()),
            });
        }
        let puzzle = Puzzle::new(
            board,
            puzzle.goals().to_vec(),
            Vec::new(),
            puzzle.deadline(),
        )
        .with_thermostats(&settings)
        .with_fixed(&fixed)
        .with_hold(rng.u32(1..8));
        Self { puzzle, placement }
    }
}

/// Boards from the smallest to one that holds the longest cone.
pub fn any_size() -> impl Strategy<Value = Size> {
    (2..=12_u16, 2..=12_u16).prop_map(|(rows, cols)| Size::new(rows, cols))
}

/// Random rooms, which shrink towards small boards.
pub fn any_room() -> impl Strategy<Value = Room> {
    (any_size(), any::<u64>()).prop_map(|(size, seed)| Room::random(size, seed))
}

/// Random rooms with no piece but heaters.
pub fn any_room_of_heaters() -> impl Strategy<Value = Room> {
    (any_size(), any::<u64>()).prop_map(|(size, seed)| Room::of_heaters(size, seed))
}

/// The same `cases` cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(23289),
        failure_persistence: None,
        ..Config::default()
    }
}
