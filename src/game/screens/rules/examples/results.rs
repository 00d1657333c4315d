//! Examples of placing, of how a run ends, and of what it earns.

use super::rooms::{heater, tick};
use crate::game::screens::rules::slide::Slide;
use crate::game::ui::theme;
use crate::rules::{
    Band, Board, Degrees, Edge, Facing, Goal, Heater, Letter, Outcome, Phase, Pos, Power, Puzzle,
    Score, Size, Tile,
};
use crate::sim::History;
use crate::store::Stars;

const SIZE: Size = Size::new(3, 5);

/// A room with one heater to place, and a goal with each of `bands` along its middle row.
fn puzzle(mut board: Board, bands: &[(u16, Degrees, Option<Degrees>)], deadline: u32) -> Puzzle {
    let goal = |(&(col, min, max), letter)| {
        let (pos, band) = (Pos::new(1, col), Band { min, max });
        board.set_tile(pos, Tile::Goal(letter));
        Goal { pos, letter, band }
    };
    let goals = bands.iter().zip(Letter::all()).map(goal).collect();
    Puzzle::new(board, goals, vec![Power::CLASSIC], deadline)
}

pub fn check() -> Vec<Slide> {
    let room = puzzle(Board::new(SIZE), &[(1, 6, None), (4, 0, Some(3))], 5);
    let tries = [
        heater(1, 2, Facing::Left, 5),
        heater(1, 0, Facing::Right, 5),
        heater(0, 0, Facing::Down, 5),
    ];
    let slides = |tried: Heater| {
        let cold = Slide::cold(&room, &[tried], 12);
        let mut history = History::new(&room, &[tried]);
        let deadline = room.deadline();
        let task = format!("Warm the fern by tick {deadline}, and keep the ice cold.");
        let mut slides = vec![cold.showing(&cold.degrees, task)];
        while history.ending().is_none() {
            history.seek(history.tick() + 1);
            let (tick, degrees) = (history.tick(), history.frame().after(Phase::Check));
            let (verdict, goal, ink) = match history.ending().map(|ending| ending.outcome) {
                None => ("", None, theme::TEXT),
                Some(Outcome::Won) => (
                    " Won: the fern is warm and the ice is safe.",
                    Some(0),
                    theme::GOOD,
                ),
                Some(Outcome::Overheated) => (
                    " Too warm: the ice is over its maximum.",
                    Some(1),
                    theme::BAD,
                ),
                Some(_) => (
                    " Out of time: the deadline, and the fern is short.",
                    Some(0),
                    theme::COLD,
                ),
            };
            let slide = cold.showing(degrees, format!("Tick {tick}.{verdict}"));
            slides.push(slide.outlining(goal.map(|index| room.goals()[index].pos), ink));
        }
        slides
    };
    tries.into_iter().flat_map(slides).collect()
}

pub fn placing() -> Vec<Slide> {
    let mut board = Board::new(SIZE);
    for socket in [Pos::new(1, 1), Pos::new(0, 3)] {
        board.set_tile(socket, Tile::Socket);
    }
    board.set_tile(Pos::new(2, 1), Tile::Solid);
    board.set_wall(Edge::RightOf(Pos::new(1, 0)), true);
    let room = puzzle(board, &[(3, 12, None)], 20);
    let tries = [
        heater(1, 1, Facing::Right, 5),
        heater(1, 2, Facing::Right, 5),
        heater(1, 1, Facing::Left, 5),
        heater(1, 1, Facing::Down, 5),
        heater(0, 3, Facing::Up, 5),
        heater(0, 3, Facing::Down, 5),
    ];
    let slide = |tried: Heater| {
        let cold = Slide::cold(&room, &[tried], 8);
        match room.check_heater(&[], tried) {
            Ok(()) => {
                let frame = tick(&room, &[tried], 1);
                let caption = "Yes: on a socket, and facing an open edge.";
                (cold.showing(frame.after(Phase::Spread), caption))
                    .outlining([tried.pos], theme::GOOD)
            }
            Err(refusal) => (cold.showing(&cold.degrees, format!("No: {refusal}.")))
                .outlining([tried.pos], theme::BAD),
        }
    };
    tries.map(slide).into()
}

pub fn score() -> Vec<Slide> {
    let mut board = Board::new(SIZE);
    let tries = [0, 1, 2].map(|col| heater(1, col, Facing::Right, 5));
    for tried in tries {
        board.set_tile(tried.pos, Tile::Socket);
    }
    let room = puzzle(board, &[(4, 12, None)], 30);
    let every_way = |tried: Heater| Facing::ALL.map(|facing| Heater { facing, ..tried });
    let scores = (tries.into_iter().flat_map(every_way)).filter_map(|it| room.score(&[it]));
    let par = scores.min();
    let slide = |tried: Heater| {
        let (score, par): (Score, Score) = (room.score(&[tried])?, par?);
        let (won, best, two) = (score.ticks, par.ticks, Stars::last_tick_for_two(par));
        let caption =
            format!("Won at tick {won}. Par is {best}.\nTwo stars last until tick {two}.");
        let frame = tick(&room, &[tried], score.ticks);
        Some(Slide {
            stars: Some(Stars::of(score, par)),
            ..Slide::cold(&room, &[tried], 20).showing(frame.after(Phase::Check), caption)
        })
    };
    tries.into_iter().filter_map(slide).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_runs_show_each_way_of_ending() {
        let captions = check().into_iter().map(|slide| slide.caption);
        let endings: Vec<String> = captions.filter(|words| words.contains(':')).collect();
        assert_eq!(endings.len(), 3);
        for (ending, outcome) in endings.iter().zip(["Won", "Too warm", "Out of time"]) {
            assert!(ending.contains(outcome), "{endings:?}");
        }
    }

    #[test]
    fn the_wins_earn_one_two_and_three_stars() {
        let stars = score().into_iter().filter_map(|slide| slide.stars);
        assert_eq!(stars.map(|it| it.count).collect::<Vec<_>>(), [1, 2, 3]);
    }
}
