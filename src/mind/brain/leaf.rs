//! The words that a scene offers to its brain files: its conditions, actions and facts.

use crate::common::error::{find, quoted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Condition,
    /// An action for trees only.
    Action,
    /// An action that can also be a machine's state.
    State,
    /// For rules: something sensed or told, about this many things.
    Fact(usize),
    /// For rules: something that the bot acts on, about this many things.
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
        match self {
            Self::Fact(count) | Self::Conclusion(count) => Some(count),
            Self::Condition | Self::Action | Self::State => None,
        }
    }
}

/// A word that a scene's brain files may use. A brain refers to one by its index in the scene's list.
#[derive(Clone, Copy, Debug)]
pub struct Leaf {
    pub name: &'static str,
    pub role: Role,
    /// Whether it can ever fail in a tree.
    pub can_fail: bool,
    /// A state never succeeds: it runs until something else takes over.
    pub can_succeed: bool,
    pub help: &'static str,
}

/// Declares a scene's leaves once, as an enum `Leaf` and a list `LEAVES` in the same order.
///
/// Each has a variant, its word in files, its [`Role`] and a line of help. A promise in square
/// brackets, `never_fails` or `never_succeeds`, lets `mindcade check` find branches that never run.
///
/// ```text
/// leaves! {
///     BiggerNear "bigger_near" Condition "A larger cell is close",
///     Wander "wander" State [never_fails] "Drifts about",
/// }
/// ```
macro_rules! leaves {
    (@can_fail never_fails) => { false };
    (@can_fail $(never_succeeds)?) => { true };
    (@can_succeed never_succeeds) => { false };
    (@can_succeed $(never_fails)?) => { true };
    ($($variant:ident $name:literal $role:ident $(($things:literal))? $([$promise:ident])? $help:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
        pub enum Leaf { $($variant),* }

        pub const LEAVES: &[$crate::mind::brain::Leaf] = &[$({
            let role = $crate::mind::brain::Role::$role $(($things))?;
            let is_state = matches!(role, $crate::mind::brain::Role::State);
            $crate::mind::brain::Leaf {
                name: $name,
                role,
                can_fail: $crate::mind::brain::leaves!(@can_fail $($promise)?),
                can_succeed: !is_state && $crate::mind::brain::leaves!(@can_succeed $($promise)?),
                help: $help,
            }
        }),*];

        impl Leaf {
            pub fn at(index: usize) -> Self {
                [$(Self::$variant),*][index]
            }
        }
    };
}
pub(crate) use leaves;

/// The index of the leaf called `word`, which must have one of `roles`, or else why there is none.
/// `what` is the name for such a leaf in the message.
pub fn find_leaf(what: &str, word: &str, leaves: &[Leaf], roles: &[Role]) -> Result<usize, String> {
    let fitting = leaves.iter().filter(|leaf| roles.contains(&leaf.role)).map(|leaf| leaf.name);
    match leaves.iter().position(|leaf| leaf.name.eq_ignore_ascii_case(word.trim())) {
        Some(index) if roles.contains(&leaves[index].role) => Ok(index),
        Some(_) => {
            let those = fitting.collect::<Vec<_>>().join(", ");
            Err(format!("{} is not a {what}; those are {those}", quoted(word)))
        }
        // This fails too, and suggests only leaves that would fit.
        None => find(what, word, fitting),
    }
}
