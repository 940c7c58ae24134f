//! The nearest point to a preferred one that lies in a disc and in some half-planes: a small linear program.

use glam::Vec2;
use wide::f32x4;

/// The velocities `v` for which `v.dot(normal) >= offset`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct HalfPlane {
    /// Of length one. It points to the side that is allowed.
    pub normal: Vec2,
    /// How far along that the edge is.
    pub offset: f32,
}

impl HalfPlane {
    /// How far inside it `velocity` is. Outside, that is negative.
    #[inline]
    pub fn slack(&self, velocity: Vec2) -> f32 {
        velocity.dot(self.normal) - self.offset
    }
}

/// Takes the half-planes one at a time. If the best point so far is outside the next, the new best
/// is on that one's edge. One that leaves no room with those before it is dropped: its offset
/// becomes minus infinity. `preferred` must be in the disc.
#[inline]
pub(super) fn solve(planes: &mut [HalfPlane], radius: f32, preferred: Vec2) -> Vec2 {
    let mut best = preferred;
    for index in 0..planes.len() {
        if planes[index].slack(best) < 0.0 {
            match on_edge(planes[index], &planes[..index], radius, preferred) {
                Some(point) => best = point,
                None => planes[index].offset = f32::NEG_INFINITY,
            }
        }
    }
    best
}

#[inline]
fn on_edge(plane: HalfPlane, earlier: &[HalfPlane], radius: f32, preferred: Vec2) -> Option<Vec2> {
    let foot = plane.normal * plane.offset;
    let along = plane.normal.perp();
    let chord = radius * radius - plane.offset * plane.offset;
    if chord < 0.0 {
        return None;
    }
    // Edges that meet in one point may miss it by rounding, which must not count as no room.
    let tolerance = radius * 1e-5;
    // Every lane holds the same number. A browser branches to choose between two plain floats, and
    // here it would often guess wrong, but it chooses between two sets of lanes with no branch.
    let mut high = f32x4::splat(chord.sqrt());
    let mut low = -high;
    for other in earlier {
        // Parallel edges divide by zero, and the infinity that results is the right bound.
        let rate = along.dot(other.normal) + 0.0;
        let bound = f32x4::splat(-(other.slack(foot) + tolerance) / rate);
        // It bounds one end only. A comparison with infinity chooses which.
        let open_end = f32x4::splat(f32::INFINITY).copysign(f32x4::splat(rate));
        let least = open_end.simd_lt(bound).select(open_end, bound);
        let most = open_end.simd_gt(bound).select(open_end, bound);
        low = least.simd_gt(low).select(least, low);
        high = most.simd_lt(high).select(most, high);
    }
    let [low, high] = [low, high].map(|lanes| lanes.to_array()[0]);
    (low <= high).then(|| foot + along * preferred.dot(along).clamp(low, high))
}
