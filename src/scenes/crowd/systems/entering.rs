//! Who is in the hall when a round opens, and who comes in later.

use crate::ai::crowd::Walker;
use crate::scenes::crowd::game::RushHour;
use crate::scenes::crowd::gates::ticks_between_trains;
use crate::scenes::crowd::hall::{CIRCLE_RADIUS, Door, Hall, Layout, MIDDLE, StartArea};
use crate::scenes::crowd::people::{FIRST_TRAVELLER, LEAD, SECOND_RUNNER, Stream, Traveller};
use crate::sim::cursor::BOARD;
use crate::sim::{Random, seconds, ticks};
use glam::{Vec2, vec2};
use rand::RngExt;
use std::f32::consts::TAU;

/// The share of a crowd that is in the hall from the start.
const EARLY_SHARE: f32 = 0.3;
/// How long the rest take to come, at the hall's usual size.
const STATION_ENTRY_SECONDS: f32 = 50.0;
const RACE_ENTRY_SECONDS: f32 = 28.0;
/// How many of the circle's usual crowd swap sides at once.
const WAVE_SIZE: f32 = 240.0;
/// A traveller is booked on the first train that it would catch if its walk took this many times
/// as long as in an empty hall.
const BOOKING_MARGIN: f32 = 1.2;
/// Each runner starts this far to one side of the first flag.
const RUNNER_OFFSET: f32 = 14.0;

// These distances are in a traveller's radii.
const RING_SPACING: f32 = 3.1;
const LATTICE_SPACING: f32 = 3.4;
const INSIDE_DOOR: f32 = 1.2;
const ROOM_FROM_WALLS: f32 = 1.1;
const ROOM_FROM_NEWCOMERS: f32 = 2.1;
/// It is more, since the snapshot is a step old, and a step is less than half a radius.
const ROOM_FROM_SNAPSHOT: f32 = 2.5;

pub fn populate(game: &mut RushHour, rng: &mut Random) {
    if game.hall.layout != Layout::Station {
        line_up_runners(game);
    }
    if game.hall.layout == Layout::Circle {
        form_rings(game, 0, rng);
    } else {
        scatter(game, rng);
    }
}

/// Lets in those whose time has come, wherever there is room.
pub fn let_in(game: &mut RushHour, age: u32, rng: &mut Random) {
    if game.hall.layout != Layout::Circle {
        come_through_doors(game, age, rng);
    } else if game.tally.arrived == game.tally.total_entered() {
        form_rings(game, age, rng);
    }
}

/// How many of a stream come in the whole round.
fn quota(game: &RushHour, stream: Stream) -> u32 {
    let blue = (game.tuning.agents as f32 * game.hall.blue_share).ceil() as u32;
    match stream {
        Stream::Blue => blue,
        Stream::Orange => game.tuning.agents - blue,
    }
}

/// Makes the next traveller, at rest and with no target of its own, and counts it in.
fn newcomer(
    game: &mut RushHour,
    stream: Stream,
    position: Vec2,
    age: u32,
    rng: &mut Random,
) -> Traveller {
    let id = FIRST_TRAVELLER + game.tally.total_entered();
    game.tally.entered[stream.index()] += 1;
    let tuning = &game.tuning;
    let at_gates_by = age + ticks(BOOKING_MARGIN * (BOARD.x - position.x) / tuning.pace);
    Traveller {
        id,
        walker: Walker::new(position, Vec2::ZERO),
        stream,
        pace: tuning.pace * (1.0 + tuning.variety * rng.random_range(-1.0..1.0)),
        target: None,
        train_leaves: (at_gates_by + 1).next_multiple_of(ticks_between_trains(tuning)),
    }
}

fn is_clear_of(others: &[Traveller], position: Vec2, distance: f32) -> bool {
    others.iter().all(|other| other.walker.position.distance(position) > distance)
}

fn line_up_runners(game: &mut RushHour) {
    let [home, away] = game.hall.flags;
    for (id, stream, offset) in
        [(LEAD, Stream::Blue, -RUNNER_OFFSET), (SECOND_RUNNER, Stream::Orange, RUNNER_OFFSET)]
    {
        game.travellers.push(Traveller {
            id,
            walker: Walker::new(home + vec2(0.0, offset), Vec2::ZERO),
            stream,
            pace: game.tuning.pace,
            target: Some(away),
            train_leaves: 0,
        });
    }
}

