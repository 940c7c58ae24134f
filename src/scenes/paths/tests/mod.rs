//! The game's score, the generators and the lab's tools.

use super::SCENE;
use super::game::{Activity, Paths};
use super::maps::{self, Style};
use super::race::{Recording, Searcher};
use super::systems::course::Course;
use super::systems::lab::{Lab, Tool};
use super::xray::{self, RaceBoard};
use crate::ai::grid::{Search, Tile};
use crate::files::text::Source;
use crate::launch::{Launch, SceneFile};
use crate::scenes::tests::hashes::{assert_hash_notices, under_way};
use crate::sim::input::{Input, Intent, Stick};
use crate::sim::{Output, Random, Round, Sim};
use glam::{UVec2, Vec2, uvec2};
use rand::{RngExt, SeedableRng};

fn from_text(text: &str) -> Round<Paths> {
    let mut launch = Launch::new(&SCENE);
    let source = Source::decode("f", text.as_bytes()).unwrap();
    launch.load(SceneFile::parse(&source).unwrap().content).unwrap();
    Round::new(&launch.setup(1, 1))
}

/// `tiles` has a space between its rows.
fn on(mode: &str, tiles: &str) -> Round<Paths> {
    let head = "format = 1\nscene = 'paths'\nname = 'T'";
    from_text(&format!("{head}\nmode = '{mode}'\ntiles = '''{}'''", tiles.replace(' ', "\n")))
}

fn push(direction: Vec2) -> Intent {
    Intent { movement: Stick::new(direction), ..Intent::default() }
}

impl Round<Paths> {
    fn course(&self) -> &Course {
        let Activity::Game(course) = &self.game.activity else { panic!("not a game") };
        course
    }

    fn lab(&self) -> &Lab {
        let Activity::Lab(lab) = &self.game.activity else { panic!("not a lab") };
        lab
    }

    fn search(&self, searcher: Searcher) -> &Recording {
        self.game.race.of(searcher)
    }

    /// The walker's, and A*'s.
    fn points(&self) -> [u32; 2] {
        [self.course().walkers_points, self.course().a_stars_points]
    }

    fn walked_cost(&self) -> f64 {
        self.course().walker.cost(&self.game.race.map().grid)
    }

    /// Plays a tick, and returns the level if that saved it.
    fn act(&mut self, intent: Intent, pointer: Option<Vec2>) -> Option<String> {
        let mut input = Input { pointer: pointer.map(|at| at.as_ivec2()), ..Input::default() };
        input.players[0] = intent;
        let mut out = Output::default();
        self.step(&input, &mut out);
        out.level
    }

    /// Steers by the stick through each tile in turn, and waits for the last step to end.
    fn walk(&mut self, route: impl IntoIterator<Item = UVec2>) {
        for next in route {
            for _ in 0..40 {
                let direction = next.as_vec2() - self.course().walker.tile().as_vec2();
                if direction != Vec2::ZERO {
                    self.act(push(direction), None);
                }
            }
        }
        for _ in 0..40 {
            self.act(Intent::default(), None);
        }
    }

    fn drag(&mut self, from: Vec2, to: Vec2) -> Option<String> {
        let pressed = Intent { a: true, ..Intent::default() };
        self.act(Intent::default(), Some(from));
        let saved = self.act(pressed, Some(from));
        self.act(pressed, Some(to));
        self.act(Intent::default(), Some(to));
        saved
    }

    fn drag_tiles(&mut self, from: UVec2, to: UVec2) {
        let layout = self.game.layout();
        self.drag(layout.centre(from), layout.centre(to));
    }

    fn use_tool(&mut self, tool: Tool) -> Option<String> {
        self.drag(tool.place(), tool.place())
    }
}

#[test]
fn a_route_is_scored_by_its_cost_over_the_best() {
    let along_the_top = |x| uvec2(x, 0);
    // The best costs 9 + √2. Straight along the top and then down costs 11, which is 5.6% more.
    let mut round = on("game", "........... ...........");
    round.walk((1..=10).map(along_the_top).chain([uvec2(10, 1)]));
    assert_eq!(round.points(), [88, 100]);

    // The mud adds 2 to the best, of 9 + √2.
    let mut round = on("game", "...%....... ...........");
    round.walk((1..=9).map(along_the_top).chain([uvec2(10, 1)]));
    assert_eq!(round.points(), [61, 100]);
}

#[test]
fn walking_the_best_route_on_every_map_of_the_tour_ties_with_a_star() {
    let mut round = Round::<Paths>::new(&Launch::new(&SCENE).setup(3, 1));
    while !round.finished() {
        round.walk(round.search(Searcher::Dijkstra).path().unwrap().points.clone());
        while round.course().result.is_some() && !round.finished() {
            round.act(Intent::default(), None);
        }
    }
    assert_eq!(round.points(), [500, 500]);
    assert_eq!(round.report().winner, None);
}

