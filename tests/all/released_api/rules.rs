//! `warmfront::rules` as it was released.

use std::error::Error;
use std::fmt::Display;
use std::hash::Hash;

use serde::Serialize;
use serde::de::DeserializeOwned;
use warmfront::level::HeaterEntry;
use warmfront::rules::*;

use super::Value;

implements!(Board: Value + Hash);
const _: fn(Size) -> Board = Board::new;
const _: fn(&Board) -> Size = Board::size;
const _: fn(&Board, Pos) -> Tile = Board::tile;
const _: fn(&mut Board, Pos, Tile) = Board::set_tile;
callable!(fn Board::tiles(this: &Board) -> impl Iterator<Item = (Pos, Tile)>);
const _: fn(&Board, Edge) -> bool = Board::has_wall;
const _: fn(&mut Board, Edge, bool) = Board::set_wall;
callable!(fn Board::walls(this: &Board) -> impl Iterator<Item = Edge>);
const _: fn(&Board) -> bool = Board::has_sockets;
callable!(fn Board::fixed_heaters(this: &Board) -> impl Iterator<Item = Heater>);
const _: fn(&Board, Pos) -> Option<Heater> = Board::fixed_heater;
const _: fn(&Board) -> Openings = Board::openings;

variants!(open Tile { Floor, Socket, Reserved, Solid, Fixed { 0: Facing }, Goal { 0: Letter } });
implements!(Tile: Value + Copy + Default + Ord + Hash);

implements!(Frame: Value + Default);
const _: fn(&Frame) -> &[Degrees] = Frame::before;
const _: fn(&Frame, Phase) -> &[Degrees] = Frame::after;
const _: fn(&Frame, &Openings, Pos, Facing) -> Option<Degrees> = Frame::inflow;
const _: fn(&Frame, &Openings, &[Heater], Pos) -> Ledger = Frame::ledger;

fields!(open Ledger {
    before: Degrees,
    wind: Vec<(Heater, Degrees)>,
    flows: Vec<(Facing, Degrees)>,
    rim: Degrees,
    after: Degrees,
});
implements!(Ledger: Value);

