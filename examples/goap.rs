//! Goal-oriented action planning, with facts of your own type, and as many of them as you like.
//!
//! `cargo run --example goap --no-default-features`

use mindcade::ai::plan::{self, Action, Conditions, NoPlan};
use std::collections::BTreeSet;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Fact {
    InRoom(u32),
    HasAxe,
    HasWood,
    FireIsLit,
}
use Fact::*;

/// A state of the world is the set of facts that are true.
type World = BTreeSet<Fact>;

const ROOMS: u32 = 40;

fn action(needs: &[(Fact, bool)], makes: &[(Fact, bool)], cost: u16) -> Action<World> {
    Action::new(needs.iter().cloned().collect(), makes.iter().cloned().collect(), cost)
}

fn main() -> Result<(), NoPlan> {
    let mut names = Vec::new();
    let mut actions = Vec::new();
    let mut add = |name: &str, action| {
        names.push(name.to_owned());
        actions.push(action);
    };
    add("take the axe", action(&[(InRoom(2), true)], &[(HasAxe, true)], 1));
    add("chop up the table", action(&[(InRoom(1), true), (HasAxe, true)], &[(HasWood, true)], 3));
    add("fetch logs", action(&[(InRoom(ROOMS - 1), true)], &[(HasWood, true)], 1));
    add("light the fire", action(&[(InRoom(0), true), (HasWood, true)], &[(FireIsLit, true)], 1));
    for room in 1..ROOMS {
        for [from, to] in [[room - 1, room], [room, room - 1]] {
            let moves = [(InRoom(from), false), (InRoom(to), true)];
            add(&format!("walk to room {to}"), action(&[(InRoom(from), true)], &moves, 2));
        }
    }

    let start = World::from([InRoom(0)]);
    let plan = plan::find(start, Conditions::ANY.with(FireIsLit, true), &actions, 1000)?;
    for step in plan.steps {
        println!("{}", names[step]);
    }
    println!("That costs {}, and the planner looked at {} states.", plan.cost, plan.expanded);
    Ok(())
}
