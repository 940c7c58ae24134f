use super::*;
use glam::vec2;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

#[test]
fn an_update_agrees_with_the_formula_applied_cell_by_cell() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let places = || (0..63).map(|i| vec2((i % 9) as f32, (i / 9) as f32) + 0.5);
    for _ in 0..100 {
        let mut map = InfluenceMap::new(9, 7, 1.0);
        for place in places() {
            map.stamp(place, 0.0, rng.random_range(-1.0..1.0)).unwrap();
        }
        let before = map.clone();
        let momentum = rng.random();
        let decay = rng.random();
        map.spread(momentum, decay).unwrap();
        for place in places() {
            let strongest = places()
                .filter(|other| (0.5..1.5).contains(&other.distance(place)))
                .map(|other| before.value(other) * libm::expf(-other.distance(place) * decay))
                .max_by(|a, b| a.abs().total_cmp(&b.abs()));
            let truth = before.value(place) * momentum + strongest.unwrap() * (1.0 - momentum);
            assert!((map.value(place) - truth).abs() <= FAINTEST);
        }
    }
}

#[test]
fn influence_moves_one_cell_an_update_in_every_direction() {
    let mut map = InfluenceMap::new(9, 9, 1.0);
    let centre = vec2(4.5, 4.5);
    map.stamp(centre, 0.0, -1.0).unwrap();
    map.spread(0.8, 0.1).unwrap();
    for way in [Vec2::X, Vec2::NEG_X, Vec2::Y, Vec2::NEG_Y] {
        assert!((map.value(centre + way) + 0.180_967).abs() < 1e-5);
        assert_eq!(map.value(centre + way * 2.0), 0.0);
    }
}

#[test]
fn in_a_window_of_one_sign_the_highest_and_lowest_are_still_its_own_cells() {
    for (sign, at) in [(-1.0, Vec2::ZERO), (1.0, Vec2::ZERO), (-1.0, vec2(-9e4, 7e4))] {
        let mut map = InfluenceMap::new(11, 11, 10.0);
        map.centre_on(at);
        map.stamp(at, 500.0, sign * 0.25).unwrap();
        map.stamp(at + 15.0, 0.0, sign).unwrap();
        let scan = map.scan(at + 5.0, 20.0);
        let (weak, strong) =
            if sign < 0.0 { (scan.highest, scan.lowest) } else { (scan.lowest, scan.highest) };
        assert_eq!((weak.position, weak.value), (at + 5.0, sign * 0.25));
        assert_eq!((strong.position, strong.value), (at + 15.0, sign));
        assert_eq!(scan.average, sign * 7.0 / 25.0);
    }
}

#[test]
fn sliding_the_window_leaves_influence_where_it_was_in_the_world() {
    let mut map = InfluenceMap::new(10, 10, 1.0);
    let source = vec2(4.5, 6.5);
    map.stamp(source, 0.0, 0.5).unwrap();
    for centre in [vec2(7.0, 3.0), vec2(1.0, 9.0)] {
        map.centre_on(centre);
        assert_eq!((map.value(source), map.rows().flatten().sum()), (0.5, 0.5));
    }
    map.centre_on(vec2(500.0, 9.0));
    map.centre_on(source);
    assert_eq!(map.value(source), 0.0);
}
