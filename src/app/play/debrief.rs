//! "Why did I lose?": replaying a defeat inside the mind that did it, and trying again from just before.

use super::Play;
use super::state::{Attention, Flow, History, Mode, Speed};
use crate::app::controls::{Action, Controls, Device};
use crate::app::lab::Scrubber;
use crate::app::ui::Ui;
use crate::gfx::theme::{CYAN, DANGER, FOOTER, TEXT};
use crate::gfx::{Rect, Type, centred};
use crate::sim::{AgentId, Event, Happening, Sim, ticks};
use glam::vec2;

/// The replay and the second try both start this long before the defeat.
const LEAD_TICKS: u32 = ticks(4.0);
/// For this long after a defeat, the X-ray and take-over buttons are about that defeat.
const OFFER_TICKS: u32 = ticks(4.0);
/// Before a second try, time stands still for this many seconds, so that the player can find themselves.
const READY_SECONDS: f32 = 1.0;

#[derive(Clone)]
pub struct Defeat {
    /// It happened in the step that ended at this tick.
    tick: u32,
    culprit: Option<AgentId>,
    words: String,
    /// Whether the player has already looked into it.
    is_explained: bool,
}

impl Defeat {
    /// What `event` was to the `player`, if it was a defeat. `verb` is the scene's word for a catch.
    pub fn of(event: &Event, player: AgentId, sim: &dyn Sim, verb: &str) -> Option<Self> {
        let (culprit, words) = match event.what {
            _ if event.victim() != Some(player) => return None,
            Happening::Caught { out: true, .. } => {
                (Some(event.agent), format!("{} {verb} you", sim.who(event.agent)?.label))
            }
            Happening::Hurt(words) => (Some(event.culprit?), format!("You {words}")),
            Happening::Perished(words) => (None, format!("You {words}")),
            _ => return None,
        };
        Some(Self { tick: sim.tick(), culprit, words, is_explained: false })
    }

    /// The replay stops just short of the end, since that may move everyone back to their starts.
    pub fn last_tick(&self) -> u32 {
        self.tick.saturating_sub(1)
    }
}

impl Play {
    /// The defeat that the screen is offering to explain.
    fn offer(&self) -> Option<&Defeat> {
        let now = self.stage.sim().tick();
        let is_in_play = self.is_steering() && self.xray.is_none() && !self.attention.is_driving();
        let defeat = self.last_defeat.as_ref()?;
        let is_recent = (defeat.tick..defeat.tick + OFFER_TICKS).contains(&now);
        (is_in_play && is_recent && !defeat.is_explained).then_some(defeat)
    }

    /// The last defeat, or for a round that was lost without one, its end.
    fn defeat_to_explain(&self) -> Defeat {
        let [first, last] = self.stage.timeline().span();
        if let Some(defeat) = &self.last_defeat
            && (first + 1..=last).contains(&defeat.tick)
        {
            return defeat.clone();
        }
        let winner = self.stage.sim().report().winner;
        let winning_bot = self.cast().into_iter().find(|bot| Some(bot.who.kind) == winner);
        let culprit = winning_bot.map(|bot| bot.id);
        Defeat { tick: last, culprit, words: String::new(), is_explained: false }
    }

    fn go_to_before(&mut self, defeat: &Defeat) {
        self.mode = Mode::Live;
        self.tuner = None;
        self.flow.unfreeze();
        self.attention.hand_back();
        self.seek(defeat.tick.saturating_sub(LEAD_TICKS));
        self.find_player();
    }

    pub(super) fn open_debrief(&mut self) {
        let defeat = self.defeat_to_explain();
        self.go_to_before(&defeat);
        // Hunger and purges have no mind to open, so the scene's own bot is shown.
        let has_a_mind =
            |&id: &AgentId| self.stage.agent(id).is_some_and(|agent| agent.player.is_none());
        self.attention = Attention::watching(defeat.culprit.filter(has_a_mind));
        self.history = History::Debriefing(Scrubber::replaying(), defeat);
        self.open_xray();
        self.speed = Speed::SLOW_MOTION;
        if let Some(last) = &mut self.last_defeat {
            last.is_explained = true;
        }
    }

    /// Plays on from before the defeat. That is a change to history, so the round becomes practice.
    pub(super) fn try_again(&mut self, controls: &mut Controls) {
        let defeat = self.defeat_to_explain();
        self.close_debrief(controls);
        self.go_to_before(&defeat);
        self.last_defeat = None;
    }

    fn close_debrief(&mut self, controls: &mut Controls) {
        self.history = History::Present;
        self.attention = Attention::Unpicked;
        self.flow = Flow::GettingReady { seconds_left: READY_SECONDS };
        self.speed = Speed::NORMAL;
        self.xray = None;
        controls.swallow_buttons();
    }

    /// Returns whether the press was about a defeat.
    pub(super) fn act_on_defeat(&mut self, action: Action, controls: &mut Controls) -> bool {
        let is_open = self.history.is_debriefing();
        let is_offered = self.offer().is_some();
        match action {
            Action::TakeOver if is_open || is_offered => self.try_again(controls),
            Action::XRay if is_offered => self.open_debrief(),
            Action::Back if is_open => self.open_debrief(),
            Action::Confirm | Action::XRay | Action::Rewind | Action::Pause if is_open => {
                self.close_debrief(controls);
                self.seek(u32::MAX);
            }
            _ => return false,
        }
        true
    }

    pub(super) fn draw_offer(&self, ui: &mut Ui) {
        let Some(defeat) = self.offer() else { return };
        let button_height = ui.finger.max(56.0);
        let middle = vec2(ui.size.x / 2.0, ui.size.y - FOOTER - 220.0);
        let banner = centred(middle, vec2(620.0, 76.0 + button_height));
        ui.tile(banner, 1.0, DANGER);
        let title = Type::bold(34.0).centred().fit(banner.w - 40.0);
        ui.text(&defeat.words, vec2(banner.center().x, banner.y + 34.0), title);
        let why = Rect::new(banner.x + 16.0, banner.y + 64.0, 350.0, button_height);
        let again = Rect { x: why.right() + 12.0, w: banner.w - why.w - 44.0, ..why };
        for (rect, action, words) in
            [(why, Action::XRay, "Why did I lose?"), (again, Action::TakeOver, "Try again")]
        {
            let is_first = action == Action::XRay;
            ui.tile(rect, if is_first { 1.0 } else { 0.0 }, CYAN);
            let left = vec2(rect.x + 14.0, rect.center().y);
            let has_cap = ui.device != Device::Touch;
            let width = if has_cap { ui.cap(Some(action), left, is_first) + 14.0 } else { 14.0 };
            let style = Type::bold(28.0).color(if is_first { CYAN } else { TEXT });
            ui.text(words, left + vec2(width, 0.0), style.fit(rect.w - width - 28.0));
            ui.spot(rect, action);
        }
    }
}
