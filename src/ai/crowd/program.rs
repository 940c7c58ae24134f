//! The nearest point to a preferred one that lies in a disc and in some half-planes: a small linear program.

use glam::Vec2;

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
    let mut high = chord.sqrt();
    let mut low = -high;
    for other in earlier {
        // Parallel edges divide by zero, and the infinity that results is the right bound.
        let rate = along.dot(other.normal) + 0.0;
        let bound = -(other.slack(foot) + tolerance) / rate;
        // It bounds one end only. Choosing which by a comparison with infinity needs no branch.
        let open_end = f32::INFINITY.copysign(rate);
        let least = if open_end < bound { open_end } else { bound };
        let most = if open_end > bound { open_end } else { bound };
        low = if least > low { least } else { low };
        high = if most < high { most } else { high };
    }
    (low <= high).then(|| foot + along * preferred.dot(along).clamp(low, high))
}
