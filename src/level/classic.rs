//! The judge's input: `R C K`, the cells, `W`, and the walls.

use std::fmt::Display;
use std::num::NonZeroU32;
use std::ops::RangeInclusive;

use super::report::{Finding, Findings, Span, quoted};
use super::text::{LINE_ENDS, is_blank, line_end};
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
    let review = draft.review(&mut || true);
    if review.puzzle.goals().is_empty() {
        let message = "the board has no goal cell, so it cannot be won; `classic` answers 1, as \
            the judge's programs do";
        let finding = Finding::warning(cells[0].clone(), message);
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

/// The first line and what to say of it, if the lines are those of the puzzle's other layout:
/// `N M K`, N rows of N cells, and M walls, perhaps with the answer beneath.
fn other_layout(text: &str) -> Option<(Span, String)> {
    let words = |line| str::split(line, is_blank).filter(|word| !word.is_empty());
    let mut lines = text
        .split(LINE_ENDS)
        .filter(|line| words(line).next().is_some());
    let first: Result<Vec<usize>, _> = words(lines.next()?).map(str::parse).collect();
    let [side @ (2..), walls, _] = first.ok()?[..] else {
        return None;
    };
    let mut lengths = lines.map(|line| words(line).count());
    let mut follow = |lines, length| (0..lines).all(|_| lengths.next() == Some(length));
    let fits = follow(side, side) && follow(walls, 3) && lengths.sum::<usize>() <= 1;
    let start = text.len() - text.trim_start_matches(is_blank).len();
    let message = format!(
        "this looks like the puzzle's other layout: `N M K`, an N × N grid ({side} × {side}), \
         then M walls ({walls}) with no count"
    );
    fits.then(|| (start..line_end(text, start), message))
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
        let draft = self.case(name, least_minimum);
        let Some((span, message)) = other_layout(self.text) else {
            return draft;
        };
        let help = "a classic file has `R C K`, R × C cells, and the count W before the walls. \
            Check the numbers too: here 1 to 4 face right, left, up and down, 5 is a goal, and \
            t = 1 is the right of a cell";
        match draft {
            // The numbers happen to make a classic file as well.
            Some(_) => self
                .findings
                .push(Finding::warning(span, message).help(help)),
            None => *self.findings = Finding::error(span, message).help(help).into(),
        }
        draft
    }

    fn case(&mut self, name: String, least_minimum: Degrees) -> Option<Draft> {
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
        let left_over = self.left_over(walls);
        self.findings.extend(left_over);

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

    /// Warns of an answer beneath the case, and refuses anything else that is there.
    fn left_over(&mut self, walls: u32) -> Option<Finding> {
        let end = self.word.end;
        let word = self.advance()?;
        let span = self.word.clone();
        let is_beneath = self.text[end..span.start].contains(LINE_ENDS);
        // No answer is 0. That is W, after a cell too many was read in its place.
        let is_answer = word.parse::<NonZeroU32>().is_ok() && self.advance().is_none();
        Some(if is_beneath && is_answer {
            let message = format!(
                "this extra line, {}, is taken for the case's answer and ignored",
                quoted(word)
            );
            Finding::warning(span, message)
        } else {
            let message = format!("this is left over after the walls, of which W gives {walls}");
            Finding::error(span, message).help("check W, and that the board has R × C cells")
        })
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
