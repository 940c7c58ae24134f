//! Drawing the game: the walker, the labels, and the key to the tiles.

use super::map::{self, JUST_EXPLORED};
use super::on_canvas;
use crate::ai::grid::Tile;
use crate::gfx::camera::Camera;
use crate::gfx::theme::{AMBER, CYAN, GREEN, MUTED, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Layer, Shape, Tint, Type};
use crate::scenes::paths::game::Paths;
use crate::scenes::paths::race::Searcher;
use crate::scenes::paths::systems::course::{Course, FLOOD_TICKS, PERFECT_POINTS, WalkResult};
use crate::scenes::paths::systems::walking::Walker;
use crate::scenes::{Readout, Scoreboard};
use crate::sim::cursor::{BOARD, tool_place};
use glam::{Vec2, vec2};

/// A walk's result is kept back until A* has crossed the map.
fn revealed_result(course: &Course) -> Option<WalkResult> {
    course.result.filter(|_| course.phase_ticks > FLOOD_TICKS)
}

pub fn scoreboard(game: &Paths, course: &Course) -> Scoreboard {
    let cost = course
        .result
        .map_or_else(|| course.walker.cost(&game.race.map().grid), |result| result.cost);
    let best = revealed_result(course).and(game.race.of(Searcher::Dijkstra).cost());
    let walked_ticks = if course.result.is_some() { 0 } else { course.phase_ticks };
    let readouts = [
        Readout::new("COST", format!("{cost:.1}"), CYAN),
        Readout::new("BEST", best.map_or("?".into(), |best| format!("{best:.1}")), AMBER),
        Readout::countdown("TIME", game.params.map_ticks().saturating_sub(walked_ticks)),
    ];
    Scoreboard::of(readouts).with_caption(caption(game, course))
}

fn caption(game: &Paths, course: &Course) -> String {
    if game.race.of(Searcher::Dijkstra).path().is_none() {
        return "There is no way to the goal on this map.".into();
    }
    match revealed_result(course) {
        None if course.result.is_some() => "Now A* searches the same map.".into(),
        None => {
            let number = course.maps_done + 1;
            let count = course.map_count(&game.params).max(number);
            format!("Map {number} of {count}. Reach the goal as cheaply as you can.")
        }
        Some(result) if !result.has_arrived => {
            "Out of time, so the rest of the way cost double.".into()
        }
        Some(result) if result.points == PERFECT_POINTS => {
            "Perfect. There is no cheaper route.".into()
        }
        Some(result) => format!("That was {:.1}% dearer than the best route.", result.excess),
    }
}

pub fn draw_walker(
    canvas: &mut Canvas,
    camera: &Camera,
    game: &Paths,
    walker: &Walker,
    blend: f32,
) {
    let layout = on_canvas(game.layout(), camera);
    let color = badge_color(game.hero().badge);
    let size = (layout.tile * 0.5).clamp(8.0, 20.0);
    let at = walker.position(&layout, blend);
    let behind = &walker.trail[..walker.trail.len() - 1];
    let last_left = layout.centre(*behind.last().unwrap_or(&walker.tile()));
    map::draw_route(canvas, &layout, behind, 1.0, size * 0.26, color);
    canvas.draw(Shape::line(last_left, at, size * 0.26).fill(color));
    canvas.draw(Shape::halo(at, Vec2::splat(size * 3.6), color.faded(0.45)));
    canvas.draw(Shape::dart(at, walker.heading(), size).fill(color).stroke(2.2, WHITE));
}

pub fn draw_labels(
    canvas: &mut Canvas,
    camera: &Camera,
    game: &Paths,
    course: &Course,
    is_xray: bool,
) {
    let layout = on_canvas(game.layout(), camera);
    let hero = game.hero();
    let trail = &course.walker.trail;
    canvas.layer = Layer::Labels;
    let mut label = |words: &str, at: Vec2, color: Color, is_solid: bool| {
        let places = [-1.0, 1.0].map(|side| at + vec2(0.0, side * (layout.tile + 14.0)));
        canvas.pill(words, &places, Type::bold(18.0), color, is_solid);
    };
    if course.result.is_none() {
        let [_, goal] = game.race.map().ends;
        label("goal", layout.centre(goal), AMBER, false);
        // In X-ray the walker is named throughout, or it would pass for part of the search.
        if trail.len() == 1 || is_xray {
            label(hero.label, course.walker.position(&layout, 1.0), badge_color(hero.badge), true);
        }
    } else if let Some(result) = revealed_result(course).filter(|_| !is_xray)
        && let Some(path) = game.race.of(Searcher::AStar).path()
    {
        // They are at different shares of the way, since the two routes are often the same.
        let on_path = layout.centre(path.points[path.points.len() * 2 / 5]);
        let on_trail = layout.centre(trail[trail.len() * 3 / 5]);
        label(&format!("A* {:.1}", path.cost), on_path, AMBER, true);
        label(
            &format!("{} {:.1}", hero.label, result.cost),
            on_trail,
            badge_color(hero.badge),
            true,
        );
    }
}

/// Under the map: the tiles from the left, and a search's colours from the right.
pub fn draw_key(canvas: &mut Canvas, camera: &Camera, has_search: bool) {
    canvas.layer = Layer::Labels;
    let y = camera.to_canvas(tool_place(0, 1)).y - 6.0;
    let side = 26.0 * camera.zoom().max(0.8);
    let style = Type::mono(side * 0.76).color(MUTED);
    let mut x = camera.to_canvas(Vec2::ZERO).x + 14.0;
    for (tile, words) in [
        (Tile::Ground, "ground 1"),
        (Tile::Mud, "mud 3"),
        (Tile::Water, "water blocks"),
        (Tile::Wall, "wall blocks"),
    ] {
        map::draw_tile(canvas, tile, vec2(x, y), side);
        x += canvas.text(words, vec2(x + side * 0.8, y), style) + side * 2.4;
    }
    if has_search {
        let mut x = camera.to_canvas(BOARD).x;
        x -= canvas.text("frontier", vec2(x, y), style.right()) + side * 0.8;
        canvas.draw(map::square(vec2(x, y), side * 0.9).stroke(2.0, GREEN));
        x -= side * 1.4;
        x -= canvas.text("explored", vec2(x, y), style.right()) + side * 0.8;
        canvas.draw(map::square(vec2(x, y), side * 0.9).fill(JUST_EXPLORED));
    }
}
