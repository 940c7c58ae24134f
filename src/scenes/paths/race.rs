//! Every search, run on one map, with a record of each step for playing back.

use crate::ai::grid::{Algorithm, Method, Node, Path, Search, Unsuited};
use crate::common::identity::{Badge, Identity};
use crate::files::tiles::TileMap;
use crate::mind::thought::Runner;

pub const DIJKSTRA: usize = 1;
pub const GREEDY: usize = 2;
pub const A_STAR: usize = 3;
pub const JPS: usize = 4;
pub const JPS_PLUS: usize = 5;

const fn who(
    kind: &'static str,
    label: &'static str,
    title: &'static str,
    badge: Badge,
) -> Identity {
    Identity { kind, label, title, badge }
}

pub const SEARCHERS: [(Algorithm, Identity); 7] = [
    (Algorithm::BreadthFirst, who("bfs", "BFS", "Breadth-first", Badge::Guest(1))),
    (Algorithm::Dijkstra, who("dijkstra", "DIJKSTRA", "Dijkstra's search", Badge::Hexagon)),
    (Algorithm::Greedy, who("greedy", "GREEDY", "Greedy best-first", Badge::Guest(3))),
    (Algorithm::AStar, who("astar", "A*", "A* search", Badge::Square)),
    (Algorithm::JumpPoint, who("jps", "JPS", "Jump points", Badge::Triangle)),
    (Algorithm::JumpPointPlus, who("jps+", "JPS+", "Stored jump points", Badge::Guest(2))),
    (Algorithm::Theta, who("theta", "THETA*", "Any-angle A*", Badge::Guest(0))),
];

pub struct Trace {
    pub who: Identity,
    pub method: Method,
    pub outcome: Result<Option<Path>, Unsuited>,
    nodes: Vec<Node>,
    /// Where each expansion starts in `nodes`.
    starts: Vec<usize>,
}

pub fn run(map: &TileMap, method: Method) -> [Trace; SEARCHERS.len()] {
    // The copy takes the tables that searching builds, so that they stay out of history.
    let (map, mut search) = (map.clone(), Search::default());
    std::array::from_fn(|index| Trace::new(&map, index, method, &mut search))
}

impl Trace {
    pub fn new(map: &TileMap, searcher: usize, mut method: Method, search: &mut Search) -> Self {
        let (who, mut nodes, [from, to]) = (SEARCHERS[searcher].1, Vec::new(), map.ends);
        method.algorithm = SEARCHERS[searcher].0;
        let outcome = search.observe(&map.grid, method, from, to, |node| nodes.push(node));
        let starts = (0..nodes.len()).filter(|&index| nodes[index].is_closed).collect();
        Self { who, method, outcome, nodes, starts }
    }

    pub fn expanded(&self) -> u32 {
        self.starts.len() as u32
    }

    /// All that happened in the first `turns` expansions, in order.
    pub fn until(&self, turns: u32) -> &[Node] {
        &self.nodes[..self.starts.get(turns as usize).copied().unwrap_or(self.nodes.len())]
    }

    /// The last node that was expanded in those.
    pub fn latest(&self, turns: u32) -> Option<&Node> {
        Some(&self.nodes[self.starts[turns.min(self.expanded()).checked_sub(1)? as usize]])
    }

    /// Its path, if it has one by then.
    pub fn path(&self, turns: u32) -> Option<&Path> {
        self.outcome.as_ref().ok()?.as_ref().filter(|_| turns >= self.expanded())
    }

    pub fn cost(&self) -> Option<f64> {
        self.path(u32::MAX).map(|path| path.cost)
    }

    pub fn runner(&self, turns: u32) -> Runner {
        Runner {
            who: self.who,
            expanded: turns.min(self.expanded()),
            cost: self.path(turns).map(|path| path.cost as f32),
            is_optimal: self.method.is_optimal(),
            excuse: match self.outcome {
                Ok(Some(_)) => None,
                Ok(None) => Some("no way through"),
                Err(Unsuited::NeedsUniformCost) => Some("needs a map without mud"),
                Err(Unsuited::NeedsDiagonals) => Some("needs eight directions"),
            },
        }
    }
}
