//! The nodes that can be used.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::core::Intent;

/// What a node does when it is used.
#[derive(Component, Clone)]
pub enum Control {
    /// Asks for this when pressed.
    Button(Intent),
    /// Is dragged along its width.
    Track(Track),
}

/// A control with a value from 0 to 1.
#[derive(Clone)]
pub struct Track {
    /// Where it stands.
    pub value: f32,
    /// How far an arrow key moves it.
    pub step: f32,
    /// What moving it asks for.
    pub request: Arc<dyn Fn(f32) -> Intent + Send + Sync>,
}

impl Track {
    /// The request to move it to `value`.
    pub fn intent(&self, value: f32) -> Intent {
        (self.request)(value.clamp(0.0, 1.0))
    }
}

/// Marks the gap between the panels in which the board is drawn.
#[derive(Component)]
pub struct Stage;

/// A node that scrolls what does not fit its height.
#[derive(Component)]
#[require(ScrollPosition)]
pub struct Scrolls;

impl Scrolls {
    /// The strip along its right side that a bar takes while there is anything to scroll.
    pub const GUTTER: f32 = 10.0;

    /// How many physical pixels of `node` are out of sight, if any are.
    pub fn hidden(node: &ComputedNode) -> Option<f32> {
        Some(node.content_size.y - node.size.y).filter(|&hidden| hidden > 1.5)
    }
}
