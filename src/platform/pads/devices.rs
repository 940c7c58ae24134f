//! The desktop's pads, through gilrs.

use super::{HAT_DOWN, HAT_LEFT, HAT_RIGHT, HAT_UP, Layout, Model, PadEvent, Reading};
use gilrs_core::{AxisInfo, EvCode, EventType, FfDevice, Gilrs, native_ev_codes as code};
use std::time::Duration;

/// The community's list of pads, from <https://github.com/mdqinc/SDL_GameControllerDB>.
pub const LISTED_PADS: &str = include_str!("../../../assets/pads/gamecontrollerdb.txt");
const RUMBLE: Duration = Duration::from_millis(180);
/// On Linux, gilrs takes one change of pads each time that it wakes, and leaves any other waiting. So
/// this many seconds after a change, it is opened afresh, which makes it list every pad.
const SECOND_LOOK_SECONDS: f64 = 0.5;

/// A pad as the library describes it.
#[derive(Clone)]
pub struct Device {
    /// What the library's events call it.
    pub id: usize,
    /// The same for as long as it stays plugged in, even if the library is opened afresh.
    pub socket: String,
    pub guid: String,
    pub name: String,
    pub buttons: Vec<EvCode>,
    pub axes: Vec<(EvCode, AxisInfo)>,
}

/// What is used of gilrs, so that tests can play its part.
pub trait Library: Sized {
    fn next_event(&mut self) -> Option<gilrs_core::Event>;
    fn devices(&self) -> Vec<Device>;
    fn opened_afresh(&self) -> Option<Self>;
    fn motor(&self, id: usize) -> Option<FfDevice>;
}

impl Library for Gilrs {
    fn next_event(&mut self) -> Option<gilrs_core::Event> {
        Gilrs::next_event(self)
    }

    fn devices(&self) -> Vec<Device> {
        let describe = |id: usize| {
            let pad = self.gamepad(id).filter(|pad| pad.is_connected())?;
            #[cfg(target_os = "linux")]
            let socket = gilrs_core::LinuxGamepadExt::devpath(pad).display().to_string();
            #[cfg(not(target_os = "linux"))]
            let socket = id.to_string();
            let axes = pad.axes().iter().filter_map(|&axis| Some((axis, *pad.axis_info(axis)?)));
            Some(Device {
                id,
                socket,
                guid: format!("{:032x}", u128::from_be_bytes(pad.uuid())),
                name: pad.name().to_owned(),
                buttons: pad.buttons().to_vec(),
                axes: axes.collect(),
            })
        };
        (0..self.last_gamepad_hint()).filter_map(describe).collect()
    }

    fn opened_afresh(&self) -> Option<Self> {
        Gilrs::new().ok()
    }

    fn motor(&self, id: usize) -> Option<FfDevice> {
        self.gamepad(id).filter(|pad| pad.is_ff_supported())?.ff_device()
    }
}

impl Device {
    /// gilrs gives a hat as two axes, which SDL's numbering of axes leaves out.
    fn true_axes(&self) -> impl Iterator<Item = EvCode> {
        let codes = self.axes.iter().map(|&(axis, _)| axis);
        codes.filter(|axis| ![code::AXIS_DPADX, code::AXIS_DPADY].contains(axis))
    }

    /// The layout that the driver's names for its controls imply, if they are a gamepad's names.
    fn drivers_layout(&self) -> Option<Layout> {
        let buttons = [
            ("a", code::BTN_SOUTH),
            ("b", code::BTN_EAST),
            ("x", code::BTN_WEST),
            ("y", code::BTN_NORTH),
            ("leftshoulder", code::BTN_LT),
            ("rightshoulder", code::BTN_RT),
            ("lefttrigger", code::BTN_LT2),
            ("righttrigger", code::BTN_RT2),
            ("back", code::BTN_SELECT),
            ("start", code::BTN_START),
            ("dpup", code::BTN_DPAD_UP),
            ("dpdown", code::BTN_DPAD_DOWN),
            ("dpleft", code::BTN_DPAD_LEFT),
            ("dpright", code::BTN_DPAD_RIGHT),
        ];
        let axes = [
            ("leftx", code::AXIS_LSTICKX),
            ("lefty", code::AXIS_LSTICKY),
            ("rightx", code::AXIS_RSTICKX),
            ("righty", code::AXIS_RSTICKY),
            ("lefttrigger", code::AXIS_LT2),
            ("righttrigger", code::AXIS_RT2),
        ];
        let mut fields = String::from("dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8");
        for (name, button) in buttons {
            let index = self.buttons.iter().position(|&own| own == button);
            fields.extend(index.map(|index| format!(",{name}:b{index}")));
        }
        for (name, axis) in axes {
            let index = self.true_axes().position(|own| own == axis);
            fields.extend(index.map(|index| format!(",{name}:a{index}")));
        }
        Layout::parse(&fields).ok().filter(|_| self.buttons.contains(&code::BTN_SOUTH))
    }

    fn model(&self) -> Model {
        // Steam names the layouts of its own pads in this variable.
        let steams = std::env::var("SDL_GAMECONTROLLERCONFIG").unwrap_or_default();
        let listed =
            [&steams, LISTED_PADS].into_iter().find_map(|list| Layout::find(list, &self.guid));
        let layout = listed.or_else(|| self.drivers_layout());
        Model { guid: self.guid.clone(), name: self.name.clone(), layout }
    }

    fn at_rest(&self) -> Reading {
        let buttons = self.buttons.len();
        let axes = self.true_axes().count();
        Reading { buttons: vec![false; buttons], axes: vec![0.0; axes], hat: 0 }
    }

