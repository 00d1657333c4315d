//! The way through the campaign.

use bevy::prelude::*;

use super::input::{Shortcut, on};
use super::play::{self, Origin, Session};
use super::screen::Step;
use crate::campaign::Campaign;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        go_on
            .run_if(on(Shortcut::Next).and_then(resource_exists::<Session>))
            .in_set(Step::Act),
    );
}

/// A command that opens the game where it should open with no level named.
pub(super) fn begin(world: &mut World) {
    open_campaign_level(0)(world);
}

fn open_campaign_level(index: usize) -> impl FnOnce(&mut World) {
    play::open(
        Campaign::built_in().levels()[index].level.clone(),
        Origin::Campaign(index),
    )
}

fn go_on(mut commands: Commands, session: Res<Session>) {
    if let (Origin::Campaign(index), Some(_)) = (&session.origin, session.best) {
        commands.queue(open_campaign_level(
            (index + 1) % Campaign::built_in().levels().len(),
        ));
    }
}
