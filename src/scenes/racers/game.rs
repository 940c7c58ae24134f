//! The rules: one race of one lap for each generation, with the players and the driver beside it.

use super::course::Course;
use super::level::{self, Level};
use super::params::Params;
use super::population::Population;
use super::racer::{Mind, Racer};
use super::systems::drawing::{self, Pen};
use super::systems::{driving, races};
use super::xray::{self, Workings};
use super::{DRIVER, is_drawing, scores};
use crate::common::identity::Identity;
use crate::sim::metric::Metric;
use crate::sim::report::Standing;
use crate::sim::{
    Agent, AgentId, Clock, Game, Random, Revision, Settings, TICKS_PER_SECOND, Tick, Verdict,
};
use glam::Vec2;
use serde::Serialize;
use std::sync::Arc;

/// The id of the pen with which a player draws. The cars come after it.
pub const PEN_ID: AgentId = 0;
const WORTHWHILE_GENERATIONS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Phase {
    /// On the start line.
    Grid {
        ticks_left: u32,
    },
    Racing,
    /// The generation has been judged, and the next is yet to be bred.
    Resting {
        ticks_left: u32,
    },
}

#[derive(Clone, Serialize)]
pub struct Racers {
    pub course: Arc<Course>,
    /// The players, the programs, and last the driver.
    pub rivals: Vec<Racer>,
    pub population: Population,
    pub phase: Phase,
    /// How many generations, from this one, are to be hurried through with no rivals.
    pub hurried_generations: u32,
    /// Whether the players have been told that an evolved car has beaten them.
    pub has_overtaken: bool,
    pub pen: Option<Pen>,
    /// Of the champion and the drawn track.
    pub revision: Revision,
    /// The level's track, or the last to be drawn. It is the one that `track` calls 0.
    #[serde(skip)]
    own_outline: Option<Arc<[Vec2]>>,
    #[serde(skip)]
    pub params: Params,
    /// How often a person has asked for the population to be wiped.
    #[serde(skip)]
    wipes: u32,
}

/// The course that a set-up asks for.
fn course_of(settings: &Settings<Racers>, own_outline: Option<&[Vec2]>) -> Course {
    /// Any large odd number would do, to keep one seed's tracks apart from the next seed's.
    const TRACK_STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;
    let Params { track, grip, .. } = settings.params;
    match own_outline {
        Some(outline) if track == 0 => {
            Course::new(outline.to_vec(), true, grip).expect("it was checked when it came in")
        }
        _ => {
            let number = u64::from(track) + 1;
            Course::random(settings.setup.seed ^ number.wrapping_mul(TRACK_STRIDE), grip)
        }
    }
}

impl Racers {
    /// Every car, with its id.
    pub fn racers(&self) -> impl Iterator<Item = (AgentId, &Racer)> {
        (PEN_ID + 1..).zip(self.rivals.iter().chain(&self.population.cars))
    }

    pub fn racer(&self, id: AgentId) -> Option<&Racer> {
        let index = id.checked_sub(PEN_ID + 1)? as usize;
        self.rivals.iter().chain(&self.population.cars).nth(index)
    }

    pub fn first_evolved_id(&self) -> AgentId {
        PEN_ID + 1 + self.rivals.len() as AgentId
    }

    pub fn driver(&self) -> &Racer {
        self.rivals.last().expect("the driver is always there")
    }

    pub fn players(&self) -> impl Iterator<Item = &Racer> {
        self.rivals.iter().filter(|rival| rival.who.is_player())
    }

    /// Whether a player or a program has a car.
    pub fn has_entrants(&self) -> bool {
        self.rivals.len() > 1
    }

    /// Moves everyone to another course. Lap times from the last mean nothing there.
    pub fn change_course(&mut self, course: Course) {
        // A champion that took some breeding, or a track that was drawn, stays as a draft of its own.
        let leaves_a_drawing = self.course.is_drawn && course.outline != self.course.outline;
        if leaves_a_drawing || self.population.generations_here >= WORTHWHILE_GENERATIONS {
            self.revision.restarts += 1;
        }
        if course.is_drawn {
            self.revision.changes += 1;
            self.own_outline = Some(course.outline.as_slice().into());
        }
        self.course = Arc::new(course);
        self.population.move_to(&self.course);
        for rival in &mut self.rivals {
            rival.best_lap = None;
            rival.farthest = 0.0;
        }
        self.hurried_generations = 0;
        races::line_up(self);
    }
}

impl Game for Racers {
    type Params = Params;
    type Level = Level;
    type Trace = Workings;
    const TIE_BREAK: Option<&'static str> = Some("ground covered");

