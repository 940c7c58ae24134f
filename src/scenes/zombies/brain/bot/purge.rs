//! Getting out of a purge zone, and staying out.

use super::escape::{
    PROBE_METRES, RETHINK_TICKS, RISKY_CLEARANCE, SHORT_COURSE_METRES, directions,
};
use super::memory::CutOff;
use super::plans::{Course, Escape};
use super::{Blackboard, Doing, cheapest};
use crate::ai::tree::Status;
use crate::scenes::zombies::brain::{Purge, WALK_SPEED};
use crate::sim::seconds;
use glam::Vec2;

/// It counts itself as in a zone within this of the rim.
const MARGIN_METRES: f32 = 1.2;
/// Once it is leaving it goes this much further, or it would turn back at the edge.
const LEAVING_MARGIN_METRES: f32 = 1.0;
/// From inside, it aims for this far beyond the margin.
const OVERSHOOT_METRES: f32 = 2.5;
/// It runs, unless walking would get it out with this long to spare.
const SPARE_SECONDS: f32 = 2.5;
/// It runs from a zombie this near, and shoots it too.
const CLOSE_CALL_METRES: f32 = 2.5;

/// The costs of a way out from inside, in metres of walking. Its estimate of the length sees only
/// one corner ahead, so it distrusts houses, and distrusts changing its mind.
const INDOORS_COST: f32 = 6.0;
const SAME_GOAL_BONUS: f32 = 5.0;
const ZOMBIE_COST: f32 = 3.5;
const ZOMBIE_PROBE_METRES: f32 = 3.0;

/// The costs of a step from outside: for each metre of coming within the rim's berth, and for each
/// metre of ending nearer to the zone.
const TRESPASS_COST: f32 = 15.0;
const RIM_BERTH_METRES: f32 = 0.5;
const NEARNESS_COST: f32 = 0.7;

/// How far inside a zone a place is. Outside, it is negative.
pub(super) fn depth(purge: &Purge, place: Vec2) -> f32 {
    purge.radius - purge.centre.distance(place)
}

impl Blackboard<'_> {
    /// The zone that it is in, or on the edge of.
    pub(super) fn purge_overhead(&self) -> Option<Purge> {
        let mut margin = MARGIN_METRES;
        if self.was_doing == Doing::Escape {
            margin += LEAVING_MARGIN_METRES;
        }
        let is_overhead = |purge: &&Purge| self.distance_to(purge.centre) < purge.radius + margin;
        self.memory.purges.iter().find(is_overhead).copied()
    }

    pub(super) fn leave_purge(&mut self) -> Status {
        let Some(purge) = self.purge_overhead() else { return Status::Failure };
        self.note_cut_off_goal(&purge);
        let Some(course) = self.course_away_from(&purge) else { return Status::Failure };
        self.plans.escape = Some(Escape { course, is_poor: false });
        self.walk_to(course.goal);

        let is_late = self.is_late(&purge, &course);
        let is_pressed =
            self.threat.is_some_and(|threat| self.distance_to(threat.position) < CLOSE_CALL_METRES);
        self.action.run = is_late || is_pressed;
        if let Some(threat) = self.threat
            && (is_pressed || self.why_cornered().is_some())
        {
            self.fire_at(&threat);
        }
        let why = if is_late {
            "the purge may strike before it could walk out"
        } else {
            "a purge is about to strike here"
        };
        self.keep_doing(Doing::Escape, why)
    }

    fn is_outside(&self, purge: &Purge) -> bool {
        depth(purge, self.senses.position) < 0.0
    }

    /// If it has just walked up to the rim, it remembers not to try for the same goal again.
    fn note_cut_off_goal(&mut self, purge: &Purge) {
        if self.was_doing != Doing::Escape
            && self.is_outside(purge)
            && let Some(course) = self.plans.course
        {
            self.memory.cut_off.push(CutOff { goal: course.goal, until: purge.at_tick });
        }
    }

    fn is_late(&self, purge: &Purge, course: &Course) -> bool {
        let walking_seconds = course.length_from(self.senses.position) / WALK_SPEED;
        let is_far = walking_seconds + SPARE_SECONDS > seconds(purge.at_tick - self.senses.tick);
        (is_far || self.is_indoors()) && self.distance_to(purge.centre) < purge.radius
    }

    fn course_away_from(&self, purge: &Purge) -> Option<Course> {
        let old = self.plans.escape.map(|escape| escape.course);
        let is_fresh = old.is_some_and(|old| self.senses.tick < old.planned_at + RETHINK_TICKS);
        if is_fresh && self.was_doing == Doing::Escape {
            old
        } else if self.is_outside(purge) {
            self.keep_out(purge, old)
        } else {
            self.get_out(purge, old)
        }
    }

    /// From outside a zone: a short straight course that stays outside. A route to anywhere further
    /// might turn through it.
    fn keep_out(&self, purge: &Purge, old: Option<Course>) -> Option<Course> {
        let here = self.senses.position;
        let goals = directions().map(|direction| here + direction * SHORT_COURSE_METRES);
        cheapest(goals.map(|goal| Course::plan(self.senses, goal).first_leg()), |leg| {
            let depth_after = |metres| depth(purge, leg.point_after(here, metres));
            let deepest = PROBE_METRES.into_iter().map(depth_after).fold(f32::MIN, f32::max);
            let loyalty = old.map_or(0.0, |old| self.alignment(leg, &old));
            TRESPASS_COST * (deepest + RIM_BERTH_METRES).max(0.0)
                + self.risk(leg)
                + NEARNESS_COST * (depth_after(SHORT_COURSE_METRES) - loyalty)
        })
    }

    /// From inside a zone: the quickest course to beyond its rim.
    fn get_out(&self, purge: &Purge, old: Option<Course>) -> Option<Course> {
        let safe_radius = purge.radius + MARGIN_METRES + OVERSHOOT_METRES;
        let reachable = self.senses.bounds.grown(-0.6);
        let goals = directions().map(|direction| purge.centre + direction * safe_radius);
        let goals = goals.filter(|&goal| reachable.contains(goal));
        cheapest(goals.map(|goal| Course::plan(self.senses, goal)), |course| {
            let mut cost = course.length_from(self.senses.position);
            if self.memory.house_at(course.goal).is_some() {
                cost += INDOORS_COST;
            }
            if old.is_some_and(|old| old.goal == course.goal) {
                cost -= SAME_GOAL_BONUS;
            }
            let shortfall = RISKY_CLEARANCE - self.clearance_after(course, ZOMBIE_PROBE_METRES);
            cost + ZOMBIE_COST * shortfall.max(0.0)
        })
    }
}
