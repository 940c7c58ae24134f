//! Fingers: a stick that appears wherever one lands, two buttons, and taps and drags on the rest.

use super::Action;
use crate::app::ui::{Spots, Ui};
use crate::gfx::theme::{CYAN, GROUND, MUTED, TEXT, WHITE};
use crate::gfx::{Shape, Tint, Type, centred};
use crate::platform::TouchPhase;
use glam::{Vec2, vec2};

/// How far a thumb goes for a full push, in canvas units. Beyond that it drags the stick along.
const REACH: f32 = 110.0;
/// A finger that travels less than this has tapped.
const TAP_SLACK: f32 = 24.0;
const BUTTON_RADIUS: f32 = 82.0;

#[derive(Clone, Copy)]
enum Grip {
    Stick {
        centre: Vec2,
        thumb: Vec2,
        moved: bool,
    },
    /// The first or the second action button.
    Button(usize),
    Item(usize),
}

#[derive(Default)]
pub struct Fingers {
    grips: Vec<(u64, Grip)>,
    /// The two buttons, if pressed since the last tick.
    tapped: [bool; 2],
}

impl Fingers {
    /// `at` is in canvas units.
    pub fn feed(
        &mut self,
        id: u64,
        phase: TouchPhase,
        at: Vec2,
        spots: &Spots,
        in_game: bool,
    ) -> Option<Action> {
        let index = self.grips.iter().position(|grip| grip.0 == id);
        match phase {
            TouchPhase::Started => {
                self.grips.retain(|grip| grip.0 != id);
                let (grip, action) = match spots.press(at) {
                    Some(Action::Hold(button)) => {
                        self.tapped[button] = true;
                        (Grip::Button(button), None)
                    }
                    Some(pick @ Action::Pick { item, .. }) => (Grip::Item(item), Some(pick)),
                    None if in_game && self.stick().is_none() => {
                        (Grip::Stick { centre: at, thumb: at, moved: false }, None)
                    }
                    hit => return hit.or(Some(Action::Click(at))),
                };
                self.grips.push((id, grip));
                action
            }
            TouchPhase::Moved => match &mut self.grips[index?].1 {
                Grip::Stick { centre, thumb, moved } => {
                    *moved |= at.distance(*centre) > TAP_SLACK;
                    (*centre, *thumb) = (at - (at - *centre).clamp_length_max(REACH), at);
                    None
                }
                Grip::Item(item) => spots.drag(*item, at),
                Grip::Button(_) => None,
            },
            TouchPhase::Ended | TouchPhase::Cancelled => {
                let tapped =
                    matches!(self.grips.remove(index?).1, Grip::Stick { moved: false, .. });
                (tapped && phase == TouchPhase::Ended).then_some(Action::Click(at))
            }
        }
    }

    /// The stick's centre, and the thumb.
    fn stick(&self) -> Option<[Vec2; 2]> {
        self.grips.iter().find_map(|grip| match grip.1 {
            Grip::Stick { centre, thumb, .. } => Some([centre, thumb]),
            _ => None,
        })
    }

    pub fn push(&self) -> Vec2 {
        self.stick().map_or(Vec2::ZERO, |[centre, thumb]| (thumb - centre) / REACH)
    }

    pub fn are_any_down(&self) -> bool {
        !self.grips.is_empty()
    }

    fn holds(&self, button: usize) -> bool {
        self.grips.iter().any(|grip| matches!(grip.1, Grip::Button(held) if held == button))
    }

    /// Whether each button is down, or has been since the last call.
    pub fn take_buttons(&mut self) -> [bool; 2] {
        let tapped = std::mem::take(&mut self.tapped);
        [0, 1].map(|button| tapped[button] || self.holds(button))
    }

    /// Draws the stick, and a button for each name, with the first nearest `corner`.
    pub fn draw(&self, ui: &mut Ui, corner: Vec2, names: [Option<&str>; 2]) {
        let rest = vec2(230.0, corner.y - 130.0);
        let ([centre, thumb], strength) =
            self.stick().map_or(([rest; 2], 0.35), |stick| (stick, 0.9));
        ui.draw(
            Shape::circle(centre, REACH).fill(GROUND.faded(0.3)).stroke(2.5, MUTED.faded(strength)),
        );
        ui.draw(
            Shape::circle(thumb, 46.0)
                .fill(WHITE.faded(0.4 * strength))
                .stroke(2.5, CYAN.faded(strength)),
        );
        for (button, name) in names.into_iter().enumerate() {
            let Some(name) = name else { continue };
            let at = corner - [vec2(110.0, 190.0), vec2(290.0, 100.0)][button];
            let (fill, ink) =
                if self.holds(button) { (CYAN, GROUND) } else { (GROUND.faded(0.6), TEXT) };
            ui.draw(Shape::circle(at, BUTTON_RADIUS).fill(fill).stroke(3.0, CYAN.faded(0.8)));
            ui.text(name, at, Type::bold(32.0).color(ink).centred().fit(1.7 * BUTTON_RADIUS));
            ui.spot(centred(at, Vec2::splat(2.15 * BUTTON_RADIUS)), Action::Hold(button));
        }
    }
}
