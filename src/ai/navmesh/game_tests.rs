//! What a game asks of a mesh, all in `Vec2`, against brute force.

use super::*;
use crate::ai::crowd::Rules;
use glam::{IVec2, Vec2, ivec2, vec2};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};

fn rect(min: Vec2, max: Vec2) -> Vec<Vec2> {
    vec![min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
}

fn anywhere(rng: &mut Random) -> Vec2 {
    vec2(rng.random_range(-10.0..10.0), rng.random_range(-10.0..10.0))
}

/// A room 20 across, with turned boxes in it.
fn yard(rng: &mut Random, boxes: u32, radius: f32) -> NavMesh<Vec2> {
    let mut obstacles = Vec::new();
    for _ in 0..boxes {
        let centre = anywhere(rng);
        let half = vec2(rng.random_range(0.3..2.5), rng.random_range(0.3..1.5));
        let turn = Vec2::from_angle(rng.random_range(0.0..3.0));
        obstacles
            .push(rect(-half, half).iter().map(|&corner| centre + turn.rotate(corner)).collect());
    }
    let outline = rect(Vec2::splat(-10.0), Vec2::splat(10.0));
    NavMesh::build(&Floor { radius, ..Floor::new(outline, obstacles) }).unwrap()
}

fn on_floor(rng: &mut Random, mesh: &NavMesh<Vec2>) -> Vec2 {
    std::iter::repeat_with(|| anywhere(rng)).find(|&point| mesh.contains(point)).unwrap()
}

#[test]
fn a_ray_stops_at_the_first_wall_that_brute_force_finds() {
    let rng = &mut Random::seed_from_u64(1);
    let mut hits = 0;
    for case in 0..1000 {
        let mesh = yard(rng, 8, 0.0);
        let from = on_floor(rng, &mesh);
        let to = anywhere(rng) * if case % 4 == 0 { 1e6 } else { 1.2 };
        let way = (to - from).normalize();
        let distance_to = |[a, b]: [Vec2; 2]| {
            let along_wall = (a - from).perp_dot(way) / way.perp_dot(b - a);
            let along_ray = (a - from).perp_dot(b - a) / way.perp_dot(b - a);
            let is_on_ray = (0.0..from.distance(to)).contains(&along_ray);
            (is_on_ray && (0.0..=1.0).contains(&along_wall)).then_some(along_ray)
        };
        let truth = mesh.walls().filter_map(distance_to).reduce(f32::min);
        let hit = mesh.raycast(from, to).unwrap();
        assert_eq!(hit.is_some(), truth.is_some(), "case {case}");
        if let Some((hit, truth)) = hit.zip(truth) {
            assert!((hit.distance - truth).abs() < 1e-2, "case {case}: {hit:?}, not {truth}");
            assert!(mesh.contains(hit.point) && hit.normal.dot(way) < 0.0, "case {case}");
            hits += 1;
        }
    }
    assert!((300..900).contains(&hits), "{hits}");
}

#[test]
fn a_ray_passes_a_wall_that_it_only_grazes() {
    let pillar = rect(Vec2::splat(4.0), Vec2::splat(5.0));
    let mesh =
        NavMesh::build(&Floor::new(rect(Vec2::ZERO, Vec2::splat(10.0)), vec![pillar])).unwrap();
    let hit = mesh.raycast(vec2(1.0, 4.0), vec2(12.0, 4.0)).unwrap().unwrap();
    assert_eq!((hit.point, hit.distance, hit.normal), (vec2(10.0, 4.0), 9.0, Vec2::NEG_X));
    assert!(mesh.raycast(Vec2::splat(4.5), Vec2::ONE).is_err());
    assert!(mesh.raycast(Vec2::ONE, Vec2::NAN).is_err());
}

#[test]
fn rounding_takes_neither_a_nearest_point_nor_a_path_off_the_floor() {
    let rng = &mut Random::seed_from_u64(2);
    for _ in 0..300 {
        let mesh = yard(rng, 10, 0.25);
        let point = anywhere(rng) * 1.3;
        let nearest = mesh.nearest(point).unwrap();
        assert!(mesh.contains(nearest), "{nearest}");
        for [a, b] in mesh.walls() {
            let samples = (0..=20u8).map(|step| a.lerp(b, f32::from(step) / 20.0));
            let least = samples.map(|sample| sample.distance(point)).fold(f32::MAX, f32::min);
            assert!(nearest.distance(point) <= least + 1e-4);
        }
        if let Some(path) =
            Navigator::default().exact(&mesh, on_floor(rng, &mesh), on_floor(rng, &mesh))
        {
            assert!(path.points.windows(2).all(|leg| mesh.is_clear(leg[0], leg[1])), "{path:?}");
        }
        assert_eq!(mesh.nearest(Vec2::NAN), None);
    }
}

#[test]
fn a_cheapest_path_costs_what_dijkstra_finds_on_a_fine_grid() {
    const CELL: f32 = 0.25;
    let rng = &mut Random::seed_from_u64(3);
    let place = |cell: IVec2| cell.as_vec2() * CELL;
    let mut bargains = 0;
    for case in 0..12 {
        let mesh = yard(rng, 4, 0.0);
        let mut areas = Vec::new();
        for cost in [4.0, 0.5, 2.5] {
            let middle = anywhere(rng) * 0.6;
            let half = vec2(rng.random_range(1.0..6.0), rng.random_range(1.0..6.0));
            areas.push(Area { polygon: rect(middle - half, middle + half), cost });
        }
        let cost_at = |point: Vec2| {
            let holds = |area: &&Area<Vec2>| point.clamp(area.polygon[0], area.polygon[2]) == point;
            areas.iter().rfind(holds).map_or(1.0, |area| area.cost)
        };
        let sampled = |from: Vec2, to: Vec2, samples: u16| {
            let share = |sample| (f32::from(sample) + 0.5) / f32::from(samples);
            let sum: f32 = (0..samples).map(|sample| cost_at(from.lerp(to, share(sample)))).sum();
            sum / f32::from(samples) * from.distance(to)
        };
        let neighbours = |&cell: &IVec2| {
            let around = (0..25).map(|index| cell + ivec2(index % 5 - 2, index / 5 - 2));
            let open = around.filter(|&next| mesh.is_clear(place(cell), place(next)));
            let step = |next| (next, (sampled(place(cell), place(next), 16) * 1e4) as u32);
            open.map(step).collect::<Vec<_>>()
        };
        let mut cells = std::iter::repeat_with(|| (anywhere(rng) / CELL).as_ivec2())
            .filter(|&cell| mesh.contains(place(cell)));
        let start = cells.next().unwrap();
        let goal = cells.find(|&cell| place(cell).distance(place(start)) > 9.0).unwrap();
        let truth = pathfinding::prelude::dijkstra(&start, neighbours, |&cell| cell == goal);
        let truth = truth.unwrap().1 as f32 / 1e4;

        let costs = AreaCosts::new(&mesh, &areas, 0.5).unwrap();
        let path = costs.cheapest(place(start), place(goal)).unwrap();
        let cost = costs.cost(&path);
        // The grid has only sixteen headings, and cannot hug an edge.
        assert!(cost < truth * 1.01 && cost > truth * 0.93, "case {case}: {cost}, not {truth}");
        assert!(path.points.iter().all(|&point| mesh.contains(point)));
        let shortest = Navigator::default().exact(&mesh, place(start), place(goal)).unwrap();
        bargains += u32::from(cost < costs.cost(&shortest) * 0.95);
    }
    assert!(bargains >= 4, "{bargains}");
}

#[test]
fn there_is_no_cheap_way_between_mud_and_the_wall_that_it_touches() {
    let mesh = NavMesh::build(&Floor::new(rect(Vec2::ZERO, vec2(10.0, 2.0)), vec![])).unwrap();
    let mud = |cost| [Area { polygon: rect(vec2(4.0, 0.0), vec2(6.0, 2.0)), cost }];
    let costs = AreaCosts::new(&mesh, &mud(10.0), 0.5).unwrap();
    let path = costs.cheapest(vec2(1.0, 1.0), vec2(9.0, 1.0)).unwrap();
    assert!((costs.cost(&path) - 26.0).abs() < 1e-3);
    assert_eq!(costs.cheapest(Vec2::NAN, Vec2::ONE), None);
    for (cost, spacing) in [(0.0, 1.0), (f32::NAN, 1.0), (2.0, 0.0), (2.0, 1e-9)] {
        assert!(AreaCosts::new(&mesh, &mud(cost), spacing).is_err());
    }
}

/// Runs until everyone has arrived, and checks at each frame that nobody overlaps or leaves the mesh.
fn assert_all_arrive(agents: &mut Agents, case: &str) {
    for _ in 0..1800 {
        let before: Vec<Vec2> = agents.iter().map(Agent::position).collect();
        agents.advance(0.05).unwrap();
        for (index, agent) in agents.iter().enumerate() {
            let position = agent.position();
            assert!(agents.mesh().contains(position) && position.distance(before[index]) < 0.09);
            for other in agents.iter().take(index) {
                assert!(other.position().distance(position) > 0.49, "{case}: {agent:?} {other:?}");
            }
        }
        if agents.iter().all(Agent::has_arrived) {
            return;
        }
    }
    panic!("{case}: {:?} never arrived", agents.iter().find(|agent| !agent.has_arrived()));
}

#[test]
fn agents_all_arrive_and_never_overlap_or_leave_the_mesh() {
    for seed in 0..20 {
        let rng = &mut Random::seed_from_u64(seed);
        let mesh = yard(rng, 8, 0.25);
        let mut agents = Agents::new(mesh.clone(), Rules::default()).unwrap();
        // Some are on walls. None is so near another that an agent at rest could shut a passage.
        let mut places: Vec<Vec2> = Vec::new();
        while places.len() < 40 {
            let place = mesh.nearest(anywhere(rng)).unwrap();
            let is_roomy =
                |way: u8| mesh.is_clear(place, place + Vec2::from_angle(way.into()) * 1.2);
            if (0..6).filter(|&way| is_roomy(way)).count() >= 3
                && places.iter().all(|other| other.distance(place) > 1.2)
            {
                places.push(place);
            }
        }
        for pair in places.chunks(2) {
            let id = agents.add(pair[0]).unwrap();
            let is_joined = Navigator::default().exact(&mesh, pair[0], pair[1]).is_some();
            assert_eq!(agents.go_to(id, pair[1]).is_ok(), is_joined);
        }
        assert_all_arrive(&mut agents, &format!("seed {seed}"));
    }
}

#[test]
fn two_groups_swap_rooms_through_one_door() {
    let walls = vec![rect(vec2(9.5, 0.0), vec2(10.5, 4.0)), rect(vec2(9.5, 6.0), vec2(10.5, 10.0))];
    let floor = Floor { radius: 0.25, ..Floor::new(rect(Vec2::ZERO, vec2(20.0, 10.0)), walls) };
    let mut agents = Agents::new(NavMesh::build(&floor).unwrap(), Rules::default()).unwrap();
    for row in 1..10u8 {
        for (from, to) in [(3.0, 18.0), (17.0, 2.0)] {
            let id = agents.add(vec2(from, row.into())).unwrap();
            agents.go_to(id, vec2(to, row.into())).unwrap();
        }
    }
    assert_all_arrive(&mut agents, "the door");
}

#[test]
fn an_agent_keeps_to_a_path_round_mud_and_bad_orders_are_refused() {
    let mesh = NavMesh::build(&Floor::new(rect(Vec2::ZERO, Vec2::splat(20.0)), vec![])).unwrap();
    let mud = Area { polygon: rect(Vec2::splat(6.0), Vec2::splat(14.0)), cost: 9.0 };
    let path =
        AreaCosts::new(&mesh, &[mud], 2.0).unwrap().cheapest(vec2(1.0, 10.0), vec2(19.0, 10.0));
    assert!(Agents::new(mesh.clone(), Rules { radius: 0.0, ..Rules::default() }).is_err());
    let mut agents = Agents::new(mesh, Rules::default()).unwrap();
    let id = agents.add(vec2(1.0, 10.0)).unwrap();
    agents.follow(id, &path.unwrap()).unwrap();
    for _ in 0..200 {
        agents.advance(0.1).unwrap();
        assert!((agents.get(id).unwrap().position() - 10.0).abs().max_element() > 3.4);
    }
    assert!(agents.add(Vec2::NEG_ONE).is_err() && agents.go_to(id, Vec2::NAN).is_err());
    assert!(agents.advance(f32::NAN).is_err() && agents.advance(-1.0).is_err());
    assert!(agents.remove(id).unwrap().has_arrived());
    assert!(agents.go_to(id, Vec2::ONE).is_err());
}
