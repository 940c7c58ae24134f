//! A round of bots that is shown over a caption.

use super::{NORMAL_SPEED, Play};
use crate::app::stage::Stage;
use crate::launch::Launch;
use crate::mind::thought::Tone;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Show {
    /// Any press leaves it.
    Attract,
    /// The X-ray's bot can be changed.
    Tour,
}

impl Play {
    /// With a `mind`, a bot of that kind is open in X-ray.
    pub fn on_show(launch: Launch, seed: u64, show: Show, mind: Option<&str>) -> Self {
        let mut play = Self { show: Some(show), ..Self::on(Stage::under_way(launch, seed), false) };
        if let Some(kind) = mind {
            play.prefer(|it| it == kind);
            play.open_xray();
        }
        play
    }

    /// Opens the X-ray in slow motion, if the bot on camera has just made up its mind to do something, or
    /// if it `must`. Returns whether it has.
    pub fn reveal(&mut self, must: bool) -> bool {
        let bot = self.stage.framing.subject.and_then(|id| self.stage.agent(id));
        let before =
            std::mem::replace(&mut self.was_doing, bot.as_ref().map(|it| (it.id, it.doing)));
        let is_telling = bot.zip(before).is_some_and(|(bot, (id, doing))| {
            bot.id == id && bot.doing != doing && !matches!(bot.tone, Tone::Quiet | Tone::Food)
        });
        if is_telling || must {
            self.open_xray();
            self.speed = NORMAL_SPEED - 1;
        }
        is_telling || must
    }
}
