//! The game's score, the generators and the lab's tools.

use super::course::Course;
use super::lab::{Lab, TOOLS, Tool};
use super::maps;
use super::maps::STYLES;
use super::race::{A_STAR, DIJKSTRA, GREEDY, JPS};
use super::sim::{Activity, Paths};
use crate::ai::grid::{Algorithm, Method, Search, Tile};
use crate::files::text::Source;
use crate::files::tiles::TileMap;
use crate::launch::{Launch, SceneFile};
use crate::mind::thought::Panel;
use crate::sim::cursor::tool_place;
use crate::sim::input::{Input, Intent, Stick};
use crate::sim::{Output, Random, Sim};
use glam::{UVec2, Vec2, uvec2};
use rand::SeedableRng;

fn from_text(text: &str) -> Paths {
    let (mut launch, source) = (Launch::new(&super::SCENE), Source::decode("f", text.as_bytes()));
    launch.load(SceneFile::parse(&source.unwrap()).unwrap().content).unwrap();
    Paths::new(&launch.setup(1, 1))
}

fn on(mode: &str, tiles: &str) -> Paths {
    let head = "format = 1\nscene = 'paths'\nname = 'T'";
    from_text(&format!("{head}\nmode = '{mode}'\ntiles = '''{}'''", tiles.replace(' ', "\n")))
}

fn course(game: &Paths) -> &Course {
    let Activity::Game(course) = game.activity() else { panic!("not a game") };
    course
}

fn lab(game: &Paths) -> &Lab {
    let Activity::Lab(lab) = game.activity() else { panic!("not a lab") };
    lab
}

fn act(game: &mut Paths, intent: Intent, pointer: Option<Vec2>) -> Output {
    let (mut input, mut out) = (Input::default(), Output::default());
    (input.players[0], input.pointer) = (intent, pointer.map(|at| at.as_ivec2()));
    game.step(&input, &mut out);
    out
}

fn push(way: Vec2) -> Intent {
    Intent { movement: Stick::new(way), ..Intent::default() }
}

/// Steers by the stick through each tile in turn, and waits for the last step to end.
fn walk(game: &mut Paths, route: &[UVec2]) {
    for &next in route {
        for _ in 0..40 {
            let way = next.as_vec2() - course(game).tile().as_vec2();
            if way != Vec2::ZERO {
                act(game, push(way), None);
            }
        }
    }
    (0..40).for_each(|_| _ = act(game, Intent::default(), None));
}

fn drag(game: &mut Paths, from: Vec2, to: Vec2) -> Option<String> {
    let step = |(a, at)| act(game, Intent { a, ..Intent::default() }, Some(at)).level;
    [(false, from), (true, from), (true, to), (false, to)].map(step).into_iter().flatten().next()
}

fn drag_tiles(game: &mut Paths, from: UVec2, to: UVec2) {
    let layout = game.layout();
    drag(game, layout.centre(from), layout.centre(to));
}

fn use_tool(game: &mut Paths, tool: Tool) -> Option<String> {
    let at = tool_place(TOOLS.iter().position(|&it| it == tool).unwrap(), TOOLS.len());
    drag(game, at, at)
}

#[test]
fn a_route_is_scored_by_its_cost_over_the_best() {
    // The best costs 9 + √2. Straight along the top and then down costs 11, which is 5.6% more.
    let (mut game, along) = (on("game", "........... ..........."), |x| uvec2(x, 0));
    walk(&mut game, &(1..=10).map(along).chain([uvec2(10, 1)]).collect::<Vec<_>>());
    assert_eq!(course(&game).points, [88, 100]);

    // The mud adds 2 to the best, of 9 + √2.
    let mut game = on("game", "...%....... ...........");
    walk(&mut game, &(1..=9).map(along).chain([uvec2(10, 1)]).collect::<Vec<_>>());
    assert_eq!(course(&game).points, [61, 100]);
}

#[test]
fn walking_the_best_route_on_every_map_of_the_tour_ties_with_a_star() {
    let mut game = Paths::new(&Launch::new(&super::SCENE).setup(3, 1));
    while !game.finished() {
        let route = game.race()[DIJKSTRA].path(u32::MAX).unwrap().points.clone();
        walk(&mut game, &route);
        while course(&game).verdict.is_some() && !game.finished() {
            act(&mut game, Intent::default(), None);
        }
    }
    assert_eq!((course(&game).points, game.report().winner), ([500, 500], None));
}

