//! The window's keyboard, mouse and touch screen.

use super::{Button, Event, KeyCode, MouseButton, TouchPhase};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::{EventHandler, KeyMods};

/// Takes events in order, so that two quick presses in one slow frame both count.
pub struct Keyboard {
    subscriber: usize,
}

impl Keyboard {
    pub fn new() -> Self {
        macroquad::input::simulate_mouse_with_touch(false);
        Self { subscriber: register_input_subscriber() }
    }

    pub fn poll(&self, events: &mut Vec<Event>) {
        repeat_all_miniquad_input(&mut Collector(events), self.subscriber);
        // macroquad keeps typed characters until someone takes them.
        macroquad::input::clear_input_queue();
    }
}

struct Collector<'a>(&'a mut Vec<Event>);

impl EventHandler for Collector<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, held: KeyMods, repeat: bool) {
        // Alt-Tab and the like are meant for the desktop, and a browser has its own F11 and F12.
        let for_browser = super::IS_WEB && matches!(key, KeyCode::F11 | KeyCode::F12);
        if !(repeat || held.alt || held.logo || held.ctrl || for_browser) {
            self.0.push(Event::Pressed(Button::Key(key)));
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.0.push(Event::Released(Button::Key(key)));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.0.push(Event::Pointer(glam::vec2(x, y)));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.0.push(Event::Touch { id, phase, at: glam::vec2(x, y) });
    }

    /// miniquad reports a loss of focus as this too.
    fn window_minimized_event(&mut self) {
        self.0.push(Event::FocusLost);
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        self.0.extend((up != 0.0).then(|| Event::Wheel(-up.signum() as i32)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.0.push(Event::Pressed(Button::Mouse(button)));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.0.push(Event::Released(Button::Mouse(button)));
    }
}
