//! What a scene remembers from frame to frame, so that a change can take time.

use bevy::platform::collections::HashMap;

use crate::rules::{Digit, Facing, Piece, Pos};

const MOVE_SECONDS: f32 = 0.26;
const CONE_SECONDS: f32 = 0.12;
const CELEBRATION_SECONDS: f32 = 1.5;
/// How long ambient motion takes to start, and to come to rest.
const STIRRING_SECONDS: f32 = 0.6;

/// Something that has one of a few states.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Subject {
    Mood(Pos),
    Switch(Digit),
    Held,
    Won,
}

/// A change of state that is under way.
#[derive(Clone, Copy)]
pub(super) struct Change {
    pub from: u32,
    /// From 0 to 1.
    pub progress: f32,
    to: u32,
    seconds: f32,
}

/// What a piece has just done.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Move {
    Landed,
    TurnedFrom(Facing),
    Lifted,
}

#[derive(Default)]
pub struct Animation {
    /// The clock of ambient motion, in seconds.
    pub(super) clock: f32,
    /// How strong that motion is, from 0 to 1.
    pub(super) liveliness: f32,
    /// How far the burst of sparks has come, from 0 to 1.
    pub(super) celebration: Option<f32>,
    /// Each with how far it has come.
    pub(super) moves: Vec<(Piece, Move, f32)>,
    changes: HashMap<Subject, Change>,
    placed: Option<Vec<Piece>>,
    cones: Vec<(Piece, f32)>,
}

impl Animation {
    pub fn celebrate(&mut self) {
        self.celebration = Some(0.0);
    }

    /// Starts afresh in another room, under the same snow.
    pub fn forget_room(&mut self) {
        *self = Self {
            clock: self.clock,
            liveliness: self.liveliness,
            ..Self::default()
        };
    }

    /// Lets time pass. Ambient motion comes to rest unless it is `wanted`.
    pub fn advance(&mut self, seconds: f32, wanted: bool) {
        let stir = seconds / STIRRING_SECONDS * if wanted { 1.0 } else { -1.0 };
        self.liveliness = (self.liveliness + stir).clamp(0.0, 1.0);
        self.clock = (self.clock + seconds * self.liveliness) % 3600.0;
        let age = self
            .celebration
            .map(|it| it + seconds / CELEBRATION_SECONDS);
        self.celebration = age.filter(|&age| age < 1.0);
        for change in self.changes.values_mut() {
            change.progress = (change.progress + seconds / change.seconds).min(1.0);
        }
        for (_, progress) in &mut self.cones {
            *progress = (*progress + seconds / CONE_SECONDS).min(1.0);
        }
        self.moves.retain_mut(|(.., progress)| {
            *progress += seconds / MOVE_SECONDS;
            *progress < 1.0
        });
    }

    /// Whether a change is still on its way.
    pub fn is_busy(&self) -> bool {
        self.celebration.is_some()
            || !self.moves.is_empty()
            || self.cones.iter().any(|cone| cone.1 < 1.0)
            || self.changes.values().any(|change| change.progress < 1.0)
    }

    /// Whether ambient motion has yet to come to rest.
    pub fn is_lively(&self) -> bool {
        self.liveliness > 0.0
    }

    /// Notes the state of `subject`, and gives its change if that began under `seconds` ago.
    pub(super) fn change(&mut self, subject: Subject, to: u32, seconds: f32) -> Option<Change> {
        let change = |from, progress| Change {
            from,
            progress,
            to,
            seconds,
        };
        let known = self.changes.entry(subject).or_insert(change(to, 1.0));
        if known.to != to {
            *known = change(known.to, 0.0);
        }
        Some(*known).filter(|change| change.progress < 1.0)
    }

    /// Notes the pieces that the player has placed, which are sorted.
    pub(super) fn place(&mut self, placed: &[Piece]) {
        let before = self.placed.get_or_insert_with(|| placed.to_vec());
        if before == placed {
            return;
        }
        let only = |these: &[Piece], those: &[Piece]| -> Vec<Piece> {
            let is_missing = |piece: &Piece| those.binary_search(piece).is_err();
            these.iter().copied().filter(is_missing).collect()
        };
        let (come, mut gone) = (only(placed, before), only(before, placed));
        (self.moves).retain(|(piece, ..)| !come.contains(piece) && !gone.contains(piece));
        let stand = |piece: Piece| piece.fan().map(|fan| (piece.kind(), fan.pos));
        for piece in come {
            let is_same = |&old: &Piece| stand(old).is_some() && stand(old) == stand(piece);
            let old = gone.iter().position(is_same).map(|at| gone.swap_remove(at));
            let deed = old.map_or(Move::Landed, |old| Move::TurnedFrom(old.place().1));
            self.moves.push((piece, deed, 0.0));
        }
        (self.moves).extend(gone.into_iter().map(|piece| (piece, Move::Lifted, 0.0)));
        placed.clone_into(before);
    }

    /// Notes whose cones are on show, and gives how far each has grown.
    pub(super) fn grow_cones(&mut self, pieces: impl Iterator<Item = Piece>) -> Vec<f32> {
        let grown = |piece| self.cones.iter().find(|cone| cone.0 == piece).copied();
        let cones = pieces.map(|piece| grown(piece).unwrap_or((piece, 0.0)));
        self.cones = cones.collect();
        self.cones.iter().map(|cone| cone.1).collect()
    }
}
