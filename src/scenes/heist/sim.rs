//! A night at the museum.

use super::body::Body;
use super::casebook::SEARCH_TICKS;
use super::explain;
use super::guard::goals::Goal;
use super::house::House;
use super::level::{middle, tile_of};
use super::rules::{GUARD, PORTER, RADIUS, Rules, SECURITY, THIEF, THINK_TICKS};
use super::staff::Staff;
use super::thief::{Doing, Thief};
use crate::common::identity::Identity;
use crate::mind::brain::{Logic, Rulebook};
use crate::mind::thought::Tone;
use crate::sim::hash::StateHash;
use crate::sim::input::Input;
use crate::sim::metric::{Owner, Unit};
use crate::sim::report::{Report, Standing};
use crate::sim::{
    Agent, AgentId, Happening, Output, Random, Setup, Sim, TICKS_PER_SECOND, shortened, ticks,
};
use glam::Vec2;
use rand::SeedableRng;
use std::sync::Arc;

/// Out of sight for this long, the thief counts as lost.
const LOST_TICKS: u32 = ticks(2.0);
/// The round runs on for this long once it is decided, so that its end can be seen.
const CURTAIN_TICKS: u32 = ticks(1.2);
/// A guard must stay this near for this long, so a thief with breath to spare can tear past.
const GRASP: (f32, u32) = (0.7, ticks(0.5));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Escaped,
    Caught,
    Morning,
}

#[derive(Clone, Copy, Default)]
pub struct Hunts {
    last_seen: Option<u32>,
    pub sightings: u32,
    pub lost: u32,
    pub refound: u32,
}

#[derive(Clone)]
pub struct Night {
    pub(super) rules: Rules,
    pub(super) rulebook: Arc<Rulebook>,
    pub(super) house: House,
    pub(super) staff: Staff,
    pub(super) body: Body,
    pub(super) thief: Thief,
    /// How the thief's present try ended, and at what tick.
    pub(super) ending: Option<(Ending, u32)>,
    pub(super) catches: u32,
    /// A bit for each room that the thief has been in.
    pub(super) rooms_entered: u32,
    pub(super) hunts: Hunts,
    /// Whether any guard saw anything of the thief at the last look.
    pub(super) is_seen: bool,
    /// For how many ticks some guard has had hold.
    held_for: u32,
    failure: Option<String>,
    rng: Random,
    has_player: bool,
    /// A bit for each id that a player had in the last tick.
    held: u32,
}

/// A guest's rules, or else ours.
fn rulebook(setup: &Setup) -> Arc<Rulebook> {
    let mut books = setup
        .brains
        .iter()
        .filter_map(|brain| if let Logic::Rules(book) = &brain.logic { Some(book) } else { None });
    books.next_back().expect("one is shipped").clone()
}

impl Night {
    pub fn new(setup: &Setup) -> Self {
        let plan = &setup.level.get::<super::level::Level>().museum;
        let (rules, rulebook, house) =
            (Rules::new(setup), rulebook(setup), House::new(plan.clone()));
        Self {
            staff: Staff::new(&house, &rules, &rulebook),
            body: Body::new(0, middle(house.exit), Vec2::X),
            thief: Thief::new(&house),
            ending: None,
            catches: 0,
            rooms_entered: 1 << plan.room(house.exit),
            hunts: Hunts::default(),
            is_seen: false,
            held_for: 0,
            failure: None,
            rng: Random::seed_from_u64(setup.seed),
            has_player: setup.players > 0,
            held: 0,
            rules,
            rulebook,
            house,
        }
    }

    /// How the whole round has ended, if it has. A thief who is caught may have another try.
    pub(super) fn outcome(&self) -> Option<Ending> {
        let (ending, tick) = self.ending?;
        let has_time = tick + 2 * CURTAIN_TICKS < self.rules.round_ticks;
        let has_another_try =
            ending == Ending::Caught && self.catches < self.rules.lives && has_time;
        (!has_another_try).then_some(ending)
    }

    /// Puts the jewels and the staff back, and the thief at the door. The clock runs on.
    fn start_again(&mut self) {
        let tick = self.house.tick;
        self.house = House::new(self.house.plan.clone());
        self.house.tick = tick;
        self.staff = Staff::new(&self.house, &self.rules, &self.rulebook);
        self.body = Body::new(0, middle(self.house.exit), Vec2::X);
        self.thief = Thief::new(&self.house);
        (self.ending, self.hunts.last_seen) = (None, None);
        (self.is_seen, self.held_for) = (false, 0);
    }

