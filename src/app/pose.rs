//! Bringing the arcade to an exact moment, for `mindcade shot`.

use super::menu::Menu;
use super::play::Play;
use super::{App, FADE_SECONDS, Screen, Shared};
use crate::scenes::{self, Launch};
use crate::sim::script::Script;
use crate::sim::{AgentId, DT, ticks};
use glam::Vec2;

/// Seconds for which cameras and bars are left to come to rest.
const SETTLE: f32 = 10.0;
/// The menu never ends, so a later tick shows it as it is at this one.
const LAST_MENU_TICK: u32 = ticks(3600.0);

impl App {
    pub fn posed_menu(launch: Launch, seed: u64) -> Self {
        Self::showing(
            Screen::Menu(Box::new(Menu::new(launch, seed, scenes::ALL))),
            seed,
            Shared::default(),
        )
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
        Self::showing(Screen::Play(Box::new(play)), seed, Shared::default())
    }

    /// Plays on to `tick`, as it would look in a window of this many `pixels`.
    pub fn posed_at(mut self, tick: u32, pixels: Vec2, script: &Script) -> Self {
        let size = crate::gfx::Canvas::size_for(pixels);
        match &mut self.screen {
            Screen::Menu(menu) => {
                (0..=tick.min(LAST_MENU_TICK)).for_each(|_| menu.update(DT, size))
            }
            Screen::Play(play) => {
                play.update(0.0, size, &mut self.shared, Some(script));
                while play.stage.sim().tick() < tick && !play.stage.sim().finished() {
                    play.update(DT, size, &mut self.shared, Some(script));
                }
                play.settle(SETTLE, size);
            }
            Screen::Attract(_) | Screen::Tour(_) => {}
        }
        self.age = FADE_SECONDS;
        self
    }
}