    /// `None` if the event is about no control that it has.
    fn note(&self, event: EventType, reading: &mut Reading) -> Option<()> {
        match event {
            EventType::ButtonPressed(button) | EventType::ButtonReleased(button) => {
                let index = self.buttons.iter().position(|&own| own == button)?;
                reading.buttons[index] = matches!(event, EventType::ButtonPressed(_));
            }
            EventType::AxisValueChanged(value, axis) => {
                let (_, range) = self.axes.iter().find(|(own, _)| *own == axis)?;
                let [value, min, max] = [value, range.min, range.max].map(f64::from);
                let value = (2.0 * (value - min) / (max - min).max(1.0) - 1.0).clamp(-1.0, 1.0);
                let (lower, upper) = match axis {
                    code::AXIS_DPADX => (HAT_LEFT, HAT_RIGHT),
                    code::AXIS_DPADY => (HAT_UP, HAT_DOWN),
                    _ => {
                        reading.axes[self.true_axes().position(|own| own == axis)?] = value as f32;
                        return Some(());
                    }
                };
                reading.hat &= !(lower | upper);
                if value.abs() > 0.5 {
                    reading.hat |= if value < 0.0 { lower } else { upper };
                }
            }
            _ => return None,
        }
        Some(())
    }
}

/// A pad's number is the place of its slot, which it gets back if it is plugged in again.
struct Slot {
    device: Device,
    is_plugged_in: bool,
    reading: Reading,
    motor: Option<FfDevice>,
    /// The time at which to stop the motor.
    rumbles_until: Option<f64>,
}

pub struct Gamepads<L = Gilrs> {
    /// `None` where the system offers no way to read pads.
    library: Option<L>,
    slots: Vec<Slot>,
    has_looked: bool,
    second_look_at: Option<f64>,
}

impl Gamepads {
    pub fn new() -> Self {
        Self::with(Gilrs::new().ok())
    }
}

impl<L: Library> Gamepads<L> {
    pub fn with(library: Option<L>) -> Self {
        Self { library, slots: Vec::new(), has_looked: false, second_look_at: None }
    }

    /// What has happened to each pad by `now`, which is in seconds.
    pub fn poll(&mut self, now: f64) -> Vec<(usize, PadEvent)> {
        let mut events = Vec::new();
        if !std::mem::replace(&mut self.has_looked, true) {
            self.take_roll(&mut events);
        }
        // The new one opens before the old is emptied, so that no event falls between them.
        let is_due = self.second_look_at.take_if(|at| *at <= now).is_some();
        let fresh = self.library.as_ref().filter(|_| is_due).and_then(L::opened_afresh);
        while let Some(event) = self.library.as_mut().and_then(L::next_event) {
            if matches!(event.event, EventType::Connected | EventType::Disconnected) {
                self.take_roll(&mut events);
                self.second_look_at =
                    cfg!(target_os = "linux").then_some(now + SECOND_LOOK_SECONDS);
            }
            for (number, slot) in self.slots.iter_mut().enumerate() {
                let is_its_own = slot.is_plugged_in && slot.device.id == event.id;
                if is_its_own && slot.device.note(event.event, &mut slot.reading).is_some() {
                    events.push((number, PadEvent::Read(slot.reading.clone())));
                }
            }
        }
        if fresh.is_some() {
            self.library = fresh;
            self.take_roll(&mut events);
        }
        for slot in &mut self.slots {
            if let Some(motor) = &mut slot.motor
                && slot.rumbles_until.take_if(|until| *until <= now).is_some()
            {
                motor.set_ff_state(0, 0, RUMBLE);
            }
        }
        events
    }

    /// Brings the slots into line with the devices that the library has now.
    fn take_roll(&mut self, events: &mut Vec<(usize, PadEvent)>) {
        let Some(library) = &self.library else { return };
        let mut newcomers = library.devices();
        for (number, slot) in
            self.slots.iter_mut().enumerate().filter(|(_, slot)| slot.is_plugged_in)
        {
            let Device { socket, guid, .. } = &slot.device;
            match newcomers.iter().position(|new| new.socket == *socket && new.guid == *guid) {
                Some(index) => slot.device = newcomers.remove(index),
                None => {
                    slot.is_plugged_in = false;
                    slot.motor = None;
                    events.push((number, PadEvent::Disconnected));
                }
            }
        }
        for device in newcomers {
            let is_its_old = |slot: &Slot| !slot.is_plugged_in && slot.device.guid == device.guid;
            let number = self.slots.iter().position(is_its_old).unwrap_or(self.slots.len());
            let reading = device.at_rest();
            let motor = library.motor(device.id);
            events.push((number, PadEvent::Connected(device.model())));
            events.push((number, PadEvent::Read(reading.clone())));
            let slot = Slot { device, is_plugged_in: true, reading, motor, rumbles_until: None };
            match self.slots.get_mut(number) {
                Some(old) => *old = slot,
                None => self.slots.push(slot),
            }
        }
    }

    /// Briefly shakes a pad, if it can shake. `strength` runs from 0 to 1.
    pub fn rumble(&mut self, pad: usize, strength: f32, now: f64) {
        let Some(Slot { motor: Some(motor), rumbles_until, .. }) = self.slots.get_mut(pad) else {
            return;
        };
        motor.set_ff_state((strength * f32::from(u16::MAX)) as u16, 0, RUMBLE);
        *rumbles_until = Some(now + RUMBLE.as_secs_f64());
    }
}
