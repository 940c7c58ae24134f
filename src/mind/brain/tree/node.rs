//! A node of a behaviour tree, as a file has it.

use crate::files::Spanned;
use crate::files::document::keys_of;
use crate::files::values::AsTyped;
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use std::fmt;

pub enum Node {
    /// `"wander"`, or `"mass > 100"`
    Leaf(String),
    /// `{ selector = [...] }`
    Table(Box<NodeTable>),
}

/// Each value is boxed to keep a node small. Reading a tree recurses, with several copies of a node
/// on the stack at each level, and a browser's stack is only 1 MB.
pub type Field<T> = Option<Box<Spanned<T>>>;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NodeTable {
    // Exactly one of these keywords says what the node is.
    pub leaf: Field<String>,
    selector: Field<Vec<Spanned<Node>>>,
    sequence: Field<Vec<Spanned<Node>>>,
    memory_selector: Field<Vec<Spanned<Node>>>,
    memory_sequence: Field<Vec<Spanned<Node>>>,
    parallel: Field<Vec<Spanned<Node>>>,
    invert: Field<Node>,
    cooldown: Field<Node>,
    timeout: Field<Node>,
    repeat: Field<Node>,
    random: Field<Vec<Spanned<Node>>>,
    utility: Field<Vec<Spanned<Choice>>>,
    pub subtree: Field<String>,

    /// What the X-ray calls it.
    pub name: Field<String>,
    /// Whether it is left out of the tree that runs.
    pub off: Field<bool>,
    /// How many children of a `parallel` must succeed.
    pub need: Field<AsTyped>,
    /// The length of a `cooldown` or a `timeout`.
    pub seconds: Field<AsTyped>,
    /// How often a `repeat` runs its child.
    pub times: Field<AsTyped>,
    /// How likely a `random` is to draw each child.
    pub weights: Field<Vec<Spanned<AsTyped>>>,
}

/// One entry of a `utility`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"{ score = "1", do = "wander" }"#)]
pub struct Choice {
    pub score: Spanned<AsTyped>,
    #[serde(rename = "do")]
    pub node: Spanned<Node>,
    /// What the X-ray calls it.
    pub name: Field<String>,
}

const KEYWORD_COUNT: usize = 13;

/// Every key that a node may have.
pub fn node_keys() -> &'static [&'static str] {
    keys_of::<NodeTable>()
}

/// The key that says what a node is, and the nodes under it.
pub struct Keyword<'a> {
    pub key: &'static str,
    /// Where the key's value starts in the file.
    pub offset: usize,
    pub children: &'a [Spanned<Node>],
    /// A `utility` has these in place of children.
    pub choices: &'a [Spanned<Choice>],
}

impl<'a> Keyword<'a> {
    fn new<T>(key: &'static str, value: &Spanned<T>, children: &'a [Spanned<Node>]) -> Self {
        Self { key, offset: value.span().start, children, choices: &[] }
    }
}

impl NodeTable {
    /// Its one keyword, or else what is wrong.
    pub fn keyword(&self) -> Result<Keyword<'_>, String> {
        let composites = [
            ("selector", &self.selector),
            ("sequence", &self.sequence),
            ("memory_selector", &self.memory_selector),
            ("memory_sequence", &self.memory_sequence),
            ("parallel", &self.parallel),
            ("random", &self.random),
        ];
        let decorators = [
            ("invert", &self.invert),
            ("cooldown", &self.cooldown),
            ("timeout", &self.timeout),
            ("repeat", &self.repeat),
        ];
        let mut found = Vec::new();
        for (key, word) in [("leaf", &self.leaf), ("subtree", &self.subtree)] {
            if let Some(word) = word {
                found.push(Keyword::new(key, word, &[]));
            }
        }
        for (key, list) in composites {
            if let Some(list) = list {
                found.push(Keyword::new(key, list, list.get_ref()));
            }
        }
        for (key, child) in decorators {
            if let Some(child) = child {
                found.push(Keyword::new(key, child, std::slice::from_ref(child.as_ref())));
            }
        }
        if let Some(list) = &self.utility {
            found.push(Keyword { choices: list.get_ref(), ..Keyword::new("utility", list, &[]) });
        }
        match found.pop() {
            Some(keyword) if found.is_empty() => Ok(keyword),
            _ => Err(format!(
                "a node has exactly one of {}",
                node_keys()[..KEYWORD_COUNT].join(", ")
            )),
        }
    }
}

/// `#[serde(untagged)]` would do this, but it would lose every place and cause inside the node.
impl<'de> Deserialize<'de> for Node {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(NodeVisitor)
    }
}

struct NodeVisitor;

impl<'de> Visitor<'de> for NodeVisitor {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a node is a leaf's name in quotes, or like { selector = [...] }")
    }

    fn visit_str<E: de::Error>(self, name: &str) -> Result<Node, E> {
        Ok(Node::Leaf(name.to_owned()))
    }

    fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Node, A::Error> {
        Box::deserialize(MapAccessDeserializer::new(table)).map(Node::Table)
    }
}
