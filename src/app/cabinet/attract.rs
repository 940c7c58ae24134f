//! The attract mode: each scene plays itself and opens a mind, and now and then the day's scores show.

use super::caption;
use crate::app::play::{Lookout, Play, Show};
use crate::app::ui::Ui;
use crate::app::{Shared, workshop};
use crate::gfx::theme::{AMBER, CYAN, GAP, GROUND, MARGIN, MUTED, TEXT, WHITE};
use crate::gfx::{Layer, Rect, Shape, Tint, Type, centred, grouped};
use crate::launch::Launch;
use crate::scenes::Framing;
use glam::{Vec2, vec2};

/// Seconds of plain play, the most that it then waits for a telling moment, and seconds of X-ray.
const PLAYING: f32 = 7.0;
const WAITING: f32 = 7.0;
const EXPLAINING: f32 = 10.0;
/// The scores show for this many seconds, before every third scene.
const SCORES: f32 = 8.0;

#[derive(Clone, Copy, PartialEq)]
enum Act {
    Scores,
    Playing,
    Explaining,
}

pub struct Attract {
    pub play: Play,
    /// How many scenes it has shown.
    turn: usize,
    act: Act,
    seconds: f32,
    lookout: Lookout,
    /// What it says of a visitor's bot, if the camera is on one.
    billing: Option<String>,
}

impl Attract {
    pub fn new(shared: &Shared, turn: usize, seed: u64) -> Self {
        let scenes = shared.scenes();
        let mut launch = Launch::new(scenes[turn % scenes.len()]);
        let star = workshop::seat_visitors(&mut launch, shared).first().copied();
        let mut play = Play::on_show(launch, seed, Show::Attract, None);
        if let Some(name) = star {
            play.prefer(|kind| kind == name);
        }
        Self {
            play,
            billing: star.map(|name| {
                format!("Starring {name}, the best bot that a visitor has built today.")
            }),
            turn,
            act: if turn % 3 == 2 { Act::Scores } else { Act::Playing },
            seconds: 0.0,
            lookout: Lookout::default(),
        }
    }

    /// After some play it waits for the bot on camera to decide something, but not for ever.
    fn is_time_to_explain(&mut self) -> bool {
        self.seconds > PLAYING
            && (self.lookout.sees_a_decision(&self.play.stage) || self.seconds > PLAYING + WAITING)
    }

    /// Returns the next turn, once this one is over.
    pub fn update(&mut self, seconds: f32, size: Vec2, shared: &mut Shared) -> Option<usize> {
        self.seconds += seconds;
        if self.act == Act::Scores {
            let stage = &mut self.play.stage;
            let area = Rect::new(0.0, 0.0, size.x, size.y);
            stage.watch(seconds / 4.0);
            let framing =
                Framing { area, subject: stage.star(), directed: true, ..Framing::default() };
            stage.frame(framing, seconds, seconds / 4.0);
        } else {
            self.play.update(seconds, size, shared, None);
        }
        let act = self.act;
        let next = match act {
            _ if self.play.stage.sim().finished() => return Some(self.turn + 1),
            Act::Scores if self.seconds > SCORES => Act::Playing,
            Act::Playing if self.is_time_to_explain() => {
                self.play.reveal_in_slow_motion();
                // The picture makes room for the X-ray in the frame that opens it.
                self.play.settle(0.0, size);
                Act::Explaining
            }
            Act::Explaining if self.seconds > EXPLAINING => return Some(self.turn + 1),
            _ => return None,
        };
        self.act = next;
        self.seconds = 0.0;
        None
    }

