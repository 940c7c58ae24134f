//! The page around the web build. `web/bridge.js` is the other side of these three functions.
#![allow(unsafe_code)]

use super::pad_state::PadState;
use super::{Delivery, Event};
use crate::sim::text::Source;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Returns the length of the answer to a topic, and hands it over if it fits in `room`.
    fn mindcade_ask(topic: *const u8, length: usize, answer: *mut u8, room: usize) -> usize;
    fn mindcade_tell(topic: *const u8, length: usize, text: *const u8, text_length: usize);
    /// Writes four axes, and returns a bit for each button that is down, or -1 for an empty slot.
    fn mindcade_pad(slot: usize, axes: *mut [f32; 4]) -> i32;
}

fn ask(topic: &str) -> Vec<u8> {
    let mut answer = Vec::new();
    loop {
        // SAFETY: the page reads `topic`, and writes no more than the room that it is given.
        let length =
            unsafe { mindcade_ask(topic.as_ptr(), topic.len(), answer.as_mut_ptr(), answer.len()) };
        let fitted = length <= answer.len();
        answer.resize(length, 0);
        if fitted {
            return answer;
        }
    }
}

fn tell(topic: &str, text: &str) {
    // SAFETY: the page only reads the two strings, and only during the call.
    unsafe { mindcade_tell(topic.as_ptr(), topic.len(), text.as_ptr(), text.len()) }
}

/// What follows the `?` in the page's address.
pub fn query() -> String {
    String::from_utf8_lossy(&ask("query")).into_owned()
}

pub fn wants_log() -> bool {
    !ask("log").is_empty()
}

pub fn log(line: &str) {
    tell("log", line);
}

/// Copies a link to this page with `query`. The page answers with a notice.
pub fn share(query: &str) {
    tell("share", query);
}

/// Returns what to tell the player.
pub fn save_level(text: &str) -> String {
    tell("save", text);
    "Sent mindcade-level.toml to your downloads".into()
}

pub fn deliveries() -> Vec<Delivery> {
    let next = || {
        let message = ask("inbox");
        let mut parts = message.splitn(3, |&byte| byte == 0);
        let (kind, text) = (parts.next()?, String::from_utf8_lossy(parts.next()?).into_owned());
        Some(match kind {
            b"file" => Delivery::File(text.clone(), Source::decode(&text, parts.next()?)),
            b"windowed" => Delivery::LeftFullScreen,
            _ => Delivery::Notice(text),
        })
    };
    std::iter::from_fn(next).collect()
}

#[derive(Default)]
pub struct Gamepads {
    slots: [Option<PadState>; 8],
    last_pressed: usize,
}

impl Gamepads {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn poll(&mut self, events: &mut Vec<Event>) {
        for (slot, last) in self.slots.iter_mut().enumerate() {
            let mut axes = [0.0; 4];
            // SAFETY: the page writes exactly four numbers.
            let buttons = unsafe { mindcade_pad(slot, &raw mut axes) };
            let now = u32::try_from(buttons).ok().map(|buttons| PadState { axes, buttons });
            PadState::changes(slot, std::mem::replace(last, now), now, events);
            if buttons > 0 {
                self.last_pressed = slot;
            }
        }
    }

    pub fn rumble(&mut self, strength: f32) {
        tell("rumble", &format!("{} {strength}", self.last_pressed));
    }
}