    fn think(&mut self, out: &mut Output) {
        let now = self.house.tick;
        self.is_seen = self.staff.sense(&self.house, &self.rules, self.body.position);
        if let Err(error) = self.staff.think(&self.house, &self.rules, &mut self.rng) {
            self.failure = Some(format!("at tick {now}, in {}, {error}", self.rulebook.place));
        }
        self.thief.think(&self.body, &self.house, &self.staff.guards, &self.rules);

        let unseen = self.hunts.last_seen.map(|tick| now - tick);
        if let Some(sighting) =
            self.staff.books.iter().find_map(|book| book.sighting.filter(|it| it.tick == now))
        {
            self.hunts.refound +=
                u32::from(unseen.is_some_and(|it| it > LOST_TICKS && it <= SEARCH_TICKS));
            self.hunts.last_seen = Some(now);
            if unseen.is_none_or(|it| it > LOST_TICKS) {
                self.hunts.sightings += 1;
                out.emit(Happening::Hurt("saw the thief"), sighting.by, self.body.position, 1.0);
            }
        } else {
            self.hunts.lost += u32::from(unseen == Some(LOST_TICKS));
        }
    }

    fn decide(&mut self, out: &mut Output) {
        let (at, house) = (self.body.position, &self.house);
        let can_grab = |it: &&super::guard::Guard| {
            !it.is_porter && (it.goal == Goal::Catch || self.held >> it.body.id & 1 == 1)
        };
        let catcher = self
            .staff
            .guards
            .iter()
            .filter(can_grab)
            .find(|it| it.body.position.distance(at) < GRASP.0);
        self.held_for = catcher.map_or(0, |_| self.held_for + 1);
        let ending = if let Some(guard) = catcher.filter(|_| self.held_for >= GRASP.1) {
            out.emit(Happening::Caught { victim: 0, out: true }, guard.body.id, at, 0.0);
            self.catches += 1;
            Ending::Caught
        } else if house.loot() == house.jewels.len() && at.distance(middle(house.exit)) < 0.8 {
            out.emit(Happening::Collected, 0, at, 2000.0);
            Ending::Escaped
        } else if house.tick + CURTAIN_TICKS >= self.rules.round_ticks {
            Ending::Morning
        } else {
            return;
        };
        self.ending = Some((ending, house.tick));
    }

    fn play(&mut self, input: &Input, out: &mut Output) {
        if self.house.tick.is_multiple_of(THINK_TICKS) {
            self.think(out);
        }
        let mut intents = self.staff.intents(&self.house);
        intents.insert(0, self.thief.intent(&self.body, &self.house));
        out.advice = Some(intents[0]);
        let bodies = std::iter::once(&mut self.body)
            .chain(self.staff.guards.iter_mut().map(|it| &mut it.body));
        self.held = 0;
        for (body, intent) in bodies.zip(intents) {
            let holder = input.holder(body.id, (body.id == 0 && self.has_player).then_some(0));
            self.held |= u32::from(holder.is_some()) << body.id;
            body.act(holder.map_or(intent, |player| input.players[player]), &mut self.house, out);
        }
        let staff: Vec<_> = self.staff.guards.iter().map(|it| it.body.position).collect();
        self.house.advance(self.body.position, &staff, out);
        self.rooms_entered |= 1 << self.house.plan.room(tile_of(self.body.position));
        self.decide(out);
    }

    fn agent(&self, body: &Body, doing: (&'static str, Tone)) -> Agent {
        let (doing, tone) =
            if self.held >> body.id & 1 == 1 { ("play", Tone::Player) } else { doing };
        let velocity = if self.ending.is_some() { Vec2::ZERO } else { body.velocity };
        Agent {
            id: body.id,
            who: self.who(body.id).unwrap_or(GUARD),
            player: (body.id == 0 && self.has_player).then_some(0),
            position: body.position.extend(0.0),
            velocity: velocity.extend(0.0),
            radius: RADIUS,
            doing,
            tone,
        }
    }
}

impl Sim for Night {
    fn step(&mut self, input: &Input, out: &mut Output) {
        match self.ending {
            _ if self.finished() => return,
            Some((_, tick)) => {
                self.house.tick += 1;
                if self.outcome().is_none() && self.house.tick >= tick + CURTAIN_TICKS {
                    self.start_again();
                }
            }
            None => self.play(input, out),
        }
        out.thought = out.watch.and_then(|id| explain::thought(self, id)).or(out.thought.take());
    }

