//! What a finished round leaves behind: a win for one side, and perhaps a high score.

use crate::app::Shared;
use crate::app::controls::Action;
use crate::app::scores::{Entry, Initials, board, table_of};
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::audio::{Cue, Effect};
use crate::gfx::{Rect, grouped};
use crate::sim::report::{Badge, Identity};

#[derive(Default)]
pub struct Record {
    /// What there is to say of the score.
    pub words: String,
    /// The score, if it has a place in today's table, and that place.
    entry: Option<(Entry, usize)>,
    /// Until they have been given.
    initials: Option<Initials>,
}

impl Record {
    /// Only the `is_first` time that a round ends does it count.
    pub fn new(
        stage: &Stage,
        winner: Option<Identity>,
        is_first: bool,
        shared: &mut Shared,
    ) -> Self {
        let say = |words: &str| Self { words: words.into(), ..Self::default() };
        // Where there are two teams, players are on the first.
        let is_humans = winner.is_some_and(|it| it.is_player() || it.badge == Badge::Team(0));
        shared.cues.push(Cue::plain(if is_humans || stage.players == 0 {
            Effect::Win
        } else {
            Effect::Lose
        }));
        let score = match stage.sim().player_score() {
            _ if stage.sim().failure().is_some() => return say("The round was stopped."),
            _ if stage.is_practice() => return say("This was a practice round."),
            _ if stage.launch.files().next().is_some() => {
                return say("A round with your own files keeps no score.");
            }
            Some(score) if is_first => score.round() as u32,
            _ => return Self::default(),
        };
        let (table, Shared { scores, storage, .. }) =
            (table_of(&stage.launch, stage.players), shared);
        if winner.is_some() && stage.sim().standings().iter().any(|it| !it.who.is_player()) {
            scores.add_win(is_humans, storage);
        }
        let words = match scores.best(&table) {
            Some(best) if score <= best => format!("The best ever is {}.", grouped(best as f32)),
            Some(_) => "That is the best ever!".into(),
            None => String::new(),
        };
        let entry = scores.place(&table, score).map(|place| {
            (Entry { table, initials: String::new(), score, day: scores.today.clone() }, place)
        });
        Self { words, initials: entry.as_ref().map(|_| Initials::default()), entry }
    }

    pub fn is_open(&self) -> bool {
        self.initials.is_some()
    }

    pub fn has_place(&self) -> bool {
        self.entry.is_some()
    }

    pub fn act(&mut self, action: Action, shared: &mut Shared) {
        if self.initials.as_mut().is_some_and(|it| it.act(action)) {
            self.keep(shared);
        }
    }

    pub fn keep(&mut self, shared: &mut Shared) {
        if let (Some(initials), Some((entry, _))) = (self.initials.take(), &mut self.entry) {
            entry.initials = initials.text();
            shared.scores.add(entry.clone(), &mut shared.storage);
        }
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect, shared: &Shared) {
        match (&self.initials, &self.entry) {
            (Some(initials), Some((_, place))) => initials.draw(ui, area, *place),
            (None, Some((entry, _))) => {
                board::draw(ui, area, &shared.scores, &entry.table, Some(entry))
            }
            _ => {}
        }
    }
}
