//! Where the board lies in the window: fitted to the stage, then zoomed and panned.

use bevy::prelude::*;

use super::room::Room;
use crate::game::core::{Motion, Screen, Step};
use crate::game::input::Stage;
use crate::picture::geometry::{ahead, centre, extent, house};
use crate::picture::scene::{Lens, Medium, Turn};
use crate::picture::{Palette, Scale};
use crate::rules::{Facing, Pos, Size};

/// The room kept round a fitted board beside its outer wall, in logical pixels.
const PADDING: f32 = 3.0;
/// The plain frame of a fine board is this many logical pixels thick.
const FRAME: f32 = 7.0;
/// The widest that a zoom makes a cell, in the interface's own pixels.
pub(super) const LARGEST_CELL: f32 = 150.0;
/// The widest that a cell is made in order to fill the stage, likewise.
const LARGEST_FITTED_CELL: f32 = 230.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<View>();
    app.add_systems(Update, place.in_set(Step::Settle));
}

/// The map between the window, in logical pixels, and the board, in cells from its top left corner.
#[derive(Resource, Clone, Default, PartialEq)]
pub struct View {
    /// The part of the window that the house is fitted to; empty on a screen with none.
    pub stage: Rect,
    /// Where the board's top left corner is.
    pub origin: Vec2,
    /// The side of a cell.
    pub cell: f32,
    /// Physical pixels to a logical one.
    pub density: f32,
    window: Vec2,
    size: Size,
    is_turned: bool,
    /// The zoom beyond fitting, and the point of the board, as it is shown, at the middle of the stage.
    closer: Option<(f32, Vec2)>,
}

impl View {
    /// The middle of `pos`, in cells.
    pub fn centre(pos: Pos) -> Vec2 {
        centre(pos)
    }

    pub fn to_board(&self, window: Vec2) -> Vec2 {
        self.to_scene(window).turned_if(self.is_turned)
    }

    /// The point of the board as it is shown.
    fn to_scene(&self, window: Vec2) -> Vec2 {
        (window - self.origin) / self.cell.max(f32::EPSILON)
    }

    /// Whether rows and columns are exchanged, as they are for a wide room in a tall window.
    pub fn is_turned(&self) -> bool {
        self.is_turned
    }

    pub fn to_window(&self, board: Vec2) -> Vec2 {
        self.origin + board.turned_if(self.is_turned) * self.cell
    }

    /// Turns a direction on screen, such as an arrow key's, into the board's, or the other way
    /// round. They differ while a wide room in a tall window has its rows and columns exchanged.
    /// Points need no such call: every other method here allows for it.
    pub fn facing(&self, facing: Facing) -> Facing {
        facing.turned_if(self.is_turned)
    }

    /// The part of the window that a cell covers.
    pub fn bounds(&self, pos: Pos) -> Rect {
        Rect::from_center_size(self.to_window(Self::centre(pos)), Vec2::splat(self.cell))
    }

    /// The part of the window that the house covers, outer wall and all.
    pub fn house(&self) -> Rect {
        let Rect { min, max } = house(self.size.turned_if(self.is_turned));
        Rect::from_corners(self.origin + min * self.cell, self.origin + max * self.cell)
    }

    /// The cell under a point of the window.
    pub fn cell_at(&self, window: Vec2) -> Option<Pos> {
        let at = self.to_board(window);
        let pos = Pos::new(at.y as u16, at.x as u16);
        (at.min_element() >= 0.0 && self.size.contains(pos)).then_some(pos)
    }

    /// The side of `pos` by which a drag to the point `window` has left it, if it has.
    pub fn pull(&self, pos: Pos, window: Vec2) -> Option<Facing> {
        let offset = self.to_board(window) - Self::centre(pos);
        Facing::ALL
            .into_iter()
            .find(|&side| offset.dot(ahead(side)) >= offset.abs().max_element().max(0.5))
    }

    /// Whether part of the board is out of sight, or could be.
    pub fn is_zoomed(&self) -> bool {
        self.closer.is_some()
    }

    /// Whether cells are large enough for pictures.
    pub fn is_detailed(&self) -> bool {
        Medium::Window.shows_art(self.cell)
    }

    /// The cells on screen, if they are large enough for pictures.
    pub fn detailed_cells(&self) -> impl Iterator<Item = Pos> + use<> {
        let (turn, is_detailed) = (self.is_turned, self.is_detailed());
        let shown = self
            .lens(default(), Scale::new(1))
            .cells(self.size.turned_if(turn));
        (shown.take_while(move |_| is_detailed)).map(move |pos| pos.turned_if(turn))
    }

    /// How the scene is seen from here, in these colours.
    pub(super) fn lens(&self, palette: Palette, scale: Scale) -> Lens {
        Lens {
            density: self.density,
            sight: Rect::from_corners(self.to_scene(Vec2::ZERO), self.to_scene(self.window)),
            ..Lens::new(Medium::Window, self.cell, palette, scale)
        }
    }

    /// Moves the board by `offset` pixels, if it is zoomed.
    pub fn pan(&mut self, offset: Vec2) {
        if let Some((_, middle)) = &mut self.closer {
            *middle -= offset / self.cell.max(f32::EPSILON);
        }
    }

    /// Pans just far enough to bring `pos` on screen.
    pub fn reveal(&mut self, pos: Pos) {
        let at = self.to_window(Self::centre(pos));
        let room = (self.stage.half_size() - self.cell).max(Vec2::ZERO);
        self.pan(at.clamp(self.stage.center() - room, self.stage.center() + room) - at);
    }

    pub(super) fn zoom_to_fit(&mut self) {
        self.closer = None;
    }

    /// Zooms by `factor`, keeping still the point of the window `about`.
    pub(super) fn zoom(&mut self, factor: f32, about: Vec2, largest_cell: f32) {
        if self.cell > 0.0 {
            let factor = factor.min((largest_cell / self.cell).max(1.0));
            let zoom = self.closer.map_or(1.0, |(zoom, _)| zoom) * factor;
            let middle =
                self.to_scene(about) + (self.stage.center() - about) / (self.cell * factor);
            self.closer = (zoom > 1.01).then_some((zoom, middle));
        }
    }
}

fn place(
    mut view: ResMut<View>,
    mut motion: ResMut<Motion>,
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
    let closer = view
        .closer
        .filter(|_| (size, is_turned) == (view.size, view.is_turned) && !screen.is_changed());
    let room_for_cells = (stage.size() - 2.0 * PADDING).max(Vec2::ZERO);
    let framed = (room_for_cells - 2.0 * FRAME).max(Vec2::ZERO) / cells;
    let fitted = (room_for_cells / house)
        .min(framed)
        .min_element()
        .min(LARGEST_FITTED_CELL * scale.0);
    let pixels = fitted * closer.map_or(1.0, |(zoom, _)| zoom) * density;
    // Whole pixels keep every tile, wall and digit equally sharp.
    let cell = if pixels >= 8.0 {
        pixels.floor()
    } else {
        pixels
    } / density;
    let slack = (house - room_for_cells / cell.max(f32::EPSILON)).max(Vec2::ZERO) / 2.0;
    let closer =
        closer.map(|(zoom, middle)| (zoom, middle.clamp(cells / 2.0 - slack, cells / 2.0 + slack)));
    let middle = closer.map_or(cells / 2.0, |(_, middle)| middle);
    let origin = ((stage.center() - middle * cell) * density).round() / density;
    if view.set_if_neq(View {
        stage,
        origin,
        cell,
        density,
        window: window.size(),
        size,
        is_turned,
        closer,
    }) {
        motion.keep_awake();
    }
}
