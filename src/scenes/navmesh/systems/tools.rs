//! The toolbar.

use crate::ai::formation::Formation;
use crate::sim::cursor::tool_place;
use glam::Vec2;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Tool {
    Order,
    SelectAll,
    Form(Formation),
    Crate,
    Remove,
    Save,
}

const TOOLS: [Tool; 8] = [
    Tool::Order,
    Tool::SelectAll,
    Tool::Form(Formation::Line),
    Tool::Form(Formation::Wedge),
    Tool::Form(Formation::Column),
    Tool::Crate,
    Tool::Remove,
    Tool::Save,
];

/// From left to right. Only the workshop has the last, which saves.
pub fn toolbar(is_workshop: bool) -> &'static [Tool] {
    if is_workshop { &TOOLS } else { &TOOLS[..TOOLS.len() - 1] }
}

impl Tool {
    /// The middle of its button.
    pub fn place(self, is_workshop: bool) -> Vec2 {
        let tools = toolbar(is_workshop);
        let index = tools.iter().position(|&tool| tool == self).expect("it is on the toolbar");
        tool_place(index, tools.len())
    }
}
