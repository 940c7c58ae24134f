//! The guided tour: one press a step, each in a live scene.

use super::caption;
use crate::app::controls::{Action, Device};
use crate::app::play::{Play, Show};
use crate::app::ui::Ui;
use crate::app::{Go, Shared};
use crate::gfx::theme::{CYAN, MARGIN, TEXT};
use crate::gfx::{Rect, Type};
use crate::launch::lessons::{LESSONS, Lesson};
use crate::scenes::Scene;
use glam::{IVec2, Vec2, vec2};

/// Between the middles of the buttons for fingers.
const BUTTON_STEP: f32 = 136.0;

pub struct Tour {
    pub play: Play,
    lessons: Vec<&'static Lesson>,
    step: usize,
}

impl Tour {
    /// `None` past its last step. It leaves out any scene that is not among `scenes`.
    pub fn new(scenes: &[&Scene], step: usize, seed: u64) -> Option<Self> {
        let lessons: Vec<_> = LESSONS
            .iter()
            .filter(|lesson| scenes.iter().any(|scene| lesson.is_of(scene)))
            .collect();
        let lesson = lessons.get(step)?;
        Some(Self {
            play: Play::on_show(lesson.launch(), seed, Show::Tour, lesson.mind),
            lessons,
            step,
        })
    }

    pub fn act(&mut self, action: Action, shared: &mut Shared) -> Option<Go> {
        match action {
            Action::Confirm | Action::Click(_) | Action::Step(IVec2::X) => {
                Some(Go::Tour(self.step + 1))
            }
            Action::Back | Action::Step(IVec2::NEG_X) if self.step > 0 => {
                Some(Go::Tour(self.step - 1))
            }
            Action::Back | Action::Pause => {
                Some(Go::Menu(shared.launch_of(self.play.stage.launch.scene)))
            }
            Action::TakeOver => {
                shared.tour_step = Some(self.step);
                let launch = self.lessons[self.step].launch().for_the_menu();
                Some(Go::Play { launch, players: 1, intro: true })
            }
            Action::XRay | Action::PreviousBot | Action::NextBot => self.play.act(action, shared),
            _ => None,
        }
    }

    /// A round that ends is followed by another.
    pub fn update(&mut self, seconds: f32, size: Vec2, shared: &mut Shared) -> Option<Go> {
        self.play.update(seconds, size, shared, None);
        self.play.stage.sim().finished().then_some(Go::Tour(self.step))
    }

    pub fn draw(&self, ui: &mut Ui, shared: &Shared) {
        self.play.draw(ui, shared);
        let lesson = self.lessons[self.step];
        let count = self.lessons.len();
        let is_touched = ui.device == Device::Touch;
        let left = ui.size.x - MARGIN - if is_touched { 5.0 * BUTTON_STEP } else { 400.0 };
        let place = format!(
            "{} OF {count}  /  {}",
            self.step + 1,
            self.play.stage.launch.scene.title.to_uppercase()
        );
        let band = caption::band(ui, [&place, lesson.title, lesson.words], left - 30.0);
        ui.bar(Rect { h: 4.0, ..band }, (self.step + 1) as f32 / count as f32, CYAN);
        let next = if self.step + 1 == count { "Finish" } else { "Next" };
        let prompts = [
            (Action::Confirm, next),
            (Action::Back, "Back"),
            (Action::XRay, "X-ray"),
            (Action::TakeOver, "Play this"),
            (Action::Pause, "Menu"),
        ];
        for (index, (action, label)) in prompts.into_iter().enumerate() {
            if is_touched {
                let x = left + BUTTON_STEP * index as f32;
                let button = Rect::new(x, band.y + 36.0, BUTTON_STEP - 10.0, BUTTON_STEP - 10.0);
                ui.lit_tile(button, index == 0, CYAN);
                ui.text(label, button.center(), Type::bold(28.0).centred().fit(button.w - 16.0));
                ui.spot(button, action);
                continue;
            }
            let at =
                vec2(left + 210.0 * (index / 3) as f32, band.y + 42.0 + 54.0 * (index % 3) as f32);
            let width = ui.cap(Some(action), at, index == 0) + 12.0;
            ui.text(
                label,
                at + vec2(width, 0.0),
                Type::bold(24.0).color(if index == 0 { CYAN } else { TEXT }),
            );
            ui.spot(Rect::new(at.x - 8.0, at.y - 27.0, 200.0, 54.0), action);
        }
    }

    pub fn status(&self) -> String {
        format!("tour step={}", self.step + 1)
    }
}
