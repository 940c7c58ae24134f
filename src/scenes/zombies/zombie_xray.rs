//! Putting what a zombie last noticed into words and marks. It decides nothing.

use super::horde::{Clue, SIGHT, SMELL, Walker};
use crate::common::identity::Identity;
use crate::mind::checklist::Checklist;
use crate::mind::thought::{Mark, Panel, Rules, Thought, Tone};

pub fn thought(zombie: &Walker, who: Identity, tick: u32) -> Thought {
    let is_hunting = zombie.is_hunting(tick);
    let (headline, reason) = match zombie.clue {
        _ if zombie.has_noticed => ("Chasing you", "you are near, and no wall is in the way"),
        _ if !is_hunting => ("Wandering", "it has not noticed you"),
        Clue::Sight => ("Searching", "it goes to where it last saw you"),
        Clue::Shot => ("Searching", "it heard a shot, and goes to where that was"),
    };
    let mut list = Checklist::default();
    list.rule("chase", "it sees or smells you", || zombie.has_noticed);
    list.rule("search", "it saw or heard you lately", || is_hunting);
    list.otherwise("wander");
    // One that is hunting looks all round.
    let cosine = if is_hunting { -1.0 } else { 0.0 };
    Thought {
        who,
        origin: zombie.body.position,
        sight: f32::INFINITY,
        headline: headline.into(),
        reason: reason.into(),
        marks: vec![
            Mark::Cone { direction: zombie.heading, cosine, radius: SIGHT },
            Mark::Ring { radius: SMELL, tone: Tone::Warning, label: "smell".into() },
            Mark::Target { position: zombie.goal, radius: 0.6, tone: Tone::Danger, label: "goal" },
        ],
        panel: Panel::Rules(Rules {
            title: "ITS RULES",
            rules: list.rules(|name| name),
            note: "It looks round five times a second. It stops for a moment after each bite.",
        }),
        table: None,
        blackboard: vec![
            ("breed", zombie.body.breed.name().into()),
            ("health", zombie.body.health.to_string()),
        ],
        decisions: Vec::new(),
    }
}
