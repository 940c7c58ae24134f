//! What a guard can know, in a world of square tiles one unit wide.
//!
//! | Item | Answers |
//! |---|---|
//! | [`Eyes`] | How well can I see that? |
//! | [`Spread`], a Dijkstra map | How far has a sound come, round corners and through doors? |
//! | [`Suspicion`] | How worried am I? |
//! | [`Track`], a Kalman filter | Where is it now, when I saw it a moment ago? |
//! | [`Belief`], an occupancy map | Where could it be, when I have lost it? |
//! | [`FadingMemory`] | What did I see a moment ago, and how long ago was that? |
//! | [`Trigger`] | Has someone just come, stayed or gone? |
//!
//! Graded senses and levels of alertness follow Tom Leonard, "Building an AI Sensory System" (2003).
//!
//! ```
//! use mindcade::ai::glam::{IVec2, Vec2, vec2};
//! use mindcade::ai::sense::Eyes;
//!
//! let (eyes, guard, thief) = (Eyes::new(8.0, 1.6), vec2(0.5, 0.5), vec2(4.5, 0.5));
//! let clarity = |murk: fn(IVec2) -> f32| eyes.clarity(guard, Vec2::X, thief, murk);
//! assert_eq!(clarity(|_| 1.0), 0.5);
//! assert_eq!(clarity(|_| 1.5), 0.25);
//! assert_eq!(clarity(|tile| if tile.x == 2 { f32::INFINITY } else { 1.0 }), 0.0);
//! ```

mod alert;
mod belief;
mod fading;
mod sight;
mod spread;
#[cfg(test)]
mod tests;
mod track;

pub use alert::{Alertness, Signal, Suspicion, Trigger};
pub use belief::Belief;
pub use fading::{FadingMemory, Sighting};
pub use sight::Eyes;
pub use spread::Spread;
pub use track::Track;

use glam::IVec2;

/// A tile's place in a list that goes row by row, if it is on the grid.
fn index(size: IVec2, tile: IVec2) -> Option<usize> {
    tile.as_uvec2().cmplt(size.as_uvec2()).all().then(|| (tile.y * size.x + tile.x) as usize)
}

fn tile(size: IVec2, index: usize) -> IVec2 {
    IVec2::new(index as i32 % size.x, index as i32 / size.x)
}
