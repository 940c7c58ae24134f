//! Times headless rounds, seeks and tournaments through the real binary.

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    /// The seconds that a command takes, and what it prints.
    fn run(line: &str) -> (f64, serde_json::Value) {
        let (mut command, start) =
            (std::process::Command::new(env!("CARGO_BIN_EXE_mindcade")), std::time::Instant::now());
        let output = command.args(line.split_whitespace()).arg("--json").output().expect("it runs");
        (start.elapsed().as_secs_f64(), serde_json::from_slice(&output.stdout).expect("JSON"))
    }

    fn median(mut values: [f64; 5]) -> f64 {
        values.sort_by(f64::total_cmp);
        values[2]
    }

    /// The median over five seeds: seconds for the whole command, and microseconds for a tick.
    fn measure(flags: &str) -> [f64; 2] {
        let runs = [1, 2, 3, 4, 5].map(|seed| run(&format!("sim {flags} --timing --seed {seed}")));
        let ticks = runs.each_ref().map(|run| run.1["tick_us"]["mean"].as_f64().expect("a timing"));
        [median(runs.map(|run| run.0)), median(ticks)]
    }

    for level in ["arena", "classic"] {
        let [seconds, tick] = measure(&format!("agar --level {level}"));
        println!("{level:<22} {tick:8.1} us a tick, {:.0} x real time", 180.0 / seconds);
    }
    // The six minds cost the same at any size, which hides how drifters scale. So also without.
    for (name, flags) in
        [("with minds", ""), ("alone", "--set fsm=0 --set tree=0 --set influence=0")]
    {
        let [few, many] =
            [100, 1000].map(|count| measure(&format!("agar --set drifters={count} {flags}"))[1]);
        println!(
            "drifters {name:<13} {few:8.1} us for 100, {many:.1} us for 1,000: {:.1} x",
            many / few
        );
    }
    // The same stretch of both fights, while most ships are still in it.
    let [few, many] =
        [50, 500].map(|ships| measure(&format!("dogfight --ticks 1200 --set ships={ships}"))[1]);
    println!(
        "dogfight               {few:8.1} us for 50 a side, {many:.1} us for 500: {:.1} x",
        many / few
    );
    for flags in ["zombies", "zombies --level endless", "forager", "forager --level wilds"] {
        let tick = measure(flags)[1];
        println!("{flags:<23}{tick:8.1} us a tick, {:.0} x real time", 1e6 / 60.0 / tick);
    }
    let flock = |boids: u32, threads: u32| {
        measure(&format!("flock --level open --ticks 300 --set boids={boids} --threads {threads}"))
            [1]
            / 1e3
    };
    let [few, many, shared] =
        [(10_000, 1), (100_000, 1), (100_000, 2)].map(|(boids, threads)| flock(boids, threads));
    println!(
        "flock, whole tick      {few:8.2} ms for 10,000, {many:.2} ms for 100,000, {shared:.2} ms on two threads"
    );
    for flags in ["agar", "agar --set drifters=2000", "dogfight"] {
        println!("history {flags:<24} {}", run(&format!("sim {flags} --history")).1["history"]);
    }
    let pairs = [(); 5].map(|()| {
        [1, 2].map(|threads| run(&format!("tournament agar --seeds 1..30 --threads {threads}")).0)
    });
    let [one, two] = [0, 1].map(|column| median(pairs.map(|pair| pair[column])));
    println!(
        "30 rounds              {one:8.2} s on one thread, {two:.2} s on two: {:.2} x",
        one / two
    );
}

#[cfg(target_arch = "wasm32")]
fn main() {}
