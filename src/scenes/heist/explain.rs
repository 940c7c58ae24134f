//! Answering "why?": from what was sensed, through the rules that fired, to the goal and the plan.

use super::casebook::{Casebook, TRACK_TICKS};
use super::guard::Guard;
use super::guard::errand::{Atom, Step};
use super::guard::goals::Goal;
use super::guard::routine::{ACTIONS, SITUATIONS};
use super::level::{middle, tile_of};
use super::rules::{GUARD, LEAVES, Leaf, PORTER, THIEF, Thing};
use super::sim::Night;
use super::thief::Doing;
use crate::ai::plan::Zone;
use crate::ai::rules::{Fact, Symbol};
use crate::mind::thought::{
    Figure, Mark, Odds, Panel, Reasons, ReteRow, Rules, Sketch, Thought, Tone,
};
use crate::sim::{AgentId, seconds};
use glam::{IVec2, Vec2};

pub fn doing(guard: &Guard, zones: &[Zone]) -> (&'static str, Tone) {
    match guard.goal {
        Goal::Catch => (guard.goal.name(), Tone::Own),
        Goal::Alarm => (guard.goal.name(), Tone::Danger),
        Goal::Search | Goal::Check | Goal::Relight => (guard.goal.name(), Tone::Reward),
        Goal::Routine if guard.part(zones).is_some() => ("take_part", Tone::Quiet),
        Goal::Routine if guard.routine.stop.is_some() => ("patrol", Tone::Food),
        Goal::Routine => ("stay", Tone::Quiet),
    }
}

pub fn thought(night: &Night, id: AgentId) -> Option<Thought> {
    let Some(index) = (id as usize).checked_sub(1) else { return Some(thief(night)) };
    Some(
        Inquiry { night, guard: night.staff.guards.get(index)?, book: night.staff.book_of(index) }
            .thought(),
    )
}

fn trail(from: Vec2, tiles: impl Iterator<Item = IVec2>) -> Vec<Mark> {
    let points: Vec<_> = std::iter::once(from).chain(tiles.map(middle)).collect();
    let dashes = |pair: &[Vec2]| {
        Mark::Sketch(Sketch {
            figure: Figure::Dashes([pair[0], pair[1]]),
            tone: Tone::Own,
            strength: 1.0,
        })
    };
    points.windows(2).map(dashes).collect()
}

struct Inquiry<'a> {
    night: &'a Night,
    guard: &'a Guard,
    book: &'a Casebook,
}

