//! The commands that need a display, and what they say without one.

use super::Failure;
use super::args::{DEFAULT_SEED, Shot};
use super::configure::read_script;
use crate::app::{App, Kiosk, window};
use crate::common::error::{BadInput, find};
use crate::launch::{Launch, Moment};
use crate::platform::save;
use crate::scenes;

use serde_json::json;
use std::io::Write;
use std::panic;
use std::panic::AssertUnwindSafe;

/// Runs something that opens a window. miniquad panics when it cannot, so that is caught here.
pub fn open(run: impl FnOnce()) -> Result<(), Failure> {
    let usual = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if window::has_opened() {
            crate::app::note_fault(info.to_string());
            usual(info);
        }
    }));
    panic::catch_unwind(AssertUnwindSafe(run)).map_err(|payload| {
        if window::has_opened() {
            return Failure::Other("the window closed because of the fault above".into());
        }
        let detail = payload.downcast_ref::<String>().map(String::as_str);
        let detail =
            detail.or(payload.downcast_ref::<&str>().copied()).unwrap_or("no reason given");
        Failure::Other(format!(
            "this command needs a display with OpenGL, and none could be opened ({detail})\n\
             `mindcade sim SCENE` runs a round without one."
        ))
    })
}

pub fn shot(shot: Shot) -> Result<(), Failure> {
    let round = &shot.round;
    let seed = shot.round.seed.unwrap_or(DEFAULT_SEED);
    let names = scenes::ALL.iter().map(|scene| scene.name).chain(["menu", "kiosk", "workshop"]);
    let index =
        find("scene", &round.scene, names).map_err(|cause| BadInput::new("SCENE", cause))?;
    let scene = scenes::ALL.get(index);
    let launch = round.configure(Launch::new(scene.unwrap_or(&scenes::ALL[0])))?;
    let script = read_script(shot.input.as_deref(), &launch)?;
    let players = script.players();
    let size = shot.size.as_vec2();
    let app = if scene.is_some() {
        let moment = Moment { tick: None, bot: shot.bot.clone() };
        let bot = match shot.bot {
            Some(_) => moment.find_bot(&*launch.scene.start(&launch.setup(seed, players))),
            None => Ok(None),
        };
        App::posed_round(
            launch,
            seed,
            players,
            bot.map_err(|cause| BadInput::new("--bot", cause))?,
            shot.xray,
        )
    } else if shot.xray || shot.bot.is_some() || shot.input.is_some() {
        return Err(BadInput::new(&round.scene, "--xray, --bot and --input are for scenes").into());
    } else if index == scenes::ALL.len() + 2 {
        App::posed_workshop(&launch, seed)?
    } else if index == scenes::ALL.len() + 1 {
        App::posed_kiosk(Kiosk::find(None)?, seed)
    } else {
        App::posed_menu(launch, seed)
    };
    open(|| {
        window::capture(
            app,
            (shot.tick, script),
            size,
            shot.timing,
            move |rgb, draw_calls, micros| {
                if shot.timing {
                    let figures = json!({"frame_us": super::simulate::timing(micros), "draw_calls": draw_calls});
                    _ = writeln!(std::io::stdout(), "{figures}");
                }
                let saved = std::fs::File::create(&shot.out)
                    .and_then(|file| save::write_png(file, shot.size, &rgb));
                if let Err(error) = saved {
                    // On some platforms the window's loop never returns, so this cannot wait for it.
                    let failure = Failure::writing(&shot.out)(error);
                    std::process::exit(failure.report().into());
                }
            },
        );
    })
}
