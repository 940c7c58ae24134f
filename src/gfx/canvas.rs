//! A frame's worth of shapes. It needs no GPU, so whole screens can be laid out in tests.

use super::eye::{Eye, NEAR};
use super::font::Font;
use super::mesh::Batch;
use super::theme::FOOTER;
use super::{Rect, Shape};
use glam::{Vec2, vec2};

/// The canvas is scaled so that it is never narrower or shorter than this.
const LEAST_SIZE: Vec2 = vec2(1400.0, 900.0);

/// Later layers cover earlier ones. Within a layer, later shapes cover earlier ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Blooms.
    World,
    /// Words about things in the world. They stay crisp.
    Labels,
    Interface,
}

/// What the settings ask of every picture.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    pub has_large_text: bool,
    pub has_contrast: bool,
    pub has_no_sparks: bool,
    /// Whether the world is drawn with a quarter of the pixels.
    pub is_coarse: bool,
}

/// What a picture in three dimensions has behind its shapes: the sky, and solids.
pub struct Space {
    pub(super) eye: Eye,
    pub(super) batches: Vec<Batch>,
}

impl Space {
    pub fn new(eye: Eye) -> Self {
        Self { eye, batches: Vec::new() }
    }
}

/// A picture of its own, shown in part of the canvas.
pub(super) struct Pane {
    pub place: Rect,
    pub size: Vec2,
    pub space: Option<Space>,
    pub layers: [Vec<Shape>; 3],
}

pub struct Canvas {
    pub style: Style,
    /// In canvas units.
    pub size: Vec2,
    /// The least size of a target for a finger, in canvas units. It is 0 unless the screen is being touched.
    pub finger: f32,
    /// A strip below `size`, by which the footer is taller on a phone. The rest is laid out as ever.
    pub chin: f32,
    /// Where shapes go now.
    pub layer: Layer,
    /// Multiplies the opacity of all that is drawn now.
    pub opacity: f32,
    /// Where the ground is lit.
    pub light: Vec2,
    /// In place of the ground.
    pub space: Option<Space>,
    /// In space, how many metres ahead of the eye the shapes that are drawn now are. A solid that is
    /// nearer hides them.
    pub distance: f32,
    pub(super) pixels: Vec2,
    pub(super) layers: [Vec<Shape>; 3],
    /// Under the layers above.
    pub(super) panes: Vec<Pane>,
    pub(super) font: Font,
    /// Whether rising numbers are left out, since they would cover an X-ray's labels.
    pub is_hushed: bool,
    claimed: Vec<Rect>,
    /// What labels cover only if they have nowhere else to go.
    bodies: Vec<Rect>,
    /// Each piece of text on the interface layer, for tests to read the screen by.
    #[cfg(test)]
    pub printed: Vec<(Rect, String)>,
}

impl Canvas {
    pub fn new() -> Self {
        Self {
            style: Style::default(),
            panes: Vec::new(),
            size: LEAST_SIZE,
            finger: 0.0,
            chin: 0.0,
            layer: Layer::World,
            opacity: 1.0,
            light: Vec2::ZERO,
            space: None,
            distance: 0.0,
            pixels: LEAST_SIZE,
            layers: Default::default(),
            font: Font::new(),
            is_hushed: false,
            claimed: Vec::new(),
            bodies: Vec::new(),
            #[cfg(test)]
            printed: Vec::new(),
        }
    }

    /// Starts a blank frame for a target of this many pixels.
    pub fn begin(&mut self, pixels: Vec2) {
        self.begin_for_fingers(pixels, 0.0);
    }

    /// The same, with a footer that is at least `finger_pixels` tall.
    pub fn begin_for_fingers(&mut self, pixels: Vec2, finger_pixels: f32) {
        self.pixels = pixels.round().max(Vec2::ONE);
        // In a tiny frame, the game must still have most of the room.
        let finger_pixels = finger_pixels.min(self.pixels.min_element() / 6.0);
        let above_footer = (self.pixels.y - finger_pixels) / (LEAST_SIZE.y - FOOTER);
        let scale = (self.pixels / LEAST_SIZE).min_element().min(above_footer);
        self.finger = finger_pixels / scale;
        self.chin = (self.finger - FOOTER).max(0.0);
        self.size = self.pixels / scale - vec2(0.0, self.chin);
        self.font.begin_frame();
        self.layer = Layer::World;
        self.opacity = 1.0;
        self.light = self.size / 2.0;
        self.layers.iter_mut().for_each(Vec::clear);
        self.claimed.clear();
        self.bodies.clear();
        self.is_hushed = false;
        self.panes.clear();
        self.space = None;
        self.distance = 0.0;
        #[cfg(test)]
        self.printed.clear();
    }

    /// Its size with the chin.
    pub fn whole_size(&self) -> Vec2 {
        self.size + vec2(0.0, self.chin)
    }

