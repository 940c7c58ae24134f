//! A pane of the screen for each player, under one row of standings.

use super::hud::Hud;
use crate::app::stage::{Pane, Stage};
use crate::common::identity::Identity;
use crate::gfx::theme::{FOOTER, GROUND, MARGIN, MUTED, badge_color};
use crate::gfx::{Canvas, Layer, Rect, Shape, Type, clock, grouped, time_left};
use crate::scenes::{Framing, Seating};
use crate::sim::TICKS_PER_SECOND;
use glam::{Vec2, vec2};

const TOP: f32 = 76.0;
/// How much smaller a pane shows what its view draws.
const TWO_PANE_SCALE: f32 = 0.8;
const FOUR_PANE_SCALE: f32 = 0.55;

/// Splits a canvas of `size`, if there is one and the round calls for that.
pub fn arrange(stage: &mut Stage, size: Option<Vec2>, shake: bool) {
    let scene = stage.launch.scene;
    if stage.players < 2 || scene.seating != Seating::Split {
        return;
    }
    let rows = stage.players.div_ceil(2);
    let agents = stage.sim().agents();
    let star = stage.star();
    let blank = || Pane { view: scene.view(), framing: Framing::default(), place: Rect::default() };
    stage.panes.resize_with(2 * rows, blank);
    let step = size.map_or(Vec2::ZERO, |whole| {
        (whole - vec2(0.0, TOP + FOOTER - 10.0)) / vec2(2.0, rows as f32)
    });
    for (index, pane) in stage.panes.iter_mut().enumerate() {
        let corner = vec2(0.0, TOP) + step * vec2((index % 2) as f32, (index / 2) as f32);
        pane.place = Rect::new(corner.x + 5.0, corner.y + 5.0, step.x - 10.0, step.y - 10.0);
        // With three players, the fourth pane follows the bots.
        let own = agents.iter().find(|agent| agent.player == Some(index));
        let directed = index >= stage.players;
        let subject =
            if directed { star } else { own.map(|agent| agent.id).or(pane.framing.subject) };
        let inside = pane.place.size() / if rows == 1 { TWO_PANE_SCALE } else { FOUR_PANE_SCALE };
        let map = (!directed).then(|| Hud::map_area(inside + vec2(MARGIN / 2.0, FOOTER - 10.0)));
        let area = Rect::new(0.0, 0.0, inside.x, inside.y);
        pane.framing = Framing { area, subject, directed, map, shake, ..Framing::default() };
    }
}

/// Returns whether the screen is split.
pub fn draw(canvas: &mut Canvas, stage: &Stage) -> bool {
    if !stage.panes.iter().any(|pane| pane.place.w > 0.0) {
        return false;
    }
    for (index, Pane { view, framing, place }) in stage.panes.iter().enumerate() {
        canvas.pane(*place, framing.area.size(), |canvas| {
            canvas.reserve(Rect::new(0.0, 0.0, 160.0, 80.0));
            view.draw(stage.sim(), framing, canvas);
        });
        canvas.layer = Layer::Interface;
        canvas.opacity = 1.0;
        let who = Identity::player(index, stage.players);
        let (label, color) =
            if framing.directed { ("BOTS", MUTED) } else { (who.label, badge_color(who.badge)) };
        let tag = Rect::new(place.x, place.y, 84.0, 42.0);
        canvas.draw(Shape::rect(*place, 4.0).stroke(3.0, color));
        canvas.draw(Shape::rect(tag, 4.0).fill(color));
        canvas.text(label, tag.center(), Type::bold(26.0).color(GROUND).centred());
        if !framing.directed && framing.subject.and_then(|id| stage.agent(id)).is_none() {
            canvas.text("Back in a moment", place.center(), Type::bold(36.0).centred());
        }
    }
    let tick = stage.sim().tick();
    let y = TOP / 2.0 + 2.0;
    let time = match stage.sim().length() {
        Some(length) => time_left(length.saturating_sub(tick).div_ceil(TICKS_PER_SECOND)),
        None => clock(tick / TICKS_PER_SECOND),
    };
    canvas.text(&time, vec2(MARGIN, y), Type::mono(46.0));
    let standings = stage.sim().standings();
    let shown: Vec<_> =
        standings.iter().filter(|standing| !standing.who.is_extra()).take(7).collect();
    let step = ((canvas.size.x - 200.0 - MARGIN) / shown.len() as f32).min(260.0);
    for (place, standing) in shown.iter().enumerate() {
        let at = vec2(canvas.size.x - MARGIN - step * (shown.len() - place) as f32, y);
        let color = badge_color(standing.who.badge);
        canvas.badge(standing.who.badge, at + vec2(34.0, 0.0), 13.0);
        canvas.text(
            standing.who.label,
            at + vec2(58.0, -16.0),
            Type::caption().color(color).fit(step - 48.0),
        );
        canvas.text(
            &grouped(standing.score),
            at + vec2(58.0, 12.0),
            Type::mono(32.0).fit(step - 48.0),
        );
    }
    true
}
