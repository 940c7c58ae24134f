//! Making a cave.

use super::cave::{BOARD, Cave, Chamber, Contents, Tunnel};
use super::params::Params;
use crate::sim::{Random, Setup};
use glam::{IVec2, ivec2, vec2};
use rand::RngExt;

/// A random cave has about this many columns of chambers for each row.
const ASPECT_RATIO: f32 = 1.6;
const MOST_TUNNEL_COST: u32 = 4;

#[derive(Clone, Copy)]
pub enum Layout {
    Cave,
    Cliff,
}

impl Layout {
    /// They are in the order of the scene's modes.
    pub fn of(setup: &Setup) -> Self {
        [Self::Cave, Self::Cliff][setup.mode]
    }
}

pub fn dig(layout: Layout, params: &Params, rng: &mut Random) -> Cave {
    let mut cave = match layout {
        Layout::Cave => random_cave(params, rng),
        Layout::Cliff => cliff(rng),
    };
    for tunnel in &mut cave.tunnels {
        tunnel.is_cut = params.is_sealed && tunnel.ends.contains(&cave.exit);
    }
    cave.has_costs = params.has_costs;
    cave.survey();
    cave
}

/// Chambers in columns, each moved off its place by up to `jitter` of a cell.
fn lattice(count: u32, rows: u32, jitter: f32, rng: &mut Random) -> Vec<Chamber> {
    let size = vec2(count.div_ceil(rows) as f32, rows as f32);
    let mut chambers = Vec::new();
    for index in 0..count {
        let cell = ivec2((index / rows) as i32, (index % rows) as i32);
        let nudge = (vec2(rng.random(), rng.random()) * 2.0 - 1.0) * jitter;
        let position = (cell.as_vec2() + 0.5 + nudge) / size * BOARD;
        chambers.push(Chamber { position, cell, contents: Contents::Nothing });
    }
    chambers
}

/// `None` if either cell has no chamber.
fn tunnel_between(chambers: &[Chamber], cells: [IVec2; 2], cost: u32) -> Option<Tunnel> {
    let [one, other] = cells.map(|cell| chambers.iter().position(|chamber| chamber.cell == cell));
    Some(Tunnel { ends: [one?, other?], cost, is_cut: false })
}

/// Fisher-Yates. It draws `u32`s, so that every platform gets the same order.
fn shuffle<T>(items: &mut [T], rng: &mut Random) {
    for last in 1..items.len() {
        items.swap(last, rng.random_range(0..=last as u32) as usize);
    }
}

/// It starts in the middle of the left side, and its exit is somewhere on the right.
fn random_cave(params: &Params, rng: &mut Random) -> Cave {
    let rows = (params.chambers as f32 / ASPECT_RATIO).sqrt().round() as u32;
    let chambers = lattice(params.chambers, rows, 0.2, rng);
    let start = rows as usize / 2;
    let exit = (params.chambers - 1 - rng.random_range(0..rows)) as usize;

    let mut tunnels = possible_tunnels(&chambers, rng);
    shuffle(&mut tunnels, rng);
    // The tunnel east from the start goes first and so is kept. A first push then leads somewhere.
    let east_from_start = [start, start + rows as usize];
    tunnels.sort_by_key(|tunnel| tunnel.ends != east_from_start);
    keep_spanning_tree(&mut tunnels, chambers.len(), params.spare_tunnel_share, rng);

    let mut cave = Cave::new(chambers, tunnels, start, exit);
    furnish(&mut cave, params, rng);
    cave
}

/// Each square of the lattice has only one of its diagonals, so that no two tunnels cross.
fn possible_tunnels(chambers: &[Chamber], rng: &mut Random) -> Vec<Tunnel> {
    let mut tunnels = Vec::new();
    for &Chamber { cell, .. } in chambers {
        let east = cell + IVec2::X;
        let south = cell + IVec2::Y;
        let diagonal = if rng.random_bool(0.5) { [cell, cell + IVec2::ONE] } else { [east, south] };
        for cells in [[cell, east], [cell, south], diagonal] {
            let cost = rng.random_range(1..=MOST_TUNNEL_COST);
            if let Some(tunnel) = tunnel_between(chambers, cells, cost) {
                tunnels.push(tunnel);
            }
        }
    }
    tunnels
}

/// Kruskal's method keeps each tunnel that joins two separate groups of chambers. This keeps a
/// share of the spare ones too, which make loops.
fn keep_spanning_tree(
    tunnels: &mut Vec<Tunnel>,
    chamber_count: usize,
    spare_share: f32,
    rng: &mut Random,
) {
    let mut groups: Vec<usize> = (0..chamber_count).collect();
    tunnels.retain(|tunnel| {
        let [one, other] = tunnel.ends.map(|end| groups[end]);
        if one == other {
            return rng.random::<f32>() < spare_share;
        }
        for group in &mut groups {
            if *group == one {
                *group = other;
            }
        }
        true
    });
}

fn furnish(cave: &mut Cave, params: &Params, rng: &mut Random) {
    let is_free = |&chamber: &usize| chamber != cave.start && chamber != cave.exit;
    let mut free_chambers: Vec<usize> = (0..cave.chambers.len()).filter(is_free).collect();
    shuffle(&mut free_chambers, rng);

    let mut monsters_left = params.monsters;
    let mut treasures_left = params.treasures;
    for chamber in free_chambers {
        if monsters_left > 0 && try_to_place_monster(cave, chamber) {
            monsters_left -= 1;
        } else if treasures_left > 0 {
            cave.chambers[chamber].contents = Contents::Treasure;
            treasures_left -= 1;
        }
    }
}

/// A monster stays only if every harmless chamber still has a safe way out.
fn try_to_place_monster(cave: &mut Cave, chamber: usize) -> bool {
    cave.chambers[chamber].contents = Contents::Monster;
    cave.survey();
    let is_fair = (0..cave.chambers.len())
        .all(|other| cave.is_harmful(other) || cave.safe_distances[other].is_some());
    if !is_fair {
        cave.chambers[chamber].contents = Contents::Nothing;
    }
    is_fair
}

/// After the cliff walk of Sutton and Barto. The bottom row is all pits, with the exit at its end.
fn cliff(rng: &mut Random) -> Cave {
    const COLUMNS: u32 = 8;
    const ROWS: u32 = 4;
    const BOTTOM_ROW: i32 = ROWS as i32 - 1;
    let mut chambers = lattice(COLUMNS * ROWS, ROWS, 0.04, rng);
    // The start is in the first column, a step back from the edge.
    let start = BOTTOM_ROW as usize - 1;
    let exit = chambers.len() - 1;
    for chamber in chambers[..exit].iter_mut().filter(|chamber| chamber.cell.y == BOTTOM_ROW) {
        chamber.contents = Contents::Pit;
    }

    let mut tunnels = Vec::new();
    for chamber in chambers.iter().filter(|chamber| chamber.cell.y < BOTTOM_ROW) {
        for step in [IVec2::X, IVec2::Y] {
            if let Some(tunnel) = tunnel_between(&chambers, [chamber.cell, chamber.cell + step], 1)
            {
                tunnels.push(tunnel);
            }
        }
    }
    Cave::new(chambers, tunnels, start, exit)
}
