//! A team's blackboard: who is doing what to whom, so that no one has to ask.
//!
//! After Jeff Orkin, "Simple Techniques for Coordinated Behavior", AI Game Programming Wisdom 2.
//!
//! ```
//! use mindcade::ai::blackboard::Blackboard;
//!
//! let mut board = Blackboard::new();
//! board.add("Ann", "attacks", "wolf");
//! // Bo takes whichever enemy has the fewest attackers.
//! let target = ["wolf", "bear"].into_iter().min_by_key(|&enemy| board.count("attacks", enemy));
//! assert_eq!(target, Some("bear"));
//! ```

use std::ops::Range;

/// Entries of an author, a kind `K` and a target. Authors and targets are both `Id`s.
///
/// It is read far more often than it is written, so it is kept as sorted lists.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Blackboard<Id, K> {
    /// Each entry's author and kind, in order, and beside that its target.
    authors: Vec<(Id, K)>,
    targets: Vec<Id>,
    /// The same entries by kind and target, for counting.
    claims: Vec<(K, Id)>,
}

/// The run of a sorted list in which `key` gives `wanted`.
fn run<T, Key: Ord>(list: &[T], wanted: Key, key: impl Fn(&T) -> Key) -> Range<usize> {
    let start = list.partition_point(|entry| key(entry) < wanted);
    let end = list.partition_point(|entry| key(entry) <= wanted);
    start..end
}

impl<Id: Copy + Ord, K: Copy + Ord> Default for Blackboard<Id, K> {
    fn default() -> Self {
        Self::new()
    }
}

impl<Id: Copy + Ord, K: Copy + Ord> Blackboard<Id, K> {
    /// An empty board.
    pub fn new() -> Self {
        Self { authors: Vec::new(), targets: Vec::new(), claims: Vec::new() }
    }

    /// Adds an entry, unless the same one is there already.
    pub fn add(&mut self, author: Id, kind: K, target: Id) {
        let own = self.own(author, kind);
        if !self.targets[own.clone()].contains(&target) {
            self.authors.insert(own.end, (author, kind));
            self.targets.insert(own.end, target);
            self.claims.insert(self.claiming(kind, target).end, (kind, target));
        }
    }

    /// Makes this the author's only entry of its kind.
    pub fn replace(&mut self, author: Id, kind: K, target: Id) {
        self.withdraw(author, kind);
        self.add(author, kind, target);
    }

    /// Removes the author's entries of one kind.
    pub fn withdraw(&mut self, author: Id, kind: K) {
        for index in self.own(author, kind).rev() {
            self.remove(index);
        }
    }

    /// Removes every entry by or about `id`, as when it has died.
    pub fn forget(&mut self, id: Id) {
        for index in (0..self.targets.len()).rev() {
            let (author, _) = self.authors[index];
            if author == id || self.targets[index] == id {
                self.remove(index);
            }
        }
    }

    /// The targets of the author's entries of one kind, oldest first.
    pub fn targets(&self, author: Id, kind: K) -> &[Id] {
        &self.targets[self.own(author, kind)]
    }

    /// How many entries of one kind have this target.
    pub fn count(&self, kind: K, target: Id) -> usize {
        self.claiming(kind, target).len()
    }

    /// How many entries of one kind there are.
    pub fn total(&self, kind: K) -> usize {
        run(&self.claims, kind, |&(kind, _)| kind).len()
    }

    /// Every entry as (author, kind, target), in order of author.
    pub fn entries(&self) -> impl Iterator<Item = (Id, K, Id)> {
        self.authors.iter().zip(&self.targets).map(|(&(author, kind), &to)| (author, kind, to))
    }

    fn own(&self, author: Id, kind: K) -> Range<usize> {
        run(&self.authors, (author, kind), |&entry| entry)
    }

    fn claiming(&self, kind: K, target: Id) -> Range<usize> {
        run(&self.claims, (kind, target), |&claim| claim)
    }

    fn remove(&mut self, index: usize) {
        let (_, kind) = self.authors.remove(index);
        let target = self.targets.remove(index);
        self.claims.remove(self.claiming(kind, target).start);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    #[test]
    fn it_agrees_with_a_plain_list_under_random_changes() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let mut board = Blackboard::new();
        let mut list = Vec::<(u8, bool, u8)>::new();
        for _ in 0..5000 {
            let who = rng.random_range(0..6);
            let kind = rng.random();
            let whom = rng.random_range(0..6);
            match rng.random_range(0..8) {
                0 => {
                    board.forget(who);
                    list.retain(|entry| entry.0 != who && entry.2 != who);
                }
                1 | 2 => {
                    board.replace(who, kind, whom);
                    list.retain(|entry| (entry.0, entry.1) != (who, kind));
                    list.push((who, kind, whom));
                }
                _ => {
                    board.add(who, kind, whom);
                    list.push((who, kind, whom));
                }
            }
            list.sort_unstable();
            list.dedup();
            let mut entries: Vec<_> = board.entries().collect();
            entries.sort_unstable();
            assert_eq!(entries, list);
            let of_kind = || list.iter().filter(|entry| entry.1 == kind);
            assert_eq!(board.total(kind), of_kind().count());
            assert!(
                (0..6)
                    .all(|id| board.count(kind, id)
                        == of_kind().filter(|entry| entry.2 == id).count())
            );
        }
    }
}
