//! The pieces in the tray.

use bevy::prelude::*;

use crate::game::core::set;
use crate::game::screens::play::placing::{Hand, kinds};
use crate::game::shared::naming::slot_name;
use crate::game::ui::widgets::{badge, chosen_edge};
use crate::game::ui::{Element, art, row, text, theme};
use crate::picture::Sprite;
use crate::rules::{Kind, Placement, Puzzle};

/// A piece's picture is this much larger than its slot, because it has air round it.
const PICTURE: f32 = 1.1;
/// How far left of the picture's middle a power is written, as a share of the picture.
const DIAL: f32 = 1.0 / 12.0;

/// A button for each kind on offer, with how many are left.
pub fn slots(puzzle: &Puzzle, placed: &Placement, hand: &Hand, side: f32) -> Vec<Element> {
    let chosen = hand.kind(puzzle, placed);
    let slot = |kind: Kind| {
        let left = puzzle.count_left(placed.pieces(), kind);
        let ground = if chosen == Some(kind) {
            theme::RAISED
        } else {
            theme::SUNKEN
        };
        (row().size(side, side).plate(ground, 12.0))
            .border(2.0, chosen_edge(chosen == Some(kind)))
            .named(slot_name(kind))
            .on_press(set(Hand(Some(kind))))
            .enabled(left > 0)
            .child(picture(kind, PICTURE * side, left > 0))
            .child(badge(format!("×{left}")))
    };
    kinds(puzzle).into_iter().map(slot).collect()
}

/// One that is used up is dimmed less than other controls, because its power must still be read.
fn picture(kind: Kind, side: f32, is_left: bool) -> Element {
    let ink = match kind {
        Kind::Cooler(_) => theme::TEXT,
        Kind::Heater(_) | Kind::Screen => theme::INK,
    };
    let art = art(Sprite::of(kind), side);
    let digit = kind.power().map(|power| {
        let place = row()
            .cover()
            .centred()
            .style(|node| node.left = px(-DIAL * side));
        place.child(
            text(power.to_string(), (0.24 * side).round())
                .bold()
                .ink(ink),
        )
    });
    row()
        .cover()
        .centred()
        .child(if is_left {
            art
        } else {
            art.ink(theme::MUTED.with_alpha(0.45))
        })
        .child(digit)
}
