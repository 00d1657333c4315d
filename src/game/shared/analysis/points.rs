//! The verdict point by point: each test's answer, its reason, and what would mend it.

use super::exhibit::Exhibit;
use super::findings::{Findings, Win};
use crate::game::shared::naming::capitalised;
use crate::rules::{Ending, Outcome, Piece, Placement};
use crate::solver::{CLEAR_LEAD, Change, Fair, Nearest};

const TUNE: &str = "Tune looks for numbers that mend it.";

/// One test of the level.
pub struct Point {
    pub name: &'static str,
    /// `None` until it is settled.
    pub answer: Option<Answer>,
}

pub struct Answer {
    pub is_good: bool,
    /// What stands beside the test's name.
    pub value: String,
    pub exhibit: Exhibit,
}

impl Answer {
    fn new(is_good: bool, value: impl Into<String>, exhibit: Exhibit) -> Self {
        Self {
            is_good,
            value: value.into(),
            exhibit,
        }
    }

    fn yes_if(is_good: bool, exhibit: Exhibit) -> Self {
        Self::new(is_good, if is_good { "yes" } else { "no" }, exhibit)
    }
}

impl Findings {
    /// The tests that apply, the gravest first.
    pub fn points(&self) -> Vec<Point> {
        let point = |name, answer| Point { name, answer };
        let Some(best) = &self.best else {
            let miss = self.nearest.as_ref().and_then(Option::as_ref).map(nearest);
            return Vec::from_iter(self.is_proven.then(|| point("Nearest miss", miss)));
        };
        let beaten = self.shortcut().map(|it| Answer::yes_if(false, it));
        let mut points = Vec::from_iter(beaten.map(|it| point("Your solution is best", Some(it))));
        points.push(point("Stable if numbers move by 2°", self.stability(best)));
        points.push(point("Key move", self.key()));
        points.extend(
            self.good_decoy(best)
                .map(|it| point("The decoy is behind", Some(it))),
        );
        points.push(point("Slack", self.fair(Fair::Slack, best)));
        if matches!(self.decoy, Some((_, Ok(_)))) {
            let answer = self.fair(Fair::DecoyFailsWidely, best);
            points.push(point("The decoy fails widely", answer));
        }
        points.push(point("Greed fails", self.fair(Fair::GreedFails, best)));
        points.push(point("Facing the goals is slower", self.facing(best)));
        points
    }

    /// The gravest thing that is known to be wrong.
    pub fn trouble(&self) -> Option<Exhibit> {
        let mut answers = self.points().into_iter().filter_map(|point| point.answer);
        answers.find(|it| !it.is_good).map(|it| it.exhibit)
    }

    /// The best win, if it is better than the stored solution.
    pub fn shortcut(&self) -> Option<Exhibit> {
        let (best, (own, run)) = (self.best.as_ref()?, self.solution.as_ref()?);
        let fate = match run {
            _ if *own == best.pieces => return None,
            Err(refusal) => format!("is illegal: {refusal}"),
            Ok(Ending { outcome, tick }) if *outcome != Outcome::Won => {
                format!("loses at tick {tick}")
            }
            Ok(Ending { tick, .. }) if *tick == best.score.ticks => format!("takes {}", own.len()),
            Ok(Ending { tick, .. }) => format!("wins at tick {tick}"),
        };
        let words = format!("This wins at {}, and your solution {fate}.", best.words);
        Some(Exhibit {
            is_shortcut: true,
            ..Exhibit::new("A shortcut", words, &best.pieces)
        })
    }

    fn stability(&self, best: &Win) -> Option<Answer> {
        Some(match self.upset.as_ref()? {
            Some(upset) => {
                let words = format!("{}. {TUNE}", capitalised(&upset.to_string()));
                let exhibit = Exhibit::new("Unstable", words, &upset.rival);
                Answer::yes_if(false, exhibit.blaming(upset.cause.letters()))
            }
            None => {
                let words = "No small move of the numbers lets a rival past this.";
                Answer::yes_if(true, Exhibit::new("Stable", words, &best.pieces))
            }
        })
    }

    fn key(&self) -> Option<Answer> {
        let Some(piece) = self.key_move? else {
            let (words, pieces) = match self.other_ways.first() {
                Some(way) => {
                    let tick = way.score.ticks;
                    let words = format!(
                        "No piece of the best win is needed: this way wins at tick {tick}. {TUNE}"
                    );
                    (words, way.pieces.clone())
                }
                None => (
                    "The player need place nothing.".into(),
                    Placement::default(),
                ),
            };
            let exhibit = Exhibit::new("No key move", words, &pieces);
            return Some(Answer::new(false, "none", exhibit));
        };
        let place = match piece {
            Piece::Screen(edge) => edge.to_string(),
            Piece::Heater(fan) | Piece::Cooler(fan) => fan.pos.to_string(),
        };
        let words = "Without this, a win takes at least two ticks more.";
        let exhibit = Exhibit::new("The key move", words, &Placement::from_iter([piece]));
        Some(Answer::new(true, place, exhibit))
    }

    fn good_decoy(&self, best: &Win) -> Option<Answer> {
        let (decoy, Ok(Ending { outcome, tick })) = self.decoy.as_ref()? else {
            return None;
        };
        (*outcome == Outcome::Won && *tick < best.score.ticks + CLEAR_LEAD).then(|| {
            let words = format!("It wins at tick {tick}, too near par. {TUNE}");
            Answer::yes_if(false, Exhibit::new("The decoy is too good", words, decoy))
        })
    }

    fn fair(&self, test: Fair, best: &Win) -> Option<Answer> {
        let fairness = self.fairness.as_ref()?;
        let (holds, title) = (fairness.holds(test)?, capitalised(fairness.headline(test)?));
        let mut words = capitalised(&fairness.reason(test)?) + ".";
        let mut letters = Vec::new();
        match (test, &fairness.slack) {
            _ if holds => {}
            (Fair::Slack, Err(mends)) if !mends.is_empty() => letters = Change::letters(mends),
            (Fair::Slack, _) => words += " It must bring more heat.",
            (Fair::DecoyFailsWidely | Fair::GreedFails, _) => {
                words += " Put a wall or something cold in its way.";
            }
        }
        let exhibit = Exhibit::new(title, words, fairness.rival(test).unwrap_or(&best.pieces));
        Some(Answer::yes_if(holds, exhibit.blaming(letters)))
    }

    fn facing(&self, best: &Win) -> Option<Answer> {
        Some(match self.obvious.as_ref()? {
            Some(win) => {
                let words = "Pieces right by the goals reach par. Take those places away.";
                Answer::yes_if(false, Exhibit::new("An obvious win", words, win))
            }
            None => {
                let words = "Pieces right by the goals never reach par, as this does.";
                Answer::yes_if(true, Exhibit::new("No obvious win", words, &best.pieces))
            }
        })
    }
}

fn nearest(nearest: &Nearest) -> Answer {
    let Nearest { placement, miss } = nearest;
    let (reason, mends) = (
        capitalised(&nearest.reason()),
        Change::listed(&miss.changes),
    );
    let exhibit = Exhibit::new(
        format!("The nearest miss is by {}°", miss.degrees),
        format!("{reason}. To let it win, move {mends}."),
        placement,
    );
    let exhibit = exhibit.blaming(Change::letters(&miss.changes));
    Answer::new(false, format!("by {}°", miss.degrees), exhibit)
}
