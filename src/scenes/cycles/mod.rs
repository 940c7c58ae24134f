//! Light Cycles: the last one moving wins, against bots that look ahead.

mod board;
mod brain;
mod game;
mod handlebars;
mod outside;
mod params;
mod riders;
mod scores;
mod systems;
#[cfg(test)]
mod tests;
mod view;
mod xray;

use super::{Guide, Picture, Scene, Seating, Topic};
use crate::common::identity::{Badge, Identity};
use crate::common::typed_params::TypedParams;
use crate::common::words::counted;
use crate::sim::outside::Door;

const GREEDY: Identity =
    Identity { kind: "greedy", label: "GREEDY", title: "Greedy", badge: Badge::Triangle };
const MINIMAX: Identity =
    Identity { kind: "minimax", label: "MINIMAX", title: "Minimax", badge: Badge::Square };
const MCTS: Identity =
    Identity { kind: "mcts", label: "MCTS", title: "Monte Carlo search", badge: Badge::Hexagon };

pub static SCENE: Scene = Scene {
    name: "cycles",
    title: "Light Cycles",
    shelf: "GAMES",
    tagline: "Wall them in",
    pitch: "Out-ride bots that try hundreds of futures for each move.",
    goal: "You leave a wall behind you. Hit nothing, and be the last one moving.",
    unit: "bouts",
    verb: "trapped",
    minds: &[
        (GREEDY, "Takes the move with the most room"),
        (MINIMAX, "Expects your best reply to every move"),
        (MCTS, "Tries futures at random, and follows those that go well"),
    ],
    seating: Seating::Shared,
    warm_up_seconds: 5.0,
    default_level: "grid",
    senses: brain::Senses::DECLARED,
    door: Some(&Door::of::<game::LightCycles>()),
    kinds: &["greedy", "minimax", "mcts", "player", "player2", "player3", "player4"],
    guide: Guide {
        idea: "All see the whole board, and none sees your next move. They differ in how they look ahead.",
        topics: &[
            Topic {
                title: "Territory",
                words: "A square is yours if you could reach it first. Counting those says who is winning, long before anyone crashes.",
                file: "src/scenes/cycles/board.rs",
                picture: Picture::Drawn(view::figures::territory),
            },
            Topic {
                title: "Minimax",
                words: "It tries each move, each reply, and so on, and supposes that you will pick what is worst for it. It prunes lines that cannot matter.",
                file: "src/ai/adversarial/plain.rs",
                picture: Picture::Mind(MINIMAX),
            },
            Topic {
                title: "Monte Carlo tree search",
                words: "It plays out hundreds of futures. Moves that have gone well get more of them, and so do moves that it has hardly tried.",
                file: "src/ai/adversarial/mcts.rs",
                picture: Picture::Mind(MCTS),
            },
        ],
        experiment: "Watch the bots, open Minimax in X-ray, and switch minimax.pruning off in Tune. On the same budget, it no longer sees as far ahead.",
    },
    tip: |_| "Push early: a turn waits for its moment. Cut the others off, and then save your room.",
    victory: |setup| {
        let wins = params::Params::read(&setup.params).wins;
        format!(
            "The first to win {} takes the match, or else the leader after {}.",
            counted(wins, "bout"),
            2 * wins - 1
        )
    },
    first_slider: "minimax.budget",
    icon: view::figures::icon,
    ..Scene::of::<game::LightCycles, view::CyclesView>()
};
