//! Typing a seed.

use bevy::prelude::*;

use super::Choice;
use crate::game::input::{Asked, Chord, Digit, KeyCapture};
use crate::game::menu::Go;
use crate::game::screen::{Screen, Step};
use crate::game::ui::{Element, Modal, Toast, row, text, theme};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typing>();
    app.add_systems(
        Update,
        edit.run_if(in_state(Screen::Endless).and_then(resource_equals(Modal(false))))
            .in_set(Step::Act),
    );
    app.add_systems(
        OnExit(Screen::Endless),
        |mut typing: ResMut<Typing>, mut capture: ResMut<KeyCapture>| {
            (typing.0, capture.0) = (None, false);
        },
    );
}

/// A request to start typing.
struct Begin;

/// The digits typed so far, while a seed is being typed. The choice follows them.
#[derive(Resource, Default)]
pub(super) struct Typing(Option<String>);

fn edit(
    asked: Res<Asked>,
    mut typing: ResMut<Typing>,
    mut choice: ResMut<Choice>,
    mut capture: ResMut<KeyCapture>,
    mut toast: ResMut<Toast>,
) {
    let mut digits = typing.0.clone().unwrap_or_default();
    let mut goes_on = true;
    match (asked.get::<Chord>().map(Chord::key), asked.get()) {
        (_, Some(Digit(digit))) => digits = digit.to_string(),
        (Some("Backspace"), _) => drop(digits.pop()),
        (Some(key), _) if key.parse::<u8>().is_ok() => digits.push_str(key),
        (Some(_), _) => goes_on = false,
        _ if asked.get::<Begin>().is_some() => digits.clear(),
        _ if asked.get::<Choice>().is_some() || asked.get::<Go>().is_some() => {
            (typing.0, capture.0) = (None, false);
            return;
        }
        _ => return,
    }
    match digits.parse() {
        Ok(seed) => choice.seed = seed,
        Err(_) if digits.is_empty() => {}
        Err(_) => return toast.warn(format!("The largest seed is {}.", u64::MAX)),
    }
    (typing.0, capture.0) = (goes_on.then_some(digits), goes_on);
}

pub(super) fn view(seed: u64, typing: &Typing) -> Element {
    let field = row().size(250.0, 48.0).centred().round(10.0);
    let field = field.fill(theme::SUNKEN).on_press(Begin);
    let digits = |digits: String| text(digits, theme::LARGE).bold().one_line();
    match &typing.0 {
        None => field
            .border(1.5, theme::RAISED)
            .child(digits(seed.to_string())),
        Some(typed) => field
            .border(1.5, theme::ACCENT)
            .gap(2.0)
            .child(digits(typed.clone()))
            .child(row().size(2.0, 20.0).fill(theme::ACCENT)),
    }
}
