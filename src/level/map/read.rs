//! From a drawing to a board.

use std::collections::BTreeMap;

use super::lines::{Glyph, Line, lines};
use super::marks::{border_mark, borders, lookalike, tile};
use crate::level::limits;
use crate::level::report::{Finding, Span};
use crate::rules::{Board, Border, Digit, Edge, Pos, Size};

/// The most faults worth finding in one map.
const FAULTS: usize = 20;

/// A map that was read as far as it could be. Its spans count bytes of the map's own text.
pub struct Drawing {
    /// The board, with plain floor where a mark could not be read.
    pub board: Board,
    pub faults: Vec<Finding>,
    /// By cell, where its mark is.
    marks: Vec<usize>,
    /// Where the mark of each door and rail is.
    edge_marks: BTreeMap<Edge, usize>,
    /// The columns of the frame's posts, in characters.
    posts: Vec<usize>,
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
        edge_marks: BTreeMap::new(),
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
            _ => {
                let stray = || glyph.misplaced("in the top of the frame").help(help);
                return Err(glyph.on_frame().unwrap_or_else(stray));
            }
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

    /// Where the mark of the door or rail on `edge` is.
    pub fn edge_mark(&self, edge: Edge) -> Option<Span> {
        self.edge_marks.get(&edge).map(|&start| start..start + 1)
    }

    fn set_border(&mut self, edge: Edge, border: Border, mark: Glyph) {
        self.board.set_border(edge, Some(border));
        if border != Border::Wall {
            self.edge_marks.insert(edge, mark.start);
        }
    }

    /// The characters of `line`, if it is as wide as the first and begins and ends with `side`.
    fn framed(&self, line: Line<'_>, side: char) -> Result<Vec<Glyph>, Finding> {
        let width = self.posts[self.posts.len() - 1] + 1;
        let glyphs: Vec<_> = line.glyphs().take(width + 1).collect();
        let (first, last) = (glyphs[0], glyphs[glyphs.len() - 1]);
        let length = line.text.chars().count();
        let sides = [first, last]
            .into_iter()
            .filter(|it| side == '|' && length == width && it.c != '.');
        if let Some(fault) = sides.filter_map(Glyph::on_frame).next() {
            Err(fault)
        } else if first.c != side {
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
            if let Some(border) = borders().find(|&it| border_mark(Some(it)) == post.c) {
                self.set_border(Edge::RightOf(pos), border, post);
            } else if !post.is_space() {
                let help = "under a post goes `|`, a door's digit, `:` for a rail, or a space; marks go between posts";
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
                c => lookalike(c).unwrap_or("the marks are . o x # > < ^ v, A to Z and 1 to 9"),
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

    /// Reads the walls, doors and rails below `row`.
    fn walls(&mut self, line: Line<'_>, row: u16, is_bottom: bool) -> Result<(), Finding> {
        let glyphs = self.framed(line, '+')?;
        for col in 0..self.board.size().cols {
            let (left, right) = (
                self.posts[usize::from(col)],
                self.posts[usize::from(col) + 1],
            );
            let (inside, post) = (&glyphs[left + 1..right], glyphs[right]);
            if is_bottom && let Some(odd) = inside.iter().find(|it| it.c != '-' && is_edge_mark(it))
            {
                let open = || {
                    odd.fault("the frame is open at the bottom")
                        .help("end the map with a copy of its first line")
                };
                return Err(odd.on_frame().unwrap_or_else(open));
            }
            match stretch(inside) {
                Ok(Some((border, mark))) => {
                    self.set_border(Edge::Below(Pos::new(row, col)), border, mark)
                }
                Ok(None) => {}
                Err(fault) => self.note(|| fault),
            }
            if !matches!(post.c, '+' | '-' | '|') && !post.is_space() {
                self.note(|| post.misplaced("under a post").help("write `+`"));
            }
        }
        Ok(())
    }
}

fn is_edge_mark(glyph: &Glyph) -> bool {
    matches!(glyph.c, '-' | '.' | '1'..='9') || glyph.is_space()
}

/// What the characters between two posts of a line of walls draw, and the one that says so.
fn stretch(inside: &[Glyph]) -> Result<Option<(Border, Glyph)>, Finding> {
    let help = "between two posts, all `-` is a wall and all spaces is none";
    if let Some(stray) = inside.iter().find(|glyph| !is_edge_mark(glyph)) {
        let help = format_args!("{help}; a door is `-1-`, and a rail `...`");
        return Err(stray.misplaced("in a line of walls").help(help));
    }
    let door = inside.iter().find_map(|&it| Some((Digit::new(it.c)?, it)));
    let unlike = |c: char| inside.iter().find(|it| it.c != c);
    if let Some((digit, mark)) = door {
        match inside
            .iter()
            .find(|it| it.c != '-' && it.start != mark.start)
        {
            Some(odd) => Err(odd
                .fault("this door is only partly drawn")
                .help(format_args!(
                    "a door is one digit with `-` round it, as in `-{digit}-`"
                ))),
            None => Ok(Some((Border::Door(digit), mark))),
        }
    } else if inside.iter().any(|it| it.c == '.') {
        match unlike('.') {
            Some(odd) => Err(odd
                .fault("this rail is only partly drawn")
                .help("a rail is all dots, as in `...`")),
            None => Ok(Some((Border::Rail, inside[0]))),
        }
    } else {
        let is_wall = inside[0].c == '-';
        match inside.iter().find(|it| (it.c == '-') != is_wall) {
            Some(odd) => Err(odd.fault("this wall is only partly drawn").help(help)),
            None => Ok(is_wall.then_some((Border::Wall, inside[0]))),
        }
    }
}
