//! Pages that cover whichever screen opened them, and leave it as it was.

mod contest;
mod guide;

pub use contest::Contest;
pub use guide::Guide;

use super::controls::Action;
use super::scores::{Scores, board};
use super::ui::Ui;
use crate::gfx::theme::{FOOD, FOOTER, MARGIN};
use crate::gfx::{Layer, Rect, Type};
use glam::{IVec2, vec2};

pub enum Page {
    Guide(Box<Guide>),
    Contest(Box<Contest>),
    /// The names of some tables. The first is showing.
    Scores(Vec<String>),
}

impl Page {
    pub fn update(&mut self, seconds: f32) {
        match self {
            Self::Guide(guide) => guide.update(seconds),
            Self::Contest(contest) => contest.update(seconds),
            Self::Scores(..) => {}
        }
    }

    /// Returns whether it should close.
    pub fn act(&mut self, action: Action) -> bool {
        if let (Self::Scores(tables), Action::Step(direction)) = (self, action) {
            let by = direction.x.rem_euclid(tables.len() as i32);
            tables.rotate_left(by as usize);
        }
        matches!(action, Action::Confirm | Action::Back | Action::Pause)
    }

    pub fn draw(&self, ui: &mut Ui, scores: &Scores) {
        ui.layer = Layer::Interface;
        let others = [(&[Action::Step(IVec2::X)][..], "Other levels")];
        let has_others = matches!(self, Self::Scores(tables) if tables.len() > 1);
        ui.footer(
            &[(&[Action::Back], "Back")],
            if has_others { &others } else { &[] },
            Action::Back,
        );
        match self {
            Self::Guide(guide) => guide.draw(ui),
            Self::Contest(contest) => contest.draw(ui),
            Self::Scores(tables) => {
                let table = &tables[0];
                let (name, rest) = tables[0].split_once(' ').unwrap_or_default();
                let title = crate::scenes::by_name(name).map_or(name, |scene| scene.title);
                let caption =
                    &format!("{title}  /  {}", rest.replace(' ', "  /  ").replace(['=', '_'], " "))
                        .to_uppercase();
                let [humans, bots] = scores.wins();
                heading(
                    ui,
                    caption,
                    "High scores",
                    &format!("Today in all games: Humans {humans}, Bots {bots}."),
                );
                let area =
                    Rect::new(MARGIN, 176.0, ui.size.x - 2.0 * MARGIN, ui.size.y - FOOTER - 176.0);
                board::draw(ui, area, scores, table, None);
            }
        }
    }

    pub fn status(&self) -> String {
        match self {
            Self::Guide(_) => "guide".into(),
            Self::Scores(..) => "scores".into(),
            Self::Contest(contest) => contest.status(),
        }
    }
}

fn heading(ui: &mut Ui, caption: &str, title: &str, sentence: &str) {
    let width = ui.size.x - 2.0 * MARGIN;
    ui.text(caption, vec2(MARGIN, 42.0), Type::caption().fit(width));
    ui.text(title, vec2(MARGIN - 2.0, 88.0), Type::bold(54.0));
    ui.text(sentence, vec2(MARGIN, 142.0), Type::regular(25.0).color(FOOD).fit(width));
}
