//! Which of a round's contestants are programs, which of those have forfeited, and what they think.

use super::{Control, Fault};
use crate::mind::thought::{Mark, Panel, Thought};
use crate::sim::input::Input;
use crate::sim::{Agent, Setup};

#[derive(Clone, Default)]
pub struct Roll {
    kinds: Vec<&'static str>,
    /// In order of tick.
    pub forfeits: Vec<Forfeited>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Forfeited {
    pub kind: &'static str,
    pub tick: u32,
    pub fault: Fault,
}

impl std::fmt::Display for Forfeited {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(out, "at tick {}, {}, so `{}` forfeits", self.tick, self.fault.cause, self.kind)
    }
}

impl Roll {
    pub fn call(&mut self, setup: &Setup) {
        let programs = setup.brains.iter().filter(|brain| brain.is_outside());
        self.kinds = programs.map(|brain| brain.name).collect();
    }

    pub fn is_empty(&self) -> bool {
        self.kinds.is_empty()
    }

    pub fn has(&self, kind: &str) -> bool {
        self.kinds.contains(&kind)
    }

    pub fn forfeit_of(&self, kind: &str) -> Option<&Forfeited> {
        self.forfeits.iter().find(|forfeit| forfeit.kind == kind)
    }

    /// What the program of `bot` said in the tick that had this input.
    pub fn thought(&self, bot: &Agent, input: &Input, controls: &[Control]) -> Thought {
        let origin = bot.position.truncate();
        if let Some(Forfeited { fault, .. }) = self.forfeit_of(bot.who.kind) {
            let panel = Panel::LastWords(fault.last_words.clone());
            let thought = Thought::new(bot.who, origin, "Forfeited", fault.cause.clone());
            return Thought { panel, ..thought };
        }

        let Some(answer) = input.replies.as_ref().and_then(|replies| replies.answer_of(bot.id))
        else {
            let thought = Thought::new(bot.who, origin, "Waiting", "it has nothing to decide now");
            return Thought { panel: Panel::Named(Vec::new()), ..thought };
        };
        let notes = answer.notes.as_deref().cloned().unwrap_or_default();
        let mut thought = match notes.sentence.as_str() {
            "" => Thought::new(bot.who, origin, "Answering", "it could tell you why, with \"say\""),
            sentence => Thought::new(bot.who, origin, "It says", sentence),
        };
        thought.panel = Panel::Named(notes.values);
        thought.marks = notes.marks.into_iter().map(Mark::Pointer).collect();
        for (control, value) in controls.iter().zip(answer.act.0) {
            thought.blackboard.push((control.key, value.in_words()));
        }
        thought
    }
}
