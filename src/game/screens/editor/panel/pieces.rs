//! The page of what the player may place.

use super::parts::{Panels, note, part, sign};
use crate::game::screens::editor::edit::Edit;
use crate::game::shared::choosers::choices;
use crate::game::ui::widgets::{Tone, chip};
use crate::game::ui::{Element, art, column, row, text, theme};
use crate::level::limits;
use crate::picture::Sprite;
use crate::rules::{Kind, Power};

pub(super) fn page(panels: &Panels) -> Element {
    let draft = panels.document.draft();
    let has_room = draft.pieces_offered() < limits::HEATERS;
    let offer = |face: Element, kind| face.on_press(Edit::Offer(kind)).enabled(has_room);
    let powers = |mark, kind: fn(Power) -> Kind| {
        choices(Power::all().map(|power| offer(sign(format!("{mark}{power}")), kind(power))))
    };
    let kinds = (draft.heaters.iter().copied().map(Kind::Heater))
        .chain(draft.coolers.iter().copied().map(Kind::Cooler))
        .chain(std::iter::repeat_n(
            Kind::Screen,
            draft.screens.min(2 * limits::HEATERS),
        ));
    let tray = row().gap(4.0).wrapping().children(kinds.map(in_tray));
    let none = (draft.pieces_offered() == 0).then(|| note("Nothing: a level to watch."));
    column().gap(10.0).children([
        part("The player's tray", tray.child(none)),
        part("Add a heater", powers('+', Kind::Heater)),
        part("Add a cooler", powers('−', Kind::Cooler)),
        offer(chip("Add a screen", Tone::Plain), Kind::Screen),
    ])
}

/// A piece on offer, which a press withdraws.
fn in_tray(kind: Kind) -> Element {
    let power = kind.power().map(|power| power.to_string());
    let face = row()
        .centred()
        .size(70.0, 38.0)
        .gap(3.0)
        .plate(theme::SUNKEN, 8.0);
    face.child(art(Sprite::of(kind), 32.0))
        .child(power.map(|power| text(power, theme::BODY).bold()))
        .child(text("×", theme::SMALL).muted())
        .named(format!("Take this {} away", kind.name()))
        .on_press(Edit::Withdraw(kind))
}
