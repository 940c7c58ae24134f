//! Going towards something, or away from it.

use super::{Body, Vector};

/// Accelerates straight at `target`. It never brakes, so it overshoots.
pub fn seek<V: Vector>(body: &Body<V>, target: V) -> V {
    (target - body.position).direction() * body.max_acceleration
}

/// Accelerates straight away from `threat`. Exactly on top of it there is no "away": zero.
pub fn flee<V: Vector>(body: &Body<V>, threat: V) -> V {
    seek(body, threat) * -1.0
}

/// Where something at `position` will be by the time that `body` could get there.
///
/// It looks at most `horizon` seconds ahead, because a distant target will have turned by then.
pub fn predict<V: Vector>(body: &Body<V>, position: V, velocity: V, horizon: f32) -> V {
    let distance = (position - body.position).magnitude();
    let in_reach = distance < body.max_speed * horizon;
    position + velocity * if in_reach { distance / body.max_speed } else { horizon }
}

/// Seeks where a moving target is going to be, which cuts the corner that [`seek`] runs round.
pub fn pursue<V: Vector>(body: &Body<V>, position: V, velocity: V, horizon: f32) -> V {
    seek(body, predict(body, position, velocity, horizon))
}

/// Flees from where a moving threat is going to be.
///
/// The trap: a fast threat's predicted place can lie beyond the body, and fleeing from there runs
/// into its mouth. So the prediction covers at most half the distance between the two.
pub fn evade<V: Vector>(body: &Body<V>, position: V, velocity: V, horizon: f32) -> V {
    let lead = predict(body, position, velocity, horizon) - position;
    let most = (position - body.position).magnitude() / 2.0;
    flee(body, position + lead.direction() * lead.magnitude().min(most))
}
