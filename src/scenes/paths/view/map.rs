//! Drawing a map, and a search over it. Layouts here are in canvas units.

use crate::ai::grid::{Algorithm, Grid, Node, Tile};
use crate::files::tiles::places;
use crate::gfx::theme::{AMBER, EDGE, GREEN, GROUND, MUTED, PANEL, VIOLET, WHITE, badge_color};
use crate::gfx::{Canvas, Color, Shape, Tint, centred};
use crate::scenes::paths::layout::Layout;
use crate::scenes::paths::race::Recording;
use glam::{UVec2, Vec2, vec2};

const MUD: Color = Color::from_hex(0x46301A);
const MUD_SPECKS: Color = Color::from_hex(0xB07A35);
const WATER: Color = Color::from_hex(0x0F3764);
const WAVES: Color = Color::from_hex(0x3D8FE0);
const WALL: Color = Color::from_hex(0x2E3C58);
const EXPLORED_LONG_AGO: Color = Color::from_hex(0x29215A);
pub const JUST_EXPLORED: Color = Color::from_hex(0x7048A8);
/// Smaller tiles than the first have no pattern, and ground smaller than the second is not drawn.
const DETAILED_SIDE: f32 = 13.0;
const VISIBLE_SIDE: f32 = 6.0;

pub fn square(at: Vec2, side: f32) -> Shape {
    Shape::rect(centred(at, Vec2::splat(side * 0.9)), side * 0.14)
}

pub fn draw_tile(canvas: &mut Canvas, tile: Tile, at: Vec2, side: f32) {
    let outline = if side > DETAILED_SIDE { 1.5 } else { 0.8 };
    canvas.draw(match tile {
        Tile::Ground => square(at, side).fill(PANEL.towards(EDGE, 0.22)),
        Tile::Mud => square(at, side).fill(MUD),
        Tile::Water | Tile::Lake => square(at, side).fill(WATER),
        Tile::Wall => square(at, side * 0.96).fill(WALL).stroke(outline, MUTED),
    });
    draw_pattern(canvas, tile, at, side);
}

fn draw_pattern(canvas: &mut Canvas, tile: Tile, at: Vec2, side: f32) {
    match tile {
        _ if side <= DETAILED_SIDE => {}
        Tile::Mud => {
            for speck in [vec2(-0.18, -0.16), vec2(0.2, -0.02), vec2(-0.1, 0.2)] {
                canvas.draw(Shape::circle(at + speck * side, side * 0.05).fill(MUD_SPECKS));
            }
        }
        Tile::Water | Tile::Lake => {
            let wave = [
                vec2(-0.28, 0.05),
                vec2(-0.14, -0.05),
                vec2(0.0, 0.05),
                vec2(0.14, -0.05),
                vec2(0.28, 0.05),
            ];
            for &[from, to] in wave.array_windows() {
                canvas.draw(Shape::line(at + from * side, at + to * side, 1.5).fill(WAVES));
            }
        }
        Tile::Ground | Tile::Wall => {}
    }
}

pub fn draw_tiles(canvas: &mut Canvas, grid: &Grid, layout: &Layout) {
    let size = layout.size.as_vec2() * layout.tile;
    let frame = Shape::rect(centred(layout.corner + size / 2.0, size + 6.0), 6.0);
    canvas.draw(frame.fill(GROUND).stroke(1.4, EDGE));
    for at in places(layout.size) {
        if layout.tile > VISIBLE_SIDE || grid.tile(at) != Tile::Ground {
            draw_tile(canvas, grid.tile(at), layout.centre(at), layout.tile);
        }
    }
}

/// A search as it stood at one moment.
pub struct SearchPicture<'a> {
    pub grid: &'a Grid,
    pub layout: &'a Layout,
    pub search: &'a Recording,
    pub playhead: f32,
}

