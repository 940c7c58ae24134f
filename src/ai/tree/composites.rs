//! The nodes that have state. Each ticks a child as a little tree of its own.

use super::build::{Jump, NOWHERE};
use super::memory::draw_lots;
use super::tick::{Observer, Ticker};
use super::{Actions, Kind, Status};

impl<L, B: Actions<L>, O: Observer> Ticker<'_, L, B, O> {
    #[inline(never)]
    pub fn tick_stateful(&mut self, id: usize) -> Status {
        let status = match self.tree.steps[id].kind {
            Kind::MemorySelector => self.resume(id, Status::Failure),
            Kind::MemorySequence => self.resume(id, Status::Success),
            Kind::RandomSelector => self.by_lot(id),
            Kind::UtilitySelector => self.by_utility(id),
            Kind::Parallel(needed) => self.in_parallel(id, needed as usize),
            Kind::Cooldown(time) => self.with_cooldown(id, time),
            Kind::Timeout(time) => self.with_timeout(id, time),
            Kind::Repeat(times) => self.repeatedly(id, times),
            Kind::Leaf(_) | Kind::Selector | Kind::Sequence | Kind::Invert => {
                unreachable!("leaves run in place, and no jump leads to a node without state")
            }
        };
        if status != Status::Running {
            self.halt(id as Jump);
        }
        status
    }

    fn tick_child(&mut self, child: usize) -> Status {
        let mut running = self.slots[child].running;
        let status = self.follow(self.tree.places[child].entry, &mut running);
        self.slots[child].running = running;
        status
    }

    /// Goes on from the child that was running, for as long as each answers `go_on`.
    fn resume(&mut self, id: usize, go_on: Status) -> Status {
        let children = &self.tree.places[id].children;
        for index in self.slots[id].count.unwrap_or(0)..children.len() as u32 {
            let status = self.tick_child(children[index as usize]);
            if status != go_on {
                self.slots[id].count = Some(index);
                return status;
            }
        }
        go_on
    }

    fn by_lot(&mut self, id: usize) -> Status {
        let places = &self.tree.places;
        let children = places[id].children.iter().copied();
        loop {
            let running = children.clone().find(|&child| self.slots[child].running != NOWHERE);
            let untried = children.clone().filter(|&child| self.slots[child].outcome.is_none());
            let tickets = untried.map(|child| (child, places[child].weight));
            let Some(child) = running.or_else(|| draw_lots(tickets, self.rng)) else {
                return Status::Failure;
            };
            match self.tick_child(child) {
                Status::Failure => self.slots[child].outcome = Some(false),
                status => return status,
            }
        }
    }

    fn by_utility(&mut self, id: usize) -> Status {
        let places = &self.tree.places;
        let children = &places[id].children;
        for &child in children {
            if let Some(leaf) = &places[child].score {
                self.slots[child].score = self.bot.score(child, leaf);
            }
        }
        let mut status = Status::Failure;
        let mut chosen = None;
        while status == Status::Failure
            && let Some(best) = self.best_untried(children)
        {
            self.slots[best].score = B::VETO_SCORE;
            status = self.tick_child(best);
            chosen = Some(best);
        }
        for &child in children {
            self.slots[child].score = 0.0;
            if Some(child) != chosen {
                self.halt_child(child);
            }
        }
        status
    }

    fn best_untried(&self, children: &[usize]) -> Option<usize> {
        let mut best = None;
        let mut best_score = B::VETO_SCORE;
        for &child in children {
            let slot = &self.slots[child];
            let wins_tie = best.is_some() && slot.running != NOWHERE;
            if slot.score > best_score || (slot.score == best_score && wins_tie) {
                best = Some(child);
                best_score = slot.score;
            }
        }
        best
    }

    fn in_parallel(&mut self, id: usize, needed: usize) -> Status {
        let mut successes = 0;
        let mut unfinished = 0;
        for &child in &self.tree.places[id].children {
            let status = match self.slots[child].outcome {
                Some(has_succeeded) => has_succeeded.into(),
                None => self.tick_child(child),
            };
            match status {
                Status::Running => unfinished += 1,
                Status::Failure => self.slots[child].outcome = Some(false),
                Status::Success => {
                    self.slots[child].outcome = Some(true);
                    successes += 1;
                }
            }
        }
        if successes >= needed {
            Status::Success
        } else if successes + unfinished >= needed {
            Status::Running
        } else {
            Status::Failure
        }
    }

    /// The time since the one that a node has noted.
    fn elapsed(&self, id: usize) -> Option<u32> {
        self.slots[id].count.map(|since| self.now.wrapping_sub(since))
    }

    fn with_cooldown(&mut self, id: usize, time: u32) -> Status {
        if self.elapsed(id).is_some_and(|elapsed| elapsed < time) {
            return Status::Failure;
        }
        let status = self.tick_child(id + 1);
        self.slots[id].count = (status == Status::Success).then_some(self.now);
        status
    }

    fn with_timeout(&mut self, id: usize, time: u32) -> Status {
        if self.elapsed(id).is_some_and(|elapsed| elapsed >= time) {
            return Status::Failure;
        }
        self.slots[id].count.get_or_insert(self.now);
        self.tick_child(id + 1)
    }

    fn repeatedly(&mut self, id: usize, times: u32) -> Status {
        let status = self.tick_child(id + 1);
        let done = self.slots[id].count.unwrap_or(0).saturating_add(1);
        if status == Status::Success && done < times {
            self.slots[id].count = Some(done);
            return Status::Running;
        }
        status
    }
}
