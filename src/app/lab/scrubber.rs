//! Moving about in a round's past.

use super::strip;
use crate::app::controls::Action;
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::gfx::Rect;
use crate::sim::timeline::{Landmark, Moment, Timeline};
use crate::sim::{AgentId, ticks};
use glam::Vec2;

/// A push shorter than this many seconds is a tap, which steps one tick.
const TAP_SECONDS: f32 = 0.25;
/// Ticks a second at the start of a scrub, how many times that grows in a second, and the most.
const FIRST_RATE: f32 = 60.0;
const GROWTH: f32 = 5.0;
const TOP_RATE: f32 = 2400.0;
/// A jump to a mark lands this long before it, to show what led up to it.
pub(super) const LEAD_TICKS: u32 = ticks(1.0);

#[derive(Default)]
pub struct Scrubber {
    replaying: bool,
    /// Seconds for which the stick has been pushed, negative if to the left.
    pushed: f32,
    /// The part of a tick that has been scrubbed so far.
    spare: f32,
}

impl Scrubber {
    pub fn replaying() -> Self {
        Self { replaying: true, ..Self::default() }
    }

    pub fn stop(&mut self) {
        self.replaying = false;
    }

    pub fn is_replaying(&self) -> bool {
        self.replaying
    }

    /// The tick to go to, if any, and whom to look at there.
    pub fn act(&mut self, action: Action, timeline: &Timeline) -> Option<(u32, Option<AgentId>)> {
        let now = timeline.sim().tick();
        let [first, last] = timeline.span();
        let target = match action {
            Action::Back => {
                self.replaying = !self.replaying;
                return (self.replaying && now == last).then_some((first, None));
            }
            Action::Step(direction) if direction.y == 0 => {
                (now.saturating_add_signed(direction.x), None)
            }
            Action::Step(direction) => {
                let stop = |mark: &Moment| {
                    let subject = match mark.what {
                        Landmark::Caught { victim: id, .. }
                        | Landmark::Hurt(id, _)
                        | Landmark::Perished(id, _)
                        | Landmark::TakenOver(id) => Some(id),
                        Landmark::Tuned | Landmark::BrainChanged => None,
                    };
                    (mark.tick.saturating_sub(LEAD_TICKS).max(first), subject)
                };
                let mut stops = timeline.story().moments.between(first, last).map(stop);
                match direction.y {
                    1 => stops.find(|&(tick, _)| tick > now).unwrap_or((last, None)),
                    _ => stops.rfind(|&(tick, _)| tick < now).unwrap_or((first, None)),
                }
            }
            Action::Scroll(by) => (now.saturating_add_signed(by * 10), None),
            Action::Pick { across, .. } => {
                let [left, right] = strip::range(timeline);
                (left + ((right - left) as f32 * across.clamp(0.0, 1.0)) as u32, None)
            }
            _ => return None,
        };
        self.replaying = false;
        Some(target)
    }

    /// Lets `seconds` pass with the stick at `push`, and gives the tick that it scrubs to, if any.
    pub fn update(&mut self, seconds: f32, push: Vec2, timeline: &Timeline) -> Option<u32> {
        let now = timeline.sim().tick();
        self.replaying &= now < timeline.last_tick();
        if push.x.abs() <= push.y.abs() || push.x * self.pushed < 0.0 {
            self.pushed = 0.0;
            self.spare = 0.0;
            return None;
        }
        self.pushed += seconds.copysign(push.x);
        let held = self.pushed.abs() - TAP_SECONDS;
        if held > 0.0 {
            self.replaying = false;
            self.spare += push.x * seconds * (FIRST_RATE * libm::powf(GROWTH, held)).min(TOP_RATE);
        }
        let whole = self.spare as i32;
        self.spare = self.spare.fract();
        (whole != 0).then(|| now.saturating_add_signed(whole))
    }

    /// `world` is where its caption must keep to, if not the whole width.
    pub fn draw(&self, ui: &mut Ui, stage: &Stage, area: Rect, world: Option<Rect>) {
        let title = if self.replaying { "REPLAY" } else { "REWIND" };
        let bar = strip::draw(ui, stage, area, title, world.unwrap_or(area).right());
        ui.item(0, Rect { x: bar.x - 16.0, w: bar.w + 32.0, ..area }, bar);
    }
}
