use super::*;
use Algorithm::*;
use glam::{IVec2, UVec2, ivec2, uvec2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const ALL: [Algorithm; 8] =
    [BreadthFirst, Dijkstra, Greedy, AStar, JumpPoint, JumpPointPlus, Theta, Hierarchical];

fn places(grid: &Grid) -> impl Iterator<Item = UVec2> + use<> {
    let size = grid.size();
    (0..size.x * size.y).map(move |n| uvec2(n % size.x, n / size.x))
}

/// The rule as the manual states it.
fn step_cost(grid: &Grid, from: UVec2, step: IVec2) -> Option<f64> {
    let is_afloat = grid.tile(from) == Tile::Lake;
    let cost = |step: IVec2| {
        let at = (from.as_ivec2() + step).as_uvec2();
        grid.cost(at).filter(|_| (grid.tile(at) == Tile::Lake) == is_afloat).map(f64::from)
    };
    cost(ivec2(step.x, 0)).and(cost(ivec2(0, step.y)))?;
    let mean = (cost(IVec2::ZERO)? + cost(step)?) / 2.0;
    (step.abs().max_element() == 1).then(|| step.as_dvec2().length() * mean)
}

/// The cost to every tile, by Bellman-Ford, which shares no code with the searches.
fn truth(grid: &Grid, from: UVec2, diagonals: bool) -> Vec<Option<f64>> {
    let index = |at: UVec2| (at.y * grid.size().x + at.x) as usize;
    let mut costs = vec![None::<f64>; places(grid).count()];
    costs[index(from)] = grid.tile(from).cost().map(|_| 0.0);
    let mut changed = std::collections::VecDeque::from([from]);
    while let Some(at) = changed.pop_front() {
        let steps = (0..9).map(|n| ivec2(n % 3 - 1, n / 3 - 1));
        for step in steps.filter(|step| diagonals || step.x * step.y == 0) {
            let next = (at.as_ivec2() + step).as_uvec2();
            if let Some(cost) =
                step_cost(grid, at, step).and_then(|it| Some(it + costs[index(at)]?))
                && costs[index(next)].is_none_or(|known| cost < known - 1e-9)
            {
                costs[index(next)] = Some(cost);
                changed.push_back(next);
            }
        }
    }
    costs
}

/// Whether a line between centres touches a tile, by separating axes.
fn touches([from, to]: [UVec2; 2], tile: UVec2) -> bool {
    let along = to.as_ivec2() - from.as_ivec2();
    let offset = tile.as_ivec2() - from.as_ivec2();
    tile.clamp(from.min(to), from.max(to)) == tile
        && 2 * along.perp_dot(offset).abs() <= along.x.abs() + along.y.abs()
}

fn check(search: &mut Search, grid: &Grid, method: Method, ends: [UVec2; 2], best: Option<f64>) {
    let found = search.find(grid, method, ends[0], ends[1]).unwrap();
    assert_eq!(found.is_some(), best.is_some(), "{method:?} {ends:?}");
    let (Some(path), Some(best)) = (found, best) else {
        return assert!(search.expanded() == 0 || method.algorithm == Hierarchical);
    };
    assert_eq!([path.points[0], path.points[path.points.len() - 1]], ends);
    let legs = path.points.windows(2).map(|leg| [leg[0], leg[1]]);
    if method.algorithm == Theta {
        let walls: Vec<_> =
            places(grid).filter(|&at| !grid.tile(ends[0]).joins(grid.tile(at))).collect();
        assert!(legs.into_iter().all(|leg| walls.iter().all(|&wall| !touches(leg, wall))));
        return assert!(path.cost <= best + 1e-3, "{} {best}", path.cost);
    }
    let walked: f64 =
        legs.map(|[a, b]| step_cost(grid, a, b.as_ivec2() - a.as_ivec2()).unwrap()).sum();
    assert!((walked - path.cost).abs() < 1e-6);
    assert!(!method.is_optimal() || (walked - best).abs() < 1e-6, "{method:?} {ends:?} {grid:?}");
    if method.algorithm == AStar && method.heuristic != Heuristic::Manhattan {
        assert!(walked <= best * f64::from(method.weight.max(1.0)) + 1e-6);
    }
}

#[test]
fn every_optimal_search_is_right_on_all_65536_maps_of_four_by_four() {
    let search = &mut Search::default();
    for walls in 0..=u16::MAX {
        let tile =
            |at: UVec2| [Tile::Ground, Tile::Wall][usize::from(walls >> (at.y * 4 + at.x) & 1)];
        let grid = Grid::from_fn(uvec2(4, 4), tile);
        // Every other start is one of these, on a map that is turned or mirrored.
        for from in [uvec2(0, 0), uvec2(3, 1), uvec2(1, 2)] {
            for (to, best) in places(&grid).zip(truth(&grid, from, true)) {
                for algorithm in [Dijkstra, AStar, JumpPoint, JumpPointPlus] {
                    check(search, &grid, Method::new(algorithm), [from, to], best);
                }
            }
        }
    }
}

#[test]
fn every_method_keeps_its_promise_on_random_maps_as_they_are_edited() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let search = &mut Search::default();
    for case in 0..240 {
        // Some are long enough for a run to cross several words.
        let size = [uvec2(23, 19), uvec2(150, 5), uvec2(4, 130), uvec2(1, 9)][case % 4];
        let walls = rng.random_range(0.0..0.6f64);
        let mud = if case % 3 == 0 { 0.3 } else { 0.0 };
        let tile = |rng: &mut Xoshiro256PlusPlus| match () {
            () if rng.random_bool(walls * walls) => [Tile::Wall, Tile::Water][case % 2],
            () if rng.random_bool(mud) => Tile::Mud,
            () if case % 5 == 0 && rng.random_bool(0.7) => Tile::Lake,
            () => Tile::Ground,
        };
        let mut grid = Grid::from_fn(size, |_| tile(rng));
        let place = |rng: &mut Xoshiro256PlusPlus| size.to_array().map(|n| rng.random_range(0..n));
        for round in 0..6 {
            for _ in 0..8 {
                grid.set(place(rng).into(), tile(rng)).unwrap();
                let priced = place(rng).into();
                if case % 7 < 2 && grid.cost(priced).is_some() {
                    grid.set_cost(priced, rng.random_range(0.2..9.0)).unwrap();
                }
            }
            let from = place(rng).into();
            let diagonals = round > 0;
            let costs = truth(&grid, from, diagonals);
            let to = UVec2::from(place(rng));
            let heuristic =
                [Heuristic::Octile, Heuristic::Manhattan, Heuristic::Euclidean][round % 3];
            let weight = [1.0, 1.0, 1.0, 0.5, 1.0, 2.5][round];
            for algorithm in ALL {
                let method = Method { algorithm, heuristic, weight, diagonals };
                if method.check(&grid).is_ok() {
                    check(
                        search,
                        &grid,
                        method,
                        [from, to],
                        costs[(to.y * size.x + to.x) as usize],
                    );
                }
            }
        }
    }
}

