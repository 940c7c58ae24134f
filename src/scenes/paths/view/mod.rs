//! Drawing the game and the lab.

mod bench;
pub mod figures;
mod map;

use super::course::{Course, FLOOD_TICKS};
use super::layout::Layout;
use super::race::{A_STAR, DIJKSTRA, Trace};
use super::sim::{Activity, HERO, Paths};
use crate::ai::grid::Tile;
use crate::gfx::camera::Camera;
use crate::gfx::eye::Lens;
use crate::gfx::particles::{Look, Particles};
use crate::gfx::theme::{AMBER, CYAN, GREEN, MUTED, TEXT, WHITE, badge_color};
use crate::gfx::widgets::countdown;
use crate::gfx::{Canvas, Layer, Shape, Tint, Type};
use crate::scenes::{AnyView, Framing, board};
use crate::sim::cursor::{BOARD, tool_place};
use crate::sim::{DT, Event, Happening, Sim, seconds};
use glam::{Vec2, vec2};
use std::any::Any;

pub struct MapView {
    camera: Camera,
    particles: Particles,
}

fn game(sim: &dyn Sim) -> &Paths {
    (sim as &dyn Any).downcast_ref().expect("the registry pairs this view with Paths")
}

impl MapView {
    pub fn new() -> Self {
        Self { camera: Camera::default(), particles: Particles::new() }
    }

    fn on_canvas(&self, layout: Layout) -> Layout {
        Layout {
            corner: self.camera.to_canvas(layout.corner),
            tile: layout.tile * self.camera.zoom(),
            ..layout
        }
    }

    fn walker(&self, canvas: &mut Canvas, game: &Paths, course: &Course, blend: f32) {
        let layout = self.on_canvas(game.layout());
        let color = game.who(HERO).map_or(CYAN, |who| badge_color(who.badge));
        let (at, behind) =
            (course.position(&layout, blend), &course.trail[..course.trail.len() - 1]);
        let size = (layout.tile * 0.5).clamp(8.0, 20.0);
        map::route(canvas, &layout, behind, 1.0, size * 0.26, color);
        let last = layout.centre(*behind.last().unwrap_or(&course.tile()));
        canvas.draw(Shape::line(last, at, size * 0.26).fill(color));
        canvas.draw(Shape::halo(at, Vec2::splat(size * 3.6), color.faded(0.45)));
        canvas.draw(Shape::dart(at, course.heading(), size).fill(color).stroke(2.2, WHITE));
    }

    fn legend(&self, canvas: &mut Canvas, has_search: bool) {
        canvas.layer = Layer::Labels;
        let (y, zoom) = (self.camera.to_canvas(tool_place(0, 1)).y - 6.0, self.camera.zoom());
        let (mut x, side) = (self.camera.to_canvas(Vec2::ZERO).x + 14.0, 26.0 * zoom.max(0.8));
        let style = Type::mono(side * 0.76).color(MUTED);
        let tiles = [
            (Tile::Ground, "ground 1"),
            (Tile::Mud, "mud 3"),
            (Tile::Water, "water blocks"),
            (Tile::Wall, "wall blocks"),
        ];
        for (tile, words) in tiles {
            map::tile(canvas, tile, vec2(x, y), side);
            x += canvas.text(words, vec2(x + side * 0.8, y), style) + side * 2.4;
        }
        let mut x = self.camera.to_canvas(BOARD).x;
        for words in ["frontier", "explored"].into_iter().filter(|_| has_search) {
            x -= canvas.text(words, vec2(x, y), style.right()) + side * 0.8;
            let shape = map::square(vec2(x, y), side * 0.9);
            canvas.draw(if words == "frontier" {
                shape.stroke(2.0, GREEN)
            } else {
                shape.fill(map::EXPLORED[1])
            });
            x -= side * 1.4;
        }
    }

    fn course_captions(
        &self,
        canvas: &mut Canvas,
        game: &Paths,
        course: &Course,
        framing: &Framing,
    ) {
        let layout = self.on_canvas(game.layout());
        let cost = course.verdict.map_or_else(|| course.cost(&game.map.grid), |it| it.cost);
        let verdict = course.verdict.filter(|_| course.clock > FLOOD_TICKS);
        let best = game.race()[DIJKSTRA].cost().filter(|_| verdict.is_some());
        let number = course.done + u32::from(course.verdict.is_none());
        let words = match verdict {
            _ if game.race()[DIJKSTRA].cost().is_none() => {
                "There is no way to the goal on this map.".into()
            }
            None if course.verdict.is_some() => "Now A* searches the same map.".into(),
            None => format!(
                "Map {number} of {}. Reach the goal as cheaply as you can.",
                game.map_count().max(number)
            ),
            Some(verdict) if !verdict.arrived => {
                "Out of time, so the rest of the way cost double.".into()
            }
            Some(verdict) if verdict.points == 100 => "Perfect. There is no cheaper route.".into(),
            Some(verdict) => format!("That was {:.1}% dearer than the best route.", verdict.excess),
        };
        let left = game.rules.map_ticks.saturating_sub(if course.verdict.is_some() {
            0
        } else {
            course.clock
        });
        let readouts = [
            ("COST", format!("{cost:.1}"), CYAN),
            ("BEST", best.map_or("?".into(), |best| format!("{best:.1}")), AMBER),
            countdown("TIME", left),
        ];
        board::captions(canvas, framing, &readouts, &words);

        canvas.layer = Layer::Labels;
        let mut label = |words: &str, at: Vec2, color, is_solid| {
            let places = [-1.0, 1.0].map(|side| at + vec2(0.0, side * (layout.tile + 14.0)));
            canvas.pill(words, &places, Type::bold(18.0), color, is_solid);
        };
        let middle = |tiles: &[_], share: usize| layout.centre(tiles[tiles.len() * share / 5]);
        if let Some((path, who)) = game.race()[A_STAR]
            .path(u32::MAX)
            .zip(game.who(HERO))
            .filter(|_| verdict.is_some() && framing.sight.is_none())
        {
            label(&format!("A* {:.1}", path.cost), middle(&path.points, 2), AMBER, true);
            label(
                &format!("{} {cost:.1}", who.label),
                middle(&course.trail, 3),
                badge_color(who.badge),
                true,
            );
        } else if course.verdict.is_none() {
            label("goal", layout.centre(game.map.ends[1]), AMBER, false);
            // In X-ray the walker is named throughout, or it would pass for part of the search.
            let is_named = course.trail.len() == 1 || framing.sight.is_some();
            if let Some(who) = game.who(HERO).filter(|_| is_named) {
                label(who.label, course.position(&layout, 1.0), badge_color(who.badge), true);
            }
        }
    }
}

