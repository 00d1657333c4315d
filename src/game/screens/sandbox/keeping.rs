//! The sandbox's room, kept from one launch to the next.

use std::sync::Arc;

use bevy::prelude::*;

use super::plan::Plan;
use super::session::Sandbox;
use crate::game::core::{Home, Outbox, Step, Subject};

pub(super) fn plugin(app: &mut App) {
    let saved = app.world().resource::<Home>().sandbox();
    let sandbox = Sandbox::new(saved.map(Plan::from).unwrap_or_default());
    app.insert_resource(Posted(sandbox.now().latest().clone()));
    app.insert_resource(sandbox);
    app.add_systems(Update, save.in_set(Step::Sync));
}

/// The room that the store has, or is about to have.
#[derive(Resource)]
struct Posted(Arc<Plan>);

fn save(sandbox: Res<Sandbox>, outbox: Res<Outbox>, mut posted: ResMut<Posted>) {
    let plan = sandbox.now().latest();
    if !Arc::ptr_eq(plan, &posted.0) {
        posted.0 = plan.clone();
        let plan = plan.clone();
        outbox.post(Subject::Sandbox, move |store| {
            store.save_sandbox(Plan::clone(&plan).into())
        });
    }
}
