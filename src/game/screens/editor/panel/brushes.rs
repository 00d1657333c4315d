//! What each tool is called and looks like, and how it is used.

use bevy::prelude::*;

use super::parts::Panels;
use crate::game::core::Shortcut;
use crate::game::screens::editor::tools::Brush;
use crate::game::ui::theme::paint;
use crate::game::ui::{Element, Icon, art, icon, row, theme};
use crate::picture::{Mood, Sprite, colour};

/// The side of a tool's picture.
pub const PICTURE: f32 = 34.0;

pub(super) fn label(panels: &Panels, tool: Brush) -> String {
    match tool {
        Brush::Wall => "Wall".into(),
        Brush::Goal => format!("Goal {}", panels.toolbox.letter),
        Brush::Heater => "Heater".into(),
        Brush::Cooler => "Cooler".into(),
        Brush::Thermostat => "Thermostat".into(),
        Brush::Door => format!("Door {}", panels.toolbox.digit),
        Brush::Rail => "Rail".into(),
        Brush::Solid => "Solid".into(),
        Brush::Socket => "Socket".into(),
        Brush::Reserved => "No heater".into(),
        Brush::Floor => "Floor".into(),
        Brush::Select => "Select".into(),
    }
}

pub(super) fn picture(panels: &Panels, tool: Brush) -> Element {
    let [sprite, piece] = [0.0, 8.0].map(|margin| move |sprite| art(sprite, PICTURE + margin));
    let tile = || row().centred().size(26.0, 26.0).plate(theme::SUNKEN, 4.0);
    match tool {
        Brush::Wall => {
            let wall = || row().at(px(0), px(0)).plate(paint(colour::WALL), 2.5);
            tile().children([wall().size(26.0, 5.0), wall().size(5.0, 26.0)])
        }
        Brush::Goal => {
            let goal = panels.document.draft().goal(panels.toolbox.letter);
            sprite(Sprite::Goal(goal.picture(), Mood::Content))
        }
        Brush::Heater => piece(Sprite::FixedHeater),
        Brush::Cooler => piece(Sprite::Cooler),
        Brush::Thermostat => piece(Sprite::Thermostat),
        Brush::Door => sprite(Sprite::Door),
        Brush::Rail => sprite(Sprite::Rail),
        Brush::Solid => sprite(Sprite::Bookcase),
        Brush::Socket => tile().child(sprite(Sprite::Socket)),
        Brush::Reserved => tile().child(sprite(Sprite::Reserved)),
        Brush::Floor => tile(),
        Brush::Select => icon(Icon::Select, 28.0),
    }
}

/// How to use what is in hand.
pub(super) fn advice(panels: &Panels) -> String {
    let (tool, keys) = (panels.toolbox.brush, &panels.keys);
    if panels.steppers.has_arrows && !panels.viewport.by_finger {
        return "↑ and ↓ change the number, by 5 with Shift. ← and → go to another.".into();
    }
    let is_selected = panels.selection.area().is_some();
    let for_finger = match tool {
        Brush::Select if is_selected => Some("Drag it to move it. The lower buttons fill it."),
        Brush::Select => Some("Drag to select, or mirror or turn the whole room."),
        Brush::Wall => Some("Drag along the lines to draw a wall, and over one to erase it."),
        Brush::Goal => Some("Paint goal cells. Tap one to change its numbers."),
        Brush::Heater | Brush::Cooler => Some("Tap to build one in, and drag to aim it."),
        Brush::Thermostat => Some("Tap the cell that it is to read."),
        Brush::Door => Some("Draw doors as you would walls."),
        Brush::Solid => Some("Paint cells that no air enters."),
        Brush::Reserved => Some("Paint floor that takes no heater."),
        Brush::Rail | Brush::Socket | Brush::Floor => None,
    };
    if let Some(words) = for_finger.filter(|_| panels.viewport.by_finger) {
        return words.into();
    }
    match tool {
        Brush::Select if panels.selection.is_carried => {
            "The arrows move it, and Enter puts it down. Or drag it.".into()
        }
        Brush::Select if is_selected => {
            "Drag it to move it, or press Enter and then the arrows.".into()
        }
        Brush::Select => "Drag over a rectangle to select it. Or Shift+arrow.".into(),
        Brush::Wall => {
            "Drag along the lines to draw a wall, and over one to erase it. Or Shift+arrow.".into()
        }
        Brush::Goal => format!(
            "Paint goal cells; the right button erases. The wheel over one changes it. {} takes the next.",
            keys.chord(Shortcut::NextGoal)
        ),
        Brush::Heater | Brush::Cooler => format!(
            "Click to build one in, and drag or press {} to aim it. {} changes the power.",
            keys.chord(Shortcut::Rotate),
            keys.chord(Shortcut::NextPower)
        ),
        Brush::Thermostat => format!(
            "Click the cell that it is to read. {} takes the next thermostat.",
            keys.chord(Shortcut::NextThermostat)
        ),
        Brush::Door => format!(
            "Draw doors as you would walls. {} takes the next thermostat.",
            keys.chord(Shortcut::NextThermostat)
        ),
        Brush::Rail => "Once there is a rail, the player's screens go on rails only.".into(),
        Brush::Solid => "Paint cells that no air enters; the right button erases.".into(),
        Brush::Socket => "Once there is a socket, heaters and coolers go on sockets only.".into(),
        Brush::Reserved => "Paint floor that takes no heater; the right button erases.".into(),
        Brush::Floor => "Paint plain floor over anything.".into(),
    }
}
