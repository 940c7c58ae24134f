//! The pause menu.

use super::Outcome;
use crate::app::Link;
use crate::app::controls::Action;
use crate::app::list::{Change, List, Row};
use crate::app::options::{self, Choice};
use crate::app::pages::{Contest, Guide, Page};
use crate::app::ui::Ui;
use crate::app::{Go, Shared, settings};
use crate::gfx::widgets::Control;
use crate::platform::IS_WEB;
use crate::scenes::Launch;

#[derive(Clone, Copy)]
enum Item {
    /// Goes back to the round, to do this there if anything.
    Resume(Option<Action>),
    Save,
    Load,
    Wipe,
    Guide,
    Contest,
    Share,
    Restart,
    Choice(usize),
    Settings,
    Menu,
}

pub struct Pause {
    list: List,
    settings: Option<settings::Panel>,
    caption: String,
    /// The next round, as chosen so far.
    next: Launch,
    choices: Vec<Choice>,
    /// What each choice is in the round that is paused.
    in_force: Vec<usize>,
    /// The round that is paused.
    link: Link,
    has_tree: bool,
    /// What the bots have learned, as a file.
    learned: Option<String>,
}

impl Pause {
    pub fn new(link: Link, has_tree: bool, learned: Option<String>) -> Self {
        let (launch, seed) = (&link.launch, link.seed.unwrap_or_default());
        let caption = format!("{}  /  SEED {seed}", options::summary(launch));
        let (list, choices) = (List::default(), Choice::all(launch));
        let in_force = choices.iter().map(|choice| choice.chosen).collect();
        Self {
            in_force,
            list,
            settings: None,
            caption,
            next: launch.clone(),
            choices,
            link,
            has_tree,
            learned,
        }
    }

    /// Takes up brains that have been reloaded, and keeps the choices made so far.
    pub fn follow(&mut self, launch: &Launch) {
        self.next = launch.clone();
        self.choices
            .iter_mut()
            .for_each(|choice| choice.choose(choice.chosen as i32, &mut self.next));
    }

    fn weights_name(&self) -> String {
        format!("{}-weights.toml", self.next.scene.name)
    }

    fn rows(&self, shared: &Shared) -> Vec<Row<Item>> {
        let button = |item, label, help| Row::new(item, label, help, Control::Button);
        let choices = self.choices.iter().enumerate().map(|(index, choice)| {
            let control = Control::Choice(choice.name().to_owned());
            Row::new(Item::Choice(index), &choice.title, choice.help, control)
        });
        let resume = if self.choices.iter().map(|choice| &choice.chosen).ne(&self.in_force) {
            button(Item::Restart, "Play with these choices", "Start a new round.")
        } else {
            button(Item::Resume(None), "Resume", "Carry on with this round.")
        };
        let mut rows = vec![resume];
        rows.push(button(
            Item::Resume(Some(Action::Tune)),
            "Tune",
            "Change any rule or mind while the round runs.",
        ));
        if self.has_tree {
            let edit = Item::Resume(Some(Action::EditTree));
            rows.push(button(edit, "Edit a tree", "Switch a bot's branches off, or reorder them."));
        }
        if self.learned.is_some() {
            rows.push(button(
                Item::Save,
                "Save its weights",
                "They are kept here, and also saved as a file to pass on.",
            ));
            if shared.storage.store.has(&self.weights_name()) {
                let help = "Start a new round with the weights that were saved last.";
                rows.push(button(Item::Load, "Load its weights", help));
            }
            rows.push(button(
                Item::Wipe,
                "Wipe its weights",
                "It starts again from knowing nothing.",
            ));
        }
        rows.push(button(
            Item::Guide,
            "How it works",
            "The idea in plain words, and something to try.",
        ));
        rows.push(button(
            Item::Contest,
            "Which mind is best?",
            "A hundred rounds of this set-up, with no player.",
        ));
        rows.push(match IS_WEB {
            true => button(
                Item::Share,
                "Copy link",
                "A link that opens this set-up, to send or to embed.",
            ),
            false => {
                button(Item::Share, "Copy command", "The command line that starts this set-up.")
            }
        });
        rows.extend(choices);
        rows.push(button(Item::Restart, "Restart", "Start a new round with the choices above."));
        rows.push(settings::entry(Item::Settings));
        rows.push(button(Item::Menu, "Menu", "Leave this round."));
        let is_presenters = |it: &Row<Item>| {
            matches!(it.id, Item::Save | Item::Load | Item::Wipe | Item::Share | Item::Settings)
        };
        rows.retain(|row| shared.kiosk.is_none() || !is_presenters(row));
        rows
    }

    pub(super) fn act(&mut self, action: Action, shared: &mut Shared) -> Outcome {
        if let Some(panel) = &mut self.settings {
            if panel.act(action, shared) {
                self.settings = None;
            }
            return Outcome::Stay;
        }
        match self.list.act(action, &self.rows(shared)) {
            Some((Item::Choice(index), Change::Turn(by))) => {
                let choice = &mut self.choices[index];
                choice.choose(choice.chosen as i32 + by, &mut self.next);
            }
            Some((Item::Restart, _)) => {
                return Outcome::Leave(Go::Play {
                    launch: self.next.clone(),
                    players: usize::from(!self.link.watch),
                    intro: false,
                });
            }
            Some((Item::Share, _)) => return Outcome::Leave(Go::Share(self.link.clone())),
            Some((Item::Menu, _)) => return Outcome::Leave(Go::Menu(self.next.clone())),
            Some((Item::Save, _)) => {
                shared.level = self.learned.clone();
                self.learned.iter().for_each(|text| shared.storage.put(&self.weights_name(), text));
            }
            Some((Item::Load, _)) => shared.to_load = Some(self.weights_name()),
            Some((Item::Wipe, _)) => return Outcome::Wipe,
            Some((Item::Settings, _)) => self.settings = Some(settings::Panel::default()),
            Some((Item::Resume(action), _)) => return Outcome::Resume(action),
            Some((Item::Guide, _)) => {
                return Outcome::Leave(Go::Page(Page::Guide(Guide::new(self.next.scene).into())));
            }
            Some((Item::Contest, _)) => {
                return Outcome::Leave(Go::Page(Page::Contest(
                    Contest::new(self.next.clone()).into(),
                )));
            }
            _ if matches!(action, Action::Back | Action::Pause) => return Outcome::Resume(None),
            _ => {}
        }
        Outcome::Stay
    }

    pub fn draw(&self, ui: &mut Ui, shared: &Shared) {
        match &self.settings {
            Some(panel) => panel.draw(ui, shared),
            None => {
                let absent = shared
                    .controls
                    .seats
                    .absent()
                    .map(|it| format!("PLUG IN A PAD FOR PLAYER {}", it + 1));
                self.list.draw(
                    ui,
                    absent.as_ref().unwrap_or(&self.caption),
                    "PAUSED",
                    &self.rows(shared),
                );
            }
        }
    }

    pub fn status(&self) -> &'static str {
        self.settings.as_ref().map_or("pause", settings::Panel::status)
    }
}
