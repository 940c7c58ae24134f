//! Dogfight: two fleets of behaviour-tree pilots, who share the enemy out and hold fire for friends.

mod carriers;
mod damage;
mod fleets;
mod flight;
mod guns;
mod pilots;
mod radar;
mod rocks;
mod rules;
mod sim;
#[cfg(test)]
mod tests;
mod view;
mod wings;

use super::{Guide, Picture, Scene, Seating, Topic};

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
            rules::BLUE,
            "Your side. Your partner attacks what you aim at. If you are shot down, you take the nearest ship",
        ),
        (
            rules::ORANGE,
            "The same behaviour tree: they fly in wings, share targets, dodge, and check before they fire",
        ),
    ],
    dimensions: 3,
    has_leaderboard: false,
    has_cursor: false,
    seating: Seating::Split,
    warm_up_seconds: 4.0,
    default_level: "battle",
    modes: &[],
    leaves: pilots::LEAVES,
    brains: &[("blue", "pilot"), ("orange", "pilot")],
    most_guests: 2,
    kinds: &["blue", "orange", "player"],
    guide: Guide {
        idea: "Nobody is in command. Each pilot follows the same short list, and reads one shared blackboard.",
        topics: &[
            Topic {
                title: "Behaviour tree",
                words: "Sixty times a second it goes down its branches, and follows the first whose conditions all hold.",
                file: "levels/dogfight/brains/pilot.toml",
                picture: Picture::Mind(rules::BLUE),
            },
            Topic {
                title: "Clear line of fire",
                words: "Before each shot, it tests the line against a ball round each friend. If one is hit, it holds fire and slides aside.",
                file: "src/scenes/dogfight/pilots/line_of_fire.rs",
                picture: Picture::Drawn(view::figures::line_of_fire),
            },
            Topic {
                title: "Scatter",
                words: "Pairs of pilots write their targets on a blackboard. Each pair takes the enemy with the fewest attackers, then the nearest.",
                file: "src/scenes/dogfight/pilots/targets.rs",
                picture: Picture::Drawn(view::figures::scatter),
            },
        ],
        experiment: "Watch the bots, open Tune, and switch orange.fire_check off. Orange now shoots its own wingmen, and usually loses.",
    },
    buttons: |_| {
        [Some(("Fire", "Guns heat up, so use bursts")), Some(("Boost", "Close in, or get away"))]
    },
    tip: |_| "Rounds take time to fly, so the diamond marks where to aim. A red sight means a friend is in the way.",
    victory: rules::victory,
    first_slider: "tree.fire_range",
    touch: |_| None,
    icon: view::hulls::icon,
    portrait: view::hulls::portrait,
    ..Scene::unconverted::<()>(
        rules::PARAMS,
        |_| Ok(()),
        |_, _| Ok(()),
        |setup| Box::new(sim::Dogfight::new(setup)),
        || Box::new(view::SpaceView::new()),
    )
};
