//! The lab: painting tiles, dragging the start and the goal, and the toolbar.

use crate::ai::geometry::Towards;
use crate::ai::grid::Tile;
use crate::files::tiles::TileMap;
use crate::scenes::paths::game::HERO;
use crate::scenes::paths::layout::{LANES, Layout};
use crate::scenes::paths::maps::{self, Style};
use crate::scenes::paths::params::Params;
use crate::scenes::paths::race::{Race, Searcher};
use crate::sim::cursor::{BOARD, Cursor, Gesture, Hand, Handling, tool_place};
use crate::sim::{DT, Happening, Output, Tick};
use glam::UVec2;
use serde::Serialize;

/// A playhead beyond the end of any search, so that each shows its result.
const FINISHED: f32 = 1e6;
/// Step repeats once it has been held this long, at this interval.
const REPEAT_AFTER_TICKS: u32 = 20;
const REPEAT_TICKS: u32 = 4;
/// In a race, a jump of more tiles than this is a move to another lane, and is not painted across.
const LONGEST_STROKE: i32 = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Tool {
    Brush(Tile),
    NextSearcher,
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
    Tool::NextSearcher,
    Tool::Play,
    Tool::Step,
    Tool::Race,
    Tool::Generate,
    Tool::Save,
];

impl Tool {
    /// The middle of its button.
    pub fn place(self) -> glam::Vec2 {
        let index = TOOLS.iter().position(|&tool| tool == self).expect("it is on the toolbar");
        tool_place(index, TOOLS.len())
    }
}

#[derive(Clone, Serialize)]
pub struct Lab {
    pub cursor: Cursor,
    /// The painter bot's hand on the cursor.
    pub hand: Hand,
    pub brush: Tile,
    /// The search that is on show, unless they are racing side by side.
    pub searcher: Searcher,
    pub is_racing: bool,
    pub is_playing: bool,
    pub next_style: Style,
    /// Which of the map's ends is being dragged. With neither, a drag paints.
    dragged_end: Option<usize>,
    /// Where the drag had got to in the last tick.
    last_tile: UVec2,
    /// The score: the most tiles that A* has needed to reach the goal, on a map that has been edited.
    pub most_expanded: u32,
    pub edits: u32,
    pub edits_to_this_map: u32,
    pub maps_generated: u32,
    /// Whether a person has had the brush.
    pub has_been_held: bool,
}

impl Lab {
    pub fn new(is_racing: bool, style: Style) -> Self {
        let at = if is_racing { BOARD / LANES / 2.0 } else { BOARD / 2.0 + 16.0 };
        Self {
            cursor: Cursor::new(at),
            hand: Hand::new(at),
            brush: Tile::Wall,
            searcher: Searcher::AStar,
            is_racing,
            is_playing: true,
            next_style: style.next(),
            dragged_end: None,
            last_tile: UVec2::ZERO,
            most_expanded: 0,
            edits: 0,
            edits_to_this_map: 0,
            maps_generated: 0,
            has_been_held: false,
        }
    }

    /// Where the map that the cursor is over lies.
    pub fn layout(&self, map: &TileMap) -> Layout {
        let lane = (self.cursor.at / BOARD * LANES).floor();
        if self.is_racing {
            Layout::lane(map.grid.size(), lane)
        } else {
            Layout::whole(map.grid.size())
        }
    }

    /// The search whose end is waited for. In a race, breadth-first is about the last to finish.
    pub fn pacemaker(&self) -> Searcher {
        if self.is_racing { Searcher::BreadthFirst } else { self.searcher }
    }