    pub fn draw(&self, ui: &mut Ui, shared: &Shared) {
        let scene = self.play.stage.launch.scene;
        let kiosk = shared.kiosk.as_ref();
        let link = kiosk.and_then(|kiosk| kiosk.link.as_ref());
        let words = match self.act {
            Act::Scores => {
                self.play.stage.draw(ui);
                scoreboard(ui, shared);
                ["Can you beat the bots?", "Play them, and then read their minds."]
            }
            Act::Playing => [scene.title, self.billing.as_deref().unwrap_or(scene.pitch)],
            Act::Explaining => ["Why did it do that?", scene.guide.idea],
        };
        if self.act != Act::Scores {
            self.play.draw(ui, shared);
            // Here any press starts the scene.
            ui.spots.clear();
        }
        let banner = kiosk
            .map(|kiosk| &*kiosk.banner)
            .filter(|banner| !banner.is_empty())
            .unwrap_or("MINDCADE");
        let right = ui.size.x - MARGIN - link.map_or(0.0, |_| 162.0 + GAP);
        let band = caption::band(ui, [banner, words[0], words[1]], right - 400.0);
        if let Some((_, code)) = link {
            caption::qr(ui, code, vec2(right + GAP, band.y + 12.0), 162.0);
        }
        let button = Rect::new(right - 370.0, band.y + 24.0, 370.0, 76.0);
        let swell =
            if shared.settings.reduced_motion { 0.0 } else { libm::sinf(self.seconds * 3.0) };
        ui.draw(Shape::rect(button, 38.0).fill(CYAN).glow(24.0 + 14.0 * swell));
        ui.text("PRESS ANY BUTTON", button.center(), Type::bold(32.0).color(GROUND).centred());
        let [humans, bots] = shared.scores.wins();
        let style = Type::regular(22.0).centred().fit(button.w);
        let best = shared
            .scores
            .best_today(scene.name)
            .map_or("No score here yet today".into(), |entry| {
                format!("Best here today: {} {}", entry.initials, grouped(entry.score as f32))
            });
        ui.text(&best, button.center() + vec2(0.0, 66.0), style.color(AMBER));
        ui.text(&format!("Humans {humans}, Bots {bots}"), button.center() + vec2(0.0, 98.0), style);
    }

    pub fn status(&self) -> String {
        let act = match self.act {
            Act::Scores => "scores",
            Act::Playing => "playing",
            Act::Explaining => "explaining",
        };
        format!("attract scene={} act={act}", self.play.stage.launch.scene.name)
    }
}

/// The day's wins, and its best score in each scene.
fn scoreboard(ui: &mut Ui, shared: &Shared) {
    ui.layer = Layer::Interface;
    ui.scrim(0.86);
    let middle = vec2(ui.size.x / 2.0, (ui.size.y - 900.0) / 2.0);
    let wins = shared.scores.wins();
    ui.text(
        "TODAY",
        middle + vec2(0.0, 110.0),
        Type::bold(26.0).tracking(0.13).color(MUTED).centred(),
    );
    for ((name, color, side), count) in
        [("HUMANS", CYAN, -1.0), ("BOTS", AMBER, 1.0)].into_iter().zip(wins)
    {
        let at = middle + vec2(270.0 * side, 136.0);
        ui.draw(Shape::halo(at, vec2(300.0, 170.0), color.faded(0.2)));
        ui.text(name, at - vec2(0.0, 84.0), Type::bold(40.0).tracking(0.1).color(color).centred());
        ui.text(
            &count.to_string(),
            at + vec2(0.0, 10.0),
            Type::mono(150.0).color(WHITE).centred().fit(380.0),
        );
    }
    let scenes = shared.scenes();
    let columns = scenes.len().div_ceil(scenes.len().div_ceil(5));
    let step = vec2(((ui.size.x - 2.0 * MARGIN) / columns as f32).min(330.0), 144.0);
    let rows = scenes.chunks(columns);
    let top = 470.0 - step.y * (rows.len() - 1) as f32 / 2.0;
    for (y, row) in rows.enumerate() {
        for (x, scene) in row.iter().enumerate() {
            let at = middle
                + vec2(0.0, top)
                + step * vec2(x as f32 - (row.len() - 1) as f32 / 2.0, y as f32);
            let tile = centred(at, step - GAP);
            let best = shared.scores.best_today(scene.name);
            ui.tile(tile, best.map_or(0.0, |_| 0.6), AMBER);
            (scene.icon)(ui, vec2(tile.x + 52.0, at.y));
            let left = vec2(tile.x + 102.0, at.y);
            let room = tile.w - 114.0;
            ui.text(scene.title, left - vec2(0.0, 22.0), Type::bold(25.0).color(TEXT).fit(room));
            match best {
                Some(entry) => {
                    let line = format!("{} {}", entry.initials, grouped(entry.score as f32));
                    ui.text(&line, left + vec2(0.0, 20.0), Type::mono(34.0).color(AMBER).fit(room))
                }
                None => ui.text(
                    "Be the first",
                    left + vec2(0.0, 20.0),
                    Type::regular(22.0).color(MUTED).fit(room),
                ),
            };
        }
    }
}
