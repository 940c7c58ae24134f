//! `mindcade path`.

use super::Failure;
use super::args::Route;
use crate::ai::grid::{Algorithm, Grid, Method, Search};
use crate::ai::navmesh::{Floor, NavMesh, Navigator};
use crate::common::error::{BadInput, find};
use crate::files::Map;
use crate::files::movingai;
use crate::files::text::Source;
use crate::files::values::Point;
use crate::launch::{Content, SceneFile};
use crate::scenes;
use glam::DVec2;
use serde::{Serialize, Serializer};
use serde_json::json;
use std::io;
use std::io::Write;
use std::path::Path;
use std::time::Instant;

const ON_GRIDS: [(&str, Algorithm); 8] = [
    ("astar", Algorithm::AStar),
    ("bfs", Algorithm::BreadthFirst),
    ("dijkstra", Algorithm::Dijkstra),
    ("greedy", Algorithm::Greedy),
    ("hpa", Algorithm::Hierarchical),
    ("jps", Algorithm::JumpPoint),
    ("jps+", Algorithm::JumpPointPlus),
    ("theta", Algorithm::Theta),
];
const ON_POLYGONS: [&str; 2] = ["exact", "funnel"];
/// How near a cost must be to a scenario's to match it.
const TOLERANCE: f64 = 0.01;

struct Answer {
    /// `None` if there is no path.
    cost: Option<f64>,
    points: Vec<DVec2>,
    expanded: u32,
    is_optimal: bool,
    area: Option<f64>,
}

pub fn run(arguments: &Route, out: &mut impl Write) -> Result<(), Failure> {
    let ends = arguments.from.zip(arguments.to).map(<[_; 2]>::from).unwrap_or_default();
    let answer = match (terrain(&arguments.level)?, &arguments.scen) {
        (Some(Map::Tiles(map)), scenario) => {
            let method = method(arguments, &map.grid)?;
            match scenario {
                Some(file) => return benchmark(&map.grid, method, file, arguments.json, out),
                None => on_grid(&map.grid, method, ends)?,
            }
        }
        (Some(Map::Polygons(floor)), None) => on_polygons(Floor::clone(&floor), arguments, ends)?,
        (Some(Map::Polygons(_)), Some(_)) => {
            return Err(BadInput::new("--scen", "a scenario is for a level of tiles").into());
        }
        _ => {
            return Err(BadInput::new(
                &arguments.level,
                "this has no `tiles` or `outline` to find a path on",
            )
            .into());
        }
    };
    Ok(if arguments.json { answer.json(out) } else { answer.table(out) }?)
}

/// That of a file, or else of a shipped level.
fn terrain(level: &str) -> Result<Option<Map>, BadInput> {
    let path = Path::new(level);
    if !path.exists() && !level.contains(['.', '/', '\\']) {
        let mut levels: Vec<_> = scenes::ALL.iter().flat_map(|scene| scene.levels()).collect();
        levels.retain(|level| level.data.map.is_some());
        let index = find("level", level, levels.iter().map(|level| level.id.as_str()));
        return Ok(levels
            .swap_remove(index.map_err(|cause| BadInput::new("LEVEL", cause))?)
            .data
            .map);
    }
    Ok(match SceneFile::parse(&Source::read(path)?)?.content {
        Content::Level(level) => level.data.map,
        Content::Brain(_) => None,
    })
}

/// The index of `--algo` among `names`, of which the first is the default.
fn algorithm(arguments: &Route, names: &[&str], ground: &str) -> Result<usize, BadInput> {
    let Some(name) = &arguments.algo else { return Ok(0) };
    let all = ON_GRIDS.iter().map(|&(name, _)| name).chain(ON_POLYGONS);
    let unsuited = |_| format!("`{name}` does not work on {ground}; use {}", names.join(", "));
    let index = find("algorithm", name, all)
        .and_then(|_| find("algorithm", name, names.iter().copied()).map_err(unsuited));
    index.map_err(|cause| BadInput::new("--algo", cause))
}

fn method(arguments: &Route, grid: &Grid) -> Result<Method, BadInput> {
    if arguments.radius > 0.0 {
        return Err(BadInput::new(
            "--radius",
            "a radius is for a level of polygons, and not tiles",
        ));
    }
    let (_, chosen) = ON_GRIDS[algorithm(arguments, &ON_GRIDS.map(|(name, _)| name), "tiles")?];
    let method = Method::new(chosen);
    let refusal = |cause| BadInput::new(&arguments.level, format!("{cause}; use astar"));
    method.check(grid).map(|()| method).map_err(refusal)
}

