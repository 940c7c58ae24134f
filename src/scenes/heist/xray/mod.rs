//! Answering "why?": from what was sensed, through the rules that fired, to the goal and the plan.

mod chain;
mod guard;
mod panels;
mod thief;

pub use panels::draw;

use super::brain::guard::routine::Roll;
use super::components::THIEF_ID;
use super::game::Heist;
use super::level::middle;
use crate::mind::thought::{Figure, Mark, Sketch, Thought, Tone};
use crate::mind::trace::Trace;
use crate::sim::AgentId;
use glam::{IVec2, Vec2};

/// A guard's own panel.
#[derive(Debug, PartialEq)]
pub enum Reasoning {
    /// It has a goal.
    Reasons(Reasons),
    /// It is idle, and this was its last roll on the possibility map.
    Odds(Roll),
    /// The Rete network has been asked for. It has a row for each rule.
    Rete(Vec<ReteRow>),
}

impl Trace for Reasoning {
    fn technique(&self) -> &'static str {
        "Rules and planner"
    }
}

/// From facts to a plan.
#[derive(Debug, PartialEq)]
pub struct Reasons {
    pub chain: Vec<Link>,
    pub goals: Vec<ScoredGoal>,
    pub steps: Vec<PlannedStep>,
    pub current_step: usize,
}

/// A fact or a conclusion, with a word for where it came from.
#[derive(Debug, PartialEq)]
pub struct Link {
    pub source: &'static str,
    pub words: String,
}

impl Link {
    /// The source of what a rule has concluded.
    const CONCLUDED: &'static str = "so";
}

#[derive(Debug, PartialEq)]
pub struct ScoredGoal {
    pub name: &'static str,
    pub score: f32,
    pub is_chosen: bool,
}

#[derive(Debug, PartialEq)]
pub struct PlannedStep {
    pub name: &'static str,
    /// How long the planner reckoned that it would take.
    pub seconds: f32,
}

/// One rule's way through the network.
#[derive(Debug, PartialEq)]
pub struct ReteRow {
    pub nodes: Vec<ReteNode>,
    pub conclusion: String,
}

#[derive(Debug, PartialEq)]
pub struct ReteNode {
    pub condition: String,
    /// How many partial matches have got past it.
    pub matches: u32,
    /// How lately that changed, from 1 for just now to 0.
    pub heat: f32,
}

pub fn thought(game: &Heist, id: AgentId, now: u32) -> Option<Thought> {
    if id == THIEF_ID { Some(thief::thought(game)) } else { guard::thought(game, id, now) }
}

/// A die that runs from 0 to 1, as people read one: from 1 to 100.
pub fn die_face(roll: &Roll) -> u32 {
    (roll.die * 100.0) as u32 + 1
}

fn trail(mut from: Vec2, tiles: impl Iterator<Item = IVec2>) -> Vec<Mark> {
    let mut marks = Vec::new();
    for to in tiles.map(middle) {
        let figure = Figure::Dashes([from, to]);
        marks.push(Mark::Sketch(Sketch { figure, tone: Tone::Own, strength: 1.0 }));
        from = to;
    }
    marks
}
