//! The screen of a designer's own levels.

use bevy::prelude::*;

use crate::game::input::{Bindings, Shortcut, on};
use crate::game::screen::{Screen, Step};
use crate::game::ui::widgets::key_chip;
use crate::game::ui::{Element, Layer, column, show, text, theme};

pub(super) fn plugin(app: &mut App) {
    let leave = |mut next: ResMut<NextState<Screen>>| next.set(Screen::Title);
    let systems = (
        leave.run_if(on(Shortcut::Back)).in_set(Step::Act),
        view.pipe(show(Layer::Screen)).in_set(Step::Show),
    );
    app.add_systems(Update, systems.run_if(in_state(Screen::Workshop)));
}

fn view(keys: Res<Bindings>) -> Element {
    column().cover().centred().gap(12.0).children([
        text("Workshop", theme::TITLE).bold(),
        key_chip("Paste code", Shortcut::PasteCode, &keys),
        key_chip("Back", Shortcut::Back, &keys),
    ])
}
