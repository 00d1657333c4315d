//! What the pages of the side panel share.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::game::board::{Cursor, View};
use crate::game::input::Bindings;
use crate::game::screens::editor::autosave::Autosave;
use crate::game::screens::editor::disk::Disk;
use crate::game::screens::editor::document::Document;
use crate::game::screens::editor::marks::Lenses;
use crate::game::screens::editor::tools::Toolbox;
use crate::game::screens::editor::typing::{Slot, Typing};
use crate::game::shared::analysis::Analysis;
use crate::game::ui::{Element, row, text, theme};

/// What the side panel shows.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Hash)]
pub enum Page {
    #[default]
    Goals,
    Level,
    Size,
    Solver,
}

impl Page {
    pub const ALL: [Self; 4] = [Self::Goals, Self::Level, Self::Size, Self::Solver];
}

/// What the panels read.
#[derive(SystemParam)]
pub struct Panels<'w> {
    pub document: Res<'w, Document>,
    pub disk: Res<'w, Disk>,
    pub autosave: Res<'w, Autosave>,
    pub toolbox: Res<'w, Toolbox>,
    pub typing: Res<'w, Typing>,
    pub analysis: Res<'w, Analysis>,
    pub lenses: Res<'w, Lenses>,
    pub cursor: Res<'w, Cursor>,
    pub view: Res<'w, View>,
    pub keys: Res<'w, Bindings>,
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

pub fn note(words: impl Into<String>) -> Element {
    text(words, 13.0).muted()
}
