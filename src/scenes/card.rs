//! What a scene gives the arcade.

use super::View;
use super::engine::Engine;
use super::kit::Kit;
use crate::common::identity::{Badge, Identity};
use crate::gfx::{Canvas, Rect};
use crate::mind::brain::{Leaf, Lexicon};

use crate::mind::senses::Sense;
use crate::sim::level::Mode;
use crate::sim::outside::Door;
use crate::sim::{Game, Setup};
use glam::Vec2;

/// What the two buttons do, if anything: a name and a line of help.
type Buttons = [Option<(&'static str, &'static str)>; 2];

/// How fingers work a cursor. A touch is the first button, pressed at that place.
#[derive(Clone, Copy)]
pub struct Touch {
    /// What a tap and a drag do, in a few words.
    pub tap: &'static str,
    pub drag: Option<&'static str>,
    pub second: SecondButton,
}

/// What becomes of the second button, since a finger has only one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SecondButton {
    /// It would lead to the toolbar, which can simply be tapped.
    Toolbar,
    InFooter,
    /// A drag holds it down, and only a tap is the first button.
    OnDrag,
}

pub struct Scene {
    /// For the command line, and its folder under `levels/`.
    pub name: &'static str,
    pub title: &'static str,
    /// The heading of its row in the menu.
    pub shelf: &'static str,
    /// A few words for its tile.
    pub tagline: &'static str,
    /// A sentence for its preview.
    pub pitch: &'static str,
    /// A sentence for its intro card.
    pub goal: &'static str,
    /// What the score counts.
    pub unit: &'static str,
    /// The word between the names of a catcher and the caught.
    pub verb: &'static str,
    /// The minds on show, each with a line about it.
    pub minds: &'static [(Identity, &'static str)],
    /// 2 or 3.
    pub dimensions: usize,
    /// Whether the arcade shows its clock and standings. If not, its view does.
    pub has_leaderboard: bool,
    /// Whether the mouse points at places. If not, it steers.
    pub has_cursor: fn(&Setup) -> bool,
    pub seating: Seating,
    /// How much of a round a preview skips, since little has happened by then.
    pub warm_up_seconds: f32,
    /// How many times faster than usual a person may run it. A learner needs far more than a game.
    pub top_speed: f32,
    pub default_level: &'static str,
    /// What a level's `mode` may be. The first is the default.
    pub modes: &'static [Mode],
    pub creation: Option<Creation>,
    /// All that its competing minds are told.
    pub senses: &'static [Sense],
    /// The words that its brain files may use, and the numbers that their expressions may read.
    pub leaves: &'static [Leaf],
    pub readings: &'static [Sense],
    /// What the Workshop needs, if its bots can be built there.
    pub kit: Option<&'static Kit>,
    /// Each kind of bot that runs a shipped brain, and that brain's file under `levels/NAME/brains`.
    pub brains: &'static [(&'static str, &'static str)],
    /// How many brain files a round can take.
    pub most_guests: usize,
    /// How programs, the league and Python get in, if they can.
    pub door: Option<&'static Door>,
    /// The names of its own kinds of contestant, which no brain file may take.
    pub kinds: &'static [&'static str],
    pub guide: Guide,

    pub buttons: fn(&Setup) -> Buttons,
    /// One more line for its intro card.
    pub tip: fn(&Setup) -> &'static str,
    /// The card's line on how the winner is decided.
    pub victory: fn(&Setup) -> String,
    /// Where Tune opens, for a mind that has no parameters under its own name.
    pub first_slider: &'static str,
    /// `None` where the player is steered, by a stick on the screen.
    pub touch: fn(&Setup) -> Option<Touch>,

    /// Draws its picture, about 64 wide, centred on a point.
    pub icon: fn(&mut Canvas, Vec2),
    /// Draws a contestant at a point, with a radius, after some seconds.
    pub portrait: fn(&mut Canvas, Identity, Vec2, f32, f32),
    /// Its game and its view. [`Scene::of`] fills this in.
    pub engine: Engine,
}

/// Whether up to four can play, and how they see it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seating {
    One,
    Shared,
    Split,
}

/// A scene's "how it works" page.
pub struct Guide {
    pub idea: &'static str,
    pub topics: &'static [Topic],
    pub experiment: &'static str,
}

pub struct Topic {
    pub title: &'static str,
    pub words: &'static str,
    /// The file to read.
    pub file: &'static str,
    pub picture: Picture,
}

pub enum Picture {
    /// A real bot of this kind, as it thinks.
    Mind(Identity),
    /// Draws in an area, after some seconds.
    Drawn(fn(&mut Canvas, Rect, f32)),
}

/// What a person can make in a scene, and keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Creation {
    Map,
    /// What a learner has learned, which is worth trying on any level.
    Weights,
}

impl Scene {
    /// A card for this game and view. It has no words yet, and the usual answer to all else.
    pub const fn of<G: Game, V: View<G>>() -> Self {
        let engine = Engine::of::<G, V>();
        Self {
            name: "",
            title: "",
            shelf: "",
            tagline: "",
            pitch: "",
            goal: "",
            unit: "points",
            verb: "caught",
            minds: &[],
            dimensions: 2,
            has_leaderboard: false,
            has_cursor: |_| false,
            seating: Seating::One,
            warm_up_seconds: 0.0,
            top_speed: 4.0,
            default_level: "plain",
            modes: &[],
            creation: None,
            senses: &[],
            leaves: &[],
            readings: &[],
            kit: None,
            brains: &[],
            most_guests: 0,
            door: None,
            kinds: &[],
            guide: Guide { idea: "", topics: &[], experiment: "" },
            buttons: |_| [None, None],
            tip: |_| "",
            victory: |_| "The highest score wins.".into(),
            first_slider: "",
            touch: |_| None,
            icon: |canvas, at| canvas.badge(Badge::Player, at, 16.0),
            portrait: |canvas, who, at, radius, _| canvas.badge(who.badge, at, 0.8 * radius),
            engine,
        }
    }

    pub fn lexicon(&self) -> Lexicon<'static> {
        Lexicon { leaves: self.leaves, readings: self.readings }
    }

    /// How many guests a round can take, brain files and programs together.
    pub fn seats(&self) -> usize {
        self.door.map_or(self.most_guests, |door| door.seats)
    }
}
