//! One tick of one bot's mind, as plain data for the X-ray to draw.

use super::notes::Pointer;
use super::trace::{AnyTrace, Trace};
use crate::ai::tree::Status;
use crate::common::identity::Identity;
use glam::{UVec2, Vec2, Vec3};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq)]
pub struct Thought {
    pub who: Identity,
    /// Where the bot was when it thought this.
    pub origin: Vec2,
    /// How far from there it can sense. It may be infinite.
    pub sight: f32,
    /// What it is doing, for a ten-year-old: `Hunting YOU`.
    pub headline: String,
    /// And why: `38% smaller, and nothing bigger is close`.
    pub reason: String,
    pub marks: Vec<Mark>,
    pub panel: Panel,
    pub table: Option<Table>,
    pub blackboard: Vec<(&'static str, String)>,
    /// Oldest first. The last still stands.
    pub decisions: Vec<Decision>,
}

impl Thought {
    /// Just a sentence, from a bot that can sense everything.
    pub fn new(
        who: Identity,
        origin: Vec2,
        headline: impl Into<String>,
        reason: impl Into<String>,
    ) -> Self {
        Self {
            who,
            origin,
            sight: f32::INFINITY,
            headline: headline.into(),
            reason: reason.into(),
            marks: Vec::new(),
            panel: Panel::Note(""),
            table: None,
            blackboard: Vec::new(),
            decisions: Vec::new(),
        }
    }
}

/// What a colour means. The theme chooses the colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub enum Tone {
    /// The bot's own colour.
    Own,
    Danger,
    Warning,
    Reward,
    Food,
    Quiet,
    /// A person is at the controls.
    Player,
}

/// Something to draw in the world. Rings and arrows start from the bot.
#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Ring {
        radius: f32,
        tone: Tone,
        label: String,
    },
    /// From the bot's edge, `from` away from its centre.
    Arrow {
        from: f32,
        to: Vec2,
    },
    /// Brackets round something that the bot has in mind, where it believes that to be.
    Target {
        position: Vec2,
        radius: f32,
        tone: Tone,
        label: &'static str,
    },
    /// A square grid of values from -1 to 1, row by row.
    Heat {
        corner: Vec2,
        cell: f32,
        columns: usize,
        values: Vec<f32>,
    },
    Window {
        min: Vec2,
        max: Vec2,
        label: &'static str,
    },
    /// A cell of the heat grid.
    Pin {
        position: Vec2,
        tone: Tone,
        label: String,
    },
    /// What the bot can see: `cosine` is that of half its width.
    Cone {
        direction: Vec2,
        cosine: f32,
        radius: f32,
    },
    /// A block of the cells of a grid.
    Cells {
        corner: Vec2,
        cell: Vec2,
        count: UVec2,
    },
    /// Someone at an offset from the bot, who was tested, and kept or not.
    Neighbour {
        offset: Vec2,
        kept: bool,
    },
    /// A push on the bot, as a share of all that it has.
    Force {
        share: Vec2,
        tone: Tone,
    },
    Solid(Solid),
    Sketch(Sketch),
    /// One of a program's own marks.
    Pointer(Pointer),
}

