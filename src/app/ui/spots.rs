//! What the pointer can hit, as it was drawn in the last frame.

use crate::app::controls::Action;
use crate::gfx::Rect;
use glam::Vec2;

#[derive(Clone, Copy)]
pub(super) enum Spot {
    /// An item of the screen, with the part of it that `Action::Pick` measures across.
    Item(usize, Rect),
    Button(Action),
}

pub struct Spots {
    pub(super) all: Vec<(Rect, Spot)>,
    /// Pixels in a canvas unit.
    pub scale: f32,
}

impl Default for Spots {
    fn default() -> Self {
        Self { all: Vec::new(), scale: 1.0 }
    }
}

impl Spots {
    pub fn clear(&mut self) {
        self.all.clear();
    }

    #[cfg(test)]
    pub fn buttons(&self) -> impl Iterator<Item = (Rect, Action)> {
        self.all.iter().map(|&(rect, spot)| (rect, spot.action(rect.center(), false)))
    }

    pub fn hover(&self, at: Vec2) -> Option<Action> {
        if let Action::Pick { item, .. } = self.press(at)? {
            Some(Action::Hover(item))
        } else {
            None
        }
    }

    pub fn press(&self, at: Vec2) -> Option<Action> {
        self.all
            .iter()
            .rev()
            .find(|(area, _)| area.contains(at))
            .map(|(_, spot)| spot.action(at, false))
    }

    pub fn drag(&self, item: usize, at: Vec2) -> Option<Action> {
        let mut spots = self.all.iter().map(|&(_, spot)| spot);
        let spot = spots.find(|&spot| matches!(spot, Spot::Item(index, _) if index == item))?;
        Some(spot.action(at, true))
    }
}

impl Spot {
    fn action(self, at: Vec2, dragged: bool) -> Action {
        match self {
            Self::Item(item, part) => {
                Action::Pick { item, across: (at.x - part.x) / part.w, dragged }
            }
            Self::Button(action) => action,
        }
    }
}
