//! Putting a learner's choice and its last update into words. It decides nothing.

use super::cave::{Cave, EXIT_REWARD};
use super::learner::{Learner, Lesson, Motive};
use crate::mind::thought::{Panel, Thought, Tone, Values};
use nalgebra::DMatrix;

/// From -1 to 1. Values fall off so fast with distance that a plain scale would show only the nearest.
pub fn shade(value: f64) -> f32 {
    ((value.abs() / EXIT_REWARD).sqrt().sqrt().copysign(value) as f32).clamp(-1.0, 1.0)
}

/// Row by row, for the tunnels that are open.
pub fn shades(matrix: &DMatrix<f64>, scale: f64, cave: &Cave) -> Vec<f32> {
    let mut cells = vec![0.0; matrix.len()];
    for (from, ways) in cave.ways.iter().enumerate() {
        ways.iter().for_each(|way| {
            cells[from * matrix.ncols() + way.to] = shade(scale * matrix[(from, way.to)])
        });
    }
    cells
}

impl Learner {
    pub fn doing(&self) -> (&'static str, Tone) {
        match self.choice.map(|choice| choice.1) {
            Some(Motive::Explore) => ("explore", Tone::Warning),
            Some(Motive::Guess) => ("guess", Tone::Quiet),
            Some(Motive::Exploit) => ("choose", Tone::Own),
            Some(Motive::Lured) => ("treasure", Tone::Reward),
            None => ("wait", Tone::Quiet),
        }
    }

    fn sum(lesson: Lesson, cave: &Cave) -> [String; 2] {
        let Lesson { tunnel, update, values: [old, new] } = lesson;
        let [from, to] = tunnel.map(|chamber| cave.name(chamber));
        let numbers = format!(
            "{new:.1} = {old:.1} + {:.2}×({:.1} + {:.2}×{:.1} - {old:.1})",
            update.rate, update.reward, update.discount, update.next
        );
        [
            format!("{from} to {to} = old + rate×(reward + discount×next - old)"),
            numbers.replace("- -", "+ "),
        ]
    }

    pub fn explain(&self, cave: &Cave, has_way_out: bool) -> Thought {
        let (here, ways) = (self.trip.at(), &cave.ways[self.trip.at()]);
        let reason = match self.choice.map(|(way, motive)| (self.table.get(here, way.to), motive)) {
            None => "no tunnel leads from here",
            Some((_, Motive::Explore)) => "it sometimes picks at random, to look for a better way",
            Some((_, Motive::Guess)) if !has_way_out => "this cave has no way out",
            Some((_, Motive::Guess)) => "it knows of no good tunnel here yet",
            Some((_, Motive::Lured)) => "it is nearly the best, and has led to treasure",
            Some(_) if ways.len() == 1 => "that is the only tunnel from here",
            Some((value, _)) if value <= 0.0 => "every other tunnel here has turned out worse",
            Some(_) => "of the tunnels from here, that is worth the most",
        };
        Thought {
            who: self.who,
            origin: self.trip.position(cave),
            sight: f32::INFINITY,
            headline: self.choice.map_or("Waiting".into(), |(way, motive)| {
                let verb = match motive {
                    Motive::Explore => "Exploring",
                    Motive::Guess => "Guessing",
                    Motive::Exploit | Motive::Lured => "Choosing",
                };
                format!("{verb} {} to {}", cave.name(here), cave.name(way.to))
            }),
            reason: reason.into(),
            marks: Vec::new(),
            panel: Panel::Values(Values {
                title: ["Q MATRIX", "row: from   column: to"],
                columns: cave.chambers.len(),
                cells: shades(self.table.matrix(), 1.0, cave),
                row: here,
                inputs: Vec::new(),
                choices: ways
                    .iter()
                    .map(|way| {
                        (format!("to {}", cave.name(way.to)), self.table.get(here, way.to) as f32)
                    })
                    .collect(),
                chosen: ways
                    .iter()
                    .position(|way| self.choice.is_some_and(|choice| choice.0.to == way.to)),
                sum: self
                    .lesson
                    .map_or(["no update yet".into(), String::new()], |it| Self::sum(it, cave)),
            }),
            table: None,
            blackboard: vec![
                ("updates", self.updates.to_string()),
                ("harms_met", self.harms.to_string()),
            ],
            decisions: Vec::new(),
        }
    }
}
