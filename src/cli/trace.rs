//! `run --trace`: the board after each phase of each tick, made as it is written.

use std::io::{self, Write};

use serde::{Serialize, Serializer};

use crate::rules::{Degrees, Frame, Phase, Placement, Puzzle, Stepper};

/// The phases that change a temperature.
pub const PHASES: [Phase; 3] = [Phase::Spread, Phase::Mix, Phase::Cool];

/// The first `ticks` ticks of a run.
pub struct Trace<'a> {
    pub puzzle: &'a Puzzle,
    pub placement: &'a Placement,
    pub ticks: u32,
}

#[derive(Serialize)]
struct TickJson {
    tick: u32,
    spread: Vec<Vec<Degrees>>,
    mix: Vec<Vec<Degrees>>,
    cool: Vec<Vec<Degrees>>,
}

impl Trace<'_> {
    fn frames(&self) -> impl Iterator<Item = (u32, Frame)> {
        let mut run = Stepper::new(self.puzzle, self.placement);
        (1..=self.ticks).map(move |tick| (tick, run.step_traced()))
    }

    fn rows<'a>(&self, board: &'a [Degrees]) -> std::slice::Chunks<'a, Degrees> {
        board.chunks(self.puzzle.board().size().cols.into())
    }

    /// Bare numbers under a heading, which is what `--compare` reads.
    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        for (tick, frame) in self.frames() {
            for phase in PHASES {
                let board = frame.after(phase);
                let width = board.iter().max().unwrap_or(&0).to_string().len().max(2);
                writeln!(out, "tick {tick}, {}", phase.name().to_lowercase())?;
                for row in self.rows(board) {
                    let cells: Vec<_> = row.iter().map(|it| format!("{it:width$}")).collect();
                    writeln!(out, "{}", cells.join(" "))?;
                }
                writeln!(out)?;
            }
        }
        Ok(())
    }
}

impl Serialize for Trace<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.frames().map(|(tick, frame)| {
            let [spread, mix, cool] =
                PHASES.map(|it| self.rows(frame.after(it)).map(Vec::from).collect());
            TickJson {
                tick,
                spread,
                mix,
                cool,
            }
        }))
    }
}
