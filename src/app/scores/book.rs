//! The file of high scores, and of each day's wins.

use crate::app::storage::Stored;
use crate::common::error::BadInput;
use crate::files::text::Source;
use crate::files::values::must_be;
use crate::files::{document, writer};
use serde::{Deserialize, Deserializer, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;

/// How many a table holds: for today, and for all time.
pub const PLACES: usize = 8;

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
#[serde(
    deny_unknown_fields,
    expecting = r#"{ table = "agar arena", initials = "ABC", score = 0, day = "2026-01-31" }"#
)]
pub struct Entry {
    /// The scene, the level, and any choices that make scores differ: `agar classic players=2`.
    #[serde(deserialize_with = "plain_text::<_, 200>")]
    pub table: String,
    #[serde(deserialize_with = "plain_text::<_, 3>")]
    pub initials: String,
    pub score: u32,
    #[serde(deserialize_with = "plain_text::<_, 10>")]
    pub day: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Book {
    /// The best first, and of equals, the earliest.
    pub entries: Vec<Entry>,
    /// For each day, the rounds won by people and by bots.
    pub wins: BTreeMap<String, [u32; 2]>,
}

impl Book {
    /// Adds all that `other` holds, and lets go of scores that are in neither of their tables.
    pub fn merge(&mut self, other: &Self, today: &str) {
        self.entries.extend_from_slice(&other.entries);
        self.entries.sort_by_key(|entry| Reverse(entry.score));
        self.drop_unplaced(today);
        for (day, [more_humans, more_bots]) in &other.wins {
            let [humans, bots] = self.wins.entry(day.clone()).or_default();
            *humans = humans.saturating_add(*more_humans);
            *bots = bots.saturating_add(*more_bots);
        }
    }

    /// Keeps only the entries that have a place in their table of all time, or in today's.
    fn drop_unplaced(&mut self, today: &str) {
        #[derive(Default)]
        struct Ranks {
            ever: usize,
            today: usize,
        }
        let mut tables = BTreeMap::<String, Ranks>::new();
        self.entries.retain(|entry| {
            let ranks = tables.entry(entry.table.clone()).or_default();
            let is_from_today = entry.day == today;
            ranks.ever += 1;
            if is_from_today {
                ranks.today += 1;
            }
            ranks.ever <= PLACES || (is_from_today && ranks.today <= PLACES)
        });
    }

    /// Gives other initials to the latest of the entries that equal this one.
    pub fn rename(&mut self, entry: &Entry, initials: &str) {
        if let Some(own) = self.entries.iter_mut().rfind(|own| *own == entry) {
            own.initials = initials.into();
        }
    }

    /// A table's best entries, of one day or of all time.
    pub fn ranked<'a>(
        &'a self,
        table: &'a str,
        day: Option<&'a str>,
    ) -> impl Iterator<Item = &'a Entry> {
        self.entries
            .iter()
            .filter(move |entry| entry.table == table && day.is_none_or(|day| entry.day == day))
            .take(PLACES)
    }
}

#[derive(Deserialize, Serialize)]
struct BookFile {
    #[serde(default)]
    scores: Vec<Entry>,
    #[serde(default)]
    wins: Vec<DaysWins>,
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = r#"{ day = "2026-01-31", humans = 0, bots = 0 }"#)]
struct DaysWins {
    #[serde(deserialize_with = "plain_text::<_, 10>")]
    day: String,
    humans: u32,
    bots: u32,
}

/// Reads short text that any font can draw.
fn plain_text<'de, D: Deserializer<'de>, const LONGEST: usize>(
    deserializer: D,
) -> Result<String, D::Error> {
    let text = String::deserialize(deserializer)?;
    let is_plain = |letter: char| letter.is_ascii_alphanumeric() || " ._=-".contains(letter);
    if text.len() > LONGEST || !text.chars().all(is_plain) {
        return Err(must_be(&format!("at most {LONGEST} plain characters")));
    }
    Ok(text)
}

impl Stored for Book {
    const NAME: &'static str = "scores.toml";

    fn parse(source: &Source) -> Result<Self, BadInput> {
        let file: BookFile = document::read(source)?;
        let mut book = Self { entries: file.scores, wins: BTreeMap::new() };
        book.entries.sort_by_key(|entry| Reverse(entry.score));
        for DaysWins { day, humans, bots } in file.wins {
            book.wins.insert(day, [humans, bots]);
        }
        Ok(book)
    }

    fn text(&self) -> String {
        let mut wins = Vec::new();
        for (day, &[humans, bots]) in &self.wins {
            wins.push(DaysWins { day: day.clone(), humans, bots });
        }
        writer::write(&BookFile { scores: self.entries.clone(), wins })
    }
}
