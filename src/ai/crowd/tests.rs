use super::*;
use glam::{uvec2, vec2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const STEP: f32 = 0.05;
const SIZE: Vec2 = vec2(60.0, 60.0);

fn scatter(rng: &mut Xoshiro256PlusPlus, count: u32, side: f32) -> Vec<Walker> {
    let mut point = || vec2(rng.random(), rng.random());
    (0..count).map(|_| Walker::new(point() * side - 1.0, point() * 2.0 - 1.0)).collect()
}

/// Sends each to the point opposite, and gives how many got there and the least gap on the way.
fn swap(starts: &[Vec2], rules: &Rules) -> (usize, f32) {
    let mut all: Vec<_> =
        starts.iter().map(|&at| (Walker::new(at, Vec2::ZERO), SIZE - at)).collect();
    let mut crowd = Crowd::default();
    let mut least = f32::MAX;
    for _ in 0..2400 {
        crowd.gather(SIZE, rules, all.iter().map(|it| it.0)).unwrap();
        for (index, (walker, goal)) in all.iter_mut().enumerate() {
            let wanted = (*goal - walker.position).clamp_length_max(1.4);
            let choice = crowd.choose(index, wanted, &Walls::default(), rules, STEP).unwrap();
            *walker = Walker::new(walker.position + choice.velocity * STEP, choice.velocity);
        }
        for (index, (walker, _)) in all.iter().enumerate() {
            let gaps = all[..index].iter().map(|it| it.0.position.distance(walker.position) - 0.5);
            least = gaps.fold(least, f32::min);
        }
        all.retain(|(walker, goal)| walker.position.distance(*goal) > 0.2);
    }
    (starts.len() - all.len(), least)
}

#[test]
fn two_who_meet_exactly_head_on_pass() {
    let pair = [vec2(20.0, 30.0), vec2(40.0, 30.0)];
    let (arrived, gap) = swap(&pair, &Rules::default());
    assert!(arrived == 2 && gap > 0.0, "{arrived} {gap}");
}

#[test]
fn a_perfectly_symmetric_circle_does_not_deadlock_or_overlap() {
    for count in [3, 4, 6, 8, 16, 64, 200] {
        let place = |n| Vec2::from_angle(std::f32::consts::TAU * n as f32 / count as f32);
        let starts: Vec<_> = (0..count).map(|n| SIZE / 2.0 + place(n) * 20.0).collect();
        let (arrived, gap) = swap(&starts, &Rules::default());
        assert!(arrived == count && gap > -0.0025, "{arrived} of {count}, with a gap of {gap}");
    }
}

#[test]
fn the_neighbours_are_the_nearest_that_brute_force_finds() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let rules = Rules::default();
    for side in [3.0, 8.0, 20.0, 70.0] {
        let all = scatter(rng, 300, side);
        let mut crowd = Crowd::default();
        crowd.gather(SIZE, &rules, all.iter().copied()).unwrap();
        for (index, me) in all.iter().enumerate() {
            let distance = |other: &Walker| other.position.distance(me.position);
            let mut truth: Vec<_> =
                all.iter().map(distance).filter(|&it| it <= rules.range).collect();
            truth.sort_by(f32::total_cmp);
            let mut limits = Vec::new();
            let mut near = Vec::new();
            let mut touching = Vec::new();
            crowd
                .choose_observed(index, Vec2::X, &Walls::default(), &rules, 0.05, |limit| {
                    limits.push(limit)
                })
                .unwrap();
            for limit in limits {
                match limit.cause {
                    Cause::Neighbour(other) => near.push(other),
                    Cause::Contact(other) => touching.push(other),
                    Cause::Wall(_) => panic!("there are no walls"),
                }
            }
            assert_eq!(near.len(), (truth.len() - 1).min(MOST_NEIGHBOURS));
            assert!(near.starts_with(&touching));
            for (&other, truth) in near.iter().zip(&truth[1..]) {
                assert!((distance(&all[other as usize]) - truth).abs() < 1e-4);
            }
        }
    }
}

#[test]
fn no_velocity_that_obeys_the_same_limits_is_nearer_the_wish() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    let rules = Rules::default();
    let walls = Walls::new(vec![Wall::new(vec2(0.0, 5.0), vec2(12.0, 6.0), 0.1)], SIZE, 1.0);
    let all = scatter(rng, 150, 14.0);
    let mut crowd = Crowd::default();
    crowd.gather(SIZE, &rules, all.iter().copied()).unwrap();
    for index in 0..all.len() {
        let mut limits = Vec::new();
        let choice = crowd
            .choose_observed(index, Vec2::X * 1.4, &walls, &rules, STEP, |limit| limits.push(limit))
            .unwrap();
        assert_eq!(choice, crowd.choose(index, Vec2::X * 1.4, &walls, &rules, STEP).unwrap());
        assert!(limits.iter().all(|it| it.is_kept || matches!(it.cause, Cause::Neighbour(_))));
        let obeys = |velocity: Vec2, slack: f32| {
            velocity.length() <= rules.max_speed + slack
                && limits.iter().all(|it| !it.is_kept || it.plane.slack(velocity) >= -slack)
        };
        assert!(obeys(choice.velocity, 1e-3));
        let tried = (0..4900).map(|n| vec2((n % 70) as f32, (n / 70) as f32) * 0.05 - 1.75);
        let least = choice.velocity.distance(choice.preferred_velocity) - 1e-3;
        assert!(
            tried
                .filter(|&it| obeys(it, 0.0))
                .all(|it| it.distance(choice.preferred_velocity) >= least)
        );
    }
}

