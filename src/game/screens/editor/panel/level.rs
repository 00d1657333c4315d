//! The page of a level's words, deadline and theme.

use super::parts::{Panels, part};
use crate::game::screens::editor::edit::Edit;
use crate::game::screens::editor::typing::Slot;
use crate::game::ui::widgets::{Tone, chip};
use crate::game::ui::{Element, column, row};
use crate::level::Theme;

pub(super) fn page(panels: &Panels) -> Element {
    let first = row().gap(8.0).children([
        part("Name", panels.field(Slot::Name, "Untitled")).grow(),
        part("Deadline", panels.field(Slot::Deadline, "")).width(72.0),
    ]);
    let chosen = panels.document.draft().theme.unwrap_or_default();
    let theme = |&theme: &Theme| {
        chip(name(theme), Tone::primary_if(theme == chosen)).on_press(Edit::Theme(theme))
    };
    let themes = row()
        .gap(4.0)
        .wrapping()
        .children(Theme::ALL.iter().map(theme));
    column().gap(10.0).children([
        first,
        part(
            "Brief",
            panels.field(Slot::Brief, "What the player is told"),
        ),
        part("Hint", panels.field(Slot::Hint, "A nudge towards the idea")),
        part("Place", themes),
    ])
}

fn name(theme: Theme) -> &'static str {
    match theme {
        Theme::Cottage => "Cottage",
        Theme::Glasshouse => "Glasshouse",
        Theme::IceHouse => "Ice house",
        Theme::Kitchen => "Kitchen",
        Theme::Parlour => "Parlour",
    }
}
