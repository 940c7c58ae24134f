//! Making a cave.

use super::cave::{BOARD, Cave, Chamber, Holds, Tunnel};
use crate::sim::{Random, Setup};
use glam::{IVec2, ivec2, vec2};
use rand::{RngExt, SeedableRng};

/// All that decides a cave.
#[derive(Clone, Copy, PartialEq)]
pub struct Plan {
    seed: u64,
    is_cliff: bool,
    nodes: u32,
    spare_share: f32,
    treasures: u32,
    monsters: u32,
    is_sealed: bool,
}

/// Column by column, each moved off its place by up to `jitter` of a step.
fn lattice(count: u32, rows: u32, jitter: f32, rng: &mut Random) -> Vec<Chamber> {
    let size = vec2(count.div_ceil(rows) as f32, rows as f32);
    let chamber = |index: u32| {
        let cell = ivec2((index / rows) as i32, (index % rows) as i32);
        let nudge = (vec2(rng.random(), rng.random()) * 2.0 - 1.0) * jitter;
        Chamber {
            position: (cell.as_vec2() + 0.5 + nudge) / size * BOARD,
            cell,
            holds: Holds::Nothing,
        }
    };
    (0..count).map(chamber).collect()
}

fn link(chambers: &[Chamber], cells: [IVec2; 2], cost: u32) -> Option<Tunnel> {
    let [one, other] = cells.map(|cell| chambers.iter().position(|it| it.cell == cell));
    Some(Tunnel { ends: [one?, other?], cost, is_cut: false })
}

fn shuffled<T>(mut all: Vec<T>, rng: &mut Random) -> Vec<T> {
    (1..all.len()).for_each(|last| all.swap(last, rng.random_range(0..=last as u32) as usize));
    all
}

impl Plan {
    pub fn new(setup: &Setup) -> Self {
        let params = &setup.params;
        let [nodes, treasures, monsters] =
            ["nodes", "treasures", "monsters"].map(|it| params.count(it));
        let (spare_share, is_sealed) = (params.number("tunnels"), params.switch("sealed"));
        Self {
            seed: setup.seed,
            is_cliff: setup.mode == 1,
            nodes,
            spare_share,
            treasures,
            monsters,
            is_sealed,
        }
    }

    pub fn dig(&self) -> Cave {
        let rng = &mut Random::seed_from_u64(self.seed);
        let mut cave = if self.is_cliff { cliff(rng) } else { self.furnish(self.warren(rng), rng) };
        let exit = cave.exit;
        cave.tunnels
            .iter_mut()
            .for_each(|it| it.is_cut = self.is_sealed && it.ends.contains(&exit));
        cave
    }

    /// A random spanning tree, by Kruskal's method, with some of the spare tunnels too.
    fn warren(&self, rng: &mut Random) -> Cave {
        let rows = (self.nodes as f32 / 1.6).sqrt().round() as u32;
        let chambers = lattice(self.nodes, rows, 0.2, rng);
        let (start, exit) =
            (rows as usize / 2, (self.nodes - 1 - rng.random_range(0..rows)) as usize);
        let mut all = Vec::new();
        for cell in chambers.iter().map(|chamber| chamber.cell) {
            let (east, south) = (cell + IVec2::X, cell + IVec2::Y);
            let diagonal = if rng.random_bool(0.5) { [cell, cell + 1] } else { [east, south] };
            let pairs = [[cell, east], [cell, south], diagonal];
            all.extend(
                pairs
                    .map(|cells| link(&chambers, cells, rng.random_range(1..=4)))
                    .into_iter()
                    .flatten(),
            );
        }
        // A first push towards the exit always leads somewhere.
        let mut tunnels = shuffled(all, rng);
        tunnels.sort_by_key(|tunnel| tunnel.ends != [start, start + rows as usize]);
        let mut groups: Vec<usize> = (0..chambers.len()).collect();
        tunnels.retain(|tunnel| {
            let [one, other] = tunnel.ends.map(|end| groups[end]);
            groups.iter_mut().filter(|group| **group == one).for_each(|group| *group = other);
            one != other || rng.random::<f32>() < self.spare_share
        });
        Cave::new(chambers, tunnels, start, exit)
    }

    fn furnish(&self, mut cave: Cave, rng: &mut Random) -> Cave {
        let rooms = (0..cave.chambers.len()).filter(|&it| it != cave.start && it != cave.exit);
        let (mut treasures, mut monsters) = (self.treasures, self.monsters);
        for room in shuffled(rooms.collect(), rng) {
            if monsters > 0 {
                cave.chambers[room].holds = Holds::Monster;
                cave.survey();
                if (0..cave.chambers.len())
                    .all(|it| cave.is_harmful(it) || cave.distances[it].is_some())
                {
                    monsters -= 1;
                    continue;
                }
            }
            cave.chambers[room].holds =
                if treasures > 0 { Holds::Treasure } else { Holds::Nothing };
            treasures = treasures.saturating_sub(1);
        }
        cave
    }
}

/// After the cliff walk of Sutton and Barto. The start is a step back from the edge.
fn cliff(rng: &mut Random) -> Cave {
    let mut chambers = lattice(32, 4, 0.04, rng);
    (0..7).for_each(|column| chambers[4 * column + 3].holds = Holds::Pit);
    let pairs = chambers.iter().flat_map(|it| IVec2::AXES.map(|step| [it.cell, it.cell + step]));
    let tunnels = pairs
        .filter(|[from, _]| from.y < 3)
        .filter_map(|cells| link(&chambers, cells, 1))
        .collect();
    Cave::new(chambers, tunnels, 2, 31)
}