    fn retune(&mut self, setup: &Setup) {
        let (rules, rulebook) = (Rules::new(setup), rulebook(setup));
        self.rules = Rules {
            round_ticks: shortened(self.rules.round_ticks, rules.round_ticks, self.house.tick),
            ..rules
        };
        self.staff.issue_radios(&self.rules);
        if rulebook != self.rulebook {
            self.staff.guards.iter_mut().for_each(|guard| guard.retrain(rulebook.memory()));
            self.rulebook = rulebook;
        }
    }

    fn tick(&self) -> u32 {
        self.house.tick
    }

    fn length(&self) -> Option<u32> {
        Some(self.rules.round_ticks)
    }

    fn finished(&self) -> bool {
        self.failure.is_some()
            || self.ending.is_some_and(|it| self.house.tick >= it.1 + CURTAIN_TICKS)
    }

    fn failure(&self) -> Option<&str> {
        self.failure.as_deref()
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        !self.house.plan.is_solid(crate::scenes::heist::level::tile_of(position.truncate()))
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        match id.checked_sub(1) {
            None => Some(if self.has_player { Identity::PLAYER } else { THIEF }),
            Some(index) => {
                Some(if self.staff.guards.get(index as usize)?.is_porter { PORTER } else { GUARD })
            }
        }
    }

    fn agents(&self) -> Vec<Agent> {
        let doing = match self.thief.doing {
            Doing::Flee => ("flee", Tone::Danger),
            Doing::Hide => ("hide", Tone::Warning),
            Doing::BackOff => ("back_off", Tone::Warning),
            Doing::Wait => ("wait", Tone::Quiet),
            Doing::Sneak => ("sneak", Tone::Own),
        };
        let staff = self
            .staff
            .guards
            .iter()
            .map(|it| self.agent(&it.body, explain::doing(it, &self.staff.zones)));
        std::iter::once(self.agent(&self.body, doing)).chain(staff).collect()
    }

    fn favourite(&self) -> Option<AgentId> {
        let guards = self.staff.guards.iter().filter(|it| !it.is_porter);
        guards
            .min_by_key(|it| (it.goal as u32, it.body.position.distance(self.body.position) as u32))
            .map(|it| it.body.id)
    }

    fn standings(&self) -> Vec<Standing> {
        let [thief, guards] = self.scores();
        if thief.score > guards.score { vec![thief, guards] } else { vec![guards, thief] }
    }

    fn report(&self) -> Report {
        let Hunts { lost, refound, .. } = self.hunts;
        let thief = Owner::Only(self.who(0).unwrap_or(THIEF));
        let guards = Owner::Only(SECURITY);
        let seconds = self.ending.map_or(self.house.tick, |it| it.1) / TICKS_PER_SECOND;
        let mut metrics = vec![
            thief.count("jewels", "Jewels taken", self.house.loot() as f64),
            guards.count("catches", "Catches", self.catches),
            thief.metric("seconds", "Time inside", Unit::Seconds, seconds),
            guards.count("times_lost", "Times the trail was lost", lost),
            guards.count("times_refound", "Times it was found again", refound),
        ];
        if lost > 0 {
            let share = f64::from(refound) / f64::from(lost);
            metrics.push(guards.metric("refound_share", "Trails found again", Unit::Share, share));
        }
        // Under a player's hand it is still the thief that wins.
        for (side, standing) in [THIEF, SECURITY].into_iter().zip(self.scores()) {
            metrics.push(Owner::Each(side).count("score", "Points", standing.score).deciding());
        }
        let winner =
            self.ending.map(|it| if it.0 == Ending::Escaped { THIEF.kind } else { SECURITY.kind });
        Report { winner: winner.filter(|_| self.finished()), metrics }
    }

    fn hash(&self) -> u64 {
        let mut hash = StateHash::new();
        [self.house.tick, self.house.loot() as u32, self.hunts.lost, self.catches]
            .into_iter()
            .for_each(|word| hash.word(word));
        hash.point(self.body.position);
        for guard in &self.staff.guards {
            [guard.body.position, guard.body.facing, guard.spot]
                .into_iter()
                .for_each(|point| hash.point(point));
            hash.number(guard.suspicion.share());
            hash.number(guard.routine.roll.map_or(0.0, |roll| roll.die));
        }
        hash.finish()
    }

    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>()
            + self.staff.bytes(&self.house)
            + 13 * self.thief.gazes.len()
            + self.thief.checklist.heap_bytes()
            + 4096
    }
}
