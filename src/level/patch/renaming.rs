//! Giving a pasted patch's goals and thermostats names that mean the same in their new draft.

use std::collections::BTreeMap;

use super::Patch;
use super::contents::has;
use crate::level::Draft;
use crate::rules::{Border, Digit, Letter, Tile};

impl Patch {
    /// The same, fit to be pasted into `draft`, or else the name of what that has too many of.
    pub fn renamed_for(mut self, draft: &Draft) -> Result<Self, &'static str> {
        let letters = self.new_letters(draft).ok_or("goals")?;
        let digits = self.new_digits(draft).ok_or("thermostats")?;
        let letter = |old| letters.get(&old).copied().unwrap_or(old);
        let digit = |old| digits.get(&old).copied().unwrap_or(old);
        for pos in self.size().cells() {
            let mut tile = self.tiles.tile(pos);
            if let Tile::Goal(it) = &mut tile {
                *it = letter(*it);
            } else if let Tile::Thermostat(it) = &mut tile {
                *it = digit(*it);
            }
            self.tiles.set_tile(pos, tile);
        }
        for (_, border) in &mut self.borders {
            if let Border::Door(it) = border {
                *it = digit(*it);
            }
        }
        self.goals = (self.goals.iter().map(|(&key, &it)| (letter(key), it))).collect();
        self.thermostats = (self.thermostats.iter().map(|(&key, &it)| (digit(key), it))).collect();
        Ok(self)
    }

    /// A letter that asks for something else there gives way to one that asks the same, or a free one.
    fn new_letters(&self, draft: &Draft) -> Option<BTreeMap<Letter, Letter>> {
        let is_free = |it: &Letter| !draft.goals.contains_key(it) && !self.goals.contains_key(it);
        let mut free = Letter::all().filter(is_free);
        let clashing = (self.goals.iter())
            .filter(|&(letter, goal)| draft.goals.get(letter).is_some_and(|other| other != goal));
        let renamed = clashing.map(|(&letter, goal)| {
            let alike = draft.goals.iter().find(|it| it.1 == goal).map(|it| *it.0);
            Some((letter, alike.or_else(|| free.next())?))
        });
        renamed.collect()
    }

    /// A thermostat stands on one cell only, so a copy is a new one, and takes its doors with it.
    /// A door that comes without its thermostat keeps its digit.
    fn new_digits(&self, draft: &Draft) -> Option<BTreeMap<Digit, Digit>> {
        let stands = |digit| has(&draft.board, Tile::Thermostat(digit));
        let is_known =
            |it| draft.thermostats.contains_key(&it) || self.thermostats.contains_key(&it);
        let mut free = Digit::all().filter(|&digit| !is_known(digit) && !stands(digit));
        let clashes = |&digit: &Digit| {
            let own = self.thermostats.get(&digit);
            let differs = (draft.thermostats.get(&digit)).is_some_and(|it| Some(it) != own);
            has(&self.tiles, Tile::Thermostat(digit)) && (stands(digit) || differs)
        };
        let clashing = Digit::all().filter(clashes);
        clashing.map(|digit| Some((digit, free.next()?))).collect()
    }
}
