//! What the X-ray says of a bot.

use super::Explainer;
use crate::common::identity::Identity;
use crate::scenes::agar::brain::{Activity, InfluenceMind, Mind, Objection, SeenCell};
use crate::sim::seconds;

impl Explainer<'_> {
    pub fn headline(&self) -> String {
        let whom = match self.subject().map(|cell| self.owner_of(cell)) {
            Some(who) if who.is_extra() => "a drifter",
            Some(who) => who.label,
            None => "danger",
        };
        match self.activity {
            Activity::Wander => "Wandering".into(),
            Activity::Idle => "Doing nothing".into(),
            Activity::SeekFood => "Eating".into(),
            Activity::Pursue if self.intent.a => format!("Pouncing on {whom}"),
            Activity::Pursue => format!("Hunting {whom}"),
            Activity::Evade if self.intent.b => format!("Dashing from {whom}"),
            Activity::Evade => format!("Evading {whom}"),
            Activity::Approach(landmark) if self.intent.a => {
                format!("Splitting at {}", landmark.words())
            }
            Activity::Approach(landmark) => format!("Heading for {}", landmark.words()),
            Activity::Avoid(landmark) => format!("Avoiding {}", landmark.words()),
            Activity::KeepCourse if self.intent.a => "Splitting".into(),
            Activity::KeepCourse => "Ejecting mass".into(),
            Activity::Stop => "Keeping still".into(),
        }
    }

    pub fn reason(&self, mind: &Mind) -> String {
        if self.blackboard.shelter.is_some() {
            return "that virus would burst the chaser".into();
        }
        match mind {
            Mind::Drifter => "it sees nothing, and wants nothing".into(),
            Mind::FromFile { .. } => self.reason_from_blackboard(),
            Mind::Influence(mind) => self.reason_from_map(mind).into(),
        }
    }

    fn reason_from_blackboard(&self) -> String {
        let blackboard = self.blackboard;
        if let Some(seen) = blackboard.landmark {
            return format!("its brain chose this at a gap of {:.0}", seen.gap);
        }
        match (self.activity, self.subject()) {
            (Activity::Evade, Some(threat)) => self.reason_to_evade(threat),

            (Activity::KeepCourse | Activity::Stop, _) => "its brain chose this".into(),
            (Activity::Idle, _) => "no branch of its tree led to an action".into(),
            _ if blackboard.threat.is_some() => {
                "it sees a threat, but its brain puts this first".into()
            }
            (Activity::Pursue, Some(prey)) => {
                let percent = ((1.0 - prey.mass / self.me.mass) * 100.0).floor();
                format!("{percent:.0}% smaller, and no danger is close")
            }
            (Activity::SeekFood, _) if blackboard.prey.is_some() => {
                "it sees prey, but its brain chose food".into()
            }
            (Activity::SeekFood, _) => match blackboard.rejected_prey {
                Some(rejected) => {
                    format!("the nearest smaller cell {}", in_words(rejected.objection))
                }
                None => "no danger and no prey are close".into(),
            },
            _ => match blackboard.noticed() {
                Some(thing) => format!("it sees {thing}, but its brain chose this"),
                None => "nothing close that is safe to eat".into(),
            },
        }
    }

    fn reason_to_evade(&self, threat: SeenCell) -> String {
        let ratio = threat.mass / self.me.mass;
        if !self.rules.can_eat(threat.mass, self.me.mass) {
            "big enough to eat its small pieces".into()
        } else if ratio >= 2.0 {
            format!("{:.0} times as big, and too close", ratio.floor())
        } else {
            format!("{:.0}% bigger, and too close", (ratio - 1.0) * 100.0)
        }
    }

    fn reason_from_map(&self, mind: &InfluenceMind) -> &'static str {
        match self.activity {
            Activity::Evade if mind.scan.average < 0.0 => "its map shows more danger than reward",
            Activity::Evade => "its map showed danger a moment ago",
            Activity::Pursue => "that is the best spot on its map",
            Activity::SeekFood => "it heads for the best spot on its map",
            _ => "its map shows nothing good nearby",
        }
    }

    pub fn blackboard_rows(&self) -> Vec<(&'static str, String)> {
        let or_none = |value: Option<String>| value.unwrap_or_else(|| "none".into());
        let name = |cell: SeenCell| self.owner_of(cell).label.to_owned();
        let gap = |cell: SeenCell| (cell.gap_to(self.me).round() as i32).to_string();
        let duration = seconds(self.now - self.blackboard.activity_since);
        vec![
            ("threat", or_none(self.blackboard.threat.map(name))),
            ("prey", or_none(self.blackboard.prey.map(name))),
            ("gap", or_none(self.subject().map(gap))),
            ("my_mass", format!("{:.0}", self.me.mass)),
            ("its_mass", or_none(self.subject().map(|cell| format!("{:.0}", cell.mass)))),
            ("doing_for", format!("{duration:.1} s")),
        ]
    }

    fn owner_of(&self, cell: SeenCell) -> Identity {
        self.seats[cell.seat as usize].who
    }
}

/// An objection as the end of a sentence about the prey.
fn in_words(objection: Objection) -> &'static str {
    match objection {
        Objection::TooSmall => "is not worth a chase",
        Objection::TooRisky => "is too close to something bigger",
        Objection::GotAway => "has just got away",
        Objection::OutOfReach => "is behind a virus, or out of reach",
    }
}
