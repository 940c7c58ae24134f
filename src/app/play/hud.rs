//! The score, the clock and the leaderboard.

use crate::app::stage::Stage;
use crate::common::identity::Identity;
use crate::gfx::theme::{CYAN, DANGER, FOOTER, GROUND, MARGIN, MUTED, TEXT, badge_color};
use crate::gfx::{Canvas, Layer, Rect, Shape, Tint, Type, clock, ease, grouped, time_left};
use crate::scenes::Scene;
use crate::sim::report::Standing;
use crate::sim::{AgentId, TICKS_PER_SECOND};
use glam::{Vec2, vec2};

const ROW_HEIGHT: f32 = 43.0;
const MOST_ROWS: usize = 8;
/// The clock turns red with this many seconds left.
const LAST_SECONDS: u32 = 10;

/// A standing as drawn, easing towards its true score.
struct Row {
    who: Identity,
    score: f32,
}

#[derive(Default)]
pub struct Hud {
    rows: Vec<Row>,
    /// The players', if the camera is on one, easing too.
    score: Option<f32>,
    /// The kind that the camera is on.
    subject: Option<Identity>,
}

/// At most `most` of `ranked` with their places, keeping a line for the one that `matters`.
pub fn shortlist<T>(ranked: &[T], most: usize, matters: impl Fn(&T) -> bool) -> Vec<(usize, &T)> {
    let last = ranked.iter().position(matters).unwrap_or(0).max(most - 1);
    ranked.iter().enumerate().filter(|&(place, _)| place < most - 1 || place == last).collect()
}

impl Hud {
    pub fn map_area(size: Vec2) -> Rect {
        Rect::new(size.x - MARGIN - 230.0, size.y - FOOTER - 170.0, 230.0, 158.0)
    }

    pub fn update(&mut self, stage: &Stage, player: Option<AgentId>, seconds: f32) {
        let eased = |Standing { who, score, .. }| {
            let shown = self.rows.iter().find(|row| row.who == who).map_or(score, |row| row.score);
            Row { who, score: shown + (score - shown) * ease(12.0, seconds) }
        };
        self.rows = stage.sim().standings().into_iter().map(eased).collect();
        self.rows.sort_by(|a, b| b.score.total_cmp(&a.score));
        self.subject = player.or(stage.framing.subject).and_then(|id| stage.sim().who(id));
        let on_player = stage.framing.subject.is_some_and(|id| {
            stage.agent(id).map_or(player == Some(id), |agent| agent.player.is_some())
        });
        let shown = self.score;
        self.score = stage.sim().player_score().filter(|_| on_player).map(|score| {
            shown.map_or(score, |shown| shown + (score - shown) * ease(12.0, seconds))
        });
    }

    /// The score, the clock and the leaderboard. In a `narrow` area the clock has the score's place.
    fn areas(&self, size: Vec2, narrow: Option<Rect>) -> [Rect; 3] {
        let (clock, right) = narrow
            .map_or((size.x / 2.0 - 92.0, size.x - MARGIN), |area| (area.x + 70.0, area.right()));
        let rows = self.rows.len().min(MOST_ROWS) as f32;
        [
            Rect::new(MARGIN, MARGIN, 300.0, 90.0),
            Rect::new(clock, MARGIN, 184.0, 72.0),
            Rect::new(right - 290.0, MARGIN, 290.0, 62.0 + ROW_HEIGHT * rows),
        ]
    }

    /// Keeps the world's labels out from under the interface.
    pub fn reserve(&self, canvas: &mut Canvas, narrow: Option<Rect>) {
        let footer = Rect::new(0.0, canvas.size.y - FOOTER, canvas.size.x, FOOTER);
        let areas = self
            .areas(canvas.size, narrow)
            .into_iter()
            .chain([Self::map_area(canvas.size), footer]);
        for area in areas {
            canvas.reserve(area);
        }
    }

