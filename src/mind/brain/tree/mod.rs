//! Checking the behaviour tree in a file, and turning it into an [`Outline`].

mod node;
mod subtrees;

pub use node::{Node, node_keys};

use super::endings::Endings;
use super::expression::Wanted;
use super::file::short_name;
use super::lexicon::{Quotation, WordReader};
use super::outline::{Outline, Row, TICKETS_A_WEIGHT};
use super::{MOST_FLAWS, Role, Word};
use crate::ai::tree::{Kind, TreeError};
use crate::common::error::{BadInput, quoted};
use crate::common::params::Param;
use crate::common::time::ticks;
use crate::files::Spanned;
use crate::files::text::Source;
use crate::files::values::{AsTyped, NamedValues, missing_key};
use node::{Choice, Field, Keyword, NodeTable};
use subtrees::Subtrees;

const MAX_DEPTH: usize = 64;
const MAX_NODES: usize = 10_000;

/// These are checked like parameters. A default is only the example that a message gives.
const SECONDS: Param = Param::number("seconds", 2.0, [0.02, 3600.0], "");
const TIMES: Param = Param::count("times", 3, [1, 1_000_000], "");

const WEIGHT: Param = Param::number("weights", 1.0, [0.001, 1e6], "");

pub fn read<'a>(
    root: &'a Spanned<Node>,
    subtrees: &'a NamedValues<Spanned<Node>>,
    words: WordReader<'a>,
    flaws: &'a mut Vec<BadInput>,
) -> Result<Outline, BadInput> {
    let source = words.source;
    let subtrees = Subtrees::new(subtrees, source)?;
    let mut builder = Builder { words, source, subtrees, rows: Vec::new(), flaws };
    builder.add_branch(root, 0)?;
    let outline = Outline::new(builder.rows.clone(), builder.words.expressions.clone());

    // One that is never used is read all the same, so that its mistakes are not left for later.
    while let Some(name) = builder.subtrees.first_unused() {
        let cause = format!("the subtree {} is never used", quoted(name.get_ref()));
        builder.note_flaw(source.blame(name, cause));
        builder.add_subtree(name, 0)?;
    }
    Ok(outline)
}

struct Builder<'a> {
    words: WordReader<'a>,
    source: &'a Source,
    subtrees: Subtrees<'a>,
    rows: Vec<Row>,
    flaws: &'a mut Vec<BadInput>,
}

