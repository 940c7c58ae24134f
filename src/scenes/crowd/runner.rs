//! The two who race from flag to flag through the crowd.

use super::rush::{Order, Rush};
use crate::sim::input::{Intent, Stick};
use crate::sim::{DT, Happening, Output};

pub const FLAG_RADIUS: f32 = 34.0;
/// Seconds of barging on one breath, and seconds to get that back.
const BREATH: [f32; 2] = [1.5, 4.0];

#[derive(Clone, Copy)]
pub struct Runner {
    pub flags: u32,
    /// The most of the way to its next flag that it has come, from 0 to 1.
    pub progress: f32,
    /// From 0 to 1.
    pub breath: f32,
    pub is_barging: bool,
}

impl Runner {
    pub const FRESH: Self = Self { flags: 0, progress: 0.0, breath: 1.0, is_barging: false };

    pub fn score(&self) -> f32 {
        (100.0 * (self.flags as f32 + self.progress)).floor()
    }

    /// Straight for the flag, and barging when it is held up.
    pub fn think(&self, rush: &Rush, index: usize) -> Intent {
        let me = &rush.travellers[index];
        let way = rush.wanted(me) / me.pace;
        let is_held_up = me.walker.velocity.dot(way) < 0.5 * me.pace;
        Intent { movement: Stick::new(way), a: self.is_barging || is_held_up, ..Intent::default() }
    }

    pub fn obey(&mut self, rush: &Rush, index: usize, intent: Intent) -> Order {
        self.is_barging = intent.a && self.breath > if self.is_barging { 0.0 } else { 0.3 };
        self.breath = (self.breath + DT / if self.is_barging { -BREATH[0] } else { BREATH[1] })
            .clamp(0.0, 1.0);
        let speed = if self.is_barging { rush.rules.orca.max_speed } else { rush.rules.pace };
        Order { index, wanted: intent.movement.get() * speed, barges: self.is_barging }
    }

    pub fn touch_flag(&mut self, rush: &mut Rush, index: usize, out: &mut Output) {
        let (flags, me) = (rush.hall.flags, &mut rush.travellers[index]);
        let left = me.spot.unwrap_or_default().distance(me.walker.position) - FLAG_RADIUS;
        self.progress =
            self.progress.max(1.0 - left / (flags[0].distance(flags[1]) - 2.0 * FLAG_RADIUS));
        if left <= 0.0 {
            (self.flags, self.progress) = (self.flags + 1, 0.0);
            me.spot = Some(flags[(self.flags as usize + 1) % 2]);
            out.emit(Happening::Collected, me.id, me.walker.position, 100.0);
        }
    }
}
