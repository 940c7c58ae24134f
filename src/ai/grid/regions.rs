//! Which tiles can reach each other, by union-find over each row's unbroken runs.
//!
//! No diagonal cuts a corner, so four directions reach all that eight do.

use super::Grid;
use glam::UVec2;

#[derive(Clone, Debug, Default)]
pub struct Regions {
    /// Each row's first run, with the total at the end.
    rows: Vec<u32>,
    /// Each run's first column, and the one after its last.
    runs: Vec<[u16; 2]>,
    /// For each run, an earlier one in its region, or itself. In the end, the earliest.
    labels: Vec<u32>,
}

impl Regions {
    pub fn new(grid: &Grid) -> Self {
        let mut regions = Self { rows: vec![0], ..Self::default() };
        let mut above = 0..0;
        for (row, y) in grid.tiles.chunks(grid.size.x as usize).zip(0u32..) {
            let first = regions.runs.len();
            let mut end = 0;
            for tiles in row.chunk_by(|&a, &b| a == b || a.joins(b)) {
                let start = end;
                let run = regions.runs.len();
                end += tiles.len() as u16;
                if tiles[0].cost().is_none() {
                    continue;
                }
                regions.runs.push([start, end]);
                regions.labels.push(run as u32);
                above.start += regions.runs[above.clone()].partition_point(|it| it[1] <= start);
                let touching = regions.runs[above.clone()].partition_point(|it| it[0] < end);
                for other in above.clone().take(touching) {
                    let start = regions.runs[other][0];
                    if tiles[0].joins(grid.tile(UVec2::new(start.into(), y - 1))) {
                        regions.join(run, other);
                    }
                }
            }
            above = first..regions.runs.len();
            regions.rows.push(above.end as u32);
        }
        for run in 0..regions.labels.len() {
            regions.labels[run] = regions.labels[regions.labels[run] as usize];
        }
        regions
    }

    /// The region of a tile that is not blocked.
    pub fn of(&self, at: UVec2) -> u32 {
        let [first, end] = [at.y, at.y + 1].map(|row| self.rows[row as usize] as usize);
        self.labels[first + self.runs[first..end].partition_point(|run| u32::from(run[1]) <= at.x)]
    }

    fn join(&mut self, one: usize, other: usize) {
        let [one, other] = [one, other].map(|mut run| {
            while self.labels[run] as usize != run {
                self.labels[run] = self.labels[self.labels[run] as usize];
                run = self.labels[run] as usize;
            }
            run
        });
        self.labels[one.max(other)] = one.min(other) as u32;
    }
}
