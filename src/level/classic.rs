//! The judge's input: `R C K`, the cells, `W`, and the walls.

use std::fmt::Display;
use std::ops::RangeInclusive;

use super::report::{Finding, Findings, Span, quoted};
use super::text::{is_blank, line_end};
use super::{Draft, GoalSpec, Level, Problem, limits};
use crate::rules::{Band, Board, Degrees, Facing, Letter, Pos, Refusal, Size, Tile};

/// What the numbers 0 to 5 stand for.
const TILES: [Tile; 6] = [
    Tile::Floor,
    Tile::Fixed(Facing::Right),
    Tile::Fixed(Facing::Left),
    Tile::Fixed(Facing::Up),
    Tile::Fixed(Facing::Down),
    Tile::Goal(Letter::A),
];

pub fn read_draft(text: &str, name: String, findings: &mut Findings) -> Option<Draft> {
    Reader::new(text, findings).draft(name, 0)
}

pub fn read_level(text: &str, name: String, findings: &mut Findings) -> Option<Level> {
    let mut reader = Reader::new(text, findings);
    let draft = reader.draft(name, 1)?;
    let cells = reader.cells;
    let review = draft.review();
    if review.puzzle.goals().is_empty() {
        let finding = Finding::error(cells[0].clone(), "the board has no goal cell");
        findings.push(finding.help("a goal cell is a 5"));
    }
    if draft.board.fixed_heaters().next().is_none() {
        let message = "the board has no heater, so it stays cold";
        findings.push(Finding::warning(cells[0].clone(), message));
    }
    for problem in &review.problems {
        if let Problem::BlockedHeater { heater, refusal } = problem {
            let effect = match refusal {
                Refusal::FacesEdge => "it does nothing",
                _ => "the cell in front of it gains 5 all the same",
            };
            let span = cells[draft.board.size().index(heater.pos)].clone();
            findings.push(Finding::warning(span, format_args!("{problem}: {effect}")));
        }
    }
    Some(Level::reviewed(draft, review))
}

struct Reader<'a> {
    text: &'a str,
    /// The last word that was read.
    word: Span,
    /// By cell, where its number is.
    cells: Vec<Span>,
    findings: &'a mut Findings,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, findings: &'a mut Findings) -> Self {
        Self {
            text,
            word: 0..0,
            cells: Vec::new(),
            findings,
        }
    }

    fn draft(&mut self, name: String, least_minimum: Degrees) -> Option<Draft> {
        self.refuse_title()?;
        let side = u32::from(*limits::SIDE.start())..=u32::from(*limits::SIDE.end());
        let degrees = least_minimum.unsigned_abs()..=limits::DEGREES.end().unsigned_abs();
        let rows = self.number("R, the number of rows,", side.clone())?;
        let cols = self.number("C, the number of columns,", side)?;
        let min = self.number("K, the goal temperature,", degrees)?;

        let mut board = Board::new(Size::new(rows? as u16, cols? as u16));
        for pos in board.size().cells() {
            let number = self.number(format_args!("the cell at {pos}"), 0..=5)?;
            board.set_tile(pos, TILES[number.unwrap_or(0) as usize]);
            self.cells.push(self.word.clone());
        }
        let walls = self.number("W, the number of walls,", 0..=u32::MAX)??;
        for wall in 1..=walls {
            self.wall(&mut board, format_args!("wall {wall} of {walls}"))?;
        }
        if self.advance().is_some() {
            let message =
                format_args!("this is left over after the walls, of which W gives {walls}");
            let help = "check W, and that the board has R × C cells";
            self.findings
                .push(Finding::error(self.word.clone(), message).help(help));
        }

        let band = Band {
            min: min? as Degrees,
            max: None,
        };
        let goals = [(Letter::A, GoalSpec::new(band))].into();
        Some(Draft {
            name,
            goals,
            ..Draft::new(board)
        })
        .filter(|_| !self.findings.has_errors())
    }

    fn refuse_title(&mut self) -> Option<()> {
        let rest = self.text.trim_start_matches(is_blank);
        if rest.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | '+')) {
            return Some(());
        }
        let start = self.text.len() - rest.len();
        let span = start..line_end(self.text, start);
        let finding = Finding::error(span, "a classic file cannot have a title or a comment");
        self.findings
            .push(finding.help("delete this line: the file begins with the numbers R C K"));
        None
    }

    fn wall(&mut self, board: &mut Board, wall: impl Display) -> Option<()> {
        let size = board.size();
        let row = self.number(format_args!("the row of {wall}"), 1..=size.rows.into())?;
        let start = self.word.start;
        let col = self.number(format_args!("the column of {wall}"), 1..=size.cols.into())?;
        let t = self.number(format_args!("t, the side of {wall},"), 0..=1)?;
        let (Some(row), Some(col), Some(t)) = (row, col, t) else {
            return Some(());
        };
        let pos = Pos::from_one_based(row.into(), col.into())?;
        let mut warn = |message| {
            self.findings
                .push(Finding::warning(start..self.word.end, message))
        };
        match size.edge(pos, if t == 0 { Facing::Up } else { Facing::Right }) {
            None => warn("this wall is on the frame, and is ignored"),
            Some(edge) if board.has_wall(edge) => warn("this wall is given twice"),
            Some(edge) => board.set_wall(edge, true),
        }
        Some(())
    }

    fn advance(&mut self) -> Option<&'a str> {
        let start = self.word.end + self.text[self.word.end..].find(|c| !is_blank(c))?;
        let rest = &self.text[start..];
        self.word = start..start + rest.find(is_blank).unwrap_or(rest.len());
        Some(&self.text[self.word.clone()])
    }

    /// The next number: `Some(None)` for a bad one, and `None` when there is no use in going on.
    fn number(&mut self, what: impl Display, range: RangeInclusive<u32>) -> Option<Option<u32>> {
        let Some(word) = self.advance() else {
            let message = format_args!("the file ends early: {what} is missing");
            let help = "it needs R C K, then R × C cells, then W, then W walls as `row col t`";
            self.findings
                .push(Finding::error(self.word.end..self.word.end, message).help(help));
            return None;
        };
        if let Some(number) = word.parse().ok().filter(|number| range.contains(number)) {
            return Some(Some(number));
        }
        let digits = word.strip_prefix(['-', '+']).unwrap_or(word);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let (span, word) = (self.word.clone(), quoted(word));
        self.findings.push(if is_number {
            let (least, most) = range.into_inner();
            Finding::error(
                span,
                format_args!("{what} must be from {least} to {most}, not {word}"),
            )
        } else {
            Finding::error(
                span,
                format_args!("{what} must be a whole number, not {word}"),
            )
            .help(
                "a classic file holds only whole numbers and white space, with no title or comment",
            )
        });
        // After a stray word, the numbers may no longer be where they are expected.
        (is_number && !self.findings.is_hopeless()).then_some(None)
    }
}
