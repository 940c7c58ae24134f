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

use std::collections::BTreeMap;

/// Entries of an author, a kind `K` and a target. Authors and targets are both `Id`s.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blackboard<Id, K> {
    targets: BTreeMap<(Id, K), Vec<Id>>,
    /// Kept beside the entries, since counts are read far more often than anything is written.
    counts: BTreeMap<(Id, K), usize>,
    totals: BTreeMap<K, usize>,
}

impl<Id: Copy + Ord, K: Copy + Ord> Default for Blackboard<Id, K> {
    fn default() -> Self {
        Self::new()
    }
}

impl<Id: Copy + Ord, K: Copy + Ord> Blackboard<Id, K> {
    /// An empty board.
    pub fn new() -> Self {
        Self { targets: BTreeMap::new(), counts: BTreeMap::new(), totals: BTreeMap::new() }
    }

    /// Adds an entry, unless the same one is there already.
    pub fn add(&mut self, author: Id, kind: K, target: Id) {
        let targets = self.targets.entry((author, kind)).or_default();
        if !targets.contains(&target) {
            targets.push(target);
            *self.counts.entry((target, kind)).or_default() += 1;
            *self.totals.entry(kind).or_default() += 1;
        }
    }

    /// Makes this the author's only entry of its kind.
    pub fn replace(&mut self, author: Id, kind: K, target: Id) {
        self.withdraw(author, kind);
        self.add(author, kind, target);
    }

    /// Removes the author's entries of one kind.
    pub fn withdraw(&mut self, author: Id, kind: K) {
        for target in self.targets.remove(&(author, kind)).unwrap_or_default() {
            decrease(&mut self.counts, (target, kind), 1);
            decrease(&mut self.totals, kind, 1);
        }
    }

    /// Removes every entry by or about `id`, as when it has died.
    pub fn forget(&mut self, id: Id) {
        for kind in self.totals.keys().copied().collect::<Vec<_>>() {
            self.withdraw(id, kind);
            if let Some(count) = self.counts.remove(&(id, kind)) {
                decrease(&mut self.totals, kind, count);
            }
        }
        self.targets.retain(|_, targets| {
            targets.retain(|&target| target != id);
            !targets.is_empty()
        });
    }

    /// The targets of the author's entries of one kind, oldest first.
    pub fn targets(&self, author: Id, kind: K) -> &[Id] {
        self.targets.get(&(author, kind)).map_or(&[], Vec::as_slice)
    }

    /// How many entries of one kind have this target.
    pub fn count(&self, kind: K, target: Id) -> usize {
        self.counts.get(&(target, kind)).copied().unwrap_or(0)
    }

    /// How many entries of one kind there are.
    pub fn total(&self, kind: K) -> usize {
        self.totals.get(&kind).copied().unwrap_or(0)
    }

    /// Every entry as (author, kind, target), in order of author.
    pub fn entries(&self) -> impl Iterator<Item = (Id, K, Id)> {
        self.targets
            .iter()
            .flat_map(|(&(author, kind), all)| all.iter().map(move |&to| (author, kind, to)))
    }
}

fn decrease<Key: Ord>(counts: &mut BTreeMap<Key, usize>, key: Key, by: usize) {
    if let Some(left) = counts.remove(&key).map(|count| count - by).filter(|&left| left > 0) {
        counts.insert(key, left);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

    #[test]
    fn it_agrees_with_a_plain_list_under_random_changes() {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
        let (mut board, mut list) = (Blackboard::new(), Vec::<(u8, bool, u8)>::new());
        for _ in 0..5000 {
            let (who, kind, whom) = (rng.random_range(0..6), rng.random(), rng.random_range(0..6));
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
