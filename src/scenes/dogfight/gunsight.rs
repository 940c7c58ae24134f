//! Aim assist, which only players get. It makes up for aiming with keys or a thumb.

use super::components::Pose;
use super::radar::{Contact, Radar};
use super::rules::{BULLET_RANGE, Rules};
use super::team::Team;
use crate::sim::input::{Intent, Stick};
use glam::Vec3;

/// The sight picks an enemy within this many radians of the guns, and this many metres.
const SIGHT_ANGLE: f32 = 0.6;
const SIGHT_RANGE: f32 = 1.6 * BULLET_RANGE;
/// This is added to each enemy's angle, so that distance decides between two that are nearly dead ahead.
const ANGLE_BIAS: f32 = 0.05;
/// An enemy that is out of range counts as this many times farther off.
const OUT_OF_RANGE_PENALTY: f32 = 4.0;
/// The stick is steadied within this many times the angle of aim assist.
const STEADYING_WIDTH: f32 = 2.0;
/// The player's own push then counts for this share, and at most this much of a push is added.
const STEADYING_SLOWDOWN: f32 = 0.55;
const STEADYING_PULL: f32 = 0.3;

/// An enemy, and where to aim to hit it.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub ship: Contact,
    pub lead_point: Vec3,
}

impl Target {
    pub fn new(ship: &Contact, from: Vec3, rules: &Rules) -> Self {
        Self { ship: *ship, lead_point: ship.lead_point(from, rules.bullet_speed) }
    }
}

/// What a player's sight shows.
pub struct Gunsight {
    /// Where the guns point.
    pub direction: Vec3,
    /// The enemy that is easiest to hit.
    pub target: Option<Target>,
    /// Whether aim assist has the guns on its lead point.
    pub is_locked: bool,
}

impl Gunsight {
    pub fn new(team: Team, pose: &Pose, intent: Intent, radar: &Radar, rules: &Rules) -> Self {
        let aim = pose.gun_direction(intent);
        let angle_to = |target: &Target| (target.lead_point - pose.position).angle_between(aim);
        let distance_to = |target: &Target| target.lead_point.distance(pose.position);
        let is_in_range = |target: &Target| distance_to(target) < BULLET_RANGE;
        let cost = |target: &Target| {
            let penalty = if is_in_range(target) { 1.0 } else { OUT_OF_RANGE_PENALTY };
            (angle_to(target) + ANGLE_BIAS) * distance_to(target) * penalty
        };

        let target = radar
            .fleet_near(team.other(), pose.position, SIGHT_RANGE)
            .map(|enemy| Target::new(enemy, pose.position, rules))
            .filter(|target| angle_to(target) < SIGHT_ANGLE)
            .min_by(|a, b| cost(a).total_cmp(&cost(b)));
        match &target {
            Some(best) if is_in_range(best) && angle_to(best) < rules.aim_assist => {
                let direction = (best.lead_point - pose.position).normalize_or(aim);
                Self { direction, target, is_locked: true }
            }
            _ => Self { direction: aim, target, is_locked: false },
        }
    }

    /// A player's stick, slowed and drawn a little towards a lead point that is nearly in the sight.
    /// Without that, keys, which are all or nothing, swing past it every time.
    pub fn steady(&self, pose: &Pose, intent: Intent, rules: &Rules) -> Stick {
        let Some(target) = self.target else { return intent.movement };
        let is_trying = intent.a || intent.movement != Stick::default();
        let bearing = pose.bearing(target.lead_point - pose.position);
        if !is_trying || bearing.length() >= rules.aim_assist * STEADYING_WIDTH {
            return intent.movement;
        }
        let pull = (bearing / rules.aim_assist).clamp_length_max(1.0);
        Stick::new(intent.movement.get() * STEADYING_SLOWDOWN + pull * STEADYING_PULL)
    }
}
