//! What a guard does when nothing presses: a roll on a possibility map, or a role in a smart zone.

use super::{Context, Order, Senses};
use crate::ai::plan::{Zone, roll};
use crate::scenes::heist::level::{Call, middle};
use crate::scenes::heist::params::Params;
use crate::sim::{AgentId, seconds, ticks};
use glam::Vec2;
use rand::RngExt;
use serde::Serialize;

const ROLL_TICKS: u32 = ticks(1.2);
/// How long it waits in a zone for the rest of the cast.
const WAIT_TICKS: u32 = ticks(25.0);
const ARRIVAL_RANGE: f32 = 0.35;
/// How many times likelier coffee is in company, and a patrol is on edge.
const COMPANY_FACTOR: f32 = 15.0;
const ON_EDGE_FACTOR: f32 = 3.0;
/// At its post it sweeps its gaze this many radians each way, in a wave of this many radians a second.
const SWEEP_ANGLE: f32 = 0.7;
const SWEEP_RATE: f32 = 0.9;
/// Each guard is this far through the wave from the last, so that they do not turn together.
const SWEEP_PHASE: f32 = 2.0;

/// The rows of the possibility map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Situation {
    AtPost,
    AskedAlong,
    OnEdge,
}

impl Situation {
    pub const ALL: [Self; 3] = [Self::AtPost, Self::AskedAlong, Self::OnEdge];
}

/// Its columns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pastime {
    Stay,
    Patrol,
    Coffee,
}

impl Pastime {
    pub const ALL: [Self; 3] = [Self::Stay, Self::Patrol, Self::Coffee];
}

/// For each situation, the odds of each pastime that is possible in it.
pub type PossibilityMap = [[Option<f32>; Pastime::ALL.len()]; Situation::ALL.len()];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Roll {
    pub map: PossibilityMap,
    pub situation: Situation,
    /// From 0 to 1.
    pub die: f32,
    pub chosen: Pastime,
}

/// A role in a smart zone, both by their places in the museum's lists.
#[derive(Clone, Copy)]
pub struct Part {
    pub zone: usize,
    pub role: usize,
}

pub fn part_of(id: AgentId, zones: &[Zone]) -> Option<Part> {
    for (index, zone) in zones.iter().enumerate() {
        if let Some(role) = zone.role_of(id) {
            return Some(Part { zone: index, role });
        }
    }
    None
}

#[derive(Clone, Copy, Serialize)]
pub struct Routine {
    /// Which of the museum's posts is its own.
    pub post: usize,
    /// Which stop of that post's patrol it is heading for, if it is on patrol.
    pub next_stop: Option<usize>,
    /// The tick at which it rolls again, or gives up waiting in a zone.
    due: u32,
    #[serde(skip)]
    pub last_roll: Option<Roll>,
}

impl Routine {
    pub fn at_post(post: usize) -> Self {
        Self { post, next_stop: None, due: 0, last_roll: None }
    }

    pub fn carry_on(&mut self, is_on_edge: bool, context: &mut Context) -> Order {
        let senses = context.senses;
        if senses.is_porter
            && part_of(senses.id, context.zones).is_none()
            && let Some(zone) = zone_with_vacancy(Call::Porter, context)
        {
            self.take_part(senses.id, &mut context.zones[zone], senses.now);
        }
        if let Some(part) = part_of(senses.id, context.zones) {
            return self.act(part, senses, &mut context.zones[part.zone]);
        }
        if let Some(order) = self.patrol(senses) {
            return order;
        }

        let post = &senses.museum.posts[self.post];
        if !has_reached(middle(post.tile), senses) {
            return Order::walk_to(middle(post.tile));
        }
        // Back from a zone, `due` is still the end of its wait there.
        if senses.now >= self.due || self.due > senses.now + ROLL_TICKS {
            self.roll_for_pastime(is_on_edge, context);
        }
        let phase = seconds(senses.now) * SWEEP_RATE + senses.id as f32 * SWEEP_PHASE;
        Order::face(Vec2::from_angle(SWEEP_ANGLE * libm::sinf(phase)).rotate(post.facing))
    }

