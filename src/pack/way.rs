//! The way through a pack: what is open, and what comes next.

use super::contents::Pack;

/// How many levels not yet won are open at once, so that one hard puzzle never blocks the game.
const OPEN_AT_ONCE: usize = 3;

/// What a player has done in a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    /// Nothing that is remembered.
    Untried,
    /// Left pieces standing.
    Begun,
    /// Won it.
    Won,
}

/// Where one player stands in a pack. Levels go by their index.
#[derive(Clone, Debug, Default)]
pub struct Way(Vec<Stop>);

#[derive(Clone, Copy, Debug)]
struct Stop {
    is_won: bool,
    is_side_room: bool,
    wins_away: usize,
}

impl Pack {
    /// The way of a player who has made these visits.
    ///
    /// The first three levels that are not won are open, side rooms apart. Those open with their
    /// chapter. Whatever was won or begun stays open, wherever it moves to.
    pub fn way(&self, visit: impl Fn(usize) -> Visit) -> Way {
        let visits = Vec::from_iter((0..self.levels().len()).map(visit));
        // With nothing else there would be no way for side rooms to be off.
        let has_way = self.levels().iter().any(|entry| !entry.is_side_room);
        let away = |unwon_before: usize| (unwon_before + 1).saturating_sub(OPEN_AT_ONCE);
        let (mut stops, mut unwon) = (Vec::new(), 0);
        for chapter in self.chapters() {
            let is_reached = visits[chapter.levels.clone()].contains(&Visit::Won);
            let chapter_away = if is_reached { 0 } else { away(unwon) };
            for index in chapter.levels.clone() {
                let is_side_room = has_way && self.levels()[index].is_side_room;
                let is_won = visits[index] == Visit::Won;
                let wins_away = match visits[index] {
                    Visit::Won | Visit::Begun => 0,
                    Visit::Untried if is_side_room => chapter_away,
                    Visit::Untried => away(unwon),
                };
                unwon += usize::from(!is_won && !is_side_room);
                stops.push(Stop {
                    is_won,
                    is_side_room,
                    wins_away,
                });
            }
        }
        Way(stops)
    }

    /// Whether the level at `index` may be played by one who has won those that `won` says.
    pub fn is_open(&self, index: usize, won: impl Fn(usize) -> bool) -> bool {
        let visit = |index| match won(index) {
            true => Visit::Won,
            false => Visit::Untried,
        };
        self.way(visit).is_open(index)
    }
}

impl Way {
    /// Whether there is such a level, and it may be played.
    pub fn is_open(&self, index: usize) -> bool {
        self.0.get(index).is_some_and(|stop| stop.wins_away == 0)
    }

    /// Whether the level was ever won.
    pub fn is_won(&self, index: usize) -> bool {
        self.0[index].is_won
    }

    /// How many more wins open the level.
    pub fn wins_away(&self, index: usize) -> usize {
        self.0[index].wins_away
    }

    /// Whether every level is won, side rooms apart.
    pub fn is_finished(&self) -> bool {
        self.to_win(0).is_none()
    }

    /// The first open level on the way that is not won, from `start` on and then from the beginning.
    pub fn to_win(&self, start: usize) -> Option<usize> {
        let start = start.min(self.0.len());
        (start..self.0.len()).chain(0..start).find(|&index| {
            !self.0[index].is_won && !self.0[index].is_side_room && self.is_open(index)
        })
    }

    /// The level on the way that follows the one at `index`, if it is open.
    pub fn after(&self, index: usize) -> Option<usize> {
        let next = (index + 1..self.0.len()).find(|&next| !self.0[next].is_side_room);
        next.filter(|&next| self.is_open(next))
    }

    /// Where to go on: the level played `last` or, if that is won, the next that is not.
    pub fn resume(&self, last: Option<usize>) -> usize {
        let unfinished = last.filter(|&last| self.is_open(last) && !self.is_won(last));
        let last = last.unwrap_or(0);
        unfinished.or_else(|| self.to_win(last)).unwrap_or(last)
    }
}
