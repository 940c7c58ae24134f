//! The story of a round: recorded as it is played, and drawn as a chart at the end.

use crate::common::identity::Identity;
use crate::gfx::theme::{EDGE, GROUND, MUTED, badge_color};
use crate::gfx::{Canvas, Rect, Shape, Tint, Type, clock, grouped, round_step, time_step};
use crate::sim::report::Standing;
use crate::sim::{Event, Happening, Sim, TICKS_PER_SECOND};
use glam::{Vec2, vec2};

/// How many points a line has, about, whatever the round's length.
const SAMPLES: u32 = 180;
const HIGHLIGHTS: usize = 3;
/// More are kept than shown, since a rewind may undo the biggest.
const HIGHLIGHTS_KEPT: usize = 64;

#[derive(Clone, Copy)]
struct Point {
    /// The round's tick, and how far into its own run the contestant was then. They differ for one
    /// who has stopped, or who is being hurried.
    tick: u32,
    own_tick: u32,
    score: f32,
}

/// One kind's score, at some ticks.
struct Line {
    who: Identity,
    points: Vec<Point>,
}

struct Highlight {
    tick: u32,
    catcher: Identity,
    victim: Identity,
    amount: f32,
}

#[derive(Default)]
pub struct Chart {
    /// The latest tick recorded.
    length: u32,
    lines: Vec<Line>,
    /// The biggest catches, biggest first.
    highlights: Vec<Highlight>,
}

impl Chart {
    pub fn new(sim: &dyn Sim) -> Self {
        let mut chart = Self::default();
        chart.record(sim, &[]);
        chart
    }

    pub fn record(&mut self, sim: &dyn Sim, events: &[Event]) {
        let tick = sim.tick();
        let mut notable = false;
        if tick <= std::mem::replace(&mut self.length, tick) {
            // The round has branched, and what came after no longer happened.
            for line in &mut self.lines {
                line.points.retain(|point| point.tick < tick);
            }
            self.highlights.retain(|highlight| highlight.tick < tick);
        }
        for event in events {
            if let Happening::Caught { victim, out: true } = event.what
                && let (Some(catcher), Some(victim)) = (sim.who(event.agent), sim.who(victim))
                && !victim.is_extra()
                && catcher != victim
                && event.amount > 0.0
            {
                self.highlights.push(Highlight { tick, catcher, victim, amount: event.amount });
                self.highlights.sort_by(|a, b| b.amount.total_cmp(&a.amount));
                self.highlights.truncate(HIGHLIGHTS_KEPT);
                notable = true;
            }
        }
        let every = sim.length().unwrap_or(tick).div_ceil(SAMPLES).max(1);
        if notable || sim.finished() || tick.is_multiple_of(every) {
            for Standing { who, score, .. } in sim.standings() {
                let point = Point { tick, own_tick: sim.ticks_played(who), score };
                match self.lines.iter_mut().find(|line| line.who == who) {
                    Some(line) => line.points.push(point),
                    None => self.lines.push(Line { who, points: vec![point] }),
                }
            }
        }
    }

    /// Draws the first `shown` of the round, from 0 to 1.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, verb: &str, shown: f32) {
        let plot =
            Rect::new(area.x + 94.0, area.y + 68.0, area.w - 94.0 - 150.0, area.h - 68.0 - 56.0);
        let points = || self.lines.iter().flat_map(|line| &line.points);
        let most = points().map(|point| point.score).fold(4.0, f32::max);
        let length = points().map(|point| point.own_tick).fold(1, u32::max);
        let step = round_step(most / 4.0);
        let place = |(tick, score): (u32, f32)| {
            vec2(
                plot.x + plot.w * tick as f32 / length as f32,
                plot.bottom() - plot.h * score / (4.0 * step),
            )
        };
        let axis = Type::mono(16.0).color(MUTED);
        for score in (0..=4).map(|n| n as f32 * step) {
            let y = place((0, score)).y;
            canvas.rule(plot.x, plot.right(), y);
            canvas.text(&grouped(score), vec2(plot.x - 14.0, y), axis.right());
        }
        let seconds = length / TICKS_PER_SECOND;
        for second in (0..=seconds).step_by(time_step(seconds, 6) as usize) {
            let at = place((second * TICKS_PER_SECOND, 0.0));
            canvas.draw(Shape::line(at, at + vec2(0.0, 7.0), 1.2).fill(EDGE));
            canvas.text(&clock(second), at + vec2(0.0, 27.0), axis.centred());
        }

        let until = (length as f32 * shown) as u32;
        let mut ends = Vec::new();
        for Line { who, points } in self.lines.iter().rev() {
            let so_far = points.iter().filter(|point| point.own_tick <= until);
            let points: Vec<Vec2> =
                so_far.map(|point| place((point.own_tick, point.score))).collect();
            let color = badge_color(who.badge);
            let is_you = who.is_player();
            for pair in points.windows(2) {
                let halo = color.faded(if is_you { 0.1 } else { 0.05 });
                canvas.draw(Shape::line(pair[0], pair[1], 9.0).fill(halo));
            }
            for pair in points.windows(2) {
                canvas.draw(
                    Shape::line(pair[0], pair[1], if is_you { 4.0 } else { 2.6 }).fill(color),
                );
            }
            ends.extend(points.last().map(|&end| (*who, end)));
        }
        // From the bottom up, each name is lifted clear of the one below.
        ends.sort_by(|(_, a), (_, b)| b.y.total_cmp(&a.y));
        let mut floor = f32::MAX;
        let line = (plot.h / ends.len() as f32).min(24.0);
        for (index, &(who, end)) in ends.iter().enumerate() {
            floor = end.y.max(plot.y + line * (ends.len() - 1 - index) as f32).min(floor - line);
            canvas.draw(Shape::circle(vec2(end.x, floor), 12.0).fill(GROUND));
            canvas.badge(who.badge, vec2(end.x, floor), 9.0);
            canvas.text(
                who.label,
                vec2(end.x + 20.0, floor),
                Type::bold(18.0).color(badge_color(who.badge)).fit(120.0),
            );
        }
        for highlight in
            self.highlights.iter().take(HIGHLIGHTS).filter(|highlight| highlight.tick <= until)
        {
            let line = self.lines.iter().find(|line| line.who == highlight.catcher);
            let Some(&point) =
                line.and_then(|line| line.points.iter().find(|point| point.tick == highlight.tick))
            else {
                continue;
            };
            let at = place((point.own_tick, point.score));
            let color = badge_color(highlight.catcher.badge);
            let words = format!("{} {verb} {}", highlight.catcher.label, highlight.victim.label);
            let x = at.x.clamp(plot.x + 120.0, plot.right() - 136.0);
            let places = [-64.0, -104.0, -144.0, 64.0]
                .map(|dy| vec2(x, (at.y + dy).clamp(plot.y + 4.0, plot.bottom() - 24.0)));
            if let Some(pill) =
                canvas.pill(&words, &places, Type::mono(17.0), color, highlight.catcher.is_player())
            {
                let edge =
                    vec2(at.x.clamp(x - 50.0, x + 50.0), pill.y + 15.0 * (at.y - pill.y).signum());
                canvas.draw(Shape::line(at, edge, 1.2).fill(color.faded(0.6)));
                canvas.draw(Shape::circle(at, 5.5).fill(color));
            }
        }
    }
}
