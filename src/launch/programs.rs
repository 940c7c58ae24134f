//! Seating programs, which are guests whose minds are outside the round.

use super::Launch;
use crate::common::error::BadInput;
use crate::mind::brain::BrainFile;
use crate::sim::outside::{Entrant, Programs};

impl Launch {
    /// `seat` comes from [`BrainFile::outside`].
    pub fn add_program(&mut self, seat: BrainFile, entrant: Entrant) -> Result<(), BadInput> {
        let name = seat.name;
        self.add_guest(seat)?;
        self.entrants.insert(name, entrant);
        Ok(())
    }

    pub fn has_programs(&self) -> bool {
        self.guests().any(BrainFile::is_outside)
    }

    /// Whether it has programs that can be started, and not only a replay's seats for them.
    pub fn can_run_programs(&self) -> bool {
        !self.entrants.is_empty()
    }

    /// Its programs, for one round.
    pub fn programs(&self) -> Programs {
        Programs::new(self.scene.door, self.entrants.clone())
    }

    /// Takes away a replay's seats for programs, which could not play a new round.
    pub fn drop_absent_programs(&mut self) {
        self.brains.retain(|brain| !brain.is_outside() || self.entrants.contains_key(brain.name));
    }

    pub fn drop_programs(&mut self) {
        self.entrants.clear();
        self.drop_absent_programs();
    }
}
