//! Opening a brain under a name of its own, saving it as it changes, and leaving it for other visitors.

use super::bench::{blueprint_of, renamed};
use super::shelf::{Change, Kept, MOST_OWN};
use super::{Opening, Workshop};
use crate::app::Shared;
use crate::app::cabinet::USUAL_VISITOR_BOTS;
use crate::common::error::BadInput;
use crate::launch::Launch;
use crate::mind::brain::BrainFile;
use crate::mind::brain::blueprint::{Blueprint, Edit};
use crate::platform::host;
use crate::scenes::Scene;

const FIRST_NAME: &str = "My bot";
/// This many of the day's best are opponents.
const MOST_RIVALS: usize = 3;
/// A name that needs a number is first cut to this many letters.
const LONGEST_STEM: usize = 34;

pub fn most_visitors(shared: &Shared) -> usize {
    shared.kiosk.as_ref().map_or(USUAL_VISITOR_BOTS, |kiosk| kiosk.visitor_bots) as usize
}

/// `wanted`, with a number after it if one of the scene's bots or of `taken` has that name.
fn free_name(wanted: &str, scene: &Scene, taken: &[&str]) -> String {
    let is_free = |name: &String| {
        !scene.kinds.iter().chain(taken).any(|other| other.to_lowercase() == name.to_lowercase())
    };
    let stem: String = wanted.chars().take(LONGEST_STEM).collect();
    let numbered = (2..).map(|number| format!("{stem} {number}"));
    [wanted.to_owned()].into_iter().chain(numbered).find(is_free).expect("the numbers never end")
}

/// The day's best bots, the best first. One that cannot be read is passed over.
pub fn todays_best(scene: &Scene, shared: &Shared) -> Vec<BrainFile> {
    let today = Some(host::today());
    let mut best: Vec<BrainFile> = Vec::new();
    for kept in shared.shelf.visitors(scene).into_iter().filter(|kept| kept.day == today) {
        if best.len() == MOST_RIVALS.min(most_visitors(shared)) {
            break;
        }
        let name =
            free_name(&kept.name, scene, &best.iter().map(|brain| brain.name).collect::<Vec<_>>());
        let brain = scene.brain_from(&kept.name, &kept.text).ok();
        best.extend(brain.and_then(|brain| renamed(scene, &brain, &name).ok()));
    }
    best
}

/// The bot that was left today under this name, which leaving it again will replace.
pub fn left_today(scene: &Scene, name: &str, shared: &Shared) -> Option<Kept> {
    let today = Some(host::today());
    let mut visitors = shared.shelf.visitors(scene).into_iter();
    visitors.find(|kept| kept.day == today && kept.name == name).cloned()
}

/// Enters as many of the day's best as there is room for, and returns their names.
pub fn seat_visitors(launch: &mut Launch, shared: &Shared) -> Vec<&'static str> {
    let mut seated = Vec::new();
    for brain in todays_best(launch.scene, shared) {
        let name = brain.name;
        seated.extend(launch.add_guest(brain).is_ok().then_some(name));
    }
    seated
}

/// A brain as it is opened.
pub struct Opened {
    pub blueprint: Blueprint,
    /// What the shelf has of it already.
    pub stored: Option<Kept>,
    /// One that has been brought is kept at once. A copy of one of ours is kept once it has changed.
    pub is_brought: bool,
}

/// With no brain it opens the one that was changed last, or in a kiosk always the beginner's.
pub fn open(Opening { scene, brain }: &Opening, shared: &Shared) -> Result<Opened, BadInput> {
    let kit =
        scene.kit.ok_or(BadInput::new(scene.name, "the Workshop builds no bots for this scene"))?;
    let own = if shared.kiosk.is_some() { Vec::new() } else { shared.shelf.own(scene) };
    let latest = || own.iter().find_map(|kept| scene.brain_from(&kept.name, &kept.text).ok());
    let starter = scene.example(kit.examples[0]);
    let brain = brain.clone().or_else(latest).unwrap_or(starter.clone());
    let mut blueprint =
        blueprint_of(scene, &brain).map_err(|cause| BadInput::new(&brain.path, cause))?;

    let tidy_text = blueprint.text(scene.name);
    let mut stored = None;
    let mut other_names = Vec::new();
    for kept in own {
        if stored.is_none() && (kept.text == *brain.text || kept.text == tidy_text) {
            stored = Some(kept.clone());
        } else {
            other_names.push(kept.name.as_str());
        }
    }

    let is_ours =
        brain.shipped || kit.examples.iter().any(|file| scene.example(file).text == brain.text);
    if is_ours {
        // What was said of it would soon be untrue.
        blueprint.about.clear();
        blueprint.name = if brain.text == starter.text {
            FIRST_NAME.into()
        } else {
            format!("My {}", brain.name)
        };
    }
    blueprint.name = free_name(&blueprint.name, scene, &other_names);
    Ok(Opened { blueprint, stored, is_brought: !is_ours })
}

