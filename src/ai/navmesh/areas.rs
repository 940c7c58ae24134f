//! Area costs: paths that go round mud, and go out of their way to use a road.
//!
//! A cheapest path is straight except at the corners of walls, and at the edges of areas, where it
//! bends as light does on entering water. So this puts waypoints at those corners and along those
//! edges, joins each pair that can see each other, and runs A\* on them. See Lanthier, Maheshwari and
//! Sack, "Approximating Shortest Paths on Weighted Polyhedral Surfaces" (2001).

use super::lattice::{cross, edges};
use super::{Mesh, NavMesh, Path, Point};
use crate::ai::geometry::Towards;
use crate::ai::graph::{self, Query, Search};
use crate::ai::invalid::{Invalid, require};
use glam::DVec2;

/// Every pair of waypoints is tested, so their number is limited.
const MOST_WAYPOINTS: usize = 4000;
/// How far to each side of a line its cost is read, in steps of the lattice.
const SIDESTEP: f64 = 100.0;

/// Ground that is slower or quicker than the rest.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Area<P: Point = DVec2> {
    /// It may cross walls and other areas. Where two areas overlap, the later one counts.
    pub polygon: Vec<P>,
    /// For each unit of distance. Plain floor costs 1.
    pub cost: P::Scalar,
}

/// A mesh with [`Area`]s on it, ready to be searched.
///
/// ```
/// use mindcade::ai::glam::vec2;
/// use mindcade::ai::navmesh::{Area, AreaCosts, Floor, NavMesh};
///
/// let square = |low, high| vec![vec2(low, low), vec2(high, low), vec2(high, high), vec2(low, high)];
/// let mesh = NavMesh::build(&Floor::new(square(0.0, 10.0), vec![]))?;
/// let mud = Area { polygon: square(4.0, 5.0), cost: 5.0 };
/// let costs = AreaCosts::new(&mesh, &[mud], 0.5)?;
///
/// let path = costs.cheapest(vec2(1.0, 1.0), vec2(8.0, 8.0)).expect("there is a way");
/// assert_eq!((path.points.len(), path.length), (3, 10.0), "it goes round the mud");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[doc(alias = "weighted regions")]
pub struct AreaCosts<P = DVec2> {
    mesh: NavMesh<P>,
    areas: Vec<Area>,
    waypoints: Vec<DVec2>,
    /// For each waypoint, those that it can see, and the cost of going straight there.
    steps: Vec<Vec<(usize, f64)>>,
}

impl<P: Point> AreaCosts<P> {
    /// Waypoints are at most `spacing` apart along the areas' edges. The closer they are, the nearer
    /// a path is to the cheapest. The work grows as the square of their number, so do this when a
    /// level loads.
    pub fn new(mesh: &NavMesh<P>, areas: &[Area<P>], spacing: P::Scalar) -> Result<Self, Invalid> {
        let spacing: f64 = spacing.into();
        require(spacing > 0.0 && spacing.is_finite(), "the spacing", "finite, and above 0")?;
        let areas = areas.iter().map(widened).collect::<Result<Vec<_>, _>>()?;
        let waypoints = waypoints(&mesh.inner, &areas, spacing)?;
        let steps = vec![Vec::new(); waypoints.len()];
        let mut costs = Self { mesh: mesh.clone(), areas, waypoints, steps };
        for one in 0..costs.waypoints.len() {
            for other in 0..one {
                if let Some(cost) = costs.step_cost(costs.waypoints[one], costs.waypoints[other]) {
                    costs.steps[one].push((other, cost));
                    costs.steps[other].push((one, cost));
                }
            }
        }
        Ok(costs)
    }

    /// The cheapest path through the waypoints. `None` if either end is off the mesh, or no path
    /// joins them.
    pub fn cheapest(&self, from: P, to: P) -> Option<Path<P>> {
        // The two ends join the graph as two more nodes.
        let start = self.waypoints.len();
        let goal = start + 1;
        let mut places = self.waypoints.clone();
        places.extend([self.mesh.widen(from), self.mesh.widen(to)]);

        let step =
            |node: usize, next: usize| Some((next, self.step_cost(places[node], places[next])?));
        let graph = graph::from_fn(|&node: &usize| {
            let mut steps = match self.steps.get(node) {
                Some(known) => known.clone(),
                None => (0..start).filter_map(|next| step(node, next)).collect(),
            };
            steps.extend(step(node, goal));
            steps
        });
        // The heuristic must never say too much, so it supposes a road all the way.
        let least_cost = self.areas.iter().map(|area| area.cost).fold(1.0, f64::min);
        let heuristic = |&node: &usize| places[node].distance(places[goal]) * least_cost;
        let query = Query::astar(|&node: &usize| node == goal, heuristic);
        // Costs have been checked, so the search refuses only an end that is not a number.
        let found = Search::new().find(&graph, start, &query).ok()??;
        Some(Path::through(found.nodes.iter().map(|&node| places[node]).collect()).narrowed())
    }

