//! Times headless rounds of Cell Arena through the real binary.

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use std::time::Instant;

    /// The median over five seeds: seconds for the whole command, and microseconds for a tick.
    fn measure(flags: &str) -> [f64; 2] {
        let runs = [1, 2, 3, 4, 5].map(|seed| {
            let line = format!("sim agar --timing --json --seed {seed} {flags}");
            let (mut command, start) =
                (std::process::Command::new(env!("CARGO_BIN_EXE_mindcade")), Instant::now());
            let output = command.args(line.split_whitespace()).output().expect("it runs");
            let seconds = start.elapsed().as_secs_f64();
            let result: serde_json::Value = serde_json::from_slice(&output.stdout).expect("JSON");
            [seconds, result["tick_us"]["mean"].as_f64().expect("a timing")]
        });
        [0, 1].map(|column| {
            let mut values = runs.map(|run| run[column]);
            values.sort_by(f64::total_cmp);
            values[2]
        })
    }

    for level in ["arena", "classic"] {
        let [seconds, tick] = measure(&format!("--level {level}"));
        println!("{level:<22} {tick:8.1} us a tick, {:.0} x real time", 180.0 / seconds);
    }
    // The six minds cost the same at any size, which hides how drifters scale. So also without.
    for (name, flags) in
        [("with minds", ""), ("alone", "--set fsm=0 --set tree=0 --set influence=0")]
    {
        let [few, many] =
            [100, 1000].map(|count| measure(&format!("--set drifters={count} {flags}"))[1]);
        println!(
            "drifters {name:<13} {few:8.1} us for 100, {many:.1} us for 1,000: {:.1} x",
            many / few
        );
    }
}

#[cfg(target_arch = "wasm32")]
fn main() {}
