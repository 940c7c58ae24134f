//! Noticing that walls and viruses have a bot penned in, which steering alone never would.

use crate::sim::ticks;
use glam::Vec2;

/// A bot that gets no farther than this in this time has stalled.
const STALL_DISTANCE: f32 = 35.0;
const STALL_TICKS: u32 = ticks(0.7);
/// It then gives up on what lies within this gap of its target, for this long.
const SHUN_GAP: f32 = 90.0;
const SHUN_TICKS: u32 = ticks(5.0);
/// If it had no target, it looks farther ahead for this long, to find the way out of the pocket.
const BREAKOUT_TICKS: u32 = ticks(2.0);

#[derive(Clone, Debug, Default)]
pub struct Headway {
    /// Where it was, and when, the last time that it had got anywhere.
    milestone: (Vec2, u32),
    /// A place that it could not get to, and the tick until which it will not try again.
    shunned: (Vec2, u32),
    breakout_until: u32,
}

impl Headway {
    pub fn check(&mut self, here: Vec2, target: Option<Vec2>, tick: u32) {
        let (there, since) = self.milestone;
        if here.distance(there) > STALL_DISTANCE {
            self.milestone = (here, tick);
        } else if tick > since + STALL_TICKS {
            self.milestone = (here, tick);
            match target {
                Some(place) => self.shunned = (place, tick + SHUN_TICKS),
                None => self.breakout_until = tick + BREAKOUT_TICKS,
            }
        }
    }

    pub fn shuns(&self, place: Vec2, own_radius: f32, tick: u32) -> bool {
        tick < self.shunned.1 && self.shunned.0.distance(place) < own_radius + SHUN_GAP
    }

    pub fn is_breaking_out(&self, tick: u32) -> bool {
        tick < self.breakout_until
    }
}
