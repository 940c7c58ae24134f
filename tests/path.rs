//! `mindcade path`, on levels that have caught out other pathfinders.
#![cfg(all(feature = "arcade", not(target_arch = "wasm32")))]

mod common;

use common::Desk;
use serde_json::{Value, json};

const SQUARE: &str = "[[0,0],[10,0],[10,10],[0,10]]";
const DOOR: &str = "[[4,0],[6,0],[6,4.5],[4,4.5]], [[4,5.5],[6,5.5],[6,10],[4,10]]";
const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n..@.\n.T@.\nGS@.\n";

fn tiles(rows: &str) -> Desk {
    let rows = rows.replace(' ', "\n");
    let level = format!("format = 1\nscene = 'paths'\nname = 'T'\ntiles = '''\n{rows}'''");
    Desk::with(&[("f.toml", level.as_bytes())])
}

fn polygons(outline: &str, obstacles: &str) -> Desk {
    let head = "format = 1\nscene = 'navmesh'\nname = 'T'";
    let level = format!("{head}\noutline = {outline}\nobstacles = [{obstacles}]");
    Desk::with(&[("f.toml", level.as_bytes())])
}

/// The answer, after checking that it costs `cost` in both directions.
fn both_ways(desk: &Desk, [from, to]: [&str; 2], flags: &str, cost: Option<f64>) -> Value {
    let [there, back] = [[from, to], [to, from]].map(|[from, to]| {
        desk.json(&format!("path f.toml --from {from} --to {to} {flags} --json"))
    });
    for answer in [&there, &back] {
        let rounded = answer["cost"].as_f64().map(|cost| (cost * 1e4).round() / 1e4);
        assert_eq!((rounded, &answer["found"]), (cost, &json!(cost.is_some())), "{flags} {answer}");
    }
    there
}

#[test]
fn grid_searches_cut_no_corner_and_count_mud() {
    for algo in ["astar", "dijkstra", "jps", "jps+"].map(|name| format!("--algo {name}")) {
        both_ways(&tiles("... .#. ..."), ["0,0", "2,2"], &algo, Some(4.0));
        let none = both_ways(&tiles(".# #."), ["0,0", "1,1"], &algo, None);
        assert_eq!(json!([none["points"], none["expanded"]]), json!([[], 0]));
    }
    let ford = tiles("..%%.. ..~~.. ......");
    for (to, cost) in [("5,0", 7.8284), ("2,0", 3.0), ("0,0", 0.0)] {
        assert_eq!(both_ways(&ford, ["0,0", to], "", Some(cost))["always_cheapest"], true);
    }
    assert!(ford.out("path f.toml --from 0,0 --to 5,0 --algo bfs").contains("not always cheapest"));
    let (status, _, error) = ford.run("path f.toml --from 0,0 --to 5,0 --algo jps");
    assert!(status == 2 && error.contains("mud") && error.contains("use astar"), "{error}");
}

#[test]
fn meshes_keep_every_corner_and_survive_touching_and_overlapping_obstacles() {
    let boxes = |list: &[[i32; 4]]| {
        let each =
            list.iter().map(|[l, t, r, b]| format!("[[{l},{t}],[{r},{t}],[{r},{b}],[{l},{b}]]"));
        each.collect::<Vec<_>>().join(",")
    };
    let corner = "[[0,0],[10,0],[10,10],[8,10],[8,2],[0,2]]";
    let slalom = boxes(&[[2, 0, 3, 8], [5, 2, 6, 10]]);
    for (outline, obstacles, ends, cost, area) in [
        (corner, String::new(), ["1,1", "9,9"], Some(14.1421), 36.0),
        (corner, String::new(), ["1,1", "8.1,2.5"], Some(7.581), 36.0),
        (corner, String::new(), ["1,1", "5,5"], None, 36.0),
        ("[[0,0],[8,0],[8,10],[0,10]]", slalom, ["0,1", "8,9"], Some(22.8848), 64.0),
        (SQUARE, boxes(&[[2, 2, 4, 4], [4, 4, 6, 6]]), ["1,1", "9,9"], Some(11.8217), 92.0),
        (SQUARE, boxes(&[[2, 2, 5, 5], [4, 4, 7, 7]]), ["1,1", "9,9"], Some(12.3367), 83.0),
        (SQUARE, boxes(&[[4, -1, 6, 11]]), ["1,5", "9,5"], None, 80.0),
    ] {
        for algo in ["--algo exact", "--algo funnel"] {
            let answer = both_ways(&polygons(outline, &obstacles), ends, algo, cost);
            assert!((answer["area"].as_f64().unwrap() - area).abs() < 1e-6);
        }
    }
    let straight = both_ways(&polygons(SQUARE, ""), ["1,2", "5,5"], "", Some(5.0));
    assert_eq!(straight["points"], json!([[1, 2], [5, 5]]));
}

#[test]
fn a_door_lets_through_only_what_fits() {
    for (radius, cost) in [("0", Some(6.0)), ("0.49", Some(6.0)), ("0.51", None)] {
        both_ways(&polygons(SQUARE, DOOR), ["2,5", "8,5"], &format!("--radius {radius}"), cost);
    }
}