    fn roll_for_pastime(&mut self, is_on_edge: bool, context: &mut Context) {
        let senses = context.senses;
        let coffee_zone = zone_with_vacancy(Call::Odds, context);
        let has_company =
            coffee_zone.is_some_and(|zone| context.zones[zone].cast().any(|actor| actor.is_some()));
        let situation = if is_on_edge {
            Situation::OnEdge
        } else if has_company && context.params.has_radio {
            Situation::AskedAlong
        } else {
            Situation::AtPost
        };
        let has_patrol = !senses.museum.posts[self.post].patrol.is_empty();
        let map = possibility_map(context.params, has_patrol, coffee_zone.is_some());

        let die = context.rng.random();
        let column = roll(&map[situation as usize], die);
        let chosen = column.map_or(Pastime::Stay, |column| Pastime::ALL[column]);
        self.last_roll = Some(Roll { map, situation, die, chosen });
        self.due = senses.now + ROLL_TICKS;

        match (chosen, coffee_zone) {
            (Pastime::Patrol, _) => self.next_stop = Some(0),
            (Pastime::Coffee, Some(zone)) => {
                self.take_part(senses.id, &mut context.zones[zone], senses.now)
            }
            _ => {}
        }
    }

    /// `None` unless it is on patrol.
    fn patrol(&mut self, senses: &Senses) -> Option<Order> {
        let index = self.next_stop.take()?;
        let stop = middle(*senses.museum.posts[self.post].patrol.get(index)?);
        self.next_stop = Some(if has_reached(stop, senses) { index + 1 } else { index });
        Some(Order::walk_to(stop))
    }

    /// Joins a zone, if that has a role free.
    pub fn take_part(&mut self, id: AgentId, zone: &mut Zone, now: u32) {
        if zone.join(id).is_some() {
            self.next_stop = None;
            self.due = now + WAIT_TICKS;
        }
    }

    /// The zone holds the script. The guard only goes where its role says, and faces the next role.
    fn act(&self, part: Part, senses: &Senses, zone: &mut Zone) -> Order {
        let script = &senses.museum.zones[part.zone];
        let beat = zone.beat().map(|beat| &script.timeline[beat]);
        if beat.is_none() && senses.now >= self.due {
            zone.leave(senses.id);
        }
        let place = match beat.and_then(|beat| beat.lead_moves_to) {
            Some(tile) if part.role == 0 => middle(tile),
            _ => middle(script.roles[part.role].tile),
        };
        if !has_reached(place, senses) {
            return Order::walk_to(place);
        }
        zone.arrive(senses.id);
        let partner = middle(script.roles[(part.role + 1) % script.roles.len()].tile);
        Order::face((partner - place).normalize_or_zero())
    }
}

/// Company makes coffee much likelier. On edge it patrols more, and coffee is out of the question.
fn possibility_map(params: &Params, has_patrol: bool, has_coffee: bool) -> PossibilityMap {
    let stay = Some(params.stay_odds);
    let patrol = has_patrol.then_some(params.patrol_odds);
    let coffee = has_coffee.then_some(params.coffee_odds);
    Situation::ALL.map(|situation| match situation {
        Situation::AtPost => [stay, patrol, coffee],
        Situation::AskedAlong => [stay, patrol, coffee.map(|odds| odds * COMPANY_FACTOR)],
        Situation::OnEdge => [stay, patrol.map(|odds| odds * ON_EDGE_FACTOR), None],
    })
}

/// The first zone that is called in this way and has a role free.
fn zone_with_vacancy(call: Call, context: &Context) -> Option<usize> {
    let mut zones = context.senses.museum.zones.iter().zip(context.zones.iter());
    zones.position(|(script, zone)| script.call == call && zone.cast().any(|actor| actor.is_none()))
}

fn has_reached(place: Vec2, senses: &Senses) -> bool {
    senses.position.distance(place) < ARRIVAL_RANGE
}
