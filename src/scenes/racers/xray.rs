//! Putting a car's last decision into words and marks. It reads, and decides nothing.

use super::brain::driver::{Decision, SLOTS};
use super::brain::evolved::{Activations, GAS, INPUTS, Network, SPEED, STEER};
use super::brain::{FAN, SIGHT_METRES, Senses};
use super::car::{Car, Controls};
use super::game::Racers;
use super::population::Generation;
use super::racer::{Genome, Mind, Racer, Status};
use super::scores::{kilometres_an_hour, of_the_way};
use super::track::METRE;
use crate::ai::genetic::Origin;
use crate::common::identity::Identity;
use crate::mind::thought::{Figure, Mark, Panel, Sketch, Thought, Tone};
use crate::mind::trace::Trace;
use crate::sim::AgentId;
use glam::Vec2;
use std::sync::Arc;

/// Less of the wheel than this is called going straight.
const LEAST_STEER: f32 = 0.15;
/// A ray that is shorter than this is drawn as a warning.
const CLOSE_METRES: f32 = 4.5;

#[derive(Debug, PartialEq)]
pub enum Workings {
    Network(Box<NetworkTrace>),
    Maps(Box<Decision>),
}

#[derive(Debug, PartialEq)]
pub struct NetworkTrace {
    pub network: Network,
    pub activations: Activations,
    pub history: Vec<Arc<Generation>>,
    /// The fitness of each rival's best lap.
    pub rivals: Vec<(Identity, f32)>,
}

impl Trace for Workings {
    fn technique(&self) -> &'static str {
        match self {
            Self::Network(_) => "Neural network",
            Self::Maps(_) => "Context steering",
        }
    }
}

pub fn thought(game: &Racers, id: AgentId) -> Option<Thought> {
    let racer = game.racer(id)?;
    let mut thought = match &racer.mind {
        Mind::Evolved(genome) => of_network(game, racer, genome)?,
        Mind::Driver(Some(decision)) => of_driver(racer, decision),
        Mind::Driver(None) => Thought::new(racer.who, racer.car.position, "", ""),
        Mind::Player | Mind::Program => return None,
    };
    if let Some((headline, reason)) = ending(game, racer) {
        thought.headline = headline.into();
        thought.reason = reason;
        thought.marks.retain(|_| racer.genome().is_some());
    }
    Some(thought)
}

/// `None` while it races.
fn ending(game: &Racers, racer: &Racer) -> Option<(&'static str, String)> {
    let way = format!("{} round", of_the_way(racer.fitness(&game.course)));
    Some(match racer.status {
        Status::Racing => return None,
        Status::Parked => ("Waiting", "this generation is being hurried".into()),
        Status::Finished { seconds } => ("Finished", format!("its lap took {seconds:.2} s")),
        Status::Crashed => ("Crashed", format!("it touched a wall, {way}")),
        Status::Stalled => ("Stalled", format!("it stopped gaining ground, {way}")),
        Status::OutOfTime => ("Too slow", format!("its time ran out, {way}")),
    })
}

fn sketch(figure: Figure, tone: Tone, strength: f32) -> Mark {
    Mark::Sketch(Sketch { figure, tone, strength })
}

fn pedal_words(gas: f32) -> &'static str {
    match gas {
        ..0.0 => "Braking",
        ..0.95 => "Part throttle",
        _ => "Flat out",
    }
}

fn turn_words(steer: f32) -> &'static str {
    if steer < 0.0 { "Turning left" } else { "Turning right" }
}

