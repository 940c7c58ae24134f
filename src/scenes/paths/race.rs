//! Every search, run to its end on one map, with a record of each step for playing back.

use crate::ai::grid::{Algorithm, Cluster, Method, Node, Path, Search, Unsuited};
use crate::common::identity::{Badge, Identity};
use crate::files::tiles::TileMap;
use crate::sim::{AgentId, Scratch};
use glam::UVec2;
use serde::Serialize;
use std::cell::OnceCell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Searcher {
    BreadthFirst,
    Dijkstra,
    Greedy,
    AStar,
    JumpPoint,
    JumpPointPlus,
    Theta,
    Hierarchical,
}

impl Searcher {
    pub const ALL: [Self; 8] = [
        Self::BreadthFirst,
        Self::Dijkstra,
        Self::Greedy,
        Self::AStar,
        Self::JumpPoint,
        Self::JumpPointPlus,
        Self::Theta,
        Self::Hierarchical,
    ];

    /// Agent 0 is the walker or the painter, and the searches follow.
    pub fn id(self) -> AgentId {
        self as AgentId + 1
    }

    pub fn with_id(id: AgentId) -> Option<Self> {
        Self::ALL.into_iter().find(|searcher| searcher.id() == id)
    }

    pub fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub const fn who(self) -> Identity {
        let (kind, label, title, badge) = match self {
            Self::BreadthFirst => ("bfs", "BFS", "Breadth-first", Badge::Guest(1)),
            Self::Dijkstra => ("dijkstra", "DIJKSTRA", "Dijkstra's search", Badge::Hexagon),
            Self::Greedy => ("greedy", "GREEDY", "Greedy best-first", Badge::Guest(3)),
            Self::AStar => ("astar", "A*", "A* search", Badge::Square),
            Self::JumpPoint => ("jps", "JPS", "Jump points", Badge::Triangle),
            Self::JumpPointPlus => ("jps+", "JPS+", "Stored jump points", Badge::Guest(2)),
            Self::Theta => ("theta", "THETA*", "Any-angle A*", Badge::Guest(0)),
            Self::Hierarchical => ("hpa", "HPA*", "Hierarchical A*", Badge::Guest(4)),
        };
        Identity { kind, label, title, badge }
    }

    /// The six that race side by side while `shown` is on show. JPS and JPS+ expand the same tiles,
    /// so they share a lane. Theta\* and HPA\* take turns in the last.
    pub fn in_lanes(shown: Self) -> [Self; 6] {
        let jumper = if shown == Self::JumpPointPlus { shown } else { Self::JumpPoint };
        let last = if shown == Self::Hierarchical { shown } else { Self::Theta };
        [Self::BreadthFirst, Self::Dijkstra, Self::Greedy, Self::AStar, jumper, last]
    }

    fn algorithm(self) -> Algorithm {
        match self {
            Self::BreadthFirst => Algorithm::BreadthFirst,
            Self::Dijkstra => Algorithm::Dijkstra,
            Self::Greedy => Algorithm::Greedy,
            Self::AStar => Algorithm::AStar,
            Self::JumpPoint => Algorithm::JumpPoint,
            Self::JumpPointPlus => Algorithm::JumpPointPlus,
            Self::Theta => Algorithm::Theta,
            Self::Hierarchical => Algorithm::Hierarchical,
        }
    }
}

/// A map, and how far the searches on it have been played back.
#[derive(Clone, Serialize)]
pub struct Race {
    map: TileMap,
    #[serde(skip)]
    method: Method,
    /// They are dropped whenever the map or the method changes.
    recordings: Scratch<Recordings>,
    /// How many expansions of each search are on show.
    pub playhead: f32,
}

/// Each is made when it is first needed.
#[derive(Default)]
struct Recordings {
    /// This copy takes the tables that searching builds, so that they stay out of history.
    map: OnceCell<TileMap>,
    by_searcher: [OnceCell<Recording>; Searcher::ALL.len()],
}

