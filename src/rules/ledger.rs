//! The account of one cell in one tick.

use super::{Airflow, Degrees, Facing, Frame, Heater, Openings, Phase, Pos};

/// Every degree that one cell gained and lost in one tick.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Ledger {
    /// What the cell had before the tick.
    pub before: Degrees,
    /// The wind from each heater that reaches it.
    pub wind: Vec<(Heater, Degrees)>,
    /// What each cooler that reaches it takes, as a negative number.
    pub chill: Vec<(Heater, Degrees)>,
    /// What the coolers could not take, because no cell goes below 0. It is never negative.
    pub floor: Degrees,
    /// What came in across each open edge; negative where heat left.
    pub flows: Vec<(Facing, Degrees)>,
    /// What the outer ring took: 0 or −1.
    pub rim: Degrees,
    /// What the cell has after the tick.
    pub after: Degrees,
}

impl Frame {
    /// Accounts for the tick at `pos`, given what it ran with.
    ///
    /// # Panics
    /// If `pos` is off the board, or `airflow` belongs to a larger board.
    pub fn account(&self, airflow: &Airflow, pos: Pos) -> Ledger {
        let mut ledger = self.ledger(airflow.openings(), airflow.heaters(), pos);
        let taken = gusts(airflow.openings(), airflow.coolers(), pos);
        ledger.chill = taken.map(|(cooler, loss)| (cooler, -loss)).collect();
        ledger.floor = (-ledger.before - airflow.wind_at(pos)).max(0);
        ledger
    }

    /// [`account`](Self::account), for a tick with no cooler in it.
    ///
    /// # Panics
    /// If `pos` is off the board, or `openings` belongs to a larger board.
    pub fn ledger(&self, openings: &Openings, heaters: &[Heater], pos: Pos) -> Ledger {
        let index = openings.size().index(pos);
        let flows = Facing::ALL
            .into_iter()
            .filter_map(|side| Some((side, self.inflow(openings, pos, side)?)));
        Ledger {
            before: self.before()[index],
            wind: gusts(openings, heaters, pos).collect(),
            chill: Vec::new(),
            floor: 0,
            flows: flows.collect(),
            rim: self.after(Phase::Cool)[index] - self.after(Phase::Mix)[index],
            after: self.after(Phase::Cool)[index],
        }
    }
}

/// Each of `fans` whose cone reaches `pos`, with its strength there.
fn gusts(
    openings: &Openings,
    fans: &[Heater],
    pos: Pos,
) -> impl Iterator<Item = (Heater, Degrees)> {
    let in_reach = move |fan: &&Heater| {
        let Pos { row, col } = fan.pos;
        let distance = row.abs_diff(pos.row).max(col.abs_diff(pos.col));
        distance <= u16::from(fan.power.get())
    };
    fans.iter().filter(in_reach).filter_map(move |&fan| {
        let gust = fan.cone(openings).into_iter().find(|it| it.pos == pos)?;
        Some((fan, gust.gain))
    })
}
