//! The two teams: launching their ships, and seating players in them.

use super::flight::Ship;
use super::pilots::{Doctrine, Pilot, Task};
use super::rocks::in_ball;
use super::rules::{SHIP_RADIUS, Team};
use super::sim::Dogfight;
use crate::ai::blackboard::Blackboard;
use crate::ai::geometry::Ray;
use crate::sim::{AgentId, Happening, Output, ticks};
use glam::{Quat, Vec2, Vec3, vec3};
use hecs::Entity;

/// A fleet starts as a wall this far from the middle, with its ships about this far apart.
const START_LINE: f32 = 370.0;
const SPACING: f32 = 31.0;
/// A wall thins out beyond its first fifty ships, so that a great fight is no more crowded than a small one.
const THINNING: f32 = 0.33;
/// Reinforcements come in this much of the arena's radius from the middle.
const ARRIVAL: f32 = 0.62;
/// How long a player watches their ship burn, before taking the next.
const SEAT_CHANGE_TICKS: u32 = ticks(1.6);

#[derive(Clone, Copy, Debug, Default)]
pub struct Record {
    pub shots: u32,
    pub hits: u32,
    /// Those of its hits that were on its own ships.
    pub friendly_hits: u32,
    pub lost: u32,
    /// Those of its losses that a collision finished.
    pub crashed: u32,
}

#[derive(Clone)]
pub struct Fleet {
    pub doctrine: Doctrine,
    pub board: Blackboard<AgentId, Task>,
    pub launched: u32,
    pub record: Record,
}

/// What remains of an id when its ship has gone.
#[derive(Clone, Copy, Debug)]
pub struct Berth {
    pub team: Team,
    pub ship: Option<Entity>,
}

#[derive(Clone, Copy, Debug)]
pub enum Seat {
    In(AgentId),
    /// It will take the free ship nearest to `place`, at tick `until`.
    Waiting {
        place: Vec3,
        until: u32,
    },
}

impl Dogfight {
    /// Launches or recalls ships, until each team has had as many as the rules say.
    pub(super) fn muster(&mut self, out: &mut Output) {
        for team in Team::BOTH {
            let (wanted, launched) =
                (self.rules.ships[team as usize], self.fleets[team as usize].launched);
            (0..wanted.saturating_sub(launched)).for_each(|place| self.launch(team, place, out));
            let newest = (0..self.berths.len() as AgentId).rev().filter(|&id| {
                self.berths[id as usize].team == team && self.berths[id as usize].ship.is_some()
            });
            // The last is never recalled, so that a slider cannot end the fight.
            let mut recalled: Vec<_> = newest.collect();
            recalled.pop();
            recalled.truncate(launched.saturating_sub(wanted) as usize);
            recalled.into_iter().for_each(|id| self.remove(id));
            self.fleets[team as usize].launched = wanted;
        }
    }

    /// Ships fill a wall outwards from its middle, as seeds do a sunflower.
    fn launch(&mut self, team: Team, place: u32, out: &mut Output) {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let spacing = SPACING * libm::powf(place.max(50) as f32 / 50.0, THINNING);
        let across =
            Vec2::from_angle(place as f32 * GOLDEN_ANGLE) * spacing * (place as f32).sqrt();
        let (back, wander) = (
            if self.tick == 0 { START_LINE } else { ARRIVAL * self.rules.radius },
            in_ball(&mut self.rng),
        );
        // The first is a player's, and is a little behind, to have its wingmen in view.
        let depth =
            if place == 0 { 45.0 } else { wander.z * 60.0 - across.length().min(300.0) * 0.12 };
        let attitude = Quat::from_rotation_y(team as u8 as f32 * std::f32::consts::PI);
        let mut position =
            attitude * (vec3(across.x * 1.25, across.y * 0.8, back + depth) + wander * 6.0);
        if let Some((rock, _)) = self.rocks.hit(&Ray::between(position, position), SHIP_RADIUS) {
            position.y = rock.centre.y + rock.radius + 3.0 * SHIP_RADIUS;
        }
        let id = self.berths.len() as AgentId;
        let ship = Ship::new(id, team, position.clamp_length_max(self.rules.radius), attitude);
        self.berths.push(Berth { team, ship: Some(self.world.spawn((ship, Pilot::default()))) });
        out.emit_in_space(Happening::Spawned, id, position, 0.0);
    }

    /// Takes a ship out of the fight, and all that either team had written by it or about it.
    pub(super) fn remove(&mut self, id: AgentId) {
        let Some(ship) = self.ship(id) else { return };
        let entity = self.berths[id as usize].ship.take().expect("it was just found");
        self.world.despawn(entity).expect("a berth holds a live ship");
        self.fleets.iter_mut().for_each(|fleet| fleet.board.forget(id));
        if let Some(player) = self.owner(id) {
            self.seats[player] =
                Seat::Waiting { place: ship.position, until: self.tick + SEAT_CHANGE_TICKS };
        }
    }

    /// Gives each player who is waiting the nearest wingman. All players fly for blue.
    pub(super) fn seat_players(&mut self) {
        for player in 0..self.seats.len() {
            if let Seat::Waiting { place, until } = self.seats[player]
                && until <= self.tick
            {
                let free =
                    self.radar.fleet(Team::Blue).filter(|ship| self.owner(ship.id).is_none());
                let nearest = free.min_by(|a, b| {
                    a.position.distance(place).total_cmp(&b.position.distance(place))
                });
                self.seats[player] = nearest.map_or(self.seats[player], |ship| Seat::In(ship.id));
            }
        }
    }

    pub(super) fn owner(&self, id: AgentId) -> Option<usize> {
        owner(&self.seats, id)
    }
}

/// The player whose own ship this is.
pub fn owner(seats: &[Seat], id: AgentId) -> Option<usize> {
    seats.iter().position(|seat| matches!(*seat, Seat::In(own) if own == id))
}
