//! One unit: its orders, its route and its body.

use super::rules::TOP_SPEED;
use crate::ai::navmesh::NavMesh;
use crate::common::identity::{Badge, Identity};
use crate::mind::thought::Tone;
use crate::sim::input::Stick;
use crate::sim::{AgentId, DT};
use glam::{DVec2, Vec2};

pub const SQUAD: Identity =
    Identity { kind: "squad", label: "SQUAD", title: "Your squad", badge: Badge::Triangle };
pub const PATROL: Identity =
    Identity { kind: "patrol", label: "PATROL", title: "Rival patrols", badge: Badge::Team(1) };
/// Sides, as indices.
pub const OURS: usize = 0;
pub const THEIRS: usize = 1;
/// The share of the way to the velocity that it wants that a unit goes in a tick.
const AGILITY: f32 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doing {
    Hold,
    Lead,
    Follow,
    CloseUp,
    /// No path leads where it wants to go.
    Blocked,
}

impl Doing {
    pub fn label(self) -> (&'static str, Tone) {
        match self {
            Self::Hold => ("hold", Tone::Quiet),
            Self::Lead => ("lead", Tone::Own),
            Self::Follow => ("follow", Tone::Reward),
            Self::CloseUp => ("close up", Tone::Warning),
            Self::Blocked => ("blocked", Tone::Danger),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Order {
    /// Units of a side that share this travel together, and the one of least rank leads.
    pub group: u32,
    pub rank: u32,
    pub target: DVec2,
}

#[derive(Clone, Debug)]
pub struct Route {
    /// The query that made it, which the X-ray repeats.
    pub ends: [DVec2; 2],
    /// The field's version, and the tick, when it was made.
    pub made: (u32, u32),
    /// The turns that are still to come, the next one last. `None` if there is no path.
    pub turns: Option<Vec<DVec2>>,
}

#[derive(Clone, Debug)]
pub struct Unit {
    pub id: AgentId,
    pub side: usize,
    /// Always on the mesh. A wall's edge is too fine for an `f32`.
    pub position: DVec2,
    pub previous: Vec2,
    pub velocity: Vec2,
    pub heading: Vec2,
    pub order: Order,
    pub route: Route,
    pub doing: Doing,
    /// The tick until which it stays in single file.
    pub files_until: u32,
    pub is_selected: bool,
    pub is_held: bool,
    /// From 0 to 1.
    pub health: f32,
    /// The tick from which it is in play.
    pub back_at: u32,
    /// The tick of its last shot, and where that hit.
    pub shot: (u32, Vec2),
}

impl Unit {
    pub fn new(id: AgentId, side: usize, position: DVec2, order: Order) -> Self {
        Self {
            id,
            side,
            position,
            previous: position.as_vec2(),
            velocity: Vec2::ZERO,
            heading: if side == OURS { Vec2::X } else { Vec2::NEG_X },
            order,
            route: Route { ends: [position; 2], made: (u32::MAX, 0), turns: None },
            doing: Doing::Hold,
            files_until: 0,
            is_selected: true,
            is_held: false,
            health: 1.0,
            back_at: 0,
            shot: (0, Vec2::ZERO),
        }
    }

    pub fn who(&self) -> Identity {
        [SQUAD, PATROL][self.side]
    }

    pub fn at(&self) -> Vec2 {
        self.position.as_vec2()
    }

    /// A step that would leave the mesh slides along its edge. Grown walls are thicker than a step.
    pub fn advance(&mut self, stick: Stick, mesh: &NavMesh) {
        self.previous = self.at();
        self.velocity = self.velocity.lerp(stick.get() * TOP_SPEED, AGILITY);
        if self.velocity.length() > 0.2 * TOP_SPEED {
            self.heading = self.heading.lerp(self.velocity.normalize(), 0.1).normalize_or(Vec2::X);
        } else if self.velocity.length() < 0.5 {
            return self.velocity = Vec2::ZERO;
        }
        let wanted = self.position + (self.velocity * DT).as_dvec2();
        self.position = mesh.nearest(wanted).unwrap_or(self.position);
    }
}
