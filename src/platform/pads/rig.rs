//! A stand-in for gilrs on Linux, with the codes and ranges that real pads have there.

use super::devices::{Device, Library};
use gilrs_core::{AxisInfo, EvCode, Event, EventType, FfDevice};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

/// The kernel's numbers, from `input-event-codes.h`.
const EV_KEY: u16 = 1;
const EV_ABS: u16 = 3;
pub const BTN_TRIGGER: u16 = 0x120;
pub const BTN_SOUTH: u16 = 0x130;
pub const ABS_HAT0X: u16 = 0x10;
pub const ABS_HAT0Y: u16 = 0x11;

fn code(kind: u16, code: u16) -> EvCode {
    serde_json::from_value(serde_json::json!({"kind": kind, "code": code})).unwrap()
}

fn device(guid: &str, name: &str, buttons: &[u16], axes: &[(u16, i32, i32)]) -> Device {
    let axis = |&(axis, min, max)| (code(EV_ABS, axis), AxisInfo { min, max, deadzone: None });
    Device {
        id: 0,
        socket: String::new(),
        guid: guid.into(),
        name: name.into(),
        buttons: buttons.iter().map(|&button| code(EV_KEY, button)).collect(),
        axes: axes.iter().map(axis).collect(),
    }
}

/// An arcade encoder, which SDL's list lacks. Its driver names its buttons as a joystick's.
pub fn dragonrise() -> Device {
    let buttons = Vec::from_iter(BTN_TRIGGER..BTN_TRIGGER + 12);
    let bytes = [0, 1, 2, 3, 5].map(|axis| (axis, 0, 255));
    let axes = [&bytes[..], &[(ABS_HAT0X, -1, 1), (ABS_HAT0Y, -1, 1)]].concat();
    device("03000000790000000600000010010000", "DragonRise Inc., USB Joystick", &buttons, &axes)
}

/// A retro pad, listed with `dpup:-a1`.
pub fn nes30() -> Device {
    let buttons = Vec::from_iter(BTN_TRIGGER..BTN_TRIGGER + 10);
    device("03000000008000000210000011010000", "NES30", &buttons, &[(0, 0, 255), (1, 0, 255)])
}

/// It is listed, and has a hat and two analogue triggers.
pub fn xbox() -> Device {
    let buttons = [0, 1, 3, 4, 6, 7, 10, 11, 12, 13, 14].map(|offset| BTN_SOUTH + offset);
    let stick = |axis| (axis, -32768, 32767);
    let trigger = |axis| (axis, 0, 255);
    let axes = [stick(0), stick(1), trigger(2), stick(3), stick(4), trigger(5)];
    let axes = [&axes[..], &[(ABS_HAT0X, -1, 1), (ABS_HAT0Y, -1, 1)]].concat();
    device("030000005e0400008e02000014010000", "Microsoft X-Box 360 pad", &buttons, &axes)
}

#[derive(Default)]
struct Machine {
    /// All that are plugged in, and those that the open library has noticed.
    plugged: Vec<Device>,
    noticed: Vec<Device>,
    events: VecDeque<Event>,
}

#[derive(Clone, Default)]
pub struct Rig(Rc<RefCell<Machine>>);

impl Rig {
    /// Plugs them in at one moment, into sockets that count on from 0. Like gilrs, it notices only the first.
    pub fn plug_in(&self, devices: &[Device]) {
        let machine = &mut *self.0.borrow_mut();
        let first = machine.plugged.len();
        for device in devices {
            let id = machine.plugged.len();
            machine.plugged.push(Device { id, socket: id.to_string(), ..device.clone() });
        }
        machine.noticed.push(machine.plugged[first].clone());
        machine.events.push_back(Event::new(first, EventType::Connected));
    }

    fn send(&self, socket: usize, event: EventType) {
        let machine = &mut *self.0.borrow_mut();
        let device = machine.noticed.iter().find(|device| device.socket == socket.to_string());
        machine.events.extend(device.map(|device| Event::new(device.id, event)));
    }

    pub fn key(&self, socket: usize, button: u16, is_down: bool) {
        let event = if is_down { EventType::ButtonPressed } else { EventType::ButtonReleased };
        self.send(socket, event(code(EV_KEY, button)));
    }

    pub fn axis(&self, socket: usize, axis: u16, value: i32) {
        self.send(socket, EventType::AxisValueChanged(value, code(EV_ABS, axis)));
    }
}

impl Library for Rig {
    fn next_event(&mut self) -> Option<Event> {
        self.0.borrow_mut().events.pop_front()
    }

    fn devices(&self) -> Vec<Device> {
        self.0.borrow().noticed.clone()
    }

    /// A fresh library need not list pads in the order in which they came.
    fn opened_afresh(&self) -> Option<Self> {
        let machine = &mut *self.0.borrow_mut();
        let backwards = machine.plugged.iter().rev().enumerate();
        machine.noticed = backwards.map(|(id, device)| Device { id, ..device.clone() }).collect();
        Some(self.clone())
    }

    fn motor(&self, _: usize) -> Option<FfDevice> {
        None
    }
}
