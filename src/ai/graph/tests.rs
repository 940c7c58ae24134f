use super::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const NODES: usize = 24;
const NO_WAY: u32 = u32::MAX;

/// A directed graph, as the cost from each node to each.
#[derive(Clone, Copy)]
struct Matrix {
    costs: [[u32; NODES]; NODES],
    is_numbered: bool,
}

impl Graph for Matrix {
    type Node = usize;
    type Cost = u32;

    fn neighbours(&self, &node: &usize, mut edge: impl FnMut(usize, u32)) {
        for (next, &cost) in self.costs[node].iter().enumerate() {
            edge(next, cost);
        }
    }

    fn index(&self, &node: &usize) -> Option<usize> {
        self.is_numbered.then_some(node)
    }
}

impl Matrix {
    fn random(rng: &mut Xoshiro256PlusPlus) -> Self {
        let density = rng.random_range(0.03..0.3);
        let mut cost = || if rng.random_bool(density) { rng.random_range(0..20) } else { NO_WAY };
        let costs = std::array::from_fn(|_| std::array::from_fn(|_| cost()));
        Self { costs, is_numbered: rng.random() }
    }

    /// The least cost between each pair, by Floyd and Warshall's method.
    fn truth(&self) -> [[u32; NODES]; NODES] {
        let mut least = self.costs;
        for (node, row) in least.iter_mut().enumerate() {
            row[node] = 0;
        }
        for via in 0..NODES {
            for from in 0..NODES {
                for to in 0..NODES {
                    let through = least[from][via].saturating_add(least[via][to]);
                    least[from][to] = least[from][to].min(through);
                }
            }
        }
        least
    }

    /// Checks that a path is real, and gives its cost.
    fn walk(&self, path: Option<Path<usize, u32>>) -> u32 {
        let Some(path) = path else { return NO_WAY };
        let sum = path.nodes.windows(2).map(|step| self.costs[step[0]][step[1]]).sum();
        assert_eq!((path.nodes[0], path.cost), (0, sum));
        sum
    }
}

fn for_random_graphs(mut check: impl FnMut(&Matrix, &mut Xoshiro256PlusPlus)) {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..400 {
        check(&Matrix::random(rng), rng);
    }
}

#[test]
fn astar_its_plain_version_and_dijkstra_find_the_cheapest_of_several_goals() {
    let mut search = Search::new();
    let mut paths = 0;
    for_random_graphs(|graph, rng| {
        let truth = graph.truth();
        let goals = [7, 15, 23];
        let best = goals.map(|goal| truth[0][goal]).into_iter().min().unwrap();
        // It never says too much, but it is not consistent, so closed nodes must open again.
        let shares: [u32; NODES] = std::array::from_fn(|_| rng.random_range(0..=4));
        let distance = |&from: &usize, &to: &usize| match truth[from][to] {
            NO_WAY => NO_WAY,
            cost => cost * shares[from] / 4,
        };
        let heuristic = |node: &usize| goals.iter().map(|goal| distance(node, goal)).min().unwrap();
        let is_goal = |node: &usize| goals.contains(node);

        let found = [
            search.find(graph, 0, &Query::nearest_of(&goals, distance)),
            search.find(graph, 0, &Query::dijkstra(is_goal)),
            plain::astar(graph, 0, is_goal, heuristic),
        ];
        assert_eq!(found.map(|path| graph.walk(path.unwrap())), [best; 3]);
        paths += usize::from(best != NO_WAY);
    });
    assert!((200..400).contains(&paths), "{paths}");
}

#[test]
fn breadth_first_takes_the_fewest_steps_and_greedy_finds_a_path_if_there_is_one() {
    for_random_graphs(|graph, _| {
        let costs = graph.costs.map(|row| row.map(|cost| if cost == NO_WAY { cost } else { 1 }));
        let fewest = Matrix { costs, ..*graph }.truth()[0][9];
        let is_goal = |&node: &usize| node == 9;

        let path = Search::new().find(graph, 0, &Query::breadth_first(is_goal)).unwrap();
        assert_eq!(path.as_ref().map_or(NO_WAY, |path| path.nodes.len() as u32 - 1), fewest);
        graph.walk(path);
        let greedy = Query::greedy(is_goal, |&node: &usize| node.abs_diff(9) as u32);
        let cost = graph.walk(Search::new().find(graph, 0, &greedy).unwrap());
        assert_eq!(cost == NO_WAY, fewest == NO_WAY);
    });
}

#[test]
fn a_search_on_a_budget_keeps_to_it_and_finds_every_goal_in_order_of_cost() {
    for_random_graphs(|graph, rng| {
        let query = Query::dijkstra(|_: &usize| true);
        let mut search = Search::new();
        search.start(graph, [0], &query).unwrap();
        let mut costs = Vec::new();
        loop {
            let budget = rng.random_range(0..3u32) as usize;
            let before = search.expanded();
            let mut closed = 0;
            let count = |visit: Visit<usize, u32>| closed += usize::from(visit.is_closed);
            let progress = search.advance_observed(graph, &query, budget, count).unwrap();
            assert!(closed <= budget && closed == search.expanded() - before);
            match progress {
                Progress::Searching => {}
                Progress::Found(path) => costs.push(graph.walk(Some(path))),
                Progress::NoPath => break,
            }
        }
        let mut truth = graph.truth()[0].to_vec();
        assert_eq!(graph.walk(search.path_to(graph, &5)), truth[5]);
        truth.retain(|&cost| cost != NO_WAY);
        truth.sort_unstable();
        assert_eq!(costs, truth);
    });
}

#[test]
fn a_cost_that_cannot_be_added_up_is_an_error() {
    let is_goal = |&node: &u8| node == 3;
    for cost in [-1.0, f32::NAN, f32::MAX] {
        let line = from_fn(|&node: &u8| [(node + 1, cost)]);
        assert!(Search::new().find(&line, 0, &Query::dijkstra(is_goal)).is_err(), "{cost}");
        assert!(plain::astar(&line, 0, is_goal, |_| 0.0).is_err(), "{cost}");
    }
    let line = from_fn(|&node: &u8| [(node + 1, 1.0)]);
    assert!(Search::new().find(&line, 0, &Query::nearest_of(&[3], |_, _| f64::NAN)).is_err());
    let dear = from_fn(|&node: &u8| [(node + 1, u32::MAX / 2)]);
    assert!(Search::new().find(&dear, 0, &Query::dijkstra(is_goal)).is_err());
}

#[test]
fn two_nodes_with_one_index_are_an_error() {
    struct Ring;
    impl Graph for Ring {
        type Node = u8;
        type Cost = u32;
        fn neighbours(&self, &node: &u8, mut edge: impl FnMut(u8, u32)) {
            edge((node + 1) % 6, 1);
        }
        fn index(&self, &node: &u8) -> Option<usize> {
            Some(usize::from(node % 3))
        }
    }
    let error = Search::new().find(&Ring, 0, &Query::dijkstra(|_| false)).unwrap_err();
    assert_eq!(error.what, "a node's index");
}

#[test]
fn a_second_query_allocates_only_its_path() {
    let line = from_fn(|&node: &i32| [(node + 1, 1u32), (node - 1, 1)]);
    let query = Query::dijkstra(|&node| node == 500);
    let mut search = Search::new();
    search.find(&line, 0, &query).unwrap();
    let measured = allocation_counter::measure(|| _ = search.find(&line, 0, &query));
    assert_eq!(measured.count_total, 1);
}
