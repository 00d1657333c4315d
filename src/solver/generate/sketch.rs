//! A furnished room on its way to being a level.

use super::difficulty::Recipe;
use super::fittings::{self, floor_near};
use super::theme::{self, THEMES, Thing};
use super::{Sort, floor_plan};
use crate::level::{Draft, GoalSpec};
use crate::rules::{Band, Board, Degrees, Effect, Heater, Letter, Pos, Power, Tile};
use crate::solver::rng::Rng;

#[derive(Debug)]
pub(super) struct Sketch {
    pub draft: Draft,
    pub place: &'static str,
    warm: Vec<Thing>,
    /// The goal that is to be kept cold, if there is one.
    cold: Option<(Letter, Thing)>,
    /// What the brief says of the thermostat.
    wiring: String,
}

impl Sketch {
    /// A room with goals that have minimums only and heaters alone to place, unless the drawing went wrong.
    pub fn new(recipe: &Recipe, rng: &mut Rng) -> Option<Self> {
        let (board, mut chambers) = floor_plan::draw(recipe, rng)?;
        let theme = &THEMES[rng.below(THEMES.len())];
        let mut warm = theme.warm.to_vec();
        rng.shuffle(&mut warm);
        warm.truncate(rng.within(recipe.warm_goals.clone()).into());
        let sorts = recipe.sorts;
        let shades = sorts.has(Sort::Screens) || sorts.has(Sort::Coolers);
        let effect = match sorts.has(Sort::Thermostats) {
            true => rng.pick(&[Effect::Open, Effect::Cut]),
            false => None,
        };
        // A cut is at its best keeping something warm from getting too warm.
        let has_cold = shades || (effect != Some(Effect::Cut) && !rng.one_in(3));
        let cold = Letter::new('I').filter(|_| has_cold);
        let cold = cold.map(|letter| (letter, theme.cold));

        let mut draft = Draft::new(board);
        // The smallest chamber is the one behind the door. It has the first goal, and no socket.
        let mut threshold = None;
        if effect == Some(Effect::Open) {
            chambers.rotate_right(1);
            threshold = Some(fittings::seal(&mut draft.board, &chambers[0], rng)?);
        }
        let is_sealed = |pos: &Pos| threshold.is_some() && chambers[0].contains(*pos);
        let mut placed: Vec<Pos> = Vec::new();
        // Goals go round the chambers in turn, so that each chamber is there for a reason.
        let goals = Letter::all().zip(warm.iter().copied()).chain(cold);
        for ((letter, thing), chamber) in goals.zip(chambers.iter().cycle()) {
            let is_cold = cold.is_some_and(|(cold, _)| cold == letter);
            let mut cells: Vec<_> = chamber.cells().collect();
            match (placed.last(), threshold) {
                // Ice needs shade only if it is near something that wants heat.
                (Some(&goal), _) if is_cold && shades => {
                    cells = floor_near(&draft.board, goal, 2..=3)
                }
                (None, Some(inside)) => {
                    cells.retain(|it| floor_near(&draft.board, inside, 0..=2).contains(it))
                }
                _ => {}
            }
            let pos = pick_floor(&draft.board, cells.into_iter(), rng)?;
            draft.board.set_tile(pos, Tile::Goal(letter));
            placed.push(pos);
            let halves = if is_sealed(&pos) { 3..=7 } else { 5..=13 };
            let min = if is_cold { 0 } else { 2 * rng.within(halves) };
            let mut spec = GoalSpec::new(Band {
                min: min.into(),
                max: None,
            });
            spec.picture = Some(thing.picture);
            draft.goals.insert(letter, spec);
        }
        let mut pick_outside = |board: &Board, cells: Vec<Pos>| {
            pick_floor(board, cells.into_iter().filter(|it| !is_sealed(it)), rng)
        };
        let mut wiring = String::new();
        if sorts.has(Sort::Coolers) {
            let near_ice = floor_near(&draft.board, *placed.last()?, 1..=2);
            let pos = pick_outside(&draft.board, near_ice)?;
            draft.board.set_tile(pos, Tile::Socket);
        }
        if let Some(does) = effect {
            let near_goal = floor_near(&draft.board, placed[0], 2..=4);
            let pos = pick_outside(&draft.board, near_goal)?;
            wiring = fittings::wire(&mut draft, pos, does, rng);
        }
        if rng.below(4) >= recipe.open_floors {
            for _ in 0..rng.within(recipe.sockets.clone()) {
                let outside = draft.board.size().cells().filter(|it| !is_sealed(it));
                let pos = pick_floor(&draft.board, outside, rng)?;
                draft.board.set_tile(pos, Tile::Socket);
            }
        }
        if sorts.has(Sort::Screens) {
            fittings::lay_rails(&mut draft.board, &placed, rng);
        }
        let powers = rng
            .pick(recipe.stocks)?
            .iter()
            .copied()
            .take(recipe.heaters);
        draft.heaters = powers.filter_map(Power::new).collect();
        draft.deadline = *recipe.par.end();
        let place = rng.pick(&theme.places)?;
        Some(Self {
            draft,
            place,
            warm,
            cold,
            wiring,
        })
    }

    /// Puts the recipe's screens and cooler on offer.
    pub fn offer(&mut self, recipe: &Recipe, rng: &mut Rng) {
        self.draft.screens = recipe.screens;
        if recipe.sorts.has(Sort::Coolers) {
            self.draft
                .coolers
                .extend(Power::new(rng.within(2..=4) as u8));
        }
    }

    /// The draft with each range moved a little, unless that lets the decoy win.
    pub fn retuned(draft: &Draft, rng: &mut Rng) -> Option<Draft> {
        let mut draft = draft.clone();
        for Band { min, max } in draft.goals.values_mut().map(|goal| &mut goal.band) {
            if *min > 0 {
                *min = (*min + 2 * Degrees::from(rng.within(0..=4)) - 4).max(4);
            }
            *max = max.map(|max| (max + Degrees::from(rng.within(0..=5)) - 2).max(*min + 2));
        }
        let decoy = draft.stored_decoy()?;
        decoy.score(&draft.puzzle()).is_none().then_some(draft)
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
        self.draft.brief += &self.wiring;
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
