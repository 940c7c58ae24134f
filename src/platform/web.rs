//! The page around the web build. `web/bridge.js` is the other side of these functions.
#![allow(unsafe_code)]

use super::Delivery;
use super::glyphs::Bitmap;
use super::pads::{Layout, Model, PadEvent, Reading};
use crate::audio::{Mixer, Sounds};
use crate::common::error::BadInput;
use crate::files::text::Source;
use crate::sim::hash::hash_of;
use std::io;

const SAMPLE_RATE: u32 = 44_100;

#[link(wasm_import_module = "env")]
unsafe extern "C" {
    /// Returns the length of the answer to a topic, and hands it over if it fits in `room`.
    fn mindcade_ask(topic: *const u8, length: usize, answer: *mut u8, room: usize) -> usize;
    fn mindcade_tell(topic: *const u8, length: usize, text: *const u8, text_length: usize);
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

/// The page sends numbers as 32-bit floats.
fn numbers(bytes: &[u8]) -> Vec<f32> {
    bytes.as_chunks().0.iter().map(|&number| f32::from_le_bytes(number)).collect()
}

pub fn is_touch_device() -> bool {
    !ask("touch").is_empty()
}

/// A browser paces the frames itself.
pub fn sleep(_seconds: f64) {}

pub fn save_screenshot(_: glam::UVec2, _: &[u8]) -> String {
    "Use your browser to take a screenshot".into()
}

/// As the browser draws it, in whichever of its fonts has it.
pub fn borrow_glyph(character: char, is_bold: bool, em: f32) -> Option<Bitmap> {
    let answer = ask(&format!("glyph {} {} {em}", u32::from(character), u8::from(is_bold)));
    let (measures, coverage) = answer.split_at_checked(4 * size_of::<f32>())?;
    let [advance, left, top, width] = numbers(measures).try_into().ok()?;
    let corner = glam::vec2(left, top);
    Some(Bitmap { advance, corner, width: width as usize, coverage: coverage.to_vec() })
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

/// This page's own, without its query.
pub fn address() -> Option<String> {
    Some(String::from_utf8_lossy(&ask("address")).into_owned())
}

/// Saves a `level`, a `brain` or a `replay`. Returns what to tell the player.
pub fn save_text(kind: &str, text: &str) -> String {
    let name = format!("mindcade-{kind}.toml");
    tell("save", &format!("{name}\0{text}"));
    format!("Sent {name} to your downloads")
}

pub fn deliveries() -> Vec<Delivery> {
    let next = || {
        let message = ask("inbox");
        let mut parts = message.splitn(3, |&byte| byte == 0);
        let kind = parts.next()?;
        let text = String::from_utf8_lossy(parts.next()?).into_owned();
        Some(match kind {
            b"file" => Delivery::File(text.clone(), Source::decode(&text, parts.next()?)),
            b"windowed" => Delivery::LeftFullScreen,
            _ => Delivery::Notice(text),
        })
    };
    std::iter::from_fn(next).collect()
}

/// The Gamepad API's standard mapping.
const STANDARD_LAYOUT: &str = "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,lefttrigger:b6,\
    righttrigger:b7,back:b8,start:b9,dpup:b12,dpdown:b13,dpleft:b14,dpright:b15,\
    leftx:a0,lefty:a1,rightx:a2,righty:a3";

/// A browser reports a pad's state and not its events, so those come from comparing two states.
#[derive(Default)]
pub struct Gamepads {
    slots: [Option<Reading>; 8],
}

fn read_pad(slot: usize) -> Option<Reading> {
    let numbers = numbers(&ask(&format!("pad {slot}")));
    let (&[hat, axis_count], controls) = numbers.split_first_chunk()?;
    let (axes, buttons) = controls.split_at_checked(axis_count as usize)?;
    let buttons = buttons.iter().map(|&pressed| pressed > 0.0).collect();
    Some(Reading { buttons, axes: axes.to_vec(), hat: hat as u8 })
}

fn pad_model(slot: usize) -> Model {
    let answer = String::from_utf8_lossy(&ask(&format!("model {slot}"))).into_owned();
    let (mapping, name) = answer.split_once(' ').unwrap_or_default();
    // A browser gives no GUID, so one is made from the name, which holds the maker's numbers.

    Model {
        guid: format!("{:032x}", hash_of(name)),
        name: name.to_owned(),
        layout: Layout::parse(STANDARD_LAYOUT).ok().filter(|_| mapping == "standard"),
    }
}

impl Gamepads {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn poll(&mut self, _now: f64) -> Vec<(usize, PadEvent)> {
        let mut events = Vec::new();
        for (slot, last) in self.slots.iter_mut().enumerate() {
            let now = read_pad(slot);
            if now == *last {
                continue;
            } else if last.is_none() {
                events.push((slot, PadEvent::Connected(pad_model(slot))));
            }
            events.push((slot, now.clone().map_or(PadEvent::Disconnected, PadEvent::Read)));
            *last = now;
        }
        events
    }

    pub fn rumble(&mut self, pad: usize, strength: f32, _now: f64) {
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
