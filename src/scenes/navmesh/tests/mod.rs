//! Orders, formations and rebuilding, played by a mouse.

use super::SCENE;
use super::brain::formation::leader_of;
use super::components::{Activity, Doing, Gun, Health, Sighting, sightings};
use super::field::edges;
use super::game::Navmesh;
use super::systems::tools::Tool;
use crate::ai::formation::Formation;
use crate::files::text::Source;
use crate::launch::{Launch, SceneFile};
use crate::scenes::tests::hashes::{assert_hash_notices, under_way};
use crate::sim::cursor::BOARD;
use crate::sim::input::Input;
use crate::sim::{Output, Random, Round, Sim};
use glam::{DVec2, Vec2, dvec2, vec2};
use rand::{RngExt, SeedableRng};

/// A wall down the middle, with a door that one unit at a time fits through.
const DOOR: &str = "[[690, 0], [720, 0], [720, 140], [690, 140]],
                    [[690, 184], [720, 184], [720, 640], [690, 640]]";

fn from_text(text: &str) -> Round<Navmesh> {
    let mut launch = Launch::new(&SCENE);
    let source = Source::decode("f", text.as_bytes()).unwrap();
    launch.load(SceneFile::parse(&source).unwrap().content).unwrap();
    Round::new(&launch.setup(1, 1))
}

fn workshop(obstacles: &str) -> Round<Navmesh> {
    from_text(&format!(
        "format = 1\nscene = 'navmesh'\nname = 'T'\nmode = 'workshop'
         outline = [[0, 0], [1408, 0], [1408, 640], [0, 640]]\nobstacles = [{obstacles}]"
    ))
}

fn distance_to_segment(point: DVec2, [a, b]: [DVec2; 2]) -> f64 {
    point.distance(a.lerp(b, ((point - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0)))
}

impl Round<Navmesh> {
    fn units(&self) -> Vec<Sighting> {
        sightings(&self.game.world, self.clock.now)
    }

    fn doing(&self, seen: &Sighting) -> Doing {
        self.game.world.get::<&Activity>(seen.entity).unwrap().doing
    }

    /// The size of the box round the squad.
    fn spread(&self) -> Vec2 {
        let places = || self.units().into_iter().map(|seen| seen.body.at());
        places().fold(Vec2::MIN, Vec2::max) - places().fold(Vec2::MAX, Vec2::min)
    }

    /// Measured against the level's own polygons, and not the mesh that was made from them.
    fn assert_clear_of_walls(&self) {
        let floor = &self.game.field.floor;
        for seen in self.units() {
            for wall in
                floor.obstacles.iter().chain([&floor.outline]).flat_map(|polygon| edges(polygon))
            {
                assert!(
                    distance_to_segment(seen.body.position, wall) > floor.radius - 0.01,
                    "{seen:?}"
                );
            }
            assert_eq!(self.game.field.obstacle_at(seen.body.position), None);
        }
    }

    /// Plays a tick, and returns the level if that saved it.
    fn point(&mut self, pointer: Option<Vec2>, is_pressed: bool) -> Option<String> {
        let mut input = Input { pointer: pointer.map(|at| at.as_ivec2()), ..Input::default() };
        input.players[0].a = is_pressed;
        let mut out = Output::default();
        self.step(&input, &mut out);
        self.assert_clear_of_walls();
        out.level
    }

    fn wait(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.point(None, false);
        }
    }

    fn drag(&mut self, from: Vec2, to: Vec2) -> Option<String> {
        self.point(Some(from), false);
        let saved = self.point(Some(from), true);
        self.point(Some(to), true);
        self.point(Some(to), false);
        saved
    }

    fn click(&mut self, at: Vec2) -> Option<String> {
        self.drag(at, at)
    }

    fn use_tool(&mut self, tool: Tool) -> Option<String> {
        self.click(tool.place(self.game.is_workshop))
    }
}

#[test]
fn each_formation_has_its_shape_on_the_march() {
    let [line, wedge, column] =
        [Formation::Line, Formation::Wedge, Formation::Column].map(|formation| {
            let mut round = workshop("");
            round.use_tool(Tool::Form(formation));
            round.click(vec2(1300.0, 320.0));
            round.wait(400);
            round.spread()
        });
    assert!(line.y > 120.0 && line.x < 25.0, "{line}");
    assert!(wedge.y > 85.0 && wedge.x > 40.0, "{wedge}");
    assert!(column.y < 20.0 && column.x > 100.0, "{column}");
}

