//! The folder for settings, scores and reports on desktop.

use crate::common::error::BadInput;
use crate::files::text::Source;
use std::fs::{File, TryLockError};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

/// The folder that is to take all that the arcade writes, if one has been named.
pub fn chosen_home() -> Option<PathBuf> {
    std::env::var_os("MINDCADE_HOME").filter(|home| !home.is_empty()).map(PathBuf::from)
}

/// The default one keeps nothing.
#[derive(Clone, Default)]
pub struct Store(Option<PathBuf>);

impl Store {
    pub fn open() -> Self {
        Self(chosen_home().or_else(|| Some(dirs::data_dir()?.join("mindcade"))))
    }

    #[cfg(test)]
    pub fn at(folder: &Path) -> Self {
        Self(Some(folder.to_owned()))
    }

    fn folder(&self) -> io::Result<&Path> {
        self.0.as_deref().ok_or(io::ErrorKind::Unsupported.into())
    }

    /// Where a file is, for messages.
    pub fn place(&self, name: &str) -> String {
        self.0.clone().unwrap_or_default().join(name).display().to_string()
    }

    /// `None` if there is no such file. The inner error is about what it holds.
    pub fn read(&self, name: &str) -> io::Result<Option<Result<Source, BadInput>>> {
        use io::ErrorKind::{NotADirectory, NotFound, Unsupported};
        match self.folder().and_then(|folder| Source::bytes(&folder.join(name))) {
            Err(error) if matches!(error.kind(), NotFound | NotADirectory | Unsupported) => {
                Ok(None)
            }
            bytes => Ok(Some(Source::decode(&self.place(name), &bytes?))),
        }
    }

    /// Keeps other running copies out until it is dropped, or this program dies.
    pub fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(self.folder()?)?;
        let file = File::create(self.folder()?.join("lock"))?;
        for _ in 0..1000 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(2)),
                // A file system that has no locks is no reason to lose a score.
                _ => return Ok(file),
            }
        }
        Err(io::Error::other("another copy of Mindcade is using it"))
    }

    /// Whenever the program or the machine stops, the file is all old or all new. It needs the lock.
    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        let folder = self.folder()?;
        let draft = self.folder()?.join(format!("{name}.new"));
        let written = File::create(&draft).and_then(|mut file| {
            file.write_all(text.as_bytes())?;
            file.sync_all()
        });
        written
            .and_then(|()| fs::rename(&draft, folder.join(name)))
            .inspect_err(|_| _ = fs::remove_file(&draft))?;
        // Not every system can open a folder.
        _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    }

    pub fn has(&self, name: &str) -> bool {
        self.folder().is_ok_and(|folder| folder.join(name).symlink_metadata().is_ok())
    }

    pub fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.folder()?.join(from), self.folder()?.join(to))
    }
}
