//! The screen at the end of a round.

use super::Outcome;
use super::chart::Chart;
use super::record::{Record, is_the_players_side};
use super::verdict::Verdict;
use crate::app::controls::Action;
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::app::{Go, Shared, options};
use crate::common::error::BadInput;
use crate::common::identity::Identity;
use crate::gfx::icons::Icon;
use crate::gfx::theme::{FOOD, FOOTER, GAP, MARGIN, MUTED, WHITE, badge_color};
use crate::gfx::{Layer, Rect, Shape, Tint, Type, grouped};
use crate::scenes::Scene;
use crate::sim::metric::{Metric, Owner, Unit};
use crate::sim::report::Standing;
use glam::{Vec2, vec2};

/// The player may still be mashing buttons, so presses count only after this long without one.
const QUIET_SECONDS: f32 = 0.8;
/// By then even a player who has never stopped has seen the result.
const SEEN_SECONDS: f32 = 5.0;
/// How long the bars and the chart take to fill.
const REVEAL_SECONDS: f32 = 1.2;
const TOP: f32 = 236.0;
const MOST_ROWS: usize = 7;
/// The height of a row of buttons, with the gap above it.
fn button_step(ui: &Ui) -> f32 {
    ui.finger.max(68.0) + GAP
}

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Why,
    TryAgain,
    Again,
    Replay,
    /// Watch if it was played, and play if it was watched.
    Swap,
    Save,
    Leave,
}

/// They have a row of their own, above the rest.
const LOSERS_BUTTONS: [Button; 2] = [Button::Why, Button::TryAgain];

pub struct Results {
    scene: &'static Scene,
    players: usize,
    caption: String,
    standings: Vec<Standing>,
    winner: Option<Identity>,
    headline: [&'static str; 2],
    sentence: String,
    /// The first few metrics that not every kind has one of.
    totals: Vec<Metric>,
    creation: Option<String>,
    /// Whether a lone player was beaten.
    has_lost: bool,

    pub record: Record,
    /// In place of the chart.
    shows_scores: bool,
    focus: usize,
    age: f32,
    /// Seconds since the last press, until that has once been long enough.
    quiet: f32,
}

impl Results {
    pub fn new(stage: &Stage, is_first: bool, shared: &mut Shared) -> Self {
        let launch = &stage.launch;
        let standings = stage.sim().standings();
        let report = stage.sim().report();
        shared.failure =
            stage.sim().failure().map(|cause| BadInput::new(format!("seed {}", stage.seed), cause));
        let named = standings.iter().find(|it| Some(it.who.kind) == report.winner);
        // A scene may name the player's side, and not the player.
        let winner = named.or(report.winner.and(standings.first())).map(|it| it.who);
        let verdict = Verdict {
            standings: &standings,
            winner,
            unit: launch.scene.unit,
            tie_break: stage.sim().tie_break(),
            was_stopped: stage.sim().failure().is_some(),
        };
        let headline = verdict.headline();
        let mut sentence = verdict.sentence();
        let has_lost = stage.players == 1 && winner.is_some_and(|who| !is_the_players_side(who));
        let record = Record::new(stage, winner, is_first, shared);
        // In a team game the player has no row, so their score is told here.
        if let Some(yours) =
            stage.sim().player_score().filter(|_| standings.iter().all(|it| !it.who.is_player()))
        {
            sentence += &format!(" You scored {}.", grouped(yours));
        }
        let totals = report.metrics.into_iter().filter(|it| !matches!(it.owner, Owner::Each(_)));
        Self {
            caption: format!("{}  /  SEED {}", options::summary(launch), stage.seed),
            winner: winner.filter(|_| standings.len() > 1),
            headline,
            sentence,
            shows_scores: true,
            totals: totals.take(4).collect(),
            creation: stage.sim().creation().filter(|_| shared.kiosk.is_none()),
            players: stage.players,
            scene: launch.scene,
            standings,
            record,
            has_lost,
            // Someone who is back from the replay has seen why.
            focus: if has_lost && !is_first { LOSERS_BUTTONS.len() } else { 0 },
            age: 0.0,
            quiet: 0.0,
        }
    }

    fn buttons(&self) -> Vec<Button> {
        let save = self.creation.as_ref().map(|_| Button::Save);
        let first = [Button::Again, Button::Replay, Button::Swap];
        self.upper_row().iter().copied().chain(first).chain(save).chain([Button::Leave]).collect()
    }

    fn upper_row(&self) -> &'static [Button] {
        if self.has_lost { &LOSERS_BUTTONS } else { &[] }
    }

    fn face(&self, button: Button, shared: &Shared) -> (Icon, &'static str) {
        match button {
            Button::Why => (Icon::Spark, "Why did I lose?"),
            Button::TryAgain => (Icon::Previous, "Try again from just before"),
            Button::Again => (Icon::Again, "Again"),
            Button::Replay => (Icon::Previous, "Replay"),
            Button::Swap => (Icon::Play, if self.players > 0 { "Watch" } else { "Play" }),
            Button::Save => (Icon::Down, "Save"),
            Button::Leave => (Icon::Menu, shared.way_out()),
        }
    }

