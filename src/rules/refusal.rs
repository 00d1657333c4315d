//! Why a piece cannot go where it was put.

use super::{Kind, Power};

/// Why a piece cannot go where it was put.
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
    #[error("a thermostat stands on that cell")]
    OnThermostat,
    #[error("a cooler stands on that cell")]
    OnCooler,
    #[error("a fixed cooler stands on that cell")]
    OnFixedCooler,
    #[error("a heater cannot face a door")]
    FacesDoor,
    #[error("a heater cannot face a screen")]
    FacesScreen,
    #[error("this level has no cooler of power {0}")]
    NoSuchCooler(Power),
    #[error("every cooler of power {0} is placed already")]
    NoCoolerLeft(Power),
    #[error("that side is the outer wall")]
    OnFrame,
    #[error("a wall stands on that edge")]
    OnWall,
    #[error("a door stands on that edge")]
    OnDoor,
    #[error("another screen stands on that edge")]
    OnScreen,
    #[error("that edge is the side of a solid cell")]
    BesideSolid,
    #[error("this level takes screens on rails only")]
    NotRail,
    #[error("a heater or a cooler faces that edge")]
    Faced,
    #[error("this level has no screens")]
    NoScreens,
    #[error("every screen is placed already")]
    NoScreenLeft,
    #[error("a screen cannot be fixed")]
    FixedScreen,
    #[error("that cell is a socket")]
    FixedOnSocket,
}

impl Refusal {
    /// The message as it is said of a piece of this kind, where it would take that for a heater.
    pub fn said_of(self, kind: Kind) -> String {
        let name = kind.name();
        match self {
            Self::Occupied if !matches!(kind, Kind::Heater(_)) => {
                "a heater stands on that cell".into()
            }
            Self::Reserved
            | Self::NotSocket
            | Self::FacesWall
            | Self::FacesSolid
            | Self::FacesEdge
            | Self::FacesDoor
            | Self::FacesScreen => self.to_string().replace("heater", name),
            _ => self.to_string(),
        }
    }
}
