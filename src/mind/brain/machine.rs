//! Reading a state machine.

use super::{Leaf, Role, find_leaf};

use crate::common::error::BadInput;
use crate::files::document::Table;

#[derive(Clone, Debug, PartialEq)]
pub struct Diagram {
    pub start: usize,
    /// Each as from, when and to, in order of rank.
    pub transitions: Vec<[usize; 3]>,
}

impl Diagram {
    pub(super) fn read(table: &Table, leaves: &[Leaf]) -> Result<Self, BadInput> {
        let example = |role| {
            let leaf = leaves.iter().find(|leaf| leaf.role == role);
            format!("\"{}\"", leaf.map_or("", |leaf| leaf.name))
        };
        let read = |table: &Table, key, role| {
            let what = if role == Role::State { "state" } else { "condition" };
            find_leaf(table, table.require(key, &example(role))?, what, leaves, &[role])
        };
        let start = read(table, "start", Role::State)?;
        let mut diagram = Self { start, transitions: Vec::new() };
        let list = table.list("transitions", table.require("transitions", "[]")?)?;
        for value in list {
            let form = "a transition is like { from = \"A\", to = \"B\", when = \"C\" }";
            let way = table.nested(value).ok_or_else(|| table.fail(value, form))?;
            way.allow(&["from", "to", "when"])?;
            let (from, to) = (read(&way, "from", Role::State)?, read(&way, "to", Role::State)?);
            let when = read(&way, "when", Role::Condition)?;
            if diagram.transitions.iter().any(|earlier| earlier[..2] == [from, when]) {
                let [from, when] = [from, when].map(|leaf| leaves[leaf].name);
                let cause =
                    format!("`{from}` already has a way out on `{when}`, so this never fires");
                return Err(table.fail(value, cause));
            }
            diagram.transitions.push([from, when, to]);
        }

        let reached = diagram.states();
        match diagram.transitions.iter().zip(list).find(|(way, _)| !reached.contains(&way[0])) {
            Some((way, value)) => {
                let [lost, start] = [way[0], start].map(|state| leaves[state].name);
                let cause =
                    format!("state `{lost}` is unreachable: nothing leads to it from `{start}`");
                Err(table.fail(value, cause))
            }
            None => Ok(diagram),
        }
    }

    /// Every state that can be reached from the start, in the order of the scene's leaves.
    pub fn states(&self) -> Vec<usize> {
        let mut reached = vec![self.start];
        while let Some(&[.., to]) = (self.transitions.iter())
            .find(|[from, _, to]| reached.contains(from) && !reached.contains(to))
        {
            reached.push(to);
        }
        reached.sort_unstable();
        reached
    }
}
