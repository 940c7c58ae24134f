//! The scenes that are played by pointing, and every scene's screens.

use super::*;

pub fn playing(scene: &str, level: &str) -> Cabinet {
    let mut launch = Launch::new(scenes::by_name(scene).unwrap());
    launch.choose_level(level).unwrap();
    let mut cabinet = Cabinet::new(Some((launch, 1)));
    cabinet.pad(&[PadButton::A]);
    cabinet
}

pub fn metric(cabinet: &Cabinet, name: &str) -> f64 {
    cabinet.stage().sim().report().metric(name).unwrap()
}

fn assert_legible_after_each(cabinet: &mut Cabinet, keys: &[KeyCode]) {
    for &key in keys {
        cabinet.keys(&[key]);
        cabinet.wait(2.0);
        cabinet.assert_legible();
    }
}

/// Goes to the toolbar, moves along it, and takes the tool there.
pub fn take_tool(cabinet: &mut Cabinet, along: usize) {
    cabinet.pad(&[PadButton::B]);
    for _ in 0..along {
        cabinet.push(KeyCode::Right, true, 0.05);
    }
    cabinet.pad(&[PadButton::A]);
    cabinet.wait(0.1);
}

#[test]
fn a_pad_alone_paints_a_stroke_of_water() {
    let mut cabinet = playing("paths", "lab");
    take_tool(&mut cabinet, 2);
    cabinet.send(Event::Pressed(Button::Pad(0, PadButton::A)));
    cabinet.push(KeyCode::Up, true, 1.5);
    assert!(metric(&cabinet, "edits") >= 6.0);
}

#[test]
fn a_pad_alone_drops_a_crate_and_a_mouse_drags_it() {
    let mut cabinet = playing("navmesh", "outpost");
    take_tool(&mut cabinet, 5);
    cabinet.pad(&[PadButton::A]);
    assert_eq!(metric(&cabinet, "rebuilds"), 1.0);
    let at = cabinet.stage().view.lens().point(cabinet.player().position).unwrap();
    cabinet.send(Event::Pointer(at * cabinet.canvas.scale()));
    cabinet.send(Event::Pressed(Button::Mouse(MouseButton::Left)));
    cabinet.wait(0.1);
    cabinet.send(Event::Pointer((at + 90.0) * cabinet.canvas.scale()));
    cabinet.wait(0.1);
    assert_eq!(metric(&cabinet, "rebuilds"), 2.0);
}

#[test]
fn each_board_is_legible_from_its_intro_card_to_its_results() {
    use KeyCode::*;
    let boards = scenes::tests::launches().filter(|it| (it.scene.has_cursor)(&it.setup(0, 1)));
    for board in boards {
        let Launch { scene, level, .. } = &board;
        for pixels in [vec2(1024.0, 768.0), vec2(1600.0, 900.0), vec2(844.0, 390.0)] {
            let mut launch = board.clone();
            if ["crowd", "racers"].contains(&scene.name) {
                launch.set("round_seconds", "20").unwrap();
            }
            let mut cabinet = Cabinet::new(Some((launch, 1)));
            cabinet.pixels = pixels;
            assert_legible_after_each(
                &mut cabinet,
                &[Equal, Space, Tab, E, E, E, E, E, E, E, E, G, G, R, R, Tab],
            );
            for _ in 0..100 {
                cabinet.wait(2.0);
                cabinet.assert_legible();
            }
            if scene.name == "qgraph" {
                // It gives a player ten minutes to think.
                cabinet.wait(600.0);
                cabinet.assert_legible();
            }
            assert!(cabinet.is_over(), "{}", level.id);
        }
    }
}

