//! What one frame is drawn from.

use crate::gfx::camera::Camera;
use crate::gfx::theme::badge_color;
use crate::gfx::{Color, Rect};
use crate::scenes::Framing;
use crate::scenes::zombies::brain::{Loot, Purge, Senses};
use crate::scenes::zombies::components::Body;
use crate::scenes::zombies::contestant::Contestant;
use crate::scenes::zombies::game::LastSurvivor;
use crate::scenes::zombies::life::{Life, ZombieReport};
use crate::scenes::zombies::systems::sight;
use crate::scenes::zombies::town::Area;
use crate::sim::{Clock, DT, Round};
use glam::Vec2;

pub struct Frame<'a> {
    pub game: &'a LastSurvivor,
    pub clock: Clock,
    pub camera: &'a Camera,
    pub framing: &'a Framing,
    /// The contestant whose town is on show, with its life, its colour and what it senses now.
    pub shown: &'a Contestant,
    pub life: &'a Life,
    pub color: Color,
    pub senses: Senses,
    /// All that is in its town, whether it can see it or not.
    pub zombies: Vec<ZombieReport>,
    pub loot: Vec<Loot>,
    pub purges: Vec<Purge>,
}

impl<'a> Frame<'a> {
    pub fn new(
        round: &'a Round<LastSurvivor>,
        shown: &'a Contestant,
        camera: &'a Camera,
        framing: &'a Framing,
    ) -> Self {
        let game = &round.game;
        let life = &shown.life;
        Self {
            game,
            clock: round.clock,
            camera,
            framing,
            shown,
            life,
            color: badge_color(shown.who().badge),
            senses: sight::sense(life, &game.town, &game.params),
            zombies: life.zombies(),
            loot: life.loot(),
            purges: life.purges(),
        }
    }

    pub fn is_xray(&self) -> bool {
        self.framing.sight.is_some()
    }

    /// Where a place in the town is on the canvas.
    pub fn place(&self, position: Vec2) -> Vec2 {
        self.camera.to_canvas(position)
    }

    pub fn rect(&self, area: Area) -> Rect {
        self.camera.rect_to_canvas(area.min, area.max)
    }

    /// Where something that moves was at the moment of the picture, which is between two ticks.
    pub fn blended(&self, position: Vec2, velocity: Vec2) -> Vec2 {
        // Everything stops when the survivor dies.
        if self.life.fate.is_some() {
            return position;
        }
        position - velocity * DT * (1.0 - self.framing.blend)
    }

    pub fn blended_survivor(&self, life: &Life) -> Vec2 {
        let body = life.survivor::<Body>();
        self.blended(body.position, body.velocity)
    }
}
