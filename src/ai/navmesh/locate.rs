//! Where a point is on a mesh, and what can be seen from it.

use super::Mesh;
use super::halfedges::Edge;
use super::lattice::{SPAN, in_triangle, side};
use glam::{DVec2, IVec2, ivec2};

const MOST_BUCKETS_A_SIDE: i32 = 24;

/// A coarse grid, which lists the triangles that may reach into each of its squares.
#[derive(Clone, Debug)]
pub struct Buckets {
    /// A square's side, and how many there are along the grid's.
    size: IVec2,
    count: i32,
    /// Where each square's list starts, with the total at the end.
    starts: Vec<u32>,
    triangles: Vec<u32>,
}

impl Buckets {
    pub fn new(triangles: &[[IVec2; 3]]) -> Self {
        let count = (2 * triangles.len() as i32).isqrt().clamp(1, MOST_BUCKETS_A_SIDE);
        let size = triangles.iter().flatten().fold(IVec2::ZERO, |a, &b| a.max(b)) / count + 1;
        let squares = |&[a, b, c]: &[IVec2; 3]| {
            let [min, max] =
                [a.min(b).min(c), a.max(b).max(c)].map(|at| at.max(IVec2::ZERO) / size);
            (min.y..=max.y)
                .flat_map(move |y| (min.x..=max.x).map(move |x| (y * count + x) as usize))
        };
        let mut starts = vec![0; (count * count) as usize + 1];
        for square in triangles.iter().flat_map(squares) {
            starts[square] += 1;
        }
        for square in 1..starts.len() {
            starts[square] += starts[square - 1];
        }
        let mut listed = vec![0; starts[starts.len() - 1] as usize];
        for (triangle, index) in triangles.iter().zip(0..) {
            for square in squares(triangle) {
                starts[square] -= 1;
                listed[starts[square] as usize] = index;
            }
        }
        Self { size, count, starts, triangles: listed }
    }

    fn near(&self, at: IVec2) -> &[u32] {
        self.listed_in(self.square(at))
    }

    #[inline]
    fn square(&self, at: IVec2) -> IVec2 {
        (at / self.size).clamp(IVec2::ZERO, IVec2::splat(self.count - 1))
    }

    #[inline]
    fn listed_in(&self, square: IVec2) -> &[u32] {
        let square = (square.y * self.count + square.x) as usize;
        &self.triangles[self.starts[square] as usize..self.starts[square + 1] as usize]
    }
}

impl Mesh {
    /// Whether a point is on the floor, or on its edge.
    pub fn contains(&self, point: DVec2) -> bool {
        self.snap(point).is_some()
    }

    /// The point on the floor that is nearest to `point`, unless the mesh is empty.
    pub fn nearest(&self, point: DVec2) -> Option<DVec2> {
        if self.contains(point) {
            return Some(point);
        }
        self.nearest_on(self.walls(), point)
    }

    /// The corner that is within `tolerance` of a point, or else the point of the floor that is.
    ///
    /// Rounding to `f32` moves a point that was on a corner or a wall a hair off it. Without this, a
    /// path's own corners would not count as on the floor, or in sight of each other.
    pub fn undo_rounding(&self, point: DVec2, tolerance: f64) -> Option<DVec2> {
        let is_close = |other: &DVec2| other.distance_squared(point) <= tolerance * tolerance;
        let [low, high] = [point - tolerance, point + tolerance]
            .map(|corner| self.buckets.square(self.lattice.steps(corner).as_ivec2()));
        let squares = (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| ivec2(x, y)));
        let triangles = squares.flat_map(|square| self.buckets.listed_in(square));
        let edges = triangles.flat_map(|&triangle| 3 * triangle as Edge..3 * triangle as Edge + 3);
        let mut corners = edges.clone().map(|edge| self.lattice.point(self.edges.starts[edge]));
        if let Some(corner) = corners.find(is_close) {
            return Some(corner);
        }
        if self.contains(point) {
            return Some(point);
        }
        let walls = edges.filter(|&edge| self.edges.twin(edge).is_none());
        self.nearest_on(walls.map(|wall| self.ends(wall)), point).filter(is_close)
    }

    fn nearest_on(&self, walls: impl Iterator<Item = [DVec2; 2]>, point: DVec2) -> Option<DVec2> {
        let foot = |[a, b]: [DVec2; 2]| {
            a + (b - a) * ((point - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0)
        };
        let gap = |wall| foot(wall).distance_squared(point);
        let wall = walls.min_by(|&one, &other| gap(one).total_cmp(&gap(other)))?;
        // The tip of a sliver can be too thin to hold a point of the lattice.
        let end =
            wall[usize::from(point.distance_squared(wall[1]) < point.distance_squared(wall[0]))];
        Some(self.snap(foot(wall)).map_or(end, |at| self.lattice.point(at)))
    }

    /// Whether the straight line between two points stays on the floor.
    pub fn is_clear(&self, from: DVec2, to: DVec2) -> bool {
        let Some((from, to)) = self.snap(from).zip(self.snap(to)) else { return false };
        self.holders(from).any(|triangle| self.leads_to(triangle, [from, to], &mut None))
    }

    /// Whether a straight line from inside `triangle` stays on the floor. If it does, the portals that
    /// it enters are added to any list that is given.
    pub(super) fn leads_to(
        &self,
        mut triangle: usize,
        line @ [from, to]: [IVec2; 2],
        portals: &mut Option<&mut Vec<u32>>,
    ) -> bool {
        let listed = portals.as_ref().map_or(0, |list| list.len());
        while !in_triangle(self.edges.triangles()[triangle], to) {
            let is_exit = |&edge: &Edge| {
                let [a, b] = self.edges.ends(edge);
                side(a, b, to) < 0 && side(from, to, a) <= 0 && side(from, to, b) >= 0
            };
            let exits = (3 * triangle..3 * triangle + 3).filter(is_exit);
            let mut beyond = exits.filter_map(|edge| self.edges.twin(edge));
            let Some(mut portal) = beyond.next() else {
                for list in portals.iter_mut() {
                    list.truncate(listed);
                }
                return false;
            };
            // The line goes through a corner, and only one way round that may be open.
            if let Some(other) = beyond.next() {
                for list in portals.iter_mut() {
                    list.push(portal as u32);
                }
                if self.leads_to(portal / 3, line, portals) {
                    return true;
                }
                for list in portals.iter_mut() {
                    list.pop();
                }
                portal = other;
            }
            for list in portals.iter_mut() {
                list.push(portal as u32);
            }
            triangle = portal / 3;
        }
        true
    }

    /// The triangles that hold a point: several, if it is on an edge or a corner.
    pub(super) fn holders(&self, at: IVec2) -> impl Iterator<Item = usize> {
        let near = self.buckets.near(at).iter().map(|&triangle| triangle as usize);
        near.filter(move |&triangle| in_triangle(self.edges.triangles()[triangle], at))
    }

    /// The point on the lattice. Rounding may put one that is on a wall just outside, so the points
    /// next to it are tried too.
    pub(super) fn snap(&self, point: DVec2) -> Option<IVec2> {
        let steps = self.lattice.steps(point);
        let at =
            steps.abs().cmplt(DVec2::splat(1.5 * SPAN)).all().then(|| steps.round().as_ivec2())?;
        for y in [0, 1, -1] {
            for x in [0, 1, -1] {
                let near = at + ivec2(x, y);
                if self.holders(near).next().is_some() {
                    return Some(near);
                }
            }
        }
        None
    }
}
