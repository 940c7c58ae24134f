//! What draws a scene, and how the arcade asks it to.

use super::Scoreboard;
use crate::gfx::eye::Lens;
use crate::gfx::theme::{FOOTER, MARGIN};
use crate::gfx::{Canvas, Color, Rect};
use crate::mind::trace::AnyTrace;
use crate::sim::{AgentId, Event, Game, Round, Sim};
use glam::{Vec2, vec2};
use std::any::Any;
use std::marker::PhantomData;

/// Draws a game. It is only ever lent the round, so it cannot change it.
pub trait View<G: Game>: Default + 'static {
    /// Called after every tick.
    fn react(&mut self, _round: &Round<G>, _events: &[Event]) {}

    /// Called after a jump in time, to drop effects that belong to another moment.
    fn forget(&mut self) {}

    /// Called once a frame, with the seconds that have passed on the wall and in the game.
    fn update(&mut self, round: &Round<G>, framing: &Framing, real: f32, played: f32);

    fn draw(&self, round: &Round<G>, framing: &Framing, canvas: &mut Canvas);

    /// How places in the world are found on the canvas.
    fn lens(&self) -> Lens<'_>;

    /// What the scoreboard shows while the round is on show, if the scene has no leaderboard.
    fn scoreboard(&self, _round: &Round<G>, _framing: &Framing) -> Scoreboard {
        Scoreboard::default()
    }

    /// Draws the scene's own X-ray panel, in the colour of the bot whose trace it is.
    fn draw_trace(_trace: &G::Trace, _canvas: &mut Canvas, _area: Rect, _color: Color) {}
}

/// A [`View`] of any game, as the arcade sees it. It must be given rounds of its own scene.
pub trait AnyView {
    fn react(&mut self, sim: &dyn Sim, events: &[Event]);
    fn forget(&mut self);
    fn update(&mut self, sim: &dyn Sim, framing: &Framing, real: f32, played: f32);
    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas);
    fn lens(&self) -> Lens<'_>;
    fn draw_trace(&self, trace: &AnyTrace, canvas: &mut Canvas, area: Rect, color: Color);
}

/// Gives a view its game's types back.
pub(super) struct Typed<G, V> {
    view: V,
    game: PhantomData<G>,
}

impl<G: Game, V: View<G>> Typed<G, V> {
    pub fn new() -> Self {
        Self { view: V::default(), game: PhantomData }
    }

    fn round(sim: &dyn Sim) -> &Round<G> {
        (sim as &dyn Any).downcast_ref().expect("a view is given only its own scene's rounds")
    }
}

impl<G: Game, V: View<G>> AnyView for Typed<G, V> {
    fn react(&mut self, sim: &dyn Sim, events: &[Event]) {
        self.view.react(Self::round(sim), events);
    }

    fn forget(&mut self) {
        self.view.forget();
    }

    fn update(&mut self, sim: &dyn Sim, framing: &Framing, real: f32, played: f32) {
        self.view.update(Self::round(sim), framing, real, played);
    }

    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas) {
        let round = Self::round(sim);
        // It goes first, so that the world's labels keep off it.
        if framing.has_captions() {
            self.view.scoreboard(round, framing).draw(canvas, framing);
        }
        self.view.draw(round, framing, canvas);
    }

    fn lens(&self) -> Lens<'_> {
        self.view.lens()
    }

    fn draw_trace(&self, trace: &AnyTrace, canvas: &mut Canvas, area: Rect, color: Color) {
        let trace = trace.get().expect("a view is given only its own scene's traces");
        V::draw_trace(trace, canvas, area, color);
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
    /// Whether a menu is open over the round.
    pub is_covered: bool,
    /// Whether a person can work the view's own tools now. If not, they are left out.
    pub has_tools: bool,
    /// On the canvas. A finger needs a taller toolbar than a mouse does.
    pub least_tool_height: f32,
}

impl Framing {
    /// Whether the round is on show, and not behind a menu or a card.
    pub fn has_captions(&self) -> bool {
        !self.is_covered && (self.scores.is_some() || self.sight.is_some())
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
