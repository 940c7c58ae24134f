//! The keys at the top of a brain file, and which kind of brain they make.

use super::lexicon::WordReader;
use super::machine::TransitionEntry;
use super::rulebook::RuleEntry;
use super::tree::{self, Node};
use super::{BrainFile, Diagram, Lexicon, Logic, Override, Rulebook, intern};
use crate::common::error::{BadInput, find};
use crate::common::params::Param;
use crate::common::words;
use crate::files::Spanned;
use crate::files::document::{Document, keys_of};
use crate::files::text::Source;
use crate::files::values::{AsTyped, Named, NamedValues, Undotted, missing_key};
use serde::Deserialize;
use std::sync::Arc;

/// A file that has any of these keys is a brain, and not a level.
pub const LOGIC_KEYS: [&str; 4] = ["tree", "start", "transitions", "rules"];
const LONGEST_NAME: usize = 40;

#[derive(Deserialize)]
#[serde(expecting = r#"{ name = "coward" }"#)]
struct File {
    name: Spanned<String>,
    #[serde(default)]
    about: String,
    #[serde(default)]
    params: NamedValues<AsTyped>,
    tree: Option<Spanned<Node>>,
    #[serde(default)]
    subtrees: Undotted<NamedValues<Spanned<Node>>>,
    start: Option<Spanned<String>>,
    transitions: Option<Spanned<Vec<Spanned<TransitionEntry>>>>,
    rules: Option<Spanned<Vec<Spanned<RuleEntry>>>>,
}

/// Every key that a brain file may have, besides `format` and `scene`.
pub fn keys() -> &'static [&'static str] {
    keys_of::<File>()
}

impl BrainFile {
    /// Reads a brain for a scene that has these words and these parameters.
    pub fn read(
        document: &Document,
        lexicon: Lexicon,
        declared: &'static [Param],
    ) -> Result<Self, BadInput> {
        let source = document.source;
        let leaves = lexicon.leaves;
        let scene_runs_rules = leaves.iter().any(|leaf| leaf.role.things().is_some());
        check_kind(document, scene_runs_rules)?;
        let file: File = document.read()?;
        let name = short_name(&file.name, source)?;

        let Undotted(subtrees) = &file.subtrees;
        if let Some(subtree) = subtrees.entries.first().filter(|_| file.tree.is_none()) {
            return Err(
                source.blame(&subtree.name, "only a brain that has a `tree` can use subtrees")
            );
        }

        let words = WordReader { lexicon, source, expressions: Vec::new() };
        let mut flaws = Vec::new();
        let logic = if let Some(rules) = &file.rules {
            Logic::Rules(Arc::new(Rulebook::read(rules, leaves, source, &mut flaws)?))
        } else if let Some(root) = &file.tree {
            Logic::Tree(tree::read(root, subtrees, words, &mut flaws)?)
        } else {
            let transitions = file.transitions.as_ref().map(|list| &list.get_ref()[..]);
            Logic::Machine(Diagram::read(file.start.as_ref(), transitions, words)?)
        };
        Ok(Self {
            name: intern(name),
            label: intern(&words::labels(&[name])[0]),
            about: file.about,
            path: source.name.clone(),
            name_place: source.place(file.name.span().start),
            text: source.text.as_str().into(),
            shipped: false,
            is_on_disk: true,
            overrides: read_overrides(&file.params, &logic, declared, source)?,
            logic,
            flaws,
        })
    }
}

/// Refuses a brain that is of two kinds at once, or of a kind that its scene does not run.
fn check_kind(document: &Document, scene_runs_rules: bool) -> Result<(), BadInput> {
    let source = document.source;
    let tree = document.get("tree");
    let machine = document.get("start").or(document.get("transitions"));
    let rules = document.get("rules");
    if scene_runs_rules {
        if let Some(other) = tree.or(machine) {
            return Err(source.blame(other, "a brain for this scene is a list of `rules`"));
        }
        if rules.is_none() {
            return Err(source.error_at(0, missing_key("rules", "[]")));
        }
    } else if let Some(rules) = rules {
        let cause = "a brain for this scene has a `tree` or a `start`, and no `rules`";
        return Err(source.blame(rules, cause));
    } else if let (Some(_), Some(machine)) = (tree, machine) {
        return Err(source.blame(machine, "a brain has a `tree` or a `start`, and not both"));
    }
    Ok(())
}

/// A brain may name a parameter with its prefix, as `tree.hunt_radius`, or without.
fn read_overrides(
    params: &NamedValues<AsTyped>,
    logic: &Logic,
    declared: &[Param],
    source: &Source,
) -> Result<Vec<Override>, BadInput> {
    let own_params = logic.own_params(declared);
    let mut overrides = Vec::new();
    for Named { name, value } in &params.entries {
        let blame = |cause| source.blame(name, cause);
        let name = name.get_ref();
        let short_name = name.strip_prefix(logic.param_prefix()).unwrap_or(name);
        let known = own_params.iter().map(|own| own.short_name);
        let param = own_params[find("parameter", short_name, known).map_err(blame)?].index;
        let value = declared[param].parse(value.text()).map_err(blame)?;
        overrides.push(Override { param, value });
    }
    Ok(overrides)
}

/// The name of a brain, a node or a rule, which must fit on a line of the X-ray.
pub fn short_name<'a>(name: &'a Spanned<String>, source: &Source) -> Result<&'a str, BadInput> {
    check_name(name.get_ref()).map_err(|cause| source.blame(name, cause))
}

pub fn check_name(name: &str) -> Result<&str, String> {
    let name = name.trim();
    if !(1..=LONGEST_NAME).contains(&name.chars().count()) || name.contains(char::is_control) {
        return Err(format!("a name is one line of 1 to {LONGEST_NAME} characters"));
    }
    Ok(name)
}