    pub fn work(&mut self, race: &mut Race, handling: Handling, params: &Params, tick: &mut Tick) {
        let gesture = self.cursor.update(handling, TOOLS.len(), self.layout(race.map()).tile);
        let layout = self.layout(race.map());
        let tile = layout.tile_at(self.cursor.at);
        if gesture == Gesture::Press {
            self.dragged_end = race.map().ends.iter().position(|&end| end == tile);
            self.last_tile = tile;
        }
        match gesture {
            Gesture::Press | Gesture::Drag => {
                // A mouse beside the map paints nothing. A stick that is pushed there paints the edge.
                if handling.pointer.is_none_or(|point| layout.contains(point)) {
                    self.drag_to(race, tile, tick.out);
                }
                self.last_tile = tile;
            }
            Gesture::Tool(index, held_ticks) => {
                let is_repeat =
                    held_ticks >= REPEAT_AFTER_TICKS && held_ticks.is_multiple_of(REPEAT_TICKS);
                if held_ticks == 0 || (TOOLS[index] == Tool::Step && is_repeat) {
                    self.use_tool(race, TOOLS[index], tick);
                }
            }
            Gesture::Release | Gesture::None => {}
        }

        if self.is_playing {
            race.playhead += params.speed * DT;
        }
        let a_star = race.of(Searcher::AStar);
        if self.edits_to_this_map > 0 && a_star.path_by(race.steps()).is_some() {
            self.most_expanded = self.most_expanded.max(a_star.length());
        }
    }

    fn drag_to(&mut self, race: &mut Race, tile: UVec2, out: &mut Output) {
        let edits = match self.dragged_end {
            Some(end) => move_end(race, end, tile),
            None => self.paint_line(race, tile),
        };
        if edits > 0 {
            self.edits += edits;
            self.edits_to_this_map += edits;
            // The path follows each edit at once.
            race.playhead = FINISHED;
            self.is_playing = false;
            out.emit(Happening::Launched, HERO, self.layout(race.map()).centre(tile), 0.0);
        }
    }

    /// Returns how many tiles it changed. A quick mouse skips some, and a wall with gaps is no wall.
    fn paint_line(&self, race: &mut Race, to: UVec2) -> u32 {
        let from = self.last_tile;
        let length = (to.as_ivec2() - from.as_ivec2()).abs().max_element().max(1);
        let steps = if self.is_racing && length > LONGEST_STROKE { 1 } else { length };
        let mut changed = 0;
        for step in 1..=steps {
            let tile =
                from.as_vec2().towards(to.as_vec2(), step as f32 / steps as f32).round().as_uvec2();
            if !race.map().ends.contains(&tile) && race.map().grid.tile(tile) != self.brush {
                race.edit_map().grid.set(tile, self.brush).expect("a stroke's ends are on the map");
                changed += 1;
            }
        }
        changed
    }

    fn use_tool(&mut self, race: &mut Race, tool: Tool, tick: &mut Tick) {
        match tool {
            Tool::Brush(tile) => {
                self.brush = tile;
                self.cursor.leave_toolbar();
            }
            Tool::NextSearcher => {
                self.searcher = self.searcher.next();
                self.play_from_start(race);
            }
            Tool::Play if self.has_played_out(race) => self.play_from_start(race),
            Tool::Play => self.is_playing = !self.is_playing,
            Tool::Step => {
                race.playhead =
                    if self.has_played_out(race) { 1.0 } else { race.playhead.floor() + 1.0 };
                self.is_playing = false;
            }
            Tool::Race => {
                self.is_racing = !self.is_racing;
                self.play_from_start(race);
            }
            Tool::Generate => {
                *race.edit_map() = maps::generate(self.next_style, false, tick.rng);
                self.next_style = self.next_style.next();
                self.maps_generated += 1;
                self.edits_to_this_map = 0;
                self.play_from_start(race);
            }
            Tool::Save => tick.out.level = Some(race.map().write()),
        }
    }

    /// Whether every search that is on show has ended.
    fn has_played_out(&self, race: &Race) -> bool {
        let has_ended = |searcher| race.playhead >= race.of(searcher).length() as f32;
        if self.is_racing {
            Searcher::ALL.into_iter().all(has_ended)
        } else {
            has_ended(self.searcher)
        }
    }

    fn play_from_start(&mut self, race: &mut Race) {
        race.playhead = 0.0;
        self.is_playing = true;
    }
}

/// Returns how many edits that was: none if the end is there already, or the tile blocks.
fn move_end(race: &mut Race, end: usize, tile: UVec2) -> u32 {
    if race.map().ends[end] == tile || race.map().grid.tile(tile).cost().is_none() {
        return 0;
    }
    race.edit_map().ends[end] = tile;
    1
}
