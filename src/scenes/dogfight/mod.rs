//! Dogfight: two fleets of behaviour-tree pilots, who share the enemy out and hold fire for friends.
//!
//! Distances are in metres, and the arena is a ball round the origin. What the screen calls a round
//! of ammunition is a bullet in the code, where a `Round` is a whole fight.

mod brain;
mod carriers;
mod components;
mod fleets;
mod game;
mod gunsight;
mod kit;
mod outside;
mod params;
mod players;
mod radar;
mod rocks;
mod rules;
mod scores;
mod systems;
mod team;
#[cfg(test)]
mod tests;
mod view;
mod xray;

use super::{Guide, Picture, Scene, Seating, Topic};
use crate::common::identity::{Badge, Identity};
use crate::common::typed_params::TypedParams;
use crate::common::words::counted;
use crate::sim::Setup;
use crate::sim::outside::Door;

const BLUE: Identity =
    Identity { kind: "blue", label: "BLUE", title: "Blue fleet", badge: Badge::Team(0) };
const ORANGE: Identity =
    Identity { kind: "orange", label: "ORANGE", title: "Orange fleet", badge: Badge::Team(1) };

pub static SCENE: Scene = Scene {
    name: "dogfight",
    title: "Dogfight",
    shelf: "GAMES",
    tagline: "A space battle in 3D",
    pitch: "Fly with pilots who hold fire for their friends.",
    goal: "Shoot down the orange fleet. Put the diamond in your sight, and fire.",
    unit: "ships",
    verb: "downed",
    minds: &[
        (
            BLUE,
            "Your side. Your partner attacks what you aim at. If you are shot down, you take the nearest ship",
        ),
        (
            ORANGE,
            "The same behaviour tree: they fly in wings, share targets, dodge, and check before they fire",
        ),
    ],
    dimensions: 3,
    seating: Seating::Split,
    warm_up_seconds: 4.0,
    default_level: "battle",
    senses: brain::Senses::DECLARED,
    leaves: brain::LEAVES,
    readings: brain::READINGS,
    kit: Some(&kit::KIT),
    brains: &[("blue", "pilot"), ("orange", "pilot")],
    most_guests: 2,
    door: Some(&Door::of::<game::Dogfight>()),
    kinds: &["blue", "orange", "player"],
    guide: Guide {
        idea: "Nobody is in command. Each pilot follows the same short list, and reads one shared blackboard.",
        topics: &[
            Topic {
                title: "Behaviour tree",
                words: "Sixty times a second it goes down its branches, and follows the first whose conditions all hold.",
                file: "levels/dogfight/brains/pilot.toml",
                picture: Picture::Mind(BLUE),
            },
            Topic {
                title: "Clear line of fire",
                words: "Before each shot, it tests the line against a ball round each friend. If one is hit, it holds fire and slides aside.",
                file: "src/scenes/dogfight/brain/line_of_fire.rs",
                picture: Picture::Drawn(view::figures::line_of_fire),
            },
            Topic {
                title: "Scatter",
                words: "Pairs of pilots write their targets on a blackboard. Each pair takes the enemy with the fewest attackers, then the nearest.",
                file: "src/scenes/dogfight/brain/targets.rs",
                picture: Picture::Drawn(view::figures::scatter),
            },
        ],
        experiment: "Watch the bots, open Tune, and switch orange.fire_check off. Orange now shoots its own wingmen, and usually loses.",
    },
    buttons: |_| {
        [Some(("Fire", "Guns heat up, so use bursts")), Some(("Boost", "Close in, or get away"))]
    },
    tip: |_| "Rounds take time to fly, so the diamond marks where to aim. A red sight means a friend is in the way.",
    victory,
    first_slider: "tree.fire_range",
    icon: view::hulls::icon,
    portrait: view::hulls::portrait,
    ..Scene::of::<game::Dogfight, view::SpaceView>()
};

fn victory(setup: &Setup) -> String {
    let rule = "The fleet with more ships at the end wins.";
    match rules::Rules::new(&params::Params::read(&setup.params), setup.players).reserve {
        0 => rule.into(),
        ships => format!(
            "{rule} Orange will launch {} for each player, so blue needs you.",
            counted(ships, "extra ship")
        ),
    }
}
