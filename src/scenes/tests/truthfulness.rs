//! Tests, for every scene, that what it reports and shows is so.

use super::{is_default, launches, mashing, meddle, run_to, start, weight};
use crate::ai::tree::Status;
use crate::launch::Launch;
use crate::mind::brain::Role;
use crate::mind::thought::{Panel, Thought};
use crate::scenes::ALL;
use crate::sim::input::{Hold, Input};
use crate::sim::metric::{Owner, Unit};
use crate::sim::{Happening, Output, Random, Sim, ticks};
use rand::SeedableRng;
use std::collections::BTreeSet;

/// Each score is exported, each figure has words for a person, and the winner has most of what decides.
pub(super) fn assert_figures_agree(sim: &dyn Sim, level: &str) {
    let report = sim.report();
    let keys: BTreeSet<String> = report.metrics.iter().map(|metric| metric.key()).collect();
    assert_eq!(keys.len(), report.metrics.len(), "{level}: {keys:?}");
    for metric in &report.metrics {
        let is_in_words =
            metric.label.starts_with(char::is_uppercase) && !metric.label.contains('_');
        let fits_its_unit = match metric.unit {
            Unit::Count => metric.value.fract() == 0.0,
            Unit::Share => (0.0..=1.0).contains(&metric.value),
            Unit::YesOrNo => [0.0, 1.0].contains(&metric.value),
            Unit::Seconds | Unit::Of(_) => metric.value.is_finite(),
        };
        assert!(is_in_words && fits_its_unit, "{level}: {metric:?}");
    }
    for standing in sim.standings() {
        let is_its_score = |value: f64| (value - f64::from(standing.score)).abs() < 0.51;
        let is_exported = report.metrics.iter().any(|metric| {
            is_its_score(if metric.unit == Unit::Share {
                100.0 * metric.value
            } else {
                metric.value
            })
        });
        assert!(is_exported, "{level}: {standing:?} is not among {:?}", report.metrics);
    }
    let deciders = report.metrics.iter().filter(|metric| metric.decides);
    let most = deciders.clone().map(|metric| metric.value).fold(f64::MIN, f64::max);
    for metric in deciders {
        if matches!(metric.owner, Owner::Each(who) if Some(who.kind) == report.winner) {
            assert_eq!(metric.value, most, "{level}: {report:?}");
        }
    }
}

#[test]
fn cell_arenas_winner_has_the_highest_final_mass_even_when_another_has_the_highest_mean() {
    let mut launch = Launch::new(ALL[0]);
    launch.set("round_seconds", "40").unwrap();
    let mut upsets = 0;
    for seed in 1..=24 {
        let mut sim = start(&launch, seed, 0);
        run_to(&mut *sim, u32::MAX);
        assert_figures_agree(&*sim, "arena");
        let report = sim.report();
        let best = |name: &str| {
            let figure = |kind: &str| report.metric(&format!("{name}.{kind}")).unwrap();
            let kinds = ["fsm", "tree", "influence", "drifter"].into_iter();
            kinds.max_by(|one, other| figure(one).total_cmp(&figure(other)))
        };
        assert_eq!(report.winner, best("final_mass"));
        upsets += u32::from(report.winner != best("mass"));
    }
    assert!(upsets > 0, "these seeds no longer tell the two figures apart");
}

#[test]
fn no_two_contestants_have_one_name_and_a_players_figures_agree_too() {
    for mut launch in launches().filter(is_default) {
        let rng = &mut Random::seed_from_u64(3);
        for round in 0..24 / weight(&launch) {
            let mut sim = start(&launch, round, round as usize % 3);
            run_to(&mut *sim, 60);
            let labels: BTreeSet<_> =
                sim.standings().iter().map(|standing| standing.who.label).collect();
            assert_eq!(labels.len(), sim.standings().len(), "{:?}", launch.settings());
            if round % 3 < 2 {
                assert_figures_agree(&*sim, &launch.level.id);
            }
            meddle(&mut launch, rng);
        }
    }
}

/// Calls `check` with one bot's thought after another, through some of a round of each level.
fn for_many_thoughts(mut check: impl FnMut(&Launch, &dyn Sim, &Thought)) {
    for launch in launches() {
        let mut sim = start(&launch, 9, 1);
        for tick in 0..ticks(60.0) / weight(&launch) as u32 {
            let mut bots = sim.agents();
            bots.retain(|agent| agent.player.is_none());
            let bot = bots.get(tick as usize % bots.len().max(1)).map(|bot| bot.id);
            let mut out = Output::watching(bot);
            sim.step(&mashing(tick), &mut out);
            if let Some(thought) = out.thought {
                check(&launch, &*sim, &thought);
            }
        }
    }
}

/// Whether it has the likes of `1 flags`.
pub fn has_one_of_a_plural(text: &str) -> bool {
    const NOT_PLURALS: [&str; 8] = ["s", "ms", "is", "has", "was", "as", "its", "mass"];
    let words: Vec<&str> = text.split_whitespace().collect();
    words.windows(2).any(|pair| {
        let noun = pair[1].trim_end_matches(['.', ',']).to_lowercase();
        pair[0] == "1" && noun.ends_with('s') && !NOT_PLURALS.contains(&&*noun)
    })
}

