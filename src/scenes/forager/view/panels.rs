//! The scores, the map, and the record of the learner's lives and weights.

use crate::gfx::theme::{
    AMBER, DANGER, FOOTER, GAP, GROUND, IDLE, MARGIN, MUTED, WHITE, badge_color,
};
use crate::gfx::widgets::countdown;
use crate::gfx::{Canvas, Rect, Shape, Tint, Type, clock, inset};
use crate::scenes::Framing;
use crate::scenes::forager::eyes::{SECTORS, SENSES};
use crate::scenes::forager::field::SIZE;
use crate::scenes::forager::sim::{Meadow, Seat};
use crate::sim::{Sim, TICKS_PER_SECOND, seconds};
use glam::{Vec2, vec2};

pub const STRIP: f32 = 124.0;
const MOST_BARS: usize = 24;

pub fn draw(game: &Meadow, shown: usize, framing: &Framing, canvas: &mut Canvas) {
    let area = framing.area;
    let (right, bottom) = (framing.corner(canvas).x, framing.foot(canvas));
    if !framing.has_captions() {
        return;
    }
    let time = countdown("TIME", game.length().unwrap_or(0) - game.tick());
    let seat = &game.seats[if game.seats[shown].learner.is_some() { shown } else { 0 }];
    let mut strip = Rect::new(MARGIN, bottom - STRIP, 300.0, STRIP);
    canvas.draw(Shape::halo(vec2(right - 100.0, MARGIN + 30.0), vec2(320.0, 150.0), GROUND));
    if framing.sight.is_some() {
        let scores = game
            .seats
            .iter()
            .map(|it| (it.who.label, it.meals.len().to_string(), badge_color(it.who.badge)));
        canvas.readouts(framing.corner(canvas), &scores.chain([time]).collect::<Vec<_>>());
        let x = strip.right() + GAP;
        weights(canvas, Rect { x, w: right - x, ..strip }, seat);
    } else {
        let twin = game.twin.iter().map(|twin| {
            ("UNTAUGHT TWIN", twin.seat.meals.len().to_string(), badge_color(twin.seat.who.badge))
        });
        canvas.readouts(framing.corner(canvas), &twin.chain([time]).collect::<Vec<_>>());
        race(canvas, area.center().x, [shown, shown ^ 1].map(|it| &game.seats[it]));
        // It goes in the learner's half.
        if game.seats[shown].learner.is_none() {
            strip.x = area.center().x + 1.5 * GAP;
        }
    }
    lives(canvas, strip, seat);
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

/// The two scores, either side of the divide, over a bar that the leader has more of.
fn race(canvas: &mut Canvas, middle: f32, seats: [&Seat; 2]) {
    let (board, foot) = (Rect::new(middle - 200.0, MARGIN - 16.0, 400.0, 124.0), canvas.size.y);
    canvas.draw(
        Shape::line(vec2(middle, 0.0), vec2(middle, foot - FOOTER), 8.0)
            .fill(GROUND)
            .stroke(1.5, IDLE),
    );
    canvas.panel(board);
    canvas.reserve(board);
    let meals = seats.map(|it| it.meals.len() as f32 + 1.0);
    let (bar, share) = (
        Rect::new(board.x + GAP, board.y + 76.0, board.w - 2.0 * GAP, 12.0),
        meals[0] / (meals[0] + meals[1]),
    );
    let parts = [
        Rect { w: bar.w * share, ..bar },
        Rect { x: bar.x + bar.w * share, w: bar.w * (1.0 - share), ..bar },
    ];
    for ((seat, side), part) in seats.into_iter().zip([-1.0, 1.0]).zip(parts) {
        let (color, at) =
            (badge_color(seat.who.badge), |far: f32| vec2(middle + side * far, board.y + 40.0));
        canvas.text(
            &seat.meals.len().to_string(),
            at(46.0),
            Type::mono(54.0).color(color).centred().fit(80.0),
        );
        canvas.text(seat.who.label, at(138.0), Type::bold(20.0).color(color).centred().fit(96.0));
        canvas.draw(Shape::rect(inset(part, 1.0), 5.0).fill(color));
    }
    let style = Type::regular(17.0).color(MUTED).centred();
    canvas.text("meals in the last minute", vec2(middle, board.bottom() - 19.0), style);
}
