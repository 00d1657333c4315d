//! Heaters on the board.

use bevy::prelude::*;

use super::canvas::{Canvas, Depth, ahead};
use super::heat::Heat;
use super::room::Room;
use super::view::View;
use crate::game::ui::theme::paint as colour_of;
use crate::game::ui::{Art, theme};
use crate::picture::{Sprite, colour, geometry};
use crate::rules::Heater;

/// A power smaller than this many logical pixels is left off its heater.
const SMALLEST_DIGIT: f32 = 6.5;
/// On a board too fine for pictures, a placed heater is a dot this many pixels wide.
const DOT: f32 = 7.0;

/// The heaters on show, apart from the room's fixed ones.
#[derive(Resource, Default, PartialEq)]
pub struct Heaters(pub Vec<Heater>);

/// Whose a heater is.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Standing {
    Fixed,
    Placed,
    /// Not placed yet.
    Ghost,
}

/// The heaters within `reach` cells of the screen, if cells are large enough for pictures.
pub(super) fn in_sight<'a>(
    room: &'a Room,
    placed: &'a Heaters,
    view: &'a View,
    reach: f32,
) -> impl Iterator<Item = (Heater, Standing)> + 'a {
    let fixed = view
        .detailed_cells(reach)
        .filter_map(|pos| Some((room.puzzle.board().fixed_heater(pos)?, Standing::Fixed)));
    let near = view.stage.inflate((reach + 1.0) * view.cell);
    let visible = move |heater: &&Heater| {
        view.is_detailed() && near.contains(view.to_window(View::centre(heater.pos)))
    };
    placed
        .0
        .iter()
        .filter(visible)
        .map(|&heater| (heater, Standing::Placed))
        .chain(fixed)
}

pub(super) fn paint(
    mut canvas: ResMut<Canvas>,
    room: Res<Room>,
    placed: Res<Heaters>,
    heat: Res<Heat>,
    view: Res<View>,
) {
    for (heater, standing) in in_sight(&room, &placed, &view, 0.0) {
        draw(&mut canvas, &view, heater, standing, heat.clock);
    }
    for heater in placed.0.iter().filter(|_| !view.is_detailed()) {
        let side = (DOT / view.cell).max(0.8);
        canvas
            .put(Art::Disc, View::centre(heater.pos), side, Depth::Figure)
            .tint(theme::ACCENT);
    }
}

pub(super) fn draw(
    canvas: &mut Canvas,
    view: &View,
    heater: Heater,
    standing: Standing,
    clock: f32,
) {
    let (at, ahead) = (View::centre(heater.pos), ahead(heater.facing));
    let (body, ink) = match standing {
        Standing::Fixed => (Sprite::FixedHeater, colour::ON_FIXED_HEATER),
        Standing::Placed | Standing::Ghost => (Sprite::Heater, colour::ON_HEATER),
    };
    let tint = Color::WHITE.with_alpha(if standing == Standing::Ghost {
        0.45
    } else {
        1.0
    });
    let shadow = Color::BLACK.with_alpha(0.5 * tint.alpha());
    canvas
        .put(
            Art::Sprite(body),
            at + Vec2::Y * 0.035,
            geometry::HEATER,
            Depth::Shadow,
        )
        .face(heater.facing)
        .tint(shadow);
    canvas
        .put(Art::Sprite(body), at, geometry::HEATER, Depth::Figure)
        .face(heater.facing)
        .tint(tint);
    let spin = clock * (5.0 + f32::from(heater.power.get()));
    canvas
        .put(
            Art::Sprite(Sprite::Fan),
            at + ahead * geometry::FAN_OFFSET,
            geometry::FAN,
            Depth::Detail,
        )
        .turn(spin)
        .tint(tint);
    let pixels = view.cell * geometry::POWER_TEXT;
    if pixels >= SMALLEST_DIGIT {
        canvas.write(
            heater.power.to_string(),
            at - ahead * geometry::POWER_OFFSET,
            pixels.max(10.0),
            colour_of(ink),
        );
    }
}
