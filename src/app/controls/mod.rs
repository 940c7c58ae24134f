//! From buttons and sticks, on any device, to what they mean.

mod action;
pub mod bindings;
mod events;
mod seats;
mod touch;

pub use action::{Action, Device, Focus, SLIDER_MARGIN};
pub use seats::{Hand, Seats};

use crate::platform::Button;
use glam::{IVec2, Vec2};
use std::collections::BTreeMap;
use touch::Fingers;

const REPEAT_EVERY: f32 = 0.12;
/// A slow frame counts as only this long towards a repeat. Most of it may have passed before the press
/// or after the release, and one tap must not become two steps.
const LONGEST_HELD_FRAME: f32 = 0.05;
const RELEASE_INSIDE: f32 = 0.35;
/// A tap of a direction that no tick has taken by now was meant for something else.
const STALE_NUDGE_SECONDS: f32 = 0.15;
/// Pixels that the mouse must travel to take over, so that a knock on the table does not.
const POINTER_SLACK: f32 = 12.0;
/// A control that has been held for this many seconds with no other sign of life has jammed.
const JAMMED_SECONDS: f32 = 120.0;

#[derive(Clone, Copy)]
struct Press {
    button: Button,
    hand: Hand,
    /// What it meant when it went down.
    action: Option<Action>,
}

impl Press {
    fn as_tap(&self) -> Option<Tap> {
        let button = BUTTONS.iter().position(|&action| Some(action) == self.action)?;
        Some(Tap { hand: self.hand, button })
    }
}

/// A press of the first or the second action button.
#[derive(Clone, Copy, PartialEq)]
struct Tap {
    hand: Hand,
    button: usize,
}

/// A pad whose stick is counting as a direction.
#[derive(Clone, Copy)]
struct Flick {
    pad: usize,
    direction: IVec2,
}

/// A direction that is being held in a menu.
#[derive(Clone, Copy)]
struct Repeat {
    direction: IVec2,
    seconds_left: f32,
}

/// The places of a pad's two sticks.
const MOVE_STICK: usize = 0;
const AIM_STICK: usize = 1;

#[derive(Default)]
pub struct Controls {
    device: Device,
    /// The last to press a button.
    pub hand: Option<Hand>,
    pub seats: Seats,
    /// Seconds since anyone pressed or moved anything, and since a control was last being held.
    untouched: f32,
    unheld: f32,
    held: Vec<Press>,
    /// The action buttons that have been pressed since the last tick. A quick tap must not be missed.
    tapped: Vec<Tap>,
    /// The same for directions while steering, oldest first. In a slow frame, one tap can be a whole turn.
    nudges: Vec<Press>,
    /// Those of each pad that has ever tilted one. Any other may be an arcade stick, which has only a D-pad.
    sticks: BTreeMap<usize, [Vec2; 2]>,
    flick: Option<Flick>,
    repeat: Option<Repeat>,
    /// In canvas units.
    pointer: Option<Vec2>,
    /// Pixels that the mouse has moved since anything else steered.
    travel: f32,
    /// The item that the left button went down on.
    grabbed: Option<usize>,
    /// The part of a row that the wheel has turned so far.
    wheel: f32,
    pub fingers: Fingers,
}

const BUTTONS: [Action; 2] = [Action::Confirm, Action::Back];

impl Controls {
    /// The device last touched.
    pub fn device(&self) -> Device {
        self.device
    }

    /// For a device that is known to have a touch screen, before anyone has touched it.
    pub fn expect_fingers(&mut self) {
        self.device = Device::Touch;
    }

    /// Seconds since anyone did anything. Holding a key or a stick is doing something.
    pub fn idle(&self) -> f32 {
        self.untouched.min(self.unheld)
    }

    /// Whether a pad may be what a lone player is holding.
    pub fn is_using(&self, pad: usize) -> bool {
        self.device == Device::Pad
            && (self.hand == Some(Hand::Pad(pad)) || self.sticks.contains_key(&pad))
    }

