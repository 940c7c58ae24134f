//! The lab: painting, dragging the ends, and the toolbar.

use super::layout::{LANES, Layout};
use super::maps;
use super::maps::STYLES;
use super::race::{A_STAR, SEARCHERS};
use super::sim::{HERO, Paths};
use crate::ai::grid::Tile;
use crate::sim::cursor::{BOARD, Cursor, Gesture, Hand, Handling, tool_place};
use crate::sim::{DT, Happening, Output};
use glam::{UVec2, Vec2};
use rand::RngExt;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Brush(Tile),
    Searcher,
    Play,
    Step,
    Race,
    Generate,
    Save,
}

pub const TOOLS: [Tool; 10] = [
    Tool::Brush(Tile::Wall),
    Tool::Brush(Tile::Mud),
    Tool::Brush(Tile::Water),
    Tool::Brush(Tile::Ground),
    Tool::Searcher,
    Tool::Play,
    Tool::Step,
    Tool::Race,
    Tool::Generate,
    Tool::Save,
];

/// More turns than any search takes, so that each shows its result.
const FINISHED: f32 = 1e6;

#[derive(Clone)]
pub struct Lab {
    pub cursor: Cursor,
    pub hand: Hand,
    pub brush: Tile,
    /// The search that is on show.
    pub searcher: usize,
    pub is_playing: bool,
    pub is_racing: bool,
    /// The style of the next map to be generated.
    pub style: usize,
    /// The end that is being dragged, if one is, and where the cursor last was.
    grip: (Option<usize>, UVec2),
    /// The most tiles that A* has needed to reach the goal, on a map that has been edited.
    pub best: u32,
    pub edits: u32,
    /// How many maps have been generated, and how many of the edits were made before the last.
    pub generated: u32,
    earlier_edits: u32,
    /// Whether a person has had the brush.
    pub was_held: bool,
}

impl Lab {
    pub fn new(is_racing: bool, style: usize) -> Self {
        let at = if is_racing { BOARD / LANES / 2.0 } else { BOARD / 2.0 + 16.0 };
        Self {
            cursor: Cursor::new(at),
            hand: Hand::new(at),
            brush: Tile::Wall,
            searcher: A_STAR,
            is_playing: true,
            is_racing,
            style: (style + 1) % STYLES,
            grip: (None, UVec2::ZERO),
            best: 0,
            edits: 0,
            generated: 0,
            earlier_edits: 0,
            was_held: false,
        }
    }

    pub fn edits_to_this_map(&self) -> u32 {
        self.edits - self.earlier_edits
    }

    /// The map that the cursor is over.
    pub fn layout(&self, size: UVec2) -> Layout {
        let lane = (self.cursor.at / BOARD * LANES).floor();
        if self.is_racing { Layout::lane(size, lane) } else { Layout::whole(size) }
    }
}

impl Paths {
    /// With nobody playing, a bot walls off part of A*'s route, and plays the search again.
    pub(super) fn painter_wish(&mut self, lab: &mut Lab) -> Handling {
        let shown = if lab.is_racing { 0 } else { lab.searcher };
        let is_over = self.turns > self.race()[shown].expanded() as f32 + self.rules.speed;
        if lab.hand.clicks.is_empty() && (is_over || !lab.is_playing) {
            let tool = |tool| {
                tool_place(TOOLS.iter().position(|&it| it == tool).unwrap_or(0), TOOLS.len())
            };
            let (share, layout) =
                (self.rng.random_range(0.15..0.85), lab.layout(self.map.grid.size()));
            match self.race()[A_STAR].path(u32::MAX) {
                Some(path) => {
                    let middle = path.points[(path.points.len() as f32 * share) as usize];
                    let rows = middle.y.saturating_sub(2)..(middle.y + 3).min(layout.size.y);
                    lab.hand.clicks.extend(rows.map(|y| layout.centre(UVec2 { y, ..middle })));
                }
                None => lab.hand.clicks.push_back(tool(Tool::Generate)),
            }
            lab.hand.clicks.push_back(tool(Tool::Play));
        }
        lab.hand.advance()
    }

