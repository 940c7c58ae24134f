//! Putting the runners on the four buildings in the middle of the skyline.

use crate::common::identity::Identity;
use crate::scenes::rooftops::animation::Animation;
use crate::scenes::rooftops::brain::Bot;
use crate::scenes::rooftops::components::{Dazed, Motion, Score, Seat};
use crate::scenes::rooftops::physics::Body;
use crate::scenes::rooftops::{AMBER, JADE, VIOLET};
use glam::Vec2;
use hecs::{Entity, World};

/// The id of Violet, who is the slowest.
pub const FIRST_IT: usize = 2;

pub fn spawn_runners(world: &mut World, rooftops: &[Vec2], players: usize) -> Vec<Entity> {
    let middle = &rooftops[(rooftops.len() - 4) / 2..];
    let mut runners = Vec::new();
    for (who, pace, feet) in
        [(JADE, 1.0, middle[1]), (AMBER, 0.93, middle[2]), (VIOLET, 0.86, middle[0])]
    {
        let seat = Seat { id: world.len(), who, player: None, pace: Some(pace), is_held: false };
        runners.push(spawn(world, seat, feet));
    }
    // The players start as far from Violet as they can.
    let starts = [middle[3], middle[3] + Vec2::X, middle[3] - Vec2::X, middle[2] + Vec2::X];
    for (player, &feet) in starts[..players].iter().enumerate() {
        let who = Identity::player(player, players);
        let seat = Seat { id: world.len(), who, player: Some(player), pace: None, is_held: false };
        runners.push(spawn(world, seat, feet));
    }
    runners
}

/// A player has a bot too, which plays their seat while they are busy elsewhere.
fn spawn(world: &mut World, seat: Seat, feet: Vec2) -> Entity {
    world.spawn((
        seat,
        Body::new(feet, 0.0),
        Bot::default(),
        Animation::default(),
        Motion::default(),
        Dazed::default(),
        Score::default(),
    ))
}
