//! Filling in everyone's controls: from its brain, unless a person holds them.

use crate::ai::crowd::{self, Crowd, Walker, Walls};
use crate::scenes::heist::brain::guard::GuardBrain;
use crate::scenes::heist::brain::thief::ThiefBrain;
use crate::scenes::heist::components::{Body, Controls, Seat, Stamina};
use crate::scenes::heist::game::Heist;
use crate::scenes::heist::level::Museum;
use crate::scenes::heist::params::GUARD_SPEEDS;
use crate::sim::input::Stick;
use crate::sim::world::World;
use crate::sim::{DT, Tick};

/// Staff sidestep each other within this many tiles.
const SIDESTEP_RANGE: f32 = 1.5;
/// Two who already overlap mean to be apart in this long.
const PARTING_SECONDS: f32 = 4.0 * DT;

pub fn work(game: &mut Heist, tick: &mut Tick) {
    let museum = &game.house.museum;
    let world = &mut game.world;
    for controls in world.query_mut::<&mut Controls>() {
        controls.previous = controls.intent;
    }

    for (controls, body, stamina, brain) in
        world.query_mut::<(&mut Controls, &Body, &Stamina, &ThiefBrain)>()
    {
        controls.intent = brain.intent(body, stamina, museum);
        tick.out.advice = Some(controls.intent);
    }
    for (controls, body, brain) in world.query_mut::<(&mut Controls, &Body, &GuardBrain)>() {
        controls.intent = brain.intent(body.position, museum);
    }
    sidestep(world, &mut game.crowd, museum);

    for (seat, controls) in world.query_mut::<(&Seat, &mut Controls)>() {
        let holder = tick.input.holder(seat.id, seat.who.player_number());
        controls.is_held = holder.is_some();
        if let Some(player) = holder {
            controls.intent = tick.input.players[player];
        }
    }
}

/// Bends the course of staff who are near each other, by ORCA.
fn sidestep(world: &mut World, crowd: &mut Crowd, museum: &Museum) {
    let staff = world.query_mut::<&Body>().with::<&GuardBrain>();
    let bodies: Vec<Body> = staff.into_iter().copied().collect();
    let has_company = |index: usize| {
        let here = bodies[index].position;
        let is_near = |other: usize| {
            here.distance_squared(bodies[other].position) < SIDESTEP_RANGE * SIDESTEP_RANGE
        };
        (0..bodies.len()).any(|other| other != index && is_near(other))
    };
    if !(0..bodies.len()).any(has_company) {
        return;
    }

    let mut rules = avoidance_rules();
    let walkers = bodies.iter().map(|body| Walker::new(body.position, body.velocity));
    crowd.gather(museum.size.as_vec2(), &rules, walkers).expect("the rules are sound");
    let staff = world.query_mut::<&mut Controls>().with::<&GuardBrain>();
    for (index, Controls { intent, .. }) in staff.into_iter().enumerate() {
        if !has_company(index) {
            continue;
        }
        rules.max_speed = GUARD_SPEEDS.top(intent.a);
        let preferred_velocity = intent.movement.get() * rules.max_speed;
        let choice = crowd
            .choose(index, preferred_velocity, &Walls::default(), &rules, PARTING_SECONDS)
            .expect("all the staff were gathered");
        // It goes on looking where it meant to go.
        if intent.aim == Stick::default() {
            intent.aim = intent.movement;
        }
        intent.movement = Stick::new(choice.velocity / rules.max_speed);
    }
}

fn avoidance_rules() -> crowd::Rules {
    crowd::Rules {
        // Smaller than a body, since two of them must fit through a door together.
        radius: 0.16,
        margin: 0.03,
        range: SIDESTEP_RANGE,
        horizon: 0.5,
        keep_right: 0.5,
        ..crowd::Rules::default()
    }
}
