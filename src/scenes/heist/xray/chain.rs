//! Reading a guard's working memory back: why it holds a conclusion, and the state of its network.

use super::{Link, ReteNode, ReteRow};
use crate::ai::rules::{Fact, Premise, Symbol, Traffic};
use crate::scenes::heist::brain::guard::blackboard::Blackboard;
use crate::scenes::heist::brain::guard::reasoner::Reasoner;
use crate::scenes::heist::brain::guard::vocabulary::{Leaf, Thing};
use crate::scenes::heist::game::Heist;
use crate::scenes::heist::params::SearchMethod;
use crate::sim::{AgentId, seconds};

/// The panel has room for a chain of this many rules.
const MOST_RULES: u32 = 3;

pub struct Inquiry<'a> {
    pub game: &'a Heist,
    pub id: AgentId,
    pub reasoner: &'a Reasoner,
    pub blackboard: &'a Blackboard,
}

impl Inquiry<'_> {
    /// Adds the steps that led to a fact, earliest first, and returns the fact at their root.
    pub fn trace_back(&self, fact: Fact, depth: u32, chain: &mut Vec<Link>) -> Fact {
        let memory = &self.reasoner.memory;
        let Some(ground) = memory.why(fact).filter(|_| depth < MOST_RULES) else {
            chain.push(Link { source: self.source(fact), words: self.words(fact) });
            return fact;
        };

        // The chain follows the first premise that is a fact, and only names the rest.
        let mut root = None;
        let mut others = Vec::new();
        for &Premise { fact: premise, is_negated, .. } in &ground.premises {
            if root.is_none() && !is_negated {
                root = Some(self.trace_back(premise, depth + 1, chain));
            } else if Leaf::in_fact(premise) != Some(Leaf::In) {
                let not = if is_negated { "not " } else { "" };
                others.push(format!("{not}{}", self.word(premise.relation())));
            }
        }
        if !others.is_empty() {
            chain.push(Link { source: "and", words: others.join(", ") });
        }
        let rule = &memory.network().rules()[ground.rule].name;
        let words = format!("{} ({rule})", self.words(fact));
        chain.push(Link { source: Link::CONCLUDED, words });
        root.unwrap_or(fact)
    }

    /// The fact at the root of a chain, as a reason that anyone can follow.
    pub fn cause(&self, root: Fact) -> String {
        let who = if self.has_sensed(root) { "it" } else { "a colleague" };
        match Leaf::in_fact(root) {
            Some(Leaf::SeesThief) => "it can see the thief".into(),
            Some(Leaf::Tracking) => format!("{who} saw the thief just now"),
            Some(Leaf::LostThief) => match self.game.params.search {
                SearchMethod::ProbabilityMap => {
                    "it lost the thief, and tries the likeliest place".into()
                }
                SearchMethod::Random => "it lost the thief, and tries any place at all".into(),
            },
            Some(Leaf::Glimpsed) => "it saw something move".into(),
            Some(Leaf::Heard) => "it heard a noise".into(),
            Some(Leaf::Open) => "a door is open, and no guard opened it".into(),
            Some(Leaf::Missing) => format!("{who} saw an empty case"),
            Some(Leaf::Dark) => format!("{who} saw that the lights are out"),
            Some(Leaf::Tripped) => "a beam or a plate rang its bell".into(),
            Some(Leaf::AlarmOn) => "the alarm is ringing".into(),
            _ => format!("its rules say so, from {}", self.words(root)),
        }
    }

    pub fn network(&self, now: u32) -> Vec<ReteRow> {
        let memory = &self.reasoner.memory;
        let mut pulses = self.reasoner.pulses.iter();
        let mut rows = Vec::new();
        for (index, rule) in memory.network().rules().iter().enumerate() {
            let mut nodes = Vec::new();
            for (pattern, Traffic { matches, .. }) in rule.when.iter().zip(memory.traffic(index)) {
                let not = if pattern.is_negated { "!" } else { "" };
                let changed_at = pulses.next().and_then(|pulse| pulse.tick);
                nodes.push(ReteNode {
                    condition: format!("{not}{}", self.word(pattern.relation)),
                    matches,
                    heat: changed_at.map_or(0.0, |tick| (1.0 - seconds(now - tick)).max(0.0)),
                });
            }
            let conclusion = self.word(rule.then[rule.then.len() - 1].relation);
            rows.push(ReteRow { nodes, conclusion });
        }
        rows
    }

    fn source(&self, fact: Fact) -> &'static str {
        match Leaf::in_fact(fact) {
            _ if self.has_sensed(fact) => "sensed",
            Some(Leaf::Tripped | Leaf::AlarmOn) => "bell",
            _ => "radio",
        }
    }

    /// Whether it sensed a fact itself.
    fn has_sensed(&self, fact: Fact) -> bool {
        if let Some(Leaf::Tracking | Leaf::LostThief) = Leaf::in_fact(fact) {
            return self.blackboard.sighting.is_some_and(|sighting| sighting.by == self.id);
        }
        self.blackboard.notes.iter().any(|note| note.by == Some(self.id) && note.fact() == fact)
    }

    /// As it would be written in a rule: `open door2`.
    fn words(&self, fact: Fact) -> String {
        let mut words = vec![self.word(fact.relation())];
        words.extend(fact.things().iter().map(|&thing| self.word(thing)));
        words.join(" ")
    }

    fn word(&self, symbol: Symbol) -> String {
        let museum = &self.game.house.museum;
        match Thing::from_symbol(symbol) {
            Some(Thing::Room(index)) => museum.rooms[index].name.to_lowercase().replace(' ', "_"),
            Some(Thing::Door(index)) => format!("door{}", index + 1),
            Some(Thing::Jewel(index)) => format!("jewel{}", index + 1),
            Some(Thing::Trigger(index)) => {
                let kind = if museum.triggers[index].is_beam { "beam" } else { "plate" };
                format!("{kind}{}", index + 1)
            }
            None => self.game.rulebook.words.get(symbol as usize).cloned().unwrap_or_default(),
        }
    }
}
