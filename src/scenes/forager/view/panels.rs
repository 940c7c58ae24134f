//! The map, and the record of a bot's lives and weights.

use super::{Pair, race};
use crate::gfx::theme::{AMBER, DANGER, GAP, MARGIN, MUTED, WHITE, badge_color};
use crate::gfx::{Canvas, Rect, Shape, Tint, Type, clock};
use crate::scenes::Framing;
use crate::scenes::forager::brain::senses::SECTORS;
use crate::scenes::forager::brain::{Learner, Thing};
use crate::scenes::forager::components::{Body, Food, Hunter, Morsel};
use crate::scenes::forager::field::{Creature, FIELD_SIZE, Field};
use crate::scenes::forager::xray;
use crate::sim::{TICKS_PER_SECOND, seconds};
use glam::{Vec2, vec2};

/// The height of the row of panels along the bottom.
pub const STRIP_HEIGHT: f32 = 124.0;
const LIVES_WIDTH: f32 = 300.0;
/// How far below a panel's top the middle of its title is.
const TITLE_DROP: f32 = 21.0;
/// The chart of lives has room for at least this many bars, and shows at most this many.
const FEWEST_BARS: usize = 8;
const MOST_BARS: usize = 24;
/// Until a life is longer than this, it is this that would fill the chart's height.
const LEAST_SCALE_SECONDS: f32 = 64.0;

pub(super) fn draw(canvas: &mut Canvas, field: &Field, pair: &Pair, framing: &Framing) {
    let is_subject_a_bot = !pair.subject.seat.who.is_player();
    let bot = if is_subject_a_bot { &pair.subject } else { &pair.other };
    let top = framing.foot(canvas) - STRIP_HEIGHT;
    let mut lives_area = Rect::new(MARGIN, top, LIVES_WIDTH, STRIP_HEIGHT);

    if framing.sight.is_none() {
        let middle = framing.area.center().x;
        race::draw(canvas, middle, pair);
        // The lives go in the bot's half of the screen.
        if !is_subject_a_bot {
            lives_area.x = middle + 1.5 * GAP;
        }
    } else if let Some(brain) = &bot.brain {
        let left = lives_area.right() + GAP;
        let area = Rect { x: left, w: framing.corner(canvas).x - left, ..lives_area };
        draw_weights(canvas, area, &brain.learner);
    }
    draw_lives(canvas, lives_area, bot);
    if let Some(area) = framing.map {
        draw_map(canvas, area, field);
    }
}

fn draw_map(canvas: &mut Canvas, area: Rect, field: &Field) {
    let scale = ((area.size() - 16.0) / FIELD_SIZE).min_element();
    let on_map = |position: Vec2| area.center() + (position - FIELD_SIZE / 2.0) * scale;
    canvas.panel(area);
    for food in field.world.query::<&Morsel>().with::<&Food>().iter() {
        canvas.draw(Shape::circle(on_map(food.position), 1.0).fill(AMBER.faded(0.5)));
    }
    for hunter in field.world.query::<&Body>().with::<&Hunter>().iter() {
        canvas.draw(Shape::circle(on_map(hunter.position), 2.5).fill(DANGER));
    }
    for creature in field.creatures() {
        canvas.badge(creature.seat.who.badge, on_map(creature.body.position), 6.0);
    }
}

/// The part of a panel that is under its title and inside its margins.
fn plot_area(panel: Rect) -> Rect {
    Rect::new(panel.x + GAP, panel.y + 42.0, panel.w - 2.0 * GAP, panel.h - 56.0)
}

fn draw_lives(canvas: &mut Canvas, area: Rect, bot: &Creature) {
    let note = format!("life {}, {}", bot.lives.count(), clock(bot.lives.age / TICKS_PER_SECOND));
    let note_style = Type::mono(17.0).color(MUTED).right();
    canvas.panel(area);
    canvas.reserve(area);
    canvas.text("ITS LIVES", area.point() + vec2(GAP, TITLE_DROP), Type::caption());
    canvas.text(&note, vec2(area.right() - GAP, area.y + TITLE_DROP), note_style);
    draw_life_bars(canvas, plot_area(area), bot);
}

/// A bar for each life. Heights go by the square root, so that a long one does not flatten the rest.
fn draw_life_bars(canvas: &mut Canvas, plot: Rect, bot: &Creature) {
    let latest = bot.lives.lengths().skip(bot.lives.count().saturating_sub(MOST_BARS));
    let roots: Vec<f32> = latest.map(|length| seconds(length).sqrt()).collect();
    let tallest = roots.iter().copied().fold(LEAST_SCALE_SECONDS.sqrt(), f32::max);
    let spacing = plot.w / roots.len().max(FEWEST_BARS) as f32;
    let color = badge_color(bot.seat.who.badge);

    canvas.rule(plot.x, plot.right(), plot.bottom());
    for (index, root) in roots.iter().enumerate() {
        let height = (plot.h * root / tallest).max(3.0);
        let left = plot.x + spacing * index as f32;
        let bar = Shape::rect(Rect::new(left, plot.bottom() - height, spacing * 0.8, height), 2.0);
        let is_under_way = index + 1 == roots.len();
        canvas.draw(if is_under_way {
            bar.fill(color).stroke(1.5, WHITE)
        } else {
            bar.fill(color.faded(0.6))
        });
    }
}

/// A grid for each kind of thing, side by side.
fn draw_weights(canvas: &mut Canvas, area: Rect, learner: &Learner) {
    canvas.panel(area);
    canvas.reserve(area);
    let plot = plot_area(area);
    let spacing = (area.w - GAP) / Thing::ALL.len() as f32;
    for (index, thing) in Thing::ALL.into_iter().enumerate() {
        let grid = Rect { x: plot.x + spacing * index as f32, w: spacing - GAP, ..plot };
        let title = thing.name().to_uppercase();
        canvas.text(&title, vec2(grid.x, area.y + TITLE_DROP), Type::caption());
        canvas.matrix(grid, SECTORS, &xray::shades(learner, thing));
    }
}
