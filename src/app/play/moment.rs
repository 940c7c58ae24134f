//! Opening a round at a moment, from a link or a replay, and naming the moment that is on show.

use super::Play;
use super::state::{Attention, History};
use crate::app::lab::Scrubber;
use crate::app::options::capitalised;
use crate::app::stage::Stage;
use crate::app::{Link, Shared};
use crate::common::error::BadInput;
use crate::launch::{Moment, Recording, Replay};

/// The seconds of each frame that go to a replay: on the way to its moment, and once it is there.
const HURRIED_SLICE: f64 = 0.05;
const QUIET_SLICE: f64 = 0.006;
/// A link that names a tick and no seed is of the round that `mindcade sim` would play.
const SEED_OF_A_MOMENT: u64 = 1;

impl Play {
    /// `seed` is used unless the link has its own.
    pub fn from_link(link: Link, seed: u64) -> Self {
        let Link { launch, watch, xray, mut moment, .. } = link;
        if xray {
            moment.bot.get_or_insert_default();
        }
        if moment.tick.is_some() {
            let recording = Recording::new(launch, link.seed.unwrap_or(SEED_OF_A_MOMENT), 0);
            return Self::from_replay(Replay::unplayed(recording, moment));
        }
        let players = if watch { 0 } else { 1 };
        let play = Self::new(launch, seed, players, moment.bot.is_none());
        Self { destination: Some(moment), ..play }
    }

    /// With no tick to open at, it plays from its start.
    pub fn from_replay(replay: Replay) -> Self {
        let moment = replay.moment.clone();
        let scrubber =
            if moment.tick.is_some() { Scrubber::default() } else { Scrubber::replaying() };
        let play = Self::on(Stage::from_replay(replay), false);
        Self {
            history: History::Rewinding(scrubber),
            destination: Some(moment),
            has_ended: true,
            ..play
        }
    }

    /// Takes in more of any replay, and looks at its moment once the round has got there.
    pub(super) fn travel(&mut self, shared: &mut Shared) {
        let Some(moment) = &self.destination else {
            self.stage.feed(self.stage.sim().tick(), QUIET_SLICE);
            let warning = self.stage.playback.as_mut().and_then(|playback| playback.warning.take());
            shared.news = warning.map(capitalised).or(shared.news.take());
            return;
        };
        let goal = moment.tick.unwrap_or(0);
        if self.stage.playback.is_some() {
            self.stage.feed(goal, HURRIED_SLICE);
            self.stage.seek(goal, None);
            self.find_player();
        }
        if self.stage.sim().tick() < goal && self.stage.is_loading() {
            return;
        }
        let moment = self.destination.take().expect("it was just seen");
        if self.stage.sim().tick() < goal {
            shared.news = Some(format!("The round ended before tick {goal}"));
        }
        match moment.find_bot(self.stage.sim()) {
            Ok(bot) if moment.bot.is_some() => {
                self.attention = Attention::watching(bot);
                self.open_xray();
            }
            Ok(_) => {}
            Err(cause) => {
                shared.failure =
                    Some(BadInput::new(format!("tick {}", self.stage.sim().tick()), cause))
            }
        }
    }

    pub(super) fn moment(&self) -> Moment {
        Moment { tick: Some(self.stage.sim().tick()), bot: self.watched().map(|id| id.to_string()) }
    }
}
