//! Choosing by utility, and choosing by odds.

/// The goal with the highest score above zero. The `current` one counts `commitment` times as much,
/// so that two near scores do not make it dither. See Dave Mark, "Behavioral Mathematics for Game AI".
///
/// ```
/// use mindcade::ai::plan::most_useful;
///
/// assert_eq!(most_useful(&[0.50, 0.52], Some(0), 1.1), Some(0));
/// assert_eq!(most_useful(&[0.50, 0.60], Some(0), 1.1), Some(1));
/// ```
pub fn most_useful(scores: &[f32], current: Option<usize>, commitment: f32) -> Option<usize> {
    let worth = |goal: usize| scores[goal] * if Some(goal) == current { commitment } else { 1.0 };
    (0..scores.len())
        .rev()
        .filter(|&goal| worth(goal) > 0.0)
        .max_by(|&a, &b| worth(a).total_cmp(&worth(b)))
}

/// The action that a die from 0 to 1 picks out of one row of a possibility map.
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
pub fn roll(odds: &[Option<f32>], die: f32) -> Option<usize> {
    let possible = || {
        odds.iter()
            .enumerate()
            .filter_map(|(action, odds)| Some((action, odds.filter(|&it| it > 0.0)?)))
    };
    let mut left = die * possible().map(|it| it.1).sum::<f32>();
    let reached = possible().find(|it| {
        left -= it.1;
        left < 0.0
    });
    reached.or(possible().next_back()).map(|it| it.0)
}
