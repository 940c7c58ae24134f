//! The rock, the tunnels with their values, and the chambers with what they hold.

use super::{Picture, figures};
use crate::gfx::icons::Icon;
use crate::gfx::theme::{AMBER, CYAN, DANGER, FOOD, GROUND, IDLE, MUTED, PANEL, TEXT};
use crate::gfx::{Canvas, Color, Layer, Shape, Tint, Type, heat};
use crate::scenes::qgraph::cave::Holds;
use crate::scenes::qgraph::explain::shade;
use crate::scenes::qgraph::sim::{PLAYER, Phase};
use crate::sim::{Sim, seconds};
use glam::{Vec2, vec2};

/// Chambers smaller than this on the canvas have no room for words.
const LEGIBLE: f32 = 13.0;
/// Rock in lamplight.
const OCHRE: Color = Color::from_hex(0xD9934A);

impl Picture<'_> {
    /// All of it a little too large, and then all again, which leaves one outline round the whole.
    pub(super) fn rock(&self, canvas: &mut Canvas) {
        let cave = &self.game.cave;
        // Once the values are the show, the rock stands back.
        let [edge, floor] = match self.game.phase {
            Phase::Tries => [0.6, 0.16].map(|share| GROUND.towards(OCHRE, share)),
            _ => [IDLE, PANEL],
        };
        for (grow, dark, lit) in
            [(2.2, GROUND.towards(IDLE, 0.75), edge), (0.0, GROUND.towards(PANEL, 0.7), floor)]
        {
            for [one, other] in cave.tunnels.iter().map(|tunnel| tunnel.ends) {
                let line = Shape::line(
                    self.place(one),
                    self.place(other),
                    1.55 * self.radius + 2.0 * grow,
                );
                canvas.draw(line.fill(if self.is_lit(one) || self.is_lit(other) {
                    lit
                } else {
                    dark
                }));
            }
            for chamber in 0..cave.chambers.len() {
                let reach = self.radius * (1.85 + 0.1 * (chamber % 3) as f32) + grow;
                let walls = Shape::polygon(self.place(chamber), reach, 7)
                    .facing(Vec2::from_angle(chamber as f32));
                canvas.draw(walls.fill(if self.is_lit(chamber) { lit } else { dark }));
            }
        }
    }

    /// The player's lamp, whose pool shrinks with its oil, and a dart down each tunnel that they can take.
    pub(super) fn lamplight(&self, canvas: &mut Canvas) {
        let (game, time) = (self.game, seconds(self.game.tick()));
        let Some(player) = game.player.as_ref().filter(|_| game.phase == Phase::Tries) else {
            return;
        };
        let Some(own) = game.agents().into_iter().find(|it| it.id == PLAYER) else { return };
        let (at, here) = (self.camera.to_canvas(own.position.truncate()), player.trip.at());
        let reach = self.radius * (6.0 + 6.0 * self.oil(player).1 + 0.2 * libm::sinf(9.0 * time));
        canvas.draw(Shape::halo(at, Vec2::splat(reach), OCHRE.faded(0.4)));
        for way in game.cave.ways[here].iter().filter(|_| at.distance(self.place(here)) < 1.0) {
            let way = (self.place(way.to) - at).normalize_or_zero();
            let far = self.radius * (1.65 + 0.12 * libm::sinf(6.0 * time));
            canvas.draw(Shape::dart(at + way * far, way, self.radius * 0.5).fill(CYAN).glow(8.0));
        }
    }

    /// Each shows its value in its better direction.
    pub(super) fn tunnels(&self, canvas: &mut Canvas) {
        let (cave, table) = (&self.game.cave, &self.own.learner.table);
        let shows_costs = self.radius > LEGIBLE && cave.tunnels.iter().any(|it| cave.cost(it) > 1);
        let flow = seconds(self.game.tick()) * 0.6;
        for tunnel in cave.tunnels.iter().filter(|it| it.ends.iter().any(|&end| self.is_lit(end))) {
            let [one, other] = tunnel.ends;
            let value = |[from, to]: [usize; 2]| {
                if cave.ends_a_trip(from) { 0.0 } else { table.get(from, to) }
            };
            let is_reversed = match [one, other].map(|end| cave.is_harmful(end)) {
                [true, false] => true,
                [false, true] => false,
                _ => value([other, one]) > value([one, other]),
            };
            let ends = if is_reversed { [other, one] } else { [one, other] };
            let ([from, to], shade) = (ends.map(|end| self.place(end)), shade(value(ends)));
            let (middle, way, color) =
                (from.midpoint(to), (to - from).normalize_or_zero(), heat::color(shade));
            if tunnel.is_cut {
                canvas.icon(Icon::Cross, middle, self.radius * 0.5, DANGER);
                continue;
            } else if shade < 0.0 {
                canvas.dashed(from, to, 2.0, color.faded(0.7));
            } else if shade > 0.0 {
                canvas.draw(
                    Shape::line(from, to, self.radius * (0.05 + 0.22 * shade * shade)).fill(color),
                );
                let along = 0.15 + 0.7 * (flow + one as f32 * 0.37).fract();
                canvas.draw(
                    Shape::dart(from.lerp(to, along), way, self.radius * (0.2 + 0.25 * shade))
                        .fill(color),
                );
            }
            if shows_costs {
                let size = (self.radius * 0.72).max(15.0);
                canvas.draw(Shape::circle(middle, size * 0.62).fill(GROUND).stroke(1.2, IDLE));
                canvas.layer = Layer::Labels;
                canvas.text(
                    &tunnel.cost.to_string(),
                    middle,
                    Type::mono(size).color(FOOD).centred(),
                );
                canvas.layer = Layer::World;
            }
        }
    }

    pub(super) fn chambers(&self, canvas: &mut Canvas) {
        let (game, radius, time) = (self.game, self.radius, seconds(self.game.tick()));
        let (cave, learner) = (&game.cave, &self.own.learner);
        let taken = game
            .player
            .as_ref()
            .filter(|_| game.phase == Phase::Tries)
            .map_or(&[][..], |it| &it.trip.path);
        for (index, chamber) in cave.chambers.iter().enumerate() {
            let (at, is_lit) = (self.place(index), self.is_lit(index));
            let best = learner
                .table
                .best(index, cave.ways[index].iter().map(|way| way.to))
                .map_or(0.0, |it| it.1);
            let ring = if best > 0.0 { heat::color(shade(best)) } else { MUTED.faded(0.7) };
            let is_bare = is_lit && index != cave.exit && chamber.holds == Holds::Nothing;
            match chamber.holds {
                _ if !is_lit => {}
                _ if index == cave.exit => figures::exit(canvas, at, radius * 1.2, time),
                Holds::Nothing => {
                    canvas.draw(Shape::halo(
                        at,
                        Vec2::splat(radius * 3.0),
                        ring.faded(0.3 * shade(best).max(0.0)),
                    ));
                    canvas.draw(
                        Shape::circle(at, radius * 0.85)
                            .fill(GROUND.towards(ring, 0.15))
                            .stroke(2.4, ring),
                    );
                }
                Holds::Treasure => figures::gem(
                    canvas,
                    at,
                    radius,
                    if taken.contains(&index) { IDLE } else { AMBER },
                ),
                Holds::Monster => figures::monster(canvas, at, radius, time + index as f32),
                Holds::Pit => figures::pit(canvas, at, radius * 1.2),
            }
            canvas.layer = Layer::Labels;
            let style = Type::mono((radius * 0.85).max(15.0)).centred();
            if radius > LEGIBLE && !is_lit {
                canvas.text("?", at, style.color(MUTED));
            } else if radius > LEGIBLE && is_bare {
                canvas.text(&cave.name(index), at, style.color(TEXT));
            } else if radius > LEGIBLE && self.framing.sight.is_some() {
                canvas.text(&cave.name(index), at + radius * vec2(1.55, -1.1), style.color(TEXT));
            }
            if is_lit && (index == cave.exit || index == cave.start && game.phase != Phase::Tries) {
                let (words, color) =
                    if index == cave.exit { ("EXIT", AMBER) } else { ("START", FOOD) };
                let places = [-1.0, 1.0].map(|side| at + vec2(0.0, side * (radius * 1.3 + 18.0)));
                canvas.pill(words, &places, Type::bold(16.0), color, index == cave.exit);
            }
            canvas.layer = Layer::World;
        }
    }
}
