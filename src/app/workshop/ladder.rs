//! Ranking the brain against ours and other people's, over the same forty seeds after each change.

use super::heats::{Entry, Heat, Heats, Pace};
use crate::common::identity::{Badge, Identity};
use crate::launch::Launch;
use crate::mind::brain::BrainFile;
use crate::scenes::kit::Ranking;
use crate::sim::rating::{Meetings, Rating};

pub const ROUNDS: usize = 40;
/// Until this many rounds are in, the old order stays on show, since the new would only flicker.
const FEWEST_ROUNDS: usize = 5;
/// It waits this long after a change, in case a slider is still moving.
const SETTLING_SECONDS: f32 = 0.3;
/// The scene's own bots have this rating on average, so ratings compare from one ladder to the next.
const OUR_RATING: f64 = 1500.0;

struct Contestant {
    who: Identity,
    /// `None` for one of the scene's own.
    brain: Option<BrainFile>,
    scores: [Option<f32>; ROUNDS],
}

#[derive(Clone, Copy)]
pub struct Rung {
    pub who: Identity,
    pub rating: Rating,
    pub is_yours: bool,
}

pub struct Ladder {
    /// With no guests.
    launch: Launch,
    ranking: Ranking,
    /// Yours is the last.
    contestants: Vec<Contestant>,
    heats: Option<Heats>,
    seconds_to_wait: f32,
    /// The best first.
    pub rungs: Vec<Rung>,
    /// How many rounds all have played with the brain as it is now.
    pub rounds: usize,
    /// When the ladder was last complete before this change.
    earlier: Option<Position>,
}

/// How your bot stands.
#[derive(Clone, Copy)]
pub struct Position {
    /// From 0.
    place: usize,
    pub rating: Rating,
}

impl Ladder {
    /// Each of `rivals` has a name of its own, and so does `yours`.
    pub fn new(
        launch: Launch,
        ranking: Ranking,
        rivals: Vec<BrainFile>,
        yours: &BrainFile,
    ) -> Self {
        let standings = launch.scene.start(&launch.setup(1, 0)).standings();
        let mut ours: Vec<_> =
            standings.iter().map(|standing| standing.who).filter(Identity::is_mind).collect();
        if let Ranking::ByScore(seat) | Ranking::ByLead(seat) = ranking {
            ours.retain(|who| who.kind == seat);
        }
        ours.sort_by_key(|who| who.kind);
        let unplayed = |who, brain| Contestant { who, brain, scores: [None; ROUNDS] };
        let mut contestants: Vec<_> = ours.into_iter().map(|who| unplayed(who, None)).collect();
        for (number, rival) in (1..).zip(rivals) {
            contestants.push(unplayed(rival.identity(number), Some(rival)));
        }
        contestants.push(unplayed(yours.identity(0), Some(yours.clone())));
        Self {
            launch,
            ranking,
            contestants,
            heats: None,
            seconds_to_wait: 0.0,
            rungs: Vec::new(),
            rounds: 0,
            earlier: None,
        }
    }

    pub fn is_complete(&self) -> bool {
        self.rounds == ROUNDS
    }

    /// Whether the order on show is that of the brain as it is now.
    pub fn is_current(&self) -> bool {
        self.rounds >= FEWEST_ROUNDS
    }

    /// Yours, from 0.
    pub fn place(&self) -> Option<usize> {
        self.rungs.iter().position(|rung| rung.is_yours)
    }

    pub fn rating(&self) -> Option<f64> {
        Some(self.position()?.rating.points)
    }

    fn position(&self) -> Option<Position> {
        let place = self.place().filter(|_| self.is_current())?;
        Some(Position { place, rating: self.rungs[place].rating })
    }

    /// Around the last change, once all its rounds have been played.
    pub fn before_and_now(&self) -> Option<[Position; 2]> {
        Some([self.earlier.filter(|_| self.is_complete())?, self.position()?])
    }

    /// How many places the last change has gained, once that is known.
    pub fn climb(&self) -> Option<i32> {
        self.before_and_now().map(|[before, now]| before.place as i32 - now.place as i32)
    }

