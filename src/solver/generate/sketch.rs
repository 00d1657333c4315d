//! A furnished room on its way to being a level.

use super::difficulty::Recipe;
use super::floor_plan;
use super::theme::{self, THEMES, Thing};
use crate::level::{Draft, GoalSpec};
use crate::rules::{Band, Board, Degrees, Heater, Letter, Pos, Power, Tile};
use crate::solver::rng::Rng;

#[derive(Debug)]
pub(super) struct Sketch {
    pub draft: Draft,
    pub place: &'static str,
    warm: Vec<Thing>,
    /// The goal that is to be kept cold, if there is one.
    cold: Option<(Letter, Thing)>,
}

impl Sketch {
    /// A room with goals that have minimums only, unless the drawing went wrong.
    pub fn new(recipe: &Recipe, rng: &mut Rng) -> Option<Self> {
        let (board, chambers) = floor_plan::draw(recipe, rng)?;
        let theme = &THEMES[rng.below(THEMES.len())];
        let mut warm = theme.warm.to_vec();
        rng.shuffle(&mut warm);
        warm.truncate(rng.within(recipe.warm_goals.clone()).into());
        let cold = Letter::new('I').filter(|_| !rng.one_in(3));
        let cold = cold.map(|letter| (letter, theme.cold));

        let mut draft = Draft::new(board);
        // Goals go round the chambers in turn, so that each chamber is there for a reason.
        let goals = Letter::all().zip(warm.iter().copied()).chain(cold);
        for ((letter, thing), chamber) in goals.zip(chambers.iter().cycle()) {
            let pos = pick_floor(&draft.board, chamber.cells(), rng)?;
            draft.board.set_tile(pos, Tile::Goal(letter));
            let is_cold = cold.is_some_and(|(cold, _)| cold == letter);
            let min = if is_cold { 0 } else { 2 * rng.within(5..=13) };
            let mut spec = GoalSpec::new(Band {
                min: min.into(),
                max: None,
            });
            spec.picture = Some(thing.picture);
            draft.goals.insert(letter, spec);
        }
        if rng.below(4) >= recipe.open_floors {
            for _ in 0..rng.within(recipe.sockets.clone()) {
                let pos = pick_floor(&draft.board, draft.board.size().cells(), rng)?;
                draft.board.set_tile(pos, Tile::Socket);
            }
        }
        let powers = rng.pick(recipe.stocks)?.iter().copied();
        draft.heaters = powers.filter_map(Power::new).collect();
        draft.deadline = *recipe.par.end();
        let place = rng.pick(&theme.places)?;
        Some(Self {
            draft,
            place,
            warm,
            cold,
        })
    }

    /// Adds a maximum that `greedy`, the best placement without one, breaks by a clear margin.
    /// That placement becomes the decoy. Fails if it leaves nothing to forbid.
    pub fn spoil(&mut self, greedy: Vec<Heater>, rng: &mut Rng) -> Option<()> {
        let puzzle = self.draft.puzzle();
        let mut last = Vec::new();
        puzzle.replay_with(&greedy, |cells| cells.clone_into(&mut last));
        let reached = |pos| last[puzzle.board().size().index(pos)];
        let goals = || puzzle.goals().iter();
        let warm = theme::listed(&self.warm);
        let (goal, max) = if let Some((letter, thing)) = self.cold {
            let goal = goals().find(|goal| goal.letter == letter)?;
            self.draft.brief = format!("Warm {warm} without melting {}.", thing.noun);
            self.draft.hint = format!("The quickest way melts {}.", thing.noun);
            let tenths = Degrees::from(rng.within(3..=6));
            (goal, (reached(goal.pos) * tenths / 10).clamp(2, 9))
        } else {
            let goal = goals().max_by_key(|goal| reached(goal.pos) - goal.band.min)?;
            let index = Letter::all().position(|letter| letter == goal.letter)?;
            let noun = self.warm.get(index)?.noun;
            self.draft.brief = format!("Warm {warm}, but go gently with {noun}.");
            self.draft.hint = format!("The quickest way overheats {noun}.");
            (goal, goal.band.min + 2 * Degrees::from(rng.within(3..=5)))
        };
        self.draft.goals.get_mut(&goal.letter)?.band.max = Some(max);
        self.draft.decoy = Some(greedy);
        (reached(goal.pos) > max + 2).then_some(())
    }
}

/// A plain cell among `cells` that tends to have no goal or socket beside it.
fn pick_floor(board: &Board, cells: impl Iterator<Item = Pos>, rng: &mut Rng) -> Option<Pos> {
    let furniture: Vec<_> = (board.tiles())
        .filter(|(_, tile)| match tile {
            Tile::Goal(_) | Tile::Socket | Tile::Thermostat(_) => true,
            Tile::Floor | Tile::Reserved | Tile::Solid | Tile::Fixed(_) => false,
        })
        .collect();
    let crowding = |pos: Pos| {
        let beside = |other: Pos| other.row.abs_diff(pos.row) + other.col.abs_diff(pos.col) == 1;
        furniture.iter().filter(|(other, _)| beside(*other)).count()
    };
    let floor: Vec<Pos> = cells
        .filter(|&pos| board.tile(pos) == Tile::Floor)
        .collect();
    // The better of two draws leaves some sockets next to goals, where they tempt.
    let draws = [rng.pick(&floor)?, rng.pick(&floor)?];
    draws.into_iter().min_by_key(|&pos| crowding(pos))
}
