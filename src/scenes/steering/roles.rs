//! Who can be on the field. `brain/goals.rs` has what each does.

use crate::common::identity::{Badge, Identity};
use serde::Serialize;

const AMBER: Badge = Badge::Square;
const GREEN: Badge = Badge::Triangle;
const VIOLET: Badge = Badge::Hexagon;
const PINK: Badge = Badge::Guest(3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Role {
    /// The one whom the others chase, flee or copy. It is a player, or a bot that collects sparks.
    Hero,

    // The hunters and the runners of Tag.
    Seeker,
    Pursuer,
    Pack,
    Fleer,
    Evader,
    Hider,

    // Dynamic behaviours, each with its kinematic twin.
    Seek,
    KinematicSeek,
    Wander,
    Weave,
    KinematicWander,
    Patrol,
    KinematicPatrol,

    // Four ways to arrive.
    Slides,
    Good,
    Overshoots,
    Braking,

    // Ways to turn.
    Align,
    Face,
    Look,
    Blind,

    // Behaviours that are built from the others.
    Match,
    Interpose,
    Wingman,
    Follow,
    Commuter,

    // Two ways to combine forces.
    Blend,
    Priority,
}

/// In world units and seconds.
pub struct Limits {
    pub speed: f32,
    pub acceleration: f32,
}

const fn named(
    kind: &'static str,
    label: &'static str,
    title: &'static str,
    badge: Badge,
) -> Identity {
    Identity { kind, label, title, badge }
}

impl Role {
    pub const fn identity(self) -> Identity {
        match self {
            Self::Hero => named("collector", "COLLECTOR", "Collector", Badge::Guest(1)),
            Self::Seeker => named("seeker", "SEEKER", "Seeker", AMBER),
            Self::Pursuer => named("pursuer", "PURSUER", "Pursuer", AMBER),
            Self::Pack => named("pack", "PACK", "Pack", AMBER),
            Self::Fleer => named("fleer", "FLEER", "Fleer", GREEN),
            Self::Evader => named("evader", "EVADER", "Evader", GREEN),
            Self::Hider => named("hider", "HIDER", "Hider", GREEN),
            Self::Seek => named("seek", "SEEK", "Dynamic seek", AMBER),
            Self::KinematicSeek => named("kinematic_seek", "KINEMATIC", "Kinematic seek", VIOLET),
            Self::Wander => named("wander", "WANDER", "Dynamic wander", GREEN),
            Self::Weave => named("weave", "SINE", "Wander with a drifting mean", PINK),
            Self::KinematicWander => {
                named("kinematic_wander", "KINEMATIC", "Kinematic wander", VIOLET)
            }
            Self::Patrol => named("patrol", "PATROL", "Dynamic patrol", AMBER),
            Self::KinematicPatrol => {
                named("kinematic_patrol", "KINEMATIC", "Kinematic patrol", VIOLET)
            }
            Self::Slides => named("slides", "SLIDES", "Arrive: slides", AMBER),
            Self::Good => named("good", "GOOD", "Arrive: good", GREEN),
            Self::Overshoots => named("overshoots", "OVERSHOOTS", "Arrive: overshoots", PINK),
            Self::Braking => named("braking", "BRAKING", "Arrive: works it out", VIOLET),
            Self::Align => named("align", "ALIGN", "Align", VIOLET),
            Self::Face => named("face", "FACE", "Face", AMBER),
            Self::Look => named("look", "LOOK", "Look where you are going", GREEN),
            Self::Blind => named("blind", "NO LOOK", "Without it", PINK),
            Self::Match => named("match", "MATCH", "Velocity match", GREEN),
            Self::Interpose => named("interpose", "GUARD", "Interpose", VIOLET),
            Self::Wingman => named("wingman", "WINGMAN", "Offset pursuit", VIOLET),
            Self::Follow => named("follow", "FOLLOW", "Path following", GREEN),
            Self::Commuter => named("commuter", "COMMUTER", "Agent avoidance", GREEN),
            Self::Blend => named("blend", "BLEND", "Weighted blending", AMBER),
            Self::Priority => named("priority", "PRIORITY", "Priority steering", GREEN),
        }
    }

    pub fn is_hunter(self) -> bool {
        matches!(self, Self::Seeker | Self::Pursuer | Self::Pack)
    }

    pub fn is_runner(self) -> bool {
        matches!(self, Self::Fleer | Self::Evader | Self::Hider)
    }

    pub fn is_arriver(self) -> bool {
        matches!(self, Self::Slides | Self::Good | Self::Overshoots | Self::Braking)
    }

    /// Whether its stick sets its velocity, and not its acceleration.
    pub fn is_kinematic(self) -> bool {
        matches!(self, Self::KinematicSeek | Self::KinematicWander | Self::KinematicPatrol)
    }

    /// Whether it is on show for what it does alone, so that no avoidance may be mixed in.
    pub fn is_unaided(self) -> bool {
        self.is_kinematic()
            || self.is_arriver()
            || matches!(self, Self::Seek | Self::Patrol | Self::Match | Self::Wingman)
            || matches!(self, Self::Align | Self::Face | Self::Blend | Self::Priority)
    }

    pub fn limits(self, hunter_speed: f32) -> Limits {
        match self {
            Self::Hero => Limits { speed: 240.0, acceleration: 1100.0 },
            Self::Seeker | Self::Pursuer | Self::Pack => {
                Limits { speed: hunter_speed, acceleration: 420.0 }
            }
            Self::Slides => Limits { speed: 150.0, acceleration: 100.0 },
            Self::Good | Self::Overshoots | Self::Braking => {
                Limits { speed: 200.0, acceleration: 300.0 }
            }
            Self::Wingman | Self::Match => Limits { speed: 300.0, acceleration: 900.0 },
            _ => Limits { speed: 170.0, acceleration: 400.0 },
        }
    }
}
