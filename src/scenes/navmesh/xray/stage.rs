//! The stages from a floor to a path, which the X-ray shows one at a time.

use crate::scenes::navmesh::params::Method;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Ears,
    Triangles,
    Cones,
    Graph,
    Corridor,
    Portals,
    RawPath,
    Funnel,
    Result,
}

use Stage::*;

const FUNNELS_STAGES: [Stage; 8] =
    [Ears, Triangles, Graph, Corridor, Portals, RawPath, Funnel, Result];
/// Polyanya has no corridor to pull a string through.
const EXACT_STAGES: [Stage; 4] = [Ears, Triangles, Cones, Result];

impl Stage {
    pub fn all_of(method: Method) -> &'static [Self] {
        if method == Method::Exact { &EXACT_STAGES } else { &FUNNELS_STAGES }
    }

    /// `pinned` is the parameter `xray.stage`. At 0, the stages take turns, and this is turn `turn`.
    pub fn on_show(method: Method, pinned: u32, turn: u32) -> Self {
        let stages = Self::all_of(method);
        if pinned == 0 {
            return stages[turn as usize % stages.len()];
        }
        let wanted = FUNNELS_STAGES[pinned as usize - 1];
        // The cones stand in for all the funnel's stages between the mesh and the result.
        if stages.contains(&wanted) { wanted } else { Cones }
    }

    pub fn name(self) -> &'static str {
        match self {
            Ears => "ears",
            Triangles => "triangles",
            Cones => "cones",
            Graph => "graph",
            Corridor => "corridor",
            Portals => "portals",
            RawPath => "raw path",
            Funnel => "funnel",
            Result => "result",
        }
    }
}
