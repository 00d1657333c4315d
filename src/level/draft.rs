//! A level as written or drawn, which need not be playable yet.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Theme;
use super::others::Others;
use crate::rules::{
    Band, Board, Digit, Goal, Heater, Letter, Placement, Power, Puzzle, Setting, Tile,
};

/// The art that stands for a goal.
// Share codes hold these by number, so a new one goes last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each is named for what it shows")]
pub enum Picture {
    Fern,
    Cat,
    Ice,
    Orchid,
    Lemon,
    Seedling,
    Bread,
    Egg,
    Kettle,
    Sorbet,
    Snowman,
    Candle,
}

impl Picture {
    /// Every picture.
    pub const ALL: &[Self] = &[
        Self::Fern,
        Self::Cat,
        Self::Ice,
        Self::Orchid,
        Self::Lemon,
        Self::Seedling,
        Self::Bread,
        Self::Egg,
        Self::Kettle,
        Self::Sorbet,
        Self::Snowman,
        Self::Candle,
    ];
}

/// What a letter on the map means.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct GoalSpec {
    /// The range of every cell with this letter.
    pub band: Band,
    /// The art that the designer chose, if any.
    pub picture: Option<Picture>,
}

impl GoalSpec {
    /// A goal with this range and no art of its own.
    pub fn new(band: Band) -> Self {
        Self {
            band,
            picture: None,
        }
    }

    /// The art to show: the designer's, or else ice for a goal with only a maximum and a fern for the rest.
    pub fn picture(&self) -> Picture {
        self.picture.unwrap_or(match self.band {
            Band {
                min: 0,
                max: Some(_),
            } => Picture::Ice,
            _ => Picture::Fern,
        })
    }
}

/// Every field of a level, unchecked: anything that the editor can draw.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Draft {
    /// The title.
    pub name: String,
    /// A sentence or two for the player; empty for none.
    pub brief: String,
    /// The level's idea, put as a nudge; empty for none.
    pub hint: String,
    /// The floor and furniture that the designer chose, if any.
    pub theme: Option<Theme>,
    /// The power of each heater that the player may place.
    pub heaters: Vec<Power>,
    /// The power of each cooler that the player may place.
    pub coolers: Vec<Power>,
    /// How many screens the player may place.
    pub screens: usize,
    /// For how many ticks in a row every minimum must be met.
    pub hold: u32,
    /// The last tick that can still win.
    pub deadline: u32,
    /// What each letter on the map means.
    pub goals: BTreeMap<Letter, GoalSpec>,
    /// What each digit on the map means.
    pub thermostats: BTreeMap<Digit, Setting>,
    /// The heaters and coolers that are part of the room, beside those marked on the map.
    pub fixed: Placement,
    /// The map.
    pub board: Board,
    /// The heaters of the [solution](Self::stored_solution).
    pub solution: Option<Vec<Heater>>,
    /// The heaters of the [decoy](Self::stored_decoy).
    pub decoy: Option<Vec<Heater>>,
    pub(super) solution_others: Others,
    pub(super) decoy_others: Others,
}

impl Draft {
    /// The deadline of a level that names none, and of every classic file.
    pub const DEFAULT_DEADLINE: u32 = 100;

    /// A nameless draft of `board`, with no goals and nothing to place.
    pub fn new(board: Board) -> Self {
        Self {
            name: String::new(),
            brief: String::new(),
            hint: String::new(),
            theme: None,
            heaters: Vec::new(),
            coolers: Vec::new(),
            screens: 0,
            hold: 1,
            deadline: Self::DEFAULT_DEADLINE,
            goals: BTreeMap::new(),
            thermostats: BTreeMap::new(),
            fixed: Placement::default(),
            board,
            solution: None,
            decoy: None,
            solution_others: Others::default(),
            decoy_others: Others::default(),
        }
    }

    /// The puzzle as drawn. A letter with no entry in `goals` asks for nothing.
    pub fn puzzle(&self) -> Puzzle {
        let goals = self.board.tiles().filter_map(|(pos, tile)| match tile {
            Tile::Goal(letter) => {
                let band = self.goal(letter).band;
                Some(Goal { pos, letter, band })
            }
            Tile::Floor
            | Tile::Socket
            | Tile::Reserved
            | Tile::Solid
            | Tile::Fixed(_)
            | Tile::Thermostat(_) => None,
        });
        Puzzle::new(
            self.board.clone(),
            goals.collect(),
            self.heaters.clone(),
            self.deadline,
        )
        .with_coolers(self.coolers.clone())
        .with_screens(self.screens)
        .with_hold(self.hold)
        .with_thermostats(&self.thermostats)
        .with_fixed(&self.fixed)
    }

    /// How many pieces the player may place: heaters, coolers and screens together.
    pub fn pieces_offered(&self) -> usize {
        (self.heaters.len() + self.coolers.len()).saturating_add(self.screens)
    }

    /// What `letter` means, or a goal that asks for nothing if it has no entry.
    pub fn goal(&self, letter: Letter) -> GoalSpec {
        self.goals.get(&letter).copied().unwrap_or_default()
    }

    /// The winning placement that sets par, with its pieces of every kind.
    pub fn stored_solution(&self) -> Option<Placement> {
        Some(self.solution_others.among(self.solution.as_ref()?))
    }

    /// Replaces the whole solution.
    pub fn set_solution(&mut self, solution: Option<&Placement>) {
        self.solution = solution.map(Placement::heaters);
        self.solution_others = Others::of(solution);
    }

    /// The placement that a newcomer would try first, with its pieces of every kind.
    pub fn stored_decoy(&self) -> Option<Placement> {
        Some(self.decoy_others.among(self.decoy.as_ref()?))
    }

    /// Replaces the whole decoy.
    pub fn set_decoy(&mut self, decoy: Option<&Placement>) {
        self.decoy = decoy.map(Placement::heaters);
        self.decoy_others = Others::of(decoy);
    }
}
