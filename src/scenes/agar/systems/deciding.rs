//! Giving every seat its intent for the tick: from whoever holds it, or else from its brain or program.

use crate::scenes::agar::brain::Design;
use crate::scenes::agar::rules::Rules;
use crate::scenes::agar::seats::Seat;
use crate::scenes::agar::xray::Watched;
use crate::sim::Tick;
use crate::sim::input::{Intent, Stick};

/// Returns what the bot in X-ray decided, if there is one.
pub fn choose_intents(
    seats: &mut [Seat],
    rules: &Rules,
    designs: &[Design],
    tick: &mut Tick,
) -> Option<Watched> {
    let mut watched = None;
    for (id, seat) in (0..).zip(seats) {
        // A brain goes on thinking under a person's hand, to show what it would have done.
        let mut brain_intent = None;
        if seat.brain.is_outside(designs) {
            brain_intent = Some(with_effort(tick.input.act_of(id).intent(), rules.skill.effort));
        } else if let Some(senses) = &seat.senses
            && seat.cells.is_some()
        {
            let is_watched = tick.out.watch == Some(id);
            let choice = seat.brain.think(senses, rules, designs, tick.rng, is_watched);
            let intent = with_effort(choice.intent, seat.skill(rules).effort);
            brain_intent = Some(intent);
            if let Some(panel) = choice.panel {
                watched = Some(Watched { id, intent, panel });
            }
        }
        if seat.player(id) == Some(0) {
            tick.out.advice = brain_intent;
        }

        let holder = tick.input.holder(id, seat.player(id));
        seat.is_held = holder.is_some();
        seat.intent = match holder {
            Some(player) => tick.input.players[player],
            None => brain_intent.unwrap_or_default(),
        };
    }
    watched
}

/// An easy bot is slower only because it does not push its stick all the way.
fn with_effort(intent: Intent, effort: f32) -> Intent {
    Intent { movement: Stick::new(intent.movement.get() * effort), ..intent }
}
