//! A page starts with Latin letters only, and changes to the whole typeface once words need more.

use bevy::prelude::*;
use bevy::text::EditableText;
use swash::FontRef;

use super::theme::Fonts;
use crate::game::core::{Motion, Step, Waker};
use crate::game::platform::browser::fetch_whole_font;
use crate::picture::font;

pub(super) fn plugin(app: &mut App) {
    let has_arrived = || font::FETCHED.get().is_some();
    let first_frame_with_it = has_arrived.and_then(run_once);
    app.add_systems(
        Update,
        adopt.run_if(first_frame_with_it).before(Step::Input),
    );
    app.add_systems(PostUpdate, fetch.run_if(lacks_a_letter.and_then(run_once)));
}

fn lacks_a_letter(
    labels: Query<&Text, Changed<Text>>,
    fields: Query<&EditableText, Changed<EditableText>>,
) -> bool {
    let labels = labels.iter().flat_map(|label| label.chars());
    let typed = fields.iter().flat_map(|field| field.value().chars());
    let mut unusual = labels.chain(typed).filter(|c| !c.is_ascii());
    FontRef::from_index(font::REGULAR, 0)
        .is_some_and(|face| unusual.any(|c| face.charmap().map(c) == 0))
}

fn fetch(waker: Res<Waker>) {
    fetch_whole_font(&waker);
}

fn adopt(world: &mut World) {
    let (old, new) = (world.resource::<Fonts>().clone(), Fonts::from_world(world));
    let faces = [false, true].map(|bold| (old.at(1.0, bold).font, new.at(1.0, bold).font));
    for mut text in world.query::<&mut TextFont>().iter_mut(world) {
        if let Some((_, new)) = faces.iter().find(|(old, _)| *old == text.font) {
            text.font = new.clone();
        }
    }
    world.insert_resource(new);
    world.resource_mut::<Motion>().keep_awake();
}
