//! Mindcade is an arcade of classic game AI, in which every bot can be opened up.
//!
//! As a library it offers [`ai`], the techniques that its bots are made of. With default features
//! off, that is all that gets built, and it needs no window and no system package. With them on, the
//! module `survivor` lets you enter a mind of your own in Last Survivor.

// The web build has no command line, so it leaves unused what only commands call.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))]

pub mod ai;
#[cfg(feature = "arcade")]
pub mod survivor;

#[cfg(feature = "arcade")]
mod app;
#[cfg(feature = "arcade")]
mod audio;
#[cfg(all(feature = "arcade", not(target_arch = "wasm32")))]
mod cli;
#[cfg(feature = "arcade")]
mod common;
#[cfg(feature = "arcade")]
mod files;
#[cfg(feature = "arcade")]
mod gfx;
#[cfg(feature = "arcade")]
mod launch;
#[cfg(feature = "arcade")]
mod mind;
#[cfg(feature = "arcade")]
mod platform;
#[cfg(feature = "arcade")]
mod scenes;
#[cfg(feature = "arcade")]
mod sim;
#[cfg(feature = "arcade")]
mod xray;

/// The manual's examples are compiled and run as tests.
#[cfg(doctest)]
#[doc = include_str!("../docs/techniques/movement.md")]
#[doc = include_str!("../docs/techniques/pathfinding.md")]
#[doc = include_str!("../docs/techniques/decisions.md")]
#[doc = include_str!("../docs/techniques/adversarial.md")]
#[doc = include_str!("../docs/techniques/perception.md")]
#[doc = include_str!("../docs/techniques/learning.md")]
#[doc = include_str!("../docs/techniques/evolution.md")]
struct Manual;

/// Runs the `mindcade` program: its command line on desktop, and its menu on the web.
#[cfg(feature = "arcade")]
pub fn run() -> std::process::ExitCode {
    #[cfg(not(target_arch = "wasm32"))]
    return cli::run(None);
    #[cfg(target_arch = "wasm32")]
    {
        app::web::run();
        std::process::ExitCode::SUCCESS
    }
}
