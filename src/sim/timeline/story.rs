//! What can be read off a timeline without replaying it: who was where, doing what, and big events.

use super::log::{Dated, Log};
use crate::mind::thought::Tone;
use crate::sim::{AgentId, Event, Happening, Sim};
use glam::Vec3;

/// Ticks between frames.
pub const FRAME_TICKS: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    id: AgentId,
    pub position: Vec3,
    pub radius: f32,
    /// Its place in `Story::activities`.
    activity: u16,
}

/// Everyone who was in play after one tick.
pub struct Frame {
    pub tick: u32,
    /// In order of id.
    samples: Box<[Sample]>,
}

impl Frame {
    pub fn of(&self, id: AgentId) -> Option<Sample> {
        self.samples.binary_search_by_key(&id, |sample| sample.id).ok().map(|i| self.samples[i])
    }
}

impl Dated for Frame {
    fn tick(&self) -> u32 {
        self.tick
    }

    fn heap_bytes(&self) -> usize {
        size_of_val(&*self.samples)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Landmark {
    Caught {
        catcher: AgentId,
        victim: AgentId,
    },
    /// Each with the words for what happened to that agent.
    Hurt(AgentId, &'static str),
    Perished(AgentId, &'static str),
    TakenOver(AgentId),
    Tuned,
    BrainChanged,
}

/// Something worth a mark. It happened in the step that ended at `tick`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub tick: u32,
    pub what: Landmark,
}

impl Dated for Moment {
    fn tick(&self) -> u32 {
        self.tick
    }
}

#[derive(Default)]
pub struct Story {
    pub frames: Log<Frame>,
    /// The frames of the future that the latest branch replaced.
    pub ghost: Log<Frame>,
    pub moments: Log<Moment>,
    activities: Vec<(&'static str, Tone)>,
}

impl Story {
    pub fn activity(&self, sample: Sample) -> (&'static str, Tone) {
        self.activities[usize::from(sample.activity)]
    }

    pub(super) fn bytes(&self) -> usize {
        self.frames.bytes() + self.ghost.bytes() + self.moments.bytes()
    }

    /// Notes the tick that `sim` has just played.
    pub(super) fn record(&mut self, sim: &dyn Sim, events: &[Event]) {
        let tick = sim.tick();
        let matters = |id| sim.who(id).is_some_and(|who| !who.is_extra());
        for event in events {
            match event.what {
                Happening::Caught { victim, out: true } if matters(victim) => {
                    self.mark(tick, Landmark::Caught { catcher: event.agent, victim });
                }
                Happening::Hurt(words) if matters(event.agent) => {
                    self.mark(tick, Landmark::Hurt(event.agent, words));
                }
                Happening::Perished(words) if matters(event.agent) => {
                    self.mark(tick, Landmark::Perished(event.agent, words));
                }
                _ => {}
            }
        }
        if tick.is_multiple_of(FRAME_TICKS) {
            let agents = sim.agents();
            let samples = agents.iter().map(|agent| {
                let activity = (agent.doing, agent.tone);
                let known = self.activities.iter().position(|known| *known == activity);
                let activity = known.unwrap_or_else(|| {
                    self.activities.push(activity);
                    self.activities.len() - 1
                }) as u16;
                Sample { id: agent.id, position: agent.position, radius: agent.radius, activity }
            });
            self.frames.push(Frame { tick, samples: samples.collect() });
        }
    }

    pub(super) fn mark(&mut self, tick: u32, what: Landmark) {
        // Dragging a slider is one moment, and not one a tick.
        const SAME_MOMENT_TICKS: u32 = 120;
        let mut recent = self.moments.between(tick.saturating_sub(SAME_MOMENT_TICKS), tick);
        let repeats = recent.any(|moment| moment.what == what);
        drop(recent);
        if !repeats {
            self.moments.push(Moment { tick, what });
        }
    }

    /// Turns what came after `tick` into the ghost, as much of it as fits in `budget` bytes.
    pub(super) fn branch(&mut self, tick: u32, budget: usize) {
        self.moments.split_off(tick + 1);
        self.ghost = self.frames.split_off(tick + 1);
        let mut bytes = 0;
        let too_far = self.ghost.iter().find(|frame| {
            bytes += frame.heap_bytes();
            bytes > budget
        });
        if let Some(tick) = too_far.map(Frame::tick) {
            self.ghost.split_off(tick);
        }
    }

    pub(super) fn forget_before(&mut self, tick: u32) {
        self.frames.forget_before(tick);
        self.ghost.forget_before(tick);
        self.moments.forget_before(tick);
    }
}
