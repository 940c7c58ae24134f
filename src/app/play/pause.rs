//! The pause menu.

use super::Outcome;
use crate::app::controls::Action;
use crate::app::list::{Change, List, Row};
use crate::app::options::Choice;
use crate::app::pages::{Contest, Guide, Page};
use crate::app::shared::Download;
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::app::{Go, Link, Shared, options, settings};
use crate::gfx::widgets::Control;
use crate::launch::{Launch, Moment};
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
    Share(Way),
    Record,
    Restart,
    Choice(usize),
    Settings,
    Menu,
}

/// How a round is handed on.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Command,
    Link,
    /// Whichever of those is on offer, opening at this very tick.
    Moment,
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
    /// What a link, and a command, would leave out of it.
    left_out_of_link: Vec<&'static str>,
    left_out_of_command: Vec<&'static str>,
    moment: Moment,
    /// Whether a link alone leads to that moment, since nothing has come into the round from outside.
    is_plain: bool,
    creation: Option<String>,
}

fn weights_name(scene: &Scene) -> String {
    format!("{}-weights.toml", scene.name)
}

/// Has the window save it as a file. The arcade keeps a copy of weights, for the pause menu to load.
pub fn save(creation: &str, scene: &Scene, shared: &mut Shared) {
    shared.download = Some(Download { kind: "level", text: creation.to_owned() });
    if scene.creation == Some(Creation::Weights) {
        shared.storage.put(&weights_name(scene), creation);
    }
}

/// Has the window save the whole round as a file, which opens at `moment`.
pub fn save_replay(stage: &Stage, moment: Moment, shared: &mut Shared) {
    let mut replay = stage.as_replay();
    replay.moment = moment;
    shared.download = Some(Download { kind: "replay", text: replay.text() });
}

impl Pause {
    pub fn new(stage: &Stage, has_xray: bool, moment: Moment) -> Self {
        let link = stage.link(has_xray);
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
            left_out_of_link: [link.left_out_of_query(), stage.left_out()].concat(),
            left_out_of_command: [launch.left_out_of_command(), stage.left_out()].concat(),
            link,
            moment,
            is_plain: stage.players == 0 && !stage.timeline().is_altered(),
            creation: stage.timeline().creation(),
        }
    }

    /// Takes up brains that have been reloaded, and keeps the choices made so far.
    pub fn follow(&mut self, stage: &Stage) {
        let launch = &stage.launch;
        let fresh = Self::new(stage, self.link.xray, self.moment.clone());
        self.link = fresh.link;
        self.left_out_of_link = fresh.left_out_of_link;
        self.left_out_of_command = fresh.left_out_of_command;
        self.is_plain = false;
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
        if self.next.scene.kit.is_some()
            && shared.has_workshop()
            && shared.waiting_workshop.is_none()
        {
            let edit = Item::Resume(Some(Action::EditTree));
            rows.push(button(edit, "Workshop", "Build a bot of your own. This round will wait."));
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
        rows.extend(self.sharing_rows(shared));
        rows.extend(choices);
        rows.push(button(Item::Restart, "Restart", "Start a new round with the choices above."));
        rows.push(settings::entry(Item::Settings));
        rows.push(button(Item::Menu, shared.way_out(), "Leave this round."));
        let is_presenters = |row: &Row<Item>| {
            matches!(
                row.id,
                Item::Save
                    | Item::Load
                    | Item::Wipe
                    | Item::Share(_)
                    | Item::Record
                    | Item::Settings
            )
        };
        rows.retain(|row| shared.kiosk.is_none() || !is_presenters(row));
        rows
    }

    fn is_a_link(way: Way, shared: &Shared) -> bool {
        way == Way::Link || (way == Way::Moment && shared.link_to("").is_some())
    }

    fn left_out(&self, way: Way, shared: &Shared) -> Vec<&'static str> {
        if Self::is_a_link(way, shared) {
            &self.left_out_of_link
        } else {
            &self.left_out_of_command
        }
        .clone()
    }

    fn sharing_rows(&self, shared: &Shared) -> Vec<Row<Item>> {
        let mut rows = Vec::new();
        for (way, is_offered, label, help) in [
            (Way::Command, !IS_WEB, "Copy command", "The command line that starts this set-up."),
            (
                Way::Link,
                shared.link_to("").is_some(),
                "Copy link",
                "A link that opens this set-up.",
            ),
            (
                Way::Moment,
                self.is_plain,
                "Copy this moment",
                "It opens this round at this tick, on this bot.",
            ),
        ] {
            let left_out = self.left_out(way, shared);
            let help = if left_out.is_empty() {
                help.into()
            } else {
                format!("It leaves out {}.", left_out.join(", and "))
            };
            rows.extend(
                is_offered.then(|| Row::new(Item::Share(way), label, &help, Control::Button)),
            );
        }
        rows.push(Row::new(
            Item::Record,
            "Save a replay",
            "One file with the whole round. It opens at this moment.",
            Control::Button,
        ));
        rows
    }

    pub(super) fn act(&mut self, action: Action, stage: &Stage, shared: &mut Shared) -> Outcome {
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
            Some((Item::Share(way), _)) => {
                let moment =
                    if way == Way::Moment { self.moment.clone() } else { Moment::default() };
                let link = Link { moment, ..self.link.clone() };
                return Outcome::Leave(Go::Share {
                    link,
                    as_link: Self::is_a_link(way, shared),
                    left_out: self.left_out(way, shared),
                });
            }
            Some((Item::Record, _)) => save_replay(stage, self.moment.clone(), shared),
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
