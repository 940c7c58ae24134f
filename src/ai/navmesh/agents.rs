//! Agents that walk along paths on a mesh, and avoid each other and the walls with ORCA.

use super::path_following::Follower;
use super::{NavMesh, Navigator, Path};
use crate::ai::crowd::{Crowd, Rules, Walker, Wall, Walls};
use crate::ai::invalid::{Invalid, require};
use glam::Vec2;

/// Bodies never overlap while a step is at most this many radii long.
const LONGEST_STEP_RADII: f32 = 1.0 / 3.0;
const MOST_STEPS_A_CALL: f32 = 10_000.0;
/// An agent is kept this many radii off the mesh's edge, so that it is clear which side it is on.
const SKIN_RADII: f32 = 0.005;

/// Names one agent. It is never given to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct AgentId(u64);

/// One walker on a mesh.
#[derive(Clone, Debug)]
pub struct Agent {
    id: AgentId,
    body: Walker,
    radius: f32,
    follower: Follower,
}

impl Agent {
    /// What [`Agents::add`] called it.
    pub fn id(&self) -> AgentId {
        self.id
    }

    /// Where its centre is. That is always on the mesh.
    pub fn position(&self) -> Vec2 {
        self.body.position
    }

    /// Units a second.
    pub fn velocity(&self) -> Vec2 {
        self.body.velocity
    }

    /// The corners that it has still to pass, and then its goal.
    pub fn waypoints(&self) -> &[Vec2] {
        &self.follower.waypoints
    }

    /// Whether its body covers its goal. If several share a goal, the rest wait round the first.
    pub fn has_arrived(&self) -> bool {
        matches!(self.waypoints(), [goal] if goal.distance(self.position()) <= self.radius)
    }
}

/// All the agents on one mesh. `examples/nav_agents.rs` shows them at work.
///
/// The mesh is where their centres may be, so build it with the same radius as the [`Rules`].
#[derive(Clone, Debug)]
#[doc(alias = "NavMeshAgent", alias = "DetourCrowd")]
pub struct Agents {
    mesh: NavMesh<Vec2>,
    rules: Rules,
    /// In order of id.
    agents: Vec<Agent>,
    next_id: u64,
    /// The box round the mesh. The crowd and the walls are measured from its lowest corner.
    origin: Vec2,
    size: Vec2,
    walls: Walls,
    crowd: Crowd,
    navigator: Navigator,
}

impl Agents {
    /// A mesh with nobody on it yet.
    pub fn new(mesh: NavMesh<Vec2>, rules: Rules) -> Result<Self, Invalid> {
        rules.check()?;
        require(mesh.walls().len() > 0, "the mesh", "more than empty")?;
        let origin = mesh.walls().flatten().fold(Vec2::INFINITY, Vec2::min);
        let size = mesh.walls().flatten().fold(Vec2::NEG_INFINITY, Vec2::max) - origin;
        // ORCA keeps a body's radius from a wall, and the mesh has already done that. A negative
        // thickness takes one of the two back.
        let wall = |[from, to]: [Vec2; 2]| Wall::new(from - origin, to - origin, -rules.radius);
        let reach = rules.max_speed * rules.wall_horizon + 2.0 * rules.radius;
        let walls = Walls::new(mesh.walls().map(wall).collect(), size, reach);
        Ok(Self {
            mesh,
            rules,
            agents: Vec::new(),
            next_id: 0,
            origin,
            size,
            walls,
            crowd: Crowd::default(),
            navigator: Navigator::default(),
        })
    }

    /// What they walk on.
    pub fn mesh(&self) -> &NavMesh<Vec2> {
        &self.mesh
    }

    /// Adds one that stands at `position`, and steps aside for others.
    pub fn add(&mut self, position: Vec2) -> Result<AgentId, Invalid> {
        require(self.mesh.contains(position), "an agent's position", "on the mesh")?;
        let id = AgentId(self.next_id);
        self.next_id += 1;
        let position = self.off_the_walls(position);
        self.agents.push(Agent {
            id,
            body: Walker::new(position, Vec2::ZERO),
            radius: self.rules.radius,
            follower: Follower { waypoints: vec![position] },
        });
        Ok(id)
    }