/// Stands a wave in rings, from the outside in. Each is bound for the point opposite its own.
fn form_rings(game: &mut RushHour, age: u32, rng: &mut Random) {
    let runners = game.travellers.clone();
    let spacing = RING_SPACING * game.tuning.orca.radius;
    let wave_size = (WAVE_SIZE * game.tuning.growth * game.tuning.growth).ceil() as u32;
    let mut unplaced = wave_size.min(game.tuning.agents - game.tally.arrived);
    let mut ring_radius = CIRCLE_RADIUS;
    while unplaced > 0 {
        let count = unplaced.min((TAU * ring_radius / spacing) as u32);
        for place in 0..count {
            let offset = Vec2::from_angle(TAU * place as f32 / count as f32) * ring_radius;
            // One whose place a runner is in comes with the next wave.
            if is_clear_of(&runners, MIDDLE + offset, spacing) {
                let stream = if 2 * place < count { Stream::Blue } else { Stream::Orange };
                let traveller = newcomer(game, stream, MIDDLE + offset, age, rng);
                game.travellers.push(Traveller { target: Some(MIDDLE - offset), ..traveller });
            }
        }
        ring_radius -= spacing;
        unplaced -= count;
    }
}

/// Puts the early travellers in random squares of a lattice, one to a square, so that none overlap.
fn scatter(game: &mut RushHour, rng: &mut Random) {
    let hall = game.hall.clone();
    let runners = game.travellers.clone();
    let radius = game.tuning.orca.radius;
    let side = LATTICE_SPACING * radius;
    let lattice = (BOARD / side).as_uvec2();
    let mut free_squares: Vec<u32> = (0..lattice.element_product()).collect();

    for &StartArea { stream, min, max } in &hall.start_areas {
        let wanted = quota(game, stream) as f32 * EARLY_SHARE;
        // Squares that do not suit this stream collect at the front of the list.
        let mut rejected = 0;
        while (game.tally.entered[stream.index()] as f32) < wanted && rejected < free_squares.len()
        {
            let pick = rng.random_range(rejected as u32..free_squares.len() as u32) as usize;
            free_squares.swap(rejected, pick);
            let position = near_centre_of(free_squares[rejected], lattice.x, rng) * side;
            let fits = position.clamp(min, max) == position
                && game.barriers.is_clear(position, ROOM_FROM_WALLS * radius)
                && is_clear_of(&runners, position, side);
            if fits {
                let traveller = newcomer(game, stream, position, 0, rng);
                game.travellers.push(traveller);
                free_squares.swap_remove(rejected);
            } else {
                rejected += 1;
            }
        }
    }
}

/// A random point in the middle three tenths of a square, in a lattice whose squares are 1 wide.
fn near_centre_of(square: u32, columns: u32, rng: &mut Random) -> Vec2 {
    let corner = vec2((square % columns) as f32, (square / columns) as f32);
    corner + 0.35 + 0.3 * vec2(rng.random(), rng.random())
}

fn come_through_doors(game: &mut RushHour, age: u32, rng: &mut Random) {
    let hall = game.hall.clone();
    let radius = game.tuning.orca.radius;
    let most_tries = 2 + 2 * game.tuning.growth as u32;
    let first_newcomer = game.travellers.len();
    for stream in hall.streams() {
        for _ in 0..waiting_outside(game, stream, age).min(most_tries) {
            let door = random_entrance(&hall, stream, rng);
            let position = door.point(rng.random()) + door.inward() * INSIDE_DOOR * radius;
            let newcomers = &game.travellers[first_newcomer..];
            let has_room = game.snapshot.is_clear(position, ROOM_FROM_SNAPSHOT * radius)
                && game.barriers.is_clear(position, ROOM_FROM_WALLS * radius)
                && is_clear_of(newcomers, position, ROOM_FROM_NEWCOMERS * radius);
            if has_room {
                let mut traveller = newcomer(game, stream, position, age, rng);
                traveller.walker.velocity = door.inward() * traveller.pace;
                game.travellers.push(traveller);
            }
        }
    }
}

/// How many of a stream should have come in by now, and have not.
fn waiting_outside(game: &RushHour, stream: Stream, age: u32) -> u32 {
    let is_station = game.hall.layout == Layout::Station;
    let entry_seconds = if is_station { STATION_ENTRY_SECONDS } else { RACE_ENTRY_SECONDS };
    let progress = seconds(age) / (entry_seconds * game.tuning.growth);
    let share_due = (EARLY_SHARE + (1.0 - EARLY_SHARE) * progress).min(1.0);
    let due = (quota(game, stream) as f32 * share_due) as u32;
    due.saturating_sub(game.tally.entered[stream.index()])
}

fn random_entrance(hall: &Hall, stream: Stream, rng: &mut Random) -> Door {
    let doors = || hall.entrances.iter().filter(|door| door.stream == stream);
    let pick = rng.random_range(0..doors().count() as u32) as usize;
    *doors().nth(pick).expect("the pick is less than the count")
}
