//! What a search knows of each node that it has reached, and finding that again quickly.

use super::Graph;
use crate::ai::invalid::{Invalid, require};

use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash};

/// A node with a higher index than this is hashed after all, since a table that long would be vast.
const LAST_INDEX: usize = 1 << 26;
const NO_RECORD: u32 = u32::MAX;
const MOST_RECORDS: u32 = u32::MAX / 2;
/// The hash table has at least this many slots for each record, so most lookups take one probe.
const SLOTS_A_RECORD: usize = 2;
const FEWEST_SLOTS: usize = 64;

#[derive(Clone, Debug)]
pub struct Record<N, C> {
    pub node: N,
    /// The record of the node that the best way so far comes from. A start is its own parent.
    pub parent: u32,
    pub cost_so_far: C,
    pub heuristic: C,
    pub is_closed: bool,
}

/// Records are kept in the order in which their nodes were reached, so nothing depends on a hash.
#[derive(Clone, Debug)]
pub struct Records<N, C> {
    pub list: Vec<Record<N, C>>,
    /// A hash table with linear probing. Its length is a power of two, and a slot holds a record's id
    /// plus `first_stamp`. Anything less is left from an earlier query, and means that the slot is free.
    by_hash: Vec<u32>,
    first_stamp: u32,
    /// It is never cleared. An entry counts only if the record that it points at is of that node.
    by_index: Vec<u32>,
}

impl<N: Clone + Eq + Hash, C> Records<N, C> {
    pub fn new() -> Self {
        Self { list: Vec::new(), by_hash: Vec::new(), first_stamp: 1, by_index: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.first_stamp += self.list.len() as u32;
        self.list.clear();
        if self.first_stamp > MOST_RECORDS {
            self.by_hash.fill(0);
            self.first_stamp = 1;
        }
    }

    #[inline(always)]
    pub fn find(&self, graph: &impl Graph<Node = N>, node: &N) -> Option<u32> {
        let is_its_own =
            |&id: &u32| self.list.get(id as usize).is_some_and(|record| record.node == *node);
        match graph.index(node) {
            Some(index @ ..=LAST_INDEX) => self.by_index.get(index).copied().filter(is_its_own),
            _ => {
                let mut slot = self.first_slot(node);
                loop {
                    let id = self.by_hash.get(slot)?.checked_sub(self.first_stamp)?;
                    if is_its_own(&id) {
                        return Some(id);
                    }
                    slot = self.next_slot(slot);
                }
            }
        }
    }

    /// Adds the record of a node that has none, and returns its id.
    #[inline(always)]
    pub fn add(
        &mut self,
        graph: &impl Graph<Node = N>,
        record: Record<N, C>,
    ) -> Result<u32, Invalid> {
        let id = self.list.len() as u32;
        require(id < MOST_RECORDS, "a search", "of fewer than two billion nodes")?;
        match graph.index(&record.node) {
            Some(index @ ..=LAST_INDEX) => {
                if index >= self.by_index.len() {
                    self.by_index.resize(index + 1, NO_RECORD);
                }
                let earlier = self.list.get(self.by_index[index] as usize);
                let is_taken = earlier.is_some_and(|other| graph.index(&other.node) == Some(index));
                require(!is_taken, "a node's index", "different from every other node's")?;
                self.by_index[index] = id;
            }
            _ => {
                if self.by_hash.len() <= SLOTS_A_RECORD * self.list.len() {
                    self.grow(graph);
                }
                self.put_in_table(id, self.first_slot(&record.node));
            }
        }
        self.list.push(record);
        Ok(id)
    }

    #[cold]
    fn grow(&mut self, graph: &impl Graph<Node = N>) {
        let slots = (SLOTS_A_RECORD * self.list.len() + 1).next_power_of_two().max(FEWEST_SLOTS);
        self.by_hash = vec![0; slots];
        for id in 0..self.list.len() {
            let node = &self.list[id].node;
            if graph.index(node).is_none_or(|index| index > LAST_INDEX) {
                self.put_in_table(id as u32, self.first_slot(node));
            }
        }
    }

    #[inline(always)]
    fn put_in_table(&mut self, id: u32, mut slot: usize) {
        while self.by_hash[slot] >= self.first_stamp {
            slot = self.next_slot(slot);
        }
        self.by_hash[slot] = self.first_stamp + id;
    }

    #[inline(always)]
    fn first_slot(&self, node: &N) -> usize {
        FxBuildHasher.hash_one(node) as usize & self.by_hash.len().wrapping_sub(1)
    }

    #[inline(always)]
    fn next_slot(&self, slot: usize) -> usize {
        (slot + 1) & (self.by_hash.len() - 1)
    }
}
