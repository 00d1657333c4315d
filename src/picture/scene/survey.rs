//! Making a [`Plan`] from the parts of a room.

use std::sync::OnceLock;

use super::plan::{Barrier, Fan, Ground, Plan, Staging};
use super::turning::Turn;
use crate::campaign;
use crate::level::{Level, Picture};
use crate::picture::Sprite;
use crate::rules::{
    Edge, Facing, Goal, Openings, Piece, Placement, Pos, Puzzle, Size, Thermostat, Tile,
};
use crate::sim::Part;

impl Plan {
    /// `parts` and `goals` on the floor of `puzzle`, which also says which pieces are fixed.
    pub fn new(
        puzzle: &Puzzle,
        parts: impl IntoIterator<Item = Part>,
        goals: impl IntoIterator<Item = (Goal, Picture)>,
        staging: Staging,
    ) -> Self {
        let (board, turn) = (puzzle.board(), staging.is_turned);
        let size = board.size().turned_if(turn);
        let mut plan = Self {
            staging,
            hold: puzzle.hold(),
            barriers: vec![[None; 2]; size.area()],
            rails: board.rails().map(|rail| rail.turned_if(turn)).collect(),
            ..Self::default()
        };
        let (mut walls, mut solids) = (Vec::new(), Vec::new());
        for part in parts {
            match part {
                Part::Wall(edge) => walls.push(edge.turned_if(turn)),
                Part::Solid(pos) => solids.push(pos.turned_if(turn)),
                Part::Door(door) => plan.doors.push((door.edge.turned_if(turn), door.digit)),
                Part::Thermostat(thermostat) => {
                    let pos = thermostat.pos.turned_if(turn);
                    plan.thermostats.push(Thermostat { pos, ..thermostat });
                }
                Part::Piece(piece) => {
                    let is_fixed = puzzle.fixed_on(piece.place().0) == Some(piece);
                    plan.stand(piece.turned_if(turn), is_fixed);
                }
            }
        }
        for (goal, picture) in goals {
            let pos = goal.pos.turned_if(turn);
            plan.goals.push((pos, (Goal { pos, ..goal }, picture)));
        }
        let signs = board.tiles().filter_map(|(pos, tile)| match tile {
            Tile::Socket => Some((pos.turned_if(turn), Sprite::Socket)),
            Tile::Reserved => Some((pos.turned_if(turn), Sprite::Reserved)),
            Tile::Floor | Tile::Solid | Tile::Fixed(_) | Tile::Goal(_) | Tile::Thermostat(_) => {
                None
            }
        });
        plan.signs.extend(signs);
        plan.masonry = Openings::new(size, walls.iter().copied(), solids);
        plan.index_all(walls);
        plan
    }

    pub fn of(puzzle: &Puzzle, placement: &Placement, picture: impl Fn(Goal) -> Picture) -> Self {
        let goals = puzzle.goals().iter().map(|&goal| (goal, picture(goal)));
        let parts = Part::all(puzzle, placement);
        Self::new(puzzle, parts, goals, Staging::default())
    }

    pub fn of_level(level: &Level, placement: &Placement) -> Self {
        let picture = |goal: Goal| level.draft().goal(goal.letter).picture();
        let mut plan = Self::of(level.puzzle(), placement, picture);
        plan.staging.theme = campaign::theme_of(level.draft());
        plan
    }

    fn stand(&mut self, piece: Piece, is_fixed: bool) {
        self.placed.extend((!is_fixed).then_some(piece));
        let (heater, cools) = match piece {
            Piece::Heater(heater) => (heater, false),
            Piece::Cooler(cooler) => (cooler, true),
            Piece::Screen(edge) => return self.screens.push(edge),
        };
        let fan = Fan {
            heater,
            cools,
            is_fixed,
            streams: OnceLock::new(),
            later: OnceLock::new(),
        };
        self.fans.push((heater.pos, fan));
    }

    /// Drops what lies off the board, sorts the rest, and works out what follows from it.
    fn index_all(&mut self, walls: Vec<Edge>) {
        let size = self.size();
        sort(&mut self.signs, size);
        sort(&mut self.fans, size);
        sort(&mut self.goals, size);
        self.thermostats.retain(|it| size.contains(it.pos));
        self.placed.sort_unstable();
        self.rails.sort_unstable();

        let walls = walls.into_iter().map(|edge| (edge, Barrier::Wall));
        let doors = self.doors.iter().map(|it| (it.0, Barrier::Door(it.1)));
        let screens = self.screens.iter().map(|&edge| (edge, Barrier::Screen));
        for (edge, barrier) in (screens.chain(doors).chain(walls)).filter(|it| size.has_edge(it.0))
        {
            let (pos, side) = edge.origin();
            self.barriers[size.index(pos)][usize::from(side == Facing::Down)] = Some(barrier);
        }
        let is_floor = |pos| !self.masonry.is_solid(pos);
        let ground = |pos| match pos {
            _ if is_floor(pos) => Ground::Floor,
            _ if (Facing::ALL.iter()).any(|&side| size.step(pos, side).is_some_and(is_floor)) => {
                Ground::Furniture
            }
            _ => Ground::Outdoors,
        };
        self.ground = size.cells().map(ground).collect();
        self.openings = self.openings_with(self.screens.iter().copied());
    }
}

fn sort<T>(things: &mut Vec<(Pos, T)>, size: Size) {
    things.retain(|thing| size.contains(thing.0));
    things.sort_by_key(|thing| thing.0);
}