#[test]
fn each_sentence_reads_well_and_agrees_with_the_panel_under_it() {
    let mut faults = BTreeSet::new();
    for_many_thoughts(|launch, sim, thought| {
        let sentence = format!("{}: {}", thought.headline, thought.reason);
        let notes = sim.standings().into_iter().map(|standing| standing.note);
        faults.extend(notes.chain([sentence.clone()]).filter(|words| has_one_of_a_plural(words)));
        let agrees = match &thought.panel {
            // Every rule above the one that held was tested and failed, and none below it was tested.
            Panel::Rules(list) if ["ITS RULES", "WHAT COMES FIRST"].contains(&list.title) => {
                let mut rest =
                    list.rules.iter().map(|rule| rule.held).skip_while(|&held| held == Some(false));
                rest.next();
                rest.all(|held| held.is_none())
            }
            Panel::Tree(rows) => {
                let has_failed = |label: &str| {
                    rows.iter().any(|row| row.label == label && row.status == Some(Status::Failure))
                };
                let branches = [("Eating", "Eat"), ("Hunting", "Hunt")];
                !branches
                    .iter()
                    .any(|(verb, branch)| sentence.starts_with(verb) && has_failed(branch))
            }
            _ => true,
        };
        if !agrees {
            faults.insert(format!("{}: {sentence}", launch.scene.name));
        }
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

/// `check` relies on these declarations to say that a branch can never be tried.
#[test]
fn each_leaf_ends_only_in_the_ways_that_it_declares() {
    let mut seen = 0;
    for_many_thoughts(|launch, _, thought| {
        let Panel::Tree(rows) = &thought.panel else { return };
        for row in rows {
            let Some(leaf) = launch.scene.leaves.iter().find(|leaf| leaf.name == row.label) else {
                continue;
            };
            seen += 1;
            let is_possible = match row.status {
                Some(Status::Failure) => leaf.can_fail,
                Some(Status::Success) => leaf.can_succeed,
                Some(Status::Running) => leaf.role != Role::Condition,
                None => true,
            };
            assert!(is_possible, "{}: {row:?}", launch.scene.name);
        }
    });
    // One scene on its own may have no tree.
    let has_leaves = super::scenes().any(|scene| !scene.leaves.is_empty());
    assert!(seen > 10_000 || !has_leaves, "{seen}");
}

#[test]
fn nothing_that_is_shipped_has_a_part_that_can_never_work() {
    for scene in ALL {
        assert!(scene.levels().iter().all(|level| level.flaws.is_empty()), "{}", scene.name);
        for brain in scene.shipped_brains() {
            assert_eq!(brain.flaws, []);
        }
    }
}

#[test]
fn a_view_only_switch_changes_no_hash_and_makes_no_round_practice() {
    for launch in launches().filter(is_default) {
        let mut switched = launch.clone();
        for (index, param) in launch.scene.params().iter().enumerate() {
            assert!(param.is_view_only || !param.name.starts_with("xray."), "{}", param.name);
            if param.is_view_only {
                switched
                    .tune(index, if param.default == param.min { param.max } else { param.min });
            }
        }
        let (mut timeline, plain) = launch.start(5, 1);
        let other = std::sync::Arc::new(switched.setup(5, 1));
        for tick in 0..240 {
            let setup = if tick / 40 % 2 == 0 { &plain } else { &other };
            timeline.step(&mashing(tick), setup, &mut Output::default());
        }
        let hash = run_to(&mut *start(&launch, 5, 1), 240);
        assert_eq!(timeline.sim().hash(), hash, "{}", launch.scene.name);
        assert!(!timeline.is_altered() && !switched.is_tuned(), "{}", launch.scene.name);
    }
}

#[test]
fn a_brain_plays_the_seat_of_a_player_who_is_busy_elsewhere() {
    for launch in launches().filter(is_default) {
        let [idle, busy] = [Hold::Own, Hold::Nothing].map(|hold| {
            let mut sim = start(&launch, 5, 1);
            let mut input = Input::default();
            input.holds[0] = hold;
            let mut trail = Vec::new();
            for _ in 0..ticks(8.0) {
                sim.step(&input, &mut Output::default());
                let own = sim.agents().into_iter().find(|agent| agent.player == Some(0));
                trail.extend(own.map(|own| own.position));
            }
            trail
        });
        // Q-Graph's tries are the player's own puzzle, and its clock gives them ten minutes.
        assert!(idle != busy || launch.scene.name == "qgraph", "{}", launch.scene.name);
    }
}

#[test]
fn each_mishap_has_its_own_words_and_each_catch_has_a_mark_on_the_timeline() {
    for launch in launches().filter(|launch| weight(launch) == 1) {
        let (mut timeline, setup) = launch.start(2, 1);
        for tick in 0..ticks(90.0) {
            let mut out = Output::default();
            timeline.step(&mashing(tick), &setup, &mut out);
            let now = timeline.sim().tick();
            for event in out.events {
                let is_fatal = match event.what {
                    Happening::Hurt(words) | Happening::Perished(words) => {
                        assert!(words.starts_with(char::is_lowercase), "{words}");
                        matches!(event.what, Happening::Perished(_))
                    }
                    Happening::Caught { out, .. } => out,
                    _ => false,
                };
                let victim = event.victim().and_then(|id| timeline.sim().who(id));
                if is_fatal && victim.is_some_and(|who| who.is_player()) {
                    let marks = timeline.story().moments.between(now - 1, now + 1).count();
                    assert!(marks > 0, "{}: {event:?}", launch.scene.name);
                }
            }
        }
    }
}
