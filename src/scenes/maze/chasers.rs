//! The four chasers. Each is given only what it is said to know.

use super::body::Body;
use super::layout::{Maze, WAYS, square, tile};
use crate::ai::grid::{Algorithm, Grid, Heuristic, Method, Search, Tile};
use crate::mind::checklist::Checklist;
use glam::{IVec2, Vec2};

/// This near in steps, Ambusher goes straight for its prey.
const POUNCE: usize = 2;

/// What a mind has decided, and what it went by.
#[derive(Clone, Debug, Default)]
pub struct Plan {
    /// The way to go, and the square to go that way from.
    pub way: IVec2,
    pub from: IVec2,
    pub target: Option<IVec2>,
    pub route: Vec<IVec2>,
    pub searched: Vec<IVec2>,
    pub grounds: Grounds,
    /// The rules that it went down, if it is a mind that has any.
    pub checklist: Checklist<Aim>,
}

/// What a rule can lead to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    TossUp,
    Turn,
    GoOn,
    BackOut,
    Hide,
    Chase,
    Pounce,
    CutOff,
    Hunt,
    PowerUp,
    Collect,
    Flee,
}

#[derive(Clone, Debug, Default)]
pub enum Grounds {
    #[default]
    None,
    /// Left, ahead and right: each way, and whether it is free.
    Feelers([(IVec2, bool); 3], Aim),
    /// For each of [`WAYS`] that it may take, how far from its prey that leaves it as the crow flies.
    Crow([Option<f32>; 4]),
    Shortest,
    Hiding,
    /// The squares that it expects its prey to take, and how many of its route's are on another's.
    Ambush(Vec<IVec2>, usize),
    Pounce,
    /// With how many steps away the nearest chaser is.
    Runner(Aim, u32),
}

/// `is_free` is a feeler, and `coin` settles a choice of two.
pub fn bumper(body: &Body, is_free: impl Fn(IVec2) -> bool, coin: bool) -> Plan {
    let (ahead, right) = (body.heading, body.heading.perp());
    let feelers = [-right, ahead, right].map(|way| (way, is_free(way)));
    let [is_left_free, is_ahead_free, is_right_free] = feelers.map(|feeler| feeler.1);
    let mut checklist = Checklist::default();
    checklist.rule(Aim::TossUp, "both sides are free", || is_left_free && is_right_free);
    checklist.rule(Aim::Turn, "one side is free", || is_left_free || is_right_free);
    checklist.rule(Aim::GoOn, "ahead is free", || is_ahead_free);
    let aim = checklist.otherwise(Aim::BackOut);
    let way = match aim {
        Aim::TossUp if coin => right,
        Aim::TossUp | Aim::Turn if is_left_free => -right,
        Aim::Turn => right,
        Aim::GoOn => ahead,
        _ => -ahead,
    };
    let grounds = Grounds::Feelers(feelers, aim);
    Plan { way, from: body.next(), grounds, checklist, ..Plan::default() }
}

/// It turns back only in a dead end. When `flees`, it takes the turn that points most nearly away.
pub fn greedy(body: &Body, is_free: impl Fn(IVec2) -> bool, prey: Vec2, flees: bool) -> Plan {
    let (from, back) = (body.next(), -body.heading);
    let is_dead_end = WAYS.iter().all(|&way| way == back || !is_free(way));
    let gaps = WAYS.map(|way| {
        (is_free(way) && (way != back || is_dead_end))
            .then(|| (from + way).as_vec2().distance(prey))
    });
    let rated = WAYS
        .into_iter()
        .zip(gaps)
        .filter_map(|(way, gap)| Some((way, if flees { -gap? } else { gap? })));
    let way = rated.min_by(|a, b| a.1.total_cmp(&b.1)).map_or(back, |best| best.0);
    Plan {
        way,
        from,
        target: Some(prey.round().as_ivec2()),
        grounds: Grounds::Crow(gaps),
        ..Plan::default()
    }
}

