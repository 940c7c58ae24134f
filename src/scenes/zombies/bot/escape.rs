//! Choosing a way out: from zombies, from a purge zone, or from a rut.

use super::{Board, Course, Doing, cheapest};
use crate::scenes::zombies::pack;
use crate::scenes::zombies::rules::build;
use crate::sim::{seconds, ticks};
use crate::survivor::{ItemKind, Purge, WALK_SPEED, Zombie};
use glam::Vec2;
use std::f32::consts::TAU;

/// It weighs this many ways out, once in this many ticks. They are long and short by turns, since a
/// room has no long ones.
const WAYS: u32 = 18;
const RETHINK_TICKS: u32 = 10;
const BOLTS: [f32; 2] = [9.0, 3.5];
/// Each way is tried for room at these distances along it.
const PROBES: [f32; 5] = [0.7, 1.5, 2.5, 3.5, 5.0];
/// Room: more than enough, so little that a bite grows likely, and so little that it is expected.
const AMPLE: f32 = 3.3;
const RISKY: f32 = 2.2;
const POOR: f32 = 0.7;
/// Its own speed, between walking and running. A zombie counts as no faster than the second, or with
/// a runner behind, every way would look as bad as the next.
const SPEEDS: [f32; 2] = [5.3, 2.8];
const PURGE_MARGIN: f32 = 1.2;
/// It is stuck if it has not gone a stride in the first of these, and steps aside for the second.
const STRIDE: f32 = 2.0;
const STUCK_TICKS: [u32; 2] = [ticks(2.5), ticks(0.9)];

fn ways() -> impl Iterator<Item = Vec2> {
    (0..WAYS).map(|n| Vec2::from_angle(TAU * n as f32 / WAYS as f32))
}

/// How near a zombie could be to `place`, by the time that the survivor has gone `far` to it.
fn room_from(zombie: &Zombie, place: Vec2, far: f32) -> f32 {
    let speed = zombie.velocity.length().max(0.6 * build(zombie.breed).speed).min(SPEEDS[1]);
    zombie.position.distance(place) - zombie.radius - speed * far / SPEEDS[0]
}

/// How far inside a zone a place is. Outside, it is negative.
fn depth(purge: &Purge, place: Vec2) -> f32 {
    purge.radius - purge.centre.distance(place)
}

