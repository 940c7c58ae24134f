//! Putting a plan into words and marks. Nothing here decides anything.

use super::brain::{Action, Basis, Plan};
use super::components::{Body, Motion, Seat};
use super::layout::DIRECTIONS;
use crate::common::words::counted;
use crate::mind::thought::{Figure, Mark, Panel, Rule, Rules, Sketch, Thought, Tone};
use glam::IVec2;

/// How long a feeler is drawn, in squares: when it is free, and when it touches a wall.
const FREE_FEELER: f32 = 0.85;
const BLOCKED_FEELER: f32 = 0.42;

/// What the words need to know that is not in the plan.
#[derive(Clone, Copy)]
pub struct Situation {
    /// The name of the runner that a chaser is after.
    pub prey: &'static str,
    pub is_afraid: bool,
}

pub fn thought(
    seat: &Seat,
    body: &Body,
    motion: &Motion,
    plan: &Plan,
    situation: Situation,
) -> Thought {
    let count = |squares: usize| if squares == 0 { "none".into() } else { squares.to_string() };
    let mut rules = rules(plan, situation.prey);
    let mut headline = headline(plan, situation.prey);
    let mut reason = reason(plan, situation);
    if motion.wait_ticks > 0 {
        headline = "Waiting".into();
        reason = "it must stay at home a moment longer".into();
        rules.title = "ITS RULES, ONCE IT SETS OUT";
    }
    Thought {
        marks: marks(plan),
        panel: Panel::Rules(rules),

        blackboard: vec![
            ("route", count(plan.route.len().saturating_sub(1))),
            ("searched", count(plan.searched.len())),
        ],
        ..Thought::new(seat.who, body.position(), headline, reason)
    }
}

/// One word for traces and the timeline, with its colour.
pub fn doing(plan: &Plan, is_afraid: bool) -> (&'static str, Tone) {
    match plan.basis {
        Basis::NoPlanYet => ("wait", Tone::Quiet),
        Basis::Feelers { .. } => ("feel", Tone::Quiet),
        Basis::StraightLine { .. } if is_afraid => ("flee", Tone::Danger),
        Basis::StraightLine { .. } | Basis::ShortestPath => ("chase", Tone::Own),
        Basis::Hiding => ("hide", Tone::Warning),
        Basis::Ambush { .. } => ("cut_off", Tone::Reward),
        Basis::Pounce => ("pounce", Tone::Own),
        Basis::Runner { action: Action::Hunt, .. } => ("hunt", Tone::Own),
        Basis::Runner { action: Action::Collect, .. } => ("collect", Tone::Food),
        Basis::Runner { action: Action::PowerUp, .. } => ("power_up", Tone::Reward),
        Basis::Runner { action: Action::Dare, .. } => ("dare", Tone::Warning),
        Basis::Runner { action: Action::Coast, .. } => ("coast", Tone::Quiet),
        Basis::Runner { .. } => ("flee", Tone::Danger),
    }
}

fn headline(plan: &Plan, prey: &str) -> String {
    match plan.basis {
        Basis::NoPlanYet => "Waiting".into(),
        Basis::Feelers { .. } | Basis::StraightLine { .. } => {
            format!("Going {}", direction_name(plan.direction))
        }
        Basis::ShortestPath => format!("Chasing {prey}"),
        Basis::Hiding => "Hiding".into(),
        Basis::Pounce => format!("Pouncing on {prey}"),
        Basis::Ambush { .. } => format!("Cutting off {prey}"),
        Basis::Runner { action: Action::Hunt, .. } => "Hunting".into(),
        Basis::Runner { action: Action::PowerUp, .. } => "Going for power".into(),
        Basis::Runner { action: Action::Collect, .. } => "Collecting".into(),
        Basis::Runner { action: Action::Dare, .. } => "Going straight for it".into(),
        Basis::Runner { action: Action::Coast, .. } => "Coasting".into(),
        Basis::Runner { is_chaser_near: true, .. } => "Fleeing".into(),
        Basis::Runner { .. } => "Keeping clear".into(),
    }
}

