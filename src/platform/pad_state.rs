//! A browser reports a pad's state and not its events, so those come from comparing two states.

use super::{Button, Event, PadButton};
use glam::vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PadState {
    /// The left stick and then the right, with y down.
    pub axes: [f32; 4],
    /// A bit for each button, numbered as in the Gamepad API's standard mapping.
    pub buttons: u32,
}

const STANDARD: [(u32, PadButton); 14] = {
    use PadButton::*;
    [
        (0, A),
        (1, B),
        (2, X),
        (3, Y),
        (4, LeftBumper),
        (5, RightBumper),
        (6, LeftTrigger),
        (7, RightTrigger),
        (8, View),
        (9, Menu),
        (12, Up),
        (13, Down),
        (14, Left),
        (15, Right),
    ]
};

impl PadState {
    /// `None` is a pad that is not plugged in.
    pub fn changes(pad: usize, before: Option<Self>, now: Option<Self>, events: &mut Vec<Event>) {
        let Some(now) = now else {
            return events.extend(before.map(|_| Event::PadDisconnected { pad }));
        };
        events.extend(before.is_none().then_some(Event::PadConnected { pad }));
        let before = before.unwrap_or_default();
        for (bit, button) in STANDARD {
            match [before, now].map(|state| state.buttons >> bit & 1) {
                [0, 1] => events.push(Event::Pressed(Button::Pad(pad, button))),
                [1, 0] => events.push(Event::Released(Button::Pad(pad, button))),
                _ => {}
            }
        }
        if now.axes != before.axes {
            let [x, y, aim_x, aim_y] = now.axes;
            events.push(Event::Sticks { pad, sticks: [vec2(x, y), vec2(aim_x, aim_y)] });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn plugging_in_pressing_tilting_and_unplugging_each_give_one_event() {
        let state = |x, buttons| Some(PadState { axes: [x, 0.0, 0.0, 0.0], buttons });
        let (states, mut events) =
            ([None, state(0.0, 256), state(0.0, 256), state(1.0, 0), None, None], Vec::new());
        states.windows(2).for_each(|pair| PadState::changes(2, pair[0], pair[1], &mut events));
        let (view, sticks) = (Button::Pad(2, PadButton::View), [vec2(1.0, 0.0), vec2(0.0, 0.0)]);
        use Event::*;
        assert_eq!(
            events,
            [
                PadConnected { pad: 2 },
                Pressed(view),
                Released(view),
                Sticks { pad: 2, sticks },
                PadDisconnected { pad: 2 }
            ]
        );
    }
}
