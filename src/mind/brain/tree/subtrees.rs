//! The table `[subtrees]`: branches that have names, so that a tree can use one in several places.

use super::Node;
use crate::common::error::{BadInput, find, quoted};
use crate::files::Spanned;
use crate::files::text::Source;
use crate::files::values::{Named, NamedValues};
use crate::mind::brain::file::short_name;

const MOST_SUBTREES: usize = 100;

pub struct Subtrees<'a> {
    pub all: &'a [Named<Spanned<Node>>],
    is_used: Vec<bool>,
    /// Those that the node being read is inside, outermost first.
    open: Vec<usize>,
}

impl<'a> Subtrees<'a> {
    pub fn new(table: &'a NamedValues<Spanned<Node>>, source: &Source) -> Result<Self, BadInput> {
        let all = &table.entries[..];
        if let Some(extra) = all.get(MOST_SUBTREES) {
            return Err(
                source.blame(&extra.name, format!("a brain has at most {MOST_SUBTREES} subtrees"))
            );
        }
        for (index, entry) in all.iter().enumerate() {
            let name = short_name(&entry.name, source)?;
            if all[..index]
                .iter()
                .any(|other| other.name.get_ref().trim().eq_ignore_ascii_case(name))
            {
                let cause = format!("there is already a subtree called {}", quoted(name));
                return Err(source.blame(&entry.name, cause));
            }
        }
        Ok(Self { all, is_used: vec![false; all.len()], open: Vec::new() })
    }

    /// Goes into the subtree called `name`. Call [`leave`](Self::leave) when it has been read.
    pub fn enter(&mut self, name: &str) -> Result<&'a Named<Spanned<Node>>, String> {
        let index =
            find("subtree", name, self.all.iter().map(|entry| entry.name.get_ref().trim()))?;
        if self.open.contains(&index) {
            return Err(format!(
                "the subtree {} holds itself, so it would never end",
                quoted(name)
            ));
        }
        self.is_used[index] = true;
        self.open.push(index);
        Ok(&self.all[index])
    }

    pub fn leave(&mut self) {
        self.open.pop();
    }

    pub fn first_unused(&self) -> Option<&'a Spanned<String>> {
        self.is_used.iter().position(|&is_used| !is_used).map(|index| &self.all[index].name)
    }
}
