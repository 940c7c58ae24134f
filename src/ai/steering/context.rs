//! Context steering, after Andrew Fray, "Context Steering: Behavior-Driven Steering at the Macro Scale",
//! in *Game AI Pro 2* (2015).
//!
//! Added together, "go there" and "keep away" can cancel, and leave a body heading nowhere. Here each
//! behaviour rates every direction, and only then is one chosen.

use glam::Vec2;

/// An interest map and a danger map, with a slot in each for every direction.
///
/// ```
/// use mindcade::ai::glam::{Vec2, vec2};
/// use mindcade::ai::steering::ContextMaps;
///
/// let mut maps = ContextMaps::new([Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y]);
/// maps.want(vec2(2.0, 1.0), 1.0);
/// maps.fear(Vec2::X, 0.8);
/// assert_eq!(maps.choose(0.1).unwrap().direction, Vec2::Y);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ContextMaps<const SLOTS: usize> {
    /// Unit vectors, evenly spaced and in order. They may be a fan or a whole circle.
    pub directions: [Vec2; SLOTS],
    /// How much it would like to go each way, from 0 to 1.
    pub interest: [f32; SLOTS],
    /// How much it should not, from 0 to 1.
    pub danger: [f32; SLOTS],
}

/// What came of two maps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ContextChoice<const SLOTS: usize> {
    /// Which slots were ruled out by their danger.
    pub is_masked: [bool; SLOTS],
    /// Of the rest, the one with the most interest.
    pub slot: usize,
    /// A unit vector, at that slot or a little towards a neighbour.
    pub direction: Vec2,
}

impl<const SLOTS: usize> ContextMaps<SLOTS> {
    /// With no interest and no danger.
    pub fn new(directions: [Vec2; SLOTS]) -> Self {
        Self { directions, interest: [0.0; SLOTS], danger: [0.0; SLOTS] }
    }

    /// Writes interest, which is `strength` along `towards`, and falls to 0 straight away from it.
    /// A slot keeps the most that it is given, so two weak wishes never add up to a strong one.
    pub fn want(&mut self, towards: Vec2, strength: f32) {
        let towards = towards.normalize_or_zero();
        for (interest, direction) in self.interest.iter_mut().zip(self.directions) {
            *interest = interest.max(strength * (1.0 + direction.dot(towards)) / 2.0);
        }
    }

    /// Writes danger, which is `strength` along `towards`, and falls to 0 at a right angle to it.
    /// A behaviour that casts a ray for each slot can write `danger` itself.
    pub fn fear(&mut self, towards: Vec2, strength: f32) {
        let towards = towards.normalize_or_zero();
        for (danger, direction) in self.danger.iter_mut().zip(self.directions) {
            *danger = danger.max(strength * direction.dot(towards));
        }
    }

    /// Masks each slot whose danger is over `tolerance` above the least, and takes the most interesting
    /// of the rest. So there is always a way, however bad. `None` if there are no slots.
    pub fn choose(&self, tolerance: f32) -> Option<ContextChoice<SLOTS>> {
        let least = self.danger.into_iter().fold(f32::INFINITY, f32::min);
        let is_masked = self.danger.map(|danger| danger > least + tolerance.max(0.0));
        let open = (0..SLOTS).filter(|&slot| !is_masked[slot]);
        let slot = open.max_by(|&a, &b| self.interest[a].total_cmp(&self.interest[b]))?;
        Some(ContextChoice { is_masked, slot, direction: self.between_slots(slot, &is_masked) })
    }

    /// Snapping from slot to slot would be jerky. So this fits a parabola through the interest of a slot
    /// and its neighbours, and goes to the top of it, unless that leans towards a masked one.
    fn between_slots(&self, slot: usize, is_masked: &[bool; SLOTS]) -> Vec2 {
        let own = self.directions[slot];
        let previous = (slot + SLOTS - 1) % SLOTS;
        let next = (slot + 1) % SLOTS;
        // The two ends of a fan are not each other's neighbours, as those of a circle are.
        let lopsidedness = own.dot(self.directions[previous] - self.directions[next]).abs();
        if lopsidedness > 1e-3 {
            return own;
        }
        let before = self.interest[previous];
        let after = self.interest[next];
        let bend = 2.0 * self.interest[slot] - before - after;
        let neighbour = if after > before { next } else { previous };
        if is_masked[neighbour] || bend <= 0.0 {
            return own;
        }
        let share = (after - before).abs() / (2.0 * bend);
        own.lerp(self.directions[neighbour], share).normalize_or(own)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every 15 degrees, from a right angle on one side of the x axis to one on the other.
    fn fan() -> ContextMaps<13> {
        ContextMaps::new(std::array::from_fn(|slot| way(15.0 * slot as f32 - 90.0)))
    }

    fn way(degrees: f32) -> Vec2 {
        Vec2::from_angle(degrees.to_radians())
    }

    #[test]
    fn with_no_danger_it_goes_just_where_it_wants_even_between_slots() {
        for degrees in -80..=80 {
            let mut maps = fan();
            maps.want(7.0 * way(degrees as f32), 1.0);
            let chosen = maps.choose(0.0).unwrap().direction;
            assert!(chosen.distance(way(degrees as f32)) < 0.002, "{degrees}");
        }
    }

    #[test]
    fn a_circle_has_no_seam_and_a_fan_stops_at_its_ends() {
        let mut circle =
            ContextMaps::<24>::new(std::array::from_fn(|slot| way(15.0 * slot as f32)));
        circle.want(way(-5.0), 1.0);
        assert!(circle.choose(0.0).unwrap().direction.distance(way(-5.0)) < 0.002);
        let mut fan = fan();
        fan.want(way(130.0), 1.0);
        assert_eq!(fan.choose(0.0).unwrap().direction, way(90.0));
    }

    #[test]
    fn a_danger_in_line_with_the_goal_is_gone_round_where_a_sum_would_cancel() {
        let mut maps = fan();
        maps.want(way(2.0), 1.0);
        maps.danger[5..=7].fill(1.0);
        let choice = maps.choose(0.1).unwrap();
        assert_eq!((choice.slot, choice.direction), (8, way(30.0)));
    }

    #[test]
    fn with_danger_all_round_it_takes_the_least() {
        let mut maps = fan();
        maps.want(Vec2::X, 1.0);
        maps.danger = [0.9; 13];
        maps.danger[1] = 0.6;
        assert_eq!(maps.choose(0.1).unwrap().slot, 1);
        assert_eq!(ContextMaps::new([]).choose(0.1), None);
    }
}
