//! Two pictures of the generations so far: how fit each was, and one car's ancestors among them.

use crate::ai::genetic::Origin;
use crate::gfx::theme::{IDLE, MUTED, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type, inset};
use crate::scenes::racers::population::Generation;
use crate::scenes::racers::xray::NetworkTrace;
use glam::{Vec2, vec2};
use std::sync::Arc;

/// The chart has room for this many generations at first, and dots for about this many cars in all.
const LEAST_COLUMNS: usize = 10;
const MOST_DOTS: usize = 700;
/// Steps of the golden ratio scatter a column's dots evenly.
const GOLDEN_STEP: f32 = 0.618;
const NAMES_WIDTH: f32 = 66.0;
/// A family tree goes back this many generations.
const TREE_DEPTH: usize = 10;
/// Nearly all parents are among this share of their generation, so it has the tree's whole height.
const TREE_SHARE: f32 = 0.25;

pub fn fitness(canvas: &mut Canvas, area: Rect, trace: &NetworkTrace, color: Color) {
    canvas.text("FITNESS, BY GENERATION", vec2(area.x, area.y + 8.0), Type::caption());
    let plot = Rect::new(area.x, area.y + 28.0, area.w - NAMES_WIDTH, area.h - 28.0);
    let bests: Vec<f32> =
        trace.history.iter().map(|generation| generation.best_fitness()).collect();
    let rivals =
        trace.rivals.iter().map(|&(who, fitness)| (who.label, fitness, badge_color(who.badge)));
    let levels: Vec<_> = rivals.chain([("A LAP", 1.0, MUTED)]).collect();
    let top =
        levels.iter().map(|&(_, fitness, _)| fitness).chain(bests.clone()).fold(1.0, f32::max);
    let step = plot.w / bests.len().max(LEAST_COLUMNS) as f32;
    let place = |column: usize, fitness: f32| {
        vec2(plot.x + step * (column as f32 + 0.5), plot.bottom() - plot.h * fitness / top)
    };

    canvas.with_free_labels(|canvas| {
        for &(name, fitness, ink) in &levels {
            let y = place(0, fitness).y;
            canvas.dashed(vec2(plot.x, y), vec2(plot.right(), y), 1.4, ink);
            if canvas.claim(Rect::new(plot.right(), y - 8.0, NAMES_WIDTH, 16.0)) {
                let style = Type::bold(14.0).color(ink).fit(NAMES_WIDTH - 8.0);
                canvas.text(name, vec2(plot.right() + 8.0, y), style);
            }
        }
    });
    for (column, generation) in trace.history.iter().enumerate() {
        let stride = (bests.len() * generation.cars.len()).div_ceil(MOST_DOTS);
        for (index, car) in generation.cars.iter().enumerate().step_by(stride) {
            let aside = vec2(0.4 * step * ((GOLDEN_STEP * index as f32).fract() - 0.5), 0.0);
            canvas.draw(
                Shape::circle(place(column, car.fitness) + aside, 1.5).fill(color.faded(0.4)),
            );
        }
        let best = place(column, bests[column]);
        // The line breaks where the track changed.
        let from = match generation.is_first_on_its_track {
            true => best,
            false => place(column - 1, bests[column - 1]),
        };
        canvas.draw(Shape::line(from, best, 3.0).fill(color));
    }
}

/// The ancestors of a car that came from `origin`, by generation. The fitter that one was among its own
/// generation, the higher it is. `history` ends with the car's parents.
pub fn family_tree(
    canvas: &mut Canvas,
    area: Rect,
    history: &[Arc<Generation>],
    origin: Option<Origin>,
    color: Color,
) {
    canvas.panel(area);
    let area = inset(area, 14.0);
    canvas.text("ITS FAMILY TREE", vec2(area.x, area.y + 4.0), Type::caption());
    let note = match origin {
        Some(_) => "Fitter ancestors are higher. A white line is an elite, passed on unchanged",
        None => "It was not bred from the last generation",
    };
    let style = Type::regular(16.0).color(MUTED).right().fit(area.w - 190.0);
    canvas.text(note, vec2(area.right(), area.y + 4.0), style);

    let plot = Rect::new(area.x + 10.0, area.y + 26.0, area.w - 20.0, area.h - 44.0);
    let columns = history.len().clamp(1, TREE_DEPTH);
    let x_of = |age: usize| plot.right() - plot.w * age as f32 / columns as f32;
    let own_place = vec2(x_of(0), plot.y + 8.0);
    let mut children = vec![Descendant { place: own_place, origin }];
    for (age, generation) in (1..=TREE_DEPTH).zip(history.iter().rev()) {
        let column = Rect { x: x_of(age), w: 0.0, ..plot };
        children = draw_parents(canvas, &children, generation, column, color);
        let number = (history.len() + 1 - age).to_string();
        canvas.text(
            &number,
            vec2(x_of(age), area.bottom() - 2.0),
            Type::mono(14.0).color(MUTED).centred(),
        );
    }
    canvas.draw(Shape::circle(own_place, 7.0).fill(color).stroke(1.5, IDLE).glow(8.0));
}

/// A car in a family tree.
struct Descendant {
    place: Vec2,
    origin: Option<Origin>,
}

/// Joins each child to its parents in `generation`, and returns those, each of them once.
fn draw_parents(
    canvas: &mut Canvas,
    children: &[Descendant],
    generation: &Generation,
    column: Rect,
    color: Color,
) -> Vec<Descendant> {
    let place_of = |car: u32| {
        let depth = (generation.share_fitter_than(car) / TREE_SHARE).sqrt().min(1.0);
        vec2(column.x, column.y + column.h * depth)
    };
    let mut cars = Vec::new();
    for child in children {
        let Some(origin) = child.origin else { continue };
        let ink = if matches!(origin, Origin::Elite(_)) { WHITE } else { color.faded(0.45) };
        for car in origin.parents() {
            canvas.draw(Shape::line(child.place, place_of(car), 1.4).fill(ink));
            if !cars.contains(&car) {
                cars.push(car);
            }
        }
    }
    let mut parents = Vec::new();
    for car in cars {
        let place = place_of(car);
        canvas.draw(Shape::circle(place, 3.0).fill(color));
        parents.push(Descendant { place, origin: generation.cars[car as usize].origin });
    }
    parents
}
