//! The player's progress and settings.

use bevy::prelude::*;

use crate::picture::Palette;
use crate::store::{Progress, Settings, Store};

pub(super) fn plugin(app: &mut App) {
    let store = app.world().resource::<Home>().0.clone();
    app.insert_resource(Record(store.progress()))
        .insert_resource(Preferences(store.settings()));
}

/// Where everything is kept.
#[derive(Resource, Deref)]
pub struct Home(pub Store);

/// What the player has won and left unfinished.
#[derive(Resource, Deref, DerefMut)]
pub struct Record(pub Progress);

/// What the player has chosen.
#[derive(Resource, Deref, DerefMut)]
pub struct Preferences(pub Settings);

impl Preferences {
    pub fn palette(&self) -> Palette {
        if self.colour_blind_palette {
            Palette::Beacon
        } else {
            Palette::Ember
        }
    }
}
