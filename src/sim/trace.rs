//! The record of a tick, for whoever wants more than its result.

use bevy::prelude::*;

use crate::rules::Frame;

/// While this resource exists, each system notes its result in it.
#[derive(Resource, Default)]
pub struct Trace(pub(super) Frame);
