//! Polyanya: A\* over cones of sight, which finds the true shortest path.
//!
//! A shortest path turns only at corners, and only into their shadows. So a cone spreads from the start
//! through the triangles, and each corner that it grazes becomes the root of a cone into that corner's
//! shadow. A cone's sides are held as directions to corners, so they never gather rounding errors.

use super::halfedges::{Edge, next, previous};
use super::lattice::{cross, distance, length};
use super::navigator::START;
use super::{Mesh, NavMesh, Navigator, Path, Point, SearchStep};
use glam::{DVec2, IVec2};

/// Marks a node of the open set as a corner, and not a cone.
const IS_CORNER: u32 = 1 << 31;

#[derive(Clone, Copy, Debug)]
pub struct Root {
    corner: u32,
    at: IVec2,
    g: f64,
}

/// From the right side, anticlockwise to the left. It is less than a half turn.
type Sector = [IVec2; 2];

#[derive(Clone, Copy, Debug)]
pub struct Cone {
    root: Root,
    sector: Sector,
    /// The half-edge by which it enters its next triangle.
    portal: Edge,
}

#[inline(always)]
fn holds([right, left]: Sector, way: IVec2) -> bool {
    cross(right, way) >= 0 && cross(way, left) >= 0
}

/// What a corner with these walls hides from a ray that reaches it going `way`, if it only grazes it.
#[inline(always)]
fn shadow([leaving, arriving]: [IVec2; 2], way: IVec2) -> Option<Sector> {
    match (cross(way, leaving), cross(way, arriving)) {
        (0.., 1..) => Some([way, arriving]),
        (..0, ..=0) => Some([leaving, way]),
        _ => None,
    }
}

impl Navigator {
    /// The shortest path there is, by Polyanya. `None` if either end is off the mesh, or no path
    /// joins them.
    #[doc(alias = "Polyanya", alias = "find_path")]
    pub fn exact<P: Point>(&mut self, mesh: &NavMesh<P>, from: P, to: P) -> Option<Path<P>> {
        self.exact_observed(mesh, from, to, |_| {})
    }

    /// The same, while `observer` is told of each step, in order.
    pub fn exact_observed<P: Point>(
        &mut self,
        mesh: &NavMesh<P>,
        from: P,
        to: P,
        observer: impl FnMut(SearchStep),
    ) -> Option<Path<P>> {
        let path = self.run_polyanya(&mesh.inner, mesh.widen(from), mesh.widen(to), observer)?;
        Some(path.narrowed())
    }

    fn run_polyanya(
        &mut self,
        mesh: &Mesh,
        from: DVec2,
        to: DVec2,
        observer: impl FnMut(SearchStep),
    ) -> Option<Path> {
        let [start, goal] = self.begin(mesh, from, to)?;
        let mut query = Query { room: self, mesh, start, goal, best: None, observer };
        query.run();
        let mut corner = query.best?.last_corner;
        self.turns.push(goal);
        while corner != START {
            self.turns.push(mesh.corners[corner as usize].at);
            corner = self.records[corner as usize].parent;
        }
        self.turns.push(start);
        self.turns.reverse();
        Some(self.path(mesh, from, to))
    }
}

struct Query<'a, F> {
    room: &'a mut Navigator,
    mesh: &'a Mesh,
    start: IVec2,
    goal: IVec2,
    best: Option<WholePath>,
    observer: F,
}

#[derive(Clone, Copy)]
struct WholePath {
    length: f64,
    last_corner: u32,
}

