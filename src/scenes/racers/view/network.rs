//! The X-ray's picture of a network as it thinks.

use crate::gfx::theme::{DANGER, MUTED, PANEL};
use crate::gfx::{Canvas, Color, Rect, Shape, Tint, Type};
use crate::scenes::racers::brain::FAN;
use crate::scenes::racers::brain::evolved::{Activations, HIDDEN, INPUTS, Network, OUTPUTS};
use glam::{Vec2, vec2};

/// The room for the names of the inputs, and for the outputs.
const LEFT_MARGIN: f32 = 104.0;
const RIGHT_MARGIN: f32 = 80.0;

pub fn draw(canvas: &mut Canvas, area: Rect, network: &Network, seen: &Activations, color: Color) {
    canvas.text("ITS NETWORK", vec2(area.x, area.y + 8.0), Type::caption());
    let key = Type::regular(16.0).color(MUTED).right();
    canvas.text("red is negative", vec2(area.right(), area.y + 8.0), key);
    let row = (area.h - 24.0) / INPUTS as f32;
    let radius = (0.42 * row).clamp(2.0, 11.0);
    let left = area.x + LEFT_MARGIN;
    let right = area.right() - RIGHT_MARGIN;
    let place = |x: f32, index: usize, count: usize, spacing: f32| {
        vec2(x, area.center().y + 12.0 + spacing * (index as f32 - (count - 1) as f32 / 2.0))
    };
    let input_at = |index| place(left, index, INPUTS, row);
    let hidden_at = |index| place(left.midpoint(right), index, HIDDEN, 1.15 * row);
    let output_at = |index| place(right, index, OUTPUTS, (2.6 * row).max(44.0));

    for hidden in 0..HIDDEN {
        for input in 0..INPUTS {
            let signal = network.hidden.weights[(hidden, input)] * seen.inputs[input];
            link(canvas, input_at(input), hidden_at(hidden), signal, color);
        }
        for output in 0..OUTPUTS {
            let signal = network.output.weights[(output, hidden)] * seen.hidden[hidden];
            link(canvas, hidden_at(hidden), output_at(output), signal, color);
        }
    }
    let names = FAN.iter().map(|&(name, _)| name).chain(["speed"]);
    for (input, name) in names.enumerate() {
        let style = Type::mono(16.0f32.min(0.85 * row)).color(MUTED).right();
        canvas.text(name, input_at(input) - vec2(radius + 8.0, 0.0), style);
        neuron(canvas, input_at(input), radius, seen.inputs[input], color);
    }
    for hidden in 0..HIDDEN {
        neuron(canvas, hidden_at(hidden), radius, seen.hidden[hidden], color);
    }
    for (output, name) in ["steer", "gas"].into_iter().enumerate() {
        let at = output_at(output) + vec2(radius + 8.0, 0.0);
        let value = seen.outputs[output];
        canvas.text(name, at - vec2(0.0, 11.0), Type::mono(16.0).color(MUTED));
        canvas.text(&format!("{value:+.2}"), at + vec2(0.0, 10.0), Type::mono(20.0));
        neuron(canvas, output_at(output), radius, value, color);
    }
}

/// It is as bright as what it adds to its neuron's sum just now.
fn link(canvas: &mut Canvas, from: Vec2, to: Vec2, signal: f32, color: Color) {
    let strength = signal.abs() / (0.35 + signal.abs());
    let ink = if signal < 0.0 { DANGER } else { color };
    canvas.draw(
        Shape::line(from, to, 0.8 + 2.4 * strength).fill(ink.faded(0.06 + strength * strength)),
    );
}

fn neuron(canvas: &mut Canvas, at: Vec2, radius: f32, value: f32, color: Color) {
    let ink = if value < 0.0 { DANGER } else { color };
    canvas.draw(Shape::circle(at, radius).fill(PANEL.towards(ink, value.abs())).stroke(1.8, ink));
}
