//! Pathfinding on a grid of tiles.
//!
//! A step costs its length times the mean of its two tiles, and no diagonal step passes a blocked
//! corner. A [`Search`] is room to work in. Keep one, and a query allocates nothing but its path.
//!
//! The searches here are tuned for square tiles. To read how A\* works, see
//! [`graph::plain`](super::graph::plain).
//!
//! ```
//! use mindcade::ai::glam::uvec2;
//! use mindcade::ai::grid::{Algorithm, Grid, Method, Search, Tile};
//!
//! let grid = Grid::from_fn(uvec2(3, 3), |at| if at == uvec2(1, 1) { Tile::Wall } else { Tile::Ground });
//! let mut search = Search::default();
//! let path = search.find(&grid, Method::new(Algorithm::AStar), uvec2(0, 0), uvec2(2, 2))?;
//! assert_eq!(path.map(|path| path.cost), Some(4.0));
//! # Ok::<(), mindcade::ai::grid::Unsuited>(())
//! ```
//!
//! | [`Algorithm`] | Source |
//! |---|---|
//! | A\* | Hart, Nilsson and Raphael, "A Formal Basis for the Heuristic Determination of Minimum Cost Paths" (1968) |
//! | JPS, JPS+ | Harabor and Grastien, "Improving Jump Point Search" (2014) |
//! | HPA\* | Botea, Müller and Schaeffer, "Near Optimal Hierarchical Path-Finding" (2004) |
//! | Theta\* | Nash, Daniel, Koenig and Felner, "Theta\*: Any-Angle Path Planning on Grids" (2007) |

mod as_graph;
mod cluster;
mod direction;
mod expand;
mod hierarchy;
mod jump;
mod line;
mod map;
mod method;
mod open;
mod regions;
mod search;
mod stops;
mod table;
#[cfg(test)]
mod tests;

pub use as_graph::GridGraph;
pub use cluster::{Cluster, Entrance};
pub use map::{Grid, Tile};
pub use method::{Algorithm, Heuristic, Method, Unsuited};
pub use search::{Node, Path, Search};
