//! High scores: today's and all time's, for each scene and level.

pub mod board;
mod book;
mod initials;
#[cfg(all(test, unix))]
mod tests;

pub use book::{Book, Entry};
pub use initials::Initials;

use super::storage::Storage;
use crate::launch::Launch;
use crate::platform::host;
use book::PLACES;
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Scores {
    pub today: String,
    /// All that is known, and the part of that which is not yet stored.
    book: Book,
    unsaved: Book,
}

/// Rounds share a table if they have the same level, choices and number of players.
pub fn table_of(launch: &Launch, players: usize) -> String {
    let mut words = vec![launch.scene.name.to_owned(), launch.level.id.clone()];
    words.extend(launch.settings_of(|param| !param.is_view_only));
    words.extend((players > 1).then(|| format!("players={players}")));
    words.join(" ")
}

impl Scores {
    /// Takes up a new day, and what other running copies have stored.
    pub fn refresh(&mut self, storage: &mut Storage) {
        self.today = host::today();
        self.book = storage.load();
        self.book.merge(&self.unsaved, &self.today);
    }

    /// Returns whether it is now safely stored.
    fn save(&mut self, news: &Book, storage: &mut Storage) -> bool {
        self.today = host::today();
        for book in [&mut self.book, &mut self.unsaved] {
            book.merge(news, &self.today);
        }
        let stored = storage.update(|book: &mut Book| book.merge(&self.unsaved, &self.today));
        let Some(book) = stored else { return false };
        self.book = book;
        self.unsaved = Book::default();
        true
    }

    /// Returns whether it is now safely stored.
    pub fn add(&mut self, entry: Entry, storage: &mut Storage) -> bool {
        self.save(&Book { entries: vec![entry], ..Book::default() }, storage)
    }

    pub fn rename(&mut self, entry: &Entry, initials: &str, storage: &mut Storage) {
        self.book.rename(entry, initials);
        if self.unsaved.entries.contains(entry) {
            self.unsaved.rename(entry, initials);
        } else {
            storage.update(|book: &mut Book| book.rename(entry, initials));
        }
    }

    pub fn add_win(&mut self, is_humans: bool, storage: &mut Storage) {
        let humans_and_bots = if is_humans { [1, 0] } else { [0, 1] };
        let wins = [(host::today(), humans_and_bots)].into();
        self.save(&Book { wins, ..Book::default() }, storage);
    }

    /// The rounds that people, and bots, have won today.
    pub fn wins(&self) -> [u32; 2] {
        self.book.wins.get(&self.today).copied().unwrap_or_default()
    }

    pub fn best(&self, table: &str) -> Option<u32> {
        self.book.ranked(table, None).next().map(|entry| entry.score)
    }

    /// A table, and then the others of its scene that have any score.
    pub fn tables_beside(&self, first: String) -> Vec<String> {
        let all = self.book.entries.iter().map(|entry| &entry.table);
        let others: BTreeSet<_> = all
            .filter(|&table| *table != first && table.split(' ').next() == first.split(' ').next())
            .cloned()
            .collect();
        [first].into_iter().chain(others).collect()
    }

    /// On any of its levels.
    pub fn best_today(&self, scene: &str) -> Option<&Entry> {
        self.book
            .entries
            .iter()
            .find(|entry| entry.day == self.today && entry.table.split(' ').next() == Some(scene))
    }

    /// Where a score would come today, from 0, if that is in the table.
    pub fn place(&self, table: &str, score: u32) -> Option<usize> {
        let above = self.book.ranked(table, Some(&self.today)).filter(|entry| entry.score >= score);
        Some(above.count()).filter(|&place| place < PLACES && score > 0)
    }
}
