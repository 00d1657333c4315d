//! From a drawing to a board.

use super::marks::{lookalike, tile};
use crate::level::limits;
use crate::level::report::{Finding, Span, quoted};
use crate::level::text::is_blank;
use crate::rules::{Board, Edge, Pos, Size};

/// The most faults worth finding in one map.
const FAULTS: usize = 20;

/// A map that was read as far as it could be. Its spans count bytes of the map's own text.
pub struct Drawing {
    /// The board, with plain floor where a mark could not be read.
    pub board: Board,
    pub faults: Vec<Finding>,
    /// By cell, where its mark is.
    marks: Vec<usize>,
    /// The columns of the frame's posts, in characters.
    posts: Vec<usize>,
}

/// A line without the white space at its ends.
#[derive(Clone, Copy)]
struct Line<'a> {
    start: usize,
    text: &'a str,
}

/// A character of a line.
#[derive(Clone, Copy)]
struct Glyph {
    start: usize,
    c: char,
}

impl Line<'_> {
    fn span(self) -> Span {
        self.start..self.start + self.text.len()
    }

    fn glyphs(self) -> impl DoubleEndedIterator<Item = Glyph> {
        self.text.char_indices().map(move |(at, c)| Glyph {
            start: self.start + at,
            c,
        })
    }

    fn is_row(self) -> bool {
        self.text.starts_with('|')
    }
}

impl Glyph {
    fn fault(self, message: impl std::fmt::Display) -> Finding {
        Finding::error(self.start..self.start + self.c.len_utf8(), message)
    }

    /// The fault of standing `place`, where it cannot.
    fn misplaced(self, place: &str) -> Finding {
        let name = match self.c {
            '\t' => "a tab".to_owned(),
            _ if self.is_space() => "a space".to_owned(),
            c if c.is_ascii_graphic() => quoted(c),
            c => format!("{} (U+{:04X})", quoted(c), u32::from(c)),
        };
        self.fault(format_args!("{name} cannot stand {place}"))
    }

    fn is_space(self) -> bool {
        matches!(self.c, ' ' | '\u{a0}')
    }
}

/// Reads a map. It fails only where there is no telling the board's size.
pub fn read(map: &str) -> Result<Drawing, Finding> {
    let lines = lines(map)?;
    let Some((&top, rest)) = lines.split_first() else {
        return Err(Finding::error(0..0, "the map is empty"));
    };
    let posts = posts(top)?;
    // A line that is neither counts as a row, so that the rows after it keep their numbers.
    let rows = rest
        .iter()
        .filter(|line| !line.text.starts_with('+'))
        .count();
    let size = Size::new(rows as u16, posts.len() as u16 - 1);
    if rows == 0 {
        let fault = Finding::error(top.span(), "the map has no rows");
        return Err(fault.help("a row begins and ends with `|`, as in `| .   A |`"));
    }
    let (board, marks) = (Board::new(size), vec![0; size.area()]);
    let mut drawing = Drawing {
        board,
        faults: Vec::new(),
        marks,
        posts,
    };

    let (mut row, mut after_walls) = (0, true);
    for (index, &line) in rest.iter().enumerate() {
        let is_walls = line.text.starts_with('+');
        let is_last = index + 1 == rest.len();
        let result = if !is_walls {
            drawing.row(line, row)
        } else if after_walls {
            let message = "two lines of walls follow each other with no row between them";
            Err(Finding::error(line.span(), message).help("draw these walls on one line"))
        } else {
            drawing.walls(line, row - 1, is_last)
        };
        drawing.faults.extend(result.err());
        if is_last && line.is_row() {
            let fault = Finding::error(line.span(), "the frame is open below this row");
            drawing
                .faults
                .push(fault.help("end the map with a copy of its first line"));
        }
        row += u16::from(!is_walls);
        after_walls = is_walls;
    }
    drawing.faults.truncate(FAULTS);
    Ok(drawing)
}

fn lines(map: &str) -> Result<Vec<Line<'_>>, Finding> {
    let most = usize::from(*limits::SIDE.end());
    let (mut lines, mut rows, mut end) = (Vec::new(), 0, 0);
    for whole in map.split_inclusive(['\n', '\r']) {
        end += whole.len();
        let text = whole.trim_start_matches(is_blank);
        let line = Line {
            start: end - text.len(),
            text: text.trim_end_matches(is_blank),
        };
        if line.text.is_empty() {
            continue;
        }
        lines.push(line);
        rows += usize::from(!line.text.starts_with('+'));
        if rows > most || lines.len() > 4 * most {
            let message = format_args!("the map has more rows than the limit of {most}");
            return Err(Finding::error(line.span(), message));
        }
    }
    Ok(lines)
}

/// The columns of the posts in the first line.
fn posts(top: Line<'_>) -> Result<Vec<usize>, Finding> {
    let help = "the first line is the top of the frame, such as `+---+---+`";
    let most = usize::from(*limits::SIDE.end());
    let mut posts = Vec::new();
    for (column, glyph) in top.glyphs().enumerate() {
        let is_last = glyph.start + 1 == top.span().end;
        match glyph.c {
            '+' if posts.last().is_some_and(|post| post + 1 == column) => {
                return Err(glyph
                    .fault("two posts stand with no `-` between them")
                    .help(help));
            }
            '+' if posts.len() > most => {
                let message = format_args!("the map has more columns than the limit of {most}");
                return Err(glyph.fault(message));
            }
            '+' if column > 0 || !is_last => posts.push(column),
            '-' if column > 0 && !is_last => {}
            _ if column == 0 => return Err(glyph.misplaced("at the start of the map").help(help)),
            '-' => {
                return Err(glyph
                    .fault("the top of the frame must end with `+`")
                    .help(help));
            }
            _ => return Err(glyph.misplaced("in the top of the frame").help(help)),
        }
    }
    Ok(posts)
}

