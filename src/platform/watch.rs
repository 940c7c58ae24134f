//! Noticing that a file has been saved.

use std::collections::BTreeMap;
use std::time::SystemTime;

/// Seconds between looks. Looking by path, unlike a notification, also catches the editors that
/// save by writing a new file and renaming it.
const INTERVAL: f32 = 0.15;

/// `None` if the file is not there.
type Stamp = Option<(SystemTime, u64)>;

#[derive(Default)]
pub struct Watcher {
    /// For each path: how it was when last reported, and at the last look.
    files: BTreeMap<String, [Stamp; 2]>,
    wait: f32,
}

impl Watcher {
    /// Those of `paths` that have changed, and then held still from one look to the next, so that
    /// a save is not read half-written.
    pub fn saved<'a>(&mut self, paths: impl Iterator<Item = &'a str>, seconds: f32) -> Vec<String> {
        self.wait -= seconds;
        if self.wait > 0.0 {
            return Vec::new();
        }
        self.wait = INTERVAL;
        let is_saved = |path: &String| {
            let file = std::fs::metadata(path).ok().filter(std::fs::Metadata::is_file);
            let stamp = file.and_then(|file| Some((file.modified().ok()?, file.len())));
            let [reported, last] = self.files.entry(path.clone()).or_insert([stamp; 2]);
            std::mem::replace(last, stamp) == stamp && std::mem::replace(reported, stamp) != stamp
        };
        paths.map(String::from).filter(is_saved).collect()
    }
}
