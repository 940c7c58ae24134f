//! The scores, a window on the learner for its teacher, and the record of its lives.

use super::figures;
use crate::gfx::theme::{
    AMBER, DANGER, FOOTER, GAP, GROUND, MARGIN, MUTED, REWARD, TEXT, WHITE, badge_color,
};
use crate::gfx::{Canvas, Rect, Shape, Tint, Type, clock, inset};
use crate::scenes::Framing;
use crate::scenes::forager::eyes::{SECTORS, SENSES};
use crate::scenes::forager::field::SIZE;
use crate::scenes::forager::sim::{Meadow, Seat};
use crate::sim::{Sim, TICKS_PER_SECOND, seconds, ticks};
use glam::{Vec2, vec2};

pub const STRIP: f32 = 124.0;
const MOST_BARS: usize = 24;

pub fn draw(game: &Meadow, shown: usize, framing: &Framing, canvas: &mut Canvas) {
    let area = framing.area;
    let (right, bottom) = (
        area.right().min(canvas.size.x - MARGIN),
        area.bottom().min(canvas.size.y - FOOTER - 12.0),
    );
    if framing.scores.is_none() && framing.sight.is_none() {
        return;
    }
    let left = game.length().unwrap_or(0) - game.tick();
    let scores = game
        .seats
        .iter()
        .map(|it| (it.who.label, it.meals.len().to_string(), badge_color(it.who.badge)));
    let all: Vec<_> = [("TIME", clock(left.div_ceil(TICKS_PER_SECOND)), TEXT)]
        .into_iter()
        .chain(scores)
        .collect();
    canvas.draw(Shape::halo(vec2(right - 160.0, MARGIN + 30.0), vec2(420.0, 170.0), GROUND));
    canvas.readouts(vec2(right, MARGIN), &all);
    canvas.text(
        "meals in the last minute",
        vec2(right, MARGIN + 80.0),
        Type::regular(17.0).color(MUTED).right(),
    );

    let seat = &game.seats[if game.seats[shown].learner.is_some() { shown } else { 0 }];
    let strip = Rect::new(MARGIN, bottom - STRIP, 300.0, STRIP);
    lives(canvas, strip, seat);
    if framing.sight.is_some() {
        let x = strip.right() + GAP;
        weights(canvas, Rect { x, w: right - x, ..strip }, seat);
    } else if game.seats[shown].learner.is_none() && framing.map.is_some() {
        window(canvas, Rect::new(MARGIN, strip.y - GAP - 250.0, 300.0, 250.0), game);
    }
    if let Some(map) = framing.map {
        canvas.panel(map);
        let place = |at: Vec2| {
            map.center() + (at - SIZE / 2.0) * ((map.size() - 16.0) / SIZE).min_element()
        };
        game.field
            .foods
            .iter()
            .for_each(|&it| canvas.draw(Shape::circle(place(it), 1.0).fill(AMBER.faded(0.5))));
        game.field
            .hunters
            .iter()
            .for_each(|it| canvas.draw(Shape::circle(place(it.position), 2.5).fill(DANGER)));
        game.seats
            .iter()
            .for_each(|it| canvas.badge(it.who.badge, place(it.creature.position), 6.0));
    }
}

fn titled(canvas: &mut Canvas, area: Rect, title: &str, note: &str) {
    canvas.panel(area);
    canvas.reserve(area);
    canvas.text(title, area.point() + vec2(GAP, 21.0), Type::caption());
    canvas.text(
        note,
        vec2(area.right() - GAP, area.y + 21.0),
        Type::mono(17.0).color(MUTED).right(),
    );
}