impl Inquiry<'_> {
    fn word(&self, symbol: Symbol) -> String {
        let plan = &self.night.house.plan;
        match Thing::of(symbol) {
            Some((Thing::Room, room)) => plan.rooms[room].0.to_lowercase().replace(' ', "_"),
            Some((Thing::Door, door)) => format!("door{}", door + 1),
            Some((Thing::Jewel, jewel)) => format!("jewel{}", jewel + 1),
            Some((Thing::Trigger, n)) => {
                format!("{}{}", if plan.triggers[n].is_beam { "beam" } else { "plate" }, n + 1)
            }
            None => self.night.rulebook.words.get(symbol as usize).cloned().unwrap_or_default(),
        }
    }

    fn words(&self, fact: Fact) -> String {
        let symbols = std::iter::once(fact.relation()).chain(fact.things().iter().copied());
        symbols.map(|it| self.word(it)).collect::<Vec<_>>().join(" ")
    }

    /// Whether it sensed a fact itself.
    fn is_own(&self, fact: Fact) -> bool {
        let id = self.guard.body.id;
        let mut notes = self.book.notes.iter();
        notes.any(|it| it.by == id && fact == Fact::new(it.what as u32, &[it.thing]))
            || [Leaf::Tracking, Leaf::LostThief].iter().any(|&it| it as u32 == fact.relation())
                && self.book.sighting.is_some_and(|it| it.by == id)
    }

    /// Adds the steps that led to a fact, earliest first, and returns the fact at their root.
    fn trace(&self, fact: Fact, depth: u32, chain: &mut Vec<(&'static str, String)>) -> Fact {
        let Some(ground) = self.guard.memory.why(fact).filter(|_| depth < 3) else {
            let is_bell =
                [Leaf::Tripped, Leaf::AlarmOn].iter().any(|&it| it as u32 == fact.relation());
            chain.push((
                if self.is_own(fact) {
                    "sensed"
                } else if is_bell {
                    "bell"
                } else {
                    "radio"
                },
                self.words(fact),
            ));
            return fact;
        };
        let first = ground.premises.iter().position(|it| !it.1);
        let root =
            first.map_or(fact, |first| self.trace(ground.premises[first].0, depth + 1, chain));
        let rest = ground
            .premises
            .iter()
            .enumerate()
            .filter(|it| Some(it.0) != first && it.1.0.relation() != Leaf::In as u32);
        let also: Vec<_> = rest
            .map(|(_, it)| {
                format!("{}{}", if it.1 { "not " } else { "" }, self.word(it.0.relation()))
            })
            .collect();
        chain.extend((!also.is_empty()).then(|| ("and", also.join(", "))));
        chain.push((
            "so",
            format!(
                "{} ({})",
                self.words(fact),
                self.guard.memory.network().rules()[ground.rule].name
            ),
        ));
        root
    }

    fn cause(&self, root: Fact) -> String {
        let who = if self.is_own(root) { "it" } else { "a colleague" };
        let leaf = Some(root.relation() as usize).filter(|&it| it < LEAVES.len()).map(Leaf::at);
        match leaf {
            Some(Leaf::SeesThief) => "it can see the thief".into(),
            Some(Leaf::Tracking) => format!("{who} saw the thief just now"),
            Some(Leaf::LostThief) if self.night.rules.searches_by_map => {
                "it lost the thief, and tries the likeliest place".into()
            }
            Some(Leaf::LostThief) => "it lost the thief, and tries any place at all".into(),
            Some(Leaf::Glimpsed) => "it saw something move".into(),
            Some(Leaf::Heard) => "it heard a noise".into(),
            Some(Leaf::Open) => "a door is open, and no guard opened it".into(),
            Some(Leaf::Missing) => format!("{who} saw an empty case"),
            Some(Leaf::Dark) => format!("{who} saw that the lights are out"),
            Some(Leaf::Tripped) => "a beam or a plate rang its bell".into(),
            Some(Leaf::AlarmOn) => "the alarm is ringing".into(),
            _ => format!("its rules say so, from {}", self.words(root)),
        }
    }

    fn on_errand(&self, motive: Fact) -> (String, String, Panel) {
        let (guard, mut chain) = (self.guard, Vec::new());
        let root = self.trace(motive, 0, &mut chain);
        let name = |step: Step| match step {
            Step::Go(Atom::AtKey) => "go to the key",
            Step::Go(Atom::AtLock) => "go to the locked door",
            Step::Go(Atom::AtSwitch) => "go to the light switch",
            Step::Go(_) => [
                "run to the thief",
                "run to the alarm",
                "go to the place to search",
                "go to the clue",
            ][(guard.goal as usize).min(3)],
            Step::TakeKey => "take the key",
            Step::Unlock => "unlock the door",
            Step::Force => "force the door",
            Step::Relight => "relight the room",
            Step::SoundAlarm => "sound the alarm",
            Step::Look => "look round",
            Step::Grope => "feel round in the dark",
            Step::Grab => "grab",
        };
        let headline = match guard.errand.step() {
            Some(Step::Go(Atom::AtKey) | Step::TakeKey) => "Fetching the key",
            Some(Step::Force) => "Forcing the door",
            Some(Step::Go(Atom::AtSwitch) | Step::Relight) => "Relighting the room",
            _ => [
                "Chasing",
                "Raising the alarm",
                "Searching",
                "Investigating",
                "Relighting the room",
            ][guard.goal as usize],
        };
        let goals = Goal::ALL.into_iter().zip(guard.scores).filter(|it| it.1 > 0.0);
        let reasons = Reasons {
            chain,
            goals: goals.map(|(goal, score)| (goal.name(), score, goal == guard.goal)).collect(),
            steps: guard
                .errand
                .steps
                .iter()
                .map(|(step, action)| (name(*step), f32::from(action.cost) / 10.0))
                .collect(),
            current: guard.errand.current,
        };
        (headline.into(), self.cause(root), Panel::Reasons(reasons))
    }

    fn at_ease(&self) -> (String, String, Panel) {
        let (guard, zones) = (self.guard, &self.night.staff.zones);
        if let Some((zone, role)) = guard.part(zones) {
            let (script, beat) = (&self.night.house.plan.zones[zone], zones[zone].beat());
            let rule = |(index, it): (usize, &crate::scenes::heist::level::Beat)| {
                let (state, held) = if beat == Some(index) {
                    ("now", Some(true))
                } else if beat > Some(index) {
                    ("done", None)
                } else {
                    ("later", None)
                };
                crate::mind::thought::Rule::new(
                    state,
                    format!("{}, {} s", it.does, it.seconds),
                    held,
                )
            };
            let note = "The place holds the script. It starts when every role is there, and stops if one is called away.";
            let timeline = Rules {
                title: "THE ZONE'S TIMELINE",
                rules: script.timeline.iter().enumerate().take(8).map(rule).collect(),
                note,
            };
            let headline = if beat.is_some() { "Taking part" } else { "Going to take part" };
            return (
                headline.into(),
                format!("the {} spot had room for a {}", script.name, script.roles[role].0),
                Panel::Rules(timeline),
            );
        }
        let is_away = guard.routine.stop.is_none() && guard.order.to.is_some();
        let Some(roll) = guard.routine.roll else {
            return (
                "Going to its post".into(),
                "nothing else needs doing".into(),
                Panel::Note("It rolls for what to do once it is there."),
            );
        };
        let rows = SITUATIONS
            .into_iter()
            .zip(roll.table)
            .map(|(name, odds)| (name, odds.to_vec()))
            .collect();
        let odds = Odds {
            actions: &ACTIONS,
            rows,
            row: roll.situation,
            die: roll.die,
            chosen: roll.action,
        };
        let rolled = format!(
            "nothing is urgent, so a dice roll of {} chose this",
            (roll.die * 100.0) as u32 + 1
        );
        let (headline, reason) = match guard.routine.stop {
            _ if is_away => ("Going back to its post", "nothing else needs doing".into()),
            Some(_) => ("Patrolling", rolled),
            None => ("Staying put", rolled),
        };
        (headline.into(), reason, Panel::Odds(odds))
    }

    fn network(&self) -> Panel {
        let (memory, mut pulses) = (&self.guard.memory, self.guard.pulses.iter());
        let row = |(index, rule): (usize, &crate::ai::rules::Rule)| {
            let node = |(pattern, [matches, _]): (&crate::ai::rules::Pattern, [u32; 2])| {
                let since = pulses
                    .next()
                    .filter(|it| it.1 > 0)
                    .map_or(f32::MAX, |it| seconds(self.night.house.tick - it.1));
                (
                    format!(
                        "{}{}",
                        if pattern.is_negated { "!" } else { "" },
                        self.word(pattern.relation)
                    ),
                    matches,
                    (1.0 - since).max(0.0),
                )
            };
            let nodes = rule.when.iter().zip(memory.traffic(index)).map(node).collect();
            ReteRow { nodes, conclusion: self.word(rule.then[rule.then.len() - 1].relation) }
        };
        Panel::Rete(memory.network().rules().iter().enumerate().map(row).collect())
    }

    fn thought(&self) -> Thought {
        let (guard, house, book) = (self.guard, &self.night.house, self.book);
        let (headline, reason, panel) =
            guard.motive.map_or_else(|| self.at_ease(), |motive| self.on_errand(motive));
        let mut marks = trail(guard.body.position, guard.route());
        let best = house
            .plan
            .tiles()
            .max_by_key(|&it| book.belief.chance(it).to_bits())
            .unwrap_or_default();
        let unseen = book.ticks_unseen(house.tick);
        if let Some(sighting) =
            book.sighting.filter(|_| (1..=TRACK_TICKS).contains(&(unseen / 6 * 6)))
        {
            marks.push(Mark::Target {
                position: sighting.guess,
                radius: sighting.track.error().min(2.0),
                tone: Tone::Danger,
                label: "Kalman guess",
            });
        } else if guard.motive.is_some() && guard.goal != Goal::Catch {
            marks.push(Mark::Target {
                position: guard.spot,
                radius: 0.2,
                tone: Tone::Own,
                label: "goal",
            });
        }
        Thought {
            who: if guard.is_porter { PORTER } else { GUARD },
            origin: guard.body.position,
            sight: f32::INFINITY,
            headline,
            reason,
            marks,
            panel: if self.night.rules.shows_rete { self.network() } else { panel },
            table: None,
            blackboard: vec![
                ("suspicion", format!("{:.0}%", guard.suspicion.share() * 100.0)),
                (
                    "last_seen",
                    book.sighting
                        .map_or("never".into(), |_| format!("{:.0} s ago", seconds(unseen))),
                ),
                ("best_guess", format!("{:.0}%", book.belief.chance(best) * 100.0)),
                ("replans", guard.errand.replans.to_string()),
            ],
            decisions: Vec::new(),
        }
    }
}

