//! The screen at the end of a round.

mod draw;

use super::Outcome;
use super::record::{Record, is_the_players_side};
use super::verdict::Verdict;
use crate::app::controls::Action;
use crate::app::stage::Stage;
use crate::app::{Go, Shared, options};
use crate::common::error::BadInput;
use crate::common::identity::Identity;
use crate::gfx::grouped;
use crate::launch::Moment;
use crate::scenes::Scene;
use crate::sim::metric::{Metric, Owner};
use crate::sim::report::Standing;

/// The player may still be mashing buttons, so presses count only after this long without one.
const QUIET_SECONDS: f32 = 0.8;
/// By then even a player who has never stopped has seen the result.
const SEEN_SECONDS: f32 = 5.0;

#[derive(Clone, Copy, PartialEq)]
enum Button {
    Why,
    TryAgain,
    Again,
    Replay,
    /// Watch if it was played, and play if it was watched.
    Swap,
    Save,
    SaveReplay,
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
    can_save_replay: bool,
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
        let named = standings.iter().find(|standing| Some(standing.who.kind) == report.winner);
        // A scene may name the player's side, and not the player.
        let winner = named.or(report.winner.and(standings.first())).map(|standing| standing.who);
        let verdict = Verdict {
            standings: &standings,
            winner,
            unit: launch.scene.unit,
            tie_break: stage.sim().tie_break(),
            was_stopped: stage.sim().failure().is_some(),
            is_walkover: standings
                .get(1)
                .is_some_and(|second| stage.sim().roll().forfeit_of(second.who.kind).is_some()),
        };
        let headline = verdict.headline();
        let mut sentence = verdict.sentence();
        let has_lost = stage.players == 1 && winner.is_some_and(|who| !is_the_players_side(who));
        let record = Record::new(stage, winner, is_first, shared);
        // In a team game the player has no row, so their score is told here.
        if let Some(yours) = stage
            .sim()
            .player_score()
            .filter(|_| standings.iter().all(|standing| !standing.who.is_player()))
        {
            sentence += &format!(" You scored {}.", grouped(yours));
        }
        let totals =
            report.metrics.into_iter().filter(|metric| !matches!(metric.owner, Owner::Each(_)));
        Self {
            caption: format!("{}  /  SEED {}", options::summary(launch), stage.seed),
            winner: winner.filter(|_| standings.len() > 1),
            headline,
            sentence,
            shows_scores: true,
            totals: totals.take(4).collect(),
            creation: stage.sim().creation().filter(|_| shared.kiosk.is_none()),
            can_save_replay: shared.kiosk.is_none(),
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
            Action::XRay => self.shows_scores = !self.shows_scores,
            Action::Step(direction) if direction.y != 0 => {
                self.focus =
                    if direction.y > 0 { self.focus.max(self.upper_row().len()) } else { 0 };
            }
            Action::Step(direction) => {
                self.focus = self.focus.saturating_add_signed(direction.x as isize).min(last)
            }
            Action::Hover(item) | Action::Pick { item, .. } => self.focus = item.min(last),
            _ => {}
        }
        let pressed = match action {
            Action::Back | Action::Pause => Button::Leave,
            Action::Rewind => Button::Replay,
            Action::TakeOver if self.can_save_replay => Button::SaveReplay,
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
            Button::SaveReplay => {
                super::pause::save_replay(stage, Moment::default(), shared);
                return Outcome::Stay;
            }
            Button::Save => {
                if let Some(creation) = &self.creation {
                    super::pause::save(creation, self.scene, shared);
                }
                return Outcome::Stay;
            }
        })
    }

    pub fn update(&mut self, seconds: f32) {
        self.age += seconds;
        self.quiet += seconds;
    }
}