/// A bar for each life. Heights go by the square root, so that a long one does not flatten the rest.
fn lives(canvas: &mut Canvas, area: Rect, seat: &Seat) {
    let count = seat.lives.len() + 1;
    titled(
        canvas,
        area,
        "ITS LIVES",
        &format!("life {count}, {}", clock(seat.creature.age / TICKS_PER_SECOND)),
    );
    let lives: Vec<f32> = seat
        .all_lives()
        .skip(count.saturating_sub(MOST_BARS))
        .map(|it| seconds(it).sqrt())
        .collect();
    let (plot, color) = (
        Rect::new(area.x + GAP, area.y + 42.0, area.w - 2.0 * GAP, area.h - 56.0),
        badge_color(seat.who.badge),
    );
    let (step, most) =
        (plot.w / lives.len().max(8) as f32, lives.iter().copied().fold(8.0, f32::max));
    canvas.rule(plot.x, plot.right(), plot.bottom());
    for (index, life) in lives.iter().enumerate() {
        let high = (plot.h * life / most).max(3.0);
        let bar = Shape::rect(
            Rect::new(plot.x + step * index as f32, plot.bottom() - high, step * 0.8, high),
            2.0,
        );
        canvas.draw(if index + 1 < lives.len() {
            bar.fill(color.faded(0.6))
        } else {
            bar.fill(color).stroke(1.5, WHITE)
        });
    }
}

fn weights(canvas: &mut Canvas, area: Rect, seat: &Seat) {
    let Some(learner) = &seat.learner else { return };
    canvas.panel(area);
    canvas.reserve(area);
    let step = (area.w - GAP) / SENSES.len() as f32;
    for (sense, name) in SENSES.iter().enumerate() {
        let x = area.x + GAP + step * sense as f32;
        canvas.text(&name.to_uppercase(), vec2(x, area.y + 21.0), Type::caption());
        canvas.matrix(
            Rect::new(x, area.y + 42.0, step - GAP, area.h - 56.0),
            SECTORS,
            &learner.shades(sense),
        );
    }
}

/// The learner's surroundings, turned so that it heads up.
fn window(canvas: &mut Canvas, area: Rect, game: &Meadow) {
    const ZOOM: f32 = 0.55;
    let seat = &game.seats[0];
    let Some(learner) = &seat.learner else { return };
    titled(canvas, area, "THE LEARNER", "");
    let (eye, inner) = (
        vec2(area.center().x, area.bottom() - 40.0),
        inset(Rect { y: area.y + 28.0, h: area.h - 28.0, ..area }, 10.0),
    );
    let heading = seat.creature.heading;
    let place = |at: Vec2| {
        let offset = (at - seat.creature.position) * ZOOM;
        Some(eye + vec2(heading.perp_dot(offset), -heading.dot(offset)))
            .filter(|&it| inner.contains(it))
    };
    let faced = vec2(heading.perp_dot(learner.faced), -heading.dot(learner.faced));
    figures::fan(
        canvas,
        &learner.sight,
        eye,
        [Vec2::NEG_Y, faced],
        ZOOM,
        badge_color(seat.who.badge),
    );
    let field = &game.field;
    let harms = field
        .poisons
        .iter()
        .map(|&it| (it, 3.5))
        .chain(field.hunters.iter().map(|it| (it.position, 9.0)));
    let things = field
        .foods
        .iter()
        .map(|&it| (it, 3.5, WHITE))
        .chain(harms.map(|(at, size)| (at, size, DANGER)));
    for (at, size, color) in things {
        place(at).into_iter().for_each(|at| canvas.draw(Shape::circle(at, size).fill(color)));
    }
    figures::creature(canvas, seat.who, eye, Vec2::NEG_Y, 11.0, seconds(game.tick()));
    if let Some(reward) = learner.last_reward.filter(|it| game.tick() < it.tick + ticks(0.8)) {
        let color = if reward.amount > 0.0 { REWARD } else { DANGER };
        canvas.draw(
            Shape::rect(area, 10.0)
                .stroke(2.0, color.faded(1.0 - seconds(game.tick() - reward.tick) / 0.8)),
        );
        canvas.text(
            reward.cause,
            vec2(area.right() - GAP, area.y + 21.0),
            Type::bold(18.0).color(color).right(),
        );
    }
}
