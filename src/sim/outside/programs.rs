//! Asking a round's programs what they will do in its next tick.

use super::{Answer, Door, Fault, Forfeit, Replies};
use crate::mind::notes::Notes;
use crate::sim::{AgentId, Sim};
use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::task::Poll;

/// A round's history keeps every note, so a program's notes stop once they have taken this much.
const MOST_NOTE_BYTES: usize = 32_000_000;
const TOO_MANY_NOTES: &str =
    "its notes have passed the limit of 32 MB a round, so no more are kept";
const ABSENT: &str = "a replay holds what its program answered, and this moment is new";

/// One running copy of a mind from outside.
pub trait Outsider {
    /// Tells it what these bots sense. It must not wait for the answer.
    fn ask(&mut self, sim: &dyn Sim, bots: &[AgentId]);

    /// An answer for each of the bots that it was last asked about.
    fn answer(&mut self, wait: Wait) -> Poll<Result<Vec<Answer>, Fault>>;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wait {
    /// About a millisecond, so that a window can go on drawing.
    Briefly,
    /// Until it answers, or its time runs out.
    Fully,
}

/// Starts a copy of a mind.
pub type Entrant = Arc<dyn Fn() -> Box<dyn Outsider> + Send + Sync>;
/// By name.
pub type Entrants = BTreeMap<&'static str, Entrant>;

/// What one copy of a program plays. Each bot has its own copy, so that it knows only what it senses.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Post {
    kind: &'static str,
    /// `None` for a whole team.
    bot: Option<AgentId>,
}

/// The questions about one tick, while their answers come in.
struct Inquiry {
    unanswered: VecDeque<(Post, Vec<AgentId>)>,
    replies: Replies,
    /// The hash of the round that they are about, once they have had to wait.
    hash: Option<u64>,
    /// Whether the round has been rewound since, so that the answers are of no use.
    is_stale: bool,
}

/// The programs of one round. Dropping it ends them.
pub struct Programs {
    door: Option<&'static Door>,
    entrants: Entrants,
    running: BTreeMap<Post, Box<dyn Outsider>>,
    inquiry: Option<Inquiry>,
    note_bytes: BTreeMap<&'static str, usize>,
}

impl Programs {
    /// None is started until it is first asked, since some rounds are set up and never played.
    pub fn new(door: Option<&'static Door>, entrants: Entrants) -> Self {
        Self {
            door,
            entrants,
            running: BTreeMap::new(),
            inquiry: None,
            note_bytes: BTreeMap::new(),
        }
    }

    /// The replies for the next tick of `sim`, however long they take.
    pub fn wait_for(&mut self, sim: &dyn Sim) -> Option<Arc<Replies>> {
        loop {
            if let Poll::Ready(replies) = self.poll(sim, Wait::Fully) {
                return replies;
            }
        }
    }

    /// The same, if they are all in.
    pub fn poll(&mut self, sim: &dyn Sim, wait: Wait) -> Poll<Option<Arc<Replies>>> {
        if sim.roll().is_empty() {
            return Poll::Ready(None);
        }
        let mut inquiry = self.inquiry.take().unwrap_or_else(|| self.ask_all(sim));
        inquiry.is_stale |= inquiry.hash.is_some_and(|hash| hash != sim.hash());
        if self.gather(&mut inquiry, sim, wait).is_pending() {
            inquiry.hash.get_or_insert_with(|| sim.hash());
            self.inquiry = Some(inquiry);
            return Poll::Pending;
        }
        if inquiry.is_stale {
            return self.poll(sim, wait);
        }
        inquiry.replies.answers.sort_by_key(|answer| answer.agent);
        Poll::Ready(Some(Arc::new(inquiry.replies)))
    }

    /// All are asked before any is waited for, so that they think at the same time.
    fn ask_all(&mut self, sim: &dyn Sim) -> Inquiry {
        let door = self.door.expect("only a scene that has a door seats programs");
        let mut posts = BTreeMap::<Post, Vec<AgentId>>::new();
        for agent in sim.agents() {
            let kind = agent.who.kind;
            let is_entered = sim.roll().has(kind) && sim.roll().forfeit_of(kind).is_none();
            if is_entered && (door.is_deciding)(sim, agent.id) {
                let bot = door.team_key.is_none().then_some(agent.id);
                posts.entry(Post { kind, bot }).or_default().push(agent.id);
            }
        }
        for (post, bots) in &posts {
            if let Some(outsider) = self.running.get_mut(post) {
                outsider.ask(sim, bots);
            }
        }
        let unanswered = posts.into_iter().collect();
        Inquiry { unanswered, replies: Replies::default(), hash: None, is_stale: false }
    }

    fn gather(&mut self, inquiry: &mut Inquiry, sim: &dyn Sim, wait: Wait) -> Poll<()> {
        while let Some((post, bots)) = inquiry.unanswered.front() {
            // They start one at a time, or a dozen loading at once could use up each other's time.
            if !self.running.contains_key(post)
                && !inquiry.is_stale
                && let Some(start) = self.entrants.get(post.kind)
            {
                self.running.entry(*post).or_insert(start()).ask(sim, bots);
            }
            let result = match self.running.get_mut(post) {
                Some(outsider) => std::task::ready!(outsider.answer(wait)),
                None => Err(Fault::new(ABSENT, "")),
            };

            let kind = post.kind;
            match result {
                Ok(answers) => {
                    for answer in answers {
                        inquiry.replies.answers.push(self.ration_notes(kind, answer));
                    }
                    inquiry.unanswered.pop_front();
                }
                Err(fault) => {
                    inquiry.replies.forfeits.push(Forfeit { agent: bots[0], fault });
                    inquiry.unanswered.retain(|(other, _)| other.kind != kind);
                    self.running.retain(|other, _| other.kind != kind);
                }
            }
        }
        Poll::Ready(())
    }

    fn ration_notes(&mut self, kind: &'static str, mut answer: Answer) -> Answer {
        if let Some(notes) = &mut answer.notes {
            let used = self.note_bytes.entry(kind).or_default();
            if *used > MOST_NOTE_BYTES {
                *notes = Arc::new(Notes::saying(TOO_MANY_NOTES));
            } else {
                *used += notes.bytes();
            }
        }
        answer
    }
}