#[test]
fn a_pair_who_both_obey_cannot_meet_within_the_horizon() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(3);
    let rules = Rules { range: 9.0, ..Rules::default() };
    let mut crowd = Crowd::default();
    let mut turned = 0;
    for _ in 0..3000 {
        let pair = scatter(rng, 2, 3.0);
        let offset = pair[1].position - pair[0].position;
        crowd.gather(SIZE, &rules, pair.iter().copied()).unwrap();
        let [a, b] = [0, 1]
            .map(|n| crowd.choose(n, pair[n].velocity, &Walls::default(), &rules, STEP).unwrap());
        if offset.length() > 0.7 {
            turned += u32::from(a.velocity != a.preferred_velocity);
            let gap =
                |n| (offset + (b.velocity - a.velocity) * rules.horizon * n as f32 / 50.0).length();
            assert!((0..=50).all(|n| gap(n) > 0.559), "{pair:?}");
        }
    }
    assert!(turned > 100);
}

#[test]
fn a_field_is_within_a_cell_of_the_true_distance_and_leads_round_a_wall() {
    let goal = vec2(35.5, 5.5);
    let mut costs = vec![1.0; 1600];
    let points = || (0..1600).map(|n| vec2((n % 40) as f32, (n / 40) as f32) + 0.5);
    let open = FlowField::new(uvec2(40, 40), 1.0, &costs, [goal]).unwrap();
    assert!(
        points().all(|at| (0.0..1.2).contains(&(open.cost_to_go(at) - at.distance(goal) + 1e-3)))
    );

    for y in 0..30 {
        costs[y * 40 + 20] = f32::INFINITY;
    }
    let field = FlowField::new(uvec2(40, 40), 1.0, &costs, [goal]).unwrap();
    for mut at in points().filter(|at| at.x < 20.0).step_by(7) {
        let corner = vec2(20.5, 30.0);
        let mut walked = 0.0;
        let most = at.distance(corner) + corner.distance(goal) + 2.5;
        while at.distance(goal) > 1.0 {
            at = at + field.direction(at) * 0.1;
            walked += 0.1;
            assert!(walked < most && (at.y > 29.5 || (at.x - 20.5).abs() > 0.2), "{at}");
        }
    }
}

/// Walks everyone for some seconds, and gives the least clearance from any wall on the way.
fn walk(all: &mut [Walker], walls: &Walls, seconds: f32, wanted: impl Fn(Vec2) -> Vec2) -> f32 {
    let mut crowd = Crowd::default();
    let rules = Rules::default();
    let mut least = f32::MAX;
    for _ in 0..(seconds / STEP) as u32 {
        crowd.gather(SIZE, &rules, all.iter().copied()).unwrap();
        for (index, walker) in all.iter_mut().enumerate() {
            let velocity =
                crowd.choose(index, wanted(walker.position), walls, &rules, STEP).unwrap().velocity;
            *walker = Walker::new(walker.position + velocity * STEP, velocity);
            least =
                walls.all().iter().map(|it| it.clearance(walker.position)).fold(least, f32::min);
        }
    }
    least
}

/// `count` at rest, in a square.
fn block(count: u32, corner: Vec2, spacing: f32) -> Vec<Walker> {
    let side = (count - 1).isqrt() + 1;
    let place = |n| corner + uvec2(n % side, n / side).as_vec2() * spacing;
    (0..count).map(|n| Walker::new(place(n), Vec2::ZERO)).collect()
}

