//! Storing what is being made in a round, so that no timer, menu or closed page can lose it.

use super::Play;
use crate::app::drafts::Drafts;
use crate::app::{Shared, drafts};
use crate::launch::{Launch, Work};
use crate::scenes::Creation;
use crate::sim::Revision;

/// While someone is painting, it is stored at most this often.
const SECONDS_BETWEEN_SAVES: f32 = 1.0;

#[derive(Default)]
pub struct Draft {
    /// How far the work had got when it was last looked at.
    revision: Revision,
    /// Its number among the stored drafts, once it is there.
    number: Option<u32>,
    /// Its text, if that is newer than what is stored.
    unsaved: Option<String>,
    seconds_since_save: f32,
    is_given_up: bool,
}

impl Play {
    /// Called after ticks have been played.
    pub(super) fn note_work(&mut self, seconds: f32, shared: &mut Shared) {
        let revision = self.stage.sim().revision();
        if revision.restarts != self.draft.revision.restarts {
            // What came before the new start stays, as a draft of its own.
            self.store_draft(shared);
            self.draft.number = None;
        }
        if revision != self.draft.revision && revision.changes > 0 {
            self.draft.unsaved = self.stage.sim().creation();
        }
        self.draft.revision = revision;
        self.draft.seconds_since_save += seconds;
        if self.draft.seconds_since_save >= SECONDS_BETWEEN_SAVES {
            self.store_draft(shared);
        }
    }

    /// Stores the work as it is now, since the round is stopping.
    pub fn keep_draft(&mut self, shared: &mut Shared) {
        if self.draft.revision.changes > 0 && !self.draft.is_given_up {
            self.draft.unsaved = self.stage.timeline().creation();
        }
        self.store_draft(shared);
    }

    pub fn give_up_draft(&mut self) {
        self.draft.is_given_up = true;
    }

    fn store_draft(&mut self, shared: &mut Shared) {
        let is_wanted = shared.kiosk.is_none() && self.show.is_none();
        let Some(text) = self.draft.unsaved.take().filter(|_| is_wanted) else { return };
        let scene = self.stage.launch.scene;
        let stored = Drafts::keep(&mut shared.storage, scene, self.draft.number, &text);
        self.draft.number = stored.or(self.draft.number);
        self.draft.seconds_since_save = 0.0;
    }

    /// Has the next round on the same level go on with a map that has been edited. A learner starts
    /// afresh, since that is its game.
    pub(super) fn carry_work_into(&self, next: &mut Launch) {
        let own = &self.stage.launch;
        let is_same = next.level == own.level && next.work == own.work;
        if !is_same || own.scene.creation != Some(Creation::Map) || self.draft.revision.changes == 0
        {
            return;
        }
        let name = self.draft.number.map_or("Your map".into(), drafts::name);
        let creation = self.stage.timeline().creation();
        let work = creation.and_then(|creation| Work::read(&name, &creation).ok());
        if let Some(map) = work {
            next.work = Some(map);
        }
    }
}
