//! The pause menu.

use super::controls::Action;
use super::list::{Change, List, Row};
use super::options::{self, Choice};
use super::ui::Ui;
use super::{Go, Shared, settings};
use crate::gfx::widgets::Control;
use crate::scenes::Launch;

#[derive(Clone, Copy)]
enum Item {
    Resume,
    Restart,
    Choice(usize),
    Settings,
    Menu,
}

pub enum Outcome {
    Stay,
    Resume,
    Leave(Go),
}

pub struct Pause {
    list: List,
    settings: Option<List>,
    caption: String,
    /// The next round, as chosen so far.
    next: Launch,
    choices: Vec<Choice>,
    /// What each choice is in the round that is paused.
    in_force: Vec<usize>,
    players: usize,
}

impl Pause {
    pub fn new(launch: &Launch, seed: u64, players: usize) -> Self {
        let caption = format!("{}  /  SEED {seed}", options::summary(launch));
        let (list, choices) = (List::default(), Choice::all(launch));
        let in_force = choices.iter().map(|choice| choice.chosen).collect();
        Self { in_force, list, settings: None, caption, next: launch.clone(), choices, players }
    }

    fn rows(&self) -> Vec<Row<Item>> {
        let button = |item, label, help| Row::new(item, label, help, Control::Button);
        let choices = self.choices.iter().enumerate().map(|(index, choice)| {
            let control = Control::Choice(choice.name().to_owned());
            Row::new(Item::Choice(index), &choice.title, choice.help, control)
        });
        let resume = if self.choices.iter().map(|choice| &choice.chosen).ne(&self.in_force) {
            button(Item::Restart, "Play with these choices", "Start a new round.")
        } else {
            button(Item::Resume, "Resume", "Carry on with this round.")
        };
        let mut rows = vec![resume];
        rows.extend(choices);
        rows.push(button(Item::Restart, "Restart", "Start a new round with the choices above."));
        rows.push(settings::entry(Item::Settings));
        rows.push(button(Item::Menu, "Menu", "Leave this round."));
        rows
    }

    pub fn act(&mut self, action: Action, shared: &mut Shared) -> Outcome {
        if let Some(list) = &mut self.settings {
            if shared.settings.act(list, action) {
                self.settings = None;
            }
            return Outcome::Stay;
        }
        match self.list.act(action, &self.rows()) {
            Some((Item::Choice(index), Change::Turn(by))) => {
                let choice = &mut self.choices[index];
                choice.choose(choice.chosen as i32 + by, &mut self.next);
            }
            Some((Item::Restart, _)) => {
                return Outcome::Leave(Go::Play {
                    launch: self.next.clone(),
                    players: self.players,
                    intro: false,
                });
            }
            Some((Item::Menu, _)) => return Outcome::Leave(Go::Menu(self.next.clone())),
            Some((Item::Settings, _)) => self.settings = Some(List::default()),
            Some((Item::Resume, _)) => return Outcome::Resume,
            _ if matches!(action, Action::Back | Action::Pause) => return Outcome::Resume,
            _ => {}
        }
        Outcome::Stay
    }

    pub fn draw(&self, ui: &mut Ui, shared: &Shared) {
        match &self.settings {
            Some(list) => shared.settings.draw(list, ui),
            None => self.list.draw(ui, &self.caption, "PAUSED", &self.rows()),
        }
    }

    pub fn status(&self) -> &'static str {
        if self.settings.is_some() { "settings" } else { "pause" }
    }
}
