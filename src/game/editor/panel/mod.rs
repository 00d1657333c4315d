//! The editor's panels.

mod goals;
mod level;
mod palette;
mod problems;
mod size;
mod solver;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::appraisal::{Appraisal, words};
use super::marks::{Lenses, TICK_KEY};
use super::saving::Disk;
use super::tools::Toolbox;
use super::typing::{Slot, Typing};
use super::{Bench, is_editing};
use crate::game::board::{self, Cursor, View};
use crate::game::files;
use crate::game::input::{Asked, Bindings, Shortcut};
use crate::game::screen::Step;
use crate::game::ui::widgets::{Tone, chip, key_chip, panel};
use crate::game::ui::{Element, Layer, column, row, show, text, theme};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Page>();
    let systems = (
        (turn, problems::point).in_set(Step::Act),
        view.pipe(show(Layer::Screen)).in_set(Step::Show),
    );
    app.add_systems(Update, systems.run_if(is_editing));
}

/// What the side panel shows. As a request it asks for that page.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Hash)]
enum Page {
    #[default]
    Goals,
    Level,
    Size,
    Solver,
}

impl Page {
    const ALL: [Self; 4] = [Self::Goals, Self::Level, Self::Size, Self::Solver];
}

fn turn(asked: Res<Asked>, mut page: ResMut<Page>) {
    if let Some(&wanted) = asked.get() {
        *page = wanted;
    } else if asked.get() == Some(&Shortcut::NextPage) {
        *page = Page::ALL[(*page as usize + 1) % Page::ALL.len()];
    }
}

/// What the panels read.
#[derive(SystemParam)]
struct Desk<'w> {
    bench: Res<'w, Bench>,
    disk: Res<'w, Disk>,
    toolbox: Res<'w, Toolbox>,
    typing: Res<'w, Typing>,
    appraisal: Res<'w, Appraisal>,
    lenses: Res<'w, Lenses>,
    cursor: Res<'w, Cursor>,
    view: Res<'w, View>,
    keys: Res<'w, Bindings>,
}

fn view(desk: Desk, page: Res<Page>) -> Element {
    let tab = |tab: Page| {
        let face = chip(format!("{tab:?}"), Tone::primary_if(tab == *page));
        face.grow().on_press(tab)
    };
    let content = match *page {
        Page::Goals => goals::page(&desk),
        Page::Level => level::page(&desk),
        Page::Size => size::page(&desk),
        Page::Solver => solver::page(&desk),
    };
    // The padding leaves room for the focus ring, which would otherwise be clipped.
    let leaf = column().grow().scrolling().pad(4.0, 4.0).keyed(*page);
    let side = (panel().pad(14.0, 14.0).gap(8.0))
        .child(row().gap(4.0).pad(4.0, 0.0).children(Page::ALL.map(tab)))
        .child(leaf.child(content))
        .child(problems::list(desk.bench.problems()));
    let caption = column().child(desk.legend()).child(desk.verdict());
    board::frame(desk.header(), caption, side, palette::bar(&desk))
        .child(desk.disk.trouble().map(files::diagnostics))
}

impl Desk<'_> {
    fn field(&self, slot: Slot, placeholder: &str) -> Element {
        self.typing.field(slot, self.bench.draft(), placeholder)
    }

    fn header(&self) -> Element {
        let (file, keys) = (self.bench.file.as_ref(), &self.keys);
        let is_filed = file.is_some_and(|file| file.fingerprint.is_some());
        let state = match (&self.disk.saving, &self.disk.rival, self.bench.is_dirty()) {
            (Some(_), ..) => "saving…",
            (_, Some(_), _) => "changed on disk",
            (.., true) => "unsaved, kept as a draft",
            _ if is_filed => "saved",
            _ => "not saved yet",
        };
        let name = file.map_or("No file".into(), |file| files::name(&file.path));
        let title = files::title(&self.bench.draft().name);
        let chips = |chips: [(&str, Shortcut); 2]| {
            let chips = chips.map(|(label, key)| key_chip(label, key, keys).height(24.0));
            column().gap(4.0).children(chips)
        };
        row().gap(6.0).children([
            board::title(title, &format!("{name} · {state}")),
            chips([
                ("Copy code", Shortcut::CopyCode),
                ("Save as", Shortcut::SaveAs),
            ]),
            chips([("Rules", Shortcut::Rules), ("Workshop", Shortcut::Back)]),
        ])
    }

    /// How to use the tool or read the map, and where the cursor is.
    fn legend(&self) -> Element {
        let small = |words: String| text(words, theme::SMALL).muted().one_line();
        let words = row().grow().clipped().gap(12.0);
        let words = if self.lenses.ticks {
            let swatch = |(class, colour): (&str, Color)| {
                let patch = row().size(10.0, 10.0).round(3.0).fill(colour);
                row().gap(5.0).child(patch).child(small(class.into()))
            };
            let lead = match self.appraisal.findings() {
                Some(findings) if findings.is_mapped => "Best tick with a heater there:",
                Some(findings) if !findings.cells.is_empty() => "Unfinished; ≤ and ? are open:",
                _ => "The map needs a proven par:",
            };
            words
                .child(small(lead.into()))
                .children(TICK_KEY.map(swatch))
        } else {
            words.child(small(palette::advice(self.toolbox.tool, &self.keys)))
        };
        let place =
            (self.cursor.cell).map(|pos| format!("{}, {}", pos.row_number(), pos.col_number()));
        let zooms = [
            ("+", Shortcut::ZoomIn),
            ("−", Shortcut::ZoomOut),
            ("Fit", Shortcut::ZoomToFit),
        ];
        let is_fine = self.view.is_zoomed() || self.view.cell < 32.0;
        let zooms = (zooms.into_iter().filter(|_| is_fine))
            .map(|(label, zoom)| chip(label, Tone::Plain).height(22.0).on_press(zoom));
        let line = row().height(28.0).pad(6.0, 0.0).gap(4.0).child(words);
        line.child(small(place.unwrap_or_default())).children(zooms)
    }

    fn verdict(&self) -> Element {
        let strip = match self.appraisal.findings() {
            Some(findings) => words::verdict(findings),
            None => {
                let detail = "The solver starts once the problems are mended.";
                words::strip("Not a level yet".into(), detail.into(), theme::MUTED)
            }
        };
        let lens = |label, key, is_on| {
            let edge = if is_on { theme::ACCENT } else { Color::NONE };
            key_chip(label, key, &self.keys).border(1.5, edge)
        };
        strip.children([
            lens("Map", Shortcut::ShowTicks, self.lenses.ticks),
            lens("Best", Shortcut::ShowBest, self.lenses.best),
        ])
    }
}

/// A small square button with a sign on it.
fn sign(sign: impl Into<String>) -> Element {
    let face = row().centred().size(28.0, 28.0).round(8.0);
    face.fill(theme::RAISED)
        .child(text(sign, theme::BODY).bold())
}

fn note(words: impl Into<String>) -> Element {
    text(words, 13.0).muted()
}
