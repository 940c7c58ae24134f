//! Changing the cave under the learners. They are not told, and must find out by walking it.

use crate::scenes::qgraph::cave::{Cave, Part};
use crate::scenes::qgraph::contestants::PLAYER;
use crate::scenes::qgraph::game::Expedition;
use crate::sim::{Happening, Output};
use std::sync::Arc;

/// Each learner starts a new episode, since the tunnel that it was in may be gone.
pub fn edit_cave(game: &mut Expedition, edit: impl FnOnce(&mut Cave)) {
    let cave = Arc::make_mut(&mut game.cave);
    edit(cave);
    cave.survey();
    for bot in &mut game.bots {
        bot.learner.start_episode(cave, &game.params);
    }
}

/// Moves the exit, or cuts or mends a tunnel, and gives the learners their whole time again.
pub fn change_part(game: &mut Expedition, part: Part, now: u32, out: &mut Output) {
    edit_cave(game, |cave| part.change(cave));
    game.phase_began = now;
    out.emit(Happening::Spawned, PLAYER, part.position(&game.cave), 0.0);
}

/// Of the harmless chambers in the right half of the cave, the one that is farthest from the exit.
pub fn place_for_new_exit(cave: &Cave) -> usize {
    let count = cave.chambers.len();
    (count / 2..count)
        .filter(|&chamber| chamber != cave.start && !cave.is_harmful(chamber))
        .max_by_key(|&chamber| cave.safe_distances[chamber])
        .unwrap_or(cave.exit)
}
