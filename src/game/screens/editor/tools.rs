//! The editor's tools.

use bevy::prelude::*;

use super::document::Document;
use super::edit::Edit;
use super::number::FIRST_RANGE;
use crate::game::core::{Asked, Intent, Shortcut};
use crate::game::shared::drawing::Tool;
use crate::game::ui::Toast;
use crate::rules::{Band, Border, Digit, Kind, Letter, Power, Tile};

const FIRST_ICE: Band = Band {
    min: 0,
    max: Some(FIRST_RANGE),
};

/// What a press on the board does.
#[derive(Clone, Copy, PartialEq)]
pub enum Brush {
    Wall,
    Goal,
    Heater,
    Solid,
    Socket,
    Reserved,
    Floor,
    Cooler,
    Thermostat,
    Door,
    Rail,
    Select,
}

impl Brush {
    pub const ALL: [Self; 12] = [
        Self::Wall,
        Self::Goal,
        Self::Heater,
        Self::Solid,
        Self::Socket,
        Self::Reserved,
        Self::Floor,
        Self::Cooler,
        Self::Thermostat,
        Self::Door,
        Self::Rail,
        Self::Select,
    ];

    /// The digit key that chooses it, along the keyboard from 1 to 0. The rest have a shortcut.
    pub fn key(self) -> Result<u8, Shortcut> {
        match self {
            Self::Rail => Err(Shortcut::DrawRails),
            Self::Select => Err(Shortcut::Select),
            _ => Ok((self as u8 + 1) % 10),
        }
    }

    /// Whether it draws for the chosen thermostat.
    pub fn is_wired(self) -> bool {
        matches!(self, Self::Thermostat | Self::Door)
    }
}

/// What the designer has in hand.
#[derive(Resource, Clone, Copy)]
pub struct Toolbox {
    pub brush: Brush,
    pub letter: Letter,
    pub digit: Digit,
    /// That of the next heater or cooler to be built in.
    pub power: Power,
}

impl Default for Toolbox {
    fn default() -> Self {
        Self {
            brush: Brush::Wall,
            letter: Letter::A,
            digit: Digit::ONE,
            power: Power::CLASSIC,
        }
    }
}

impl Toolbox {
    /// What the pen does. It rests while the Select tool is in hand.
    pub fn tool(&self) -> Option<Tool> {
        Some(match self.brush {
            Brush::Select => return None,
            Brush::Wall => Tool::Border(Border::Wall, None),
            Brush::Door => Tool::Border(Border::Door(self.digit), None),
            Brush::Rail => Tool::Border(Border::Rail, None),
            Brush::Heater => Tool::Place(Kind::Heater(self.power)),
            Brush::Cooler => Tool::Place(Kind::Cooler(self.power)),
            Brush::Goal => Tool::Paint(Tile::Goal(self.letter)),
            Brush::Thermostat => Tool::Paint(Tile::Thermostat(self.digit)),
            Brush::Solid => Tool::Paint(Tile::Solid),
            Brush::Socket => Tool::Paint(Tile::Socket),
            Brush::Reserved => Tool::Paint(Tile::Reserved),
            Brush::Floor => Tool::Paint(Tile::Floor),
        })
    }

    /// The tile that it paints, if it paints one.
    pub fn tile(&self) -> Option<Tile> {
        match self.tool()? {
            Tool::Paint(tile) => Some(tile),
            Tool::Place(_) | Tool::Border(..) | Tool::Eraser => None,
        }
    }
}

/// Takes up this goal to paint, and gives it an entry if it has none.
pub fn choose_goal(
    In(letter): In<Letter>,
    mut toolbox: ResMut<Toolbox>,
    mut document: ResMut<Document>,
) {
    (toolbox.brush, toolbox.letter) = (Brush::Goal, letter);
    document.make(Edit::AddGoal(letter));
}

/// Takes up a new goal that must only stay cold, or one such that is still on no cell.
pub fn choose_ice(
    mut toolbox: ResMut<Toolbox>,
    mut document: ResMut<Document>,
    mut toast: ResMut<Toast>,
) {
    let draft = document.draft();
    let is_spare = |&letter: &Letter| {
        let is_painted = draft.board.tiles().any(|it| it.1 == Tile::Goal(letter));
        !is_painted && (draft.goals.get(&letter)).is_none_or(|it| it.band == FIRST_ICE)
    };
    // I is for ice, and the letters after it keep out of the way of the warm goals'.
    let letters = || Letter::all().filter(is_spare);
    let Some(letter) = (letters().find(|it| it.get() >= 'I')).or_else(|| letters().next()) else {
        return toast.warn("Every letter has a goal already.");
    };
    (toolbox.brush, toolbox.letter) = (Brush::Goal, letter);
    document.make(Edit::Range(letter, FIRST_ICE));
}

/// Takes up this thermostat to place, and gives it an entry if it has none.
pub fn choose_thermostat(
    In(digit): In<Digit>,
    mut toolbox: ResMut<Toolbox>,
    mut document: ResMut<Document>,
) {
    (toolbox.brush, toolbox.digit) = (Brush::Thermostat, digit);
    document.make(Edit::AddThermostat(digit));
}

pub(super) fn choose(asked: Res<Asked>, mut toolbox: ResMut<Toolbox>, document: Res<Document>) {
    let (draft, now) = (document.draft(), *toolbox);
    match asked.0 {
        Some(Intent::Digit(digit)) => {
            let chosen = Brush::ALL.into_iter().find(|it| it.key() == Ok(digit));
            toolbox.brush = chosen.unwrap_or(now.brush);
        }
        Some(Intent::Shortcut(Shortcut::DrawRails)) => toolbox.brush = Brush::Rail,
        Some(Intent::Shortcut(Shortcut::Select)) => toolbox.brush = Brush::Select,
        Some(Intent::Shortcut(Shortcut::NextGoal)) => {
            toolbox.letter = next(now.letter, Letter::all(), |it| draft.goals.contains_key(it));
            toolbox.brush = Brush::Goal;
        }
        Some(Intent::Shortcut(Shortcut::NextThermostat)) => {
            toolbox.digit = next(now.digit, Digit::all(), |it| {
                draft.thermostats.contains_key(it)
            });
            toolbox.brush = if now.brush.is_wired() {
                now.brush
            } else {
                Brush::Thermostat
            };
        }
        Some(Intent::Shortcut(Shortcut::NextPower)) => {
            toolbox.power = next(now.power, Power::all(), |_| true)
        }
        _ => {}
    }
}

/// The one after `now`, in a round of those in use and one that is not, by which keys start a new one.
fn next<T: Copy + Ord>(now: T, all: impl Iterator<Item = T>, is_used: impl Fn(&T) -> bool) -> T {
    let mut has_unused = false;
    let round: Vec<_> = all
        .filter(|it| is_used(it) || !std::mem::replace(&mut has_unused, true))
        .collect();
    *(round.iter().find(|&&it| it > now).or(round.first())).unwrap_or(&now)
}
