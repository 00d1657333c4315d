//! The buttons that come with the Select tool.

use super::brushes::picture;
use super::parts::{Panels, part};
use crate::game::core::{Shortcut, call, run};
use crate::game::screens::editor::selection::{FILLERS, fill, paste_last};
use crate::game::shared::choosers::choices;
use crate::game::ui::widgets::{Tone, key_face, key_icon};
use crate::game::ui::{Element, Icon, column, theme};
use crate::level::patch::Area;

pub(super) fn buttons(panels: &Panels) -> Element {
    let (area, keys) = (panels.selection.area(), &panels.keys);
    let key = |picture, name, shortcut| key_icon(picture, name, shortcut, keys);
    let changes = [
        key(Icon::Mirror, "Mirror", Shortcut::Mirror),
        key(Icon::Flip, "Flip", Shortcut::Flip),
        key(Icon::Rotate, "Turn", Shortcut::Rotate),
        key(Icon::Copy, "Copy", Shortcut::CopyCode).enabled(area.is_some()),
        key(Icon::Cut, "Cut", Shortcut::Cut).enabled(area.is_some()),
        key(Icon::Paste, "Paste", Shortcut::PasteCode).on_press(run(paste_last)),
        key(Icon::TakeBack, "Delete", Shortcut::Remove).enabled(area.is_some()),
    ];
    let fills = FILLERS.map(|(brush, name)| {
        let face = key_face(Tone::Plain).size(theme::TARGET, theme::TARGET);
        (face.child(picture(panels, brush)).named(name))
            .on_press(call(fill, brush))
            .enabled(area.is_some())
    });
    let line = |buttons: [Element; 7]| choices(buttons).gap(3.0);
    let lines = match panels.viewport.is_phone() {
        true => [line(changes), line(fills)],
        false => [
            part(&area.map_or("The whole room".into(), span), line(changes)),
            part("Fill", line(fills)),
        ],
    };
    column().gap(6.0).children(lines)
}

/// "2, 1 to 3, 4", as the cursor's place is written.
fn span(area: Area) -> String {
    let [first, last] =
        [area.first, area.last()].map(|pos| format!("{}, {}", pos.row_number(), pos.col_number()));
    format!("From {first} to {last}")
}
