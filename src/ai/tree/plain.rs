//! A behaviour tree as a textbook has it: each node ticks its children, and keeps its own state.
//!
//! It is for reading, and tests hold [`Tree`](super::Tree) to it, call for call. A bot needs a whole copy
//! of this one, where any number can share the other.

use super::memory::{draw_lots, generator};
use super::{Actions, Exit, Kind, Status};
use rand::rngs::Xoshiro128PlusPlus;

/// One bot's copy of a tree. `S` is the state of a running action.
pub struct Tree<'a, L, S> {
    root: Node<'a, L, S>,
    rng: Xoshiro128PlusPlus,
}

impl<'a, L, S> Tree<'a, L, S> {
    /// A copy of a tree that has been checked, with a seed for its random selectors.
    pub fn new(tree: &'a super::Tree<L>, seed: u64) -> Self {
        Self { root: Node::copy(tree, 0), rng: generator(seed) }
    }

    /// Asks the root, which asks its children, and so on down to the leaves.
    pub fn tick<B: Actions<L, State = S>>(&mut self, bot: &mut B, now: u32) -> Status {
        let status = self.root.tick(&mut Tick { bot, now, rng: &mut self.rng });
        // The trap is to enter an action as soon as it is chosen. The one that it pre-empts has not been
        // exited by then, and cleaning that up would undo what the new one had begun.
        self.root.enter_new_actions(bot);
        status
    }
}

struct Tick<'a, B> {
    bot: &'a mut B,
    now: u32,
    rng: &'a mut Xoshiro128PlusPlus,
}

struct Node<'a, L, S> {
    id: usize,
    kind: &'a Kind<L>,
    children: Vec<Self>,
    /// What a random selector or a utility selector above it chooses by.
    weight: u32,
    scored_by: Option<&'a L>,

    is_running: bool,
    /// What it last answered, since its parent last started afresh.
    last_answer: Option<Status>,
    /// An action's own state.
    state: Option<S>,
    /// When a timeout started, or the child of a cooldown last succeeded.
    since: Option<u32>,
    successes: u32,
}

impl<'a, L, S> Node<'a, L, S> {
    fn copy(tree: &'a super::Tree<L>, id: usize) -> Self {
        let place = &tree.places[id];
        Self {
            id,
            kind: &tree.steps[id].kind,
            children: place.children.iter().map(|&child| Self::copy(tree, child)).collect(),
            weight: place.weight,
            scored_by: place.score.as_ref(),
            is_running: false,
            last_answer: None,
            state: None,
            since: None,
            successes: 0,
        }
    }

    fn tick<B: Actions<L, State = S>>(&mut self, tick: &mut Tick<B>) -> Status {
        let status = match *self.kind {
            Kind::Leaf(ref leaf) => self.leaf(leaf, tick.bot),
            Kind::Selector => self.in_order(0, Status::Failure, tick),
            Kind::Sequence => self.in_order(0, Status::Success, tick),
            Kind::MemorySelector => {
                self.in_order(self.running_child().unwrap_or(0), Status::Failure, tick)
            }
            Kind::MemorySequence => {
                self.in_order(self.running_child().unwrap_or(0), Status::Success, tick)
            }
            Kind::RandomSelector => self.by_lot(tick),
            Kind::UtilitySelector => self.by_utility(tick),
            Kind::Parallel(needed) => self.in_parallel(needed as usize, tick),
            Kind::Invert => self.children[0].tick(tick).inverted(),
            Kind::Cooldown(time) => self.with_cooldown(time, tick),
            Kind::Timeout(time) => self.with_timeout(time, tick),
            Kind::Repeat(times) => self.repeatedly(times, tick),
        };
        if status != Status::Running {
            self.halt(tick.bot);
        }
        self.is_running = status == Status::Running;
        self.last_answer = Some(status);
        status
    }

    fn leaf<B: Actions<L, State = S>>(&mut self, leaf: &L, bot: &mut B) -> Status {
        let Some(mut state) = self.state.take() else { return bot.check(self.id, leaf) };
        let status = bot.update(self.id, leaf, &mut state);
        match status {
            Status::Running => self.state = Some(state),
            Status::Success => bot.exit(self.id, leaf, state, Exit::Succeeded),
            Status::Failure => bot.exit(self.id, leaf, state, Exit::Failed),
        }
        status
    }

