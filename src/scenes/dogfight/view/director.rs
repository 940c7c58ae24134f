//! The camera: behind whoever is flown, and cutting between angles when nobody is.

use super::pose;
use crate::gfx::ease;
use crate::gfx::eye::Eye;
use crate::scenes::Framing;
use crate::scenes::dogfight::pilots::Task;
use crate::scenes::dogfight::rules::CRUISE_SPEED;
use crate::scenes::dogfight::sim::Dogfight;
use crate::sim::AgentId;
use glam::{Quat, Vec3, vec2, vec3};

/// Where the eye is from its ship, as right, up and behind: in flight, and in X-ray, which stands
/// aside so that the line of fire has length.
const CHASE: Vec3 = vec3(0.0, 11.6, 27.5);
const STUDY: Vec3 = vec3(-9.0, 14.5, 37.0);
/// The director's angles, in turn. Each looks past the ship, this share of the way to its target.
const ANGLES: [(Vec3, f32); 5] = [
    (vec3(9.0, 7.0, 27.0), 1.0),
    (vec3(40.0, 55.0, 210.0), 0.0),
    (vec3(-26.0, 9.0, 22.0), 0.1),
    (vec3(-8.0, 13.0, 34.0), 1.0),
    (vec3(17.0, 6.0, -24.0), 0.0),
];
/// How quickly it swings round after its ship, per second: in flight, and for the director.
const SWING: [f32; 2] = [9.0, 2.6];

#[derive(Default)]
pub struct Director {
    pub eye: Eye,
    /// Whom it is on. `None` makes the next frame a cut.
    subject: Option<AgentId>,
    cuts: usize,
    /// The frame that the eye hangs in, which trails behind the ship's own.
    rig: Quat,
    offset: Vec3,
    /// The last place of the subject, which it keeps looking at once that has gone.
    anchor: Vec3,
    clock: f32,
}

impl Director {
    pub fn cut(&mut self) {
        self.subject = None;
    }

    /// `jolt` runs from 0 to 1.
    pub fn update(&mut self, game: &Dogfight, framing: &Framing, seconds: f32, jolt: f32) {
        let (area, ship) = (framing.area, framing.subject.and_then(|id| game.ship(id)));
        let is_cut = self.eye.focal == 0.0 || (ship.is_some() && self.subject != framing.subject);
        let eased = |rate| if is_cut { 1.0 } else { ease(rate, seconds) };
        self.clock += seconds;
        let mut focal = area.h.min(area.w * 0.8);
        if let Some(ship) = ship {
            self.cuts += usize::from(is_cut && self.subject.is_some());
            let (position, attitude) = pose(&ship, framing.blend);
            let board = &game.fleets[ship.team as usize].board;
            let target =
                board.targets(ship.id, Task::Attack).first().and_then(|&id| game.radar.ship(id));
            let (offset, rig, swing) = match framing.sight {
                _ if framing.directed => {
                    let (offset, share) = ANGLES[self.cuts % ANGLES.len()];
                    let to_target = target
                        .map_or(ship.nose(), |it| (it.position - position).normalize_or_zero());
                    // Leaning towards the thick of the fight fills the background with it.
                    let middle = game.radar.ships().map(|it| it.position).sum::<Vec3>()
                        / game.radar.ships().count() as f32;
                    let lean =
                        ((middle - position) / 250.0).clamp_length_max(0.7) * offset.z.signum();
                    (
                        offset,
                        Eye::facing(
                            ship.nose().lerp(to_target, share * 0.45) + lean,
                            attitude * Vec3::Y,
                        ),
                        SWING[1],
                    )
                }
                Some(_) if ship.holder.is_none() => (STUDY, attitude, SWING[1] * 2.0),
                _ => (CHASE, attitude * Quat::from_rotation_z(ship.bank * 0.18), SWING[0]),
            };
            (self.subject, self.anchor) = (framing.subject, position);
            self.rig = self.rig.slerp(rig, eased(swing)).normalize();
            self.offset = self.offset.lerp(offset, eased(5.0));
            // Speed widens the view.
            focal *= 1.0 - (ship.speed - CRUISE_SPEED) / 420.0;
        } else {
            // It draws back from the wreck, or with nobody to follow, to take in the whole arena.
            self.offset = self.offset.lerp(self.offset.normalize_or(Vec3::Z) * 110.0, eased(2.5));
        }

        self.eye.position = self.anchor + self.rig * self.offset;
        // From behind it looks far ahead, and from any other side at the ship itself.
        let reach = match ship {
            None => 0.0,
            Some(_) if framing.directed => 200.0,
            Some(_) => 900.0,
        };
        let ahead = (self.offset.normalize_or_zero().z - 0.6).max(0.0) * reach;
        let look = Eye::facing(self.rig * (Vec3::NEG_Z * ahead - self.offset), self.rig * Vec3::Y);
        self.eye.attitude =
            if ship.is_some() { look } else { self.eye.attitude.slerp(look, eased(4.0)) };
        self.eye.focal += (focal - self.eye.focal) * eased(4.0);
        let shake =
            vec2(libm::sinf(self.clock * 61.0), libm::sinf(self.clock * 47.0)) * 9.0 * jolt * jolt;
        let centre = area.center() - vec2(0.0, area.h * if framing.directed { 0.04 } else { 0.15 });
        self.eye.centre = self.eye.centre.lerp(centre, eased(12.0)) + shake;
    }
}
