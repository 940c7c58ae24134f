//! Drawing a map, and a search over it. Layouts here are in canvas units.

use crate::ai::grid::{Algorithm, Grid, Tile};
use crate::files::tiles::places;
use crate::gfx::theme::{AMBER, EDGE, GREEN, GROUND, MUTED, PANEL, VIOLET, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Shape, Tint, centred};
use crate::scenes::paths::explain::snapshot;
use crate::scenes::paths::layout::Layout;
use crate::scenes::paths::race::Trace;
use glam::{UVec2, Vec2, vec2};

const MUD: [Color; 2] = [Color::from_hex(0x46301A), Color::from_hex(0xB07A35)];
const WATER: [Color; 2] = [Color::from_hex(0x0F3764), Color::from_hex(0x3D8FE0)];
const WALL: Color = Color::from_hex(0x2E3C58);
pub const EXPLORED: [Color; 2] = [Color::from_hex(0x29215A), Color::from_hex(0x7048A8)];
/// Smaller tiles than this have no pattern.
const DETAILED: f32 = 13.0;

pub fn square(at: Vec2, side: f32) -> Shape {
    Shape::rect(centred(at, Vec2::splat(side * 0.9)), side * 0.14)
}

pub fn tile(canvas: &mut Canvas, tile: Tile, at: Vec2, side: f32) {
    match tile {
        Tile::Ground => canvas.draw(square(at, side).fill(PANEL.towards(EDGE, 0.22))),
        Tile::Mud => canvas.draw(square(at, side).fill(MUD[0])),
        Tile::Water | Tile::Lake => canvas.draw(square(at, side).fill(WATER[0])),
        Tile::Wall => {
            let edge = if side > DETAILED { 1.5 } else { 0.8 };
            canvas.draw(square(at, side * 0.96).fill(WALL).stroke(edge, MUTED))
        }
    }
    pattern(canvas, tile, at, side);
}

fn pattern(canvas: &mut Canvas, tile: Tile, at: Vec2, side: f32) {
    if tile == Tile::Mud && side > DETAILED {
        for speck in [vec2(-0.18, -0.16), vec2(0.2, -0.02), vec2(-0.1, 0.2)] {
            canvas.draw(Shape::circle(at + speck * side, side * 0.05).fill(MUD[1]));
        }
    } else if matches!(tile, Tile::Water | Tile::Lake) && side > DETAILED {
        let crest =
            |n: u8| at + vec2(f32::from(n) * 0.14 - 0.28, f32::from(n % 2) * -0.1 + 0.05) * side;
        (0..4).for_each(|n| canvas.draw(Shape::line(crest(n), crest(n + 1), 1.5).fill(WATER[1])));
    }
}

pub fn tiles(canvas: &mut Canvas, grid: &Grid, layout: &Layout) {
    let size = layout.size.as_vec2() * layout.tile;
    canvas.draw(
        Shape::rect(centred(layout.corner + size / 2.0, size + 6.0), 6.0)
            .fill(GROUND)
            .stroke(1.4, EDGE),
    );
    for at in places(layout.size).filter(|&at| layout.tile > 6.0 || grid.tile(at) != Tile::Ground) {
        tile(canvas, grid.tile(at), layout.centre(at), layout.tile);
    }
}

/// The closed set, brighter where it is newer, the open set, and the best route or the one being tried.
pub fn search(
    canvas: &mut Canvas,
    grid: &Grid,
    layout: &Layout,
    trace: &Trace,
    turns: f32,
    grown: f32,
) {
    let (nodes, side, color) =
        (trace.until(turns as u32), layout.tile, badge_color(trace.who.badge));
    let jumps = matches!(trace.method.algorithm, Algorithm::JumpPoint | Algorithm::JumpPointPlus);
    let count = turns.min(trace.expanded() as f32).max(1.0);
    for (node, order) in nodes.iter().filter(|node| node.is_closed).zip(1..) {
        let (newness, at) = (order as f32 / count, layout.centre(node.at));
        let shade = EXPLORED[0].towards(EXPLORED[1], newness * newness * newness);
        let is_mud = grid.tile(node.at) == Tile::Mud;
        canvas.draw(square(at, side).fill(if jumps {
            VIOLET
        } else {
            shade.faded(if is_mud { 0.45 } else { 1.0 })
        }));
        pattern(canvas, grid.tile(node.at), at, side);
    }
    let known = snapshot(nodes, layout.size);
    for node in known.iter().flatten() {
        if jumps {
            route(canvas, layout, &jump(node.parent, node.at), 1.0, side * 0.07, VIOLET.faded(0.6));
        }
        if !node.is_closed {
            let shape = square(layout.centre(node.at), side * 0.88).fill(GREEN.faded(0.13));
            canvas.draw(shape.stroke((side * 0.07).max(1.0), GREEN.faded(0.85)));
        }
    }
    let width = (side * 0.17).clamp(2.4, 5.0);
    if let Some(path) = trace.path(turns as u32) {
        return route(canvas, layout, &path.points, grown, width, color);
    }
    let Some(latest) = trace.latest(turns as u32) else { return };
    let parent = |node: &&_| {
        let &&crate::ai::grid::Node { at, parent, .. } = node;
        known[(parent.y * layout.size.x + parent.x) as usize].filter(|_| parent != at)
    };
    for node in std::iter::successors(Some(latest), parent) {
        let link =
            if jumps { jump(node.parent, node.at) } else { [node.parent, node.parent, node.at] };
        route(canvas, layout, &link, 1.0, width * 0.5, color.faded(0.8));
    }
    canvas.draw(square(layout.centre(latest.at), side).fill(color).stroke(1.5, WHITE));
}

/// A jump goes diagonally, and then straight.
fn jump(from: UVec2, to: UVec2) -> [UVec2; 3] {
    let offset = to.as_ivec2() - from.as_ivec2();
    [from, (from.as_ivec2() + offset.signum() * offset.abs().min_element()).as_uvec2(), to]
}

/// The first `share` of a line through tiles.
pub fn route(
    canvas: &mut Canvas,
    layout: &Layout,
    tiles: &[UVec2],
    share: f32,
    width: f32,
    color: Color,
) {
    let legs = tiles.len().saturating_sub(1) as f32 * share;
    for (leg, index) in tiles.windows(2).zip(0..legs.ceil() as u32) {
        let [from, to] = [leg[0], leg[1]].map(|at| layout.centre(at));
        canvas.draw(
            Shape::line(from, from.lerp(to, (legs - index as f32).min(1.0)), width).fill(color),
        );
    }
}

pub fn ends(canvas: &mut Canvas, layout: &Layout, ends: [UVec2; 2], seconds: f32) {
    let ([start, goal], radius) =
        (ends.map(|end| layout.centre(end)), (layout.tile * 0.42).clamp(5.0, 18.0));
    canvas.draw(Shape::circle(start, radius).fill(GROUND).stroke(2.2, WHITE));
    canvas.draw(Shape::circle(start, radius * 0.42).fill(WHITE));
    canvas.draw(Shape::halo(goal, Vec2::splat(radius * 5.0), AMBER.faded(0.35)));
    canvas.draw(Shape::polygon(goal, radius, 4).fill(AMBER));
    let ring = Shape::dashes(goal, radius * 1.7, 6.0, 0.7).facing(Vec2::from_angle(seconds));
    canvas.draw(ring.stroke(2.0, AMBER));
}
