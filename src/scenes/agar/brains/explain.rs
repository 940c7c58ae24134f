//! Putting a bot's blackboard into words and marks. It reads, and decides nothing.

use super::board::{Board, Objection};
use super::influence::MapReader;
use super::senses::Seen;
use super::{Doing, Mind};
use crate::common::identity::Identity;
use crate::mind::thought::{Mark, Panel, Thought, Tone};
use crate::scenes::agar::rules::{Urges, VIRUS_MASS, radius};
use crate::scenes::agar::seats::Whole;
use crate::scenes::agar::sim::Agar;
use crate::sim::input::Intent;
use crate::sim::{AgentId, seconds};

pub const DRIFTER_NOTE: &str = "A drifter has no senses and makes no choices. It steers at a point \
    that creeps round a circle ahead of it, and turns when it nears a wall.";

/// What a watched bot's thought is told from.
struct Witness<'a> {
    game: &'a Agar,
    board: &'a Board,
    me: Whole,
    intent: Intent,
    doing: Doing,
}

pub fn thought(game: &Agar, id: AgentId, intent: Intent, panel: Panel) -> Option<Thought> {
    let seat = &game.seats[id as usize];
    let (brain, me) = (&seat.brain, seat.whole?);
    let witness = Witness { game, board: &brain.board, me, intent, doing: brain.doing() };
    let (mut marks, reason, sight) = match &brain.mind {
        Mind::Drifter => (Vec::new(), "it sees nothing, and wants nothing".into(), 0.0),
        Mind::Designed(index, _) => {
            (witness.rings(&game.designs[*index].urges), witness.reason(), game.rules.sight)
        }
        Mind::Influence(reader) => {
            (map_marks(reader), witness.map_reason(reader), game.rules.sight)
        }
    };
    if !matches!(brain.mind, Mind::Influence(_)) {
        marks.extend(brain.board.passed_over.map(|(Seen { position, radius, .. }, objection)| {
            Mark::Target { position, radius, tone: Tone::Quiet, label: words(objection).1 }
        }));
        marks.extend(witness.target());
    }
    marks.extend(brain.board.shelter.map(|position| Mark::Target {
        position,
        radius: radius(VIRUS_MASS),
        tone: Tone::Reward,
        label: "shelter",
    }));
    if brain.doing() != Doing::Idle {
        marks.push(Mark::Arrow { from: me.lead.radius(), to: brain.board.goal });
    }
    Some(Thought {
        who: seat.who,
        origin: me.lead.position,
        sight: me.lead.radius() + sight,
        headline: witness.headline(),
        reason,
        marks,
        panel,
        table: None,
        blackboard: witness.blackboard(),
        decisions: brain.decisions.to_vec(),
    })
}

/// As the end of a sentence, and as a label.
fn words(objection: Objection) -> (&'static str, &'static str) {
    match objection {
        Objection::TooSmall => ("is not worth a chase", "too small"),
        Objection::TooRisky => ("is too close to something bigger", "too risky"),
        Objection::GotAway => ("has just got away", "got away"),
        Objection::OutOfReach => ("is behind a virus, or out of reach", "out of reach"),
    }
}

fn map_marks(reader: &MapReader) -> Vec<Mark> {
    let (map, scan) = (&reader.map, reader.scan);
    let mut marks = vec![
        Mark::Heat {
            corner: map.corner(),
            cell: map.cell_size(),
            columns: map.rows().next().map_or(1, <[f32]>::len),
            values: map.rows().flatten().copied().collect(),
        },
        Mark::Window { min: scan.min, max: scan.max, label: "scan window" },
    ];
    for (name, sample, tone, matters) in [
        ("highest", scan.highest, Tone::Reward, scan.highest.value > 0.0),
        ("lowest", scan.lowest, Tone::Danger, scan.lowest.value <= -0.005),
    ] {
        let label = format!("{name} {:+.2}", sample.value);
        marks.extend(matters.then_some(Mark::Pin { position: sample.position, tone, label }));
    }
    marks
}

