//! Navmesh: lead a squad across a navigation mesh, and hold beacons against patrols.

mod battle;
mod command;
mod explain;
mod field;
mod level;
mod march;
mod rules;
mod sim;
mod stages;
#[cfg(test)]
mod tests;
mod unit;
mod view;

use super::{Creation, Guide, Picture, Scene, Seating, SecondButton, Topic, Touch};
use view::figures;

pub static SCENE: Scene = Scene {
    name: "navmesh",
    title: "Navmesh",
    shelf: "THINK",
    tagline: "Lead a squad",
    pitch: "Point, and your squad finds its own way there.",
    goal: rules::MODES[0].goal,
    unit: "points",
    verb: "downed",
    minds: &[
        (unit::SQUAD, "Keeps formation, and closes up at doors"),
        (unit::PATROL, "Goes in pairs to take your beacons"),
    ],
    dimensions: 2,
    has_leaderboard: false,
    has_cursor: true,
    seating: Seating::One,
    warm_up_seconds: 4.0,
    default_level: "outpost",
    modes: rules::MODES,
    leaves: &[],
    brains: &[],
    most_guests: 0,
    kinds: &[],
    guide: Guide {
        idea: "Cut the floor into triangles. Any straight line inside one is safe, so a few dozen stand in for a whole map.",
        topics: &[
            Topic {
                title: "Build",
                words: "Grow each obstacle by a unit's radius. Snip triangles off the floor that is left, and flip the thin ones.",
                file: "src/ai/navmesh/mesh.rs",
                picture: Picture::Drawn(figures::stages::<0, 2>),
            },
            Topic {
                title: "Search",
                words: "A* hops between the middles of shared edges, called portals. The triangles on its way are a corridor.",
                file: "src/ai/navmesh/funnel.rs",
                picture: Picture::Drawn(figures::stages::<2, 4>),
            },
            Topic {
                title: "Pull tight",
                words: "Look through the portals in turn. The view narrows like a funnel, and where it shuts, the path bends.",
                file: "src/ai/navmesh/funnel.rs",
                picture: Picture::Drawn(figures::stages::<6, 2>),
            },
        ],
        experiment: "In Tune, switch exact off to watch the funnel. Then switch funnel off too, and the units take a longer, zigzag path.",
    },
    buttons: |_| {
        [Some(("Order", "Or pick units, or drag a box")), Some(("Tools", "Formations and crates"))]
    },
    tip: |setup| match setup.mode {
        rules::WORKSHOP => {
            "With the Crate tool, press to drop an obstacle or to drag any. The mesh is rebuilt as they walk."
        }
        _ => "Stand in a ring to take it. Units shoot by themselves, and a crate can block a door.",
    },
    victory: |setup| match setup.mode {
        rules::WORKSHOP => super::NO_RIVAL.into(),
        _ => {
            "Each beacon earns its holder a point a second. The side with more points wins.".into()
        }
    },
    first_slider: "radius",
    touch: |_| {
        let drag = Some("Pick units, or move a crate");
        Some(Touch { tap: "Send the squad, or take a tool", drag, second: SecondButton::Toolbar })
    },
    icon: figures::icon,
    portrait: figures::portrait,
    creation: Some(Creation::Map),
    ..Scene::unconverted::<level::Level>(
        rules::PARAMS,
        |_| Ok(()),
        |values, level| field::refusal(values, level.get()).map_or(Ok(()), Err),
        |setup| Box::new(sim::Skirmish::new(setup)),
        || Box::new(view::MeshView::new()),
    )
};
