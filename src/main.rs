//! The `mindcade` program.

// A double click must open no console. `platform::host::attach_to_terminal` does the rest.
#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    mindcade::run()
}