    fn score(&self, canvas: &mut Canvas, scene: &Scene, score: Rect, driving: bool) {
        canvas.draw(Shape::halo(score.point() + vec2(50.0, 30.0), vec2(420.0, 220.0), GROUND));
        canvas.text(&scene.title.to_uppercase(), vec2(score.x, score.y + 10.0), Type::caption());
        let at = vec2(score.x, score.y + 58.0);
        match (self.score.filter(|_| !driving), self.subject) {
            (Some(points), _) => {
                let width = canvas.text(&grouped(points), at, Type::mono(66.0));
                let unit = if scene.has_leaderboard { scene.unit } else { "" };
                canvas.text(unit, at + vec2(width + 12.0, 14.0), Type::regular(22.0).color(MUTED));
            }
            (None, Some(who)) if !who.is_player() => {
                let verb = if driving { "Driving" } else { "Watching" };
                let width = canvas.text(verb, at - vec2(0.0, 8.0), Type::regular(30.0));
                canvas.text(
                    who.label,
                    at + vec2(width + 9.0, -8.0),
                    Type::bold(30.0).color(badge_color(who.badge)),
                );
            }
            (None, _) => {}
        }
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        stage: &Stage,
        pace: &str,
        narrow: Option<Rect>,
        driving: bool,
    ) {
        canvas.layer = Layer::Interface;
        let scene = stage.launch.scene;
        let [score, timer, board] = self.areas(canvas.size, narrow);
        if narrow.is_none() {
            self.score(canvas, scene, score, driving);
        }
        let style = Type::regular(20.0).color(CYAN).centred();
        if !scene.has_leaderboard {
            // A board reaches up to where this would be.
            let y = if stage.has_cursor() { MARGIN - 20.0 } else { MARGIN + 120.0 };
            canvas.text(pace, vec2(narrow.unwrap_or(canvas.bounds()).center().x, y), style);
            return;
        }
        canvas.text(pace, vec2(timer.center().x, timer.bottom() + 22.0), style);
        // An endless round counts up.
        let tick = stage.sim().tick();
        let length = stage.sim().length();
        let left = length.map_or(tick, |length| length.saturating_sub(tick));
        let seconds = left.div_ceil(TICKS_PER_SECOND);
        let (digits, bar) = if length.is_some() && seconds <= LAST_SECONDS {
            (DANGER, DANGER)
        } else {
            (TEXT, CYAN)
        };
        canvas.panel(timer);
        canvas.text(
            &if length.is_some() { time_left(seconds) } else { clock(seconds) },
            timer.center() - vec2(0.0, 6.0),
            Type::mono(42.0).color(digits).centred(),
        );
        canvas.bar(
            Rect::new(timer.x + 24.0, timer.bottom() - 16.0, timer.w - 48.0, 4.0),
            length.map_or(1.0, |length| left as f32 / length as f32),
            bar,
        );

        self.leaderboard(canvas, board, scene.unit);
    }

    fn leaderboard(&self, canvas: &mut Canvas, area: Rect, unit: &str) {
        canvas.panel(area);
        let used = canvas.text("LEADERBOARD", area.point() + vec2(24.0, 30.0), Type::caption());
        let each = Type::regular(15.0).color(MUTED).right().fit(area.w - used - 56.0);
        canvas.text(&format!("{unit} each"), vec2(area.right() - 24.0, area.y + 30.0), each);
        let best = self.rows.iter().map(|row| row.score).fold(1.0, f32::max);
        for (line, (rank, row)) in
            shortlist(&self.rows, MOST_ROWS, |row| Some(row.who) == self.subject)
                .into_iter()
                .enumerate()
        {
            let y = area.y + 69.0 + ROW_HEIGHT * line as f32;
            let color = badge_color(row.who.badge);

            if Some(row.who) == self.subject {
                canvas.draw(
                    Shape::rect(Rect::new(area.x + 10.0, y - 18.0, area.w - 20.0, 42.0), 6.0)
                        .fill(color.faded(0.13)),
                );
            }
            let text = if row.who.is_extra() { MUTED } else { TEXT };
            canvas.text(
                &(rank + 1).to_string(),
                vec2(area.x + 24.0, y),
                Type::mono(16.0).color(MUTED),
            );
            canvas.badge(row.who.badge, vec2(area.x + 54.0, y), 8.5);
            canvas.text(
                row.who.label,
                vec2(area.x + 74.0, y),
                Type::bold(18.0).tracking(0.04).color(text).fit(124.0),
            );
            canvas.text(
                &grouped(row.score),
                vec2(area.right() - 24.0, y),
                Type::mono(20.0).color(text).right(),
            );
            canvas.bar(
                Rect::new(area.x + 74.0, y + 12.0, area.w - 98.0, 4.0),
                row.score / best,
                color,
            );
        }
    }
}