/// Plain geometry on the ground, with an opacity from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sketch {
    pub figure: Figure,
    pub tone: Tone,
    pub strength: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Figure {
    Face([Vec2; 3]),
    /// With its width on the canvas.
    Line([Vec2; 2], f32),
    Dashes([Vec2; 2]),
    Dot(Vec2),
    /// Words beside a place, and if they can be, on the side that the second vector points to.
    Label(Vec2, Vec2, &'static str),
}

/// A mark in a scene that has three dimensions.
#[derive(Clone, Debug, PartialEq)]
pub enum Solid {
    /// A line of fire, and where it is blocked if it is.
    Ray { from: Vec3, to: Vec3, cut: Option<Vec3> },
    /// Room that the bot gives something. If that is a prediction, `from` is where it is now.
    Sphere { centre: Vec3, radius: f32, from: Option<Vec3>, tone: Tone, label: &'static str },
    /// A target, and the point ahead of it to aim at.
    Lead { target: Vec3, radius: f32, point: Vec3, label: String },
    /// The path of something that the bot is watching.
    Course { from: Vec3, to: Vec3, tone: Tone },
    /// A way that the bot wants to go.
    Push { from: Vec3, way: Vec3, label: &'static str },
    /// From one agent to another that it has claimed.
    Link([Vec3; 2]),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub title: &'static str,
    pub columns: &'static [&'static str],
    /// Each with whether it is the bot's choice.
    pub rows: Vec<(Vec<String>, bool)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    /// In reading order, with the root first.
    Tree(Vec<TreeRow>),
    States(StateGraph),
    Forces(Forces),
    Values(Values),
    Rules(Rules),
    Note(&'static str),
    /// The values that a program has named.
    Named(Vec<(String, String)>),
    /// The last lines that a program wrote to standard error, before it forfeited.
    LastWords(Vec<String>),
    /// One that only its own scene can draw.
    Own(AnyTrace),
}

impl Panel {
    /// `trace` must be of the scene's `Game::Trace`.
    pub fn own(trace: impl Trace + PartialEq) -> Self {
        Self::Own(AnyTrace::new(trace))
    }

    /// The scene's own trace, if that is what it holds.
    #[cfg(test)]
    pub fn trace<T: Trace>(&self) -> Option<&T> {
        if let Self::Own(trace) = self { trace.get() } else { None }
    }
}

/// One line of a list of rules.
#[derive(Clone, Debug, PartialEq)]
pub struct Rule {
    /// What the bot would do.
    pub action: &'static str,
    pub condition: String,
    /// `None` if it was not tested.
    pub held: Option<bool>,
}

impl Rule {
    pub fn new(action: &'static str, condition: impl Into<String>, held: Option<bool>) -> Self {
        Self { action, condition: condition.into(), held }
    }
}

/// A short list that a bot went down, with a line about it.
#[derive(Clone, Debug, PartialEq)]
pub struct Rules {
    pub title: &'static str,
    pub rules: Vec<Rule>,
    pub note: &'static str,
}

/// A learner's matrix, and the choices that it rated by that.
#[derive(Clone, Debug, PartialEq)]
pub struct Values {
    /// The matrix's name, and a few words on how to read it.
    pub title: [&'static str; 2],
    pub columns: usize,
    /// Row by row, as shades from -1 to 1.
    pub cells: Vec<f32>,
    /// The row that it is using.
    pub row: usize,
    /// If each row is a choice: what the columns were multiplied by, from 0 to 1.
    pub inputs: Vec<f32>,
    pub choices: Vec<(String, f32)>,
    pub chosen: Option<usize>,
    /// Its last update, in words and then in numbers.
    pub sum: [String; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct TreeRow {
    pub label: String,
    pub depth: usize,
    pub is_condition: bool,
    /// Whether it, or a branch that it is in, has been switched off.
    pub off: bool,
    /// `None` if it was not tried.
    pub status: Option<Status>,
    /// If it is an expression: its text, with the value of each sense that was read in this tick.
    pub test: Option<String>,
    /// The first number that the expression read in this tick.
    pub reading: Option<f32>,
    /// If it is the child of a utility selector.
    pub score: Option<Score>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Score {
    /// Its text, with the value of each sense that was read in this tick.
    pub working: String,
    /// What that came to, or `None` if it was not worked out.
    pub value: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StateGraph {
    pub states: Vec<&'static str>,
    /// The state that it was in when this tick's transitions were tested, and the one that it is in now.
    pub began_in: usize,
    pub current: usize,
    pub edges: Vec<Edge>,
    /// The edge that was taken most recently.
    pub entered_by: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Edge {
    /// `None` for any state.
    pub from: Option<usize>,
    pub to: usize,
    /// A condition's name, or an expression with the values that it read.
    pub when: String,
    /// The first number that the expression read in this tick.
    pub reading: Option<f32>,
    /// `None` if it was not tested in this tick.
    pub held: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Force {
    pub name: &'static str,
    pub wanted: Vec2,
    /// What came of that, once it was combined with the others.
    pub used: Vec2,
    pub tone: Tone,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Forces {
    /// How they were combined.
    pub title: &'static str,
    pub each: Vec<Force>,
    pub total: Vec2,
    /// The most acceleration that the body has.
    pub most: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    pub tick: u32,
    pub label: &'static str,
    /// What prompted it, if that is on record.
    pub cause: &'static str,
    pub tone: Tone,
}
