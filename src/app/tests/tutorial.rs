//! The game that docs/add-a-scene.md builds, played in the arcade.

use super::*;
use crate::scenes::coins;

#[test]
fn the_page_holds_the_very_code_that_is_compiled_and_that_is_short() {
    let page = include_str!("../../../docs/add-a-scene.md").replace('\r', "");
    let code = include_str!("../../scenes/coins.rs").replace('\r', "");
    let blocks: Vec<&str> =
        page.split("```rust\n").skip(1).filter_map(|rest| rest.split("```").next()).collect();
    assert_eq!(blocks.join("\n"), code);
    assert!(code.lines().count() <= 250);
}

#[test]
fn coin_rush_can_be_steered_opened_up_and_finished() {
    let mut cabinet = Cabinet::new(Some((Launch::new(&coins::SCENE), 1)));
    cabinet.keys(&[KeyCode::Enter]);
    let start = cabinet.player().position;
    cabinet.push(KeyCode::Up, false, 0.5);
    assert!(cabinet.player().position.y < start.y - 1.0);

    cabinet.keys(&[KeyCode::Tab]);
    cabinet.wait(0.5);
    assert!(cabinet.shows("Fetching") && cabinet.shows("THE COINS"));
    cabinet.assert_legible();

    cabinet.keys(&[KeyCode::Tab]);
    cabinet.wait(46.0);
    assert!(cabinet.is_over());
    assert_eq!(cabinet.stage().sim().report().winner, Some("bot"));
}
