//! Flies the same boids by the same rules with `mindcade::ai::flock`, and with a kiddo k-d tree.

mod timing;

fn main() {
    use kiddo::{ImmutableKdTree, SquaredEuclidean};
    use mindcade::ai::flock::{Boid, Flock, Neighbourhood, Rules};
    use mindcade::ai::glam::{Vec2, vec2};
    use mindcade::ai::rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
    use rayon::prelude::*;
    use timing::{milliseconds, ratio, show};

    const DT: f32 = 1.0 / 60.0;
    /// At this area for each boid, each sees about ten others.
    const AREA: f32 = 136.0;
    const CHUNK: usize = 2048;

    let rules = Rules::default();
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let two = rayon::ThreadPoolBuilder::new().num_threads(2).build().expect("threads");
    let mut earlier = None;
    for count in [10_000, 100_000] {
        let size = Vec2::splat((count as f32 * AREA).sqrt());
        let boid = |id| {
            Boid::new(
                id,
                vec2(rng.random(), rng.random()) * size,
                Vec2::from_angle(rng.random::<f32>() * 7.0) * 90.0,
            )
        };
        let mut flock = Flock::new(size, rules.radius);
        flock.replace(&(0..count).map(boid).collect::<Vec<_>>());
        let boids: Vec<Boid> = flock.boids().collect();
        let [mut alone, mut shared, mut theirs] = [(); 3].map(|()| boids.clone());

        let fly = |flock: &Flock, (chunk, next): (usize, &mut [Boid])| {
            flock.fly(chunk * CHUNK, next, &rules, DT, |_, _, forces| forces.sum()).expect("slots");
        };
        // Each tick starts from the same boids, so that all three ways have the same work.
        let mut copy = flock.clone();
        let mut one = || {
            flock.replace(&boids);
            for chunk in alone.chunks_mut(CHUNK).enumerate() {
                fly(&flock, chunk);
            }
        };
        let mut both = || {
            copy.replace(&boids);
            shared.par_chunks_mut(CHUNK).enumerate().for_each(|chunk| fly(&copy, chunk));
        };
        // The tree does not wrap at the edges, which only saves it work.
        let mut peer = || {
            let points: Vec<[f32; 2]> = boids.iter().map(|boid| boid.position.to_array()).collect();
            let tree = ImmutableKdTree::<f32, 2>::new_from_slice(&points).expect("a tree");
            for (index, (boid, next)) in boids.iter().zip(&mut theirs).enumerate() {
                let mut around = Neighbourhood::default();
                let heading = boid.velocity.normalize();
                let near = tree
                    .query(&points[index])
                    .within::<SquaredEuclidean<f32>>(rules.radius * rules.radius)
                    .unsorted()
                    .execute();
                for found in near.iter().filter(|found| found.item as usize != index) {
                    let other = boids[found.item as usize];
                    let distance = found.distance.sqrt();
                    let offset = other.position - boid.position;
                    if offset.dot(heading) >= rules.view_cosine * distance {
                        around.count += 1;
                        around.offsets += offset;
                        around.velocities += other.velocity;
                        if distance <= rules.separation_radius {
                            around.push -= offset
                                * ((rules.separation_strength / found.distance)
                                    .min(rules.max_acceleration)
                                    / distance);
                        }
                    }
                }
                *next = rules.advance(*boid, rules.forces(boid, &around).sum(), DT);
            }
        };
        let [one, both, peer] = two.install(|| milliseconds([&mut one, &mut both, &mut peer]));

        let agree = alone
            .iter()
            .zip(&theirs)
            .filter(|(a, b)| a.velocity.distance(b.velocity) < 0.01)
            .count();
        assert!(
            alone == shared && agree > boids.len() * 9 / 10,
            "all but those at the edges must agree"
        );
        let around = (0..flock.len()).flat_map(|slot| flock.neighbourhood(slot, &rules));
        let seen: u32 = around.map(|around| around.count).sum();
        println!("{count:6} boids, seeing {:.1}    best    median", seen as f32 / count as f32);
        show("one thread", one, "ms");
        show("two threads", both, "ms");
        show("kiddo", peer, "ms");
        show("kiddo / one thread", ratio(peer, one), "x");
        show("one thread / two", ratio(one, both), "x");
        if let Some(fewer) = earlier.replace(one) {
            show("100,000 / 10,000", ratio(one, fewer), "x");
        }
    }
}
