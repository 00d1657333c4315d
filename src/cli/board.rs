//! A board and its temperatures as text, drawn the way a map is.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Color, RgbColor, Style};

use crate::level::{Level, border_mark, border_stretch, mark};
use crate::picture::colour::{self, Rgb};
use crate::picture::{Palette, Scale};
use crate::rules::{Border, Degrees, Edge, Facing, Piece, Placement, Pos, Puzzle, Tile};

/// What stands on an edge.
#[derive(PartialEq)]
enum Drawn {
    Border(Option<Border>),
    Screen,
}

/// A board with the player's pieces on it, at one tick.
pub struct BoardText<'a> {
    puzzle: &'a Puzzle,
    placement: &'a Placement,
    temperatures: &'a [Degrees],
    scale: Scale,
    /// The digits of the warmest cell.
    digits: usize,
    true_colour: bool,
}

impl<'a> BoardText<'a> {
    pub fn new(level: &'a Level, placement: &'a Placement, temperatures: &'a [Degrees]) -> Self {
        let warmest = temperatures.iter().copied().max().unwrap_or(0);
        let terminal = std::env::var("COLORTERM").unwrap_or_default();
        Self {
            puzzle: level.puzzle(),
            placement,
            temperatures,
            scale: Scale::for_level(level),
            digits: warmest.to_string().len().max(2),
            true_colour: matches!(&*terminal, "truecolor" | "24bit"),
        }
    }

    /// Writes it with its tints, which `anstream` strips where they are not wanted.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let size = self.puzzle.board().size();
        self.line(out, |col| Edge::beside(Pos::new(0, col), Facing::Up))?;
        for row in 0..size.rows {
            write!(out, "|")?;
            for pos in (0..size.cols).map(|col| Pos::new(row, col)) {
                let (text, style) = self.cell(pos);
                match self.on(Edge::RightOf(pos)) {
                    Drawn::Border(None) => write!(out, "{style}{text} {style:#}")?,
                    Drawn::Border(border) => {
                        write!(out, "{style}{text}{style:#}{}", border_mark(border))?
                    }
                    Drawn::Screen => write!(out, "{style}{text}{style:#}‖")?,
                }
            }
            writeln!(out)?;
            let below = |col| Edge::Below(Pos::new(row, col));
            if (0..size.cols).any(|col| self.on(below(col)) != Drawn::Border(None)) {
                self.line(out, below)?;
            }
        }
        Ok(())
    }

    fn on(&self, edge: Edge) -> Drawn {
        let board = self.puzzle.board();
        if self.placement.pieces().contains(&Piece::Screen(edge)) {
            Drawn::Screen
        } else if board.size().has_edge(edge) {
            Drawn::Border(board.border(edge))
        } else {
            Drawn::Border(Some(Border::Wall))
        }
    }

    fn line(&self, out: &mut impl Write, edge: impl Fn(u16) -> Edge) -> io::Result<()> {
        let width = self.digits + 4;
        for col in 0..self.puzzle.board().size().cols {
            match self.on(edge(col)) {
                Drawn::Border(border) => write!(out, "+{}", border_stretch(border, width))?,
                Drawn::Screen => write!(out, "+{}", "=".repeat(width))?,
            }
        }
        writeln!(out, "+")
    }

    fn cell(&self, pos: Pos) -> (String, Style) {
        let (board, digits) = (self.puzzle.board(), self.digits);
        let degrees = self.temperatures[board.size().index(pos)];
        let share = self.scale.share(degrees as f32);
        let style = self.style(Palette::Ember.ink(share), Palette::Ember.tint(share));
        let marked = |mark: &str| (format!("{mark:>2} {degrees:digits$} "), style.bold());
        let arrow = |facing| mark(Tile::Fixed(facing));
        match self.placement.on_cell(pos).or(self.puzzle.fixed_on(pos)) {
            Some(Piece::Heater(it)) => return marked(&arrow(it.facing).to_string()),
            Some(Piece::Cooler(it)) => return marked(&format!("*{}", arrow(it.facing))),
            Some(Piece::Screen(_)) | None => {}
        }
        match board.tile(pos) {
            Tile::Solid => {
                let text = format!(" {} ", "#".repeat(digits + 2));
                (text, self.style(colour::MORTAR, colour::BRICK))
            }
            Tile::Floor => (format!("   {degrees:digits$} "), style),
            tile @ (Tile::Socket
            | Tile::Reserved
            | Tile::Fixed(_)
            | Tile::Goal(_)
            | Tile::Thermostat(_)) => marked(&mark(tile).to_string()),
        }
    }

    fn style(&self, ink: Rgb, ground: Rgb) -> Style {
        let colour = |Rgb(r, g, b)| match self.true_colour {
            true => Color::from(RgbColor(r, g, b)),
            false => Color::from(Ansi256Color(16 + 36 * cube(r) + 6 * cube(g) + cube(b))),
        };
        Style::new()
            .fg_color(Some(colour(ink)))
            .bg_color(Some(colour(ground)))
    }
}

/// The nearest of the six levels that a 256-colour terminal has for a channel.
fn cube(channel: u8) -> u8 {
    match channel {
        0..48 => 0,
        48..115 => 1,
        _ => (channel - 35) / 40,
    }
}
