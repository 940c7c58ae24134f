//! Putting a plan into words and marks. It decides nothing.

use super::chasers::{Grounds, POUNCE, Plan};
use super::layout::WAYS;
use super::runner::{Aim, WARY};
use super::sim::Seat;
use crate::sim::report::Identity;
use crate::sim::thought::{Figure, Mark, Panel, Rule, Rules, Sketch, Thought, Tone};
use glam::IVec2;

fn compass(way: IVec2) -> &'static str {
    WAYS.iter()
        .position(|&it| it == way)
        .map_or("nowhere", |it| ["up", "right", "down", "left"][it])
}

/// Rules that were tried in order, until the one at `taken` held.
fn until(taken: usize, rules: &[(&'static str, &str)]) -> Vec<Rule> {
    let rule = |(index, &(outcome, condition)): (usize, &(_, &str))| {
        (outcome, condition.into(), (index <= taken).then_some(index == taken))
    };
    rules.iter().enumerate().map(rule).collect()
}

impl Plan {
    pub fn doing(&self, is_afraid: bool) -> (&'static str, Tone) {
        match self.grounds {
            Grounds::None => ("wait", Tone::Quiet),
            Grounds::Feelers(_) => ("feel", Tone::Quiet),
            Grounds::Crow(_) if is_afraid => ("flee", Tone::Danger),
            Grounds::Runner(Aim::Flee, _) => ("flee", Tone::Danger),
            Grounds::Hiding => ("hide", Tone::Warning),
            Grounds::Ambush(..) => ("cut_off", Tone::Reward),
            Grounds::Pounce => ("pounce", Tone::Own),
            Grounds::Runner(Aim::Hunt, _) => ("hunt", Tone::Own),
            Grounds::Runner(Aim::Collect, _) => ("collect", Tone::Food),
            Grounds::Runner(Aim::PowerUp, _) => ("power_up", Tone::Reward),
            _ => ("chase", Tone::Own),
        }
    }

    fn words(&self, who: Identity, prey: &str, is_afraid: bool) -> (String, String, Rules) {
        let (going, steps) =
            (format!("Going {}", compass(self.way)), self.route.len().saturating_sub(1));
        let list = |title, rules, note| Rules { title, rules, note };
        let near = format!("{POUNCE} steps off, or in its path");
        let ambusher = |taken| {
            list(
                "ITS RULES",
                until(
                    taken,
                    &[("hide", "its prey has power"), ("pounce", &near), ("cut off", "otherwise")],
                ),
                "Its search tried the tinted squares. Blue dots are where it expects its prey to go.",
            )
        };
        let pathfinder = |taken| {
            list(
                "ITS RULES",
                until(taken, &[("hide", "its prey has power"), ("chase", "otherwise")]),
                "It searches again at each square. Its last search tried the tinted ones.",
            )
        };
        match &self.grounds {
            Grounds::None => {
                ("Waiting".into(), "it has no plan yet".into(), list("ITS RULES", Vec::new(), ""))
            }
            Grounds::Feelers(feelers) => {
                let (taken, why) = match feelers.map(|feeler| feeler.1) {
                    [true, _, true] => (0, "both sides are free, so it tossed a coin"),
                    [true, ..] | [.., true] => {
                        (1, "one side is free, and it turns whenever it can")
                    }
                    [_, true, _] => (2, "it feels a wall on each side"),
                    _ => (3, "every feeler touches a wall, so it backs out"),
                };
                let rules = [
                    ("toss up", "both sides are free"),
                    ("turn", "one side is free"),
                    ("go on", "ahead is free"),
                    ("back out", "otherwise"),
                ];
                (
                    going,
                    why.into(),
                    list(
                        "ITS RULES",
                        until(taken, &rules),
                        "It has no map, and does not know where anyone is.",
                    ),
                )
            }
            Grounds::Crow(gaps) => {
                let rule = |(way, gap): (IVec2, &Option<f32>)| {
                    let words = gap.map_or("a wall, or the way back".into(), |gap| {
                        format!("{gap:.1} from {prey}")
                    });
                    (compass(way), words, gap.map(|_| way == self.way))
                };
                let why = match gaps.iter().flatten().count() {
                    1 => "that is the only way on".into(),
                    _ if is_afraid => format!("that points farthest from {prey}, who has power"),
                    _ => format!("that points most nearly at {prey}, walls or no walls"),
                };
                (
                    going,
                    why,
                    list(
                        "AS THE CROW FLIES",
                        WAYS.into_iter().zip(gaps).map(rule).collect(),
                        "It looks one square ahead, and no farther.",
                    ),
                )
            }
            Grounds::Shortest => (
                format!("Chasing {prey}"),
                format!("the shortest way is {steps} squares"),
                pathfinder(1),
            ),
            Grounds::Hiding => (
                "Hiding".into(),
                format!("{prey} can catch it now, so it makes for a far corner"),
                if who == super::AMBUSHER { ambusher(0) } else { pathfinder(0) },
            ),
            Grounds::Pounce => (
                format!("Pouncing on {prey}"),
                "it is close enough to go straight in".into(),
                ambusher(1),
            ),
            Grounds::Ambush(expected, shared) => {
                let how = if *shared <= 1 { ", by another route" } else { "" };
                (
                    format!("Cutting off {prey}"),
                    format!("it aims {} squares ahead{how}", expected.len() - 1),
                    ambusher(2),
                )
            }
            &Grounds::Runner(aim, room) => {
                let (headline, why) = match aim {
                    Aim::Hunt => ("Hunting", "it has power, and a chaser is near"),
                    Aim::PowerUp => {
                        ("Going for power", "it can get to a diamond before any chaser")
                    }
                    Aim::Flee if room <= WARY => {
                        ("Fleeing", "a chaser is near, so it heads for the most room")
                    }
                    Aim::Flee => {
                        ("Keeping clear", "the chasers are closing off its ways to the sparks")
                    }
                    Aim::Collect => {
                        ("Collecting", "that is the nearest spark that it can safely reach")
                    }
                };
                let rules = [
                    ("hunt", "it can catch a chaser"),
                    ("power up", "it needs a diamond"),
                    ("flee", "no spark is safe"),
                    ("collect", "otherwise"),
                ];
                (
                    headline.into(),
                    why.into(),
                    list(
                        "ITS RULES",
                        until(aim as usize, &rules),
                        "Tinted squares are those that it can reach before any chaser.",
                    ),
                )
            }
        }
    }

    fn marks(&self) -> Vec<Mark> {
        let sketch = |figure, tone| Mark::Sketch(Sketch { figure, tone, strength: 1.0 });
        let (from, mut marks) = (self.from.as_vec2(), Vec::new());
        match &self.grounds {
            Grounds::Feelers(feelers) => {
                for &(way, is_free) in feelers {
                    let (tip, tone) =
                        if is_free { (0.85, Tone::Own) } else { (0.42, Tone::Danger) };
                    let tip = from + way.as_vec2() * tip;
                    marks.extend(
                        [Figure::Line([from, tip], 3.0), Figure::Dot(tip)]
                            .map(|it| sketch(it, tone)),
                    );
                }
            }
            Grounds::Crow(_) => {
                marks.push(sketch(Figure::Line([from, from + self.way.as_vec2()], 5.0), Tone::Own));
                marks.extend(
                    self.target.map(|it| sketch(Figure::Dashes([from, it.as_vec2()]), Tone::Own)),
                );
            }
            Grounds::Ambush(expected, _) => {
                marks.extend(
                    expected.iter().map(|it| sketch(Figure::Dot(it.as_vec2()), Tone::Player)),
                );
            }
            _ => {}
        }
        let label = match self.grounds {
            Grounds::Crow(_) | Grounds::Shortest | Grounds::Pounce => "target",
            _ => "goal",
        };
        marks.extend(self.target.map(|it| Mark::Target {
            position: it.as_vec2(),
            radius: 0.22,
            tone: Tone::Own,
            label,
        }));
        marks
    }
}

impl Seat {
    pub fn explain(&self, prey: &str) -> Thought {
        let (plan, count) =
            (&self.plan, |all: usize| if all == 0 { "none".into() } else { all.to_string() });
        let (mut headline, mut reason, mut rules) = plan.words(self.who, prey, self.is_afraid);
        if self.rests > 0 {
            (headline, reason) = ("Waiting".into(), "it must stay at home a moment longer".into());
            rules.title = "ITS RULES, ONCE IT SETS OUT";
        }
        Thought {
            who: self.who,
            origin: self.body.position(),
            sight: f32::INFINITY,
            headline,
            reason,
            marks: plan.marks(),
            panel: Panel::Rules(rules),
            table: None,
            blackboard: vec![
                ("route", count(plan.route.len().saturating_sub(1))),
                ("searched", count(plan.searched.len())),
            ],
            decisions: Vec::new(),
        }
    }
}
