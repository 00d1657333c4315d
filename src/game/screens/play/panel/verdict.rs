//! The card at the end of a run: what happened, and why.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::frame::Frame;
use crate::game::core::Shortcut;
use crate::game::screens::play::outcome::RunResult;
use crate::game::screens::play::payout::Payout;
use crate::game::screens::play::session::Session;
use crate::game::screens::play::win_rank::WinRank;
use crate::game::shared::naming::counted;
use crate::game::ui::widgets::{divider, key_chip};
use crate::game::ui::{Element, column, row, text, theme};
use crate::rules::{Ending, Outcome, Score};

#[derive(SystemParam)]
pub(super) struct Verdict<'w> {
    pub result: Res<'w, RunResult>,
    payout: Res<'w, Payout>,
    win_rank: Res<'w, WinRank>,
}

impl Verdict<'_> {
    pub fn card(&self, frame: &Frame, Ending { outcome, tick }: Ending) -> Element {
        let (session, is_phone) = (&frame.session, frame.viewport.is_phone());
        let (what, ink) = match outcome {
            Outcome::Won => ("Won", theme::GOOD),
            Outcome::Overheated => ("Too warm", theme::BAD),
            Outcome::TimedOut => ("Out of time", theme::BAD),
        };
        let headline = text(format!("{what} at tick {tick}"), theme::LARGE).bold();
        let headline = (row()
            .wrapping()
            .gap(8.0)
            .justify(JustifyContent::SpaceBetween))
        .child(headline.ink(ink).one_line())
        .child(self.payout.view(if is_phone { 24.0 } else { 40.0 }));
        let is_won = outcome == Outcome::Won;
        let par = is_won.then(|| {
            text(
                against_par(frame.placement.score(tick), session),
                theme::DETAIL,
            )
        });
        let card = column().gap(6.0).child(headline).child(par);
        let reasons = self.result.reasons.iter().map(|it| text(it, theme::DETAIL));
        let chip = |label, shortcut| key_chip(label, shortcut, &frame.keys);
        let may_skip = !is_won && session.origin.has_next() && session.best.is_some();
        let buttons = (row().wrapping().gap(6.0))
            .children([
                chip("Replay", Shortcut::Run),
                chip("GIF", Shortcut::SaveGif),
            ])
            .child(may_skip.then(|| chip("Next", Shortcut::Next)));
        let card = card.children(reasons);
        // The census takes a while, so it goes where its coming moves no button.
        match (is_won, is_phone) {
            (false, _) => card.child(buttons),
            (true, false) => card.children([buttons, divider(), self.win_rank.view(tick)]),
            (true, true) => {
                let summary = self.win_rank.summary(tick);
                let summary = summary.map(|it| text(it, theme::SMALL).muted().grow());
                card.child(
                    row()
                        .gap(10.0)
                        .align(AlignItems::Start)
                        .child(buttons)
                        .child(summary),
                )
            }
        }
    }
}

fn against_par(score: Score, session: &Session) -> String {
    let name = session.puzzle().piece_name();
    let against = |best: u32, side, end| {
        let ticks = counted(score.ticks.abs_diff(best) as usize, "tick");
        format!("{ticks} {side} the par of {best}{end}")
    };
    match session.level.par().map(|par| (par.ticks, par.heaters)) {
        None => "This level has no par.".into(),
        Some((best, _)) if score.ticks > best => against(best, "over", '.'),
        Some((best, _)) if score.ticks < best => against(best, "under", '!'),
        Some((_, fewest)) if score.heaters > fewest => {
            format!("That is par. It can be done with fewer {name}s.")
        }
        Some(_) => format!("That is par, with no {name} to spare."),
    }
}
