//! The stationmaster's last count of the queues, as a list.

use crate::mind::thought::{Mark, Panel, Rule, Rules, Thought, Tone};
use crate::scenes::crowd::MASTER;
use crate::scenes::crowd::brain::master::{MasterBrain, QUEUE_REACH};
use crate::scenes::crowd::game::RushHour;
use crate::scenes::crowd::gates::{GATE_NAMES, STAFF, side_gates};
use crate::scenes::crowd::people::Stationmaster;

pub fn thought(game: &RushHour, master: &Stationmaster) -> Thought {
    let brain = &master.brain;
    let mut marks = Vec::new();
    if let Some(gate) = brain.choice {
        marks.push(Mark::Target {
            position: game.hall.exits[gate].middle(),
            radius: QUEUE_REACH / 4.0,
            tone: Tone::Own,
            label: "open",
        });
    }
    Thought {
        who: MASTER,
        origin: master.cursor.at,
        sight: f32::INFINITY,
        headline: headline(brain),
        reason: reason(brain),
        marks,
        panel: Panel::Rules(Rules {
            title: "THE GATES",
            rules: side_gates().map(|gate| row(brain, gate)).collect(),
            note: "It counts every second and a half, and sends any spare hand to the longest queue.",
        }),
        table: None,
        blackboard: vec![
            ("staff_busy", format!("{} of {STAFF}", game.gates.busy_staff())),
            ("missed", game.tally.missed_train.to_string()),
        ],
        decisions: Vec::new(),
    }
}

fn headline(brain: &MasterBrain) -> String {
    match brain.choice {
        Some(gate) => format!("Opening gate {}", GATE_NAMES[gate]),
        None => "Waiting".into(),
    }
}

fn reason(brain: &MasterBrain) -> String {
    match brain.choice {
        Some(gate) => {
            format!("of the shut gates, it has the most people near: {}", brain.queues[gate])
        }
        None => format!("all {STAFF} of its staff were at a gate when it last looked"),
    }
}

fn row(brain: &MasterBrain, gate: usize) -> Rule {
    let queue = format!("gate {}: {} near", GATE_NAMES[gate], brain.queues[gate]);
    if brain.choice == Some(gate) {
        Rule::new("open it", queue, Some(true))
    } else if brain.were_open[gate] {
        Rule::new("was open", queue, None)
    } else {
        Rule::new("leave it", queue, Some(false))
    }
}
