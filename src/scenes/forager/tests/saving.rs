//! Saving, loading and wiping weights.

use super::{launch, learner, play, played};
use crate::ai::learn::ActorCritic;
use crate::files::text::Source;
use crate::launch::{Launch, SceneFile};
use crate::scenes::forager::brain::blank_policy;
use crate::sim::Sim;

fn load(text: &str) -> Result<Launch, String> {
    let file = SceneFile::parse(&Source::decode("saved", text.as_bytes()).unwrap());
    let mut launch = launch(&[]);
    launch.load(file.map_err(|error| error.to_string())?.content).unwrap();
    Ok(launch)
}

#[test]
fn saved_weights_reload_to_the_same_behaviour_until_they_are_wiped() {
    let mut trained = played(&launch(&[("poisons", "40")]), 1, 300.0);
    let weights = trained.game.field.learner_mut().policy.weights().clone();
    // The file has been through an editor that changes its line ends, and through careless hands.
    let text = trained.creation().unwrap().replace('\n', "\r\n").replace("wall", "WALL");
    let mut saved = load(&format!("\u{feff}{text}")).unwrap();
    let mut reloaded = played(&saved, 2, 0.0);
    assert_eq!(reloaded.game.field.learner_mut().policy.weights(), &weights);

    let mut copied = played(&launch(&[]), 2, 0.0);
    copied.game.field.learner_mut().policy = ActorCritic::from_weights(weights).unwrap();
    play(&mut reloaded, 60.0);
    play(&mut copied, 60.0);
    assert_eq!(reloaded.hash(), copied.hash());
    assert!(learner(&reloaded).meals.total > 30);

    saved.resets += 1;
    reloaded.retune(&saved.setup(2, 0));
    assert_eq!(reloaded.game.field.learner_mut().policy, blank_policy());
    let mut restarted = played(&saved, 2, 0.0);
    assert_eq!(restarted.game.field.learner_mut().policy, blank_policy());
}

#[test]
fn a_damaged_or_mismatched_file_is_refused_with_its_place() {
    let text = played(&launch(&[]), 1, 0.0).creation().unwrap();
    let row = format!("  {:?},\n", [0.0; 16]);
    for (old, new, error) in [
        (&*row, "", "saved:14:8: `food` needs 6 rows, not 5"),
        ("[0.0, ", "[", "saved:15:3: `food` needs 16 numbers in a row, not 15"),
        ("[0.0", "[nan", "saved:15:4: `nan` is not a finite number"),
        ("[0.0", "[1e39", "saved:15:4: a weight must be from -1000 to 1000"),
        ("wall =", "wal =", "saved:22:1: unknown key `wal`; did you mean `wall`?"),
        ("format = 1", "format = 2", "saved:1:10: this file has format 2"),
        ("\"forager\"", "\"agar\"", "saved:13:2: unknown key `weights`"),
    ] {
        let found = load(&text.replacen(old, new, 1)).err().unwrap();
        assert!(found.starts_with(error), "{found}");
    }

    let weights_start = text.find("[weights]").unwrap() + 1;
    for end in (weights_start..text.len() - 1).step_by(7) {
        assert!(load(&text[..end]).is_err(), "a file that is cut off at {end} was accepted");
    }
}
