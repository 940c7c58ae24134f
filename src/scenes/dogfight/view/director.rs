//! The camera: behind whoever is flown, and cutting between angles when nobody is.

use super::drawn_pose;
use crate::gfx::ease;
use crate::gfx::eye::Eye;
use crate::scenes::Framing;
use crate::scenes::dogfight::brain::Task;
use crate::scenes::dogfight::components::{Pose, ShipState};
use crate::scenes::dogfight::game::Dogfight;
use crate::scenes::dogfight::rules::CRUISE_SPEED;
use crate::sim::AgentId;
use glam::{Quat, Vec3, vec2, vec3};

/// Where the eye is from its ship, as right, up and behind: in flight, and in X-ray, which stands
/// aside so that the line of fire has length.
const CHASE_OFFSET: Vec3 = vec3(0.0, 11.6, 27.5);
const XRAY_OFFSET: Vec3 = vec3(-9.0, 14.5, 37.0);
/// How many metres the eye draws back from a wreck.
const WRECK_DISTANCE: f32 = 110.0;
/// How quickly it swings round after its ship, per second.
const CHASE_SWING_RATE: f32 = 9.0;
const DIRECTED_SWING_RATE: f32 = 2.6;
const XRAY_SWING_RATE: f32 = 2.0 * DIRECTED_SWING_RATE;

/// One of the director's angles on a ship.
struct Angle {
    offset: Vec3,
    /// How much it turns to take in the ship's target, from 0 to 1.
    target_share: f32,
}

/// The director takes these in turn.
const ANGLES: [Angle; 5] = [
    Angle { offset: vec3(9.0, 7.0, 27.0), target_share: 1.0 },
    Angle { offset: vec3(40.0, 55.0, 210.0), target_share: 0.0 },
    Angle { offset: vec3(-26.0, 9.0, 22.0), target_share: 0.1 },
    Angle { offset: vec3(-8.0, 13.0, 34.0), target_share: 1.0 },
    Angle { offset: vec3(17.0, 6.0, -24.0), target_share: 0.0 },
];

/// Where the eye should get to.
struct Goal {
    rig: Quat,
    offset: Vec3,
    swing_rate: f32,
}

#[derive(Default)]
pub struct Director {
    pub eye: Eye,
    /// Whom it is on. `None` makes the next frame a cut.
    subject: Option<AgentId>,
    cuts: usize,
    /// The frame that the eye hangs in, which trails behind the ship's own.
    rig: Quat,
    /// Where the eye is in that frame.
    offset: Vec3,
    /// The last place of the subject, which it keeps looking at once that has gone.
    anchor: Vec3,
    seconds: f32,
}

impl Director {
    pub fn cut(&mut self) {
        self.subject = None;
    }

    /// `jolt` runs from 0 to 1.
    pub fn update(&mut self, game: &Dogfight, framing: &Framing, seconds: f32, jolt: f32) {
        let area = framing.area;
        let ship = framing.subject.and_then(|id| game.ship(id));
        let is_first_frame = self.eye.focal == 0.0;
        let is_cut = is_first_frame || (ship.is_some() && self.subject != framing.subject);
        // The share of the way that something moves in this frame. A cut jumps all the way.
        let eased = |rate| if is_cut { 1.0 } else { ease(rate, seconds) };
        self.seconds += seconds;

        let mut focal = area.h.min(area.w * 0.8);
        if let Some(ship) = ship {
            if is_cut && self.subject.is_some() {
                self.cuts += 1;
            }
            let pose = drawn_pose(&ship, framing.blend);
            let goal = self.goal(game, framing, &ship, pose);
            self.subject = framing.subject;
            self.anchor = pose.position;
            self.rig = self.rig.slerp(goal.rig, eased(goal.swing_rate)).normalize();
            self.offset = self.offset.lerp(goal.offset, eased(5.0));
            self.eye.attitude = self.looking_ahead(if framing.directed { 200.0 } else { 900.0 });
            // Speed widens the view.
            focal *= 1.0 - (ship.motion.speed - CRUISE_SPEED) / 420.0;
        } else {
            let drawn_back = self.offset.normalize_or(Vec3::Z) * WRECK_DISTANCE;
            self.offset = self.offset.lerp(drawn_back, eased(2.5));
            self.eye.attitude = self.eye.attitude.slerp(self.looking_ahead(0.0), eased(4.0));
        }
        self.eye.position = self.anchor + self.rig * self.offset;
        self.eye.focal += (focal - self.eye.focal) * eased(4.0);

        // Two unrelated frequencies make a shake that does not seem to repeat.
        let wobble = vec2(libm::sinf(self.seconds * 61.0), libm::sinf(self.seconds * 47.0));
        let lift = if framing.directed { 0.04 } else { 0.15 };
        let centre = area.center() - vec2(0.0, area.h * lift);
        self.eye.centre = self.eye.centre.lerp(centre, eased(12.0)) + wobble * 9.0 * jolt * jolt;
    }

    fn goal(&self, game: &Dogfight, framing: &Framing, ship: &ShipState, pose: Pose) -> Goal {
        if framing.directed {
            directed_goal(&ANGLES[self.cuts % ANGLES.len()], game, ship, pose)
        } else if framing.sight.is_some() && ship.controls.holder.is_none() {
            Goal { rig: pose.attitude, offset: XRAY_OFFSET, swing_rate: XRAY_SWING_RATE }
        } else {
            let rig = pose.attitude * Quat::from_rotation_z(ship.motion.bank * 0.18);
            Goal { rig, offset: CHASE_OFFSET, swing_rate: CHASE_SWING_RATE }
        }
    }

    /// From behind, the eye looks past the ship by a share of `reach`. From elsewhere, it looks at it.
    fn looking_ahead(&self, reach: f32) -> Quat {
        let ahead = (self.offset.normalize_or_zero().z - 0.6).max(0.0) * reach;
        Eye::facing(self.rig * (Vec3::NEG_Z * ahead - self.offset), self.rig * Vec3::Y)
    }
}

fn directed_goal(angle: &Angle, game: &Dogfight, ship: &ShipState, pose: Pose) -> Goal {
    let nose = ship.pose.nose();
    let claims = game.fleets.teams[ship.team].blackboard.targets(ship.id, Task::Attack);
    let to_target = match claims.first().and_then(|&id| game.radar.ship(id)) {
        Some(target) => (target.position - pose.position).normalize_or_zero(),
        None => nose,
    };
    // Leaning towards the thick of the fight fills the background with it.
    let positions = game.radar.ships().map(|other| other.position);
    let middle = positions.sum::<Vec3>() / game.radar.ships().count() as f32;
    let lean = ((middle - pose.position) / 250.0).clamp_length_max(0.7) * angle.offset.z.signum();

    let forward = nose.lerp(to_target, angle.target_share * 0.45) + lean;
    let rig = Eye::facing(forward, pose.attitude * Vec3::Y);
    Goal { rig, offset: angle.offset, swing_rate: DIRECTED_SWING_RATE }
}
