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

/// What became of each character that an input method has passed on. It does not know that a field
/// which is full, or wants digits, has refused some, and takes those back with the rest.
#[derive(Default)]
pub(super) struct Passed {
    were_taken: Vec<bool>,
    /// Of the last insertion: how many characters the field had beside it, and how many it had.
    unsettled: Option<[usize; 2]>,
}

impl Passed {
    /// Puts `text` into `field` on one line, cut to the room that the field has.
    pub fn insert(&mut self, text: &str, field: &mut EditableText) {
        self.settle(field);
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
        self.unsettled = Some([kept, text.chars().count()]);
        field.queue_edit(TextEdit::Insert(line.chars().take(room).collect()));
    }

    /// Deletes those of the last `count` characters that `field` took.
    pub fn retract(&mut self, count: usize, field: &mut EditableText) {
        self.settle(field);
        for _ in 0..count {
            if self.were_taken.pop() != Some(false) {
                field.queue_edit(TextEdit::Backspace);
            }
        }
    }

    /// Makes a key's `edit`. Backspace always deletes what is seen, and one character of the method's.
    pub fn edit(&mut self, edit: TextEdit, field: &mut EditableText) {
        self.settle(field);
        if !matches!(edit, TextEdit::Backspace) {
            self.were_taken.clear();
        } else if self.were_taken.pop() == Some(false)
            && let Some(last) = self.were_taken.iter_mut().rfind(|taken| **taken)
        {
            *last = false;
        }
        field.queue_edit(edit);
    }

    /// Whether the last insertion has yet to reach `field`.
    pub fn is_waiting(&self, field: &EditableText) -> bool {
        self.unsettled.is_some() && !field.pending_edits.is_empty()
    }

    fn settle(&mut self, field: &EditableText) {
        if let Some([before, offered]) = self.unsettled.take() {
            let taken = field.value().chars().count().saturating_sub(before);
            (self.were_taken).extend((0..offered).map(|index| index < taken));
        }
    }
}
