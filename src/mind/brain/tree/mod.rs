//! Checking the behaviour tree in a file, and turning it into an [`Outline`].

mod node;

pub use node::{Node, node_keys};

use super::endings::Endings;
use super::file::short_name;
use super::leaf::find_leaf;
use super::outline::{Outline, Row};
use super::{Leaf, MOST_FLAWS, Role};
use crate::ai::tree::{Kind, TreeError};
use crate::common::error::{BadInput, quoted};
use crate::common::params::Param;
use crate::common::time::ticks;
use crate::files::Spanned;
use crate::files::text::Source;
use crate::files::values::{AsTyped, missing_key};
use node::{Field, Keyword, NodeTable};

const MAX_DEPTH: usize = 64;
const MAX_NODES: usize = 10_000;

/// These are checked like parameters. A default is only the example that a message gives.
const SECONDS: Param = Param::number("seconds", 2.0, [0.02, 3600.0], "");
const TIMES: Param = Param::count("times", 3, [1, 1_000_000], "");

pub fn read(
    root: &Spanned<Node>,
    leaves: &[Leaf],
    source: &Source,
    flaws: &mut Vec<BadInput>,
) -> Result<Outline, BadInput> {
    let mut builder = Builder { leaves, source, rows: Vec::new(), flaws };
    builder.add_branch(root, 0)?;
    Ok(Outline::new(builder.rows))
}

struct Builder<'a> {
    leaves: &'a [Leaf],
    source: &'a Source,
    rows: Vec<Row>,
    flaws: &'a mut Vec<BadInput>,
}

impl Builder<'_> {
    /// Adds a row for `node` and for each node below it, and returns how the branch can end.
    fn add_branch(&mut self, node: &Spanned<Node>, depth: usize) -> Result<Endings, BadInput> {
        let source = self.source;
        if depth == MAX_DEPTH {
            return Err(source.blame(node, TreeError::TooDeep.to_string()));
        }
        if self.rows.len() == MAX_NODES {
            return Err(source.blame(node, TreeError::TooLarge.to_string()));
        }
        match node.get_ref() {
            Node::Leaf(word) => {
                let kind = self.leaf(word).map_err(|cause| source.blame(node, cause))?;
                self.rows.push(Row::new(kind, None, depth, self.leaves));
                Ok(Endings::of(kind, &[], self.leaves))
            }
            Node::Table(table) => {
                let keyword = table.keyword().map_err(|cause| source.blame(node, cause))?;
                let kind = self.kind(node, table, &keyword)?;
                refuse_unused_numbers(table, keyword.key, source)?;
                let name = table.name.as_ref().map(|name| short_name(name, source)).transpose()?;
                self.rows.push(Row::new(kind, name, depth, self.leaves));
                let tried = self.add_children(kind, keyword.children, depth + 1)?;
                Ok(Endings::of(kind, &tried, self.leaves))
            }
        }
    }

    /// Returns the endings of the children that can be tried. The first that cannot is a flaw.
    fn add_children(
        &mut self,
        parent: Kind<usize>,
        children: &[Spanned<Node>],
        depth: usize,
    ) -> Result<Vec<Endings>, BadInput> {
        let mut tried = Vec::new();
        // The row of a child that the parent never gets past.
        let mut dead_end = None;
        for (index, child) in children.iter().enumerate() {
            let row = self.rows.len();
            let endings = self.add_branch(child, depth)?;
            match dead_end {
                None => {
                    tried.push(endings);
                    dead_end = (!endings.lets_pass(parent)).then_some(row);
                }
                Some(blocker) if index == tried.len() && self.flaws.len() < MOST_FLAWS => {
                    let cause = self.never_tried(row, blocker, parent);
                    self.flaws.push(self.source.blame(child, cause));
                }
                Some(_) => {}
            }
        }
        Ok(tried)
    }

    fn never_tried(&self, row: usize, blocker: usize, parent: Kind<usize>) -> String {
        let own = quoted(&self.rows[row].label);
        let blocker = quoted(&self.rows[blocker].label);
        let why = match parent {
            Kind::Selector | Kind::MemorySelector => "never fails, so its selector stops there",
            _ => "never succeeds, so its sequence stops there",
        };
        format!("{own} can never be tried: {blocker}, before it, {why}")
    }

    fn leaf(&self, word: &str) -> Result<Kind<usize>, String> {
        let negated = word.strip_prefix("not ").or(word.strip_prefix('!')).map(str::trim);
        if let Some(name) = negated
            && self.leaves.iter().any(|leaf| leaf.name == name)
        {
            return Err(format!("a tree has no `not`; write {{ invert = \"{name}\" }}"));
        }
        let roles = [Role::Condition, Role::Action, Role::State];
        find_leaf("leaf", word, self.leaves, &roles).map(Kind::Leaf)
    }

    /// What the `node` that is written as `table` does.
    fn kind(
        &self,
        node: &Spanned<Node>,
        table: &NodeTable,
        keyword: &Keyword,
    ) -> Result<Kind<usize>, BadInput> {
        let source = self.source;
        if let Some(word) = &table.leaf {
            return self.leaf(word.get_ref()).map_err(|cause| source.blame(word, cause));
        }
        if keyword.children.is_empty() {
            let cause = format!("this {} is empty; give it at least one child", keyword.key);
            return Err(source.error_at(keyword.offset, cause));
        }
        let number = |value: &Field<AsTyped>, param: Param| match value {
            Some(value) => {
                param.parse(value.get_ref().text()).map_err(|cause| source.blame(value, cause))
            }
            None => Err(source.blame(node, missing_key(param.name, &param.show(param.default)))),
        };
        let child_count = keyword.children.len() as u32;
        Ok(match keyword.key {
            "selector" => Kind::Selector,
            "sequence" => Kind::Sequence,
            "memory_selector" => Kind::MemorySelector,
            "memory_sequence" => Kind::MemorySequence,
            "parallel" if table.need.is_none() => Kind::Parallel(child_count),
            "parallel" => {
                let need = Param::count("need", 1, [1, child_count], "");
                Kind::Parallel(number(&table.need, need)? as u32)
            }
            "cooldown" => Kind::Cooldown(ticks(number(&table.seconds, SECONDS)? as f32)),
            "timeout" => Kind::Timeout(ticks(number(&table.seconds, SECONDS)? as f32)),
            "repeat" => Kind::Repeat(number(&table.times, TIMES)? as u32),
            "invert" => Kind::Invert,
            other => unreachable!("`{other}` is not a keyword with children"),
        })
    }
}

/// Refuses a number that means nothing to a node with this keyword.
fn refuse_unused_numbers(
    table: &NodeTable,
    keyword: &str,
    source: &Source,
) -> Result<(), BadInput> {
    let numbers = [
        ("need", &table.need, keyword == "parallel"),
        ("seconds", &table.seconds, keyword == "cooldown" || keyword == "timeout"),
        ("times", &table.times, keyword == "repeat"),
    ];
    for (key, value, is_used) in numbers {
        if let Some(value) = value
            && !is_used
        {
            return Err(source.blame(value, format!("`{keyword}` takes no `{key}`")));
        }
    }
    Ok(())
}
