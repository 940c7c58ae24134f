//! A rectangle on the canvas. macroquad has one too, but it speaks an older glam's vectors.

use glam::{Vec2, vec2};

/// Its top left corner, its width and its height. Its edges count as inside it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Self {
        Self { x, y, w, h }
    }

    fn between(min: Vec2, max: Vec2) -> Self {
        Self::new(min.x, min.y, max.x - min.x, max.y - min.y)
    }

    /// Its top left corner.
    pub const fn point(&self) -> Vec2 {
        vec2(self.x, self.y)
    }

    fn far_corner(&self) -> Vec2 {
        self.point() + self.size()
    }

    pub const fn size(&self) -> Vec2 {
        vec2(self.w, self.h)
    }

    pub const fn center(&self) -> Vec2 {
        vec2(self.x + self.w / 2.0, self.y + self.h / 2.0)
    }

    pub const fn right(&self) -> f32 {
        self.x + self.w
    }

    pub const fn bottom(&self) -> f32 {
        self.y + self.h
    }

    pub fn offset(self, by: Vec2) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    pub fn contains(&self, point: Vec2) -> bool {
        point.cmpge(self.point()).all() && point.cmple(self.far_corner()).all()
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.point().cmple(other.far_corner()).all() && other.point().cmple(self.far_corner()).all()
    }

    /// The part that is in both.
    pub fn intersect(&self, other: Self) -> Option<Self> {
        let min = self.point().max(other.point());
        let max = self.far_corner().min(other.far_corner());
        min.cmple(max).all().then(|| Self::between(min, max))
    }
}

pub fn centred(centre: Vec2, size: Vec2) -> Rect {
    Rect::new(centre.x - size.x / 2.0, centre.y - size.y / 2.0, size.x, size.y)
}

/// `rect`, made smaller by `by` on every side.
pub fn inset(rect: Rect, by: f32) -> Rect {
    centred(rect.center(), rect.size() - 2.0 * by)
}

#[test]
fn rectangles_that_only_touch_overlap_in_a_line() {
    let first = Rect::new(0.0, 0.0, 4.0, 2.0);
    assert_eq!(first.intersect(first.offset(vec2(3.0, 1.0))), Some(Rect::new(3.0, 1.0, 1.0, 1.0)));
    assert_eq!(first.intersect(first.offset(vec2(4.0, 0.0))), Some(Rect::new(4.0, 0.0, 0.0, 2.0)));
    assert!(first.overlaps(&first.offset(vec2(4.0, 0.0))) && first.contains(vec2(4.0, 2.0)));
    let below = first.offset(vec2(0.0, 2.1));
    assert!(first.intersect(below).is_none() && !first.overlaps(&below));
}
