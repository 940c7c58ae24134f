use super::*;
use Algorithm::*;
use glam::{IVec2, UVec2, ivec2, uvec2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const ALL: [Algorithm; 7] =
    [BreadthFirst, Dijkstra, Greedy, AStar, JumpPoint, JumpPointPlus, Theta];

fn places(grid: &Grid) -> impl Iterator<Item = UVec2> + use<> {
    let size = grid.size();
    (0..size.x * size.y).map(move |n| uvec2(n % size.x, n / size.x))
}

/// The rule as the manual states it.
fn step_cost(grid: &Grid, from: UVec2, step: IVec2) -> Option<f64> {
    let is_afloat = grid.tile(from) == Tile::Lake;
    let cost = |step: IVec2| {
        let tile = grid.tile((from.as_ivec2() + step).as_uvec2());
        tile.cost().filter(|_| (tile == Tile::Lake) == is_afloat)
    };
    cost(ivec2(step.x, 0)).and(cost(ivec2(0, step.y)))?;
    let mean = f64::from(cost(IVec2::ZERO)? + cost(step)?) / 2.0;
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
    let (along, offset) = (to.as_ivec2() - from.as_ivec2(), tile.as_ivec2() - from.as_ivec2());
    tile.clamp(from.min(to), from.max(to)) == tile
        && 2 * along.perp_dot(offset).abs() <= along.x.abs() + along.y.abs()
}

fn check(search: &mut Search, grid: &Grid, method: Method, ends: [UVec2; 2], best: Option<f64>) {
    let found = search.find(grid, method, ends[0], ends[1]).unwrap();
    assert_eq!(found.is_some(), best.is_some(), "{method:?} {ends:?}");
    let (Some(path), Some(best)) = (found, best) else { return assert_eq!(search.expanded(), 0) };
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
    let (rng, search) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), &mut Search::default());
    for case in 0..240 {
        // Some are long enough for a run to cross several words.
        let size = [uvec2(23, 19), uvec2(150, 5), uvec2(4, 130), uvec2(1, 9)][case % 4];
        let (walls, mud) = (rng.random_range(0.0..0.6f64), if case % 3 == 0 { 0.3 } else { 0.0 });
        let tile = |rng: &mut Xoshiro256PlusPlus| match () {
            () if rng.random_bool(walls * walls) => [Tile::Wall, Tile::Water][case % 2],
            () if rng.random_bool(mud) => Tile::Mud,
            () if case % 5 == 0 && rng.random_bool(0.7) => Tile::Lake,
            () => Tile::Ground,
        };
        let mut grid = Grid::from_fn(size, |_| tile(rng));
        let place = |rng: &mut Xoshiro256PlusPlus| size.to_array().map(|n| rng.random_range(0..n));
        for round in 0..6 {
            (0..8).for_each(|_| grid.set(place(rng).into(), tile(rng)));
            let (from, diagonals) = (place(rng).into(), round > 0);
            let (costs, to) = (truth(&grid, from, diagonals), UVec2::from(place(rng)));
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
        grid.set(uvec2(1, 1), tile);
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
        let (mut open, mut search, mut closed) = (Vec::<Node>::new(), Search::default(), 0);
        let rank = |node: &Node| node.h + if algorithm == Greedy { 0.0 } else { node.g };
        let observer = |node: Node| {
            open.retain(|other| other.at != node.at);
            assert!(!node.is_closed || open.iter().all(|other| rank(other) > rank(&node) - 1e-3));
            open.extend(Some(node).filter(|node| !node.is_closed));
            closed += u32::from(node.is_closed);
        };
        let method = Method { weight, ..Method::new(algorithm) };
        search.observe(&grid, method, uvec2(2, 2), uvec2(28, 2), observer).unwrap();
        assert!(closed == search.expanded() && closed > 100);
    }
}

#[test]
fn a_query_allocates_only_its_path() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(3);
    let tile =
        |at: UVec2| [Tile::Ground, Tile::Wall][usize::from(at.x != at.y && rng.random_bool(0.2))];
    let (grid, mut search) = (Grid::from_fn(uvec2(90, 90), tile), Search::default());
    for method in ALL.map(Method::new) {
        grid.prepare(method);
        search.find(&grid, method, uvec2(40, 40), uvec2(40, 40)).unwrap();
        let measured = allocation_counter::measure(|| {
            assert!(search.find(&grid, method, uvec2(3, 3), uvec2(85, 85)).unwrap().is_some());
        });
        assert_eq!(measured.count_total, 1, "{method:?}");
    }
}
