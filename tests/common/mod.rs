//! Running the binary as a script would.

use serde_json::Value;
use std::process::Command;
use tempfile::TempDir;

/// An empty folder to run in, with no display.
pub struct Desk(TempDir);

impl Desk {
    pub fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, bytes) in files.iter() {
            std::fs::write(folder.path().join(name), bytes).unwrap();
        }
        Self(folder)
    }

    #[allow(dead_code, reason = "not every file of tests reads what the program has written")]
    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_mindcade"));
        command.args(line.split_whitespace()).current_dir(&self.0);
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    /// The exit status, standard output and standard error.
    pub fn run(&self, line: &str) -> (i32, String, String) {
        let output = self.command(line).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    pub fn out(&self, line: &str) -> String {
        let (status, out, error) = self.run(line);
        assert_eq!((status, &*error), (0, ""), "{line}");
        out
    }

    pub fn json(&self, line: &str) -> Value {
        serde_json::from_str(&self.out(line)).unwrap()
    }
}
