//! Who is winning. Bots of one kind are scored together, by their mean, so numbers give no advantage.

use super::seats::Seat;
use crate::common::identity::Identity;
use crate::sim::metric::{Metric, Owner, Unit};
use crate::sim::report::Standing;
use std::collections::BTreeMap;

/// One player, or all the bots of one kind.
struct Team<'a> {
    who: Identity,
    members: Vec<&'a Seat>,
}

impl Team<'_> {
    fn mass_now(&self) -> f32 {
        self.members.iter().map(|seat| seat.mass()).sum::<f32>() / self.members.len() as f32
    }

    fn mass_over_round(&self) -> f64 {
        self.members.iter().map(|seat| seat.mean_mass()).sum::<f64>() / self.members.len() as f64
    }

    fn meals(&self) -> u32 {
        self.members.iter().map(|seat| seat.record.meals).sum()
    }

    fn deaths(&self) -> u32 {
        self.members.iter().map(|seat| seat.record.deaths).sum()
    }
}

fn teams(seats: &[Seat]) -> Vec<Team<'_>> {
    let mut teams = BTreeMap::new();
    for seat in seats.iter().filter(|seat| !seat.is_retired) {
        // The kind puts the teams in order, and the name tells one player from another.
        let key = (seat.kind, seat.who.kind);
        teams.entry(key).or_insert(Team { who: seat.who, members: Vec::new() }).members.push(seat);
    }
    teams.into_values().collect()
}

pub fn standings(seats: &[Seat]) -> Vec<Standing> {
    let standing = |team: &Team| Standing {
        who: team.who,
        score: team.mass_now(),
        note: format!("ate {}, eaten {}", team.meals(), team.deaths()),
    };
    teams(seats).iter().map(standing).collect()
}

pub fn metrics(seats: &[Seat]) -> Vec<Metric> {
    const MASS: Unit = Unit::Of("mass");
    let teams = teams(seats);
    let mut metrics = Vec::new();
    for team in &teams {
        let mass = team.mass_over_round();
        metrics.push(Owner::Each(team.who).metric("mass", "Mean over the round", MASS, mass));
    }
    for team in &teams {
        metrics.push(Owner::Each(team.who).count("deaths", "Times eaten", team.deaths()));
    }
    for team in &teams {
        let mass = team.mass_now();
        metrics
            .push(Owner::Each(team.who).metric("final_mass", "At the end", MASS, mass).deciding());
    }
    metrics
}
