//! Between a parameter's values and places along its slider.

use crate::common::params::{Kind, Param};

/// About how many presses take a slider from end to end.
const STEPS: f64 = 40.0;
/// A slider is stretched so that its default is at least this far along. Otherwise 20 drifters
/// of a possible 2,000 would be a pixel from none.
const DEFAULT_AT: f64 = 0.25;

fn stretch(param: &Param) -> f64 {
    let share = (param.default - param.min) / (param.max - param.min);
    if share > 0.0 { (libm::log(share) / libm::log(DEFAULT_AT)).max(1.0) } else { 1.0 }
}

/// How far along `value` is, from 0 to 1.
pub fn place(param: &Param, value: f64) -> f32 {
    libm::pow((value - param.min) / (param.max - param.min), 1.0 / stretch(param)) as f32
}

/// A round value near `place`.
pub fn value_at(param: &Param, place: f32) -> f64 {
    let exact = |place: f64| param.min + (param.max - param.min) * libm::pow(place, stretch(param));
    let place = f64::from(place.clamp(0.0, 1.0));
    if place == 0.0 || place == 1.0 {
        return if place == 0.0 { param.min } else { param.max };
    }
    let digits = -libm::log10(exact(place + 1.0 / STEPS) - exact(place)).floor();
    let digits = if param.kind == Kind::Number { digits } else { digits.min(0.0) };
    // Going through decimal text gives 0.3, where arithmetic would give 0.30000000000000004.
    let units = (exact(place) * libm::exp10(digits)).round();
    let rounded: f64 = format!("{units}e{}", -digits).parse().unwrap_or(param.default);
    rounded.clamp(param.min, param.max) + 0.0
}

/// The next value in a direction, -1 or 1. It stops at the default on its way past.
pub fn nudge(param: &Param, value: f64, direction: i32) -> f64 {
    let from = place(param, value);
    let direction = direction as f32;
    let tries =
        (1..=STEPS as u32).map(|n| value_at(param, from + direction * n as f32 / STEPS as f32));
    let next =
        tries.into_iter().find(|next| (next - value) * f64::from(direction) > 0.0).unwrap_or(value);
    if (value - param.default) * (next - param.default) < 0.0 { param.default } else { next }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_slider_goes_from_end_to_end_by_short_values_that_can_be_typed_and_meets_its_default() {
        for param in crate::scenes::ALL.iter().flat_map(|scene| scene.params()) {
            for (from, to, direction) in [(param.min, param.max, 1), (param.max, param.min, -1)] {
                let next = |&value: &f64| (value != to).then(|| nudge(param, value, direction));
                let values: Vec<f64> = std::iter::successors(Some(from), next).take(80).collect();
                assert!(values.last() == Some(&to) && values.contains(&param.default), "{param:?}");
                for value in values {
                    let text = param.show(value);
                    assert!(
                        text.len() <= 10 && param.parse(&text) == Ok(value),
                        "{param:?}: {text}"
                    );
                }
            }
        }
    }
}
