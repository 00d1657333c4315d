//! Finding a place for what floats over the night, where it hides least.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::layout::{CORNER, INSET, Layout};
use crate::game::board::{Aside, Room, View};
use crate::game::screens::play::inspector::Account;
use crate::game::ui::widgets::panel;
use crate::game::ui::{Element, column, theme};
use crate::rules::Pos;

/// The cards are as wide as the night beside the house, within these.
const NARROWEST: f32 = 224.0;
const WIDEST: f32 = 310.0;
/// What the narrowest need beside the house.
const WAY: f32 = NARROWEST + 2.0 * INSET;
/// How much worse it is to cover what is spoken of, and a goal, than the rest of the house.
const SUBJECT: f32 = 50.0;
const GOAL: f32 = 6.0;
const MOST_GOALS: usize = 50;
const POPOVER_PAD: f32 = 12.0;

/// Marks what floats, so that its size can be read once it has been laid out.
#[derive(Component, Clone, Copy, PartialEq)]
enum Floating {
    Cards,
    Popover,
}

#[derive(SystemParam)]
pub(super) struct Floats<'w, 's> {
    view: Res<'w, View>,
    room: Res<'w, Room>,
    scale: Res<'w, UiScale>,
    aside: ResMut<'w, Aside>,
    laid_out: Query<
        'w,
        's,
        (
            &'static Floating,
            &'static ComputedNode,
            &'static UiGlobalTransform,
        ),
    >,
}

impl Floats<'_, '_> {
    /// Has the house leave room for cards in this frame, if it does not as it stands.
    pub fn make_way(&mut self) {
        self.aside.0 = WAY;
    }

    /// `cards` one over another, in the corner of the stage where they cover least of `subjects`.
    pub fn cards(&self, cards: Vec<Element>, subjects: &[Pos], layout: Layout) -> Element {
        let (mut free, house) = (self.own(self.view.stage).inflate(-INSET), self.house());
        if layout == Layout::Corners {
            free.max.y -= CORNER.y;
        }
        let night = self.view.night_beside() / self.scale.0;
        let beside = match self.view.is_zoomed() {
            true => WIDEST,
            false => night - 2.0 * INSET,
        };
        let height = self.last(Floating::Cards).map_or(0.0, |it| it.height());
        let size = Vec2::new(beside.clamp(NARROWEST, WIDEST), height.min(free.height()));
        let (near, far) = (free.min, free.max - size);
        let corners = [
            Vec2::new(far.x, near.y),
            near,
            far,
            Vec2::new(near.x, far.y),
        ];
        let shunned = subjects.iter().map(|&pos| (self.cell(pos), SUBJECT));
        let at = match self.aside.0 > night && !self.view.is_zoomed() {
            // The house is leaving that corner, or has left it.
            true => corners[0],
            false => self.best(corners, size, shunned.chain([(house, 1.0)])),
        };
        let card = |content| panel().pad(14.0, 12.0).child(content);
        (column().at(px(at.x), px(at.y)).width(size.x).gap(8.0))
            .style(|node| node.max_height = px(free.height()))
            .scrolling()
            .with(Floating::Cards)
            .children(cards.into_iter().map(card))
    }

    /// An account beside its cell, or else beside the house. The pointer goes through it,
    /// to the cells beneath.
    pub fn popover(&self, account: Account, subjects: &[Pos], layout: Layout) -> Element {
        let (cell, stage) = (
            self.cell(account.pos).inflate(6.0),
            self.own(self.view.stage),
        );
        let height = self.last(Floating::Popover).map(|it| it.height());
        let width = account.width + 2.0 * (POPOVER_PAD + 1.0);
        let size = Vec2::new(width, height.unwrap_or(stage.height() / 2.0));
        let most = stage.max - size - 4.0;
        let least = (stage.min + 4.0).min(most).max(Vec2::ZERO);
        let beside = if account.is_close_by {
            cell
        } else {
            self.house().inflate(INSET)
        };
        let centred = cell.center() - size / 2.0;
        let sides = [
            Vec2::new(beside.max.x, centred.y),
            Vec2::new(beside.min.x - size.x, centred.y),
            Vec2::new(centred.x, beside.min.y - size.y),
            Vec2::new(centred.x, beside.max.y),
        ];
        let (near, far) = (stage.min, stage.max);
        let corners = [
            near,
            Vec2::new(far.x, near.y),
            Vec2::new(near.x, far.y),
            far,
        ];
        let places =
            (sides.into_iter()).chain(corners.into_iter().filter(|_| !account.is_close_by));
        let subjects = subjects.iter().map(|&pos| (self.cell(pos), SUBJECT));
        let cards = self.last(Floating::Cards).map(|cards| (cards, SUBJECT));
        let clear = |at: Vec2| {
            let at = at.min(most);
            let over_tray = layout == Layout::Corners
                && (at.x < CORNER.x || at.x + size.x > stage.max.x - CORNER.x);
            at.min(most - Vec2::Y * if over_tray { CORNER.y } else { 0.0 })
                .max(least)
        };
        let shunned = [(cell, 10.0 * SUBJECT), (self.house(), 1.0)].into_iter();
        let at = self.best(
            places.map(clear),
            size,
            shunned.chain(cards).chain(subjects),
        );
        (panel().at(px(at.x), px(at.y)).width(width))
            .pad(POPOVER_PAD, 10.0)
            .plate(theme::PANEL, 14.0)
            .with((Floating::Popover, Pickable::IGNORE))
            .child(account.content)
    }

    /// The first of the `corners` from which a box of `size` covers least of the goals and `shunned`.
    fn best(
        &self,
        corners: impl IntoIterator<Item = Vec2>,
        size: Vec2,
        shunned: impl Iterator<Item = (Rect, f32)>,
    ) -> Vec2 {
        let goals = self.room.puzzle.goals().iter().take(MOST_GOALS);
        let goals = goals.map(|goal| (self.cell(goal.pos), GOAL));
        let shunned: Vec<_> = shunned.chain(goals).collect();
        let cost = |&corner: &Vec2| {
            let covered = Rect::from_corners(corner, corner + size);
            let area = |it: Rect| it.intersect(covered).size().element_product();
            shunned
                .iter()
                .map(|&(it, weight)| weight * area(it))
                .sum::<f32>() as u64
        };
        corners.into_iter().min_by_key(cost).unwrap_or_default()
    }

    fn last(&self, which: Floating) -> Option<Rect> {
        let (_, node, at) = self.laid_out.iter().find(|(it, ..)| **it == which)?;
        let [middle, size] = [at.translation, node.size].map(|it| it * node.inverse_scale_factor);
        Some(Rect::from_center_size(middle, size))
    }

    fn house(&self) -> Rect {
        self.own(self.view.house())
    }

    fn cell(&self, pos: Pos) -> Rect {
        self.own(self.view.bounds(pos))
    }

    /// A part of the window, in the interface's own pixels.
    fn own(&self, part: Rect) -> Rect {
        Rect::from_corners(part.min / self.scale.0, part.max / self.scale.0)
    }
}
