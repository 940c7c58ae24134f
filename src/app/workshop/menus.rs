//! What opens over the Workshop: its menu, the lists of bots, initials, and the code to take a bot home.

use super::clause::leaf_of;
use super::keeping::most_visitors;
use super::shelf::Change;
use super::{Opening, Workshop, cards};
use crate::app::controls::Action;
use crate::app::list::{List, Row};
use crate::app::scores::Initials;
use crate::app::shared::Download;
use crate::app::{Go, Shared};
use crate::gfx::widgets::Control;
use crate::launch::packing;
use crate::mind::brain::blueprint::{Blueprint, Machine, Shape};
use crate::mind::brain::{BrainFile, Role};
use crate::scenes::Scene;
use qrcodegen::{QrCode, QrCodeEcc};

pub enum Overlay {
    Menu(Menu, List),
    Initials(Initials),
    /// The code, or else why there can be none.
    TakeHome(Result<QrCode, String>),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Menu {
    Main,
    Open,
    Visitors,
    Delete,
    MakeRoom,
}

#[derive(Clone, Copy)]
pub enum Item {
    Close,
    Show(Menu),
    LeaveHere,
    TakeHome,
    SaveFile,
    SwitchView,
    /// Each has an index in its own list.
    Example(usize),
    Own(usize),
    Remove(usize),
    Replace(usize),
    NewMachine,
    Scene(&'static Scene),
    Delete,
    Leave,
}

impl Overlay {
    pub fn main_menu() -> Self {
        Self::Menu(Menu::Main, List::default())
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::Menu(Menu::Main, _) => "menu",
            Self::Menu(..) => "list",
            Self::Initials(_) => "initials",
            Self::TakeHome(_) => "code",
        }
    }
}

impl Menu {
    pub fn title(self) -> &'static str {
        match self {
            Self::Main => "WORKSHOP",
            Self::Open => "OPEN A BOT",
            Self::Visitors => "VISITORS' BOTS",
            Self::Delete => "DELETE THIS BOT?",
            Self::MakeRoom => "MAKE ROOM",
        }
    }
}

fn button(item: Item, label: &str, help: &str) -> Row<Item> {
    Row::new(item, label, help, Control::Button)
}

impl Workshop {
    pub(super) fn rows(&self, menu: Menu, shared: &Shared) -> Vec<Row<Item>> {
        match menu {
            Menu::Main => self.main_rows(shared),
            Menu::Open => self.rows_to_open(shared),
            Menu::Delete => vec![
                button(Item::Close, "Keep it", ""),
                button(Item::Delete, "Delete it", "This cannot be undone."),
            ],
            Menu::MakeRoom => {
                let mut rows = vec![button(Item::Close, "Keep them all", "")];
                for (index, kept) in shared.shelf.own(self.bench.scene).into_iter().enumerate() {
                    let label = format!("Delete {}", kept.name);
                    rows.push(button(Item::Replace(index), &label, "This cannot be undone."));
                }
                rows
            }
            Menu::Visitors => {
                let mut rows = vec![button(Item::Close, "Done", "")];
                for (index, kept) in shared.shelf.visitors(self.bench.scene).into_iter().enumerate()
                {
                    let rating = kept
                        .rating
                        .map_or("no rating".into(), |rating| format!("a rating of {rating}"));
                    let help = format!(
                        "It was left on {}, with {rating}.",
                        kept.day.as_deref().unwrap_or_default()
                    );
                    rows.push(button(Item::Remove(index), &format!("Remove {}", kept.name), &help));
                }
                rows
            }
        }
    }

    fn main_rows(&self, shared: &Shared) -> Vec<Row<Item>> {
        let is_at_home = shared.kiosk.is_none();
        let view = if self.are_cards() { "Full view" } else { "Show as cards" };
        let has_visitors = !shared.shelf.visitors(self.bench.scene).is_empty();
        let parting = if self.needs_room {
            "Your bot will be lost, since there is no room for it."
        } else if is_at_home {
            "Your bot is saved as you change it."
        } else {
            "Your bot is kept only if you have left it here."
        };
        let rows = [
            (true, button(Item::Close, "Carry on building", "")),
            (
                self.needs_room,
                button(
                    Item::Show(Menu::MakeRoom),
                    "Make room for this bot",
                    "It is not saved until you delete another.",
                ),
            ),
            (
                most_visitors(shared) > 0,
                button(
                    Item::LeaveHere,
                    "Leave it here for others to beat",
                    "It goes on today's ladder, under three initials.",
                ),
            ),
            (
                true,
                button(
                    Item::TakeHome,
                    "Take it home on your phone",
                    "A link, and a code for your phone, that hold this bot.",
                ),
            ),
            (
                is_at_home,
                button(
                    Item::SaveFile,
                    "Save as a file",
                    "An ordinary brain file, for --brain or a text editor.",
                ),
            ),
            (
                cards::branches(self.bench.blueprint()).is_some(),
                button(Item::SwitchView, view, "Cards are the simple shape of a behaviour tree."),
            ),
            (
                true,
                button(
                    Item::Show(Menu::Open),
                    "Open another bot",
                    "A new one, one of ours, or one for another game.",
                ),
            ),
            (
                self.stored.is_some(),
                button(Item::Show(Menu::Delete), "Delete this bot", "It asks first."),
            ),
            (
                is_at_home && has_visitors,
                button(
                    Item::Show(Menu::Visitors),
                    "Visitors' bots",
                    "Remove any that should not be on show.",
                ),
            ),
            (true, button(Item::Leave, "Leave the Workshop", parting)),
        ];
        rows.into_iter().filter_map(|(is_offered, row)| is_offered.then_some(row)).collect()
    }