    pub(super) fn experiment(&mut self, lab: &mut Lab, handling: Handling, out: &mut Output) {
        let size = self.map.grid.size();
        let gesture = lab.cursor.update(handling, TOOLS.len(), lab.layout(size).tile);
        let at = lab.layout(size).tile_at(lab.cursor.at);
        if gesture == Gesture::Press {
            lab.grip = (self.map.ends.iter().position(|&end| end == at), at);
        }
        // A cursor that a stick has pushed past the map's edge stays on the nearest tile.
        let is_off_map = handling.pointer.is_some_and(|at| !lab.layout(size).contains(at));
        match gesture {
            Gesture::Press | Gesture::Drag if is_off_map => lab.grip.1 = at,
            Gesture::Press | Gesture::Drag => self.stroke(lab, at, out),
            Gesture::Tool(index, 0) => self.use_tool(lab, TOOLS[index], out),
            Gesture::Tool(index, held @ 20..) if TOOLS[index] == Tool::Step && held % 4 == 0 => {
                self.use_tool(lab, Tool::Step, out)
            }
            _ => {}
        }
        if lab.is_playing {
            self.turns += self.rules.speed * DT;
        }
        let trace = &self.race()[A_STAR];
        if lab.edits_to_this_map() > 0 && trace.path(self.turns as u32).is_some() {
            lab.best = lab.best.max(trace.expanded());
        }
    }

    fn stroke(&mut self, lab: &mut Lab, to: UVec2, out: &mut Output) {
        let (from, edits) = (std::mem::replace(&mut lab.grip.1, to), lab.edits);
        match lab.grip.0 {
            Some(end) if self.map.ends[end] != to && self.map.grid.tile(to).cost().is_some() => {
                (self.map.ends[end], lab.edits) = (to, edits + 1);
            }
            Some(_) => {}
            // A quick mouse skips tiles, and a wall with gaps in it is no wall.
            None => {
                let steps = (to.as_ivec2() - from.as_ivec2()).abs().max_element().max(1);
                let steps = if lab.is_racing && steps > 8 { 1 } else { steps };
                for share in (1..=steps).map(|step| step as f32 / steps as f32) {
                    let at = Vec2::lerp(from.as_vec2(), to.as_vec2(), share).round().as_uvec2();
                    if !self.map.ends.contains(&at) && self.map.grid.tile(at) != lab.brush {
                        self.map.grid.set(at, lab.brush);
                        lab.edits += 1;
                    }
                }
            }
        }
        if lab.edits > edits {
            self.forget_race();
            (self.turns, lab.is_playing) = (FINISHED, false);
            out.emit(Happening::Launched, HERO, lab.layout(self.map.grid.size()).centre(to), 0.0);
        }
    }

    fn use_tool(&mut self, lab: &mut Lab, tool: Tool, out: &mut Output) {
        let turns = |this: &Self, index: usize| this.race()[index].expanded() as f32;
        let longest = (0..SEARCHERS.len()).map(|index| turns(self, index)).fold(0.0, f32::max);
        let is_over = self.turns >= if lab.is_racing { longest } else { turns(self, lab.searcher) };
        match tool {
            Tool::Brush(tile) => {
                lab.brush = tile;
                lab.cursor.leave_toolbar();
            }
            Tool::Play if !is_over => lab.is_playing ^= true,
            Tool::Step => {
                (self.turns, lab.is_playing) =
                    (if is_over { 1.0 } else { self.turns.floor() + 1.0 }, false)
            }
            Tool::Save => out.level = Some(self.map.write()),
            Tool::Play | Tool::Searcher | Tool::Race | Tool::Generate => {
                lab.searcher =
                    (lab.searcher + usize::from(tool == Tool::Searcher)) % SEARCHERS.len();
                lab.is_racing ^= tool == Tool::Race;
                if tool == Tool::Generate {
                    self.map = maps::generate(lab.style, false, &mut self.rng);
                    lab.style = (lab.style + 1) % STYLES;
                    lab.generated += 1;
                    lab.earlier_edits = lab.edits;
                    self.forget_race();
                }
                (self.turns, lab.is_playing) = (0.0, true);
            }
        }
    }
}
