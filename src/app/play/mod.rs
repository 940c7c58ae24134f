//! The screen on which a round is played or watched, and what each press does there.

mod cast;
mod chart;
mod debrief;
mod draft;
mod draw;
mod hud;
mod intro;
mod pause;
mod record;
mod results;
mod show;
mod split;
mod status;
mod steer;
mod time;
mod verdict;

pub use show::Show;

use super::controls::{Action, Controls, Focus};
use super::lab::{Editor, Scrubber, Tool, Tuner};
use super::stage::Stage;
use super::xray::XRay;
use super::{Go, Link, Shared};
use crate::common::error::BadInput;
use crate::launch::{Content, Launch};
use crate::scenes::{Seating, Touch};
use crate::sim::AgentId;
use chart::Chart;
use debrief::Defeat;
use draft::Draft;
use hud::Hud;
use intro::Intro;
use pause::Pause;
use results::Results;

const SPEEDS: [f32; 9] = [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0, 30.0, 100.0];
const NORMAL_SPEED: usize = 3;
/// X-ray slows a played round to this, so that looking away from your own cell is not fatal.
const READING_SPEED: usize = 1;

enum Mode {
    Intro(Intro),
    Live,
    Paused(Box<Pause>),
    Results(Box<Results>),
}

/// What a card or menu over the round asks for.
#[allow(clippy::large_enum_variant, reason = "there is one for each press, and none is kept")]
enum Outcome {
    Stay,
    /// Go back to the round, and do this there.
    Resume(Option<Action>),
    Replay,
    Debrief,
    TryAgain,
    /// Go back to the round, with what its bots have learned wiped.
    Wipe,
    Leave(Go),
}

pub struct Play {
    pub stage: Stage,
    mode: Mode,
    hud: Hud,
    chart: Chart,
    player: Option<AgentId>,
    /// The bot that was picked by hand, for the camera and the X-ray.
    chosen: Option<AgentId>,
    /// Seconds for which it has been out of play.
    missed: f32,
    /// Whether the player has taken that bot over.
    driving: bool,
    xray: Option<XRay>,
    tool: Option<Tool>,
    /// While the timeline is open.
    scrubber: Option<Scrubber>,
    speed: usize,
    /// While time stands still: how many single steps are waiting to be taken.
    frozen: Option<u32>,
    /// Whether it has reached its results before, so that a replay does not count again.
    has_ended: bool,
    /// If it is shown over a caption, with no prompts and no results.
    show: Option<Show>,
    draft: Draft,
    /// The player's latest, whether they have looked into it, and the one that is being replayed.
    defeat: Option<Defeat>,
    was_debriefed: bool,
    debrief: Option<Defeat>,
    /// Seconds for which time waits, after the player has been put back into the round.
    ready_in: f32,
    /// What the bot on camera was doing, when it was last asked for a telling moment.
    was_doing: Option<(AgentId, &'static str)>,
}

impl Play {
    pub fn new(launch: Launch, seed: u64, players: usize, intro: bool) -> Self {
        Self::on(Stage::new(launch, seed, players), intro)
    }

    fn on(stage: Stage, intro: bool) -> Self {
        let mode = if intro && stage.player().is_some() {
            Mode::Intro(Intro::new(&stage.launch))
        } else {
            Mode::Live
        };
        Self {
            mode,
            hud: Hud::default(),
            chart: Chart::new(stage.sim()),
            player: stage.player().map(|player| player.id),
            stage,
            chosen: None,
            missed: 0.0,
            driving: false,
            xray: None,
            tool: None,
            scrubber: None,
            speed: NORMAL_SPEED,
            frozen: None,
            has_ended: false,
            show: None,
            draft: Draft::default(),
            defeat: None,
            was_debriefed: false,
            debrief: None,
            ready_in: 0.0,
            was_doing: None,
        }
    }

    pub fn from_link(link: Link, seed: u64) -> Self {
        let mut play = Self::new(link.launch, seed, usize::from(!link.watch), !link.xray);
        if link.xray {
            play.open_xray();
        }
        play
    }

    /// Whether no card, menu or tool has the controls.
    pub fn is_live(&self) -> bool {
        matches!(self.mode, Mode::Live) && self.tool.is_none()
    }

