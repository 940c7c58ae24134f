//! A behaviour tree from a file, with actions that have state and hooks, saved in mid-stride and loaded.
//!
//! `cargo run --example tree_from_file --no-default-features --features serde [-- FILE]`

use mindcade::ai::tree::{Actions, Exit, Memory, Node, Status, Tree};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Deserialize)]
enum Leaf {
    HearsNoise,
    WalkTo(String),
}

#[derive(Deserialize)]
struct BrainFile {
    root: Node<Leaf>,
    subtrees: BTreeMap<String, Node<Leaf>>,
}

/// What a walk keeps from its entry to its exit.
#[derive(Serialize, Deserialize)]
struct Walk {
    steps_left: u32,
}

#[derive(Default, Serialize, Deserialize)]
struct Guard {
    hears_noise: bool,
    heading_for: Option<String>,
}

impl Actions<Leaf> for Guard {
    type State = Walk;

    fn check(&mut self, _id: usize, leaf: &Leaf) -> Status {
        match leaf {
            Leaf::HearsNoise => self.hears_noise.into(),
            Leaf::WalkTo(_) => Status::Running,
        }
    }

    fn enter(&mut self, _id: usize, leaf: &Leaf) -> Walk {
        if let Leaf::WalkTo(place) = leaf {
            self.heading_for = Some(place.clone());
        }
        Walk { steps_left: 3 }
    }

    fn update(&mut self, _id: usize, _leaf: &Leaf, walk: &mut Walk) -> Status {
        walk.steps_left -= 1;
        if walk.steps_left == 0 { Status::Success } else { Status::Running }
    }

    /// This comes before the next action's `enter`, so it cannot cancel that one's walk.
    fn exit(&mut self, id: usize, _leaf: &Leaf, _walk: Walk, how: Exit) {
        println!("        node {id} ends: {how:?}");
        self.heading_for = None;
    }
}

#[derive(Serialize, Deserialize)]
struct Game {
    guard: Guard,
    memory: Memory<Walk>,
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let text = match std::env::args().nth(1) {
        Some(path) => std::fs::read_to_string(path)?,
        None => include_str!("guard.json").to_owned(),
    };
    let file: BrainFile = serde_json::from_str(&text)?;
    let tree = Tree::with_subtrees(file.root, &file.subtrees)?;

    let mut game = Game { guard: Guard::default(), memory: tree.memory() };
    for now in 0..8 {
        if now == 2 {
            let saved = serde_json::to_string(&game)?;
            game = serde_json::from_str(&saved)?;
            tree.check(&game.memory)?;
            println!("        saved and loaded");
        }
        game.guard.hears_noise = now >= 5;
        tree.tick(&mut game.memory, &mut game.guard, now);
        println!("tick {now}: heading for {:?}", game.guard.heading_for);
    }
    Ok(())
}
