//! A board and its temperatures as text, drawn the way a map is.

use std::io::{self, Write};

use anstyle::{Ansi256Color, Color, RgbColor, Style};

use crate::level::{Level, mark};
use crate::picture::colour::{self, Rgb};
use crate::picture::{Palette, Scale};
use crate::rules::{Board, Degrees, Edge, Heater, Pos, Tile};

/// A board with the player's heaters on it, at one tick.
pub struct BoardText<'a> {
    board: Board,
    temperatures: &'a [Degrees],
    scale: Scale,
    /// The digits of the warmest cell.
    digits: usize,
    true_colour: bool,
}

impl<'a> BoardText<'a> {
    pub fn new(level: &Level, placed: &[Heater], temperatures: &'a [Degrees]) -> Self {
        let mut board = level.puzzle().board().clone();
        for heater in placed {
            board.set_tile(heater.pos, Tile::Fixed(heater.facing));
        }
        let warmest = temperatures.iter().copied().max().unwrap_or(0);
        let terminal = std::env::var("COLORTERM").unwrap_or_default();
        Self {
            board,
            temperatures,
            scale: Scale::for_level(level),
            digits: warmest.to_string().len().max(2),
            true_colour: matches!(&*terminal, "truecolor" | "24bit"),
        }
    }

    /// Writes it with its tints, which `anstream` strips where they are not wanted.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let size = self.board.size();
        self.walls(out, |_| true)?;
        for row in 0..size.rows {
            write!(out, "|")?;
            for pos in (0..size.cols).map(|col| Pos::new(row, col)) {
                let closed = pos.col + 1 == size.cols || self.board.has_wall(Edge::RightOf(pos));
                let (text, style) = self.cell(pos);
                match closed {
                    true => write!(out, "{style}{text}{style:#}|")?,
                    false => write!(out, "{style}{text} {style:#}")?,
                }
            }
            writeln!(out)?;
            let below =
                |col| row + 1 == size.rows || self.board.has_wall(Edge::Below(Pos::new(row, col)));
            if (0..size.cols).any(below) {
                self.walls(out, below)?;
            }
        }
        Ok(())
    }

    fn walls(&self, out: &mut impl Write, is_wall: impl Fn(u16) -> bool) -> io::Result<()> {
        for col in 0..self.board.size().cols {
            let stretch = if is_wall(col) { "-" } else { " " };
            write!(out, "+{}", stretch.repeat(self.digits + 4))?;
        }
        writeln!(out, "+")
    }

    fn cell(&self, pos: Pos) -> (String, Style) {
        let (tile, digits) = (self.board.tile(pos), self.digits);
        let degrees = self.temperatures[self.board.size().index(pos)];
        let share = self.scale.share(degrees as f32);
        let style = self.style(Palette::Ember.ink(share), Palette::Ember.tint(share));
        match tile {
            Tile::Solid => {
                let text = format!(" {} ", "#".repeat(digits + 2));
                (text, self.style(colour::MORTAR, colour::BRICK))
            }
            Tile::Floor => (format!("   {degrees:digits$} "), style),
            Tile::Socket | Tile::Reserved | Tile::Fixed(_) | Tile::Goal(_) => {
                (format!(" {} {degrees:digits$} ", mark(tile)), style.bold())
            }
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