fn on_grid(grid: &Grid, method: Method, ends: [DVec2; 2]) -> Result<Answer, BadInput> {
    let place = |flag, end: glam::DVec2| {
        Point(end.x, end.y).tile(grid.size()).map_err(|cause| BadInput::new(flag, cause))
    };
    let from = place("--from", ends[0])?;
    let to = place("--to", ends[1])?;
    let mut search = Search::default();
    let path = search.find(grid, method, from, to).expect("the method was checked");
    let expanded = search.expanded();
    // On the largest grids, the search and the points should not take memory at once.
    drop(search);
    let cost = path.as_ref().map(|path| path.cost);
    let points = path.iter().flat_map(|path| &path.points).map(|tile| tile.as_dvec2()).collect();
    Ok(Answer { cost, points, expanded, is_optimal: method.is_optimal(), area: None })
}

fn on_polygons(
    mut floor: Floor,
    arguments: &Route,
    [from, to]: [DVec2; 2],
) -> Result<Answer, BadInput> {
    let is_optimal = ON_POLYGONS[algorithm(arguments, &ON_POLYGONS, "polygons")?] == "exact";
    floor.radius = arguments.radius;
    let mesh =
        NavMesh::build(&floor).map_err(|error| BadInput::new("--radius", error.to_string()))?;
    let mut navigator = Navigator::default();
    let path = if is_optimal {
        navigator.exact(&mesh, from, to)
    } else {
        navigator.funnel(&mesh, from, to)
    };
    let cost = path.as_ref().map(|path| path.length);
    let points = path.map(|path| path.points).unwrap_or_default();
    Ok(Answer { cost, points, expanded: navigator.expanded(), is_optimal, area: Some(mesh.area()) })
}

impl Answer {
    fn json(&self, out: &mut impl Write) -> io::Result<()> {
        #[derive(Serialize)]
        struct Json<'a> {
            found: bool,
            cost: Option<f64>,
            #[serde(serialize_with = "plain_points")]
            points: &'a [DVec2],
            expanded: u32,
            always_cheapest: bool,
            #[serde(skip_serializing_if = "Option::is_none")]
            area: Option<f64>,
        }
        let json = Json {
            found: self.cost.is_some(),
            cost: self.cost,
            points: &self.points,
            expanded: self.expanded,
            always_cheapest: self.is_optimal,
            area: self.area,
        };
        serde_json::to_writer(&mut *out, &json)?;
        writeln!(out)
    }

    fn table(&self, out: &mut impl Write) -> io::Result<()> {
        let caveat = if self.is_optimal { "" } else { ", by a search that is not always cheapest" };
        match self.cost {
            Some(cost) => writeln!(out, "cost      {cost:.3}{caveat}")?,
            None => writeln!(out, "cost      none: there is no path")?,
        }
        writeln!(out, "expanded  {}", self.expanded)?;
        if let Some(area) = self.area {
            writeln!(out, "area      {area:.3}")?;
        }
        for (index, point) in self.points.iter().enumerate() {
            let heading = if index == 0 { "points" } else { "" };
            writeln!(out, "{heading:10}{},{}", point.x, point.y)?;
        }
        Ok(())
    }
}

/// Writes a whole number with no `.0`, so that a script can use a tile's place as an index.
fn plain_points<S: Serializer>(points: &[DVec2], serializer: S) -> Result<S::Ok, S::Error> {
    let plain = |number: f64| {
        let whole = number as i64;
        if whole as f64 == number { json!(whole) } else { json!(number) }
    };
    serializer.collect_seq(points.iter().map(|point| point.to_array().map(plain)))
}

fn benchmark(
    grid: &Grid,
    method: Method,
    file: &Path,
    is_json: bool,
    out: &mut impl Write,
) -> Result<(), Failure> {
    let queries = movingai::read_queries(&Source::read(file)?, Some(grid.size()))?;
    let start = Instant::now();
    let mut search = Search::default();
    grid.prepare(method);
    let prepare_ms = start.elapsed().as_secs_f64() * 1e3;
    let start = Instant::now();
    let cost = |query: &movingai::Query| {
        Some(search.find(grid, method, query.start, query.goal).ok()??.cost)
    };
    let costs: Vec<Option<f64>> = queries.iter().map(cost).collect();
    let mean_us = start.elapsed().as_secs_f64() * 1e6 / queries.len().max(1) as f64;
    let gaps = costs.iter().zip(&queries).filter_map(|(&cost, query)| Some(cost? - query.length));
    let matched = gaps.filter(|gap| gap.abs() <= TOLERANCE).count();
    let [prepare_ms, mean_us] = [prepare_ms, mean_us].map(|time| (time * 1e3).round() / 1e3);
    let result = json!({
        "queries": queries.len(),
        "matched": matched,
        "no_path": costs.iter().filter(|cost| cost.is_none()).count(),
        "costs": costs,
        "prepare_ms": prepare_ms,
        "mean_us": mean_us,
    });
    if is_json {
        return Ok(writeln!(out, "{result}")?);
    }
    for (name, value) in result.as_object().into_iter().flatten() {
        if name != "costs" {
            writeln!(out, "{name:12}{value}")?;
        }
    }
    Ok(())
}
