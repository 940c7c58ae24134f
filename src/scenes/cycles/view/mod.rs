//! Drawing the board, the walls and the cycles, and in X-ray everyone's territory.

pub mod figures;
mod panel;

use super::board::{SIZE, Squares, territory};
use super::game::{LightCycles, Phase};
use super::riders::Rider;
use super::scores;
use super::xray::SearchTree;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{DANGER, EDGE, GROUND, IDLE, PANEL, TEXT, badge_color};
use crate::gfx::{Canvas, Color, Layer, Rect, Shape, Tint, Type, centred, inset};
use crate::scenes::{Framing, Readout, Scoreboard, View};
use crate::sim::{AgentId, DT, Event, Game, Happening, Round};
use glam::{IVec2, Vec2, vec2};

const RIM: Color = Color::from_hex(0x3F6FD8);
/// Everyone is named for this many moves of a bout.
const NAMING_MOVES: u32 = 12;
/// The scoreboard has room for this many sides.
const MOST_READOUTS: usize = 5;

#[derive(Default)]
pub struct CyclesView {
    camera: Camera,
    particles: Particles,
    may_shake: bool,
}

impl View<LightCycles> for CyclesView {
    fn react(&mut self, round: &Round<LightCycles>, events: &[Event]) {
        for event in events {
            let Some(who) = round.game.who(event.victim().unwrap_or(event.agent)) else { continue };
            let (at, color) = (event.position.truncate(), badge_color(who.badge));
            let reach = if event.what == Happening::Collected { 9.0 } else { 3.5 };
            self.particles.add(Look::Ripple(reach), at, Vec2::ZERO, color, 0.7);
            if event.victim().is_some() {
                self.particles.burst(at, 4.0, 70, color);
                self.camera.shake(if self.may_shake { 0.7 } else { 0.0 });
            }
        }
        self.particles.advance(DT);
    }

    fn forget(&mut self) {
        self.particles = Particles::default();
    }

    fn update(&mut self, _: &Round<LightCycles>, framing: &Framing, real: f32, _: f32) {
        let size = SIZE.as_vec2();
        self.may_shake = framing.shake;
        self.camera.fit((size - 1.0) / 2.0, size, inset(framing.under_captions(0.0), 8.0), real);
    }

    fn scoreboard(&self, round: &Round<LightCycles>, _: &Framing) -> Scoreboard {
        let game = &round.game;
        let sides = scores::standings(&game.riders).into_iter().take(MOST_READOUTS);
        let mut readouts: Vec<_> = sides
            .map(|side| Readout::new(side.who.label, side.score, badge_color(side.who.badge)))
            .collect();
        readouts.push(Readout::new(
            "BOUT",
            format!("{}/{}", game.bout, 2 * game.params.wins - 1),
            TEXT,
        ));
        Scoreboard::of(readouts)
    }

    fn draw(&self, round: &Round<LightCycles>, framing: &Framing, canvas: &mut Canvas) {
        let game = &round.game;
        canvas.layer = Layer::World;
        self.draw_board(game, canvas);
        if framing.sight.is_some() {
            self.draw_territory(game, framing, canvas);
        }
        for (id, rider) in (0..).zip(&game.riders) {
            self.draw_rider(game, id, rider, framing, canvas);
        }
        self.particles.draw(canvas, &self.camera);
        if let Phase::Resting { winner } = game.phase
            && framing.has_captions()
        {
            self.draw_banner(winner.map(|id| &game.riders[id as usize]), canvas);
        }
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }

    fn draw_trace(tree: &SearchTree, canvas: &mut Canvas, area: Rect, color: Color) {
        panel::draw(canvas, area, tree, color);
    }
}

impl CyclesView {
    fn place(&self, square: IVec2) -> Vec2 {
        self.camera.to_canvas(square.as_vec2())
    }

    fn floor(&self) -> Rect {
        self.camera.rect_to_canvas(Vec2::splat(-0.5), SIZE.as_vec2() - 0.5)
    }

