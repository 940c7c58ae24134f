//! Putting a choice into words and marks, by the very call that made it.

use super::hall::{GATES, MAIN_GATE};
use super::master::{Master, QUEUE_REACH, STAFF};
use super::rules::{MASTER, TIME_LAPSE};
use super::rush::{Order, Rush};
use super::signs::cell_of;
use crate::ai::crowd::{Cause, Limit};
use crate::common::identity::Identity;
use crate::mind::thought::{Figure, Mark, Panel, Rules, Sketch, Thought, Tone, Velocities};
use crate::sim::angle;

pub const GATE_NAMES: [&str; GATES] = ["A", "B", "C", "D", "E", "F", "G"];

/// The X-ray magnifies all that a walker notices, to this radius.
pub const LENS_RADIUS: f32 = 115.0;

pub fn walker(rush: &Rush, index: usize, order: Option<&Order>, who: Identity) -> Thought {
    let (me, rules, mut limits) = (&rush.travellers[index], &rush.rules, Vec::new());
    let choice = rush.choose(index, order, Some(&mut limits));
    let (at, most, stream) = (me.walker.position, rules.orca.max_speed, usize::from(me.stream));
    // A limit holds the choice if that lies on its edge, and the wish lies beyond.
    let holds = |it: &Limit| {
        it.is_kept
            && it.plane.slack(choice.velocity) < 1e-3 * most
            && it.plane.slack(choice.wish) < 0.0
    };
    let other = |it: &Limit| match it.cause {
        Cause::Contact(other) | Cause::Neighbour(other) => Some(&rush.travellers[other as usize]),
        Cause::Wall(_) => None,
    };
    let firmest = limits
        .iter()
        .filter(|it| holds(it))
        .min_by(|a, b| a.plane.slack(choice.wish).total_cmp(&b.plane.slack(choice.wish)));
    let obstacle = match firmest.map(other) {
        None => "the ways past its neighbours all lead there",
        Some(None) => "a wall is in its way",
        Some(Some(other)) if other.walker.velocity.dot(choice.wish) < -0.1 * most * most => {
            "someone is about to walk into it"
        }
        Some(Some(_)) => "someone slower is in its way",
    };
    let (turn, pace) = (angle(choice.wish, choice.velocity), choice.velocity.length() / me.pace);
    let price = rush.signs.price(stream, cell_of(at), rules);
    let (headline, reason) = match () {
        () if choice.wish.length() == 0.0 => ("Lost", "barriers have cut off every way out"),
        () if !rules.orca.is_solid => {
            ("Walking blind", "avoiding is off, so it goes through people")
        }
        () if order.is_some_and(|it| it.barges) => {
            ("Barging", "it was held up, so it leaves the dodging to others")
        }
        () if rush.post_under(at).is_some() => {
            ("Stepping off", "a barrier is going up under its feet")
        }
        () if pace < 0.3 => ("Queueing", "any step forward would bump into something"),
        () if turn > 0.15 => ("Stepping right", obstacle),
        () if turn < -0.15 => ("Stepping left", obstacle),
        () if pace < 0.85 => ("Slowing", obstacle),
        () if me.spot.is_some() => ("Walking on", "nobody is much in the way to its spot"),
        () => ("Walking on", "it can follow the arrows without a bump"),
    };

    let mut marks = Vec::new();
    let line = |to: glam::Vec2, tone, width| {
        let ends = [at, at + (to - at) * LENS_RADIUS / rules.orca.range];
        Mark::Sketch(Sketch { figure: Figure::Line(ends, width), tone, strength: 0.8 })
    };
    marks.extend(limits.iter().filter_map(|it| {
        let (tone, width) = if holds(it) { (Tone::Danger, 3.0) } else { (Tone::Quiet, 1.2) };
        Some(line(other(it)?.walker.position, tone, width))
    }));
    let name = |it: &Limit| other(it).map_or("wall".into(), |other| format!("#{}", other.id));
    let planes = limits.iter().map(|it| {
        (it.plane.normal, it.plane.offset / most, it.is_kept, holds(it).then(|| name(it)))
    });
    let speed =
        |velocity: glam::Vec2| format!("{:.1} m/s", velocity.length() / rules.metre / TIME_LAPSE);
    let neighbours = limits.iter().filter(|it| matches!(it.cause, Cause::Neighbour(_)));
    Thought {
        who,
        origin: at,
        sight: f32::INFINITY,
        headline: headline.into(),
        reason: reason.into(),
        marks,
        panel: Panel::Velocities(Velocities {
            planes: planes.collect(),
            wanted: choice.wish / most,
            chosen: choice.velocity / most,
        }),
        table: None,
        blackboard: vec![
            ("wanted", speed(choice.wish)),
            ("chosen", speed(choice.velocity)),
            ("neighbours", neighbours.count().to_string()),
            ("step_price", if me.spot.is_some() { "none".into() } else { format!("×{price:.1}") }),
        ],
        decisions: Vec::new(),
    }
}

pub fn master(master: &Master, rush: &Rush) -> Thought {
    let (headline, reason) = match master.choice {
        Some(gate) => (
            format!("Opening gate {}", GATE_NAMES[gate]),
            format!("of the shut gates, it has the most people near: {}", master.queues[gate]),
        ),
        None => (
            "Waiting".into(),
            format!("all {STAFF} of its staff were at a gate when it last looked"),
        ),
    };
    let rule = |gate: usize| {
        let (is_chosen, is_open) = (master.choice == Some(gate), master.were_open[gate]);
        let outcome = if is_chosen {
            "open it"
        } else if is_open {
            "was open"
        } else {
            "leave it"
        };
        let words = format!("gate {}: {} near", GATE_NAMES[gate], master.queues[gate]);
        crate::mind::thought::Rule::new(
            outcome,
            words,
            (is_chosen || !is_open).then_some(is_chosen),
        )
    };
    let target = |gate: usize| Mark::Target {
        position: rush.hall.exits[gate].middle(),
        radius: QUEUE_REACH / 4.0,
        tone: Tone::Own,
        label: "open",
    };
    Thought {
        who: MASTER,
        origin: master.cursor.at,
        sight: f32::INFINITY,
        headline,
        reason,
        marks: master.choice.map(target).into_iter().collect(),
        panel: Panel::Rules(Rules {
            title: "THE GATES",
            rules: (0..GATES).filter(|&gate| gate != MAIN_GATE).map(rule).collect(),
            note: "It counts every second and a half, and sends any spare hand to the longest queue.",
        }),
        table: None,
        blackboard: vec![
            ("staff_busy", format!("{} of {STAFF}", rush.staffed())),
            ("missed", rush.tally.late.to_string()),
        ],
        decisions: Vec::new(),
    }
}
