//! The forces that keep a bot from crashing. They are asked for first, so they are served first.

use super::{Behaviour, Bot};
use crate::ai::steering;
use crate::scenes::steering::components::RADIUS;
use crate::scenes::steering::field::CLEARANCE;
use crate::scenes::steering::roles::Role;
use glam::Vec2;

/// How far ahead it looks for walls and for agents, as multiples of how far it does for rocks.
const WALL_LOOK_AHEAD: f32 = 0.7;
const AGENT_LOOK_AHEAD: f32 = 1.5;
/// The distances between centres at which a bot sidesteps another, and pushes away from one.
const PASSING_DISTANCE: f32 = 2.8 * RADIUS;
const SEPARATION_DISTANCE: f32 = 3.5 * RADIUS;

impl Bot<'_> {
    pub fn avoid_collisions(&mut self) {
        if !self.params.avoid || self.role.is_unaided() {
            return;
        }
        self.avoid_scenery();
        match self.role {
            Role::Hero => {}
            Role::Commuter => self.avoid_agents(),
            _ => self.separate(),
        }
    }

    fn avoid_scenery(&mut self) {
        let field = self.senses.field;
        let seconds = self.params.look_ahead;
        let walls = if self.params.wrap { field.inner_walls() } else { &field.walls };
        let from_rocks = steering::avoid_obstacles(self.body, &field.inflated_rocks, seconds);
        let from_walls =
            steering::avoid_walls(self.body, walls, CLEARANCE, seconds * WALL_LOOK_AHEAD);
        self.plan.ask(Behaviour::AvoidScenery, from_rocks + from_walls);
    }

    /// Steps aside from whoever it is on course to meet.
    fn avoid_agents(&mut self) {
        let others = self.senses.others().map(|other| other.body);
        let seconds = self.params.look_ahead * AGENT_LOOK_AHEAD;
        let force = steering::avoid_agents(self.body, others, PASSING_DISTANCE, seconds);
        self.plan.ask(Behaviour::AvoidAgents, force);
    }

    /// Pushes away from whichever bots are near. Heroes are left out, or no hunter could touch one.
    fn separate(&mut self) {
        let bots = self.senses.others().filter(|other| other.actor.role != Role::Hero);
        let places = bots.map(|bot| bot.body.position);
        // Two on the very same spot need different ways out, so each takes one from its id.
        let fallback = Vec2::from_angle(self.senses.me.actor.id as f32);
        let force = steering::separate_or(self.body, places, SEPARATION_DISTANCE, fallback);
        self.plan.ask(Behaviour::Separate, force);
    }
}
