//! Shapes, each of which is one instance for `shaders/shape.vert`.

use super::{Color, Rect};
use glam::{Vec2, vec2};

/// Numbered as in `shaders/shape.frag`.
#[derive(Clone, Copy)]
enum Kind {
    Glyph,
    Wash,
    RoundedBox,
    Triangle,
    Polygon,
    Dashes,
    Blob,
}

/// A shape is invisible until it is given a [`fill`](Self::fill) or a [`stroke`](Self::stroke).
#[derive(Clone, Copy, Debug)]
#[repr(C)]
#[must_use]
pub struct Shape {
    pub(super) centre: [f32; 2],
    half: [f32; 2],
    direction: [f32; 2],
    kind: f32,
    glow: f32,
    detail: [f32; 4],
    line: f32,
    /// As the depth buffer has it, from -1 at the near plane to 1 at infinity.
    pub(super) depth: f32,
    pub(super) fill: [u8; 4],
    pub(super) stroke: [u8; 4],
}

impl Shape {
    fn new(kind: Kind, centre: Vec2, half: Vec2, detail: [f32; 4]) -> Self {
        let centre = centre.into();
        let half = half.into();
        let kind = f32::from(kind as u8);
        Self {
            centre,
            half,
            direction: [1.0, 0.0],
            kind,
            glow: 0.0,
            detail,
            line: 0.0,
            depth: 0.0,
            fill: [0; 4],
            stroke: [0; 4],
        }
    }

    pub fn rect(rect: Rect, radius: f32) -> Self {
        let half = rect.size().max(Vec2::ZERO) / 2.0;
        Self::new(
            Kind::RoundedBox,
            rect.center(),
            half,
            [radius.min(half.min_element()), 0.0, 0.0, 0.0],
        )
    }

    pub fn circle(centre: Vec2, radius: f32) -> Self {
        Self::new(Kind::RoundedBox, centre, Vec2::splat(radius), [radius, 0.0, 0.0, 0.0])
    }

    /// A line with round ends. Fill it to colour it.
    pub fn line(from: Vec2, to: Vec2, width: f32) -> Self {
        let half = vec2(from.distance(to) + width, width) / 2.0;
        Self::new(Kind::RoundedBox, (from + to) / 2.0, half, [half.y, 0.0, 0.0, 0.0])
            .facing(to - from)
    }

    /// A line with soft sides, and square ends that can join another, shaded from one colour to the other.
    pub fn streak(from: Vec2, to: Vec2, width: f32, colors: [Color; 2]) -> Self {
        let half = vec2(from.distance(to), width + 1.5).max(Vec2::splat(0.01)) / 2.0;
        let wash = Self::new(Kind::Wash, (from + to) / 2.0, half, [1.0, 0.0, 0.0, 1.0]);
        wash.facing(to - from).fill(colors[0]).stroke(0.0, colors[1])
    }

    pub fn triangle(mut corners: [Vec2; 3]) -> Self {
        // It lies along its longest side, which makes its quad as small as can be.
        let side = |i: usize| corners[i].distance_squared(corners[(i + 1) % 3]);
        let longest = (0..3).max_by(|&a, &b| side(a).total_cmp(&side(b))).unwrap_or(0);
        corners.rotate_left(longest);
        let [a, b, apex] = corners;
        let middle = (a + b) / 2.0;
        let base = (b - a).normalize_or(Vec2::X);
        let along = base * base.perp_dot(apex - a).signum();
        let half = vec2(a.distance(b), along.perp_dot(apex - a)).max(Vec2::splat(0.01)) / 2.0;
        let detail = [along.dot(apex - middle), 0.0, 0.0, 0.0];
        Self::new(Kind::Triangle, middle + along.perp() * half.y, half, detail).facing(along)
    }

    /// A regular polygon, with a corner the way that it is facing.
    pub fn polygon(centre: Vec2, radius: f32, sides: u8) -> Self {
        Self::new(Kind::Polygon, centre, Vec2::splat(radius), [sides.into(), 0.0, 0.0, 0.0])
    }

    /// A circle whose stroke is `count` dashes, which together are `share` of the way round.
    pub fn dashes(centre: Vec2, radius: f32, count: f32, share: f32) -> Self {
        Self::new(
            Kind::Dashes,
            centre,
            Vec2::splat(radius),
            [count.round().max(1.0), share, 0.0, 0.0],
        )
    }

    /// A slice of a disc, `half` radians to each side of the way that it is facing.
    pub fn sector(centre: Vec2, radius: f32, half: f32) -> Self {
        Self::new(
            Kind::Dashes,
            centre,
            Vec2::splat(radius),
            [1.0, half / std::f32::consts::PI, 1.0, 0.0],
        )
    }

    /// A slim triangle that points along the unit vector `way`, and reaches `length` from its middle.
    pub fn dart(centre: Vec2, way: Vec2, length: f32) -> Self {
        Self {
            direction: (-way.perp()).into(),
            ..Self::new(Kind::Triangle, centre, vec2(0.55, 1.0) * length, [0.0; 4])
        }
    }

    /// A shaded cell that wobbles as `phase` grows, or bristles if it has `spikes`.
    pub fn blob(centre: Vec2, radius: f32, phase: f32, spikes: u8) -> Self {
        Self::new(
            Kind::Blob,
            centre,
            Vec2::splat(radius * 1.08),
            [radius, phase, spikes.into(), 0.0],
        )
    }

    /// A soft spot of light.
    pub fn halo(centre: Vec2, radii: Vec2, color: Color) -> Self {
        Self::new(Kind::Wash, centre, radii, [0.0, 0.0, 1.0, 0.0]).fill(color)
    }

    /// A gradient along `axis`, which is `Vec2::X` or `Vec2::Y`.
    pub fn gradient(rect: Rect, axis: Vec2, from: Color, to: Color) -> Self {
        Self::new(Kind::Wash, rect.center(), rect.size() / 2.0, [axis.x, axis.y, 0.0, 0.0])
            .fill(from)
            .stroke(0.0, to)
    }

    /// `span` is the distance, in canvas units, between the atlas's least and greatest values.
    pub(super) fn glyph(rect: Rect, atlas_corners: [f32; 4], span: f32) -> Self {
        Self {
            line: span,
            ..Self::new(Kind::Glyph, rect.center(), rect.size() / 2.0, atlas_corners)
        }
    }

    pub fn facing(self, direction: Vec2) -> Self {
        Self { direction: direction.try_normalize().unwrap_or(Vec2::X).into(), ..self }
    }

    pub fn fill(self, color: Color) -> Self {
        Self { fill: color.into(), ..self }
    }

    pub fn stroke(self, width: f32, color: Color) -> Self {
        Self { line: width, stroke: color.into(), ..self }
    }

    /// A glow of the stroke's colour, or else the fill's, for shapes that bloom does not reach.
    pub fn glow(self, radius: f32) -> Self {
        Self { glow: radius, ..self }
    }

    /// No part of it is farther than this from its centre.
    pub(super) fn reach(&self) -> f32 {
        self.half[0] + self.half[1] + self.glow + self.line
    }
}
