//! Drawing the town as one survivor has it: bright where it looks, and dim elsewhere.

mod actors;
mod belief;
mod bodies;
mod effects;
pub mod figures;
mod frame;
mod panels;
mod streets;

use super::components::Body;
use super::contestant::{Contestant, Mind};
use super::game::LastSurvivor;
use crate::common::words::{clock, grouped, time_left};
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::theme::{MUTED, TEXT, badge_color};
use crate::gfx::{Canvas, Layer};
use crate::scenes::{Framing, Readout, Scoreboard, View};
use crate::sim::{Event, Round, TICKS_PER_SECOND};
use effects::Effects;
use frame::Frame;

/// The opacity of what is true, but out of the survivor's sight.
const UNSEEN_OPACITY: f32 = 0.75;
const UNSEEN_OPACITY_IN_XRAY: f32 = 0.4;

/// The camera shows this many times the survivor's range of sight, or at least of this range.
const ZOOM_OUT: f32 = 1.15;
const ZOOM_OUT_IN_XRAY: f32 = 0.92;
const LEAST_RANGE_METRES: f32 = 12.0;
/// It looks at where the survivor will be after this long.
const LEAD_SECONDS: f32 = 0.25;
/// The X-ray's heading takes this much of the top of the picture.
const XRAY_HEADING_HEIGHT: f32 = 60.0;

#[derive(Default)]
pub struct TownView {
    camera: Camera,
    effects: Effects,
    /// The index of the contestant whose town is on show.
    shown: usize,
    may_shake: bool,
}

impl View<LastSurvivor> for TownView {
    fn react(&mut self, round: &Round<LastSurvivor>, events: &[Event]) {
        let jolts =
            self.effects.react(&round.game.contestants[self.shown], round.clock.now, events);
        if self.may_shake {
            for jolt in jolts {
                self.camera.shake(jolt);
            }
        }
    }

    fn forget(&mut self) {
        self.effects.forget();
    }

    fn update(&mut self, round: &Round<LastSurvivor>, framing: &Framing, real: f32, _: f32) {
        let game = &round.game;
        let subject = framing.subject.map(|id| id as usize);
        let shown = subject.filter(|&index| index < game.contestants.len()).unwrap_or(0);
        if shown != self.shown {
            self.shown = shown;
            self.forget();
        }
        self.may_shake = framing.shake;

        let mut area = framing.area;
        let mut zoom_out = ZOOM_OUT;
        if framing.sight.is_some() {
            area.y += XRAY_HEADING_HEIGHT;
            area.h -= XRAY_HEADING_HEIGHT + panels::BAG_HEIGHT;
            zoom_out = ZOOM_OUT_IN_XRAY;
        }
        let body = game.contestants[shown].life.survivor::<Body>();
        let radius = game.params.view_range.max(LEAST_RANGE_METRES) * zoom_out;
        self.camera.follow(body.position + body.velocity * LEAD_SECONDS, radius, area, real);
    }

    fn draw(&self, round: &Round<LastSurvivor>, framing: &Framing, canvas: &mut Canvas) {
        let shown = &round.game.contestants[self.shown];
        let frame = Frame::new(round, shown, &self.camera, framing);
        let opened_bot = match &shown.mind {
            Mind::Bot { bot, .. } if frame.is_xray() => Some(bot),
            _ => None,
        };

        // The panels go first, to keep the world's labels out from under them.
        canvas.layer = Layer::Interface;
        if framing.has_captions() {
            frame.draw_panels(canvas);
        }
        if let Some(bot) = opened_bot {
            frame.draw_belief_beside_truth(canvas, bot);
        }

        canvas.layer = Layer::World;
        frame.draw_ground(canvas);
        if frame.is_xray() {
            canvas.scrim(0.6);
        }
        frame.draw_view_cone(canvas);
        frame.draw_obstacles(canvas);
        frame.draw_purges(canvas);
        self.effects.draw_trail(canvas, &self.camera, frame.color);
        frame.draw_items(canvas);
        frame.draw_zombies(canvas);
        frame.draw_survivors(canvas);
        frame.draw_warnings(canvas);
        if let Some(bot) = opened_bot {
            frame.draw_memories(canvas, bot);
        }
        self.effects.draw(canvas, &self.camera);
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }

    fn scoreboard(&self, round: &Round<LastSurvivor>, framing: &Framing) -> Scoreboard {
        // In X-ray, the bot's belief has that corner.
        if framing.sight.is_some() {
            return Scoreboard::default();
        }
        let game = &round.game;
        let lived = game.contestants[self.shown].life.tick;
        let time = match round.clock.limit {
            Some(limit) => time_left(limit.saturating_sub(lived).div_ceil(TICKS_PER_SECOND)),
            None => clock(lived.div_ceil(TICKS_PER_SECOND)),
        };
        let mut readouts: Vec<Readout> = game.contestants.iter().map(score_readout).collect();
        readouts.push(Readout::new("STAGE", game.params.stage_at(lived).number, TEXT));
        readouts.push(Readout::new("TIME", time, TEXT));
        Scoreboard::of(readouts)
    }
}

fn score_readout(contestant: &Contestant) -> Readout {
    let who = contestant.who();
    let color = if contestant.life.fate.is_some() { MUTED } else { badge_color(who.badge) };
    Readout::new(who.label, grouped(contestant.life.score() as f32), color)
}
