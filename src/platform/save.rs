//! Saving screenshots and levels.

use glam::UVec2;
use std::fs::File;
use std::io::{self, BufWriter, Write};

pub fn write_png(file: impl Write, size: UVec2, rgb: &[u8]) -> io::Result<()> {
    let mut file = BufWriter::new(file);
    let mut encoder = png::Encoder::new(&mut file, size.x, size.y);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb)?;
    writer.finish()?;
    file.flush()
}

/// Saves under the first free name of `mindcade-1.ENDING`, `mindcade-2.ENDING` and so on, and returns it.
pub fn numbered(ending: &str, write: impl FnOnce(File) -> io::Result<()>) -> io::Result<String> {
    let mut number = 1;
    loop {
        let name = format!("mindcade-{number}.{ending}");
        match File::create_new(&name) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
            file => return write(file?).map(|()| name),
        }
    }
}
