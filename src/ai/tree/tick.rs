//! Running a tree. There is no selector's loop here: `build.rs` has compiled selectors and sequences
//! into jumps from leaf to leaf, which is much faster. For the textbook's loops, read `plain.rs`.

use super::build::{FAILED, Jump, NOWHERE, SUCCEEDED};
use super::memory::Slot;
use super::{Actions, Answer, Exit, Kind, Memory, Status, Tree, TreeError};
use rand::rngs::Xoshiro128PlusPlus;

impl<L> Tree<L> {
    /// Runs the tree once. `now` is the time, in whatever unit its cooldowns and timeouts use.
    ///
    /// With the memory of another tree, it runs nothing and fails. [`check`](Self::check) says why.
    #[inline]
    pub fn tick<B: Actions<L>>(
        &self,
        memory: &mut Memory<B::State>,
        bot: &mut B,
        now: u32,
    ) -> Status {
        self.tick_with(memory, bot, now, Unobserved)
    }

    /// As [`tick`](Self::tick), telling `observer` of each node's answer.
    pub fn tick_observed<B: Actions<L>>(
        &self,
        memory: &mut Memory<B::State>,
        bot: &mut B,
        now: u32,
        observer: impl FnMut(Answer),
    ) -> Status {
        self.tick_with(memory, bot, now, observer)
    }

    /// Whether a memory fits this tree. Ask it of one that has been loaded, in case the tree has changed.
    pub fn check<S>(&self, memory: &Memory<S>) -> Result<(), TreeError> {
        // What is running below a node comes after it, or else halting could go round in a circle.
        let is_sound = |(id, slot): (usize, &Slot<S>)| usize::from(slot.running) >= id;
        let fits = self.has_shape_of(memory) && memory.slots.iter().enumerate().all(is_sound);
        if fits { Ok(()) } else { Err(TreeError::ForeignMemory) }
    }

    /// Halts whatever is running, so that the next tick starts afresh. Cooldowns go on.
    pub fn halt<B: Actions<L>>(
        &self,
        memory: &mut Memory<B::State>,
        bot: &mut B,
    ) -> Result<(), TreeError> {
        self.check(memory)?;
        let running = std::mem::replace(&mut memory.running, NOWHERE);
        Ticker::new(self, &mut memory.slots, &mut memory.rng, bot, 0, Unobserved).halt(running);
        Ok(())
    }

    #[inline(always)]
    fn has_shape_of<S>(&self, memory: &Memory<S>) -> bool {
        memory.shape == self.shape && memory.slots.len() == self.steps.len()
    }

    #[inline(always)]
    fn tick_with<B: Actions<L>>(
        &self,
        memory: &mut Memory<B::State>,
        bot: &mut B,
        now: u32,
        observer: impl Observer,
    ) -> Status {
        if !self.has_shape_of(memory) {
            return Status::Failure;
        }
        let mut ticker = Ticker::new(self, &mut memory.slots, &mut memory.rng, bot, now, observer);
        let status = ticker.follow(self.start, &mut memory.running);
        // Only now have all that were pre-empted been exited.
        if B::HAS_HOOKS && ticker.has_chosen_an_action {
            ticker.enter(memory.running);
        }
        status
    }
}

/// One tick of one bot.
pub(super) struct Ticker<'a, L, B: Actions<L>, O> {
    pub tree: &'a Tree<L>,
    pub slots: &'a mut [Slot<B::State>],
    pub rng: &'a mut Xoshiro128PlusPlus,
    pub bot: &'a mut B,
    pub now: u32,
    observer: O,
    has_chosen_an_action: bool,
}

impl<'a, L, B: Actions<L>, O: Observer> Ticker<'a, L, B, O> {
    #[inline(always)]
    fn new(
        tree: &'a Tree<L>,
        slots: &'a mut [Slot<B::State>],
        rng: &'a mut Xoshiro128PlusPlus,
        bot: &'a mut B,
        now: u32,
        observer: O,
    ) -> Self {
        Self { tree, slots, rng, bot, now, observer, has_chosen_an_action: false }
    }

