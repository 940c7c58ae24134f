//! Drawing the timeline: what the bot on camera was doing, the marks, and the replaced future.

use super::scrubber::LEAD_TICKS;
use crate::app::stage::Stage;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{
    AMBER, CYAN, DANGER, GROUND, IDLE, MUTED, PANEL, TEXT, WHITE, badge_color, tone_color,
};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type, centred, clock, time_step};
use crate::sim::timeline::{FRAME_TICKS, Frame, Landmark, Log, Timeline};
use crate::sim::{AgentId, TICKS_PER_SECOND, seconds};
use glam::vec2;

/// The ticks at the strip's left and right ends.
pub fn range(timeline: &Timeline) -> [u32; 2] {
    let [first, last] = timeline.span();
    let ghost = timeline.story().ghost.back().map_or(0, |frame| frame.tick);
    // Some of what has been let go stays in view, so that its loss shows.
    let lost = if timeline.is_cut_short() { (last - first) / 3 } else { 0 };
    [first.saturating_sub(lost), last.max(ghost).max(first + 1)]
}

struct Strip<'a> {
    stage: &'a Stage,
    bar: Rect,
    range: [u32; 2],
}

/// Returns the part that stands for time. Its caption keeps left of `limit`.
pub fn draw(canvas: &mut Canvas, stage: &Stage, area: Rect, title: &str, limit: f32) -> Rect {
    let timeline = stage.timeline();
    let now = stage.sim().tick();
    canvas.panel(area);
    canvas.text(title, area.point() + vec2(28.0, 24.0), Type::caption().color(CYAN));
    let time = format!("{}.{}", clock(now / TICKS_PER_SECOND), now % TICKS_PER_SECOND / 6);
    canvas.text(&time, area.point() + vec2(27.0, 54.0), Type::mono(34.0).fit(120.0));
    canvas.text(
        &format!("tick {now}"),
        area.point() + vec2(28.0, 84.0),
        Type::mono(16.0).color(MUTED),
    );
    let bar = Rect::new(area.x + 170.0, area.y + 34.0, area.w - 170.0 - 28.0, 28.0);
    let strip = Strip { stage, bar, range: range(timeline) };

    canvas.draw(Shape::rect(bar, 4.0).fill(IDLE.faded(0.15)));
    if let Some(subject) = stage.framing.subject {
        strip.activities(canvas, &timeline.story().frames, subject, bar, 0.4);
        let lane = Rect { y: bar.bottom() + 4.0, h: 8.0, ..bar };
        strip.activities(canvas, &timeline.story().ghost, subject, lane, 0.55);
    }
    if timeline.is_cut_short() {
        let lost = Rect { w: strip.x(timeline.first_tick()) - bar.x, ..bar };
        let style = Type::regular(17.0).color(AMBER).centred().fit(lost.w - 8.0);
        canvas.draw(Shape::rect(lost, 4.0).fill(GROUND).stroke(1.2, AMBER.faded(0.5)));
        canvas.text("Not kept: this world is large", lost.center(), style);
    }
    strip.axis(canvas);
    strip.marks(canvas);
    let x = strip.x(now);
    canvas.draw(
        Shape::line(vec2(x, area.y + 6.0), vec2(x, bar.bottom() + 12.0), 3.0).fill(WHITE).glow(8.0),
    );
    canvas.draw(Shape::polygon(vec2(x, area.y + 1.0), 9.0, 3).facing(glam::Vec2::Y).fill(WHITE));

    let (words, color) = strip.caption();
    let style = Type::regular(20.0).color(color).centred();
    let width = canvas.measure(&words, style) + 32.0;
    let at = vec2(x.min(limit - width / 2.0).max(area.x + width / 2.0), area.y - 28.0);
    canvas.draw(
        Shape::rect(centred(at, vec2(width, 36.0)), 18.0)
            .fill(GROUND)
            .stroke(1.4, color.faded(0.7)),
    );
    canvas.text(&words, at, style);
    bar
}

