//! Putting the learner's last choice into words. It decides nothing.

use super::eyes::{RANGE, SECTORS, SENSES};
use super::field::{Creature, TURNS};
use super::learner::Learner;
use crate::common::identity::Identity;
use crate::mind::thought::{Panel, Thought, Values};

/// For traces, for the panel, and for the sentence.
pub const WORDS: [[&str; 3]; TURNS.len()] = [
    ["left", "hard L", "Turning hard left"],
    ["left", "left", "Turning left"],
    ["ahead", "ahead", "Going straight"],
    ["right", "right", "Turning right"],
    ["right", "hard R", "Turning hard right"],
];
/// Values that differ by less than this make for little more than a guess.
const SLIGHT: f32 = 0.3;

impl Learner {
    /// The weights of each turn for one sense, row by row, as shades.
    pub fn shades(&self, sense: usize) -> Vec<f32> {
        let shade = |index: usize| {
            let weight = self.brain.weights()[(index / SECTORS, sense * SECTORS + index % SECTORS)];
            weight / (weight.abs() + 0.6)
        };
        (0..TURNS.len() * SECTORS).map(shade).collect()
    }

    fn reason(&self, sense: usize) -> String {
        let [least, most] =
            [f32::min, f32::max].map(|keep| self.values.into_iter().fold(self.values[0], keep));
        let Some((sector, _)) = self.sight.nearest(sense) else {
            return "it sees nothing, so it guesses".into();
        };
        let thing = ["food", "a wall", "poison", "a hunter"][sense];
        let side = ["on its left", "ahead", "on its right"]
            [usize::from(sector > 5) + usize::from(sector > 9)];
        if most - least < SLIGHT {
            format!("it has no idea what to do about {thing} {side}")
        } else if self.values[self.turn] < most {
            "that is not its best bet, but it tries others now and then".into()
        } else {
            format!("with {thing} {side}, that has paid best")
        }
    }

    pub fn explain(&self, who: Identity, creature: &Creature, life: usize) -> Thought {
        let inputs = self.sight.inputs();
        let own = |sense: usize| &inputs[sense * SECTORS..][..SECTORS];
        // The sense that did most for this choice, or if none did anything, the first that saw something.
        let pull = |sense: usize| {
            let weights = self.brain.weights().view((self.turn, sense * SECTORS), (1, SECTORS));
            weights.iter().zip(own(sense)).map(|(weight, input)| weight * input).sum::<f32>()
        };
        let seen = (0..SENSES.len()).rev().filter(|&sense| self.sight.nearest(sense).is_some());
        let sense = seen.max_by(|&a, &b| pull(a).total_cmp(&pull(b))).unwrap_or(0);
        let sum = match self.last_lesson.filter(|_| self.schooling.is_on) {
            Some((reward, surprise)) => [
                format!("last {}: reward + hope gained = surprise", reward.cause),
                format!("{:.2} + {:.2} = {surprise:.2}", reward.amount, surprise - reward.amount),
            ],
            None if self.schooling.is_on => ["no reward yet".into(), String::new()],
            None => ["learning is off".into(), String::new()],
        };
        let title = ["FOOD WEIGHTS", "WALL WEIGHTS", "POISON WEIGHTS", "HUNTER WEIGHTS"][sense];
        Thought {
            who,
            origin: creature.position,
            sight: RANGE,
            headline: WORDS[self.turn][2].into(),
            reason: self.reason(sense),
            marks: Vec::new(),
            panel: Panel::Values(Values {
                title: [title, "bright: do it   red: do not"],
                columns: SECTORS,
                cells: self.shades(sense),
                row: self.turn,
                inputs: own(sense).iter().map(|input| (2.5 * input).min(1.0)).collect(),
                choices: WORDS.iter().map(|words| words[1].into()).zip(self.values).collect(),
                chosen: Some(self.turn),
                sum,
            }),
            table: None,
            blackboard: vec![
                ("health", format!("{:.0}", creature.health)),
                ("life", life.to_string()),
            ],
            decisions: Vec::new(),
        }
    }
}