impl Workshop {
    fn as_kept(&self) -> Kept {
        let brain = self.bench.brain();
        Kept {
            scene: self.bench.scene.name.into(),
            name: brain.name.into(),
            day: None,
            rating: None,
            text: brain.text.to_string(),
        }
    }

    /// Stores the brain, unless that has been done. A kiosk keeps only the bots that are left in it.
    pub fn save(&mut self, shared: &mut Shared) {
        self.seconds_unsaved = 0.0;
        if !std::mem::take(&mut self.needs_saving) || shared.kiosk.is_some() {
            return;
        }
        self.needs_room =
            self.stored.is_none() && shared.shelf.own(self.bench.scene).len() >= MOST_OWN;
        if self.needs_room {
            let cause = format!(
                "it keeps {MOST_OWN} bots for a scene, so this one is not kept. Make room for it in the Workshop's menu"
            );
            self.refusal = Some(cause.clone());
            shared.failure = Some(BadInput::new("the Workshop", cause));
            return;
        }
        let new = Some(self.as_kept());
        let old = std::mem::replace(&mut self.stored, new.clone());
        if old != new {
            shared.shelf.change(Change { old, new, most_visitors: 0 }, &mut shared.storage);
        }
    }

    /// Deletes another of the owner's brains, by its index among them, and saves this in its place.
    pub(super) fn save_in_place_of(&mut self, index: usize, shared: &mut Shared) {
        let old = shared.shelf.own(self.bench.scene).get(index).map(|&kept| kept.clone());
        shared.shelf.change(Change { old, new: None, most_visitors: 0 }, &mut shared.storage);
        self.needs_saving = true;
        self.save(shared);
    }

    pub(super) fn delete(&mut self, shared: &mut Shared) {
        self.needs_saving = false;
        shared.shelf.change(
            Change { old: self.stored.take(), new: None, most_visitors: 0 },
            &mut shared.storage,
        );
    }

    /// Names the bot by a visitor's initials, and puts it among the day's. Leaving it again replaces it.
    pub(super) fn leave_under(&mut self, initials: &str, shared: &mut Shared) {
        let scene = self.bench.scene;
        let today = Some(host::today());
        let visitors = shared.shelf.visitors(scene);
        let others =
            visitors.iter().filter(|&&kept| kept.day == today && Some(kept) != self.left.as_ref());
        let taken: Vec<_> = others
            .map(|kept| kept.name.as_str())
            .chain(self.rivals.iter().map(|rival| rival.name))
            .collect();
        let name = free_name(initials, scene, &taken);
        self.edit(Edit::Rename(name.clone()));
        self.bench.end_step();
        self.post(Kept { day: today, ..self.as_kept() }, shared);
        let is_kept =
            shared.shelf.visitors(scene).into_iter().any(|kept| Some(kept) == self.left.as_ref());
        shared.news = Some(match is_kept {
            true => format!(
                "{name} is among today's bots. The best {MOST_RIVALS} are everyone's opponents"
            ),
            false => format!("Today's list is full of bots that rank above {name}"),
        });
    }

    /// A bot may be left before its ladder is complete, so its rating is brought up to date then.
    pub(super) fn update_rating(&mut self, shared: &mut Shared) {
        let rating = self.ladder.rating().map(|points| points as u32);
        let is_stale = |left: &Kept| left.rating != rating && left.text == *self.bench.brain().text;
        if let Some(left) =
            self.left.clone().filter(|left| self.ladder.is_complete() && is_stale(left))
        {
            self.post(left, shared);
        }
    }

    fn post(&mut self, kept: Kept, shared: &mut Shared) {
        let new = Some(Kept { rating: self.ladder.rating().map(|points| points as u32), ..kept });
        let old = std::mem::replace(&mut self.left, new.clone());
        shared
            .shelf
            .change(Change { old, new, most_visitors: most_visitors(shared) }, &mut shared.storage);
    }
}