    pub fn focus(&self) -> Focus {
        match &self.mode {
            Mode::Results(results) if results.record.is_open() => Focus::Typing,
            _ if !self.is_live() => Focus::Menu,
            _ if self.scrubber.is_some() || self.is_steering() && !self.is_reading() => {
                self.touch().map_or(Focus::Steering, |touch| Focus::Pointing(touch.second))
            }
            _ => Focus::Watching,
        }
    }

    /// How fingers work the scene's cursor, if that is what the player has now.
    fn touch(&self) -> Option<Touch> {
        let has_cursor = self.stage.launch.scene.has_cursor && self.steers_the_cursor();
        let is_at_work = has_cursor && self.is_steering() && !self.is_reading();
        is_at_work.then(|| (self.stage.launch.scene.touch)(self.stage.timeline().setup()))?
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

    /// Whether a press at the intro card is someone joining or leaving.
    fn is_joining(&self, action: Action, controls: &Controls) -> bool {
        let is_newcomer = controls.hand.is_some_and(|it| controls.seats.is_newcomer(it));
        matches!(self.mode, Mode::Intro(_))
            && self.stage.launch.scene.seating != Seating::One
            && (action == Action::TakeOver || action == Action::Confirm && is_newcomer)
    }

    /// Takes a saved file, and says what that did. A brain takes over at once, and a level starts
    /// the round again.
    pub fn load(&mut self, content: Content, shared: &mut Shared) -> Result<String, BadInput> {
        let is_level = matches!(content, Content::Level(_));
        let words = self.stage.launch.load(content)?;
        if is_level {
            self.keep_draft(shared);
            let launch = shared.prepared(self.stage.launch.clone());
            let (xray, intro) = (self.xray.is_some(), matches!(self.mode, Mode::Intro(_)));
            *self = Self::new(launch, self.stage.seed, self.stage.players, intro);
            if xray {
                self.open_xray();
            }
        } else if let Mode::Paused(pause) = &mut self.mode {
            pause.follow(&self.stage);
        }
        Ok(words)
    }

    pub fn act(&mut self, action: Action, shared: &mut Shared) -> Option<Go> {
        let is_joining = self.is_joining(action, &shared.controls);
        if is_joining {
            shared.controls.seats.toggle(shared.controls.hand.unwrap_or_default());
        }
        if let Mode::Intro(intro) = &mut self.mode
            && (is_joining || intro.choose(action, &mut self.stage.launch))
        {
            self.deal_again(&shared.controls);
            return None;
        }
        let outcome = match (&mut self.mode, action) {
            (Mode::Intro(_), Action::Confirm | Action::Click(_)) => {
                shared.controls.seats.start(shared.controls.hand.unwrap_or_default());
                Outcome::Resume(None)
            }
            (Mode::Intro(_), Action::Back | Action::Pause) => {
                Outcome::Leave(Go::Menu(self.stage.launch.clone()))
            }
            (Mode::Intro(_), _) => Outcome::Stay,
            (Mode::Paused(pause), _) => pause.act(action, shared),
            (Mode::Results(results), _) => results.act(action, &self.stage, shared),
            (Mode::Live, _) => Outcome::Resume(Some(action)),
        };
        match outcome {
            Outcome::Stay => {}
            Outcome::Resume(action) => {
                self.mode = Mode::Live;
                action.into_iter().for_each(|action| self.act_live(action, &mut shared.controls));
            }
            Outcome::Replay => {
                (self.mode, self.scrubber) = (Mode::Live, Some(Scrubber::replaying()));
                self.seek(0);
            }
            Outcome::Debrief => self.open_debrief(),
            Outcome::TryAgain => self.try_again(&mut shared.controls),
            Outcome::Wipe => {
                (self.mode, self.stage.launch.resets) = (Mode::Live, self.stage.launch.resets + 1)
            }
            Outcome::Leave(mut go) => {
                if let Go::Play { launch, .. } = &mut go {
                    self.keep_draft(shared);
                    self.carry_work_into(launch);
                }
                return Some(go);
            }
        }
        None
    }

    fn act_live(&mut self, action: Action, controls: &mut Controls) {
        if let Some(tool) = &mut self.tool {
            if tool.act(action, &mut self.stage.launch) {
                self.tool = None;
            }
            return;
        }
        if self.act_on_defeat(action, controls) {
            return;
        }
        match action {
            Action::Pause => self.pause(),
            Action::Tune => {
                let watched = self
                    .chosen
                    .or(self.stage.framing.subject)
                    .and_then(|id| self.stage.sim().who(id));
                self.tool = Some(Tool::Tune(Tuner::new(&self.stage.launch, watched)));
            }
            Action::EditTree => {
                if let Some(bot) = self.tree_bot() {
                    self.chosen = Some(bot.id);
                    self.open_xray();
                    self.tool = Some(Tool::Edit(Editor::new(bot.who)));
                }
            }
            Action::TakeOver => {
                self.driving = !self.driving && self.choose_someone();
                if self.driving {
                    (self.scrubber, self.frozen, self.speed) = (None, None, NORMAL_SPEED);
                }
                self.look_back_at_player();
                controls.swallow_buttons();
            }
            Action::Rewind if self.scrubber.is_none() => self.scrubber = Some(Scrubber::default()),
            Action::Rewind => {
                self.scrubber = None;
                self.seek(u32::MAX);
                controls.swallow_buttons();
            }
            Action::XRay if self.xray.is_some() => {
                (self.xray, self.frozen, self.speed) = (None, None, NORMAL_SPEED);
                self.look_back_at_player();
                controls.swallow_buttons();
            }
            Action::XRay => self.open_xray(),
            Action::PreviousBot => self.cycle(-1),
            Action::NextBot => self.cycle(1),
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::Faster => {
                self.speed = (self.speed + 1).min(
                    SPEEDS.partition_point(|&speed| speed <= self.stage.launch.scene.top_speed) - 1,
                )
            }
            Action::Click(at) if self.is_reading() => self.choose_at(at),
            Action::Confirm if self.scrubber.is_some() => {
                (self.scrubber, self.frozen) = (None, None);
                self.look_back_at_player();
                controls.swallow_buttons();
            }
            _ if self.scrubber.is_some() => self.scrub(action),
            Action::Confirm if self.is_reading() => self.frozen = self.frozen.xor(Some(0)),
            Action::Back if self.is_reading() => self.frozen = Some(self.frozen.unwrap_or(0) + 1),
            _ => {}
        }
    }

    pub fn pause(&mut self) {
        let pause = Pause::new(&self.stage, self.xray.is_some(), self.tree_bot().is_some());
        self.mode = Mode::Paused(Box::new(pause));
    }

    /// Whether a person is moving someone in a round that is going on.
    pub fn is_steering(&self) -> bool {
        self.is_live() && self.scrubber.is_none() && self.steered().is_some()
    }

    /// Whether the buttons and the pointer work the X-ray, and not the game.
    fn is_reading(&self) -> bool {
        self.xray.is_some() && (!self.driving || self.scrubber.is_some())
    }

    fn scrub(&mut self, action: Action) {
        let Some(scrubber) = &mut self.scrubber else { return };
        if let Some((tick, subject)) = scrubber.act(action, self.stage.timeline()) {
            if let Some(subject) = subject.filter(|_| !self.driving) {
                let is_player = Some(subject) == self.player;
                self.chosen = if is_player {
                    self.chosen.filter(|_| self.xray.is_some())
                } else {
                    Some(subject)
                };
            }
            self.seek(tick);
        }
    }

    fn seek(&mut self, tick: u32) {
        self.stage.seek(tick, self.watched());
        if let Some(xray) = &mut self.xray {
            *xray = XRay::new(self.stage.output.thought.take());
        }
    }

    /// The bot whose thoughts are wanted.
    fn watched(&self) -> Option<AgentId> {
        self.chosen.filter(|_| self.xray.is_some())
    }

    /// Whoever the player's controls move.
    fn steered(&self) -> Option<AgentId> {
        if self.driving { self.chosen } else { self.player }
    }

    /// Whether no new tick is being played.
    fn is_still(&self) -> bool {
        // A tool takes the controls, so time waits rather than cost a player a round that counts.
        let waits = self.tool.is_some() && self.player.is_some() && !self.stage.is_practice();
        self.frozen.is_some() || self.scrubber.is_some() || waits || self.ready_in > 0.0
    }

    /// Sets up a picture: on `bot` if given, and at full speed even in X-ray.
    pub fn pose(&mut self, bot: Option<AgentId>, xray: bool) {
        self.chosen = bot;
        if xray {
            self.open_xray();
        }
        self.speed = NORMAL_SPEED;
    }
}