    fn rows_to_open(&self, shared: &Shared) -> Vec<Row<Item>> {
        let scene = self.bench.scene;
        let mut rows = Vec::new();
        for (index, file) in self.bench.kit.examples.iter().enumerate() {
            let label =
                if index == 0 { "A new bot".into() } else { format!("A copy of our {file}") };
            rows.push(button(
                Item::Example(index),
                &label,
                "You can change it, rank it and play against it.",
            ));
        }
        rows.push(button(
            Item::NewMachine,
            "A new state machine",
            "It starts with one state, and no ways out.",
        ));
        for other in shared
            .scenes()
            .into_iter()
            .filter(|other| other.kit.is_some() && other.name != scene.name)
        {
            rows.push(button(
                Item::Scene(other),
                &format!("A bot for {}", other.title),
                other.pitch,
            ));
        }
        for (index, kept) in
            shared.shelf.own(scene).into_iter().enumerate().filter(|_| shared.kiosk.is_none())
        {
            rows.push(button(Item::Own(index), &kept.name, "One of your own."));
        }
        rows
    }

    pub(super) fn act_in_overlay(&mut self, action: Action, shared: &mut Shared) -> Option<Go> {
        let mut overlay = self.overlay.take()?;
        let is_going_back = matches!(action, Action::Back | Action::Pause);
        match &mut overlay {
            Overlay::Menu(..) | Overlay::TakeHome(_) if is_going_back => return None,
            Overlay::Menu(menu, list) => {
                if let Some((item, _)) = list.act(action, &self.rows(*menu, shared)) {
                    return self.take(item, shared);
                }
            }
            Overlay::TakeHome(code) => {
                if action == Action::Confirm && code.is_ok() && shared.kiosk.is_none() {
                    shared.news = self
                        .query()
                        .is_some_and(|query| shared.copy_link(&query))
                        .then(|| "Copied".into());
                }
            }
            Overlay::Initials(initials) => {
                let is_blank = initials.text().trim_matches('-').is_empty();
                if is_blank && is_going_back {
                    return None;
                }
                if initials.act(action) && !is_blank {
                    self.leave_under(initials.text().trim_matches('-'), shared);
                    // With nowhere for a link to point, there is nothing more to offer.
                    overlay = Overlay::TakeHome(Ok(self.code(shared).ok()?));
                }
            }
        }
        self.overlay = Some(overlay);
        None
    }

    /// The overlay has been closed, unless this opens another.
    fn take(&mut self, item: Item, shared: &mut Shared) -> Option<Go> {
        let scene = self.bench.scene;
        let open = |brain| Some(Go::Workshop(Opening { scene, brain }));
        match item {
            Item::Close => {}
            Item::Show(menu) => {
                self.save(shared);
                self.overlay = Some(Overlay::Menu(menu, List::default()));
            }
            Item::LeaveHere => self.overlay = Some(Overlay::Initials(Initials::default())),
            Item::TakeHome => self.overlay = Some(Overlay::TakeHome(self.code(shared))),
            Item::SaveFile => {
                shared.download =
                    Some(Download { kind: "brain", text: self.bench.brain().text.to_string() })
            }
            Item::SwitchView => self.switch_view(),
            Item::Example(index) => {
                return open(Some(scene.example(self.bench.kit.examples[index])));
            }
            Item::NewMachine => return open(self.new_machine()),
            Item::Scene(scene) => return Some(Go::Workshop(Opening { scene, brain: None })),
            Item::Own(index) => {
                let kept = *shared.shelf.own(scene).get(index)?;
                match scene.brain_from(&kept.name, &kept.text) {
                    Ok(brain) => return open(Some(brain)),
                    Err(damage) => shared.failure = Some(damage),
                }
            }
            Item::Remove(index) => {
                let old = shared.shelf.visitors(scene).get(index).map(|&kept| kept.clone());
                self.left.take_if(|left| Some(&*left) == old.as_ref());
                shared
                    .shelf
                    .change(Change { old, new: None, most_visitors: 0 }, &mut shared.storage);
                self.overlay = Some(Overlay::Menu(Menu::Visitors, List::default()));
            }
            Item::Replace(index) => self.save_in_place_of(index, shared),
            Item::Delete => {
                self.delete(shared);
                return open(None);
            }
            Item::Leave => return Some(self.leave(shared)),
        }
        None
    }

    /// It starts in a state that needs nothing to act on.
    fn new_machine(&self) -> Option<BrainFile> {
        let scene = self.bench.scene;
        let mut leaves = self.bench.kit.terms.iter().filter_map(|term| leaf_of(scene, term.word));
        let start = leaves.find(|leaf| leaf.role == Role::State && !leaf.can_fail)?.name.into();
        let shape = Shape::Machine(Machine { start, transitions: Vec::new() });
        let blueprint = Blueprint {
            name: "My machine".into(),
            about: String::new(),
            params: Vec::new(),
            shape,
        };
        scene.brain_from("the Workshop", &blueprint.text(scene.name)).ok()
    }

    /// Of the link that opens this bot in the Workshop, unless it is too large for one.
    pub(super) fn query(&self) -> Option<String> {
        Some(format!(
            "scene={}&workshop=1&brain={}",
            self.bench.scene.name,
            packing::pack(&self.bench.brain().text)?
        ))
    }

    fn code(&self, shared: &Shared) -> Result<QrCode, String> {
        let too_large = "This bot is too large for a link, and can travel only as a file.";
        let no_address = "A link needs the address of a page that has Mindcade. Whoever looks after this computer can put one in settings.toml, as `address`.";
        let link = shared.link_to(&self.query().ok_or(too_large)?).ok_or(no_address)?;
        QrCode::encode_binary(link.as_bytes(), QrCodeEcc::Low).map_err(|_| too_large.into())
    }
}
