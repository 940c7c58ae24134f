//! One distance-field atlas for every size of text. A glyph is baked when it is first drawn.

use super::Rect;
use crate::platform::glyphs;
use crate::platform::glyphs::Bitmap;
use ab_glyph::{Font as _, FontRef, GlyphId};
use sdf_glyph_renderer::BitmapGlyph;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;

/// The atlas is square, with this many texels a side.
pub const ATLAS_SIDE: usize = 2048;
/// Texels in an em, and how many of them the field reaches on each side of an edge.
const EM: f32 = 56.0;
const SPREAD: usize = 7;
/// The distance between the field's least and greatest values, in ems.
pub const SPAN: f32 = 2.0 * SPREAD as f32 / EM;
/// Glyphs are drawn this many times too large and then averaged, which smooths their outlines.
const OVERSAMPLE: usize = 2;
const DRAWN_EM: f32 = EM * OVERSAMPLE as f32;
const ROW_HEIGHT: usize = 96;
/// A full atlas is emptied, but no more often than this many frames, in case one screen overfills it.
const LEAST_ATLAS_LIFE: u32 = 300;
/// Every font's box for a character that it lacks.
const MISSING: GlyphId = GlyphId(0);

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
    faces: [FontRef<'static>; 3],
    /// `None` for blanks.
    glyphs: HashMap<(Face, char), Option<Glyph>>,
    /// For each face and ASCII character, to save looking up: its advance, and its glyph once baked.
    ascii: [Vec<(f32, Option<Glyph>)>; 3],
    other_advances: RefCell<HashMap<(Face, char), f32>>,
    /// Where the next glyph goes.
    cursor: [usize; 2],
    is_full: bool,
    /// Frames since the atlas was last emptied.
    age: u32,
    pub atlas: Vec<u8>,
    /// The atlas's rows that have changed since they were last sent to the GPU.
    pub changed: Option<Range<usize>>,
}

/// Joiners and the like, which only say how their neighbours should be drawn.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}')
}

impl Font {
    pub fn new() -> Self {
        let files: [&[u8]; 3] = [
            include_bytes!("../../assets/fonts/Oxanium-Medium.ttf"),
            include_bytes!("../../assets/fonts/Oxanium-Bold.ttf"),
            include_bytes!("../../assets/fonts/ShareTechMono-Regular.ttf"),
        ];
        let faces = files.map(|file| FontRef::try_from_slice(file).expect("a valid font"));
        let unbaked = |face: &FontRef| {
            let em = face.units_per_em().expect("a valid font");
            ('\0'..='~')
                .map(|letter| (face.h_advance_unscaled(face.glyph_id(letter)) / em, None))
                .collect()
        };
        Self {
            ascii: faces.each_ref().map(unbaked),
            faces,
            glyphs: HashMap::new(),
            other_advances: RefCell::default(),
            cursor: [0, 0],
            is_full: false,
            age: 0,
            atlas: vec![0; ATLAS_SIDE * ATLAS_SIDE],
            changed: None,
        }
    }

    /// A day of names in Chinese can fill the atlas. It is emptied between frames, when no shape uses it.
    pub fn begin_frame(&mut self) {
        self.age = self.age.saturating_add(1);
        if self.is_full && self.age > LEAST_ATLAS_LIFE {
            *self = Self { changed: Some(0..ATLAS_SIDE), ..Self::new() };
        }
    }

    /// From the face itself, or else from the system. `None` if no font has it.
    fn find(&self, face: Face, character: char) -> Option<Bitmap> {
        let own = &self.faces[face as usize];
        let id = own.glyph_id(if character.is_whitespace() { ' ' } else { character });
        if is_invisible(character) {
            Some(Bitmap::default())
        } else if id == MISSING {
            glyphs::borrow(character, face == Face::Bold, DRAWN_EM)
        } else {
            Some(glyphs::rasterise(own, id, DRAWN_EM))
        }
    }

    pub fn can_draw(&self, character: char) -> bool {
        self.find(Face::Regular, character).is_some()
    }

    fn bitmap(&self, face: Face, character: char) -> Bitmap {
        let empty_box = || glyphs::rasterise(&self.faces[face as usize], MISSING, DRAWN_EM);
        self.find(face, character).unwrap_or_else(empty_box)
    }

