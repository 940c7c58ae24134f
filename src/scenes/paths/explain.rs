//! Putting a search's latest step into words.

use super::race::{DIJKSTRA, GREEDY, Trace};
use super::sim::{PAINTER, Paths};
use crate::ai::grid::{Algorithm, Node};
use crate::mind::thought::{Panel, Race, Thought};
use crate::sim::AgentId;
use glam::UVec2;

/// The latest that is known of each tile, row by row.
pub fn snapshot(nodes: &[Node], size: UVec2) -> Vec<Option<&Node>> {
    let mut known = vec![None; size.element_product() as usize];
    nodes.iter().for_each(|node| known[(node.at.y * size.x + node.at.x) as usize] = Some(node));
    known
}

fn sentence(trace: &Trace, turns: u32, best: f64) -> (&'static str, String) {
    let tried = crate::common::words::counted(trace.expanded(), "tile");
    match (&trace.outcome, trace.path(turns), trace.latest(turns)) {
        (Err(cause), ..) => ("Sitting out", cause.to_string()),
        (Ok(None), ..) => {
            ("No way through", "the goal is in another region, so it need not look".into())
        }
        (_, Some(path), _) if path.cost > best + 0.05 => {
            ("Found a way", format!("it costs {:.1}, but the cheapest costs {best:.1}", path.cost))
        }
        (_, Some(path), _) if path.cost < best - 0.05 => (
            "Cut the corners",
            format!("straight lines cost {:.1}, and steps {best:.1}", path.cost),
        ),
        (_, Some(path), _) => (
            "Found the best",
            format!("no way from tile to tile costs under {:.1}. It tried {tried}", path.cost),
        ),
        (.., None) => ("Starting", "it knows only the tile that it stands on".into()),
        (.., Some(&Node { g, h, at, parent, .. })) => match trace.method.algorithm {
            Algorithm::BreadthFirst => {
                ("Taking turns", "this tile has waited longest, whatever it costs".into())
            }
            Algorithm::Dijkstra => {
                ("Spreading out", format!("at {g:.0}, no waiting tile is cheaper to reach"))
            }
            Algorithm::Greedy => {
                ("Rushing in", format!("at {h:.0} to go, no waiting tile looks closer"))
            }
            Algorithm::AStar => (
                "Best guess first",
                format!("this tile looks cheapest, at {g:.0} to get here and about {h:.0} more"),
            ),
            Algorithm::Theta => {
                ("Cutting across", format!("{g:.0} so far in straight lines, and {h:.0} to go"))
            }
            Algorithm::JumpPoint | Algorithm::JumpPointPlus => {
                let tiles = (at.as_ivec2() - parent.as_ivec2()).abs().max_element();
                match tiles {
                    0 => ("Looking out", "it scans each way for the corner of a wall".into()),
                    _ => (
                        "Jumping",
                        format!("it went {tiles} along to this corner, with no stop between"),
                    ),
                }
            }
        },
    }
}

impl Paths {
    pub(super) fn thought(&self, id: AgentId) -> Option<Thought> {
        let (race, turns, searcher) = (self.race(), self.turns as u32, id.checked_sub(1));
        let own = searcher.map_or(self.shown(), |index| index as usize);
        let (trace, best) = (race.get(own)?, race[DIJKSTRA].cost().unwrap_or_default());
        let (headline, reason) = match searcher {
            Some(_) => sentence(trace, turns, best),
            None if self.bot() == PAINTER => {
                ("Meddling", "it walls off a random part of A*'s route".into())
            }
            None => ("Following its nose", "it walks the route that greedy search finds".into()),
        };
        let latest = trace.latest(turns);
        let known = snapshot(trace.until(turns), self.map.grid.size());
        let open = known.iter().flatten().filter(|node| !node.is_closed).count();
        let ranks_by = match trace.method.algorithm {
            Algorithm::BreadthFirst => None,
            Algorithm::Dijkstra => Some(0),
            Algorithm::Greedy => Some(1),
            _ => Some(2),
        };
        let runners = race.iter().map(|trace| trace.runner(turns)).collect();
        Some(Thought {
            who: searcher.map_or(self.bot(), |_| trace.who),
            origin: self.position(id),
            sight: f32::INFINITY,
            headline: headline.into(),
            reason,
            marks: Vec::new(),
            panel: Panel::Race(Race {
                runners,
                own,
                node: latest.map(|node| [node.g, node.h]),
                ranks_by,
            }),
            table: None,
            blackboard: vec![
                (
                    "tile",
                    latest.map_or("none".into(), |node| format!("{},{}", node.at.x, node.at.y)),
                ),
                (
                    "cheapest",
                    if trace.method.is_optimal() { "always" } else { "not always" }.into(),
                ),
                ("open", open.to_string()),
                ("closed", turns.min(trace.expanded()).to_string()),
            ],
            decisions: Vec::new(),
        })
    }

    /// The search that the walker or the painter goes by.
    pub(super) fn shown(&self) -> usize {
        if self.bot() == PAINTER { super::race::A_STAR } else { GREEDY }
    }
}
