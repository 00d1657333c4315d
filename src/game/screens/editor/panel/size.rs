//! The page on which the board grows and shrinks.

use super::parts::{Panels, note};
use crate::game::screens::editor::edit::Edit;
use crate::game::screens::editor::resizing::extent;
use crate::game::screens::editor::typing::Slot;
use crate::game::ui::widgets::{Tone, chip};
use crate::game::ui::{Element, column, row, text, theme};
use crate::level::limits;
use crate::picture::colour;
use crate::rules::Facing;

pub(super) fn page(panels: &Panels) -> Element {
    let size = panels.document.draft().board.size();
    let side = |side: Facing, name: &'static str| {
        [("+", 1), ("−", -1)].map(|(sign, by)| {
            let fits = limits::SIDE.contains(&extent(size, side).saturating_add_signed(by));
            let face = chip(format!("{sign} {name}"), Tone::Plain).width(70.0);
            face.on_press(Edit::Resize(side, by.into())).enabled(fits)
        })
    };
    let number = |side, unit| {
        let field = panels.field(Slot::Extent(side), "").width(48.0);
        column()
            .centred()
            .gap(2.0)
            .child(field)
            .child(note(unit).one_line())
    };
    let plan = column().centred().grow().height(132.0).gap(8.0).round(8.0);
    let plan = (plan.border(4.0, theme::paint(colour::WALL))).children([
        number(Facing::Down, "rows"),
        number(Facing::Right, "columns"),
    ]);
    let across = |buttons| row().centred().gap(4.0).children(buttons);
    let along = |buttons| column().gap(4.0).children(buttons);
    let middle = [
        along(side(Facing::Left, "Left")),
        plan,
        along(side(Facing::Right, "Right")),
    ];
    let advice = "Move any side, or type a size. Undo brings back whatever is cut off.";
    column().gap(8.0).pad(0.0, 10.0).children([
        across(side(Facing::Up, "Top")),
        row().gap(8.0).children(middle),
        across(side(Facing::Down, "Bottom")),
        text(advice, 13.0).muted().centred().pad(0.0, 8.0),
    ])
}
