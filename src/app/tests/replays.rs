//! A round that is saved as a file, or named by a link, and opened again.

use super::*;
use crate::launch::Replay;
use crate::scenes::tests::{mashing, meddle};
use crate::sim::Random;
use crate::sim::input::Hold;
use rand::{RngExt, SeedableRng};
use stage::Stage;

/// A player who mashes, tunes, edits brains, takes bots over and rewinds. Returns each tick's hash too.
fn random_round(scene: &'static Scene, steps: u32) -> (Stage, Vec<u64>) {
    let rng = &mut Random::seed_from_u64(3);
    let mut stage = Stage::new(Launch::new(scene), u64::MAX - 7, 1);
    let mut hashes = vec![stage.sim().hash()];
    let mut hold = Hold::Own;
    for step in 0..steps {
        match rng.random_range(0..200u32) {
            0..8 => meddle(&mut stage.launch, rng),
            8 => hold = Hold::Bot(rng.random_range(0..8)),
            9 => hold = Hold::Own,
            10 => stage.seek(stage.sim().tick().saturating_sub(rng.random_range(0..60)), None),
            _ => {}
        }
        if let Some(kit) = scene.kit.filter(|_| step == steps / 2) {
            stage.launch.add_guest(scene.example(kit.examples[0])).unwrap();
        }
        let input = |stage: &Stage| {
            let mut input = mashing(stage.sim().tick());
            input.players[1..].fill(Default::default());
            input.holds[0] = hold;
            input
        };
        stage.run(DT, None, input, |sim, _| {
            hashes.truncate(sim.tick() as usize);
            hashes.push(sim.hash());
        });
    }
    (stage, hashes)
}

#[test]
fn random_play_tuning_and_edits_come_back_tick_for_tick_in_every_scene() {
    for scene in scenes::ALL {
        let (played, hashes) = random_round(scene, 500);
        let mut replay = played.as_replay();
        replay.moment.tick = Some(replay.ticks);
        let text = replay.text();
        // The page's tests open these.
        if let Some(folder) = std::env::var_os("MINDCADE_REPLAYS") {
            std::fs::write(std::path::Path::new(&folder).join(scene.name), &text).unwrap();
        }
        let replay = Replay::parse(&Source::decode("r", text.as_bytes()).unwrap()).unwrap();
        assert_eq!(replay.text(), text);
        let mut stage = Stage::from_replay(replay);
        let last = hashes.len() - 1;
        for tick in [last / 3, last, 1, last / 2] {
            stage.feed(tick as u32, f64::MAX);
            stage.seek(tick as u32, None);
            assert_eq!(stage.sim().hash(), hashes[tick], "{} at {tick}", scene.name);
        }
    }
}

fn arrive(cabinet: &mut Cabinet) {
    cabinet.wait(0.0);
    while cabinet.screen() == "seeking"
        || cabinet.stage().is_loading() && cabinet.stage().as_replay().ticks < 1000
    {
        cabinet.wait(0.0);
    }
}

#[test]
fn a_saved_replay_opens_at_its_moment_on_its_bot_and_can_be_branched_and_saved_again() {
    use KeyCode::*;
    let save = |cabinet: &mut Cabinet| {
        cabinet.keys(&[Escape]);
        cabinet.click("Save a replay");
        cabinet.app.shared.download.take().unwrap().text
    };
    let open = |text: &str| {
        let mut cabinet = Cabinet::new(None);
        cabinet.drop_file("replay.toml", text);
        arrive(&mut cabinet);
        cabinet
    };
    let moment =
        |cabinet: &Cabinet| (cabinet.tick(), cabinet.stage().sim().hash(), cabinet.subject().id);
    let mut first = Cabinet::with(&[], 1);
    first.keys(&[Space]);
    first.push(Up, false, 3.0);
    first.keys(&[Tab, E, R, Left, Left]);
    let mut second = open(&save(&mut first));
    assert_eq!(moment(&second), moment(&first));
    assert_eq!(second.stage().timeline().span(), first.stage().timeline().span());

    second.push(Left, false, 0.8);
    second.keys(&[Space]);
    second.push(Down, false, 3.0);
    assert!(second.tick() > first.tick() && second.stage().is_practice());
    let third = open(&save(&mut second));
    assert_eq!(moment(&third), moment(&second));
}

#[test]
fn a_link_opens_at_its_tick_on_its_bot_and_the_pause_menu_copies_such_a_link() {
    let query = "scene=agar&level=arena&seed=7&watch=1&xray=1&tick=900&bot=3";
    let mut cabinet = Cabinet::at(Start::parse(query).0, Store::default());
    cabinet.app.shared.settings.address = "https://example.org/".into();
    arrive(&mut cabinet);
    let mut sim = scenes::ALL[0].start(&Launch::new(scenes::ALL[0]).setup(7, 0));
    for _ in 0..900 {
        sim.step(&Default::default(), &mut Default::default());
    }
    assert_eq!((cabinet.stage().sim().hash(), cabinet.subject().id), (sim.hash(), 3));
    cabinet.keys(&[KeyCode::Escape]);
    cabinet.click("Copy this moment");
    assert_eq!(cabinet.app.shared.clipboard, Some(format!("https://example.org/?{query}")));
}

#[test]
fn a_replay_from_other_rules_opens_with_its_level_and_brains_and_says_so() {
    let mut cabinet = Cabinet::new(None);
    cabinet.drop_file("replay.toml", include_str!("../../../tests/stored/1/replay.toml"));
    arrive(&mut cabinet);
    assert!(cabinet.shows("the round may differ"));
    let launch = &cabinet.stage().launch;
    assert!(launch.level.text.contains("Pond") && launch.brain("picky").is_some());
    assert_eq!((cabinet.tick(), cabinet.subject().who.kind), (90, "picky"));
}
