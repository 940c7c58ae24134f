//! Brain files: a behaviour tree, a state machine or rules, as data that names a scene's leaves.

mod endings;
mod machine;
mod outline;
mod rule_flaws;
mod rulebook;
mod runnable;
#[cfg(test)]
mod tests;
mod tree;

pub use machine::Diagram;
pub use outline::{Edit, Outline};
pub use rulebook::Rulebook;
pub use runnable::{Progress, Runnable};
pub use tree::KEYS as NODE_KEYS;

use crate::common::error::{BadInput, find, quoted};
use crate::common::identity::{Badge, Identity};
use crate::common::params::{Param, ParamValues};
use crate::common::words;
use crate::files::document::{Table, Value};
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

/// The keys that a brain has beyond those of a level.
pub const KEYS: [&str; 4] = ["tree", "start", "transitions", "rules"];
const LONGEST_NAME: usize = 40;
/// Any more in one file go unreported, until these have been mended.
const MOST_FLAWS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Condition,
    /// An action for trees only.
    Action,
    /// An action that can also be a machine's state.
    State,
    /// For rules: something sensed or told, about this many things.
    Fact(usize),
    /// For rules: something that the bot acts on.
    Conclusion(usize),
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Self::Condition => "condition",
            Self::Action => "action",
            Self::State => "action, state",
            Self::Fact(_) => "fact",
            Self::Conclusion(_) => "conclusion",
        }
    }

    /// How many things it is about, if it is a word for rules.
    pub fn things(self) -> Option<usize> {
        if let Self::Fact(count) | Self::Conclusion(count) = self { Some(count) } else { None }
    }
}

/// A word that a scene's brain files may use. Files refer to one by its place in the scene's list.
#[derive(Clone, Copy, Debug)]
pub struct Leaf {
    pub name: &'static str,
    pub role: Role,
    /// These two say how it can end in a tree.
    pub can_fail: bool,
    /// A state never does: it runs until something else takes over.
    pub can_succeed: bool,
    pub help: &'static str,
}

