//! The pilots. Each runs its team's brain file, and flies by the stick as a player does.

mod doing;
mod explain;
mod hazards;
mod leaves;
mod line_of_fire;
mod moves;
mod targets;

pub use doing::Doing;
pub use leaves::LEAVES;
pub use line_of_fire::LineOfFire;
pub use targets::Task;

use super::fleets::owner;
use super::flight::Ship;
use super::guns::Gunsight;
use super::radar::{Contact, Radar};
use super::rocks::Rocks;
use super::rules::{GIMBAL, Rules, Team};
use super::sim::Dogfight;
use super::wings::{Orders, Post};
use crate::ai::blackboard::Blackboard;
use crate::common::identity::Identity;
use crate::mind::brain::{BrainFile, Progress, Runnable};
use crate::mind::decisions::Decisions;
use crate::mind::thought::Panel;
use crate::sim::input::{Input, Intent};
use crate::sim::{AgentId, Output, Random, Setup, ticks};
use glam::Vec3;
use hazards::Hazard;
use leaves::Leaf;
use std::sync::Arc;

/// A team's brain, with its switches and its tuning.
#[derive(Clone)]
pub struct Doctrine {
    pub who: Identity,
    file: Arc<BrainFile>,
    logic: Arc<Runnable<Leaf>>,
    pub fire_check: bool,
    scatter: bool,
    dodge: bool,
    fire_range: f32,
    pub ally_margin: f32,
    break_range: f32,
    reaction_ticks: u32,
}

impl Doctrine {
    /// The first guest flies for orange, and a second for blue.
    pub fn new(setup: &Setup, team: Team, old: Option<&Self>) -> Self {
        let (own, guest) = (team.identity(), setup.guests().nth(team.other() as usize));
        let file = &setup.brains[guest.map_or(team as usize, |(index, _)| index)];
        let params = file.params(&setup.params);
        let switch = |name| params.switch(&format!("{}.{name}", own.kind));
        Self {
            who: guest.map_or(own, |(_, brain)| Identity { badge: own.badge, ..brain.identity(0) }),
            logic: match old.filter(|old| old.file.logic == file.logic) {
                Some(old) => Arc::clone(&old.logic),
                None => Arc::new(Runnable::new(&file.logic, LEAVES, Leaf::at)),
            },
            file: Arc::clone(file),
            fire_check: switch("fire_check"),
            scatter: switch("scatter"),
            dodge: switch("dodge"),
            fire_range: params.number("tree.fire_range"),
            ally_margin: params.number("tree.ally_margin"),
            break_range: params.number("tree.break_range"),
            reaction_ticks: ticks(params.number("tree.reaction")),
        }
    }

    pub fn has_logic_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.logic, &other.logic)
    }
}

/// What one pilot remembers between ticks.
#[derive(Clone, Debug, Default)]
pub struct Pilot {
    progress: Progress<Leaf>,
    memory: Memory,
    /// `None` until its first decision.
    doing: Option<Doing>,
    decisions: Decisions,
}

#[derive(Clone, Debug, Default)]
struct Memory {
    /// What it found when it last looked for each kind of danger.
    obstacle: Option<Hazard>,
    incoming: Option<Hazard>,
    /// The way that it is breaking off, and until when.
    breaking: Option<(Vec3, u32)>,
    /// When its target was last in its sights, or far enough off to be turned to.
    engaged_at: u32,
    chose_at: Option<u32>,
    returning: bool,
}

impl Pilot {
    pub fn doing(&self) -> Doing {
        self.doing.unwrap_or(Doing::Choose)
    }

    pub fn start_afresh(&mut self) {
        self.progress = Progress::default();
    }

    pub fn heap_bytes(&self, doctrine: &Doctrine) -> usize {
        doctrine.logic.progress_bytes() + self.decisions.heap_bytes()
    }
}

/// One pilot during one tick: what it knows, and what it has worked out so far.
struct Cockpit<'a> {
    ship: &'a Ship,
    velocity: Vec3,
    orders: Option<Orders>,
    /// Whether its target is the one in the sight of the player whose ship this is.
    has_players_target: bool,
    /// How far off its nose its guns can point, in radians.
    swing: f32,
    /// Whether its target was chosen to be near its leader's, in this tick.
    has_joined: bool,
    memory: &'a mut Memory,
    board: &'a mut Blackboard<AgentId, Task>,
    doctrine: &'a Doctrine,
    radar: &'a Radar,
    rocks: &'a Rocks,
    rules: &'a Rules,
    rng: &'a mut Random,
    tick: u32,
    watched: bool,
    /// Its target, and where to aim to hit it.
    target: Option<(Contact, Vec3)>,
    line: Option<LineOfFire>,
    /// The sum of the ways that its branches want to go. It becomes one push on the stick.
    heading: Vec3,
    sidestep: Option<Vec3>,
    intent: Intent,
    doing: Doing,
}

impl Dogfight {
    /// Gives every ship its intent for this tick: from whoever holds it, or else from its pilot.
    pub(super) fn decide(&mut self, input: &Input, out: &mut Output) {
        for (ship, pilot, post) in self.world.query_mut::<(&mut Ship, &mut Pilot, &Post)>() {
            let (fleet, tick, watched) =
                (&mut self.fleets[ship.team as usize], self.tick, out.watch == Some(ship.id));
            let owner = owner(&self.seats, ship.id);
            ship.holder = input.holder(ship.id, owner);
            let is_flown = owner.is_some() && ship.holder.is_some();
            let sight = is_flown.then(|| Gunsight::of(ship, &self.radar, &self.rules));
            let players_target = sight.and_then(|sight| sight.target).map(|(enemy, _)| enemy.id);
            // A pilot thinks on while a player flies, so that the team still has its entry.
            let mut cockpit = Cockpit {
                ship,
                velocity: ship.velocity(),
                orders: post.0,
                has_players_target: players_target.is_some(),
                swing: if is_flown { GIMBAL.max(self.rules.aim_assist) } else { GIMBAL },
                has_joined: false,
                memory: &mut pilot.memory,
                board: &mut fleet.board,
                doctrine: &fleet.doctrine,
                radar: &self.radar,
                rocks: &self.rocks,
                rules: &self.rules,
                rng: &mut self.rng,
                tick,
                watched,
                target: None,
                line: None,
                heading: Vec3::ZERO,
                sidestep: None,
                intent: Intent::default(),
                doing: Doing::Idle,
            };
            // So a player's wingmen attack what the player aims at.
            if players_target.is_some() {
                cockpit.write_target(Task::Attack, players_target);
            }
            cockpit.look_round();
            let panel: Option<Panel> =
                fleet.doctrine.logic.tick(&mut pilot.progress, &mut cockpit, tick, watched);
            let wish = cockpit.take_the_stick();
            if pilot.doing.replace(cockpit.doing) != Some(cockpit.doing) {
                pilot.decisions.push(cockpit.doing.decided(tick));
            }
            if let Some(panel) = panel {
                out.thought = Some(cockpit.explain(panel, pilot.decisions.to_vec()));
            }
            if owner == Some(0) {
                out.advice = Some(wish);
            }

            ship.intent = ship.holder.map_or(wish, |player| input.players[player]);
            if ship.holder.is_some() {
                ship.intent.movement = Gunsight::of(ship, &self.radar, &self.rules).steady(
                    ship,
                    ship.intent.movement,
                    &self.rules,
                );
            }
        }
    }
}