#[test]
fn a_line_is_blocked_by_every_tile_that_it_touches_either_way() {
    let size = uvec2(6, 5);
    for wall in places(&Grid::from_fn(size, |_| Tile::Ground)) {
        let grid = Grid::from_fn(size, |at| if at == wall { Tile::Wall } else { Tile::Ground });
        for ends in places(&grid).flat_map(|from| places(&grid).map(move |to| [from, to])) {
            assert_eq!(grid.line_cost(ends[0], ends[1]).is_none(), touches(ends, wall));
        }
    }
    assert!(
        [uvec2(2, 0), uvec2(2, 1)].iter().all(|&wall| touches([UVec2::ZERO, uvec2(4, 1)], wall))
    );
    let muddy = Grid::from_fn(size, |at| if at.x == 2 { Tile::Mud } else { Tile::Ground });
    assert_eq!(muddy.line_cost(uvec2(0, 0), uvec2(4, 3)), Some(7.5));
}

#[test]
fn jump_point_search_refuses_mud_until_it_is_gone() {
    let mut grid = Grid::from_fn(uvec2(3, 3), |_| Tile::Ground);
    for (tile, answer) in [(Tile::Mud, Err(Unsuited::NeedsUniformCost)), (Tile::Wall, Ok(()))] {
        grid.set(uvec2(1, 1), tile).unwrap();
        for method in [JumpPoint, JumpPointPlus].map(Method::new) {
            let found = Search::default().find(&grid, method, uvec2(0, 0), uvec2(2, 2));
            assert_eq!(found.map(drop), answer);
        }
    }
}

#[test]
fn each_search_expands_in_its_own_order_and_says_so() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    let grid = Grid::from_fn(uvec2(30, 30), |at| match at.x == 15 && at.y < 27 {
        true => Tile::Wall,
        false => [Tile::Ground, Tile::Mud][usize::from(rng.random_bool(0.3))],
    });
    for (algorithm, weight) in [(Dijkstra, 1.0), (Greedy, 1.0), (AStar, 1.0), (AStar, 3.0)] {
        let mut open = Vec::<Node>::new();
        let mut search = Search::default();
        let mut closed = 0;
        let rank = |node: &Node| node.h + if algorithm == Greedy { 0.0 } else { node.g };
        let observer = |node: Node| {
            open.retain(|other| other.at != node.at);
            assert!(!node.is_closed || open.iter().all(|other| rank(other) > rank(&node) - 1e-3));
            open.extend(Some(node).filter(|node| !node.is_closed));
            closed += u32::from(node.is_closed);
        };
        let method = Method { weight, ..Method::new(algorithm) };
        search.find_observed(&grid, method, uvec2(2, 2), uvec2(28, 2), observer).unwrap();
        assert!(closed == search.expanded() && closed > 100);
    }
}