    /// Lets time pass, and gives the step of a direction that has been held long enough.
    pub fn advance(&mut self, seconds: f32) -> Option<Action> {
        let is_leaning =
            self.sticks.values().flatten().any(|stick| stick.length() > RELEASE_INSIDE);
        let is_holding = !self.held.is_empty() || is_leaning || self.fingers.are_any_down();
        self.untouched += seconds;
        self.unheld += seconds;
        if is_holding && self.untouched < JAMMED_SECONDS {
            self.unheld = 0.0;
        }
        if self.untouched - seconds > STALE_NUDGE_SECONDS {
            self.nudges.clear();
        }
        let repeat = self.repeat.as_mut()?;
        repeat.seconds_left -= seconds.min(LONGEST_HELD_FRAME);
        if repeat.seconds_left > 0.0 {
            return None;
        }
        repeat.seconds_left = REPEAT_EVERY;
        Some(Action::Step(repeat.direction))
    }

    fn is_players(&self, hand: Hand, player: usize) -> bool {
        self.seats.player(hand) == Some(player)
    }

    fn stick(&self, which: usize, player: usize) -> Vec2 {
        let own = self.sticks.iter().filter(|&(&pad, _)| self.is_players(Hand::Pad(pad), player));
        own.map(|(_, sticks)| sticks[which]).sum()
    }

    /// A player's move stick and movement keys together.
    pub fn movement(&self, player: usize) -> Vec2 {
        let direction = |press: &Press| match press.action {
            Some(Action::Step(direction)) if self.is_players(press.hand, player) => direction,
            _ => IVec2::ZERO,
        };
        let keys = self.held.iter().map(direction).sum::<IVec2>().signum().as_vec2();
        let thumb = if player == 0 { self.fingers.push() } else { Vec2::ZERO };
        (keys + self.stick(MOVE_STICK, player) + thumb).clamp_length_max(1.0)
    }

    /// For one tick: a direction that was pressed and let go since the last, or else `movement`.
    pub fn take_movement(&mut self, player: usize) -> Vec2 {
        while let Some(place) =
            self.nudges.iter().position(|press| self.is_players(press.hand, player))
        {
            let Press { button, action, .. } = self.nudges.remove(place);
            if let Some(Action::Step(direction)) = action
                && !self.held().any(|held| held == button)
            {
                return direction.as_vec2();
            }
        }
        self.movement(player)
    }

    pub fn aim(&self, player: usize) -> Vec2 {
        self.stick(AIM_STICK, player)
    }

    /// Where the mouse is, if it has moved since a key or a stick last steered.
    pub fn pointer(&self) -> Option<Vec2> {
        self.pointer.filter(|_| self.travel > POINTER_SLACK)
    }

    /// Whether each of a player's action buttons is down, or has been since the last call.
    pub fn take_buttons(&mut self, player: usize) -> [bool; 2] {
        let mut down = if player == 0 { self.fingers.take_buttons() } else { [false; 2] };
        for tap in self.held.iter().filter_map(Press::as_tap).chain(self.tapped.iter().copied()) {
            if self.is_players(tap.hand, player) {
                down[tap.button] = true;
            }
        }
        // Players are asked in order, so only the taps of later ones are still wanted.
        self.tapped.retain(|tap| self.seats.player(tap.hand) > Some(player));
        down
    }

    /// Forgets the action buttons until they are pressed again, and stops any repeating.
    pub fn swallow_buttons(&mut self) {
        for press in &mut self.held {
            press.action.take_if(|action| BUTTONS.contains(action));
        }
        self.tapped = Vec::new();
        self.nudges = Vec::new();
        self.repeat = None;
        self.fingers.forget_presses();
    }

    pub fn held(&self) -> impl Iterator<Item = Button> {
        self.held.iter().map(|press| press.button)
    }
}
