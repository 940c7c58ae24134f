//! Saying in words how a round came out.

use crate::common::identity::Identity;
use crate::common::words::amount;
use crate::sim::report::Standing;

pub struct Verdict<'a> {
    /// The leader first.
    pub standings: &'a [Standing],
    pub winner: Option<Identity>,
    /// What the scores count, in the plural.
    pub unit: &'static str,
    /// What decides between level scores, if anything does.
    pub tie_break: Option<&'static str>,
    pub was_stopped: bool,
    /// Whether the runner-up is a program that has forfeited.
    pub is_walkover: bool,
}

impl Verdict<'_> {
    /// In two parts, of which the second has the winner's colour.
    pub fn headline(&self) -> [&'static str; 2] {
        match self.winner {
            _ if self.was_stopped => ["ROUND", "STOPPED"],
            _ if self.standings.len() < 2 => ["ROUND", "OVER"],
            Some(Identity::PLAYER) => ["YOU", "WIN"],
            // This suits one winner and a team alike.
            Some(who) => [who.label, "WON"],
            None => ["A", "DRAW"],
        }
    }

    pub fn sentence(&self) -> String {
        let [first, second, ..] = self.standings else {
            let scored = |only: &Standing| {
                format!("{} scored {}.", only.who.title, amount(only.score, self.unit))
            };
            return self.standings.first().map(scored).unwrap_or_default();
        };
        let place = self.standings.iter().position(|standing| standing.who.is_player());
        match (place, self.tie_break) {
            _ if self.was_stopped => String::new(),
            _ if self.winner.is_none() => "Nothing between the leaders.".into(),
            _ if self.is_walkover => format!("{} forfeited.", second.who.label),
            (_, Some(more)) if first.score == second.score => {
                format!("Level with {} on {}, but with more {more}.", second.who.label, self.unit)
            }
            (Some(0) | None, _) => {
                let margin = self.margin(first.score - second.score);
                format!("Ahead of {} by {margin}.", second.who.label)
            }
            (Some(place), _) => {
                let own = &self.standings[place];
                let rank =
                    ["second", "third", "fourth", "fifth"].get(place - 1).unwrap_or(&"behind");
                format!(
                    "{} came {rank}, {} short.",
                    own.who.title,
                    self.margin(first.score - own.score)
                )
            }
        }
    }

    fn margin(&self, gap: f32) -> String {
        if gap < 1.0 {
            format!("less than {}", amount(1.0, self.unit))
        } else {
            amount(gap, self.unit)
        }
    }
}

#[test]
fn no_verdict_is_a_win_over_nobody_or_by_nothing() {
    let named = |label| Identity {
        kind: label,
        label,
        title: label,
        badge: crate::common::identity::Badge::Ring,
    };
    let you = Identity::PLAYER;
    let hunters = named("HUNTERS");
    let blue = named("BLUE");
    for (scores, unit, wanted) in [
        (vec![(you, 0.0)], "points", "ROUND OVER You scored 0 points."),
        (vec![(you, 1.0)], "points", "ROUND OVER You scored 1 point."),
        (vec![(hunters, 3.0), (you, 2.0)], "meals", "HUNTERS WON You came second, 1 meal short."),
        (vec![(you, 9.4), (blue, 9.2)], "mass", "YOU WIN Ahead of BLUE by less than 1 mass."),
        (
            vec![(hunters, 4.0), (blue, 4.0)],
            "ships",
            "HUNTERS WON Level with BLUE on ships, but with more hull left.",
        ),
    ] {
        let standing = |&(who, score)| Standing { who, score, note: String::new() };
        let standings: Vec<_> = scores.iter().map(standing).collect();
        let winner = Some(standings[0].who);
        let tie_break = Some("hull left");
        let verdict = Verdict {
            standings: &standings,
            winner,
            unit,
            tie_break,
            was_stopped: false,
            is_walkover: false,
        };
        assert_eq!(format!("{} {}", verdict.headline().join(" "), verdict.sentence()), wanted);
    }
}
