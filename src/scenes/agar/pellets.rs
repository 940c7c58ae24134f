//! Food. Pellets never move and come by the thousand, so they live in squares and not in hecs.

use super::rules::Rules;
use crate::sim::{DT, Random};
use glam::{UVec2, Vec2};
use rand::RngExt;
use serde::Serialize;

/// The side of a square, in world units.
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

#[derive(Clone, Debug, Serialize)]
pub struct Pellets {
    arena_size: Vec2,
    /// How many squares there are across and down.
    grid_size: UVec2,
    /// The pellets in each square, row by row.
    squares: Vec<Vec<Vec2>>,
    /// The centres of the patches.
    patches: Vec<Vec2>,
    /// How many have been eaten and have not grown back.
    missing: u32,
    /// The part of a pellet that has grown so far.
    growing: f32,
}

/// A random place at least `margin` from the walls.
pub fn random_place(size: Vec2, margin: f32, rng: &mut Random) -> Vec2 {
    margin + Vec2::new(rng.random(), rng.random()) * (size - 2.0 * margin)
}

pub fn random_direction(rng: &mut Random) -> Vec2 {
    Vec2::from_angle(rng.random_range(0.0..std::f32::consts::TAU))
}

impl Pellets {
    pub fn new(rules: &Rules, rng: &mut Random) -> Self {
        let mut pellets = Self::bare(rules, rng);
        for _ in 0..rules.pellets {
            pellets.grow(rng);
        }
        pellets
    }

    fn bare(rules: &Rules, rng: &mut Random) -> Self {
        let arena_size = rules.size;
        let grid_size = (arena_size / SQUARE).ceil().as_uvec2();
        let patches = (0..rules.pellets.div_ceil(PELLETS_PER_PATCH))
            .map(|_| random_place(arena_size, PATCH_RADIUS + MARGIN, rng))
            .collect();
        let squares = vec![Vec::new(); (grid_size.x * grid_size.y) as usize];
        Self { arena_size, grid_size, squares, patches, missing: 0, growing: 0.0 }
    }

    /// These pellets in an arena of another size, or with another amount of food.
    pub fn refitted(&self, rules: &Rules, rng: &mut Random) -> Self {
        let mut pellets = Self::bare(rules, rng);
        let fits = |pellet: &Vec2| pellet.cmple(rules.size - MARGIN).all();
        let old_total = self.all().count() as u32 + self.missing;
        let share_kept = (f64::from(rules.pellets) / f64::from(old_total.max(1))).min(1.0);
        let mut kept = 0;
        for pellet in self.all().filter(fits) {
            if kept < rules.pellets && rng.random_bool(share_kept) {
                pellets.add(pellet);
                kept += 1;
            }
        }
        pellets.missing = rules.pellets - kept;
        pellets
    }

    pub fn heap_bytes(&self) -> usize {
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
                self.patches[patch] = random_place(self.arena_size, PATCH_RADIUS + MARGIN, rng);
            }
            self.patches[patch] + random_direction(rng) * PATCH_RADIUS * rng.random::<f32>()
        } else {
            random_place(self.arena_size, MARGIN, rng)
        };
        self.add(position);
    }

    /// The index of each square that the box round a circle overlaps.
    fn squares_near(&self, centre: Vec2, radius: f32) -> impl Iterator<Item = usize> + use<> {
        let square_of = |point: Vec2| (point / SQUARE).as_uvec2().min(self.grid_size - 1);
        let low = square_of(centre - radius);
        let high = square_of(centre + radius);
        let columns = self.grid_size.x;
        (low.y..high.y + 1)
            .flat_map(move |y| (low.x..high.x + 1).map(move |x| (y * columns + x) as usize))
    }
}
