//! Running a tree.

use super::build::{FAILED, Jump, NOWHERE, SUCCEEDED};
use super::{Kind, Leaves, Status, Tree};

/// What one bot remembers of a [`Tree`] between ticks. Get it from [`Tree::memory`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Memory {
    running: Jump,
    slots: Box<[Slot]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
struct Slot {
    /// For the child of a node with state: the step that is running at or below it.
    running: Jump,
    /// For the child of a parallel: whether it succeeded, once it has finished.
    outcome: Option<bool>,
    /// A child to resume at, a number of repeats, or a time, by the node's kind.
    count: Option<u32>,
}

impl<L: Copy> Tree<L> {
    /// The memory of a bot that has not run this tree yet. It fits no other tree.
    pub fn memory(&self) -> Memory {
        let blank = Slot { running: NOWHERE, outcome: None, count: None };
        Memory { running: NOWHERE, slots: vec![blank; self.steps.len()].into() }
    }

    /// Runs the tree once. `now` is the time, in whatever unit its cooldowns and timeouts use.
    #[inline]
    pub fn tick(&self, memory: &mut Memory, bot: &mut impl Leaves<L>, now: u32) -> Status {
        self.tick_with(memory, bot, now, &mut Unobserved)
    }

    /// As [`tick`](Self::tick), telling `observe` each node's id and status, children first.
    pub fn tick_observed(
        &self,
        memory: &mut Memory,
        bot: &mut impl Leaves<L>,
        now: u32,
        mut observe: impl FnMut(usize, Status),
    ) -> Status {
        self.tick_with(memory, bot, now, &mut observe)
    }

    /// Halts whatever is running, so that the next tick starts afresh. Cooldowns go on.
    pub fn halt(&self, memory: &mut Memory, bot: &mut impl Leaves<L>) {
        self.halt_step(std::mem::replace(&mut memory.running, NOWHERE), &mut memory.slots, bot);
    }

    #[inline(always)]
    fn tick_with(
        &self,
        memory: &mut Memory,
        bot: &mut impl Leaves<L>,
        now: u32,
        observer: &mut impl Observer,
    ) -> Status {
        self.follow(self.start, &mut memory.running, &mut memory.slots, bot, now, observer)
    }

    /// Hops from step to step until one is running, or the jumps end.
    #[inline(always)]
    fn follow<O: Observer>(
        &self,
        mut at: Jump,
        running: &mut Jump,
        slots: &mut [Slot],
        bot: &mut impl Leaves<L>,
        now: u32,
        observer: &mut O,
    ) -> Status {
        let mut unvisited = *running;
        while let Some(step) = self.steps.get(usize::from(at)) {
            let status = match step.kind {
                Kind::Leaf(leaf) => bot.run(leaf),
                _ => self.tick_stateful(usize::from(at), slots, bot, now, observer),
            };
            if O::LISTENS {
                self.report(usize::from(at), status, observer);
            }
            if at == unvisited {
                unvisited = NOWHERE;
            }
            at = match status {
                Status::Failure => step.on_failure,
                Status::Success => step.on_success,
                Status::Running => break,
            };
        }
        // What ran last tick and was not reached in this one has been pre-empted.
        if unvisited != NOWHERE {
            self.halt_step(unvisited, slots, bot);
        }
        let status;
        (*running, status) = match at {
            FAILED => (NOWHERE, Status::Failure),
            SUCCEEDED => (NOWHERE, Status::Success),
            _ => (at, Status::Running),
        };
        status
    }

