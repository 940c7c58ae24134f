//! Writing a blueprint as a file, laid out as a person would type it.

use super::{Blueprint, Machine, Node, Shape, TICKETS_A_WEIGHT};
use crate::common::time::TICKS_PER_SECOND;
use crate::files::document::FORMAT;
use crate::files::writer::string;
use crate::mind::brain::Kind;

/// A node that is longer than this gives each of its children a line.
const WIDEST: usize = 100;
const INDENT: &str = "  ";

impl Blueprint {
    /// The text of its brain file.
    pub fn text(&self, scene: &str) -> String {
        let mut text = format!(
            "format = {FORMAT}\nscene = {}\nname = {}\n",
            string(scene),
            string(&self.name)
        );
        if !self.about.is_empty() {
            text += &format!("about = {}\n", string(&self.about));
        }
        text += &match &self.shape {
            Shape::Tree(root) => format!("\ntree = {}\n", root.text(0)),
            Shape::Machine(machine) => machine.text(),
        };
        if !self.params.is_empty() {
            text += "\n[params]\n";
        }
        for own in &self.params {
            text += &format!("{} = {}\n", own.name, own.value);
        }
        text
    }
}

impl Machine {
    fn text(&self) -> String {
        let mut entries = Vec::new();
        for transition in &self.transitions {
            let [from, to, when] =
                [&transition.from, &transition.to, &transition.when].map(|word| string(word));
            entries.push(format!("{{ from = {from}, to = {to}, when = {when} }}"));
        }
        format!("\nstart = {}\ntransitions = {}\n", string(&self.start), list_of_lines(&entries, 0))
    }
}

impl Node {
    /// The key that says what it is, in a file.
    pub fn keyword(&self) -> &'static str {
        match self.kind {
            Kind::Leaf(_) => "leaf",
            Kind::Selector => "selector",
            Kind::Sequence => "sequence",
            Kind::MemorySelector => "memory_selector",
            Kind::MemorySequence => "memory_sequence",
            Kind::RandomSelector => "random",
            Kind::UtilitySelector => "utility",
            Kind::Parallel(_) => "parallel",
            Kind::Invert => "invert",
            Kind::Cooldown(_) => "cooldown",
            Kind::Timeout(_) => "timeout",
            Kind::Repeat(_) => "repeat",
        }
    }

    /// The key and the value of the number that goes with its kind, if one does.
    pub fn number(&self) -> Option<(&'static str, String)> {
        match self.kind {
            Kind::Parallel(need) => {
                Some(("need", need.min(self.children.len() as u32).to_string()))
            }
            Kind::Repeat(times) => Some(("times", times.to_string())),
            Kind::Cooldown(ticks) | Kind::Timeout(ticks) => {
                // Hundredths are finer than ticks, so it reads back as the same tick.
                let hundredths = (f64::from(ticks) * 100.0 / f64::from(TICKS_PER_SECOND)).round();
                Some(("seconds", (hundredths / 100.0).to_string()))
            }
            _ => None,
        }
    }

    pub fn weight(&self) -> String {
        (f64::from(self.tickets) / f64::from(TICKETS_A_WEIGHT)).to_string()
    }

    /// For a line that is indented `level` times.
    fn text(&self, level: usize) -> String {
        let mut keys = Vec::new();
        if let Some(name) = &self.name {
            keys.push(format!("name = {}", string(name)));
        }
        if self.off {
            keys.push("off = true".into());
        }
        let value = match self.word() {
            Some(word) if keys.is_empty() => return string(word),
            Some(word) => string(word),
            None if self.is_decorator() => self.children[0].text(level),
            None => self.list_of_children(level),
        };
        keys.push(format!("{} = {value}", self.keyword()));
        if let Some((key, number)) = self.number() {
            keys.push(format!("{key} = {number}"));
        }
        let has_weights = self.children.iter().any(|child| child.tickets != TICKETS_A_WEIGHT);
        if self.kind == Kind::RandomSelector && has_weights {
            let weights: Vec<_> = self.children.iter().map(Self::weight).collect();
            keys.push(format!("weights = [{}]", weights.join(", ")));
        }
        format!("{{ {} }}", keys.join(", "))
    }

    fn list_of_children(&self, level: usize) -> String {
        let mut entries = Vec::new();
        for child in &self.children {
            let text = child.text(level + 1);
            entries.push(match self.kind {
                Kind::UtilitySelector => {
                    format!("{{ score = {}, do = {text} }}", string(&child.score))
                }
                _ => text,
            });
        }
        let one_line = format!("[{}]", entries.join(", "));
        let fits = level > 0
            && level * INDENT.len() + one_line.len() <= WIDEST
            && !one_line.contains('\n');
        if fits { one_line } else { list_of_lines(&entries, level) }
    }
}

fn list_of_lines(entries: &[String], level: usize) -> String {
    let indent = INDENT.repeat(level);
    let mut list = "[\n".to_owned();
    for entry in entries {
        list += &format!("{indent}{INDENT}{entry},\n");
    }
    list + &indent + "]"
}
