//! Where the player may stand a heater.

use super::{Facing, Heater, Pos, Power, Puzzle, Tile};

/// Why a heater cannot go where it was put.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages are the documentation")]
pub enum Refusal {
    #[error("that cell is off the board")]
    OffBoard,
    #[error("that cell is solid")]
    Solid,
    #[error("a goal stands on that cell")]
    OnGoal,
    #[error("that floor takes no heater")]
    Reserved,
    #[error("this level takes heaters on sockets only")]
    NotSocket,
    #[error("a fixed heater stands on that cell")]
    Fixed,
    #[error("another heater stands on that cell")]
    Occupied,
    #[error("a heater cannot face a wall")]
    FacesWall,
    #[error("a heater cannot face a solid cell")]
    FacesSolid,
    #[error("a heater cannot face the board's edge")]
    FacesEdge,
    #[error("this level has no heater of power {0}")]
    NoSuchPower(Power),
    #[error("every heater of power {0} is placed already")]
    NoneLeft(Power),
}

impl Puzzle {
    /// Whether `pos` is the kind of cell that takes a heater.
    pub fn check_cell(&self, pos: Pos) -> Result<(), Refusal> {
        if !self.board().size().contains(pos) {
            return Err(Refusal::OffBoard);
        }
        match self.board().tile(pos) {
            Tile::Floor if self.has_sockets() => Err(Refusal::NotSocket),
            Tile::Floor | Tile::Socket => Ok(()),
            Tile::Reserved => Err(Refusal::Reserved),
            Tile::Solid => Err(Refusal::Solid),
            Tile::Fixed(_) => Err(Refusal::Fixed),
            Tile::Goal(_) => Err(Refusal::OnGoal),
        }
    }

    /// Whether a heater on `pos`, fixed or placed, may face that way.
    pub fn check_facing(&self, pos: Pos, facing: Facing) -> Result<(), Refusal> {
        let openings = self.openings();
        match openings.size().step(pos, facing) {
            None => Err(Refusal::FacesEdge),
            Some(front) if openings.is_solid(front) => Err(Refusal::FacesSolid),
            Some(_) if openings.through(pos, facing).is_none() => Err(Refusal::FacesWall),
            Some(_) => Ok(()),
        }
    }

    /// Whether `heater` may join those already `placed`.
    pub fn check_heater(&self, placed: &[Heater], heater: Heater) -> Result<(), Refusal> {
        self.check_cell(heater.pos)?;
        if placed.iter().any(|other| other.pos == heater.pos) {
            return Err(Refusal::Occupied);
        }
        self.check_facing(heater.pos, heater.facing)?;
        if !self.stock().contains(&heater.power) {
            Err(Refusal::NoSuchPower(heater.power))
        } else if self.left(placed, heater.power) == 0 {
            Err(Refusal::NoneLeft(heater.power))
        } else {
            Ok(())
        }
    }

    /// Whether a whole placement is legal. If not, the index of the first heater at fault, and why.
    pub fn check_placement(&self, placement: &[Heater]) -> Result<(), (usize, Refusal)> {
        (0..placement.len()).try_for_each(|index| {
            let checked = self.check_heater(&placement[..index], placement[index]);
            checked.map_err(|refusal| (index, refusal))
        })
    }

    /// How many heaters of `power` are still in the box.
    pub fn left(&self, placed: &[Heater], power: Power) -> usize {
        let offered = self.stock().iter().filter(|&&other| other == power).count();
        offered.saturating_sub(placed.iter().filter(|heater| heater.power == power).count())
    }

    /// Those of `heaters` that can stand together here, taken in order.
    pub fn keep_legal(&self, heaters: impl IntoIterator<Item = Heater>) -> Vec<Heater> {
        let mut kept = Vec::new();
        for heater in heaters {
            if self.check_heater(&kept, heater).is_ok() {
                kept.push(heater);
            }
        }
        kept
    }
}
