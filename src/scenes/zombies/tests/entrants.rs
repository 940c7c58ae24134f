//! Minds from outside: how their answers are read, and the tape that lets them be rewound.

use super::*;
use crate::mind::entrant::json;
use crate::scenes::zombies::brain::{Answer, Senses, Survivor, entrant_from};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

#[test]
fn an_answer_may_have_keys_in_any_case_and_nulls() {
    let answer: Answer = json::read(r#"{"MOVE": [1, 0.5], "use": 2.0, "grab": null}"#).unwrap();
    let hands = Some(Hands::Use(2));
    assert_eq!(answer.action, Action { movement: vec2(1.0, 0.5), hands, ..Action::default() });
}

#[test]
fn a_bad_answer_is_refused_with_its_key() {
    for (line, cause) in [
        (r#"{"run": true, "fase": [1, 0]}"#, "unknown key `fase`; did you mean `face`?"),
        (r#"{"run": 1, "move": [1, 0]}"#, "`run` must be true or false"),
        (
            r#"{"run": true, "towards": [1, 2, 3]}"#,
            "`towards` must be two finite numbers, like [1, 0]",
        ),
        (r#"{"drop": 0.5}"#, "`drop` must be a whole number"),
    ] {
        assert_eq!(json::read::<Answer>(line).err().unwrap(), cause);
    }
}

/// It counts the times that it is asked, and never gives the same answer twice.
struct Counter {
    asked: Arc<AtomicU32>,
}

impl Survivor for Counter {
    fn act(&mut self, _: &Senses) -> Action {
        let turn = self.asked.fetch_add(1, Ordering::Relaxed) as f32 / 40.0;
        Action { movement: Vec2::from_angle(turn), ..Action::default() }
    }
}

#[test]
fn an_entrant_is_not_asked_again_in_a_replay_but_is_once_the_round_changes() {
    let asked = Arc::new(AtomicU32::new(0));
    let shared = Arc::clone(&asked);
    let mut launch = launch(&[]);
    launch.entrant = Some(entrant_from(move || Counter { asked: Arc::clone(&shared) }));
    let (mut timeline, setup) = launch.start(1, 0);
    for _ in 0..300 {
        timeline.step(&Input::default(), &setup, &mut Output::default());
    }
    let hash = timeline.sim().hash();
    timeline.seek(50, None);
    assert!(timeline.seek(300, Some(0)).is_some());
    assert_eq!((timeline.sim().hash(), asked.load(Ordering::Relaxed)), (hash, 300));

    timeline.seek(200, None);
    launch.set("hunger", "1").unwrap();
    let setup = Arc::new(launch.setup(1, 0));
    for _ in 0..50 {
        timeline.step(&Input::default(), &setup, &mut Output::default());
    }
    let hash = timeline.sim().hash();
    timeline.seek(0, None);
    timeline.seek(250, None);
    // Only the first of those 50 ticks was as it had been before.
    assert_eq!((timeline.sim().hash(), asked.load(Ordering::Relaxed)), (hash, 349));
}
