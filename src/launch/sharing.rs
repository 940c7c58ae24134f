//! A set-up as a command line, and what that cannot hold.

use super::Launch;
use crate::scenes::Creation;

impl Launch {
    /// The command `verb` that has this set-up, apart from what is [left out](Self::left_out).
    pub fn command_line(&self, verb: &str, flags: &str) -> String {
        let mut line = format!("mindcade {verb} {} {flags}", self.scene.name);
        let can_be_named = self.level.shipped || self.level.is_on_disk;
        if can_be_named && self.level.id != self.scene.default_level {
            line += &format!(" --level {}", shell_word(&self.level.id));
        }
        for brain in self.guests().filter(|brain| brain.is_on_disk) {
            line += &format!(" --brain {}", shell_word(&brain.path));
        }
        for setting in self.settings() {
            line += &format!(" --set {}", shell_word(&setting));
        }
        line
    }

    /// The parts of it that no command line or link can name.
    pub fn left_out(&self) -> Vec<&'static str> {
        let mut parts = Vec::new();
        if self.work.is_some() {
            let is_weights = self.scene.creation == Some(Creation::Weights);
            parts.push(if is_weights { "your weights" } else { "your map" });
        }
        if self.has_edits() {
            parts.push("a replay's versions of our brains");
        }
        if self.has_programs() {
            parts.push("your program");
        }
        parts
    }

    /// The same, with what has no file for a command line to name.
    pub fn left_out_of_command(&self) -> Vec<&'static str> {
        let mut parts = self.left_out();
        if !self.level.shipped && !self.level.is_on_disk {
            parts.push("a level that has no file");
        }
        if self.brain_files().any(|brain| !brain.is_on_disk) {
            parts.push("brains that have no file");
        }
        parts
    }
}

/// `word`, quoted if this platform's shell would need that.
pub fn shell_word(word: &str) -> String {
    let is_plain =
        |c: char| c.is_alphanumeric() || "._-/:=".contains(c) || (cfg!(windows) && c == '\\');
    if word.chars().all(is_plain) {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{word}\"")
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