impl Drawing {
    /// Where the mark of the cell at `pos` is.
    pub fn mark(&self, pos: Pos) -> Span {
        let start = self.marks[self.board.size().index(pos)];
        start..start + 1
    }

    /// The characters of `line`, if it is as wide as the first and begins and ends with `side`.
    fn framed(&self, line: Line<'_>, side: char) -> Result<Vec<Glyph>, Finding> {
        let width = self.posts[self.posts.len() - 1] + 1;
        let glyphs: Vec<_> = line.glyphs().take(width + 1).collect();
        let (first, last) = (glyphs[0], glyphs[glyphs.len() - 1]);
        let length = line.text.chars().count();
        if first.c != side {
            let help = "a row begins with `|`, and a line of walls with `+`";
            Err(first
                .misplaced("at the start of a line of the map")
                .help(help))
        } else if let Some(tab) = glyphs.iter().find(|glyph| glyph.c == '\t') {
            Err(tab
                .misplaced("inside the frame")
                .help("line the columns up with spaces"))
        } else if length != width {
            let (by, how) = (
                length.abs_diff(width),
                if length < width { "short" } else { "long" },
            );
            let plural = if by == 1 { "" } else { "s" };
            let message = format_args!("this line is {by} character{plural} too {how}");
            Err(last.fault(message).help(format_args!(
                "make it as wide as the first line, {width} characters, ending in `{side}`"
            )))
        } else if last.c != side {
            let help = format_args!("end this line with `{side}`");
            Err(last.fault("the frame is open on the right").help(help))
        } else {
            Ok(glyphs)
        }
    }

    fn note(&mut self, fault: impl FnOnce() -> Finding) {
        if self.faults.len() < FAULTS {
            self.faults.push(fault());
        }
    }

    fn row(&mut self, line: Line<'_>, row: u16) -> Result<(), Finding> {
        let glyphs = self.framed(line, '|')?;
        for col in 0..self.board.size().cols {
            let pos = Pos::new(row, col);
            let (left, right) = (
                self.posts[usize::from(col)],
                self.posts[usize::from(col) + 1],
            );
            let (inside, post) = (&glyphs[left + 1..right], glyphs[right]);
            self.cell(inside, pos);
            if post.c == '|' {
                self.board.set_wall(Edge::RightOf(pos), true);
            } else if !post.is_space() {
                let help = "under a post goes `|` for a wall, or a space; marks go between posts";
                self.note(|| post.misplaced("under a post").help(help));
            }
        }
        Ok(())
    }

    fn cell(&mut self, inside: &[Glyph], pos: Pos) {
        let mut marks = inside.iter().filter(|glyph| !glyph.is_space());
        if let Some(stray) = marks.clone().find(|glyph| tile(glyph.c).is_none()) {
            let help = match stray.c {
                '|' => "a wall between two cells of a row goes under a `+` of the first line",
                c => lookalike(c).unwrap_or("the marks are . o x # > < ^ v and A to Z"),
            };
            return self.note(|| stray.misplaced("in a cell").help(help));
        }
        match (marks.next(), marks.next()) {
            (None, _) => self.note(|| {
                let message = format_args!("the cell at {pos} has no mark");
                inside[inside.len() / 2]
                    .fault(message)
                    .help("plain floor is `.`")
            }),
            (_, Some(second)) => {
                self.note(|| second.fault(format_args!("the cell at {pos} has more than one mark")))
            }
            (Some(mark), None) => {
                self.marks[self.board.size().index(pos)] = mark.start;
                self.board.set_tile(pos, tile(mark.c).unwrap_or_default());
            }
        }
    }

    /// Reads the walls below `row`.
    fn walls(&mut self, line: Line<'_>, row: u16, is_bottom: bool) -> Result<(), Finding> {
        let glyphs = self.framed(line, '+')?;
        let help = "between two posts, all `-` is a wall and all spaces is none";
        for col in 0..self.board.size().cols {
            let (left, right) = (
                self.posts[usize::from(col)],
                self.posts[usize::from(col) + 1],
            );
            let (inside, post) = (&glyphs[left + 1..right], glyphs[right]);
            let gap = inside.iter().find(|glyph| glyph.is_space());
            let is_wall = inside[0].c == '-';
            if let Some(stray) = inside
                .iter()
                .find(|glyph| glyph.c != '-' && !glyph.is_space())
            {
                self.note(|| stray.misplaced("in a line of walls").help(help));
            } else if let Some(gap) = gap.filter(|_| is_bottom) {
                let fault = gap.fault("the frame is open at the bottom");
                return Err(fault.help("end the map with a copy of its first line"));
            } else if let Some(odd) = inside.iter().find(|glyph| (glyph.c == '-') != is_wall) {
                self.note(|| odd.fault("this wall is only partly drawn").help(help));
            } else {
                self.board
                    .set_wall(Edge::Below(Pos::new(row, col)), is_wall);
            }
            if !matches!(post.c, '+' | '-' | '|') && !post.is_space() {
                self.note(|| post.misplaced("under a post").help("write `+`"));
            }
        }
        Ok(())
    }
}
