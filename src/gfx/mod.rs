//! The drawing kit. Views fill a [`Canvas`] with shapes, and only [`Renderer`] touches the GPU.

mod bloom;
pub mod camera;
mod canvas;
pub mod eye;
mod font;
mod gpu;
pub mod heat;
pub mod icons;
pub mod mesh;
pub mod particles;
mod rect;
mod renderer;
mod shape;
mod sketch;
pub mod sky;
mod solids;
mod text;
pub mod theme;
pub mod trail;
pub mod widgets;

pub use crate::common::words::{clock, grouped, time_left};
pub use canvas::{Canvas, Layer, Space, Style};
#[cfg(not(target_arch = "wasm32"))]
pub use font::Font;
pub use macroquad::color::Color;
pub use rect::{Rect, centred, inset};
pub use renderer::Renderer;
pub use shape::Shape;
pub use text::Type;
pub use theme::Tint;

/// The share of the way to a target to go in `seconds`, so that easing ignores the frame rate.
pub fn ease(rate: f32, seconds: f32) -> f32 {
    1.0 - libm::expf(-rate * seconds)
}

/// The least round number that is at least `size`, which is at least one.
pub fn round_step(size: f32) -> f32 {
    let power = libm::powf(10.0, libm::log10f(size).floor());
    let steps = [1.0, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0].map(|step| (step * power).ceil());
    steps.into_iter().find(|&step| step >= size).unwrap_or(10.0 * power)
}

/// Round seconds between the labels of a time axis, so that `seconds` has at most `labels` of them.
pub fn time_step(seconds: u32, labels: u32) -> u32 {
    let mut steps = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600].into_iter();
    steps.find(|step| seconds <= step * labels).unwrap_or(1800)
}
