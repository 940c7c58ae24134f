//! What a person can tune.

use crate::common::typed_params::params;

params! {
    pub struct Params {
        /// Whether its pilots hold fire when an ally is in the way
        blue_fire_check as "blue.fire_check": bool = true;
        /// Whether its pilots share the enemy out, or each take the nearest
        blue_scatter as "blue.scatter": bool = true;
        /// Whether its pilots dodge rounds that are on course to hit
        blue_dodge as "blue.dodge": bool = true;
        /// Extra ships. Raise it during a fight, and they launch from the carrier
        blue_reinforcements as "blue.reinforcements": u32 = 0, 0..=100;
        /// Whether its pilots hold fire when an ally is in the way
        orange_fire_check as "orange.fire_check": bool = true;
        /// Whether its pilots share the enemy out, or each take the nearest
        orange_scatter as "orange.scatter": bool = true;
        /// Whether its pilots dodge rounds that are on course to hit
        orange_dodge as "orange.dodge": bool = true;
        /// Extra ships. Raise it during a fight, and they launch from the carrier
        orange_reinforcements as "orange.reinforcements": u32 = 0, 0..=100;
        /// Ships on each team
        ships: u32 = 50, 1..=1000;
        /// Ships that orange launches for each player, as a share of `ships`
        reserve: f32 = 0.16, 0.0..=1.0;
        /// Asteroids in an arena for fifty a side
        asteroids: u32 = 40, 0..=120;
        /// Time after which the larger fleet wins
        round_seconds: u32 = 180, 5..=3600;
        /// Degrees a second that any ship can turn
        turn_rate: f32 = 85.0, 30.0..=180.0;
        /// Metres a second that a round flies
        bullet_speed as "round_speed": f32 = 320.0, 200.0..=1500.0;
        /// Degrees by which a player's guns find the lead
        aim_assist: f32 = 12.0, 0.0..=15.0;
        /// How many times tougher a ship is while a player flies it
        armour: f32 = 4.0, 1.0..=20.0;
        /// How far a pilot will shoot
        fire_range as "tree.fire_range": f32 = 320.0, 50.0..=480.0;
        /// Room that a pilot's shots leave an ally
        ally_margin as "tree.ally_margin": f32 = 1.5, 0.0..=40.0;
        /// The distance at which `too_close` holds
        break_range as "tree.break_range": f32 = 60.0, 0.0..=200.0;
        /// Seconds between a pilot's looks for danger
        reaction_seconds as "tree.reaction": f32 = 0.1, 0.02..=1.0;
    }
}
