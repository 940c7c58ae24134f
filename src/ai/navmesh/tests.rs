use super::*;
use glam::{DVec2, dvec2};
use lattice::edges;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

type Random = Xoshiro256PlusPlus;

fn polygon(points: &[[i32; 2]]) -> Vec<DVec2> {
    points.iter().map(|&[x, y]| dvec2(x.into(), y.into())).collect()
}

fn rect(min: DVec2, max: DVec2) -> Vec<DVec2> {
    vec![min, dvec2(max.x, min.y), max, dvec2(min.x, max.y)]
}

fn room(obstacles: Vec<Vec<DVec2>>) -> Floor {
    Floor::new(rect(DVec2::ZERO, DVec2::splat(10.0)), obstacles)
}

/// Boxes, triangles and diamonds on whole numbers, so that they often touch and line up.
fn awkward(rng: &mut Random) -> Floor {
    let shape = |rng: &mut Random| {
        let mut point =
            |least: i32, most| DVec2::from([(); 2].map(|()| rng.random_range(least..most).into()));
        let at = point(-1, 10);
        let size = point(1, 4);
        let other = point(-3, 4);
        let mut points = match rng.random_range(0..3u32) {
            0 => rect(at, at + size),
            1 => vec![at, at + size, at + other],
            _ => [DVec2::X, DVec2::Y, -DVec2::X, -DVec2::Y].map(|way| at + way * size.x).into(),
        };
        points.insert(
            1,
            points[0].lerp(points[1], [0.0, 0.5, 1.0][rng.random_range(0..3u32) as usize]),
        );
        if rng.random() {
            points.reverse();
        }
        points
    };
    let mut floor = room((0..rng.random_range(0..12u32)).map(|_| shape(rng)).collect());
    if rng.random() {
        floor.outline = polygon(&[
            [0, 0],
            [0, 10],
            [4, 10],
            [5, 6],
            [6, 10],
            [10, 10],
            [10, 5],
            [10, 0],
            [0, 0],
        ]);
    }
    floor
}

/// Turned boxes, anywhere.
fn scattered(rng: &mut Random, count: u32) -> Floor {
    let size = rng.random_range(1.0..3.5) / f64::from(count).sqrt();
    let shape = |_| {
        let mut point = || dvec2(rng.random(), rng.random());
        let at = point() * 10.0;
        let half = (point() + 0.3) * size;
        let turn = DVec2::from_angle(point().x * 3.0);
        rect(-half, half).iter().map(|&corner| at + turn.rotate(corner)).collect()
    };
    room((0..count).map(shape).collect())
}

