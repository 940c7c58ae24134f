//! The results of many rounds of one set-up.

use super::Sim;
use super::report::{Identity, Report};
use super::stats::Summary;

/// How one round came out.
pub struct Outcome {
    report: Report,
    scores: Vec<(Identity, f32)>,
}

impl Outcome {
    pub fn of(sim: &dyn Sim) -> Self {
        let scores =
            sim.standings().iter().map(|standing| (standing.who, standing.score)).collect();
        Self { report: sim.report(), scores }
    }

    fn metric(&self, name: &str) -> Option<f64> {
        self.report.metrics.iter().find(|metric| metric.0 == name).map(|metric| metric.1)
    }
}

/// Outcomes in order of seed.
#[derive(Default)]
pub struct Tally(pub Vec<Outcome>);

impl Tally {
    pub fn runs(&self) -> usize {
        self.0.len()
    }

    /// Every kind that took part, with its wins. The most wins come first, and ties go by name.
    pub fn wins(&self) -> Vec<(Identity, usize)> {
        let kinds = distinct(self.0.iter().flat_map(|round| &round.scores).map(|score| score.0));
        let wins = |who: Identity| {
            (who, self.0.iter().filter(|round| round.report.winner == Some(who.kind)).count())
        };
        let mut wins: Vec<_> = kinds.into_iter().map(wins).collect();
        wins.sort_by_key(|&(who, wins)| (std::cmp::Reverse(wins), who.is_extra(), who.kind));
        wins
    }

    /// A kind's score at the end of each round, and whether it won that round.
    pub fn scores(&self, who: Identity) -> impl Iterator<Item = (f32, bool)> {
        self.0.iter().filter_map(move |round| {
            let score = round.scores.iter().find(|score| score.0 == who)?.1;
            Some((score, round.report.winner == Some(who.kind)))
        })
    }

    /// Each metric, over the rounds that have it.
    pub fn metrics(&self) -> Vec<(&str, Summary)> {
        let names = self.0.iter().flat_map(|round| &round.report.metrics).map(|metric| &*metric.0);
        let summary =
            |name| Some((name, Summary::of(self.0.iter().filter_map(|round| round.metric(name)))?));
        distinct(names).into_iter().filter_map(summary).collect()
    }

    /// How much higher a metric is than in `base`, seed for seed.
    pub fn change_from(&self, base: &Self, name: &str) -> Option<Summary> {
        let pairs = self.0.iter().zip(&base.0);
        Summary::of(pairs.filter_map(|(own, base)| Some(own.metric(name)? - base.metric(name)?)))
    }
}

fn distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut found = Vec::new();
    for item in items {
        if !found.contains(&item) {
            found.push(item);
        }
    }
    found
}
