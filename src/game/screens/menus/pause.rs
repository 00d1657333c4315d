//! The menu over a level or the sandbox.

use bevy::prelude::*;

use crate::game::core::{Go, Overlay, Screen, Shortcut, run};
use crate::game::platform::IN_BROWSER;
use crate::game::screens::editor::edit_this;
use crate::game::screens::play::{Origin, Session};
use crate::game::ui::widgets::{Tone, button, dialog, divider, panel};
use crate::game::ui::{AddView, Element, Layer, row, text, theme};

pub(super) fn plugin(app: &mut App) {
    app.add_view(Layer::Dialog, in_state(Overlay::Pause), view);
}

fn view(session: Option<Res<Session>>) -> Element {
    let plain = |label| button(label, Tone::Plain).height(44.0);
    let go = |label, go: Go| plain(label).on_press(go);
    let pair = |left: Element, right: Option<Element>| {
        let both = std::iter::once(left).chain(right);
        row().gap(8.0).children(both.map(Element::grow))
    };
    let others = match session.as_ref().map(|session| &session.origin) {
        Some(Origin::Endless(..)) => go("Choose another seed", Go::To(Screen::Endless)),
        _ => go("Levels", Go::To(Screen::Levels)),
    };
    let share = session.is_some().then(|| {
        let edit = plain("Edit this level").on_press(run(edit_this));
        pair(
            plain("Copy share code").on_press(Shortcut::CopyCode),
            Some(edit),
        )
    });
    let quit = (!IN_BROWSER).then(|| go("Quit", Go::Quit));
    let resume = button("Resume", Tone::Primary).on_press(Shortcut::Back);
    let menu = panel()
        .width(380.0)
        .pad(24.0, 24.0)
        .gap(8.0)
        .child(text("Paused", theme::TITLE).bold().centred().height(42.0))
        .children([resume.autofocus(), others])
        .child(pair(
            go("Rules", Go::Open(Overlay::Rules)),
            Some(go("Settings", Go::Open(Overlay::Settings))),
        ))
        .child(share)
        .child(divider().style(|node| node.margin = UiRect::vertical(px(6))))
        .child(pair(go("Main menu", Go::To(Screen::Title)), quit));
    dialog(menu)
}
