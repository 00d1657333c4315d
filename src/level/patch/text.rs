//! A patch on the clipboard: a small level, under a comment that says which part of it is meant.
//!
//! A map's frame is always closed, so a patch with walls on its rim is drawn with a margin.

use super::{Area, Patch};
use crate::level::{self, Draft, limits};
use crate::rules::{Board, Facing, Pos, Size};

const HEADING: &str = "// A Warmfront selection, from ";

impl Patch {
    /// As text, which leaves out the pieces of the solution and the decoy.
    pub fn to_text(&self) -> String {
        let size = self.size();
        let [top, right, bottom, left] = Facing::ALL.map(|way| {
            let is_on_rim = |&(pos, side): &_| side == way && size.step(pos, side).is_none();
            u16::from(self.borders.iter().map(|it| &it.0).any(is_on_rim))
        });
        let least = *limits::SIDE.start();
        let (rows, cols) = (top + size.rows + bottom, left + size.cols + right);
        let mut draft = Draft::new(Board::new(Size::new(rows.max(least), cols.max(least))));
        let first = Pos::new(top, left);
        self.put(&mut draft, first);
        let [first, last] = [first, Area { first, size }.last()]
            .map(|pos| format!("{},{}", pos.row_number(), pos.col_number()));
        format!("{HEADING}{first} to {last}\n{}", level::to_ron(&draft))
    }

    /// Whether `text` says that it is a patch.
    pub fn is_text(text: &str) -> bool {
        text.trim_start().starts_with(HEADING)
    }

    /// The patch that `text` holds, unless it is none or is damaged.
    pub fn from_text(text: &str) -> Option<Self> {
        let corners = text.trim_start().strip_prefix(HEADING)?.lines().next()?;
        let mut draft = level::read_draft(text.as_bytes(), "").ok()?.draft;
        let corner = |written: &str| {
            let (row, col) = written.trim().split_once(',')?;
            let pos = Pos::from_one_based(row.parse().ok()?, col.parse().ok()?)?;
            draft.board.size().contains(pos).then_some(pos)
        };
        let (first, last) = corners.split_once(" to ")?;
        let area = Area::between(corner(first)?, corner(last)?);
        draft.set_solution(None);
        draft.set_decoy(None);
        Some(Self::lift(&mut draft, area))
    }
}
