//! Steering behaviours, after Craig Reynolds, "Steering Behaviors For Autonomous Characters" (1999),
//! and Ian Millington, "AI for Games", chapter 3.
//!
//! Each behaviour looks at a [`Body`] and returns the acceleration that it wants. None moves
//! anything, so the results can be added, ranked, or turned into a push on a stick.
//!
//! ```
//! use mindcade::ai::glam::{Vec2, vec2};
//! use mindcade::ai::steering::{Body, pursue};
//!
//! let hunter = Body::new(Vec2::ZERO, Vec2::ZERO, 10.0, 40.0);
//! let push = pursue(&hunter, vec2(10.0, 0.0), vec2(0.0, 5.0), 2.0);
//! assert!(push.y > 0.0, "it aims ahead of the target");
//! ```

mod arrive;
mod avoid;
mod body;
mod chase;
mod combine;
mod context;
mod facing;
pub mod kinematic;
#[cfg(test)]
mod outcomes;
mod places;
mod swerve;
#[cfg(test)]
mod tests;
mod wander;

pub use arrive::{Arrive, arrive, arrive_braking, match_velocity};
pub use avoid::{Obstacle, Surroundings, keep_clear};
pub use body::{Body, Vector};
pub use chase::{evade, flee, predict, pursue, seek};
pub use combine::{blend, priority, truncated_sum};
pub use context::{ContextChoice, ContextMaps};
pub use facing::{Facing, align, face, look_where_going};
pub use places::{follow_path, hiding_place, interpose, offset_pursuit};
pub use swerve::{avoid_agents, avoid_obstacles, avoid_walls, separate, separate_or};
pub use wander::Wander;
