//! Brain files: a behaviour tree, a state machine or rules, as data that names a scene's leaves.

pub mod blueprint;
mod endings;
mod evaluator;
mod expression;
mod file;
mod leaf;
mod lexicon;
mod machine;
mod outline;
mod rule_flaws;
mod rulebook;
mod runnable;
#[cfg(test)]
mod tests;
mod tree;
mod vocabulary;

pub use crate::ai::tree::{Kind, Status};
pub use evaluator::Readings;
pub use file::{LOGIC_KEYS, keys};
pub(crate) use leaf::leaves;
pub use leaf::{Leaf, Role};
pub use lexicon::{Lexicon, Word};
pub use machine::Diagram;
pub use outline::Outline;
pub use rulebook::Rulebook;
pub use runnable::{Progress, Runnable};
pub use tree::node_keys;

use crate::common::error::BadInput;
use crate::common::identity::{Badge, Identity};
use crate::common::params::{Param, ParamValues};
use crate::common::words;
use expression::Expression;
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

/// Any more flaws in one file go unreported, until these have been mended.
const MOST_FLAWS: usize = 10;

/// How a brain decides.
#[derive(Clone, Debug, PartialEq)]
pub enum Logic {
    Tree(Outline),
    Machine(Diagram),
    Rules(Arc<Rulebook>),
    /// It is decided outside the round, by a program. See `sim::outside`.
    Outside,
}

/// One of the scene's parameters that a brain may set for itself.
pub struct OwnParam {
    /// Its index among the scene's parameters.
    pub index: usize,
    /// `hunt_radius`, for `tree.hunt_radius`.
    pub short_name: &'static str,
}

impl Logic {
    /// What the names of the parameters for this kind of brain start with.
    fn param_prefix(&self) -> &'static str {
        match self {
            Self::Tree(_) => "tree.",
            Self::Machine(_) => "fsm.",
            Self::Rules(_) => "rules.",
            Self::Outside => "program.",
        }
    }

    /// The parameters that a brain of this kind may set for itself.
    pub fn own_params(&self, declared: &[Param]) -> Vec<OwnParam> {
        let mut own = Vec::new();
        for (index, param) in declared.iter().enumerate() {
            if let Some(short_name) = param.name.strip_prefix(self.param_prefix()) {
                own.push(OwnParam { index, short_name });
            }
        }
        own
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct BrainFile {
    pub name: &'static str,
    /// The name for tight spaces.
    pub label: &'static str,
    pub about: String,
    /// The file that it came from.
    pub path: String,
    /// Where in that file its name stands, as `FILE:LINE:COLUMN`.
    pub name_place: String,
    /// The whole of that file.
    pub text: Arc<str>,
    pub shipped: bool,
    /// Whether `path` is really a file. One that came in a link or a replay, or was built here, has none.
    pub is_on_disk: bool,
    pub logic: Logic,
    /// What in it can never work, though it can be run.
    pub flaws: Vec<BadInput>,
    /// Values that its own bots use in place of the round's. Of two for one parameter, the later wins.
    pub overrides: Vec<Override>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Override {
    /// An index among the scene's parameters.
    param: usize,
    value: f64,
}

impl BrainFile {
    /// What holds a program's seat. `place` says where its name came from.
    pub fn outside(name: &str, place: &str) -> Result<Self, BadInput> {
        let name = file::check_name(name).map_err(|cause| BadInput::new(place, cause))?;
        Ok(Self {
            name: intern(name),
            label: intern(&words::labels(&[name])[0]),
            about: String::new(),
            path: place.to_owned(),
            name_place: place.to_owned(),
            text: "".into(),
            shipped: false,
            is_on_disk: false,
            logic: Logic::Outside,
            flaws: Vec::new(),
            overrides: Vec::new(),
        })
    }

    pub fn is_outside(&self) -> bool {
        matches!(self.logic, Logic::Outside)
    }

    /// Who its bots are, as the guest with this number.
    pub fn identity(&self, number: u8) -> Identity {
        Identity {
            kind: self.name,
            label: self.label,
            title: self.name,
            badge: Badge::Guest(number),
        }
    }

    /// The round's parameters, as they are for this brain's bots.
    pub fn params(&self, round: &ParamValues) -> ParamValues {
        let mut params = round.clone();
        for own in &self.overrides {
            params.put(own.param, own.value);
        }
        params
    }

    /// Whether its bots ignore the round's value of a parameter.
    pub fn sets(&self, param: usize) -> bool {
        self.overrides.iter().any(|own| own.param == param)
    }

    pub fn set(&mut self, param: usize, value: f64) {
        self.overrides.push(Override { param, value });
    }

    /// About how much memory it takes, with the runnable form that a round makes of it.
    pub fn bytes(&self) -> usize {
        const COPIES: usize = 4;
        let copies = |all: &[Expression]| COPIES * all.iter().map(Expression::bytes).sum::<usize>();
        self.text.len()
            + match &self.logic {
                Logic::Tree(outline) => {
                    1024 + 768 * outline.rows().len() + copies(outline.expressions())
                }
                Logic::Machine(diagram) => {
                    1024 + 160 * diagram.transitions.len() + copies(&diagram.expressions)
                }
                Logic::Rules(book) => 4096 + 1024 * book.network.rules().len(),
                Logic::Outside => 0,
            }
    }
}

/// Gives the brains that came from files labels that tell them apart.
pub fn tell_apart(brains: &mut [Arc<BrainFile>]) {
    let guests: Vec<_> = brains.iter_mut().filter(|brain| !brain.shipped).collect();
    let names: Vec<_> = guests.iter().map(|brain| brain.name).collect();
    for (brain, label) in guests.into_iter().zip(words::labels(&names)) {
        if brain.label != label {
            Arc::make_mut(brain).label = intern(&label);
        }
    }
}

/// Keeps one copy of `name` for as long as the program runs, so that an identity stays `Copy`.
fn intern(name: &str) -> &'static str {
    static NAMES: Mutex<BTreeSet<&str>> = Mutex::new(BTreeSet::new());
    let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = names.get(name).copied().unwrap_or_else(|| name.to_owned().leak());
    names.insert(kept);
    kept
}
