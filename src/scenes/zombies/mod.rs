//! Last Survivor: outlive a bot that explores, loots and remembers.

mod bot;
mod contestant;
mod horde;
mod house;
mod items;
mod life;
mod pack;
mod player;
mod rules;
mod sight;
mod sim;
#[cfg(test)]
mod tests;
mod town;
mod view;
mod zombie_xray;

use super::{Guide, Picture, Scene, Seating, Topic};
use crate::mind::entrant::ENTRANT;
use contestant::{NAIVE, TREE};
use view::figures;

pub static SCENE: Scene = Scene {
    name: "zombies",
    title: "Last Survivor",
    shelf: "GAMES",
    tagline: "Outlive the bot",
    pitch: "Outlive a bot that explores, loots and remembers.",
    goal: "Loot the houses, stay alive, and beat the ghost of a bot in the same town.",
    unit: "points",
    verb: "got",
    minds: &[
        (TREE, "Maps the town, remembers what it left, and shoots only when cornered"),
        (NAIVE, "Wanders, grabs what it sees, and shoots what is ahead"),
    ],
    dimensions: 2,
    has_leaderboard: false,
    has_cursor: false,
    seating: Seating::One,
    warm_up_seconds: 10.0,
    default_level: "sprint",
    modes: &[],
    leaves: bot::LEAVES,
    brains: &[("tree", "tree"), ("naive", "naive")],
    most_guests: 1,
    kinds: &["tree", "naive", "player", ENTRANT.kind],
    guide: Guide {
        idea: "It sees only a narrow cone. All the rest is memory, and memory can be wrong.",
        topics: &[
            Topic {
                title: "Behaviour tree",
                words: "Danger comes first, then what it needs, and only then looking round. The first branch that applies wins.",
                file: "levels/zombies/brains/tree.toml",
                picture: Picture::Mind(TREE),
            },
            Topic {
                title: "Memory",
                words: "It notes each house, and each item that it leaves behind. A zombie out of sight is a guess that soon fades.",
                file: "src/scenes/zombies/bot/memory.rs",
                picture: Picture::Drawn(figures::memory),
            },
            Topic {
                title: "Aim",
                words: "A far target looks small, so the aim must be finer. It fires only within atan(half the size / the distance).",
                file: "src/scenes/zombies/player.rs",
                picture: Picture::Drawn(figures::aim),
            },
        ],
        experiment: "Watch the bots, open Tune, and set tree.zombie_memory to 0. It forgets a zombie as soon as it turns to run, and is bitten more.",
    },
    buttons: |_| [Some(("Shoot", "Hold it, to find a target")), Some(("Run", "It spends stamina"))],
    tip: |_| "Walk over an item to take it. Medkits and food are used when you need them.",
    victory: |_| {
        "The higher score wins: 1 for each second alive, 15 a kill, 5 a hit and -5 a miss.".into()
    },
    first_slider: "tree.flee_range",
    touch: |_| None,
    icon: figures::icon,
    portrait: figures::portrait,
    ..Scene::unconverted::<()>(
        rules::PARAMS,
        |_| Ok(()),
        |_, _| Ok(()),
        |setup| Box::new(sim::Survival::new(setup)),
        || Box::new(view::TownView::new()),
    )
};
