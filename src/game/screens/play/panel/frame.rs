//! What lies round the board whether the level is running or not.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::campaign::Campaign;
use crate::game::board;
use crate::game::board::{Heat, Room, View};
use crate::game::core::{Preferences, Shortcut};
use crate::game::input::Bindings;
use crate::game::screens::play::coach;
use crate::game::screens::play::coach::Situation;
use crate::game::screens::play::edit::Placed;
use crate::game::screens::play::session::{Origin, Session};
use crate::game::ui::widgets::{key_chip, stars};
use crate::game::ui::{Element, column, row, text, theme};
use crate::store::Stars;

/// What this frame's screen adds for the level's designer. It is filled in before [`Step::Show`].
#[derive(Resource, Default)]
pub struct ForDesigner {
    /// Under the board.
    pub strip: Option<Element>,
    /// Over the board.
    pub errors: Option<Element>,
}

/// What the panels read.
#[derive(SystemParam)]
pub(super) struct Common<'w> {
    pub session: Res<'w, Session>,
    pub placement: Res<'w, Placed>,
    pub room: Res<'w, Room>,
    pub heat: Res<'w, Heat>,
    view: Res<'w, View>,
    pub keys: Res<'w, Bindings>,
    preferences: Res<'w, Preferences>,
    designer: ResMut<'w, ForDesigner>,
}

impl Common<'_> {
    pub fn screen(&mut self, situation: Situation, side: Element, bar: Element) -> Element {
        let prompt = coach::prompt(&self.session, situation, &self.keys).map(|prompt| {
            let words = text(prompt, theme::BODY)
                .bold()
                .centred()
                .ink(theme::ACCENT);
            let strip = column().justify(JustifyContent::Center).pad(8.0, 6.0);
            strip.plate(theme::PANEL, 10.0).child(words)
        });
        let palette = self.preferences.palette();
        let legend = board::legend(&self.room, &self.heat, &self.view, palette, &self.keys);
        let ForDesigner { strip, errors } = std::mem::take(&mut *self.designer);
        let caption = column().child(legend).child(prompt).child(strip);
        board::frame(self.header(), caption, side, bar).child(errors)
    }

    fn header(&self) -> Element {
        let (session, draft) = (&self.session, self.session.level.draft());
        let par = session.level.par();
        let terms = par.map_or("No par".into(), |par| format!("Par {}", par.ticks));
        let terms = text(
            format!("{terms} · Deadline {}", draft.deadline),
            theme::BODY,
        );
        let best = session
            .best
            .map_or("Not solved yet".into(), |best| format!("Best: {best}"));
        let earned = session
            .best
            .zip(par)
            .map(|(best, par)| stars(Some(Stars::of(best, par)), 13.0));
        let standing = column().gap(4.0).align(AlignItems::End);
        let best = text(best, theme::SMALL).muted();
        let standing = standing.children([terms.bold(), row().gap(6.0).child(earned).child(best)]);
        let name = match session.origin {
            Origin::Campaign(index) => Campaign::built_in().title(index),
            _ => draft.name.clone(),
        };
        let is_playtest = session.origin == Origin::Playtest;
        let back = if is_playtest { "Back" } else { "Menu" };
        let menus = [("Rules", Shortcut::Rules), (back, Shortcut::Back)]
            .map(|(label, open)| key_chip(label, open, &self.keys).height(24.0));
        row().gap(16.0).children([
            board::title(&name, &draft.brief),
            standing,
            column().gap(4.0).children(menus),
        ])
    }
}
