//! The X-ray: one bot's [`Thought`], drawn in the world and in a panel. It knows no scene.

mod decisions;

mod marks;

mod panel;
mod solids;

mod table;

pub use panel::picture;

use super::stage::Stage;
use super::ui::Ui;
use crate::gfx::eye::Lens;
use crate::gfx::theme::{CYAN, FOOTER, GAP, GROUND, MARGIN, MUTED, RADIUS, badge_color};
use crate::gfx::{Color, Layer, Rect, Shape, Type};
use crate::mind::thought::{Decision, Mark, Thought};
use crate::sim::DT;
use crate::xray::notes;
use glam::{Vec2, vec2};

const PANEL_WIDTH: f32 = 540.0;
const PADDING: f32 = 28.0;
/// A sentence keeps its words for at least this many seconds, so that it can be read.
const HOLD_SECONDS: f32 = 0.6;

/// Which of the panel's own buttons would work. The rest are not drawn.
#[derive(Clone, Copy)]
pub struct Buttons {
    pub other_bots: bool,
    pub edit: bool,
}

pub struct Layout {
    /// Where the camera keeps the bot.
    pub world: Rect,
    pub panel: Rect,
    /// Along the bottom, for decisions or the timeline.
    pub strip: Rect,
}

impl Layout {
    pub fn new(size: Vec2) -> Self {
        let strip = Rect::new(MARGIN, size.y - FOOTER - 104.0, size.x - 2.0 * MARGIN, 104.0);
        let panel =
            Rect::new(size.x - MARGIN - PANEL_WIDTH, MARGIN, PANEL_WIDTH, strip.y - GAP - MARGIN);
        Self { world: Rect::new(MARGIN, MARGIN, panel.x - GAP - MARGIN, panel.h), panel, strip }
    }

    /// The panel, less its padding at the sides.
    pub fn inner(&self) -> Rect {
        Rect { x: self.panel.x + PADDING, w: self.panel.w - 2.0 * PADDING, ..self.panel }
    }
}

pub struct XRay {
    /// The latest thought, which stays on show while its bot is out of play.
    thought: Option<Thought>,
    /// An earlier thought, while its sentence is being held for reading. The whole panel then stays
    /// on that thought, or the sentence would not be true of the diagram under it.
    held: Option<Thought>,
    /// For how many seconds the sentence on show has had its words.
    age: f32,
}

/// Whether two thoughts' sentences differ only in their numbers.
fn have_same_words(one: &Thought, other: &Thought) -> bool {
    fn words(thought: &Thought) -> impl Iterator<Item = char> {
        let sentence = thought.headline.chars().chain(thought.reason.chars());
        sentence.filter(|letter| !letter.is_ascii_digit())
    }
    words(one).eq(words(other))
}

impl XRay {
    pub fn new(thought: Option<Thought>) -> Self {
        Self { thought, held: None, age: 0.0 }
    }

    /// With `exact`, the panel is this very tick's, and is not held back for reading.
    pub fn update(&mut self, thought: Option<Thought>, seconds: f32, exact: bool) {
        self.age += seconds;
        let before = thought.and_then(|thought| self.thought.replace(thought));
        let Some((shown, latest)) = self.held.take().or(before).zip(self.thought.as_ref()) else {
            return;
        };
        if have_same_words(&shown, latest) {
            return;
        }
        if exact || self.age >= HOLD_SECONDS {
            self.age = 0.0;
        } else {
            self.held = Some(shown);
        }
    }

    /// The thought that the sentence, the diagram and the blackboard are all of.
    pub fn shown(&self) -> Option<&Thought> {
        self.held.as_ref().or(self.thought.as_ref())
    }

    pub fn sight(&self) -> Option<f32> {
        self.thought.as_ref().map(|thought| thought.sight)
    }

