//! Putting a bot's plan into words and marks. Nothing here decides anything.

mod blend;

pub use blend::Blend;

use super::animation::Animation;
use super::brain::{Bot, Goal, Senses};
use super::links::LinkKind;
use crate::common::identity::Identity;
use crate::mind::thought::{Figure, Mark, Panel, Sketch, Thought, Tone};
use glam::Vec2;

/// Only the first few flights of a route are named, to keep the picture clear.
const NAMED_FLIGHTS: usize = 2;

pub fn thought(
    who: Identity,
    bot: &Bot,
    senses: &Senses,
    animation: &Animation,
    is_dazed: bool,
) -> Thought {
    let (headline, reason) = if is_dazed {
        ("Counting".into(), "it has been tagged, and must give the rest a start".into())
    } else {
        sentence(bot)
    };
    Thought {
        who,
        origin: senses.body.middle(),
        sight: f32::INFINITY,
        headline,
        reason,
        marks: marks(bot, senses),
        panel: Panel::own(Blend::of(animation)),
        table: None,
        blackboard: vec![
            ("links_left", bot.route.len().to_string()),
            ("plan_cost", format!("{:.1} s", bot.route_seconds)),
            ("tried", bot.links_tried.to_string()),
            ("missed", bot.links_failed.to_string()),
        ],
        decisions: Vec::new(),
    }
}

/// One word for traces and the timeline, with its colour.
pub fn doing(bot: &Bot) -> (&'static str, Tone) {
    if let Some(attempt) = &bot.attempt {
        return (attempt.flight.kind.name(), Tone::Food);
    }
    match bot.goal {
        Goal::Flag => ("race", Tone::Quiet),
        Goal::Chase(_) => ("chase", Tone::Own),
        Goal::Flee(_) => ("flee", Tone::Danger),
    }
}

/// Its headline, and its reason.
fn sentence(bot: &Bot) -> (String, String) {
    let place = match bot.goal {
        Goal::Flag => "to the flag".into(),
        Goal::Chase(who) => format!("to {}", who.label),
        Goal::Flee(who) => format!("away from {}", who.label),
    };
    if let Some(attempt) = &bot.attempt {
        let verb = match attempt.flight.kind {
            _ if !attempt.is_link => {
                return ("Leaping".into(), "the chaser stands in its way".into());
            }
            LinkKind::Drop => "Dropping",
            LinkKind::Jump => "Jumping",
            LinkKind::Ledge => "Going for a ledge",
            LinkKind::Ladder => "Taking a ladder",
        };
        return (verb.into(), format!("that is on its quickest way {place}"));
    }
    match bot.goal {
        _ if bot.is_backing_up => ("Backing up".into(), "its next jump needs a longer run".into()),
        _ if bot.has_missed => {
            ("Trying again".into(), format!("it missed, and has planned a new way {place}"))
        }
        Goal::Flag => {
            ("Racing".into(), format!("it can reach the flag in {:.0} s", bot.route_seconds.ceil()))
        }
        Goal::Chase(who) => (
            format!("Chasing {}", who.label),
            "it must tag someone, and can reach nobody sooner".into(),
        ),
        Goal::Flee(who) => {
            ("Fleeing".into(), format!("{} could tag it on the way to the flag", who.label))
        }
    }
}

/// One line through the flight that it is in, and all that it plans.
fn marks(bot: &Bot, senses: &Senses) -> Vec<Mark> {
    let sketch = |figure| Mark::Sketch(Sketch { figure, tone: Tone::Own, strength: 1.0 });
    let under_way = bot.attempt.iter().map(|attempt| &attempt.flight);
    let planned = bot.route.iter().map(|&link| &senses.graph.links[link].flight);

    let mut marks = Vec::new();
    let mut pen = bot.attempt.is_none().then_some(senses.body.feet);
    for (index, flight) in under_way.chain(planned).enumerate() {
        for &point in flight.arc.iter().step_by(3).chain(flight.arc.last()) {
            if let Some(from) = pen.replace(point) {
                marks.push(sketch(Figure::Line([from, point], 4.0)));
            }
        }
        if index < NAMED_FLIGHTS {
            let middle = flight.arc[flight.arc.len() / 2];
            marks.push(sketch(Figure::Label(middle, Vec2::ZERO, flight.kind.name())));
        }
    }
    if bot.goal != Goal::Flag {
        marks.push(Mark::Target {
            position: bot.destination,
            radius: 0.2,
            tone: Tone::Own,
            label: "goal",
        });
    }
    marks
}
