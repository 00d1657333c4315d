//! The editor's tools.

use bevy::prelude::*;

use super::document::Document;
use super::edit::Edit;
use crate::game::core::{Asked, Intent, Shortcut};
use crate::game::shared::drawing::Tool;
use crate::rules::{Border, Digit, Kind, Letter, Power, Tile};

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
}

impl Brush {
    pub const ALL: [Self; 11] = [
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
    ];

    /// The digit key that chooses it, along the keyboard from 1 to 0. The last has a shortcut.
    pub fn key(self) -> Option<u8> {
        (self != Self::Rail).then_some((self as u8 + 1) % 10)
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
    pub fn tool(&self) -> Tool {
        match self.brush {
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
            let chosen = Brush::ALL.into_iter().find(|it| it.key() == Some(digit));
            toolbox.brush = chosen.unwrap_or(now.brush);
        }
        Some(Intent::Shortcut(Shortcut::DrawRails)) => toolbox.brush = Brush::Rail,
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
