//! The time to prove rooms with screens, coolers and thermostats, each made from a seed.

use warmfront::rules::{
    Band, Board, Border, Digit, Effect, Facing, Goal, Kind, Letter, Placement, Power, Puzzle,
    Setting, Size, Tile,
};
use warmfront::solver::Search;

use super::{finish_on, least, report};

/// A style of room. Each has a wall on about one edge in twelve.
#[derive(Clone, Copy)]
struct Style {
    side: u16,
    heaters: &'static [u8],
    coolers: &'static [u8],
    screens: usize,
    /// Each goal's minimum and maximum.
    goals: &'static [(i32, Option<i32>)],
    thermostats: &'static [Effect],
    sockets: usize,
    rails: usize,
    hold: u32,
    deadline: u32,
}

const WARM: (i32, Option<i32>) = (20, None);
const ICE: (i32, Option<i32>) = (0, Some(6));

const SMALL: Style = Style {
    side: 7,
    heaters: &[5, 5],
    coolers: &[],
    screens: 0,
    goals: &[WARM, WARM, ICE],
    thermostats: &[],
    sockets: 0,
    rails: 0,
    hold: 1,
    deadline: 30,
};

#[rustfmt::skip]
const SMALL_ROOMS: [(&str, Style); 7] = [
    ("three screens and stoves", Style { heaters: &[], screens: 3, ..SMALL }),
    ("a heater and two screens", Style { side: 6, heaters: &[5], screens: 2, ..SMALL }),
    ("two screens on rails", Style { screens: 2, rails: 8, ..SMALL }),
    ("a cooler", Style { side: 6, coolers: &[3], ..SMALL }),
    ("doors", Style { thermostats: &[Effect::Open, Effect::Shut], ..SMALL }),
    ("a cut and a hold", Style { thermostats: &[Effect::Cut], hold: 6, ..SMALL }),
    ("everything", Style {
        heaters: &[7, 5], coolers: &[3], screens: 1, sockets: 8, rails: 6, hold: 4,
        thermostats: &[Effect::Open, Effect::Cut], ..SMALL
    }),
];

const OPEN: Style = Style {
    side: 9,
    screens: 2,
    ..SMALL
};

#[rustfmt::skip]
const OPEN_ROOMS: [(&str, Style); 4] = [
    ("early wins", OPEN),
    ("late wins", Style { heaters: &[7, 5], goals: &[(45, None); 3], deadline: 60, ..OPEN }),
    ("narrow ranges", Style { goals: &[(24, Some(27)), (24, Some(27)), (24, Some(27)), ICE], ..OPEN }),
    ("seldom solvable", Style { goals: &[WARM, WARM, WARM, WARM, (0, Some(2)), (0, Some(2)), (0, Some(2))], ..OPEN }),
];

impl Style {
    fn room(self, seed: u64) -> Puzzle {
        let (size, mut rng) = (
            Size::new(self.side, self.side),
            fastrand::Rng::with_seed(seed),
        );
        let (mut cells, mut edges) = (Vec::from_iter(size.cells()), Vec::from_iter(size.edges()));
        rng.shuffle(&mut cells);
        rng.shuffle(&mut edges);
        let mut board = Board::new(size);
        let digits = || Digit::all().zip(self.thermostats.iter().copied());
        let doors = digits()
            .filter(|it| it.1 != Effect::Cut)
            .flat_map(|it| [Border::Door(it.0); 3]);
        let plain = [
            vec![Border::Wall; edges.len() / 12],
            vec![Border::Rail; self.rails],
        ];
        for (edge, border) in edges.into_iter().zip(doors.chain(plain.concat())) {
            board.set_border(edge, Some(border));
        }
        let mut mark = |tile| {
            let pos = cells.pop().expect("a free cell");
            board.set_tile(pos, tile);
            pos
        };
        let goal = |(&(min, max), letter)| Goal {
            pos: mark(Tile::Goal(letter)),
            letter,
            band: Band { min, max },
        };
        let goals = self.goals.iter().zip(Letter::all()).map(goal).collect();
        let setting = |(digit, does)| {
            mark(Tile::Thermostat(digit));
            (
                digit,
                Setting {
                    at: 12,
                    does,
                    latch: false,
                },
            )
        };
        let settings = digits().map(setting).collect();
        for _ in 0..self.sockets {
            mark(Tile::Socket);
        }
        let stove = |facing| Kind::Heater(Power::CLASSIC).at(mark(Tile::Reserved), facing);
        let facings = Facing::ALL.into_iter();
        let stoves: Placement = facings
            .filter(|_| self.heaters.is_empty())
            .map(stove)
            .collect();
        let powers = |powers: &[u8]| powers.iter().copied().filter_map(Power::new).collect();
        Puzzle::new(board, goals, powers(self.heaters), self.deadline)
            .with_coolers(powers(self.coolers))
            .with_screens(self.screens)
            .with_thermostats(&settings)
            .with_fixed(&stoves)
            .with_hold(self.hold)
    }

    /// Whether the slowest of three such rooms is proven within `limit` seconds on two threads.
    fn prove(self, name: &str, limit: f64) -> bool {
        let time = |seed| {
            let room = self.room(seed);
            least(2, || finish_on(2, Search::new(&room)))
        };
        let worst = (0..3).map(time).fold(0.0, f64::max);
        let what = format!("{0} × {0}, {name}", self.side);
        report(&what, format!("at worst {worst:.3} s"), worst < limit)
    }
}

pub fn proofs() -> bool {
    let small = SMALL_ROOMS.map(|(name, style)| style.prove(name, 0.5));
    let open = OPEN_ROOMS.map(|(name, style)| style.prove(&format!("two screens, {name}"), 5.0));
    small.into_iter().chain(open).all(|met| met)
}