    /// Hops from step to step until one is running, or the jumps end. `running` is the step that was
    /// running after the last tick, and becomes the one that is running now.
    #[inline(always)]
    pub fn follow(&mut self, mut at: Jump, running: &mut Jump) -> Status {
        let steps = &self.tree.steps[..];
        let mut unvisited = *running;
        while let Some(step) = steps.get(usize::from(at)) {
            let status = match &step.kind {
                Kind::Leaf(leaf) => self.tick_leaf(at.into(), leaf),
                _ => self.tick_stateful(at.into()),
            };
            if O::LISTENS {
                self.report(at.into(), status);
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
            self.halt(unvisited);
        }
        *running = if at < FAILED { at } else { NOWHERE };
        match at {
            FAILED => Status::Failure,
            SUCCEEDED => Status::Success,
            _ => Status::Running,
        }
    }

    #[inline(always)]
    fn tick_leaf(&mut self, id: usize, leaf: &L) -> Status {
        if !B::HAS_HOOKS {
            return self.bot.check(id, leaf);
        }
        let Some([state]) = &mut self.slots[id].state else {
            let status = self.bot.check(id, leaf);
            self.has_chosen_an_action |= status == Status::Running;
            return status;
        };
        let status = self.bot.update(id, leaf, state);
        match status {
            Status::Running => {}
            Status::Success => self.exit(id, leaf, Exit::Succeeded),
            Status::Failure => self.exit(id, leaf, Exit::Failed),
        }
        status
    }

    fn exit(&mut self, id: usize, leaf: &L, how: Exit) {
        if let Some([state]) = self.slots[id].state.take() {
            self.bot.exit(id, leaf, state, how);
        }
    }

    /// Enters every action that is running at or below a step, and has not been entered yet.
    fn enter(&mut self, at: Jump) {
        let id = usize::from(at);
        let Some(step) = self.tree.steps.get(id) else { return };
        if let Kind::Leaf(leaf) = &step.kind
            && self.slots[id].state.is_none()
        {
            self.slots[id].state = Some([self.bot.enter(id, leaf)]);
        }
        for &child in &self.tree.places[id].children {
            // This holds unless the memory has been damaged.
            if usize::from(self.slots[child].running) >= child {
                self.enter(self.slots[child].running);
            }
        }
    }

    /// Halts a running leaf, or resets a node with state and halts all that runs below it.
    #[cold]
    pub fn halt(&mut self, at: Jump) {
        let id = usize::from(at);
        match self.tree.steps.get(id).map(|step| &step.kind) {
            None => return,
            Some(Kind::Leaf(leaf)) => return self.exit(id, leaf, Exit::Halted),
            Some(Kind::Cooldown(_)) => {}
            Some(_) => self.slots[id].count = None,
        }
        for &child in &self.tree.places[id].children {
            self.slots[child].outcome = None;
            self.halt_child(child);
        }
    }

    #[inline(always)]
    pub fn halt_child(&mut self, child: usize) {
        let running = std::mem::replace(&mut self.slots[child].running, NOWHERE);
        if running != NOWHERE {
            self.halt(running);
        }
    }

    /// Tells the observer of a step, and of each selector, sequence or inverter that it settles.
    fn report(&mut self, mut id: usize, mut status: Status) {
        self.observer.hear(Answer { id, status });
        while let Some(parent) = self.tree.places[id].parent {
            let is_last = self.tree.places[parent].children.last() == Some(&id);
            match self.tree.steps[parent].kind {
                Kind::Selector if is_last || status != Status::Failure => {}
                Kind::Sequence if is_last || status != Status::Success => {}
                Kind::Invert => status = status.inverted(),
                _ => return,
            }
            id = parent;
            self.observer.hear(Answer { id, status });
        }
    }
}

/// Lets the compiler drop all reporting from an unobserved tick.
pub(super) trait Observer {
    const LISTENS: bool;
    fn hear(&mut self, answer: Answer);
}

struct Unobserved;

impl Observer for Unobserved {
    const LISTENS: bool = false;
    fn hear(&mut self, _: Answer) {}
}

impl<F: FnMut(Answer)> Observer for F {
    const LISTENS: bool = true;
    fn hear(&mut self, answer: Answer) {
        self(answer);
    }
}
