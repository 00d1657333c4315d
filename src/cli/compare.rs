//! `run --compare`: where another program's printed boards first differ from the rules'.

use std::io::{self, Write};

use serde::Serialize;

use super::trace::PHASES;
use crate::rules::{Degrees, Ending, Ledger, Phase, Placement, Pos, Puzzle, Stepper};

/// The rows of `cols` whole numbers among the lines of `text`. Commas and brackets count as spaces,
/// since that is how most languages print a list.
pub fn rows(text: &str, cols: usize) -> impl Iterator<Item = Vec<i128>> {
    text.split(['\n', '\r']).filter_map(move |line| {
        let words = line.split(|c: char| c.is_whitespace() || ",[]{}".contains(c));
        let numbers = words
            .filter(|word| !word.is_empty())
            .map(|word| word.parse().ok());
        numbers
            .collect::<Option<Vec<_>>>()
            .filter(|row| row.len() == cols)
    })
}

/// What came of comparing.
pub struct Comparison {
    /// How many rows agreed, and how many make a board.
    agreed: usize,
    board_rows: usize,
    last_tick: u32,
    ending: Option<Ending>,
    difference: Option<Difference>,
}

struct Difference {
    phase: Phase,
    pos: Pos,
    ours: Degrees,
    theirs: i128,
    ledger: Ledger,
}

#[derive(Serialize)]
struct Json {
    agrees: bool,
    boards: usize,
    difference: Option<DifferenceJson>,
}

#[derive(Serialize)]
struct DifferenceJson {
    tick: u32,
    phase: String,
    row: u32,
    col: u32,
    expected: Degrees,
    found: i128,
}

impl Comparison {
    /// Goes through `rows`, which hold a board for each tick or, if `by_phase`, for each phase, up
    /// to `last_tick`. Boards past the run's end are compared as if it had gone on.
    pub fn of(
        puzzle: &Puzzle,
        placement: &Placement,
        rows: impl Iterator<Item = Vec<i128>>,
        by_phase: bool,
        last_tick: u32,
    ) -> Self {
        let (size, mut rows) = (puzzle.board().size(), rows.peekable());
        let phases = if by_phase {
            &PHASES[..]
        } else {
            &[Phase::Cool]
        };
        let mut run = Stepper::new(puzzle, placement);
        let (mut agreed, mut difference) = (0, None);
        'run: while rows.peek().is_some() && run.tick() < last_tick {
            let frame = run.step_traced();
            for &phase in phases {
                for (row, theirs) in (0..size.rows).zip(&mut rows) {
                    let ours = |pos| frame.after(phase)[size.index(pos)];
                    let mut cells = (0..).map(|col| Pos::new(row, col)).zip(theirs);
                    if let Some((pos, theirs)) = cells.find(|&(pos, it)| it != ours(pos).into()) {
                        let (ours, ledger) = (ours(pos), frame.account(run.airflow(), pos));
                        difference = Some(Difference {
                            phase,
                            pos,
                            ours,
                            theirs,
                            ledger,
                        });
                        break 'run;
                    }
                    agreed += 1;
                }
            }
        }
        Self {
            agreed,
            board_rows: size.rows.into(),
            last_tick: run.tick(),
            ending: run.ending(),
            difference,
        }
    }

    /// Whether there was no row to compare.
    pub fn is_empty(&self) -> bool {
        self.last_tick == 0
    }

    pub fn agrees(&self) -> bool {
        self.difference.is_none()
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let difference = self.difference.as_ref().map(|it| DifferenceJson {
            tick: self.last_tick,
            phase: it.phase.name().to_lowercase(),
            row: it.pos.row_number(),
            col: it.pos.col_number(),
            expected: it.ours,
            found: it.theirs,
        });
        let (agrees, boards) = (self.agrees(), self.agreed / self.board_rows);
        serde_json::to_writer(
            &mut *out,
            &Json {
                agrees,
                boards,
                difference,
            },
        )?;
        writeln!(out)
    }

    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let tick = self.last_tick;
        if let Some(Difference {
            phase,
            pos,
            ours,
            theirs,
            ledger,
        }) = &self.difference
        {
            let phase = phase.name().to_lowercase();
            writeln!(
                out,
                "tick {tick}, {phase}, {pos}: yours has {theirs}, and the rules give {ours}"
            )?;
            write_ledger(ledger, out)?;
        } else {
            let boards = self.agreed / self.board_rows;
            let plural = if boards == 1 { "" } else { "s" };
            let part = match self.agreed % self.board_rows {
                0 => "",
                _ => " and part of another",
            };
            writeln!(
                out,
                "no difference in {boards} board{plural}{part}, up to tick {tick}"
            )?;
        }
        match self.ending.filter(|ending| ending.tick < tick) {
            Some(Ending { tick, .. }) => {
                writeln!(out, "the run ends at tick {tick}, and yours went on")
            }
            None => Ok(()),
        }
    }
}

fn write_ledger(ledger: &Ledger, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{:>6}  before the tick", ledger.before)?;
    for (heater, gain) in &ledger.wind {
        writeln!(out, "{gain:>+6}  spread: the heater of {heater}")?;
    }
    for (cooler, loss) in &ledger.chill {
        writeln!(out, "{loss:>+6}  spread: the cooler of {cooler}")?;
    }
    if ledger.floor != 0 {
        writeln!(out, "{:>+6}  spread: no cell goes below 0", ledger.floor)?;
    }
    for (side, flow) in &ledger.flows {
        writeln!(out, "{flow:>+6}  mix: the next cell {side}")?;
    }
    if ledger.rim != 0 {
        writeln!(out, "{:>+6}  cool: the outer ring", ledger.rim)?;
    }
    writeln!(out, "{:>6}  after the tick", ledger.after)
}
