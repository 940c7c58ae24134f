//! The pause menu.

use super::Outcome;
use crate::app::controls::Action;
use crate::app::list::{Change, List, Row};
use crate::app::options::Choice;
use crate::app::pages::{Contest, Guide, Page};
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::app::{Go, Link, Shared, options, settings};
use crate::gfx::widgets::Control;
use crate::launch::Launch;
use crate::platform::IS_WEB;
use crate::scenes::{Creation, Scene};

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
    /// What that leaves out of it.
    left_out: Vec<&'static str>,
    has_tree: bool,
    creation: Option<String>,
}

fn weights_name(scene: &Scene) -> String {
    format!("{}-weights.toml", scene.name)
}

/// Has the window save it as a file. The arcade keeps a copy of weights, for the pause menu to load.
pub fn save(creation: &str, scene: &Scene, shared: &mut Shared) {
    shared.level = Some(creation.to_owned());
    if scene.creation == Some(Creation::Weights) {
        shared.storage.put(&weights_name(scene), creation);
    }
}

impl Pause {
    pub fn new(stage: &Stage, has_xray: bool, has_tree: bool) -> Self {
        let link = stage.link(has_xray);
        let mut left_out = stage.left_out();
        if IS_WEB {
            left_out.extend(link.left_out_of_query());
        }
        let launch = &stage.launch;
        let seed = stage.seed;
        let caption = format!("{}  /  SEED {seed}", options::summary(launch));
        let list = List::default();
        let choices = Choice::all(launch);
        let in_force = choices.iter().map(|choice| choice.chosen).collect();
        Self {
            in_force,
            list,
            settings: None,
            caption,
            next: launch.clone(),
            choices,
            link,
            left_out,
            has_tree,
            creation: stage.timeline().creation(),
        }
    }

    /// Takes up brains that have been reloaded, and keeps the choices made so far.
    pub fn follow(&mut self, stage: &Stage) {
        let launch = &stage.launch;
        let fresh = Self::new(stage, self.link.xray, self.has_tree);
        self.link = fresh.link;
        self.left_out = fresh.left_out;
        self.next = launch.clone();
        for choice in &mut self.choices {
            choice.choose(choice.chosen as i32, &mut self.next);
        }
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
        if self.creation.is_some() && self.next.scene.creation == Some(Creation::Map) {
            rows.push(button(Item::Save, "Save the map", "As a level file, to pass on."));
        } else if self.creation.is_some() {
            rows.push(button(
                Item::Save,
                "Save its weights",
                "They are kept here, and also saved as a file to pass on.",
            ));
            if shared.storage.store.has(&weights_name(self.next.scene)) {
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
        let (label, help) = if IS_WEB {
            ("Copy link", "A link that opens this set-up")
        } else {
            ("Copy command", "The command line that starts this set-up")
        };
        let help = if self.left_out.is_empty() {
            format!("{help}.")
        } else {
            format!("It leaves out {}.", self.left_out.join(", and "))
        };
        rows.push(Row::new(Item::Share, label, &help, Control::Button));
        rows.extend(choices);
        rows.push(button(Item::Restart, "Restart", "Start a new round with the choices above."));
        rows.push(settings::entry(Item::Settings));
        rows.push(button(Item::Menu, shared.way_out(), "Leave this round."));
        let is_presenters = |row: &Row<Item>| {
            matches!(row.id, Item::Save | Item::Load | Item::Wipe | Item::Share | Item::Settings)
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
                self.choices[index].turn(by, &mut self.next);
            }
            Some((Item::Restart, _)) => {
                return Outcome::Leave(Go::Play {
                    launch: self.next.clone(),
                    players: usize::from(!self.link.watch),
                    intro: false,
                });
            }
            Some((Item::Share, _)) => {
                return Outcome::Leave(Go::Share(self.link.clone(), self.left_out.clone()));
            }
            Some((Item::Menu, _)) => return Outcome::Leave(Go::Menu(self.next.clone())),
            Some((Item::Save, _)) => {
                if let Some(creation) = &self.creation {
                    save(creation, self.next.scene, shared);
                }
            }
            Some((Item::Load, _)) => shared.to_load = Some(weights_name(self.next.scene)),
            Some((Item::Wipe, _)) => return Outcome::Reset,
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
                    .map(|player| format!("PLUG IN A PAD FOR PLAYER {}", player + 1));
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
