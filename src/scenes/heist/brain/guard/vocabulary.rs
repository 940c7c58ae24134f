//! The words of the guards' rules, and the things that those words are about.

use crate::ai::rules::{Fact, Symbol};

// This declares `enum Leaf`. Each row has a variant, its word in a rules file, its role, and its help.
// `Fact(1)` is a fact about one thing. `mind::brain::Role` explains the roles.
crate::mind::brain::leaves! {
    SeesThief "sees_thief" Fact(1) "ROOM: it sees the thief there, and is sure",
    Tracking "tracking" Fact(1) "ROOM: a guard saw the thief there a moment ago",
    LostThief "lost_thief" Fact(1) "ROOM: the thief was last seen there, in the last 30 s",
    Glimpsed "glimpsed" Fact(1) "ROOM: it saw something move there",
    Heard "heard" Fact(1) "ROOM: it heard something there",
    Open "open" Fact(1) "DOOR: it was seen open",
    GuardOpened "guard_opened" Fact(1) "DOOR: one of the staff opened it",
    Missing "missing" Fact(1) "JEWEL: its case was seen empty",
    Reported "reported" Fact(1) "JEWEL: the alarm has been sounded for it",
    Dark "dark" Fact(1) "ROOM: its lights were seen out",
    Tripped "tripped" Fact(1) "TRIGGER: its bell has rung",
    Checked "checked" Fact(1) "ROOM: a guard has looked there since the last clue",
    In "in" Fact(2) "THING ROOM: a door, jewel or trigger is in that room",
    Nearest "nearest" Fact(1) "ROOM: no other guard is nearer to it",
    NearestAlarm "nearest_alarm" Fact(0) "No other guard is nearer to the alarm",
    AlarmOn "alarm_on" Fact(0) "The alarm is ringing",
    Intruder "intruder" Conclusion(0) "Puts it on edge: it patrols more, and takes no coffee",
    Chase "chase" Conclusion(0) "Offers the goal of catching the thief",
    Search "search" Conclusion(0) "Offers the goal of hunting for the thief",
    RaiseAlarm "raise_alarm" Conclusion(0) "Offers the goal of sounding the alarm",
    Investigate "investigate" Conclusion(1) "ROOM: offers the goal of taking a look there",
    Relight "relight" Conclusion(1) "ROOM: offers the goal of restoring its lights",
}

impl Leaf {
    /// The fact that this word holds of some things.
    pub fn of<const THINGS: usize>(self, things: &[Symbol; THINGS]) -> Fact {
        Fact::new(self as Symbol, things)
    }

    /// The scene's own word that a fact starts with, unless that is one that a brain file made up.
    pub fn in_fact(fact: Fact) -> Option<Self> {
        let index = fact.relation() as usize;
        (index < LEAVES.len()).then(|| Self::at(index))
    }
}

/// A symbol holds a thing's kind above this many bits of its index. So it is above any word's.
const INDEX_BITS: u32 = 16;

/// What a fact can be about, by its place in the museum's list of its kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Thing {
    Room(usize),
    Door(usize),
    Jewel(usize),
    Trigger(usize),
}

impl Thing {
    pub fn symbol(self) -> Symbol {
        let (kind, index) = match self {
            Self::Room(index) => (1, index),
            Self::Door(index) => (2, index),
            Self::Jewel(index) => (3, index),
            Self::Trigger(index) => (4, index),
        };
        kind << INDEX_BITS | index as Symbol
    }

    pub fn from_symbol(symbol: Symbol) -> Option<Self> {
        let index = (symbol % (1 << INDEX_BITS)) as usize;
        match symbol >> INDEX_BITS {
            1 => Some(Self::Room(index)),
            2 => Some(Self::Door(index)),
            3 => Some(Self::Jewel(index)),
            4 => Some(Self::Trigger(index)),
            _ => None,
        }
    }
}
