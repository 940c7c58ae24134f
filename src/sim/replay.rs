//! Going back: restore a keyframe, and replay the inputs since.

use super::input::Input;
use super::thought::Thought;
use super::{AgentId, Output, Sim};

/// Ticks between keyframes. Going back replays at most this many.
const KEYFRAME_TICKS: usize = 60;

/// A running simulation that can play its last tick again.
pub struct Replay {
    sim: Box<dyn Sim>,
    keyframe: Box<dyn Sim>,
    inputs: Vec<Input>,
}

impl Replay {
    pub fn new(sim: Box<dyn Sim>) -> Self {
        Self { keyframe: sim.fork(), sim, inputs: Vec::new() }
    }

    pub fn sim(&self) -> &dyn Sim {
        &*self.sim
    }

    pub fn step(&mut self, input: &Input, out: &mut Output) {
        if self.sim.finished() {
            return;
        }
        if self.inputs.len() == KEYFRAME_TICKS {
            self.keyframe = self.sim.fork();
            self.inputs.clear();
        }
        self.inputs.push(input.clone());
        self.sim.step(input, out);
    }

    /// What `bot` thought in the last tick, found by playing that tick again while watching it.
    pub fn recall(&self, bot: AgentId) -> Option<Thought> {
        let (last, earlier) = self.inputs.split_last()?;
        let (mut sim, mut out) = (self.keyframe.fork(), Output::default());
        earlier.iter().for_each(|input| sim.step(input, &mut out));
        out.watch = Some(bot);
        sim.step(last, &mut out);
        out.thought
    }
}
