//! Suspicion that builds and fades, and triggers that tell coming from staying and going.

/// How a guard behaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Alertness {
    /// Nothing is amiss.
    Calm,
    /// Something may be.
    Curious,
    /// Someone is here.
    Searching,
    /// And there they are.
    Alarmed,
}

impl Alertness {
    /// The suspicion at which it starts.
    pub fn threshold(self) -> f32 {
        [0.0, 0.15, 0.55, 1.0][self as usize]
    }
}

/// From 0 to 1. Taking time to build is what gives a player the chance to duck back.
///
/// ```
/// use mindcade::ai::sense::{Alertness, Suspicion};
///
/// let mut suspicion = Suspicion::default();
/// suspicion.change(0.6);
/// assert_eq!(suspicion.alertness(), Alertness::Searching);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Suspicion(f32);

impl Suspicion {
    /// How much there is.
    pub fn share(self) -> f32 {
        self.0
    }

    /// Builds it, or with a negative amount lets it fade.
    pub fn change(&mut self, by: f32) {
        self.0 = (self.0 + by).clamp(0.0, 1.0);
    }

    /// Makes it at least enough for this.
    pub fn raise_to(&mut self, alertness: Alertness) {
        self.0 = self.0.max(alertness.threshold());
    }

    /// What it amounts to.
    pub fn alertness(self) -> Alertness {
        let mut levels = [Alertness::Alarmed, Alertness::Searching, Alertness::Curious].into_iter();
        levels.find(|level| self.0 >= level.threshold()).unwrap_or(Alertness::Calm)
    }
}

/// What a trigger has noticed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signal {
    /// Someone has come.
    Enter,
    /// They have been there for its time. It is given once a visit.
    Stay,
    /// They have gone.
    Leave,
}

/// A beam or a plate.
///
/// ```
/// use mindcade::ai::sense::{Signal::*, Trigger};
///
/// let mut plate = Trigger::new(2);
/// let signals = [false, true, true, true, true, false].map(|is_on| plate.update(is_on));
/// assert_eq!(signals, [None, Some(Enter), None, Some(Stay), None, Some(Leave)]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Trigger {
    stay: u32,
    inside: u32,
}

impl Trigger {
    /// `stay` is how many updates after entering count as staying.
    pub fn new(stay: u32) -> Self {
        Self { stay: stay.max(1), inside: 0 }
    }

    /// Call it each tick, with whether anyone is in it.
    pub fn update(&mut self, is_occupied: bool) -> Option<Signal> {
        let before = self.inside;
        self.inside = if is_occupied { before.saturating_add(1) } else { 0 };
        match (before, is_occupied) {
            (0, true) => Some(Signal::Enter),
            (1.., false) => Some(Signal::Leave),
            _ => (before == self.stay).then_some(Signal::Stay),
        }
    }
}
