//! The settings. They change [`Preferences`], which saves itself.

mod general;
mod keys;
mod rebinding;

use bevy::prelude::*;

use crate::game::core::{Overlay, Preferences, Viewport, call, reset, run};
use crate::game::input::Bindings;
use crate::game::ui::page::sheet;
use crate::game::ui::widgets::{Tone, chip};
use crate::game::ui::{AddView, Element, Layer, row};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tab>().add_plugins(keys::plugin);
    app.add_systems(OnEnter(Overlay::Settings), reset::<Tab>);
    app.add_view(Layer::Dialog, in_state(Overlay::Settings), view);
}

/// The part of the settings on show.
#[derive(Resource, Clone, Copy, Default, PartialEq, Hash)]
enum Tab {
    #[default]
    General,
    Keys,
    EditorKeys,
}

fn turn_to(In(wanted): In<Tab>, mut commands: Commands, mut tab: ResMut<Tab>) {
    *tab = wanted;
    commands.queue(run(keys::stop_waiting));
}

fn view(
    shown: Res<Tab>,
    preferences: Res<Preferences>,
    bindings: Res<Bindings>,
    dialogue: Res<keys::Dialogue>,
    scale: Res<UiScale>,
    viewport: Res<Viewport>,
) -> Element {
    let tabs = [
        ("General", Tab::General),
        ("Keys", Tab::Keys),
        ("Editor keys", Tab::EditorKeys),
    ];
    // A finger has no keys to choose.
    let has_keys = !viewport.by_finger || *shown != Tab::General;
    let tabs = tabs.into_iter().filter(|_| has_keys).map(|(label, tab)| {
        let face = chip(label, Tone::primary_if(tab == *shown));
        face.size(96.0, 34.0)
            .on_press(call(turn_to, tab))
            .autofocus()
    });
    let body = match *shown {
        Tab::General => general::view(&preferences, scale.0),
        Tab::Keys => keys::view(keys::PLAYING, &bindings, &dialogue),
        Tab::EditorKeys => keys::view(keys::EDITING, &bindings, &dialogue),
    };
    let tabs = row().gap(6.0).children(tabs);
    sheet("Settings", tabs, body.keyed(*shown), &bindings)
}
