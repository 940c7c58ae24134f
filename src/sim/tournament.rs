//! The results of many rounds of one set-up.
//!
//! Each figure is kept as a column of plain numbers, so that a million rounds fit in memory.

use super::Sim;
use super::report::{Report, Standing};
use super::stats::Summary;
use crate::common::identity::Identity;
use std::collections::BTreeMap;

/// How one round came out.
pub struct Outcome {
    report: Report,
    standings: Vec<Standing>,
    forfeited: Vec<&'static str>,
}

impl Outcome {
    pub fn of(sim: &dyn Sim) -> Self {
        let forfeited = sim.roll().forfeits.iter().map(|forfeit| forfeit.kind).collect();
        Self { report: sim.report(), standings: sim.standings(), forfeited }
    }
}

/// One metric in every round. It is NaN in a round that does not have it.
struct Column {
    key: String,
    values: Vec<f64>,
}

/// One kind's score in every round, likewise.
struct Contestant {
    who: Identity,
    scores: Vec<f32>,
}

/// Outcomes in order of seed.
pub struct Tally {
    /// How many rounds there will be.
    planned: usize,
    columns: Vec<Column>,
    contestants: Vec<Contestant>,
    winners: Vec<Option<&'static str>>,
    /// The name of the metric that decides the winner, if one does.
    pub decider: Option<&'static str>,
    /// How many rounds each program has forfeited, if any.
    pub forfeits: BTreeMap<&'static str, usize>,
}

impl Tally {
    pub fn new(planned: usize) -> Self {
        let winners = Vec::with_capacity(planned);
        Self {
            planned,
            columns: Vec::new(),
            contestants: Vec::new(),
            winners,
            decider: None,
            forfeits: BTreeMap::new(),
        }
    }

    /// Panics if all the planned rounds have been added.
    pub fn add(&mut self, Outcome { report, standings, forfeited }: Outcome) {
        for kind in forfeited {
            *self.forfeits.entry(kind).or_default() += 1;
        }
        let round = self.runs();
        self.winners.push(report.winner);
        for metric in report.metrics {
            let key = metric.key();
            let place = self.columns.iter().position(|column| column.key == key);
            let place = place.unwrap_or_else(|| {
                self.columns.push(Column { key, values: vec![f64::NAN; self.planned] });
                self.columns.len() - 1
            });
            self.columns[place].values[round] = metric.value;
            self.decider = self.decider.or(metric.decides.then_some(metric.name));
        }
        for Standing { who, score, .. } in standings {
            let place = self.contestants.iter().position(|contestant| contestant.who == who);
            let place = place.unwrap_or_else(|| {
                self.contestants.push(Contestant { who, scores: vec![f32::NAN; self.planned] });
                self.contestants.len() - 1
            });
            self.contestants[place].scores[round] = score;
        }
    }

    pub fn runs(&self) -> usize {
        self.winners.len()
    }

    /// Rounds that nobody won.
    pub fn undecided(&self) -> usize {
        self.winners.iter().filter(|winner| winner.is_none()).count()
    }

    /// Every kind that took part, with its wins. The most wins come first, and ties go by name.
    pub fn wins(&self) -> Vec<(Identity, usize)> {
        let wins = |&Contestant { who, .. }: &Contestant| {
            (who, self.winners.iter().filter(|&&winner| winner == Some(who.kind)).count())
        };
        let mut wins: Vec<_> = self.contestants.iter().map(wins).collect();
        wins.sort_by_key(|&(who, wins)| (std::cmp::Reverse(wins), who.is_extra(), who.kind));
        wins
    }

    /// A kind's score at the end of each round, and whether it won that round.
    pub fn scores(&self, who: Identity) -> impl Iterator<Item = (f32, bool)> {
        let own = self.contestants.iter().filter(move |contestant| contestant.who == who);
        let rounds = own.flat_map(|contestant| contestant.scores.iter().zip(&self.winners));
        let played = rounds.filter(|(score, _)| !score.is_nan());
        played.map(move |(&score, &winner)| (score, winner == Some(who.kind)))
    }

    /// Each metric, over the rounds that have it.
    pub fn metrics(&self) -> Vec<(&str, Summary)> {
        let summaries = self.columns.iter().filter_map(|column| {
            let values = column.values.iter().copied().filter(|value| !value.is_nan());
            Some((column.key.as_str(), Summary::of(values)?))
        });
        summaries.collect()
    }

    /// How much higher a metric is than in `base`, seed for seed.
    pub fn change_from(&self, base: &Self, key: &str) -> Option<Summary> {
        let [own, base] =
            [self, base].map(|tally| tally.columns.iter().find(|column| column.key == key));
        let changes = own?.values.iter().zip(&base?.values).map(|(own, base)| own - base);
        Summary::of(changes.filter(|change| !change.is_nan()))
    }
}