impl Builder<'_> {
    /// Adds a row for `node` and for each node below it, and returns how the branch can end. That is
    /// `None` if it is switched off, or if all that is below it is.
    fn add_branch(
        &mut self,
        node: &Spanned<Node>,
        depth: usize,
    ) -> Result<Option<Endings>, BadInput> {
        let source = self.source;
        if depth == MAX_DEPTH {
            return Err(source.blame(node, TreeError::TooDeep.to_string()));
        }
        if self.rows.len() == MAX_NODES {
            return Err(source.blame(node, TreeError::TooLarge.to_string()));
        }
        let table = match node.get_ref() {
            Node::Leaf(text) => return self.add_leaf(Quotation { text, span: node.span() }, depth),
            Node::Table(table) => table,
        };
        let keyword = table.keyword().map_err(|cause| source.blame(node, cause))?;
        refuse_unused_numbers(table, keyword.key, source)?;
        let row = self.rows.len();
        let endings = if let Some(word) = &table.leaf {
            self.add_leaf(Quotation { text: word.get_ref(), span: word.span() }, depth)?
        } else if let Some(name) = &table.subtree {
            self.add_subtree(name, depth)?
        } else {
            let kind = self.kind(node, table, &keyword)?;
            self.add_row(kind, depth);
            let tried = match kind {
                Kind::UtilitySelector => self.add_choices(keyword.choices, depth + 1)?,
                Kind::RandomSelector => self.add_lots(keyword.children, table, depth + 1)?,
                _ => self.add_children(kind, keyword.children, depth + 1)?,
            };
            (!tried.is_empty()).then(|| Endings::of(kind, &tried, self.words.lexicon.leaves))
        };
        self.name_row(row, table.name.as_deref())?;
        self.rows[row].off |= table.off.as_ref().is_some_and(|off| *off.get_ref());
        Ok(endings.filter(|_| !self.rows[row].off))
    }

    fn add_row(&mut self, kind: Kind<Word>, depth: usize) {
        self.rows.push(Row::new(kind, depth, self.words.lexicon.leaves, &self.words.expressions));
    }

    fn name_row(&mut self, row: usize, name: Option<&Spanned<String>>) -> Result<(), BadInput> {
        if let Some(name) = name {
            self.rows[row].label = short_name(name, self.source)?.to_owned();
            self.rows[row].is_named = true;
        }
        Ok(())
    }

    fn add_leaf(
        &mut self,
        quotation: Quotation,
        depth: usize,
    ) -> Result<Option<Endings>, BadInput> {
        let roles = [Role::Condition, Role::Action, Role::State];
        let kind = Kind::Leaf(self.words.word("leaf", quotation, &roles)?);
        self.add_row(kind, depth);
        Ok(Some(Endings::of(kind, &[], self.words.lexicon.leaves)))
    }

    /// Each use of a subtree is a copy of it, under its name.
    fn add_subtree(
        &mut self,
        name: &Spanned<String>,
        depth: usize,
    ) -> Result<Option<Endings>, BadInput> {
        let subtree = self.subtrees.enter(name.get_ref());
        let subtree = subtree.map_err(|cause| self.source.blame(name, cause))?;
        let row = self.rows.len();
        let endings = self.add_branch(&subtree.value, depth)?;
        self.subtrees.leave();
        if !matches!(subtree.value.get_ref(), Node::Table(table) if table.name.is_some()) {
            self.name_row(row, Some(&subtree.name))?;
        }
        Ok(endings)
    }

    /// The children of a utility selector.
    fn add_choices(
        &mut self,
        choices: &[Spanned<Choice>],
        depth: usize,
    ) -> Result<Vec<Endings>, BadInput> {
        let mut tried = Vec::new();
        for choice in choices {
            let Choice { score, node, name } = choice.get_ref();
            let quotation = Quotation { text: score.get_ref().text(), span: score.span() };
            let score = self.words.expression(quotation, Wanted::Number)?;
            let row = self.rows.len();
            tried.extend(self.add_branch(node, depth)?);
            self.rows[row].score = Some(score);
            self.name_row(row, name.as_deref())?;
        }
        Ok(tried)
    }

    /// The children of a random selector.
    fn add_lots(
        &mut self,
        children: &[Spanned<Node>],
        table: &NodeTable,
        depth: usize,
    ) -> Result<Vec<Endings>, BadInput> {
        let source = self.source;
        if let Some(weights) = &table.weights
            && weights.get_ref().len() != children.len()
        {
            let cause =
                format!("`weights` needs one number for each child, which is {}", children.len());
            return Err(source.blame(weights, cause));
        }
        let mut tried = Vec::new();
        for (index, child) in children.iter().enumerate() {
            let row = self.rows.len();
            tried.extend(self.add_branch(child, depth)?);
            if let Some(weights) = &table.weights {
                let typed = &weights.get_ref()[index];
                let weight = WEIGHT.parse(typed.get_ref().text());
                let weight = weight.map_err(|cause| source.blame(typed, cause))?;
                self.rows[row].tickets = (weight * f64::from(TICKETS_A_WEIGHT)).round() as u32;
            }
        }
        Ok(tried)
    }

    /// A subtree that is used twice would have each of its flaws found twice.
    fn note_flaw(&mut self, flaw: BadInput) {
        if self.flaws.len() < MOST_FLAWS && !self.flaws.contains(&flaw) {
            self.flaws.push(flaw);
        }
    }

    /// Returns the endings of the children that can be tried. The first that cannot is a flaw.
    fn add_children(
        &mut self,
        parent: Kind<Word>,
        children: &[Spanned<Node>],
        depth: usize,
    ) -> Result<Vec<Endings>, BadInput> {
        let mut tried = Vec::new();
        // The row of a child that the parent never gets past.
        let mut dead_end = None;
        let mut is_reported = false;
        for child in children {
            let row = self.rows.len();
            let Some(endings) = self.add_branch(child, depth)? else { continue };
            let Some(blocker) = dead_end else {
                tried.push(endings);
                dead_end = (!endings.lets_pass(parent)).then_some(row);
                continue;
            };
            self.rows[row].is_unreachable = true;
            if !is_reported && self.flaws.len() < MOST_FLAWS {
                let cause = self.never_tried(row, blocker, parent);
                self.note_flaw(self.source.blame(child, cause));
                is_reported = true;
            }
        }
        Ok(tried)
    }

    fn never_tried(&self, row: usize, blocker: usize, parent: Kind<Word>) -> String {
        let own = quoted(&self.rows[row].label);
        let blocker = quoted(&self.rows[blocker].label);
        let why = match parent {
            Kind::Selector | Kind::MemorySelector => "never fails, so its selector stops there",
            _ => "never succeeds, so its sequence stops there",
        };
        format!("{own} can never be tried: {blocker}, before it, {why}")
    }

    /// What the `node` that is written as `table` does.
    fn kind(
        &self,
        node: &Spanned<Node>,
        table: &NodeTable,
        keyword: &Keyword,
    ) -> Result<Kind<Word>, BadInput> {
        let source = self.source;
        if keyword.children.is_empty() && keyword.choices.is_empty() {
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
            "random" => Kind::RandomSelector,
            "utility" => Kind::UtilitySelector,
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
    match &table.weights {
        Some(weights) if keyword != "random" => {
            Err(source.blame(weights, format!("`{keyword}` takes no `weights`")))
        }
        _ => Ok(()),
    }
}