impl SearchPicture<'_> {
    /// The closed set, the open set, and the first `path_share` of its path or else the one being tried.
    pub fn draw(&self, canvas: &mut Canvas, path_share: f32) {
        let steps = self.playhead as u32;
        let known = self.search.tiles_known_by(steps, self.layout.size);
        let width = (self.layout.tile * 0.17).clamp(2.4, 5.0);
        let color = badge_color(self.search.who.badge);
        self.draw_clusters(canvas, color);
        self.draw_closed_set(canvas);
        self.draw_open_set(canvas, &known);
        if let Some(path) = self.search.path_by(steps) {
            draw_route(canvas, self.layout, &path.points, path_share, width, color);
        } else if let Some(latest) = self.search.latest_by(steps) {
            self.draw_way_back(canvas, latest, &known, width * 0.5, color.faded(0.8));
            canvas.draw(
                square(self.layout.centre(latest.at), self.layout.tile)
                    .fill(color)
                    .stroke(1.5, WHITE),
            );
        }
    }

    fn jumps(&self) -> bool {
        matches!(self.search.method.algorithm, Algorithm::JumpPoint | Algorithm::JumpPointPlus)
    }

    /// Whether a node may be far from its parent, so that the way between them needs drawing.
    fn takes_long_steps(&self) -> bool {
        self.jumps() || self.search.method.algorithm == Algorithm::Hierarchical
    }

    /// The outline of each, and a dot on each of its entrances.
    fn draw_clusters(&self, canvas: &mut Canvas, color: Color) {
        let side = self.layout.tile;
        for cluster in &self.search.clusters {
            let first = self.layout.centre(cluster.min);
            let last = self.layout.centre(cluster.max);
            let outline = centred((first + last) / 2.0, last - first + side);
            canvas.draw(Shape::rect(outline, 0.0).stroke(1.2, color.faded(0.55)));
            for entrance in &cluster.entrances {
                let at = self.layout.centre(entrance.tile);
                canvas.draw(Shape::circle(at, side * 0.2).fill(color.faded(0.8)));
            }
        }
    }

    /// It is brighter where it is newer.
    fn draw_closed_set(&self, canvas: &mut Canvas) {
        let count = self.playhead.min(self.search.length() as f32).max(1.0);
        let closed =
            self.search.nodes_until(self.playhead as u32).iter().filter(|node| node.is_closed);
        for (node, order) in closed.zip(1..) {
            let newness = order as f32 / count;
            let shade = EXPLORED_LONG_AGO.towards(JUST_EXPLORED, newness * newness * newness);
            let tile = self.grid.tile(node.at);
            let fill = match tile {
                _ if self.takes_long_steps() => VIOLET,
                Tile::Mud => shade.faded(0.45),
                _ => shade,
            };
            let at = self.layout.centre(node.at);
            canvas.draw(square(at, self.layout.tile).fill(fill));
            draw_pattern(canvas, tile, at, self.layout.tile);
        }
    }

    fn draw_open_set(&self, canvas: &mut Canvas, known: &[Option<&Node>]) {
        let side = self.layout.tile;
        for node in known.iter().flatten() {
            if self.takes_long_steps() {
                draw_route(
                    canvas,
                    self.layout,
                    &self.way_from_parent(node),
                    1.0,
                    side * 0.07,
                    VIOLET.faded(0.6),
                );
            }
            if !node.is_closed {
                let shape =
                    square(self.layout.centre(node.at), side * 0.88).fill(GREEN.faded(0.13));
                canvas.draw(shape.stroke((side * 0.07).max(1.0), GREEN.faded(0.85)));
            }
        }
    }

    /// From a node, by each parent in turn, to the start, which is its own parent.
    fn draw_way_back(
        &self,
        canvas: &mut Canvas,
        from: &Node,
        known: &[Option<&Node>],
        width: f32,
        color: Color,
    ) {
        let mut next = Some(from);
        while let Some(node) = next {
            draw_route(canvas, self.layout, &self.way_from_parent(node), 1.0, width, color);
            let parent = known[(node.parent.y * self.layout.size.x + node.parent.x) as usize];
            next = parent.filter(|_| node.parent != node.at);
        }
    }

    /// A jump goes diagonally, and then straight. Any other step has no bend.
    fn way_from_parent(&self, node: &Node) -> [UVec2; 3] {
        let offset = node.at.as_ivec2() - node.parent.as_ivec2();
        let diagonal_tiles = if self.jumps() { offset.abs().min_element() } else { 0 };
        let bend = node.parent.as_ivec2() + offset.signum() * diagonal_tiles;
        [node.parent, bend.as_uvec2(), node.at]
    }
}

/// The first `share` of a line through tiles.
pub fn draw_route(
    canvas: &mut Canvas,
    layout: &Layout,
    tiles: &[UVec2],
    share: f32,
    width: f32,
    color: Color,
) {
    let legs_shown = tiles.len().saturating_sub(1) as f32 * share;
    for (index, leg) in tiles.array_windows().enumerate().take(legs_shown.ceil() as usize) {
        let [from, to] = leg.map(|tile| layout.centre(tile));
        let end = from.lerp(to, (legs_shown - index as f32).min(1.0));
        canvas.draw(Shape::line(from, end, width).fill(color));
    }
}

pub fn draw_ends(canvas: &mut Canvas, layout: &Layout, ends: [UVec2; 2], seconds: f32) {
    let [start, goal] = ends.map(|end| layout.centre(end));
    let radius = (layout.tile * 0.42).clamp(5.0, 18.0);
    canvas.draw(Shape::circle(start, radius).fill(GROUND).stroke(2.2, WHITE));
    canvas.draw(Shape::circle(start, radius * 0.42).fill(WHITE));
    canvas.draw(Shape::halo(goal, Vec2::splat(radius * 5.0), AMBER.faded(0.35)));
    canvas.draw(Shape::polygon(goal, radius, 4).fill(AMBER));
    let ring = Shape::dashes(goal, radius * 1.7, 6.0, 0.7).facing(Vec2::from_angle(seconds));
    canvas.draw(ring.stroke(2.0, AMBER));
}
