//! What a key does to the text field that has the focus.
//!
//! Bevy's own key map judges a key by the modifiers held at the end of its frame, and runs ahead
//! of our queue, so it is switched off.

use bevy::text::{EditableText, TextEdit};

use super::chord::Chord;

/// The edit that `chord` makes, unless it is not a key for a field.
pub(super) fn edit(chord: &Chord) -> Option<TextEdit> {
    let select = chord.shift;
    Some(match (chord.ctrl || chord.alt, chord.key()) {
        _ if !chord.text.is_empty() => TextEdit::Insert(chord.text.as_str().into()),
        (_, "A" | "C" | "X") if chord.alt => return None,
        (true, "A") => TextEdit::SelectAll,
        (true, "C") => TextEdit::Copy,
        (true, "X") => TextEdit::Cut,

        (true, "Backspace") => TextEdit::BackspaceWord,
        (true, "Delete") => TextEdit::DeleteWord,
        (true, "←") => TextEdit::WordLeft(select),
        (true, "→") => TextEdit::WordRight(select),
        (true, "↑" | "Home") => TextEdit::TextStart(select),
        (true, "↓" | "End") => TextEdit::TextEnd(select),
        (true, _) => return None,
        (_, "Backspace") => TextEdit::Backspace,
        (_, "Delete") => TextEdit::Delete,
        (_, "←") => TextEdit::Left(select),
        (_, "→") => TextEdit::Right(select),
        (_, "↑") => TextEdit::Up(select),
        (_, "↓") => TextEdit::Down(select),
        (_, "Home") => TextEdit::LineStart(select),
        (_, "End") => TextEdit::LineEnd(select),
        _ => return None,
    })
}

/// The edit that puts `text` into `field` on one line, cut to the room that the field has.
pub(super) fn insertion(text: &str, field: &EditableText) -> TextEdit {
    let lines = text.split(char::is_control).filter(|line| !line.is_empty());
    let line = match text.contains(char::is_control) {
        true => lines.map(str::trim).collect::<Vec<_>>().join(" "),
        false => text.to_owned(),
    };
    let selected = field
        .editor
        .selected_text()
        .map_or(0, |it| it.chars().count());
    let kept = field.value().chars().count() - selected;
    let room = field
        .max_characters
        .map_or(usize::MAX, |most| most.saturating_sub(kept));
    TextEdit::Insert(line.chars().take(room).collect())
}
