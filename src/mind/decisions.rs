//! A bot's last few decisions, which it keeps for the X-ray.

use super::thought::Decision;
use crate::common::time::ticks;
use std::collections::VecDeque;

const KEPT_TICKS: u32 = ticks(16.0);
const MOST: usize = 120;

#[derive(Clone, Debug, Default)]
pub struct Decisions(VecDeque<Decision>);

impl Decisions {
    pub fn push(&mut self, decision: Decision) {
        self.0.push_back(decision);
        while self.0.len() > MOST
            || self.0.get(1).is_some_and(|next| next.tick + KEPT_TICKS < decision.tick)
        {
            self.0.pop_front();
        }
    }

    pub fn latest(&self) -> Option<&Decision> {
        self.0.back()
    }

    /// Oldest first.
    pub fn to_vec(&self) -> Vec<Decision> {
        self.0.iter().copied().collect()
    }

    pub fn heap_bytes(&self) -> usize {
        self.0.len() * size_of::<Decision>()
    }
}
