//! On a Mac, miniquad's clipboard does nothing.

use super::Window;
use arboard::Clipboard;

pub struct MacWindow(Clipboard);

impl MacWindow {
    pub fn adopt() -> Result<Self, arboard::Error> {
        Clipboard::new().map(Self)
    }
}

impl Window for MacWindow {
    fn copy(&mut self, text: &str) -> Result<(), String> {
        self.0.set_text(text).map_err(|error| error.to_string())
    }
}
