//! The fields that are typed into. Each keystroke reaches the draft, and a visit is one undo step.

use std::ops::RangeInclusive;

use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::document::{Document, is_editing};
use super::edit::Edit;
use super::resizing::extent;
use crate::game::core::{Asked, FieldKey, Intent, Screen, Step, call, reset};
use crate::game::ui::widgets::{grouped, shortened};
use crate::game::ui::{Caret, Element, Keys, Toast, Typed, column, text, theme};
use crate::level::{Draft, limits};
use crate::rules::{Digit, Facing, Letter, Setting};

const LINE: f32 = theme::DETAIL * 1.2;
/// More than any system allows in a path.
const PATH_CHARS: usize = 4096;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Typing>();
    let systems = (follow, finish, tab_on).chain();
    app.add_systems(Update, systems.run_if(is_editing).in_set(Step::Steer));
    app.add_systems(OnExit(Screen::Editor), reset::<Typing>);
}

/// A field.
#[derive(Component, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Slot {
    Name,
    Brief,
    Hint,
    Deadline,
    Hold,
    At(Digit),
    Min(Letter),
    Max(Letter),
    /// The rows or the columns, changed by moving this side.
    Extent(Facing),
    /// The name to save under, which is no part of the draft.
    FileName,
}

impl Slot {
    fn value(self, draft: &Draft) -> Option<String> {
        Some(match self {
            Self::Name => draft.name.clone(),
            Self::Brief => draft.brief.clone(),
            Self::Hint => draft.hint.clone(),
            Self::Deadline => draft.deadline.to_string(),
            Self::Hold => draft.hold.to_string(),
            Self::At(digit) => draft.thermostats.get(&digit)?.at.to_string(),
            Self::Min(letter) => draft.goal(letter).band.min.to_string(),
            Self::Max(letter) => {
                (draft.goal(letter).band.max).map_or(default(), |it| it.to_string())
            }
            Self::Extent(side) => extent(draft.board.size(), side).to_string(),
            Self::FileName => return None,
        })
    }

    /// The values that it takes, if it holds a number.
    fn range(self) -> Option<RangeInclusive<u32>> {
        Some(match self {
            Self::Deadline | Self::Hold => limits::DEADLINE,
            Self::At(_) => 1..=limits::SETTING.end().unsigned_abs(),
            Self::Min(_) | Self::Max(_) => 0..=limits::DEGREES.end().unsigned_abs(),
            Self::Extent(_) => (*limits::SIDE.start()).into()..=(*limits::SIDE.end()).into(),
            _ => return None,
        })
    }

    /// The edit that makes `typed` its value in `draft`, unless that is not a value it takes.
    fn edit(self, typed: &str, draft: &Draft) -> Option<Edit> {
        let number =
            || (typed.parse().ok()).filter(|it| self.range().is_some_and(|all| all.contains(it)));
        Some(match self {
            Self::Name => Edit::Name(typed.into()),
            Self::Brief => Edit::Brief(typed.into()),
            Self::Hint => Edit::Hint(typed.into()),
            Self::Deadline => Edit::Deadline(number()?),
            Self::Hold => Edit::Hold(number()?),
            Self::At(digit) => {
                let (at, rest) = (number()? as i32, *draft.thermostats.get(&digit)?);
                Edit::Setting(digit, Setting { at, ..rest })
            }
            Self::Min(letter) if typed.is_empty() => Edit::Min(letter, 0),
            Self::Min(letter) => Edit::Min(letter, number()? as i32),
            Self::Max(letter) if typed.is_empty() => Edit::Max(letter, None),
            Self::Max(letter) => Edit::Max(letter, Some(number()? as i32)),
            Self::Extent(side) => {
                let now = i32::from(extent(draft.board.size(), side));
                Edit::Resize(side, number()? as i32 - now)
            }
            Self::FileName => return None,
        })
    }

    fn caret(self, text: &str) -> Caret {
        Caret {
            text: text.into(),
            selected: self.lines() == 1.0,
            lines: self.lines(),
            most_characters: match self {
                Self::Name => limits::NAME_CHARS,
                Self::FileName => PATH_CHARS,
                _ => limits::TEXT_CHARS,
            },
            digits_only: self.range().is_some(),
            size: theme::DETAIL,
            bold: false,
        }
    }