impl Witness<'_> {
    /// The cell that the present action is about.
    fn subject(&self) -> Option<Seen> {
        match self.doing {
            Doing::Evade => self.board.threat,
            Doing::Pursue => self.board.prey,
            Doing::Wander | Doing::SeekFood | Doing::Idle => None,
        }
    }

    fn who(&self, cell: Seen) -> Identity {
        self.game.seats[cell.seat as usize].who
    }

    fn headline(&self) -> String {
        let whom = match self.subject().map(|cell| self.who(cell)) {
            Some(who) if who.is_extra() => "a drifter",
            Some(who) => who.label,
            None => "danger",
        };
        match self.doing {
            Doing::Wander => "Wandering".into(),
            Doing::Idle => "Doing nothing".into(),
            Doing::SeekFood => "Eating".into(),
            Doing::Pursue if self.intent.a => format!("Pouncing on {whom}"),
            Doing::Pursue => format!("Hunting {whom}"),
            Doing::Evade if self.intent.b => format!("Dashing from {whom}"),
            Doing::Evade => format!("Evading {whom}"),
        }
    }

    fn reason(&self) -> String {
        let mine = self.me.lead.mass;
        match (self.doing, self.subject()) {
            (Doing::Evade, _) if self.board.shelter.is_some() => {
                "that virus would burst the chaser".into()
            }
            (Doing::Evade, Some(cell)) if !self.game.rules.can_eat(cell.mass, mine) => {
                "big enough to eat its small pieces".into()
            }
            (Doing::Evade, Some(cell)) if cell.mass >= 2.0 * mine => {
                format!("{:.0} times as big, and too close", (cell.mass / mine).floor())
            }
            (Doing::Evade, Some(cell)) => {
                format!("{:.0}% bigger, and too close", (cell.mass / mine - 1.0) * 100.0)
            }
            (Doing::Idle, _) => "no branch of its tree led to an action".into(),
            _ if self.board.threat.is_some() => {
                "it sees a threat, but its brain puts this first".into()
            }
            (Doing::Pursue, Some(cell)) => {
                format!(
                    "{:.0}% smaller, and no danger is close",
                    ((1.0 - cell.mass / mine) * 100.0).floor()
                )
            }
            (Doing::SeekFood, _) if self.board.prey.is_some() => {
                "it sees prey, but its brain chose food".into()
            }
            (Doing::SeekFood, _) => match self.board.passed_over {
                Some((_, objection)) => format!("the nearest smaller cell {}", words(objection).0),
                None => "no danger and no prey are close".into(),
            },
            _ => match self.board.noticed() {
                Some(thing) => format!("it sees {thing}, but its brain chose this"),
                None => "nothing close that is safe to eat".into(),
            },
        }
    }

    fn map_reason(&self, reader: &MapReader) -> String {
        match self.doing {
            Doing::Evade if self.board.shelter.is_some() => "that virus would burst the chaser",
            Doing::Evade if reader.scan.average < 0.0 => "its map shows more danger than reward",
            Doing::Evade => "its map showed danger a moment ago",
            Doing::Pursue => "that is the best spot on its map",
            Doing::SeekFood => "it heads for the best spot on its map",
            Doing::Wander | Doing::Idle => "its map shows nothing good nearby",
        }
        .into()
    }

    /// The gaps now in force, drawn from the bot's edge.
    fn rings(&self, urges: &Urges) -> Vec<Mark> {
        let sight = self.game.rules.sight;
        let urges = [
            ("food", Doing::SeekFood, urges.food, Tone::Food),
            ("hunt", Doing::Pursue, urges.hunt, Tone::Reward),
            ("evade", Doing::Evade, urges.evade, Tone::Danger),
        ];
        let rings =
            urges.map(|(name, doing, gap, tone)| (name, self.board.reach(doing, gap), tone));
        (rings.into_iter().filter(|ring| ring.1 < sight).chain([("sight", sight, Tone::Own)]))
            .map(|(name, gap, tone)| Mark::Ring {
                radius: self.me.lead.radius() + gap,
                tone,
                label: format!("{name} {gap:.0}"),
            })
            .collect()
    }

    fn target(&self) -> Option<Mark> {
        let (position, radius, tone, label) = match (self.doing, self.subject()) {
            (Doing::Evade, Some(cell)) => (cell.position, cell.radius, Tone::Danger, "threat"),
            (_, Some(cell)) => (cell.position, cell.radius, Tone::Own, "target"),
            (Doing::SeekFood, None) => (self.board.meal?, 4.0, Tone::Food, "meal"),
            _ => return None,
        };
        Some(Mark::Target { position, radius, tone, label })
    }

    fn blackboard(&self) -> Vec<(&'static str, String)> {
        let none = || "none".to_owned();
        let name = |cell: Option<Seen>| cell.map_or_else(none, |cell| self.who(cell).label.into());
        let subject = self.subject();
        vec![
            ("threat", name(self.board.threat)),
            ("prey", name(self.board.prey)),
            (
                "gap",
                subject.map_or_else(none, |cell| format!("{}", cell.gap(&self.me).round() as i32)),
            ),
            ("my_mass", format!("{:.0}", self.me.lead.mass)),
            ("its_mass", subject.map_or_else(none, |cell| format!("{:.0}", cell.mass))),
            ("doing_for", format!("{:.1} s", seconds(self.game.tick - self.board.since))),
        ]
    }
}
