//! A round: the learner, and beside it a player or a novice.

use super::explain::WORDS;
use super::eyes::{Sight, bearing};
use super::field::{Creature, Encounters, Field, RADIUS, Rules, SPEED};
use super::learner::{Learner, Schooling, blank};
use super::twin::Twin;
use super::{LEARNER, NOVICE, WEIGHTS};
use crate::ai::learn::ActorCritic;
use crate::common::identity::Identity;
use crate::mind::thought::Tone;
use crate::sim::hash::StateHash;
use crate::sim::input::{Input, Intent, Stick};
use crate::sim::metric::{Owner, Unit};
use crate::sim::report::{Report, Standing};
use crate::sim::{
    Agent, AgentId, Happening, Output, Random, Revision, Setup, Sim, TICKS_PER_SECOND, seconds,
    shortened, ticks,
};
use glam::Vec2;
use rand::{RngExt, SeedableRng};
use std::collections::VecDeque;

/// The score is the meals within this.
const SCORE_TICKS: u32 = ticks(60.0);
const LONG_LIFE: u32 = ticks(600.0);

#[derive(Clone)]
pub struct Seat {
    pub who: Identity,
    pub creature: Creature,
    /// A player has none.
    pub learner: Option<Learner>,
    /// The ticks of its recent meals, and how many it has ever had.
    pub meals: VecDeque<u32>,
    pub eaten: u32,
    /// The length in ticks of each life that has ended.
    pub lives: Vec<u32>,
    is_held: bool,
}

#[derive(Clone)]
pub struct Meadow {
    pub(super) field: Field,
    /// The learner is first. Their ids are their places here.
    pub(super) seats: [Seat; 2],
    rules: Rules,
    tick: u32,
    length: u32,
    resets: u32,
    /// The tick of the last wipe, or 0.
    blank_at: u32,
    /// From the first time that a person rewards or scolds the learner.
    pub(super) twin: Option<Twin>,
    /// The player's buttons in the last tick.
    buttons: [bool; 2],
}

fn rules(setup: &Setup) -> (Rules, u32) {
    let params = &setup.params;
    let counts = ["foods", "poisons", "hunters"].map(|name| params.count(name) as usize);
    let seconds = if setup.players > 0 {
        params.count("round_seconds")
    } else {
        60 * params.count("watch_minutes")
    };
    (
        Rules { counts, hunger: params.number("hunger"), meal: params.number("meal") },
        seconds * TICKS_PER_SECOND,
    )
}

/// The turn that brings a creature round to where the stick points.
pub fn steer(heading: Vec2, intent: Intent) -> usize {
    let angle = crate::sim::angle(heading, intent.movement.get());
    [-0.12, -0.02, 0.02, 0.12].into_iter().filter(|&edge| angle > edge).count()
}

/// Plays the seat of a player who is busy elsewhere: for the nearest food in sight, or else round
/// in a circle to look for some.
fn stand_in(field: &Field, creature: &Creature) -> Intent {
    const FOOD: usize = 0;
    let food = Sight::of(field, creature).nearest(FOOD);
    let turn = food.map_or(Vec2::Y, |(sector, _)| bearing(sector));
    Intent { movement: Stick::new(creature.heading.rotate(turn)), ..Intent::default() }
}

impl Seat {
    /// Moves its creature by one tick, and lets it feel and count what it met.
    pub fn advance(
        &mut self,
        turn: usize,
        field: &mut Field,
        rules: &Rules,
        tick: u32,
    ) -> Encounters {
        let met = field.advance(&mut self.creature, turn, rules);
        if let Some(learner) = &mut self.learner {
            learner.feel(met, self.creature.health == 0.0, tick);
        }
        self.meals.pop_front_if(|at| *at + SCORE_TICKS <= tick);
        if met.food.is_some() {
            self.meals.push_back(tick);
            self.eaten += 1;
        }
        met
    }

    pub fn be_born_again(&mut self, field: &mut Field) {
        self.lives.push(self.creature.age);
        self.creature = field.hatch();
    }
    pub fn all_lives(&self) -> impl Iterator<Item = u32> {
        self.lives.iter().copied().chain([self.creature.age])
    }
}