fn of_network(game: &Racers, racer: &Racer, genome: &Genome) -> Option<Thought> {
    let (senses, activations) = genome.last.as_ref()?;
    let steer = activations.outputs[STEER];
    let (headline, output) = match steer.abs() < LEAST_STEER {
        true => (pedal_words(activations.outputs[GAS]), GAS),
        false => (turn_words(steer), STEER),
    };
    let reason = match strongest_input(&genome.network, activations, output) {
        None => "no one input pushes it that way".into(),
        Some(SPEED) => {
            format!("its speed of {:.0} km/h counts most", kilometres_an_hour(senses.speed * METRE))
        }
        Some(ray) => {
            let (name, _) = FAN[ray];
            let thing = if activations.inputs[ray] > 0.0 { "wall" } else { "open road" };
            let at = if name == "ahead" { "" } else { "at " };
            format!("the {thing} {at}{name} counts most")
        }
    };

    let fitness_of = |rival: &Racer| Some((rival.who, game.course.fitness_of_lap(rival.best_lap?)));
    let trace = NetworkTrace {
        network: genome.network,
        activations: *activations,
        history: game.population.history.clone(),
        rivals: game.rivals.iter().filter_map(fitness_of).collect(),
    };
    let parents = match genome.origin {
        None => "none here",
        Some(Origin::Elite(_)) => "an elite",
        Some(Origin::Cross(mother, father)) if mother != father => "two",
        Some(_) => "one",
    };
    Some(Thought {
        marks: rays(&racer.car_before, senses),
        panel: Panel::own(Workings::Network(Box::new(trace))),
        blackboard: vec![
            ("parents", parents.into()),
            ("fitness", format!("{:.2}", racer.fitness(&game.course))),
        ],
        ..Thought::new(racer.who, racer.car_before.position, headline, reason)
    })
}

/// A network has no reasons, only sums. So this asks it again with each input at 0 in turn, and returns
/// the one without which an output's sum would fall back the most.
pub fn strongest_input(network: &Network, seen: &Activations, output: usize) -> Option<usize> {
    let lean = |activations: &Activations| {
        let sum = network.output.weights.row(output).transpose().dot(&activations.hidden);
        sum * seen.outputs[output].signum()
    };
    let with_all = lean(seen);
    let mut strongest = None;
    let mut largest_fall = 0.0;
    for input in 0..INPUTS {
        let mut inputs = seen.inputs;
        inputs[input] = 0.0;
        let fall = with_all - lean(&network.think(inputs));
        if fall > largest_fall {
            strongest = Some(input);
            largest_fall = fall;
        }
    }
    strongest
}

fn rays(car: &Car, senses: &Senses) -> Vec<Mark> {
    let mut marks = Vec::new();
    for ((_, way), metres) in FAN.into_iter().zip(senses.rays) {
        let end = car.position + car.heading.rotate(way) * metres * METRE;
        let tone = if metres < CLOSE_METRES { Tone::Danger } else { Tone::Own };
        marks.push(sketch(Figure::Line([car.position, end], 1.8), tone, 0.9));
        if metres < SIGHT_METRES {
            marks.push(sketch(Figure::Dot(end), tone, 1.0));
        }
    }
    marks
}

fn of_driver(racer: &Racer, decision: &Decision) -> Thought {
    let Decision { maps, choice, controls: Controls { steer, gas, .. }, .. } = *decision;
    let wanted = kilometres_an_hour(decision.wanted_speed);
    let is_turned_away = maps.interest.iter().any(|&other| other > maps.interest[choice.slot]);
    let (headline, reason) = if is_turned_away {
        ("Steering clear", "the way to its racing line is too near a wall".into())
    } else if gas < 0.0 && decision.danger_ahead > 0.0 {
        ("Braking", "it is heading for a wall".into())
    } else if gas < 0.0 || steer.abs() < LEAST_STEER {
        (pedal_words(gas), format!("it wants {wanted:.0} km/h here"))
    } else {
        (turn_words(steer), "that way has the most interest".into())
    };

    let from = racer.car_before.position;
    let mut marks = Vec::new();
    for slot in 0..SLOTS {
        let end: Vec2 =
            from + maps.directions[slot] * decision.wariness * (1.0 - maps.danger[slot]);
        let tone = if choice.is_masked[slot] { Tone::Danger } else { Tone::Own };
        marks.push(sketch(Figure::Line([from, end], 1.2), tone, 0.7));
    }
    marks.push(sketch(Figure::Dot(decision.target), Tone::Player, 1.0));
    Thought {
        marks,
        panel: Panel::own(Workings::Maps(Box::new(*decision))),
        blackboard: vec![
            ("speed", format!("{:.0} km/h", kilometres_an_hour(decision.speed))),
            ("wants", format!("{wanted:.0} km/h")),
            ("steer", format!("{steer:+.2}")),
            ("gas", format!("{gas:+.2}")),
        ],
        ..Thought::new(racer.who, from, headline, reason)
    }
}
