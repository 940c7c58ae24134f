//! A jointed figure, and the clips that pose it.

use glam::{Vec2, vec2};
use libm::{cosf, sinf};

/// Hip, neck and head, then a knee and a foot for each leg, and an elbow and a hand for each arm.
pub const JOINTS: usize = 11;
pub const HEAD: usize = 2;
pub const BONES: [[usize; 2]; 9] =
    [[0, 1], [0, 3], [3, 4], [0, 5], [5, 6], [1, 7], [7, 8], [1, 9], [9, 10]];

/// In radians: the lean of its back, and for each limb its swing forward from straight down and its bend.
/// The limbs are the two legs, and then the two arms.
#[derive(Clone, Copy, Default)]
pub struct Pose {
    pub lean: f32,
    pub limbs: [Vec2; 4],
}

impl Pose {
    pub fn plus(self, other: Self, weight: f32) -> Self {
        Self {
            lean: self.lean + other.lean * weight,
            limbs: std::array::from_fn(|it| self.limbs[it] + other.limbs[it] * weight),
        }
    }

    /// In metres from its lowest foot, facing right.
    pub fn joints(&self) -> [Vec2; JOINTS] {
        let down = |angle: f32| vec2(sinf(angle), cosf(angle));
        let limb = |from: Vec2, limb: Vec2, length: f32| {
            let middle = from + down(limb.x) * length;
            [middle, middle + down(limb.x + limb.y) * length]
        };
        let (up, [left, right, near, far]) = (-down(-self.lean), self.limbs);
        let ([a, b], [c, d]) = (limb(Vec2::ZERO, left, 0.45), limb(Vec2::ZERO, right, 0.45));
        let ([e, f], [g, h]) = (limb(up * 0.55, near, 0.31), limb(up * 0.55, far, 0.31));
        [Vec2::ZERO, up * 0.55, up * 0.74, a, b, c, d, e, f, g, h]
            .map(|joint| joint - vec2(0.0, b.y.max(d.y)))
    }
}

/// Each leg half a cycle after the other, and each arm against its leg.
fn gait(phase: f32, lean: f32, leg: [f32; 3], arm: [f32; 2]) -> Pose {
    let leg = |side: f32| {
        vec2(leg[0] + leg[1] * side * sinf(phase), -leg[2] * (0.6 + 0.5 * side * cosf(phase)))
    };
    let arm = |side: f32| vec2(-arm[0] * side * sinf(phase), arm[1]);
    Pose { lean, limbs: [leg(1.0), leg(-1.0), arm(1.0), arm(-1.0)] }
}

pub fn idle(seconds: f32) -> Pose {
    let breath = 0.04 * sinf(2.2 * seconds);
    Pose {
        lean: 0.03 + breath / 2.0,
        limbs: [
            vec2(0.2, -0.15),
            vec2(-0.12, -0.08),
            vec2(-0.2, 0.3 + breath),
            vec2(0.15, 0.35 - breath),
        ],
    }
}

pub fn walk(phase: f32) -> Pose {
    gait(phase, 0.08, [0.15, 0.45, 0.7], [0.4, 0.4])
}

pub fn run(phase: f32) -> Pose {
    gait(phase, 0.3, [0.4, 0.8, 1.6], [0.9, 1.5])
}

/// `rise` runs from 1 on the way up to -1 on the way down.
pub fn jump(rise: f32) -> Pose {
    Pose {
        lean: 0.15,
        limbs: [
            vec2(0.9 + 0.4 * rise, -1.1 - 0.5 * rise),
            vec2(-0.3 - 0.3 * rise, -0.7),
            vec2(-1.2 + 0.3 * rise, 0.5),
            vec2(1.7 + 0.4 * rise, 0.5),
        ],
    }
}

pub fn land() -> Pose {
    Pose { lean: 0.55, limbs: [vec2(1.2, -1.9), vec2(0.7, -1.8), vec2(-0.5, 0.7), vec2(0.8, 0.6)] }
}

pub fn climb(phase: f32) -> Pose {
    let step = sinf(phase);
    Pose {
        lean: 0.0,
        limbs: [
            vec2(0.8 + 0.5 * step, -1.3 - 0.5 * step),
            vec2(0.8 - 0.5 * step, -1.3 + 0.5 * step),
            vec2(1.9 - 0.6 * step, 0.9),
            vec2(1.9 + 0.6 * step, 0.9),
        ],
    }
}

/// The same legs, with the back and one arm stretched forward.
pub fn reaching(mut pose: Pose) -> Pose {
    (pose.lean, pose.limbs[3]) = (0.45, vec2(1.6, 0.1));
    pose
}
