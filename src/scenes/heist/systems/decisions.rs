//! Handing each brain its senses, and nothing else of the world.

use crate::ai::sense::Suspicion;
use crate::scenes::heist::brain::guard::{self, Colleague, Context, GuardBrain};
use crate::scenes::heist::brain::thief::{self, SeenGuard, ThiefBrain};
use crate::scenes::heist::components::{Body, Seat, Vision};
use crate::scenes::heist::game::Heist;
use crate::sim::world::World;
use crate::sim::{Clock, Tick};
use hecs::Entity;

/// They think one after another, so each hears where the ones before it have said they will search.
pub fn staff_think(game: &mut Heist, tick: &mut Tick) {
    let now = tick.now();
    for &entity in &game.staff {
        let colleagues =
            if game.params.has_radio { on_the_radio(&mut game.world, entity) } else { Vec::new() };
        let (seat, body, suspicion, brain) = game
            .world
            .query_one_mut::<(&Seat, &Body, &mut Suspicion, &mut GuardBrain)>(entity)
            .expect("the staff have these components");
        let senses = guard::Senses {
            now,
            id: seat.id,
            is_porter: seat.is_porter(),
            position: body.position,
            facing: body.facing,
            has_key: game.house.key_holder == Some(seat.id),
            is_alarm_ringing: game.house.is_alarm_ringing(now),
            colleagues: &colleagues,
            museum: &game.house.museum,
        };
        let result = brain.think(&mut Context {
            senses: &senses,
            params: &game.params,
            suspicion,
            blackboard: game.blackboards.of_mut(seat.id),
            zones: &mut game.zones,
            rng: tick.rng,
        });
        if let Err(error) = result {
            game.failure = Some(format!("at tick {now}, in {}, {error}", game.rulebook.place));
            return;
        }
    }
}

/// Every guard but the listener.
fn on_the_radio(world: &mut World, listener: Entity) -> Vec<Colleague> {
    let mut colleagues = Vec::new();
    for (entity, seat, body, brain) in world.query_mut::<(Entity, &Seat, &Body, &GuardBrain)>() {
        if entity != listener && !seat.is_porter() {
            let claim = brain.intention.claim();
            colleagues.push(Colleague { id: seat.id, position: body.position, claim });
        }
    }
    colleagues
}

pub fn thief_thinks(game: &mut Heist, clock: Clock) {
    let mut staff = game.world.query::<(&Seat, &Body, &Suspicion, &Vision)>();
    let mut guards = Vec::new();
    for (seat, body, suspicion, vision) in &mut staff {
        guards.push(SeenGuard {
            body: *body,
            is_porter: seat.is_porter(),
            alertness: suspicion.alertness(),
            eyes: game.params.eyes(seat.is_porter()),
            vision,
        });
    }
    for (body, brain) in &mut game.world.query::<(&Body, &mut ThiefBrain)>() {
        brain.think(&thief::Senses { clock, body: *body, house: &game.house, guards: &guards });
    }
}
