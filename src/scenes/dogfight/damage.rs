//! Collisions, and what becomes of a ship that is hit.

use super::flight::Ship;
use super::rules::{CRASH_DAMAGE, SHIP_RADIUS};
use super::sim::Dogfight;
use crate::ai::geometry::Ray;
use crate::sim::{AgentId, Happening, Output, ticks};

/// One scrape is one collision, however many ticks it lasts.
const CRASH_TICKS: u32 = ticks(1.5);
/// Hulls are flat, so two must be this close to touch.
const RAMMING_DISTANCE: f32 = 1.4 * SHIP_RADIUS;

impl Dogfight {
    pub(super) fn collide(&mut self, out: &mut Output) {
        let mut crashes = Vec::new();
        for ship in self.world.query_mut::<&mut Ship>() {
            let rock =
                self.rocks.hit(&Ray::between(ship.position, ship.position), SHIP_RADIUS / 2.0);
            if let Some((rock, _)) = rock {
                let out = (ship.position - rock.centre).normalize_or(ship.nose());
                ship.position = rock.centre + out * (rock.radius + SHIP_RADIUS / 2.0 + 0.01);
            }
            let other = self
                .radar
                .ships_near(ship.position, RAMMING_DISTANCE)
                .find(|other| other.id != ship.id);
            if (rock.is_some() || other.is_some()) && self.tick >= ship.can_crash_at {
                ship.can_crash_at = self.tick + CRASH_TICKS;
                // Both ships of a pair come here, and it is one collision.
                self.collisions += u32::from(other.is_none_or(|other| other.id > ship.id));
                crashes.push((ship.id, ship.team, ship.position));
            }
        }
        for (id, team, position) in crashes {
            let Some(destroyed) = self.damage(id, CRASH_DAMAGE) else {
                continue;
            };
            self.fleets[team as usize].record.collisions += 1;
            self.fleets[team as usize].record.crashed += u32::from(destroyed);
            let what = if destroyed {
                Happening::Perished("crashed")
            } else {
                Happening::Hurt("collided")
            };
            out.emit_in_space(what, id, position, 0.0);
        }
    }

    /// Returns whether that destroyed the ship, or `None` if it had gone already.
    pub(super) fn damage(&mut self, id: AgentId, amount: f32) -> Option<bool> {
        let (armour, ship) = (self.rules.armour, self.ship_mut(id)?);
        // Pilots dodge most rounds. A person who cannot would last about a second.
        ship.hull -= if ship.holder.is_some() { amount / armour } else { amount };

        let (destroyed, team) = (ship.hull <= 0.0, ship.team);
        if destroyed {
            self.fleets[team as usize].record.lost += 1;
            self.remove(id);
        }
        Some(destroyed)
    }
}
