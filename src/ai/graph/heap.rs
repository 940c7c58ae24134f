//! A min-heap that is tuned for searching, where nearly every pop is followed by a push.

use std::hint::select_unpredictable;

/// Four children make the heap half as deep as two, and their least is found with no branch.
const CHILDREN: usize = 4;

#[derive(Clone, Debug)]
pub struct Heap<K> {
    keys: Vec<K>,
    /// Whether the top has been popped. It is left there for the next key to take its place, which
    /// is one sift where a pop and a push would be two.
    is_top_spent: bool,
}

impl<K: Copy + Ord> Heap<K> {
    pub fn new() -> Self {
        Self { keys: Vec::new(), is_top_spent: false }
    }

    pub fn clear(&mut self) {
        self.keys.clear();
        self.is_top_spent = false;
    }

    #[inline(always)]
    pub fn push(&mut self, key: K) {
        if std::mem::take(&mut self.is_top_spent) {
            self.sift_down(key);
        } else {
            self.keys.push(key);
            self.sift_up(key);
        }
    }

    #[inline(always)]
    pub fn peek(&mut self) -> Option<K> {
        if std::mem::take(&mut self.is_top_spent) {
            let last = self.keys.pop()?;
            self.sift_down(last);
        }
        self.keys.first().copied()
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<K> {
        let least = self.peek()?;
        self.is_top_spent = true;
        Some(least)
    }

    /// Puts `key` in the last place, and moves it up past each parent that is greater.
    #[inline(always)]
    fn sift_up(&mut self, key: K) {
        let mut place = self.keys.len() - 1;
        while place > 0 {
            let parent = (place - 1) / CHILDREN;
            if self.keys[parent] <= key {
                break;
            }
            self.keys[place] = self.keys[parent];
            place = parent;
        }
        self.keys[place] = key;
    }

    /// Puts `key` at the top, and moves it down past each child that is less.
    #[inline(always)]
    fn sift_down(&mut self, key: K) {
        let mut place = 0;
        while let Some((child, child_key)) = self.least_child(place)
            && child_key < key
        {
            self.keys[place] = child_key;
            place = child;
        }
        if let Some(hole) = self.keys.get_mut(place) {
            *hole = key;
        }
    }

    /// Its place and its key.
    #[inline(always)]
    fn least_child(&self, parent: usize) -> Option<(usize, K)> {
        let first = CHILDREN * parent + 1;
        if first >= self.keys.len() {
            return None;
        }
        // Where there are under four children, the last stands in for the rest.
        let child = |nth: usize| {
            let place = (first + nth).min(self.keys.len() - 1);
            (place, self.keys[place])
        };
        let lesser = |a: (usize, K), b: (usize, K)| select_unpredictable(b.1 < a.1, b, a);
        Some(lesser(lesser(child(0), child(1)), lesser(child(2), child(3))))
    }
}
