//! The snowy night behind the menus.

use bevy::prelude::*;

use super::drawing::{Drawing, drawn_in};
use super::element::{Element, column, drawing, row, tiled};
use super::theme;
use crate::game::core::{Modal, Motion, Step};
use crate::game::input::Attention;

const FLAKES: u8 = 48;
/// What stands in the snow: its size, and how far across the window it is.
const GROUNDS: [(Drawing, Vec2, f32); 4] = [
    (PINE, Vec2::new(190.0, 220.0), 2.0),
    (PINE, Vec2::new(133.0, 154.0), 10.0),
    (PINE, Vec2::new(152.0, 176.0), 92.0),
    (PINE, Vec2::new(209.0, 242.0), 100.0),
];
const PINE: Drawing = drawn_in!("outdoors/pine");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fall.after(Step::Sync));
}

/// A whole screen of sky and forest, over `ground` pixels of snow. Its children stand in a column.
pub fn night(ground: f32) -> Element {
    let ramp = |from, to| {
        let stops = vec![ColorStop::auto(from), ColorStop::auto(to)];
        BackgroundGradient::from(LinearGradient::to_bottom(stops))
    };
    let band = move |part: Element, above: f32| {
        part.at(px(0), Val::Auto)
            .style(|node| (node.width, node.bottom) = (percent(100), px(above)))
    };
    let scenery = row().cover().clipped();
    let scenery = scenery.with(ramp(theme::BACKDROP, theme::HORIZON));
    let scenery = scenery.adapt(move |scenery, viewport| {
        let size = viewport.pick(1.0, 0.7, 0.6);
        let moon = drawing(drawn_in!("night/moon"), 200.0 * size, 200.0 * size);
        let trees = GROUNDS.map(|(tree, own, across)| {
            let tree = drawing(tree, own.x * size, own.y * size).at(percent(across), Val::Auto);
            tree.style(|node| {
                (node.bottom, node.margin.left) = (px(ground - 36.0), px(-own.x * size / 2.0))
            })
        });
        let snow = row().height(ground).with(ramp(theme::SNOW, theme::HORIZON));
        // They begin below the top line, among whose words they would read as stops.
        let stars = tiled(drawn_in!("night/stars"), 400.0).cover();
        scenery
            .child(stars.style(|node| (node.top, node.height) = (px(64), percent(80))))
            .child(moon.at(
                percent(viewport.pick(82, 0, 50)),
                percent(viewport.pick(7, 13, 4)),
            ))
            .child(band(
                tiled(drawn_in!("night/forest"), 260.0 * size),
                ground - 1.0,
            ))
            .child(band(snow, 0.0))
            .children(trees)
    });
    column().cover().fill(theme::BACKDROP).child(scenery)
}

/// Snow that falls in front of its earlier siblings.
pub fn snowfall() -> Element {
    let flake = |index| {
        let flake = Flake(index);
        let (side, ink) = (2.5 + 3.0 * flake.nearness(), theme::SNOWCAP.with_alpha(0.6));
        let dot = row().at(px(0), px(0)).size(side, side).plate(ink, side);
        dot.with((flake, Pickable::IGNORE))
    };
    row().cover().clipped().children((0..FLAKES).map(flake))
}

#[derive(Component)]
struct Flake(u8);

impl Flake {
    /// Multiples of an irrational number scatter evenly, with no pattern to see.
    fn scatter(&self, step: f32) -> f32 {
        (f32::from(self.0).powi(2) * step).fract()
    }

    fn nearness(&self) -> f32 {
        self.scatter(0.732_051)
    }

    fn place(&self, seconds: f32) -> Val2 {
        let down = (self.scatter(0.414_214) + seconds * (0.03 + 0.04 * self.nearness())).fract();
        let sway = (seconds * 0.7 + f32::from(self.0)).sin();
        Val2::new(
            vw(100.0 * self.scatter(0.618_034) + sway),
            vh(102.0 * down - 1.0),
        )
    }
}

fn fall(
    mut flakes: Query<(&Flake, &mut UiTransform)>,
    mut motion: ResMut<Motion>,
    mut seconds: Local<f32>,
    attention: Res<Attention>,
    modal: Res<Modal>,
) {
    if !flakes.is_empty() && attention.wants_ambience() && !modal.0 {
        *seconds += motion.delta;
        motion.keep_awake();
    }
    for (flake, mut transform) in &mut flakes {
        transform.set_if_neq(UiTransform::from_translation(flake.place(*seconds)));
    }
}
