//! "How it works": a scene's ideas in plain words, each pictured by a real bot or a drawing.

use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::app::xray;
use crate::app::xray::XRay;
use crate::common::identity::Badge;
use crate::gfx::theme::{CYAN, FOOTER, GAP, MARGIN, MUTED, badge_color};
use crate::gfx::{Rect, Shape, Type};
use crate::launch::Launch;
use crate::mind::thought::Panel;
use crate::scenes::{Picture, Scene, Topic};
use crate::sim::Output;
use crate::sim::input::Input;
use glam::vec2;

/// The round behind the pictures runs this much slower than usual, so that they can be followed.
const PACE: f32 = 0.4;
const TOP: f32 = 176.0;
const PADDING: f32 = 22.0;

pub struct Guide {
    stage: Stage,
    /// One for each topic.
    xrays: Vec<XRay>,
    seconds: f32,
}

impl Guide {
    pub fn new(scene: &'static Scene) -> Self {
        let xrays = scene.guide.topics.iter().map(|_| XRay::new(None)).collect();
        let mut guide =
            Self { stage: Stage::under_way(Launch::new(scene), 1), xrays, seconds: 0.0 };
        guide.update(0.0);
        guide
    }

    pub fn update(&mut self, seconds: f32) {
        if self.stage.sim().finished() {
            self.stage = Stage::under_way(self.stage.launch.clone(), self.stage.seed + 1);
        }
        self.stage.watch(seconds * PACE);
        let agents = self.stage.sim().agents();
        self.seconds += seconds;
        for (xray, topic) in self.xrays.iter_mut().zip(self.stage.launch.scene.guide.topics) {
            let Picture::Mind(who) = &topic.picture else { continue };
            // A tick reports on one bot, so the next is played once for each.
            let mut out =
                Output::watching(agents.iter().find(|bot| bot.who == *who).map(|bot| bot.id));
            self.stage.sim().fork().step(&Input::default(), &mut out);
            xray.update(out.thought, seconds, false);
        }
    }

    pub fn draw(&self, ui: &mut Ui) {
        let scene = self.stage.launch.scene;
        let width = ui.size.x - 2.0 * MARGIN;
        super::heading(ui, &scene.title.to_uppercase(), "How it works", scene.guide.idea);
        let experiment = Rect::new(MARGIN, ui.size.y - FOOTER - 66.0, width, 66.0);
        ui.tile(experiment, 0.5, CYAN);
        let at = vec2(MARGIN + PADDING, experiment.center().y);
        ui.text("TRY THIS", at, Type::caption().color(CYAN));
        ui.text(
            scene.guide.experiment,
            at + vec2(120.0, 0.0),
            Type::regular(23.0).fit(width - 170.0),
        );

        let is_tree = |xray: &XRay| {
            xray.thought().is_some_and(|thought| matches!(thought.panel, Panel::Tree(_)))
        };
        let shares: Vec<f32> =
            self.xrays.iter().map(|xray| if is_tree(xray) { 1.25 } else { 1.0 }).collect();
        let unit = (width + GAP) / shares.iter().sum::<f32>();
        let mut x = MARGIN;
        for (index, share) in shares.iter().enumerate() {
            self.column(ui, Rect::new(x, TOP, unit * share - GAP, experiment.y - GAP - TOP), index);
            x += unit * share;
        }
    }

    fn column(&self, ui: &mut Ui, area: Rect, index: usize) {
        let scene = self.stage.launch.scene;
        let &Topic { title, words, file, ref picture } = &scene.guide.topics[index];
        let xray = &self.xrays[index];
        let badge = if let Picture::Mind(who) = picture { who.badge } else { Badge::Player };
        let color = badge_color(badge);
        let inner = Rect { x: area.x + PADDING, w: area.w - 2.0 * PADDING, ..area };
        ui.panel(area);
        ui.badge(badge, vec2(inner.x + 12.0, area.y + 36.0), 12.0);
        ui.text(title, vec2(inner.x + 36.0, area.y + 36.0), Type::bold(28.0).color(color));
        ui.paragraph(&[(words, Type::regular(20.0))], Rect { y: area.y + 62.0, h: 102.0, ..inner });
        let top = area.y + 172.0;
        let bottom = area.bottom() - 46.0;
        for y in [top, bottom] {
            ui.rule(inner.x, inner.right(), y);
        }
        ui.text("READ", vec2(inner.x, bottom + 23.0), Type::caption());
        ui.text(
            file,
            vec2(inner.x + 62.0, bottom + 23.0),
            Type::mono(17.0).color(MUTED).fit(inner.w - 62.0),
        );

        if let Picture::Drawn(draw) = picture {
            return draw(ui, Rect { y: top + 16.0, h: bottom - top - 32.0, ..inner }, self.seconds);
        }
        let Some(thought) = xray.shown() else { return };
        ui.draw(Shape::circle(vec2(inner.x + 5.0, top + 24.0), 4.5).fill(color).glow(8.0));
        ui.text("LIVE", vec2(inner.x + 18.0, top + 24.0), Type::caption().color(color));
        ui.text(
            &thought.headline,
            vec2(inner.x + 76.0, top + 24.0),
            Type::bold(20.0).fit(inner.w - 76.0),
        );
        xray::picture(
            ui,
            &*self.stage.view,
            Rect { y: top + 48.0, h: bottom - top - 60.0, ..inner },
            thought,
            color,
        );
    }
}