fn search(grid: &Grid, body: &Body, target: IVec2, grounds: Grounds) -> Plan {
    let method = Method {
        heuristic: Heuristic::Manhattan,
        diagonals: false,
        ..Method::new(Algorithm::AStar)
    };
    let (from, mut searched) = (body.next(), Vec::new());
    let path = Search::default().observe(grid, method, tile(from), tile(target), |node| {
        searched.extend(square(node.at).filter(|_| node.is_closed));
    });
    let route: Vec<_> =
        path.into_iter().flatten().flat_map(|path| path.points).filter_map(square).collect();
    let way = route.get(1).map_or(body.heading, |&next| next - from);
    Plan {
        way,
        from,
        target: Some(target),
        route,
        searched,
        grounds,
        checklist: Checklist::default(),
    }
}

pub fn pathfinder(maze: &Maze, body: &Body, prey: &Body, is_afraid: bool) -> Plan {
    let mut checklist = Checklist::default();
    checklist.rule(Aim::Hide, "its prey has power", || is_afraid);
    let plan = match checklist.otherwise(Aim::Chase) {
        Aim::Hide => hide(maze, body, prey),
        _ => shortest_way(maze, body, prey),
    };
    Plan { checklist, ..plan }
}

fn shortest_way(maze: &Maze, body: &Body, prey: &Body) -> Plan {
    let target = if prey.next() == body.next() { prey.square } else { prey.next() };
    search(&maze.grid, body, target, Grounds::Shortest)
}

/// Both searchers make for the corner that is farthest from a prey who has power.
fn hide(maze: &Maze, body: &Body, prey: &Body) -> Plan {
    let corner =
        maze.homes.iter().copied().max_by_key(|corner| corner.distance_squared(prey.nearest()));
    search(&maze.grid, body, corner.unwrap_or_default(), Grounds::Hiding)
}

/// Where the prey will be if it never turns back, and at each fork takes the way farthest from `threat`.
fn predict(maze: &Maze, prey: &Body, threat: IVec2, steps: u32) -> Vec<IVec2> {
    let next = |&(here, heading): &(IVec2, IVec2)| {
        let onward = maze.exits(here).filter(|&way| way != -heading);
        let way = onward.max_by_key(|&way| (here + way).distance_squared(threat))?;
        Some((here + way, way))
    };
    std::iter::successors(Some((prey.next(), prey.heading)), next)
        .take(steps as usize + 1)
        .map(|it| it.0)
        .collect()
}

/// `taken` are the squares of the others' routes.
pub fn ambusher(
    maze: &Maze,
    body: &Body,
    prey: &Body,
    is_afraid: bool,
    look_ahead: u32,
    taken: &[IVec2],
) -> Plan {
    let direct = shortest_way(maze, body, prey);
    let expected = predict(maze, prey, taken.first().copied().unwrap_or(prey.square), look_ahead);
    let mut checklist = Checklist::default();
    checklist.rule(Aim::Hide, "its prey has power", || is_afraid);
    checklist
        .rule(Aim::Pounce, "its prey is a step or two off", || direct.route.len() <= POUNCE + 1);
    checklist.rule(Aim::Pounce, "it is in its prey's path", || expected.contains(&body.next()));
    let plan = match checklist.otherwise(Aim::CutOff) {
        Aim::Hide => hide(maze, body, prey),
        Aim::Pounce => Plan { grounds: Grounds::Pounce, ..direct },
        _ => cut_off(maze, body, expected, taken),
    };
    Plan { checklist, ..plan }
}

/// Heads for the last of the `expected` squares, and prices the others' routes as mud.
fn cut_off(maze: &Maze, body: &Body, expected: Vec<IVec2>, taken: &[IVec2]) -> Plan {
    let mut grid = maze.grid.clone();
    taken.iter().for_each(|&square| grid.set(tile(square), Tile::Mud));
    for pair in taken.windows(2).filter(|pair| (pair[1] - pair[0]).length_squared() == 1) {
        if maze.is_open(pair[0], pair[1] - pair[0]) {
            grid.set((tile(pair[0]) + tile(pair[1])) / 2, Tile::Mud);
        }
    }
    let plan = search(&grid, body, expected[expected.len() - 1], Grounds::None);
    let shared = plan.route.iter().filter(|square| taken.contains(square)).count();
    Plan { grounds: Grounds::Ambush(expected, shared), ..plan }
}
