//! The clips. Each gives a pose from a formula, where a larger game would read it from keyframes.

use super::pose::{Limb, Pose};
use libm::{cosf, sinf};

fn limb(swing: f32, bend: f32) -> Limb {
    Limb { swing, bend }
}

/// In radians.
struct Gait {
    lean: f32,
    /// The middle of a leg's swing, and how far it goes each way.
    leg_lift: f32,
    leg_swing: f32,
    knee_bend: f32,
    arm_swing: f32,
    elbow_bend: f32,
}

impl Gait {
    /// Each leg is half a cycle after the other, and each arm swings against one leg.
    fn pose(&self, phase: f32) -> Pose {
        let leg = |side: f32| Limb {
            swing: self.leg_lift + self.leg_swing * side * sinf(phase),
            bend: -self.knee_bend * (0.6 + 0.5 * side * cosf(phase)),
        };
        let arm = |side: f32| limb(-self.arm_swing * side * sinf(phase), self.elbow_bend);
        Pose {
            lean: self.lean,
            near_leg: leg(1.0),
            far_leg: leg(-1.0),
            far_arm: arm(1.0),
            near_arm: arm(-1.0),
        }
    }
}

pub fn idle(seconds: f32) -> Pose {
    let breath = 0.04 * sinf(2.2 * seconds);
    Pose {
        lean: 0.03 + breath / 2.0,
        near_leg: limb(0.2, -0.15),
        far_leg: limb(-0.12, -0.08),
        far_arm: limb(-0.2, 0.3 + breath),
        near_arm: limb(0.15, 0.35 - breath),
    }
}

pub fn walk(phase: f32) -> Pose {
    let gait = Gait {
        lean: 0.08,
        leg_lift: 0.15,
        leg_swing: 0.45,
        knee_bend: 0.7,
        arm_swing: 0.4,
        elbow_bend: 0.4,
    };
    gait.pose(phase)
}

pub fn run(phase: f32) -> Pose {
    let gait = Gait {
        lean: 0.3,
        leg_lift: 0.4,
        leg_swing: 0.8,
        knee_bend: 1.6,
        arm_swing: 0.9,
        elbow_bend: 1.5,
    };
    gait.pose(phase)
}

/// `rise` runs from 1 on the way up to -1 on the way down.
pub fn jump(rise: f32) -> Pose {
    Pose {
        lean: 0.15,
        near_leg: limb(0.9 + 0.4 * rise, -1.1 - 0.5 * rise),
        far_leg: limb(-0.3 - 0.3 * rise, -0.7),
        far_arm: limb(-1.2 + 0.3 * rise, 0.5),
        near_arm: limb(1.7 + 0.4 * rise, 0.5),
    }
}

pub fn land() -> Pose {
    Pose {
        lean: 0.55,
        near_leg: limb(1.2, -1.9),
        far_leg: limb(0.7, -1.8),
        far_arm: limb(-0.5, 0.7),
        near_arm: limb(0.8, 0.6),
    }
}

pub fn climb(phase: f32) -> Pose {
    let step = sinf(phase);
    Pose {
        lean: 0.0,
        near_leg: limb(0.8 + 0.5 * step, -1.3 - 0.5 * step),
        far_leg: limb(0.8 - 0.5 * step, -1.3 + 0.5 * step),
        far_arm: limb(1.9 - 0.6 * step, 0.9),
        near_arm: limb(1.9 + 0.6 * step, 0.9),
    }
}

/// The same legs, with the back and one arm stretched forward.
pub fn reaching(base: Pose) -> Pose {
    Pose { lean: 0.45, near_arm: limb(1.6, 0.1), ..base }
}
