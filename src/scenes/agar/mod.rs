//! Cell Arena: eat or be eaten, against a state machine, a behaviour tree and an influence map.

mod bodies;
mod brains;
mod eating;
mod motion;
mod pellets;
mod rules;
mod seats;
mod sim;
mod splitting;
#[cfg(test)]
mod tests;
mod view;

use super::Scene;
use seats::Kind;

pub static SCENE: Scene = Scene {
    name: "agar",
    title: "Cell Arena",
    shelf: "GAMES",
    tagline: "Eat or be eaten",
    pitch: "Eat, grow, and outwit three kinds of mind.",
    goal: "Eat dots and smaller cells. Run from bigger ones. Finish as the biggest.",
    unit: "mass",
    verb: "ate",
    minds: &[
        (Kind::Fsm.identity(), "Does one thing until a rule makes it switch"),
        (Kind::Tree.identity(), "Keeps asking what matters most now"),
        (Kind::Influence.identity(), "Paints a heat map and goes where it is best"),
    ],
    default_level: "arena",
    params: rules::PARAMS,
    buttons: |params| {
        [
            params.switch("splitting").then_some(("Split", "Leap at prey, from mass 35")),
            params.switch("ejecting").then_some(("Eject", "Trade mass for speed")),
        ]
    },
    tip: |params| match params.count("viruses") {
        0 => "A red ring marks a cell that can eat you.",
        _ => {
            "A red ring marks a cell that can eat you. Spiky viruses burst big cells and hide small ones."
        }
    },
    start: |setup| Box::new(sim::Agar::new(setup)),
    view: || Box::new(view::ArenaView::new()),
    icon: view::icon,
};
