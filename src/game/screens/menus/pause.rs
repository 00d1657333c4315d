//! The menu over a level or the sandbox.

use bevy::prelude::*;

use crate::game::core::{Form, Go, Intent, Overlay, Screen, Shortcut, Viewport, run};
use crate::game::platform::IN_BROWSER;
use crate::game::screens::editor::edit_this;
use crate::game::screens::play::{Origin, Session};
use crate::game::ui::widgets::{Tone, dialog, main_button, panel, pictured_button};
use crate::game::ui::{AddView, Element, Icon, Layer, column, text, theme};

pub(super) fn plugin(app: &mut App) {
    app.add_view(Layer::Dialog, in_state(Overlay::Pause), view);
}

fn view(session: Option<Res<Session>>, viewport: Res<Viewport>) -> Element {
    let mut ways: Vec<(Icon, &str, Intent)> = vec![
        match session.as_ref().map(|session| &session.origin) {
            Some(Origin::Endless(..)) => (
                Icon::Endless,
                "Choose another seed",
                Go::To(Screen::Endless).into(),
            ),
            Some(Origin::Daily(_)) => (
                Icon::Calendar,
                "Today’s puzzle",
                Go::Open(Overlay::Daily).into(),
            ),
            _ => (Icon::House, "Levels", Go::To(Screen::Levels).into()),
        },
        (Icon::Rules, "Rules", Go::Open(Overlay::Rules).into()),
        (
            Icon::Settings,
            "Settings",
            Go::Open(Overlay::Settings).into(),
        ),
    ];
    if session.is_some() {
        ways.push((Icon::Share, "Copy share code", Shortcut::CopyCode.into()));
        ways.push((Icon::Edit, "Edit this level", run(edit_this)));
    }
    ways.push((Icon::Back, "Main menu", Go::To(Screen::Title).into()));
    if !IN_BROWSER {
        ways.push((Icon::Quit, "Quit", Go::Quit.into()));
    }
    let ways = ways.into_iter().map(|(picture, label, request)| {
        let face = pictured_button(picture, label, Tone::Plain).gap(12.0);
        face.justify(JustifyContent::Start).on_press(request)
    });
    let (columns, width) = if viewport.form == Form::Landscape {
        (2, 500.0)
    } else {
        (1, 320.0)
    };
    let ways = column().grid(columns).gap(6.0).children(ways);
    let resume = main_button(Icon::Play, "Resume").on_press(Shortcut::Back);
    let menu = panel().width(width).pad(20.0, 18.0).gap(12.0).children([
        text("Paused", theme::TITLE).bold().centred(),
        resume.autofocus(),
        ways,
    ]);
    dialog(menu)
}
