//! The settings. They change [`Preferences`](crate::game::profile::Preferences), which saves itself.

mod general;
mod keys;
mod rebinding;

use bevy::prelude::*;

use super::sheet;
use crate::game::input::{Asked, Bindings};
use crate::game::profile::Preferences;
use crate::game::screen::{Overlay, Step};
use crate::game::ui::widgets::{Tone, chip};
use crate::game::ui::{Element, Layer, row, show};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Tab>().add_plugins(keys::plugin);
    app.add_systems(OnEnter(Overlay::Settings), |mut tab: ResMut<Tab>| {
        *tab = Tab::General
    });
    let systems = (
        (turn_to, general::apply, keys::apply).in_set(Step::Act),
        view.pipe(show(Layer::Dialog)).in_set(Step::Show),
    );
    app.add_systems(Update, systems.run_if(in_state(Overlay::Settings)));
}

/// The part of the settings on show, and the request to show one.
#[derive(Resource, Clone, Copy, Default, PartialEq, Hash)]
enum Tab {
    #[default]
    General,
    Keys,
    EditorKeys,
}

fn turn_to(asked: Res<Asked>, mut tab: ResMut<Tab>) {
    if let Some(&wanted) = asked.get() {
        *tab = wanted;
    }
}

fn view(
    shown: Res<Tab>,
    preferences: Res<Preferences>,
    bindings: Res<Bindings>,
    dialogue: Res<keys::Dialogue>,
    scale: Res<UiScale>,
) -> Element {
    let tabs = [
        ("General", Tab::General),
        ("Keys", Tab::Keys),
        ("Editor keys", Tab::EditorKeys),
    ];
    let tabs = tabs.map(|(label, tab)| {
        let face = chip(label, Tone::primary_if(tab == *shown));
        face.size(96.0, 34.0).on_press(tab).autofocus()
    });
    let body = match *shown {
        Tab::General => general::view(&preferences, scale.0),
        Tab::Keys => keys::view(keys::PLAYING, &bindings, &dialogue),
        Tab::EditorKeys => keys::view(keys::EDITING, &bindings, &dialogue),
    };
    let tabs = row().gap(6.0).children(tabs);
    sheet("Settings", tabs, body.keyed(*shown), &bindings)
}
