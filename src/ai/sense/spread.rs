//! Dijkstra's search from one tile to all, which is how a sound spreads.
//!
//! [`graph`](crate::ai::graph) can do the same. This keeps only a flat array, which is quicker on tiles.

use super::index;
use crate::ai::invalid::{Invalid, require};
use crate::ai::open_cell::OpenCell;
use glam::{IVec2, ivec2};
use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::f32::consts::SQRT_2;

/// A step to a neighbouring tile. It is small, since every tile keeps one.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Step {
    x: i8,
    y: i8,
}

const fn step(x: i8, y: i8) -> Step {
    Step { x, y }
}

const LONGEST_SIDE: i32 = 1 << 14;
const STAY: Step = step(0, 0);
const STEPS: [Step; 8] = [
    step(1, 0),
    step(0, 1),
    step(-1, 0),
    step(0, -1),
    step(1, 1),
    step(-1, 1),
    step(-1, -1),
    step(1, -1),
];

/// How the search got to one tile.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Arrival {
    cost: f32,
    /// The step towards the source.
    back: Step,
}

/// A Dijkstra map: what the cheapest way from a source to each tile costs. Followed backwards, it is a
/// route too.
///
/// ```
/// use mindcade::ai::{glam::ivec2, sense::Spread};
///
/// // A shut door halfway along a passage muffles as much as five tiles of air.
/// let sound = Spread::new(ivec2(9, 1), ivec2(0, 0), 10.0, &|tile| if tile.x == 4 { 5.0 } else { 1.0 })?;
/// assert_eq!((sound.cost(ivec2(5, 0)), sound.cost(ivec2(8, 0))), (Some(9.0), None));
/// # Ok::<(), mindcade::ai::Invalid>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
#[doc(alias = "Dijkstra map", alias = "DijkstraMap", alias = "distance field")]
pub struct Spread {
    size: IVec2,
    tiles: Vec<Arrival>,
}

impl Spread {
    /// `price` is what a unit of distance into a tile costs, and is infinite for a wall. It stops at `limit`.
    pub fn new(
        size: IVec2,
        source: IVec2,
        limit: f32,
        price: &dyn Fn(IVec2) -> f32,
    ) -> Result<Self, Invalid> {
        let fits = size.min_element() >= 0 && size.max_element() <= LONGEST_SIDE;
        require(fits, "each side", "from 0 to 16,384 tiles")?;
        require(!limit.is_nan(), "the limit", "a number")?;
        // With a border of wall, no step needs to test for the edge.
        let width = size.x + 2;
        let padded = |tile: IVec2| ((tile.y + 1) * width + tile.x + 1) as usize;
        let all = || (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)));
        let mut prices = vec![f32::INFINITY; (width * (size.y + 2)) as usize];
        for tile in all() {
            prices[padded(tile)] = price(tile);
        }
        require(prices.iter().all(|&price| price >= 0.0), "each tile's price", "at least 0")?;
        let mut tiles = vec![Arrival { cost: f32::INFINITY, back: STAY }; prices.len()];
        let mut open = BinaryHeap::new();
        if index(size, source).is_some() {
            tiles[padded(source)].cost = 0.0;
            open.push(Reverse(OpenCell::new(0.0, padded(source))));
        }
        while let Some(Reverse(nearest)) = open.pop() {
            let at = nearest.index() as i32;
            // A cheaper way to it has been found since it was put in.
            if nearest.cost() > tiles[at as usize].cost {
                continue;
            }
            for Step { x, y } in STEPS {
                let across = i32::from(x);
                let down = i32::from(y) * width;
                let next = (at + across + down) as usize;
                let is_diagonal = x != 0 && y != 0;
                let length = if is_diagonal { SQRT_2 } else { 1.0 };
                let cost = nearest.cost() + prices[next] * length;
                let is_wall = |offset: i32| prices[(at + offset) as usize].is_infinite();
                let cuts_corner = || is_diagonal && (is_wall(across) || is_wall(down));
                if cost < tiles[next].cost && cost <= limit && !cuts_corner() {
                    tiles[next] = Arrival { cost, back: step(-x, -y) };
                    open.push(Reverse(OpenCell::new(cost, next)));
                }
            }
        }
        let tiles = all().map(|tile| tiles[padded(tile)]).collect();
        Ok(Self { size, tiles })
    }

    /// `None` if it did not get there.
    pub fn cost(&self, tile: IVec2) -> Option<f32> {
        let cost = self.tiles[index(self.size, tile)?].cost;
        cost.is_finite().then_some(cost)
    }

    /// The tiles after this one, on the way back to the source.
    pub fn way_back(&self, tile: IVec2) -> impl Iterator<Item = IVec2> {
        let back = |&tile: &IVec2| {
            let step = self.tiles[index(self.size, tile)?].back;
            (step != STAY).then(|| tile + ivec2(step.x.into(), step.y.into()))
        };
        std::iter::successors(Some(tile), back).skip(1)
    }
}
