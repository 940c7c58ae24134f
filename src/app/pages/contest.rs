//! "Which mind is best?": a tournament that is played a slice at a time, and drawn as it fills.

use crate::app::options;
use crate::app::ui::Ui;
use crate::common::identity::Identity;
use crate::common::words::counted;
use crate::gfx::theme::{CYAN, EDGE, FOOTER, GAP, GROUND, MARGIN, MUTED, WHITE, badge_color};
use crate::gfx::{Color, Rect, Shape, Tint, Type, grouped};
use crate::launch::Launch;
use crate::platform::now;
use crate::sim::input::Input;
use crate::sim::outside::{Forfeited, Programs, Wait};
use crate::sim::stats::{Summary, share_interval};
use crate::sim::tournament::{Outcome, Tally};
use crate::sim::{Output, Sim};
use glam::vec2;
use std::task::Poll;

const ROUNDS: usize = 100;
/// Rounds get half of each frame, within these bounds in seconds. The web has no threads.
const SHORTEST_SLICE: f32 = 0.008;
const LONGEST_SLICE: f32 = 0.03;
const TOP: f32 = 176.0;

pub struct Contest {
    launch: Launch,
    round: Box<dyn Sim>,
    programs: Programs,
    tally: Tally,
    last_forfeit: Option<Forfeited>,
    /// The kinds in a fixed order, so that rows keep still while their bars race.
    kinds: Vec<Identity>,
}

fn round(launch: &Launch, played: usize) -> Box<dyn Sim> {
    launch.scene.start(&launch.setup(played as u64 + 1, 0))
}

impl Contest {
    pub fn new(mut launch: Launch) -> Self {
        launch.drop_absent_programs();
        let round = round(&launch, 0);
        let mut kinds: Vec<_> = round.standings().iter().map(|standing| standing.who).collect();
        kinds.sort_by_key(Identity::is_extra);
        Self {
            programs: launch.programs(),
            launch,
            round,
            tally: Tally::new(ROUNDS),
            last_forfeit: None,
            kinds,
        }
    }

    /// With another set-up, since a file has been loaded.
    pub fn start_again(&mut self, launch: Launch) {
        *self = Self::new(launch);
    }

    fn rounds(&self) -> usize {
        self.tally.runs()
    }

    /// For `MINDCADE_LOG`.
    pub fn status(&self) -> String {
        let ranking: Vec<_> = self.tally.wins().iter().map(|(who, _)| who.kind).collect();
        format!("contest rounds={} ranking={}", self.rounds(), ranking.join(","))
    }

    pub fn update(&mut self, seconds: f32) {
        let began = now();
        let slice = f64::from((seconds / 2.0).clamp(SHORTEST_SLICE, LONGEST_SLICE));
        let mut out = Output::default();
        while self.rounds() < ROUNDS
            && self.round.failure().is_none()
            && (now() - began).abs() < slice
        {
            let Poll::Ready(replies) = self.programs.poll(&*self.round, Wait::Briefly) else {
                continue;
            };
            self.round.step(&Input { replies, ..Input::default() }, &mut out);
            out.events.clear();
            if self.round.finished() && self.round.failure().is_none() {
                self.tally.add(Outcome::of(&*self.round));
                self.last_forfeit =
                    self.round.roll().forfeits.first().cloned().or(self.last_forfeit.take());
                self.round = round(&self.launch, self.rounds());
                self.programs = self.launch.programs();
            }
        }
    }

    fn verdict(&self, wins: &[(Identity, usize)]) -> String {
        if let Some(failure) = self.round.failure() {
            return format!("Stopped {failure}");
        }
        let runs = self.rounds();
        let so_far = if runs < ROUNDS { " so far" } else { "" };
        let of_all = counted(runs, "round");
        let sentence = match wins {
            _ if runs == 0 => return "The bots are playing the first round.".into(),
            [] | [_] => return "It takes two kinds of bot to make a contest.".into(),
            &[(best, most), (next, fewer), ..] => {
                let [best_at_worst, _] = share_interval(most, runs);
                let [_, next_at_best] = share_interval(fewer, runs);
                if best_at_worst > next_at_best {
                    format!("Clearly best{so_far}: {}, with {most} of {of_all}.", best.label)
                } else {
                    format!(
                        "Too close to call{so_far}: {} for {} against {fewer} for {} could be luck.",
                        counted(most, "win"),
                        best.label,
                        next.label
                    )
                }
            }
        };
        if let Some(Forfeited { kind, .. }) = self.last_forfeit {
            return format!("{sentence} The program {kind} has forfeited at least one.");
        }
        match self.tally.undecided() {
            0 => sentence,
            draws => format!("{sentence} {} had no winner.", counted(draws, "round")),
        }
    }

