//! The page of a level's words, heaters and deadline.

use bevy::prelude::*;

use super::parts::{Panels, note, sign};
use crate::game::screens::editor::edit::Edit;
use crate::game::screens::editor::typing::Slot;
use crate::game::ui::widgets::heading;
use crate::game::ui::{Element, column, row, text, theme};
use crate::level::limits;
use crate::picture::colour;
use crate::rules::Power;

pub(super) fn page(panels: &Panels) -> Element {
    let part = |title, content| column().gap(4.0).children([heading(title), content]);
    let first = row().gap(8.0).children([
        part("Name", panels.field(Slot::Name, "Untitled")).grow(),
        part("Deadline", panels.field(Slot::Deadline, "")).width(72.0),
    ]);
    let brief = panels.field(Slot::Brief, "What the player is told");
    let hint = panels.field(Slot::Hint, "A nudge towards the idea");
    let heaters = stock(&panels.document.draft().heaters);
    let page = column().gap(10.0).child(first).child(part("Brief", brief));
    page.children([part("Hint", hint), part("The player's heaters", heaters)])
}

fn stock(heaters: &[Power]) -> Element {
    let offered = |(index, power): (usize, &Power)| {
        let ink = theme::paint(colour::ON_HEATER);
        let face = row()
            .centred()
            .size(42.0, 28.0)
            .gap(5.0)
            .plate(theme::TEXT, 8.0);
        face.child(text(power.to_string(), theme::BODY).bold().ink(ink))
            .child(text("×", theme::SMALL).ink(ink))
            .on_press(Edit::Withdraw(index))
    };
    let standing = row()
        .gap(4.0)
        .style(|node| (node.flex_wrap, node.min_height) = (FlexWrap::Wrap, px(28)));
    let standing = (standing.children(heaters.iter().enumerate().map(offered)))
        .child(heaters.is_empty().then(|| note("None: a level to watch.")));
    let more = Power::all().map(|power| {
        let face = sign(format!("+{power}"))
            .grow()
            .on_press(Edit::Offer(power));
        face.enabled(heaters.len() < limits::HEATERS)
    });
    column()
        .gap(6.0)
        .child(row().gap(4.0).children(more))
        .child(standing)
}
