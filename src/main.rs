//! The `mindcade` program.

fn main() -> std::process::ExitCode {
    mindcade::run()
}
