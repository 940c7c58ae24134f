//! Last Survivor: outlive a bot that explores, loots and remembers.

pub mod brain;
mod components;
mod contestant;
mod game;
mod kit;
mod life;
pub mod outside;
mod params;
mod scores;
mod systems;
#[cfg(test)]
mod tests;
pub mod town;
mod view;
mod xray;

use super::{Guide, Picture, Scene, Topic};
use crate::common::identity::{Badge, Identity};
use crate::sim::outside::Door;
use brain::Senses;
use game::LastSurvivor;
use view::{TownView, figures};

const TREE: Identity =
    Identity { kind: "tree", label: "TREE", title: "Behaviour tree", badge: Badge::Triangle };
const NAIVE: Identity =
    Identity { kind: "naive", label: "NAIVE", title: "No memory", badge: Badge::Square };
/// The baseline's name while its rival has the naive brain too.
const GHOST: Identity =
    Identity { kind: "ghost", label: "GHOST", title: "No memory either", badge: Badge::Hexagon };
const ZOMBIE: Identity =
    Identity { kind: "zombie", label: "A ZOMBIE", title: "A zombie", badge: Badge::Ring };
/// These two are not agents, but a death can be blamed on them.
const HUNGER: Identity =
    Identity { kind: "hunger", label: "HUNGER", title: "hunger", badge: Badge::Ring };
const PURGE: Identity =
    Identity { kind: "purge", label: "A PURGE", title: "purge", badge: Badge::Ring };

pub static SCENE: Scene = Scene {
    name: "zombies",
    title: "Last Survivor",
    shelf: "GAMES",
    tagline: "Outlive the bot",
    pitch: "Outlive a bot that explores, loots and remembers.",
    goal: "Loot the houses, stay alive, and beat the ghost of a bot in the same town.",
    verb: "got",
    minds: &[
        (TREE, "Maps the town, remembers what it left, and shoots only when cornered"),
        (NAIVE, "Wanders, grabs what it sees, and shoots what is ahead"),
    ],
    warm_up_seconds: 10.0,
    default_level: "sprint",
    senses: Senses::DECLARED,
    leaves: brain::bot::LEAVES,
    readings: brain::bot::READINGS,
    kit: Some(&kit::KIT),
    brains: &[("tree", "tree"), ("naive", "naive")],
    most_guests: 1,
    door: Some(&Door::of::<game::LastSurvivor>()),
    kinds: &["tree", "naive", "player"],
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
                file: "src/scenes/zombies/brain/bot/memory/mod.rs",
                picture: Picture::Drawn(figures::memory),
            },
            Topic {
                title: "Aim",
                words: "A far target looks small, so the aim must be finer. It fires only within atan(half the size / the distance).",
                file: "src/scenes/zombies/brain/player.rs",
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
    icon: figures::icon,
    portrait: figures::portrait,
    ..Scene::of::<LastSurvivor, TownView>()
};