    /// Takes one away.
    pub fn remove(&mut self, id: AgentId) -> Result<Agent, Invalid> {
        let index = self.index(id)?;
        Ok(self.agents.remove(index))
    }

    /// One agent, unless it has been removed.
    pub fn get(&self, id: AgentId) -> Option<&Agent> {
        self.agents.get(self.index(id).ok()?)
    }

    /// All of them, oldest first.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Agent> {
        self.agents.iter()
    }

    /// Sends one along the shortest path to `goal`. If there is none, it carries on as it was.
    pub fn go_to(&mut self, id: AgentId, goal: Vec2) -> Result<(), Invalid> {
        let position = self.agents[self.index(id)?].position();
        let no_way =
            Invalid { what: "the goal", must_be: "on the mesh, and within the agent's reach" };
        let path = self.navigator.exact(&self.mesh, position, goal).ok_or(no_way)?;
        self.follow(id, &path)
    }

    /// Sends one along a path of your choice, such as one from [`AreaCosts`](super::AreaCosts).
    pub fn follow(&mut self, id: AgentId, path: &Path<Vec2>) -> Result<(), Invalid> {
        let index = self.index(id)?;
        require(!path.points.is_empty(), "a path", "at least one point")?;
        let mut from = self.agents[index].position();
        for &point in &path.points {
            let is_joined = self.navigator.exact(&self.mesh, from, point).is_some();
            require(is_joined, "a path", "on the mesh, and within the agent's reach")?;
            from = point;
        }
        self.agents[index].follower.waypoints.clone_from(&path.points);
        Ok(())
    }

    /// Moves everyone on by `seconds`. A long frame is taken in several short steps.
    pub fn advance(&mut self, seconds: f32) -> Result<(), Invalid> {
        let longest_step = self.rules.radius * LONGEST_STEP_RADII;
        let steps = (seconds * self.rules.max_speed / longest_step).ceil();
        let is_usable = seconds >= 0.0 && steps <= MOST_STEPS_A_CALL;
        require(is_usable, "the time to advance", "from 0 up to that of 10,000 steps")?;
        for _ in 0..steps as u32 {
            self.step(seconds / steps)?;
        }
        Ok(())
    }

    /// The path says which way to go, and ORCA how to go that way without colliding.
    fn step(&mut self, seconds: f32) -> Result<(), Invalid> {
        let rules = self.rules;
        let walker = |agent: &Agent| Walker::new(agent.position() - self.origin, agent.velocity());
        self.crowd.gather(self.size, &rules, self.agents.iter().map(walker))?;
        for index in 0..self.agents.len() {
            let position = self.agents[index].position();
            let preferred = self.agents[index].follower.preferred_velocity(
                position,
                rules.radius,
                rules.max_speed,
                &self.mesh,
                &mut self.navigator,
            );
            let velocity =
                self.crowd.choose(index, preferred, &self.walls, &rules, seconds)?.velocity;
            let moved = self.off_the_walls(position + velocity * seconds);
            self.agents[index].body = Walker::new(moved, velocity);
        }
        Ok(())
    }

    /// ORCA cannot tell which side of a wall the floor is on, for an agent that is exactly on it.
    fn off_the_walls(&self, mut position: Vec2) -> Vec2 {
        let skin = self.rules.radius * SKIN_RADII;
        for (_, wall) in self.walls.near(position - self.origin) {
            let foot = wall.nearest(position - self.origin) + self.origin;
            if foot.distance(position) < skin / 2.0 {
                let [from, to] = wall.ends;
                position = foot + (to - from).normalize_or_zero().perp() * skin;
            }
        }
        self.mesh.nearest(position).unwrap_or(position)
    }

    fn index(&self, id: AgentId) -> Result<usize, Invalid> {
        let found = self.agents.binary_search_by_key(&id, Agent::id);
        found.map_err(|_| Invalid { what: "an agent's id", must_be: "that of one who is here" })
    }
}
