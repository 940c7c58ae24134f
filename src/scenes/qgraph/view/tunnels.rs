//! The rock, the tunnels with their values, and the routes along them.

use super::{Frame, OCHRE};
use crate::gfx::icons::Icon;
use crate::gfx::theme::{CYAN, DANGER, FOOD, GROUND, IDLE, PANEL, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Layer, Shape, Tint, Type, heat};
use crate::scenes::qgraph::brain::Method;
use crate::scenes::qgraph::cave::Tunnel;
use crate::scenes::qgraph::game::Phase;
use crate::scenes::qgraph::xray::shade;
use glam::Vec2;

const OUTLINE_WIDTH: f32 = 2.2;

impl Frame<'_> {
    /// It is all drawn a little too large and then again, which leaves one outline round the whole.
    pub(super) fn draw_rock(&self, canvas: &mut Canvas) {
        // Once the values are the show, the rock stands back.
        let lit_outline = if self.is_trying() { GROUND.towards(OCHRE, 0.6) } else { IDLE };
        let lit_floor = if self.is_trying() { GROUND.towards(OCHRE, 0.16) } else { PANEL };
        self.fill_hollows(canvas, OUTLINE_WIDTH, lit_outline, GROUND.towards(IDLE, 0.75));
        self.fill_hollows(canvas, 0.0, lit_floor, GROUND.towards(PANEL, 0.7));
    }

    fn fill_hollows(&self, canvas: &mut Canvas, margin: f32, lit: Color, dark: Color) {
        for tunnel in &self.cave.tunnels {
            let [from, to] = tunnel.ends.map(|end| self.place(end));
            let hollow = Shape::line(from, to, 1.55 * self.radius + 2.0 * margin);
            canvas.draw(hollow.fill(if self.is_tunnel_lit(tunnel) { lit } else { dark }));
        }
        // Chambers differ a little in size and in angle, so that they look natural.
        for chamber in 0..self.cave.chambers.len() {
            let reach = self.radius * (1.85 + 0.1 * (chamber % 3) as f32) + margin;
            let hollow = Shape::polygon(self.place(chamber), reach, 7)
                .facing(Vec2::from_angle(chamber as f32));
            canvas.draw(hollow.fill(if self.is_lit(chamber) { lit } else { dark }));
        }
    }

    fn is_tunnel_lit(&self, tunnel: &Tunnel) -> bool {
        tunnel.ends.iter().any(|&end| self.is_lit(end))
    }

    pub(super) fn draw_tunnels(&self, canvas: &mut Canvas) {
        let tunnels = &self.cave.tunnels;
        let shows_costs =
            self.has_room_for_words() && tunnels.iter().any(|tunnel| self.cave.cost(tunnel) > 1);
        for tunnel in tunnels.iter().filter(|tunnel| self.is_tunnel_lit(tunnel)) {
            let [one, other] = tunnel.ends;
            let middle = self.place(one).midpoint(self.place(other));
            if tunnel.is_cut {
                canvas.icon(Icon::Cross, middle, self.radius * 0.5, DANGER);
                continue;
            }
            self.draw_value(canvas, tunnel);
            if shows_costs {
                self.draw_cost(canvas, middle, tunnel.cost);
            }
        }
    }

    fn value(&self, [from, to]: [usize; 2]) -> f64 {
        if self.cave.ends_a_trip(from) { 0.0 } else { self.subject.learner.memory.value(from, to) }
    }

    /// A tunnel has a value each way. It shows the one that leads into harm, or else the greater.
    fn direction_shown(&self, tunnel: &Tunnel) -> [usize; 2] {
        let [one, other] = tunnel.ends;
        let is_reversed = match tunnel.ends.map(|end| self.cave.is_harmful(end)) {
            [true, false] => true,
            [false, true] => false,
            _ => self.value([other, one]) > self.value([one, other]),
        };
        if is_reversed { [other, one] } else { [one, other] }
    }

    /// A bad tunnel is dashed. A good one is the thicker for it, and a dart slides along it.
    fn draw_value(&self, canvas: &mut Canvas, tunnel: &Tunnel) {
        let ends = self.direction_shown(tunnel);
        let [from, to] = ends.map(|end| self.place(end));
        let shade = shade(self.value(ends));
        let color = heat::color(shade);
        if shade < 0.0 {
            canvas.dashed(from, to, 2.0, color.faded(0.7));
        } else if shade > 0.0 {
            canvas.draw(
                Shape::line(from, to, self.radius * (0.05 + 0.22 * shade * shade)).fill(color),
            );
            let head_start = tunnel.ends[0] as f32 * 0.37;
            let along = 0.15 + 0.7 * (self.seconds() * 0.6 + head_start).fract();
            let direction = (to - from).normalize_or_zero();
            let size = self.radius * (0.2 + 0.25 * shade);
            canvas.draw(Shape::dart(from.lerp(to, along), direction, size).fill(color));
        }
    }

    fn draw_cost(&self, canvas: &mut Canvas, place: Vec2, cost: u32) {
        let size = (self.radius * 0.72).max(15.0);
        canvas.draw(Shape::circle(place, size * 0.62).fill(GROUND).stroke(1.2, IDLE));
        canvas.layer = Layer::Labels;
        canvas.text(&cost.to_string(), place, Type::mono(size).color(FOOD).centred());
        canvas.layer = Layer::World;
    }

    /// The player's trip, each bot's greedy route, and in X-ray the cheapest route of all.
    pub(super) fn draw_routes(&self, canvas: &mut Canvas) {
        let width = (self.radius * 0.16).max(2.0);
        if let Some(player) = &self.game.player
            && self.game.phase != Phase::Changes
        {
            let path = if self.is_trying() { &player.trip.path } else { &player.best_path };
            for [from, to] in self.legs(path, -0.5) {
                canvas.draw(Shape::line(from, to, width).fill(CYAN));
            }
        }
        if self.is_trying() {
            return;
        }
        for bot in &self.game.bots {
            let route =
                bot.learner.policy(self.cave, &self.game.params).greedy_route(self.cave.start);
            let color = badge_color(bot.learner.who().badge);
            let aside = if bot.learner.method == Method::QLearning { 0.5 } else { -0.5 };
            for [from, to] in self.legs(&route.path, aside) {
                canvas.draw(Shape::line(from, to, width).fill(color).glow(8.0));
            }
        }
        if self.is_xray() {
            for [from, to] in self.legs(&self.cave.cheapest_route(), -0.8) {
                canvas.dashed(from, to, 2.2, WHITE);
            }
        }
    }

    /// Each leg of a route, moved `aside` radii to its right so that routes can lie side by side.
    fn legs(&self, path: &[usize], aside: f32) -> Vec<[Vec2; 2]> {
        let mut legs = Vec::new();
        for pair in path.windows(2) {
            let from = self.place(pair[0]);
            let to = self.place(pair[1]);
            let direction = (to - from).normalize_or_zero();
            let gap = direction * (self.radius * 0.85);
            let shift = direction.perp() * aside * self.radius;
            legs.push([from + gap + shift, to - gap + shift]);
        }
        legs
    }
}
