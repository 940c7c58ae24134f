//! Two groups swap ends of a hall. They follow navmesh paths, and avoid each other on the way.

use mindcade::ai::crowd::Rules;
use mindcade::ai::glam::{Vec2, vec2};
use mindcade::ai::navmesh::{Agent, Agents, Floor, NavMesh};

const FRAME_SECONDS: f32 = 1.0 / 60.0;

fn rectangle(min: Vec2, max: Vec2) -> Vec<Vec2> {
    vec![min, vec2(max.x, min.y), max, vec2(min.x, max.y)]
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let rules = Rules { radius: 0.3, ..Rules::default() };
    let hall = rectangle(Vec2::ZERO, vec2(20.0, 10.0));
    let pillar = rectangle(vec2(8.0, 3.0), vec2(12.0, 7.0));
    let mesh = NavMesh::build(&Floor { radius: rules.radius, ..Floor::new(hall, vec![pillar]) })?;
    if let Some(hit) = mesh.raycast(vec2(2.0, 5.0), vec2(18.0, 5.0))? {
        println!("The straight way is shut at {}.", hit.point);
    }

    let mut agents = Agents::new(mesh, rules)?;
    for y in [2.0, 4.0, 6.0, 8.0] {
        for (from, to) in [(2.0, 18.0), (18.0, 2.0)] {
            let id = agents.add(vec2(from, y))?;
            agents.go_to(id, vec2(to, y))?;
        }
    }

    let mut seconds = 0.0;
    while !agents.iter().all(Agent::has_arrived) {
        agents.advance(FRAME_SECONDS)?;
        seconds += FRAME_SECONDS;
        assert!(seconds < 60.0, "somebody is stuck");
    }
    println!("All {} arrived within {seconds:.1} seconds.", agents.iter().len());
    Ok(())
}
