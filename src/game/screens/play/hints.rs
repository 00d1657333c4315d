//! Hints in steps, each telling a little more, worked out from what the player has tried.

use bevy::prelude::*;

use super::attempts::sorted;
use super::edit::Placed;
use super::placing::restore;
use super::session::{Session, is_placing};
use crate::game::board::{Mark, Marks, Room, View};
use crate::game::core::{Background, Screen, Shortcut, Step, Waker, on, reset, run};
use crate::game::input::Bindings;
use crate::game::ui::widgets::{Tone, chip, heading, key_chip, shortened};
use crate::game::ui::{Element, column, row, text, theme};
use crate::picture::Sprite;
use crate::rules::{Piece, Placement};
use crate::solver::{Hinter, Hints};

pub(super) fn plugin(app: &mut App) {
    let act = go_further.run_if(on(Shortcut::Hint)).in_set(Step::Act);
    let show = (receive, point_out).chain().in_set(Step::Show);
    app.init_resource::<Advice>();
    app.add_systems(OnExit(Screen::Play), reset::<Advice>);
    app.add_systems(Update, (act, show).distributive_run_if(is_placing));
}

/// How much has been given away.
#[derive(Clone, Copy, PartialEq)]
enum Depth {
    /// The level's own nudge.
    Written,
    /// Which of the placed heaters are right.
    Review,
    Region,
    Heater,
    Solution,
}

#[derive(Default)]
enum Answer {
    #[default]
    NotAsked,
    Searching(Background<Option<Hints>>),
    Unsolvable,
    Found(Hints),
}

#[derive(Resource, Default)]
pub struct Advice {
    depth: Option<Depth>,
    /// The placement that the answer is about.
    attempt: Placement,
    answer: Answer,
}

impl Advice {
    fn ask(&mut self, depth: Depth, session: &Session, placement: &Placed, waker: &Waker) {
        self.depth = Some(depth);
        let attempt = sorted(&placement.heaters());
        if depth != Depth::Written
            && (matches!(self.answer, Answer::NotAsked) || self.attempt != attempt)
        {
            self.answer = Answer::Searching(Background::job(
                waker,
                Hinter::new(session.puzzle(), &attempt.heaters()),
            ));
            self.attempt = attempt;
        }
    }

    /// The hint as a part of the panel, once one has been asked for.
    pub fn view(&self, session: &Session, placement: &Placed, keys: &Bindings) -> Option<Element> {
        let depth = self.depth?;
        let is_stale = self.is_stale(depth, placement);
        let words = match (&self.answer, depth) {
            _ if is_stale => "The heaters have changed since that hint.".into(),
            (_, Depth::Written) => shortened(&session.level.draft().hint, usize::MAX),
            (Answer::Found(hints), _) => self.wording(hints, depth),
            (Answer::Unsolvable, _) => "No placement wins this level. That is proven.".into(),
            (Answer::NotAsked | Answer::Searching(_), _) => "Looking for the best solution…".into(),
        };
        let searching = matches!(self.answer, Answer::Searching(_));
        let onward = match (&self.answer, depth) {
            _ if is_stale => Some(key_chip("Ask again", Shortcut::Hint, keys)),
            (Answer::Found(hints), Depth::Solution)
                if sorted(&hints.solution.placement) == sorted(&placement.heaters()) =>
            {
                None
            }
            // The player has all of a best solution, so there is no more to tell.
            (Answer::Found(hints), Depth::Review | Depth::Region | Depth::Heater)
                if hints.piece.is_none() =>
            {
                None
            }
            (Answer::Found(hints), Depth::Solution) => Some(
                chip("Place it", Tone::Plain).on_press(restore(hints.solution.placement.clone())),
            ),
            (Answer::Found(_), Depth::Heater) => {
                Some(chip("Show the whole solution", Tone::Plain).on_press(run(give_away)))
            }
            (Answer::Searching(_) | Answer::Unsolvable, _) => None,
            _ => Some(key_chip("Tell me more", Shortcut::Hint, keys)),
        };
        let away = chip(if searching { "Cancel" } else { "Close" }, Tone::Plain)
            .on_press(run(reset::<Advice>));
        let parts = [
            heading("Hint").ink(theme::ACCENT),
            text(words, theme::DETAIL),
            row().gap(6.0).child(onward).child(away),
        ];
        let card = column().plate(theme::SUNKEN, 10.0).pad(12.0, 10.0);
        Some(card.gap(6.0).children(parts))
    }

    /// Whether the hint spoke of heaters that are no longer as they were, or asks for one that is there.
    fn is_stale(&self, depth: Depth, placement: &Placed) -> bool {
        let has_moved = self.attempt != sorted(&placement.heaters());
        let wanted = match &self.answer {
            Answer::Found(hints) => hints.piece.and_then(Piece::fan),
            Answer::NotAsked | Answer::Searching(_) | Answer::Unsolvable => return false,
        };
        let is_open = wanted.is_some_and(|heater| !placement.heaters().contains(&heater));
        match depth {
            Depth::Written | Depth::Solution => false,
            Depth::Review => has_moved,
            Depth::Region | Depth::Heater => has_moved && !is_open,
        }
    }

