//! Choosing by utility, and choosing by odds.

/// Utility selection: the goal with the highest score above zero. The `current` one counts `commitment` times as much,
/// so that two near scores do not make it dither. See Dave Mark, "Behavioral Mathematics for Game AI".
///
/// ```
/// use mindcade::ai::plan::most_useful;
///
/// assert_eq!(most_useful(&[0.50, 0.52], Some(0), 1.1), Some(0));
/// assert_eq!(most_useful(&[0.50, 0.60], Some(0), 1.1), Some(1));
/// ```
#[doc(alias = "utility", alias = "hysteresis")]
pub fn most_useful(scores: &[f32], current: Option<usize>, commitment: f32) -> Option<usize> {
    let worth = |goal: usize| scores[goal] * if Some(goal) == current { commitment } else { 1.0 };
    (0..scores.len())
        .rev()
        .filter(|&goal| worth(goal) > 0.0)
        .max_by(|&a, &b| worth(a).total_cmp(&worth(b)))
}

/// Weighted random choice: the action that a die from 0 to 1 picks out of one row of a possibility map.
///
/// A possibility map is a table of situation against action. `None` is an action that is not possible
/// in this situation. The others share the die in proportion to their odds.
///
/// ```
/// use mindcade::ai::plan::roll;
///
/// let at_post = [Some(87.0), Some(10.0), Some(3.0)];
/// let on_alert = [Some(87.0), Some(10.0), None];
/// assert_eq!((roll(&at_post, 0.99), roll(&on_alert, 0.99)), (Some(2), Some(1)));
/// ```
#[doc(alias = "weighted_random", alias = "possibility_map")]
pub fn roll(odds: &[Option<f32>], die: f32) -> Option<usize> {
    let total: f32 = odds.iter().flatten().filter(|&&odds| odds > 0.0).sum();
    let mut left = die * total;
    let mut picked = None;
    for (action, &odds) in odds.iter().enumerate() {
        if let Some(odds) = odds.filter(|&odds| odds > 0.0) {
            // If rounding leaves some of the die over, the last possible action has it.
            picked = Some(action);
            left -= odds;
            if left < 0.0 {
                break;
            }
        }
    }
    picked
}