#[test]
fn undoing_and_doubling_back_are_free_and_corners_cannot_be_cut() {
    let mut round = on("game", "..... .#... .....");
    round.act(push(Vec2::new(1.0, 0.9)), None);
    assert_eq!(round.course().walker.tile(), uvec2(1, 0));
    round.walk([uvec2(2, 0), uvec2(3, 0), uvec2(3, 1), uvec2(2, 0)]);
    assert_eq!(round.walked_cost(), 2.0);
    round.act(Intent { b: true, ..Intent::default() }, None);
    assert_eq!(round.walked_cost(), 1.0);
}

#[test]
fn a_map_with_no_way_through_or_no_floor_ends_with_nothing_scored() {
    for tiles in [".#.", "###"] {
        let mut round = on("game", tiles);
        for _ in 0..2400 {
            round.act(push(Vec2::X), None);
        }
        assert!(round.finished(), "{tiles}");
        assert_eq!(round.points(), [0, 0], "{tiles}");
    }
}

#[test]
fn later_maps_punish_the_obvious_routes_more_than_the_first() {
    let rng = &mut Random::seed_from_u64(1);
    let search = &mut Search::default();
    for style in Style::ALL {
        let mut total = |tries| -> f64 {
            (0..12).map(|_| maps::deceptiveness(&maps::deceptive(style, tries, rng), search)).sum()
        };
        let first = total(1);
        let later = total(16);
        assert!(later > 1.05 * first, "{style:?}: {first} {later}");
    }
}

#[test]
fn the_path_follows_each_edit_at_once_and_a_saved_map_opens_the_same() {
    let mut round = on("lab", "....... ....... ....... .......");
    round.drag_tiles(uvec2(6, 3), uvec2(6, 0));
    assert_eq!(round.search(Searcher::AStar).path_by(round.game.race.steps()).unwrap().cost, 6.0);
    round.drag_tiles(uvec2(3, 0), uvec2(3, 3));
    assert_eq!(round.search(Searcher::AStar).excuse(), Some("no way through"));
    assert_eq!(round.search(Searcher::AStar).length(), 0);

    round.use_tool(Tool::Brush(Tile::Mud));
    round.drag_tiles(uvec2(3, 0), uvec2(3, 0));
    assert_eq!(round.search(Searcher::AStar).cost(), Some(8.0));
    assert_eq!(round.search(Searcher::JumpPoint).excuse(), Some("needs a map without mud"));
    assert!(!round.search(Searcher::Greedy).method.is_optimal());

    let saved = round.use_tool(Tool::Save).unwrap();
    assert_eq!(from_text(&saved).game.race.map(), round.game.race.map());
}

#[test]
fn the_x_ray_shows_the_node_that_each_step_really_expands() {
    let mut round = on("lab", "..#.. ..#.. .....");
    let map = round.game.race.map();
    let [start, goal] = map.ends;
    let mut expanded = Vec::new();
    let found = Search::default().find_observed(
        &map.grid,
        round.game.params.method(),
        start,
        goal,
        |node| {
            expanded.extend(node.is_closed.then_some([node.g, node.h]));
        },
    );
    assert!(found.unwrap().is_some() && expanded.len() > 4);

    // Painting a tile and erasing it stops the search at its end.
    round.drag_tiles(uvec2(2, 2), uvec2(2, 2));
    round.use_tool(Tool::Brush(Tile::Ground));
    round.drag_tiles(uvec2(2, 2), uvec2(2, 2));
    for costs in expanded {
        round.use_tool(Tool::Step);
        let thought = xray::thought(&round.game, Searcher::AStar.id()).unwrap();
        assert_eq!(thought.panel.trace::<RaceBoard>().unwrap().costs, Some(costs));
        assert!(!round.lab().is_playing);
    }
}

#[test]
fn the_hash_notices_the_generator_a_tile_and_the_time_on_a_map() {
    let round = under_way::<Paths>(&SCENE, 30);
    assert_hash_notices(&round, "the generator", |round| _ = round.rng.random::<u32>());
    assert_hash_notices(&round, "a tile", |round| {
        let route = &round.search(Searcher::Greedy).path().unwrap().points;
        let ahead = route[route.len() / 2];
        round.game.race.edit_map().grid.set(ahead, Tile::Wall).unwrap();
    });
    assert_hash_notices(&round, "the time on a map", |round| {
        let Activity::Game(course) = &mut round.game.activity else { panic!("not a game") };
        course.phase_ticks += round.game.params.map_ticks();
    });
}