    pub fn change_brain(&mut self, brain: &BrainFile) {
        let yours = self.contestants.last_mut().expect("yours is the last");
        let plays_alike = yours.brain.as_ref().is_some_and(|old| old.logic == brain.logic);
        yours.who = brain.identity(0);
        yours.brain = Some(brain.clone());
        if plays_alike {
            // It has only a new name, and the heats that are under way know it by its old one.
            return self.rank();
        }
        yours.scores = [None; ROUNDS];
        // Someone quick may make a change before any ladder has been complete.
        if self.is_complete() || self.earlier.is_none() {
            self.earlier = self.position();
        }
        if self.ranking == Ranking::Together {
            for contestant in &mut self.contestants {
                contestant.scores = [None; ROUNDS];
            }
        }
        self.rounds = 0;
        self.heats = None;
        self.seconds_to_wait = SETTLING_SECONDS;
    }

    pub fn update(&mut self, seconds: f32, pace: Pace) {
        self.seconds_to_wait -= seconds;
        if self.is_complete() || self.seconds_to_wait > 0.0 {
            return;
        }
        if self.heats.is_none() {
            self.heats = Some(Heats::start(
                (0..ROUNDS).flat_map(|round| self.heats_of(round)).collect(),
                pace,
            ));
        }
        let scores = self.heats.as_mut().map(Heats::poll).unwrap_or_default();
        for score in &scores {
            self.contestants[score.contestant].scores[score.round] = Some(score.value);
        }
        if !scores.is_empty() {
            self.rank();
        }
    }

    /// What has still to be played of one round.
    pub(super) fn heats_of(&self, round: usize) -> Vec<Heat> {
        let heat = |contestants: &[usize]| {
            let mut launch = self.launch.clone();
            let mut entries = Vec::new();
            for &index in contestants {
                let Contestant { who, brain, .. } = &self.contestants[index];
                entries.push(Entry { contestant: index, kind: who.kind });
                if let Some(brain) = brain {
                    launch.add_guest(brain.clone()).expect("each has a name of its own");
                }
            }
            Heat { launch, round, entries, ranking: self.ranking }
        };
        let waiting = (0..self.contestants.len())
            .filter(|&index| self.contestants[index].scores[round].is_none());
        match self.ranking {
            Ranking::Together => vec![heat(&waiting.collect::<Vec<_>>())],
            Ranking::ByScore(_) | Ranking::ByLead(_) => {
                waiting.map(|index| heat(&[index])).collect()
            }
        }
    }

    fn scores_if_all_have_played(&self, round: usize) -> Option<Vec<(usize, f32)>> {
        let contestants = self.contestants.iter().enumerate();
        contestants.map(|(index, contestant)| Some((index, contestant.scores[round]?))).collect()
    }

    fn rank(&mut self) {
        let rounds: Vec<_> =
            (0..ROUNDS).filter_map(|round| self.scores_if_all_have_played(round)).collect();
        self.rounds = rounds.len();
        if !self.is_current() {
            return;
        }
        let mut meetings = Meetings::new(self.contestants.len());
        for round in &rounds {
            meetings.add(round);
        }
        let ratings = meetings.ratings();
        let ours: Vec<_> = self
            .contestants
            .iter()
            .zip(&ratings)
            .filter(|(contestant, _)| contestant.brain.is_none())
            .collect();
        let our_mean =
            ours.iter().map(|(_, rating)| rating.points).sum::<f64>() / ours.len() as f64;
        self.rungs.clear();
        for (contestant, rating) in self.contestants.iter().zip(&ratings) {
            let is_yours = contestant.brain.is_some() && contestant.who.badge == Badge::Guest(0);
            self.rungs.push(Rung {
                who: contestant.who,
                rating: rating.shifted(OUR_RATING - our_mean),
                is_yours,
            });
        }
        // The sort is stable and yours is the last, so a tie does not count as a climb.
        self.rungs.sort_by(|a, b| b.rating.points.total_cmp(&a.rating.points));
    }
}
