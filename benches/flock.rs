//! Flies the same boids by the same rules with `mindcade::ai::flock`, and with a kiddo k-d tree.

#[cfg(not(target_arch = "wasm32"))]
fn main() {
    use kiddo::{ImmutableKdTree, SquaredEuclidean};
    use mindcade::ai::flock::{Boid, Flock, Neighbourhood, Rules};
    use mindcade::ai::glam::{Vec2, vec2};
    use mindcade::ai::rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
    use rayon::prelude::*;
    use std::time::Instant;

    const DT: f32 = 1.0 / 60.0;
    /// At this area for each boid, each sees about ten others.
    const AREA: f32 = 136.0;
    const CHUNK: usize = 2048;

    /// Each tick starts from the same boids, so that all three ways have the same work.
    fn milliseconds(mut tick: impl FnMut()) -> f64 {
        let mut times = [(); 21].map(|()| {
            let start = Instant::now();
            tick();
            start.elapsed().as_secs_f64() * 1e3
        });
        times.sort_by(f64::total_cmp);
        times[10]
    }

    let (rules, rng) = (Rules::default(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let two = rayon::ThreadPoolBuilder::new().num_threads(2).build().expect("threads");
    let mut ours = Vec::new();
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
            for (next, slot) in next.iter_mut().zip(chunk * CHUNK..) {
                let boid = flock.boid(slot);
                *next = rules.advance(
                    boid,
                    rules.forces(&boid, &flock.neighbourhood(slot, &rules)).sum(),
                    DT,
                );
            }
        };
        let one = milliseconds(|| {
            flock.replace(&boids);
            alone.chunks_mut(CHUNK).enumerate().for_each(|chunk| fly(&flock, chunk));
        });
        let both = milliseconds(|| {
            flock.replace(&boids);
            two.install(|| {
                shared.par_chunks_mut(CHUNK).enumerate().for_each(|chunk| fly(&flock, chunk))
            });
        });
        // The tree does not wrap at the edges, which only saves it work.
        let peer = milliseconds(|| {
            let points: Vec<[f32; 2]> = boids.iter().map(|boid| boid.position.to_array()).collect();
            let tree = ImmutableKdTree::<f32, 2>::new_from_slice(&points).expect("a tree");
            for (index, (boid, next)) in boids.iter().zip(&mut theirs).enumerate() {
                let (mut around, heading) = (Neighbourhood::default(), boid.velocity.normalize());
                let near = tree
                    .query(&points[index])
                    .within::<SquaredEuclidean<f32>>(rules.radius * rules.radius)
                    .unsorted()
                    .execute();
                for found in near.iter().filter(|found| found.item as usize != index) {
                    let (other, distance) = (boids[found.item as usize], found.distance.sqrt());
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
        });

        let agree = alone
            .iter()
            .zip(&theirs)
            .filter(|(a, b)| a.velocity.distance(b.velocity) < 0.01)
            .count();
        assert!(
            alone == shared && agree > boids.len() * 9 / 10,
            "all but those at the edges must agree"
        );
        let seen: u32 = (0..flock.len()).map(|slot| flock.neighbourhood(slot, &rules).count).sum();
        println!("{count} boids, each seeing {:.1}", seen as f32 / count as f32);
        println!(
            "  one thread  {one:7.2} ms\n  two threads {both:7.2} ms, {:.2} x as fast",
            one / both
        );
        println!("  kiddo       {peer:7.2} ms, {:.1} x as long as one thread", peer / one);
        ours.push(one);
    }
    println!("ten times the boids cost {:.1} x", ours[1] / ours[0]);
}

#[cfg(target_arch = "wasm32")]
fn main() {}
