//! The two teams: launching their ships, and seating players in them.

use super::carriers;
use super::flight::Ship;
use super::pilots::{Doctrine, Pilot, Task};
use super::rocks::in_ball;
use super::rules::{SHIP_RADIUS, Team};
use super::sim::Dogfight;
use super::wings::{Post, SLOTS, WING_SIZE};
use crate::ai::blackboard::Blackboard;
use crate::ai::geometry::Ray;
use crate::sim::{AgentId, Happening, Output, ticks};
use glam::{Quat, Vec2, Vec3, vec3};
use hecs::Entity;

/// A fleet starts as a wall this far from the middle, with its wings about this far apart.
const START_LINE: f32 = 340.0;
const SPACING: f32 = 46.0;
/// A wall thins out beyond this many wings, so that a great fight is no more crowded than a small one.
const CLOSE_WINGS: f32 = 13.0;
const THINNING: f32 = 0.33;
/// A carrier launches a ship this often.
const LAUNCH_TICKS: u32 = ticks(0.15);
/// Orange's reserve sets out at this tick.
const RESERVE_TICK: u32 = ticks(3.0);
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
    pub collisions: u32,
    /// Ticks added up over its wingmen: in all, and in formation.
    pub wingman_ticks: u32,
    pub formed_ticks: u32,
}

#[derive(Clone)]
pub struct Fleet {
    pub doctrine: Doctrine,
    pub board: Blackboard<AgentId, Task>,
    pub launched: u32,
    /// Every ship that it has had, in order. Each four are a wing.
    pub roll: Vec<AgentId>,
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
    /// How many ships a team should have had by now.
    pub(super) fn strength_wanted(&self, team: Team) -> u32 {
        let has_reserve = team == Team::Orange && self.tick >= RESERVE_TICK;
        self.rules.ships[team as usize] + if has_reserve { self.rules.reserve } else { 0 }
    }

    /// Sets both fleets out in their wings, facing each other.
    pub(super) fn deploy(&mut self) {
        for team in Team::BOTH {
            for wing in 0..self.strength_wanted(team).div_ceil(WING_SIZE as u32) {
                let leader = self.starting_place(wing);
                let left = self.strength_wanted(team) - self.fleets[team as usize].launched;
                for slot in SLOTS.into_iter().take(left as usize) {
                    self.add_ship(team, team.facing() * (leader + slot), team.facing());
                }
            }
        }
    }

    /// Wings fill a wall outwards from its middle, as seeds do a sunflower.
    fn starting_place(&mut self, wing: u32) -> Vec3 {
        const GOLDEN_ANGLE: f32 = 2.399_963;
        let spacing = SPACING * libm::powf((wing as f32 / CLOSE_WINGS).max(1.0), THINNING);
        let across = Vec2::from_angle(wing as f32 * GOLDEN_ANGLE) * spacing * (wing as f32).sqrt();
        let wander = in_ball(&mut self.rng);
        // The first is a player's, and is a little behind, to have the other wings in view.
        let depth =
            if wing == 0 { 60.0 } else { wander.z * 40.0 - across.length().min(300.0) * 0.3 };
        // The wall has a gap, so that no wing starts on course for its own carrier.
        let gap = carriers::RADIUS + 25.0;
        let mut height = across.y * 0.8 + 30.0;
        if height < carriers::HEIGHT + gap {
            height -= 2.0 * gap;
        }
        vec3(across.x * 1.25, height, START_LINE + depth) + wander * 6.0
    }

    /// Launches or recalls ships, until each team has had as many as the rules say.
    pub(super) fn muster(&mut self, out: &mut Output) {
        for team in Team::BOTH {
            let wanted = self.strength_wanted(team);
            let launched = self.fleets[team as usize].launched;
            if launched <= wanted {
                if launched < wanted && self.tick.is_multiple_of(LAUNCH_TICKS) {
                    let (position, attitude) = carriers::bay(team, launched);
                    let id = self.add_ship(team, position, attitude);
                    out.emit_in_space(Happening::Spawned, id, position, 0.0);
                }
                continue;
            }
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

    fn add_ship(&mut self, team: Team, mut position: Vec3, attitude: Quat) -> AgentId {
        if let Some((rock, _)) = self.rocks.hit(&Ray::between(position, position), SHIP_RADIUS) {
            position.y = rock.centre.y + rock.radius + 3.0 * SHIP_RADIUS;
        }
        let id = self.berths.len() as AgentId;
        let ship = Ship::new(id, team, position.clamp_length_max(self.rules.radius), attitude);
        let entity = self.world.spawn((ship, Pilot::default(), Post::default()));
        self.berths.push(Berth { team, ship: Some(entity) });
        let fleet = &mut self.fleets[team as usize];
        fleet.roll.push(id);
        fleet.launched += 1;
        id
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
