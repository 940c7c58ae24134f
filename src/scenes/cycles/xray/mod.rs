//! Putting a bot's search into words, marks and a tree. It reads, and decides nothing.

mod tree;

pub use tree::{Branch, SearchTree};

use super::brain::duel::lead_in_squares;
use super::brain::{Search, Thinking};
use super::game::LightCycles;
use super::riders::Rider;
use crate::ai::adversarial::LARGEST_ESTIMATE;
use crate::common::words::{counted, grouped};
use crate::mind::thought::{Figure, Mark, Panel, Rule, Rules, Sketch, Thought, Tone};
use glam::{IVec2, Vec2};

/// Futures are set up to this far aside, in squares, so that those that share a way can all be seen.
const FUTURE_SPREAD: f32 = 0.5;

/// Left, straight on and right, each with its name.
fn turns(heading: IVec2) -> [(&'static str, IVec2); 3] {
    // With y down, a quarter turn is clockwise.
    [("left", -heading.perp()), ("straight", heading), ("right", heading.perp())]
}

/// Between bouts, or after a crash.
pub fn resting(rider: &Rider) -> Thought {
    let (headline, reason) = match rider.has_crashed {
        true => ("Crashed", "it waits for the next bout"),
        false => ("Winning", "it is the last one moving"),
    };
    let panel = Panel::Note("Rewind to see what it was thinking.");
    Thought { panel, ..Thought::new(rider.who, rider.head().as_vec2(), headline, reason) }
}

pub fn thought(game: &LightCycles, rider: &Rider, thinking: &Thinking) -> Thought {
    let senses = &thinking.senses;
    let headline = match senses.heading.perp_dot(thinking.way()) {
        0 => "Straight on",
        1.. => "Turning right",
        _ => "Turning left",
    };
    let rival = thinking.rival.map_or("none", |rival| game.riders[rival.id as usize].who.label);
    let mut thought =
        Thought::new(rider.who, senses.head.as_vec2(), headline, reason(thinking, rival));
    let spent = |nodes: f32| format!("{} of {}", grouped(nodes), grouped(rider.budget as f32));
    match &thinking.search {
        Search::Greedy(rooms) => thought.panel = room_panel(thinking, rooms),
        Search::Minimax(search) => {
            thought.panel = Panel::own(tree::of_minimax(thinking, search, &game.params));
            thought.marks = marks(thinking, &search.best_line());
            thought.blackboard =
                vec![("rival", rival.into()), ("nodes", spent(search.nodes() as f32))];
        }
        Search::Mcts(search) => {
            thought.panel = Panel::own(tree::of_mcts(thinking, search, &game.params));
            thought.marks = marks(thinking, &search.best_line());
            thought.blackboard =
                vec![("rival", rival.into()), ("futures", spent(search.root().visits as f32))];
        }
    }
    thought
}

fn reason(thinking: &Thinking, rival: &str) -> String {
    let way = thinking.way();
    match &thinking.search {
        _ if !thinking.senses.free.has(thinking.senses.head + way) => {
            "every way is walled off".into()
        }
        Search::Greedy(rooms) => {
            let most = rooms.iter().map(|&(_, room)| room).max().unwrap_or(0);
            format!("no way has more room than its {}", counted(most, "square"))
        }
        Search::Minimax(search) => match search.value() {
            None => "it has found nothing yet, so any open way will do".into(),
            Some(value) if value > LARGEST_ESTIMATE => {
                format!("it can wall in {rival}, whatever the replies")
            }
            Some(value) if value < -LARGEST_ESTIMATE => {
                format!("if {rival} rides well, every way loses, and this way last")
            }
            Some(0) => format!("at worst, it and {rival} crash together"),
            Some(value) => match lead_in_squares(value) {
                lead @ 0.. => {
                    format!("at worst, it then leads by about {}", counted(lead, "square"))
                }
                lead => format!("at worst, it is then about {} behind", counted(-lead, "square")),
            },
        },
        Search::Mcts(search) => match search.best_child(search.root()) {
            None => "it has found nothing yet, so any open way will do".into(),
            Some(best) => format!(
                "it has tried this way most, and rates it at {:.0}%",
                100.0 * best.win_share()
            ),
        },
    }
}

fn room_panel(thinking: &Thinking, rooms: &[(IVec2, u32)]) -> Panel {
    let rule = |(name, way)| {
        let room =
            rooms.iter().find(|&&(open, _)| open == way).map(|&(_, room)| counted(room, "square"));
        Rule::new(name, room.unwrap_or("a wall".into()), Some(thinking.choice() == Some(way)))
    };
    let rules = turns(thinking.senses.heading).map(rule).into();
    Panel::Rules(Rules {
        title: "ROOM EACH WAY",
        rules,
        note: "It never asks what anyone else will do.",
    })
}

/// The steps of one side in a line of play: the bot's if `side` is 0, and its rival's if it is 1.
fn steps(from: IVec2, turns: &[IVec2], side: usize) -> Vec<[Vec2; 2]> {
    let mut place = from.as_vec2();
    let step = |way: &IVec2| {
        let from = place;
        place += way.as_vec2();
        [from, place]
    };
    turns.iter().skip(side).step_by(2).map(step).collect()
}

fn marks(thinking: &Thinking, best_line: &[IVec2]) -> Vec<Mark> {
    let (Some(notes), Some(rival)) = (&thinking.notes, thinking.rival) else { return Vec::new() };
    let head = thinking.senses.head;
    let mut marks = Vec::new();
    let mut sketch =
        |figure, tone, strength| marks.push(Mark::Sketch(Sketch { figure, tone, strength }));
    for (number, future) in notes.futures.iter().enumerate() {
        // Steps of two irrational numbers scatter them evenly.
        let aside = ((Vec2::new(0.618, 0.414) * number as f32).fract() - 0.5) * FUTURE_SPREAD;
        let tone = if future.went_well { Tone::Own } else { Tone::Danger };
        for step in steps(head, &future.turns, 0) {
            sketch(Figure::Line(step.map(|end| end + aside), 1.2), tone, 0.3);
        }
    }
    for step in steps(rival.head, best_line, 1) {
        sketch(Figure::Dashes(step), Tone::Food, 1.0);
    }
    let own_steps = steps(head, best_line, 0);
    for &step in &own_steps {
        sketch(Figure::Line(step, 4.0), Tone::Own, 1.0);
    }
    if let Some(&[from, to]) = own_steps.last() {
        sketch(Figure::Label(to, to - from, "its best line"), Tone::Own, 1.0);
    }
    // Where minimax has got to, which shows when it goes a node at a time.
    if let Some(&[_, to]) = steps(head, &notes.path, 0).last() {
        sketch(Figure::Dot(to), Tone::Food, 1.0);
    }
    marks
}
