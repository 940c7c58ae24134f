//! A phone that is held sideways, and played by touch alone.

use super::boards::metric;
use super::*;
use crate::platform::TouchPhase;
use crate::sim::{Happening, Random};
use rand::{RngExt, SeedableRng};

const PHONE: Vec2 = vec2(844.0, 390.0);

impl Cabinet {
    pub(super) fn on_a_phone(query: &str) -> Self {
        let mut cabinet = Self::at(Start::parse(query).0, Store::default());
        cabinet.app.shared.controls.expect_fingers();
        cabinet.pixels = PHONE;
        cabinet.wait(0.0);
        cabinet
    }

    /// In a round, with the camera at rest.
    fn touching(query: &str) -> Self {
        let mut cabinet = Self::on_a_phone(query);
        cabinet.touch("Start");
        cabinet.wait(2.0);
        cabinet
    }

    /// A whole touch through these places on the canvas, all within one frame.
    pub(super) fn stroke(&mut self, places: &[Vec2]) {
        let scale = self.canvas.scale();
        let mut send = |phase, at: Vec2| self.send(Event::Touch { id: 7, phase, at: at * scale });
        send(TouchPhase::Started, places[0]);
        for &at in places[1..].iter() {
            send(TouchPhase::Moved, at);
        }
        send(TouchPhase::Ended, places[places.len() - 1]);
        self.wait(0.1);
    }

    pub(super) fn touch(&mut self, words: &str) {
        let rect = self.find(words).unwrap_or_else(|| panic!("no `{words}` in {}", self.screen()));
        self.stroke(&[rect.center()]);
    }

    fn on_canvas(&self, place: Vec2) -> Vec2 {
        self.stage().view.lens().point(place.extend(0.0)).unwrap()
    }

    /// A real finger never lands and lifts on quite the same spot.
    fn touch_the_world(&mut self, place: Vec2) {
        let at = self.on_canvas(place);
        self.stroke(&[at, at + vec2(9.0, -7.0)]);
    }

    /// On the lowest of its 44 pixels.
    fn touch_tool(&mut self, index: usize, count: usize) {
        use crate::sim::cursor::{TOOLBAR_TOP, tool_place};
        let top = self.on_canvas(tool_place(index, count).with_y(TOOLBAR_TOP));
        self.stroke(&[top + vec2(0.0, 43.0 / self.canvas.scale())]);
    }

    pub(super) fn assert_fit_for_fingers(&self) {
        self.assert_legible();
        let status = self.app.status();
        let scale = self.canvas.scale();
        let targets: Vec<_> = self.app.spots.buttons().collect();
        assert!(!targets.is_empty(), "{status}");
        for (index, &(rect, action)) in targets.iter().enumerate() {
            let shown = rect.intersect(self.canvas.bounds()).unwrap();
            assert!(shown.size().min_element() * scale > 43.9, "{status}: {action:?} is {shown:?}");
            for (other, its_action) in &targets[..index] {
                let shared =
                    other.intersect(rect).map_or(0.0, |overlap| overlap.size().min_element());
                assert!(shared * scale < 0.1, "{status}: {action:?} covers {its_action:?}");
            }
        }
    }
}

#[test]
fn every_target_on_every_screen_is_44_pixels_and_clear_of_the_others() {
    for size in [PHONE, vec2(932.0, 430.0), vec2(1024.0, 768.0)] {
        let mut cabinet = Cabinet::on_a_phone("");
        cabinet.pixels = size;
        cabinet.wait(0.0);
        cabinet.assert_fit_for_fingers();
        let touches = "Options,Settings,Controller test,Done,Controls,Back,Back,How it works,Back,Best mind?,Back,\
            Scores,Back,Tour,Next,Menu,Play,Start,X-ray,Tune,Done,Rewind,To the end,Pause,Resume,X-ray off";
        for words in touches.split(',') {
            cabinet.touch(words);
            cabinet.assert_fit_for_fingers();
        }
        while !cabinet.is_over() {
            cabinet.wait(1.0);
            cabinet.assert_fit_for_fingers();
        }
    }
    let mut cabinet = Cabinet::touching("scene=rooftops");
    cabinet.touch("Jump");
    cabinet.wait_for_the_results();
    assert_eq!(cabinet.screen(), "initials");
    cabinet.assert_fit_for_fingers();
    cabinet.touch("Done");
    assert_eq!(cabinet.screen(), "results");
    cabinet.assert_fit_for_fingers();
    for scene in scenes::ALL {
        let mut cabinet = Cabinet::on_a_phone(&format!("scene={}", scene.name));
        cabinet.assert_fit_for_fingers();
        for words in ["Start", "X-ray", "Tune", "Done", "Pause"] {
            cabinet.touch(words);
            cabinet.assert_fit_for_fingers();
        }
        if scene.kit.is_some() {
            for words in ["Workshop", "1", "Close", "Share, and more", "Full view", "Back"] {
                cabinet.touch(words);
                cabinet.assert_fit_for_fingers();
            }
        }
    }
}

