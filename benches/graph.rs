//! Races the general A* of `mindcade::ai::graph` against the `pathfinding` crate's, on a hex grid and
//! on a waypoint graph. Both are given the very same closures, and both hash their nodes.

use mindcade::ai::glam::{Vec2, vec2};
use mindcade::ai::graph::{self, Graph, Query, Search};
use mindcade::ai::rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::hash::Hash;
use std::time::Instant;

const QUERIES: usize = 400;
const HEX_SIDE: i32 = 200;
const HEX_STEPS: [(i32, i32); 6] = [(1, 0), (1, -1), (0, -1), (-1, 0), (-1, 1), (0, 1)];
const WAYPOINTS_A_SIDE: u32 = 100;

fn main() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    hexes(rng);
    waypoints(rng);
}

/// Terrain costs from 1 to 4, and a seventh of it is wall.
fn hexes(rng: &mut Xoshiro256PlusPlus) {
    let kinds = [0u32, 1, 1, 1, 2, 3, 4];
    let costs: Vec<u32> =
        (0..HEX_SIDE * HEX_SIDE).map(|_| kinds[rng.random_range(0..7u32) as usize]).collect();
    let index = |&(q, r): &(i32, i32)| (r * HEX_SIDE + q) as usize;
    let entry = |hex: (i32, i32)| {
        let is_inside = [hex.0, hex.1].iter().all(|axis| (0..HEX_SIDE).contains(axis));
        is_inside.then(|| (hex, costs[index(&hex)])).filter(|&(_, cost)| cost > 0)
    };
    let neighbours = |&(q, r): &(i32, i32)| {
        HEX_STEPS.into_iter().filter_map(move |(dq, dr)| entry((q + dq, r + dr)))
    };
    let distance = |&(q, r): &(i32, i32), &(to_q, to_r): &(i32, i32)| {
        (q.abs_diff(to_q) + r.abs_diff(to_r) + (q + r).abs_diff(to_q + to_r)) / 2
    };
    let mut open_hex = || loop {
        if let Some((hex, _)) =
            entry((rng.random_range(0..HEX_SIDE), rng.random_range(0..HEX_SIDE)))
        {
            return hex;
        }
    };
    let ends: Vec<_> = (0..QUERIES).map(|_| [open_hex(), open_hex()]).collect();
    race("hex grid", &ends, neighbours, distance, index);
}

/// Scattered points, each joined to most of the eight round it. Costs are in hundredths.
fn waypoints(rng: &mut Xoshiro256PlusPlus) {
    let side = WAYPOINTS_A_SIDE;
    let cell = |id: u32| vec2((id % side) as f32, (id / side) as f32);
    let places: Vec<Vec2> =
        (0..side * side).map(|id| (cell(id) + vec2(rng.random(), rng.random())) * 1000.0).collect();
    let length = |from: u32, to: u32| places[from as usize].distance(places[to as usize]);
    let mut links = vec![Vec::new(); places.len()];
    for from in 0..side * side {
        for to in [1, side - 1, side, side + 1].map(|ahead| from + ahead) {
            if to < side * side && cell(from).distance(cell(to)) < 1.5 && rng.random_bool(0.7) {
                let cost = length(from, to).ceil() as u32;
                links[from as usize].push((to, cost));
                links[to as usize].push((from, cost));
            }
        }
    }
    let ends: Vec<_> =
        (0..QUERIES).map(|_| [(); 2].map(|()| rng.random_range(0..side * side))).collect();
    let neighbours = |&id: &u32| links[id as usize].iter().copied();
    race("waypoints", &ends, neighbours, |&from, &to| length(from, to) as u32, |&id| id as usize);
}

/// A graph that also says how its nodes are numbered, which the peer has no way to be told.
struct Numbered<G, F> {
    graph: G,
    index: F,
}

impl<G: Graph, F: Fn(&G::Node) -> usize> Graph for Numbered<G, F> {
    type Node = G::Node;
    type Cost = G::Cost;

    fn neighbours(&self, node: &G::Node, edge: impl FnMut(G::Node, G::Cost)) {
        self.graph.neighbours(node, edge);
    }

    fn index(&self, node: &G::Node) -> Option<usize> {
        Some((self.index)(node))
    }
}

fn race<N: Copy + Eq + Hash, I: Iterator<Item = (N, u32)>>(
    name: &str,
    ends: &[[N; 2]],
    neighbours: impl Fn(&N) -> I + Copy,
    distance: impl Fn(&N, &N) -> u32 + Copy,
    index: impl Fn(&N) -> usize,
) {
    let hashed = graph::from_fn(neighbours);
    let numbered = Numbered { graph: graph::from_fn(neighbours), index };
    let mut search = Search::new();
    let mut solve = |contender: usize, [from, to]: [N; 2]| {
        let is_goal = |node: &N| *node == to;
        let heuristic = |node: &N| distance(node, &to);
        let query = Query::astar(is_goal, heuristic);
        match contender {
            0 => pathfinding::prelude::astar(&from, neighbours, heuristic, is_goal)
                .map(|(_, cost)| cost),
            1 => search.find(&hashed, from, &query).expect("fair costs").map(|path| path.cost),
            _ => search.find(&numbered, from, &query).expect("fair costs").map(|path| path.cost),
        }
    };

    // They take turns, a few queries at a time, and each lot counts its best of three.
    let mut seconds = [0.0; 3];
    for lot in ends.chunks(10) {
        let mut answers = Vec::new();
        for (contender, sum) in seconds.iter_mut().enumerate() {
            let mut best = f64::MAX;
            for _ in 0..3 {
                let began = Instant::now();
                answers.push(lot.iter().map(|&ends| solve(contender, ends)).collect::<Vec<_>>());
                best = best.min(began.elapsed().as_secs_f64());
            }
            *sum += best;
        }
        assert!(answers.windows(2).all(|pair| pair[0] == pair[1]), "all must find the same costs");
    }
    let [peer, hashed, numbered] = seconds.map(|sum| sum * 1e6 / ends.len() as f64);
    println!(
        "{name}: pathfinding {peer:.0} µs, ours {hashed:.0} µs: {:.2} x, or with numbered nodes {numbered:.0} µs: {:.2} x",
        peer / hashed,
        peer / numbered
    );
}