    fn lines(self) -> f32 {
        match self {
            Self::Brief | Self::Hint => 3.0,
            _ => 1.0,
        }
    }
}

/// The field being typed into, if any.
#[derive(Resource, Default)]
pub struct Typing {
    slot: Option<Slot>,
    typed: String,
    is_refused: bool,
    visits: u64,
    pub file_name: String,
}

impl Typing {
    /// Gives `slot` the keys, from the next frame on.
    pub fn enter(&mut self, slot: Slot, draft: &Draft) {
        self.typed = slot.value(draft).unwrap_or(self.file_name.clone());
        (self.slot, self.is_refused, self.visits) = (Some(slot), false, self.visits + 1);
    }

    pub fn leave(&mut self) {
        self.slot = None;
    }

    /// The field for `slot`, which says `placeholder` while it is empty.
    pub fn field(&self, slot: Slot, draft: &Draft, placeholder: &str) -> Element {
        let active = self.slot == Some(slot);
        let value = slot.value(draft).unwrap_or(self.file_name.clone());
        let content = match (active, value.is_empty()) {
            (true, _) => column().with(slot.caret(&self.typed)).keyed(self.visits),
            (false, true) => text(placeholder, theme::DETAIL).ink(theme::MUTED.with_alpha(0.5)),
            (false, false) => text(shortened(&value, 300), theme::DETAIL),
        };
        let content = match slot.lines() > 1.0 {
            true => content,
            false => content.one_line(),
        };
        let edge = match (active, self.is_refused) {
            (true, true) => theme::BAD,
            (true, false) => theme::ACCENT,
            (false, _) => theme::RAISED,
        };
        let window = column().height((slot.lines() * LINE).ceil()).clipped();
        let face = column()
            .justify(JustifyContent::Center)
            .pad(8.0, 5.0)
            .plate(theme::SUNKEN, 8.0);
        (face.border(1.0, edge).child(window.child(content)))
            .on_press(call(begin, slot))
            .with((slot, slot.range().map_or(Keys::Letters, |_| Keys::Digits)))
            .keyed(slot)
    }
}

fn follow(field: Typed, mut typing: ResMut<Typing>, mut document: ResMut<Document>) {
    let Some(typed) = field.text() else { return };
    let Some(slot) = typing.slot.filter(|_| typed != typing.typed) else {
        return;
    };
    if slot == Slot::FileName {
        typing.file_name = typed.clone();
    } else {
        // On the way to 25 rows the board has 2, and must lose nothing by it.
        let edit = slot.edit(&typed, document.history().before_step());
        typing.is_refused = edit.is_none();
        document.revise(edit);
    }
    typing.typed = typed;
}

/// Leaves the field once the user does anything else.
fn finish(
    field: Typed,
    mut typing: ResMut<Typing>,
    mut document: ResMut<Document>,

    mut toast: ResMut<Toast>,
) {
    let Some(slot) = typing.slot.filter(|_| field.is_left()) else {
        return;
    };
    if let Some(range) = slot.range().filter(|_| typing.is_refused) {
        let [least, most] = [range.start(), range.end()].map(|&end| grouped(end.into()));
        toast.warn(format!(
            "Unchanged: that takes a number from {least} to {most}."
        ));
    }
    typing.slot = None;
    document.end_step();
}

/// Tab from one field into the next goes on typing.
fn tab_on(asked: Res<Asked>, mut commands: Commands, focus: Res<InputFocus>, slots: Query<&Slot>) {
    if let Some(Intent::Field(FieldKey::Tab)) = asked.0
        && let Some(&slot) = focus.get().and_then(|face| slots.get(face).ok())
    {
        commands.queue(call(begin, slot));
    }
}

fn begin(In(slot): In<Slot>, mut typing: ResMut<Typing>, mut document: ResMut<Document>) {
    document.end_step();
    typing.enter(slot, document.draft());
}
