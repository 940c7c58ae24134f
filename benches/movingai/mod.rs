//! Reading a Moving AI map and its queries, from the folder that `MOVINGAI` names.

use mindcade::ai::glam::{UVec2, uvec2};
use mindcade::ai::grid::{Grid, Tile};
use std::path::PathBuf;

pub struct Map {
    pub grid: Grid,
    pub queries: Vec<Query>,
}

pub struct Query {
    pub from: UVec2,
    pub to: UVec2,
    /// That of the shortest path.
    pub length: f64,
}

/// `None`, with a word of why, if no folder has been named.
pub fn read(name: &str) -> Option<Map> {
    let Some(folder) = std::env::var_os("MOVINGAI").map(PathBuf::from) else {
        println!("skipped: set MOVINGAI to a folder with {name}.map and {name}.map.scen");
        return None;
    };
    let [map, queries] = ["map", "map.scen"].map(|ending| {
        let path = folder.join(format!("{name}.{ending}"));
        std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"))
    });
    let rows: Vec<&[u8]> = map.lines().skip(4).map(str::as_bytes).collect();
    let tile = |at: UVec2| match rows[at.y as usize][at.x as usize] {
        b'.' | b'G' | b'S' => Tile::Ground,
        b'W' => Tile::Lake,
        _ => Tile::Wall,
    };
    let query = |line: &str| {
        let numbers: Vec<f64> = line.split_whitespace().skip(4).flat_map(str::parse).collect();
        let [x, y, to_x, to_y, length] = numbers[..] else { return None };
        Some(Query { from: uvec2(x as u32, y as u32), to: uvec2(to_x as u32, to_y as u32), length })
    };
    Some(Map {
        grid: Grid::from_fn(uvec2(rows[0].len() as u32, rows.len() as u32), tile),
        queries: queries.lines().filter_map(query).collect(),
    })
}
