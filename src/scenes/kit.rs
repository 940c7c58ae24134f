//! What a scene gives the Workshop: plain words for its senses and actions, a bot to start from, and a
//! way to rank bots.

pub struct Kit {
    /// One for each of its leaves and readings, with the likeliest to be wanted first.
    pub terms: &'static [Term],
    /// Files in `levels/SCENE/brains` to start from. The first is the beginner's, which is easy to improve.
    pub examples: &'static [&'static str],
    pub ranking: Ranking,
    /// Those of the examples that stand on the ladder, below the scene's own bots.
    pub rungs: &'static [&'static str],
    /// Settings that keep the ladder's rounds short.
    pub settings: &'static [(&'static str, &'static str)],
}

/// How two bots are compared on one seed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ranking {
    /// They play in the same round.
    Together,
    /// Each plays a round of its own, in the seat of this kind of bot, and the higher score is better.
    ByScore(&'static str),
    /// The same, but it is the lead over the best of the others that counts.
    ByLead(&'static str),
}

/// A word of the brain files, as a card says it.
pub struct Term {
    pub word: &'static str,
    pub phrase: &'static str,
    pub symbol: Symbol,
    /// For a reading.
    pub gauge: Option<Gauge>,
    /// For an action: a condition or a reading. If that holds, or is sensed, the action cannot fail.
    pub sure_if: Option<&'static str>,
}

/// How a reading is compared with a number.
#[derive(Clone, Copy)]
pub struct Gauge {
    pub unit: Unit,
    /// A slider runs from 0 to here, in steps.
    pub most: f32,
    pub step: f32,
    /// The comparison that a new card starts with.
    pub usual: Comparison,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Comparison {
    Under(f32),
    Over(f32),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unit {
    Amount,
    /// A distance in a straight line from the bot's middle, which can be drawn as a ring.
    Range,
    /// The same, from its edge.
    Gap,
    /// A distance along a route.
    Steps,
}

/// A small picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Me,
    Friend,
    Danger,
    Prey,
    Food,
    Spikes,
    Wall,
    House,
    Diamond,
    Clock,
    Health,
    Bolt,
    Sight,
    Towards,
    Away,
    Split,
    Wander,
    Stop,
}

impl Term {
    pub const fn new(word: &'static str, phrase: &'static str, symbol: Symbol) -> Self {
        Self { word, phrase, symbol, gauge: None, sure_if: None }
    }

    pub const fn sure_if(self, word: &'static str) -> Self {
        Self { sure_if: Some(word), ..self }
    }

    pub const fn gauge(self, unit: Unit, most: f32, step: f32, usual: Comparison) -> Self {
        Self { gauge: Some(Gauge { unit, most, step, usual }), ..self }
    }
}

impl Kit {
    pub fn term(&self, word: &str) -> Option<&'static Term> {
        self.terms.iter().find(|term| term.word.eq_ignore_ascii_case(word))
    }
}
