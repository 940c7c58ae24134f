//! What each scene tells the Workshop is true.

use super::*;
use crate::mind::brain::Status;
use crate::mind::thought::Panel;
use crate::scenes::kit::Comparison;
use crate::sim::Output;
use crate::sim::input::Input;

#[test]
fn every_leaf_and_reading_has_one_term_and_every_slider_can_reach_its_usual_value() {
    assert_eq!(scenes_with_kits().count(), 4);
    for scene in scenes_with_kits() {
        let kit = scene.kit.unwrap();
        assert_eq!(kit.terms.len(), scene.leaves.len() + scene.readings.len(), "{}", scene.name);
        for leaf in scene.leaves {
            assert!(kit.term(leaf.name).is_some_and(|term| term.gauge.is_none()), "{}", leaf.name);
        }
        for reading in scene.readings {
            let gauge = kit.term(reading.name).and_then(|term| term.gauge).expect(reading.name);
            let (Comparison::Under(usual) | Comparison::Over(usual)) = gauge.usual;
            assert!(usual <= gauge.most && usual % gauge.step == 0.0, "{}", reading.name);
        }
    }
}

/// A card is only called unreachable on the strength of these promises.
#[test]
fn an_action_never_fails_when_its_term_says_that_it_is_sure() {
    for scene in scenes_with_kits() {
        let kit = scene.kit.unwrap();
        let starter = scene.example(kit.examples[0]);
        let (_, usual_life) = starter.text.split_once("tree = ").unwrap();
        let mut tries = 0;
        for term in kit.terms {
            let Some(cause) = term.sure_if else { continue };
            let is_a_reading = kit.term(cause).unwrap().gauge.is_some();
            let condition = if is_a_reading { format!("{cause} >= 0") } else { cause.into() };
            // It acts so for one part of the time in three, and so still meets many situations.
            let probe = format!("{{ sequence = ['{condition}', '{}'] }}", term.word);
            let [probing, living] =
                [format!("{{ selector = [{probe}, {}] }}", usual_life.trim()), usual_life.into()]
                    .map(|tree| brain(scene, "probe", &format!("tree = {tree}")));
            let mut launch = Launch::new(scene);
            for (name, value) in kit.settings {
                launch.set(name, value).unwrap();
            }
            let setups = [probing, living].map(|brain| {
                let mut launch = launch.clone();
                launch.add_guest(brain).unwrap();
                launch.setup(1, 0)
            });
            let mut sim = scene.start(&setups[0]);
            for part in 0..30 {
                let is_probing = part % 3 == 2;
                sim.retune(&setups[usize::from(!is_probing)]);
                let bot = sim.agents().into_iter().find(|agent| agent.who.kind == "probe");
                for _ in 0..90 {
                    let mut out =
                        Output::watching(bot.as_ref().filter(|_| is_probing).map(|bot| bot.id));
                    sim.step(&Input::default(), &mut out);
                    if let Some(Panel::Tree(rows)) = out.thought.map(|thought| thought.panel)
                        && rows[2].status == Some(Status::Success)
                    {
                        assert_ne!(rows[3].status, Some(Status::Failure), "{} {probe}", scene.name);
                        tries += 1;
                    }
                }
            }
        }
        assert!(tries > 500, "{}: {tries}", scene.name);
    }
}
