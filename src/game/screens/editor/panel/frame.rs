//! What lies round the editor's board.

use bevy::prelude::*;

use super::parts::{Page, Panels};
use super::{
    brushes, goals, level, palette, pieces, problems, size, solver, stepper_card, verdict,
};
use crate::game::board;
use crate::game::core::{Shortcut, Step, call, on, set};
use crate::game::input::{Input, Inputs};
use crate::game::platform::files;
use crate::game::screens::editor::document::is_editing;
use crate::game::screens::editor::selection::Selection;
use crate::game::screens::editor::steppers::Steppers;
use crate::game::screens::editor::tools::Toolbox;
use crate::game::shared::workbench::{Leaf, Workbench};
use crate::game::shared::{diagnostics, tick_map};
use crate::game::ui::widgets::{Tone, chip, key_icon, level_title};
use crate::game::ui::{AddView, Element, Icon, Layer, column, row, text, theme};

pub(in crate::game) fn plugin(app: &mut App) {
    let turn = turn.run_if(is_editing.and_then(on(Shortcut::NextPage)));
    app.init_resource::<Page>();
    app.add_systems(Update, turn.in_set(Step::Act));
    app.add_systems(Update, follow_tool.run_if(is_editing).in_set(Step::Settle));
    app.add_view(Layer::Screen, is_editing, view);
}

fn turn(mut page: ResMut<Page>) {
    *page = Page::ALL[(*page as usize + 1) % Page::ALL.len()];
}

/// Taking up a thermostat or a door brings its setting into sight.
fn follow_tool(toolbox: Res<Toolbox>, mut page: ResMut<Page>, mut was_wired: Local<bool>) {
    let is_wired = toolbox.brush.is_wired();
    if !std::mem::replace(&mut *was_wired, is_wired) && is_wired {
        *page = Page::Goals;
    }
}

/// A selection takes the keys for copying and going back, but not the buttons that share them.
fn let_go_and(
    In(shortcut): In<Shortcut>,
    mut selection: ResMut<Selection>,
    mut steppers: ResMut<Steppers>,
    mut inputs: ResMut<Inputs>,
) {
    selection.choose(None);
    steppers.open = None;
    inputs.push(Input::Intent(shortcut.into()));
}

fn view(panels: Panels, page: Res<Page>, leaf: Res<Leaf>) -> Element {
    let tab = |tab: Page| {
        let face = chip(format!("{tab:?}"), Tone::primary_if(tab == *page));
        face.pad(0.0, 0.0).grow().on_press(set(tab))
    };
    let content = match *page {
        Page::Goals => goals::page(&panels),
        Page::Level => level::page(&panels),
        Page::Pieces => pieces::page(&panels),
        Page::Size => size::page(&panels),
        Page::Solver => solver::page(&panels),
    };
    // The padding leaves room for the focus ring, which would otherwise be clipped.
    let sheet = column().grow().scrolling().pad(4.0, 4.0).keyed(*page);
    let side = (column().gap(8.0))
        .child(row().gap(4.0).pad(4.0, 0.0).children(Page::ALL.map(tab)))
        .child(sheet.child(content))
        .child(palette::options(&panels).filter(|_| !panels.viewport.is_phone()))
        .child(problems::list(panels.document.problems()));
    let caption = column()
        .child(panels.legend())
        .child(verdict::strip(&panels));
    // A verdict that grew by a line would move the board under a finger that is drawing.
    let caption = caption.on_phone(|it| it.style(|node| node.min_height = px(102)));
    let menus = [
        (Icon::Share, "Copy code", Shortcut::CopyCode),
        (Icon::Save, "Save as", Shortcut::SaveAs),
        (Icon::Rules, "Rules", Shortcut::Rules),
        (Icon::Close, "Workshop", Shortcut::Back),
    ];
    let menus = menus.map(|(picture, name, it)| {
        let face = key_icon(picture, name, it, &panels.keys);
        let is_busy = panels.selection.area().is_some() || panels.steppers.open.is_some();
        if is_busy {
            face.on_press(call(let_go_and, it))
        } else {
            face
        }
    });
    let workbench = Workbench {
        name: level_title(&panels.document.draft().name),
        line: &panels.file_state(),
        menus: menus.into(),
        caption: Some(caption),
        bar: ("Draw", palette::bar(&panels)),
        side: ("Details", side),
    };
    (workbench.view(&panels.viewport, *leaf))
        .child(stepper_card::card(&panels))
        .child(panels.disk.trouble().map(diagnostics))
}

impl Panels<'_> {
    fn file_state(&self) -> String {
        let file = self.document.file.as_ref();
        let is_filed = file.is_some_and(|file| file.fingerprint.is_some());
        let state = match (&self.disk.rival, self.document.is_dirty()) {
            (Some(_), _) => "changed on disk",
            (_, true) if self.autosave.has_failed() => {
                "unsaved, and it could not be kept as a draft"
            }
            (_, true) => "unsaved, kept as a draft",
            _ if is_filed => "saved",
            _ => "not saved yet",
        };
        let name = file.map_or("No file".into(), |file| files::name(&file.path));
        format!("{name} · {state}")
    }

    /// How to use the tool or read the map, and where the cursor is.
    fn legend(&self) -> Element {
        let small = |words: String| text(words, theme::SMALL).muted();
        let words = match self.lenses.ticks {
            true => tick_map::legend(self.analysis.findings()),
            false => row().child(small(brushes::advice(self)).grow()),
        };
        let place =
            (self.cursor.cell).map(|pos| format!("{}, {}", pos.row_number(), pos.col_number()));
        // Two fingers zoom, and a phone has no room for the buttons.
        let is_fine = !self.viewport.is_phone() && (self.view.is_zoomed() || self.view.cell < 32.0);
        let zooms = (board::ZOOMS.into_iter().filter(|_| is_fine))
            .map(|(label, zoom)| chip(label, Tone::Plain).height(22.0).on_press(zoom));
        let line = row()
            .style(|node| node.min_height = px(30))
            .pad(6.0, 0.0)
            .gap(4.0)
            .child(words.grow());
        line.child(
            small(place.unwrap_or_default())
                .one_line()
                .width(52.0)
                .centred(),
        )
        .children(zooms)
    }
}
