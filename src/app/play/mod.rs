//! The screen on which a round is played or watched.
//!
//! `state` has the states that it can be in, `actions` moves between them, `time` runs the round in
//! each, and `draw` lays each out.

mod actions;
mod cast;
mod chart;
mod debrief;
mod draft;
mod draw;
mod footer;
mod hud;
mod intro;
mod moment;
mod pause;
mod record;
mod results;
mod show;
mod split;
mod state;
mod status;
mod steer;
mod time;
mod verdict;

pub use show::{Lookout, Show};

use super::controls::{Action, Controls, Focus};
use super::lab::Tuner;
use super::stage::Stage;
use super::xray::XRay;
use super::{Go, Shared};
use crate::common::error::BadInput;
use crate::launch::{Content, Launch, Moment};
use crate::scenes::Touch;
use crate::sim::AgentId;
use chart::Chart;
use debrief::Defeat;
use draft::Draft;
use hud::Hud;
use intro::Intro;
use pause::Pause;
use state::{Attention, Flow, History, Mode, Speed};

/// What a card or menu over the round asks for.
#[allow(clippy::large_enum_variant, reason = "there is one for each press, and none is kept")]
enum Outcome {
    Stay,
    /// Go back to the round, and do this there.
    Resume(Option<Action>),
    Replay,
    Debrief,
    TryAgain,
    /// Go back to the round, with what has been made in it started again from nothing.
    Reset,
    Leave(Go),
}

pub struct Play {
    pub stage: Stage,

    mode: Mode,
    attention: Attention,
    history: History,
    flow: Flow,
    speed: Speed,
    /// These two can each be open in any state.
    xray: Option<XRay>,
    tuner: Option<Tuner>,
    /// Where a replay or a link is to open, until the round has got there.
    destination: Option<Moment>,
    /// If it is shown over a caption, with no prompts and no results.
    show: Option<Show>,

    hud: Hud,
    chart: Chart,
    draft: Draft,
    /// The first player's own seat.
    player: Option<AgentId>,
    last_defeat: Option<Defeat>,
    /// How long the picked bot has been out of play.
    seconds_missing: f32,
    /// Whether it has reached its results before, so that a replay does not count again.
    has_ended: bool,
}

impl Play {
    pub fn new(launch: Launch, seed: u64, players: usize, has_intro: bool) -> Self {
        Self::on(Stage::new(launch, seed, players), has_intro)
    }

    fn on(stage: Stage, has_intro: bool) -> Self {
        let player = stage.player().map(|player| player.id);
        let mode = if has_intro && player.is_some() {
            Mode::Intro(Intro::new(&stage.launch))
        } else {
            Mode::Live
        };
        Self {
            mode,
            attention: Attention::Unpicked,
            history: History::Present,
            flow: Flow::Running,
            speed: Speed::NORMAL,
            xray: None,
            tuner: None,
            destination: None,
            show: None,
            hud: Hud::default(),
            chart: Chart::new(stage.sim()),
            draft: Draft::default(),
            player,
            last_defeat: None,
            seconds_missing: 0.0,
            has_ended: false,
            stage,
        }
    }

    /// Sets up a picture: on `bot` if given, and at full speed even in X-ray.
    pub fn pose(&mut self, bot: Option<AgentId>, has_xray: bool) {
        self.attention = Attention::watching(bot);
        if has_xray {
            self.open_xray();
        }
        self.speed = Speed::NORMAL;
    }

    /// Whether no card, menu or tool has the controls.
    pub fn is_live(&self) -> bool {
        matches!(self.mode, Mode::Live) && self.tuner.is_none()
    }

    /// Whether a person is moving someone in a round that is going on.
    pub fn is_steering(&self) -> bool {
        self.is_live() && self.history.is_present() && self.steered().is_some()
    }

    /// Whether the buttons and the pointer work the X-ray, and not the game.
    fn is_reading(&self) -> bool {
        self.xray.is_some() && !(self.attention.is_driving() && self.history.is_present())
    }

    /// Whether all of a person's controls go to the game.
    fn is_playing(&self) -> bool {
        self.is_steering() && !self.is_reading()
    }

    /// Whether no new tick is being played.
    fn is_still(&self) -> bool {
        // A tool takes the controls, so time waits rather than cost a player a round that counts.
        let waits_for_tool =
            self.tuner.is_some() && self.player.is_some() && !self.stage.is_practice();
        self.flow != Flow::Running || !self.history.is_present() || waits_for_tool
    }

    /// The bot whose thoughts are wanted.
    fn watched(&self) -> Option<AgentId> {
        self.attention.bot().filter(|_| self.xray.is_some())
    }

    /// Whoever the player's controls move.
    fn steered(&self) -> Option<AgentId> {
        if let Attention::Driving(bot) = self.attention { Some(bot) } else { self.player }
    }

    pub fn focus(&self) -> Focus {
        match &self.mode {
            Mode::Results(results) if results.record.is_open() => Focus::Typing,
            _ if !self.is_live() => Focus::Menu,
            _ if self.is_playing() || !self.history.is_present() => {
                self.touch().map_or(Focus::Steering, |touch| Focus::Pointing(touch.second))
            }
            _ => Focus::Watching,
        }
    }

    /// How fingers work the scene's cursor, if that is what the player has now.
    fn touch(&self) -> Option<Touch> {
        let scene = self.stage.launch.scene;
        if !(self.stage.has_cursor() && self.is_playing() && self.steers_the_cursor()) {
            return None;
        }
        (scene.touch)(self.stage.timeline().setup())
    }

    /// A scene's cursor is its first agent, and holding any other gives no use of its tools.
    fn steers_the_cursor(&self) -> bool {
        let steered = self.steered().and_then(|id| self.stage.agent(id));
        steered.is_some_and(|agent| agent.id == 0 || agent.player.is_some())
    }

    pub fn pause(&mut self) {
        let pause = Pause::new(&self.stage, self.xray.is_some(), self.moment());
        self.mode = Mode::Paused(Box::new(pause));
    }

    /// Waits for a player whose pad has gone, or whose window has. At the card, their seat is freed.
    pub fn lose_hands(&mut self, shared: &mut Shared) {
        if matches!(self.mode, Mode::Intro(_)) {
            shared.controls.seats.free_unplugged();
            self.deal_again(&shared.controls);
        } else if self.is_live() {
            self.pause();
        }
    }

    /// Shows the card again, for the players and the choices that there are now.
    fn deal_again(&mut self, controls: &Controls) {
        *self = Self::new(self.stage.launch.clone(), self.stage.seed, controls.seats.count(), true);
    }

    /// Takes a saved file, and says what that did. A brain takes over at once, and a level starts
    /// the round again.
    pub fn load(&mut self, content: Content, shared: &mut Shared) -> Result<String, BadInput> {
        let is_level = matches!(content, Content::Level(_));
        let words = self.stage.launch.load(content)?;
        if is_level {
            self.keep_draft(shared);
            let launch = shared.prepared(self.stage.launch.clone());
            let had_xray = self.xray.is_some();
            let has_intro = matches!(self.mode, Mode::Intro(_));
            *self = Self::new(launch, self.stage.seed, self.stage.players, has_intro);
            if had_xray {
                self.open_xray();
            }
        } else if let Mode::Paused(pause) = &mut self.mode {
            pause.follow(&self.stage);
        }
        Ok(words)
    }

    fn seek(&mut self, tick: u32) {
        self.stage.seek(tick, self.watched());
        if let Some(xray) = &mut self.xray {
            *xray = XRay::new(self.stage.output.thought.take());
        }
    }
}