    #[inline(never)]
    fn tick_stateful(
        &self,
        id: usize,
        slots: &mut [Slot],
        bot: &mut impl Leaves<L>,
        now: u32,
        observer: &mut impl Observer,
    ) -> Status {
        let (kind, children, count) = (self.kind(id), self.children(id), slots[id].count);
        let mut tick = |child: usize, slots: &mut [Slot]| {
            let (entry, mut running) = (self.places[child].entry, slots[child].running);
            let status = self.follow(entry, &mut running, slots, bot, now, observer);
            slots[child].running = running;
            status
        };
        let elapsed = count.map(|since| now.wrapping_sub(since));
        let (status, count) = match kind {
            Kind::MemorySelector | Kind::MemorySequence => {
                let go_on = Status::from(matches!(kind, Kind::MemorySequence));
                (count.unwrap_or(0)..children.len() as u32)
                    .map(|index| (tick(children[index as usize], slots), Some(index)))
                    .find(|&(status, _)| status != go_on)
                    .unwrap_or((go_on, None))
            }
            Kind::Parallel(needed) => {
                for &child in children {
                    if slots[child].outcome.is_none() {
                        let status = tick(child, slots);
                        slots[child].outcome =
                            (status != Status::Running).then_some(status == Status::Success);
                    }
                }
                let total = |of| children.iter().filter(|&&c| slots[c].outcome == of).count();
                let (won, open, needed) = (total(Some(true)), total(None), needed as usize);
                let undecided = won < needed && won + open >= needed;
                (if undecided { Status::Running } else { (won >= needed).into() }, None)
            }
            Kind::Cooldown(time) if elapsed.is_some_and(|t| t < time) => (Status::Failure, count),
            Kind::Cooldown(_) => {
                let status = tick(id + 1, slots);
                (status, (status == Status::Success).then_some(now))
            }
            Kind::Timeout(time) if elapsed.is_some_and(|t| t >= time) => (Status::Failure, None),
            Kind::Timeout(_) => (tick(id + 1, slots), count.or(Some(now))),
            Kind::Repeat(times) => match (tick(id + 1, slots), count.unwrap_or(0) + 1) {
                (Status::Success, done) if done < times => (Status::Running, Some(done)),
                (status, _) => (status, count),
            },
            Kind::Leaf(_) | Kind::Selector | Kind::Sequence | Kind::Invert => {
                unreachable!("leaves run in place, and no jump leads to a node without state")
            }
        };
        slots[id].count = count;
        if status != Status::Running {
            self.halt_step(id as Jump, slots, bot);
        }
        status
    }

    /// Halts a running leaf, or resets a node with state and halts all that runs below it.
    #[cold]
    fn halt_step(&self, at: Jump, slots: &mut [Slot], bot: &mut impl Leaves<L>) {
        let id = usize::from(at);
        match self.steps.get(id).map(|step| step.kind) {
            None => return,
            Some(Kind::Leaf(leaf)) => return bot.halt(leaf),
            Some(Kind::Cooldown(_)) => {}
            Some(_) => slots[id].count = None,
        }
        for &child in self.children(id) {
            slots[child].outcome = None;
            self.halt_step(std::mem::replace(&mut slots[child].running, NOWHERE), slots, bot);
        }
    }

    /// Tells the observer of a step, and of each selector, sequence or inverter that it settles.
    fn report(&self, mut id: usize, mut status: Status, observer: &mut impl Observer) {
        observer.hear(id, status);
        while let Some(parent) = self.places[id].parent {
            let last = self.children(parent).last() == Some(&id);
            match self.kind(parent) {
                Kind::Selector if last || status != Status::Failure => {}
                Kind::Sequence if last || status != Status::Success => {}
                Kind::Invert => status = status.inverted(),
                _ => return,
            }
            id = parent;
            observer.hear(id, status);
        }
    }
}

/// Lets the compiler drop all reporting from an unobserved tick.
trait Observer {
    const LISTENS: bool;
    fn hear(&mut self, id: usize, status: Status);
}

struct Unobserved;

impl Observer for Unobserved {
    const LISTENS: bool = false;
    fn hear(&mut self, _: usize, _: Status) {}
}

impl<F: FnMut(usize, Status)> Observer for F {
    const LISTENS: bool = true;
    fn hear(&mut self, id: usize, status: Status) {
        self(id, status);
    }
}
