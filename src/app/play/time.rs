//! How time moves in a round, and how the camera follows it.

use super::debrief::Defeat;
use super::hud::Hud;
use super::results::Results;
use super::state::{Attention, Mode};
use super::{Play, split, steer};
use crate::app::controls::{Controls, Device};
use crate::app::shared::Download;
use crate::app::stage::Stage;
use crate::app::{Shared, sound, xray};
use crate::common::error::BadInput;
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
        self.travel(shared);
        let played = match &mut self.mode {
            Mode::Results(results) => return results.update(seconds),
            Mode::Live if self.history.is_present() => self.play_on(seconds, shared, script),
            Mode::Live => self.move_in_history(seconds, &shared.controls),
            Mode::Intro(_) | Mode::Paused(_) => {
                self.stage.output.events.clear();
                0.0
            }
        };
        self.present(seconds, played, size, shared);
        // What a replay shows being made is not this player's work.
        if self.stage.playback.is_none()
            && self.stage.sim().tick() >= self.stage.timeline().last_tick()
        {
            self.note_work(seconds, shared);
        }
        shared.cues.extend(sound::cues(&self.stage, size));

        let is_running = matches!(self.mode, Mode::Live) && self.history.is_present();
        if is_running && self.stage.sim().finished() && self.show.is_none() {
            self.show_results(shared);
        }
    }

    fn show_results(&mut self, shared: &mut Shared) {
        self.keep_draft(shared);
        self.mode = Mode::Results(Box::new(Results::new(&self.stage, !self.has_ended, shared)));
        self.has_ended = true;
        self.tuner = None;
    }

    /// Returns the seconds of the game that passed.
    fn move_in_history(&mut self, seconds: f32, controls: &Controls) -> f32 {
        let push = if self.tuner.is_some() { Vec2::ZERO } else { controls.movement(0) };
        let last_tick = self.history.last_tick();
        let Some(scrubber) = self.history.scrubber_mut() else { return 0.0 };
        if let Some(tick) = scrubber.update(seconds, push, self.stage.timeline()) {
            self.seek(tick);
            return 0.0;
        }
        if self.stage.sim().tick() >= last_tick {
            scrubber.stop();
        }
        let played = if scrubber.is_replaying() { seconds * self.speed.factor } else { 0.0 };
        self.stage.replay(played, self.watched(), last_tick);
        played
    }

    /// Returns the seconds of the game that passed.
    fn play_on(&mut self, seconds: f32, shared: &mut Shared, script: Option<&Script>) -> f32 {
        if let Some(script) = script {
            self.stage.launch.follow(script.changes_at(self.stage.sim().tick()));
        }
        let steps = self.flow.advance(seconds);
        let played = if self.is_still() { steps as f32 * DT } else { seconds * self.speed.factor };

        let hold = self.hold();
        let steered = self.steered();
        let is_reading = self.is_reading();
        let input = |stage: &Stage| match script {
            Some(script) => script.at(stage.sim().tick()),
            None => steer::input(stage, shared, steered, hold, is_reading),
        };
        // With others still playing, one player's defeat must not stop the round.
        let lone_player = self.player.filter(|_| self.stage.players == 1);
        let verb = self.stage.launch.scene.verb;
        let watched = self.watched();
        let earlier_forfeits = self.stage.sim().roll().forfeits.len();
        self.stage.run(played, watched, input, |sim, events| {
            self.chart.record(sim, events);
            let defeat =
                events.iter().rev().find_map(|event| Defeat::of(event, lone_player?, sim, verb));
            if defeat.is_some() {
                self.last_defeat = defeat;
            }
        });

        if let Some(forfeit) = self.stage.sim().roll().forfeits.get(earlier_forfeits) {
            let place = format!("seed {}", self.stage.seed);
            shared.failure = Some(BadInput::new(place, forfeit.to_string()));
        }
        if let Some(saved) = self.stage.output.level.take() {
            shared.download = Some(Download { kind: "level", text: saved });
        }
        steer::rumble(&self.stage, shared, steered);
        played
    }

    /// What the first player's controls are connected to. While they work a tool, a bot has their seat.
    fn hold(&self) -> Hold {
        match (self.attention, &self.tuner) {
            (_, Some(_)) if self.player.is_some() => Hold::Nothing,
            (Attention::Driving(bot), None) => Hold::Bot(bot),
            _ => Hold::Own,
        }
    }

    /// Moves the camera and the panels on by `real` seconds, of which `played` passed in the game.
    fn present(&mut self, real: f32, played: f32, size: Vec2, shared: &Shared) {
        self.follow(played);
        let is_exact = self.is_still() && !self.history.is_replaying();
        if let Some(xray) = &mut self.xray {
            xray.update(self.stage.output.thought.take(), real, is_exact);
        }
        let framing = self.framing(size, shared);
        let can_split = framing.area.size() == size
            && self.attention == Attention::Unpicked
            && matches!(self.mode, Mode::Live);
        split::arrange(&mut self.stage, can_split.then_some(size), framing.shake);
        self.stage.frame(framing, real, played);
        self.hud.update(&self.stage, self.steered().filter(|_| self.history.is_present()), real);
    }

    fn framing(&mut self, size: Vec2, shared: &Shared) -> Framing {
        let whole = Rect::new(0.0, 0.0, size.x, size.y);
        let layout = xray::Layout::new(size);
        let area = if self.xray.is_some() || self.tuner.is_some() {
            layout.world
        } else if self.show.is_some() {
            Rect { h: layout.strip.y + FOOTER - 12.0, ..whole }
        } else if !self.history.is_present() {
            Rect { h: layout.strip.y, ..whole }
        } else {
            whole
        };
        let scores_area =
            if self.show.is_some() { Rect { h: layout.world.bottom(), ..whole } } else { area };
        let has_scores = matches!(self.mode, Mode::Live) && self.xray.is_none();
        // On a phone, the map's corner is taken by the buttons.
        let has_map = area == whole && self.is_live() && shared.controls.device() != Device::Touch;
        let has_toolbar_for_fingers =
            self.touch().is_some_and(|touch| touch.second == SecondButton::Toolbar);
        let picked = self.attention.bot().or(self.player);
        Framing {
            area,
            subject: picked.or_else(|| self.stage.star()),
            directed: picked.is_none(),
            sight: self.xray.as_ref().and_then(|xray| xray.sight()),
            is_covered: matches!(self.mode, Mode::Paused(_)),
            map: has_map.then(|| Hud::map_area(size)),
            scores: has_scores.then_some(scores_area),
            shake: !shared.settings.reduced_motion,
            has_tools: self.is_playing() && self.steers_the_cursor(),
            least_tool_height: if has_toolbar_for_fingers { shared.finger } else { 0.0 },
            ..Framing::default()
        }
    }
}
