//! The contestants: who they are, how they stand, and where they come back.

use super::bodies::{Body, Index, Role};
use super::brains::{Brain, Design};
use super::pellets::random_place;
use super::rules::{
    DRIFTER_MASS, DRIFTER_RESPAWN_TICKS, LONGEST_PROTECTION_TICKS, PROTECTION_TICKS, RESPAWN_TICKS,
    Rules, START_MASS,
};
use super::sim::Agar;
use crate::common::identity::{Badge, Identity};
use crate::sim::input::{Intent, Stick};
use crate::sim::{AgentId, Happening, Output, Random, Setup};
use glam::Vec2;
use rand::RngExt;

/// How many places are compared for a spawn, and how far round each is searched for danger.
const SPAWN_TRIES: u32 = 8;
const SAFE_GAP: f32 = 300.0;
/// The first bots start on a ring round the middle, which leaves a player room. It has
/// two places for each kind of mind, and this much radius for each place.
const OPENING_GAP: f32 = 50.0;
const WIDEST_OPENING: f32 = 500.0;

const fn identity(
    kind: &'static str,
    label: &'static str,
    title: &'static str,
    badge: Badge,
) -> Identity {
    Identity { kind, label, title, badge }
}

pub const FSM: Identity = identity("fsm", "FSM", "State machine", Badge::Square);
pub const TREE: Identity = identity("tree", "TREE", "Behaviour tree", Badge::Triangle);
pub const INFLUENCE: Identity = identity("influence", "INFLUENCE", "Influence map", Badge::Hexagon);
const DRIFTER: Identity = identity("drifter", "DRIFTER", "Drifters", Badge::Ring);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Player,
    Fsm,
    Tree,
    Influence,
    /// Follows a brain file that the user brought, counted from 0.
    Guest(u8),
    Drifter,
}

impl Kind {
    pub fn identity(self, designs: &[Design]) -> Identity {
        match self {
            Self::Player => Identity::PLAYER,
            Self::Fsm => FSM,
            Self::Tree => TREE,
            Self::Influence => INFLUENCE,
            Self::Drifter => DRIFTER,
            Self::Guest(number) => {
                let design = self.design(designs).expect("a guest has a brain file");
                designs[design].file.identity(number)
            }
        }
    }

    /// Which of `designs` it follows. Our tree stands in for a player who has left their seat.
    pub fn design(self, designs: &[Design]) -> Option<usize> {
        let named = |who: Identity| designs.iter().position(|design| design.file.name == who.kind);
        match self {
            Self::Fsm => named(FSM),
            Self::Tree | Self::Player => named(TREE),
            Self::Guest(number) => {
                (0..designs.len()).filter(|&i| !designs[i].file.shipped).nth(number.into())
            }
            Self::Influence | Self::Drifter => None,
        }
    }
}

/// A contestant's cells, summed up.
#[derive(Clone, Copy, Debug)]
pub struct Whole {
    /// The biggest cell, from which a bot sees and steers.
    pub lead: Body,
    pub mass: f32,
    pub cells: u32,
    /// The centre of mass.
    pub centre: Vec2,
}

#[derive(Clone, Debug)]
pub struct Seat {
    /// Players have the first seats, in order.
    pub kind: Kind,
    pub who: Identity,
    pub brain: Brain,
    /// Whether a person had its controls in the last tick.
    pub held: bool,
    /// Whether tuning has taken it out of the round.
    pub retired: bool,
    /// `None` while waiting to respawn.
    pub whole: Option<Whole>,
    pub intent: Intent,
    /// Whether the split button was down a tick ago. Holding it splits only once.
    pub held_split: bool,
    pub can_eject_at: u32,
    pub respawn_at: u32,
    /// Ticks for which it can neither eat another cell nor be eaten.
    pub protection: u32,
    pub meals: u32,
    pub deaths: u32,
    /// Mass added up over the ticks that it has been in play, and how many those are.
    mass_ticks: f64,
    ticks_in_play: u32,
}

impl Seat {
    pub fn new(kind: Kind, rules: &Rules, designs: &[Design]) -> Self {
        Self {
            kind,
            who: kind.identity(designs),
            brain: Brain::new(kind, rules, designs),
            held: kind == Kind::Player,
            retired: false,
            whole: None,
            intent: Intent::default(),
            held_split: false,
            can_eject_at: 0,
            respawn_at: 0,
            protection: 0,
            meals: 0,
            deaths: 0,
            mass_ticks: 0.0,
            ticks_in_play: 0,
        }
    }

    pub fn mass(&self) -> f32 {
        self.whole.map_or(0.0, |whole| whole.mass)
    }

    pub fn is_protected(&self) -> bool {
        self.protection > 0
    }

    /// Someone who has not found the controls yet keeps their protection for longer.
    pub fn wear_protection(&mut self) {
        if self.intent.movement != Stick::default() {
            self.protection = self.protection.min(PROTECTION_TICKS);
        }
        self.protection = self.protection.saturating_sub(1);
    }

    pub fn tally(&mut self) {
        self.mass_ticks += f64::from(self.mass());
        self.ticks_in_play += u32::from(self.whole.is_some());
    }

