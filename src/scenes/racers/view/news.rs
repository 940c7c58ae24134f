//! The starting lights, and a line of words, in the middle of the track.

use crate::gfx::camera::Camera;
use crate::gfx::theme::{CYAN, DANGER, MUTED, PANEL, TEXT};
use crate::gfx::{Canvas, Color, Shape, Type};
use crate::scenes::racers::game::{Phase, Racers};
use crate::scenes::racers::population::{Population, Transfer};
use crate::scenes::racers::racer::Racer;
use crate::scenes::racers::scores;
use crate::scenes::racers::systems::driving::is_hurrying;
use crate::scenes::racers::systems::races::COUNTDOWN_TICKS;
use glam::{Vec2, vec2};

/// The result of a champion's trial stays up for this many generations.
const TRIAL_NEWS_GENERATIONS: u32 = 3;
/// A car that goes back along the track any slower may only have bounced.
const WRONG_WAY_SPEED: f32 = 20.0;

pub fn draw(canvas: &mut Canvas, camera: &Camera, game: &Racers) {
    let [least, most] = game.course.track.bounds();
    let mut at = camera.to_canvas(least.midpoint(most));
    if let Phase::Grid { ticks_left } = game.phase {
        draw_lights(canvas, at, ticks_left);
        at.y += 56.0;
    }
    if let Some((words, color)) = most_worth_saying(game) {
        canvas.pill(&words, &[at], Type::bold(20.0), color, false);
    }
}

fn draw_lights(canvas: &mut Canvas, middle: Vec2, ticks_left: u32) {
    let lit = 3 - 3 * ticks_left / (COUNTDOWN_TICKS + 1);
    for light in 0..3 {
        let shape = Shape::circle(middle + vec2(64.0 * (light as f32 - 1.0), 0.0), 24.0);
        canvas.draw(if light < lit {
            shape.fill(DANGER).glow(14.0)
        } else {
            shape.fill(PANEL).stroke(2.0, MUTED)
        });
    }
}

fn most_worth_saying(game: &Racers) -> Option<(String, Color)> {
    if let Some(flaw) = game.pen.as_ref().and_then(|pen| pen.refusal) {
        return Some((format!("No track: {}", flaw.words()), DANGER));
    }
    if game.players().count() == 1
        && let Some(news) = game.players().find_map(|player| of_player(game, player))
    {
        return Some(news);
    }
    if is_hurrying(game) && game.hurried_generations > 0 {
        return Some(("Fast forward".into(), TEXT));
    }
    Some((of_trial(&game.population)?, TEXT))
}

fn of_player(game: &Racers, player: &Racer) -> Option<(String, Color)> {
    if let Some(seconds) = player.lap_seconds() {
        let beaten = scores::cars_beaten(game, player);
        let cars = game.population.cars.len();
        return Some((format!("{seconds:.2} s, ahead of {beaten} of {cars}"), CYAN));
    }
    let forward = game.course.track.gate(player.car.cell).forward;
    let is_going_back = player.car.velocity.dot(forward) < -WRONG_WAY_SPEED;
    (player.is_racing() && is_going_back).then(|| ("Wrong way".into(), DANGER))
}

fn of_trial(population: &Population) -> Option<String> {
    if population.generations_here > TRIAL_NEWS_GENERATIONS {
        return None;
    }
    let result = match population.transfer {
        Transfer::None => return None,
        Transfer::Pending => return Some("The champion is on trial".into()),
        Transfer::Tried { lap_seconds: Some(seconds), .. } => format!("lapped in {seconds:.1} s"),
        Transfer::Tried { share, .. } => format!("got {}", scores::of_the_way(share)),
    };
    Some(format!("In its trial here, the champion {result}"))
}
