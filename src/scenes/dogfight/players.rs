//! The people in the fight. All fly for blue, and one who is shot down takes over another ship.

use super::radar::Radar;
use super::team::Team;
use crate::sim::{AgentId, ticks};
use glam::Vec3;
use serde::Serialize;

/// How long a player watches their ship burn, before taking the next.
const SEAT_CHANGE_TICKS: u32 = ticks(1.6);

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Seat {
    In(AgentId),
    /// The player will take the free ship nearest to `place`, at tick `until`.
    Waiting {
        place: Vec3,
        until: u32,
    },
}

#[derive(Clone, Default, Serialize)]
pub struct Players {
    pub seats: Vec<Seat>,
    /// What they have scored between them.
    pub score: u32,
    pub kills: u32,
    pub first_kill_at: Option<u32>,
}

impl Players {
    /// The player whose own ship this is.
    pub fn owner_of(&self, id: AgentId) -> Option<usize> {
        self.seats.iter().position(|&seat| seat == Seat::In(id))
    }

    /// Turns the ship's owner out of it, if it has one.
    pub fn lose_ship(&mut self, id: AgentId, place: Vec3, now: u32) {
        if let Some(player) = self.owner_of(id) {
            self.seats[player] = Seat::Waiting { place, until: now + SEAT_CHANGE_TICKS };
        }
    }

    /// Gives each player whose wait is over the nearest free ship.
    pub fn take_free_ships(&mut self, radar: &Radar, now: u32) {
        for player in 0..self.seats.len() {
            let Seat::Waiting { place, until } = self.seats[player] else { continue };
            if now < until {
                continue;
            }
            let free = radar.fleet(Team::Blue).filter(|ship| self.owner_of(ship.id).is_none());
            let nearest = free
                .min_by(|a, b| a.position.distance(place).total_cmp(&b.position.distance(place)));
            if let Some(ship) = nearest {
                self.seats[player] = Seat::In(ship.id);
            }
        }
    }
}