fn thief(night: &Night) -> Thought {
    let (thief, house, at) = (&night.thief, &night.house, night.body.position);
    let prize = match thief.route.last().copied() {
        end if end == house.key => "the key",
        end if end == Some(house.exit) => "the exit",
        _ => "a jewel",
    };
    let held = thief.checklist.reason().unwrap_or_default();
    let (headline, reason) = match thief.doing {
        Doing::Flee => ("Fleeing", held.into()),
        Doing::Hide => ("Hiding", "the guards are searching".into()),
        Doing::BackOff => ("Backing off", "a guard is about to look here".into()),
        Doing::Wait => ("Waiting", "the next few steps are not safe yet".into()),
        Doing::Sneak => ("Sneaking", format!("this is the least watched way to {prize}")),
    };
    let name = |doing| match doing {
        Doing::Flee => "flee",
        Doing::Hide => "hide",
        Doing::BackOff => "back off",
        Doing::Wait => "wait",
        Doing::Sneak => "sneak",
    };
    Thought {
        who: THIEF,
        origin: at,
        sight: f32::INFINITY,
        headline: headline.into(),
        reason,
        marks: trail(at, thief.route.iter().skip(1).copied()),
        panel: Panel::Rules(Rules {
            title: "WHAT COMES FIRST",
            rules: thief.checklist.rules(name),
            note: "It keeps a map of where guards look, and pays dearly to step there.",
        }),
        table: None,
        blackboard: vec![
            (
                "watched_here",
                format!("{:.0}%", thief.gazes[house.plan.index(tile_of(at))].min(1.0) * 100.0),
            ),
            ("waited", format!("{:.0} s", thief.waited)),
            ("coins", night.body.coins.to_string()),
            ("jewels", house.loot().to_string()),
        ],
        decisions: Vec::new(),
    }
}