impl Meadow {
    pub fn new(setup: &Setup) -> Self {
        let ((rules, length), schooling) = (rules(setup), Schooling::new(&setup.params));
        let mut field = Field::new(Random::seed_from_u64(setup.seed), &rules);
        let brain = match &setup.level.get::<super::level::Level>().weights {
            Some(weights) if setup.resets == 0 => ActorCritic::from_weights(weights.clone()),
            _ => blank(),
        };
        let mut never = schooling;
        never.is_on = false;
        let rival = if setup.players > 0 {
            (Identity::PLAYER, None)
        } else {
            (NOVICE, Some((blank(), never)))
        };
        let seats = [(LEARNER, Some((brain, schooling))), rival].map(|(who, mind)| {
            let rng = Random::seed_from_u64(field.rng.random());
            let learner = mind.map(|(brain, schooling)| Learner::new(brain, schooling, rng));
            let (meals, lives) = Default::default();
            Seat { who, creature: field.hatch(), learner, meals, eaten: 0, lives, is_held: false }
        });
        Self {
            field,
            seats,
            rules,
            tick: 0,
            length,
            resets: setup.resets,
            blank_at: 0,
            twin: None,
            buttons: [false; 2],
        }
    }

    pub(super) fn learner(&mut self) -> &mut Learner {
        self.seats[0].learner.as_mut().expect("the first seat is the learner's")
    }

    fn teach(&mut self, input: &Input) {
        let (now, tick) = ([input.players[0].a, input.players[0].b], self.tick);
        let before = std::mem::replace(&mut self.buttons, now);
        for (button, (amount, cause)) in
            [(1.0, "praise"), (-1.0, "scolding")].into_iter().enumerate()
        {
            if now[button] && !before[button] && self.seats.iter().any(|seat| seat.is_held) {
                self.twin.get_or_insert_with(|| Twin::of(&self.seats[0], &self.field));
                self.learner().reward(amount, cause, tick);
            }
        }
    }

    fn live(&mut self, id: AgentId, input: &Input, out: &mut Output) {
        let (seat, tick) = (&mut self.seats[id as usize], self.tick);
        let holder = input.holder(id, seat.learner.is_none().then_some(0));
        let forced = holder.map(|player| steer(seat.creature.heading, input.players[player]));
        seat.is_held = holder.is_some();
        if let Some(learner) = &mut seat.learner {
            learner.think(&self.field, &seat.creature, forced, tick);
            if out.watch == Some(id) {
                out.thought = Some(learner.explain(seat.who, &seat.creature, seat.lives.len() + 1));
            }
        }
        let own = match &seat.learner {
            Some(learner) => learner.turn,
            None => {
                let wish = *out.advice.insert(stand_in(&self.field, &seat.creature));
                steer(seat.creature.heading, wish)
            }
        };
        let met = seat.advance(forced.unwrap_or(own), &mut self.field, &self.rules, tick);
        let Creature { position, health, .. } = seat.creature;
        if let Some(food) = met.food {
            out.emit(Happening::Collected, id, food, 1.0);
        }
        if met.poison || met.bite {
            let words = if met.bite { "got bitten" } else { "ate poison" };
            out.emit(Happening::Hurt(words), id, position, 0.0);
        }
        if health == 0.0 {
            let words = if met.poison || met.bite { "died" } else { "starved" };
            out.emit(Happening::Perished(words), id, position, 0.0);
            seat.be_born_again(&mut self.field);
        }
    }

    fn contestants(&self) -> impl Iterator<Item = &Seat> {
        self.seats.iter().chain(self.twin.as_ref().map(|twin| &twin.seat))
    }
}

impl Sim for Meadow {
    fn step(&mut self, input: &Input, out: &mut Output) {
        if self.finished() {
            return;
        }
        self.teach(input);
        (0..2).for_each(|id| self.live(id, input, out));
        self.field.move_hunters(self.seats.iter().map(|seat| seat.creature.position));
        if let Some(twin) = &mut self.twin {
            twin.live(&self.rules, self.tick);
        }
        self.tick += 1;
    }

    fn retune(&mut self, setup: &Setup) {
        let (rules, length) = rules(setup);
        (self.rules, self.length) = (rules, shortened(self.length, length, self.tick));
        self.field.stock(&rules);
        self.learner().schooling = Schooling::new(&setup.params);
        if let Some(Twin { seat: Seat { learner: Some(learner), .. }, field }) = &mut self.twin {
            learner.schooling = Schooling::new(&setup.params);
            field.stock(&rules);
        }
        if std::mem::replace(&mut self.resets, setup.resets) < setup.resets {
            self.learner().brain = blank();
            (self.blank_at, self.twin) = (self.tick, None);
        }
    }

    fn tick(&self) -> u32 {
        self.tick
    }

