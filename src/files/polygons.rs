//! Levels that are an outline with obstacles.

use super::text::Source;
use super::values::{Point, missing_key};
use super::{Spanned, writer};
use crate::ai::navmesh::{Fault, Floor};
use crate::common::error::BadInput;
use glam::DVec2;
use serde::{Deserialize, Serialize};

const MOST_VERTICES: usize = 50_000;

type Polygon = Spanned<Vec<Spanned<Point>>>;

/// The keys of a level that either draws its polygons or names a generator.
#[derive(Deserialize)]
pub struct PolygonFile {
    pub generate: Option<Spanned<String>>,
    outline: Option<Polygon>,
    obstacles: Option<Vec<Polygon>>,
}

impl PolygonFile {
    /// The first of the keys for drawing a floor that the file has.
    pub fn drawing_key(&self) -> Option<&'static str> {
        match self {
            Self { outline: Some(_), .. } => Some("outline"),
            Self { obstacles: Some(_), .. } => Some("obstacles"),
            _ => None,
        }
    }

    /// The floor that it draws.
    pub fn floor(&self, source: &Source) -> Result<Floor, BadInput> {
        let Some(outline) = &self.outline else {
            return Err(source.error_at(0, missing_key("outline", "[[0, 0], [10, 0], [10, 10]]")));
        };
        let obstacles = self.obstacles.as_deref().unwrap_or_default();
        check_vertex_count(outline, obstacles, source)?;

        let floor = Floor::new(vertices(outline), obstacles.iter().map(vertices).collect());
        let Err(error) = floor.check() else { return Ok(floor) };
        let polygon = error.obstacle.map_or(outline, |index| &obstacles[index]);
        Err(match error.fault {
            Fault::OutOfRange(vertex) | Fault::CrossesItself(vertex, _) => {
                source.blame(&polygon.get_ref()[vertex], error.to_string())
            }
            _ => source.blame(polygon, error.to_string()),
        })
    }
}

fn check_vertex_count(
    outline: &Polygon,
    obstacles: &[Polygon],
    source: &Source,
) -> Result<(), BadInput> {
    let mut count = 0;
    for polygon in std::iter::once(outline).chain(obstacles) {
        count += polygon.get_ref().len();
        if count > MOST_VERTICES {
            let cause = "this level is over the limit of 50,000 polygon vertices";
            return Err(source.blame(polygon, cause));
        }
    }
    Ok(())
}

fn vertices(polygon: &Polygon) -> Vec<DVec2> {
    polygon.get_ref().iter().map(|point| point.get_ref().position()).collect()
}

/// The text of a level file that holds this floor.
pub fn write(floor: &Floor) -> String {
    #[derive(Serialize)]
    struct SavedMap {
        scene: &'static str,
        name: &'static str,
        mode: &'static str,
        outline: Vec<Point>,
        obstacles: Vec<Vec<Point>>,
    }
    let points =
        |polygon: &[DVec2]| polygon.iter().map(|vertex| Point(vertex.x, vertex.y)).collect();
    writer::write(&SavedMap {
        scene: "navmesh",
        name: "My map",
        mode: "workshop",
        outline: points(&floor.outline),
        obstacles: floor.obstacles.iter().map(|obstacle| points(obstacle)).collect(),
    })
}
