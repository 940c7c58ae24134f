//! What happens when a stored file is missing, damaged, from a later release, or cannot be written.

use crate::common::error::BadInput;
use crate::files::document;
use crate::files::text::Source;
use crate::platform::host::Store;
use std::io;

pub trait Stored: Default {
    const NAME: &'static str;
    fn parse(source: &Source) -> Result<Self, BadInput>;
    fn text(&self) -> String;
}

#[derive(Default)]
pub struct Storage {
    pub store: Store,
    /// What the player has yet to be told.
    pub troubles: Vec<BadInput>,
}

impl Storage {
    pub fn load<T: Stored>(&mut self) -> T {
        // On a read-only disk there is no lock to be had, and nobody else can be writing.
        let _lock = self.store.has(T::NAME).then(|| self.store.lock());
        self.read().unwrap_or_else(|error| {
            self.troubles.push(error);
            T::default()
        })
    }

    /// Changes what is stored now, which another copy may have changed since. `None` if that failed.
    pub fn update<T: Stored>(&mut self, change: impl FnOnce(&mut T)) -> Option<T> {
        self.write(T::NAME, |storage| {
            let mut stored: T = storage.read()?;
            change(&mut stored);
            Ok((stored.text(), stored))
        })
    }

    /// Replaces a whole file.
    pub fn put(&mut self, name: &str, text: &str) {
        self.write(name, |_| Ok((text.to_owned(), ())));
    }

    /// Adds a line to the end of a file.
    pub fn append(&mut self, name: &str, line: &str) {
        self.write(name, |storage| {
            let before = storage.source(name)?.map(|source| source.text).unwrap_or_default();
            Ok((format!("{}\n{line}\n", before.trim_end()).trim_start().to_owned(), ()))
        });
    }

    fn write<T>(
        &mut self,
        name: &str,
        compose: impl FnOnce(&mut Self) -> Result<(String, T), BadInput>,
    ) -> Option<T> {
        let place = self.store.place(name);
        let unsaved = |error: io::Error| {
            let cause = format!("cannot save it ({error}), so changes last only until you quit");
            (error.kind() != io::ErrorKind::Unsupported).then(|| BadInput::new(&place, cause))
        };
        let saved = self.store.lock().map_err(unsaved).and_then(|_lock| {
            let (text, stored) = compose(self).map_err(Some)?;
            self.store.write(name, &text).map(|()| stored).map_err(unsaved)
        });
        saved.map_err(|trouble| self.troubles.extend(trouble)).ok()
    }

    fn open(&self, name: &str) -> Result<Option<Result<Source, BadInput>>, BadInput> {
        let unread =
            |error| BadInput::new(self.store.place(name), format!("cannot read it: {error}"));
        self.store.read(name).map_err(unread)
    }

    /// `None` if there is no such file.
    pub fn source(&self, name: &str) -> Result<Option<Source>, BadInput> {
        self.open(name)?.transpose()
    }

    /// After an error, the file must be left as it is.
    fn read<T: Stored>(&mut self) -> Result<T, BadInput> {
        let Some(source) = self.open(T::NAME)? else {
            return Ok(T::default());
        };
        let is_newer = source.as_ref().is_ok_and(document::is_newer);
        match source.and_then(|source| T::parse(&source)) {
            Err(damage) if !is_newer => {
                let aside = self.free_name(|number| format!("damaged-{number}-{}", T::NAME));
                self.store.rename(T::NAME, &aside).map_err(|_| damage.clone())?;
                self.troubles.push(damage.and(&format!("It has been set aside as {aside}")));
                Ok(T::default())
            }
            parsed => parsed,
        }
    }

    /// The first, counting from 1, that no file has.
    pub fn free_name(&self, name: impl Fn(u32) -> String) -> String {
        (1..).map(name).find(|name| !self.store.has(name)).unwrap_or_default()
    }
}

#[cfg(test)]
pub mod tests {
    use std::io::{BufRead, BufReader, Read};
    use std::path::Path;
    use std::process::{Command, Stdio};

    /// Runs two copies of the ignored test `victim` at once and kills them, a hundred times over. A
    /// victim saves in `VICTIM_HOME`, and prints `confirmed NAME` after each save. Returns those names.
    pub fn confirmed_before_200_kills(victim: &str, folder: &Path) -> Vec<String> {
        let mut confirmed = Vec::new();
        for round in 0..100 {
            let copies = [(); 2].map(|()| {
                let mut command = Command::new(std::env::current_exe().unwrap());
                command.args([victim, "--ignored", "--nocapture"]).env("VICTIM_HOME", folder);
                command.stdout(Stdio::piped()).spawn().unwrap()
            });
            for (mut copy, wait) in copies.into_iter().zip([round * 37 % 3000, round * 91 % 3000]) {
                let mut said = BufReader::new(copy.stdout.take().unwrap());
                let mut text = String::new();
                while !text.contains("confirmed") && said.read_line(&mut text).unwrap() > 0 {}
                std::thread::sleep(std::time::Duration::from_micros(wait));
                copy.kill().and_then(|()| copy.wait()).unwrap();
                said.read_to_string(&mut text).unwrap();
                let lines = text.split_inclusive('\n');
                confirmed.extend(lines.filter_map(|line| {
                    Some(line.strip_prefix("confirmed ")?.strip_suffix('\n')?.to_owned())
                }));
            }
        }
        println!("{} saves were confirmed", confirmed.len());
        assert!(confirmed.len() >= 200);
        confirmed
    }
}
