//! What a scene gives the arcade.

use super::{Content, SceneFile};
use crate::gfx::eye::Lens;
use crate::gfx::theme::{FOOTER, MARGIN};
use crate::gfx::{Canvas, Rect};
use crate::sim::brain::{BrainFile, Leaf};
use crate::sim::level::{self, Level, Mode};
use crate::sim::params::{Param, Params};
use crate::sim::report::Identity;
use crate::sim::terrain::{Ground, Terrain};
use crate::sim::{AgentId, Event, Setup, Sim};
use glam::{Vec2, vec2};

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
    pub has_cursor: bool,
    pub seating: Seating,
    /// How much of a round a preview skips, since little has happened by then.
    pub warm_up_seconds: f32,
    pub default_level: &'static str,
    /// What a level's `mode` may be. The first is the default.
    pub modes: &'static [Mode],
    pub ground: Ground,
    pub params: &'static [Param],
    /// Why some parameters, each within its range, cannot go together or on this terrain.
    pub refusal: fn(&Params, &Terrain) -> Option<String>,
    /// The words that its brain files may use.
    pub leaves: &'static [Leaf],
    /// Each kind of bot that runs a shipped brain, and that brain's file under `levels/NAME/brains`.
    pub brains: &'static [(&'static str, &'static str)],
    /// How many brain files a round can take.
    pub most_guests: usize,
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
    pub start: fn(&Setup) -> Box<dyn Sim>,
    pub view: fn() -> Box<dyn View>,
    /// Draws its picture, about 64 wide, centred on a point.
    pub icon: fn(&mut Canvas, Vec2),
    /// Draws a contestant at a point, with a radius, after some seconds.
    pub portrait: fn(&mut Canvas, Identity, Vec2, f32, f32),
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

impl Scene {
    pub fn takes_entrants(&self) -> bool {
        self.kinds.contains(&crate::sim::entrant::ENTRANT.kind)
    }

    /// A shipped brain for each kind that runs one, under that kind's name.
    pub fn shipped_brains(&self) -> Vec<BrainFile> {
        let folder = format!("{}/brains", self.name);
        let read = |&(kind, file)| {
            let source = level::shipped(&folder).find(|shipped| shipped.0 == file)?.1;
            let Content::Brain(mut brain) = SceneFile::parse(&source).ok()?.content else {
                return None;
            };
            (brain.name, brain.shipped) = (kind, true);
            Some(brain)
        };
        self.brains.iter().map(|brain| read(brain).expect("shipped brains are tested")).collect()
    }

    /// The shipped levels, with the default first.
    pub fn levels(&self) -> Vec<Level> {
        let parse = |(id, source)| match SceneFile::parse(&source).map(|file| file.content) {
            Ok(Content::Level(level)) => Level { id: String::from(id), shipped: true, ..level },
            _ => panic!("shipped levels are tested"),
        };
        let mut levels: Vec<Level> = level::shipped(self.name).map(parse).collect();
        levels.sort_by_key(|level| level.id != self.default_level);
        levels
    }
}

/// How the arcade wants a scene shown in this frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Framing {
    /// The part of the canvas to keep the subject in.
    pub area: Rect,
    pub subject: Option<AgentId>,
    /// How far the picture is from the tick before last (0) to the last (1).
    pub blend: f32,
    /// In X-ray, how far the subject can sense.
    pub sight: Option<f32>,
    /// Where a map may go, if one is wanted.
    pub map: Option<Rect>,
    /// Where a view that shows its own clock and standings may put them.
    pub scores: Option<Rect>,
    /// Whether the subject was picked by nobody, so that the view may choose its own angles.
    pub directed: bool,
    pub shake: bool,
    /// Whether a person can work the view's own tools now. If not, they are left out.
    pub has_tools: bool,
    /// On the canvas. A finger needs a taller toolbar than a mouse does.
    pub least_tool_height: f32,
}

impl Framing {
    /// Whether the round is on show, and not behind a menu or a card.
    pub fn has_captions(&self) -> bool {
        self.scores.is_some() || self.sight.is_some()
    }

    /// The top right of a view's own readouts.
    pub fn corner(&self, canvas: &Canvas) -> Vec2 {
        vec2(self.area.right().min(canvas.size.x - MARGIN), MARGIN)
    }

    /// How far down a view's own panels may reach.
    pub fn foot(&self, canvas: &Canvas) -> f32 {
        self.scores.unwrap_or(self.area).bottom().min(canvas.size.y - FOOTER - 12.0)
    }

    /// Where a world that is shown whole may go: under the readouts, and `spare` above the foot.
    pub fn under_captions(&self, spare: f32) -> Rect {
        let whole = self.area;
        match whole.x {
            0.0 => {
                let height = (whole.h - 132.0 - spare - FOOTER).max(60.0);
                Rect::new(MARGIN, 132.0, whole.w - 2.0 * MARGIN, height)
            }
            _ if self.has_captions() => {
                Rect { y: whole.y + 86.0, h: whole.h - 86.0 - spare, ..whole }
            }
            _ => Rect { w: whole.w - MARGIN, ..whole },
        }
    }
}

/// Draws a scene. It is only ever lent the simulation, so it cannot change it.
pub trait View {
    /// Called after every tick.
    fn react(&mut self, sim: &dyn Sim, events: &[Event]);
    /// Called after a jump in time, to drop effects that belong to another moment.
    fn forget(&mut self);
    /// Called once a frame, with the seconds that have passed on the wall and in the game.
    fn update(&mut self, sim: &dyn Sim, framing: &Framing, real: f32, played: f32);
    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas);
    fn lens(&self) -> Lens<'_>;
}
