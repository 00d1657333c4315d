//! The nodes that scroll, and how far.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::control::Scrolls;

#[derive(SystemParam)]
pub(super) struct Areas<'w, 's> {
    positions: Query<'w, 's, &'static mut ScrollPosition, With<Scrolls>>,
    boxes: Query<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform)>,
    parents: Query<'w, 's, &'static ChildOf>,
}

impl Areas<'_, '_> {
    /// The innermost area round `node` that has anything to scroll.
    pub(super) fn round(&self, node: Entity) -> Option<Entity> {
        let overflows = |area| {
            self.boxes
                .get(area)
                .is_ok_and(|it| Scrolls::hidden(it.0).is_some())
        };
        let mut outwards = [node].into_iter().chain(self.parents.iter_ancestors(node));
        outwards.find(|&area| self.positions.contains(area) && overflows(area))
    }

    /// In physical pixels.
    pub(super) fn bounds(&self, node: Entity) -> Option<Rect> {
        let (computed, transform) = self.boxes.get(node).ok()?;
        Some(Rect::from_center_size(transform.translation, computed.size))
    }

    /// Brings this many physical pixels more of `area` into sight from below.
    pub(super) fn scroll(&mut self, area: Entity, by: f32) -> Option<()> {
        let (node, mut position) = (
            self.boxes.get(area).ok()?.0,
            self.positions.get_mut(area).ok()?,
        );
        let most = Scrolls::hidden(node)? * node.inverse_scale_factor;
        position.y = (position.y.min(most) + by * node.inverse_scale_factor).clamp(0.0, most);
        Some(())
    }

    /// How far a drag that begins at `x` scrolls `area`, for each pixel that it moves down.
    pub(super) fn gearing(&self, area: Entity, x: f32) -> Option<f32> {
        let node = self.boxes.get(area).ok()?.0;
        let on_bar = (self.bounds(area)?.max.x - x) * node.inverse_scale_factor < Scrolls::GUTTER;
        Some(if on_bar {
            node.content_size.y / node.size.y
        } else {
            -1.0
        })
    }

    pub(super) fn reveal(&mut self, control: Entity) -> Option<()> {
        let area = self.round(control)?;
        let (window, wanted) = (self.bounds(area)?, self.bounds(control)?.inflate(4.0));
        let below = (wanted.max.y - window.max.y).max(0.0);
        self.scroll(area, below.min(wanted.min.y - window.min.y))
    }
}