/// Where the scene's own bot is at each tick, and where it gives its orders, until `metric` is 1.
fn bots_play(scene: &str, metric: &str) -> (Vec<Vec2>, Vec<Vec2>) {
    let mut stage = stage::Stage::new(Launch::new(scenes::by_name(scene).unwrap()), 1, 0);
    let mut places = Vec::new();
    let mut orders = Vec::new();
    while stage.sim().report().metric(metric) < Some(1.0) {
        stage.watch(DT);
        places.push(stage.agent(0).unwrap().position.truncate());
        let given = stage
            .output
            .events
            .iter()
            .filter(|event| event.what == Happening::Launched && event.agent == 0);
        orders.extend(given.map(|event| event.position.truncate()));
    }
    (places, orders)
}

#[test]
fn taps_walk_a_map_in_paths_and_undo_a_step() {
    let mut cabinet = Cabinet::touching("scene=paths&seed=1");
    let start = cabinet.player().position;
    let (route, _) = bots_play("paths", "maps");
    cabinet.touch_the_world(route[20]);
    cabinet.wait(1.0);
    assert_ne!(cabinet.player().position, start);
    for _ in 0..6 {
        cabinet.touch("Undo");
        cabinet.wait(0.3);
    }
    assert_eq!(cabinet.player().position, start);
    for &place in route.iter().step_by(3).chain(route.last()) {
        cabinet.touch_the_world(place);
    }
    cabinet.wait(1.0);
    assert!(metric(&cabinet, "maps") == 1.0 && metric(&cabinet, "score") > 0.0);
}

#[test]
fn a_drag_paints_in_the_lab_and_taps_work_its_toolbar() {
    let mut cabinet = Cabinet::touching("scene=paths&level=lab&seed=1");
    cabinet.touch_tool(2, 10);
    cabinet.touch_the_world(vec2(700.0, 300.0));
    assert_eq!(metric(&cabinet, "edits"), 1.0, "a tap paints one tile");
    let drag = [400.0, 500.0, 600.0, 700.0].map(|x| cabinet.on_canvas(vec2(x, 100.0)));
    cabinet.stroke(&drag);
    assert!(metric(&cabinet, "edits") > 6.0);
    cabinet.touch_tool(9, 10);
    assert!(cabinet.app.shared.download.take().map(|file| file.text).unwrap().contains("~~~~~"));
}

#[test]
fn taps_take_a_beacon_in_navmesh_and_drop_drag_and_remove_a_crate() {
    let mut cabinet = Cabinet::touching("scene=navmesh&seed=1");
    cabinet.touch_the_world(bots_play("navmesh", "captures").1[0]);
    cabinet.wait(15.0);
    assert_eq!(metric(&cabinet, "captures"), 1.0);

    let here = vec2(704.0, 320.0);
    let there = vec2(804.0, 380.0);
    cabinet.touch_tool(5, 7);
    cabinet.touch_the_world(here);
    assert_eq!(metric(&cabinet, "rebuilds"), 1.0);
    cabinet.stroke(&[here, there].map(|place| cabinet.on_canvas(place)));
    cabinet.touch_tool(6, 7);
    cabinet.touch_the_world(there);
    assert_eq!(metric(&cabinet, "rebuilds"), 3.0);
}

