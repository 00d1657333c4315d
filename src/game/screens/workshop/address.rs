//! Keeps a level or a pack that was sent in the page's address for just as long as it is played, so
//! that a reload comes back to where the player is.

use bevy::prelude::*;

use super::receiving::SentPack;
use crate::game::platform::browser::link;
use crate::game::screens::play::{Origin, Session};
use crate::level::share;

pub(super) fn plugin(app: &mut App) {
    let changed = resource_changed_or_removed::<Session>.or_else(resource_changed::<SentPack>);
    app.add_systems(Last, show.run_if(changed));
}

fn show(session: Option<Res<Session>>, pack: Res<SentPack>) {
    let code = match session.filter(|session| session.origin == Origin::Shared) {
        Some(session) => share::encode(&session.level).ok(),
        None => pack.0.as_ref().and_then(|(_, code)| code.clone()),
    };
    link::show(code.as_deref());
}
