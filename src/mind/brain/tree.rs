//! Reading a behaviour tree.

use super::endings::Endings;
use super::outline::{Outline, Row};
use super::{Leaf, MOST_FLAWS, Role, find_leaf, short_name};
use crate::ai::tree::{Kind, TreeError};
use crate::common::error::{BadInput, quoted};
use crate::common::params::Param;
use crate::common::time::ticks;
use crate::files::document::{Table, Value};

const MAX_DEPTH: usize = 64;
const MAX_NODES: usize = 10_000;

const SECONDS: Param = Param::number("seconds", 2.0, [0.02, 3600.0], "");
const TIMES: Param = Param::count("times", 3, [1, 1_000_000], "");

/// The keys that say what a node is, and then those that qualify one.
pub const KEYS: [&str; 14] = [
    "leaf",
    "selector",
    "sequence",
    "memory_selector",
    "memory_sequence",
    "parallel",
    "invert",
    "cooldown",
    "timeout",
    "repeat",
    "name",
    "need",
    "seconds",
    "times",
];
const KINDS: usize = 10;

pub fn read<'a>(
    table: &Table<'a>,
    root: &'a Value<'a>,
    leaves: &[Leaf],
    flaws: &mut Vec<BadInput>,
) -> Result<Outline, BadInput> {
    let mut reader = Reader { leaves, rows: Vec::new(), flaws };
    reader.node(table, root, 0)?;
    Ok(Outline::new(reader.rows))
}

struct Reader<'a> {
    leaves: &'a [Leaf],
    rows: Vec<Row>,
    flaws: &'a mut Vec<BadInput>,
}

impl Reader<'_> {
    fn node<'a>(
        &mut self,
        parent: &Table<'a>,
        value: &'a Value<'a>,
        depth: usize,
    ) -> Result<Endings, BadInput> {
        if depth == MAX_DEPTH || self.rows.len() == MAX_NODES {
            let error = if depth == MAX_DEPTH { TreeError::TooDeep } else { TreeError::TooLarge };
            return Err(parent.fail(value, error.to_string()));
        }
        let (kind, name, children) = match parent.nested(value) {
            Some(table) => {
                let (kind, children) = self.kind(&table)?;
                let name = table.get("name").map(|name| short_name(&table, name));
                (kind, name.transpose()?, children)
            }
            None if value.get_ref().is_str() => (self.leaf(parent, value)?, None, &[][..]),
            None => {
                let form = "a node is a leaf's name in quotes, or like { selector = [...] }";
                return Err(parent.fail(value, form));
            }
        };
        self.rows.push(Row::new(kind, name, depth, self.leaves));
        let mut tried = Vec::new();
        // The row of a child that the node never gets past.
        let mut dead_end = None;
        for (place, child) in children.iter().enumerate() {
            let row = self.rows.len();
            let endings = self.node(parent, child, depth + 1)?;
            match dead_end {
                None => {
                    tried.push(endings);
                    dead_end = (!endings.lets_pass(kind)).then_some(row);
                }
                Some(blocker) if place == tried.len() && self.flaws.len() < MOST_FLAWS => {
                    self.flaws.push(parent.fail(child, self.never_tried(row, blocker, kind)));
                }
                Some(_) => {}
            }
        }
        Ok(Endings::of(kind, &tried, self.leaves))
    }

    fn never_tried(&self, row: usize, blocker: usize, parent: Kind<usize>) -> String {
        let [own, blocker] = [row, blocker].map(|row| quoted(&self.rows[row].label));
        let why = match parent {
            Kind::Selector | Kind::MemorySelector => "never fails, so its selector stops there",
            _ => "never succeeds, so its sequence stops there",
        };
        format!("{own} can never be tried: {blocker}, before it, {why}")
    }

    fn leaf<'a>(&self, table: &Table<'a>, value: &'a Value<'a>) -> Result<Kind<usize>, BadInput> {
        let any = [Role::Condition, Role::Action, Role::State];
        find_leaf(table, value, "leaf", self.leaves, &any).map(Kind::Leaf)
    }

    /// What the node that is written as `table` does, and its children.
    fn kind<'a>(&self, table: &Table<'a>) -> Result<(Kind<usize>, &'a [Value<'a>]), BadInput> {
        table.allow(&KEYS)?;
        let mut found = KEYS[..KINDS].iter().filter_map(|&key| Some((key, table.get(key)?)));
        let (Some((key, value)), None) = (found.next(), found.next()) else {
            let cause = format!("a node has exactly one of {}", KEYS[..KINDS].join(", "));
            return Err(table.source.error_at(table.at, cause));
        };
        let children = match key {
            "leaf" => &[][..],
            "invert" | "cooldown" | "timeout" | "repeat" => std::slice::from_ref(value),
            _ => table.list(key, value)?,
        };
        if children.is_empty() && key != "leaf" {
            return Err(
                table.fail(value, format!("this {key} is empty; give it at least one child"))
            );
        }

        let mut qualifier = None;
        let mut number = |param: Param| {
            qualifier = Some(param.name);
            let value = table.require(param.name, &param.show(param.default))?;
            param.parse(&table.as_typed(value)).map_err(|cause| table.fail(value, cause))
        };
        let count = children.len() as u32;
        let kind = match key {
            "selector" => Kind::Selector,
            "sequence" => Kind::Sequence,
            "memory_selector" => Kind::MemorySelector,
            "memory_sequence" => Kind::MemorySequence,
            "parallel" if table.get("need").is_none() => Kind::Parallel(count),
            "parallel" => Kind::Parallel(number(Param::count("need", 1, [1, count], ""))? as u32),
            "invert" => Kind::Invert,
            "cooldown" => Kind::Cooldown(ticks(number(SECONDS)? as f32)),
            "timeout" => Kind::Timeout(ticks(number(SECONDS)? as f32)),
            "repeat" => Kind::Repeat(number(TIMES)? as u32),
            _ => self.leaf(table, value)?,
        };
        let others = KEYS[KINDS + 1..].iter().filter(|&&other| Some(other) != qualifier);
        match others.filter_map(|other| Some((other, table.get(other)?))).next() {
            Some((other, value)) => Err(table.fail(value, format!("`{key}` takes no `{other}`"))),
            None => Ok((kind, children)),
        }
    }
}
