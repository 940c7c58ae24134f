//! The window's keyboard, mouse and touch screen.

use super::{Button, Event, KeyCode, Legends, MouseButton, TouchPhase};
use macroquad::miniquad::{EventHandler, KeyMods};

/// miniquad's events mean slightly different things on each of these.
#[derive(Clone, Copy, PartialEq)]
pub enum System {
    X11,
    Windows,
    Mac,
    Web,
}

impl System {
    pub const THIS: Self = if super::IS_WEB {
        Self::Web
    } else if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Mac
    } else {
        Self::X11
    };

    /// How much of its wheel's own unit moves a list by a row.
    fn wheel_a_row(self) -> f32 {
        match self {
            Self::X11 => 1.0,
            Self::Windows => 120.0,
            Self::Mac => 20.0,
            Self::Web => 50.0,
        }
    }
}

/// Takes miniquad's events in order, so that two quick presses in one slow frame both count.
pub struct Keyboard {
    pub events: Vec<Event>,
    system: System,
    legends: Legends,
    /// A press and the character that it types come apart, and on a Mac the character comes first.
    last_key: Option<KeyCode>,
    last_character: Option<char>,
    /// Whether the last press was a held key repeating itself.
    is_repeating: bool,
}

impl Keyboard {
    pub fn new(system: System) -> Self {
        Self {
            events: Vec::new(),
            system,
            legends: Legends::default(),
            last_key: None,
            last_character: None,
            is_repeating: false,
        }
    }

    pub fn use_legends(&mut self, legends: Legends) {
        if std::mem::replace(&mut self.legends, legends) != legends {
            self.events.push(Event::Legends(legends));
        }
    }

    /// X11 names a key by what is printed on it, and the others by its place.
    fn place_of(&self, key: KeyCode) -> KeyCode {
        if self.system == System::X11 { self.legends.place_of(key) } else { key }
    }
}

fn is_for_the_desktop(held: KeyMods) -> bool {
    held.alt || held.logo || held.ctrl
}

impl EventHandler for Keyboard {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, held: KeyMods, repeat: bool) {
        let place = self.place_of(key);
        self.last_key = Some(place);
        self.is_repeating = repeat;
        if let Some(character) = self.last_character.take() {
            self.use_legends(self.legends.told(place, character));
        }
        // A browser has its own F11 and F12.
        let for_browser = self.system == System::Web && matches!(key, KeyCode::F11 | KeyCode::F12);
        if !(repeat || is_for_the_desktop(held) || for_browser) {
            self.events.push(Event::Pressed(Button::Key(place)));
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.events.push(Event::Released(Button::Key(self.place_of(key))));
    }

    fn char_event(&mut self, character: char, held: KeyMods, repeat: bool) {
        match (self.system, self.last_key.take()) {
            (System::Mac, _) => self.last_character = Some(character),
            (System::Windows | System::Web, Some(place)) => {
                self.use_legends(self.legends.told(place, character));
            }
            _ => {}
        }
        // A browser says of a press that it repeats, but not of its character.
        let repeat = repeat || self.system == System::Web && self.is_repeating;
        if !(repeat || is_for_the_desktop(held)) {
            self.events.push(Event::Typed(character));
        }
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(Event::Pointer(glam::vec2(x, y)));
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.events.push(Event::Touch { id, phase, at: glam::vec2(x, y) });
    }

    /// miniquad reports a loss of focus as this too.
    fn window_minimized_event(&mut self) {
        self.events.push(Event::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.events.push(Event::FocusGained);
    }

    fn mouse_wheel_event(&mut self, _: f32, up: f32) {
        self.events.push(Event::Wheel(-up / self.system.wheel_a_row()));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.mouse_motion_event(x, y);
        self.events.push(Event::Pressed(Button::Mouse(button)));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, _: f32, _: f32) {
        self.events.push(Event::Released(Button::Mouse(button)));
    }
}
