//! Navigation meshes: the walkable floor as triangles, and paths across them at any angle.
//!
//! Every corner is snapped to a lattice, of at least 26 million steps across the outline, so every
//! test of which side a point is on is exact. Nothing passes through a single shared point.
//!
//! ```
//! use mindcade::ai::glam::dvec2;
//! use mindcade::ai::navmesh::{Floor, NavMesh, Navigator};
//!
//! let square = |low, high| vec![dvec2(low, low), dvec2(high, low), dvec2(high, high), dvec2(low, high)];
//! let mesh = NavMesh::build(&Floor::new(square(0.0, 10.0), vec![square(4.0, 5.0)]))?;
//! assert_eq!(mesh.area(), 99.0);
//!
//! let path = Navigator::default().exact(&mesh, dvec2(1.0, 1.0), dvec2(8.0, 8.0)).unwrap();
//! assert_eq!((path.points.len(), path.length), (3, 10.0));
//! # Ok::<(), mindcade::ai::navmesh::BadFloor>(())
//! ```
//!
//! Give it `Vec2`, and it answers in `Vec2`. A [`NavMesh`] also casts rays, finds the nearest point of
//! the floor, and lists its walls. [`AreaCosts`] finds paths that avoid mud and prefer roads, and
//! [`Agents`] walk along paths without bumping into each other.
//!
//! | Part | Source |
//! |---|---|
//! | Ear clipping | Meisters, "Polygons Have Ears" (1975) |
//! | Edge flips | Lawson, "Software for C1 Surface Interpolation" (1977) |
//! | The funnel | Lee and Preparata, "Euclidean Shortest Paths in the Presence of Rectilinear Barriers" (1984) |
//! | Polyanya | Cui, Harabor and Grastien, "Compromise-free Pathfinding on a Navigation Mesh" (2017) |

mod agents;
mod areas;
mod bridges;
mod crossings;
mod ears;
mod floor;
mod funnel;
#[cfg(test)]
mod game_tests;
mod halfedges;
mod kd_tree;
mod lattice;
mod locate;
mod merge;
mod mesh;
mod navigator;
mod path_following;
mod point;
mod polyanya;
mod queries;
mod raycast;
mod rings;
mod sweep;
#[cfg(test)]
mod tests;

use mesh::Mesh;

pub use agents::{Agent, AgentId, Agents};
pub use areas::{Area, AreaCosts};
pub use floor::{BadFloor, Fault, Floor};
pub use mesh::BuildStep;
pub use navigator::{Navigator, Path, SearchStep};
pub use point::Point;
pub use queries::NavMesh;
pub use raycast::Hit;
