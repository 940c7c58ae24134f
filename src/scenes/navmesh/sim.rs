//! A round of Navmesh. Units are a short list and not a hecs world, since each reads its whole group.

use super::battle::Beacon;
use super::command::{Grip, Tool};
use super::field::Field;
use super::march::Formation;
use super::rules::{Rules, UNIT_RADIUS};
use super::unit::{OURS, Order, PATROL, THEIRS, Unit};
use crate::ai::navmesh::Navigator;
use crate::common::identity::{Badge, Identity};
use crate::files::polygons;
use crate::mind::thought::Tone;
use crate::sim::cursor::{BOARD, Cursor, Hand, Handling};
use crate::sim::hash::StateHash;
use crate::sim::input::{Input, Stick};
use crate::sim::metric::Owner;
use crate::sim::report::{Report, Standing};
use crate::sim::{Agent, AgentId, Output, Random, Revision, Scratch, Setup, Sim, shortened};
use glam::{DVec2, Vec3, dvec2};
use rand::{RngExt, SeedableRng};

/// The cursor. Units count from 1, and patrols from 101.
pub const COMMANDER: AgentId = 0;
pub const BOT: Identity = Identity {
    kind: "commander",
    label: "COMMANDER",
    title: "Commander bot",
    badge: Badge::Triangle,
};

#[derive(Clone)]
pub struct Skirmish {
    pub(super) rules: Rules,
    pub(super) tick: u32,
    pub(super) rng: Random,
    pub(super) field: Field,
    pub(super) navigator: Scratch<Navigator>,
    /// In order of id, so the squad comes first.
    pub(super) units: Vec<Unit>,
    pub(super) beacons: Vec<Beacon>,
    pub(super) formation: Formation,
    pub(super) cursor: Cursor,
    pub(super) hand: Hand,
    pub(super) tool: Tool,
    pub(super) grip: Option<Grip>,
    /// For each side.
    pub(super) bases: [DVec2; 2],
    pub(super) points: [u32; 2],
    pub(super) downed: [u32; 2],
    pub(super) captures: u32,
    pub(super) has_player: bool,
    is_held: bool,
    /// How often a person has changed the obstacles.
    edits: u32,
}

impl Skirmish {
    pub fn new(setup: &Setup) -> Self {
        let (rules, mut rng) = (Rules::new(setup), Random::seed_from_u64(setup.seed));
        let field = Field::new(setup.level.get(), rules.radius, &mut rng);
        let mut game = Self {
            bases: [0.07, 0.93].map(|x| field.nearest(dvec2(x, 0.5) * BOARD.as_dvec2())),
            rules,
            tick: 0,
            rng,
            field,
            navigator: Scratch::default(),
            units: Vec::new(),
            beacons: Vec::new(),
            formation: Formation::Wedge,
            cursor: Cursor::new(BOARD * glam::vec2(0.2, 0.5)),
            hand: Hand::new(BOARD * glam::vec2(0.2, 0.5)),
            tool: Tool::Order,
            grip: None,
            points: [0; 2],
            downed: [0; 2],
            captures: 0,
            has_player: setup.players > 0,
            is_held: false,
            edits: 0,
        };
        let mut taken = game.bases.to_vec();
        for _ in 0..if game.rules.is_workshop { 1 } else { 3 } {
            taken.push(game.site(&taken));
        }
        game.beacons = taken[2..].iter().copied().map(Beacon::new).collect();
        game.muster();
        game
    }

    /// Brings each side to the strength that the rules give it.
    fn muster(&mut self) {
        let old = std::mem::take(&mut self.units);
        for side in [OURS, THEIRS] {
            for rank in 0..self.rules.units[side] {
                let (id, target) = (1 + 100 * side as u32 + rank, self.bases[side]);
                let order = Order { group: side as u32 * (rank / 2), rank, target };
                let place = Formation::Wedge.place(rank as usize).unwrap_or_default().as_dvec2();
                let fresh = || Unit::new(id, side, self.field.nearest(target + place), order);
                self.units
                    .push(old.iter().find(|unit| unit.id == id).cloned().unwrap_or_else(fresh));
            }
        }
    }

    pub(super) fn present(&self) -> impl Iterator<Item = &Unit> {
        self.units.iter().filter(|unit| unit.back_at <= self.tick)
    }

    /// After the mesh has changed, moves whoever it has left behind back on to it.
    fn settle(&mut self) {
        self.units.iter_mut().for_each(|unit| unit.position = self.field.nearest(unit.position));
    }
}

impl Sim for Skirmish {
    fn step(&mut self, input: &Input, out: &mut Output) {
        if self.finished() {
            return;
        }
        let (held, version) =
            (Handling::holding(input, COMMANDER, self.has_player), self.field.version);
        self.is_held = held.is_some();
        // The bot gives a busy player's orders, but it leaves their workshop alone.
        let is_resting = self.has_player && (self.is_held || self.rules.is_workshop);
        let wish = if is_resting { Handling::default() } else { self.commander_wish() };
        self.command(held.unwrap_or(wish), out);
        if self.field.version != version {
            self.edits += u32::from(self.is_held);
            self.settle();
        }
        self.direct_patrols();
        let (built, tick) = (self.field.built(), self.tick);
        let present: Vec<_> =
            (0..self.units.len()).filter(|&it| self.units[it].back_at <= tick).collect();
        let wishes: Vec<Stick> =
            present.iter().map(|&index| self.think(index, &built.mesh)).collect();
        out.thought = out.watch.and_then(|id| self.thought(id)).or(out.thought.take());
        for (index, wish) in present.into_iter().zip(wishes) {
            let unit = &mut self.units[index];
            let held = Handling::holding(input, unit.id, false).map(|held| match held.pointer {
                Some(at) if held.intent.movement == Stick::default() => {
                    Stick::new((at - unit.at()) / 60.0)
                }
                _ => held.intent.movement,
            });
            unit.is_held = held.is_some();
            unit.advance(held.unwrap_or(wish), &built.mesh);
        }
        self.fight(&built.mesh, out);
        self.contest(out);
        self.tick += 1;
    }

