//! Fingers: a stick that appears wherever one lands and two buttons, or else a cursor, and taps and
//! drags on the rest.

use super::{Action, Focus};
use crate::app::ui::{Spots, Ui};
use crate::gfx::theme::{CYAN, GROUND, MUTED, TEXT, WHITE};
use crate::gfx::{Shape, Tint, Type, centred};
use crate::platform::TouchPhase;
use crate::scenes::SecondButton;
use glam::{Vec2, vec2};
use std::collections::VecDeque;

/// How far a thumb goes for a full push, in canvas units. Beyond that it drags the stick along.
const REACH: f32 = 110.0;
/// A finger that travels less than this has tapped.
const TAP_SLACK: f32 = 24.0;
const BUTTON_RADIUS: f32 = 82.0;
/// How far a swipe goes to scroll a list by a row.
const SWIPE_A_ROW: f32 = 100.0;

const NO_BUTTON: [bool; 2] = [false, false];
const FIRST_BUTTON: [bool; 2] = [true, false];
const SECOND_BUTTON: [bool; 2] = [false, true];

#[derive(Clone, Copy)]
enum Grip {
    Stick {
        centre: Vec2,
        thumb: Vec2,
        moved: bool,
    },
    /// The first or the second action button.
    Button(usize),
    /// It is on this item's slider, or the like.
    Item(usize),
    /// It is on a row's label. That is a pick if it lifts there, and otherwise a swipe.
    Label {
        pick: Action,
        y: f32,
        moved: bool,
    },
    /// It works a scene's cursor.
    Cursor {
        at: Vec2,
        moved: bool,
        drags_second: bool,
    },
}

/// A finger as a scene's cursor sees it: a mouse with two buttons.
#[derive(Clone, Copy)]
pub struct Point {
    pub at: Vec2,
    pub buttons: [bool; 2],
}

#[derive(Default)]
pub struct Fingers {
    /// Each finger's id, and what it has hold of.
    grips: Vec<(u64, Grip)>,
    /// The two buttons, if pressed since the last tick.
    tapped: [bool; 2],
    /// One for each tick to come, so that even the quickest tap is a press and then a release.
    points: VecDeque<Point>,
    last_point: Option<Point>,
}

impl Fingers {
    /// `at` is in canvas units.
    pub fn feed(
        &mut self,
        id: u64,
        phase: TouchPhase,
        at: Vec2,
        spots: &Spots,
        focus: Focus,
    ) -> Option<Action> {
        let known = self.grips.iter().position(|&(finger, _)| finger == id);
        let grip = known.map(|index| self.grips.remove(index)).map(|(_, grip)| grip);
        let (grip, action) = match phase {
            TouchPhase::Started => self.land(at, spots, focus),
            TouchPhase::Moved => self.slide(grip?, at, spots),
            TouchPhase::Ended => (None, self.lift(grip?, true)),
            TouchPhase::Cancelled => (None, self.lift(grip?, false)),
        };
        self.grips.extend(grip.map(|grip| (id, grip)));
        action
    }

    fn land(&mut self, at: Vec2, spots: &Spots, focus: Focus) -> (Option<Grip>, Option<Action>) {
        let has_cursor = self.grips.iter().any(|(_, grip)| matches!(grip, Grip::Cursor { .. }));
        match (spots.press(at), focus) {
            (Some(Action::Hold(button)), _) => {
                self.tapped[button] = true;
                (Some(Grip::Button(button)), None)
            }
            (Some(pick @ Action::Pick { .. }), _) => match pick.grabs() {
                Some(item) => (Some(Grip::Item(item)), Some(pick)),
                None => (Some(Grip::Label { pick, y: at.y, moved: false }), None),
            },
            (None, Focus::Pointing(_)) if has_cursor => (None, None),
            (None, Focus::Pointing(second)) => {
                let drags_second = second == SecondButton::OnDrag;
                self.point(at, if drags_second { NO_BUTTON } else { FIRST_BUTTON });
                (Some(Grip::Cursor { at, moved: false, drags_second }), None)
            }
            (None, _) if focus.is_in_game() && self.stick().is_none() => {
                (Some(Grip::Stick { centre: at, thumb: at, moved: false }), None)
            }
            (hit, _) => (None, hit.or(Some(Action::Click(at)))),
        }
    }

    fn slide(&mut self, mut grip: Grip, to: Vec2, spots: &Spots) -> (Option<Grip>, Option<Action>) {
        let mut action = None;
        match &mut grip {
            Grip::Stick { centre, thumb, moved } => {
                *moved |= to.distance(*centre) > TAP_SLACK;
                *centre = to - (to - *centre).clamp_length_max(REACH);
                *thumb = to;
            }
            Grip::Item(item) => action = spots.drag(*item, to),
            Grip::Label { y, moved, .. } => {
                *moved |= (to.y - *y).abs() > TAP_SLACK;
                let rows = ((*y - to.y) / SWIPE_A_ROW).trunc();
                *y -= rows * SWIPE_A_ROW;
                action = (rows != 0.0).then_some(Action::Scroll(rows as i32));
            }
            Grip::Cursor { at, moved, drags_second } if *moved || to.distance(*at) > TAP_SLACK => {
                let buttons = if *drags_second { SECOND_BUTTON } else { FIRST_BUTTON };
                if *drags_second && !*moved {
                    self.point(*at, buttons);
                }
                self.point(to, buttons);
                *at = to;
                *moved = true;
            }
            Grip::Cursor { .. } | Grip::Button(_) => {}
        }
        (Some(grip), action)
    }

    /// A touch that the system has taken away is not `meant`.
    fn lift(&mut self, grip: Grip, is_meant: bool) -> Option<Action> {
        match grip {
            Grip::Stick { thumb, moved: false, .. } if is_meant => Some(Action::Click(thumb)),
            Grip::Label { pick, moved: false, .. } if is_meant => Some(pick),
            Grip::Cursor { at, moved, drags_second } => {
                if drags_second && !moved && is_meant {
                    self.point(at, FIRST_BUTTON);
                }
                self.point(at, NO_BUTTON);
                None
            }
            _ => None,
        }
    }

    fn point(&mut self, at: Vec2, buttons: [bool; 2]) {
        // Of the steps in one drag, only the first and the latest need wait for a tick.
        if self.points.iter().rev().take_while(|point| point.buttons == buttons).count() > 1 {
            self.points.pop_back();
        }
        self.points.push_back(Point { at, buttons });
    }

    /// For the next tick. Like a mouse, it stays where it last was.
    pub fn take_point(&mut self) -> Option<Point> {
        self.last_point = self.points.pop_front().or(self.last_point);
        self.last_point
    }

    /// Drops all that has yet to reach the round.
    pub fn forget_presses(&mut self) {
        self.grips.retain(|(_, grip)| !matches!(grip, Grip::Cursor { .. }));
        self.tapped = NO_BUTTON;
        self.points.clear();
        self.last_point = None;
    }

    /// The stick's centre, and the thumb.
    fn stick(&self) -> Option<[Vec2; 2]> {
        self.grips.iter().find_map(|&(_, grip)| match grip {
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
        self.grips.iter().any(|&(_, grip)| matches!(grip, Grip::Button(held) if held == button))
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
