//! A list in order of time that knows how much memory it takes.

use std::collections::VecDeque;

pub trait Dated {
    fn tick(&self) -> u32;
    /// The memory that it owns beyond its own size.
    fn heap_bytes(&self) -> usize {
        0
    }
}

pub struct Log<T> {
    entries: VecDeque<T>,
    heap_bytes: usize,
}

impl<T> Default for Log<T> {
    fn default() -> Self {
        Self { entries: VecDeque::new(), heap_bytes: 0 }
    }
}

impl<T> std::ops::Deref for Log<T> {
    type Target = VecDeque<T>;
    fn deref(&self) -> &VecDeque<T> {
        &self.entries
    }
}

impl<T: Dated> Log<T> {
    pub fn bytes(&self) -> usize {
        self.heap_bytes + self.entries.capacity() * size_of::<T>()
    }

    pub fn push(&mut self, entry: T) {
        self.heap_bytes += entry.heap_bytes();
        self.entries.push_back(entry);
    }

    /// The last entry that is not after `tick`.
    pub fn at(&self, tick: u32) -> Option<&T> {
        self.entries.get(self.count_before(tick.saturating_add(1)).checked_sub(1)?)
    }

    /// The entries from the first tick to the second, both included.
    pub fn between(&self, from: u32, to: u32) -> impl DoubleEndedIterator<Item = &T> + Clone {
        let end = self.count_before(to.saturating_add(1));
        self.entries.range(self.count_before(from).min(end)..end)
    }

    /// Forgets the entries that `at` has no use for from `tick` on.
    pub fn forget_before(&mut self, tick: u32) {
        let count = self.count_before(tick + 1).saturating_sub(1);
        self.heap_bytes -= self.entries.drain(..count).map(|old| old.heap_bytes()).sum::<usize>();
    }

    /// Removes and returns the entries from `tick` on.
    pub fn split_off(&mut self, tick: u32) -> Self {
        let entries = self.entries.split_off(self.count_before(tick));
        let heap_bytes = entries.iter().map(T::heap_bytes).sum();
        self.heap_bytes -= heap_bytes;
        Self { entries, heap_bytes }
    }

    fn count_before(&self, tick: u32) -> usize {
        self.entries.partition_point(|entry| entry.tick() < tick)
    }
}
