//! How a node of a tree can end, worked out without running it. That shows which can never be tried.

use super::{Leaf, Role, Word};
use crate::ai::tree::Kind;

/// The statuses that a node might ever return.
#[derive(Clone, Copy, Default)]
pub struct Endings {
    pub can_succeed: bool,
    pub can_fail: bool,
    pub can_run: bool,
}

impl Endings {
    /// Whether a parent of this kind can go on to the child after one that ends like this.
    pub fn lets_pass(self, parent: Kind<Word>) -> bool {
        match parent {
            Kind::Selector | Kind::MemorySelector => self.can_fail,
            Kind::Sequence | Kind::MemorySequence => self.can_succeed,
            _ => true,
        }
    }

    /// How a node can end, from the endings of those of its `children` that can be tried.
    pub fn of(kind: Kind<Word>, children: &[Self], leaves: &[Leaf]) -> Self {
        let succeeding = children.iter().filter(|child| child.can_succeed).count();
        let failing = children.iter().filter(|child| child.can_fail).count();
        // What at least one child can do. Each kind of node differs from this in a way of its own.
        let any = Self {
            can_succeed: succeeding > 0,
            can_fail: failing > 0,
            can_run: children.iter().any(|child| child.can_run),
        };
        match kind {
            Kind::Leaf(Word::Expression(_)) => {
                Self { can_succeed: true, can_fail: true, can_run: false }
            }
            Kind::Leaf(Word::Leaf(index)) => {
                let Leaf { role, can_succeed, can_fail, .. } = leaves[index];
                Self { can_succeed, can_fail, can_run: role != Role::Condition }
            }
            Kind::Selector
            | Kind::MemorySelector
            | Kind::RandomSelector
            | Kind::UtilitySelector => Self { can_fail: failing == children.len(), ..any },

            Kind::Sequence | Kind::MemorySequence => {
                Self { can_succeed: succeeding == children.len(), ..any }
            }
            Kind::Parallel(need) => {
                // Some of its children may be switched off.
                let need = children.len().min(need as usize);
                Self {
                    can_succeed: succeeding >= need,
                    can_fail: failing + need > children.len(),
                    ..any
                }
            }
            Kind::Invert => Self { can_succeed: any.can_fail, can_fail: any.can_succeed, ..any },
            Kind::Cooldown(_) => Self { can_fail: any.can_fail || any.can_succeed, ..any },
            Kind::Timeout(_) => Self { can_fail: any.can_fail || any.can_run, ..any },
            Kind::Repeat(_) => Self { can_run: true, ..any },
        }
    }
}
