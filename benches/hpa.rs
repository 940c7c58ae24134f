//! Races hierarchical A* against our own A*, on the longest tenth of the queries of the 512 by 512
//! Moving AI maps. `MOVINGAI` names the folder that holds them.

mod movingai;

use mindcade::ai::grid::{Algorithm, Method, Search, Tile};
use std::time::Instant;

const MAPS: [&str; 6] =
    ["8room_000", "AR0011SR", "Aftershock", "gnollwood", "maze512-32-7", "random512-10-0"];
const REPAIRS: usize = 50;

fn main() {
    let [hpa, astar] = [Algorithm::Hierarchical, Algorithm::AStar].map(Method::new);
    let mut search = Search::default();
    let mut log_ratios = 0.0;
    let mut excesses = 0.0;
    for name in MAPS {
        let Some(mut map) = movingai::read(name) else { return };
        map.queries.sort_by(|a, b| b.length.total_cmp(&a.length));
        map.queries.truncate(map.queries.len() / 10);
        let began = Instant::now();
        map.grid.prepare(hpa);
        let build_ms = began.elapsed().as_secs_f64() * 1e3;
        map.grid.prepare(astar);

        // They take turns, a few queries at a time, so that a busy machine slows both alike.
        let mut seconds = [0.0; 2];
        let mut excess = 0.0;
        for lot in map.queries.chunks(20) {
            for (method, seconds) in [hpa, astar].into_iter().zip(&mut seconds) {
                let began = Instant::now();
                for query in lot {
                    let found = search.find(&map.grid, method, query.from, query.to);
                    let cost = found.ok().flatten().expect("a path").cost;
                    assert!(cost > query.length - 0.01);
                    if method == hpa {
                        excess += (cost / query.length - 1.0) / map.queries.len() as f64;
                    }
                }
                *seconds += began.elapsed().as_secs_f64();
            }
        }

        let began = Instant::now();
        for query in map.queries.iter().take(REPAIRS) {
            map.grid.set(query.from, Tile::Mud).expect("it is on the map");
            map.grid.prepare(hpa);
        }
        let repair_ms = began.elapsed().as_secs_f64() * 1e3 / REPAIRS as f64;

        let [hpa_us, astar_us] = seconds.map(|sum| sum * 1e6 / map.queries.len() as f64);
        println!(
            "{name:16} hpa {hpa_us:6.0} µs, A* {astar_us:6.0} µs: {:5.1} x, {:.2}% longer. \
             Built in {build_ms:.0} ms, repaired in {repair_ms:.1} ms",
            astar_us / hpa_us,
            excess * 100.0
        );
        log_ratios += libm::log(astar_us / hpa_us) / MAPS.len() as f64;
        excesses += excess / MAPS.len() as f64;
    }
    println!(
        "hpa: {:.1} x, as a geometric mean, and {:.2}% longer",
        libm::exp(log_ratios),
        excesses * 100.0
    );
}
