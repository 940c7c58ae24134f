//! What a press can mean, whatever it was made on.

use crate::scenes::SecondButton;
use glam::{IVec2, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Confirm,
    Back,
    Pause,
    XRay,
    TakeOver,
    Rewind,
    Tune,
    EditTree,
    PreviousBot,
    NextBot,
    Slower,
    Faster,
    Fullscreen,
    Timings,
    Screenshot,
    Mute,
    /// A capital, or a digit.
    Letter(char),
    /// Backspace and Enter, while letters are being typed.
    Erase,
    Done,
    /// One step left, right, up or down.
    Step(IVec2),
    /// A finger is on the first or second action button.
    Hold(usize),
    /// This many rows down.
    Scroll(i32),
    /// The pointer is over this item of the screen.
    Hover(usize),
    /// It pressed, or dragged on, this item at this share of the way across it.
    Pick {
        item: usize,
        across: f32,
        dragged: bool,
    },
    /// It pressed this place on the canvas, where there is no item.
    Click(Vec2),
}
/// A press that misses a slider's left end by less than this share of its length is still on it.
pub const SLIDER_MARGIN: f32 = 0.1;

impl Action {
    /// The item that a drag from this press would work. One from a row's label works nothing.
    pub(super) fn grabs(self) -> Option<usize> {
        match self {
            Self::Pick { item, across, .. } if across > -SLIDER_MARGIN => Some(item),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

impl Device {
    pub fn without_pads(self) -> Self {
        if self == Self::Pad { Self::Keyboard } else { self }
    }
}

/// What the screen wants of the controls.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Menu,
    Typing,
    Watching,
    Steering,
    /// The player works a cursor.
    Pointing(SecondButton),
}

impl Focus {
    pub fn is_in_game(self) -> bool {
        !matches!(self, Self::Menu | Self::Typing)
    }
}
