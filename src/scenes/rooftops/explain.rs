//! Putting a bot's plan into words and marks. It decides nothing.

use super::animation::CLIPS;
use super::bot::{Aim, Bot};
use super::links::Graph;
use super::poses::{BONES, HEAD};
use super::sim::Runner;
use crate::mind::thought::{Blend, Figure, Mark, Panel, Sketch, Thought, Tone};
use glam::Vec2;

impl Bot {
    pub fn doing(&self) -> (&'static str, Tone) {
        match (&self.attempt, self.aim) {
            (Some(attempt), _) => (attempt.kind.name(), Tone::Food),
            (_, Aim::Flag) => ("race", Tone::Quiet),
            (_, Aim::Chase(_)) => ("chase", Tone::Own),
            (_, Aim::Flee(_)) => ("flee", Tone::Danger),
        }
    }

    fn words(&self) -> (String, String) {
        let place = match self.aim {
            Aim::Flag => "to the flag".into(),
            Aim::Chase(who) => format!("to {}", who.label),
            Aim::Flee(who) => format!("away from {}", who.label),
        };
        match (&self.attempt, self.aim) {
            (Some(attempt), _) if attempt.to.is_none() => {
                ("Leaping".into(), "the chaser stands in its way".into())
            }
            (Some(attempt), _) => {
                let verb = ["Dropping", "Jumping", "Going for a ledge", "Taking a ladder"]
                    [attempt.kind as usize];
                (verb.into(), format!("that is on its quickest way {place}"))
            }
            _ if self.is_backing_up => {
                ("Backing up".into(), "its next jump needs a longer run".into())
            }
            _ if self.has_missed => {
                ("Trying again".into(), format!("it missed, and has planned a new way {place}"))
            }
            (_, Aim::Flag) => {
                ("Racing".into(), format!("it can reach the flag in {:.0} s", self.seconds.ceil()))
            }
            (_, Aim::Chase(who)) => (
                format!("Chasing {}", who.label),
                "it must tag someone, and can reach nobody sooner".into(),
            ),
            (_, Aim::Flee(who)) => {
                ("Fleeing".into(), format!("{} could tag it on the way to the flag", who.label))
            }
        }
    }

    pub fn explain(&self, runner: &Runner, graph: &Graph) -> Thought {
        let ((mut headline, mut reason), joints) = (self.words(), runner.animation.joints());
        if runner.dazed > 0 {
            (headline, reason) =
                ("Counting".into(), "it has been tagged, and must give the rest a start".into());
        }
        let sketch = |figure, strength| Mark::Sketch(Sketch { figure, tone: Tone::Own, strength });
        let planned =
            self.route.iter().map(|&index| &graph.links[index].flight).map(|it| (it.kind, &it.arc));
        let (mut marks, mut last) =
            (Vec::new(), self.attempt.is_none().then_some(runner.body.feet));
        for (index, (kind, arc)) in
            self.attempt.iter().map(|it| (it.kind, &it.arc)).chain(planned).enumerate()
        {
            let points: Vec<Vec2> =
                last.iter().chain(arc.iter().step_by(3)).chain(arc.last()).copied().collect();
            marks.extend(
                points.windows(2).map(|pair| sketch(Figure::Line([pair[0], pair[1]], 4.0), 1.0)),
            );
            marks.extend(
                (index < 2).then(|| {
                    sketch(Figure::Label(arc[arc.len() / 2], Vec2::ZERO, kind.name()), 1.0)
                }),
            );
            last = arc.last().copied();
        }
        if self.aim != Aim::Flag {
            marks.push(Mark::Target {
                position: self.goal,
                radius: 0.2,
                tone: Tone::Own,
                label: "goal",
            });
        }
        let weights = CLIPS
            .into_iter()
            .zip(runner.animation.weights())
            .chain([("reach", runner.animation.reach)])
            .collect();
        Thought {
            who: runner.who,
            origin: runner.middle(),
            sight: f32::INFINITY,
            headline,
            reason,
            marks,
            panel: Panel::Blend(Blend {
                weights,
                bones: BONES.iter().map(|bone| bone.map(|it| joints[it])).collect(),
                head: joints[HEAD],
            }),
            table: None,
            blackboard: vec![
                ("links_left", self.route.len().to_string()),
                ("plan_cost", format!("{:.1} s", self.seconds)),
                ("tried", self.tried.to_string()),
                ("missed", self.failed.to_string()),
            ],
            decisions: Vec::new(),
        }
    }
}
