//! Keys that a level or a brain may have, but not where they stand. TOML's headings catch people
//! out in two ways: a parameter lacks its `[params]`, or another key has ended up below that.

use crate::common::error::{BadInput, quoted};
use crate::files::document::{Document, Entry, entries};
use crate::files::slips;
use crate::mind::brain;
use crate::scenes::{ALL, Scene};

/// Refuses one of `top_keys` that stands below a heading.
pub fn refuse_keys_below_headings(document: &Document, top_keys: &[&str]) -> Result<(), BadInput> {
    slips::refuse_keys_below_headings(document, |heading, entry| {
        let key = entry.key.to_lowercase();
        match (heading, key.as_str()) {
            ("params", "tree") => is_a_tree(entry),
            ("params", _) if ALL.iter().any(|scene| names_a_parameter(scene, &key)) => false,
            // Rules, rooms and nodes have names of their own.
            (_, "name") => ["params", "weights", "subtrees"].contains(&heading),
            (_, key) => top_keys.contains(&key),
        }
    })
}

/// Refuses a parameter that stands at the top of the file, where only `top_keys` belong.
pub fn refuse_loose_parameters(
    document: &Document,
    scene: &Scene,
    top_keys: &[&str],
) -> Result<(), BadInput> {
    for entry in document.entries() {
        let key = entry.key.to_lowercase();
        let is_out_of_place = match key.as_str() {
            "tree" => is_a_tree_parameter(&entry, scene),
            key => !top_keys.contains(&key),
        };
        if is_out_of_place && names_a_parameter(scene, &key) {
            let key = quoted(&entry.key);
            let cause = format!("{key} sets a parameter, so it goes under a line `[params]`");
            return Err(document.source.error_at(entry.offset, cause));
        }
    }
    Ok(())
}

/// Whether an entry called `tree` looks like a behaviour tree: a node, or the name of a leaf.
fn is_a_tree(entry: &Entry) -> bool {
    if let Some(text) = entry.value.get_ref().as_str() {
        return text.parse::<f64>().is_err();
    }
    let is_node_key = |key: &str| brain::node_keys().contains(&key.to_lowercase().as_str());
    entries(entry.value).iter().any(|inner| is_node_key(&inner.key))
}

/// Whether an entry called `tree` looks like a count of bots, or like `tree.hunt_radius`.
fn is_a_tree_parameter(entry: &Entry, scene: &Scene) -> bool {
    entry.value.get_ref().is_integer()
        || entries(entry.value).iter().any(|inner| names_a_parameter(scene, &inner.key))
}

/// Whether `key` is a parameter's whole name, or the part of one before or after its dot.
fn names_a_parameter(scene: &Scene, key: &str) -> bool {
    scene.params().iter().any(|param| {
        let mut parts = param.name.split('.');
        param.name.eq_ignore_ascii_case(key) || parts.any(|part| part.eq_ignore_ascii_case(key))
    })
}
