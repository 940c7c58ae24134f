//! Giving up effects, a step at a time, on a machine that cannot keep up.

use super::Settings;
use crate::gfx::Style;

/// `medium` has no glow. `low` has no sparks either, and draws the world with a quarter of the pixels.
pub const NAMES: &[&str] = &["auto", "high", "medium", "low"];
/// A frame is slow beyond this many seconds, which a screen of 30 Hz is not.
const SLOW: f32 = 1.0 / 27.0;
/// Seconds of slow frames before a step down, and seconds of none before it tries a step up.
const STEP_DOWN_SECONDS: f32 = 4.0;
const STEP_UP_SECONDS: f32 = 600.0;

/// A frame that takes longer than this has been held back, as those of a hidden window are.
const HELD_BACK: f32 = 0.75;
/// Frames a second at most, with the keyboard and without. A hidden window has no screen to wait for.
const TOP_RATE: f64 = 250.0;
const TOP_RATE_BEHIND: f64 = 65.0;

#[derive(Default)]
pub struct Governor {
    /// Whether another window has the keyboard, and so may be hiding this one.
    pub is_behind: bool,
    steps_down: usize,
    strain: f32,
    ease: f32,
}

impl Governor {
    pub fn note_frame(&mut self, seconds: f32) {
        if seconds > HELD_BACK || self.is_behind && seconds > SLOW {
            return;
        }
        // One long stall says little about the machine.
        let counted = seconds.clamp(0.0, 0.25);
        self.strain = (self.strain + if seconds > SLOW { counted } else { -counted }).max(0.0);
        self.ease = if self.strain > 1.0 { 0.0 } else { self.ease + counted };
        if self.strain > STEP_DOWN_SECONDS {
            self.steps_down = (self.steps_down + 1).min(2);
            self.strain = 0.0;
            self.ease = 0.0;
        } else if self.ease > STEP_UP_SECONDS {
            self.steps_down = self.steps_down.saturating_sub(1);
            self.strain = 0.0;
            self.ease = 0.0;
        }
    }

    /// Seconds to sleep after a frame that took this many.
    pub fn rest_after(&self, seconds: f64) -> f64 {
        let shortest = 1.0 / if self.is_behind { TOP_RATE_BEHIND } else { TOP_RATE };
        (shortest - seconds).clamp(0.0, shortest)
    }

    /// How to draw, and how much bloom to add.
    pub fn look(&self, settings: &Settings) -> (Style, f32) {
        let steps_down = settings.quality.checked_sub(1).unwrap_or(self.steps_down);
        let style = Style {
            has_large_text: settings.large_text,
            has_contrast: settings.high_contrast,
            has_no_sparks: settings.reduced_motion || steps_down > 1,
            is_coarse: steps_down > 1,
        };
        (style, if steps_down > 0 { 0.0 } else { settings.glow })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_steps_down_under_strain_but_not_for_a_stall_or_when_the_level_is_fixed() {
        let mut governor = Governor::default();
        let auto = Settings::default();
        let mut after = |frames: u32, seconds: f32| {
            for _ in 0..frames {
                governor.note_frame(seconds);
            }
            let [auto, high] = [auto.clone(), Settings { quality: 1, ..auto.clone() }]
                .map(|settings| governor.look(&settings));
            assert_eq!(high, (Style::default(), 0.8));
            (auto.1 > 0.0, auto.0.is_coarse)
        };
        assert_eq!([after(1, 3600.0), after(900, 1.0 / 30.0)], [(true, false); 2]);
        assert_eq!([after(50, 0.1), after(50, 0.1)], [(false, false), (false, true)]);
        assert_eq!(after(80_000, 1.0 / 60.0), (true, false));
    }
}
