//! What the pages of the side panel share.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::board::{Cursor, View};
use crate::game::core::Viewport;
use crate::game::input::Bindings;
use crate::game::screens::editor::autosave::Autosave;
use crate::game::screens::editor::disk::Disk;
use crate::game::screens::editor::document::Document;
use crate::game::screens::editor::marks::Lenses;
use crate::game::screens::editor::selection::Selection;
use crate::game::screens::editor::steppers::Steppers;
use crate::game::screens::editor::tools::Toolbox;
use crate::game::screens::editor::tuning::Tuner;
use crate::game::screens::editor::typing::{Slot, Typing};
use crate::game::shared::analysis::Analysis;
use crate::game::ui::widgets::heading;
use crate::game::ui::{Element, column, row, text, theme};

pub const FIELD_WIDTH: f32 = 82.0;

/// What the side panel shows.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Hash)]
pub enum Page {
    #[default]
    Goals,
    Level,
    Pieces,
    Size,
    Solver,
}

impl Page {
    pub const ALL: [Self; 5] = [
        Self::Goals,
        Self::Level,
        Self::Pieces,
        Self::Size,
        Self::Solver,
    ];
}

/// What the panels read.
#[derive(SystemParam)]
pub struct Panels<'w> {
    pub document: Res<'w, Document>,
    pub disk: Res<'w, Disk>,
    pub autosave: Res<'w, Autosave>,
    pub toolbox: Res<'w, Toolbox>,
    pub selection: Res<'w, Selection>,
    pub steppers: Res<'w, Steppers>,
    pub typing: Res<'w, Typing>,
    pub tuner: Res<'w, Tuner>,
    pub analysis: Res<'w, Analysis>,
    pub lenses: Res<'w, Lenses>,
    pub cursor: Res<'w, Cursor>,
    pub view: Res<'w, View>,
    pub keys: Res<'w, Bindings>,
    pub viewport: Res<'w, Viewport>,
    pub scale: Res<'w, UiScale>,
}

impl Panels<'_> {
    pub fn field(&self, slot: Slot, placeholder: &str) -> Element {
        self.typing.field(slot, self.document.draft(), placeholder)
    }
}

/// A small square button with a sign on it.
pub fn sign(sign: impl Into<String>) -> Element {
    let face = row().centred().size(28.0, 28.0).round(8.0);
    face.fill(theme::RAISED)
        .child(text(sign, theme::BODY).bold())
}

/// `content` under a heading.
pub fn part(title: &str, content: Element) -> Element {
    column().gap(4.0).children([heading(title), content])
}

/// The ground of one goal's or thermostat's line, which stands out while it is in hand.
pub fn card(is_chosen: bool) -> Element {
    let fill = match is_chosen {
        true => theme::RAISED.mix(&theme::PANEL, 0.5),
        false => Color::NONE,
    };
    column().pad(6.0, 6.0).gap(6.0).plate(fill, 12.0)
}

pub fn note(words: impl Into<String>) -> Element {
    text(words, 13.0).muted()
}

/// The room of a [`sign`], in a line of headings.
pub fn over_sign() -> Element {
    row().adapt(|it, viewport| {
        it.width(if viewport.has_large_targets() {
            theme::TARGET
        } else {
            28.0
        })
    })
}
