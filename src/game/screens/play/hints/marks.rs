//! A hint on the board.

use bevy::prelude::*;

use super::advice::{Advice, Depth};
use crate::game::board::{Mark, Marks, Room, View};
use crate::game::screens::play::edit::Placed;
use crate::game::ui::theme;
use crate::picture::Sprite;
use crate::rules::{Edge, Piece};
use crate::solver::Region;

pub(super) fn point_out(
    advice: Res<Advice>,
    placed: Res<Placed>,
    room: Res<Room>,
    view: Res<View>,
    mut marks: ResMut<Marks>,
) {
    let placed = placed.now();
    let Some(hints) = advice.hints().filter(|_| !advice.is_stale(placed)) else {
        return;
    };
    for piece in placed
        .iter()
        .filter(|it| advice.attempt.pieces().contains(it))
    {
        let (sign, ink) = match (
            hints.keep.contains(&piece),
            hints.good_elsewhere.contains(&piece),
        ) {
            (true, _) => (Sprite::Tick, theme::GOOD),
            (_, true) => (Sprite::Star, theme::ACCENT),
            _ => (Sprite::Cross, theme::BAD),
        };
        marks.add(match piece {
            Piece::Heater(fan) | Piece::Cooler(fan) => Mark::Badge(fan.pos, sign, ink),
            Piece::Screen(edge) => Mark::EdgeBadge(edge, sign, ink),
        });
    }
    for &piece in advice
        .shown()
        .iter()
        .filter(|it| !placed.pieces().contains(it))
    {
        marks.add(match piece {
            Piece::Heater(fan) | Piece::Cooler(fan) => Mark::Outline(fan.pos, theme::GOOD),
            Piece::Screen(edge) => Mark::Edge(edge, theme::GOOD),
        });
        if piece
            .fan()
            .is_none_or(|fan| placed.on_cell(fan.pos).is_none())
        {
            marks.add(Mark::Ghost(piece));
        }
    }
    if let (Some(Depth::Region), Some(region), Some(piece)) =
        (advice.depth, hints.region, hints.piece)
    {
        mark_region(region, piece, &room, &view, &mut marks);
    }
}

/// Every place in `region` that takes a piece such as `piece`.
fn mark_region(region: Region, piece: Piece, room: &Room, view: &View, marks: &mut Marks) {
    if !view.is_detailed() {
        marks.add(Mark::Outline(region.first, theme::GOOD));
        marks.add(Mark::Outline(region.last, theme::GOOD));
    }
    for pos in view.detailed_cells().filter(|&pos| region.contains(pos)) {
        match piece {
            Piece::Heater(_) | Piece::Cooler(_) if room.puzzle.check_cell(pos).is_err() => {}
            Piece::Heater(_) | Piece::Cooler(_) => {
                marks.add(Mark::Wash(pos, theme::GOOD.with_alpha(0.08)));
                marks.add(Mark::Outline(pos, theme::GOOD));
            }
            Piece::Screen(_) => {
                marks.add(Mark::Wash(pos, theme::GOOD.with_alpha(0.12)));
                let takes = |&edge: &Edge| {
                    region.contains(edge.cells()[1]) && room.puzzle.check_edge(edge).is_ok()
                };
                let edges = [Edge::RightOf(pos), Edge::Below(pos)].into_iter();
                (edges.filter(takes)).for_each(|edge| marks.add(Mark::Edge(edge, theme::GOOD)));
            }
        }
    }
}
