//! Each thermostat's setting, on the page of goals.

use super::parts::{FIELD_WIDTH, Panels, card, note, over_sign, sign};
use crate::game::core::call;
use crate::game::screens::editor::edit::Edit;
use crate::game::screens::editor::tools::choose_thermostat;
use crate::game::screens::editor::typing::Slot;
use crate::game::shared::choosers::{effects, setting_in_words};
use crate::game::ui::widgets::{Tone, chip, heading, spacer};
use crate::game::ui::{Element, art, column, row, text, theme};
use crate::picture::Sprite;
use crate::rules::{Digit, Setting};

pub(super) fn list(panels: &Panels) -> Element {
    let all = &panels.document.draft().thermostats;
    let over = row()
        .width(FIELD_WIDTH)
        .child(heading("On at °").one_line());
    let titles = [heading("Thermostat"), spacer(), over, over_sign()];
    let head = (!all.is_empty()).then(|| row().gap(6.0).pad(6.0, 0.0).children(titles));
    let unused = Digit::all().find(|digit| !all.contains_key(digit));
    let add =
        |digit| chip("Add a thermostat", Tone::Plain).on_press(call(choose_thermostat, digit));
    let cards = all
        .iter()
        .map(|(&digit, &it)| thermostat(panels, digit, it));
    column()
        .gap(6.0)
        .child(head)
        .children(cards)
        .child(unused.map(add))
}

fn thermostat(panels: &Panels, digit: Digit, setting: Setting) -> Element {
    let face = row().grow().height(36.0).gap(4.0).round(8.0).children([
        art(Sprite::Thermostat, 34.0),
        text(digit.to_string(), theme::LARGE).bold(),
    ]);
    let line = row().gap(6.0).children([
        face.on_press(call(choose_thermostat, digit)),
        panels.field(Slot::At(digit), "").width(FIELD_WIDTH),
        sign("×").on_press(Edit::RemoveThermostat(digit)),
    ]);
    let is_chosen = panels.toolbox.digit == digit && panels.toolbox.brush.is_wired();
    card(is_chosen).children([
        line,
        effects(setting, |it| Edit::Setting(digit, it).into()),
        note(setting_in_words(setting)),
    ])
}
