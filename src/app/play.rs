//! The screen on which a round is played or watched.

use super::controls::{Action, Controls};
use super::hud::Hud;
use super::pause::{Outcome, Pause};
use super::stage::Stage;
use super::ui::{Prompt, Ui};
use super::xray::{self, XRay};
use super::{Go, Shared, intro, options};
use crate::gfx::{Layer, Rect};
use crate::scenes::{Framing, Launch};
use crate::sim::input::{Input, Intent, Stick};
use crate::sim::script::Script;
use crate::sim::{Agent, AgentId, DT, Event, Happening};
use glam::Vec2;

const SPEEDS: [(f32, &str); 6] =
    [(0.125, "1/8"), (0.25, "1/4"), (0.5, "1/2"), (1.0, "1"), (2.0, "2"), (4.0, "4")];
const NORMAL_SPEED: usize = 3;
/// X-ray slows a played round to this, so that looking away from your own cell is not fatal.
const READING_SPEED: usize = 1;
/// The pointer steers at full speed from this far away, in canvas units.
const POINTER_REACH: f32 = 70.0;

enum Mode {
    /// With the card's caption.
    Intro(String),
    Live,
    Paused(Box<Pause>),
}

pub struct Play {
    pub stage: Stage,
    mode: Mode,
    hud: Hud,
    player: Option<AgentId>,
    /// The bot that was picked by hand, for the camera and the X-ray.
    chosen: Option<AgentId>,
    xray: Option<XRay>,
    speed: usize,
    /// While time stands still: how many single steps are waiting to be taken.
    frozen: Option<u32>,
}

impl Play {
    pub fn new(launch: Launch, seed: u64, players: usize, intro: bool) -> Self {
        let mode =
            if intro && players > 0 { Mode::Intro(options::summary(&launch)) } else { Mode::Live };
        let stage = Stage::new(launch, seed, players);
        let (hud, player) = (Hud::new(&stage), stage.player().map(|player| player.id));
        Self {
            stage,
            mode,
            hud,
            player,
            chosen: None,
            xray: None,
            speed: NORMAL_SPEED,
            frozen: None,
        }
    }

    /// Whether no card or menu covers the round.
    pub fn is_live(&self) -> bool {
        matches!(self.mode, Mode::Live)
    }

    pub fn act(&mut self, action: Action, shared: &mut Shared) -> Option<Go> {
        match (&mut self.mode, action) {
            (Mode::Intro(_), Action::Confirm | Action::Click(_)) => self.mode = Mode::Live,
            (Mode::Intro(_), Action::Back | Action::Pause) => {
                return Some(Go::Menu(self.stage.launch.clone()));
            }
            (Mode::Intro(_), _) => {}
            (Mode::Paused(pause), _) => match pause.act(action, shared) {
                Outcome::Stay => {}
                Outcome::Resume => self.mode = Mode::Live,
                Outcome::Leave(go) => return Some(go),
            },
            (Mode::Live, Action::Pause) => {
                self.mode = Mode::Paused(Box::new(Pause::new(
                    &self.stage.launch,
                    self.stage.seed,
                    self.stage.players,
                )));
            }
            (Mode::Live, _) => self.act_live(action, &mut shared.controls),
        }
        None
    }

    fn act_live(&mut self, action: Action, controls: &mut Controls) {
        match action {
            Action::XRay if self.xray.is_some() => {
                (self.xray, self.frozen, self.speed) = (None, None, NORMAL_SPEED);
                self.chosen = self.chosen.filter(|_| self.player.is_none());
                controls.swallow_buttons();
            }
            Action::XRay => self.open_xray(),
            Action::PreviousBot => self.cycle(-1),
            Action::NextBot => self.cycle(1),
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            _ if self.xray.is_none() => {}
            Action::Confirm => self.frozen = self.frozen.xor(Some(0)),
            Action::Back => self.frozen = Some(self.frozen.unwrap_or(0) + 1),
            Action::Click(at) if self.stage.framing.area.contains(at) => {
                let camera = self.stage.view.camera();
                let gap = |bot: &Agent| {
                    camera.to_canvas(bot.position).distance(at) - bot.radius * camera.zoom()
                };
                let hit = self
                    .bots()
                    .into_iter()
                    .filter(|bot| gap(bot) < 24.0)
                    .min_by(|a, b| gap(a).total_cmp(&gap(b)));
                if let Some(bot) = hit {
                    self.choose(bot.id);
                }
            }
            _ => {}
        }
    }

