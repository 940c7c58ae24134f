//! Putting a plan into words and marks. It decides nothing.

use super::chasers::{Aim, Grounds, Plan};
use super::layout::WAYS;
use super::runner::WARY;
use super::sim::Seat;
use crate::common::words::counted;
use crate::mind::thought::{Figure, Mark, Panel, Rules, Sketch, Thought, Tone};
use glam::IVec2;

fn compass(way: IVec2) -> &'static str {
    WAYS.iter()
        .position(|&it| it == way)
        .map_or("nowhere", |it| ["up", "right", "down", "left"][it])
}

fn name(aim: Aim) -> &'static str {
    match aim {
        Aim::TossUp => "toss up",
        Aim::Turn => "turn",
        Aim::GoOn => "go on",
        Aim::BackOut => "back out",
        Aim::Hide => "hide",
        Aim::Chase => "chase",
        Aim::Pounce => "pounce",
        Aim::CutOff => "cut off",
        Aim::Hunt => "hunt",
        Aim::PowerUp => "power up",
        Aim::Collect => "collect",
        Aim::Flee => "flee",
    }
}

impl Plan {
    pub fn doing(&self, is_afraid: bool) -> (&'static str, Tone) {
        match self.grounds {
            Grounds::None => ("wait", Tone::Quiet),
            Grounds::Feelers(..) => ("feel", Tone::Quiet),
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

    /// Its headline, and its reason.
    fn sentence(&self, prey: &str, is_afraid: bool) -> (String, String) {
        let going = format!("Going {}", compass(self.way));
        match &self.grounds {
            Grounds::None => ("Waiting".into(), "it has no plan yet".into()),
            Grounds::Feelers(_, aim) => {
                let why = match aim {
                    Aim::TossUp => "both sides are free, so it tossed a coin",
                    Aim::Turn => "one side is free, and it turns whenever it can",
                    Aim::GoOn => "it feels a wall on each side",
                    _ => "every feeler touches a wall, so it backs out",
                };
                (going, why.into())
            }
            Grounds::Crow(gaps) => {
                let why = match gaps.iter().flatten().count() {
                    1 => "that is the only way on".into(),
                    _ if is_afraid => format!("that points farthest from {prey}, who has power"),
                    _ => format!("that points most nearly at {prey}, walls or no walls"),
                };
                (going, why)
            }
            Grounds::Shortest => {
                let length = counted(self.route.len().saturating_sub(1), "square");
                (format!("Chasing {prey}"), format!("the shortest way is {length}"))
            }
            Grounds::Hiding => {
                ("Hiding".into(), format!("{prey} can catch it now, so it makes for a far corner"))
            }
            Grounds::Pounce => {
                (format!("Pouncing on {prey}"), self.checklist.reason().unwrap_or_default().into())
            }
            Grounds::Ambush(expected, shared) => {
                let ahead = counted(expected.len() - 1, "square");
                let how = if *shared <= 1 { ", by another route" } else { "" };
                (format!("Cutting off {prey}"), format!("it aims {ahead} ahead{how}"))
            }
            &Grounds::Runner(aim, room) => {
                let (headline, why) = match aim {
                    Aim::Hunt => ("Hunting", "it has power, and a chaser is near"),
                    Aim::PowerUp => {
                        ("Going for power", "it can get to a diamond before any chaser")
                    }
                    Aim::Collect => {
                        ("Collecting", "that is the nearest spark that it can safely reach")
                    }
                    _ if room <= WARY => {
                        ("Fleeing", "a chaser is near, so it heads for the most room")
                    }
                    _ => ("Keeping clear", "the chasers are closing off its ways to the sparks"),
                };
                (headline.into(), why.into())
            }
        }
    }

    fn panel(&self, prey: &str) -> Rules {
        let note = match self.grounds {
            Grounds::None => "",
            Grounds::Feelers(..) => "It has no map, and does not know where anyone is.",
            Grounds::Crow(_) => "It looks one square ahead, and no farther.",
            Grounds::Ambush(..) => {
                "Its search tried the tinted squares. Blue dots are where it expects its prey to go."
            }
            Grounds::Runner(..) => "Tinted squares are those that it can reach before any chaser.",
            Grounds::Shortest | Grounds::Hiding | Grounds::Pounce => {
                "It searches again at each square. Its last search tried the tinted ones."
            }
        };
        let Grounds::Crow(gaps) = &self.grounds else {
            return Rules { title: "ITS RULES", rules: self.checklist.rules(name), note };
        };
        let option = |(way, gap): (IVec2, &Option<f32>)| {
            let words =
                gap.map_or("a wall, or the way back".into(), |gap| format!("{gap:.1} from {prey}"));
            crate::mind::thought::Rule::new(compass(way), words, gap.map(|_| way == self.way))
        };
        let rules = WAYS.into_iter().zip(gaps).map(option).collect();
        Rules { title: "AS THE CROW FLIES", rules, note }
    }

    fn marks(&self) -> Vec<Mark> {
        let sketch = |figure, tone| Mark::Sketch(Sketch { figure, tone, strength: 1.0 });
        let (from, mut marks) = (self.from.as_vec2(), Vec::new());
        match &self.grounds {
            Grounds::Feelers(feelers, _) => {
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
        let (mut headline, mut reason) = plan.sentence(prey, self.is_afraid);
        let mut rules = plan.panel(prey);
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