    fn may_be_still_playing(&self, action: Action) -> bool {
        // Nobody plays with the Pause button.
        let wait = if action == Action::Pause { QUIET_SECONDS } else { SEEN_SECONDS };
        self.quiet < QUIET_SECONDS && self.age < wait
    }

    pub(super) fn act(&mut self, action: Action, stage: &Stage, shared: &mut Shared) -> Outcome {
        let is_press = !matches!(action, Action::Hover(_));
        if is_press && self.record.claim(shared) || self.may_be_still_playing(action) {
            self.quiet = if is_press { 0.0 } else { self.quiet };
            return Outcome::Stay;
        } else if self.record.is_open() {
            self.record.act(action, shared);
            return Outcome::Stay;
        }
        let buttons = self.buttons();
        let last = buttons.len() - 1;
        match action {
            Action::XRay => self.shows_scores ^= true,
            Action::Step(way) if way.y != 0 => {
                self.focus = if way.y > 0 { self.focus.max(self.upper_row().len()) } else { 0 };
            }
            Action::Step(way) => {
                self.focus = self.focus.saturating_add_signed(way.x as isize).min(last)
            }
            Action::Hover(item) | Action::Pick { item, .. } => self.focus = item.min(last),
            _ => {}
        }
        let pressed = match action {
            Action::Back | Action::Pause => Button::Leave,
            Action::Rewind => Button::Replay,
            Action::Confirm | Action::Pick { dragged: false, .. } => buttons[self.focus],
            _ => return Outcome::Stay,
        };
        let launch = stage.launch.clone();
        Outcome::Leave(match pressed {
            Button::Again => Go::Play { launch, players: self.players, intro: false },
            Button::Swap => {
                Go::Play { launch, players: usize::from(self.players == 0), intro: true }
            }
            Button::Leave => Go::Menu(launch),
            Button::Why => return Outcome::Debrief,
            Button::TryAgain => return Outcome::TryAgain,
            Button::Replay => return Outcome::Replay,
            Button::Save => {
                if let Some(it) = &self.creation {
                    super::pause::save(it, self.scene, shared);
                }
                return Outcome::Stay;
            }
        })
    }

    pub fn update(&mut self, seconds: f32) {
        self.age += seconds;
        self.quiet += seconds;
    }

    pub fn draw(&self, ui: &mut Ui, chart: &Chart, shared: &Shared) {
        let size = ui.size;
        let scene = self.scene;
        let left = 1.0 - (self.age / REVEAL_SECONDS).min(1.0);
        let shown = 1.0 - left * left;
        self.podium(ui, shown);

        ui.layer = Layer::Interface;
        ui.text(&self.caption, vec2(MARGIN, 50.0), Type::caption().fit(size.x / 2.0));
        let [name, verb] = self.headline;
        let color = self.winner.map_or(MUTED, |who| badge_color(who.badge));
        let style =
            Type::bold(if name.len() > 5 { 72.0 } else { 84.0 }).tracking(0.06).fit(size.x - 900.0);
        let width = ui.text(name, vec2(MARGIN - 2.0, 118.0), style.color(WHITE));
        ui.text(verb, vec2(MARGIN + width + 30.0, 118.0), style.color(color));
        let sentence = format!("{} {}", self.sentence, self.record.words);
        let style = Type::regular(26.0).color(FOOD).fit(size.x - 2.0 * MARGIN);
        ui.text(sentence.trim(), vec2(MARGIN, 188.0), style);

        let bottom = size.y - FOOTER;
        let split = MARGIN + size.x * 0.385;
        let shown_rows =
            super::hud::shortlist(&self.standings, MOST_ROWS, |standing| standing.who.is_player());
        let step = ((bottom - TOP + 12.0) / shown_rows.len() as f32).min(170.0);
        for (line, &(place, standing)) in shown_rows.iter().enumerate() {
            self.row(
                ui,
                Rect::new(MARGIN, TOP + step * line as f32, split - MARGIN, step - 12.0),
                place,
                standing,
                shown,
            );
        }
        let below = TOP + step * shown_rows.len() as f32;
        self.totals(ui, Rect::new(MARGIN, below, split - MARGIN, bottom - below), shown);
        let buttons_height = button_step(ui) * if self.has_lost { 2.0 } else { 1.0 };
        let area = Rect::new(
            split + GAP,
            TOP,
            size.x - MARGIN - split - GAP,
            bottom - TOP - buttons_height,
        );
        if self.record.is_open() {
            return self.record.draw(ui, Rect { h: bottom - TOP, ..area }, shared);
        } else if self.shows_scores && self.record.has_place() {
            self.record.draw(ui, area, shared);
        } else {
            ui.panel(area);
            let title = format!("{} OVER TIME", scene.unit.to_uppercase());
            ui.text(&title, area.point() + vec2(28.0, 31.0), Type::caption());
            chart.draw(ui, area, scene.verb, shown);
        }
        self.draw_buttons(ui, area, shared);
        let other = if self.shows_scores { "Chart" } else { "High scores" };
        let left = [(&[Action::Confirm][..], "Confirm"), (&[], "Choose"), (&[Action::XRay], other)];
        ui.footer(
            &left[..2 + usize::from(self.record.has_place())],
            &[(&[Action::Pause], shared.way_out())],
            Action::Confirm,
        );
    }

