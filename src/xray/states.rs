//! A state machine: its diagram, and below that the ways out that were tested in this tick.

use super::rules::rule_row;
use crate::gfx::theme::{GROUND, IDLE, MUTED, PANEL, TEXT};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type, centred};
use crate::mind::thought::{Edge, StateGraph};
use glam::{Vec2, vec2};
use std::f32::consts::TAU;

const NODE: Vec2 = vec2(132.0, 38.0);
const LOOP_RADIUS: f32 = 14.0;

pub fn draw(canvas: &mut Canvas, area: Rect, graph: &StateGraph, color: Color) {
    // The tests were made in the state that the tick began in, and those from any state came first.
    let from_any =
        graph.edges.iter().filter(|edge| edge.from.is_none() && edge.to != graph.began_in);
    let own = graph.edges.iter().filter(|edge| edge.from == Some(graph.began_in));
    let ways_out: Vec<&Edge> = from_any.chain(own).collect();
    let stayed = ways_out.iter().all(|edge| edge.held != Some(true)).then_some(true);
    let rules =
        ways_out.iter().map(|edge| ([edge.when.as_str(), graph.states[edge.to]], edge.held));

    let list_top = area.y + area.h * 0.53;
    diagram(canvas, Rect { h: list_top - area.y - 14.0, ..area }, graph, color);
    let step = ((area.bottom() + 6.0 - list_top) / (ways_out.len() + 1) as f32).min(48.0);
    for (rank, (words, held)) in rules.chain([(["otherwise", "stay"], stayed)]).enumerate() {
        let row = Rect { y: list_top + step * rank as f32, h: step * 0.87, ..area };
        rule_row(canvas, row, rank + 1, words, held, color);
    }
}

fn diagram(canvas: &mut Canvas, area: Rect, graph: &StateGraph, color: Color) {
    let count = graph.states.len() as f32;
    let ring: Vec<Vec2> = (0..graph.states.len())
        .map(|n| Vec2::from_angle((n as f32 / count - 0.375) * TAU))
        .collect();
    let extent = ring.iter().fold(Vec2::splat(0.1), |extent, point| extent.max(point.abs()));
    let reach = (area.size() - NODE) / 2.0 - vec2(2.2 * LOOP_RADIUS, 0.0);
    let place = |state: usize| area.center() + ring[state] / extent * reach;

    // Bolder arrows are drawn later, so that they lie on top.
    let mut arrows = Vec::new();
    for (index, edge) in graph.edges.iter().enumerate() {
        arrows.push(if graph.entered_by == Some(index) {
            (edge, 3.0, color)
        } else if edge.from.is_none_or(|from| from == graph.current) {
            (edge, 1.8, TEXT.towards(PANEL, 0.25))
        } else {
            (edge, 1.4, IDLE)
        });
    }
    arrows.sort_by(|(_, a, _), (_, b, _)| f32::total_cmp(a, b));
    for (edge, width, ink) in arrows {
        let to = place(edge.to);
        let Some(from) = edge.from.map(place) else {
            // One from any state comes in from outside the ring.
            let out = vec2(if to.x < area.center().x { -1.0 } else { 1.0 }, 0.0);
            let tip = to + out * (NODE.x / 2.0 + 3.0);
            canvas.arrow(tip + out * 2.0 * LOOP_RADIUS, tip, width, ink);
            canvas.text(
                "any",
                tip + out * LOOP_RADIUS - vec2(0.0, 16.0),
                Type::mono(14.0).color(MUTED).centred(),
            );
            continue;
        };
        if edge.from == Some(edge.to) {
            let out = vec2((from.x - area.center().x).signum(), 0.0);
            let centre = from + out * (NODE.x / 2.0 + LOOP_RADIUS);
            canvas
                .draw(Shape::dashes(centre, LOOP_RADIUS, 1.0, 0.74).facing(out).stroke(width, ink));
            canvas.draw(
                Shape::polygon(centre + vec2(-out.x * 7.0, 11.5), 6.5, 3)
                    .facing(-out - Vec2::Y * 0.6)
                    .fill(ink),
            );
            continue;
        }
        // Each arrow keeps to its own side, so that a pair going both ways can be told apart.
        let direction = (to - from).normalize();
        let side = direction.perp() * 7.0;
        let to_edge = |offset: Vec2, direction: Vec2| {
            ((NODE / 2.0 + 5.0 - offset * direction.signum()) / direction.abs()).min_element()
        };
        canvas.arrow(
            from + side + direction * to_edge(side, direction),
            to + side - direction * to_edge(side, -direction),
            width,
            ink,
        );
    }
    for (state, name) in graph.states.iter().enumerate() {
        let shape = Shape::rect(centred(place(state), NODE), NODE.y);
        let active = state == graph.current;
        canvas.draw(if active {
            shape.fill(color).glow(16.0)
        } else {
            shape.fill(PANEL).stroke(1.4, IDLE)
        });
        canvas.text(
            name,
            place(state),
            Type::mono(20.0)
                .color(if active { GROUND } else { MUTED })
                .centred()
                .fit(NODE.x - 20.0),
        );
    }
}
