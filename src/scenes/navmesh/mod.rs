//! Navmesh: lead a squad across a navigation mesh, and hold beacons against patrols.

mod brain;
mod components;
mod field;
mod game;
mod level;
mod params;
mod scores;
mod systems;
#[cfg(test)]
mod tests;
mod view;
mod xray;

#[cfg(test)]
pub use xray::Stages;

use super::{Creation, Guide, Picture, Scene, SecondButton, Topic, Touch};
use crate::common::identity::{Badge, Identity};
use game::Navmesh;
use params::{MODES, is_workshop};
use view::{MeshView, figures};
use xray::Stage;

const SQUAD: Identity =
    Identity { kind: "squad", label: "SQUAD", title: "Your squad", badge: Badge::Triangle };
const PATROL: Identity =
    Identity { kind: "patrol", label: "PATROL", title: "Rival patrols", badge: Badge::Team(1) };
/// It works the cursor when nobody is playing.
const COMMANDER_BOT: Identity = Identity {
    kind: "commander",
    label: "COMMANDER",
    title: "Commander bot",
    badge: Badge::Triangle,
};

pub static SCENE: Scene = Scene {
    name: "navmesh",
    title: "Navmesh",
    shelf: "THINK",
    tagline: "Lead a squad",
    pitch: "Point, and your squad finds its own way there.",
    goal: MODES[0].goal,
    verb: "downed",
    minds: &[
        (SQUAD, "Keeps formation, and closes up at doors"),
        (PATROL, "Goes in pairs to take your beacons"),
    ],
    has_cursor: |_| true,
    warm_up_seconds: 4.0,
    default_level: "outpost",
    modes: MODES,
    guide: Guide {
        idea: "Cut the floor into triangles. Any straight line inside one is safe, so a few dozen stand in for a whole map.",
        topics: &[
            Topic {
                title: "Build",
                words: "Grow each obstacle by a unit's radius. Snip triangles off the floor that is left, and flip the thin ones.",
                file: "src/ai/navmesh/mesh.rs",
                picture: Picture::Drawn(|canvas, area, seconds| {
                    figures::stages(canvas, area, seconds, &[Stage::Ears, Stage::Triangles])
                }),
            },
            Topic {
                title: "Search",
                words: "A* hops between the middles of shared edges, called portals. The triangles on its way are a corridor.",
                file: "src/ai/navmesh/funnel.rs",
                picture: Picture::Drawn(|canvas, area, seconds| {
                    figures::stages(
                        canvas,
                        area,
                        seconds,
                        &[Stage::Graph, Stage::Corridor, Stage::Portals, Stage::RawPath],
                    )
                }),
            },
            Topic {
                title: "Pull tight",
                words: "Look through the portals in turn. The view narrows like a funnel, and where it shuts, the path bends.",
                file: "src/ai/navmesh/funnel.rs",
                picture: Picture::Drawn(|canvas, area, seconds| {
                    figures::stages(canvas, area, seconds, &[Stage::Funnel, Stage::Result])
                }),
            },
        ],
        experiment: "In Tune, switch exact off to watch the funnel. Then switch funnel off too, and the units take a longer, zigzag path.",
    },
    buttons: |_| {
        [Some(("Order", "Or pick units, or drag a box")), Some(("Tools", "Formations and crates"))]
    },
    tip: |setup| match is_workshop(setup) {
        true => {
            "With the Crate tool, press to drop an obstacle or to drag any. The mesh is rebuilt as they walk."
        }
        false => {
            "Stand in a ring to take it. Units shoot by themselves, and a crate can block a door."
        }
    },
    victory: |setup| match is_workshop(setup) {
        true => super::NO_RIVAL.into(),
        false => {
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
    ..Scene::of::<Navmesh, MeshView>()
};
