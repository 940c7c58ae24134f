//! The two sides.

use super::{BLUE, ORANGE};
use crate::common::identity::Identity;
use glam::Quat;
use serde::Serialize;
use std::ops::{Index, IndexMut};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Team {
    Blue,
    Orange,
}

impl Team {
    pub const BOTH: [Self; 2] = [Self::Blue, Self::Orange];

    /// A guest brain's fleet has a name of its own, but keeps its team's badge.
    pub fn of(who: Identity) -> Self {
        if who.badge == BLUE.badge { Self::Blue } else { Self::Orange }
    }

    pub fn identity(self) -> Identity {
        match self {
            Self::Blue => BLUE,
            Self::Orange => ORANGE,
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::Blue => Self::Orange,
            Self::Orange => Self::Blue,
        }
    }

    /// How its ships point at the start.
    pub fn facing(self) -> Quat {
        match self {
            Self::Blue => Quat::IDENTITY,
            Self::Orange => Quat::from_rotation_y(std::f32::consts::PI),
        }
    }
}

/// One of something for each side, indexed by [`Team`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct PerTeam<T> {
    pub blue: T,
    pub orange: T,
}

impl<T> PerTeam<T> {
    pub fn from_fn(make: impl Fn(Team) -> T) -> Self {
        Self { blue: make(Team::Blue), orange: make(Team::Orange) }
    }
}

impl<T> Index<Team> for PerTeam<T> {
    type Output = T;

    fn index(&self, team: Team) -> &T {
        match team {
            Team::Blue => &self.blue,
            Team::Orange => &self.orange,
        }
    }
}

impl<T> IndexMut<Team> for PerTeam<T> {
    fn index_mut(&mut self, team: Team) -> &mut T {
        match team {
            Team::Blue => &mut self.blue,
            Team::Orange => &mut self.orange,
        }
    }
}
