//! How time moves in a round, and how the camera follows it.

use super::debrief::Defeat;
use super::hud::Hud;
use super::results::Results;
use super::{Mode, Play, SPEEDS, split, steer};
use crate::app::controls::{Controls, Device};
use crate::app::lab::Scrubber;
use crate::app::stage::Stage;
use crate::app::{Shared, sound, xray};
use crate::gfx::Rect;
use crate::gfx::theme::FOOTER;
use crate::scenes::{Framing, SecondButton};
use crate::sim::DT;
use crate::sim::input::Hold;
use crate::sim::script::Script;
use glam::Vec2;

impl Play {
    /// Lets the camera and panels come to rest while the round stands still.
    pub fn settle(&mut self, seconds: f32, size: Vec2) {
        if let Mode::Results(results) = &mut self.mode {
            results.update(seconds);
        }
        self.present(seconds, 0.0, size, &Shared::default());
    }

    /// Lets `seconds` pass. The player follows `script` if there is one, and else the controls.
    pub fn update(
        &mut self,
        seconds: f32,
        size: Vec2,
        shared: &mut Shared,
        script: Option<&Script>,
    ) {
        let played = match &mut self.mode {
            Mode::Results(results) => return results.update(seconds),
            Mode::Live if self.scrubber.is_some() => {
                self.move_in_history(seconds, &shared.controls)
            }
            Mode::Live => self.play_on(seconds, shared, script),
            Mode::Intro(_) | Mode::Paused(_) => {
                self.stage.output.events.clear();
                0.0
            }
        };
        self.present(seconds, played, size, shared);
        if !self.is_rewinding() {
            self.note_work(seconds, shared);
        }
        shared.cues.extend(sound::cues(&self.stage, size));
        let is_live = matches!(self.mode, Mode::Live) && self.scrubber.is_none();
        if is_live && self.stage.sim().finished() && self.show.is_none() {
            self.keep_draft(shared);
            let is_first = !std::mem::replace(&mut self.has_ended, true);
            let results = Results::new(&self.stage, is_first, shared);
            (self.mode, self.tool) = (Mode::Results(Box::new(results)), None);
        }
    }

    /// Whether the round is at some earlier tick than its latest.
    fn is_rewinding(&self) -> bool {
        self.stage.sim().tick() < self.stage.timeline().span()[1]
    }

    /// A scene's cursor is its first agent, and holding any other gives no use of its tools.
    pub(super) fn steers_the_cursor(&self) -> bool {
        let steered = self.steered().and_then(|id| self.stage.agent(id));
        steered.is_some_and(|agent| agent.id == 0 || agent.player.is_some())
    }

    /// Returns the seconds of the game that passed.
    fn move_in_history(&mut self, seconds: f32, controls: &Controls) -> f32 {
        let push = if self.tool.is_some() { Vec2::ZERO } else { controls.movement(0) };
        let Some(scrubber) = &mut self.scrubber else { return 0.0 };
        if let Some(tick) = scrubber.update(seconds, push, self.stage.timeline()) {
            self.seek(tick);
            return 0.0;
        }
        let end = self.debrief.as_ref().map_or(u32::MAX, Defeat::last_tick);
        if self.stage.sim().tick() >= end {
            scrubber.stop();
        }
        let played = if scrubber.is_replaying() { seconds * SPEEDS[self.speed] } else { 0.0 };
        self.stage.replay(played, self.watched(), end);
        played
    }

    /// Returns the seconds of the game that passed.
    fn play_on(&mut self, seconds: f32, shared: &mut Shared, script: Option<&Script>) -> f32 {
        script
            .into_iter()
            .for_each(|it| _ = self.stage.launch.follow(it.changes_at(self.stage.sim().tick())));
        self.ready_in = (self.ready_in - seconds).max(0.0);
        let steps = self.frozen.as_mut().map_or(0, std::mem::take);
        let played = if self.is_still() { steps as f32 * DT } else { seconds * SPEEDS[self.speed] };
        let hold = match self.chosen.filter(|_| self.driving) {
            _ if self.tool.is_some() && self.player.is_some() => Hold::Nothing,
            Some(bot) if self.tool.is_none() => Hold::Bot(bot),
            _ => Hold::Own,
        };
        let (steered, reading) = (self.steered(), self.is_reading());
        let input = |stage: &Stage| match script {
            Some(script) => script.at(stage.sim().tick()),
            None => steer::input(stage, shared, steered, hold, reading),
        };
        // With others still playing, one player's defeat must not stop the round.
        let player = self.player.filter(|_| self.stage.players == 1);
        let (watched, verb) = (self.watched(), self.stage.launch.scene.verb);
        self.stage.run(played, watched, input, |sim, events| {
            self.chart.record(sim, events);
            if let Some(defeat) =
                events.iter().rev().find_map(|event| Defeat::of(event, player?, sim, verb))
            {
                (self.defeat, self.was_debriefed) = (Some(defeat), false);
            }
        });
        shared.level = self.stage.output.level.take().or(shared.level.take());
        steer::rumble(&self.stage, shared, steered);
        played
    }

    fn present(&mut self, real: f32, played: f32, size: Vec2, shared: &Shared) {
        let shake = !shared.settings.reduced_motion;
        self.follow(played);
        let directed = self.chosen.or(self.player).is_none();
        let subject = self.chosen.or(self.player).or_else(|| self.stage.star());
        let (whole, layout) = (Rect::new(0.0, 0.0, size.x, size.y), xray::Layout::new(size));
        let mut framing = Framing { area: whole, subject, directed, shake, ..Framing::default() };
        framing.has_tools = self.is_steering() && !self.is_reading() && self.steers_the_cursor();
        if self.touch().is_some_and(|touch| touch.second == SecondButton::Toolbar) {
            framing.least_tool_height = shared.finger;
        }
        let exact = self.is_still() && !self.scrubber.as_ref().is_some_and(Scrubber::is_replaying);
        if let Some(xray) = &mut self.xray {
            xray.update(self.stage.output.thought.take(), real, exact);
            framing.sight = xray.sight();
        }
        if self.xray.is_some() || self.tool.is_some() {
            framing.area = layout.world;
        } else if self.show.is_some() {
            framing.area.h = layout.strip.y + FOOTER - 12.0;
        } else if self.scrubber.is_some() {
            framing.area.h = layout.strip.y;
        } else if self.is_live() && shared.controls.device() != Device::Touch {
            framing.map = Some(Hud::map_area(size));
        }
        let clear = if self.show.is_some() {
            Rect { h: layout.world.bottom(), ..whole }
        } else {
            framing.area
        };
        framing.scores = (matches!(self.mode, Mode::Live) && self.xray.is_none()).then_some(clear);
        let can_split =
            framing.area == whole && self.chosen.is_none() && matches!(self.mode, Mode::Live);
        split::arrange(&mut self.stage, can_split.then_some(size), shake);
        self.stage.frame(framing, real, played);
        self.hud.update(&self.stage, self.steered().filter(|_| self.scrubber.is_none()), real);
    }
}
