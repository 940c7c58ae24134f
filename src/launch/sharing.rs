//! A set-up as a command line, and what that cannot hold.

use super::Launch;
use crate::scenes::Creation;

impl Launch {
    /// The command `verb` that has this set-up, apart from what is [left out](Self::left_out).
    pub fn command_line(&self, verb: &str, flags: &str) -> String {
        let mut line = format!("mindcade {verb} {} {flags}", self.scene.name);
        if self.level.id != self.scene.default_level {
            line += &format!(" --level {}", shell_word(&self.level.id));
        }
        line.extend(self.guests().map(|brain| format!(" --brain {}", shell_word(&brain.path))));
        line.extend(
            self.settings().iter().map(|setting| format!(" --set {}", shell_word(setting))),
        );
        line
    }

    /// The parts of it that no command line or link can name.
    pub fn left_out(&self) -> Vec<&'static str> {
        let mut parts = Vec::new();
        if self.work.is_some() {
            let is_weights = self.scene.creation == Some(Creation::Weights);
            parts.push(if is_weights { "your weights" } else { "your map" });
        }
        parts.extend(self.has_edits().then_some("your edits to trees"));
        parts.extend(self.entrant.as_ref().map(|_| "your program"));
        parts
    }
}

/// `word`, quoted if this platform's shell would need that.
pub fn shell_word(word: &str) -> String {
    let plain =
        |c: char| c.is_alphanumeric() || "._-/:=".contains(c) || (cfg!(windows) && c == '\\');
    match word {
        _ if word.chars().all(plain) => word.to_owned(),
        _ if cfg!(windows) => format!("\"{word}\""),
        _ => format!("'{}'", word.replace('\'', r"'\''")),
    }
}
