use super::*;
use glam::{Vec2, ivec2, vec2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const SIZE: IVec2 = ivec2(14, 11);

fn tiles() -> impl Iterator<Item = IVec2> {
    (0..SIZE.element_product() as usize).map(|n| tile(SIZE, n))
}

fn random_walls(rng: &mut Xoshiro256PlusPlus, share: f64) -> impl Fn(IVec2) -> bool + use<> {
    let walls: Vec<bool> = tiles().map(|_| rng.random_bool(share)).collect();
    move |at| index(SIZE, at).is_none_or(|n| walls[n])
}

#[test]
fn sight_agrees_with_walking_the_line_in_tiny_steps() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let eyes = Eyes::new(9.0, 7.0);
    let mut seen = 0;
    for _ in 0..3000 {
        let is_wall = random_walls(rng, 0.1);
        let murk = |at: IVec2| if is_wall(at) { f32::INFINITY } else { 1.0 + (at.x % 2) as f32 };
        let [from, to] = [(); 2].map(|()| vec2(rng.random(), rng.random()) * SIZE.as_vec2());
        let steps = (0..4000).map(|n| from.lerp(to, (n as f32 + 0.5) / 4000.0).as_ivec2());
        let truth =
            (1.0 - steps.map(murk).sum::<f32>() / 4000.0 * from.distance(to) / 9.0).max(0.0);
        let way = (to - from).normalize();
        if !is_wall(to.as_ivec2()) {
            assert!((eyes.clarity(from, way, to, murk) - truth).abs() < 0.005, "{from} {to}");
            assert!(truth < 0.005 || eyes.reach(from, way, murk) > from.distance(to));
            assert_eq!(Eyes::new(9.0, 1.5).clarity(from, way.perp(), to, murk), 0.0);
            seen += u32::from(truth > 0.0);
        }
    }
    assert!(seen > 400);
}

#[test]
fn sound_goes_round_a_corner_by_the_way_that_the_grid_search_finds() {
    use crate::ai::grid::{Algorithm, Grid, Method, Search, Tile};
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    for _ in 0..30 {
        let is_wall = random_walls(rng, 0.25);
        let grid = Grid::from_fn(SIZE.as_uvec2(), |at| {
            if is_wall(at.as_ivec2()) { Tile::Wall } else { Tile::Ground }
        });
        let source = tiles().find(|&at| !is_wall(at)).unwrap();
        let sound = Spread::new(SIZE, source, f32::MAX, &|at| {
            if is_wall(at) { f32::INFINITY } else { 1.0 }
        })
        .unwrap();
        for at in tiles() {
            let path = Search::default()
                .find(&grid, Method::new(Algorithm::Dijkstra), source.as_uvec2(), at.as_uvec2())
                .unwrap()
                .map(|path| path.cost);
            assert!((sound.cost(at).unwrap_or(-1.0) - path.unwrap_or(-1.0) as f32).abs() < 1e-3);
            assert!(path.is_none() || sound.way_back(at).last().unwrap_or(at) == source);
        }
    }
}

#[test]
fn a_belief_sums_to_one_keeps_to_where_steps_could_lead_and_is_zero_where_it_was_wiped() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(3);
    for _ in 0..60 {
        let is_wall = random_walls(rng, 0.35);
        let start = tiles().filter(|&at| !is_wall(at)).nth(40).unwrap();
        let mut belief = Belief::new(SIZE, |at| !is_wall(at));
        let mut possible = vec![start];
        belief.hint(start, Vec2::X, 1.0).unwrap();
        for _ in 0..30 {
            belief.spread(|_| Some(0.3)).unwrap();
            let is_near =
                |at: &IVec2| possible.iter().any(|it| (*it - *at).abs().element_sum() <= 1);
            possible = tiles().filter(|at| !is_wall(*at) && is_near(at)).collect();
            let looks: Vec<_> = tiles()
                .filter(|&at| at != start && rng.random_bool(0.1))
                .map(|at| (at, 1.0))
                .collect();
            belief.wipe(&looks);
            possible.retain(|at| !looks.contains(&(*at, 1.0)));
            assert!((tiles().map(|at| belief.chance(at)).sum::<f32>() - 1.0).abs() < 1e-4);
            assert!(tiles().all(|at| belief.chance(at) == 0.0 || possible.contains(&at)));
        }
        // With nowhere left, it starts afresh, and still not where it has just looked.
        belief.wipe(&possible.iter().map(|&at| (at, 1.0)).collect::<Vec<_>>());
        assert!((tiles().map(|at| belief.chance(at)).sum::<f32>() - 1.0).abs() < 1e-4);
        assert!(possible.iter().all(|&at| belief.chance(at) == 0.0));
    }
}

#[test]
fn a_track_matches_a_worked_example_and_grows_unsure_out_of_sight() {
    // The covariance becomes [[2, 1], [1, 1]], so with an error of 1 the gains are 2/3 and 1/3.
    let mut track = Track::new(Vec2::ZERO, 1.0, 1.0);
    track.predict(1.0, 0.0);
    track.observe(vec2(3.0, -6.0), 1.0);
    assert!(
        track.position().distance(vec2(2.0, -4.0)) + track.velocity().distance(vec2(1.0, -2.0))
            < 1e-5
    );
    assert!((track.error() * track.error() - 2.0 / 3.0).abs() < 1e-5);
    track.predict(1.0, 0.0);
    assert!(
        track.position().distance(vec2(3.0, -6.0)) < 1e-5
            && (track.error() * track.error() - 2.0).abs() < 1e-5
    );
}