    fn bots(&self) -> Vec<Agent> {
        self.stage.sim().agents().into_iter().filter(|agent| agent.player.is_none()).collect()
    }

    /// The bots that the bumpers go through: the minds, or if there are none, the extras.
    fn cast(&self) -> Vec<Agent> {
        let (minds, extras): (Vec<_>, _) =
            self.bots().into_iter().partition(|bot| bot.who.is_mind());
        if minds.is_empty() { extras } else { minds }
    }

    /// Opens the mind of the bot on camera, or else of the one nearest the player.
    fn open_xray(&mut self) {
        let nearest = self.stage.player().and_then(|you| {
            let gap = |bot: &Agent| bot.position.distance(you.position) - bot.radius;
            self.cast().into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|bot| bot.id)
        });
        let star = self.stage.star().filter(|&star| Some(star) != self.player);
        if let Some(bot) = self.chosen.or(nearest).or(star) {
            (self.chosen, self.xray) = (Some(bot), Some(XRay::new(self.stage.recall(bot))));
            if self.player.is_some() {
                self.speed = self.speed.min(READING_SPEED);
            }
        }
    }

    fn cycle(&mut self, by: i32) {
        if self.player.is_some() && self.xray.is_none() {
            return self.open_xray();
        }
        let (cast, now) = (self.cast(), self.chosen.or(self.stage.framing.subject));
        let next = match by {
            1 => cast.iter().find(|bot| Some(bot.id) > now).or(cast.first()),
            _ => cast.iter().rfind(|bot| Some(bot.id) < now).or(cast.last()),
        };
        if let Some(bot) = next {
            self.choose(bot.id);
        }
    }

    fn choose(&mut self, bot: AgentId) {
        self.chosen = Some(bot);
        if let Some(xray) = &mut self.xray {
            *xray = XRay::new(self.stage.recall(bot));
        }
    }

    /// Sets up a picture: on `bot` if given, and at full speed even in X-ray.
    pub fn pose(&mut self, bot: Option<AgentId>, xray: bool) {
        self.chosen = bot;
        if xray {
            self.open_xray();
        }
        self.speed = NORMAL_SPEED;
    }

    /// Lets the camera and panels come to rest while the round stands still.
    pub fn settle(&mut self, seconds: f32, size: Vec2) {
        self.present(seconds, 0.0, size, false);
    }

    /// Lets `seconds` pass. The player follows `script` if there is one, and else the controls.
    pub fn update(
        &mut self,
        seconds: f32,
        size: Vec2,
        shared: &mut Shared,
        script: Option<&Script>,
    ) {
        let played = match (&self.mode, &mut self.frozen) {
            (Mode::Live, None) => seconds * SPEEDS[self.speed].0,
            (Mode::Live, Some(steps)) => std::mem::take(steps) as f32 * DT,
            _ => 0.0,
        };
        let reading = self.xray.is_some();
        self.stage.run(played, self.chosen.filter(|_| reading), |stage| match script {
            Some(script) => script.at(stage.sim().tick()),
            None => player_input(stage, &mut shared.controls, reading),
        });
        if shared.settings.rumble && shared.controls.device() == super::Device::Pad {
            let jolts =
                self.stage.output.events.iter().filter_map(|event| jolt(event, self.player?));
            shared.rumble = jolts.fold(shared.rumble, f32::max);
        }
        self.present(seconds, played, size, shared.settings.shake);
    }

    fn present(&mut self, real: f32, played: f32, size: Vec2, shake: bool) {
        let subject = self.chosen.or(self.player).or_else(|| self.stage.star());
        let mut framing = Framing {
            area: Rect::new(0.0, 0.0, size.x, size.y),
            subject,
            shake,
            ..Framing::default()
        };
        if let Some(xray) = &mut self.xray {
            xray.update(self.stage.output.thought.take(), real, self.frozen.is_some());
            (framing.area, framing.sight) = (xray::Layout::new(size).world, xray.sight());
        }
        if self.is_live() && self.xray.is_none() {
            framing.map = Some(Hud::map_area(size));
        }
        self.stage.frame(framing, real, played);
        self.hud.update(&self.stage, self.player, real);
    }

    pub fn draw(&self, ui: &mut Ui, shared: &Shared) {
        let pace = match (self.frozen, self.speed) {
            (Some(_), _) => format!("Paused at tick {}", self.stage.sim().tick()),
            (None, NORMAL_SPEED) => String::new(),
            (None, speed) => format!("Speed ×{}", SPEEDS[speed].1),
        };
        match (&self.mode, &self.xray) {
            (Mode::Intro(caption), _) => {
                self.stage.draw(ui);
                intro::draw(ui, &self.stage.launch, caption);
            }
            (Mode::Paused(pause), _) => {
                self.stage.draw(ui);
                pause.draw(ui, shared);
            }
            (Mode::Live, Some(xray)) => {
                xray.draw(ui, &self.stage, &self.cast(), &pace);
                self.footer(ui);
            }
            (Mode::Live, None) => {
                self.hud.reserve(ui);
                self.stage.draw(ui);
                self.hud.draw(ui, &self.stage, &pace);
                self.footer(ui);
            }
        }
    }

    fn footer(&self, ui: &mut Ui) {
        use Action::*;
        ui.layer = Layer::Interface;
        let (speed, bot, pause): (Prompt, Prompt, Prompt) =
            ((&[Slower, Faster], "Speed"), (&[PreviousBot, NextBot], "Bot"), (&[Pause], "Pause"));
        if self.xray.is_some() {
            let freeze: Prompt =
                (&[Confirm], if self.frozen.is_some() { "Resume" } else { "Freeze" });
            ui.footer(
                &[freeze, (&[Back], "Step"), speed],
                &[bot, (&[XRay], "X-ray off"), pause],
                Confirm,
            );
        } else if self.player.is_some() {
            let [a, b] = (self.stage.launch.scene.buttons)(&self.stage.launch.params());
            let buttons = [a.map(|a| (&[Confirm][..], a.0)), b.map(|b| (&[Back][..], b.0))];
            let mut left: Vec<Prompt> = vec![(&[], "Move")];
            left.extend(buttons.into_iter().flatten());
            left.push((&[XRay], "X-ray"));
            ui.footer(&left, &[bot, pause], XRay);
        } else {
            ui.footer(&[(&[XRay], "X-ray"), speed], &[bot, pause], XRay);
        }
    }

    pub fn status(&self) -> String {
        let tick = self.stage.sim().tick();
        match (&self.mode, &self.xray, self.stage.player()) {
            (Mode::Intro(_), ..) => "intro".into(),
            (Mode::Paused(pause), ..) => format!("{} tick={tick}", pause.status()),
            (_, Some(xray), _) => {
                let state = if self.frozen.is_some() { "frozen" } else { "xray" };
                format!("{state} tick={tick} bot={}", xray.kind())
            }
            (.., Some(you)) => {
                format!("play tick={tick} x={:.0} y={:.0}", you.position.x, you.position.y)
            }
            _ => format!("play tick={tick}"),
        }
    }
}

/// In X-ray the buttons and the pointer work the X-ray, and only sticks and keys reach the game.
fn player_input(stage: &Stage, controls: &mut Controls, reading: bool) -> Input {
    let [a, b] = controls.take_buttons().map(|down| down && !reading);
    let pointed = controls.pointer().filter(|_| !reading).and_then(|pointer| {
        Some((pointer - stage.view.camera().to_canvas(stage.player()?.position)) / POINTER_REACH)
    });
    let pushed = |stick: Vec2| {
        Stick::new(if stick == Vec2::ZERO { pointed.unwrap_or_default() } else { stick })
    };
    let mut input = Input::default();
    input.players[0] =
        Intent { movement: pushed(controls.movement()), aim: pushed(controls.aim()), a, b };
    input
}

/// How hard an event should shake the pad of `player`.
fn jolt(event: &Event, player: AgentId) -> Option<f32> {
    match event.what {
        Happening::Caught { victim, out } if victim == player => Some(if out { 1.0 } else { 0.6 }),
        Happening::Caught { .. } if event.agent == player => Some(0.35),
        Happening::Hurt if event.agent == player => Some(0.8),
        _ => None,
    }
}
