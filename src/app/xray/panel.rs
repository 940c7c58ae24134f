//! The X-ray's panel: who the bot is, its sentence, its diagram and its blackboard.

use super::{Buttons, Layout, XRay, marks};
use crate::app::controls::Action;
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{CYAN, IDLE, MUTED, TEXT};
use crate::gfx::{Color, Rect, Type};
use crate::mind::thought::{Panel, Thought};
use crate::scenes::AnyView;
use crate::sim::Agent;
use crate::xray::{forces, notes, rules, states, tree, values};
use glam::vec2;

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
        Panel::Named(values) => notes::values(ui, area, values, color),
        Panel::LastWords(lines) => notes::last_words(ui, area, lines),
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
        Panel::Own(trace) => trace.technique(),
        Panel::Note(_) => "A simple script",
        Panel::Named(_) | Panel::LastWords(_) => "An outside program",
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

impl XRay {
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
        if buttons.edit {
            let at = vec2(area.right(), bottom + 24.0);
            let width = ui.text("Edit a copy", at, Type::regular(18.0).color(MUTED).right());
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
