//! What the piece in hand would do, in words.

use bevy::prelude::*;

use super::preview::Previewed;
use crate::game::board::Room;
use crate::game::shared::naming::{counted, goal_name};
use crate::game::shared::playback::has_door;
use crate::game::shared::playback::ledger::signed;
use crate::rules::{Degrees, Effect, Goal, Piece, Placement, Switches};

const MOST_GOALS: usize = 4;

#[derive(Resource, Default)]
pub struct Readout {
    /// Its whole output.
    pub total: Option<String>,
    /// The goals that it works against.
    pub warning: Option<String>,
    /// The piece that this is about, and the others.
    subject: Option<(Piece, Placement)>,
}

pub(super) fn weigh(previewed: Previewed, room: Res<Room>, mut readout: ResMut<Readout>) {
    let subject = previewed.piece().map(|piece| {
        let mut others = previewed.staying();
        others.retain(|it| it != piece);
        (piece, others)
    });
    if readout.subject == subject && !room.is_changed() {
        return;
    }
    *readout = match subject {
        Some((piece, others)) => Readout::of(&room, piece, others),
        None => Readout::default(),
    };
}

impl Readout {
    fn of(room: &Room, piece: Piece, others: Placement) -> Self {
        let puzzle = &room.puzzle;
        let now = share(room, piece, &others, Switches::default());
        let sum = |wind: &[Degrees]| wind.iter().sum::<Degrees>().abs();
        let mut total = match piece {
            Piece::Heater(_) => format!("Gives {}° a tick in all", sum(&now)),
            Piece::Cooler(_) => format!("Takes up to {}° a tick in all", sum(&now)),
            Piece::Screen(_) => match now.iter().filter(|&&gain| gain != 0).count() {
                0 => "Stops mixing, but changes no wind".into(),
                count => format!("Changes the wind on {}", counted(count, "cell")),
            },
        };
        let works_doors = puzzle.thermostats().iter();
        let works_doors =
            works_doors.filter(|it| it.setting.does != Effect::Cut && has_door(puzzle, it.digit));
        let on: Switches = works_doors.map(|it| it.digit).collect();
        let later = (on != Switches::default()).then(|| share(room, piece, &others, on));
        if let Some(later) = later
            .as_ref()
            .filter(|&it| *it != now && piece.fan().is_some())
        {
            total += &format!(", {}° once the door moves", sum(later));
        }
        let harm = |goal: &Goal| {
            let index = room.size().index(goal.pos);
            let mut gains = [Some(&now), later.as_ref()]
                .into_iter()
                .flatten()
                .map(|it| it[index]);
            let wants_cold = goal.band.min == 0;
            let gain = gains.find(|&gain| if wants_cold { gain > 0 } else { gain < 0 })?;
            Some(format!("{} {}", goal_name(room, *goal), signed(gain)))
        };
        let mut harmed: Vec<_> = puzzle.goals().iter().filter_map(harm).collect();
        if harmed.len() > MOST_GOALS {
            let more = harmed.drain(MOST_GOALS - 1..).count();
            harmed.push(format!("{more} more"));
        }
        Self {
            total: Some(total),
            warning: (!harmed.is_empty()).then(|| format!("Mind {}", harmed.join(", "))),
            subject: Some((piece, others)),
        }
    }
}

/// By cell, what `piece` adds to the wind of a tick in which these thermostats are `on`.
fn share(room: &Room, piece: Piece, others: &Placement, on: Switches) -> Vec<Degrees> {
    let wind = |pieces: &Placement| room.puzzle.airflow(pieces, on);
    let (with, without) = (wind(&others.iter().chain([piece]).collect()), wind(others));
    let pairs = with.wind().iter().zip(without.wind());
    pairs.map(|(with, without)| with - without).collect()
}
