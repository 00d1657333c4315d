//! What lies round the board whether the level is running or not.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::cards::Floats;
use super::layout::{Layout, TOP_LINE, sheet_below, sheet_beside};
use super::top_line::{brief, earned, menu, name, name_over_stars};
use crate::game::board::{self, Heat, Room, View};
use crate::game::core::{Preferences, Shortcut, Viewport};
use crate::game::input::Bindings;
use crate::game::screens::play::coach::{self, Situation};
use crate::game::screens::play::edit::Placed;
use crate::game::screens::play::inspector::Inspector;
use crate::game::screens::play::session::Session;
use crate::game::ui::widgets::{key_icon, top_line};
use crate::game::ui::{Element, Icon, column, row, text, theme};
use crate::rules::Pos;

/// Cells smaller than this, in logical pixels, have no legible numbers.
const SMALL_CELL: f32 = 32.0;
/// A window that is narrower has no room for both the brief and the coach.
const WIDE_LINE: f32 = 1200.0;

/// What this frame's screen adds for the level's designer. It is filled in before [`Step::Show`].
#[derive(Resource, Default)]
pub struct ForDesigner {
    /// Under the board.
    pub strip: Option<Element>,
    /// Over the board.
    pub errors: Option<Element>,
    /// In the top line.
    pub button: Option<Element>,
}

/// What placing and watching each put in the frame.
pub(super) struct Parts {
    pub situation: Situation,
    /// The trays of a wide window, or the lines of a phone's sheet.
    pub tray: Vec<Element>,
    pub cards: Vec<Element>,
    /// Whether the house is to leave room for them.
    pub make_way: bool,
    /// The cells that the cards speak of.
    pub subjects: Vec<Pos>,
    /// What a phone says in place of the brief.
    pub note: Option<Element>,
}

#[derive(SystemParam)]
pub(super) struct Frame<'w, 's> {
    pub session: Res<'w, Session>,
    pub placement: Res<'w, Placed>,
    pub view: Res<'w, View>,
    pub keys: Res<'w, Bindings>,
    pub viewport: Res<'w, Viewport>,
    room: Res<'w, Room>,
    heat: Res<'w, Heat>,
    preferences: Res<'w, Preferences>,
    designer: ResMut<'w, ForDesigner>,
    floats: Floats<'w, 's>,
    inspector: Inspector<'w>,
}

impl Frame<'_, '_> {
    pub fn layout(&self) -> Layout {
        Layout::of(
            &self.viewport,
            self.room.size(),
            self.designer.strip.is_some(),
        )
    }

    pub fn screen(&mut self, parts: Parts) -> Element {
        let layout = self.layout();
        if parts.make_way && !self.viewport.is_phone() {
            self.floats.make_way();
        }
        let ForDesigner {
            strip,
            errors,
            button,
        } = std::mem::take(&mut *self.designer);
        let errors = errors.map(|it| it.on_phone(|it| it.style(|node| node.right = node.left)));
        let strip = strip.map(|strip| column().pad(10.0, 6.0).child(strip));
        let stage = column().grow().child(board::stage()).child(strip);
        let is_placing = matches!(parts.situation, Situation::Empty | Situation::Placed);
        let attempts = key_icon(Icon::Attempts, "Attempts", Shortcut::Attempts, &self.keys);
        let button = button.filter(|_| !self.viewport.is_phone());
        let buttons = row()
            .gap(6.0)
            .child(button)
            .child(attempts.enabled(is_placing));
        let prompt = coach::prompt(&self.session, parts.situation, &self.keys, &self.viewport);
        let prompt = prompt.map(|it| text(it, theme::DETAIL).bold().ink(theme::ACCENT));
        let account = self.inspector.account();
        let popover = account.map(|it| self.floats.popover(it, &parts.subjects, layout));
        let screen = match layout {
            Layout::Below | Layout::Corners => self.wide(layout, stage, buttons, prompt, parts),
            Layout::Portrait | Layout::Landscape => {
                self.phone(layout, stage, buttons, prompt, parts)
            }
        };
        column()
            .cover()
            .child(screen.grow())
            .child(popover)
            .child(errors)
    }