#[test]
fn a_scenario_is_answered_in_order_however_its_files_were_saved() {
    let scenario = "version 1\n0\tmy maps/f.map\t4\t3\t1\t0\t1\t2\t4\n\n\
                    0 f.map 4 3 0 0 3 0 0\n0 f.map 4 3 1 1 0 0 1.41\n0 f.map 4 3 3 0 3 2 2.5\n";
    let windows = |text: &str| format!("\u{feff}{}", text.trim_end().replace('\n', "\r\n"));
    for (map, scenario) in [(MAP.into(), scenario.into()), (windows(MAP), windows(scenario))] {
        let desk = Desk::with(&[("f.map", map.as_bytes()), ("f.scen", scenario.as_bytes())]);
        let result = desk.json("path f.map --scen f.scen --algo jps+ --json");
        assert_eq!(
            json!([result["queries"], result["matched"], result["costs"]]),
            json!([4, 1, [4.0, null, null, 2.0]])
        );
        assert!(desk.out("check f.map f.scen").contains("f.scen: ok, 4 queries"));
    }
}

#[test]
fn each_mistake_is_named_with_its_place() {
    let map = |text: String| Desk::with(&[("f.toml", text.as_bytes())]);
    let scenario = |line: &str| {
        Desk::with(&[("f.toml", MAP.as_bytes()), ("s", format!("version 1\n{line}").as_bytes())])
    };
    let ends = "--from 0,0 --to 1,0";
    for (desk, flags, wanted) in [
        (tiles(".. .x"), ends, "f.toml:6:2: unknown tile `x`"),
        (tiles(".. ."), ends, "f.toml:6:1: this row is 1 wide, and the first is 2"),
        (tiles(&".".repeat(4097)), ends, "limit of 4,096"),
        (tiles(".."), "--from 0,0 --to 2,0", "--to: 2,0 is outside the map"),
        (tiles(".."), "--from 0,0 --to 1,0 --algo exact", "does not work on tiles"),
        (polygons("[[0,0],[4,4],[4,0],[0,4]]", ""), ends, "crosses itself"),
        (polygons("[[0,0],[4,nan],[4,0]]", ""), ends, "f.toml:4:21: `nan` is not a finite number"),
        (polygons(SQUARE, &"[[1,1],[2,1],[2,2]],".repeat(16_667)), ends, "limit of 50,000"),
        (map(MAP.replace("height 3", "height 4")), ends, "f.toml:2:1: the height is 4 here, and 3"),
        (scenario("0 f 4 3 0 0 9 0 1"), "--scen s", "s:2:1: 9,0 is outside the map"),
        (scenario("0 f 4 3 0 0"), "--scen s", "s:2:1: too few values"),
    ] {
        let (status, out, error) = desk.run(&format!("path f.toml {flags}"));
        assert!((status, &*out) == (2, "") && error.contains(wanted), "{wanted}: {error}");
    }
}

#[test]
fn moving_ai_water_is_crossed_from_inside_and_a_scenario_needs_no_version_line() {
    let map = b"type octile\nheight 2\nwidth 5\nmap\nWWWW.\nWWWW.\n";
    let scenario = b"0\tlake.map\t5\t2\t0\t0\t3\t1\t3.41421356\n";
    let desk = Desk::with(&[("lake.map", map), ("lake.scen", scenario)]);
    for algo in ["astar", "dijkstra", "jps", "jps+"] {
        let result = desk.json(&format!("path lake.map --scen lake.scen --algo {algo} --json"));
        assert_eq!(json!([result["queries"], result["matched"]]), json!([1, 1]), "{algo}");
    }
    assert_eq!(desk.json("path lake.map --from 4,0 --to 0,0 --json")["found"], false);
}

#[test]
fn hierarchical_search_goes_round_a_wall_and_says_that_it_is_not_always_cheapest() {
    // The wall's one gap is at the bottom, three clusters away.
    let row = |y| if y < 29 { format!("{0}@{0}", ".".repeat(15)) } else { ".".repeat(31) };
    let rows: Vec<String> = (0..30).map(row).collect();
    let map = format!("type octile\nheight 30\nwidth 31\nmap\n{}\n", rows.join("\n"));
    let desk = Desk::with(&[("wall.map", map.as_bytes())]);
    let [best, found] = ["astar", "hpa"]
        .map(|algo| desk.json(&format!("path wall.map --from 0,0 --to 30,0 --algo {algo} --json")));
    let excess = found["cost"].as_f64().unwrap() / best["cost"].as_f64().unwrap();
    assert!((0.9999..1.1).contains(&excess), "{excess}");
    assert!(found["points"].as_array().unwrap().contains(&serde_json::json!([15, 29])));
    assert!(found["expanded"].as_u64() < best["expanded"].as_u64());
    assert_eq!(found["always_cheapest"], false);
}

/// It is here because the other tests of this file work in other processes, and so add little.
#[test]
#[cfg(target_os = "linux")]
fn a_short_query_on_the_largest_grid_takes_memory_only_near_its_path() {
    use mindcade::ai::glam::UVec2;
    use mindcade::ai::grid::{Algorithm, Grid, Method, Search, Tile};

    let resident_kilobytes = || -> i64 {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let line = status.lines().find(|line| line.starts_with("VmRSS:")).unwrap();
        line.split_whitespace().nth(1).unwrap().parse().unwrap()
    };
    let grid = Grid::from_fn(UVec2::splat(Grid::LONGEST_SIDE), |_| Tile::Ground);
    let mut search = Search::default();
    let before = resident_kilobytes();
    let path = search.find(&grid, Method::new(Algorithm::AStar), UVec2::ZERO, UVec2::new(9, 0));
    assert_eq!(path.unwrap().unwrap().cost, 9.0);
    // A record for every tile would be 196,608.
    let taken = resident_kilobytes() - before;
    assert!(taken < 50_000, "{taken} kB");
}
