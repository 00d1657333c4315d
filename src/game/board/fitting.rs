//! Fits the house to the stage, less any room that is asked for beside it.

use bevy::prelude::*;

use super::room::Room;
use super::view::{GivingWay, View};
use crate::game::core::{Motion, Screen, Step};
use crate::game::input::Stage;
use crate::picture::geometry::{extent, house};
use crate::picture::scene::Turn;

/// The room kept round a fitted board beside its outer wall, in logical pixels.
const PADDING: f32 = 3.0;
/// The plain frame of a fine board is this many logical pixels thick.
const FRAME: f32 = 7.0;
/// The widest that a cell is made in order to fill the stage, in the interface's own pixels.
const LARGEST_FITTED_CELL: f32 = 230.0;
/// How quickly the house gives way: what is left to go falls by this power of e a second.
const HASTE: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>().init_resource::<Aside>();
    app.add_systems(Update, place.in_set(Step::Settle));
}

/// The width that a screen wants clear on the right of the house, in the interface's own pixels.
/// It asks in every frame. The house slides over as far as it must, and shrinks if that is too little.
#[derive(Resource, Default)]
pub struct Aside(pub f32);

fn place(
    mut view: ResMut<View>,
    mut motion: ResMut<Motion>,
    mut aside: ResMut<Aside>,
    room: Res<Room>,
    screen: Res<State<Screen>>,
    scale: Res<UiScale>,
    window: Single<&Window>,
    stage: Option<Single<(&ComputedNode, &UiGlobalTransform), With<Stage>>>,
) {
    let density = window.scale_factor();
    let stage = stage
        .filter(|_| !screen.is_changed())
        .map_or(Rect::default(), |stage| {
            Rect::from_center_size(stage.1.translation / density, stage.0.size / density)
        });
    let size = room.size();
    // A designer needs rows to stay rows, as they are in the file.
    let is_turned =
        window.height() > window.width() && size.cols > size.rows && *screen != Screen::Editor;
    let shown = size.turned_if(is_turned);
    let (cells, house) = (extent(shown).as_vec2(), house(shown).size());
    let is_same = (size, is_turned) == (view.size, view.is_turned) && !screen.is_changed();
    let closer = view.closer.filter(|_| is_same);
    let room_for_cells =
        |margin: f32| (stage.size() - 2.0 * PADDING - Vec2::X * margin).max(Vec2::ZERO);
    let pixels = |margin: f32, zoom: f32| {
        let framed = (room_for_cells(margin) - 2.0 * FRAME).max(Vec2::ZERO) / cells;
        let fitted = (room_for_cells(margin) / house).min(framed).min_element();
        let pixels = fitted.min(LARGEST_FITTED_CELL * scale.0) * zoom * density;
        // Whole pixels keep every tile, wall and digit equally sharp.
        if pixels >= 8.0 {
            pixels.floor()
        } else {
            pixels
        }
    };

    let whole = pixels(0.0, 1.0);
    let night = (stage.width() - house.x * whole / density) / 2.0;
    let asked = std::mem::take(&mut aside.0) * scale.0 * f32::from(is_same);
    let wanted = (2.0 * (asked - night)).clamp(0.0, asked);
    let left = (view.giving_way.margin - wanted) * (-HASTE * motion.delta).exp();
    let is_moving = left.abs() > 1.0 && is_same && !motion.reduced;
    let margin = if is_moving { wanted + left } else { wanted };
    if is_moving {
        motion.keep_awake();
    }

    let cell = pixels(margin, closer.map_or(1.0, |(zoom, _)| zoom)) / density;
    let slack = (house - room_for_cells(margin) / cell.max(f32::EPSILON)).max(Vec2::ZERO) / 2.0;
    let closer =
        closer.map(|(zoom, middle)| (zoom, middle.clamp(cells / 2.0 - slack, cells / 2.0 + slack)));
    let mut placed = View {
        stage,
        origin: Vec2::ZERO,
        cell,
        density,
        window: window.size(),
        size,
        is_turned,
        giving_way: GivingWay {
            night,
            margin,
            from_cell: is_moving.then_some(whole),
        },
        closer,
    };
    let middle = closer.map_or(cells / 2.0, |(_, middle)| middle);
    placed.origin = ((placed.middle() - middle * cell) * density).round() / density;
    if view.set_if_neq(placed) {
        motion.keep_awake();
    }
}
