//! Who can be on the field. `brains.rs` has what each does.

use crate::ai::steering::Arrive;
use crate::common::identity::{Badge, Identity};

/// The hero, when no player has its seat.
pub const COLLECTOR: Identity = Role::Hero.identity();
pub const HUNTERS: Identity =
    Identity { kind: "hunters", label: "HUNTERS", title: "Hunters", badge: Badge::Square };

macro_rules! roles {
    ($($role:ident $kind:literal $label:literal $badge:expr, $title:literal $headline:literal $reason:literal,)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Role { $($role),* }

        impl Role {
            pub const fn identity(self) -> Identity {
                match self { $(Self::$role => Identity { kind: $kind, label: $label, title: $title, badge: $badge }),* }
            }

            /// What it does when nothing is in its way, and why.
            pub fn sentence(self) -> [&'static str; 2] {
                match self { $(Self::$role => [$headline, $reason]),* }
            }
        }
    };
}

const AMBER: Badge = Badge::Square;
const GREEN: Badge = Badge::Triangle;
const VIOLET: Badge = Badge::Hexagon;
const PINK: Badge = Badge::Guest(3);

roles! {
    Hero "collector" "COLLECTOR" Badge::Guest(1), "Collector" "Collecting" "it heads for the nearest prize",
    Seeker "seeker" "SEEKER" AMBER, "Seeker" "Seeking" "it heads for where its target is now",
    Pursuer "pursuer" "PURSUER" AMBER, "Pursuer" "Cutting in" "it heads for where its target will be",
    Pack "pack" "PACK" AMBER, "Pack" "Closing the net" "each takes one side of the way ahead",
    Fleer "fleer" "FLEER" GREEN, "Fleer" "Fleeing" "it runs from where the threat is now",
    Evader "evader" "EVADER" GREEN, "Evader" "Evading" "it runs from where the threat will be",
    Hider "hider" "HIDER" GREEN, "Hider" "Hiding" "it puts an obstacle between itself and the threat",
    Seek "seek" "SEEK" AMBER, "Dynamic seek" "Seeking" "it pushes straight at its target, and never brakes",
    KinematicSeek "kinematic_seek" "KINEMATIC" VIOLET, "Kinematic seek" "Seeking" "it sets its velocity, so it turns on the spot",
    Wander "wander" "WANDER" GREEN, "Dynamic wander" "Wandering" "it chases a point that creeps round a circle",
    Weave "weave" "SINE" PINK, "Wander with a drifting mean" "Weaving" "its point is drawn to one side, then the other",
    KinematicWander "kinematic_wander" "KINEMATIC" VIOLET, "Kinematic wander" "Wandering" "it turns a little at random in every tick",
    Patrol "patrol" "PATROL" AMBER, "Dynamic patrol" "Patrolling" "it pushes at the next corner, and swings wide",
    KinematicPatrol "kinematic_patrol" "KINEMATIC" VIOLET, "Kinematic patrol" "Patrolling" "it goes straight to the next corner, and snaps round",
    Slides "slides" "SLIDES" AMBER, "Arrive: slides" "Arriving" "it starts to brake only 2 away, which is far too late",
    Good "good" "GOOD" GREEN, "Arrive: good" "Arriving" "it slows from 100 away, and stops within 10",
    Overshoots "overshoots" "OVERSHOOTS" PINK, "Arrive: overshoots" "Arriving" "it allows 50 seconds for each change of speed",
    Braking "braking" "BRAKING" VIOLET, "Arrive: works it out" "Arriving" "it goes as fast as it could still stop from",
    Align "align" "ALIGN" VIOLET, "Align" "Aligning" "it turns to point the way that its target does",
    Face "face" "FACE" AMBER, "Face" "Facing" "it turns to point at its target",
    Look "look" "LOOK" GREEN, "Look where you are going" "Looking ahead" "it turns to point along its velocity",
    Blind "blind" "NO LOOK" PINK, "Without it" "Drifting" "it steers the same, but never turns its nose",
    Match "match" "MATCH" GREEN, "Velocity match" "Keeping pace" "it takes its target's velocity, wherever it is",
    Interpose "interpose" "GUARD" VIOLET, "Interpose" "Guarding" "it heads for the middle of the other two",
    Wingman "wingman" "WINGMAN" VIOLET, "Offset pursuit" "Keeping station" "it arrives at a place beside its leader",
    Follow "follow" "FOLLOW" GREEN, "Path following" "Following" "it chases a point a little further along the path",
    Commuter "commuter" "COMMUTER" GREEN, "Agent avoidance" "Crossing" "it heads for the far side",
    Blend "blend" "BLEND" AMBER, "Weighted blending" "Blending" "it adds its wish for the goal to its dislike of pillars",
    Priority "priority" "PRIORITY" GREEN, "Priority steering" "Going for the goal" "no pillar is near enough to come first",
}

impl Role {
    pub fn is_hunter(self) -> bool {
        matches!(self, Self::Seeker | Self::Pursuer | Self::Pack)
    }

    pub fn is_runner(self) -> bool {
        matches!(self, Self::Fleer | Self::Evader | Self::Hider)
    }

    /// Whether its stick sets its velocity, and not its acceleration.
    pub fn is_kinematic(self) -> bool {
        matches!(self, Self::KinematicSeek | Self::KinematicWander | Self::KinematicPatrol)
    }

    /// Its top speed and acceleration.
    pub fn limits(self, hunter_speed: f32) -> [f32; 2] {
        match self {
            Self::Hero => [240.0, 1100.0],
            Self::Slides => [150.0, 100.0],
            Self::Good | Self::Overshoots | Self::Braking => [200.0, 300.0],
            Self::Wingman | Self::Match => [300.0, 900.0],
            _ if self.is_hunter() => [hunter_speed, 420.0],
            _ => [170.0, 400.0],
        }
    }

    /// Its tuning, if it is one of the presets of arrive.
    pub fn preset(self) -> Option<Arrive> {
        match self {
            Self::Slides => Some(Arrive::new(1.0, 2.0, 0.1)),
            Self::Good => Some(Arrive::new(10.0, 100.0, 0.1)),
            Self::Overshoots => Some(Arrive::new(10.0, 100.0, 50.0)),
            _ => None,
        }
    }
}
