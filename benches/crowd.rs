//! Steps the same crowd with `mindcade::ai::crowd`, and with dodgy_2d and a kiddo k-d tree.

mod timing;

fn main() {
    use dodgy_2d::{Agent, AvoidanceOptions};
    use kiddo::{ImmutableKdTree, SquaredEuclidean};
    use mindcade::ai::crowd::{Crowd, MOST_NEIGHBOURS, Rules, Walker, Walls};
    use mindcade::ai::glam::{Vec2, vec2};
    use mindcade::ai::rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
    use rayon::prelude::*;
    use std::borrow::Cow;
    use timing::{milliseconds, ratio, show};

    const STEP: f32 = 0.05;

    let mut rules = Rules::default();
    let walls = Walls::default();
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let two = rayon::ThreadPoolBuilder::new().num_threads(2).build().expect("threads");
    let mut earlier = None;
    // Both then solve the same problem.
    rules.keep_right = 0.0;
    for count in [5000, 20_000] {
        // Two opposing streams, at one person to a square metre, that have been mixing for a while.
        let side = (count as f32).sqrt().ceil();
        let size = Vec2::splat(side + 20.0);
        let place = |n: u32| vec2((n % side as u32) as f32, (n / side as u32) as f32) + 10.0;
        let mut all: Vec<_> = (0..count)
            .map(|n| Walker::new(place(n) + vec2(rng.random(), rng.random()) * 0.4, Vec2::ZERO))
            .collect();
        let wanted: Vec<_> =
            (0..count).map(|_| vec2(if rng.random() { 1.4 } else { -1.4 }, 0.0)).collect();
        let [mut crowd, mut copy] = [(); 2].map(|()| Crowd::default());
        let step = |crowd: &Crowd, (index, next): (usize, &mut Vec2)| {
            *next = crowd
                .choose(index, wanted[index], &walls, &rules, STEP)
                .expect("a walker")
                .velocity;
        };
        let [mut alone, mut shared, mut theirs] = [(); 3].map(|()| vec![Vec2::ZERO; all.len()]);
        for _ in 0..100 {
            crowd.gather(size, &rules, all.iter().copied()).expect("a crowd");
            for next in alone.iter_mut().enumerate() {
                step(&crowd, next);
            }
            for (walker, &velocity) in all.iter_mut().zip(&alone) {
                *walker = Walker::new(walker.position + velocity * STEP, velocity);
            }
        }

        let mut one = || {
            crowd.gather(size, &rules, all.iter().copied()).expect("a crowd");
            for next in alone.iter_mut().enumerate() {
                step(&crowd, next);
            }
        };
        let mut both = || {
            copy.gather(size, &rules, all.iter().copied()).expect("a crowd");
            shared.par_iter_mut().enumerate().with_min_len(512).for_each(|next| step(&copy, next));
        };
        let agent = |walker: &Walker| Agent {
            position: walker.position.to_array().into(),
            velocity: walker.velocity.to_array().into(),
            radius: rules.radius + rules.margin,
            avoidance_responsibility: 1.0,
        };
        let agents: Vec<_> = all.iter().map(agent).collect();
        let options = AvoidanceOptions {
            obstacle_margin: 0.0,
            time_horizon: rules.horizon,
            obstacle_time_horizon: rules.wall_horizon,
        };
        let mut peer = || {
            let points: Vec<[f32; 2]> =
                all.iter().map(|walker| walker.position.to_array()).collect();
            let tree = ImmutableKdTree::<f32, 2>::new_from_slice(&points).expect("a tree");
            let mut near = Vec::new();
            for (index, next) in theirs.iter_mut().enumerate() {
                let found = tree
                    .query(&points[index])
                    .nearest_n::<SquaredEuclidean<f32>>(
                        (MOST_NEIGHBOURS + 1).try_into().expect("some"),
                    )
                    .within(rules.range * rules.range)
                    .execute();
                near.clear();
                near.extend(
                    found[1..]
                        .iter()
                        .map(|neighbour| Cow::Borrowed(&agents[neighbour.item as usize])),
                );
                let wanted = wanted[index].to_array().into();
                let velocity = agents[index].compute_avoiding_velocity(
                    &near,
                    &[],
                    wanted,
                    rules.max_speed,
                    STEP,
                    &options,
                );
                *next = velocity.to_array().into();
            }
        };
        let [one, both, peer] = two.install(|| milliseconds([&mut one, &mut both, &mut peer]));

        let agree = alone.iter().zip(&theirs).filter(|(a, b)| a.distance(**b) < 0.01).count();
        assert!(alone == shared);
        println!("{count:6} walkers               best    median");
        show("one thread", one, "ms");
        show("two threads", both, "ms");
        show("dodgy_2d with kiddo", peer, "ms");
        show("that / one thread", ratio(peer, one), "x");
        if let Some(fewer) = earlier.replace(one) {
            show("20,000 / 5,000", ratio(one, fewer), "x");
        }
        println!("  {agree} choose the same velocity both ways");
    }
}
