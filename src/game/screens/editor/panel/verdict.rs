//! The solver's verdict under the editor's board, with what can be done about it.

use super::parts::Panels;
use crate::game::core::{Shortcut, call};
use crate::game::screens::editor::meaning;
use crate::game::shared::analysis::{Exhibit, words};
use crate::game::ui::widgets::{Tone, chip, chosen_edge, key_chip};
use crate::game::ui::{Element, theme};

pub(super) fn strip(panels: &Panels) -> Element {
    if let Some(exhibit) = words::exhibit(&panels.analysis, |it| answers(panels, it)) {
        return exhibit;
    }
    let strip = match panels.analysis.findings() {
        Some(findings) => words::verdict(findings).child(tune(panels).shown_if(words::is_roomy)),
        None => {
            let detail = "The solver starts once the problems are mended.";
            words::strip("Not a level yet".into(), detail.into(), theme::MUTED)
        }
    };
    let lens = |label, key, is_on| {
        let edge = chosen_edge(is_on);
        key_chip(label, key, &panels.keys).border(1.5, edge)
    };
    strip.children([
        lens("Map", Shortcut::ShowTicks, panels.lenses.ticks),
        lens("Best", Shortcut::ShowBest, panels.lenses.best),
    ])
}

pub(super) fn tune(panels: &Panels) -> Element {
    let label = match panels.tuner.is_at_work() {
        true => "Stop tuning",
        false => "Tune",
    };
    let face = chip(label, Tone::Plain).named("Find numbers for the win that you mean");
    face.on_shortcut(Shortcut::Tune, &panels.keys)
}

/// A shortcut is a question: whether it is to be the solution, or to be tuned away.
fn answers(panels: &Panels, exhibit: &Exhibit) -> Vec<Element> {
    if !exhibit.is_shortcut {
        return Vec::new();
    }
    let take = call(meaning::take_shortcut, exhibit.placement.clone());
    vec![
        chip("Make it the solution", Tone::Plain).on_press(take),
        tune(panels),
    ]
}