    fn draw_board(&self, game: &LightCycles, canvas: &mut Canvas) {
        let (floor, side) = (self.floor(), self.camera.zoom());
        canvas.draw(
            Shape::rect(inset(floor, -4.0), 8.0).fill(GROUND.towards(PANEL, 0.6)).stroke(3.0, RIM),
        );
        for (axis, count) in [(Vec2::X, SIZE.x), (Vec2::Y, SIZE.y)] {
            for line in 1..count {
                let from = floor.point() + axis * side * line as f32;
                canvas.draw(
                    Shape::line(from, from + floor.size() * (1.0 - axis), 1.0)
                        .fill(EDGE.faded(0.6)),
                );
            }
        }
        for block in game.blocks.iter() {
            let shape =
                Shape::rect(centred(self.place(block), Vec2::splat(0.82 * side)), 0.15 * side);
            canvas.draw(shape.fill(GROUND.towards(RIM, 0.35)).stroke(2.5, RIM));
        }
    }

    fn draw_territory(&self, game: &LightCycles, framing: &Framing, canvas: &mut Canvas) {
        let heads = Squares::of(game.riding().map(|(_, rider)| rider.head()));
        for (id, rider) in game.riding() {
            let head = Squares::of([rider.head()]);
            let [own, _] = territory(game.free, head, heads.without(head));
            let strength = if framing.subject == Some(id) { 0.15 } else { 0.07 };
            let color = badge_color(rider.who.badge).faded(strength);
            figures::tint(canvas, own, self.camera.zoom(), color, |square| self.place(square));
        }
    }

    fn draw_rider(
        &self,
        game: &LightCycles,
        id: AgentId,
        rider: &Rider,
        framing: &Framing,
        canvas: &mut Canvas,
    ) {
        let side = self.camera.zoom();
        let color = badge_color(rider.who.badge);
        let at = self.camera.to_canvas(game.place_of(rider, framing.blend));
        let bends = rider
            .trail
            .array_windows()
            .filter(|&&[before, here, after]| here - before != after - here);
        let mut corners = vec![self.place(rider.trail[0])];
        corners.extend(bends.map(|&[_, here, _]| self.place(here)));
        corners.push(at);

        if rider.has_crashed {
            // Its wall is as deadly as ever, so it is dimmed only a little.
            figures::wall(canvas, &corners, side, color.towards(IDLE, 0.55));
            for arm in [vec2(0.35, 0.35), vec2(0.35, -0.35)] {
                canvas
                    .draw(Shape::line(at - arm * side, at + arm * side, 0.16 * side).fill(DANGER));
            }
            return;
        }
        figures::wall(canvas, &corners, side, color);
        figures::cycle(canvas, at, side, color);
        let is_new = game.phase == Phase::Riding && game.moves < NAMING_MOVES;
        let pointing = rider.handlebars.next_turn().or(is_new.then_some(rider.heading));
        if let Some(way) = pointing.filter(|_| rider.is_held) {
            canvas.draw(
                Shape::dart(at + way.as_vec2() * side, way.as_vec2(), 0.3 * side).fill(color),
            );
        }
        if is_new || framing.sight.is_some() {
            let places = [1.0, -1.0].map(|way| at + vec2(way * (side + 52.0), 0.0));
            canvas.layer = Layer::Labels;
            let is_solid =
                rider.is_held || (framing.sight.is_some() && framing.subject == Some(id));
            canvas.pill(rider.who.label, &places, Type::bold(18.0), color, is_solid);
            canvas.layer = Layer::World;
        }
    }

    fn draw_banner(&self, winner: Option<&Rider>, canvas: &mut Canvas) {
        let words = winner.map_or("Nobody takes the bout".into(), |rider| {
            format!("The bout goes to {}", rider.who.label)
        });
        let color = winner.map_or(TEXT, |rider| badge_color(rider.who.badge));
        let style = Type::bold(44.0).color(color).centred().fit(self.floor().w - 80.0);
        let rect = centred(self.floor().center(), vec2(canvas.measure(&words, style) + 70.0, 92.0));
        canvas.layer = Layer::Labels;
        canvas.draw(Shape::rect(rect, 14.0).fill(GROUND.faded(0.88)).stroke(2.0, color));
        canvas.text(&words, rect.center(), style);
    }
}
