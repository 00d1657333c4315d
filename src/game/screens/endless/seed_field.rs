//! Typing a seed.

use bevy::prelude::*;

use super::choice::Choice;
use crate::game::core::{
    Asked, FieldKey, Intent, Modal, Overlay, Overlays, Screen, Step, reset, set,
};
use crate::game::ui::{Caret, Element, Keys, Toast, Typed, column, row, text, theme};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typing>();
    let edit = edit.run_if(in_state(Screen::Endless).and_then(resource_equals(Modal(false))));
    app.add_systems(Update, edit.in_set(Step::Steer));
    app.add_systems(OnExit(Screen::Endless), reset::<Typing>);
}

/// While a seed is being typed: what the field was last given, and how often it was put back.
#[derive(Resource, Clone, Default)]
pub(super) struct Typing(Option<String>, u32);

fn edit(
    asked: Res<Asked>,
    mut overlays: ResMut<Overlays>,
    field: Typed,
    mut typing: ResMut<Typing>,
    mut choice: ResMut<Choice>,
    mut toast: ResMut<Toast>,
) {
    if let Some(digits) = field.text().filter(|digits| !digits.is_empty()) {
        match digits.parse() {
            Ok(seed) => choice.seed = seed,
            Err(_) => {
                toast.warn(format!("The largest seed is {}.", u64::MAX));
                *typing = Typing(Some(choice.seed.to_string()), typing.1 + 1);
            }
        }
    }
    match asked.0 {
        Some(Intent::Digit(digit)) => typing.0 = Some(digit.to_string()),
        _ if field.is_left() => typing.0 = None,
        _ => {}
    }
    if let Some(Intent::Field(FieldKey::Enter)) = asked.0 {
        overlays.open(Overlay::Generating);
    }
}

pub(super) fn view(seed: u64, typing: &Typing) -> Element {
    let field = row().size(250.0, 48.0).pad(12.0, 0.0).centred().round(10.0);
    let field = field
        .fill(theme::SUNKEN)
        .with(Keys::Digits)
        .on_press(set(Typing(Some(String::new()), 0)));
    let Some(given) = typing.0.clone() else {
        let digits = text(seed.to_string(), theme::LARGE).bold().one_line();
        return field.border(1.5, theme::RAISED).child(digits);
    };
    let digits = column().grow().keyed((&given, typing.1)).with(Caret {
        text: given,
        selected: false,
        lines: 1.0,
        most_characters: 40,
        digits_only: true,
        size: theme::LARGE,
        bold: true,
    });
    field.border(1.5, theme::ACCENT).child(digits)
}
