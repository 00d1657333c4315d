//! The sprites and words over the tilemap. Painters list what is on screen each frame, and a pool
//! of entities is changed to match, so what is out of sight costs nothing.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;

use super::view::View;
use crate::game::core::Step;
use crate::game::ui::theme::Fonts;
use crate::game::ui::{Art, Gallery};
use crate::rules::Facing;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Canvas>();
    app.add_systems(Update, (sync_sprites, sync_words).in_set(Step::Sync));
}

/// What lies over what, lowest first.
#[derive(Clone, Copy)]
pub enum Depth {
    Floor = 1,
    Wash,
    Air,
    Shadow,
    Base,
    Ring,
    Figure,
    Detail,
    Pill,
    Outline,
    Words,
    Sparks,
}

/// A picture on the board. Places and sizes are in cells.
pub struct Piece {
    art: Art,
    at: Vec2,
    size: Vec2,
    depth: Depth,
    tint: Color,
    turn: f32,
}

impl Piece {
    pub fn tint(&mut self, tint: Color) -> &mut Self {
        self.tint = tint;
        self
    }

    /// Turns it clockwise by this many radians.
    pub fn turn(&mut self, turn: f32) -> &mut Self {
        self.turn = turn;
        self
    }

    /// Turns art that points right to point that way.
    pub fn face(&mut self, facing: Facing) -> &mut Self {
        self.turn(angle(facing))
    }
}

/// The clockwise turn from right to `facing`.
fn angle(facing: Facing) -> f32 {
    (f32::from(facing as u8) - 1.0) * FRAC_PI_2
}

/// One cell's step that way.
pub fn ahead(facing: Facing) -> Vec2 {
    Vec2::from_angle(angle(facing)).round()
}

struct Words {
    text: String,
    at: Vec2,
    pixels: f32,
    ink: Color,
}

/// This frame's pieces.
#[derive(Resource, Default)]
pub struct Canvas {
    pieces: Vec<Piece>,
    words: Vec<Words>,
}

impl Canvas {
    pub fn put(&mut self, art: Art, at: Vec2, side: f32, depth: Depth) -> &mut Piece {
        self.pieces.push_mut(Piece {
            art,
            at,
            size: Vec2::splat(side),
            depth,
            tint: Color::WHITE,
            turn: 0.0,
        })
    }

    /// A bar with round ends.
    pub fn pill(&mut self, at: Vec2, size: Vec2, depth: Depth) -> &mut Piece {
        let quarters = (4.0 * size.x / size.y).ceil().max(4.0);
        self.put(
            Art::Pill(quarters as u8),
            at,
            size.y * quarters / 4.0,
            depth,
        )
    }

    /// Bold text centred on `at`, in a font of `pixels` logical pixels.
    pub fn write(&mut self, text: impl Into<String>, at: Vec2, pixels: f32, ink: Color) {
        self.words.push(Words {
            text: text.into(),
            at,
            pixels: pixels.round(),
            ink,
        });
    }
}

#[derive(Component)]
struct Pooled;

fn placed(view: &View, at: Vec2, depth: Depth) -> Transform {
    let at = view.to_window(at);
    Transform::from_xyz(at.x, -at.y, f32::from(depth as u8))
}

fn sync_sprites(
    mut commands: Commands,
    mut canvas: ResMut<Canvas>,
    mut pool: Query<(Entity, &mut Sprite, &mut Transform), With<Pooled>>,
    mut gallery: ResMut<Gallery>,
    mut images: ResMut<Assets<Image>>,
    view: Res<View>,
) {
    let mut pool = pool.iter_mut();
    for piece in canvas.pieces.drain(..).filter(|_| view.cell > 0.0) {
        let size = piece.size * view.cell;
        let image = gallery.get(&mut images, piece.art, size.x * view.density);
        let wanted = Sprite {
            image,
            color: piece.tint,
            custom_size: Some(size),
            ..default()
        };
        let place =
            placed(&view, piece.at, piece.depth).with_rotation(Quat::from_rotation_z(-piece.turn));
        let Some((_, mut sprite, mut transform)) = pool.next() else {
            commands.spawn((Pooled, wanted, place));
            continue;
        };
        if (&sprite.image, sprite.color, sprite.custom_size)
            != (&wanted.image, wanted.color, wanted.custom_size)
        {
            *sprite = wanted;
        }
        transform.set_if_neq(place);
    }
    pool.for_each(|(spare, ..)| commands.entity(spare).despawn());
}

fn sync_words(
    mut commands: Commands,
    mut canvas: ResMut<Canvas>,
    mut pool: Query<
        (
            Entity,
            &mut Text2d,
            &mut TextFont,
            &mut TextColor,
            &mut Transform,
        ),
        With<Pooled>,
    >,
    fonts: Res<Fonts>,
    view: Res<View>,
) {
    let mut pool = pool.iter_mut();
    for words in canvas.words.drain(..).filter(|_| view.cell > 0.0) {
        let (face, place) = (
            fonts.at(words.pixels, true),
            placed(&view, words.at, Depth::Words),
        );
        let Some((_, mut text, mut font, mut ink, mut transform)) = pool.next() else {
            commands.spawn((
                Pooled,
                Text2d(words.text),
                face,
                TextColor(words.ink),
                place,
            ));
            continue;
        };
        if text.0 != words.text {
            text.0 = words.text;
        }
        font.set_if_neq(face);
        ink.set_if_neq(TextColor(words.ink));
        transform.set_if_neq(place);
    }
    pool.for_each(|(spare, ..)| commands.entity(spare).despawn());
}
