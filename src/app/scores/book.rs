//! The file of high scores, and of each day's wins.

use crate::app::storage::Stored;
use crate::common::error::BadInput;
use crate::files::document;
use crate::files::document::Table;
use crate::files::text::Source;
use std::collections::BTreeMap;

/// How many a table holds: for today, and for all time.
pub const PLACES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The scene, the level, and any choices that make scores differ: `agar classic players=2`.
    pub table: String,
    pub initials: String,
    pub score: u32,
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
        self.entries.sort_by_key(|it| std::cmp::Reverse(it.score));
        let mut counts = BTreeMap::<String, [usize; 2]>::new();
        self.entries.retain(|it| {
            let [ever, lately] = counts.entry(it.table.clone()).or_default();
            (*ever, *lately) = (*ever + 1, *lately + usize::from(it.day == today));
            *ever <= PLACES || it.day == today && *lately <= PLACES
        });
        for (day, more) in &other.wins {
            let wins = self.wins.entry(day.clone()).or_default();
            *wins = [0, 1].map(|side| wins[side].saturating_add(more[side]));
        }
    }

    /// Gives other initials to the latest of the entries that equal this one.
    pub fn rename(&mut self, entry: &Entry, initials: &str) {
        if let Some(own) = self.entries.iter_mut().rfind(|own| *own == entry) {
            own.initials = initials.into();
        }
    }

    /// Of one day, or of all time.
    pub fn ranked<'a>(
        &'a self,
        table: &'a str,
        day: Option<&'a str>,
    ) -> impl Iterator<Item = &'a Entry> {
        self.entries
            .iter()
            .filter(move |it| it.table == table && day.is_none_or(|day| it.day == day))
            .take(PLACES)
    }
}

/// Nothing that is read can need escaping when it is written again.
fn words(row: &Table, key: &str, most: usize) -> Result<String, BadInput> {
    let value = row.require(key, "\"abc\"")?;
    let text = row.text(key, value)?;
    let is_plain = text.len() <= most
        && text.bytes().all(|it| it.is_ascii_alphanumeric() || b" ._=-".contains(&it));
    is_plain
        .then(|| text.to_owned())
        .ok_or_else(|| row.fail(value, format!("`{key}` must be at most {most} plain characters")))
}

fn whole(row: &Table, key: &str) -> Result<u32, BadInput> {
    let value = row.require(key, "0")?;
    row.as_typed(value)
        .parse()
        .map_err(|_| row.fail(value, format!("`{key}` must be a whole number from 0")))
}

impl Stored for Book {
    const NAME: &'static str = "scores.toml";

    fn parse(source: &Source) -> Result<Self, BadInput> {
        let (document, mut book) = (document::parse(source)?, Self::default());
        let file = Table::new(source, &document, 0);
        file.check_header(&["format", "scores", "wins"])?;
        for row in file.tables("scores", &["table", "initials", "score", "day"], 0..=usize::MAX)? {
            let (table, initials) = (words(&row, "table", 200)?, words(&row, "initials", 3)?);
            book.entries.push(Entry {
                table,
                initials,
                score: whole(&row, "score")?,
                day: words(&row, "day", 10)?,
            });
        }
        book.entries.sort_by_key(|it| std::cmp::Reverse(it.score));
        for row in file.tables("wins", &["day", "humans", "bots"], 0..=usize::MAX)? {
            book.wins
                .insert(words(&row, "day", 10)?, [whole(&row, "humans")?, whole(&row, "bots")?]);
        }
        Ok(book)
    }

    fn text(&self) -> String {
        let entry = |Entry { table, initials, score, day }: &Entry| {
            format!(
                "  {{ table = {table:?}, initials = {initials:?}, score = {score}, day = {day:?} }},\n"
            )
        };
        let day = |(day, [humans, bots]): (&String, &[u32; 2])| {
            format!("  {{ day = {day:?}, humans = {humans}, bots = {bots} }},\n")
        };
        let (scores, wins): (String, String) =
            (self.entries.iter().map(entry).collect(), self.wins.iter().map(day).collect());
        format!("format = 1\nscores = [\n{scores}]\nwins = [\n{wins}]\n")
    }
}