impl Race {
    pub fn new(map: TileMap, method: Method) -> Self {
        Self { map, method, recordings: Scratch::default(), playhead: 0.0 }
    }

    pub fn map(&self) -> &TileMap {
        &self.map
    }

    pub fn edit_map(&mut self) -> &mut TileMap {
        self.recordings = Scratch::default();
        &mut self.map
    }

    pub fn set_method(&mut self, method: Method) {
        self.recordings = Scratch::default();
        self.method = method;
    }

    /// The playhead, in whole expansions.
    pub fn steps(&self) -> u32 {
        self.playhead as u32
    }

    pub fn of(&self, searcher: Searcher) -> &Recording {
        self.recordings.by_searcher[searcher as usize].get_or_init(|| {
            let map = self.recordings.map.get_or_init(|| self.map.clone());
            Recording::new(map, searcher, self.method, &mut Search::default())
        })
    }
}

/// One search, as its observer saw it.
pub struct Recording {
    pub who: Identity,
    pub method: Method,
    pub outcome: Result<Option<Path>, Unsuited>,
    /// Those that hierarchical A\* searched over. The other searches have none.
    pub clusters: Vec<Cluster>,
    /// Each node when it was opened or improved, and again when it was closed.
    nodes: Vec<Node>,
    /// Where each expansion starts in `nodes`.
    expansions: Vec<usize>,
}

impl Recording {
    pub fn new(map: &TileMap, searcher: Searcher, options: Method, search: &mut Search) -> Self {
        let method = Method { algorithm: searcher.algorithm(), ..options };
        let [start, goal] = map.ends;
        let mut nodes = Vec::new();
        let outcome = search.find_observed(&map.grid, method, start, goal, |node| nodes.push(node));
        let expansions = (0..nodes.len()).filter(|&index| nodes[index].is_closed).collect();
        let mut clusters = Vec::new();
        if searcher == Searcher::Hierarchical && outcome.is_ok() {
            clusters.extend(map.grid.clusters().cloned());
        }
        Self { who: searcher.who(), method, outcome, clusters, nodes, expansions }
    }

    /// How many nodes it expanded in all.
    pub fn length(&self) -> u32 {
        self.expansions.len() as u32
    }

    pub fn expanded_by(&self, steps: u32) -> u32 {
        steps.min(self.length())
    }

    /// All that happened in the first `steps` expansions, in order.
    pub fn nodes_until(&self, steps: u32) -> &[Node] {
        let end = self.expansions.get(steps as usize).copied().unwrap_or(self.nodes.len());
        &self.nodes[..end]
    }

    /// The latest that was known of each tile by then, row by row.
    pub fn tiles_known_by(&self, steps: u32, size: UVec2) -> Vec<Option<&Node>> {
        let mut known = vec![None; size.element_product() as usize];
        for node in self.nodes_until(steps) {
            known[(node.at.y * size.x + node.at.x) as usize] = Some(node);
        }
        known
    }

    /// The last node that was expanded by then.
    pub fn latest_by(&self, steps: u32) -> Option<&Node> {
        let last = self.expanded_by(steps).checked_sub(1)?;
        Some(&self.nodes[self.expansions[last as usize]])
    }

    pub fn path(&self) -> Option<&Path> {
        self.outcome.as_ref().ok()?.as_ref()
    }

    /// Its path, if it had found one by then.
    pub fn path_by(&self, steps: u32) -> Option<&Path> {
        self.path().filter(|_| steps >= self.length())
    }

    pub fn cost(&self) -> Option<f64> {
        self.path().map(|path| path.cost)
    }

    /// Why it has no path.
    pub fn excuse(&self) -> Option<&'static str> {
        match self.outcome {
            Ok(Some(_)) => None,
            Ok(None) => Some("no way through"),
            Err(Unsuited::NeedsUniformCost) => Some("needs a map without mud"),
            Err(Unsuited::NeedsDiagonals) => Some("needs eight directions"),
            Err(_) => Some("cannot search this map"),
        }
    }
}
