//! Races `mindcade::ai::grid` against the `pathfinding` crate's A*, on the Moving AI benchmarks.
//! `MOVINGAI` names the folder that holds them.

fn main() {
    use mindcade::ai::glam::{UVec2, uvec2};
    use mindcade::ai::grid::{Algorithm, Grid, Method, Search, Tile};
    use std::time::Instant;

    const OURS: [(&str, Algorithm); 3] = [
        ("A*", Algorithm::AStar),
        ("JPS", Algorithm::JumpPoint),
        ("JPS+", Algorithm::JumpPointPlus),
    ];
    const MAPS: [&str; 3] = ["den520d", "brc202d", "Aftershock"];
    /// The peer needs whole numbers too.
    const STEP: [u32; 2] = [13_860, 19_601];
    const STEPS: [(i32, i32); 8] =
        [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];

    let Some(folder) = std::env::var_os("MOVINGAI").map(std::path::PathBuf::from) else {
        return println!("skipped: set MOVINGAI to a folder with {MAPS:?} as .map and .map.scen");
    };
    let mut products = [1.0; 3];
    println!("{:12}{:>12}  µs a query, and how many times as fast", "", "pathfinding");
    for name in MAPS {
        let [map, queries] = ["map", "map.scen"].map(|ending| {
            let path = folder.join(format!("{name}.{ending}"));
            std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"))
        });
        let rows: Vec<&[u8]> = map.lines().skip(4).map(str::as_bytes).collect();
        let size = uvec2(rows[0].len() as u32, rows.len() as u32);
        let open: Vec<bool> = rows.concat().iter().map(|tile| b".GS".contains(tile)).collect();
        let is_open = |x: i32, y: i32| {
            (x as u32) < size.x && (y as u32) < size.y && open[(y * size.x as i32 + x) as usize]
        };
        let tile =
            |at: UVec2| if is_open(at.x as i32, at.y as i32) { Tile::Ground } else { Tile::Wall };
        let grid = Grid::from_fn(size, tile);
        let mut search = Search::default();
        grid.prepare(Method::new(Algorithm::JumpPointPlus));
        let query = |line: &str| {
            let numbers: Vec<f64> = line.split_whitespace().skip(4).flat_map(str::parse).collect();
            let [x, y, to_x, to_y, length] = numbers[..] else { return None };
            Some((uvec2(x as u32, y as u32), uvec2(to_x as u32, to_y as u32), length))
        };
        let queries: Vec<_> = queries.lines().filter_map(query).collect();

        let peer = |from: UVec2, to: UVec2| {
            let successors = |&(x, y): &(i32, i32)| {
                let is_legal = move |&(dx, dy): &(i32, i32)| {
                    is_open(x + dx, y + dy)
                        && (dx * dy == 0 || is_open(x + dx, y) && is_open(x, y + dy))
                };
                let step = move |(dx, dy)| ((x + dx, y + dy), STEP[usize::from(dx * dy != 0)]);
                STEPS.into_iter().filter(is_legal).map(step)
            };
            let [from, to] = [from, to].map(|at| (at.x as i32, at.y as i32));
            let guess = |&(x, y): &(i32, i32)| {
                let dx = x.abs_diff(to.0);
                let dy = y.abs_diff(to.1);
                dx.max(dy) * STEP[0] + dx.min(dy) * (STEP[1] - STEP[0])
            };
            let found = pathfinding::prelude::astar(&from, successors, guess, |&at| at == to);
            f64::from(found.expect("a path").1) / f64::from(STEP[0])
        };
        // They take turns, a few queries at a time, so that a busy machine slows all alike.
        let mut seconds = [0.0; 4];
        for lot in queries.chunks(50) {
            for (index, seconds) in seconds.iter_mut().enumerate() {
                let start = Instant::now();
                for &(from, to, length) in lot {
                    let cost = match OURS.get(index) {
                        Some(&(_, algorithm)) => {
                            let found = search.find(&grid, Method::new(algorithm), from, to);
                            found.ok().flatten().expect("a path").cost
                        }
                        None => peer(from, to),
                    };
                    assert!((cost - length).abs() < 0.01);
                }
                *seconds += start.elapsed().as_secs_f64();
            }
        }
        let each = seconds.map(|seconds| seconds * 1e6 / queries.len() as f64);
        print!("{name:12}{:12.1}", each[3]);
        for (index, (name, _)) in OURS.into_iter().enumerate() {
            print!("  {name} {:7.1} {:6.1} x", each[index], each[3] / each[index]);
            products[index] *= each[3] / each[index];
        }
        println!();
    }
    for ((name, _), product) in OURS.into_iter().zip(products) {
        println!("{name}: {:.1} x, as a geometric mean", libm::cbrt(product));
    }
}
