//! Times a rebuild round 200 boxes, and races `Navigator::exact` against the polyanya crate there.

fn main() {
    use mindcade::ai::glam::{DVec2, dvec2};
    use mindcade::ai::navmesh::{Floor, NavMesh, Navigator};
    use mindcade::ai::rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
    use std::time::Instant;

    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut point = || dvec2(rng.random(), rng.random());
    let corners = [dvec2(-1.0, -1.0), dvec2(1.0, -1.0), dvec2(1.0, 1.0), dvec2(-1.0, 1.0)];
    let turned_box = |_| {
        let at = 5.0 + point() * 90.0;
        let half = 0.7 + point() * 1.5;
        let turn = DVec2::from_angle(point().x * 3.0);
        corners.map(|corner| at + turn.rotate(corner * half)).to_vec()
    };
    let floor = Floor::new(
        corners.map(|corner| corner * 50.0 + 50.0).to_vec(),
        (0..200).map(turned_box).collect(),
    );

    for (radius, corner_sides) in [(0.0, 1), (0.4, 1), (0.4, 4)] {
        let mut floor = floor.clone();
        let mut triangles = 0;
        floor.radius = radius;
        floor.corner_sides = corner_sides;
        let mut times = [(); 51].map(|()| {
            let start = Instant::now();
            triangles = NavMesh::build(&floor).expect("a mesh").triangles().len();
            start.elapsed().as_secs_f64() * 1e3
        });
        times.sort_by(f64::total_cmp);
        println!(
            "rebuild, radius {radius}, {corner_sides} sides a corner: {:.2} ms, {triangles} triangles",
            times[25]
        );
    }

    let mesh = NavMesh::build(&floor).expect("a mesh");
    let mut navigator = Navigator::default();
    let theirs = |point: &DVec2| point.as_vec2().to_array().into();
    let outline: Vec<_> = floor.outline.iter().map(theirs).collect();
    let mut triangulation = polyanya::Triangulation::from_outer_edges(&outline);
    for obstacle in &floor.obstacles {
        triangulation.add_obstacle(obstacle.iter().map(theirs));
    }
    let mut peer = triangulation.as_navmesh();
    while peer.merge_polygons() {}
    peer.bake();

    let ends = std::iter::repeat_with(|| [point() * 100.0, point() * 100.0]);
    let queries: Vec<_> =
        ends.filter(|&[from, to]| navigator.exact(&mesh, from, to).is_some()).take(4000).collect();
    let mut seconds = [0.0; 3];
    let mut lengths = [const { Vec::new() }; 3];
    for lot in queries.chunks(200) {
        for way in 0..3 {
            let start = Instant::now();
            lengths[way].extend(lot.iter().map(|&[from, to]| match way {
                0 => navigator.exact(&mesh, from, to).map(|path| path.length),
                1 => navigator.funnel(&mesh, from, to).map(|path| path.length),
                _ => peer.path(theirs(&from), theirs(&to)).map(|path| path.length.into()),
            }));
            seconds[way] += start.elapsed().as_secs_f64();
        }
    }
    let ratios = |way: usize| {
        lengths[way].iter().zip(&lengths[0]).filter_map(|(&other, &exact)| Some(other? / exact?))
    };
    let agree = ratios(2).filter(|ratio| (ratio - 1.0).abs() < 1e-3).count();
    assert!(agree > queries.len() * 98 / 100, "only {agree} agree");
    let [exact, funnel, peer] = seconds.map(|seconds| seconds * 1e6 / queries.len() as f64);
    let longer = (ratios(1).sum::<f64>() / queries.len() as f64 - 1.0) * 100.0;
    println!("exact    {exact:6.1} µs a query");
    println!("funnel   {funnel:6.1} µs, for paths {longer:.2}% longer");
    println!(
        "polyanya {peer:6.1} µs, {:.1} x as long as exact; {agree} of {} agree",
        peer / exact,
        queries.len()
    );
}
