//! Putting a unit's route into words and sketches, by repeating the very query that made it.

use super::rules::Method;
use super::sim::{BOT, COMMANDER, Skirmish};
use super::stages;
use super::stages::{EXACT_NAMES, NAMES, Query};
use super::unit::{Doing, OURS, Unit};
use crate::ai::navmesh::BuildStep;
use crate::common::words::counted;
use crate::mind::thought::{Mark, Panel, Stages, Thought, Tone};
use crate::sim::AgentId;

/// Ticks for each stage, with nobody playing and with somebody, whose X-ray slows time.
const STAGE_TICKS: [u32; 2] = [130, 44];
/// A stage is complete after this share of its time, and then rests.
const DRAWING: f32 = 0.75;

impl Skirmish {
    pub(super) fn thought(&self, id: AgentId) -> Option<Thought> {
        match id {
            COMMANDER => Some(self.commander_thought()),
            _ => self.present().find(|unit| unit.id == id).map(|unit| self.unit_thought(unit)),
        }
    }

    fn commander_thought(&self) -> Thought {
        let (objective, owned) =
            (self.objective(), self.beacons.iter().filter(|it| it.owner == Some(OURS)).count());
        let (headline, reason) = match objective {
            Some(_) => ("Attacking", "this is the nearest beacon that it does not hold"),
            None => ("Waiting", "it has no beacon to take, or nobody to send"),
        };
        let target =
            |position| Mark::Target { position, radius: 50.0, tone: Tone::Own, label: "goal" };
        Thought {
            who: BOT,
            origin: self.cursor.at,
            sight: f32::INFINITY,
            headline: headline.into(),
            reason: reason.into(),
            marks: objective.map(target).into_iter().collect(),
            panel: Panel::Note(
                "It only points and clicks, as you would. Open one of its units to see a path being found.",
            ),
            table: None,
            blackboard: vec![
                ("held", owned.to_string()),
                ("formation", format!("{:?}", self.formation).to_lowercase()),
            ],
            decisions: Vec::new(),
        }
    }

    fn unit_thought(&self, unit: &Unit) -> Thought {
        let (built, each) = (self.field.built(), STAGE_TICKS[usize::from(self.has_player)]);
        let method = self.rules.method;
        let names = if method == Method::Exact { EXACT_NAMES } else { NAMES };
        let stage = match self.rules.stage {
            None => (self.tick / each) as usize % names.len(),
            // The cones stand in for all the funnel's stages between the mesh and the result.
            Some(stage) => names.iter().position(|&it| it == NAMES[stage]).unwrap_or(2),
        };
        let progress = ((self.tick % each + 1) as f32 / each as f32 / DRAWING).min(1.0);
        let query = Query::new(&built, unit.route.ends);
        let used = method as usize;
        let (lengths, triangles) = (query.lengths(), built.mesh.triangles().len());
        let flips = built.steps.iter().filter(|step| matches!(step, BuildStep::Flip(..))).count();
        let (portals, turns) =
            (query.corridor.len().saturating_sub(1), query.paths[used].len().saturating_sub(2));
        let saving = 100.0 - 100.0 * lengths[used] / lengths[0].max(1.0);
        let (headline, reason) = match (names[stage], unit.doing) {
            (_, Doing::Blocked) => {
                ("No way there", "no chain of triangles joins it to its goal".into())
            }
            ("ears", _) => (
                "Making its map",
                format!("it snips the floor into {} to plan on", counted(triangles, "triangle")),
            ),
            ("triangles", _) => (
                "Tidying its map",
                format!("fat triangles give better routes, so it flips {}", counted(flips, "edge")),
            ),
            (_, Doing::Hold) if portals == 0 || stage + 1 == names.len() => {
                ("Holding still", "it has got where it was sent".into())
            }
            (_, Doing::CloseUp) if portals < 3 => {
                ("Closing up", "there is no room at the side, so it falls into file".into())
            }
            (_, Doing::Follow) if portals < 3 => {
                ("Keeping formation", "it heads for its place near the leader".into())
            }
            _ if portals == 0 => ("Going straight", "its goal is in the same triangle".into()),
            ("cones", _) => (
                "Looking round corners",
                format!(
                    "it tries {} of sight, most promising first",
                    counted(query.cones.len(), "cone")
                ),
            ),
            ("result", _) if method == Method::Exact => (
                "The shortest way",
                format!("no path is shorter than this one, with {}", counted(turns, "turn")),
            ),
            ("graph", _) if query.visits.is_empty() => {
                ("No need to search", "the straight line to its goal is clear".into())
            }
            ("graph", _) => (
                "Searching",
                format!(
                    "to find its goal, it tried {} between triangles",
                    counted(query.visits.len(), "doorway")
                ),
            ),
            ("corridor", _) => {
                ("A corridor", format!("{} triangles lead to its goal", query.corridor.len()))
            }
            ("portals", _) => {
                ("Portals", format!("its path must pass through {}", counted(portals, "edge")))
            }
            ("raw path", _) => {
                ("A zigzag", "going through their middles works, but wastes steps".into())
            }
            ("funnel", _) if method == Method::Funnel => {
                ("The funnel", "each portal narrows the view, and it bends where that shuts".into())
            }
            _ if used == 0 => ("Zigzagging", "the funnel is off, so it visits every middle".into()),
            _ => (
                "Cutting corners",
                format!("it pulls its route tight, which makes it {saving:.0}% shorter"),
            ),
        };
        let methods = ["midpoints", "funnel", "exact"];
        let mut marks: Vec<_> = stages::sketch(&built, &query, method, names[stage], progress)
            .into_iter()
            .map(Mark::Sketch)
            .collect();
        marks.push(Mark::Target {
            position: unit.route.ends[1].as_vec2(),
            radius: 6.0,
            tone: Tone::Own,
            label: "goal",
        });
        Thought {
            who: unit.who(),
            origin: unit.at(),
            sight: f32::INFINITY,
            headline: headline.into(),
            reason,
            marks,
            panel: Panel::Stages(Stages {
                names,
                current: stage,
                progress,
                lengths: (0..3)
                    .map(|index| (methods[index], lengths[index], index == used))
                    .collect(),
            }),
            table: None,
            blackboard: vec![
                ("doing", unit.doing.label().0.into()),
                ("triangles", triangles.to_string()),
                match method {
                    Method::Exact => ("cones", query.cones.len().to_string()),
                    _ => ("portals", portals.to_string()),
                },
                ("turns", turns.to_string()),
            ],
            decisions: Vec::new(),
        }
    }
}
