//! A jointed figure: its angles, and where those put its joints.

use crate::ai::animation::Blendable;
use glam::{Vec2, vec2};
use libm::{cosf, sinf};

// In metres. The two bones of a limb are as long as each other.
const LEG_BONE: f32 = 0.45;
const ARM_BONE: f32 = 0.31;
const HIP_TO_NECK: f32 = 0.55;
const HIP_TO_HEAD: f32 = 0.74;

/// In radians.
#[derive(Clone, Copy, Default)]
pub struct Limb {
    /// Forward from straight down.
    pub swing: f32,
    /// At the knee or the elbow.
    pub bend: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Pose {
    /// Of its back, in radians.
    pub lean: f32,
    pub near_leg: Limb,
    pub far_leg: Limb,
    pub far_arm: Limb,
    pub near_arm: Limb,
}

/// The hip or the neck, then the knee or the elbow, and then the foot or the hand.
pub type Chain = [Vec2; 3];

/// In metres from its lower foot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skeleton {
    pub hip: Vec2,
    pub neck: Vec2,
    pub head: Vec2,
    pub near_leg: Chain,
    pub far_leg: Chain,
    pub far_arm: Chain,
    pub near_arm: Chain,
}

/// The direction at an angle forward from straight down.
fn downward(angle: f32) -> Vec2 {
    vec2(sinf(angle), cosf(angle))
}

impl Limb {
    fn plus(self, other: Self, weight: f32) -> Self {
        Self { swing: self.swing + other.swing * weight, bend: self.bend + other.bend * weight }
    }

    /// Forward kinematics: each bone starts where the last one ends.
    fn chain(self, root: Vec2, bone_length: f32) -> Chain {
        let middle = root + downward(self.swing) * bone_length;
        [root, middle, middle + downward(self.swing + self.bend) * bone_length]
    }
}

impl Blendable for Pose {
    fn plus(self, other: Self, weight: f32) -> Self {
        Self {
            lean: self.lean + other.lean * weight,
            near_leg: self.near_leg.plus(other.near_leg, weight),
            far_leg: self.far_leg.plus(other.far_leg, weight),
            far_arm: self.far_arm.plus(other.far_arm, weight),
            near_arm: self.near_arm.plus(other.near_arm, weight),
        }
    }
}

impl Pose {
    /// `facing` is 1 for right and -1 for left, and between them while it turns.
    pub fn skeleton(&self, facing: f32) -> Skeleton {
        let up = -downward(-self.lean);
        let neck = up * HIP_TO_NECK;
        let near_leg @ [.., near_foot] = self.near_leg.chain(Vec2::ZERO, LEG_BONE);
        let far_leg @ [.., far_foot] = self.far_leg.chain(Vec2::ZERO, LEG_BONE);
        let ground = vec2(0.0, near_foot.y.max(far_foot.y));
        let place = |joint: Vec2| (joint - ground) * vec2(facing, 1.0);
        Skeleton {
            hip: place(Vec2::ZERO),
            neck: place(neck),
            head: place(up * HIP_TO_HEAD),
            near_leg: near_leg.map(place),
            far_leg: far_leg.map(place),
            far_arm: self.far_arm.chain(neck, ARM_BONE).map(place),
            near_arm: self.near_arm.chain(neck, ARM_BONE).map(place),
        }
    }
}

impl Skeleton {
    pub fn limbs(&self) -> [Chain; 4] {
        [self.near_leg, self.far_leg, self.far_arm, self.near_arm]
    }
}
