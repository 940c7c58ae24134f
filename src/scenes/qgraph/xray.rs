//! Putting a learner's choice and its last update into words. It reads, and decides nothing.

use super::brain::policy::{Choice, Motive};
use super::brain::{Learner, UpdateRecord};
use super::cave::{Cave, EXIT_REWARD};
use super::game::Expedition;
use crate::mind::thought::{Panel, Thought, Tone, Values};
use crate::sim::Output;
use nalgebra::DMatrix;

/// From -1 to 1. Values fall off so fast with distance that a plain scale would show only the
/// nearest, so this takes their fourth root.
pub fn shade(value: f64) -> f32 {
    let fourth_root = (value.abs() / EXIT_REWARD).sqrt().sqrt();
    (fourth_root.copysign(value) as f32).clamp(-1.0, 1.0)
}

/// A matrix times `scale`, row by row. Only the tunnels that are open have a shade.
pub fn shades(matrix: &DMatrix<f64>, scale: f64, cave: &Cave) -> Vec<f32> {
    let mut cells = vec![0.0; matrix.len()];
    for (from, passages) in cave.passages.iter().enumerate() {
        for passage in passages {
            cells[from * matrix.ncols() + passage.to] = shade(scale * matrix[(from, passage.to)]);
        }
    }
    cells
}

/// The word for what a learner is doing, and its colour.
pub fn doing(learner: &Learner) -> (&'static str, Tone) {
    match learner.choice.map(|choice| choice.motive) {
        Some(Motive::Explore) => ("explore", Tone::Warning),
        Some(Motive::Guess) => ("guess", Tone::Quiet),
        Some(Motive::Exploit) => ("choose", Tone::Own),
        Some(Motive::Lured) => ("treasure", Tone::Reward),
        None => ("wait", Tone::Quiet),
    }
}

/// Records the watched bot's thought, if one is watched.
pub fn record(game: &Expedition, out: &mut Output) {
    if let Some(id) = out.watch
        && let Some(bot) = game.bots.get(id as usize)
    {
        out.thought = Some(thought(&bot.learner, &game.cave));
    }
}

fn thought(learner: &Learner, cave: &Cave) -> Thought {
    Thought {
        who: learner.who(),
        origin: learner.trip.position(cave),
        sight: f32::INFINITY,
        headline: headline(learner, cave),
        reason: reason(learner, cave).into(),
        marks: Vec::new(),
        panel: Panel::Values(q_matrix(learner, cave)),
        table: None,
        blackboard: vec![
            ("updates", learner.updates.to_string()),
            ("harms_met", learner.times_hurt.to_string()),
        ],
        decisions: Vec::new(),
    }
}

fn headline(learner: &Learner, cave: &Cave) -> String {
    let Some(Choice { passage, motive }) = learner.choice else { return "Waiting".into() };
    let verb = match motive {
        Motive::Explore => "Exploring",
        Motive::Guess => "Guessing",
        Motive::Exploit | Motive::Lured => "Choosing",
    };
    format!("{verb} {} to {}", cave.name(learner.trip.here()), cave.name(passage.to))
}

fn reason(learner: &Learner, cave: &Cave) -> &'static str {
    let Some(Choice { passage, motive }) = learner.choice else {
        return "no tunnel leads from here";
    };
    let here = learner.trip.here();
    let value = learner.memory.value(here, passage.to);
    match motive {
        Motive::Explore => "it sometimes picks at random, to look for a better way",
        Motive::Guess if !cave.has_way_out => "this cave has no way out",
        Motive::Guess => "it knows of no good tunnel here yet",
        Motive::Lured => "it is nearly the best, and has led to treasure",
        Motive::Exploit if cave.passages[here].len() == 1 => "that is the only tunnel from here",
        Motive::Exploit if value <= 0.0 => "every other tunnel here has turned out worse",
        Motive::Exploit => "of the tunnels from here, that is worth the most",
    }
}

fn q_matrix(learner: &Learner, cave: &Cave) -> Values {
    let memory = &learner.memory;
    let here = learner.trip.here();
    let passages = &cave.passages[here];
    let mut choices = Vec::new();
    for passage in passages {
        choices
            .push((format!("to {}", cave.name(passage.to)), memory.value(here, passage.to) as f32));
    }
    let chosen = learner.chosen_passage().map(|passage| passage.to);
    Values {
        title: ["Q MATRIX", "row: from   column: to"],
        columns: cave.chambers.len(),
        cells: shades(memory.table.matrix(), 1.0, cave),
        row: here,
        inputs: Vec::new(),
        choices,
        chosen: passages.iter().position(|passage| Some(passage.to) == chosen),
        sum: match learner.last_update {
            Some(record) => worked_sum(record, cave),
            None => ["no update yet".into(), String::new()],
        },
    }
}

/// An update in words, and then in numbers.
fn worked_sum(record: UpdateRecord, cave: &Cave) -> [String; 2] {
    let UpdateRecord { from, to, update, old_value, new_value } = record;
    let tunnel = format!("{} to {}", cave.name(from), cave.name(to));
    let words = format!("{tunnel} = old + rate×(reward + discount×next - old)");
    let numbers = format!(
        "{new_value:.1} = {old_value:.1} + {:.2}×({:.1} + {:.2}×{:.1} - {old_value:.1})",
        update.rate, update.reward, update.discount, update.next
    );
    [words, numbers.replace("- -", "+ ")]
}