fn least_distance(all: &[Walker]) -> f32 {
    let pairs = (0..all.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
    pairs.map(|(one, other)| all[one].position.distance(all[other].position)).fold(9.0, f32::min)
}

#[test]
fn a_column_of_many_segments_stops_a_walker_from_every_side_wherever_it_stands() {
    let compass = |n: u32, of: u32| Vec2::from_angle(std::f32::consts::TAU * n as f32 / of as f32);
    for (segments, centre) in [(24, SIZE / 2.0), (24, vec2(-7.0, -7.0)), (200, vec2(300.0, -90.0))]
    {
        let corner = |n| centre + compass(n, segments) * 0.5;
        let sides = (0..segments).map(|n| Wall::new(corner(n), corner(n + 1), 0.0));
        let walls = Walls::new(sides.collect(), SIZE, 1.2);
        for way in (0..16).map(|n| compass(n, 16)) {
            let mut lone = [Walker::new(centre - way * 3.0, Vec2::ZERO)];
            let least = walk(&mut lone, &walls, 6.0, |_| way * 1.4);
            assert!((0.25..0.3).contains(&least), "{segments} at {centre}, going {way}: {least}");
        }
    }
}

#[test]
fn moving_a_level_below_the_origin_changes_nothing() {
    let [here, there] = [Vec2::ZERO, Vec2::splat(-10.0)].map(|shift| {
        let wall = Wall::new(vec2(5.0, 0.0) + shift, vec2(7.0, 9.0) + shift, 0.1);
        let mut lone = [Walker::new(vec2(1.0, 1.0) + shift, Vec2::ZERO)];
        walk(&mut lone, &Walls::new(vec![wall], SIZE, 1.2), 8.0, |_| Vec2::X);
        lone[0].position - shift
    });
    assert!(here.distance(there) < 1e-3 && here.x < 6.0, "{here} {there}");
}

#[test]
fn walkers_who_overlap_part_even_from_one_point() {
    for (count, spacing) in [(2, 0.0), (2, 0.3), (3, 0.0), (10, 0.3), (36, 0.0), (36, 0.3)] {
        let mut all = block(count, SIZE / 2.0, spacing);
        walk(&mut all, &Walls::default(), if count > 3 { 20.0 } else { 2.0 }, |_| Vec2::ZERO);
        assert!(least_distance(&all) > 0.499, "{count} at {spacing}: {}", least_distance(&all));
    }
}

#[test]
fn a_crowd_that_is_sent_to_one_point_packs_round_it_and_comes_to_rest_and_can_be_sent_on() {
    for (count, corner) in [(2, 10.0), (3, 27.5), (7, 10.0), (36, 10.0), (36, 27.5), (60, 20.0)] {
        let mut all = block(count, Vec2::splat(corner), 1.0);
        for goal in [SIZE / 2.0, vec2(45.0, 25.0)] {
            walk(&mut all, &Walls::default(), 80.0, |at| (goal - at).clamp_length_max(1.3));
            // Discs that are packed as tightly as they can be reach 0.29 times this root.
            let reach = 0.55 * (count as f32).sqrt();
            for walker in &all {
                assert!(walker.velocity.length() < 0.01, "{count}: {walker:?}");
                assert!(walker.position.distance(goal) < reach, "{count}: {walker:?}");
            }
            assert!(least_distance(&all) > 0.499);
        }
    }
}

#[test]
fn in_the_open_it_chooses_what_plain_orca_does() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(7);
    let rules = Rules { keep_right: 0.0, queues: false, ..Rules::default() };
    let mut dodges = 0;
    for _ in 0..3000 {
        let mut all = scatter(rng, 14, 5.0);
        // Nobody is so near that the rule for contacts, which the paper lacks, would apply.
        let me = all[0];
        all.retain(|other| *other == me || other.position.distance(me.position) > 0.67);
        let preferred = vec2(rng.random_range(-1.0..1.0), rng.random_range(-1.0..1.0));
        let mut crowd = Crowd::default();
        crowd.gather(SIZE, &rules, all.iter().copied()).unwrap();
        let mut limits = Vec::new();
        let note = |limit| limits.push(limit);
        let choice =
            crowd.choose_observed(0, preferred, &Walls::default(), &rules, STEP, note).unwrap();

        assert_eq!(limits.len(), plain::neighbours(me, &all[1..], &rules).len());
        for limit in &limits {
            let Cause::Neighbour(other) = limit.cause else { panic!("{limit:?}") };
            let truth = plain::half_plane(me, all[other as usize], &rules, STEP);
            assert!(limit.plane.normal.abs_diff_eq(truth.normal, 1e-3), "{limit:?} {truth:?}");
            assert!((limit.plane.offset - truth.offset).abs() < 1e-3, "{limit:?} {truth:?}");
        }
        let truth = plain::choose(me, &all[1..], preferred, &rules, STEP);
        let worst =
            |velocity| limits.iter().map(|limit| limit.plane.slack(velocity)).fold(0.0, f32::min);
        if limits.iter().all(|limit| limit.is_kept) {
            assert!(choice.velocity.abs_diff_eq(truth, 5e-3), "{choice:?} {truth}");
            dodges += u32::from(truth != preferred);
        } else {
            assert!(worst(truth) >= worst(choice.velocity) - 1e-3, "the paper's is the least bad");
        }
    }
    assert!(dodges > 1000, "{dodges}");
}