#[test]
fn in_crowd_a_tap_opens_a_gate_and_a_drag_draws_a_barrier_and_neither_does_the_other() {
    let mut cabinet = Cabinet::touching("scene=crowd&seed=1&agents=200");
    let mut happenings = |places: &[Vec2]| {
        let at = |place: Vec2| cabinet.on_canvas(place) * cabinet.canvas.scale();
        let pixels: Vec<Vec2> = places.iter().copied().map(at).collect();
        cabinet.send(Event::Touch { id: 1, phase: TouchPhase::Started, at: pixels[0] });
        for &at in pixels.iter() {
            cabinet.send(Event::Touch { id: 1, phase: TouchPhase::Moved, at });
        }
        cabinet.send(Event::Touch {
            id: 1,
            phase: TouchPhase::Ended,
            at: pixels[pixels.len() - 1],
        });
        let mut all = Vec::new();
        for _ in 0..10 {
            cabinet.wait(0.0);
            all.extend(
                cabinet.stage().output.events.iter().filter(|event| event.agent == 0).cloned(),
            );
        }
        [Happening::Launched, Happening::Blocked].map(|what| {
            all.iter()
                .filter(|event| event.what == what)
                .map(|event| event.position.y)
                .collect::<Vec<_>>()
        })
    };
    // The lowest gate is the one that was once under the stick's buttons.
    for y in [60.0, 580.0] {
        let [gates, posts] = happenings(&[vec2(1380.0, y)]);
        assert!(gates.len() == 1 && (gates[0] - y).abs() < 60.0 && posts.is_empty(), "{gates:?}");
    }
    let [gates, posts] =
        happenings(&[vec2(1000.0, 100.0), vec2(1000.0, 200.0), vec2(1000.0, 260.0)]);
    assert!(gates.is_empty() && posts.len() > 5, "{gates:?} {posts:?}");
}

#[test]
fn taps_find_the_exit_in_q_graph_and_then_change_the_cave() {
    let mut cabinet = Cabinet::touching("scene=qgraph&seed=1");
    let mut rng = Random::seed_from_u64(1);
    for _ in 0..400 {
        let way = Vec2::from_angle(rng.random_range(-1.7..1.7));
        cabinet.touch_the_world(cabinet.player().position.truncate() + 60.0 * way);
        cabinet.wait(0.5);
        if metric(&cabinet, "points.player") > 0.0 {
            break;
        }
    }
    assert!(metric(&cabinet, "points.player") > 0.0);
    cabinet.touch("Move on");
    while !cabinet.shows("Scores are in") {
        assert!(!cabinet.is_over());
        cabinet.wait(1.0);
    }
    // Only a change to the cave gives the learners their whole time again.
    let last_tick = |cabinet: &Cabinet| {
        let mut sim = cabinet.stage().sim().fork();
        while !sim.finished() {
            sim.step(&Default::default(), &mut Default::default());
        }
        sim.tick()
    };
    let untouched = last_tick(&cabinet);
    cabinet.wait(0.1);
    assert_eq!(last_tick(&cabinet), untouched);
    cabinet.touch_the_world(vec2(700.0, 340.0));
    assert!(last_tick(&cabinet) > untouched);
}

#[test]
fn a_swipe_on_the_names_scrolls_tune_and_changes_nothing_and_a_drag_on_a_slider_does() {
    let mut cabinet = Cabinet::touching("scene=dogfight&ships=4");
    cabinet.touch("X-ray");
    cabinet.touch("Tune");
    let from = cabinet.find("blue.dodge").unwrap().center();
    cabinet.stroke(&[from, from - vec2(0.0, 150.0), from - vec2(0.0, 310.0)]);
    assert!(!cabinet.shows("blue.dodge") && cabinet.stage().launch.settings().len() == 1);
    let slider =
        cabinet.find("blue.reinforcements").unwrap().center().with_x(cabinet.canvas.size.x - 250.0);
    cabinet.stroke(&[slider, slider + vec2(300.0, 0.0)]);
    assert!(cabinet.app.status().contains("blue.reinforcements=100"));
}

#[test]
fn turning_the_phone_upright_pauses_but_a_tall_window_with_a_keyboard_plays_on() {
    for (is_touched, screen) in [(true, "pause"), (false, "play")] {
        let mut cabinet = Cabinet::touching("scene=agar");
        if !is_touched {
            cabinet.keys(&[KeyCode::W]);
        }
        cabinet.pixels = vec2(PHONE.y, PHONE.x);
        cabinet.wait(0.1);
        assert_eq!(cabinet.screen(), screen);
    }
}
