//! What a search knows of each node that it has reached, and finding that again quickly.

use super::Graph;
use crate::ai::invalid::{Invalid, require};
use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;
use std::hash::{BuildHasher, Hash};

/// A node with a higher index than this is hashed after all, since a table that long would be vast.
const LAST_INDEX: usize = 1 << 26;
const NO_RECORD: u32 = u32::MAX;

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
    by_hash: HashTable<u32>,
    /// It is never cleared. An entry counts only if the record that it points at is of that node.
    by_index: Vec<u32>,
}

impl<N: Clone + Eq + Hash, C> Records<N, C> {
    pub fn new() -> Self {
        Self { list: Vec::new(), by_hash: HashTable::new(), by_index: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.list.clear();
        self.by_hash.clear();
    }

    #[inline(always)]
    pub fn find(&self, graph: &impl Graph<Node = N>, node: &N) -> Option<u32> {
        let is_its_own =
            |&id: &u32| self.list.get(id as usize).is_some_and(|record| record.node == *node);
        match graph.index(node) {
            Some(index @ ..=LAST_INDEX) => self.by_index.get(index).copied().filter(is_its_own),
            _ => self.by_hash.find(FxBuildHasher.hash_one(node), is_its_own).copied(),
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
        require(id < NO_RECORD, "a search", "of fewer than four billion nodes")?;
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
                let rehash = |&id: &u32| FxBuildHasher.hash_one(&self.list[id as usize].node);
                self.by_hash.insert_unique(FxBuildHasher.hash_one(&record.node), id, rehash);
            }
        }
        self.list.push(record);
        Ok(id)
    }
}