    fn length(&self) -> Option<u32> {
        Some(self.length)
    }

    fn finished(&self) -> bool {
        self.tick >= self.length
    }

    fn revision(&self) -> Revision {
        /// Less training than this is not worth keeping.
        const LESSON_TICKS: u32 = 20 * TICKS_PER_SECOND;
        Revision { restarts: self.resets, changes: (self.tick - self.blank_at) / LESSON_TICKS }
    }

    fn creation(&self) -> Option<String> {
        let Rules { counts: [foods, poisons, hunters], hunger, meal } = self.rules;
        let training = super::level::Training { foods, poisons, hunters, hunger, meal };
        Some(WEIGHTS.write(self.seats[0].learner.as_ref()?.brain.weights(), training))
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        position.truncate().clamp(Vec2::ZERO, super::field::SIZE) == position.truncate()
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        Some(self.seats.get(id as usize)?.who)
    }

    fn agents(&self) -> Vec<Agent> {
        let agent = |(seat, id): (&Seat, AgentId)| {
            let doing = seat.learner.as_ref().filter(|_| !seat.is_held).map(|it| WORDS[it.turn][0]);
            Agent {
                id,
                who: seat.who,
                player: seat.learner.is_none().then_some(0),
                position: seat.creature.position.extend(0.0),
                velocity: (seat.creature.heading * SPEED * TICKS_PER_SECOND as f32).extend(0.0),
                radius: RADIUS,
                doing: doing.unwrap_or("play"),
                tone: match doing {
                    Some("left") => Tone::Food,
                    Some("right") => Tone::Warning,
                    Some(_) => Tone::Own,
                    None => Tone::Player,
                },
            }
        };
        self.seats.iter().zip(0..).map(agent).collect()
    }

    fn favourite(&self) -> Option<AgentId> {
        Some(0)
    }

    fn standings(&self) -> Vec<Standing> {
        let mut standings = Vec::from_iter(self.contestants().map(|seat| Standing {
            who: seat.who,
            score: seat.meals.len() as f32,
            note: format!("{} in all, deaths {}", seat.eaten, seat.lives.len()),
        }));
        standings.sort_by(|a, b| b.score.total_cmp(&a.score));
        standings
    }

    fn report(&self) -> Report {
        let (seat, standings) = (&self.seats[0], self.standings());
        // The life that is under way would pull the median down, unless it is the only one.
        let mut lives: Vec<u32> = seat.all_lives().take(seat.lives.len().max(1)).collect();
        lives.sort_unstable();
        let learner = Owner::Only(seat.who);
        let longest = seconds(seat.all_lives().fold(0, u32::max));
        let median = seconds(lives[lives.len() / 2]);
        let mut metrics = vec![
            learner.count("meals", "Meals in all", seat.eaten),
            learner.count("deaths", "Deaths", seat.lives.len() as f64),
            learner.metric("longest_life_s", "Longest life", Unit::Seconds, longest),
            learner.metric("median_life_s", "Median life", Unit::Seconds, median),
        ];
        if let Some(deaths) = seat.all_lives().position(|life| life >= LONG_LIFE) {
            let label = "Deaths before a long life";
            metrics.push(learner.count("deaths_before_ten_minutes", label, deaths as f64));
        }
        for seat in self.contestants() {
            let recent = seat.meals.len() as f64;
            metrics.push(
                Owner::Each(seat.who).count("recent_meals", "Recent meals", recent).deciding(),
            );
        }
        Report {
            winner: (self.finished() && standings[0].score > standings[1].score)
                .then(|| standings[0].who.kind),
            metrics,
        }
    }

    fn hash(&self) -> u64 {
        let mut hash = StateHash::new();
        [self.tick, self.field.rng.clone().random()].into_iter().for_each(|word| hash.word(word));
        for seat in &self.seats {
            hash.point(seat.creature.position);
            hash.number(seat.creature.health);
            seat.learner
                .iter()
                .flat_map(|it| it.brain.weights())
                .for_each(|&weight| hash.number(weight));
        }
        hash.finish()
    }

    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        let brain = 2 * WEIGHTS.rows * super::eyes::INPUTS;
        let words = |seat: &Seat| brain + seat.meals.len() + seat.lives.len();
        let [foods, poisons, hunters] = self.rules.counts;
        size_of::<Self>()
            + 4 * self.seats.iter().map(words).sum::<usize>()
            + 8 * (foods + poisons + 2 * hunters)
    }
}
