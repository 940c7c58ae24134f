//! One distance-field atlas for every size of text. A glyph is baked when it is first drawn.

use super::Rect;
use sdf_glyph_renderer::BitmapGlyph;
use std::collections::HashMap;
use std::ops::Range;

pub const ATLAS_SIZE: [usize; 2] = [2048, 1024];
/// Texels in an em, and how many of them the field reaches on each side of an edge.
const EM: f32 = 56.0;
const SPREAD: usize = 7;
/// The distance between the field's least and greatest values, in ems.
pub const SPAN: f32 = 2.0 * SPREAD as f32 / EM;
/// Glyphs are drawn this many times too large and then averaged, which smooths their outlines.
const OVERSAMPLE: usize = 2;
const ROW_HEIGHT: usize = 84;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Regular,
    Bold,
    Mono,
}

#[derive(Clone, Copy, Default)]
pub struct Glyph {
    /// In ems from the pen, with y down.
    pub quad: Rect,
    pub atlas_corners: [f32; 4],
}

pub struct Font {
    faces: [fontdue::Font; 3],
    /// `None` for blanks.
    glyphs: HashMap<(Face, u16), Option<Glyph>>,
    /// For each face and ASCII character, to save looking up: its advance, and its glyph once baked.
    ascii: [Vec<(f32, Option<Glyph>)>; 3],
    /// Where the next glyph goes.
    cursor: [usize; 2],
    pub atlas: Vec<u8>,
    /// The atlas's rows that have changed since they were last sent to the GPU.
    pub changed: Option<Range<usize>>,
}

impl Font {
    pub fn new() -> Self {
        let files: [&[u8]; 3] = [
            include_bytes!("../../assets/fonts/Oxanium-Medium.ttf"),
            include_bytes!("../../assets/fonts/Oxanium-Bold.ttf"),
            include_bytes!("../../assets/fonts/ShareTechMono-Regular.ttf"),
        ];
        let settings =
            fontdue::FontSettings { scale: EM * OVERSAMPLE as f32, ..Default::default() };
        let faces =
            files.map(|file| fontdue::Font::from_bytes(file, settings).expect("a valid font"));
        let unbaked = |face: &fontdue::Font| {
            ('\0'..='~').map(|it| (face.metrics(it, 1.0).advance_width, None)).collect()
        };
        Self {
            ascii: faces.each_ref().map(unbaked),
            faces,
            glyphs: HashMap::new(),
            cursor: [0, 0],
            atlas: vec![0; ATLAS_SIZE[0] * ATLAS_SIZE[1]],
            changed: None,
        }
    }

    /// In ems.
    pub fn advance(&self, face: Face, character: char) -> f32 {
        match self.ascii[face as usize].get(character as usize) {
            Some(known) => known.0,
            None => self.faces[face as usize].metrics(character, 1.0).advance_width,
        }
    }

    pub fn glyph(&mut self, face: Face, character: char) -> Option<Glyph> {
        if let Some(&(_, glyph @ Some(_))) = self.ascii[face as usize].get(character as usize) {
            return glyph;
        }
        let index = self.faces[face as usize].lookup_glyph_index(character);
        if let Some(&glyph) = self.glyphs.get(&(face, index)) {
            return glyph;
        }
        let glyph = self.bake(face, index);
        self.glyphs.insert((face, index), glyph);
        if let Some(known) = self.ascii[face as usize].get_mut(character as usize) {
            known.1 = glyph;
        }
        glyph
    }

    fn bake(&mut self, face: Face, index: u16) -> Option<Glyph> {
        let (em, border) = (EM * OVERSAMPLE as f32, SPREAD * OVERSAMPLE);
        let (metrics, coverage) = self.faces[face as usize].rasterize_indexed(index, em);
        if coverage.is_empty() {
            return None;
        }
        let bitmap = BitmapGlyph::from_unbuffered(&coverage, metrics.width, metrics.height, border);
        let (field, stride) = (bitmap.ok()?.render_sdf(border), metrics.width + 2 * border);
        let (width, height) = (stride / OVERSAMPLE, (metrics.height + 2 * border) / OVERSAMPLE);

        if self.cursor[0] + width > ATLAS_SIZE[0] {
            self.cursor = [0, self.cursor[1] + ROW_HEIGHT];
        }
        let [left, top] = self.cursor;
        if height > ROW_HEIGHT || top + height > ATLAS_SIZE[1] {
            return None;
        }
        self.cursor[0] += width + 1;
        let stale = self.changed.take().unwrap_or(top..top);
        self.changed = Some(stale.start..stale.end.max(top + height));
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let rows = (0..OVERSAMPLE).map(|row| (y * OVERSAMPLE + row) * stride + x * OVERSAMPLE);
            let sum: f64 = rows.flat_map(|start| &field[start..start + OVERSAMPLE]).sum();
            let distance = sum / (OVERSAMPLE * OVERSAMPLE) as f64;
            self.atlas[(top + y) * ATLAS_SIZE[0] + left + x] = (128.0 - distance * 127.5) as u8;
        }

        let (x, y) =
            (metrics.xmin - border as i32, -metrics.ymin - (metrics.height + border) as i32);
        let share = |texels: usize, axis: usize| texels as f32 / ATLAS_SIZE[axis] as f32;
        Some(Glyph {
            quad: Rect::new(x as f32 / em, y as f32 / em, width as f32 / EM, height as f32 / EM),
            atlas_corners: [
                share(left, 0),
                share(top, 1),
                share(left + width, 0),
                share(top + height, 1),
            ],
        })
    }
}
