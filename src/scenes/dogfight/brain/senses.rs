//! All that a pilot knows of the fight. `systems/deciding.rs` fills it in.

use crate::mind::senses::senses;
use crate::scenes::dogfight::components::{Guns, Orders, Pose};
use crate::scenes::dogfight::radar::Radar;
use crate::scenes::dogfight::rocks::Rocks;
use crate::scenes::dogfight::team::Team;
use crate::sim::AgentId;
use glam::Vec3;

senses! {
    /// What JSON skips here, a program gets among the readings, or once for its whole team.
    pub struct Senses<'a> {
        /// Ticks since the round began
        pub now: u32,
        /// Ticks until time is up
        pub ticks_left: u32,
        /// Its own ship's number
        pub id: AgentId,
        /// The side that it flies for
        pub team: Team,
        /// Where it is, and how it points
        pub pose: Pose,
        /// Metres a second
        #[serde(skip)]
        pub speed: f32,
        /// Its speed, along its nose
        pub velocity: Vec3,
        /// What is left of its hull, from 0 to 1
        #[serde(skip)]
        pub hull: f32,
        /// What is left in its boost tank, from 0 to 1
        #[serde(skip)]
        pub boost_fuel: f32,
        /// Whether the boost button was down in the last tick
        pub is_boosting: bool,
        /// How hot its guns are, and whether they can fire
        pub guns: Guns,
        /// How far off its nose its guns can point, in radians
        pub gun_arc: f32,
        /// Its leader, its slot and its partner, unless it leads its wing
        pub orders: Option<Orders>,
        /// The enemy in the sight of the player who is flying this ship, if there is one
        pub players_target: Option<AgentId>,
        /// The position and velocity of every ship and bullet, but nobody's hull or plans
        #[serde(skip)]
        pub radar: &'a Radar,
        /// The asteroids and the carriers
        #[serde(skip)]
        pub rocks: &'a Rocks,
    }
}

impl Senses<'_> {
    pub fn position(&self) -> Vec3 {
        self.pose.position
    }

    pub fn distance_to(&self, place: Vec3) -> f32 {
        place.distance(self.pose.position)
    }

    /// Where the nearest other ship of a team is.
    pub fn nearest_of(&self, team: Team) -> Option<Vec3> {
        let others =
            self.radar.fleet(team).filter(|ship| ship.id != self.id).map(|ship| ship.position);
        let remoteness = |place: &Vec3| place.distance_squared(self.position());
        others.min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)))
    }

    pub fn enemies_left(&self) -> usize {
        self.radar.count(self.team.other())
    }
}