    /// What it costs to walk a path.
    pub fn cost(&self, path: &Path<P>) -> P::Scalar {
        let leg_cost = |leg: &[P]| self.line_cost(leg[0].widen(), leg[1].widen());
        P::narrow_scalar(path.points.windows(2).map(leg_cost).sum())
    }

    fn step_cost(&self, from: DVec2, to: DVec2) -> Option<f64> {
        self.mesh.inner.is_clear(from, to).then(|| self.line_cost(from, to))
    }

    /// Cuts the line wherever it crosses an area's edge, and adds up the pieces.
    fn line_cost(&self, from: DVec2, to: DVec2) -> f64 {
        let mut cuts = vec![0.0, 1.0];
        cuts.extend(borders(&self.areas).filter_map(|border| crossing([from, to], border)));
        cuts.sort_by(f64::total_cmp);
        let aside =
            (to - from).normalize_or_zero().perp() * (SIDESTEP / self.mesh.inner.lattice.scale);
        let mut total = 0.0;
        for piece in cuts.windows(2) {
            // Along an area's edge a walker keeps to the cheaper side, if there is floor there.
            let middle = from.towards(to, piece[0].midpoint(piece[1]));
            let sides = [middle + aside, middle - aside].into_iter();
            let on_floor = sides.filter(|&side| self.mesh.inner.contains(side));
            let cheaper = on_floor.map(|side| self.cost_at(side)).reduce(f64::min);
            total += cheaper.unwrap_or_else(|| self.cost_at(middle)) * (piece[1] - piece[0]);
        }
        total * from.distance(to)
    }

    fn cost_at(&self, point: DVec2) -> f64 {
        let topmost = self.areas.iter().rfind(|area| is_inside(&area.polygon, point));
        topmost.map_or(1.0, |area| area.cost)
    }
}

fn widened<P: Point>(area: &Area<P>) -> Result<Area, Invalid> {
    let polygon: Vec<DVec2> = area.polygon.iter().map(|point| point.widen()).collect();
    let cost: f64 = area.cost.into();
    let is_polygon = polygon.len() >= 3 && polygon.iter().all(|point| point.is_finite());
    require(is_polygon, "an area's polygon", "at least three finite points")?;
    require(cost > 0.0 && cost <= 1e12, "an area's cost", "above 0, and at most 1e12")?;
    Ok(Area { polygon, cost })
}

/// Everywhere that a cheapest path may bend.
fn waypoints(mesh: &Mesh, areas: &[Area], spacing: f64) -> Result<Vec<DVec2>, Invalid> {
    let check_count = |count: f64| {
        let must_be = "at most 4,000: use a wider spacing, or fewer corners";
        require(count <= MOST_WAYPOINTS as f64, "the number of waypoints", must_be)
    };
    // A path bends only round a corner that juts into the floor.
    let jutting = mesh.corners.iter().filter(|corner| cross(corner.walls[0], corner.walls[1]) <= 0);
    let mut points: Vec<DVec2> = jutting.map(|corner| mesh.lattice.point(corner.at)).collect();
    for border @ [from, to] in borders(areas) {
        let pieces = (from.distance(to) / spacing).ceil();
        check_count(points.len() as f64 + pieces)?;
        let mut shares: Vec<f64> =
            (0..pieces as u32).map(|piece| f64::from(piece) / pieces).collect();
        shares
            .extend(mesh.walls().chain(borders(areas)).filter_map(|other| crossing(border, other)));
        for share in shares {
            let point = mesh.snap(from.towards(to, share)).map(|at| mesh.lattice.point(at));
            points.extend(point.filter(|point| !points.contains(point)));
        }
    }
    check_count(points.len() as f64)?;
    Ok(points)
}

fn borders(areas: &[Area]) -> impl Iterator<Item = [DVec2; 2]> {
    areas.iter().flat_map(|area| edges(&area.polygon))
}

/// How far along the first segment the second crosses it, from 0 to 1.
fn crossing([a, b]: [DVec2; 2], [c, d]: [DVec2; 2]) -> Option<f64> {
    /// Rounding must not let a line slip between two edges that meet.
    const OVERHANG: f64 = 1e-9;
    let turn = (b - a).perp_dot(d - c);
    let along_first = (c - a).perp_dot(d - c) / turn;
    let along_second = (c - a).perp_dot(b - a) / turn;
    let is_on_both =
        (0.0..=1.0).contains(&along_first) && (-OVERHANG..=1.0 + OVERHANG).contains(&along_second);
    is_on_both.then_some(along_first)
}

/// From inside a polygon, a ray crosses an odd number of its edges.
fn is_inside(polygon: &[DVec2], point: DVec2) -> bool {
    let is_crossed = |[a, b]: &[DVec2; 2]| {
        (a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    edges(polygon).filter(is_crossed).count() % 2 == 1
}
