//! The walls and the roof round a set of windows.

use bevy::prelude::*;

use super::plan::{FRIEZE, PLINTH, POST, Plan};
use crate::game::ui::{Drawing, Element, column, drawing, drawn_in, row, theme, tiled};
use crate::level::Theme;

/// How far the roof and the snow at the foot of the wall stand out at each side.
const EAVES: f32 = 18.0;

/// What tells one wing from another.
#[derive(Clone, Copy)]
pub struct Facade {
    /// Its place in the row.
    pub number: usize,
    /// What its wall is made of.
    pub theme: Theme,
    /// Whether any room is warm, and so the chimney smokes.
    pub has_fire: bool,
    /// Whether every room is, and so the attic is lit.
    pub is_all_warm: bool,
}

/// A wing with `windows` in its bays, as one reads. Any bay left over gets a lantern.
pub fn wing(plan: Plan, facade: Facade, windows: impl IntoIterator<Item = Element>) -> Element {
    let (size, bay) = (plan.size(), plan.bay);
    let mut windows = windows.into_iter();
    let bays = (0..plan.storeys * plan.columns).map(|index| {
        let content = match index == plan.door() {
            true => door(bay),
            false => windows.next().unwrap_or_else(|| lantern(bay)),
        };
        content.size(bay.x, bay.y)
    });
    let bays = row().width(size.x).pad(POST, 0.0).wrapping().children(bays);
    let timber = |part: Element| part.fill(theme::TIMBER).border(2.0, theme::INK);
    let post = |left| timber(row().at(px(left), px(0)).size(POST, size.y - plan.roof));
    let shade = [0.55, 0.0].map(|alpha| ColorStop::auto(theme::INK.with_alpha(alpha)));
    let shade = BackgroundGradient::from(LinearGradient::to_bottom(shade.to_vec()));
    let wall = column()
        .at(px(0), px(plan.roof))
        .size(size.x, size.y - plan.roof);
    let wall = wall.style(|node| node.padding.top = px(FRIEZE)).children([
        tiled(cladding(facade.theme), 64.0).cover(),
        row().at(px(0), px(0)).size(size.x, 36.0).with(shade),
        post(0.0),
        post(size.x - POST),
        bays,
    ]);
    let bank = drawing(drawn_in!("map/bank"), size.x + 4.0 * EAVES, 30.0);
    let bank = bank.at(px(-2.0 * EAVES), px(size.y - PLINTH - 4.0));
    let wing = row().size(size.x, size.y).child(wall);
    wing.children(roof(plan, facade)).child(bank)
}

fn door(bay: Vec2) -> Element {
    let height = (0.92 * bay.y).min(1.3 * bay.x);
    let door = drawing(drawn_in!("map/door"), height / 1.4, height);
    let door = door.style(|node| node.top = px(PLINTH / 2.0));
    column().centred().justify(JustifyContent::End).child(door)
}

fn lantern(bay: Vec2) -> Element {
    let height = 0.7 * bay.y;
    let lantern = drawing(drawn_in!("map/lantern"), 0.6 * height, height);
    column()
        .align(AlignItems::Center)
        .glowing(true)
        .child(lantern)
}

fn roof(plan: Plan, facade: Facade) -> impl Iterator<Item = Element> {
    // The drawings have icicles below their eaves.
    let (width, height) = (plan.size().x, plan.roof * 180.0 / 156.0);
    let [gable_at, chimney_at] = [[0.5, 0.76], [0.32, 0.7], [0.68, 0.24]][facade.number % 3];
    let part = |part, size: Vec2, across: f32, top: f32| {
        let size = size * height;
        drawing(part, size.x, size.y).at(px(across * width - size.x / 2.0), px(top * height))
    };
    let gable = match facade.is_all_warm {
        true => drawn_in!("map/gable_lit"),
        false => drawn_in!("map/gable_dark"),
    };
    let smoke = part(drawn_in!("map/smoke"), Vec2::splat(0.5), chimney_at, -0.6);
    let smoke = smoke.style(|node| node.margin.left = px(0.14 * height));
    let slopes = drawing(drawn_in!("map/roof"), width + 2.0 * EAVES, height);
    let parts = [
        part(
            drawn_in!("map/chimney"),
            Vec2::new(0.3, 0.45),
            chimney_at,
            -0.17,
        ),
        part(gable, Vec2::new(200.0 / 180.0, 1.0), gable_at, 0.0),
    ];
    let [chimney, gable] = parts;
    let parts = [chimney, slopes.at(px(-EAVES), px(0)), gable];
    parts.into_iter().chain(facade.has_fire.then_some(smoke))
}

fn cladding(theme: Theme) -> Drawing {
    match theme {
        Theme::Cottage => drawn_in!("map/wall_planks"),
        Theme::Glasshouse => drawn_in!("map/wall_glass"),
        Theme::IceHouse => drawn_in!("map/wall_stone"),
        Theme::Kitchen => drawn_in!("map/wall_brick"),
        Theme::Parlour => drawn_in!("map/wall_plaster"),
    }
}
