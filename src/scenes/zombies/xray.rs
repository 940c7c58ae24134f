//! Putting what each kind of mind worked out in this tick into words and marks. Nothing is decided here.

use super::ZOMBIE;
use super::brain::bot::{Blackboard, Doing};
use super::brain::{ItemKind, bag};
use super::components::Clue;
use super::life::{FIRST_SPAWNED_ID, Life, ZombieReport};
use super::systems::hunting::{SIGHT_METRES, SMELL_METRES};
use crate::mind::checklist::Checklist;
use crate::mind::thought::{Decision, Figure, Mark, Panel, Rules, Sketch, Thought, Tone};
use crate::sim::Output;

pub fn explain_bot(board: &Blackboard, panel: Panel, decisions: Vec<Decision>) -> Thought {
    Thought {
        who: board.tuning.who,
        origin: board.senses.position,
        sight: board.senses.view_range,
        headline: bot_headline(board),
        reason: board.why.into(),
        marks: bot_marks(board),
        panel,
        table: None,
        blackboard: bot_values(board),
        decisions,
    }
}

fn bot_headline(board: &Blackboard) -> String {
    match (board.doing, board.fetching) {
        (Doing::Fetch, Some(kind @ (ItemKind::Gun | ItemKind::Medkit))) => {
            format!("Fetching a {}", kind.name())
        }
        (Doing::Fetch, Some(kind)) => format!("Fetching {}", kind.name()),
        (doing, _) => doing.words().headline.into(),
    }
}

fn bot_marks(board: &Blackboard) -> Vec<Mark> {
    let mut marks = Vec::new();
    if let Some(course) = board.going {
        let sketch = |figure, strength| Mark::Sketch(Sketch { figure, tone: Tone::Own, strength });
        marks.push(sketch(Figure::Line([board.senses.position, course.next_point], 3.0), 0.9));
        marks.push(sketch(Figure::Dashes([course.next_point, course.goal]), 0.5));
        let label = match board.doing {
            Doing::Flee | Doing::Shoot | Doing::Escape | Doing::Turn => "way out",
            _ => "goal",
        };
        marks.push(Mark::Target { position: course.goal, radius: 0.4, tone: Tone::Own, label });
    }
    if let Some(threat) = board.threat {
        marks.push(Mark::Target {
            position: threat.position,
            radius: threat.radius,
            tone: Tone::Danger,
            label: "threat",
        });
    }
    marks
}

fn bot_values(board: &Blackboard) -> Vec<(&'static str, String)> {
    let memory = &board.memory;
    let percent = |share: f32| format!("{:.0}%", share * 100.0);
    let need = |kind| percent(bag::need(board.senses, kind));
    let threat = match board.threat {
        Some(zombie) => {
            format!("{}, {:.0} m", zombie.breed.name(), board.distance_to(zombie.position))
        }
        None => "none".into(),
    };
    let searched = memory.houses.iter().filter(|house| house.searched_at.is_some()).count();
    vec![
        ("needs_gun", need(ItemKind::Gun)),
        ("needs_medkit", need(ItemKind::Medkit)),
        ("needs_food", need(ItemKind::Food)),
        ("threat", threat),
        ("mapped", percent(memory.mapped_share())),
        ("searched", format!("{searched} of {}", memory.houses.len())),
    ]
}

/// If one of this life's zombies is being watched, gives `out` what it last noticed.
pub fn explain_watched_zombie(life: &Life, out: &mut Output) {
    let Some(id @ FIRST_SPAWNED_ID..) = out.watch else { return };
    if let Some(report) = life.zombies().iter().find(|report| report.zombie.id == id) {
        out.thought = Some(explain_zombie(report, life.tick));
    }
}

fn explain_zombie(report: &ZombieReport, now: u32) -> Thought {
    let ZombieReport { zombie, heading, goal, hunt } = *report;
    let is_hunting = hunt.is_on(now);
    let (headline, reason) = match hunt.clue {
        _ if hunt.has_noticed => ("Chasing you", "you are near, and no wall is in the way"),
        _ if !is_hunting => ("Wandering", "it has not noticed you"),
        Clue::Sight => ("Searching", "it goes to where it last saw you"),
        Clue::Shot => ("Searching", "it heard a shot, and goes to where that was"),
    };
    let mut checklist = Checklist::default();
    checklist.rule("chase", "it sees or smells you", || hunt.has_noticed);
    checklist.rule("search", "it saw or heard you lately", || is_hunting);
    checklist.otherwise("wander");
    // One that is hunting looks all round.
    let cosine = if is_hunting { -1.0 } else { 0.0 };
    Thought {
        who: ZOMBIE,
        origin: zombie.position,
        sight: f32::INFINITY,
        headline: headline.into(),
        reason: reason.into(),
        marks: vec![
            Mark::Cone { direction: heading, cosine, radius: SIGHT_METRES },
            Mark::Ring { radius: SMELL_METRES, tone: Tone::Warning, label: "smell".into() },
            Mark::Target { position: goal, radius: 0.6, tone: Tone::Danger, label: "goal" },
        ],
        panel: Panel::Rules(Rules {
            title: "ITS RULES",
            rules: checklist.rules(|name| name),
            note: "It looks round five times a second. It stops for a moment after each bite.",
        }),
        table: None,
        blackboard: vec![
            ("breed", zombie.breed.name().into()),
            ("health", zombie.health.to_string()),
        ],
        decisions: Vec::new(),
    }
}