    pub fn kind(&self) -> &'static str {
        self.thought.as_ref().map_or("none", |thought| thought.who.kind)
    }

    pub fn thought(&self) -> Option<&Thought> {
        self.thought.as_ref()
    }

    fn color(&self) -> Color {
        self.thought.as_ref().map_or(CYAN, |thought| badge_color(thought.who.badge))
    }

    /// The round, with what the bot senses and wants. `pace` says how time is passing.
    pub fn draw_world(&self, ui: &mut Ui, stage: &Stage, pace: &str) {
        let color = self.color();
        let tag = Rect::new(MARGIN, MARGIN, 124.0, 44.0);
        ui.is_hushed = true;
        ui.reserve(Rect { x: 0.0, y: 0.0, w: 215.0, h: 175.0 });
        let state_width = ui.measure(pace, Type::regular(21.0));
        ui.reserve(Rect { w: tag.w + GAP + state_width, ..tag });
        let bot = stage.framing.subject.and_then(|id| stage.agent(id));
        let table = self.thought.as_ref().and_then(|thought| thought.table.as_ref());
        let table = table.map(|table| (table, table::area(table, Layout::new(ui.size).world)));
        if let Some((_, area)) = table {
            ui.reserve(area);
        }
        match (self.thought.as_ref().zip(bot.as_ref()), stage.view.lens()) {
            (Some((thought, bot)), Lens::Flat(camera)) => {
                let centre = camera.to_canvas(
                    (bot.position - bot.velocity * DT * (1.0 - stage.framing.blend)).truncate(),
                );
                let marks = marks::Marks { thought, camera, centre, color };
                marks.draw_under(ui);
                stage.draw(ui);
                marks.draw_over(ui);
            }
            (Some((thought, _)), Lens::Deep(eye)) => {
                stage.draw(ui);
                solids::draw(ui, eye, thought, color);
            }
            (None, _) => stage.draw(ui),
        }
        for mark in self.thought.iter().flat_map(|thought| &thought.marks) {
            if let (Mark::Pointer(pointer), Some(bot)) = (mark, &bot) {
                let place = bot.position - bot.velocity * DT * (1.0 - stage.framing.blend);
                notes::pointer(ui, stage.view.lens(), pointer, place, color);
            }
        }

        ui.layer = Layer::Interface;
        ui.draw(Shape::halo(tag.center(), vec2(330.0, 260.0), GROUND));
        ui.draw(Shape::rect(tag, RADIUS).fill(color));
        ui.text("X-RAY", tag.center(), Type::bold(22.0).tracking(0.08).color(GROUND).centred());
        let state = if bot.is_none() { "Out of play: its last thought" } else { pace };
        ui.text(state, vec2(tag.right() + GAP, tag.center().y), Type::regular(21.0));
        if let Some((table, area)) = table {
            table::draw(ui, area, table, color);
        }
        if !self.sight().is_some_and(f32::is_finite) {
            return;
        }
        ui.text("Dimmed:", vec2(MARGIN, tag.bottom() + 28.0), Type::bold(18.0));
        ui.text(
            "out of its sight",
            vec2(MARGIN, tag.bottom() + 52.0),
            Type::regular(18.0).color(MUTED),
        );
    }

    pub fn draw_decisions(&self, ui: &mut Ui, stage: &Stage) {
        let area = Layout::new(ui.size).strip;
        let past = self.thought.as_ref().map(|thought| &thought.decisions[..]);
        let from_story = || {
            // Bots that come by the thousand keep no record, so the timeline's is used.
            let story = stage.timeline().story();
            let now = stage.sim().tick();
            let frames = story.frames.between(now.saturating_sub(crate::sim::ticks(16.0)), now);
            let mut all: Vec<_> = (frames.filter_map(|frame| {
                let (label, tone) = story.activity(frame.of(stage.framing.subject?)?);
                Some(Decision { tick: frame.tick, label, cause: "", tone })
            }))
            .collect();
            all.dedup_by_key(|decision| decision.label);
            all
        };
        let past = past.filter(|past| !past.is_empty()).map_or_else(from_story, <[_]>::to_vec);
        decisions::draw(ui, area, &past, stage.sim().tick(), stage.sim().length(), self.color());
    }
}