fn is_inside(polygon: &[DVec2], point: DVec2) -> bool {
    let crosses = |[a, b]: &[DVec2; 2]| {
        (a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    edges(polygon).filter(crosses).count() % 2 == 1
}

fn is_walkable(floor: &Floor, point: DVec2) -> bool {
    is_inside(&floor.outline, point) && !floor.obstacles.iter().any(|it| is_inside(it, point))
}

fn all_edges(floor: &Floor) -> Vec<[DVec2; 2]> {
    floor.obstacles.iter().chain([&floor.outline]).flat_map(|it| edges(it)).collect()
}

/// How far along the first segment the second meets it.
fn meeting([a, b]: [DVec2; 2], [c, d]: [DVec2; 2]) -> Option<f64> {
    let [along, across] = [d - c, b - a].map(|way| (c - a).perp_dot(way) / (b - a).perp_dot(d - c));
    [along, across].iter().all(|share| (-1e-9..=1.0 + 1e-9).contains(share)).then_some(along)
}

/// Between two upright lines with no corner or crossing between them, the floor is trapezoids.
fn true_area(floor: &Floor) -> f64 {
    let all = all_edges(floor);
    let crossings = all.iter().flat_map(|&one| {
        all.iter().filter_map(move |&other| Some(one[0].lerp(one[1], meeting(one, other)?).x))
    });
    let mut cuts: Vec<f64> = crossings.chain(all.iter().map(|edge| edge[0].x)).collect();
    cuts.sort_by(f64::total_cmp);
    let slab = |cut: &[f64]| {
        let x = cut[0].midpoint(cut[1]);
        let spanning = all.iter().filter(|[a, b]| (a.x > x) != (b.x > x));
        let mut ys: Vec<f64> =
            spanning.map(|[a, b]| a.y + (x - a.x) / (b.x - a.x) * (b.y - a.y)).collect();
        ys.sort_by(f64::total_cmp);
        let open = ys.windows(2).filter(|y| is_walkable(floor, dvec2(x, y[0].midpoint(y[1]))));
        open.map(|y| y[1] - y[0]).sum::<f64>() * (cut[1] - cut[0])
    };
    cuts.windows(2).map(slab).sum()
}

/// Whether a segment is on the floor, or within a hair of it.
fn stays_on(floor: &Floor, leg: [DVec2; 2]) -> bool {
    let mut cuts: Vec<f64> =
        all_edges(floor).iter().filter_map(|&edge| meeting(leg, edge)).chain([0.0, 1.0]).collect();
    cuts.sort_by(f64::total_cmp);
    let hair = (leg[1] - leg[0]).perp().normalize_or_zero() * 1e-6;
    cuts.windows(2).filter(|cut| (cut[1] - cut[0]) * leg[0].distance(leg[1]) > 1e-4).all(|cut| {
        let middle = leg[0].lerp(leg[1], cut[0].midpoint(cut[1]));
        is_walkable(floor, middle + hair) || is_walkable(floor, middle - hair)
    })
}

/// Dijkstra on the visibility graph of convex obstacles. They are grown by a hair, to shut pinches.
fn shortest(floor: &Floor, from: DVec2, to: DVec2) -> Option<f64> {
    let grown = |points: &Vec<DVec2>| {
        let middle = points.iter().sum::<DVec2>() / points.len() as f64;
        points.iter().map(|&point| middle + (point - middle) * 1.0005).collect()
    };
    let floor = Floor::new(floor.outline.clone(), floor.obstacles.iter().map(grown).collect());
    let corners = all_edges(&floor).into_iter().map(|edge| (edge[0], f64::INFINITY));
    let mut open: Vec<_> = corners.chain([(from, 0.0), (to, f64::INFINITY)]).collect();
    loop {
        open.sort_by(|a, b| b.1.total_cmp(&a.1));
        let (at, g) = open.pop().filter(|nearest| nearest.1.is_finite())?;
        if at == to {
            return Some(g);
        }
        for (next, known) in &mut open {
            if g + at.distance(*next) < *known && stays_on(&floor, [at, *next]) {
                *known = g + at.distance(*next);
            }
        }
    }
}

fn somewhere(floor: &Floor, rng: &mut Random) -> Option<DVec2> {
    let mut points = (0..50).map(|_| dvec2(rng.random(), rng.random()) * 10.0);
    points.find(|&point| is_walkable(floor, point) && clearance(floor, point) > 0.01)
}

fn clearance(floor: &Floor, point: DVec2) -> f64 {
    let gap = |[a, b]: [DVec2; 2]| {
        point.distance(
            a.lerp(b, ((point - a).dot(b - a) / a.distance_squared(b).max(1e-99)).clamp(0.0, 1.0)),
        )
    };
    all_edges(floor).into_iter().map(gap).fold(f64::MAX, f64::min)
}

#[test]
fn the_triangles_cover_exactly_the_walkable_area_even_far_from_the_origin() {
    let rng = &mut Random::seed_from_u64(1);
    for case in 0..1500 {
        let floor = if case % 10 == 0 { scattered(rng, 20) } else { awkward(rng) };
        let (scale, far) = [(1.0, 0.0), (0.1, 1e6), (-1e4, -3e9), (0.001, 0.0)][case % 4];
        let moved = |points: &Vec<DVec2>| points.iter().map(|&it| it * scale + far).collect();
        let there = Floor::new(moved(&floor.outline), floor.obstacles.iter().map(moved).collect());
        let mesh = NavMesh::build(&there).unwrap();
        assert!((mesh.area() / scale / scale - true_area(&floor)).abs() < 1e-4, "{floor:?}");
        let triangles: Vec<_> =
            mesh.triangles().map(|it| it.map(|at| (at - far) / scale)).collect();
        for point in (0..60).map(|_| dvec2(rng.random(), rng.random()) * 12.0 - 1.0) {
            let covering = triangles.iter().filter(|it| is_inside(&it[..], point)).count();
            assert_eq!(covering, usize::from(is_walkable(&floor, point)), "{floor:?} {point}");
        }
        for edge in 0..mesh.inner.edges.starts.len() {
            let opposite = mesh
                .inner
                .edges
                .twin(edge)
                .map(|twin| mesh.inner.edges.starts[halfedges::previous(twin)]);
            assert!(
                !opposite.is_some_and(|it| lattice::in_circle(
                    mesh.inner.edges.triangles()[edge / 3],
                    it
                ))
            );
        }
    }
}

#[test]
fn exact_matches_a_visibility_graph_and_the_funnel_stays_on_the_floor() {
    let rng = &mut Random::seed_from_u64(2);
    let navigator = &mut Navigator::default();
    let mut cut_off = 0;
    for case in 0..700 {
        let mut floor = if case % 4 == 0 { scattered(rng, 12) } else { awkward(rng) };
        floor.obstacles.retain(|it| edges(it).map(|[a, b]| a.perp_dot(b)).sum::<f64>() != 0.0);
        let mesh = NavMesh::build(&floor).unwrap();
        for query in 0..4 {
            // Whole numbers put the ends on edges, and in line with corners.
            let mut end = || {
                let end = somewhere(&floor, rng).map(|it| if query < 2 { it.round() } else { it });
                end.filter(|&it| is_walkable(&floor, it) && clearance(&floor, it) > 0.01)
            };
            let Some((from, to)) = end().zip(end()) else { continue };
            let truth = shortest(&floor, from, to);
            let what = format!("{floor:?} {from} {to}");
            let paths = [navigator.exact(&mesh, from, to), navigator.funnel(&mesh, from, to)];
            assert!(paths.iter().all(|path| path.is_some() == truth.is_some()), "{what}");
            cut_off += u32::from(truth.is_none());
            let (Some(truth), [Some(exact), Some(funnel)]) = (truth, paths) else { continue };
            assert!((exact.length - truth).abs() < 0.01, "{what}: {exact:?} {truth}");
            assert!(funnel.length > exact.length - 1e-6, "{what}");
            assert_eq!(mesh.is_clear(from, to), exact.points.len() == 2, "{what}");
            assert_eq!(funnel.points.len() == 2, exact.points.len() == 2, "{what}");
            for leg in funnel.points.windows(2).chain(exact.points.windows(2)) {
                assert!(stays_on(&floor, [leg[0], leg[1]]), "{what}: {leg:?}");
            }
        }
    }
    assert!(cut_off > 50, "{cut_off}");
}

#[test]
fn from_corner_to_corner_both_ways_agree() {
    let rng = &mut Random::seed_from_u64(3);
    let navigator = &mut Navigator::default();
    for floor in (0..300).map(|_| awkward(rng)) {
        let mesh = NavMesh::build(&floor).unwrap();
        let ends: Vec<_> = mesh.walls().flat_map(|[a, b]| [a, a.lerp(b, 0.5)]).step_by(3).collect();
        for (&from, &to) in ends.iter().flat_map(|from| ends.iter().map(move |to| (from, to))) {
            let [there, back] = [(from, to), (to, from)]
                .map(|(a, b)| navigator.exact(&mesh, a, b).map_or(-1.0, |it| it.length));
            let funnel = navigator.funnel(&mesh, from, to).map_or(-1.0, |it| it.length);
            assert!(
                (there - back).abs() < 1e-5 && funnel > there - 1e-5 && funnel * there >= 0.0,
                "{floor:?} {from} {to}"
            );
        }
    }
}

#[test]
fn the_funnel_averages_within_three_percent_of_exact() {
    let rng = &mut Random::seed_from_u64(4);
    let navigator = &mut Navigator::default();
    for count in [5, 30, 200] {
        let mut ratios = Vec::new();
        for _ in 0..20 {
            let floor = scattered(rng, count);
            let mesh = NavMesh::build(&floor).unwrap();
            ratios.extend((0..100).filter_map(|_| {
                let from = somewhere(&floor, rng)?;
                let to = somewhere(&floor, rng)?;
                Some(
                    navigator.funnel(&mesh, from, to)?.length
                        / navigator.exact(&mesh, from, to)?.length,
                )
            }));
        }
        let mean = ratios.iter().sum::<f64>() / ratios.len() as f64;
        let worst = ratios.iter().copied().fold(1.0, f64::max);
        let percent = (mean - 1.0) * 100.0;
        println!(
            "{count} boxes: the funnel is {percent:.2}% longer, and at worst {worst:.2} times"
        );
        assert!(ratios.len() > 1000 && mean < 1.03);
    }
}

#[test]
fn a_radius_keeps_that_far_from_every_wall_and_hardly_farther() {
    let rng = &mut Random::seed_from_u64(5);
    for case in 0..300 {
        let mut floor = if case % 2 == 0 { scattered(rng, 12) } else { awkward(rng) };
        floor.obstacles.retain(|it| edges(it).map(|[a, b]| a.perp_dot(b)).sum::<f64>() != 0.0);
        floor.radius = rng.random_range(0.02..1.5);
        let mesh = NavMesh::build(&floor).unwrap();
        for point in (0..200).map(|_| dvec2(rng.random(), rng.random()) * 10.0) {
            let room = if is_walkable(&floor, point) {
                clearance(&floor, point) / floor.radius
            } else {
                0.0
            };
            assert!(
                if mesh.contains(point) { room > 0.9999 } else { room < 1.03 },
                "{floor:?} {point}"
            );
            assert!(mesh.nearest(point).is_none_or(|near| {
                mesh.contains(near)
                    && mesh
                        .walls()
                        .all(|[end, _]| end.distance(point) > near.distance(point) - 1e-6)
            }));
        }
    }
}

#[test]
fn each_bad_polygon_is_named() {
    let error = |floor: Floor| NavMesh::build(&floor).unwrap_err().to_string();
    let outline = |points: &[[i32; 2]]| error(Floor::new(polygon(points), Vec::new()));
    assert_eq!(
        outline(&[[0, 0], [0, 0], [9, 9], [9, 0], [0, 9]]),
        "the outline crosses itself, where the edge from point 1 meets the edge from point 4"
    );
    for through_a_point in [
        &[[0, 0], [4, 4], [9, 9], [9, 0], [4, 4], [0, 9]][..],
        &[[0, 0], [8, 8], [8, 0], [4, 4], [0, 9]],
        &[[0, 0], [9, 0], [0, 9], [0, 0], [9, 0], [0, 9]],
    ] {
        assert!(outline(through_a_point).starts_with("the outline crosses itself"));
    }
    assert_eq!(outline(&[[0, 0], [1, 1], [5, 5]]), "the outline has no area");
    assert_eq!(outline(&[[3, 3]; 3]), "the outline has no area");
    assert_eq!(
        error(room(vec![polygon(&[[0, 0], [1, 1]])])),
        "obstacle 1 needs at least three points"
    );
    assert!(error(room(vec![rect(DVec2::ONE, DVec2::NAN)])).contains("number 2"));
    let bar = |n: f64| rect(dvec2(0.0, n / 50.0), dvec2(10.0, n / 50.0 + 0.01));
    let bars = (0..400)
        .flat_map(|n| [bar(n.into()), bar(n.into()).iter().map(|it| dvec2(it.y, it.x)).collect()]);
    assert!(error(room(bars.collect())).contains("limit of 200,000"));
}

#[test]
fn a_vast_obstacle_is_cut_down_to_the_outline() {
    let area = |obstacle| NavMesh::build(&room(vec![obstacle])).unwrap().area();
    assert_eq!(area(rect(dvec2(4.0, -1e14), dvec2(6.0, 1e14))), 80.0);
    assert_eq!(area(rect(DVec2::splat(-1e14), DVec2::splat(1e14))), 0.0);
    assert_eq!(area(rect(DVec2::splat(1e9), DVec2::splat(1e14))), 100.0);
}

#[test]
fn a_query_allocates_only_its_path() {
    let rng = &mut Random::seed_from_u64(6);
    let mut navigator = Navigator::default();
    let floor = scattered(rng, 200);
    let mesh = NavMesh::build(&floor).unwrap();
    navigator.exact(&mesh, DVec2::ZERO, DVec2::ZERO);
    for query in [Navigator::funnel, Navigator::exact].repeat(100) {
        let [from, to] = [(); 2].map(|()| somewhere(&floor, rng).unwrap());
        let mut paths = 0;
        let measured = allocation_counter::measure(|| {
            paths = query(&mut navigator, &mesh, from, to).iter().count()
        });
        assert_eq!(measured.count_total, paths as u64);
    }
}

/// The manual quotes the worst of these. A small obstacle in a large room makes long portals.
#[test]
fn among_pebbles_the_funnel_takes_every_clear_line_and_elsewhere_may_detour() {
    let rng = &mut Random::seed_from_u64(7);
    let navigator = &mut Navigator::default();
    let mut ratios = Vec::new();
    for _ in 0..200 {
        let pebble = |_| {
            let corner = dvec2(rng.random(), rng.random()) * 9.7;
            rect(corner, corner + 0.25)
        };
        let floor = room((0..3).map(pebble).collect());
        let mesh = NavMesh::build(&floor).unwrap();
        for _ in 0..500 {
            let [from, to] = [(); 2].map(|()| somewhere(&floor, rng).unwrap());
            let length = navigator.funnel(&mesh, from, to).unwrap().length;
            let best = navigator.exact(&mesh, from, to).unwrap();
            assert!(best.points.len() > 2 || length == from.distance(to), "{floor:?} {from} {to}");
            ratios.push(length / best.length);
        }
    }
    let percent = (ratios.iter().sum::<f64>() / ratios.len() as f64 - 1.0) * 100.0;
    let worst = ratios.iter().copied().fold(1.0, f64::max);
    println!("pebbles: the funnel is {percent:.2}% longer, and at worst {worst:.2} times");
}

/// A ring round the middle of the room, with each corner as far out as `reach` says.
fn star(corners: u32, mut reach: impl FnMut(u32) -> f64) -> Vec<DVec2> {
    let turn = std::f64::consts::TAU / f64::from(corners);
    (0..corners).map(|n| DVec2::from_angle(turn * f64::from(n)) * reach(n) + 5.0).collect()
}

#[test]
fn dividing_the_edges_finds_the_meetings_that_trying_every_pair_does() {
    let rng = &mut Random::seed_from_u64(8);
    for reach in [3, 12, 60] {
        let mut point = |size: i32| glam::IVec2::from([(); 2].map(|()| rng.random_range(0..size)));
        let edge = |_| {
            let start = point(100);
            [start, start + point(2 * reach) - reach]
        };
        let all: Vec<_> = (0..400).map(edge).collect();
        let found = |edges: &[[glam::IVec2; 2]]| {
            let mut pairs = std::collections::BTreeSet::new();
            _ = crossings::meetings::<()>(edges, |meeting| {
                pairs.insert(meeting.edges);
                std::ops::ControlFlow::Continue(())
            });
            pairs
        };
        let pairs = (0..all.len()).flat_map(|other| (0..other).map(move |one| [one, other]));
        let truth = pairs.filter(|pair| !found(&pair.map(|edge| all[edge])).is_empty()).collect();
        assert_eq!(found(&all), truth);
    }
}

#[test]
fn large_levels_whose_rings_are_apart_have_their_true_area_however_they_nest() {
    let rng = &mut Random::seed_from_u64(9);
    let area = |ring: &[DVec2]| edges(ring).map(|[a, b]| a.perp_dot(b)).sum::<f64>() / 2.0;
    let outline = star(3000, |_| rng.random_range(3.0..5.0));
    let island = star(2000, |n| [1.0, 2.9][n as usize % 2]);
    let buried = star(5, |_| 0.5);
    let outside = rect(DVec2::ZERO, DVec2::splat(0.5));
    let wanted = area(&outline) - area(&island);
    let floor = Floor::new(outline, vec![buried, island, outside]);
    assert!(merge::tangle(&floor.rings().unwrap().1) == merge::Tangle::Apart);
    assert!((NavMesh::build(&floor).unwrap().area() - wanted).abs() < 1e-4);
}

#[test]
fn a_radius_far_wider_than_the_teeth_of_a_jagged_outline_is_kept_from_every_wall() {
    let rng = &mut Random::seed_from_u64(10);
    let mut floor = Floor::new(star(4000, |_| rng.random_range(4.5..5.0)), Vec::new());
    floor.radius = 0.5;
    let mesh = NavMesh::build(&floor).unwrap();
    for point in star(300, |_| rng.random_range(3.9..4.1)) {
        let room = clearance(&floor, point) / floor.radius;
        assert!(if mesh.contains(point) { room > 0.9999 } else { room < 1.03 }, "{point} {room}");
    }
}
