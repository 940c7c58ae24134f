//! A\* on a hex grid with terrain costs of your own, a few hexes in each frame.
//!
//! `cargo run --example hex_astar --no-default-features`

use mindcade::ai::Invalid;
use mindcade::ai::graph::{self, Progress, Query, Search};

/// Grass, forest, hills and water. Each row is half a hex to the right of the one above.
const MAP: [&str; 5] = ["..ff....", ".hf~~.h.", ".hf~~.h.", "..h~....", "........"];
const HEXES_A_FRAME: usize = 5;

/// Axial coordinates: `q` runs along a row, and `r` down the rows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Hex {
    q: i32,
    r: i32,
}

impl Hex {
    fn terrain(self) -> Option<char> {
        MAP.get(usize::try_from(self.r).ok()?)?.chars().nth(usize::try_from(self.q).ok()?)
    }

    /// What it costs to step onto this hex, if that can be done.
    fn cost(self) -> Option<u32> {
        match self.terrain()? {
            '.' => Some(1),
            'f' => Some(3),
            'h' => Some(5),
            _ => None,
        }
    }

    /// In steps. No step costs less than 1, so as a heuristic it never says too much.
    fn distance(&self, to: &Self) -> u32 {
        let across = (self.q + self.r).abs_diff(to.q + to.r);
        (self.q.abs_diff(to.q) + self.r.abs_diff(to.r) + across) / 2
    }
}

fn main() -> Result<(), Invalid> {
    let land = graph::from_fn(|&Hex { q, r }: &Hex| {
        let steps = [[1, 0], [1, -1], [0, -1], [-1, 0], [-1, 1], [0, 1]];
        let around = steps.map(|[right, down]| Hex { q: q + right, r: r + down });
        around.into_iter().filter_map(|hex| Some((hex, hex.cost()?)))
    });
    let towns = [Hex { q: 7, r: 0 }, Hex { q: 7, r: 3 }];
    let query = Query::nearest_of(&towns, Hex::distance);

    let mut search = Search::new();
    search.start(&land, [Hex { q: 0, r: 2 }], &query)?;
    let path = loop {
        match search.advance(&land, &query, HEXES_A_FRAME)? {
            Progress::Searching => println!("{} hexes so far", search.expanded()),
            Progress::Found(path) => break path,
            Progress::NoPath => unreachable!("this map has a way"),
        }
    };

    println!("The nearest town costs {} to reach:", path.cost);
    for (r, row) in (0..).zip(MAP) {
        let mark = |(q, terrain)| if path.nodes.contains(&Hex { q, r }) { '*' } else { terrain };
        let hexes: String = (0..).zip(row.chars()).flat_map(|hex| [mark(hex), ' ']).collect();
        println!("{}{hexes}", " ".repeat(r as usize));
    }
    Ok(())
}
