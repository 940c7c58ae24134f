//! Whatever is pressed, the brain is valid, can be undone, and comes back from its file and its link.

use super::*;
use crate::app::Start;
use crate::app::controls::Action;
use crate::app::workshop::layout::Target;
use crate::mind::brain::Kind;
use crate::sim::{DT, Random};
use glam::IVec2;
use rand::{RngExt, SeedableRng};
use std::collections::HashSet;

fn random_press(workshop: &Workshop, rng: &mut Random) -> Action {
    let across = rng.random();
    let mut pick = |count: usize| rng.random_range(0..count as u32) as usize;
    let tap = |target: Target| Action::Pick { item: target.number(), across, dragged: false };
    let ways = [IVec2::X, IVec2::NEG_X, IVec2::Y, IVec2::NEG_Y];
    match (pick(20), &workshop.picker) {
        (0..4, _) => Action::Step(ways[pick(4)]),
        (4..7, _) => Action::Confirm,
        (7, _) => [Action::PreviousBot, Action::NextBot][pick(2)],
        (8, _) => [Action::EditTree, Action::TakeOver, Action::Rewind][pick(3)],
        (9, Some(_)) => Action::Back,
        (10, Some(_)) => tap(Target::Slider),
        (_, Some(picker)) => tap(Target::Tile(pick(picker.tiles.len() + 1))),
        (_, None) => {
            let line = pick(workshop.lines.len());
            tap(Target::Chip { line, chip: pick(workshop.lines[line].chips.len()) })
        }
    }
}

fn assert_round_trips(workshop: &Workshop) {
    let bench = &workshop.bench;
    let text = &bench.brain().text;
    let from_file = bench.scene.brain_from("file", text).unwrap();
    assert_eq!(&bench::blueprint_of(bench.scene, &from_file).unwrap(), bench.blueprint(), "{text}");
    assert_eq!(bench.blueprint().text(bench.scene.name), **text);
    let (Start::Workshop(opening), _) = Start::parse(&workshop.query().unwrap()) else {
        panic!("its link does not open: {text}");
    };
    assert_eq!(opening.brain.unwrap().text, *text);
}

#[test]
fn any_presses_leave_a_valid_brain_that_round_trips_and_that_undo_restores_exactly() {
    let mut kinds_of_node = HashSet::<std::mem::Discriminant<Kind<String>>>::new();
    let mut canvas = crate::gfx::Canvas::new();
    for scene in scenes_with_kits() {
        for (seed, example) in scene.kit.unwrap().examples.iter().enumerate() {
            let shared = &mut Shared::default();
            let mut workshop = open(scene, scene.example(example), shared);
            let rng = &mut Random::seed_from_u64(seed as u64);
            let text = |workshop: &Workshop| workshop.bench.brain().text.clone();
            let first = text(&workshop);
            let mut versions = HashSet::from([first.clone()]);
            for press in 0..700 {
                assert!(workshop.act(random_press(&workshop, rng), shared).is_none());
                // The bot plays each version, and the screen shows it.
                workshop.live.update(DT, workshop.layout.live.size());
                if press % 5 == 0 {
                    draw(&workshop, shared, &mut canvas);
                }
                if versions.insert(text(&workshop)) {
                    assert_round_trips(&workshop);
                    let blueprint = workshop.bench.blueprint();
                    for path in blueprint.paths() {
                        let kind = &blueprint.node(&path).unwrap().kind;
                        kinds_of_node.insert(std::mem::discriminant(kind));
                    }
                }
            }
            assert!(versions.len() > 40, "{} {example}: {}", scene.name, versions.len());

            let mut way_back = vec![text(&workshop)];
            while workshop.bench.is_changed() {
                workshop.act(Action::TakeOver, shared);
                way_back.push(text(&workshop));
            }
            assert_eq!(way_back.pop(), Some(first));
            while let Some(later) = way_back.pop() {
                workshop.act(Action::Rewind, shared);
                assert!(text(&workshop) == later && versions.contains(&later));
            }
        }
    }
    assert_eq!(kinds_of_node.len(), 12, "every kind of node can be made");
}

fn draw(workshop: &Workshop, shared: &Shared, canvas: &mut crate::gfx::Canvas) {
    canvas.begin(vec2(1600.0, 900.0));
    let ui = &mut crate::app::ui::Ui {
        canvas,
        device: shared.controls.device(),
        bindings: &shared.settings.bindings,
        spots: &mut Default::default(),
    };
    workshop.draw(ui, shared);
}

#[test]
fn a_card_that_can_never_decide_says_why_and_one_that_might_says_nothing() {
    let card = |steps: &str| format!("{{ sequence = [{steps}] }}");
    let run = |limit| card(&format!("'threat_distance < {limit}', 'away_from_threat'"));
    for (first, second, warning) in [
        (run(90), run(50), Some("card 1 always gets there first")),
        (run(50), run(90), None),
        ("'wander'".into(), run(50), Some("card 1 always gets there first")),
        ("{ off = true, leaf = 'wander' }".into(), run(50), None),
        // A pounce may fail even with prey near, and a chase cannot.
        (card("'prey_near', 'pounce'"), card("'prey_near', 'pursue'"), None),
        (card("'prey_near', 'pursue'"), card("'prey_near', 'is_big', 'pounce'"), Some("card 1")),
        (run(50), card("'mass < 50', 'mass > 60', 'stop'"), Some("cannot both be true")),
        (run(50), card("'is_big', 'not is_big', 'stop'"), Some("cannot both be true")),
    ] {
        let logic = format!("tree = {{ selector = [{first}, {second}] }}");
        let workshop = open(arena(), brain(arena(), "mine", &logic), &mut Shared::default());
        match (&workshop.lines[1].warning, warning) {
            (Some(said), Some(wanted)) => assert!(said.contains(wanted), "{logic}: {said}"),
            (said, wanted) => assert_eq!(said.as_deref(), wanted, "{logic}"),
        }
    }
}
