//! The thief's last decision, in words.

use super::trail;
use crate::mind::thought::{Panel, Rules, Thought};
use crate::scenes::heist::THIEF;
use crate::scenes::heist::brain::thief::{Tactic, ThiefBrain};
use crate::scenes::heist::components::Purse;
use crate::scenes::heist::game::Heist;
use crate::scenes::heist::level::{Museum, tile_of};

pub fn thought(game: &Heist) -> Thought {
    let brain = game.thief_has::<ThiefBrain>();
    let position = game.thief_position();
    let museum = &game.house.museum;
    let says = |headline: &str, reason: &str| Thought::new(THIEF, position, headline, reason);
    let sentence = match brain.tactic {
        Tactic::Flee => says("Fleeing", brain.checklist.reason().unwrap_or_default()),
        Tactic::Hide => says("Hiding", "the guards are searching"),
        Tactic::BackOff => says("Backing off", "a guard is about to look here"),
        Tactic::Wait => says("Waiting", "the next few steps are not safe yet"),
        Tactic::Sneak => {
            says("Sneaking", &format!("this is the least watched way to {}", prize(&brain, museum)))
        }
    };
    let share_watched = brain.gazes.share[museum.index(tile_of(position))].min(1.0);
    Thought {
        marks: trail(position, brain.route.iter().skip(1).copied()),
        panel: Panel::Rules(Rules {
            title: "WHAT COMES FIRST",
            rules: brain.checklist.rules(tactic_name),
            note: "It keeps a map of where guards look, and pays dearly to step there.",
        }),
        blackboard: vec![
            ("watched_here", format!("{:.0}%", share_watched * 100.0)),
            ("waited", format!("{:.0} s", brain.waited_seconds)),
            ("coins", game.thief_has::<Purse>().coins.to_string()),
            ("jewels", game.house.jewels_taken().to_string()),
        ],
        ..sentence
    }
}

fn prize(brain: &ThiefBrain, museum: &Museum) -> &'static str {
    let end = brain.route.last().copied();
    if end == museum.key {
        "the key"
    } else if end == Some(museum.exit) {
        "the exit"
    } else {
        "a jewel"
    }
}

fn tactic_name(tactic: Tactic) -> &'static str {
    match tactic {
        Tactic::Flee => "flee",
        Tactic::Hide => "hide",
        Tactic::BackOff => "back off",
        Tactic::Wait => "wait",
        Tactic::Sneak => "sneak",
    }
}
