//! Drawing one character, from a font of our own or of the system's.

use ab_glyph::{Font, FontRef, GlyphId};
use glam::{Vec2, vec2};

/// All its measures are in pixels.
#[derive(Default)]
pub struct Bitmap {
    pub advance: f32,
    /// Of its top left, from the pen, with y down.
    pub corner: Vec2,
    pub width: usize,
    /// Row by row. A blank has none.
    pub coverage: Vec<u8>,
}

/// Draws a glyph with `em` pixels to the em.
pub fn rasterise(font: &FontRef, id: GlyphId, em: f32) -> Bitmap {
    let scale = em / font.units_per_em().unwrap_or(1000.0);
    let advance = font.h_advance_unscaled(id) * scale;
    let Some(outline) = font.outline_glyph(id.with_scale(font.height_unscaled() * scale)) else {
        return Bitmap { advance, ..Bitmap::default() };
    };
    let bounds = outline.px_bounds();
    let width = bounds.width() as usize;
    let mut coverage = vec![0; width * bounds.height() as usize];
    // A pixel inside the letter must come to 255, or the distance field takes it for an edge.
    outline.draw(|x, y, share| {
        coverage[y as usize * width + x as usize] = (share * 255.0).round() as u8
    });
    Bitmap { advance, corner: vec2(bounds.min.x, bounds.min.y), width, coverage }
}

/// From the most suitable of the system's fonts that has it.
#[cfg(not(target_arch = "wasm32"))]
pub fn borrow(character: char, is_bold: bool, em: f32) -> Option<Bitmap> {
    use fontdb::{Database, FaceInfo, ID, Style};
    use std::sync::LazyLock;

    /// Each system's plain sans-serif, which suits our own fonts best.
    const FAVOURITES: [&str; 4] = ["Noto Sans", "Segoe UI", "Helvetica Neue", "DejaVu Sans"];
    /// The fonts, and the order in which to try them for regular text and for bold.
    static SYSTEM: LazyLock<(Database, [Vec<ID>; 2])> = LazyLock::new(|| {
        let mut fonts = Database::new();
        fonts.load_system_fonts();
        // A Mac's last resort has a box for every character.
        let is_real = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
        let order = [400, 700].map(|weight| {
            let mut faces: Vec<_> = fonts.faces().filter(is_real).collect();
            faces.sort_by_cached_key(|face| {
                let family = face.families.first().map_or("", |(name, _)| name);
                let oddities = [
                    face.style != Style::Normal,
                    face.monospaced,
                    !FAVOURITES.contains(&family),
                    family.contains("Serif"),
                ];
                (
                    oddities,
                    face.weight.0.abs_diff(weight),
                    face.stretch != Default::default(),
                    family,
                )
            });
            faces.into_iter().map(|face| face.id).collect()
        });
        (fonts, order)
    });

    let (fonts, order) = &*SYSTEM;
    let draw = |file: &[u8], index| {
        let font = FontRef::try_from_slice_and_index(file, index).ok()?;
        let id = Some(font.glyph_id(character)).filter(|&id| id != GlyphId(0))?;
        // A font of coloured pictures has no outline to draw.
        Some(rasterise(&font, id, em)).filter(|bitmap| !bitmap.coverage.is_empty())
    };
    order[usize::from(is_bold)].iter().find_map(|&id| fonts.with_face_data(id, draw).flatten())
}

#[cfg(target_arch = "wasm32")]
pub use super::host::borrow_glyph as borrow;