    fn wide(
        &self,
        layout: Layout,
        stage: Element,
        buttons: Element,
        prompt: Option<Element>,
        mut parts: Parts,
    ) -> Element {
        let (session, keys, width) = (&self.session, &self.keys, self.viewport.size.x);
        let brief = match prompt {
            Some(_) => (width >= WIDE_LINE).then(|| brief(session, theme::DETAIL)),
            None => Some(brief(session, theme::BODY)),
        };
        let said = column().scrolling().child(brief).child(prompt);
        let said = column()
            .grow()
            .child(said.style(|node| node.max_height = px(42)));
        let rules = key_icon(Icon::Rules, "Rules", Shortcut::Rules, keys);
        let line = (top_line().height(TOP_LINE).gap(16.0))
            .children([name(session, theme::TITLE, 0.3 * width), said])
            .child(earned(session, 24.0))
            .child(buttons.children([rules, menu(session, keys)]));
        parts.cards.extend(self.legend());
        let cards = (!parts.cards.is_empty())
            .then(|| self.floats.cards(parts.cards, &parts.subjects, layout));
        column()
            .children([line, stage])
            .children(parts.tray)
            .child(cards)
    }

    /// The colour scale and the zoom, for a board whose cells do not speak for themselves.
    fn legend(&self) -> Option<Element> {
        let (view, palette) = (&self.view, self.preferences.palette());
        let is_small = view.cell > 0.0 && view.cell < SMALL_CELL;
        (is_small || view.is_zoomed() || !self.preferences.numbers)
            .then(|| board::legend(&self.room, &self.heat, view, palette, &self.keys))
    }

    /// A phone has no night to spare, so its cards are part of its sheet.
    fn phone(
        &self,
        layout: Layout,
        stage: Element,
        buttons: Element,
        prompt: Option<Element>,
        parts: Parts,
    ) -> Element {
        let (session, keys, size) = (&self.session, &self.keys, self.viewport.size);
        let fit = || key_icon(Icon::Fit, "Fit", Shortcut::ZoomToFit, keys).at(px(8), px(8));
        let stage = stage.child(self.view.is_zoomed().then(fit));
        let buttons = buttons.child(menu(session, keys));
        let has_cards = !parts.cards.is_empty();
        let cards = column().scrolling().gap(12.0).children(parts.cards);
        let lines = parts.tray.into_iter();
        if layout == Layout::Landscape {
            let head = row().children([name_over_stars(session, theme::LARGE, 166.0), buttons]);
            let said = column()
                .gap(8.0)
                .child(prompt.unwrap_or(brief(session, theme::DETAIL)));
            let cards = cards
                .grow()
                .child((!has_cards).then(|| said.child(parts.note)));
            let sheet = sheet_beside([head, cards].into_iter().chain(lines));
            return row().align(AlignItems::Stretch).children([stage, sheet]);
        }
        let name = name_over_stars(session, theme::HEADLINE, size.x - 135.0);
        let head = row().gap(8.0).children([name, buttons]);
        let said = prompt
            .or(parts.note)
            .unwrap_or(brief(session, theme::DETAIL));
        let said = column().height(38.0).scrolling().child(said);
        let top = top_line().child(column().grow().gap(2.0).children([head, said]));
        let cards = cards.style(|node| node.max_height = px(0.27 * size.y));
        let tray = column().gap(8.0).children(lines);
        // The tray comes first in the tree, so that a card's coming does not respawn it under a finger.
        let parts = column()
            .gap(10.0)
            .child(tray)
            .child(has_cards.then_some(cards));
        let parts = parts.style(|node| node.flex_direction = FlexDirection::ColumnReverse);
        column().children([top, stage, sheet_below([parts])])
    }
}
