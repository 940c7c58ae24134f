//! The same screens and tools, in three dimensions.

use super::*;

fn in_flight(settings: &[(&str, &str)]) -> Cabinet {
    let mut launch = Launch::new(scenes::ALL.iter().find(|scene| scene.dimensions == 3).unwrap());
    for (name, value) in settings.iter() {
        launch.set(name, value).unwrap();
    }
    let mut cabinet = Cabinet::new(Some((launch, 1)));
    cabinet.assert_legible();
    cabinet.keys(&[KeyCode::Space]);
    cabinet
}

#[test]
fn up_climbs_by_stick_key_and_mouse_and_invert_y_reverses_each() {
    let ups = [
        Event::Sticks { pad: 0, sticks: [Vec2::NEG_Y, Vec2::ZERO] },
        Event::Pressed(Button::Key(KeyCode::W)),
        Event::Pointer(vec2(800.0, 20.0)),
    ];
    for (up, inverted) in ups.into_iter().flat_map(|up| [(up, false), (up, true)]) {
        let mut cabinet = in_flight(&[("aim_assist", "0")]);
        cabinet.app.shared.settings.invert_y = inverted;
        for event in [Event::Pointer(vec2(800.0, 315.0)), up] {
            cabinet.send(event);
        }
        cabinet.wait(0.6);
        let climb = cabinet.player().velocity.normalize().y * if inverted { -1.0 } else { 1.0 };
        assert!(climb > 0.5, "{up:?} {inverted}: {climb}");
    }
}

#[test]
fn a_pad_rewinds_tunes_resumes_takes_over_and_edits_in_flight() {
    use PadButton::*;
    let mut cabinet = in_flight(&[]);
    cabinet.wait(8.0);
    cabinet.pad(&[View]);
    cabinet.push(KeyCode::Left, true, 1.3);
    cabinet.pad(&[Right, A]);
    assert!(cabinet.tick() < 400 && cabinet.shows("--set blue.fire_check=false"));
    cabinet.pad(&[B, A, X]);
    assert!(
        cabinet.screen() == "driving" && cabinet.shows("NO CHECK") && cabinet.shows("Practice")
    );
    let before = cabinet.subject();
    cabinet.push(KeyCode::Right, true, 0.7);
    let turned = cabinet.subject().velocity.angle_between(before.velocity).to_degrees();
    assert!(before.player.is_none() && (35.0..65.0).contains(&turned), "{turned}");
    for button in [Y, Left, B, A, X, RightBumper, View] {
        cabinet.pad(&[button]);
        cabinet.wait(0.2);
        cabinet.assert_legible();
    }
    assert!(cabinet.shows("TEAM BLACKBOARD") && cabinet.shows("Hold"));
}

#[test]
fn the_camera_follows_the_player_into_each_next_ship_until_the_results() {
    let mut cabinet = in_flight(&[("ships", "8"), ("armour", "1")]);
    let mut ships = std::collections::BTreeSet::new();
    while cabinet.screen() == "play" {
        if let Some(player) = cabinet.stage().player() {
            assert_eq!(cabinet.stage().framing.subject, Some(player.id));
            ships.insert(player.id);
        }
        cabinet.assert_legible();
        cabinet.wait(0.5);
    }
    cabinet.wait(2.0);
    cabinet.assert_legible();
    assert!(ships.len() > 2 && cabinet.shows("ORANGE WON"), "{ships:?}");
}

#[test]
fn losing_a_ship_that_was_taken_over_never_changes_the_players_team() {
    let mut cabinet = in_flight(&[("ships", "8"), ("armour", "1")]);
    cabinet.keys(&[KeyCode::T]);
    let team = cabinet.subject().who.badge;
    let mut ships = std::collections::BTreeSet::new();
    while cabinet.screen() == "driving" {
        if let Some(ship) = cabinet.stage().framing.subject.and_then(|id| cabinet.stage().agent(id))
        {
            assert_eq!(ship.who.badge, team);
            ships.insert(ship.id);
        }
        cabinet.wait(0.25);
    }
    assert!(ships.len() > 1, "{ships:?}");
}
