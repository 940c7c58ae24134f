//! What the desktop has in place of the web build's page.

use super::Delivery;
use crate::files::text::Source;
use macroquad::miniquad::conf::Icon;
use std::io::Write;
use std::path::Path;

pub use super::pads::devices::Gamepads;
pub use super::speaker::Speaker;
pub use super::store::Store;

/// By the local clock, as `YYYY-MM-DD`.
pub fn today() -> String {
    chrono::Local::now().date_naive().to_string()
}

/// The tick at which to panic, once, so that recovery can be rehearsed.
pub fn drill() -> Option<u32> {
    std::env::var("MINDCADE_DRILL").ok()?.trim().parse().ok()
}

pub fn wants_log() -> bool {
    std::env::var_os("MINDCADE_LOG").is_some()
}

pub fn log(line: &str) {
    _ = writeln!(std::io::stderr(), "{line}");
}

pub fn share(command: &str) {
    macroquad::miniquad::window::clipboard_set(command);
}

/// A window has no address of its own for links to point to.
pub fn address() -> Option<String> {
    None
}

/// Saves a `level`, a `brain` or a `replay`. Returns what to tell the player.
pub fn save_text(kind: &str, text: &str) -> String {
    let ending = if kind == "level" { "toml".into() } else { format!("{kind}.toml") };
    super::save::numbered(dirs::document_dir(), &ending, |mut file| file.write_all(text.as_bytes()))
}

/// Returns what to tell the player.
pub fn save_screenshot(size: glam::UVec2, rgb: &[u8]) -> String {
    super::save::numbered(dirs::picture_dir(), "png", |file| {
        super::save::write_png(file, size, rgb)
    })
}

/// Files that have been dropped on the window.
pub fn deliveries() -> Vec<Delivery> {
    let paths = macroquad::input::get_dropped_files().into_iter().filter_map(|file| file.path);
    paths.map(|path| read_dropped(&path)).collect()
}

pub fn read_dropped(path: &Path) -> Delivery {
    Delivery::File(path.display().to_string(), Source::read(path))
}

pub fn is_touch_device() -> bool {
    false
}

pub fn sleep(seconds: f64) {
    std::thread::sleep(std::time::Duration::from_secs_f64(seconds));
}

/// The Windows program has no console of its own, so that a double click opens none. Run from a
/// terminal, it must ask to print there.
pub fn attach_to_terminal() {
    #[cfg(windows)]
    let _ = winsafe::AttachConsole(winsafe::PidParent::Parent);
}

pub fn icon() -> Option<Icon> {
    fn pixels<const BYTES: usize>(file: &[u8]) -> Option<[u8; BYTES]> {
        let mut rgba = [0; BYTES];
        png::Decoder::new(file).read_info().ok()?.next_frame(&mut rgba).ok()?;
        Some(rgba)
    }
    Some(Icon {
        small: pixels(include_bytes!("../../assets/icon/16.png"))?,
        medium: pixels(include_bytes!("../../assets/icon/32.png"))?,
        big: pixels(include_bytes!("../../assets/icon/64.png"))?,
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_has_a_solid_middle_and_clear_corners() {
        let big = super::icon().unwrap().big;
        assert_eq!([big[3], big[(32 * 64 + 32) * 4 + 3]], [0, 255]);
    }
}