impl Strip<'_> {
    fn x(&self, tick: u32) -> f32 {
        let [left, right] = self.range;
        self.bar.x + self.bar.w * (tick.clamp(left, right) - left) as f32 / (right - left) as f32
    }

    fn color_of(&self, id: AgentId) -> Color {
        self.stage.sim().who(id).map_or(MUTED, |who| badge_color(who.badge))
    }

    /// A block for each stretch of one activity, found from about a frame a pixel.
    fn activities(
        &self,
        canvas: &mut Canvas,
        frames: &Log<Frame>,
        id: AgentId,
        lane: Rect,
        dim: f32,
    ) {
        let story = self.stage.timeline().story();
        let stride = frames.len() / lane.w as usize + 1;
        let doing = |frame: &Frame| (frame.tick, frame.of(id).map(|sample| story.activity(sample)));
        let samples: Vec<_> = frames.iter().step_by(stride).map(doing).collect();
        for run in samples.chunk_by(|(_, one), (_, next)| one == next) {
            let (first, Some((name, tone))) = run[0] else { continue };
            let left = self.x(first);
            let (last, _) = run[run.len() - 1];
            let right = self.x(last + FRAME_TICKS * stride as u32);
            let block = Rect { x: left, w: (right - left - 1.0).max(1.0), ..lane };
            canvas.draw(
                Shape::rect(block, 3.0)
                    .fill(tone_color(tone, self.color_of(id)).towards(PANEL, dim)),
            );
            let style = Type::mono(16.0).color(WHITE);
            if lane.h > style.size && canvas.measure(name, style) + 14.0 < block.w {
                canvas.text(name, vec2(left + 7.0, lane.center().y), style);
            }
        }
    }

    fn axis(&self, canvas: &mut Canvas) {
        let [left, right] = self.range.map(|tick| tick / TICKS_PER_SECOND);
        let step = time_step(right - left, 9);
        let y = self.bar.bottom() + 27.0;
        let has_ghost = !self.stage.timeline().story().ghost.is_empty();
        let hint = if has_ghost {
            "thin strip: the replaced future"
        } else {
            "up, down: jump between marks"
        };
        let end = self.bar.right()
            - canvas.text(
                hint,
                vec2(self.bar.right(), y),
                Type::regular(16.0).color(MUTED).right(),
            );
        for second in (left + 1..=right).filter(|second| second % step == 0) {
            let x = self.x(second * TICKS_PER_SECOND);
            if x < end - 44.0 {
                canvas.draw(Shape::line(vec2(x, y - 13.0), vec2(x, y - 10.0), 1.2).fill(MUTED));
                canvas.text(&clock(second), vec2(x, y), Type::mono(15.0).color(MUTED).centred());
            }
        }
    }

    /// Those that concern the subject are larger, and lie on top.
    fn marks(&self, canvas: &mut Canvas) {
        let timeline = self.stage.timeline();
        let subject = self.stage.framing.subject;
        let [first, last] = timeline.span();
        for large in [false, true] {
            for mark in timeline.story().moments.between(first, last) {
                let (icon, color, concerns) = match mark.what {
                    Landmark::Caught { catcher, victim } if Some(victim) != subject => {
                        let badge = self.stage.sim().who(catcher).map(|who| Icon::Badge(who.badge));
                        (
                            badge.unwrap_or(Icon::Cross),
                            self.color_of(catcher),
                            Some(catcher) == subject,
                        )
                    }
                    Landmark::Caught { .. } => (Icon::Cross, DANGER, true),
                    Landmark::Hurt(id, _) => (Icon::Spark, DANGER, Some(id) == subject),
                    Landmark::Perished(id, _) => (Icon::Cross, DANGER, Some(id) == subject),
                    Landmark::TakenOver(_) => (Icon::Stick, CYAN, true),
                    Landmark::Tuned | Landmark::BrainChanged => (Icon::Sliders, WHITE, true),
                };
                if concerns == large {
                    let (size, color) = if large { (9.0, color) } else { (5.5, color.faded(0.7)) };
                    canvas.icon(icon, vec2(self.x(mark.tick), self.bar.y - 15.0), size, color);
                }
            }
        }
    }

    /// The mark that is about to come, or else what the subject is doing.
    fn caption(&self) -> (String, Color) {
        let sim = self.stage.sim();
        let subject = self.stage.framing.subject;
        let name = |id| sim.who(id).map_or("", |who| who.label);
        let mut soon =
            self.stage.timeline().story().moments.between(sim.tick(), sim.tick() + LEAD_TICKS);
        // The one that a jump has just landed before is the last of these.
        let Some(mark) = soon.next_back() else {
            let doing = subject
                .and_then(|id| self.stage.agent(id))
                .map_or("out of play", |agent| agent.doing);
            return (
                format!("{}: {}", subject.map_or("Nobody", name), doing.replace('_', " ")),
                TEXT,
            );
        };
        let (what, color) = match mark.what {
            Landmark::Caught { catcher, victim } => (
                format!("{} {} {}", name(catcher), self.stage.launch.scene.verb, name(victim)),
                self.color_of(catcher),
            ),
            Landmark::Hurt(id, words) | Landmark::Perished(id, words) => {
                (format!("{} {words}", name(id)), DANGER)
            }
            Landmark::TakenOver(id) => (format!("you took over {}", name(id)), CYAN),
            Landmark::Tuned => ("the round was tuned".into(), TEXT),
            Landmark::BrainChanged => ("a brain was changed".into(), TEXT),
        };
        (format!("{:.1} s later, {what}", seconds(mark.tick - sim.tick())), color)
    }
}
