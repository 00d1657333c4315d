//! One moment of an example.

use bevy::prelude::*;

use crate::game::ui::theme;
use crate::rules::{Degrees, Edge, Facing, Heater, Pos, Puzzle};
use crate::store::Stars;

/// A small room with its temperatures, what is pointed out in it, and a caption.
#[derive(Clone, PartialEq)]
pub struct Slide {
    pub room: Puzzle,
    pub heaters: Vec<Heater>,
    pub degrees: Vec<Degrees>,
    /// The temperature at the top of the colour scale.
    pub top: Degrees,
    pub outlined: Vec<Pos>,
    /// Walls that cut the wind short.
    pub cutting: Vec<Edge>,
    pub crossings: Vec<Crossing>,
    pub caption: String,
    /// The colour of the caption and the outlines.
    pub ink: Color,
    pub stars: Option<Stars>,
}

/// Wind or heat that leaves a cell by one side.
#[derive(Clone, Copy, PartialEq)]
pub struct Crossing {
    pub from: Pos,
    pub side: Facing,
    /// How much heat; wind has no amount.
    pub amount: Option<Degrees>,
}

impl Slide {
    /// `room` at 0°.
    pub fn cold(room: &Puzzle, heaters: &[Heater], top: Degrees) -> Self {
        Self {
            room: room.clone(),
            heaters: heaters.to_vec(),
            degrees: vec![0; room.board().size().area()],
            top,
            outlined: Vec::new(),
            cutting: Vec::new(),
            crossings: Vec::new(),
            caption: String::new(),
            ink: theme::TEXT,
            stars: None,
        }
    }

    /// The same room at other temperatures.
    pub fn showing(&self, degrees: &[Degrees], caption: impl Into<String>) -> Self {
        Self {
            degrees: degrees.to_vec(),
            caption: caption.into(),
            ..self.clone()
        }
    }

    pub fn outlining(self, cells: impl IntoIterator<Item = Pos>, ink: Color) -> Self {
        Self {
            outlined: cells.into_iter().collect(),
            ink,
            ..self
        }
    }

    /// How long it takes to read.
    pub fn seconds(&self) -> f32 {
        0.5 + self.caption.chars().count() as f32 / 18.0
    }
}
