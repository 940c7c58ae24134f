//! Summing up many rounds.

/// The point of the normal distribution that leaves 2.5% above it.
pub(super) const Z: f64 = 1.959_963_984_540_054;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Summary {
    pub count: usize,
    pub mean: f64,
    pub median: f64,
    /// Student's 95% interval for the mean. With one value, both ends are that value.
    pub interval: [f64; 2],
}

impl Summary {
    pub fn of(values: impl IntoIterator<Item = f64>) -> Option<Self> {
        let mut values: Vec<f64> = values.into_iter().collect();
        values.sort_by(f64::total_cmp);
        let count = values.len();
        let n = values.len() as f64;
        let median = (values.get(count / 2)? + values[(count - 1) / 2]) / 2.0;
        let mean = values.iter().sum::<f64>() / n;
        let squares: f64 = values.iter().map(|value| (value - mean) * (value - mean)).sum();
        let reach = match count {
            1 => 0.0,
            _ => student(count - 1) * (squares / (n - 1.0) / n).sqrt(),
        };
        Some(Self { count, mean, median, interval: [mean - reach, mean + reach] })
    }
}

/// The 97.5% point of Student's t: tabled for few degrees of freedom, and beyond those by the
/// series in Abramowitz and Stegun, 26.7.5.
fn student(freedom: usize) -> f64 {
    const TABLE: [f64; 6] = [12.706_20, 4.302_65, 3.182_45, 2.776_45, 2.570_58, 2.446_91];
    let odd = |factors: &[f64]| Z * factors.iter().fold(0.0, |sum, factor| sum * Z * Z + factor);
    let terms = [
        odd(&[79.0, 776.0, 1482.0, -1920.0, -945.0]) / 92_160.0,
        odd(&[3.0, 19.0, 17.0, -15.0]) / 384.0,
        odd(&[5.0, 16.0, 3.0]) / 96.0,
        odd(&[1.0, 1.0]) / 4.0,
        Z,
    ];
    let series = terms.iter().fold(0.0, |sum, term| sum / freedom as f64 + term);
    TABLE.get(freedom - 1).copied().unwrap_or(series)
}

/// Wilson's 95% interval for the share of rounds won. Unlike the usual one, it holds near 0 and 1.
pub fn share_interval(wins: usize, runs: usize) -> [f64; 2] {
    if runs == 0 {
        return [0.0, 1.0];
    }
    let wins = wins as f64;
    let runs = runs as f64;
    let reach = Z * (wins * (runs - wins) / runs + Z * Z / 4.0).sqrt();
    [-reach, reach].map(|side| ((wins + Z * Z / 2.0 + side) / (runs + Z * Z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_near(found: [f64; 2], wanted: [f64; 2]) {
        assert!((0..2).all(|end| (found[end] - wanted[end]).abs() < 6e-4), "{found:?}");
    }

    #[test]
    fn t_leaves_two_and_a_half_percent_above_it_by_numerical_integration() {
        for freedom in [1, 2, 3, 4, 5, 6, 7, 10, 30, 99, 5000] {
            let v = freedom as f64;
            let step = student(freedom) / 1e4;
            let scale = libm::exp(libm::lgamma((v + 1.0) / 2.0) - libm::lgamma(v / 2.0))
                / (v * std::f64::consts::PI).sqrt();
            let density = |t: f64| scale * libm::pow(1.0 + t * t / v, -(v + 1.0) / 2.0);
            let area: f64 = (0..10_000).map(|i| density((f64::from(i) + 0.5) * step) * step).sum();
            assert!((area - 0.475).abs() < 1e-5, "{freedom}: {area}");
        }
    }

    #[test]
    fn worked_examples() {
        // The variance is 32/7, so the interval is 5 ± 2.3646 × √(4/7).
        let summary = Summary::of([9.0, 4.0, 4.0, 4.0, 5.0, 5.0, 7.0, 2.0]).unwrap();
        assert_eq!((summary.mean, summary.median), (5.0, 4.5));
        assert_near(summary.interval, [3.2125, 6.7875]);
        assert_eq!(Summary::of([3.0]).unwrap().interval, [3.0; 2]);
        assert_eq!(Summary::of([]), None);
        assert_near(share_interval(50, 100), [0.4038, 0.5962]);
        assert_near(share_interval(0, 20), [0.0, 0.1611]);
    }
}
