//! Choosing a bot for the camera, when nobody else is choosing.

use crate::mind::thought::Tone;
use crate::sim::{Agent, AgentId, Sim, ticks};

/// How long the camera stays with one bot, and how long it stays once that bot is out of play.
const SHOT_TICKS: u32 = ticks(5.0);
const LINGER_TICKS: u32 = ticks(1.2);
/// A rival who is this many of a bot's radii away is half as interesting as one beside it.
const HALF_INTEREST_RADII: f32 = 8.0;
/// A bot that is on the attack makes a picture this many times better.
const ATTACK_FACTOR: f32 = 1.5;

#[derive(Default)]
pub struct Director {
    shot: Option<Shot>,
}

#[derive(Clone, Copy)]
struct Shot {
    star: AgentId,
    /// The ticks at which it was chosen, and was last in play.
    chosen_at: u32,
    seen_at: u32,
}

impl Shot {
    fn is_over(self, now: u32) -> bool {
        // A rewind can put either tick in the future.
        match now.abs_diff(self.seen_at) {
            0 => now.abs_diff(self.chosen_at) >= SHOT_TICKS,
            ticks_gone => ticks_gone >= LINGER_TICKS,
        }
    }
}

impl Director {
    /// The scene's favourite, or else the mind with the most company, chosen anew every so often.
    pub fn star(&mut self, sim: &dyn Sim) -> Option<AgentId> {
        if let Some(favourite) = sim.favourite() {
            return Some(favourite);
        }
        let now = sim.tick();
        let agents = sim.agents();
        if let Some(shot) = &mut self.shot
            && agents.iter().any(|agent| agent.id == shot.star)
        {
            shot.seen_at = now;
        }
        if self.shot.is_none_or(|shot| shot.is_over(now)) {
            let minds: Vec<&Agent> = agents.iter().filter(|agent| agent.who.is_mind()).collect();
            let scored = minds.iter().map(|&bot| (bot, interest(bot, &minds)));
            let best = scored.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(bot, _)| bot);
            let star = best.or(agents.first());
            self.shot = star.map(|star| Shot { star: star.id, chosen_at: now, seen_at: now });
        }
        self.shot.map(|shot| shot.star)
    }
}

fn interest(bot: &Agent, minds: &[&Agent]) -> f32 {
    let mut company = 0.0;
    for rival in minds.iter().filter(|other| other.who != bot.who) {
        let distance = rival.position.distance(bot.position);
        company += 1.0 / (1.0 + distance / (HALF_INTEREST_RADII * bot.radius));
    }
    if bot.tone == Tone::Own { company * ATTACK_FACTOR } else { company }
}
