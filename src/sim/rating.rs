//! One rating from many rounds, by the Bradley-Terry model.
//!
//! Each contestant has a strength, and the chance that one finishes ahead of another is the logistic
//! function of the difference. A round of several counts as a game between each two of them. The
//! strengths that make all those games likeliest are found by Newton's method.

use super::stats::Z;
use nalgebra::{DMatrix, DVector};
use std::cmp::Ordering;
use std::f64::consts::LN_10;

/// On Elo's scale, 400 points more means ten times the odds of finishing ahead.
const POINTS_PER_STRENGTH: f64 = 400.0 / LN_10;
/// Before any round, a strength is supposed to be within about 700 points of the mean. That is so
/// vague that it matters only to someone who has won every game, or lost them all, and whose rating
/// would otherwise be infinite.
const PRIOR_VARIANCE: f64 = 16.0;
/// Games are added up as whole numbers, so that their order cannot change a single bit.
const ONE_GAME: u64 = 1 << 24;
const MOST_STEPS: u32 = 100;
const LONGEST_STEP: f64 = 2.0;
const PRECISION: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub points: f64,
    /// Its 95% interval.
    pub interval: [f64; 2],
}

impl Rating {
    pub fn shifted(self, by: f64) -> Self {
        Self { points: self.points + by, interval: self.interval.map(|end| end + by) }
    }
}

/// Who has finished ahead of whom, among contestants who are numbered from 0.
pub struct Meetings {
    /// Row against column, with a draw as half a win for each.
    half_wins: DMatrix<u64>,
    /// The same, as evidence, in units of which a game has `ONE_GAME`.
    evidence: DMatrix<u64>,
}

impl Meetings {
    pub fn new(contestants: usize) -> Self {
        let zeros = DMatrix::zeros(contestants, contestants);
        Self { half_wins: zeros.clone(), evidence: zeros }
    }

    /// Adds a round, as each of its contestants with a merit, of which more is better.
    pub fn add<M: PartialOrd>(&mut self, round: &[(usize, M)]) {
        // One lucky round wins several games at once, so each says less than a duel would. At this
        // weight, the variance of a place among equals comes out exactly right.
        let weight = 3 * ONE_GAME / (round.len() as u64 + 1);
        for (one, own) in round {
            for (other, theirs) in round.iter().filter(|(other, _)| other != one) {
                let halves = match own.partial_cmp(theirs) {
                    Some(Ordering::Greater) => 2,
                    Some(Ordering::Less) => 0,
                    _ => 1,
                };
                self.half_wins[(*one, *other)] += halves;
                self.evidence[(*one, *other)] += halves * weight / 2;
            }
        }
    }

    /// How often `one` has finished ahead of `other`, with draws as halves.
    pub fn wins(&self, one: usize, other: usize) -> f64 {
        self.half_wins[(one, other)] as f64 / 2.0
    }

    /// One for each contestant. They are measured from their mean, in which each counts for as much as
    /// is known of it. Otherwise one who has lost every game would spread its doubt over all the others.
    pub fn ratings(&self) -> Vec<Rating> {
        let count = self.evidence.nrows();
        let mut strengths = DVector::zeros(count);
        let mut steps = 0;
        let (covariance, weights) = loop {
            let (slope, information) = self.derivatives(&strengths);
            let weights = information.diagonal() / information.trace();
            let solver = information.cholesky().expect("the prior makes it positive definite");
            let step = solver.solve(&slope);
            steps += 1;
            if step.amax() < PRECISION || steps == MOST_STEPS {
                break (solver.inverse(), weights);
            }
            strengths += &step * (LONGEST_STEP / step.amax()).min(1.0);
        };

        // Rounding makes equal records give equal ratings.
        let points = |strength: f64| (strength * POINTS_PER_STRENGTH * 1e3).round() / 1e3 + 0.0;
        let mean = weights.dot(&strengths);
        let covariance_with_mean = &covariance * &weights;
        let variance_of_mean = weights.dot(&covariance_with_mean);
        let rating = |index: usize| {
            let variance =
                covariance[(index, index)] - 2.0 * covariance_with_mean[index] + variance_of_mean;
            let reach = Z * variance.max(0.0).sqrt();
            let strength = strengths[index] - mean;
            Rating {
                points: points(strength),
                interval: [strength - reach, strength + reach].map(points),
            }
        };
        (0..count).map(rating).collect()
    }

