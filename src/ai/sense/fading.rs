//! A fading memory: what was seen and when, kept for a while after it has gone from sight.

use std::ops::Deref;

/// One thing, as it was when it was last seen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Sighting<T> {
    /// What was seen.
    pub what: T,
    /// When, in any unit of time.
    pub tick: u32,
}

impl<T> Sighting<T> {
    /// How long ago that was.
    pub fn age(&self, now: u32) -> u32 {
        now.saturating_sub(self.tick)
    }
}

/// The latest sighting of each thing. It reads as a slice, with the oldest first.
///
/// A bot that knows only what is in view forgets a pursuer as soon as it turns to run. One that never
/// forgets keeps running from someone who has long gone.
///
/// ```
/// use mindcade::ai::sense::FadingMemory;
///
/// let mut memory = FadingMemory::default();
/// memory.note(&["wolf", "bear"], 0, |a, b| a == b);
/// memory.note(&["wolf"], 5, |a, b| a == b);
/// memory.fade(12, 10);
/// assert_eq!(memory.len(), 1);
/// assert_eq!((memory[0].what, memory[0].age(12)), ("wolf", 7));
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias = "sensory memory", alias = "short-term memory")]
pub struct FadingMemory<T> {
    sightings: Vec<Sighting<T>>,
}

impl<T> Default for FadingMemory<T> {
    fn default() -> Self {
        Self { sightings: Vec::new() }
    }
}

impl<T: Clone> FadingMemory<T> {
    /// Records what is in sight now. Each replaces any earlier sighting of the same thing.
    pub fn note(&mut self, in_sight: &[T], now: u32, is_same: impl Fn(&T, &T) -> bool) {
        self.sightings.retain(|known| !in_sight.iter().any(|seen| is_same(seen, &known.what)));
        for what in in_sight {
            self.sightings.push(Sighting { what: what.clone(), tick: now });
        }
    }

    /// Forgets whatever has not been seen for `span`.
    pub fn fade(&mut self, now: u32, span: u32) {
        self.sightings.retain(|known| known.age(now) < span);
    }

    /// Lets the bot reason about each sighting: move it on by dead reckoning, say, or return false to
    /// forget one that cannot still be true.
    pub fn revise(&mut self, keep: impl FnMut(&mut Sighting<T>) -> bool) {
        self.sightings.retain_mut(keep);
    }
}

impl<T> Deref for FadingMemory<T> {
    type Target = [Sighting<T>];

    fn deref(&self) -> &Self::Target {
        &self.sightings
    }
}

#[test]
fn a_thing_is_remembered_once_and_for_exactly_its_span() {
    let mut memory = FadingMemory::default();
    let mut last_seen = [None::<u32>; 3];
    for now in 0..60 {
        let in_sight: Vec<usize> = (0..3).filter(|&thing| now % [1, 7, 19][thing] == 0).collect();
        for &thing in &in_sight {
            last_seen[thing] = Some(now);
        }
        memory.fade(now, 10);
        memory.note(&in_sight, now, |a, b| a == b);
        for (thing, seen_at) in last_seen.into_iter().enumerate() {
            let known = memory.iter().filter(|known| known.what == thing);
            let expected = seen_at.filter(|tick| now - tick < 10);
            assert!(known.map(|known| known.tick).eq(expected));
        }
    }
}
