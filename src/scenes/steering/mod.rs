//! Steering: a game of tag, and a gallery with a level for each behaviour.

mod brains;
mod exhibits;
mod explain;
mod motion;
mod roles;
mod rules;
mod sim;
mod tag;
#[cfg(test)]
mod tests;
mod view;

use super::{Guide, Picture, Scene, Seating, Topic};
use roles::Role;

pub static SCENE: Scene = Scene {
    name: "steering",
    title: "Steering",
    shelf: "MOVE",
    tagline: "Tag, and a gallery",
    pitch: "Outrun hunters who get smarter with each wave.",
    goal: "Collect sparks and catch the green runners. Do not get tagged.",
    unit: "points",
    verb: "tagged",
    minds: &[
        (Role::Seeker.identity(), "Heads for where you are now"),
        (Role::Pursuer.identity(), "Heads for where you will be"),
        (Role::Pack.identity(), "Spreads out to cut you off"),
    ],
    dimensions: 2,
    has_leaderboard: false,
    has_cursor: false,
    seating: Seating::Shared,
    warm_up_seconds: 22.0,
    default_level: "tag",
    modes: exhibits::MODES,
    leaves: &[],
    brains: &[],
    most_guests: 0,
    kinds: &[],
    guide: Guide {
        idea: "Each behaviour asks for one push. A bot adds a few of them up, and physics does the rest.",
        topics: &[
            Topic {
                title: "Seek",
                words: "Push towards where the target is now. It is always a step behind, so it ends up following your trail.",
                file: "src/ai/steering/chase.rs",
                picture: Picture::Mind(Role::Seeker.identity()),
            },
            Topic {
                title: "Pursue",
                words: "Work out how long it takes to get there, and seek where the target will be by then. It cuts corners.",
                file: "src/ai/steering/chase.rs",
                picture: Picture::Mind(Role::Pursuer.identity()),
            },
            Topic {
                title: "Combine",
                words: "A body has only so much push. Avoiding a crash gets what it needs first, and the rest goes to the goal.",
                file: "src/ai/steering/combine.rs",
                picture: Picture::Mind(roles::COLLECTOR),
            },
        ],
        experiment: "Open Tune, and switch avoid off: the bots fly straight into the rocks.",
    },
    buttons: |_| [Some(("Dash", "A burst of speed")), None],
    tip: |_| "Amber ones hunt you, and green ones run. The pause menu has a level for each behaviour.",
    victory: |setup| match setup.mode {
        exhibits::TAG => {
            "The side with more points wins: 10 a spark and 50 a runner, against 100 a tag.".into()
        }
        _ => super::NO_RIVAL.into(),
    },
    first_slider: "avoid",
    touch: |_| None,
    icon: view::bodies::icon,
    portrait: view::bodies::portrait,
    ..Scene::unconverted::<()>(
        rules::PARAMS,
        |_| Ok(()),
        |_, _| Ok(()),
        |setup| Box::new(sim::Steering::new(setup)),
        || Box::new(view::FieldView::new()),
    )
};
