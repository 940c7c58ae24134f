//! Finding a pad's layout, by asking for each of its controls in turn.

use crate::platform::pads::{HAT_DOWN, HAT_LEFT, HAT_RIGHT, HAT_UP, Model, PLATFORM, Reading};

/// Each control's name in a layout, and how it is asked for. The last twelve are three fours, and
/// skipping the first of a four skips them all.
pub const STEPS: [(&str, &str); 22] = [
    ("a", "Press A, the first action"),
    ("b", "Press B, the second action"),
    ("x", "Press X, for Take over"),
    ("y", "Press Y, for X-ray"),
    ("leftshoulder", "Press LB, for the previous bot"),
    ("rightshoulder", "Press RB, for the next bot"),
    ("back", "Press View or Select, for Rewind"),
    ("start", "Press Menu or Start, for Pause"),
    ("lefttrigger", "Press the left trigger"),
    ("righttrigger", "Press the right trigger"),
    ("-lefty", "Push the stick up"),
    ("+lefty", "Push the stick down"),
    ("-leftx", "Push the stick left"),
    ("+leftx", "Push the stick right"),
    ("dpup", "Press up on the D-pad"),
    ("dpdown", "Press down on the D-pad"),
    ("dpleft", "Press left on the D-pad"),
    ("dpright", "Press right on the D-pad"),
    ("-righty", "Push the second stick up"),
    ("+righty", "Push the second stick down"),
    ("-rightx", "Push the second stick left"),
    ("+rightx", "Push the second stick right"),
];
const FIRST_FOUR: usize = 10;
/// An axis is at an end beyond the first of these, and in the middle inside the second.
const AT_END: f32 = 0.6;
const IN_MIDDLE: f32 = 0.25;
/// A control counts once it has been let go for this long. A trigger passes through its middle sooner.
const SETTLE_SECONDS: f32 = 0.25;

/// What an axis has done during this step.
#[derive(Clone, Copy, Default)]
struct Travel {
    /// -1, 0 or 1: where it is, or last was, and the last end that it came to in this step.
    zone: i8,
    last_end: i8,
    has_reached_top: bool,
    seconds_still: f32,
}

impl Travel {
    fn note(&mut self, value: f32) {
        let zone = match value.abs() {
            size if size > AT_END => value.signum() as i8,
            size if size < IN_MIDDLE => 0,
            _ => return self.seconds_still = 0.0,
        };
        if zone != self.zone {
            self.zone = zone;
            self.seconds_still = 0.0;
            self.last_end = if zone == 0 { self.last_end } else { zone };
            self.has_reached_top |= zone == 1;
        }
    }

    /// A stick comes back to the middle, and a trigger to the bottom.
    fn wire(&self, index: usize) -> Option<String> {
        match (self.zone, self.last_end) {
            _ if self.seconds_still < SETTLE_SECONDS => None,
            (0, 1) => Some(format!("+a{index}")),
            (0, -1) => Some(format!("-a{index}")),
            (-1, _) if self.has_reached_top => Some(format!("a{index}")),
            _ => None,
        }
    }
}

pub struct Mapper {
    pub pad: usize,
    /// For each step so far, the device's own control, unless the step was skipped.
    wires: Vec<Option<String>>,
    /// A button or a direction of the hat that has gone down in this step.
    pressed: Option<String>,
    /// Seconds for which no button has been down.
    seconds_clear: f32,
    axes: Vec<Travel>,
    last: Reading,
}

impl Mapper {
    pub fn new(pad: usize, reading: &Reading) -> Self {
        let mut mapper = Self {
            pad,
            wires: Vec::new(),
            pressed: None,
            seconds_clear: 0.0,
            axes: Vec::new(),
            last: reading.clone(),
        };
        mapper.note(reading);
        mapper.begin_step();
        mapper
    }

    /// The place in `STEPS` of what is wanted now. It is their length once all have been asked for.
    pub fn step(&self) -> usize {
        self.wires.len()
    }

    fn begin_step(&mut self) {
        self.pressed = None;
        for travel in &mut self.axes {
            *travel = Travel { zone: travel.zone, ..Travel::default() };
        }
    }

    pub fn note(&mut self, reading: &Reading) {
        let is_new =
            |&index: &usize| reading.buttons[index] && self.last.buttons.get(index) != Some(&true);
        let button = (0..reading.buttons.len()).find(is_new).map(|index| format!("b{index}"));
        let is_straight = [HAT_UP, HAT_RIGHT, HAT_DOWN, HAT_LEFT].contains(&reading.hat);
        let hat =
            (is_straight && reading.hat != self.last.hat).then(|| format!("h0.{}", reading.hat));
        if self.pressed.is_none() {
            self.pressed = button.or(hat);
            self.seconds_clear = 0.0;
        }
        self.axes.resize(reading.axes.len(), Travel::default());
        for (travel, &value) in self.axes.iter_mut().zip(&reading.axes) {
            travel.note(value);
        }
        self.last = reading.clone();
    }

    pub fn update(&mut self, seconds: f32) {
        let is_clear = self.last.hat == 0 && !self.last.buttons.contains(&true);
        self.seconds_clear = if is_clear { self.seconds_clear + seconds } else { 0.0 };
        for travel in &mut self.axes {
            travel.seconds_still += seconds;
        }
        // Some controls are both a button and an axis, and the button is the surer.
        let wire = match &self.pressed {
            Some(button) => Some(button.clone()).filter(|_| self.seconds_clear >= SETTLE_SECONDS),
            None => self.axes.iter().enumerate().find_map(|(index, travel)| travel.wire(index)),
        };
        if wire.is_none() || self.step() == STEPS.len() {
            return;
        }
        // A control that already has a job means that the pad has no other for this one.
        if self.wires.contains(&wire) {
            return self.skip();
        }
        self.wires.push(wire);
        self.begin_step();
    }

    pub fn skip(&mut self) {
        let starts_a_four =
            self.step() >= FIRST_FOUR && (self.step() - FIRST_FOUR).is_multiple_of(4);
        let next = self.step() + if starts_a_four { 4 } else { 1 };
        self.wires.resize(next.min(STEPS.len()), None);
        self.begin_step();
    }

    pub fn go_back(&mut self) {
        let last_given = self.wires.iter().rposition(Option::is_some);
        self.wires.truncate(last_given.unwrap_or(0));
        self.begin_step();
    }

    /// Its line for `gamecontrollerdb.txt`, unless every step was skipped.
    pub fn line(&self, model: &Model) -> Option<String> {
        let mut fields = String::new();
        for ((control, _), wire) in STEPS.iter().zip(&self.wires) {
            fields.extend(wire.as_ref().map(|wire| format!("{control}:{wire},")));
        }
        let name = model.name.replace(|letter: char| letter == ',' || letter.is_control(), "");
        (!fields.is_empty()).then(|| format!("{},{name},{fields}platform:{PLATFORM},", model.guid))
    }
}