    /// Time spent waiting to respawn is left out. Drifters wait longer, and counting that as no
    /// mass would flatter the bots that are measured against them.
    pub fn mean_mass(&self) -> f64 {
        match self.ticks_in_play {
            0 => f64::from(self.mass()),
            ticks => self.mass_ticks / f64::from(ticks),
        }
    }

    pub fn lose_life(&mut self, tick: u32) {
        self.whole = None;
        self.deaths += 1;
        let drifts = self.kind == Kind::Drifter;
        self.respawn_at = tick + if drifts { DRIFTER_RESPAWN_TICKS } else { RESPAWN_TICKS };
    }
}

/// Players, then the minds taking turns, then drifters.
pub fn roster(setup: &Setup) -> Vec<Kind> {
    let count = |name| setup.params.count(name);
    let mut minds = vec![(Kind::Fsm, "fsm"), (Kind::Tree, "tree"), (Kind::Influence, "influence")];
    minds.extend((0..setup.guests().count() as u8).map(|number| (Kind::Guest(number), "guests")));
    let mut kinds = vec![Kind::Player; setup.players];
    for turn in 0..minds.iter().map(|mind| count(mind.1)).max().unwrap_or(0) {
        kinds.extend(minds.iter().filter(|mind| turn < count(mind.1)).map(|mind| mind.0));
    }
    kinds.extend((0..count("drifters")).map(|_| Kind::Drifter));
    kinds
}

impl Agar {
    /// Puts players in the middle, the first bots round them, and the rest anywhere outside those.
    pub(super) fn open(&mut self) {
        let (middle, size) = (self.rules.size / 2.0, self.rules.size);
        let players = self.seats.iter().filter(|seat| seat.kind == Kind::Player).count();
        let places = 2 * (self.designs.len() + 1);
        let ring = (OPENING_GAP * places as f32).min(WIDEST_OPENING);
        let turn = self.rng.random_range(0.0..std::f32::consts::TAU);
        for id in 0..self.seats.len() {
            let way = Vec2::from_angle(turn + id as f32 * std::f32::consts::TAU / places as f32);
            let place = if id < players {
                middle + way * id.min(1) as f32 * ring / 3.0
            } else if id < players + places {
                middle + way * ring
            } else {
                std::iter::repeat_with(|| random_place(size, 60.0, &mut self.rng))
                    .find(|place| place.distance(middle) > ring * 1.4)
                    .expect("the search never ends without one")
            };
            self.spawn(id as AgentId, place);
        }
    }

    pub(super) fn respawn(&mut self, out: &mut Output) {
        for id in 0..self.seats.len() {
            let seat = &self.seats[id];
            if seat.whole.is_none() && !seat.retired && seat.respawn_at <= self.tick {
                let place = open_place(self.rules.size, &self.index, &mut self.rng);
                let mass = self.spawn(id as AgentId, place);
                out.emit(Happening::Spawned, id as AgentId, place, mass);
            }
        }
    }

    fn spawn(&mut self, id: AgentId, place: Vec2) -> f32 {
        let seat = &mut self.seats[id as usize];
        let drifts = seat.kind == Kind::Drifter;
        let mass = if drifts { self.rng.random_range(DRIFTER_MASS) } else { START_MASS };
        seat.brain.start_afresh(seat.kind, &self.rules, &self.designs);
        (seat.protection, seat.intent) = (LONGEST_PROTECTION_TICKS, Intent::default());
        let mut body = Body::new(place, mass);
        // Too slow to notice, but it gives the cell a heading.
        body.velocity = Vec2::from_angle(self.rng.random_range(0.0..std::f32::consts::TAU)) * 1e-3;
        self.world.spawn((body, Role::Cell { seat: id, whole_at: 0 }));
        mass
    }

    /// Brings the index and each seat's `whole` up to date with the world.
    pub(super) fn survey(&mut self) {
        self.index.rebuild(&mut self.world);
        self.seats.iter_mut().for_each(|seat| seat.whole = None);
        for thing in &self.index.things {
            let (Role::Cell { seat, .. }, body) = (thing.role, thing.body) else { continue };
            let first = Whole { lead: body, mass: 0.0, cells: 0, centre: body.position };
            let whole = self.seats[seat as usize].whole.get_or_insert(first);
            whole.mass += body.mass;
            whole.cells += 1;
            whole.centre = whole.centre.lerp(body.position, body.mass / whole.mass);
            if body.mass > whole.lead.mass {
                whole.lead = body;
            }
        }
    }
}

/// The first of a few random places with nothing big near, or else the one with most room.
pub fn open_place(size: Vec2, index: &Index, rng: &mut Random) -> Vec2 {
    let mut best = (f32::MIN, Vec2::ZERO);
    for _ in 0..SPAWN_TRIES {
        let place = random_place(size, 120.0, rng);
        let big = index.touching(place, SAFE_GAP).filter(|thing| thing.body.mass > START_MASS);
        let gaps = big.map(|thing| thing.body.position.distance(place) - thing.body.radius());
        let room = gaps.fold(SAFE_GAP, f32::min);
        if room > best.0 {
            best = (room, place);
        }
        if room >= SAFE_GAP {
            break;
        }
    }
    best.1
}
