//! A probability map, after Damián Isla, "Probabilistic Target Tracking and Search Using Occupancy
//! Maps" (2006). Plain diffusion would leave most of the chance where the target was lost, so this
//! keeps a share for each heading, and those mostly carry on.

use super::{index, tile};
use crate::ai::invalid::{Invalid, require, require_share};
use glam::{IVec2, Vec2};

const HEADINGS: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];
/// The odds of going on, turning right, turning back and turning left.
const TURNS: [f32; 4] = [4.0, 1.5, 0.15, 1.5];
/// With less chance than this left, it must have been wrong.
const DOUBT: f32 = 1e-6;
/// A chance that is too small to matter would still be slow to multiply.
const FAINTEST: f32 = 1e-20;

/// An occupancy map: the chance that something is on each tile. The chances always sum to 1.
///
/// ```
/// use mindcade::ai::glam::{Vec2, ivec2};
/// use mindcade::ai::sense::Belief;
///
/// let mut belief = Belief::new(ivec2(3, 1), |_| true);
/// belief.hint(ivec2(1, 0), Vec2::ZERO, 1.0)?;
/// belief.spread(|_| Some(0.0))?;
/// belief.wipe(&[(ivec2(0, 0), 1.0)]);
/// assert_eq!(belief.chance(ivec2(2, 0)), 1.0);
/// # Ok::<(), mindcade::ai::Invalid>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(remote = "Self"))]
#[doc(alias = "occupancy map", alias = "OccupancyMap", alias = "probability map")]
pub struct Belief {
    size: IVec2,
    is_floor: Vec<bool>,
    /// For each tile and heading.
    chances: Vec<[f32; 4]>,
}

#[cfg(feature = "serde")]
crate::ai::invalid::checked_when_loaded!(Belief);

impl Belief {
    /// It could be on any tile of floor. If there is no floor, every chance is 0.
    pub fn new(size: IVec2, is_floor: impl Fn(IVec2) -> bool) -> Self {
        let size = size.max(IVec2::ZERO);
        let is_floor: Vec<_> =
            (0..size.element_product() as usize).map(|n| is_floor(tile(size, n))).collect();
        let mut belief = Self { size, chances: vec![[0.0; 4]; is_floor.len()], is_floor };
        belief.wipe(&[]);
        belief
    }

    #[cfg(feature = "serde")]
    fn check(&self) -> Result<(), Invalid> {
        let tiles = self.size.as_i64vec2().element_product() as usize;
        let fits = self.chances.len() == tiles && self.is_floor.len() == tiles;
        require(fits && self.size.min_element() >= 0, "the chances", "one for each tile")
    }

    /// That of one tile.
    pub fn chance(&self, tile: IVec2) -> f32 {
        index(self.size, tile).map_or(0.0, |index| self.chances[index].iter().sum())
    }

    /// Moves a `share` of all the chance to one tile, mostly heading along `velocity`. A sighting is a share of 1.
    pub fn hint(&mut self, tile: IVec2, velocity: Vec2, share: f32) -> Result<(), Invalid> {
        require_share(share, "a hint's share")?;
        require(velocity.is_finite(), "a hint's velocity", "finite")?;
        // Nothing can be inside a wall, so a hint from there tells it nothing.
        let Some(index) = self.floor(tile) else { return Ok(()) };
        let odds = HEADINGS.map(|way| 0.1 + way.as_vec2().dot(velocity).max(0.0));
        let total: f32 = odds.iter().sum();
        for chance in self.chances.as_flattened_mut().iter_mut() {
            *chance *= 1.0 - share;
        }
        for (chance, odds) in self.chances[index].iter_mut().zip(odds) {
            *chance += share * odds / total;
        }
        Ok(())
    }

    /// Lets it take one step to a tile beside it. `linger` is the chance that it stays on a tile
    /// instead, or `None` for one that it cannot enter just now.
    pub fn spread(&mut self, linger: impl Fn(IVec2) -> Option<f32>) -> Result<(), Invalid> {
        let lingers: Vec<_> = (0..self.chances.len())
            .map(|n| linger(tile(self.size, n)).filter(|_| self.is_floor[n]))
            .collect();
        for &linger in lingers.iter().flatten() {
            require_share(linger, "the chance of lingering")?;
        }
        let mut next = vec![[0.0; 4]; self.chances.len()];
        for (from, chances) in self.chances.iter().enumerate() {
            if *chances == [0.0; 4] {
                continue;
            }
            let at = tile(self.size, from);
            // For each heading, the tile that lies that way, if it can be entered.
            let exits =
                HEADINGS.map(|way| index(self.size, at + way).filter(|&to| lingers[to].is_some()));
            for (heading, &chance) in chances.iter().enumerate() {
                if chance <= FAINTEST {
                    continue;
                }
                let odds = |way: usize| exits[way].map_or(0.0, |_| TURNS[(way + 4 - heading) % 4]);
                let total = odds(0) + odds(1) + odds(2) + odds(3);
                let staying =
                    if total > 0.0 { chance * lingers[from].unwrap_or(0.0) } else { chance };
                next[from][heading] += staying;
                for (way, exit) in exits.into_iter().enumerate() {
                    if let Some(to) = exit {
                        next[to][way] += (chance - staying) * odds(way) / total;
                    }
                }
            }
        }
        self.chances = next;
        Ok(())
    }

    /// It was looked for and not found. Each tile comes with the chance that it would have been, had
    /// it been there. If that rules out everywhere it could be, it could be anywhere else.
    pub fn wipe(&mut self, looks: &[(IVec2, f32)]) {
        self.rule_out(looks);
        if self.normalise() {
            return;
        }
        // It is nowhere that was thought possible, so it could be anywhere that is not in view.
        self.cover_the_floor();
        self.rule_out(looks);
        if self.normalise() {
            return;
        }
        // The whole floor is in view, so the looks cannot be trusted either.
        self.cover_the_floor();
        self.normalise();
    }

    fn rule_out(&mut self, looks: &[(IVec2, f32)]) {
        for &(tile, sureness) in looks {
            let Some(index) = self.floor(tile) else { continue };
            for chance in &mut self.chances[index] {
                *chance *= (1.0 - sureness).clamp(0.0, 1.0);
            }
        }
    }

    /// Makes the chances sum to 1, and returns true, unless next to none is left.
    fn normalise(&mut self) -> bool {
        // Adding in pairs is quicker, since the two halves do not wait for each other.
        let total: f32 = self.chances.iter().map(|[a, b, c, d]| (a + b) + (c + d)).sum();
        if total > DOUBT {
            for chance in self.chances.as_flattened_mut() {
                *chance /= total;
            }
        }
        total > DOUBT
    }

    fn cover_the_floor(&mut self) {
        for (chances, &is_floor) in self.chances.iter_mut().zip(&self.is_floor) {
            chances.fill(if is_floor { 1.0 } else { 0.0 });
        }
    }

    fn floor(&self, tile: IVec2) -> Option<usize> {
        index(self.size, tile).filter(|&index| self.is_floor[index])
    }
}