    fn retune(&mut self, setup: &Setup) {
        let rules = Rules::new(setup);
        self.field.change(|floor| floor.radius = rules.radius);
        if rules.method != self.rules.method {
            self.units.iter_mut().for_each(|unit| unit.route.made.0 = u32::MAX);
        }
        self.rules = Rules {
            round_ticks: shortened(self.rules.round_ticks, rules.round_ticks, self.tick),
            ..rules
        };
        self.muster();
        self.settle();
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn length(&self) -> Option<u32> {
        Some(self.rules.round_ticks)
    }

    fn revision(&self) -> Revision {
        Revision { restarts: 0, changes: if self.rules.is_workshop { self.edits } else { 0 } }
    }

    fn creation(&self) -> Option<String> {
        let map = || polygons::write(&self.field.floor);
        self.rules.is_workshop.then(map)
    }

    fn finished(&self) -> bool {
        self.tick >= self.rules.round_ticks
    }

    #[cfg(test)]
    fn contains(&self, position: Vec3) -> bool {
        position.clamp(Vec3::ZERO, BOARD.extend(0.0)) == position
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        match id {
            COMMANDER => Some(if self.has_player { Identity::PLAYER } else { BOT }),
            _ => self.units.iter().find(|unit| unit.id == id).map(Unit::who),
        }
    }

    fn agents(&self) -> Vec<Agent> {
        let playing = ("play", Tone::Player);
        let (doing, tone) = if self.is_held { playing } else { ("command", Tone::Quiet) };
        let commander = Agent {
            id: COMMANDER,
            who: self.who(COMMANDER).unwrap_or(BOT),
            player: self.has_player.then_some(0),
            position: self.cursor.at.extend(0.0),
            velocity: Vec3::ZERO,
            radius: UNIT_RADIUS,
            doing,
            tone,
        };
        let agent = |unit: &Unit| {
            let (doing, tone) = if unit.is_held { playing } else { unit.doing.label() };
            let (position, velocity) = (unit.at().extend(0.0), unit.velocity.extend(0.0));
            Agent {
                id: unit.id,
                who: unit.who(),
                player: None,
                position,
                velocity,
                doing,
                tone,
                ..commander
            }
        };
        [commander.clone()].into_iter().chain(self.present().map(agent)).collect()
    }

    fn favourite(&self) -> Option<AgentId> {
        Some(self.group(self.present().find(|unit| unit.is_selected)?)[0].id)
    }

    fn standings(&self) -> Vec<Standing> {
        let note = if self.rules.is_workshop {
            "10 for each beacon"
        } else {
            "1 a second for each beacon"
        };
        let sides = [self.who(COMMANDER).unwrap_or(BOT), PATROL].into_iter().zip(self.points);
        let standing = |(who, points)| Standing { who, score: points as f32, note: note.into() };
        let mut standings: Vec<_> =
            sides.take(2 - usize::from(self.rules.is_workshop)).map(standing).collect();
        standings.sort_by(|a, b| b.score.total_cmp(&a.score));
        standings
    }

    fn report(&self) -> Report {
        let ours = Owner::Only(self.who(COMMANDER).unwrap_or(BOT));
        let metrics = vec![
            ours.count("captures", "Beacons taken", self.captures),
            ours.count("patrols_downed", "Patrols downed", self.downed[THEIRS]),
            ours.count("units_lost", "Units lost", self.downed[OURS]),
            Owner::Round("the mesh").count("rebuilds", "Times rebuilt", self.field.version),
            ours.count("score", "Points", self.points[OURS]),
            Owner::Only(PATROL).count("patrol_score", "Points", self.points[THEIRS]),
        ];
        let has_rival = !self.rules.is_workshop || !self.has_player;
        let has_winner = self.finished() && has_rival && self.points[OURS] != self.points[THEIRS];
        Report { winner: has_winner.then(|| self.standings()[0].who.kind), metrics }
    }

    fn hash(&self) -> u64 {
        let mut hash = StateHash::new();
        let words = [self.tick, self.rng.clone().random(), self.field.version];
        words.into_iter().chain(self.points).for_each(|word| hash.word(word));
        let units = self.units.iter().flat_map(|unit| [unit.at(), unit.velocity * unit.health]);
        let beacons = self.beacons.iter().map(|beacon| beacon.position.as_vec2() + beacon.charge);
        units.chain(beacons).chain([self.cursor.at]).for_each(|point| hash.point(point));
        hash.finish()
    }

    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        let turns: usize = self.units.iter().flat_map(|unit| &unit.route.turns).map(Vec::len).sum();
        size_of::<Self>()
            + self.field.bytes()
            + self.units.len() * size_of::<Unit>()
            + turns * size_of::<DVec2>()
    }
}