    /// The slope of the log of the likelihood, and how sharply that bends, which is Fisher's information.
    fn derivatives(&self, strengths: &DVector<f64>) -> (DVector<f64>, DMatrix<f64>) {
        let count = strengths.len();
        let mut slope = -strengths / PRIOR_VARIANCE;
        let mut information = DMatrix::identity(count, count) / PRIOR_VARIANCE;
        let games = |one, other| self.evidence[(one, other)] as f64 / ONE_GAME as f64;
        for one in 0..count {
            for other in 0..count {
                let won = games(one, other);
                let played = won + games(other, one);
                let chance = 1.0 / (1.0 + libm::exp(strengths[other] - strengths[one]));
                slope[one] += won - played * chance;
                let variance = played * chance * (1.0 - chance);
                information[(one, one)] += variance;
                information[(one, other)] -= variance;
            }
        }
        (slope, information)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Random;
    use rand::seq::SliceRandom;
    use rand::{RngExt, SeedableRng};

    type Rounds = Vec<Vec<(usize, f64)>>;

    /// Thirty strengths, in even steps over 600 points.
    fn planted() -> Vec<f64> {
        (0..30).map(|index| (f64::from(index) / 29.0 - 0.5) * 600.0).collect()
    }

    /// Adding Gumbel noise to strengths and sorting gives each two exactly the model's odds.
    fn league(points: &[f64], heat: usize, seeds: u32, rng: &mut Random) -> Rounds {
        let mut order: Vec<_> = (0..points.len()).collect();
        let mut rounds = Vec::new();
        for _ in 0..seeds {
            order.shuffle(rng);
            for members in order.chunks(heat) {
                let mut noise = || -libm::log(-libm::log(rng.random::<f64>()));
                let play = |&index: &usize| (index, points[index] / POINTS_PER_STRENGTH + noise());
                rounds.push(members.iter().map(play).collect());
            }
        }
        rounds
    }

    fn rate(count: usize, rounds: &Rounds) -> Vec<Rating> {
        let mut meetings = Meetings::new(count);
        for round in rounds {
            meetings.add(round);
        }
        meetings.ratings()
    }

    #[test]
    fn ten_wins_to_one_are_worth_400_points_with_the_textbook_interval() {
        let mut rounds = vec![vec![(0, 2.0), (1, 1.0)]; 9500];
        rounds.extend(vec![vec![(0, 3.0), (1, 3.0)]; 1000]);
        rounds.extend(vec![vec![(0, 0.0), (1, 3.0)]; 500]);
        let [better, worse] = rate(2, &rounds)[..] else { panic!() };
        assert!((better.points - 200.0).abs() < 0.1 && worse.points == -better.points);
        // The log of the odds has a variance of 1/wins + 1/losses, and each has half of the gap.
        let reach = Z * (1e-4_f64 + 1e-3).sqrt() / 2.0 * POINTS_PER_STRENGTH;
        assert!((better.interval[1] - better.points - reach).abs() < 0.01);
    }

    #[test]
    fn planted_strengths_come_back_in_order_whatever_the_order_of_rounds_or_entries() {
        let mut rng = Random::seed_from_u64(1);
        let mut rounds = league(&planted(), 6, 3000, &mut rng);
        let ratings = rate(30, &rounds);
        assert!(ratings.is_sorted_by(|a, b| a.points < b.points));

        rounds.shuffle(&mut rng);
        assert_eq!(rate(30, &rounds), ratings);
        for (index, _) in rounds.iter_mut().flatten() {
            *index = 29 - *index;
        }
        assert!(rate(30, &rounds).iter().rev().eq(&ratings));
    }

    #[test]
    fn the_intervals_cover_planted_strengths_about_95_times_in_100() {
        let truth = planted();
        let mut rng = Random::seed_from_u64(2);
        for (heat, seeds) in [(2, 40), (6, 10), (6, 40), (30, 20)] {
            let mut covered = 0;
            for _ in 0..200 {
                let ratings = rate(30, &league(&truth, heat, seeds, &mut rng));
                for (Rating { interval: [low, high], .. }, planted) in ratings.iter().zip(&truth) {
                    covered += u32::from((low..=high).contains(&planted));
                }
            }
            let share = f64::from(covered) / 6000.0;
            println!("heats of {heat}, {seeds} seeds: {share:.3}");
            assert!((0.93..0.975).contains(&share), "heats of {heat}, {seeds} seeds: {share}");
        }
    }

    #[test]
    fn an_entry_that_always_loses_leaves_the_others_intervals_narrow() {
        let rounds = league(&[0.0, 0.0, 0.0, -1e6], 4, 100, &mut Random::seed_from_u64(3));
        let without: Rounds = rounds
            .iter()
            .map(|round| round.iter().copied().filter(|seat| seat.0 < 3).collect())
            .collect();
        let width = |rating: Rating| rating.interval[1] - rating.interval[0];
        assert!(width(rate(4, &rounds)[0]) < 1.2 * width(rate(3, &without)[0]));
    }

    #[test]
    fn a_clean_sweep_by_each_over_all_below_it_gives_finite_ratings_in_order() {
        let round: Vec<_> = (0..40).map(|index| (index, index as f64)).collect();
        let ratings = rate(40, &vec![round; 200]);
        assert!(ratings.is_sorted_by(|a, b| a.points < b.points));
        assert!(ratings.iter().all(|rating| rating.interval.iter().all(|end| end.is_finite())));
    }
}
