//! A\* over the midpoints of portals finds a corridor, and the funnel pulls a string tight through it.

use super::halfedges::{Edge, next, previous};
use super::lattice::{distance, side};
use super::navigator::START;
use super::{Mesh, NavMesh, Navigator, Path, Point, SearchStep};
use glam::{DVec2, IVec2};

/// All that can be seen from the string's last bend, through the portals since.
#[derive(Clone, Copy, Debug, Default)]
pub struct Funnel {
    apex: IVec2,
    /// The length of string up to there.
    length: f64,
    /// Left, and then right.
    sides: [IVec2; 2],
}

/// The cost of a portal that has been expanded, which no way can beat.
const CLOSED: f64 = -1.0;
/// Which way is into the funnel, from each side.
const INWARD: [i64; 2] = [-1, 1];

impl Funnel {
    fn at(apex: IVec2, length: f64) -> Self {
        Self { apex, length, sides: [apex; 2] }
    }

    /// Narrows it to a portal. If one side would cross the other, the string bends round that other,
    /// which is returned, and the funnel starts again from there.
    #[inline(always)]
    fn narrow(&mut self, ends: [IVec2; 2]) -> Option<usize> {
        for (own, other) in [(0, 1), (1, 0)] {
            let [past_own, past_other] =
                [own, other].map(|of| INWARD[own] * side(self.apex, self.sides[of], ends[own]));
            if past_own >= 0 && past_other > 0 {
                let bend = self.sides[other];
                *self = Self::at(bend, self.length + distance(self.apex, bend));
                return Some(other);
            } else if past_own >= 0 {
                self.sides[own] = ends[own];
            }
        }
        None
    }

    /// About how much string it takes to reach a point just beyond the last portal.
    #[inline(always)]
    fn length_to(&self, point: IVec2) -> f64 {
        let hides = |&own: &usize| INWARD[own] * side(self.apex, self.sides[own], point) < 0;
        let via = (0..2).find(hides).map_or(self.apex, |own| self.sides[own]);
        self.length + distance(self.apex, via) + distance(via, point)
    }
}

impl Navigator {
    /// The straight line if that is clear, and else the shortest path through one good corridor.
    /// Another corridor may hold a far shorter one, so prefer [`exact`](Self::exact) in a game.
    /// `None` if either end is off the mesh, or no path joins them.
    pub fn funnel<P: Point>(&mut self, mesh: &NavMesh<P>, from: P, to: P) -> Option<Path<P>> {
        self.funnel_observed(mesh, from, to, |_| {})
    }

    /// The same, while `observer` is told of each step, in order.
    pub fn funnel_observed<P: Point>(
        &mut self,
        mesh: &NavMesh<P>,
        from: P,
        to: P,
        observer: impl FnMut(SearchStep),
    ) -> Option<Path<P>> {
        let path = self.run_funnel(&mesh.inner, mesh.widen(from), mesh.widen(to), observer)?;
        Some(path.narrowed())
    }

    fn run_funnel(
        &mut self,
        mesh: &Mesh,
        from: DVec2,
        to: DVec2,
        mut observer: impl FnMut(SearchStep),
    ) -> Option<Path> {
        let ends = self.begin(mesh, from, to)?;
        // The middles of long portals can be far from the straight line, and lead the search astray.
        let is_straight = mesh
            .holders(ends[0])
            .any(|triangle| mesh.leads_to(triangle, ends, &mut Some(&mut self.portals)));
        if !is_straight {
            self.find_corridor(mesh, ends, &mut observer)?;
        }
        let corridor =
            |edge: Edge| mesh.edges.triangles()[edge / 3].map(|at| mesh.lattice.point(at));
        if let Some(first) =
            self.portals.first().and_then(|&portal| mesh.edges.twin(portal as Edge))
        {
            observer(SearchStep::Corridor(corridor(first)));
        }
        for &portal in &self.portals {
            observer(SearchStep::Portal(mesh.ends(portal as Edge)));
            observer(SearchStep::Corridor(corridor(portal as Edge)));
        }
        self.pull_string(mesh, ends, &mut observer);
        Some(self.path(mesh, from, to))
    }

    /// A portal is the half-edge by which a triangle is entered, which runs from left to right.
    ///
    /// A zigzag through midpoints overstates some corridors far more than others. So the cost of a
    /// midpoint is the length of a rough string to it, which more than halves the detours.
    fn find_corridor(
        &mut self,
        mesh: &Mesh,
        [from, to]: [IVec2; 2],
        observer: &mut impl FnMut(SearchStep),
    ) -> Option<()> {
        let middle = |portal: u32| match portal {
            START => from,
            _ => mesh.edges.ends(portal as Edge).into_iter().sum::<IVec2>() / 2,
        };
        let leave = |this: &mut Self, parent: u32, mut funnel: Funnel, edge: Edge| {
            let Some(portal) = mesh.edges.twin(edge) else { return };
            let ends = mesh.edges.ends(portal);
            if funnel.narrow(ends).is_some() {
                funnel.sides = ends;
            }
            let at = if this.holds_goal(portal / 3) { to } else { middle(portal as u32) };
            let g = funnel.length_to(at);
            if this.improves(portal, parent, g) {
                this.funnels[portal] = funnel;
                this.push(g + distance(at, to), portal as u32);
            }
        };
        let own_edges = || mesh.holders(from).flat_map(|triangle| 3 * triangle..3 * triangle + 3);
        for edge in own_edges() {
            self.improves(edge, START, CLOSED);
        }
        for edge in own_edges() {
            leave(self, START, Funnel::at(from, 0.0), edge);
        }
        loop {
            let (_, portal) = self.pop()?;
            let record = &mut self.records[portal as usize];
            if std::mem::replace(&mut record.g, CLOSED) == CLOSED {
                continue;
            }
            self.expanded += 1;
            observer(SearchStep::Visit(
                [record.parent, portal].map(|end| mesh.lattice.point(middle(end))),
            ));
            if self.holds_goal(portal as usize / 3) {
                let parent = |&portal: &u32| {
                    Some(self.records[portal as usize].parent).filter(|&parent| parent != START)
                };
                self.portals.extend(std::iter::successors(Some(portal), parent));
                self.portals.reverse();
                return Some(());
            }
            for edge in [next, previous].map(|step| step(portal as Edge)) {
                leave(self, portal, self.funnels[portal as usize], edge);
            }
        }
    }

    fn pull_string(
        &mut self,
        mesh: &Mesh,
        [from, to]: [IVec2; 2],
        observer: &mut impl FnMut(SearchStep),
    ) {
        // After a bend, it goes back to the last portal that ended there.
        let mut funnel = Funnel::at(from, 0.0);
        let mut owners = [0; 2];
        let mut index = 0;
        self.turns.push(from);
        while index <= self.portals.len() {
            let ends =
                self.portals.get(index).map_or([to; 2], |&portal| mesh.edges.ends(portal as Edge));
            if let Some(bend) = funnel.narrow(ends) {
                index = owners[bend];
                owners = [owners[bend]; 2];
                self.turns.push(funnel.apex);
            } else {
                owners = [0, 1]
                    .map(|own| if funnel.sides[own] == ends[own] { index } else { owners[own] });
            }
            let points = [funnel.apex, funnel.sides[0], funnel.sides[1]];
            observer(SearchStep::Funnel(points.map(|at| mesh.lattice.point(at))));
            index += 1;
        }
        self.turns.push(to);
    }
}
