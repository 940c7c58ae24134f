use super::*;

#[test]
fn a_fade_that_is_interrupted_never_jumps_and_always_adds_up_to_one() {
    let mut weights = [1.0, 0.0, 0.0];
    for current in [1, 1, 2, 0, 1, 2, 2, 2, 2, 2, 2] {
        let before = weights;
        cross_fade(&mut weights, current, 0.2).unwrap();
        assert!((weights.iter().sum::<f32>() - 1.0).abs() < 1e-6);
        assert!(weights.iter().zip(before).all(|(now, then)| (now - then).abs() < 0.2001));
    }
    assert_eq!(weights, [0.0, 0.0, 1.0]);
    assert!(
        cross_fade(&mut weights, 3, 0.2).is_err() && cross_fade(&mut weights, 0, f32::NAN).is_err()
    );
}

#[test]
fn mixing_the_marks_of_a_blend_space_gives_back_the_value() {
    let marks = [0.0, 1.5, 4.0, 7.0];
    for tenths in -10..90i8 {
        let value = f32::from(tenths) / 10.0;
        let mixed = mix(marks.into_iter().zip(blend_space(marks, value).unwrap()));
        assert!((mixed - value.clamp(0.0, 7.0)).abs() < 1e-5, "{value}");
    }
    assert!(blend_space([1.0, 1.0], 0.5).is_err() && blend_space([], 0.5).is_err());
    assert_eq!(overlay(2.0, 6.0, 0.25), 3.0);
}
