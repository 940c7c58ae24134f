//! All that the funnel and Polyanya do to answer one query, as their observers report it.

use crate::ai::navmesh::{NavMesh, Navigator, SearchStep};
use crate::scenes::navmesh::params::Method;
use glam::DVec2;

#[derive(Default)]
pub struct Query {
    /// Each hop that A* made, from the middle of one edge to that of the next.
    pub visits: Vec<[DVec2; 2]>,
    pub corridor: Vec<[DVec2; 3]>,
    pub portals: Vec<[DVec2; 2]>,
    /// The apex, the left and the right of the funnel, after each portal.
    pub funnels: Vec<[DVec2; 3]>,
    pub cones: Vec<[DVec2; 3]>,
    /// These are empty if there is no path.
    midpoints_path: Vec<DVec2>,
    funnel_path: Vec<DVec2>,
    exact_path: Vec<DVec2>,
}

impl Query {
    pub fn new(mesh: &NavMesh, from: DVec2, to: DVec2) -> Self {
        let mut query = Self::default();
        let mut navigator = Navigator::default();
        let funnel = navigator.funnel_observed(mesh, from, to, |step| query.note(step));
        let exact = navigator.exact_observed(mesh, from, to, |step| query.note(step));
        if let (Some(funnel), Some(exact)) = (funnel, exact) {
            query.midpoints_path.push(from);
            query
                .midpoints_path
                .extend(query.portals.iter().map(|&[left, right]| (left + right) / 2.0));
            query.midpoints_path.push(to);
            query.funnel_path = funnel.points;
            query.exact_path = exact.points;
        }
        query
    }

    fn note(&mut self, step: SearchStep) {
        match step {
            SearchStep::Visit(hop) => self.visits.push(hop),
            SearchStep::Corridor(triangle) => self.corridor.push(triangle),
            SearchStep::Portal(ends) => self.portals.push(ends),
            SearchStep::Funnel(funnel) => self.funnels.push(funnel),
            SearchStep::Cone(cone) => self.cones.push(cone),
        }
    }

    /// The straight parts of the path that a method finds.
    pub fn legs(&self, method: Method) -> Vec<[DVec2; 2]> {
        let path = match method {
            Method::Midpoints => &self.midpoints_path,
            Method::Funnel => &self.funnel_path,
            Method::Exact => &self.exact_path,
        };
        path.array_windows().copied().collect()
    }

    pub fn length(&self, method: Method) -> f32 {
        self.legs(method).iter().fold(0.0, |total, &[from, to]| total + from.distance(to)) as f32
    }

    pub fn turns(&self, method: Method) -> usize {
        self.legs(method).len().saturating_sub(1)
    }

    pub fn portals_crossed(&self) -> usize {
        self.corridor.len().saturating_sub(1)
    }
}
