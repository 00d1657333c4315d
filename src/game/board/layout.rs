//! The board's place among the panels, and its legend.

use bevy::prelude::*;

use super::heat::Heat;
use super::room::Room;
use super::view::View;
use crate::game::core::{Shortcut, Viewport};
use crate::game::input::{Bindings, Stage};
use crate::game::ui::widgets::key_chip;
use crate::game::ui::{Element, art, column, row, text, theme};
use crate::picture::{Palette, Sprite};

/// The zoom buttons' labels, with what each does.
pub const ZOOMS: [(&str, Shortcut); 3] = [
    ("+", Shortcut::ZoomIn),
    ("−", Shortcut::ZoomOut),
    ("Fit", Shortcut::ZoomToFit),
];

/// The gap in which the board is drawn.
pub fn stage() -> Element {
    column().grow().with(Stage)
}

/// What the colours and signs mean, and the zoom buttons where they are of use.
pub fn legend(room: &Room, heat: &Heat, view: &View, palette: Palette, keys: &Bindings) -> Element {
    const STEPS: u8 = 16;
    let small = |words: String| text(words, theme::SMALL).muted().one_line();
    let stop = |step| {
        let share = f32::from(step) / f32::from(STEPS);
        ColorStop::percent(theme::paint(palette.tint(share)), 100.0 * share)
    };
    let gradient = LinearGradient::to_right((0..=STEPS).map(stop).collect());
    let ramp = row()
        .size(160.0, 8.0)
        .round(4.0)
        .with(BackgroundGradient::from(gradient))
        .keyed(palette.name());
    let scale = row().gap(8.0).children([
        small("0°".into()),
        ramp,
        small(format!("{}°", heat.top(room).round())),
    ]);
    let has_room = |viewport: &Viewport| !viewport.is_phone();
    let legend = row().centred().wrapping().child(scale).style(|node| {
        (node.min_height, node.column_gap, node.row_gap) = (px(28), px(20), px(4));
    });
    if view.is_zoomed() || view.cell < 32.0 {
        let zoom = |(label, zoom)| key_chip(label, zoom, keys);
        let zooms = row().gap(4.0).children(ZOOMS.map(zoom));
        return legend.child(zooms.shown_if(has_room));
    }
    let sign = |sign, words: &str| {
        row()
            .gap(6.0)
            .children([sign, small(words.into())])
            .shown_if(has_room)
    };
    let window = sign(art(Sprite::WindowFrosted, 28.0), "By a window, −1 a tick");
    let wind = || sign(text("+5", theme::SMALL).bold(), "Wind a tick");
    legend
        .child(window)
        .child(heat.forecast.is_some().then(wind))
}
