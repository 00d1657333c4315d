//! The card of steppers that opens beside a goal or a thermostat.

use bevy::prelude::*;

use super::parts::Panels;
use crate::game::core::{Intent, Shortcut, run};
use crate::game::screens::editor::edit::Edit;
use crate::game::screens::editor::number::Number;
use crate::game::screens::editor::steppers::Steppers;
use crate::game::ui::widgets::{Tone, chosen_edge, key_face};
use crate::game::ui::{Element, Icon, column, icon, row, text, theme};
use crate::rules::Pos;

const VALUE_WIDTH: f32 = 56.0;
const GAP: f32 = 3.0;
const PAD: f32 = 7.0;

pub(super) fn card(panels: &Panels) -> Option<Element> {
    let (pos, chosen) = panels.steppers.open?;
    let mut numbers = Number::of(chosen.tile())?.to_vec();
    numbers.dedup();
    let side = match panels.viewport.has_large_targets() {
        true => theme::TARGET,
        false => 36.0,
    };
    let line = Vec2::new(2.0 * (side + GAP) + VALUE_WIDTH, side);
    let count = numbers.len() as f32;
    let is_chosen = |number| panels.steppers.has_arrows && number == chosen;
    let lines = (numbers.into_iter()).map(|it| stepper(panels, it, side, is_chosen(it)));
    let close = square(Icon::Close, "Close the steppers", side)
        .on_shortcut(Shortcut::Back, &panels.keys)
        .on_press(run(|mut steppers: ResMut<Steppers>| steppers.open = None));
    // A phone has room over and under the house, and a desktop beside it.
    let (card, size) = if panels.viewport.is_phone() {
        let size = Vec2::new(count * (line.x + GAP) + side, side);
        (row().children(lines).child(close), size)
    } else {
        let name = match chosen {
            Number::Min(letter) | Number::Max(letter) => format!("Goal {letter}"),
            Number::At(digit) => format!("Thermostat {digit}"),
        };
        let name = text(name, theme::SMALL).bold().one_line().grow();
        let size = Vec2::new(line.x, count * (side + GAP) + side);
        let head = row().children([name, close]);
        (column().child(head).children(lines), size)
    };
    let size = size + 2.0 * PAD;
    let at = place(panels, pos, size);
    let card = card.at(px(at.x), px(at.y)).size(size.x, size.y).gap(GAP);
    let card = card.pad(PAD - 1.0, PAD - 1.0).plate(theme::PANEL, 14.0);
    Some(card.border(1.0, theme::ACCENT).keyed("steppers"))
}

fn square(picture: Icon, name: impl Into<String>, side: f32) -> Element {
    let face = key_face(Tone::Plain).size(side, side).round(10.0);
    face.child(icon(picture, 18.0)).named(name)
}

fn stepper(panels: &Panels, number: Number, side: f32, is_chosen: bool) -> Element {
    let draft = panels.document.draft();
    let (label, name, [lower, raise]) = match number {
        Number::Min(_) => ("min", "minimum", [Shortcut::LowerMin, Shortcut::RaiseMin]),
        Number::Max(_) => ("max", "maximum", [Shortcut::LowerMax, Shortcut::RaiseMax]),
        Number::At(_) => ("on at", "setting", [Shortcut::LowerMin, Shortcut::RaiseMin]),
    };
    let value = number.value(draft);
    let (words, size) = match value {
        Some(degrees @ ..1000) => (format!("{degrees}°"), theme::BODY),
        Some(degrees) => (degrees.to_string(), 11.0),
        None => ("none".into(), theme::DETAIL),
    };
    let face = column().centred().size(VALUE_WIDTH, side);
    let face = (face.plate(theme::SUNKEN, 8.0))
        .border(1.5, chosen_edge(is_chosen))
        .children([
            text(label, 11.0).muted().one_line(),
            text(words, size).bold().one_line(),
        ]);
    let face = match (number, value) {
        (Number::Max(letter), Some(_)) => {
            (face.named("No maximum")).on_press(Edit::Max(letter, None))
        }
        (Number::Max(_), None) => (face.named("Give it a maximum")).on_press(Intent::from(raise)),
        (Number::Min(_) | Number::At(_), _) => face,
    };
    row().gap(GAP).children([
        square(Icon::Minus, format!("Lower the {name}"), side).on_shortcut(lower, &panels.keys),
        face,
        square(Icon::Plus, format!("Raise the {name}"), side).on_shortcut(raise, &panels.keys),
    ])
}

/// The corner of a card of this size, where it hides least of the floor and is nearest to `pos`.
fn place(panels: &Panels, pos: Pos, size: Vec2) -> Vec2 {
    let own = |it: Rect| Rect::from_corners(it.min / panels.scale.0, it.max / panels.scale.0);
    let (view, board) = (&panels.view, panels.document.draft().board.size());
    let last = Pos::new(board.rows - 1, board.cols - 1);
    let floor = own(view.bounds(Pos::default()).union(view.bounds(last)));
    let (cell, house) = (own(view.bounds(pos)), own(view.house()).inflate(4.0));
    let (stage, level) = (own(view.stage).inflate(-2.0), cell.center() - size / 2.0);
    let sides = [
        level.with_x(house.min.x - size.x),
        level.with_x(house.max.x),
        level.with_y(house.min.y - size.y),
        level.with_y(house.max.y),
    ];
    let cost = |&corner: &Vec2| {
        let card = Rect::from_corners(corner, corner + size);
        let hides = |it: Rect| it.intersect(card).size().element_product();
        (hides(floor) + 20.0 * hides(cell) + card.center().distance(cell.center())) as u64
    };
    let on_stage = sides.map(|corner| corner.min(stage.max - size).max(stage.min));
    on_stage.into_iter().min_by_key(cost).unwrap_or_default()
}
