//! The X-ray: one bot's [`Thought`], drawn in the world and in a panel. It knows no scene.

mod decisions;

mod marks;

mod solids;

mod table;

mod velocities;

use super::controls::Action;
use super::stage::Stage;
use super::ui::Ui;
use crate::gfx::eye::Lens;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{
    CYAN, FOOTER, GAP, GROUND, IDLE, MARGIN, MUTED, RADIUS, TEXT, badge_color,
};
use crate::gfx::{Color, Layer, Rect, Shape, Type};
use crate::mind::thought::{Decision, Panel, Thought};
use crate::scenes::AnyView;
use crate::sim::{Agent, DT};
use crate::xray::{forces, rules, states, tree, values};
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
        for table in table.iter() {
            ui.reserve(table.1);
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

        ui.layer = Layer::Interface;
        ui.draw(Shape::halo(tag.center(), vec2(330.0, 260.0), GROUND));
        ui.draw(Shape::rect(tag, RADIUS).fill(color));
        ui.text("X-RAY", tag.center(), Type::bold(22.0).tracking(0.08).color(GROUND).centred());
        let state = if bot.is_none() { "Out of play: its last thought" } else { pace };
        ui.text(state, vec2(tag.right() + GAP, tag.center().y), Type::regular(21.0));
        for &(table, area) in table.iter() {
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

    /// `cast` is the bots that the bumpers go through.
    pub fn draw_panel(
        &self,
        ui: &mut Ui,
        stage: &Stage,
        cast: &[Agent],
        driving: bool,
        buttons: Buttons,
    ) {
        let layout = Layout::new(ui.size);
        ui.panel(layout.panel);
        let Some(thought) = self.shown() else {
            ui.text(
                "It has no thought at this moment.",
                layout.panel.center(),
                Type::regular(24.0).color(MUTED).centred(),
            );
            return;
        };
        header(ui, layout.inner(), thought, self.color());
        if buttons.other_bots && cast.len() > 1 {
            other_bots(ui, layout.inner(), cast, stage, self.color());
        }
        self.body(ui, &*stage.view, layout.inner(), thought, driving, buttons);
    }

    pub fn draw_decisions(&self, ui: &mut Ui, stage: &Stage) {
        let area = Layout::new(ui.size).strip;
        let past = self.thought.as_ref().map(|it| &it.decisions[..]);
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

    fn body(
        &self,
        ui: &mut Ui,
        view: &dyn AnyView,
        area: Rect,
        thought: &Thought,
        driving: bool,
        buttons: Buttons,
    ) {
        let headline = format!("{}:", thought.headline);
        let color = self.color();
        let headline = if driving { uncapitalised(&headline) } else { headline };
        let spans = [
            (if driving { "You drive. It would be" } else { "" }, Type::bold(30.0).color(CYAN)),
            (&headline[..], Type::bold(30.0).color(color)),
            (&thought.reason, Type::regular(30.0)),
        ];
        ui.paragraph(&spans, Rect { y: area.y + 92.0, h: 96.0, ..area });
        let rows = thought.blackboard.len().div_ceil(2);
        let top = area.y + 192.0;
        let bottom = area.bottom() - 58.0 - 30.0 * rows as f32;
        for y in [area.y + 86.0, top, bottom] {
            ui.rule(area.x, area.right(), y);
        }
        let middle = Rect { y: top + 18.0, h: bottom - top - 32.0, ..area };
        diagram(ui, view, middle, &thought.panel, color);
        if buttons.edit && matches!(thought.panel, Panel::Tree(_)) {
            let at = vec2(area.right(), top + 30.0);
            let width = ui.text("Edit", at, Type::regular(18.0).color(MUTED).right());
            ui.cap(Some(Action::EditTree), at - vec2(width + 44.0, 0.0), false);
        }

        ui.text("BLACKBOARD", vec2(area.x, bottom + 26.0), Type::caption());
        let width = area.w / 2.0 - 18.0;
        for (index, (name, value)) in thought.blackboard.iter().enumerate() {
            let at = vec2(
                area.x + (index / rows) as f32 * (width + 36.0),
                bottom + 59.0 + 30.0 * (index % rows) as f32,
            );
            let used = ui.text(name, at, Type::mono(19.0).color(MUTED));
            let style = Type::mono(21.0).color(if value == "none" { MUTED } else { TEXT });
            ui.text(value, at + vec2(width, 0.0), style.right().fit(width - used - 10.0));
        }
    }
}

fn uncapitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_lowercase).chain(letters).collect()
}

