//! One moment of an example.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::game::ui::theme;
use crate::level::GoalSpec;
use crate::rules::{Degrees, Edge, Facing, Letter, Placement, Pos, Puzzle, RunState, Switches};
use crate::store::Stars;

/// A small room with its temperatures, what is pointed out in it, and a caption.
#[derive(Clone, PartialEq)]
pub struct Slide {
    pub room: Puzzle,
    pub pieces: Placement,
    /// The thermostats that are on, and the hold count.
    pub on: Switches,
    pub held: u32,
    /// The art of each goal.
    pub goals: BTreeMap<Letter, GoalSpec>,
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
    pub fn cold(room: &Puzzle, pieces: impl Into<Placement>, top: Degrees) -> Self {
        Self {
            room: room.clone(),
            pieces: pieces.into(),
            on: default(),
            held: 0,
            goals: default(),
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

    /// The same room as a tick left it.
    pub fn in_state(&self, state: &RunState, caption: impl Into<String>) -> Self {
        Self {
            on: state.on,
            held: state.held,
            ..self.showing(&state.temperatures, caption)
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
