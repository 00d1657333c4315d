//! Examples of spreading.

use super::rooms::{heater, room, tick};
use crate::game::screens::rules::slide::{Crossing, Slide};
use crate::game::ui::theme;
use crate::rules::{Degrees, Edge, Facing, Gust, Heater, Phase, Pos, Size};

const SIZE: Size = Size::new(7, 7);
const TOP: Degrees = 6;

fn blower() -> Heater {
    heater(3, 1, Facing::Right, 4)
}

pub fn spread() -> Vec<Slide> {
    let (room, blower) = (room(SIZE, &[]), blower());
    let cold = Slide::cold(&room, &[blower], TOP);
    let frame = tick(&room, &[blower], 1);
    let power = Degrees::from(blower.power.get());
    let mut slides = vec![cold.showing(frame.before(), format!("A heater of power {power}."))];
    for gain in (1..=power).rev() {
        let wind = frame.after(Phase::Spread).iter();
        let so_far: Vec<_> = wind.map(|&it| if it >= gain { it } else { 0 }).collect();
        let caption = match gain {
            _ if gain == power => format!("The cell in front gains {gain}°."),
            1 => "The last cells gain 1°, and the wind is spent.".into(),
            _ => format!("The cells ahead of those gain {gain}°."),
        };
        let cone = blower.cone(room.openings());
        let rank = cone.into_iter().filter(|gust| gust.gain == gain);
        slides.push(Slide {
            crossings: rank.flat_map(|gust| path(blower, gust)).collect(),
            ..cold.showing(&so_far, caption)
        });
    }
    let both = [blower, heater(0, 4, Facing::Down, 3)];
    let frame = tick(&room, &both, 1);
    let reached = |heater: Heater, pos| heater.cone(room.openings()).iter().any(|it| it.pos == pos);
    let shared = (SIZE.cells()).filter(|&pos| both.iter().all(|&it| reached(it, pos)));
    let caption = "With a second heater, the two winds add up wherever they meet.";
    let slide = Slide::cold(&room, &both, TOP).showing(frame.after(Phase::Spread), caption);
    slides.push(slide.outlining(shared, theme::ACCENT));
    slides
}

pub fn walls() -> Vec<Slide> {
    let across = |row, col| Edge::RightOf(Pos::new(row, col));
    let cases: [(&[Edge], &str); 4] = [
        (
            &[],
            "With no walls, the wind takes every path. Diagonal steps go sideways first.",
        ),
        (
            &[across(3, 2)],
            "A wall across the way shades the cell behind it. The wind steps sideways, then forward, and closes in again.",
        ),
        (
            &[Edge::Below(Pos::new(2, 2))],
            "A wall alongside stops the step sideways, so the whole edge of the cone is lost.",
        ),
        (
            &[across(2, 3), across(3, 3), across(4, 3)],
            "A longer wall casts a deeper shadow, and only the flanks get past.",
        ),
    ];
    let slide = |(walls, caption): (&[Edge], &str)| {
        let (room, blower) = (room(SIZE, walls), blower());
        let frame = tick(&room, &[blower], 1);
        let cone = blower.cone(room.openings()).into_iter();
        Slide {
            crossings: cone.flat_map(|gust| path(blower, gust)).collect(),
            cutting: blower.cutting_walls(room.openings()),
            ..Slide::cold(&room, &[blower], TOP).showing(frame.after(Phase::Spread), caption)
        }
    };
    cases.map(slide).into()
}

/// The edges that the wind crosses on its last step to the gust's cell.
fn path(heater: Heater, gust: Gust) -> impl Iterator<Item = Crossing> {
    let crossing = |from, side| Crossing {
        from,
        side,
        amount: None,
    };
    let bend = SIZE.step(gust.pos, heater.facing.opposite());
    let mut sides = heater.facing.sides().into_iter();
    let aside = sides.find(|&side| SIZE.step(gust.from, side) == bend);
    let aside = aside.map(|side| crossing(gust.from, side));
    (aside.into_iter()).chain(bend.map(|bend| crossing(bend, heater.facing)))
}
