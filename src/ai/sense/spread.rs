//! Dijkstra's search from one tile to all, which is how a sound spreads.

use super::index;
use glam::{IVec2, ivec2};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const STEPS: [[i8; 2]; 8] = [[1, 0], [0, 1], [-1, 0], [0, -1], [1, 1], [-1, 1], [-1, -1], [1, -1]];

/// What the cheapest way from a source to each tile costs. Followed backwards, it is a route too.
///
/// ```
/// use mindcade::ai::{glam::ivec2, sense::Spread};
///
/// // A shut door halfway along a passage muffles as much as five tiles of air.
/// let sound = Spread::new(ivec2(9, 1), ivec2(0, 0), 10.0, &|tile| if tile.x == 4 { 5.0 } else { 1.0 });
/// assert_eq!((sound.cost(ivec2(5, 0)), sound.cost(ivec2(8, 0))), (Some(9.0), None));
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Spread {
    size: IVec2,
    /// Each tile's cost, and the step back towards the source.
    tiles: Vec<(f32, [i8; 2])>,
}

impl Spread {
    /// `price` is what a unit of distance into a tile costs, and is infinite for a wall. It stops at `limit`.
    pub fn new(size: IVec2, source: IVec2, limit: f32, price: &dyn Fn(IVec2) -> f32) -> Self {
        // With a border of wall, no step needs to test for the edge.
        let width = size.x + 2;
        let padded = |tile: IVec2| ((tile.y + 1) * width + tile.x + 1) as usize;
        let all = || (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)));
        let mut prices = vec![f32::INFINITY; (width * (size.y + 2)) as usize];
        all().for_each(|tile| prices[padded(tile)] = price(tile));
        let (mut tiles, mut open) =
            (vec![(f32::INFINITY, [0; 2]); prices.len()], BinaryHeap::new());
        if index(size, source).is_some() {
            tiles[padded(source)].0 = 0.0;
            open.push(Reverse(padded(source) as u64));
        }
        while let Some(Reverse(word)) = open.pop() {
            let (cost, at) = (f32::from_bits((word >> 32) as u32), word as i32);
            if cost > tiles[at as usize].0 {
                continue;
            }
            for [x, y] in STEPS {
                let (across, down) = (i32::from(x), i32::from(y) * width);
                let (next, is_diagonal) = ((at + across + down) as usize, x != 0 && y != 0);
                let cost =
                    cost + prices[next] * if is_diagonal { std::f32::consts::SQRT_2 } else { 1.0 };
                let cuts_corner = || {
                    is_diagonal
                        && (prices[(at + across) as usize] + prices[(at + down) as usize])
                            .is_infinite()
                };
                if cost < tiles[next].0 && cost <= limit && !cuts_corner() {
                    tiles[next] = (cost, [-x, -y]);
                    // Positive numbers sort as their bits do.
                    open.push(Reverse(u64::from(cost.to_bits()) << 32 | next as u64));
                }
            }
        }
        let tiles = all().map(|tile| tiles[padded(tile)]).collect();
        Self { size, tiles }
    }

    /// `None` if it did not get there.
    pub fn cost(&self, tile: IVec2) -> Option<f32> {
        Some(self.tiles[index(self.size, tile)?].0).filter(|cost| cost.is_finite())
    }

    /// The tiles after this one, on the way back to the source.
    pub fn way_back(&self, tile: IVec2) -> impl Iterator<Item = IVec2> {
        let back = |&tile: &IVec2| {
            let [x, y] = self.tiles[index(self.size, tile)?].1;
            ([x, y] != [0, 0]).then(|| tile + ivec2(x.into(), y.into()))
        };
        std::iter::successors(Some(tile), back).skip(1)
    }
}
