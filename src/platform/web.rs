//! The page around the web build. `web/bridge.js` is the other side of these functions.
#![allow(unsafe_code)]

use super::pad_state::PadState;
use super::{Delivery, Event};
use crate::audio::{Mixer, Sounds};
use crate::sim::error::BadInput;
use crate::sim::text::Source;
use std::io;

const SAMPLE_RATE: u32 = 44_100;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Returns the length of the answer to a topic, and hands it over if it fits in `room`.
    fn mindcade_ask(topic: *const u8, length: usize, answer: *mut u8, room: usize) -> usize;
    fn mindcade_tell(topic: *const u8, length: usize, text: *const u8, text_length: usize);
    /// Writes four axes, and returns a bit for each button that is down, or -1 for an empty slot.
    fn mindcade_pad(slot: usize, axes: *mut [f32; 4]) -> i32;
    /// Queues samples at `SAMPLE_RATE`, and returns how many more it has room for.
    fn mindcade_sound(samples: *const [f32; 2], count: usize) -> usize;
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
}

impl Gamepads {
    /// The browser has its own mappings, and takes no others.
    pub fn new(_mappings: &str) -> Self {
        Self::default()
    }

    pub fn poll(&mut self, events: &mut Vec<Event>) {
        for (slot, last) in self.slots.iter_mut().enumerate() {
            let mut axes = [0.0; 4];
            // SAFETY: the page writes exactly four numbers.
            let buttons = unsafe { mindcade_pad(slot, &raw mut axes) };
            let now = u32::try_from(buttons).ok().map(|buttons| PadState { axes, buttons });
            PadState::changes(slot, std::mem::replace(last, now), now, events);
        }
    }

    pub fn rumble(&mut self, pad: usize, strength: f32) {
        tell("rumble", &format!("{pad} {strength}"));
    }
}

/// By the local clock, as `YYYY-MM-DD`.
pub fn today() -> String {
    String::from_utf8_lossy(&ask("today")).into_owned()
}

/// A page cannot survive a panic, so it has nothing to rehearse.
pub fn drill() -> Option<u32> {
    None
}

pub struct Speaker(Mixer);

impl Speaker {
    pub fn new() -> Self {
        Self(Mixer::new(SAMPLE_RATE))
    }

    pub fn play(&mut self, sounds: Sounds) {
        // SAFETY: the page only reads the samples, and only during the call.
        let queue =
            |samples: &[[f32; 2]]| unsafe { mindcade_sound(samples.as_ptr(), samples.len()) };
        self.0.play(&sounds);
        queue(&(0..queue(&[])).map(|_| self.0.sample()).collect::<Vec<_>>());
    }
}

/// `localStorage`. It has the methods of the desktop's folder.
#[derive(Clone, Default)]
pub struct Store(());

impl Store {
    pub fn open() -> Self {
        Self(())
    }

    /// The page answers with `+` and any text, `-` for no such name, or `!` and what went wrong.
    fn call(words: &[&str]) -> io::Result<Option<Vec<u8>>> {
        tell("store", &words.join("\0"));
        match ask("stored").split_first() {
            Some((b'+', text)) => Ok(Some(text.to_vec())),
            Some((b'!', cause)) => Err(io::Error::other(String::from_utf8_lossy(cause))),
            _ => Ok(None),
        }
    }

    pub fn place(&self, name: &str) -> String {
        format!("mindcade/{name}")
    }

    pub fn read(&self, name: &str) -> io::Result<Option<Result<Source, BadInput>>> {
        Ok(Self::call(&["read", name])?.map(|bytes| Source::decode(&self.place(name), &bytes)))
    }

    /// A page reads, merges and writes without a pause, so it takes no lock.
    pub fn lock(&self) -> io::Result<Self> {
        Ok(Self(()))
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        Self::call(&["write", name, text]).map(drop)
    }

    pub fn has(&self, name: &str) -> bool {
        matches!(self.read(name), Ok(Some(_)))
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        Self::call(&["rename", from, to]).map(drop)
    }
}
