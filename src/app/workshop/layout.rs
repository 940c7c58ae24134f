//! Where the Workshop's parts go, and what the pointer can hit.

use crate::gfx::Rect;
use crate::gfx::theme::{FOOTER, GAP, MARGIN};
use glam::Vec2;

const LIST_TOP: f32 = 140.0;
const LEFT_SHARE: f32 = 0.585;
const LIVE_SHARE: f32 = 0.6;
const LEAST_TILE_WIDTH: f32 = 138.0;
const TILE_ROWS: usize = 2;
pub const PICKER_HEADING: f32 = 46.0;
pub const HELP_HEIGHT: f32 = 58.0;

/// How a picker's tiles are laid out on a page.
#[derive(Clone, Copy)]
pub struct Grid {
    pub columns: usize,
}

impl Grid {
    pub fn tiles(self) -> usize {
        self.columns * TILE_ROWS
    }
}

#[derive(Clone, Copy)]
pub struct Layout {
    /// The column of the brain, below its heading.
    left: Rect,
    pub live: Rect,
    pub ladder: Rect,
    pub grid: Grid,
    /// The heights of a row of tiles and of the dial.
    pub tile_step: f32,
    pub dial_height: f32,
    finger: f32,
}

impl Layout {
    pub fn new(size: Vec2, finger: f32) -> Self {
        let bottom = size.y - FOOTER - 12.0;
        let width = (size.x - 2.0 * MARGIN) * LEFT_SHARE;
        let x = MARGIN + width + 1.5 * GAP;
        let live = Rect::new(x, MARGIN, size.x - MARGIN - x, (bottom - MARGIN) * LIVE_SHARE);
        let ladder = Rect { y: live.bottom() + GAP, h: bottom - live.bottom() - GAP, ..live };
        let columns = (((width - 2.0 * GAP) / LEAST_TILE_WIDTH.max(1.6 * finger)) as usize).max(3);
        let left = Rect::new(MARGIN, LIST_TOP, width, bottom - LIST_TOP);
        Self {
            left,
            live,
            ladder,
            grid: Grid { columns },
            tile_step: finger.max(96.0),
            dial_height: finger.max(64.0),
            finger,
        }
    }

    /// The picker, or while none is open, a line of help.
    pub fn panel(&self, has_picker: bool) -> Rect {
        let picker = PICKER_HEADING + self.tile_step * TILE_ROWS as f32 + self.dial_height;
        let height = HELP_HEIGHT + if has_picker { picker } else { 0.0 };
        Rect { y: self.left.bottom() - height, h: height, ..self.left }
    }

    pub fn list(&self, has_picker: bool) -> Rect {
        Rect { h: self.panel(has_picker).y - self.left.y - 4.0, ..self.left }
    }

    pub fn line_step(&self, are_cards: bool) -> f32 {
        self.finger.max(if are_cards { 75.0 } else { 46.0 })
    }
}

/// Something that the pointer can hit. The controls know each by a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Chip { line: usize, chip: usize },
    Tile(usize),
    Side(usize),
    Slider,
}

/// Numbers below these are left to the lists that open over the Workshop.
const FIRST_TILE: usize = 1000;
const FIRST_SIDE: usize = 2000;
const SLIDER: usize = 3000;
const CHIPS_A_LINE: usize = 10_000;

impl Target {
    pub fn number(self) -> usize {
        match self {
            Self::Tile(tile) => FIRST_TILE + tile,
            Self::Side(side) => FIRST_SIDE + side,
            Self::Slider => SLIDER,
            Self::Chip { line, chip } => (line + 1) * CHIPS_A_LINE + chip,
        }
    }

    pub fn of(number: usize) -> Self {
        match number {
            CHIPS_A_LINE.. => {
                Self::Chip { line: number / CHIPS_A_LINE - 1, chip: number % CHIPS_A_LINE }
            }
            FIRST_SIDE..SLIDER => Self::Side(number - FIRST_SIDE),
            SLIDER => Self::Slider,
            _ => Self::Tile(number.wrapping_sub(FIRST_TILE)),
        }
    }
}