    pub fn draw(&self, ui: &mut Ui) {
        let wins = self.tally.wins();
        let runs = self.rounds();
        let width = ui.size.x - 2.0 * MARGIN;
        super::heading(
            ui,
            &options::summary(&self.launch),
            "Which mind is best?",
            &self.verdict(&wins),
        );
        let right = MARGIN + width;
        ui.text(&format!("{runs}/{ROUNDS} rounds"), vec2(right, 78.0), Type::mono(34.0).right());
        let this_round =
            self.round.length().map_or(0.0, |all| self.round.tick() as f32 / all as f32);
        ui.bar(
            Rect::new(right - 300.0, 104.0, 300.0, 6.0),
            (runs as f32 + this_round) / ROUNDS as f32,
            CYAN,
        );
        let strip = Rect::new(MARGIN, ui.size.y - FOOTER - 76.0, width, 76.0);
        let line = self.launch.command_line("tournament", &format!("--seeds 1..{ROUNDS}"));
        ui.command(strip, "THE SAME", &line, &self.launch.left_out_of_command());

        let panel = Rect::new(MARGIN, TOP, width, strip.y - GAP - TOP);
        ui.panel(panel);
        let kinds = &self.kinds;
        let rows = Rect { y: panel.y + 58.0, h: panel.h - 58.0 - 48.0, ..panel };
        let split = panel.x + panel.w * 0.56;
        let bars = Rect::new(panel.x + 290.0, rows.y, split - panel.x - 290.0 - 130.0, rows.h);
        let dots = Rect::new(split, rows.y, panel.right() - split - 48.0, rows.h);
        let best = kinds
            .iter()
            .flat_map(|who| self.tally.scores(*who))
            .map(|(score, _)| score)
            .fold(4.0, f32::max);
        let most = 4.0 * crate::gfx::round_step(best / 4.0);
        let unit = format!("FINAL {}, A DOT FOR EACH ROUND", self.launch.scene.unit.to_uppercase());
        axis(ui, bars, "ROUNDS WON", |share| format!("{:.0}%", share * 100.0));
        axis(ui, dots, &unit, |share| grouped(share * most));
        let key =
            "White: the 95% interval, of the share of wins and of the mean. Solid dots are wins.";
        ui.text(key, vec2(right, strip.bottom() + 37.0), Type::regular(19.0).color(MUTED).right());

        let draws = self.tally.undecided();
        let step = rows.h / (kinds.len() + usize::from(draws > 0)) as f32;
        // With many rows, their words shrink to fit.
        let scale = (step / 52.0).min(1.0);
        let name_style = Type::bold((26.0 * scale).max(16.0)).fit(196.0);
        let count_style = Type::mono(42.0 * scale).right();
        if draws > 0 {
            let y = rows.bottom() - step / 2.0;
            let bar = Rect::new(bars.x, y - 8.0, bars.w * draws as f32 / runs as f32, 16.0);
            ui.text("Draws", vec2(panel.x + 78.0, y), name_style.color(MUTED));
            ui.draw(Shape::rect(bar, 5.0).fill(MUTED));
            ui.text(&draws.to_string(), vec2(bars.right() + 84.0, y), count_style.color(MUTED));
        }
        for (row, &who) in kinds.iter().enumerate() {
            let y = rows.y + step * (row as f32 + 0.5);
            let color = badge_color(who.badge);
            let half = (step * 0.3).min(30.0);
            ui.badge(who.badge, vec2(panel.x + 46.0, y), 15.0 * scale);
            ui.text(who.title, vec2(panel.x + 78.0, y), name_style);
            let won = wins.iter().find(|&&(kind, _)| kind == who).map_or(0, |&(_, won)| won);
            let bar =
                Rect::new(bars.x, y - half, bars.w * won as f32 / runs.max(1) as f32, 2.0 * half);
            ui.draw(Shape::rect(Rect { w: bar.w.max(3.0), ..bar }, 5.0).fill(color).glow(14.0));
            ui.text(&won.to_string(), vec2(bars.right() + 84.0, y), count_style.color(color));
            whisker(ui, share_interval(won, runs).map(|share| bars.x + bars.w * share as f32), y);

            let x = |score: f32| dots.x + dots.w * (score / most).clamp(0.0, 1.0);
            for (n, (score, won)) in self.tally.scores(who).enumerate() {
                let dot = Shape::circle(
                    vec2(x(score), y + half * 2.4 * ((n as f32 * 0.618).fract() - 0.5)),
                    4.5,
                );
                ui.draw(if won { dot.fill(color) } else { dot.stroke(1.4, color.faded(0.6)) });
            }
            if let Some(summary) =
                Summary::of(self.tally.scores(who).map(|(score, _)| score.into()))
            {
                whisker(ui, summary.interval.map(|end| x(end as f32)), y);
            }
        }
    }
}

fn axis(ui: &mut Ui, area: Rect, title: &str, label: impl Fn(f32) -> String) {
    ui.text(title, vec2(area.x, area.y - 26.0), Type::caption());
    for share in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let x = area.x + area.w * share;
        ui.draw(Shape::line(vec2(x, area.y), vec2(x, area.bottom()), 1.2).fill(EDGE));
        ui.text(
            &label(share),
            vec2(x, area.bottom() + 22.0),
            Type::mono(16.0).color(MUTED).centred(),
        );
    }
}

fn whisker(ui: &mut Ui, [left, right]: [f32; 2], y: f32) {
    let strokes: [(f32, Color); 2] = [(6.0, GROUND), (2.5, WHITE)];
    for (width, color) in strokes {
        ui.draw(Shape::line(vec2(left, y), vec2(right, y), width).fill(color));
        for x in [left, right] {
            ui.draw(Shape::line(vec2(x, y - 9.0), vec2(x, y + 9.0), width).fill(color));
        }
    }
}