    /// A selector goes on while its children fail, and a sequence while they succeed.
    fn in_order<B: Actions<L, State = S>>(
        &mut self,
        first: usize,
        go_on: Status,
        tick: &mut Tick<B>,
    ) -> Status {
        for index in first..self.children.len() {
            let status = self.children[index].tick(tick);
            if status != go_on {
                self.halt_all_but(index, tick.bot);
                return status;
            }
        }
        go_on
    }

    fn by_lot<B: Actions<L, State = S>>(&mut self, tick: &mut Tick<B>) -> Status {
        loop {
            let children = self.children.iter().enumerate();
            let untried = children.filter(|(_, child)| child.last_answer.is_none());
            let tickets = untried.map(|(index, child)| (index, child.weight));
            let Some(index) = self.running_child().or_else(|| draw_lots(tickets, tick.rng)) else {
                return Status::Failure;
            };
            let status = self.children[index].tick(tick);
            if status != Status::Failure {
                return status;
            }
        }
    }

    fn by_utility<B: Actions<L, State = S>>(&mut self, tick: &mut Tick<B>) -> Status {
        let mut ranking = Vec::new();
        for (index, child) in self.children.iter().enumerate() {
            let score =
                child.scored_by.map_or(B::VETO_SCORE, |leaf| tick.bot.score(child.id, leaf));
            if score > B::VETO_SCORE {
                ranking.push((index, score));
            }
        }
        // The best goes first. Of equals, the running one does, so that the bot does not dither.
        ranking.sort_by_key(|&(index, _)| !self.children[index].is_running);
        ranking.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        for (index, _) in ranking {
            let status = self.children[index].tick(tick);
            if status != Status::Failure {
                self.halt_all_but(index, tick.bot);
                return status;
            }
        }
        Status::Failure
    }

    fn in_parallel<B: Actions<L, State = S>>(
        &mut self,
        needed: usize,
        tick: &mut Tick<B>,
    ) -> Status {
        for child in &mut self.children {
            if child.is_running || child.last_answer.is_none() {
                child.tick(tick);
            }
        }
        let count =
            |status| self.children.iter().filter(|child| child.last_answer == Some(status)).count();
        if count(Status::Success) >= needed {
            Status::Success
        } else if count(Status::Success) + count(Status::Running) >= needed {
            Status::Running
        } else {
            Status::Failure
        }
    }

    fn with_cooldown<B: Actions<L, State = S>>(&mut self, time: u32, tick: &mut Tick<B>) -> Status {
        if self.since.is_some_and(|since| tick.now.wrapping_sub(since) < time) {
            return Status::Failure;
        }
        let status = self.children[0].tick(tick);
        self.since = (status == Status::Success).then_some(tick.now);
        status
    }

    fn with_timeout<B: Actions<L, State = S>>(&mut self, time: u32, tick: &mut Tick<B>) -> Status {
        if !self.is_running {
            self.since = Some(tick.now);
        } else if self.since.is_some_and(|since| tick.now.wrapping_sub(since) >= time) {
            return Status::Failure;
        }
        self.children[0].tick(tick)
    }

    fn repeatedly<B: Actions<L, State = S>>(&mut self, times: u32, tick: &mut Tick<B>) -> Status {
        let status = self.children[0].tick(tick);
        if status != Status::Success {
            return status;
        }
        self.successes += 1;
        if self.successes < times { Status::Running } else { Status::Success }
    }

    fn running_child(&self) -> Option<usize> {
        self.children.iter().position(|child| child.is_running)
    }

    /// One child has the bot now, so whichever other was running has been pre-empted.
    fn halt_all_but<B: Actions<L, State = S>>(&mut self, chosen: usize, bot: &mut B) {
        for (index, child) in self.children.iter_mut().enumerate() {
            if index != chosen {
                child.halt(bot);
            }
        }
    }

    /// Stops all that is running here, so that the next tick starts afresh. Only a cooldown goes on.
    fn halt<B: Actions<L, State = S>>(&mut self, bot: &mut B) {
        if let (Kind::Leaf(leaf), Some(state)) = (self.kind, self.state.take()) {
            bot.exit(self.id, leaf, state, Exit::Halted);
        }
        for child in &mut self.children {
            child.halt(bot);
        }
        self.is_running = false;
        self.last_answer = None;
        self.successes = 0;
    }

    fn enter_new_actions<B: Actions<L, State = S>>(&mut self, bot: &mut B) {
        if let Kind::Leaf(leaf) = self.kind
            && self.is_running
            && self.state.is_none()
        {
            self.state = Some(bot.enter(self.id, leaf));
        }
        for child in &mut self.children {
            child.enter_new_actions(bot);
        }
    }
}