impl Board<'_> {
    fn room(&self, place: Vec2, far: f32) -> f32 {
        let each = self.memory.zombies.iter().map(|known| room_from(&known.what, place, far));
        each.fold(12.0, f32::min)
    }

    fn towards(&self, place: Vec2) -> Vec2 {
        (place - self.senses.position).normalize_or_zero()
    }

    fn course(&self, goal: Vec2) -> Course {
        Course { goal, point: self.senses.next_point(goal), asked_at: self.senses.tick }
    }

    /// It is told only one corner, and takes the rest of the way to be straight.
    fn length(&self, course: &Course) -> f32 {
        self.gap(course.point) + course.point.distance(course.goal)
    }

    fn along(&self, course: &Course, far: f32) -> Vec2 {
        let leg = far.min(self.gap(course.point));
        let corner = self.senses.position + self.towards(course.point) * leg;
        corner + (course.goal - corner).clamp_length_max(far - leg)
    }

    fn tightest(&self, course: &Course) -> f32 {
        PROBES.map(|far| self.room(self.along(course, far), far)).into_iter().fold(AMPLE, f32::min)
    }

    /// It grows with each zombie that a way passes, and most with those that come first.
    fn risk(&self, course: &Course) -> f32 {
        let at = |far: f32| {
            let place = self.along(course, far);
            let each = self.memory.zombies.iter().map(|known| {
                let lack = (RISKY - room_from(&known.what, place, far).clamp(0.0, RISKY))
                    / (1.0 + 0.3 * far);
                build(known.what.breed).bite.sqrt() * lack * lack
            });
            let is_purged =
                self.memory.purges.iter().any(|it| it.centre.distance(place) < it.radius + 2.0);
            each.sum::<f32>() + 0.7 * f32::from(is_purged)
        };
        PROBES.map(at).into_iter().sum()
    }

    /// The best way out, and whether even that passes close to a zombie. Of those that are safe
    /// enough, it prefers one that leads on with any errand that it has set out on in this tick.
    pub(super) fn refuge(&mut self) -> (Course, bool) {
        let (senses, old) = (self.senses, self.plans.refuge);
        if let Some(refuge) = old.filter(|it| senses.tick < it.0.asked_at + RETHINK_TICKS) {
            return refuge;
        }
        let eagerness = if pack::supply(senses, ItemKind::Gun) == 0 { 3.5 } else { 2.0 };
        let worth = |course: &Course| {
            let likeness = |point| self.towards(course.point).dot(self.towards(point));
            let errand = self.going.map_or(0.0, |[goal, point]| {
                eagerness * likeness(point) + 2.0 * f32::from(goal == course.goal)
            });
            let safety = 2.7 * self.tightest(course) - 4.0 * self.risk(course);
            let outlook = 0.2 * self.room(self.along(course, 5.0), 5.0)
                + 0.25 * self.length(course).min(BOLTS[0]);
            safety + outlook + errand + old.map_or(0.0, |old| likeness(old.0.point))
        };
        let bolts = ways().zip(BOLTS.into_iter().cycle()).map(|(way, far)| {
            let course =
                self.course(senses.bounds.grown(-1.0).nearest(senses.position + way * far));
            // A goal inside a wall stands for the spot beside it.
            if course.point.distance(course.goal) < 1.0 {
                Course { goal: course.point, ..course }
            } else {
                course
            }
        });
        let courses = bolts.chain(self.going.map(|[goal, _]| self.course(goal)));
        let best = cheapest(courses, |course| -worth(course)).expect("there are ways");
        let is_poor = self.tightest(&best) < POOR;
        *self.plans.refuge.insert((best, is_poor))
    }

    pub(super) fn notice_rut(&mut self) {
        let (here, tick) = (self.senses.position, self.senses.tick);
        if self.gap(self.plans.anchor.0) > STRIDE {
            self.plans.anchor = (here, tick);
        }
        self.plans.aside.take_if(|&mut (place, until)| tick >= until || place.distance(here) < 0.7);
    }

    pub(super) fn is_stuck(&self) -> bool {
        self.plans.aside.is_some() || self.senses.tick > self.plans.anchor.1 + STUCK_TICKS[0]
    }

    /// A short straight walk that it keeps to, since changing its mind is what got it stuck.
    pub(super) fn step_aside(&mut self) -> Option<()> {
        let cost = |&place: &Vec2| {
            let depth = |it| (depth(it, place) + 2.0).max(0.0);
            let (purged, far) =
                (self.memory.purges.iter().map(depth).sum::<f32>(), self.gap(place));
            3.0 * purged + 20.0 * f32::from(far < STRIDE + 0.8)
                - self.room(place, 4.0).min(AMPLE)
                - 0.3 * far.min(5.0)
        };
        let aside = self.plans.aside.or_else(|| {
            let points = ways().map(|way| self.senses.next_point(self.senses.position + way * 5.0));
            Some((cheapest(points, cost)?, self.senses.tick + STUCK_TICKS[1]))
        })?;
        (self.plans.aside, self.plans.errand, self.plans.priority) = (Some(aside), None, None);
        self.walk_to(aside.0);
        self.does(Doing::Aside, "it was getting nowhere, so it tries another way")
    }

    pub(super) fn purge(&self) -> Option<Purge> {
        // Once it is leaving it goes well clear, or it would turn back at the edge.
        let margin = PURGE_MARGIN + f32::from(self.did == Doing::Escape);
        let is_over_it = |purge: &&Purge| self.gap(purge.centre) < purge.radius + margin;
        self.memory.purges.iter().find(is_over_it).copied()
    }

    /// From outside a zone: a short straight way that stays outside. A route to anywhere further
    /// might turn through it.
    fn keep_out(&self, purge: &Purge, old: Option<Course>) -> Option<Course> {
        let legs = ways().map(|way| {
            let course = self.course(self.senses.position + way * BOLTS[1]);
            Course { goal: course.point, ..course }
        });
        cheapest(legs, |leg| {
            let depths = PROBES.map(|far| depth(purge, self.along(leg, far)));
            let deepest = depths.into_iter().fold(f32::MIN, f32::max);
            let likeness =
                old.map_or(0.0, |old| self.towards(leg.point).dot(self.towards(old.point)));
            15.0 * (deepest + 0.5).max(0.0) + self.risk(leg) + 0.7 * (depths[3] - likeness)
        })
    }

    /// From inside a zone: the quickest way to beyond its rim.
    fn get_out(&self, purge: &Purge, old: Option<Course>) -> Option<Course> {
        let goals = ways().map(|way| purge.centre + way * (purge.radius + PURGE_MARGIN + 2.5));
        let goals = goals.filter(|&goal| self.senses.bounds.grown(-0.6).contains(goal));
        // Its estimate sees only one corner ahead, so it distrusts houses, and changing its mind.
        cheapest(goals.map(|goal| self.course(goal)), |it| {
            let is_same = old.is_some_and(|old| old.goal == it.goal);
            let is_indoors = self.memory.house_at(it.goal).is_some();
            let danger = (RISKY - self.room(self.along(it, 3.0), 3.0)).max(0.0);
            self.length(it) + 6.0 * f32::from(is_indoors) - 5.0 * f32::from(is_same) + 3.5 * danger
        })
    }

    pub(super) fn leave_purge(&mut self) -> Option<()> {
        let (purge, senses, old) = (self.purge()?, self.senses, self.plans.refuge.map(|it| it.0));
        let is_outside = depth(&purge, senses.position) < 0.0;
        if self.did != Doing::Escape && is_outside {
            self.memory.barred.extend(self.plans.course.map(|course| (course.goal, purge.at_tick)));
        }
        let is_fresh =
            |it: &Course| self.did == Doing::Escape && senses.tick < it.asked_at + RETHINK_TICKS;
        let choose = if is_outside { Self::keep_out } else { Self::get_out };
        let course = old.filter(is_fresh).or_else(|| choose(self, &purge, old))?;
        let is_slow =
            self.length(&course) / WALK_SPEED + 2.5 > seconds(purge.at_tick - senses.tick);
        let is_indoors = self.memory.house_at(senses.position).is_some();
        let is_late = (is_slow || is_indoors) && self.gap(purge.centre) < purge.radius;
        let is_pressed = self.threat.is_some_and(|it| self.gap(it.position) < 2.5);
        self.plans.refuge = Some((course, false));
        self.walk_to(course.goal);
        self.action.run = is_late || is_pressed;
        if let Some(threat) = self.threat.filter(|_| is_pressed || self.why_cornered().is_some()) {
            self.fire_at(&threat);
        }
        self.does(
            Doing::Escape,
            if is_late {
                "the purge may strike before it could walk out"
            } else {
                "a purge is about to strike here"
            },
        )
    }
}
