//! A guard's last decision, in words and marks.

use super::chain::Inquiry;
use super::{PlannedStep, Reasoning, Reasons, ScoredGoal, die_face, trail};
use crate::ai::rules::Fact;
use crate::ai::sense::Suspicion;
use crate::mind::thought::{Mark, Panel, Rule, Rules, Thought, Tone};
use crate::scenes::heist::brain::guard::GuardBrain;
use crate::scenes::heist::brain::guard::blackboard::{Blackboard, TRACK_TICKS};
use crate::scenes::heist::brain::guard::goals::Goal;
use crate::scenes::heist::brain::guard::planning::{Atom, COST_PER_SECOND, Verb};
use crate::scenes::heist::brain::guard::routine::{Part, part_of};
use crate::scenes::heist::components::{Body, Seat};
use crate::scenes::heist::game::Heist;
use crate::scenes::heist::params::THINK_TICKS;
use crate::sim::{AgentId, seconds};

/// The panel has room for this many beats of a zone's timeline.
const MOST_BEATS: usize = 8;
/// In tiles.
const LARGEST_ERROR_RING: f32 = 2.0;
const GOAL_RING: f32 = 0.2;

struct Account {
    headline: &'static str,
    reason: String,
    panel: Panel,
}

pub fn thought(game: &Heist, id: AgentId, now: u32) -> Option<Thought> {
    let entity = game.world.entity(game.staff_member(id)?).ok()?;
    let brain = entity.get::<&GuardBrain>()?;
    let position = entity.get::<&Body>()?.position;
    let blackboard = game.blackboards.of(id);
    let inquiry = Inquiry { game, id, reasoner: &brain.reasoner, blackboard };

    let Account { headline, reason, mut panel } = if let Some(motive) = brain.intention.motive {
        on_an_errand(&brain, motive, &inquiry)
    } else if let Some(part) = part_of(id, &game.zones) {
        in_a_zone(part, game)
    } else {
        idle(&brain)
    };
    if game.params.shows_rete {
        panel = Panel::own(Reasoning::Rete(inquiry.network(now)));
    }

    let mut marks = trail(position, brain.route(position));
    marks.extend(target(&brain, blackboard, now));
    let last_seen = match blackboard.sighting {
        Some(sighting) => format!("{:.0} s ago", seconds(now - sighting.tick)),
        None => "never".into(),
    };
    let chances = game.house.museum.tiles().map(|tile| blackboard.belief.chance(tile));
    let values = vec![
        ("suspicion", format!("{:.0}%", entity.get::<&Suspicion>()?.share() * 100.0)),
        ("last_seen", last_seen),
        ("best_guess", format!("{:.0}%", chances.fold(0.0, f32::max) * 100.0)),
        ("replans", brain.errand.replans.to_string()),
    ];
    let who = entity.get::<&Seat>()?.who;
    let sentence = Thought::new(who, position, headline, reason);
    Some(Thought { marks, panel, blackboard: values, ..sentence })
}

/// Just after the thief is lost, the Kalman filter's estimate. Otherwise, the place of its goal.
fn target(brain: &GuardBrain, blackboard: &Blackboard, now: u32) -> Option<Mark> {
    let looks_missed = blackboard.ticks_unseen(now) / THINK_TICKS;
    if let Some(sighting) = blackboard.sighting
        && (1..=TRACK_TICKS / THINK_TICKS).contains(&looks_missed)
    {
        return Some(Mark::Target {
            position: sighting.estimate,
            radius: sighting.track.error().min(LARGEST_ERROR_RING),
            tone: Tone::Danger,
            label: "Kalman guess",
        });
    }
    let intention = &brain.intention;
    let has_a_place = intention.motive.is_some() && intention.goal != Goal::Chase;
    let position = has_a_place.then_some(intention.spot)?;
    Some(Mark::Target { position, radius: GOAL_RING, tone: Tone::Own, label: "goal" })
}

