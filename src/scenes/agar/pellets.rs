//! Food. Pellets never move and come by the thousand, so they live in squares and not in hecs.

use super::rules::Rules;
use crate::sim::{DT, Random};
use glam::{UVec2, Vec2};
use rand::RngExt;

const SQUARE: f32 = 100.0;
/// Pellets keep this far from the walls, so that none needs a cell to scrape along one.
const MARGIN: f32 = 30.0;
/// The share of missing pellets that grows back each second.
const REGROWTH: f32 = 0.5;
/// Some pellets grow in patches, which makes some places worth more than others.
const PELLETS_PER_PATCH: u32 = 110;
const PATCH_SHARE: f64 = 0.25;
const PATCH_RADIUS: f32 = 170.0;
/// The chance that a patch moves elsewhere, each time a pellet grows in it.
const PATCH_MOVES: f64 = 0.02;

#[derive(Clone, Debug)]
pub struct Pellets {
    size: Vec2,
    shape: UVec2,
    squares: Vec<Vec<Vec2>>,
    patches: Vec<Vec2>,
    missing: u32,
    /// The part of a pellet that has grown so far.
    growing: f32,
}

/// A random place at least `margin` from the walls.
pub fn random_place(size: Vec2, margin: f32, rng: &mut Random) -> Vec2 {
    margin + Vec2::new(rng.random(), rng.random()) * (size - 2.0 * margin)
}

impl Pellets {
    pub fn new(rules: &Rules, rng: &mut Random) -> Self {
        let mut pellets = Self::bare(rules, rng);
        (0..rules.pellets).for_each(|_| pellets.grow(rng));
        pellets
    }

    fn bare(rules: &Rules, rng: &mut Random) -> Self {
        let (size, shape) = (rules.size, (rules.size / SQUARE).ceil().as_uvec2());
        let patches = (0..rules.pellets.div_ceil(PELLETS_PER_PATCH))
            .map(|_| random_place(size, PATCH_RADIUS + MARGIN, rng))
            .collect();
        let squares = vec![Vec::new(); (shape.x * shape.y) as usize];
        Self { size, shape, squares, patches, missing: 0, growing: 0.0 }
    }

    /// These pellets in an arena of another size, or with another amount of food.
    pub fn refitted(&self, rules: &Rules, rng: &mut Random) -> Self {
        let mut pellets = Self::bare(rules, rng);
        let fits = |pellet: &Vec2| pellet.cmple(rules.size - MARGIN).all();
        let (total, mut kept) = (self.all().count() as u32 + self.missing, 0);
        let share = (f64::from(rules.pellets) / f64::from(total.max(1))).min(1.0);
        for pellet in self.all().filter(fits) {
            if kept < rules.pellets && rng.random_bool(share) {
                pellets.add(pellet);
                kept += 1;
            }
        }
        pellets.missing = rules.pellets - kept;
        pellets
    }

    pub fn bytes(&self) -> usize {
        let places = self.squares.iter().map(Vec::len).sum::<usize>() + self.patches.len();
        size_of_val(&self.squares[..]) + places * size_of::<Vec2>()
    }

    pub fn regrow(&mut self, rng: &mut Random) {
        self.growing += self.missing as f32 * REGROWTH * DT;
        while self.growing >= 1.0 && self.missing > 0 {
            self.growing -= 1.0;
            self.missing -= 1;
            self.grow(rng);
        }
    }

    pub fn add(&mut self, position: Vec2) {
        let square = self.squares_near(position, 0.0).next().expect("every place has a square");
        self.squares[square].push(position);
    }

    pub fn all(&self) -> impl Iterator<Item = Vec2> {
        self.squares.iter().flatten().copied()
    }

    pub fn within(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = Vec2> {
        let nearby = self.squares_near(centre, radius).flat_map(|square| &self.squares[square]);
        nearby.copied().filter(move |pellet| pellet.distance_squared(centre) < radius * radius)
    }

    /// Removes each pellet inside the circle, and hands it to `eaten`.
    pub fn eat(&mut self, centre: Vec2, radius: f32, mut eaten: impl FnMut(Vec2)) {
        for square in self.squares_near(centre, radius) {
            let inside = |pellet: &mut Vec2| pellet.distance_squared(centre) < radius * radius;
            for pellet in self.squares[square].extract_if(.., inside) {
                self.missing += 1;
                eaten(pellet);
            }
        }
    }

    fn grow(&mut self, rng: &mut Random) {
        let position = if !self.patches.is_empty() && rng.random_bool(PATCH_SHARE) {
            let patch = rng.random_range(0..self.patches.len() as u32) as usize;
            if rng.random_bool(PATCH_MOVES) {
                self.patches[patch] = random_place(self.size, PATCH_RADIUS + MARGIN, rng);
            }
            let way = Vec2::from_angle(rng.random_range(0.0..std::f32::consts::TAU));
            self.patches[patch] + way * PATCH_RADIUS * rng.random::<f32>()
        } else {
            random_place(self.size, MARGIN, rng)
        };
        self.add(position);
    }

    fn squares_near(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = usize> + use<> {
        let square = |point: Vec2| (point / SQUARE).as_uvec2().min(self.shape - 1);
        let (low, high, columns) = (square(centre - radius), square(centre + radius), self.shape.x);
        (low.y..high.y + 1)
            .flat_map(move |y| (low.x..high.x + 1).map(move |x| (y * columns + x) as usize))
    }
}
