//! What a finished round leaves behind: a win for one side, and perhaps a high score.

use crate::app::Shared;
use crate::app::controls::Action;
use crate::app::scores::{Entry, Initials, board, table_of};
use crate::app::stage::Stage;
use crate::app::ui::Ui;
use crate::audio::{Cue, Effect};
use crate::common::identity::{Badge, Identity};
use crate::gfx::{Rect, grouped};
use crate::sim::seconds;

/// In a kiosk, a round whose last this many seconds saw no input may have been left to end by itself.
const UNATTENDED_SECONDS: f32 = 10.0;

/// What a round that counts adds to the book of scores.
struct Claim {
    table: String,
    score: u32,
    /// Whether people won, unless it was a draw or they had no bot to beat.
    is_humans_win: Option<bool>,
}

#[derive(Default)]
pub struct Record {
    /// What there is to say of the score.
    pub words: String,
    /// It waits here while nobody seems to be there.
    unclaimed: Option<Claim>,
    /// The score as it is stored, if it has a place in today's table, and that place.
    entry: Option<(Entry, usize)>,
    /// Until they have been given.
    initials: Option<Initials>,
}

/// Where there are two teams, players are on the first.
pub fn is_the_players_side(who: Identity) -> bool {
    who.is_player() || who.badge == Badge::Team(0)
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
        let is_humans = winner.is_some_and(is_the_players_side);
        let is_alone = stage.players == 0 || stage.sim().standings().len() < 2;
        shared.cues.push(Cue::plain(if is_humans || is_alone {
            Effect::Win
        } else {
            Effect::Lose
        }));
        let score = match stage.sim().player_score() {
            _ if stage.sim().failure().is_some() => return Self::default(),
            _ if stage.is_practice() => return say("This was a practice round."),
            _ if !stage.launch.loaded().is_empty() => {
                return say("A round with your own files or drafts keeps no score.");
            }
            Some(score) if is_first => score.round() as u32,
            _ => return Self::default(),
        };
        let has_bots = stage.sim().standings().iter().any(|standing| !standing.who.is_player());
        let claim = Claim {
            table: table_of(&stage.launch, stage.players),
            score,
            is_humans_win: (winner.is_some() && has_bots).then_some(is_humans),
        };
        let mut record = Self { unclaimed: Some(claim), ..Self::default() };
        // The press that started the round is no sign that anyone played it.
        let length = seconds(stage.sim().tick()) - 1.0;
        let patience = if shared.kiosk.is_some() { UNATTENDED_SECONDS.min(length) } else { length };
        if shared.controls.idle() < patience {
            record.claim(shared);
        }
        record
    }

    /// Stores the win and the score, with no initials yet, unless that has been done. Returns whether
    /// there are now initials to ask for.
    pub fn claim(&mut self, Shared { scores, storage, .. }: &mut Shared) -> bool {
        let Some(Claim { table, score, is_humans_win }) = self.unclaimed.take() else {
            return false;
        };
        if let Some(is_humans) = is_humans_win {
            scores.add_win(is_humans, storage);
        }
        self.words = match scores.best(&table) {
            Some(best) if score <= best => format!("The best ever is {}.", grouped(best as f32)),
            Some(_) => "That is the best ever!".into(),
            None => String::new(),
        };
        let Some(place) = scores.place(&table, score) else { return false };
        let initials = self.initials.insert(Initials::default()).text();
        let entry = Entry { table, initials, score, day: scores.today.clone() };
        scores.add(entry.clone(), storage);
        self.entry = Some((entry, place));
        true
    }

    pub fn is_open(&self) -> bool {
        self.initials.is_some()
    }

    pub fn has_place(&self) -> bool {
        self.entry.is_some()
    }

    /// Each letter is stored as it is given.
    pub fn act(&mut self, action: Action, shared: &mut Shared) {
        let (Some(initials), Some((entry, _))) = (&mut self.initials, &mut self.entry) else {
            return;
        };
        let is_done = initials.act(action);
        if initials.text() != entry.initials {
            shared.scores.rename(entry, &initials.text(), &mut shared.storage);
            entry.initials = initials.text();
        }
        self.initials.take_if(|_| is_done);
    }

    pub fn draw(&self, ui: &mut Ui, area: Rect, shared: &Shared) {
        match (&self.initials, &self.entry) {
            (Some(initials), Some((_, 0))) => initials.draw(ui, area, "BEST TODAY"),
            (Some(initials), Some((_, place))) => {
                initials.draw(ui, area, &format!("NUMBER {} TODAY", place + 1))
            }
            (None, Some((entry, _))) => {
                board::draw(ui, area, &shared.scores, &entry.table, Some(entry))
            }
            _ => {}
        }
    }
}