fn on_an_errand(brain: &GuardBrain, motive: Fact, inquiry: &Inquiry) -> Account {
    let chosen = brain.intention.goal;
    let mut chain = Vec::new();
    let root = inquiry.trace_back(motive, 0, &mut chain);

    let mut goals = Vec::new();
    for (goal, score) in Goal::ALL.into_iter().zip(brain.intention.scores) {
        if score > 0.0 {
            goals.push(ScoredGoal { name: goal.name(), score, is_chosen: goal == chosen });
        }
    }
    let mut steps = Vec::new();
    for step in &brain.errand.steps {
        let seconds = f32::from(step.action.cost) / COST_PER_SECOND;
        steps.push(PlannedStep { name: step_name(step.verb, chosen), seconds });
    }
    let reasons = Reasons { chain, goals, steps, current_step: brain.errand.current };
    Account {
        headline: errand_headline(brain.errand.verb(), chosen),
        reason: inquiry.cause(root),
        panel: Panel::own(Reasoning::Reasons(reasons)),
    }
}

fn errand_headline(verb: Option<Verb>, goal: Goal) -> &'static str {
    match (verb, goal) {
        (Some(Verb::Go(Atom::AtKey) | Verb::TakeKey), _) => "Fetching the key",
        (Some(Verb::Force), _) => "Forcing the door",
        (Some(Verb::Go(Atom::AtSwitch) | Verb::Relight), _) => "Relighting the room",
        (_, Goal::Chase) => "Chasing",
        (_, Goal::RaiseAlarm) => "Raising the alarm",
        (_, Goal::Search) => "Searching",
        (_, Goal::Investigate) => "Investigating",
        (_, Goal::Relight | Goal::Routine) => "Relighting the room",
    }
}

fn step_name(verb: Verb, goal: Goal) -> &'static str {
    match verb {
        Verb::Go(Atom::AtKey) => "go to the key",
        Verb::Go(Atom::AtLock) => "go to the locked door",
        Verb::Go(Atom::AtSwitch) => "go to the light switch",
        Verb::Go(_) => match goal {
            Goal::Chase => "run to the thief",
            Goal::RaiseAlarm => "run to the alarm",
            Goal::Search => "go to the place to search",
            _ => "go to the clue",
        },
        Verb::TakeKey => "take the key",
        Verb::Unlock => "unlock the door",
        Verb::Force => "force the door",
        Verb::Relight => "relight the room",
        Verb::SoundAlarm => "sound the alarm",
        Verb::Look => "look round",
        Verb::Grope => "feel round in the dark",
        Verb::Grab => "grab",
    }
}

fn in_a_zone(part: Part, game: &Heist) -> Account {
    let script = &game.house.museum.zones[part.zone];
    let current = game.zones[part.zone].beat();
    let mut rules = Vec::new();
    for (index, beat) in script.timeline.iter().enumerate().take(MOST_BEATS) {
        let words = format!("{}, {} s", beat.does, beat.seconds);
        rules.push(match current {
            Some(current) if index == current => Rule::new("now", words, Some(true)),
            Some(current) if index < current => Rule::new("done", words, None),
            _ => Rule::new("later", words, None),
        });
    }
    let note = "The place holds the script. It starts when every role is there, and stops if one is called away.";
    Account {
        headline: if current.is_some() { "Taking part" } else { "Going to take part" },
        reason: format!("the {} spot had room for a {}", script.name, script.roles[part.role].name),
        panel: Panel::Rules(Rules { title: "THE ZONE'S TIMELINE", rules, note }),
    }
}

fn idle(brain: &GuardBrain) -> Account {
    let nothing_else = "nothing else needs doing".to_owned();
    let Some(roll) = brain.routine.last_roll else {
        let panel = Panel::Note("It rolls for what to do once it is there.");
        return Account { headline: "Going to its post", reason: nothing_else, panel };
    };
    let panel = Panel::own(Reasoning::Odds(roll));
    let rolled = format!("nothing is urgent, so a dice roll of {} chose this", die_face(&roll));
    if brain.routine.next_stop.is_some() {
        Account { headline: "Patrolling", reason: rolled, panel }
    } else if brain.order.go_to.is_some() {
        Account { headline: "Going back to its post", reason: nothing_else, panel }
    } else {
        Account { headline: "Staying put", reason: rolled, panel }
    }
}
