//! Bringing the arcade to an exact moment, for `mindcade shot`.

use super::cabinet::Attract;
use super::menu::Menu;
use super::play::Play;
use super::workshop::{Opening, Workshop};
use super::{App, FADE_SECONDS, Kiosk, Screen, Shared};
use crate::common::error::BadInput;
use crate::gfx::Canvas;
use crate::launch::Launch;
use crate::scenes;
use crate::sim::outside::Wait;
use crate::sim::script::Script;
use crate::sim::{AgentId, DT, ticks};

/// Seconds for which cameras and bars are left to come to rest.
const SETTLE: f32 = 10.0;
/// The menu and the kiosk never end, so a later tick shows them as they are at this one.
const LAST_TICK: u32 = ticks(3600.0);

impl App {
    pub fn posed_menu(launch: Launch, seed: u64) -> Self {
        Self::showing(
            Screen::Menu(Menu::new(launch, seed, scenes::ALL).into()),
            seed,
            Shared::default(),
        )
    }

    pub fn posed_kiosk(kiosk: Kiosk, seed: u64) -> Self {
        let shared = Shared { kiosk: Some(kiosk), ..Shared::default() };
        Self::showing(Screen::Attract(Attract::new(&shared, 0, seed).into()), seed, shared)
    }

    /// On the launch's brain file, or else on the beginner's.
    pub fn posed_workshop(launch: &Launch, seed: u64) -> Result<Self, BadInput> {
        let mut shared = Shared::default();
        let opening = Opening { scene: launch.scene, brain: launch.brain_files().next().cloned() };
        let mut workshop = Workshop::new(opening, seed, &mut shared)?;
        workshop.finish_ladder();
        Ok(Self::showing(Screen::Workshop(workshop.into()), seed, shared))
    }

    pub fn posed_round(
        launch: Launch,
        seed: u64,
        players: usize,
        bot: Option<AgentId>,
        xray: bool,
    ) -> Self {
        let mut play = Play::new(launch, seed, players, false);
        play.pose(bot, xray);
        play.stage.wait = Wait::Fully;
        Self::showing(Screen::Play(play.into()), seed, Shared::default())
    }

    /// Plays one more frame. At `tick`, it lets all come to rest and returns false.
    pub fn pose_frame(&mut self, frame: u32, tick: u32, script: &Script, canvas: &Canvas) -> bool {
        self.shared.cues.clear();
        self.age = FADE_SECONDS;
        match &mut self.screen {
            Screen::Play(play) => {
                let is_there = play.stage.sim().tick() >= tick || play.stage.sim().finished();
                play.update(
                    if is_there { 0.0 } else { DT },
                    canvas.size,
                    &mut self.shared,
                    Some(script),
                );
                if is_there {
                    play.settle(SETTLE, canvas.size);
                    return false;
                }
            }
            _ if frame > tick.min(LAST_TICK) => return false,
            _ => self.advance(DT, canvas),
        }
        true
    }
}