    /// Pixels in a canvas unit.
    pub fn scale(&self) -> f32 {
        self.pixels.y / self.whole_size().y
    }

    pub fn bounds(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.whole_size().y)
    }

    pub fn shape_count(&self) -> usize {
        self.panes.iter().flat_map(|pane| &pane.layers).chain(&self.layers).map(Vec::len).sum()
    }

    pub fn is_visible(&self, centre: Vec2, radius: f32) -> bool {
        let half = self.whole_size() / 2.0;
        (centre - half).abs().cmplt(half + radius).all()
    }

    pub fn draw(&mut self, mut shape: Shape) {
        if self.is_visible(shape.centre.into(), shape.reach()) {
            if self.style.has_contrast {
                [&mut shape.fill, &mut shape.stroke].into_iter().for_each(super::theme::heighten);
            }
            for alpha in [&mut shape.fill[3], &mut shape.stroke[3]] {
                *alpha = (f32::from(*alpha) * self.opacity) as u8;
            }
            // The very ends of the range might be clipped.
            shape.depth = (1.0 - 2.0 * NEAR / self.distance.max(NEAR)).clamp(-0.999, 0.9999);
            self.layers[self.layer as usize].push(shape);
        }
    }

    /// Lets `draw` fill a blank canvas of `size`, which is shown shrunk to `place`.
    pub fn pane(&mut self, place: Rect, size: Vec2, draw: impl FnOnce(&mut Self)) {
        use std::mem::{replace, take};
        let whole = replace(&mut self.size, size);
        let layers = take(&mut self.layers);
        let light = self.light;
        #[cfg(test)]
        let printed = take(&mut self.printed);
        self.with_free_labels(draw);
        #[cfg(test)]
        let _ = replace(&mut self.printed, printed);
        let layers = replace(&mut self.layers, layers);
        let space = self.space.take();
        self.panes.push(Pane { place, size, space, layers });
        self.size = whole;
        self.light = light;
    }

    /// Reserves `rect` for a floating label, unless something has some of it already.
    pub fn claim(&mut self, rect: Rect) -> bool {
        let free = !self.claimed.iter().any(|taken| taken.overlaps(&rect));
        if free {
            self.reserve(rect);
        }
        free
    }

    /// Claims room for a label at the first of `places` that covers nobody, or failing that at a
    /// place beside one of them, or else at the first that no other label has.
    pub fn find_room(&mut self, places: &[Vec2], size: Vec2) -> Option<Vec2> {
        let rect = |at: Vec2| super::centred(at, size);
        let step = size * vec2(0.4, 0.6);
        let nudges =
            [Vec2::ZERO, Vec2::NEG_Y, Vec2::Y, Vec2::NEG_X, Vec2::X].map(|nudge| nudge * step);
        let near = nudges.into_iter().flat_map(|nudge| places.iter().map(move |&at| at + nudge));
        let is_clear = |&at: &Vec2| {
            !self.claimed.iter().chain(&self.bodies).any(|taken| taken.overlaps(&rect(at)))
        };
        let clear = near.take_while(|_| self.layer == Layer::Labels).find(is_clear);
        clear.into_iter().chain(places.iter().copied()).find(|&at| self.claim(rect(at)))
    }

    /// Asks labels to keep off someone.
    pub fn spare(&mut self, centre: Vec2, radius: f32) {
        if self.is_visible(centre, radius) {
            self.bodies.push(super::centred(centre, Vec2::splat(2.0 * radius)));
        }
    }

    pub fn is_free(&self, point: Vec2) -> bool {
        self.bounds().contains(point) && !self.claimed.iter().any(|taken| taken.contains(point))
    }

    /// Draws labels that keep clear only of each other, for a diagram inside a reserved panel.
    pub fn with_free_labels(&mut self, draw: impl FnOnce(&mut Self)) {
        let taken = (std::mem::take(&mut self.claimed), std::mem::take(&mut self.bodies));
        draw(self);
        (self.claimed, self.bodies) = taken;
    }

    /// Keeps floating labels out of `rect`.
    pub fn reserve(&mut self, rect: Rect) {
        self.claimed.push(rect);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_label_covers_someone_only_if_it_has_nowhere_else_to_go() {
        let mut canvas = Canvas::new();
        let size = vec2(100.0, 30.0);
        let places = [vec2(200.0, 200.0), vec2(200.0, 400.0)];
        canvas.layer = Layer::Labels;
        canvas.spare(places[0] + vec2(0.0, 10.0), 10.0);
        assert_eq!(canvas.find_room(&places, size), Some(places[1]));
        assert_eq!(canvas.find_room(&places, size), Some(vec2(200.0, 182.0)));
        canvas.spare(vec2(700.0, 400.0), 150.0);
        let crush = [vec2(700.0, 400.0)];
        assert_eq!([0, 1].map(|_| canvas.find_room(&crush, size)), [Some(crush[0]), None]);
    }
}