/// Declares a scene's leaves once, as an enum `Leaf` and a list `LEAVES` in the same order.
macro_rules! leaves {
    (@can_fail never_fails) => { false };
    (@can_fail $(never_succeeds)?) => { true };
    (@can_succeed never_succeeds) => { false };
    (@can_succeed $(never_fails)?) => { true };
    ($($variant:ident $name:literal $role:ident $(($things:literal))? $([$promise:ident])? $help:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        pub enum Leaf { $($variant),* }

        pub const LEAVES: &[$crate::mind::brain::Leaf] = &[$(
            $crate::mind::brain::Leaf {
                name: $name,
                role: $crate::mind::brain::Role::$role $(($things))?,
                can_fail: $crate::mind::brain::leaves!(@can_fail $($promise)?),
                can_succeed: !matches!($crate::mind::brain::Role::$role $(($things))?, $crate::mind::brain::Role::State)
                    && $crate::mind::brain::leaves!(@can_succeed $($promise)?),
                help: $help,
            }
        ),*];

        impl Leaf {
            pub fn at(index: usize) -> Self {
                [$(Self::$variant),*][index]
            }
        }
    };
}
pub(crate) use leaves;

#[derive(Clone, Debug, PartialEq)]
pub enum Logic {
    Tree(Outline),
    Machine(Diagram),
    Rules(std::sync::Arc<Rulebook>),
}

impl Logic {
    /// What the parameters for this kind of brain start with.
    fn family(&self) -> &'static str {
        match self {
            Self::Tree(_) => "tree.",
            Self::Machine(_) => "fsm.",
            Self::Rules(_) => "rules.",
        }
    }

    /// The parameters that a brain of this kind may set for itself: each one's index, and its name
    /// without the prefix.
    pub fn own_params(&self, declared: &[Param]) -> Vec<(usize, &'static str)> {
        let short = |(index, param): (usize, &Param)| {
            Some((index, param.name.strip_prefix(self.family())?))
        };
        declared.iter().enumerate().filter_map(short).collect()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct BrainFile {
    pub name: &'static str,
    /// The name for tight spaces.
    pub label: &'static str,
    pub about: String,
    /// Where it came from, and where in that its name stands.
    pub path: String,
    pub name_place: String,
    pub shipped: bool,
    pub logic: Logic,
    /// What in it can never work, though it can be run.
    pub flaws: Vec<BadInput>,
    /// Values that its own bots use in place of the round's, by index.
    own_params: Vec<(usize, f64)>,
}

impl BrainFile {
    pub fn read(
        table: &Table,
        leaves: &[Leaf],
        declared: &'static [Param],
    ) -> Result<Self, BadInput> {
        let value = table.require("name", "\"coward\"")?;
        let name = short_name(table, value)?;
        let takes_rules = leaves.iter().any(|leaf| leaf.role.things().is_some());
        if let Some(rules) = table.get("rules").filter(|_| !takes_rules) {
            return Err(table
                .fail(rules, "a brain for this scene has a `tree` or a `start`, and no `rules`"));
        }
        let mut flaws = Vec::new();
        let logic = match (table.get("tree"), table.get("start").or(table.get("transitions"))) {
            (Some(other), _) | (_, Some(other)) if takes_rules => {
                return Err(table.fail(other, "a brain for this scene is a list of `rules`"));
            }
            _ if takes_rules => {
                let rules = table.require("rules", "[]")?;
                Logic::Rules(Rulebook::read(table, rules, leaves, &mut flaws)?.into())
            }
            (Some(_), Some(other)) => {
                return Err(table.fail(other, "a brain has a `tree` or a `start`, and not both"));
            }
            (Some(root), None) => Logic::Tree(tree::read(table, root, leaves, &mut flaws)?),
            (None, _) => Logic::Machine(Diagram::read(table, leaves)?),
        };

        let own = logic.own_params(declared);
        let mut own_params = Vec::new();
        table.params(|name, text| {
            let name = name.strip_prefix(logic.family()).unwrap_or(name);
            let index = own[find("parameter", name, own.iter().map(|own| own.1))?].0;
            own_params.push((index, declared[index].parse(text)?));
            Ok(())
        })?;
        Ok(Self {
            name: intern(name),
            label: intern(&words::labels(&[name])[0]),
            about: table.optional_text("about")?.unwrap_or_default().to_owned(),
            path: table.source.name.clone(),
            name_place: table.source.place(value.span().start),
            shipped: false,
            logic,
            flaws,
            own_params,
        })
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
        self.own_params.iter().for_each(|&(index, value)| params.put(index, value));
        params
    }

    /// Whether its bots ignore the round's value of a parameter.
    pub fn sets(&self, param: usize) -> bool {
        self.own_params.iter().any(|&(index, _)| index == param)
    }

    pub fn set(&mut self, param: usize, value: f64) {
        self.own_params.push((param, value));
    }

    /// About how much memory it takes, with the runnable form that a round makes of it.
    pub fn bytes(&self) -> usize {
        match &self.logic {
            Logic::Tree(outline) => 1024 + 512 * outline.rows().len(),
            Logic::Machine(diagram) => 1024 + 64 * diagram.transitions.len(),
            Logic::Rules(book) => 4096 + 1024 * book.network.rules().len(),
        }
    }
}

fn short_name<'a>(table: &Table<'a>, value: &'a Value<'a>) -> Result<&'a str, BadInput> {
    let name = table.text("name", value)?.trim();
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
        let cause = format!("a name is one line of 1 to {LONGEST_NAME} characters");
        return Err(table.fail(value, cause));
    }
    Ok(name)
}

/// The place among `leaves` of the one that `value` names, which must have one of `roles`.
fn find_leaf<'a>(
    table: &Table<'a>,
    value: &'a Value<'a>,
    what: &str,
    leaves: &[Leaf],
    roles: &[Role],
) -> Result<usize, BadInput> {
    let word = table.text(what, value)?;
    let fitting = || leaves.iter().filter(|leaf| roles.contains(&leaf.role)).map(|leaf| leaf.name);
    match find(what, word, leaves.iter().map(|leaf| leaf.name)) {
        Ok(index) if roles.contains(&leaves[index].role) => Ok(index),
        Ok(_) => {
            let those = fitting().collect::<Vec<_>>().join(", ");
            Err(table.fail(value, format!("{} is not a {what}; those are {those}", quoted(word))))
        }
        Err(cause) => {
            let cause = find(what, word, fitting()).err().unwrap_or(cause);
            let negated = word.strip_prefix("not ").or(word.strip_prefix('!')).map(str::trim);
            let is_for_a_tree = roles.contains(&Role::Action);
            Err(match negated.filter(|&name| is_for_a_tree && fitting().any(|leaf| leaf == name)) {
                Some(name) => table
                    .fail(value, format!("a tree has no `not`; write {{ invert = \"{name}\" }}")),
                None => table.fail(value, cause),
            })
        }
    }
}

/// Gives the brains that came from files labels that tell them apart.
pub fn tell_apart(brains: &mut [Arc<BrainFile>]) {
    let guests = brains.iter().filter(|brain| !brain.shipped);
    let labels = words::labels(&guests.map(|brain| brain.name).collect::<Vec<_>>());
    for (brain, label) in brains.iter_mut().filter(|brain| !brain.shipped).zip(labels) {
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
