//! No room appears twice, however it is turned or mirrored.

use std::collections::BTreeMap;

use warmfront::level;
use warmfront::rules::{Facing, Letter, Pos, Puzzle, Tile};

use super::all_levels;

/// A room less its numbers and letters: each cell, and the sides on which it is open.
type Plan = Vec<Vec<(Tile, Vec<Facing>)>>;

fn plan(puzzle: &Puzzle) -> Plan {
    let cell = |pos| {
        let open = |&side: &Facing| puzzle.openings().through(pos, side).is_some();
        let tile = match puzzle.board().tile(pos) {
            Tile::Goal(_) => Tile::Goal(Letter::A),
            other => other,
        };
        (tile, Facing::ALL.into_iter().filter(open).collect())
    };
    let size = puzzle.board().size();
    (0..size.rows)
        .map(|row| (0..size.cols).map(|col| cell(Pos::new(row, col))).collect())
        .collect()
}

/// Points every fixed heater and open side of `plan` the way that `turn` says.
fn redirected(mut plan: Plan, turn: impl Fn(Facing) -> Facing) -> Plan {
    for (tile, open) in plan.iter_mut().flatten() {
        if let Tile::Fixed(facing) = tile {
            *facing = turn(*facing);
        }
        open.iter_mut().for_each(|side| *side = turn(*side));
        open.sort();
    }
    plan
}

fn turned(plan: &Plan) -> Plan {
    let column = |col: usize| plan.iter().rev().map(|row| row[col].clone()).collect();
    redirected((0..plan[0].len()).map(column).collect(), Facing::clockwise)
}

fn mirrored(plan: &Plan) -> Plan {
    let upside_down = plan.iter().rev().cloned().collect();
    redirected(upside_down, |facing| match facing {
        Facing::Up | Facing::Down => facing.opposite(),
        _ => facing,
    })
}

/// The least of a room's eight orientations, which all eight share.
fn canonical(puzzle: &Puzzle) -> Plan {
    let turns = std::iter::successors(Some(plan(puzzle)), |plan| Some(turned(plan)));
    let orientations = turns.take(4).flat_map(|plan| [mirrored(&plan), plan]);
    orientations.min().unwrap()
}

#[test]
fn no_two_levels_share_a_room() {
    let mut seen = BTreeMap::new();
    for entry in all_levels() {
        let twin = seen.insert(canonical(entry.level.puzzle()), &entry.id);
        assert_eq!(twin, None, "{} repeats a room", entry.id);
    }
}

#[test]
fn a_turned_or_mirrored_room_is_recognised() {
    let room = |map: &str| {
        let text = format!("(goals: {{'A': (min: 1)}}, map: \"{map}\")");
        let loaded = level::read(text.as_bytes(), "room.ron").unwrap();
        canonical(loaded.level.puzzle())
    };
    let original = room("+-+-+-+\n|> .|A|\n|. . .|\n+-+-+-+");
    let mirror = room("+-+-+-+\n|A|. <|\n|. . .|\n+-+-+-+");
    let quarter_turn = room("+-+-+\n|. v|\n|. .|\n+ +-+\n|. A|\n+-+-+");
    let wall_moved = room("+-+-+-+\n|> . A|\n|. .|.|\n+-+-+-+");
    assert_eq!(original, mirror);
    assert_eq!(original, quarter_turn);
    assert_ne!(original, wall_moved);
}
