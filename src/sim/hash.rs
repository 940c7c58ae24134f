//! A hash of simulation state that is the same on every platform and in every release.

use glam::Vec2;

/// 64-bit FNV-1a. It takes no `usize`, whose width differs between desktop and web.
pub struct StateHash(u64);

impl StateHash {
    pub fn new() -> Self {
        Self(0xcbf2_9ce4_8422_2325)
    }

    pub fn word(&mut self, word: u32) {
        for byte in word.to_le_bytes() {
            self.0 = (self.0 ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        }
    }

    pub fn number(&mut self, number: f32) {
        self.word(number.to_bits());
    }

    pub fn point(&mut self, point: Vec2) {
        self.number(point.x);
        self.number(point.y);
    }

    pub fn finish(self) -> u64 {
        self.0
    }
}