#[test]
fn a_query_allocates_only_its_path() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(3);
    let tile =
        |at: UVec2| [Tile::Ground, Tile::Wall][usize::from(at.x != at.y && rng.random_bool(0.2))];
    let grid = Grid::from_fn(uvec2(90, 90), tile);
    let mut search = Search::default();
    for method in ALL.map(Method::new).into_iter().filter(|method| method.algorithm != Hierarchical)
    {
        grid.prepare(method);
        search.find(&grid, method, uvec2(40, 40), uvec2(40, 40)).unwrap();
        let measured = allocation_counter::measure(|| {
            assert!(search.find(&grid, method, uvec2(3, 3), uvec2(85, 85)).unwrap().is_some());
        });
        assert_eq!(measured.count_total, 1, "{method:?}");
    }
}

fn scattered(size: UVec2, rng: &mut Xoshiro256PlusPlus) -> Grid {
    Grid::from_fn(size, |_| if rng.random_bool(0.2) { Tile::Wall } else { Tile::Ground })
}

#[test]
fn the_tuned_astar_finds_what_the_plain_one_does() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(4);
    for _ in 0..200 {
        let mut grid = scattered(uvec2(12, 12), rng);
        for y in 0..12 {
            grid.set(uvec2(rng.random_range(0..12), y), Tile::Mud).unwrap();
        }
        let goal = uvec2(11, rng.random_range(0..12));
        let tuned = Search::default().find(&grid, Method::new(AStar), UVec2::ZERO, goal).unwrap();
        let crow = |tile: &UVec2| tile.as_dvec2().distance(goal.as_dvec2());
        let tiles = GridGraph { grid: &grid, diagonals: true };
        let plain = crate::ai::graph::plain::astar(&tiles, UVec2::ZERO, |&tile| tile == goal, crow);
        let [tuned, plain] = [tuned.map(|path| path.cost), plain.unwrap().map(|path| path.cost)];
        assert!((tuned.unwrap_or(-1.0) - plain.unwrap_or(-1.0)).abs() < 1e-9);
    }
}

#[test]
fn an_edit_rebuilds_at_most_three_clusters_and_leaves_what_a_fresh_grid_would_have() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(5);
    let size = uvec2(45, 30);
    let mut grid = scattered(size, rng);
    for _ in 0..150 {
        grid.prepare(Method::new(Hierarchical));
        let at = uvec2(rng.random_range(0..size.x), rng.random_range(0..size.y));
        let tile = [Tile::Ground, Tile::Wall, Tile::Mud][rng.random_range(0..3u32) as usize];
        grid.set(at, tile).unwrap();
        assert!((1..=3).contains(&grid.hierarchy.unbuilt()));
        assert!(grid.clusters().eq(Grid::from_fn(size, |at| grid.tile(at)).clusters()));
    }
}

#[test]
fn hierarchical_paths_are_within_a_few_percent_for_a_tenth_of_the_nodes() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(6);
    let grid = scattered(uvec2(200, 200), rng);
    let mut search = Search::default();
    let mut costs = [0.0; 2];
    let mut expanded = [0; 2];
    for _ in 0..60 {
        let [from, to] = [0, 199].map(|x| uvec2(x, rng.random_range(0..200)));
        for (index, algorithm) in [Hierarchical, AStar].into_iter().enumerate() {
            let path = search.find(&grid, Method::new(algorithm), from, to).unwrap();
            costs[index] += path.map_or(0.0, |path| path.cost);
            expanded[index] += search.expanded();
        }
    }
    assert!((1.0..1.04).contains(&(costs[0] / costs[1])), "{costs:?}");
    assert!(expanded[0] * 5 < expanded[1], "{expanded:?}");
}

#[test]
fn bad_sizes_places_costs_and_weights_are_errors() {
    let astar = Method::new(AStar);
    for size in [uvec2(0, 5), uvec2(4097, 1), UVec2::MAX] {
        let grid = Grid::from_fn(size, |_| Tile::Ground);
        grid.prepare(astar);
        let found = Search::default().find(&grid, astar, UVec2::ZERO, UVec2::ZERO);
        assert_eq!(found, Err(Unsuited::BadSize));
    }
    let mut grid = Grid::from_fn(uvec2(3, 3), |_| Tile::Ground);
    assert!(grid.set(uvec2(3, 0), Tile::Wall).is_err() && grid.set_cost(uvec2(0, 3), 2.0).is_err());
    for cost in [0.0, -1.0, f32::NAN, f32::INFINITY] {
        assert!(grid.set_cost(UVec2::ZERO, cost).is_err());
    }
    assert_eq!(Method { weight: f32::NAN, ..astar }.check(&grid), Err(Unsuited::BadWeight));
}

#[cfg(feature = "serde")]
#[test]
fn a_saved_grid_opens_the_same_and_a_damaged_one_is_refused() {
    let mut grid =
        Grid::from_fn(uvec2(3, 2), |at| if at.x == 1 { Tile::Mud } else { Tile::Ground });
    grid.set_cost(uvec2(2, 1), 0.5).unwrap();
    let text = serde_json::to_string(&grid).unwrap();
    assert_eq!(serde_json::from_str::<Grid>(&text).unwrap(), grid);
    assert!(serde_json::from_str::<Grid>(&text.replace("[3,2]", "[3,3]")).is_err());
}