    /// In one row or two, below `area`.
    fn draw_buttons(&self, ui: &mut Ui, area: Rect, shared: &Shared) {
        let buttons = self.buttons();
        let (upper, lower) = buttons.split_at(self.upper_row().len());
        let mut item = 0;
        let mut top = area.bottom() + GAP;
        for row in [upper, lower].into_iter().filter(|row| !row.is_empty()) {
            let step = (area.w + GAP) / row.len() as f32;
            for (column, &button) in row.iter().enumerate() {
                let (icon, label) = self.face(button, shared);
                let rect = Rect::new(
                    area.x + step * column as f32,
                    top,
                    step - GAP,
                    button_step(ui) - GAP,
                );
                ui.button(rect, icon, label, item == self.focus);
                ui.item(item, rect, rect);
                item += 1;
            }
            top += button_step(ui);
        }
    }

    /// Two by two, if the standings leave room.
    fn totals(&self, ui: &mut Ui, area: Rect, shown: f32) {
        let step = (area.size() + 12.0) / 2.0;
        for (index, metric) in self.totals.iter().enumerate().filter(|_| area.h > 180.0) {
            let corner = area.point() + step * vec2((index % 2) as f32, (index / 2) as f32);
            let tile = Rect::new(corner.x, corner.y, step.x - 12.0, step.y - 12.0);
            ui.panel(tile);
            let middle = tile.center();
            let room = tile.w - 24.0;
            let growing = metric.value * f64::from(shown);
            let value = if metric.unit == Unit::Count { growing } else { metric.value };
            let reading = Metric { value, ..*metric }.reading();
            let caption = Type::caption().centred().fit(room);
            ui.text(&reading, middle - vec2(0.0, 18.0), Type::mono(38.0).centred().fit(room));
            let words = format!("{}: {}", metric.owner.label(), metric.label).to_uppercase();
            ui.text(&words, middle + vec2(0.0, 24.0), caption);
        }
    }

    /// The first four, sized by their scores.
    fn podium(&self, ui: &mut Ui, shown: f32) {
        let mut x = ui.size.x - 570.0;
        ui.light = vec2(x + 100.0, 110.0);
        for (place, standing) in self.standings.iter().take(4).enumerate() {
            let radius = 22.0
                + 54.0
                    * shown
                    * (standing.score / self.standings[0].score.max(1.0)).sqrt()
                    * if place == 0 { 1.0 } else { 0.65 };
            let at =
                vec2(x + radius, 122.0 + 5.0 * libm::sinf(self.age * 1.3 + place as f32 * 2.0));
            ui.layer = Layer::World;
            (self.scene.portrait)(ui, standing.who, at, radius, self.age + place as f32);
            if Some(standing.who) == self.winner {
                for n in (0..44).map(|n| n as f32) {
                    let way = Vec2::from_angle(n * 2.4);
                    let out = (self.age * 0.5 + n * 0.37).fract();
                    let from = at + way * (radius + 10.0 + 55.0 * out);
                    let color = badge_color(standing.who.badge);
                    ui.draw(Shape::line(from, from + way * 11.0, 2.0).fill(color.faded(1.0 - out)));
                }
                x += 20.0;
            }

            x += 2.0 * radius + 24.0;
        }
    }

    fn row(&self, ui: &mut Ui, rect: Rect, place: usize, standing: &Standing, shown: f32) {
        let who = standing.who;
        let color = badge_color(standing.who.badge);
        let y = rect.center().y;
        let lit = who.is_player() || (self.players == 0 && place == 0);
        ui.tile(rect, f32::from(u8::from(lit)), color);
        ui.text(
            &(place + 1).to_string(),
            vec2(rect.x + 36.0, y),
            Type::mono(42.0).color(if lit { WHITE } else { MUTED }).centred(),
        );
        ui.badge(who.badge, vec2(rect.x + 90.0, y), 17.0);
        ui.text(who.title, vec2(rect.x + 128.0, y - 14.0), Type::bold(26.0).fit(rect.w - 290.0));
        let right = rect.right() - 24.0;
        let width = rect.w * 0.26;
        let note = Type::regular(18.0).color(MUTED).fit(rect.w - width - 164.0);
        ui.text(&standing.note, vec2(rect.x + 128.0, y + 18.0), note);
        ui.text(
            &grouped(standing.score * shown),
            vec2(right, y - 9.0),
            Type::mono(42.0).color(color).right(),
        );
        let share = standing.score * shown / self.standings[0].score.max(1.0);
        ui.bar(Rect::new(right - width, y + 19.0, width, 6.0), share, color);
    }
}
