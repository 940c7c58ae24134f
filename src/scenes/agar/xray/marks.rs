//! What the X-ray draws in the arena round a bot.

use super::Explainer;
use crate::ai::influence::Sample;
use crate::mind::thought::{Mark, Tone};
use crate::scenes::agar::brain::{
    Activity, Design, InfluenceMind, Mind, Objection, SeenCell, Sighting,
};
use crate::scenes::agar::params::Thresholds;
use crate::scenes::agar::rules::{VIRUS_MASS, radius};

/// The size of the brackets round a pellet, in world units.
const MEAL_RADIUS: f32 = 4.0;
/// Any weaker danger would be labelled as zero.
const FAINTEST_DANGER: f32 = -0.005;

impl Explainer<'_> {
    pub fn marks(&self, mind: &Mind, designs: &[Design]) -> Vec<Mark> {
        let mut marks = match mind {
            Mind::Drifter => Vec::new(),
            Mind::FromFile { design, .. } => {
                let mut marks = self.rings(designs[*design].thresholds_for(self.is_stand_in));
                marks.extend(self.rejected_prey());
                marks.extend(self.target());
                marks
            }
            Mind::Influence(mind) => map_marks(mind),
        };
        if let Some(position) = self.blackboard.shelter {
            let radius = radius(VIRUS_MASS);
            marks.push(Mark::Target { position, radius, tone: Tone::Reward, label: "shelter" });
        }
        if !matches!(self.activity, Activity::Idle | Activity::Stop) {
            marks.push(Mark::Arrow { from: self.me.radius(), to: self.blackboard.goal });
        }
        marks
    }

    /// The radii now in force, drawn from the bot's edge.
    fn rings(&self, thresholds: &Thresholds) -> Vec<Mark> {
        let sight = self.sight;
        let ring = |name: &str, gap: f32, tone| Mark::Ring {
            radius: self.me.radius() + gap,
            tone,
            label: format!("{name} {gap:.0}"),
        };
        let mut rings = Vec::new();
        for (name, activity, radius, tone) in [
            ("food", Activity::SeekFood, thresholds.food_radius, Tone::Food),
            ("hunt", Activity::Pursue, thresholds.hunt_radius, Tone::Reward),
            ("evade", Activity::Evade, thresholds.evade_radius, Tone::Danger),
        ] {
            let gap = self.blackboard.with_hysteresis(activity, radius);
            if gap < sight {
                rings.push(ring(name, gap, tone));
            }
        }
        rings.push(ring("sight", sight, Tone::Own));
        rings
    }

    fn rejected_prey(&self) -> Option<Mark> {
        let rejected = self.blackboard.rejected_prey?;
        let label = match rejected.objection {
            Objection::TooSmall => "too small",
            Objection::TooRisky => "too risky",
            Objection::GotAway => "got away",
            Objection::OutOfReach => "out of reach",
        };
        Some(brackets(rejected.cell, Tone::Quiet, label))
    }

    fn target(&self) -> Option<Mark> {
        match self.activity {
            Activity::Evade => Some(brackets(self.blackboard.threat?, Tone::Danger, "threat")),
            Activity::Pursue => Some(brackets(self.blackboard.prey?, Tone::Own, "target")),
            Activity::SeekFood => {
                let position = self.blackboard.meal?;
                Some(Mark::Target {
                    position,
                    radius: MEAL_RADIUS,
                    tone: Tone::Food,
                    label: "meal",
                })
            }
            Activity::Approach(landmark) | Activity::Avoid(landmark) => {
                let Sighting { position, radius, .. } = self.blackboard.landmark?;
                let radius = radius.max(MEAL_RADIUS);
                Some(Mark::Target {
                    position,
                    radius,
                    tone: self.activity.tone(),
                    label: landmark.words(),
                })
            }
            Activity::Wander | Activity::Idle | Activity::KeepCourse | Activity::Stop => None,
        }
    }
}

fn brackets(cell: SeenCell, tone: Tone, label: &'static str) -> Mark {
    Mark::Target { position: cell.position, radius: cell.radius, tone, label }
}

fn map_marks(InfluenceMind { map, scan, .. }: &InfluenceMind) -> Vec<Mark> {
    let mut marks = vec![
        Mark::Heat {
            corner: map.corner(),
            cell: map.cell_size(),
            columns: map.rows().next().map_or(1, |row| row.len()),
            values: map.rows().flatten().copied().collect(),
        },
        Mark::Window { min: scan.min, max: scan.max, label: "scan window" },
    ];
    if scan.highest.value > 0.0 {
        marks.push(pin("highest", scan.highest, Tone::Reward));
    }
    if scan.lowest.value <= FAINTEST_DANGER {
        marks.push(pin("lowest", scan.lowest, Tone::Danger));
    }
    marks
}

fn pin(name: &str, sample: Sample, tone: Tone) -> Mark {
    Mark::Pin { position: sample.position, tone, label: format!("{name} {:+.2}", sample.value) }
}
