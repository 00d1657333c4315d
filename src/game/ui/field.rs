//! Bevy's editable text, as an element. It is in the tree only while it is being typed into.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::input_focus::{FocusCause, InputFocus};
use bevy::prelude::*;
use bevy::text::{EditableText, EditableTextFilter, TextCursorStyle, TextEdit};

use super::theme;
use super::theme::Fonts;
use crate::game::core::{Asked, Gesture, StagePointer};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(make_editable);
}

/// Marks a button that opens a field, with the keyboard that a phone should raise for it.
#[derive(Component, Clone, Copy)]
pub enum Keys {
    Letters,
    Digits,
}

/// Makes its node editable text, and gives it the focus.
#[derive(Component)]
pub struct Caret {
    /// What it starts with.
    pub text: String,
    /// Whether the first key replaces that.
    pub selected: bool,
    pub lines: f32,
    pub most_characters: usize,
    pub digits_only: bool,
    pub size: f32,
    pub bold: bool,
}

fn make_editable(
    added: On<Add, Caret>,
    mut commands: Commands,
    carets: Query<&Caret>,
    fonts: Res<Fonts>,
    mut focus: ResMut<InputFocus>,
) -> Result {
    let caret = carets.get(added.entity)?;
    let mut field = EditableText::new(&caret.text);
    field.visible_lines = Some(caret.lines);
    field.max_characters = Some(caret.most_characters);
    // The game sleeps between keys, and must not fall asleep in the dark half of a blink.
    field.cursor_blink_period = Duration::from_secs(86_400);
    if caret.selected {
        field.queue_edit(TextEdit::SelectAll);
    }
    let wrap = if caret.lines > 1.0 {
        LineBreak::WordOrCharacter
    } else {
        LineBreak::NoWrap
    };
    let digits_only = caret.digits_only;
    commands.entity(added.entity).insert((
        field,
        EditableTextFilter::new(move |c| c.is_ascii_digit() || !(digits_only || c.is_control())),
        fonts.at(caret.size, caret.bold),
        TextColor(theme::TEXT),
        TextLayout::linebreak(wrap),
        TextCursorStyle {
            color: theme::ACCENT,
            selection_color: theme::ACCENT.with_alpha(0.35),
            unfocused_selection_color: Color::NONE,
            selected_text_color: None,
        },
    ));
    focus.set(added.entity, FocusCause::Navigated);
    Ok(())
}

/// The field on screen, for the screen that put it there.
#[derive(SystemParam)]
pub struct Typed<'w, 's> {
    field: Option<Single<'w, 's, (Entity, &'static EditableText)>>,
    focus: Res<'w, InputFocus>,
    asked: Res<'w, Asked>,
}

impl Typed<'_, '_> {
    pub fn text(&self) -> Option<String> {
        Some(self.field.as_ref()?.1.value().to_string())
    }

    /// Whether the user has turned to anything else.
    pub fn is_left(&self) -> bool {
        let is_pressed = |pointer: StagePointer| matches!(pointer.gesture, Gesture::Press(_));
        let has_focus = |field: &Single<(Entity, _)>| self.focus.get() == Some(field.0);
        let is_asked = self
            .asked
            .pointer()
            .map_or(self.asked.0.is_some(), is_pressed);
        is_asked || !self.field.as_ref().is_some_and(has_focus)
    }
}
