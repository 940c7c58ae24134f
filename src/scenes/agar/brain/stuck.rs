//! Noticing that walls and viruses have a bot penned in, which steering alone never would.

use crate::sim::ticks;
use glam::Vec2;
use serde::Serialize;

/// A bot that gets no farther than this in this time is stuck.
const STUCK_DISTANCE: f32 = 35.0;
const STUCK_TICKS: u32 = ticks(0.7);
/// It then gives up on what lies within this gap of its target, for this long.
const GIVE_UP_GAP: f32 = 90.0;
const GIVE_UP_TICKS: u32 = ticks(5.0);
/// If it had no target, it looks farther ahead for this long, to find the way out of the pocket.
const BREAKOUT_TICKS: u32 = ticks(2.0);

#[derive(Clone, Debug, Default, Serialize)]
pub struct StuckDetector {
    /// The place that its progress is measured from, and the tick at which it was there.
    checkpoint: Vec2,
    checkpoint_tick: u32,
    /// A place that it could not get to, and the tick until which it will not try again.
    failed_target: Vec2,
    retry_at: u32,
    breakout_until: u32,
}

impl StuckDetector {
    pub fn update(&mut self, position: Vec2, target: Option<Vec2>, now: u32) {
        let has_moved = position.distance(self.checkpoint) > STUCK_DISTANCE;
        let is_stuck = !has_moved && now > self.checkpoint_tick + STUCK_TICKS;
        if has_moved || is_stuck {
            self.checkpoint = position;
            self.checkpoint_tick = now;
        }
        if is_stuck {
            match target {
                Some(place) => {
                    self.failed_target = place;
                    self.retry_at = now + GIVE_UP_TICKS;
                }
                None => self.breakout_until = now + BREAKOUT_TICKS,
            }
        }
    }

    /// Whether it has lately got stuck on the way to somewhere near `place`.
    pub fn failed_to_reach(&self, place: Vec2, own_radius: f32, now: u32) -> bool {
        now < self.retry_at && self.failed_target.distance(place) < own_radius + GIVE_UP_GAP
    }

    pub fn is_breaking_out(&self, now: u32) -> bool {
        now < self.breakout_until
    }
}
