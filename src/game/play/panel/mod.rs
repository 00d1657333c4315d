//! The play screen's panels.

mod gauges;
mod setup;
mod verdict;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::coach::{self, Situation};
use super::{Origin, Placement, Session, is_placing, is_running};
use crate::campaign::Campaign;
use crate::game::board::{self, Heat, Room, View};
use crate::game::files::Designing;
use crate::game::input::{Bindings, Shortcut};
use crate::game::profile::Preferences;
use crate::game::screen::Step;
use crate::game::ui::widgets::{key_chip, stars};
use crate::game::ui::{Element, Layer, column, row, show, text, theme};
use crate::store::Stars;

pub(super) fn plugin(app: &mut App) {
    let placing = setup::view.pipe(show(Layer::Screen)).run_if(is_placing);
    let running = verdict::view.pipe(show(Layer::Screen)).run_if(is_running);
    app.add_systems(Update, (placing, running).in_set(Step::Show));
}

/// What the panels read whether the level is running or not.
#[derive(SystemParam)]
struct Common<'w> {
    session: Res<'w, Session>,
    placement: Res<'w, Placement>,
    room: Res<'w, Room>,
    heat: Res<'w, Heat>,
    view: Res<'w, View>,
    keys: Res<'w, Bindings>,
    preferences: Res<'w, Preferences>,
    designing: Designing<'w>,
}

impl Common<'_> {
    fn screen(&self, situation: Situation, side: Element, bar: Element) -> Element {
        let prompt = coach::prompt(&self.session, situation, &self.keys).map(|prompt| {
            let words = text(prompt, theme::BODY)
                .bold()
                .one_line()
                .ink(theme::ACCENT);
            row()
                .centred()
                .height(32.0)
                .round(10.0)
                .fill(theme::PANEL)
                .clipped()
                .child(words)
        });
        let legend = board::legend(
            &self.room,
            &self.heat,
            &self.view,
            self.preferences.palette(),
            &self.keys,
        );
        board::frame(
            self.header(),
            column()
                .child(legend)
                .child(prompt)
                .child(self.designing.strip()),
            side,
            bar,
        )
        .child(self.designing.errors())
    }

    fn header(&self) -> Element {
        let (session, draft) = (&self.session, self.session.level.draft());
        let par = session.level.par();
        let terms = format!(
            "{} · Deadline {}",
            par.map_or("No par".into(), |par| format!("Par {}", par.ticks)),
            draft.deadline
        );
        let best = session
            .best
            .map_or("Not solved yet".into(), |best| format!("Best: {best}"));
        let earned = session
            .best
            .zip(par)
            .map(|(best, par)| stars(Some(Stars::of(best, par)), 13.0));
        let standing = column()
            .gap(4.0)
            .style(|node| node.align_items = AlignItems::End);
        let standing = standing.child(text(terms, theme::BODY).bold()).child(
            row()
                .gap(6.0)
                .child(earned)
                .child(text(best, theme::SMALL).muted()),
        );
        let name = match session.origin {
            Origin::Campaign(index) => Campaign::built_in().title(index),
            _ => draft.name.clone(),
        };
        let back = if session.origin == Origin::Playtest {
            "Back"
        } else {
            "Menu"
        };
        let menus = [("Rules", Shortcut::Rules), (back, Shortcut::Back)]
            .map(|(label, open)| key_chip(label, open, &self.keys).height(24.0));
        row().gap(16.0).children([
            board::title(&name, &draft.brief),
            standing,
            column().gap(4.0).children(menus),
        ])
    }
}