    fn new(settings: &Settings<Self>, rng: &mut Random) -> Self {
        let Settings { params, level, setup } = *settings;
        let course = course_of(settings, level.outline.as_deref());
        let has_pen = is_drawing(setup) && setup.players > 0;
        let mut rivals = Vec::new();
        // The first player has the pen, and any others race.
        for player in usize::from(has_pen)..setup.players {
            rivals.push(Racer::new(Identity::player(player, setup.players), Mind::Player, &course));
        }
        for ((_, program), number) in setup.guests().zip(0..) {
            rivals.push(Racer::new(program.identity(number), Mind::Program, &course));
        }
        rivals.push(Racer::new(DRIVER, Mind::Driver(None), &course));
        let population = match &level.champion {
            Some(genes) if setup.resets == 0 => {
                Population::of_champion(genes, &params, &course, rng)
            }
            _ => Population::random(&params, &course, rng),
        };
        let mut game = Self {
            course: Arc::new(course),
            rivals,
            population,
            phase: Phase::Racing,
            hurried_generations: 0,
            has_overtaken: false,
            pen: has_pen.then(|| Pen::new(Identity::player(0, setup.players))),
            revision: Revision::default(),
            own_outline: level.outline.as_deref().map(Arc::from),
            params,
            wipes: setup.resets,
        };
        races::line_up(&mut game);
        game
    }

    fn step(&mut self, tick: &mut Tick) {
        drawing::use_pen(self, tick);
        driving::drive_rivals(self, tick);
        driving::drive_population(self, tick);
        tick.out.thought = tick.out.watch.and_then(|id| xray::thought(self, id));
        // A race starts between two ticks, so that a program is asked for its first move.
        races::wait_or_start(self, tick);
        races::end_if_all_have_stopped(self);
    }

    fn retune(&mut self, settings: &Settings<Self>, _: Clock, rng: &mut Random) {
        let before = std::mem::replace(&mut self.params, settings.params);
        if self.params.track != before.track {
            self.change_course(course_of(settings, self.own_outline.as_deref()));
        } else if self.params.grip != before.grip {
            let course =
                Course::new(self.course.outline.clone(), self.course.is_drawn, self.params.grip);
            self.change_course(course.expect("the outline is in use"));
        }
        if settings.setup.resets > self.wipes {
            self.population = Population::random(&self.params, &self.course, rng);
            self.revision = Revision { restarts: self.revision.restarts + 1, changes: 0 };
            self.hurried_generations = 0;
            races::line_up(self);
        }
        self.wipes = settings.setup.resets;
    }

    fn time_limit(&self) -> Option<u32> {
        let is_played = self.has_entrants() || self.pen.is_some();
        is_played.then_some(self.params.round_seconds * TICKS_PER_SECOND)
    }

    fn is_over(&self, clock: Clock) -> bool {
        let generations = self.population.history.len() as u32;
        clock.is_up() || (clock.limit.is_none() && generations >= self.params.generations)
    }

    fn verdict(&self) -> Verdict {
        if self.pen.is_some() { Verdict::NoContest } else { Verdict::HighestScore }
    }

    fn who(&self, id: AgentId) -> Option<Identity> {
        match id {
            PEN_ID => self.pen.as_ref().map(|pen| pen.who),
            // A later generation may have fewer cars.
            _ => Some(self.racer(id).map_or(super::EVOLVED, |racer| racer.who)),
        }
    }

    fn agents(&self, _: Clock) -> Vec<Agent> {
        let pen = self.pen.iter().map(Pen::agent);
        pen.chain(self.racers().map(|(id, racer)| scores::agent(self, id, racer))).collect()
    }

    /// The best of the last generation, or if that is out, whichever evolved car leads.
    fn favourite(&self, _: Clock) -> Option<AgentId> {
        let first = self.first_evolved_id();
        let racing = (first..).zip(&self.population.cars).filter(|(_, racer)| racer.is_racing());
        let leader = racing.max_by(|(_, a), (_, b)| a.car.distance.total_cmp(&b.car.distance));
        let is_first_racing = self.population.cars[0].is_racing();
        Some(leader.filter(|_| !is_first_racing).map_or(first, |(id, _)| id))
    }

    fn standings(&self, _: Clock) -> Vec<Standing> {
        scores::standings(self)
    }

    fn tie_break(&self, who: Identity) -> f32 {
        scores::farthest(self, who)
    }

    fn player_score(&self) -> Option<f32> {
        scores::best_players_points(self).map(|points| points as f32)
    }

    fn metrics(&self, _: Clock) -> Vec<Metric> {
        scores::metrics(self)
    }

    fn creation(&self) -> Option<String> {
        let outline = self.course.is_drawn.then_some(&self.course.outline[..]);
        Some(level::write(&self.population.champion.genes, outline))
    }

    fn revision(&self, _: Clock) -> Revision {
        self.revision
    }

    fn heap_bytes(&self) -> usize {
        let own = |(_, racer): (AgentId, &Racer)| size_of::<Racer>() + racer.heap_bytes();
        self.racers().map(own).sum::<usize>()
            + size_of_val(&self.population.champion.genes[..])
            + size_of_val(&self.population.history[..])
            + self.pen.as_ref().map_or(0, |pen| size_of_val(&pen.stroke[..]))
    }

    #[cfg(test)]
    fn contains(&self, position: glam::Vec3) -> bool {
        let position = position.truncate();
        position.clamp(glam::Vec2::ZERO, crate::sim::cursor::BOARD) == position
    }
}
