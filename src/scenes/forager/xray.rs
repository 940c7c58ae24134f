//! Putting the learner's last choice into words. It decides nothing.

use super::brain::inputs::{encode_one, first_input};
use super::brain::senses::{SECTORS, SIGHT_RANGE};
use super::brain::{Learner, Thing, Turn};
use super::components::{Body, Health, Lives, Seat};
use crate::mind::thought::{Panel, Thought, Tone, Values};

/// Values that differ by less than this make for little more than a guess.
const SLIGHT_DIFFERENCE: f32 = 0.3;
/// A weight of this size is drawn at half of full brightness.
const HALF_BRIGHT_WEIGHT: f32 = 0.6;
/// Inputs are small, so they are drawn this many times as bright.
const INPUT_GAIN: f32 = 2.5;
/// The sectors that count as straight ahead.
const FIRST_AHEAD_SECTOR: usize = 6;
const LAST_AHEAD_SECTOR: usize = 9;

/// What a creature is doing, for traces and labels.
pub struct Activity {
    pub word: &'static str,
    pub tone: Tone,
}

pub fn activity(turn: Turn) -> Activity {
    match turn {
        Turn::HardLeft | Turn::Left => Activity { word: "left", tone: Tone::Food },
        Turn::Ahead => Activity { word: "ahead", tone: Tone::Own },
        Turn::Right | Turn::HardRight => Activity { word: "right", tone: Tone::Warning },
    }
}

pub fn thought(
    seat: &Seat,
    body: &Body,
    health: &Health,
    lives: &Lives,
    learner: &Learner,
) -> Thought {
    let thing = most_influential(learner);
    Thought {
        who: seat.who,
        origin: body.position,
        sight: SIGHT_RANGE,
        headline: headline(learner.turn).into(),
        reason: reason(learner, thing),
        marks: Vec::new(),
        panel: Panel::Values(panel(learner, thing)),
        table: None,
        blackboard: vec![
            ("health", format!("{:.0}", health.points)),
            ("life", lives.count().to_string()),
        ],
        decisions: Vec::new(),
    }
}

/// Of the kinds of thing in sight, the one that added most to the value of the chosen turn.
fn most_influential(learner: &Learner) -> Thing {
    let influence = |thing: Thing| -> f32 {
        let inputs = encode_one(&learner.senses, thing);
        (0..SECTORS)
            .map(|sector| weight(learner, learner.turn, thing, sector) * inputs[sector])
            .sum()
    };
    let in_sight = Thing::ALL.into_iter().filter(|&thing| learner.senses.nearest(thing).is_some());
    // `max_by` takes the last of equals, so going backwards gives a tie to the first kind.
    in_sight.rev().max_by(|&a, &b| influence(a).total_cmp(&influence(b))).unwrap_or(Thing::Food)
}

fn weight(learner: &Learner, turn: Turn, thing: Thing, sector: usize) -> f32 {
    learner.policy.weights()[(turn as usize, first_input(thing) + sector)]
}

fn headline(turn: Turn) -> &'static str {
    match turn {
        Turn::HardLeft => "Turning hard left",
        Turn::Left => "Turning left",
        Turn::Ahead => "Going straight",
        Turn::Right => "Turning right",
        Turn::HardRight => "Turning hard right",
    }
}

fn reason(learner: &Learner, thing: Thing) -> String {
    let Some(nearest) = learner.senses.nearest(thing) else {
        return "it sees nothing, so it guesses".into();
    };
    let noun = match thing {
        Thing::Food => "food",
        Thing::Wall => "a wall",
        Thing::Poison => "poison",
        Thing::Hunter => "a hunter",
    };
    let side = match nearest.sector {
        ..FIRST_AHEAD_SECTOR => "on its left",
        FIRST_AHEAD_SECTOR..=LAST_AHEAD_SECTOR => "ahead",
        _ => "on its right",
    };
    let worst = learner.values.into_iter().fold(f32::INFINITY, f32::min);
    let best = learner.values.into_iter().fold(f32::NEG_INFINITY, f32::max);
    if best - worst < SLIGHT_DIFFERENCE {
        format!("it has no idea what to do about {noun} {side}")
    } else if learner.values[learner.turn as usize] < best {
        "that is not its best bet, but it tries others now and then".into()
    } else {
        format!("with {noun} {side}, that has paid best")
    }
}

fn panel(learner: &Learner, thing: Thing) -> Values {
    let title = match thing {
        Thing::Food => "FOOD WEIGHTS",
        Thing::Wall => "WALL WEIGHTS",
        Thing::Poison => "POISON WEIGHTS",
        Thing::Hunter => "HUNTER WEIGHTS",
    };
    let inputs = encode_one(&learner.senses, thing);
    let choices = Turn::ALL.map(|turn| (label(turn).to_owned(), learner.values[turn as usize]));
    Values {
        title: [title, "bright: do it   red: do not"],
        columns: SECTORS,
        cells: shades(learner, thing),
        row: learner.turn as usize,
        inputs: inputs.iter().map(|input| (INPUT_GAIN * input).min(1.0)).collect(),
        choices: choices.into(),
        chosen: Some(learner.turn as usize),
        sum: last_update(learner),
    }
}

fn label(turn: Turn) -> &'static str {
    match turn {
        Turn::HardLeft => "hard L",
        Turn::Left => "left",
        Turn::Ahead => "ahead",
        Turn::Right => "right",
        Turn::HardRight => "hard R",
    }
}

/// The weights for one kind of thing, with a row for each turn, as shades from -1 to 1.
pub fn shades(learner: &Learner, thing: Thing) -> Vec<f32> {
    let mut shades = Vec::new();
    for turn in Turn::ALL {
        for sector in 0..SECTORS {
            let weight = weight(learner, turn, thing, sector);
            shades.push(weight / (weight.abs() + HALF_BRIGHT_WEIGHT));
        }
    }
    shades
}

/// A line of words, and a line of numbers.
fn last_update(learner: &Learner) -> [String; 2] {
    if !learner.is_learning() {
        return ["learning is off".into(), String::new()];
    }
    let Some(lesson) = learner.last_lesson else {
        return ["no reward yet".into(), String::new()];
    };
    let hope_gained = lesson.surprise - lesson.reward.amount;
    [
        format!("last {}: reward + hope gained = surprise", lesson.reward.cause),
        format!("{:.2} + {hope_gained:.2} = {:.2}", lesson.reward.amount, lesson.surprise),
    ]
}