#[test]
fn a_line_closes_up_at_a_door_and_opens_out_beyond_it() {
    let mut round = workshop(DOOR);
    round.use_tool(Tool::Form(Formation::Line));
    round.click(vec2(1200.0, 170.0));
    let mut most_closed_up = 0;
    for _ in 0..800 {
        round.wait(1);
        let closed_up =
            round.units().iter().filter(|seen| round.doing(seen) == Doing::CloseUp).count();
        most_closed_up = most_closed_up.max(closed_up);
    }
    assert_eq!(most_closed_up, 4);
    assert!(round.spread().y > 120.0, "{}", round.spread());
    assert!(
        round
            .units()
            .iter()
            .all(|seen| seen.body.position.x > 1150.0 && round.doing(seen) == Doing::Hold)
    );
}

#[test]
fn a_crate_in_the_door_stops_the_squad_until_it_is_dragged_away() {
    let mut round = workshop(DOOR);
    let door = vec2(705.0, 162.0);
    round.click(vec2(1200.0, 320.0));
    round.wait(60);
    round.use_tool(Tool::Crate);
    round.click(door);
    round.wait(600);
    let units = round.units();
    assert!(units.iter().all(|seen| seen.body.position.x < 690.0));
    assert_eq!(round.doing(leader_of(&units[0], &units)), Doing::Blocked);

    round.drag(door, vec2(900.0, 550.0));
    round.wait(700);
    assert!(
        round.units().iter().all(|seen| seen.body.position.distance(dvec2(1200.0, 320.0)) < 100.0)
    );

    let saved = round.use_tool(Tool::Save).unwrap();
    assert_eq!(from_text(&saved).game.field.floor, round.game.field.floor);
}

#[test]
fn an_order_moves_only_those_selected_and_one_into_a_wall_goes_to_its_side() {
    let mut round = workshop(DOOR);
    round.wait(120);
    round.click(round.units()[3].body.at());
    round.click(vec2(695.0, 400.0));
    round.wait(500);
    assert!(round.units()[3].body.position.distance(dvec2(690.0 - 13.0, 400.0)) < 5.0);
    assert_eq!(round.units().iter().filter(|seen| seen.body.position.x < 250.0).count(), 4);

    round.drag(Vec2::splat(5.0), vec2(400.0, 600.0));
    let selected: Vec<bool> = round.units().iter().map(|seen| seen.unit.is_selected).collect();
    assert_eq!(selected, [true, true, true, false, true]);
}

#[test]
fn nobody_touches_a_wall_whatever_is_clicked_and_dragged() {
    for (seed, level) in (0..9).zip(["outpost", "rubble", "workshop"].into_iter().cycle()) {
        let rng = &mut Random::seed_from_u64(seed);
        let mut launch = Launch::new(&SCENE);
        launch.choose_level(level).unwrap();
        let mut round = Round::<Navmesh>::new(&launch.setup(seed, 1));
        for _ in 0..60 {
            round.use_tool(if rng.random_bool(0.5) { Tool::Crate } else { Tool::SelectAll });
            let from = vec2(rng.random(), rng.random()) * BOARD;
            let to = vec2(rng.random(), rng.random()) * BOARD;
            round.drag(from, to);
            round.wait(40);
        }
        assert!(round.game.field.version > 10);
    }
}

#[test]
fn a_squad_that_is_given_no_orders_loses() {
    let mut round = Round::<Navmesh>::new(&Launch::new(&SCENE).setup(1, 1));
    round.wait(5400);
    assert_eq!(round.game.squad.points, 0);
    assert_eq!(round.report().winner, Some("patrol"));
}

#[test]
fn the_hash_notices_the_generator_a_gun_health_a_formation_and_a_crate() {
    let round = under_way::<Navmesh>(&SCENE, 200);
    assert_hash_notices(&round, "the generator", |round| _ = round.rng.random::<u32>());
    assert_hash_notices(&round, "a gun", |round| {
        round
            .game
            .world
            .query_mut::<&mut Gun>()
            .into_iter()
            .for_each(|gun| gun.last_shot_tick = 9000);
    });
    assert_hash_notices(&round, "a respawn", |round| {
        round.game.world.get::<&mut Health>(round.units()[0].entity).unwrap().respawn_tick = 300;
    });
    assert_hash_notices(&round, "a formation", |round| {
        let formation = &mut round.game.commander.formation;
        *formation =
            if *formation == Formation::Line { Formation::Column } else { Formation::Line };
    });
    assert_hash_notices(&round, "a crate", |round| {
        round.game.field.drop_crate(round.units()[0].body.position, 1);
    });
}
