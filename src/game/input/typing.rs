//! What a key does to the text field that has the focus.
//!
//! Bevy's own key map judges a key by the modifiers held at the end of its frame, and runs ahead
//! of our queue, so it is switched off.

use bevy::text::TextEdit;

use super::chord::Chord;

/// The edit that `chord` makes, unless it is not a key for a field.
pub(super) fn edit(chord: &Chord) -> Option<TextEdit> {
    let select = chord.shift;
    Some(match (chord.ctrl, chord.key()) {
        (true, "A") => TextEdit::SelectAll,
        (true, "C") => TextEdit::Copy,
        (true, "X") => TextEdit::Cut,
        (true, "V") => TextEdit::Paste,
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
        _ if chord.text.is_empty() => return None,
        _ => TextEdit::Insert(chord.text.as_str().into()),
    })
}
