//! Putting a search's latest step into words. The view draws its tiles from the same recording.

mod panel;

pub use panel::RaceBoard;

use super::game::{Activity, HERO, Paths};
use super::race::{Recording, Searcher};
use crate::ai::grid::{Algorithm, Node};
use crate::common::words::counted;
use crate::mind::thought::{Panel, Thought};
use crate::sim::{AgentId, Output};

/// Two costs that differ by less than this read the same, to one decimal.
const SAME_COST: f64 = 0.05;

/// Gives the thought of whoever is being watched.
pub fn record(game: &Paths, out: &mut Output) {
    if let Some(thought) = out.watch.and_then(|id| thought(game, id)) {
        out.thought = Some(thought);
    }
}

/// The search that an agent is, or that the walker or the painter goes by.
pub fn searcher_of(game: &Paths, id: AgentId) -> Option<Searcher> {
    match game.activity {
        Activity::Game(_) if id == HERO => Some(Searcher::Greedy),
        Activity::Lab(_) if id == HERO => Some(Searcher::AStar),
        _ => Searcher::with_id(id),
    }
}

pub fn thought(game: &Paths, id: AgentId) -> Option<Thought> {
    let searcher = searcher_of(game, id)?;
    let search = game.race.of(searcher);
    let steps = game.race.steps();
    let (headline, reason) = match game.activity {
        Activity::Game(_) if id == HERO => {
            ("Following its nose", "it walks the route that greedy search finds".into())
        }
        Activity::Lab(_) if id == HERO => {
            ("Meddling", "it walls off a random part of A*'s route".into())
        }
        _ => sentence(search, steps, game.race.of(Searcher::Dijkstra).cost().unwrap_or_default()),
    };
    let known = search.tiles_known_by(steps, game.race.map().grid.size());
    let open = known.iter().flatten().filter(|node| !node.is_closed).count();
    let tile = search
        .latest_by(steps)
        .map_or("none".into(), |node| format!("{},{}", node.at.x, node.at.y));
    Some(Thought {
        who: if id == HERO { game.bot() } else { search.who },
        origin: game.position(id),
        sight: f32::INFINITY,
        headline: headline.into(),
        reason,
        marks: Vec::new(),
        panel: Panel::own(RaceBoard::new(&game.race, searcher)),
        table: None,
        blackboard: vec![
            ("tile", tile),
            ("cheapest", if search.method.is_optimal() { "always" } else { "not always" }.into()),
            ("open", open.to_string()),
            ("closed", search.expanded_by(steps).to_string()),
        ],
        decisions: Vec::new(),
    })
}

/// Its headline and its reason. `best` is the cost of the cheapest way from tile to tile.
fn sentence(search: &Recording, steps: u32, best: f64) -> (&'static str, String) {
    match &search.outcome {
        Err(cause) => ("Sitting out", cause.to_string()),
        Ok(None) if search.length() > 0 => {
            ("No way through", "no entrance that it can reach leads to the goal".into())
        }
        Ok(None) => ("No way through", "the goal is in another region, so it need not look".into()),
        Ok(Some(path)) if steps >= search.length() => {
            results_sentence(path.cost, best, search.length())
        }
        Ok(Some(_)) => match search.latest_by(steps) {
            Some(node) => steps_sentence(search.method.algorithm, node),
            None => ("Starting", "it knows only the tile that it stands on".into()),
        },
    }
}

fn results_sentence(cost: f64, best: f64, expanded: u32) -> (&'static str, String) {
    if cost > best + SAME_COST {
        ("Found a way", format!("it costs {cost:.1}, but the cheapest costs {best:.1}"))
    } else if cost < best - SAME_COST {
        ("Cut the corners", format!("straight lines cost {cost:.1}, and steps {best:.1}"))
    } else {
        let tried = counted(expanded, "tile");
        (
            "Found the best",
            format!("no way from tile to tile costs under {cost:.1}. It tried {tried}"),
        )
    }
}

/// Why it chose the node that it has just expanded.
fn steps_sentence(algorithm: Algorithm, node: &Node) -> (&'static str, String) {
    let Node { g, h, at, parent, .. } = *node;
    match algorithm {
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
        Algorithm::Hierarchical => (
            "Cluster by cluster",
            format!("it stops only at entrances: {g:.0} to get here, and about {h:.0} more"),
        ),
        Algorithm::Theta => {
            ("Cutting across", format!("{g:.0} so far in straight lines, and {h:.0} to go"))
        }
        Algorithm::JumpPoint | Algorithm::JumpPointPlus if at == parent => {
            ("Looking out", "it scans each way for the corner of a wall".into())
        }
        Algorithm::JumpPoint | Algorithm::JumpPointPlus => {
            let tiles = (at.as_ivec2() - parent.as_ivec2()).abs().max_element();
            ("Jumping", format!("it went {tiles} along to this corner, with no stop between"))
        }
    }
}
