//! Jump links: which platforms can be reached from which, and how.
//!
//! Nobody places them by hand. [`discover`] tries a few maneuvers from each edge of each platform,
//! and keeps those that work. Let the trials use the very physics that moves a player. Then a link
//! always works, and when gravity is tuned, the links change with it. They are the edges of a
//! [`graph`](super::graph) whose nodes are platforms.
//!
//! ```
//! use mindcade::ai::glam::Vec2;
//! use mindcade::ai::jump::{self, Jumper, Link, Platform, Trials};
//!
//! const PLATFORMS: [Platform; 2] = [
//!     Platform { left: 0.0, right: 5.0, top: 0.0 },
//!     Platform { left: 7.0, right: 12.0, top: -3.0 },
//! ];
//!
//! /// It has one leap, at 6 across and 5 up. A flight is only the platform that it ends on.
//! struct Frog;
//!
//! impl Jumper for Frog {
//!     type Maneuver = f32;
//!     type Flight = usize;
//!
//!     fn maneuvers(&self, direction: f32) -> Vec<f32> {
//!         vec![6.0 * direction]
//!     }
//!     fn simulate(&self, take_off: Vec2, speed: &f32) -> Option<usize> {
//!         PLATFORMS.iter().position(|platform| {
//!             let seconds = jump::time_of_flight(5.0, 10.0, platform.top - take_off.y);
//!             let landing = seconds.map(|seconds| take_off.x + speed * seconds);
//!             landing.is_some_and(|x| (platform.left..platform.right).contains(&x))
//!         })
//!     }
//!     fn lands_on(&self, flight: &usize) -> usize {
//!         *flight
//!     }
//!     fn cost(&self, _: &Link<f32, usize>) -> f32 {
//!         1.0
//!     }
//! }
//!
//! let trials = Trials { before_edge: &[0.5, 2.0], run_up: 1.0, slack: 0.1 };
//! let links = jump::discover(&Frog, &PLATFORMS, &trials)?;
//! assert_eq!((links.len(), links[0].from, links[0].to), (1, 0, 1), "it cannot get back up");
//! # Ok::<(), mindcade::ai::Invalid>(())
//! ```

#[cfg(test)]
mod tests;

use super::invalid::{Invalid, require};
use glam::{Vec2, vec2};

/// Level ground, seen from the side.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Platform {
    /// Its least `x`.
    pub left: f32,
    /// Its greatest `x`.
    pub right: f32,
    /// Its `y`.
    pub top: f32,
}

/// A way from one platform to another.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[doc(alias = "off-mesh link")]
pub struct Link<M, F> {
    /// The index of the platform that it leaves.
    pub from: usize,
    /// And of the one that it ends on.
    pub to: usize,
    /// Where the maneuver must begin, at a full run.
    pub take_off_x: f32,
    /// What to do there.
    pub maneuver: M,
    /// What happened when that was tried.
    pub flight: F,
}

/// A character's physics, in the level that it is to cross.
pub trait Jumper {
    /// One way of working the controls.
    type Maneuver;
    /// What came of a maneuver, such as its arc.
    type Flight;

    /// Those that are worth trying. `direction` is 1 for right, or -1 for left.
    fn maneuvers(&self, direction: f32) -> Vec<Self::Maneuver>;

    /// Plays a maneuver in the head, from a full run. `None` if it ends on no platform.
    fn simulate(&self, take_off: Vec2, maneuver: &Self::Maneuver) -> Option<Self::Flight>;

    /// The index of the platform that a flight ends on.
    fn lands_on(&self, flight: &Self::Flight) -> usize;

    /// Only the cheapest link of each kind is kept between two platforms, to keep searches small.
    fn cost(&self, link: &Link<Self::Maneuver, Self::Flight>) -> f32;

    /// Whether two flights are of one kind: both drops, say, or both climbs.
    fn is_same_kind(&self, _one: &Self::Flight, _other: &Self::Flight) -> bool {
        true
    }
}

/// Where maneuvers are tried from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trials<'a> {
    /// How far before the edge each take-off is.
    pub before_edge: &'a [f32],
    /// The room that it needs behind a take-off, to turn round and get to full speed.
    pub run_up: f32,
    /// A link must work from this far on each side of its take-off. Make it more than a tick's run.
    pub slack: f32,
}

type LinkOf<J> = Link<<J as Jumper>::Maneuver, <J as Jumper>::Flight>;

/// Tries every maneuver towards each edge of each platform, and gives the links that it finds.
pub fn discover<J: Jumper>(
    jumper: &J,
    platforms: &[Platform],
    trials: &Trials,
) -> Result<Vec<LinkOf<J>>, Invalid> {
    for &distance in trials.before_edge.iter().chain([&trials.run_up, &trials.slack]) {
        require(
            distance >= 0.0 && distance.is_finite(),
            "a trial's distance",
            "finite, and at least 0",
        )?;
    }
    let mut links = Vec::new();
    for (from, platform) in platforms.iter().enumerate() {
        let width = platform.right - platform.left;
        let is_usable = width >= 0.0 && width.is_finite() && platform.top.is_finite();
        require(is_usable, "a platform", "finite, with its left before its right")?;
        for (direction, edge_x) in [(-1.0, platform.left), (1.0, platform.right)] {
            for before_edge in trials.before_edge {
                if before_edge + trials.run_up >= width {
                    continue;
                }
                let take_off = vec2(edge_x - direction * before_edge, platform.top);
                for maneuver in jumper.maneuvers(direction) {
                    if let Some(link) = try_maneuver(jumper, from, take_off, maneuver, trials.slack)
                    {
                        keep_if_best(jumper, &mut links, link);
                    }
                }
            }
        }
    }
    Ok(links)
}

/// A maneuver is a link if it ends on another platform, and on the same one when it is begun a little
/// early or late. No runner can hit a take-off exactly.
fn try_maneuver<J: Jumper>(
    jumper: &J,
    from: usize,
    take_off: Vec2,
    maneuver: J::Maneuver,
    slack: f32,
) -> Option<LinkOf<J>> {
    let flight = jumper.simulate(take_off, &maneuver)?;
    let to = jumper.lands_on(&flight);
    if to == from {
        return None;
    }
    for error in [-slack, slack] {
        let mistimed = jumper.simulate(take_off + vec2(error, 0.0), &maneuver)?;
        if jumper.lands_on(&mistimed) != to {
            return None;
        }
    }
    Some(Link { from, to, take_off_x: take_off.x, maneuver, flight })
}

fn keep_if_best<J: Jumper>(jumper: &J, links: &mut Vec<LinkOf<J>>, new: LinkOf<J>) {
    let is_rival = |old: &&mut LinkOf<J>| {
        old.from == new.from && old.to == new.to && jumper.is_same_kind(&old.flight, &new.flight)
    };
    match links.iter_mut().find(is_rival) {
        Some(old) if jumper.cost(&new) < jumper.cost(old) => *old = new,
        Some(_) => {}
        None => links.push(new),
    }
}

/// How long a ballistic leap takes to come down on ground that is `rise` above its take-off. `None`
/// if it never does. With simple physics, this is all that a [`Jumper`] needs.
pub fn time_of_flight(upward_speed: f32, gravity: f32, rise: f32) -> Option<f32> {
    // It passes that height twice. The later root is the one on the way down.
    let falling_speed = (upward_speed * upward_speed - 2.0 * gravity * rise).sqrt();
    let seconds = (upward_speed + falling_speed) / gravity;
    (seconds >= 0.0 && seconds.is_finite()).then_some(seconds)
}