variants!(closed Phase { Spread, Mix, Cool, Check });
implements!(Phase: Value + Copy + Ord + Hash);
const _: [Phase; 4] = Phase::ALL;
callable!(const fn Phase::name(this: Phase) -> &'static str);

fields!(closed Band { min: Degrees, max: Option<Degrees> });
implements!(Band: Value + Copy + Default + Hash + Display);
const _: fn(Band, Degrees) -> bool = Band::too_warm;
const _: fn(Band, Degrees) -> bool = Band::too_cold;

fields!(closed Goal { pos: Pos, letter: Letter, band: Band });
implements!(Goal: Value + Copy + Hash);

implements!(Letter: Value + Copy + Ord + Hash + Display);
const _: Letter = Letter::A;
const _: fn(char) -> Option<Letter> = Letter::new;
callable!(fn Letter::all() -> impl Iterator<Item = Letter>);
callable!(const fn Letter::get(this: Letter) -> char);

variants!(open Outcome { Overheated, Won, TimedOut });
implements!(Outcome: Value + Copy + Hash + Serialize + DeserializeOwned);

variants!(closed Edge { RightOf { 0: Pos }, Below { 0: Pos } });
implements!(Edge: Value + Copy + Ord + Hash);
callable!(const fn Edge::origin(this: Edge) -> (Pos, Facing));

variants!(closed Facing { Up, Right, Down, Left });
implements!(Facing: Value + Copy + Ord + Hash + Serialize + DeserializeOwned + Display);
const _: [Facing; 4] = Facing::ALL;
callable!(const fn Facing::clockwise(this: Facing) -> Facing);
callable!(const fn Facing::opposite(this: Facing) -> Facing);
callable!(const fn Facing::sides(this: Facing) -> [Facing; 2]);
callable!(const fn Facing::name(this: Facing) -> &'static str);

fields!(closed Pos { row: u16, col: u16 });
implements!(Pos: Value + Copy + Default + Ord + Hash + Display);
callable!(const fn Pos::new(row: u16, col: u16) -> Pos);
const _: fn(u64, u64) -> Option<Pos> = Pos::from_one_based;
callable!(const fn Pos::row_number(this: Pos) -> u32);
callable!(const fn Pos::col_number(this: Pos) -> u32);

fields!(closed Size { rows: u16, cols: u16 });
implements!(Size: Value + Copy + Default + Hash);
callable!(const fn Size::new(rows: u16, cols: u16) -> Size);
callable!(const fn Size::area(this: Size) -> usize);
callable!(const fn Size::contains(this: Size, pos: Pos) -> bool);
callable!(const fn Size::index(this: Size, pos: Pos) -> usize);
callable!(const fn Size::pos(this: Size, index: usize) -> Pos);
callable!(fn Size::cells(this: Size) -> impl Iterator<Item = Pos> + Clone);
const _: fn(Size, Pos, Facing) -> Option<Pos> = Size::step;
const _: fn(Size, Pos, Facing) -> Option<Edge> = Size::edge;
callable!(fn Size::edges(this: Size) -> impl Iterator<Item = Edge>);
callable!(const fn Size::on_rim(this: Size, pos: Pos) -> bool);

fields!(open Gust { pos: Pos, gain: Degrees, from: Pos });
implements!(Gust: Value + Copy);

fields!(closed Heater { pos: Pos, facing: Facing, power: Power });
implements!(Heater: Value + From<HeaterEntry> + Copy + Ord + Hash + Display);
callable!(const fn Heater::new(pos: Pos, facing: Facing, power: Power) -> Heater);
const _: fn(Heater, &Openings) -> Vec<Gust> = Heater::cone;
const _: fn(Heater, &Openings) -> Vec<Edge> = Heater::cutting_walls;

implements!(Power: Value + Copy + Ord + Hash + Display);
const _: Power = Power::CLASSIC;
const _: Power = Power::MAX;
callable!(const fn Power::new(value: u8) -> Option<Power>);
callable!(fn Power::all() -> impl DoubleEndedIterator<Item = Power>);
callable!(const fn Power::get(this: Power) -> u8);

implements!(Openings: Value + Default);
callable!(
    fn Openings::new(
        size: Size,
        walls: impl IntoIterator<Item = Edge>,
        solids: impl IntoIterator<Item = Pos>
    ) -> Openings
);
const _: fn(&Openings) -> Size = Openings::size;
const _: fn(&Openings, Pos) -> bool = Openings::is_solid;
const _: fn(&Openings, Edge) -> bool = Openings::is_open;
const _: fn(&Openings, Pos, Facing) -> Option<Pos> = Openings::through;

variants!(open Refusal {
    OffBoard,
    Solid,
    OnGoal,
    Reserved,
    NotSocket,
    Fixed,
    Occupied,
    FacesWall,
    FacesSolid,
    FacesEdge,
    NoSuchPower { 0: Power },
    NoneLeft { 0: Power },
});
implements!(Refusal: Value + Copy + Error);

fields!(closed Ending { outcome: Outcome, tick: u32 });
implements!(Ending: Value + Copy + Hash);

implements!(Puzzle: Value);
const _: fn(&Puzzle, Pos) -> Result<(), Refusal> = Puzzle::check_cell;
const _: fn(&Puzzle, Pos, Facing) -> Result<(), Refusal> = Puzzle::check_facing;
const _: fn(&Puzzle, &[Heater], Heater) -> Result<(), Refusal> = Puzzle::check_heater;
const _: fn(&Puzzle, &[Heater]) -> Result<(), (usize, Refusal)> = Puzzle::check_placement;
const _: fn(&Puzzle, &[Heater], Power) -> usize = Puzzle::left;
callable!(
    fn Puzzle::keep_legal(this: &Puzzle, heaters: impl IntoIterator<Item = Heater>) -> Vec<Heater>
);
const _: fn(Board, Vec<Goal>, Vec<Power>, u32) -> Puzzle = Puzzle::new;
const _: fn(&Puzzle) -> &Board = Puzzle::board;
const _: fn(&Puzzle) -> &Openings = Puzzle::openings;
const _: fn(&Puzzle) -> bool = Puzzle::has_sockets;
const _: fn(&Puzzle) -> &[Goal] = Puzzle::goals;
const _: fn(&Puzzle) -> &[Power] = Puzzle::stock;
const _: fn(&Puzzle) -> u32 = Puzzle::deadline;
const _: fn(&Puzzle, &[Heater]) -> Vec<Degrees> = Puzzle::wind;
callable!(
    fn Puzzle::replay_with(
        this: &Puzzle,
        placement: &[Heater],
        watch: impl FnMut(&[Degrees])
    ) -> Ending
);
const _: fn(&Puzzle, &[Heater]) -> Ending = Puzzle::replay;
const _: fn(&Puzzle, &[Heater]) -> Option<Score> = Puzzle::score;

fields!(closed Score { ticks: u32, heaters: usize });
implements!(Score: Value + Copy + Ord + Hash + Display);
const _: Degrees = 0_i32;
