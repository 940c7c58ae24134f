//! Timing several ways of doing the same work.

use std::time::Instant;

/// The best and the median time of each way. They take turns, since on a shared machine the time
/// swings by half from one second to the next.
pub fn milliseconds<const N: usize>(mut ways: [&mut (dyn FnMut() + Send); N]) -> [[f64; 2]; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..15 {
        for (work, times) in ways.iter_mut().zip(&mut times) {
            for _ in 0..7 {
                let start = Instant::now();
                work();
                times.push(start.elapsed().as_secs_f64() * 1e3);
            }
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        [times[0], times[times.len() / 2]]
    })
}

pub fn ratio(a: [f64; 2], b: [f64; 2]) -> [f64; 2] {
    [a[0] / b[0], a[1] / b[1]]
}

pub fn show(name: &str, [best, median]: [f64; 2], unit: &str) {
    println!("  {name:<24}{best:7.2} {unit:<2}{median:7.2} {unit}");
}