#[test]
fn undoing_and_doubling_back_are_free_and_corners_cannot_be_cut() {
    let mut game = on("game", "..... .#... .....");
    act(&mut game, push(Vec2::new(1.0, 0.9)), None);
    assert_eq!(course(&game).tile(), uvec2(1, 0));
    walk(&mut game, &[uvec2(2, 0), uvec2(3, 0), uvec2(3, 1), uvec2(2, 0)]);
    assert_eq!(course(&game).cost(&game.map.grid), 2.0);
    act(&mut game, Intent { b: true, ..Intent::default() }, None);
    assert_eq!(course(&game).cost(&game.map.grid), 1.0);
}

#[test]
fn a_map_with_no_way_through_or_no_floor_ends_with_nothing_scored() {
    for tiles in [".#.", "###"] {
        let mut game = on("game", tiles);
        (0..2400).for_each(|_| _ = act(&mut game, push(Vec2::X), None));
        assert_eq!((game.finished(), course(&game).points), (true, [0, 0]), "{tiles}");
    }
}

#[test]
fn later_maps_punish_the_obvious_routes_more_than_the_first() {
    let mut search = Search::default();
    let mut trap = |map: TileMap| {
        let [greedy, fewest_steps, best] =
            [Algorithm::Greedy, Algorithm::BreadthFirst, Algorithm::Dijkstra].map(|it| {
                search
                    .find(&map.grid, Method::new(it), map.ends[0], map.ends[1])
                    .unwrap()
                    .unwrap()
                    .cost
            });
        greedy.min(fewest_steps) / best
    };
    let rng = &mut Random::seed_from_u64(1);
    for style in 0..STYLES {
        let [first, later] = [1, 16]
            .map(|tries| (0..12).map(|_| trap(maps::deceptive(style, tries, rng))).sum::<f64>());
        assert!(later > 1.05 * first, "style {style}: {first} {later}");
    }
}

#[test]
fn the_path_follows_each_edit_at_once_and_a_saved_map_opens_the_same() {
    let mut game = on("lab", "....... ....... ....... .......");
    drag_tiles(&mut game, uvec2(6, 3), uvec2(6, 0));
    assert_eq!(game.race()[A_STAR].path(game.turns as u32).unwrap().cost, 6.0);
    drag_tiles(&mut game, uvec2(3, 0), uvec2(3, 3));
    let runner = game.race()[A_STAR].runner(u32::MAX);
    assert_eq!((runner.excuse, runner.expanded), (Some("no way through"), 0));

    use_tool(&mut game, Tool::Brush(Tile::Mud));
    drag_tiles(&mut game, uvec2(3, 0), uvec2(3, 0));
    assert_eq!(game.race()[A_STAR].cost(), Some(8.0));
    assert_eq!(game.race()[JPS].runner(0).excuse, Some("needs a map without mud"));
    assert!(!game.race()[GREEDY].runner(0).is_optimal);

    let saved = use_tool(&mut game, Tool::Save).unwrap();
    assert_eq!(from_text(&saved).map, game.map);
}

#[test]
fn the_x_ray_shows_the_node_that_each_step_really_expands() {
    let mut game = on("lab", "..#.. ..#.. .....");
    let mut expanded = Vec::new();
    let [from, to] = game.map.ends;
    let found = Search::default().observe(&game.map.grid, game.rules.method, from, to, |node| {
        expanded.extend(node.is_closed.then_some([node.g, node.h]))
    });
    assert!(found.unwrap().is_some() && expanded.len() > 4);
    drag_tiles(&mut game, uvec2(2, 2), uvec2(2, 2));
    use_tool(&mut game, Tool::Brush(Tile::Ground));
    drag_tiles(&mut game, uvec2(2, 2), uvec2(2, 2));
    for node in expanded {
        use_tool(&mut game, Tool::Step);
        let Panel::Race(race) = game.thought(A_STAR as u32 + 1).unwrap().panel else { panic!() };
        assert_eq!((race.node, lab(&game).is_playing), (Some(node), false));
    }
}
