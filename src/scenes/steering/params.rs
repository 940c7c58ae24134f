//! What a person can tune.

use crate::common::typed_params::params;

params! {
    pub struct Params {
        /// Length of a round
        round_seconds: u32 = 75, 5..=3600;
        /// Whether bodies wrap round the edges, or bounce off them
        wrap: bool = false;
        /// Whether bots avoid obstacles, walls and each other
        avoid: bool = true;
        /// Seconds ahead that a bot looks for something to avoid
        look_ahead: f32 = 0.7, 0.1..=2.0;
        /// The most seconds ahead that pursue and evade predict
        prediction: f32 = 1.0, 0.0..=3.0;
        /// Top speed of the hunters in Tag. Yours is 240
        hunter_speed: f32 = 175.0, 50.0..=400.0;
        /// How far ahead the wander circle is
        wander_offset as "wander.offset": f32 = 90.0, 0.0..=300.0;
        /// The size of the wander circle
        wander_radius as "wander.radius": f32 = 50.0, 1.0..=200.0;
        /// The most radians that the wander point moves in a tick
        wander_rate as "wander.rate": f32 = 0.35, 0.0..=2.0;
        /// How much the blender minds the pillars, against its goal
        blend_weight as "blend.weight": f32 = 4.0, 0.0..=10.0;
    }
}
