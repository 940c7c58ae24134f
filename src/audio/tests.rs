use super::*;

const RATE: u32 = 44_100;

/// Plays `cues` in each of the first `frames` of three seconds.
fn record(cues: &[Cue], frames: u32, [effects_volume, music_volume]: [f32; 2]) -> Vec<[f32; 2]> {
    let mut mixer = Mixer::new(RATE);
    let mut samples = Vec::new();
    for frame in 0..180 {
        let cues = if frame < frames { cues.to_vec() } else { Vec::new() };
        mixer.play(&Sounds { cues, effects_volume, music_volume, tune: 0 });
        samples.extend((0..RATE / 60).map(|_| mixer.sample()));
        assert!(mixer.voices.len() <= MOST_VOICES);
    }
    samples
}

fn energy(samples: &[[f32; 2]], ear: usize) -> f32 {
    samples.iter().map(|sample| sample[ear] * sample[ear]).sum()
}

#[test]
fn a_hundred_ships_firing_and_bursting_in_every_frame_never_clip() {
    let cue = |n| Cue { size: 1.0, ..Cue::plain(Effect::ALL[n % Effect::ALL.len()]) };
    let samples = record(&(0..1100).map(cue).collect::<Vec<_>>(), 180, [1.0; 2]);
    let near_the_top = samples.iter().filter(|sample| sample[0].abs() > 0.99 * CEILING).count();
    assert!(samples.as_flattened().iter().all(|sample| sample.abs() <= CEILING + 1e-6));
    assert!((1..samples.len() / 200).contains(&near_the_top), "flat tops: {near_the_top}");
}

#[test]
fn each_effect_is_heard_from_its_side_and_ends_and_a_big_one_is_greater() {
    for effect in Effect::ALL {
        let samples = record(&[Cue { pan: -1.0, ..Cue::plain(effect) }], 1, [1.0, 0.0]);
        assert!(energy(&samples, 0) > 10.0 * energy(&samples, 1), "{effect:?}");
        assert_eq!(samples.last(), Some(&[0.0; 2]));
    }
    for effect in [Effect::Collect, Effect::Hurt, Effect::Blast] {
        let [small, big] = [0.0, 1.0]
            .map(|size| energy(&record(&[Cue { size, ..Cue::plain(effect) }], 1, [1.0, 0.0]), 0));
        assert!(big > 1.5 * small, "{effect:?}");
    }
}

#[test]
fn the_music_is_quiet_and_no_volume_is_silence() {
    let music = record(&[], 0, [1.0; 2]);
    assert!(
        energy(&music, 0) > 10.0 && music.as_flattened().iter().all(|sample| sample.abs() < 0.35)
    );
    assert_eq!(energy(&record(&[Cue::plain(Effect::Blast)], 60, [0.0; 2]), 0), 0.0);
}
