//! The small rows of buttons by which the editor and the sandbox set a piece up.

use crate::game::core::Intent;
use crate::game::ui::widgets::{Tone, chip};
use crate::game::ui::{Element, row};
use crate::rules::{Effect, Power, Setting};

/// What a new thermostat is set to.
pub const FIRST_SETTING: Setting = Setting {
    at: 10,
    does: Effect::Open,
    latch: false,
};

/// Buttons of one width that fill a line, or for a finger as many lines as they need.
pub fn choices(buttons: impl IntoIterator<Item = Element>) -> Element {
    let even = |button: Element| button.pad(0.0, 0.0).clipped().grow();
    let line = row().gap(4.0).wrapping();
    line.children(buttons.into_iter().map(even))
}

pub fn powers(chosen: Option<Power>, choose: impl Fn(Power) -> Intent) -> Element {
    choices(Power::all().map(|power| {
        chip(power.to_string(), Tone::primary_if(Some(power) == chosen)).on_press(choose(power))
    }))
}

/// What a thermostat does, and whether it latches.
pub fn effects(setting: Setting, set: impl Fn(Setting) -> Intent) -> Element {
    let effect = |&does: &Effect| {
        let name = match does {
            Effect::Open => "Opens",
            Effect::Shut => "Shuts",
            Effect::Cut => "Cuts",
        };
        chip(name, Tone::primary_if(does == setting.does))
            .on_press(set(Setting { does, ..setting }))
    };
    let latch = !setting.latch;
    let latch =
        chip("Latch", Tone::primary_if(setting.latch)).on_press(set(Setting { latch, ..setting }));
    choices(Effect::ALL.iter().map(effect).chain([latch]))
}

/// What a thermostat with this setting will do, in a sentence.
pub fn setting_in_words(Setting { at, does, latch }: Setting) -> String {
    let does = match does {
        Effect::Open => "Opens its doors",
        Effect::Shut => "Shuts its doors",
        Effect::Cut => "Stops every heater",
    };
    match latch {
        true => format!("{does} for good once it reads {at}°."),
        false => format!("{does} while it reads {at}° or more."),
    }
}
