//! The web build's way in.
#![allow(unsafe_code)]

use super::{App, Link, window};
use crate::platform::host;
use crate::sim::Output;
use crate::sim::input::Input;

pub fn run() {
    window::play(|seed| match Link::parse(&host::query()) {
        Ok(link) => App::new(link, seed),
        Err(error) => {
            let mut app = App::new(None, seed);
            app.notices.complain("link", error, false);
            app
        }
    });
}

/// The hash that `mindcade sim --ticks N` gives for the page's link, or 0 if that names no round.
/// With it, a test can hold the very file that ships to the desktop's results.
#[unsafe(no_mangle)]
extern "C" fn mindcade_hash(ticks: u32) -> u64 {
    let Ok(Some(Link { launch, seed, .. })) = Link::parse(&host::query()) else { return 0 };
    let mut sim = (launch.scene.start)(&launch.setup(seed.unwrap_or(1), 0));
    (0..ticks).for_each(|_| sim.step(&Input::default(), &mut Output::default()));
    sim.hash()
}
