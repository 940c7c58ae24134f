//! A round of bots that is shown over a caption.

use super::Play;
use super::state::Speed;
use crate::app::stage::Stage;
use crate::launch::Launch;
use crate::mind::thought::Tone;
use crate::sim::Agent;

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
            play.prefer(|other| other == kind);
            play.open_xray();
        }
        play
    }

    pub fn reveal_in_slow_motion(&mut self) {
        self.open_xray();
        self.speed = Speed::SLOW_MOTION;
    }
}

/// Watches for a moment that is worth opening the X-ray on.
#[derive(Default)]
pub struct Lookout {
    last_seen: Option<Agent>,
}

impl Lookout {
    /// Whether the bot on camera has made up its mind to do something since the last call.
    pub fn sees_a_decision(&mut self, stage: &Stage) -> bool {
        let bot = stage.framing.subject.and_then(|id| stage.agent(id));
        let before = std::mem::replace(&mut self.last_seen, bot.clone());
        let (Some(bot), Some(before)) = (bot, before) else { return false };
        bot.id == before.id
            && bot.doing != before.doing
            && !matches!(bot.tone, Tone::Quiet | Tone::Food)
    }
}
