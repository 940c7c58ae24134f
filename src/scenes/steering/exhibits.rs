//! What each mode puts on the field.

use super::field::Scenery;
use super::roles::Role;
use crate::sim::level::Mode;

pub struct Exhibit {
    pub name: &'static str,
    pub scenery: Scenery,
    pub cast: Cast,
    /// A sentence for its intro card.
    pub goal: &'static str,
}

/// Who is on the field with the hero.
pub enum Cast {
    /// Hunters and runners come in waves, which `systems/waves.rs` has. This is the game of Tag.
    Waves,
    Fixed(&'static [Role]),
}

impl Exhibit {
    pub fn is_tag(&self) -> bool {
        matches!(self.cast, Cast::Waves)
    }
}

/// The exhibits as the arcade lists them. A constant cannot use `map`, so this is a loop.
pub const MODES: [Mode; EXHIBITS.len()] = {
    let mut modes = [const { Mode { name: "", goal: "" } }; EXHIBITS.len()];
    let mut index = 0;
    while index < EXHIBITS.len() {
        modes[index] = Mode { name: EXHIBITS[index].name, goal: EXHIBITS[index].goal };
        index += 1;
    }
    modes
};

pub const EXHIBITS: &[Exhibit] = &[
    Exhibit {
        name: "tag",
        scenery: Scenery::Rocks,
        cast: Cast::Waves,
        goal: "Collect sparks and catch the green runners. Do not get tagged.",
    },
    Exhibit {
        name: "seek",
        scenery: Scenery::Bare,
        cast: Cast::Fixed(&[Role::Seek, Role::KinematicSeek]),
        goal: "When the target stands still, the kinematic seeker stops dead, and the dynamic one overshoots.",
    },
    Exhibit {
        name: "flee",
        scenery: Scenery::Bare,
        cast: Cast::Fixed(&[Role::Fleer; 3]),
        goal: "Come close, and they push straight away from you.",
    },
    Exhibit {
        name: "arrive",
        scenery: Scenery::Bare,
        cast: Cast::Fixed(&[Role::Slides, Role::Good, Role::Overshoots, Role::Braking]),
        goal: "Move, then stand still, and see who manages to stop on you.",
    },
    Exhibit {
        name: "align",
        scenery: Scenery::Bare,
        cast: Cast::Fixed(&[Role::Align; 6]),
        goal: "They turn to point the way that you do, and always the short way round.",
    },
    Exhibit {
        name: "face",
        scenery: Scenery::Bare,
        cast: Cast::Fixed(&[Role::Face; 6]),
        goal: "They turn to point at you.",
    },
    Exhibit {
        name: "look",
        scenery: Scenery::Bare,
        cast: Cast::Fixed(&[Role::Look, Role::Blind]),
        goal: "Both steer the same. Only one turns to look where it is going.",
    },
    Exhibit {
        name: "match",
        scenery: Scenery::Bare,
        cast: Cast::Fixed(&[Role::Match; 4]),
        goal: "They take your velocity, without caring where you are.",
    },
    Exhibit {
        name: "pursue",
        scenery: Scenery::Bare,
        cast: Cast::Fixed(&[Role::Pursuer, Role::Seeker]),
        goal: "Cross in front of them. The pursuer aims ahead of you, and gets there first.",
    },
    Exhibit {
        name: "evade",
        scenery: Scenery::Bare,
        cast: Cast::Fixed(&[Role::Evader, Role::Fleer]),
        goal: "Run past them. The evader leaves your path, and the fleer only backs away.",
    },
    Exhibit {
        name: "interpose",
        scenery: Scenery::Bare,
        cast: Cast::Fixed(&[Role::Interpose, Role::Wander]),
        goal: "The guard keeps between you and the wanderer.",
    },
    Exhibit {
        name: "hide",
        scenery: Scenery::Rocks,
        cast: Cast::Fixed(&[Role::Hider; 3]),
        goal: "They put an obstacle between themselves and you.",
    },
    Exhibit {
        name: "formation",
        scenery: Scenery::Bare,
        cast: Cast::Fixed(&[Role::Wingman; 4]),
        goal: "Each pursues its own offset from you, and together they make a V.",
    },
    Exhibit {
        name: "path",
        scenery: Scenery::Path,
        cast: Cast::Fixed(&[Role::Follow; 3]),
        goal: "Each chases a point that slides along the path ahead of it.",
    },
    Exhibit {
        name: "patrol",
        scenery: Scenery::Boundary,
        cast: Cast::Fixed(&[Role::Patrol, Role::KinematicPatrol]),
        goal: "Round the boundary: one snaps round each corner, and one has to swing.",
    },
    Exhibit {
        name: "wander",
        scenery: Scenery::Bare,
        cast: Cast::Fixed(&[Role::Wander, Role::Weave, Role::KinematicWander]),
        goal: "Three ways to go nowhere. Tune the circle's offset, radius and rate.",
    },
    Exhibit {
        name: "walls",
        scenery: Scenery::Walls,
        cast: Cast::Fixed(&[Role::Wander; 4]),
        goal: "They wander, but a wall that is coming up pushes them off.",
    },
    Exhibit {
        name: "obstacles",
        scenery: Scenery::Rocks,
        cast: Cast::Fixed(&[Role::Seeker, Role::Wander, Role::Wander, Role::Wander]),
        goal: "Each feels ahead, and swerves round the first obstacle in its way.",
    },
    Exhibit {
        name: "agents",
        scenery: Scenery::Bare,
        cast: Cast::Fixed(&[Role::Commuter; 10]),
        goal: "They step aside from whoever they will meet, and not from whoever is nearest.",
    },
    Exhibit {
        name: "blend",
        scenery: Scenery::Doorway,
        cast: Cast::Fixed(&[Role::Blend, Role::Priority]),
        goal: "The blender's two wishes cancel at the door. Priority obeys one, and gets through.",
    },
];