fn reason(plan: &Plan, Situation { prey, is_afraid }: Situation) -> String {
    match &plan.basis {
        Basis::NoPlanYet => "it has no plan yet".into(),
        Basis::Feelers { action, .. } => match action {
            Action::TossUp => "both sides are free, so it tossed a coin".into(),
            Action::Turn => "one side is free, and it turns whenever it can".into(),
            Action::GoOn => "it feels a wall on each side".into(),
            _ => "every feeler touches a wall, so it backs out".into(),
        },
        Basis::StraightLine { distances } => match distances.iter().flatten().count() {
            1 => "that is the only way on".into(),
            _ if is_afraid => format!("that points farthest from {prey}, who has power"),
            _ => format!("that points most nearly at {prey}, walls or no walls"),
        },
        Basis::ShortestPath => {
            format!("the shortest way is {}", counted(plan.route.len().saturating_sub(1), "square"))
        }
        Basis::Hiding => format!("{prey} can catch it now, so it makes for a far corner"),
        Basis::Pounce => plan.checklist.reason().unwrap_or_default().into(),
        Basis::Ambush { predicted, shared_squares } => {
            let how = if *shared_squares <= 1 { ", by another route" } else { "" };
            format!("it aims {} ahead{how}", counted(predicted.len() - 1, "square"))
        }
        Basis::Runner { action, is_chaser_near } => match action {
            Action::Hunt => "it has power, and can safely reach a chaser".into(),
            Action::Dare => "its brain chose this, safe or not".into(),
            Action::Coast => "its brain chose no action".into(),
            Action::PowerUp => "it can get to a diamond before any chaser".into(),
            Action::Collect => "that is the nearest spark that it can safely reach".into(),
            _ if *is_chaser_near => "a chaser is near, so it heads for the most room".into(),
            _ => "its brain chose to head for the most room".into(),
        },
    }
}

fn rules(plan: &Plan, prey: &str) -> Rules {
    let note = match plan.basis {
        Basis::NoPlanYet | Basis::Runner { .. } => "",
        Basis::Feelers { .. } => "It has no map, and does not know where anyone is.",
        Basis::StraightLine { .. } => "It looks one square ahead, and no farther.",
        Basis::Ambush { .. } => {
            "Its search tried the tinted squares. Blue dots are where it expects its prey to go."
        }

        Basis::ShortestPath | Basis::Hiding | Basis::Pounce => {
            "It searches again at each square. Its last search tried the tinted ones."
        }
    };
    let Basis::StraightLine { distances } = plan.basis else {
        return Rules { title: "ITS RULES", rules: plan.checklist.rules(action_name), note };
    };
    let mut rules = Vec::new();
    for (direction, distance) in DIRECTIONS.into_iter().zip(distances) {
        let name = direction_name(direction);
        let is_chosen = direction == plan.direction;
        rules.push(match distance {
            Some(distance) => {
                Rule::new(name, format!("{distance:.1} from {prey}"), Some(is_chosen))
            }
            None => Rule::new(name, "a wall, or the way back", None),
        });
    }
    Rules { title: "AS THE CROW FLIES", rules, note }
}

fn marks(plan: &Plan) -> Vec<Mark> {
    let sketch = |figure, tone| Mark::Sketch(Sketch { figure, tone, strength: 1.0 });
    let from = plan.from.as_vec2();
    let mut marks = Vec::new();
    match &plan.basis {
        Basis::Feelers { feelers, .. } => {
            for direction in [-feelers.right(), feelers.heading, feelers.right()] {
                let is_free = feelers.is_free(direction);
                let tone = if is_free { Tone::Own } else { Tone::Danger };
                let tip =
                    from + direction.as_vec2() * if is_free { FREE_FEELER } else { BLOCKED_FEELER };
                marks.push(sketch(Figure::Line([from, tip], 3.0), tone));
                marks.push(sketch(Figure::Dot(tip), tone));
            }
        }
        Basis::StraightLine { .. } => {
            marks.push(sketch(
                Figure::Line([from, from + plan.direction.as_vec2()], 5.0),
                Tone::Own,
            ));
            if let Some(target) = plan.target {
                marks.push(sketch(Figure::Dashes([from, target.as_vec2()]), Tone::Own));
            }
        }
        Basis::Ambush { predicted, .. } => {
            for square in predicted {
                marks.push(sketch(Figure::Dot(square.as_vec2()), Tone::Player));
            }
        }
        _ => {}
    }
    if let Some(target) = plan.target {
        let label = match plan.basis {
            Basis::StraightLine { .. } | Basis::ShortestPath | Basis::Pounce => "target",
            _ => "goal",
        };
        marks.push(Mark::Target {
            position: target.as_vec2(),
            radius: 0.22,
            tone: Tone::Own,
            label,
        });
    }
    marks
}

fn direction_name(direction: IVec2) -> &'static str {
    match direction {
        IVec2::NEG_Y => "up",
        IVec2::X => "right",
        IVec2::Y => "down",
        IVec2::NEG_X => "left",
        _ => "nowhere",
    }
}

fn action_name(action: Action) -> &'static str {
    match action {
        Action::TossUp => "toss up",
        Action::Turn => "turn",
        Action::GoOn => "go on",
        Action::BackOut => "back out",
        Action::Hide => "hide",
        Action::Chase => "chase",
        Action::Pounce => "pounce",
        Action::CutOff => "cut off",
        Action::Hunt => "hunt",
        Action::PowerUp => "power up",
        Action::Collect => "collect",
        Action::Flee => "flee",
        Action::Dare => "dare",
        Action::Coast => "coast",
    }
}
