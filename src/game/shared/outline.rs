//! What is on screen and where, for a browser test that has only a canvas to look at.
//!
//! A page asks for it by giving the canvas a `data-outline` attribute, which is then kept filled
//! with JSON. Nothing flows the other way: a test plays by real clicks.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy::ui::UiStack;
use serde::Serialize;

use crate::game::board::View;
use crate::game::input::Inputs;
use crate::game::platform::browser;
use crate::game::ui::Tip;

const ATTRIBUTE: &str = "data-outline";

pub(super) fn plugin(app: &mut App) {
    if browser::canvas().is_some_and(|canvas| canvas.has_attribute(ATTRIBUTE)) {
        app.add_systems(Last, publish);
    }
}

/// Every place is in CSS pixels.
#[derive(Serialize)]
struct Outline<'a> {
    /// From the back to the front.
    labels: Vec<Label<'a>>,
    /// The board's first corner, and the way from one row to the next and from one column.
    origin: [f32; 2],
    row: [f32; 2],
    col: [f32; 2],
    /// Whether its rows and columns are exchanged.
    turned: bool,
    /// Whether every input so far has been acted on.
    idle: bool,
}

#[derive(Serialize)]
struct Label<'a> {
    text: &'a str,
    middle: [f32; 2],
}

#[derive(SystemParam)]
struct Labels<'w, 's> {
    stack: Res<'w, UiStack>,
    nodes: Query<
        'w,
        's,
        (
            AnyOf<(&'static Text, &'static Tip)>,
            &'static UiGlobalTransform,
        ),
    >,
}

fn publish(labels: Labels, view: Res<View>, inputs: Res<Inputs>) -> Result {
    let nodes = labels.nodes.iter_many(&labels.stack.uinodes);
    let labels = nodes.filter_map(|((text, tip), transform)| {
        Some(Label {
            text: text.map(|it| &it.0).or(tip.map(|it| &it.name))?,
            middle: (transform.translation / view.density).into(),
        })
    });
    let origin = view.to_window(Vec2::ZERO);
    let outline = Outline {
        labels: labels.collect(),
        origin: origin.into(),
        row: (view.to_window(Vec2::Y) - origin).into(),
        col: (view.to_window(Vec2::X) - origin).into(),
        turned: view.is_turned(),
        idle: inputs.is_idle(),
    };
    if let Some(canvas) = browser::canvas() {
        canvas
            .set_attribute(ATTRIBUTE, &serde_json::to_string(&outline)?)
            .ok();
    }
    Ok(())
}
