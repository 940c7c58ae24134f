//! Orders, formations and rebuilding.

use super::command::Tool;
use super::march::Formation;
use super::sim::Skirmish;
use super::unit::{Doing, OURS, Unit};
use crate::files::text::Source;
use crate::launch::{Launch, SceneFile};
use crate::sim::cursor::{BOARD, tool_place};
use crate::sim::input::{Input, Intent};
use crate::sim::{Output, Random, Sim};
use glam::{DVec2, Vec2, dvec2, vec2};
use rand::{RngExt, SeedableRng};

/// A wall down the middle, with a door that one unit at a time fits through.
const DOOR: &str = "[[690, 0], [720, 0], [720, 140], [690, 140]],
                    [[690, 184], [720, 184], [720, 640], [690, 640]]";

fn from_text(text: &str) -> Skirmish {
    let (mut launch, source) = (Launch::new(&super::SCENE), Source::decode("f", text.as_bytes()));
    launch.load(SceneFile::parse(&source.unwrap()).unwrap().content).unwrap();
    Skirmish::new(&launch.setup(1, 1))
}

fn workshop(obstacles: &str) -> Skirmish {
    from_text(&format!(
        "format = 1\nscene = 'navmesh'\nname = 'T'\nmode = 'workshop'
         outline = [[0, 0], [1408, 0], [1408, 640], [0, 640]]\nobstacles = [{obstacles}]"
    ))
}

fn gap_to_segment(at: DVec2, a: DVec2, b: DVec2) -> f64 {
    at.distance(a.lerp(b, ((at - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0)))
}

/// Measured against the level's own polygons, and not the mesh that was made from them.
fn assert_clear_of_walls(game: &Skirmish) {
    let floor = &game.field.floor;
    for unit in game.present() {
        for polygon in floor.obstacles.iter().chain([&floor.outline]) {
            for (&a, &b) in polygon.iter().zip(polygon.iter().cycle().skip(1)) {
                assert!(gap_to_segment(unit.position, a, b) > floor.radius - 0.01, "{unit:?}");
            }
        }
        assert_eq!(game.field.obstacle_at(unit.position), None);
    }
}

fn act(game: &mut Skirmish, a: bool, pointer: Option<Vec2>) -> Option<String> {
    let (mut input, mut out) = (Input::default(), Output::default());
    (input.players[0], input.pointer) =
        (Intent { a, ..Intent::default() }, pointer.map(|at| at.as_ivec2()));
    game.step(&input, &mut out);
    assert_clear_of_walls(game);
    out.level
}

fn wait(game: &mut Skirmish, ticks: u32) {
    (0..ticks).for_each(|_| _ = act(game, false, None));
}

fn drag(game: &mut Skirmish, from: Vec2, to: Vec2) -> Option<String> {
    let steps = [(false, from), (true, from), (true, to), (false, to)];
    steps.map(|(a, at)| act(game, a, Some(at))).into_iter().flatten().next()
}

fn click(game: &mut Skirmish, at: Vec2) -> Option<String> {
    drag(game, at, at)
}

fn use_tool(game: &mut Skirmish, tool: Tool) -> Option<String> {
    let tools = game.tools();
    click(game, tool_place(tools.iter().position(|&it| it == tool).unwrap(), tools.len()))
}

/// The size of the box round the squad.
fn spread(game: &Skirmish) -> Vec2 {
    let all = || game.units.iter().map(Unit::at);
    all().fold(Vec2::MIN, Vec2::max) - all().fold(Vec2::MAX, Vec2::min)
}

#[test]
fn each_formation_has_its_shape_on_the_march() {
    let [line, wedge, column] = [Formation::Line, Formation::Wedge, Formation::Column].map(|it| {
        let mut game = workshop("");
        use_tool(&mut game, Tool::Form(it));
        click(&mut game, vec2(1300.0, 320.0));
        wait(&mut game, 400);
        spread(&game)
    });
    assert!(line.y > 120.0 && line.x < 25.0, "{line}");
    assert!(wedge.y > 85.0 && wedge.x > 40.0, "{wedge}");
    assert!(column.y < 20.0 && column.x > 100.0, "{column}");
}

#[test]
fn a_line_closes_up_at_a_door_and_opens_out_beyond_it() {
    let (mut game, mut closed_up) = (workshop(DOOR), 0);
    use_tool(&mut game, Tool::Form(Formation::Line));
    click(&mut game, vec2(1200.0, 170.0));
    for _ in 0..800 {
        wait(&mut game, 1);
        closed_up =
            game.units.iter().filter(|it| it.doing == Doing::CloseUp).count().max(closed_up);
    }
    assert!(closed_up == 4 && spread(&game).y > 120.0, "{closed_up} {}", spread(&game));
    assert!(game.units.iter().all(|unit| unit.position.x > 1150.0 && unit.doing == Doing::Hold));
}

#[test]
fn a_crate_in_the_door_stops_the_squad_until_it_is_dragged_away() {
    let (mut game, door) = (workshop(DOOR), vec2(705.0, 162.0));
    click(&mut game, vec2(1200.0, 320.0));
    wait(&mut game, 60);
    use_tool(&mut game, Tool::Crate);
    click(&mut game, door);
    wait(&mut game, 600);
    assert!(game.units.iter().all(|unit| unit.position.x < 690.0));
    assert_eq!(game.group(&game.units[0])[0].doing, Doing::Blocked);
    drag(&mut game, door, vec2(900.0, 550.0));
    wait(&mut game, 700);
    assert!(game.units.iter().all(|unit| unit.position.distance(dvec2(1200.0, 320.0)) < 100.0));

    let saved = use_tool(&mut game, Tool::Save).unwrap();
    assert_eq!(from_text(&saved).field.floor, game.field.floor);
}

#[test]
fn an_order_moves_only_those_selected_and_one_into_a_wall_goes_to_its_side() {
    let mut game = workshop(DOOR);
    wait(&mut game, 120);
    let chosen = game.units[3].at();
    click(&mut game, chosen);
    click(&mut game, vec2(695.0, 400.0));
    wait(&mut game, 500);
    assert!(game.units[3].position.distance(dvec2(690.0 - 13.0, 400.0)) < 5.0);
    assert_eq!(game.units.iter().filter(|unit| unit.position.x < 250.0).count(), 4);
    drag(&mut game, Vec2::splat(5.0), vec2(400.0, 600.0));
    let selected: Vec<_> = game.units.iter().map(|unit| unit.is_selected).collect();
    assert_eq!(selected, [true, true, true, false, true]);
}

#[test]
fn nobody_touches_a_wall_whatever_is_clicked_and_dragged() {
    for (seed, level) in (0..9).zip(["outpost", "rubble", "workshop"].into_iter().cycle()) {
        let (mut launch, rng) = (Launch::new(&super::SCENE), &mut Random::seed_from_u64(seed));
        launch.choose_level(level).unwrap();
        let mut game = Skirmish::new(&launch.setup(seed, 1));
        for _ in 0..60 {
            let tool = [Tool::SelectAll, Tool::Crate][usize::from(rng.random_bool(0.5))];
            use_tool(&mut game, tool);
            let [from, to] = [(); 2].map(|()| vec2(rng.random(), rng.random()) * BOARD);
            drag(&mut game, from, to);
            wait(&mut game, 40);
        }
        assert!(game.field.version > 10);
    }
}

#[test]
fn a_squad_that_is_given_no_orders_loses() {
    let mut game = Skirmish::new(&Launch::new(&super::SCENE).setup(1, 1));
    wait(&mut game, 5400);
    assert_eq!((game.points[OURS], game.report().winner), (0, Some("patrol")));
}