    fn wording(&self, hints: &Hints, depth: Depth) -> String {
        let (right, placed) = (hints.keep.len(), self.attempt.heaters().len());
        match (depth, hints.piece.zip(hints.region)) {
            (Depth::Solution, _) => format!("This wins at {}, and nothing does better.", hints.solution.score),
            (_, None) if right == placed => "That placement is a best solution. Run it.".into(),
            (_, None) => "Keep only the heaters with a tick, and you have a best solution.".into(),
            (Depth::Region, Some((_, region))) => format!("A heater belongs in the marked cells, from {} to {}.", region.first, region.last),
            (Depth::Heater, Some((heater, _))) => format!("Try a {heater}."),
            _ if right == 0 => "No heater, as it stands and faces, belongs to a best solution.".into(),
            _ if right == placed => "So far, so good: a best solution begins like this, and needs more.".into(),
            _ if hints.good_elsewhere.is_empty() => "Heaters with a tick belong to a best solution. Those with a cross belong to none.".into(),
            _ => "Heaters with a tick belong to one best solution. A star marks one that fits only a different best solution.".into(),
        }
    }
}

fn go_further(
    mut advice: ResMut<Advice>,
    session: Res<Session>,
    placement: Res<Placed>,
    waker: Res<Waker>,
) {
    if matches!(advice.answer, Answer::Searching(_)) {
        return;
    }
    let first = if placement.heaters().is_empty() {
        Depth::Region
    } else {
        Depth::Review
    };
    let moved_on = advice.attempt != sorted(&placement.heaters());
    let depth = match advice.depth {
        None if !session.level.draft().hint.is_empty() => Depth::Written,
        None | Some(Depth::Written) => first,
        Some(_) if moved_on => first,
        Some(Depth::Review) => Depth::Region,
        // The whole solution has a button of its own, so that no one gets it by one press too many.
        Some(Depth::Region | Depth::Heater) => Depth::Heater,
        Some(Depth::Solution) => Depth::Solution,
    };
    advice.ask(depth, &session, &placement, &waker);
}

fn give_away(
    mut advice: ResMut<Advice>,
    session: Res<Session>,
    placement: Res<Placed>,
    waker: Res<Waker>,
) {
    advice.ask(Depth::Solution, &session, &placement, &waker);
}

fn receive(mut advice: ResMut<Advice>) {
    if let Answer::Searching(search) = &mut advice.answer
        && let Some(hints) = search.poll()
    {
        advice.answer = hints.map_or(Answer::Unsolvable, Answer::Found);
    }
}

fn point_out(
    advice: Res<Advice>,
    placement: Res<Placed>,
    room: Res<Room>,
    view: Res<View>,
    mut marks: ResMut<Marks>,
) {
    let (Answer::Found(hints), Some(depth)) = (&advice.answer, advice.depth) else {
        return;
    };
    if advice.is_stale(depth, &placement) {
        return;
    }
    for heater in placement
        .heaters()
        .iter()
        .filter(|heater| advice.attempt.heaters().contains(heater))
    {
        marks.add(
            match (
                hints.keep.contains(&Piece::Heater(*heater)),
                hints.good_elsewhere.contains(&Piece::Heater(*heater)),
            ) {
                (true, _) => Mark::Badge(heater.pos, Sprite::Tick, theme::GOOD),
                (_, true) => Mark::Badge(heater.pos, Sprite::Star, theme::ACCENT),
                _ => Mark::Badge(heater.pos, Sprite::Cross, theme::BAD),
            },
        );
    }
    let next = hints.piece.and_then(Piece::fan);
    let shown = match depth {
        Depth::Solution => hints.solution.placement.as_slice(),
        Depth::Heater => next.as_slice(),
        _ => &[],
    };
    for &heater in shown
        .iter()
        .filter(|heater| !placement.heaters().contains(heater))
    {
        marks.add(Mark::Outline(heater.pos, theme::GOOD));
        if placement.now().on_cell(heater.pos).is_none() {
            marks.add(Mark::Ghost(heater.into()));
        }
    }
    if let (Depth::Region, Some(region)) = (depth, hints.region) {
        let corners = [region.first, region.last]
            .into_iter()
            .filter(|_| !view.is_detailed());
        let cells = view
            .detailed_cells()
            .filter(|&pos| region.contains(pos) && room.puzzle.check_cell(pos).is_ok());
        for pos in cells.chain(corners) {
            marks.add(Mark::Wash(pos, theme::GOOD.with_alpha(0.08)));
            marks.add(Mark::Outline(pos, theme::GOOD));
        }
    }
}
