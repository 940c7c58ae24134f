//! The web build's way in.
#![allow(unsafe_code)]

use super::{Start, window};
use crate::platform::host;
use crate::sim::Output;
use crate::sim::input::Input;

pub fn run() {
    let (start, remarks) = Start::parse(&host::query());
    window::play(start, remarks);
}

/// The hash that `mindcade sim --ticks N` gives for the page's link, or 0 if that names no round.
/// With it, a test can hold the very file that ships to the desktop's results.
#[unsafe(no_mangle)]
extern "C" fn mindcade_hash(ticks: u32) -> u64 {
    let (Start::Round(link), _) = Start::parse(&host::query()) else { return 0 };
    let mut sim = link.launch.scene.start(&link.launch.setup(link.seed.unwrap_or(1), 0));
    let input = Input::default();
    let mut out = Output::default();
    for _ in 0..ticks {
        sim.step(&input, &mut out);
        out.events.clear();
    }
    sim.hash()
}
