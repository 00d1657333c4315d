//! The share code of a level or a pack, on its way to the clipboard.

use bevy::prelude::*;

use super::analysis::{Analysis, Findings};
use super::copying::copy_text;
use super::naming::counted;
use super::open_pack::{file_name, pack_error};
use crate::game::core::{Intent, Step, Waker, call};
use crate::game::platform::link_to;
use crate::game::ui::Toast;
use crate::game::ui::widgets::plainly;
use crate::level::{Draft, Level, share};
use crate::pack::{Pack, code};

pub(super) fn plugin(app: &mut App) {
    let solve = solve.run_if(resource_exists::<Solving>);
    app.add_systems(Update, solve.in_set(Step::Advance));
}

/// The draft that waits a moment for the solver before it is copied.
#[derive(Resource)]
struct Solving(Draft, Analysis);

/// Copies the code of a designer's draft, with the best win known as its solution.
pub fn share_draft(
    In(draft): In<Draft>,
    mut commands: Commands,
    analysis: Res<Analysis>,
    waker: Res<Waker>,
    mut toast: ResMut<Toast>,
) {
    let puzzle = draft.puzzle();
    if let Some(findings) = analysis
        .findings_on(&puzzle, &draft)
        .filter(|it| it.is_settled())
    {
        return commands.queue(call(copy_solved, (draft, findings.clone())));
    }
    let mut own = Analysis::default();
    own.consider(&puzzle, &draft, &waker);
    commands.insert_resource(Solving(draft, own));
    toast.tell("Finding its par…");
}

/// Copies the code of a level as it is.
pub fn share_level(In(level): In<Level>, mut commands: Commands, analysis: Res<Analysis>) {
    let findings = analysis.findings_on(level.puzzle(), level.draft());
    commands.queue(call(
        copy,
        (level.draft().clone(), findings.and_then(warning)),
    ));
}

fn warning(findings: &Findings) -> Option<&'static str> {
    match (&findings.best, findings.is_proven) {
        (Some(_), _) => None,
        (None, true) => Some("nothing wins this level"),
        (None, false) => Some("no win is known for this level"),
    }
}

fn solve(mut commands: Commands, mut solving: ResMut<Solving>) {
    solving.1.hear();
    if let Some(findings) = solving.1.findings().filter(|it| it.is_settled()) {
        commands.queue(call(copy_solved, (solving.0.clone(), findings.clone())));
        commands.remove_resource::<Solving>();
    }
}

fn copy_solved(In((mut draft, findings)): In<(Draft, Findings)>, mut commands: Commands) {
    let warning = warning(&findings);
    draft.set_solution(findings.best.as_ref().map(|best| &best.pieces));
    commands.queue(call(copy, (draft, warning)));
}

fn copy(
    In((draft, warning)): In<(Draft, Option<&'static str>)>,
    mut commands: Commands,
    mut toast: ResMut<Toast>,
) {
    match share::encode_draft(&draft) {
        Ok(code) => commands.queue(copying(code, "level", warning)),
        Err(cause) => toast.warn(plainly(format!("No code was copied: {cause}."))),
    }
}

/// Copies the code of a pack, unless a level would be missing from it.
pub fn share_pack(In(pack): In<Pack>, mut commands: Commands, mut toast: ResMut<Toast>) {
    let code = match pack.broken.first() {
        Some(report) => Err(format!("{} does not load", file_name(report))),
        None => code::encode(&pack).map_err(|error| pack_error(&error)),
    };
    let levels = pack.levels().iter().map(|entry| &entry.level);
    let unrated = (levels.filter(|it| it.par().is_none() && !it.is_par_pending())).count();
    let warning = format!(
        "there is no par, and so no stars, in {}",
        counted(unrated, "level")
    );
    match code {
        Ok(code) => commands.queue(copying(code, "pack", (unrated > 0).then_some(&warning))),
        Err(cause) => toast.warn(format!("No code was copied: {cause}.")),
    }
}

/// The request to copy the code of a `thing`, as a link if this is a page on the web.
fn copying(code: String, thing: &str, warning: Option<&str>) -> Intent {
    let link = link_to(&code);
    let (what, done) = match link {
        Some(_) => ("link", "Link copied"),
        None => ("code", "Code copied"),
    };
    let news = match warning {
        Some(warning) => Err(format!("{done}, but {warning}.")),
        None if link.is_some() => Ok(format!("{done}. It opens this {thing}.")),
        None => Ok(format!(
            "{done}. Whoever pastes it into Warmfront has the {thing}."
        )),
    };
    call(copy_text, (link.unwrap_or(code), what, news))
}
