//! Saving screenshots and levels.

use glam::UVec2;
use std::fs::File;
use std::io;
use std::io::{BufWriter, Write};
use std::path::PathBuf;

pub fn write_png(file: impl Write, size: UVec2, rgb: &[u8]) -> io::Result<()> {
    let mut file = BufWriter::new(file);
    let mut encoder = png::Encoder::new(&mut file, size.x, size.y);
    encoder.set_color(png::ColorType::Rgb);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(rgb)?;
    writer.finish()?;
    file.flush()
}

/// Saves in a folder `Mindcade` inside `users_folder`, under the first free name of `mindcade-1.ENDING`,
/// `mindcade-2.ENDING` and so on. Returns what to tell the player.
///
/// The working folder will not do: for an app that is opened by a click, it may be `/`.
pub fn numbered(
    users_folder: Option<PathBuf>,
    ending: &str,
    write: impl FnOnce(File) -> io::Result<()>,
) -> String {
    let usual = || Some(users_folder.or_else(dirs::home_dir)?.join("Mindcade"));
    let Some(folder) = super::store::chosen_home().or_else(usual) else {
        return "Cannot save: this account has no home folder".into();
    };
    let mut paths = (1..).map(|number| folder.join(format!("mindcade-{number}.{ending}")));
    let saved = std::fs::create_dir_all(&folder).and_then(|()| {
        loop {
            let path = paths.next().expect("the numbers never end");
            match File::create_new(&path) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
                file => return write(file?).map(|()| path),
            }
        }
    });
    match saved {
        Ok(path) => format!("Saved {}", path.display()),
        Err(error) => format!("Cannot save in {}: {error}", folder.display()),
    }
}
