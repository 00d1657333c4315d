//! The solver's verdict on each of a pack's levels that is on show, one level after another.

use bevy::prelude::*;

use super::listing::Workshop;
use crate::game::core::{Motion, Screen, Step, Waker, reset};
use crate::game::shared::analysis::{Analysis, Findings};
use crate::game::ui::theme;
use crate::level::Level;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Verdicts>();
    app.add_systems(OnExit(Screen::Workshop), reset::<Verdicts>);
    let judge = judge.run_if(resource_exists::<Workshop>);
    app.add_systems(Update, judge.in_set(Step::Settle));
}

#[derive(Resource, Default)]
pub struct Verdicts {
    /// They outlast a new order or a new name.
    reached: Vec<(Level, Verdict)>,
    analysis: Analysis,
}

#[derive(Clone)]
pub struct Verdict {
    pub words: String,
    pub ink: Color,
}

impl Verdicts {
    pub fn on(&self, level: &Level) -> Option<&Verdict> {
        let found = self.reached.iter().find(|(old, _)| is_alike(old, level));
        found.map(|(_, verdict)| verdict)
    }
}

fn is_alike(one: &Level, other: &Level) -> bool {
    let solution = |level: &Level| level.draft().stored_solution();
    one.puzzle() == other.puzzle() && solution(one) == solution(other)
}

fn judge(
    mut verdicts: ResMut<Verdicts>,
    workshop: Res<Workshop>,
    waker: Res<Waker>,
    mut motion: ResMut<Motion>,
) {
    let entries = workshop.shelf.iter().flat_map(|shelf| &shelf.entries);
    let in_pack = entries.filter(|entry| entry.place.slot().is_some());
    let mut levels = in_pack.filter_map(|entry| entry.level());
    let Some(level) = levels.find(|it| !it.is_par_pending() && verdicts.on(it).is_none()) else {
        return verdicts.analysis.forget();
    };
    let Verdicts { reached, analysis } = &mut *verdicts;
    analysis.consider(level.puzzle(), level.draft(), &waker);
    analysis.hear();
    if let Some(verdict) = analysis.findings().and_then(|it| verdict(level, it)) {
        reached.push((level.clone(), verdict));
        motion.keep_awake();
    }
}

/// The worst that there is to say of `level`, once the solver knows or has stopped.
fn verdict(level: &Level, findings: &Findings) -> Option<Verdict> {
    let said = |words: String, ink| Some(Verdict { words, ink });
    let best = match (&findings.best, findings.is_proven) {
        (_, false) if !findings.stopped_short => return None,
        (None, false) => return said("Unproven: no win was found".into(), theme::ACCENT),
        (Some(_), false) => return said("Unproven: a faster win may exist".into(), theme::ACCENT),
        (None, true) => return said("Unsolvable".into(), theme::BAD),
        (Some(best), true) => best,
    };
    match level.par() {
        None => {
            return said(
                format!(
                    "No stars until it is saved with its best win, {}",
                    best.words
                ),
                theme::ACCENT,
            );
        }
        Some(par) if best.score < par => {
            return said(format!("Par is beaten by {}", best.words), theme::BAD);
        }
        Some(_) => {}
    }
    let (quality, ink) = match (
        findings.upset.as_ref().map(Option::is_none),
        findings.key_move,
    ) {
        (Some(false), _) => (" · unstable", theme::ACCENT),
        (Some(true), Some(None)) => (" · stable · no key move", theme::ACCENT),
        (Some(true), Some(Some(_))) => (" · stable · a key move", theme::GOOD),
        _ if findings.stopped_short => ("", theme::GOOD),
        _ => return None,
    };
    said(format!("Proven{quality}"), ink)
}
