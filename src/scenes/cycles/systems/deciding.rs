//! Giving each bot its share of thinking for the tick, and pushing everyone's stick.

use crate::scenes::cycles::brain::{Thinking, stand_in};
use crate::scenes::cycles::game::{LightCycles, Phase};
use crate::scenes::cycles::riders::Kind;
use crate::scenes::cycles::xray;
use crate::sim::input::{Intent, Stick};
use crate::sim::{AgentId, Tick};
use glam::IVec2;

/// Nobody moves until all have been through this, so no bot can see a move that is made with its own.
pub fn steer(game: &mut LightCycles, is_moving: bool, tick: &mut Tick) {
    let move_ticks = game.move_ticks();
    for id in 0..game.riders.len() as AgentId {
        let rider = &game.riders[id as usize];
        let holder = tick.input.holder(id, rider.who.player_number());
        let is_riding = game.phase == Phase::Riding && !rider.has_crashed;
        let own_stick = match rider.kind {
            Kind::Program => tick.input.act_of(id).intent().movement,
            Kind::Player => ask_stand_in(game, id, tick),
            _ if is_riding => {
                let way = think(game, id, move_ticks, tick);
                // It may yet change its mind, so it pushes only at the last moment.
                if is_moving { Stick::new(way.as_vec2()) } else { Stick::default() }
            }
            _ => {
                if tick.out.watch == Some(id) {
                    tick.out.thought = Some(xray::resting(rider));
                }
                Stick::default()
            }
        };

        let rider = &mut game.riders[id as usize];
        rider.is_held = holder.is_some();
        if is_riding {
            let stick = holder.map_or(own_stick, |player| tick.input.players[player].movement);
            rider.handlebars.push(stick.get(), rider.heading);
        }
    }
}

fn ask_stand_in(game: &LightCycles, id: AgentId, tick: &mut Tick) -> Stick {
    let rider = &game.riders[id as usize];
    let is_riding = game.phase == Phase::Riding && !rider.has_crashed;
    let way = is_riding.then(|| stand_in::decide(game.free, rider.head(), rider.heading)).flatten();
    let movement = Stick::new(way.unwrap_or_default().as_vec2());
    if id == 0 {
        tick.out.advice = Some(Intent { movement, ..Intent::default() });
    }
    movement
}

/// Returns the way that it would go, by what it has found so far.
fn think(game: &mut LightCycles, id: AgentId, move_ticks: u32, tick: &mut Tick) -> IVec2 {
    let is_watched = tick.out.watch == Some(id);
    let rider = &mut game.riders[id as usize];
    let ticks_spent = (game.waited + 1).min(move_ticks);
    let nodes = match game.params.node_by_node {
        true => ticks_spent.min(rider.budget),
        false => (rider.budget * ticks_spent).div_ceil(move_ticks),
    };

    // A search is the same each time, so one that has kept no notes is done again, with them.
    let begun = rider
        .thinking
        .take()
        .filter(|begun| begun.nodes <= nodes && (begun.notes.is_some() || !is_watched));
    let rider = &game.riders[id as usize];
    let start = || Thinking::new(game.senses_of(id), rider, &game.params, is_watched);
    let mut thinking = begun.unwrap_or_else(start);
    thinking.go_on_to(nodes);
    if is_watched {
        tick.out.thought = Some(xray::thought(game, rider, &thinking));
    }
    let way = thinking.way();
    *game.riders[id as usize].thinking = Some(thinking);
    way
}
