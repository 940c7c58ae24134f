//! What a scene must say for minds from outside to play in it.

use super::{Act, Control};
use crate::sim::{AgentId, Clock, Game, Round, Sim};
use serde::Serialize;
use std::any::Any;

/// Its methods are called between two ticks, and are about the second of those.
pub trait Host: Game {
    /// How many guests a round can take, programs and brain files together.
    const SEATS: usize;
    const LEAGUE: Format;
    /// If one program steers all its bots together: the key for them in its answer.
    const TEAM_KEY: Option<&'static str> = None;
    /// For Python: the parts of an observation, and what an action is.
    const FEATURES: &'static [Feature];
    const ACTIONS: Actions;

    /// Whether a bot that is on show still has anything to decide.
    fn is_deciding(&self, _bot: AgentId, _clock: Clock) -> bool {
        true
    }

    /// Whether the next tick counts as one of Python's. In a game of moves, only a move's last does.
    fn ends_a_step(&self) -> bool {
        true
    }

    /// What a program is told: the senses of its one bot, or of its team.
    fn question(&self, bots: &[AgentId], clock: Clock) -> impl Serialize;

    /// The same senses, as numbers in the order of `FEATURES`. It adds none for a bot out of play.
    fn observe(&self, bot: AgentId, clock: Clock, out: &mut Observation);

    /// What the numbers of an action come to.
    fn act(&self, bot: AgentId, numbers: &[f32]) -> Act;

    fn progress(&self, bot: AgentId) -> Progress;
}

/// How a league compares its entries on one seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// In heats of at most this many.
    Together(usize),
    /// One against one.
    Duel,
    /// Each has a round of its own.
    Alone,
}

#[derive(Clone, Copy, Serialize)]
pub struct Feature {
    pub name: &'static str,
    /// How many numbers it has.
    pub size: usize,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Actions {
    /// One number, which picks one of these.
    Choice(&'static [&'static str]),
    /// A number from -1 to 1 for each of these. A button is down above 0.
    Axes(&'static [&'static str]),
}

impl Actions {
    pub fn size(self) -> usize {
        match self {
            Self::Choice(_) => 1,
            Self::Axes(names) => names.len(),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Progress {
    /// A step's reward is the change in this.
    pub score: f64,
    /// Whether its episode has ended, though the round may go on.
    pub is_out: bool,
}

/// Numbers from -1 to 1, as a neural network likes them.
#[derive(Default)]
pub struct Observation(pub Vec<f32>);

impl Observation {
    pub fn push(&mut self, numbers: impl IntoIterator<Item = f32>) {
        self.0.extend(numbers.into_iter().map(|number| number.clamp(-1.0, 1.0)));
    }

    /// Adds `count` rows, for the nearest things in order. Each row is a 1 and then what `describe`
    /// gives, or else all zeros if there are too few things.
    pub fn push_nearest<T, const WIDTH: usize>(
        &mut self,
        count: usize,
        things: impl IntoIterator<Item = T>,
        distance: impl Fn(&T) -> f32,
        describe: impl Fn(&T) -> [f32; WIDTH],
    ) {
        let end = self.0.len() + count * (1 + WIDTH);
        let mut things: Vec<_> =
            things.into_iter().map(|thing| (distance(&thing), thing)).collect();
        things.sort_by(|(a, _), (b, _)| a.total_cmp(b));
        for (_, thing) in things.iter().take(count) {
            self.0.push(1.0);
            self.push(describe(thing));
        }
        self.0.resize(end, 0.0);
    }
}

/// A [`Host`] with its type put away. Each function must be given a round of its own scene.
pub struct Door {
    pub seats: usize,
    pub controls: &'static [Control],
    pub team_key: Option<&'static str>,
    pub is_deciding: fn(&dyn Sim, AgentId) -> bool,
    #[cfg(not(target_arch = "wasm32"))]
    pub desktop: Desktop,
}

/// A page starts no program, and leaves these out to stay small.
#[cfg(not(target_arch = "wasm32"))]
pub struct Desktop {
    pub league: Format,
    pub features: &'static [Feature],
    pub actions: Actions,
    /// As a line of JSON.
    pub question: fn(&dyn Sim, &[AgentId]) -> String,
    pub observe: fn(&dyn Sim, AgentId, &mut Observation),
    pub act: fn(&dyn Sim, AgentId, &[f32]) -> Act,
    pub progress: fn(&dyn Sim, AgentId) -> Progress,
    pub ends_a_step: fn(&dyn Sim) -> bool,
}

impl<G: Game> Round<G> {
    /// Panics if `sim` is a round of another game.
    pub fn behind(sim: &dyn Sim) -> &Self {
        (sim as &dyn Any).downcast_ref().expect("it is a round of this game")
    }
}

impl Door {
    pub const fn of<G: Host>() -> Self {
        Self {
            seats: G::SEATS,
            controls: G::CONTROLS,
            team_key: G::TEAM_KEY,
            is_deciding: |sim, bot| {
                let Round { game, clock, .. } = Round::<G>::behind(sim);
                game.is_deciding(bot, *clock)
            },
            #[cfg(not(target_arch = "wasm32"))]
            desktop: Desktop {
                league: G::LEAGUE,
                features: G::FEATURES,
                actions: G::ACTIONS,
                question: |sim, bots| {
                    let Round { game, clock, .. } = Round::<G>::behind(sim);
                    super::json::write(&game.question(bots, *clock))
                },
                observe: |sim, bot, out| {
                    let Round { game, clock, .. } = Round::<G>::behind(sim);
                    game.observe(bot, *clock, out);
                },
                act: |sim, bot, numbers| Round::<G>::behind(sim).game.act(bot, numbers),
                progress: |sim, bot| Round::<G>::behind(sim).game.progress(bot),
                ends_a_step: |sim| Round::<G>::behind(sim).game.ends_a_step(),
            },
        }
    }
}