#[test]
fn last_survivor_is_legible_and_a_newcomer_who_walks_on_has_a_gun_at_once() {
    use KeyCode::*;
    for pixels in [vec2(1024.0, 768.0), vec2(1600.0, 900.0), vec2(844.0, 390.0)] {
        let mut cabinet = playing("zombies", "sprint");
        cabinet.pixels = pixels;
        cabinet.push(Right, true, 2.0);
        assert_eq!(metric(&cabinet, "pickups"), 1.0);
        assert_legible_after_each(&mut cabinet, &[Tab, E, E, G, G, R, R, Tab]);
        for _ in 0..100 {
            cabinet.wait(2.0);
            cabinet.assert_legible();
        }
        assert!(cabinet.is_over());
    }
}

#[test]
fn forager_runs_at_a_hundred_times_and_a_pad_saves_and_wipes_its_weights() {
    use KeyCode::*;
    for pixels in [vec2(1024.0, 768.0), vec2(1600.0, 900.0), vec2(844.0, 390.0)] {
        let mut cabinet = playing("forager", "wilds");
        cabinet.pixels = pixels;
        assert_legible_after_each(&mut cabinet, &[Space, Tab, G, G, R, R, Tab]);
        cabinet.keys(&[Equal; 9]);
        let before = cabinet.tick();
        cabinet.wait(0.1);
        assert!(cabinet.shows("Speed ×100") && cabinet.tick().abs_diff(before + 600) < 2);

        cabinet.keys(&[Minus, Minus, Minus, Minus, Minus, Escape, Down, Down]);
        cabinet.pad(&[PadButton::A]);
        cabinet.assert_legible();
        let saved = cabinet.app.shared.download.take().map(|file| file.text);
        assert!(saved.is_some() && saved == cabinet.stage().sim().creation());
        cabinet.keys(&[Down]);
        cabinet.pad(&[PadButton::A]);
        cabinet.wait(0.02);
        assert!(cabinet.stage().sim().creation().unwrap().len() < saved.unwrap().len() * 2 / 3);
    }
}

#[test]
fn weights_that_were_saved_load_in_a_later_run_and_a_damaged_copy_is_named() {
    use KeyCode::*;
    let folder = tempfile::TempDir::new().unwrap();
    let paused_after = |seconds| {
        let launch = Launch::new(scenes::by_name("forager").unwrap());
        let link =
            Link { launch, seed: None, watch: false, xray: false, moment: Default::default() };
        let mut cabinet = Cabinet::at(Start::Round(link.into()), Store::at(folder.path()));
        cabinet.keys(&[Space]);
        cabinet.wait(seconds);
        cabinet.keys(&[Escape]);
        cabinet
    };
    let mut first = paused_after(20.0);
    assert!(!first.shows("Load its weights"));
    first.click("Save its weights");
    let saved = first.stage().sim().creation();

    let mut second = paused_after(0.1);
    assert_ne!(second.stage().sim().creation(), saved);
    second.click("Load its weights");
    let launch = &second.stage().launch;
    assert_eq!(launch.scene.start(&launch.setup(1, 1)).creation(), saved);

    std::fs::write(folder.path().join("forager-weights.toml"), "format = ").unwrap();
    let mut third = paused_after(0.1);
    third.click("Load its weights");
    assert!(third.shows("forager-weights.toml"));
}

#[test]
fn the_chases_are_legible_from_their_intro_cards_to_their_results() {
    use KeyCode::*;
    let sizes = [vec2(1024.0, 768.0), vec2(1600.0, 900.0), vec2(844.0, 390.0)];
    for (scene, pixels) in ["maze", "rooftops", "heist", "racers"]
        .into_iter()
        .flat_map(|name| sizes.map(|size| (name, size)))
    {
        let mut cabinet = Cabinet::new(Some((Launch::new(scenes::by_name(scene).unwrap()), 1)));
        cabinet.pixels = pixels;
        for key in [Equal, Space, Tab, E, E, E, E, G, G, R, R, Tab].into_iter().chain([Equal; 50]) {
            cabinet.keys(&[key]);
            cabinet.wait(1.0);
            cabinet.assert_legible();
        }
        assert!(cabinet.is_over(), "{scene}");
    }
}
