//! What miniquad leaves undone, or does wrongly, for a window on each desktop.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use super::{Delivery, Legends, host};

/// Each method's default is what miniquad, or the page, does without help.
pub trait Window {
    /// It is called once in every frame.
    fn deliveries(&mut self) -> Vec<Delivery> {
        host::deliveries()
    }

    /// Puts text on the clipboard, or says why it cannot.
    fn copy(&mut self, text: &str) -> Result<(), String> {
        host::share(text);
        Ok(())
    }

    fn set_full_screen(&mut self, is_on: bool, _is_kiosk: bool) {
        macroquad::window::set_fullscreen(is_on);
    }

    /// What is printed on the keys, where the system will say.
    fn legends(&self) -> Option<Legends> {
        None
    }
}

struct Plain;

impl Window for Plain {}

/// For the window that miniquad has just opened.
pub fn adopt() -> Box<dyn Window> {
    #[cfg(target_os = "linux")]
    if let Ok(window) = x11::X11Window::adopt() {
        return Box::new(window);
    }
    #[cfg(windows)]
    if let Some(window) = windows::WindowsWindow::adopt() {
        return Box::new(window);
    }
    #[cfg(target_os = "macos")]
    if let Ok(window) = macos::MacWindow::adopt() {
        return Box::new(window);
    }
    Box::new(Plain)
}