    /// In ems.
    pub fn advance(&self, face: Face, character: char) -> f32 {
        if let Some(&(advance, _)) = self.ascii[face as usize].get(character as usize) {
            return advance;
        }
        let measure = || self.bitmap(face, character).advance / DRAWN_EM;
        *self.other_advances.borrow_mut().entry((face, character)).or_insert_with(measure)
    }

    pub fn glyph(&mut self, face: Face, character: char) -> Option<Glyph> {
        if let Some(&(_, glyph @ Some(_))) = self.ascii[face as usize].get(character as usize) {
            return glyph;
        }
        if let Some(&glyph) = self.glyphs.get(&(face, character)) {
            return glyph;
        }
        let glyph = if self.is_full { None } else { self.bake(&self.bitmap(face, character)) };
        self.glyphs.insert((face, character), glyph);
        if let Some((_, baked)) = self.ascii[face as usize].get_mut(character as usize) {
            *baked = glyph;
        }
        glyph
    }

    fn bake(&mut self, bitmap: &Bitmap) -> Option<Glyph> {
        let border = SPREAD * OVERSAMPLE;
        let rows = bitmap.coverage.len().checked_div(bitmap.width).filter(|&rows| rows > 0)?;
        let padded = BitmapGlyph::from_unbuffered(&bitmap.coverage, bitmap.width, rows, border);
        let field = padded.ok()?.render_sdf(border);
        let stride = bitmap.width + 2 * border;
        let width = stride / OVERSAMPLE;
        let height = (rows + 2 * border) / OVERSAMPLE;

        if self.cursor[0] + width > ATLAS_SIDE {
            self.cursor = [0, self.cursor[1] + ROW_HEIGHT];
        }
        let [left, top] = self.cursor;
        self.is_full |= top + ROW_HEIGHT > ATLAS_SIDE;
        if self.is_full || height > ROW_HEIGHT || width > ATLAS_SIDE {
            return None;
        }
        self.cursor[0] += width + 1;
        let stale = self.changed.take().unwrap_or(top..top);
        self.changed = Some(stale.start..stale.end.max(top + height));
        for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
            let rows = (0..OVERSAMPLE).map(|row| (y * OVERSAMPLE + row) * stride + x * OVERSAMPLE);
            let sum: f64 = rows.flat_map(|start| &field[start..start + OVERSAMPLE]).sum();
            let distance = sum / (OVERSAMPLE * OVERSAMPLE) as f64;
            self.atlas[(top + y) * ATLAS_SIDE + left + x] = (128.0 - distance * 127.5) as u8;
        }

        let corner = (bitmap.corner - border as f32) / DRAWN_EM;
        let share = |texels: usize| texels as f32 / ATLAS_SIDE as f32;
        Some(Glyph {
            quad: Rect::new(corner.x, corner.y, width as f32 / EM, height as f32 / EM),
            atlas_corners: [left, top, left + width, top + height].map(share),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `scripts/test` installs fonts that have these.
    #[test]
    #[cfg(target_os = "linux")]
    fn other_scripts_are_drawn_from_the_systems_fonts_and_each_letter_is_its_own() {
        let font = Font::new();
        let mut drawn = vec![font.bitmap(Face::Bold, '\u{10fffd}').coverage];
        for character in "Ддώλệữ欢迎よカ".chars() {
            let bitmap = font.bitmap(Face::Bold, character);
            assert!(font.can_draw(character) && !drawn.contains(&bitmap.coverage), "{character}");
            assert!((0.4..1.1).contains(&font.advance(Face::Bold, character)), "{character}");
            drawn.push(bitmap.coverage);
        }
        assert!(!font.can_draw('\u{10fffd}') && font.can_draw('\u{fe0f}'));
    }

    #[test]
    #[cfg(target_os = "linux")]
    fn a_full_atlas_is_emptied_for_the_letters_that_come_after() {
        let mut font = Font::new();
        let left_out = ('一'..).find(|&letter| font.glyph(Face::Bold, letter).is_none()).unwrap();
        assert!(left_out as u32 - '一' as u32 > 500 && font.glyph(Face::Bold, 'A').is_none());
        for _ in 0..=LEAST_ATLAS_LIFE {
            font.begin_frame();
        }
        assert!(font.glyph(Face::Bold, left_out).and(font.glyph(Face::Bold, 'A')).is_some());
    }
}
