//! Examples of mixing and cooling.

use super::rooms::{heater, room, tick};
use crate::game::screens::rules::slide::{Crossing, Slide};
use crate::game::ui::theme;
use crate::rules::{Edge, Facing, Phase, Pos, Size};

pub fn mix() -> Vec<Slide> {
    let (size, front) = (Size::new(3, 4), Pos::new(1, 2));
    let room = room(size, &[Edge::Below(front)]);
    let heaters = [heater(1, 1, Facing::Right, 9)];
    let cold = Slide::cold(&room, &heaters, 14);
    let slides = |number| {
        let frame = tick(&room, &heaters, number);
        let before = frame.after(Phase::Spread);
        let leaving = |(from, side)| {
            let amount = -frame.inflow(room.openings(), from, side)?;
            (amount > 0).then_some(Crossing {
                from,
                side,
                amount: Some(amount),
            })
        };
        let sides = (size.cells()).flat_map(|pos| Facing::ALL.map(|side| (pos, side)));
        let above = Pos::new(0, front.col);
        let [warm, cold_cell] = [front, above].map(|pos| before[size.index(pos)]);
        let moved = leaving((front, Facing::Up)).and_then(|it| it.amount);
        let sum = format!(
            "{warm}° and {cold_cell}° are {} apart, so {} moves up. Nothing crosses the wall.",
            warm - cold_cell,
            moved.unwrap_or(0)
        );
        let flowing = Slide {
            crossings: sides.filter_map(leaving).collect(),
            ..cold.showing(before, sum)
        };
        [
            cold.showing(
                before,
                format!("Tick {number}, after the heater has blown."),
            ),
            flowing.outlining([front, above], theme::ACCENT),
            cold.showing(frame.after(Phase::Mix), "After mixing. No heat was lost."),
        ]
    };
    (1..=2).flat_map(slides).collect()
}

pub fn cool() -> Vec<Slide> {
    let size = Size::new(5, 6);
    let room = room(size, &[]);
    let heaters = [heater(2, 1, Facing::Right, 6)];
    let cold = Slide::cold(&room, &heaters, 12);
    let slides = |number| {
        let frame = tick(&room, &heaters, number);
        let (before, after) = (frame.after(Phase::Mix), frame.after(Phase::Cool));
        let cooled = (size.cells()).filter(|&pos| after[size.index(pos)] < before[size.index(pos)]);
        let count = cooled.clone().count();
        let due =
            format!("Tick {number}, after mixing. {count} cells of the outer ring are above 0°.");
        let done = "Each has lost 1°. The rest are as they were.";
        let slides = [cold.showing(before, due), cold.showing(after, done)];
        slides.map(|slide| slide.outlining(cooled.clone(), theme::FROST))
    };
    (1..=2).flat_map(slides).collect()
}
