//! Examples of screens, coolers, thermostats and holding, in the levels that were made to show them.

use crate::game::screens::rules::slide::Slide;
use crate::game::ui::theme;
use crate::level::{self, Level};
use crate::picture::Scale;
use crate::rules::{Degrees, Frame, Phase, Placement, Pos, Stepper};

macro_rules! example {
    ($name:literal) => {
        Example::new(include_str!(concat!(
            "../../../../../examples/pieces/",
            $name,
            ".ron"
        )))
    };
}

struct Example {
    level: Level,
    solution: Placement,
}

impl Example {
    fn new(text: &str) -> Self {
        let read = level::read(text.as_bytes(), "");
        let level = read.expect("the examples are sound").level;
        let solution = level.par_placement().unwrap_or_default();
        Self { level, solution }
    }

    fn cold(&self, pieces: &Placement) -> Slide {
        Slide {
            goals: self.level.draft().goals.clone(),
            ..Slide::cold(
                self.level.puzzle(),
                pieces,
                Scale::for_level(&self.level).top(),
            )
        }
    }

    /// Every tick of a run, from the first.
    fn run(&self, pieces: &Placement) -> Vec<Frame> {
        let mut run = Stepper::new(self.level.puzzle(), pieces);
        std::iter::from_fn(|| run.ending().is_none().then(|| run.step_traced())).collect()
    }

    fn at(&self, degrees: &[Degrees], pos: Pos) -> Degrees {
        degrees[self.level.puzzle().board().size().index(pos)]
    }

    /// The cell of the goal that has no minimum, and must only stay cold.
    fn ice(&self) -> Pos {
        let mut goals = self.level.puzzle().goals().iter();
        goals
            .find(|goal| goal.band.min == 0)
            .map_or(Pos::default(), |goal| goal.pos)
    }

    /// The first tick's wind with `pieces`, and what `caption` says of the cold goal's share.
    fn wind(&self, pieces: &Placement, caption: impl Fn(Degrees) -> String) -> Slide {
        let frames = self.run(pieces);
        let wind = frames[0].after(Phase::Spread);
        let slide = Slide {
            top: 6,
            ..self.cold(pieces)
        };
        (slide.showing(wind, caption(self.at(wind, self.ice()))))
            .outlining([self.ice()], theme::FROST)
    }

    /// The last tick of the solution.
    fn won(&self, caption: &str) -> Slide {
        let frames = self.run(&self.solution);
        let (tick, last) = (frames.len(), frames[frames.len() - 1].state());
        let slide = self
            .cold(&self.solution)
            .in_state(last, format!("Won at tick {tick}. {caption}"));
        slide.outlining([], theme::GOOD)
    }
}

pub fn screens() -> Vec<Slide> {
    let it = example!("where-the-wind-comes-from");
    let decoy = it.level.draft().stored_decoy().unwrap_or_default();
    vec![
        it.wind(&Placement::default(), |gain| {
            format!("With no screen, the stove's wind brings the sorbet {gain}° a tick.")
        }),
        it.wind(&decoy, |gain| {
            format!("A screen beneath it is in the wrong place: it still gets {gain}°.")
        }),
        it.wind(&it.solution, |gain| {
            format!("Wind steps sideways first. With the screen upwind, the sorbet gets {gain}°.")
        }),
        it.won("The sorbet kept cold in the screen's lee."),
    ]
}

pub fn coolers() -> Vec<Slide> {
    let it = example!("cold-shoulder");
    vec![
        it.wind(&Placement::default(), |gain| {
            format!("The stove's wind brings the snowman {gain}° a tick.")
        }),
        it.wind(&it.solution, |gain| {
            format!(
                "The cooler takes its own cone away, and leaves him {gain}°. No cell goes below 0°."
            )
        }),
        it.won("The cold cone missed the cat."),
    ]
}

pub fn thermostats() -> Vec<Slide> {
    let it = example!("the-frozen-door");
    let (cold, frames) = (it.cold(&it.solution), it.run(&it.solution));
    let thermostat = it.level.puzzle().thermostats()[0];
    let at = thermostat.setting.at;
    let slide = |(tick, frame): (u32, &Frame)| {
        let reading = it.at(frame.after(Phase::Check), thermostat.pos);
        let [was_on, is_on] =
            [frame.found(), frame.state()].map(|it| it.on.is_on(thermostat.digit));
        let words = match is_on {
            true if was_on => return None,
            true => "It is on, and the wind blows through the open door.".into(),
            false if reading >= at => {
                format!("It reads {reading}° of {at}°, so it will be on in the next tick.")
            }
            false if tick == 1 => {
                format!("It reads {reading}° of {at}°. It is off, and the door is a wall.")
            }
            false => return None,
        };
        let slide = cold.in_state(frame.state(), format!("Tick {tick}. {words}"));
        Some(slide.outlining([thermostat.pos], theme::TEXT))
    };
    let slides = (1..).zip(&frames).filter_map(slide);
    slides
        .chain([it.won("The latch kept the door open.")])
        .collect()
}

pub fn holding() -> Vec<Slide> {
    let it = example!("the-incubator");
    let (cold, frames) = (it.cold(&it.solution), it.run(&it.solution));
    let (puzzle, hold) = (it.level.puzzle(), it.level.puzzle().hold());
    let slide = |(tick, frame): (u32, &Frame)| {
        let [was_cut, is_cut] =
            [frame.found(), frame.state()].map(|it| it.on.cut_heaters(puzzle.thermostats()));
        let held = frame.state().held;
        let words = match (was_cut, is_cut) {
            (false, true) => "The thermostat cuts the heater.",
            (true, false) => "It has cooled, so the heater blows again.",
            _ if held == 1 => "The egg is in range.",
            _ if tick == 1 => "The egg is too cold.",
            _ => return None,
        };
        Some(cold.in_state(
            frame.state(),
            format!("Tick {tick}. {words} Held for {held} of {hold} ticks."),
        ))
    };
    let slides = (1..).zip(&frames[..frames.len() - 1]).filter_map(slide);
    slides
        .chain([it.won(&format!("Held for {hold} ticks in a row."))])
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_say(slides: Vec<Slide>, phrases: &[&str]) {
        let captions: Vec<_> = slides.into_iter().map(|slide| slide.caption).collect();
        let mut rest = captions.iter();
        for phrase in phrases {
            assert!(
                rest.any(|it| it.contains(phrase)),
                "{phrase} in {captions:?}"
            );
        }
    }

    #[test]
    fn each_example_shows_its_piece_at_work() {
        assert_say(screens(), &["sorbet 3°", "still gets 3°", "gets 0°", "Won"]);
        assert_say(coolers(), &["snowman 3°", "him 0°", "Won"]);
        assert_say(
            thermostats(),
            &["is a wall", "will be on", "open door", "Won"],
        );
        assert_say(
            holding(),
            &["for 0 of", "for 1 of", "cuts", "blows again", "Won"],
        );
    }
}