impl<F: FnMut(SearchStep)> Query<'_, F> {
    fn run(&mut self) {
        let mesh = self.mesh;
        let root = Root { corner: START, at: self.start, g: 0.0 };
        for edge in mesh.holders(root.at).flat_map(|triangle| 3 * triangle..3 * triangle + 3) {
            let sector = mesh.edges.ends(edge).map(|end| end - root.at);
            self.see_goal(root, edge);
            self.see_corner(root, edge);
            if cross(sector[0], sector[1]) > 0 {
                self.open(root, sector, edge);
            }
        }
        while let Some((f, node)) = self.room.pop() {
            if self.best.is_some_and(|best| best.length as f32 <= f) {
                return;
            }
            self.room.expanded += 1;
            match node & IS_CORNER {
                0 => self.spread(self.room.cones[node as usize]),
                _ => self.turn(node - IS_CORNER, f),
            }
        }
    }

    /// Carries a cone on through triangles, until a corner splits it or a wall stops it.
    #[inline(always)]
    fn spread(&mut self, Cone { root, sector, mut portal }: Cone) {
        if root.corner != START && self.room.records[root.corner as usize].g < root.g {
            return;
        }
        let mesh = self.mesh;
        let [right, left] = sector;
        loop {
            let [one, other] = [right, left].map(|side| self.meeting(root, side, portal));
            (self.observer)(SearchStep::Cone(
                [root.at.as_dvec2(), one, other].map(|point| mesh.lattice.place(point)),
            ));
            if self.room.holds_goal(portal / 3) && holds(sector, self.goal - root.at) {
                return self.see_goal(root, portal);
            }
            let right_exit = next(portal);
            let left_exit = previous(portal);
            let apex = mesh.edges.starts[left_exit] - root.at;
            let past_right = cross(right, apex);
            let short_of_left = cross(apex, left);
            if past_right >= 0 && short_of_left >= 0 {
                self.see_corner(root, left_exit);
            }
            if past_right > 0 && short_of_left > 0 {
                self.open(root, [right, apex], right_exit);
                return self.open(root, [apex, left], left_exit);
            }
            match mesh.edges.twin(if past_right > 0 { right_exit } else { left_exit }) {
                Some(beyond) => portal = beyond,
                None => return,
            }
        }
    }

    /// Opens cones from a corner into its shadow.
    fn turn(&mut self, corner: u32, f: f32) {
        let mesh = self.mesh;
        let record = self.room.records[corner as usize];
        let own = mesh.corners[corner as usize];
        let root = Root { corner, at: own.at, g: record.g };
        let parent =
            mesh.corners.get(record.parent as usize).map_or(self.start, |parent| parent.at);
        let is_latest = f <= (root.g + distance(root.at, self.goal)) as f32;
        let Some(shadow) = shadow(own.walls, own.at - parent).filter(|_| is_latest) else { return };
        for edge in mesh.edges.fan(own.edge as Edge) {
            let far = next(edge);
            let wedge = mesh.edges.ends(far).map(|end| end - root.at);
            let is_lit = wedge.map(|end| holds(shadow, end));
            let sector = [0, 1].map(|side| if is_lit[side] { wedge[side] } else { shadow[side] });
            if holds(wedge, sector[0]) && cross(sector[0], sector[1]) > 0 {
                self.see_goal(root, edge);
                for (start, _) in
                    [far, next(far)].into_iter().zip(is_lit).filter(|&(_, is_lit)| is_lit)
                {
                    self.see_corner(root, start);
                }
                self.open(root, sector, far);
            }
        }
    }

    /// `root` sees the goal, if that is in the triangle of `edge`.
    #[inline(always)]
    fn see_goal(&mut self, root: Root, edge: Edge) {
        if self.room.holds_goal(edge / 3) {
            let total = root.g + distance(root.at, self.goal);
            if self.best.is_none_or(|best| total < best.length) {
                self.best = Some(WholePath { length: total, last_corner: root.corner });
            }
        }
    }

    /// `root` sees the corner at which `edge` starts.
    #[inline(always)]
    fn see_corner(&mut self, root: Root, edge: Edge) {
        let index = self.mesh.corner_of[edge];
        let corner = &self.mesh.corners[index as usize];
        if shadow(corner.walls, corner.at - root.at).is_some() {
            let g = root.g + distance(root.at, corner.at);
            if self.room.improves(index as usize, root.corner, g) {
                self.room.push(g + distance(corner.at, self.goal), index | IS_CORNER);
            }
        }
    }

    /// Adds a cone that leaves by `exit`. Its heuristic is the shortest way to the goal through that.
    #[inline(always)]
    fn open(&mut self, root: Root, sector: Sector, exit: Edge) {
        let Some(portal) = self.mesh.edges.twin(exit) else { return };
        let [a, b] = self.mesh.edges.ends(exit);
        let mut goal = self.goal.as_dvec2();
        let height = cross(b - a, self.goal - a);
        if height > 0 {
            // The goal is on this side, so the way goes there and back, as off a mirror.
            let along = (b - a).as_dvec2();
            goal -= along.perp() * (2.0 * height as f64 / along.length_squared());
        }
        let from = root.at.as_dvec2();
        let [right, left] = sector.map(|side| side.as_dvec2());
        let via = match (right.perp_dot(goal - from) < 0.0, left.perp_dot(goal - from) > 0.0) {
            (false, false) => from,
            (is_right, _) => self.meeting(root, sector[usize::from(!is_right)], exit),
        };
        let f = root.g + length(via - from) + length(goal - via);
        self.room.push(f, self.room.cones.len() as u32);
        self.room.cones.push(Cone { root, sector, portal });
    }

    /// Where a ray from `root` meets the line of `edge`.
    #[inline(always)]
    fn meeting(&self, root: Root, way: IVec2, edge: Edge) -> DVec2 {
        let [a, b] = self.mesh.edges.ends(edge);
        let share = cross(a - root.at, b - a) as f64 / cross(way, b - a) as f64;
        root.at.as_dvec2() + way.as_dvec2() * share
    }
}
