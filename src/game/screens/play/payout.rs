//! A win's stars, which land one by one.

use bevy::prelude::*;

use super::edit::Placed;
use super::session::{Session, is_running};
use crate::game::core::{Motion, Step};
use crate::game::shared::playback::Playback;
use crate::game::shared::sound::Cue;
use crate::game::ui::{Element, art, row, theme};
use crate::picture::Sprite;
use crate::rules::Score;
use crate::store::Stars;

/// In seconds: from the win to the first star, from one to the next, and how long each takes to land.
const FIRST: f32 = 0.55;
const APART: f32 = 0.3;
const LANDING: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Payout>();
    app.add_systems(Update, pay.run_if(is_running).in_set(Step::Settle));
}

#[derive(Resource, Default)]
pub struct Payout {
    /// What the win on show earns.
    earned: Option<Stars>,
    seconds: f32,
}

impl Payout {
    /// How far the star with this index has landed. The laurel comes after the stars.
    fn landed(&self, index: u8) -> f32 {
        let is_earned = self.earned.is_some_and(|stars| {
            index < stars.count || index == Stars::MOST && stars.fewest_heaters
        });
        let share = (self.seconds - FIRST - APART * f32::from(index)) / LANDING;
        if is_earned {
            share.clamp(0.0, 1.0)
        } else {
            0.0
        }
    }

    pub fn view(&self, side: f32) -> Option<Element> {
        let place = |index, sprite, ink| {
            let grown = side * EaseFunction::BackOut.sample_clamped(self.landed(index));
            let sign = art(sprite, side).ink(ink).size(grown, grown);
            row()
                .size(side, side)
                .child(row().cover().centred().child(sign))
        };
        let star = |index| {
            let socket = art(Sprite::StarOutline, side).ink(theme::MUTED.with_alpha(0.6));
            let star = place(index, Sprite::Star, theme::ACCENT).cover();
            row().children([socket, star])
        };
        let laurel = || place(Stars::MOST, Sprite::Laurel, theme::GOOD);
        let stars = row().gap(side / 8.0).children((0..Stars::MOST).map(star));
        Some(stars.child(self.earned?.fewest_heaters.then(laurel)))
    }
}

fn pay(
    playback: Res<Playback>,
    placement: Res<Placed>,
    session: Res<Session>,
    mut payout: ResMut<Payout>,
    mut motion: ResMut<Motion>,
    mut cues: MessageWriter<Cue>,
) {
    let score = playback
        .ending()
        .and_then(|it| Score::of(it, placement.now()));
    payout.earned = (score.zip(session.level.par())).map(|(score, par)| Stars::of(score, par));
    let whole = FIRST + APART * f32::from(Stars::MOST) + LANDING;
    match payout.earned {
        None => payout.seconds = 0.0,
        Some(_) if motion.reduced => payout.seconds = whole,
        Some(_) if payout.seconds < whole => {
            motion.keep_awake();
            let waiting: Vec<_> = (0..=Stars::MOST)
                .filter(|&it| payout.landed(it) == 0.0)
                .collect();
            payout.seconds += motion.delta;
            let begun = waiting.into_iter().filter(|&it| payout.landed(it) > 0.0);
            cues.write_batch(begun.map(Cue::Star));
        }
        Some(_) => {}
    }
}
