//! Pictures for the menu, the cards and the "how it works" page.

use super::map;
use crate::ai::grid::{Algorithm, Grid, Method, Search, Tile};
use crate::common::identity::Identity;
use crate::files::tiles::{TileMap, places};
use crate::gfx::theme::{AMBER, GREEN, MUTED, VIOLET, badge_color};
use crate::gfx::{Canvas, Rect, Shape, Tint, Type};
use crate::scenes::paths::layout::Layout;
use crate::scenes::paths::race::{Recording, Searcher};
use glam::{UVec2, Vec2, uvec2, vec2};

/// One search, over and over, on a map that all of them share.
pub fn search(canvas: &mut Canvas, area: Rect, seconds: f32, searcher: Searcher) {
    /// Each runs from one end to the other.
    const WALLS: [[UVec2; 2]; 4] = [
        [uvec2(11, 4), uvec2(11, 11)],
        [uvec2(8, 4), uvec2(11, 4)],
        [uvec2(17, 0), uvec2(17, 6)],
        [uvec2(16, 11), uvec2(21, 11)],
    ];
    let is_wall = |at: UVec2| WALLS.iter().any(|&[min, max]| at.clamp(min, max) == at);
    let grid =
        Grid::from_fn(uvec2(25, 15), |at| if is_wall(at) { Tile::Wall } else { Tile::Ground });
    let map = TileMap { grid, ends: [uvec2(5, 8), uvec2(22, 5)] };
    let search =
        Recording::new(&map, searcher, Method::new(Algorithm::AStar), &mut Search::default());
    let layout = Layout::fitting(map.grid.size(), area.point(), area.size() - vec2(0.0, 34.0));
    let playhead = (seconds + 2.0) % 8.0 * 60.0;
    map::draw_tiles(canvas, &map.grid, &layout);
    map::SearchPicture { grid: &map.grid, layout: &layout, search: &search, playhead }
        .draw(canvas, 1.0);
    map::draw_ends(canvas, &layout, map.ends, seconds);
    let words = format!("Tiles expanded: {}", search.expanded_by(playhead as u32));
    canvas.text(
        &words,
        vec2(area.center().x, area.bottom() - 8.0),
        Type::mono(19.0).color(MUTED).centred(),
    );
}

pub fn portrait(canvas: &mut Canvas, who: Identity, at: Vec2, radius: f32, seconds: f32) {
    let layout = Layout::fitting(uvec2(5, 5), at - radius, Vec2::splat(2.0 * radius));
    for tile in places(layout.size) {
        let ring = (tile.as_vec2() - 2.0).length();
        let strength = 0.3 + 0.2 * libm::sinf(ring * 2.0 - seconds * 3.0);
        if (1.2..2.5).contains(&ring) {
            canvas.draw(
                map::square(layout.centre(tile), layout.tile)
                    .fill(badge_color(who.badge).faded(strength)),
            );
        }
    }
    canvas.badge(who.badge, at, radius * 0.36);
}

pub fn icon(canvas: &mut Canvas, at: Vec2) {
    let layout = Layout::fitting(uvec2(5, 4), at - vec2(30.0, 24.0), vec2(60.0, 48.0));
    for tile in places(layout.size) {
        let shape = map::square(layout.centre(tile), layout.tile * 0.9);
        canvas.draw(match tile.x + 3 - tile.y {
            0..4 => shape.fill(VIOLET.faded(0.45)),
            4 => shape.stroke(1.2, GREEN),
            _ => shape.fill(MUTED.faded(0.2)),
        });
    }
    let route = [uvec2(0, 3), uvec2(1, 3), uvec2(3, 1), uvec2(4, 1)];
    map::draw_route(canvas, &layout, &route, 1.0, 3.0, AMBER);
    canvas.draw(Shape::polygon(layout.centre(uvec2(4, 1)), 7.0, 4).fill(AMBER));
}
