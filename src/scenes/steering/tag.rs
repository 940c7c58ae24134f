//! Scoring, and the waves of the game of Tag.

use super::exhibits::TAG;
use super::motion::Mover;
use super::roles::Role;
use super::roles::Role::*;
use super::rules::{RADIUS, SPARK_RADIUS};
use super::sim::Steering;
use crate::ai::steering::Vector;
use crate::sim::{Happening, Output, ticks};
use glam::Vec2;

pub struct Wave {
    pub tick: u32,
    pub cast: &'static [Role],
    pub title: &'static str,
    pub words: &'static str,
}

pub const WAVES: [Wave; 4] = [
    Wave {
        tick: 0,
        cast: &[Seeker, Fleer],
        title: "THE SEEKER",
        words: "It heads for where you are. Catch the green fleer.",
    },
    Wave {
        tick: ticks(14.0),
        cast: &[Pursuer, Evader],
        title: "THE PURSUER",
        words: "It heads for where you will be. The new runner predicts you too.",
    },
    Wave {
        tick: ticks(32.0),
        cast: &[Hider],
        title: "THE HIDER",
        words: "It keeps a rock between you and it.",
    },
    Wave {
        tick: ticks(44.0),
        cast: &[Pack, Pack, Pack],
        title: "THE PACK",
        words: "Three, who spread out to cut you off.",
    },
];

const SPARK_POINTS: u32 = 10;
const RUNNER_POINTS: u32 = 50;
const TAG_POINTS: u32 = 100;
/// How long the hero, and a runner, are out of play once caught.
const OUT_TICKS: [u32; 2] = [ticks(1.3), ticks(5.0)];
/// Nobody can tag, or be tagged, for this long after coming into play.
pub const GRACE_TICKS: u32 = ticks(1.5);

impl Steering {
    pub(super) fn send_wave(&mut self, out: &mut Output) {
        let wave = WAVES.iter().find(|wave| self.mode == TAG && wave.tick == self.tick);
        for &role in wave.map_or(&[][..], |wave| wave.cast) {
            let place = self.quiet_place(|other| other.role == Hero);
            out.emit(Happening::Spawned, self.enter(role, place), place, 0.0);
        }
    }

    /// Of a few open places, the farthest from any of `those`.
    fn quiet_place(&mut self, those: fn(&Mover) -> bool) -> Vec2 {
        let them: Vec<Vec2> = self
            .world
            .query_mut::<&Mover>()
            .into_iter()
            .filter(|it| those(it))
            .map(|it| it.body.position)
            .collect();
        let room =
            |place: &Vec2| them.iter().map(|other| other.distance(*place)).fold(f32::MAX, f32::min);
        let places = [(); 8].map(|()| self.field.open_place(&mut self.rng));
        places.into_iter().max_by(|a, b| room(a).total_cmp(&room(b))).unwrap_or(places[0])
    }

    pub(super) fn score(&mut self, out: &mut Output) {
        let movers = self.world.query_mut::<&Mover>().into_iter();
        let heroes = movers.filter(|it| it.role == Hero && it.present_from <= self.tick);
        for hero in heroes.cloned().collect::<Vec<_>>() {
            self.touch(&hero, out);
        }
    }

    /// The heroes are one side, and share their points.
    fn touch(&mut self, &Mover { id: hero, body, present_from, .. }: &Mover, out: &mut Output) {
        let tick = self.tick;
        for spark in self
            .sparks
            .iter_mut()
            .filter(|spark| (**spark - body.position).magnitude() < RADIUS + SPARK_RADIUS)
        {
            out.emit(Happening::Collected, hero, *spark, SPARK_POINTS as f32);
            (*spark, self.points[0]) =
                (self.field.open_place(&mut self.rng), self.points[0] + SPARK_POINTS);
        }
        let touches = |it: &&Mover| {
            it.role != Hero
                && tick >= it.present_from + GRACE_TICKS
                && it.body.position.distance(body.position) < 2.0 * RADIUS
        };
        let touched = self
            .world
            .query_mut::<&Mover>()
            .into_iter()
            .find(touches)
            .map(|it| (it.id, it.role, it.body.position));
        let (catcher, victim, points) = match touched.filter(|_| self.mode == TAG) {
            Some((id, role, _)) if role.is_runner() => (hero, id, RUNNER_POINTS),
            Some((id, ..)) if tick >= present_from + GRACE_TICKS => (id, hero, TAG_POINTS),
            _ => return,
        };
        self.points[usize::from(victim == hero)] += points;
        out.emit(Happening::Caught { victim, out: true }, catcher, body.position, points as f32);
        let place = if victim == hero {
            self.quiet_place(|it| it.role.is_hunter())
        } else {
            self.quiet_place(|it| it.role == Hero)
        };
        for mover in
            self.world.query_mut::<&mut Mover>().into_iter().filter(|mover| mover.id == victim)
        {
            (mover.body.position, mover.previous, mover.body.velocity) = (place, place, Vec2::ZERO);
            mover.present_from = tick + OUT_TICKS[usize::from(victim != hero)];
        }
    }
}