fn lab_words(trace: &Trace, turns: u32, advice: &str) -> String {
    let runner = trace.runner(turns);
    let caveat = if runner.is_optimal { "" } else { ", which is not always cheapest" };
    match runner.excuse {
        Some(excuse) => format!("{}: {excuse}.", trace.who.title),
        None => format!("{}{caveat}. {advice}", trace.who.title),
    }
}

impl AnyView for MapView {
    fn react(&mut self, _: &dyn Sim, events: &[Event]) {
        for event in events {
            let at = event.position.truncate();
            if event.what == Happening::Collected {
                self.particles.burst(at, 110.0, 8 + event.amount as u32 / 2, AMBER);
                self.particles.add(Look::Ripple(120.0), at, Vec2::ZERO, AMBER, 0.7);
                self.particles.add(
                    Look::Words(format!("+{}", event.amount)),
                    at,
                    vec2(-120.0, -170.0),
                    WHITE,
                    1.6,
                );
            } else {
                self.particles.add(Look::Ripple(26.0), at, Vec2::ZERO, CYAN.faded(0.7), 0.3);
            }
        }
        self.particles.advance(DT);
    }

    fn forget(&mut self) {
        self.particles = Particles::new();
    }

    fn update(&mut self, _: &dyn Sim, framing: &Framing, real: f32, _: f32) {
        board::frame(&mut self.camera, framing, real);
    }

    fn draw(&self, sim: &dyn Sim, framing: &Framing, canvas: &mut Canvas) {
        let (game, is_xray) = (game(sim), framing.sight.is_some());
        let opened = framing.subject.filter(|_| is_xray || !framing.directed);
        let opened = opened.and_then(|id| {
            id.checked_sub(1).map(|it| it as usize).or(is_xray.then(|| game.shown()))
        });
        // While a player walks, only the X-ray gives the route away.
        let searcher = opened.or(match game.activity() {
            Activity::Game(course) => {
                (course.verdict.is_some() || framing.directed).then_some(A_STAR)
            }
            Activity::Lab(lab) => Some(lab.searcher),
        });
        let (layout, shown) =
            (self.on_canvas(game.layout()), &game.race()[searcher.unwrap_or(A_STAR)]);
        canvas.layer = Layer::World;
        if matches!(game.activity(), Activity::Lab(lab) if lab.is_racing) {
            self.lanes(canvas, game, searcher.unwrap_or(A_STAR));
        } else {
            map::tiles(canvas, &game.map.grid, &layout);
            if searcher.is_some() {
                let is_stepping = matches!(game.activity(), Activity::Lab(lab) if !lab.is_playing);
                let grown = (game.turns / shown.expanded().max(1) as f32 - 1.0) * 5.0;
                map::search(
                    canvas,
                    &game.map.grid,
                    &layout,
                    shown,
                    game.turns,
                    if is_stepping { 1.0 } else { grown.min(1.0) },
                );
            }
            map::ends(canvas, &layout, game.map.ends, seconds(game.tick));
        }
        match game.activity() {
            Activity::Game(course) => {
                self.walker(canvas, game, course, framing.blend);
                if framing.has_captions() {
                    self.legend(canvas, searcher.is_some());
                    self.course_captions(canvas, game, course, framing);
                }
            }
            Activity::Lab(lab) if framing.has_captions() => {
                self.tools(canvas, framing, game, lab, searcher.unwrap_or(A_STAR));
                let runner = shown.runner(game.turns as u32);
                let readouts = [
                    ("EXPANDED", runner.expanded.to_string(), TEXT),
                    (
                        "COST",
                        runner.cost.map_or("-".into(), |cost| format!("{cost:.1}")),
                        badge_color(runner.who.badge),
                    ),
                    countdown("TIME", game.rules.lab_ticks.saturating_sub(game.tick)),
                ];
                let advice = match lab.is_racing {
                    _ if !framing.has_tools => "",
                    true => "Paint on any map.",
                    false => "Paint, or drag the start and the goal.",
                };
                match lab.is_racing {
                    true => board::captions(
                        canvas,
                        framing,
                        &readouts[2..],
                        &format!("Each search expands one tile a turn. {advice}"),
                    ),
                    false => board::captions(
                        canvas,
                        framing,
                        &readouts,
                        &lab_words(shown, game.turns as u32, advice),
                    ),
                }
            }
            Activity::Lab(_) => {}
        }
        canvas.layer = Layer::World;
        self.particles.draw(canvas, &self.camera);
    }

    fn lens(&self) -> Lens<'_> {
        Lens::Flat(&self.camera)
    }
}