fn diagram(ui: &mut Ui, view: &dyn AnyView, area: Rect, panel: &Panel, color: Color) {
    match panel {
        Panel::Tree(nodes) => tree::draw(ui, area, nodes, color),
        Panel::States(graph) => states::draw(ui, area, graph, color),

        Panel::Forces(all) => forces::draw(ui, area, all, color),

        Panel::Values(all) => values::draw(ui, area, all, color),
        Panel::Rules(list) => rules::draw(ui, area, list, color),

        Panel::Velocities(space) => velocities::draw(ui, area, space, color),

        Panel::Own(trace) => view.draw_trace(trace, ui, area, color),
        Panel::Note(note) => ui.paragraph(&[(note, Type::regular(22.0).color(MUTED))], area),
    }
}

/// A thought on its own: its heat map if it has one, and else its diagram.
pub fn picture(ui: &mut Ui, view: &dyn AnyView, area: Rect, thought: &Thought, color: Color) {
    if !marks::heat_alone(ui, area, thought) {
        diagram(ui, view, area, &thought.panel, color);
    }
}

/// What a panel shows the workings of.
fn method(panel: &Panel) -> &'static str {
    match panel {
        Panel::Tree(_) => "Behaviour tree",
        Panel::States(_) => "State machine",

        Panel::Forces(_) => "Steering forces",

        Panel::Values(_) => "Learns by reward",
        Panel::Rules(_) => "A list of rules",

        Panel::Velocities(_) => "Flow field and ORCA",

        Panel::Own(trace) => trace.technique(),
        Panel::Note(_) => "A simple script",
    }
}

fn header(ui: &mut Ui, area: Rect, thought: &Thought, color: Color) {
    let who = thought.who;
    let y = area.y + 44.0;
    ui.badge(who.badge, vec2(area.x + 16.0, y), 15.0);
    ui.text(who.label, vec2(area.x + 46.0, y - 11.0), Type::bold(28.0).tracking(0.05).fit(200.0));
    let is_repeat = who.title.eq_ignore_ascii_case(who.label);
    let title = if is_repeat { method(&thought.panel) } else { who.title };
    ui.text(title, vec2(area.x + 46.0, y + 18.0), Type::regular(18.0).color(color).fit(200.0));
}

/// The buttons that go through the cast, with a badge for each bot between them.
fn other_bots(ui: &mut Ui, area: Rect, cast: &[Agent], stage: &Stage, color: Color) {
    const SHOWN: usize = 6;
    const STEP: f32 = 23.0;
    let y = area.y + 44.0;
    let is_open = |bot: &Agent| Some(bot.id) == stage.framing.subject;
    let page = cast
        .chunks(SHOWN)
        .find(|page| page.iter().any(is_open))
        .unwrap_or(&cast[..cast.len().min(SHOWN)]);
    let right = area.right() - 36.0;
    let left = right - (12.0 + STEP * page.len() as f32).max(ui.finger - 36.0);
    ui.cap(Some(Action::PreviousBot), vec2(left - 36.0, y), false);
    ui.cap(Some(Action::NextBot), vec2(right, y), false);
    for (index, bot) in page.iter().enumerate() {
        let (size, color) = if is_open(bot) { (9.0, color) } else { (7.0, IDLE) };
        ui.icon(
            Icon::Badge(bot.who.badge),
            vec2(left + 6.0 + STEP * (index as f32 + 0.5), y),
            size,
            color,
        );
    }
}
