//! Drawing the lab: one search with a cursor that reads tiles, or six side by side.

use super::{MapView, map};
use crate::ai::grid::Tile;
use crate::gfx::theme::{CYAN, GROUND, MUTED, TEXT, WHITE, badge_color};
use crate::gfx::{Canvas, Layer, Rect, Shape, Tint, Type, centred, inset};
use crate::scenes::paths::lab::{Lab, TOOLS, Tool};
use crate::scenes::paths::layout::{LANES, Layout};
use crate::scenes::paths::race::{JPS, JPS_PLUS, SEARCHERS};
use crate::scenes::paths::sim::Paths;
use crate::scenes::{Framing, board};
use crate::sim::cursor::BOARD;
use crate::sim::seconds;
use glam::{Vec2, vec2};

const NEW_MAPS: [&str; 5] = ["New fields", "New rooms", "New marsh", "New caves", "New maze"];

impl MapView {
    pub(super) fn lanes(&self, canvas: &mut Canvas, game: &Paths, searcher: usize) {
        // JPS and JPS+ expand the same tiles, so they share a lane.
        let hidden = if searcher == JPS_PLUS { JPS } else { JPS_PLUS };
        let (room, zoom) = (BOARD / LANES, self.camera.zoom());
        for (trace, lane) in
            (0..SEARCHERS.len()).filter(|&it| it != hidden).map(|it| &game.race()[it]).zip(0u8..)
        {
            let lane = vec2(f32::from(lane % 3), f32::from(lane / 3));
            let area = inset(self.camera.rect_to_canvas(lane * room, (lane + 1.0) * room), 4.0);
            let (layout, color) = (
                self.on_canvas(Layout::lane(game.map.grid.size(), lane)),
                badge_color(trace.who.badge),
            );
            canvas.layer = Layer::World;
            canvas.panel(area);
            map::tiles(canvas, &game.map.grid, &layout);
            map::search(canvas, &game.map.grid, &layout, trace, game.turns, 1.0);
            map::ends(canvas, &layout, game.map.ends, seconds(game.tick));

            canvas.layer = Layer::Labels;
            let (runner, [left, right]) =
                (trace.runner(game.turns as u32), [area.x + 12.0, area.right() - 12.0]);
            let [top, bottom] = [area.y + 24.0 * zoom, area.bottom() - 24.0 * zoom];
            let (small, large) = (Type::regular(18.0 * zoom).color(MUTED), Type::mono(23.0 * zoom));
            canvas.text(trace.who.title, vec2(left, top), Type::bold(23.0 * zoom).color(color));
            canvas.text(
                if runner.is_optimal { "" } else { "not always cheapest" },
                vec2(right, top),
                small.right(),
            );
            if let Some(excuse) = runner.excuse {
                canvas.text(excuse, vec2(left, bottom), small);
                continue;
            }
            let width = canvas.text(&runner.expanded.to_string(), vec2(left, bottom), large);
            canvas.text("expanded", vec2(left + width + 8.0, bottom), small);
            if let Some(cost) = runner.cost {
                let width = canvas.text(
                    &format!("{cost:.1}"),
                    vec2(right, bottom),
                    large.color(color).right(),
                );
                canvas.text("cost", vec2(right - width - 8.0, bottom), small.right());
            }
        }
    }

    pub(super) fn tools(
        &self,
        canvas: &mut Canvas,
        framing: &Framing,
        game: &Paths,
        lab: &Lab,
        searcher: usize,
    ) {
        let is_running = lab.is_playing
            && game.turns < game.race()[if lab.is_racing { 0 } else { searcher }].expanded() as f32;
        let tools = TOOLS.map(|tool| match tool {
            Tool::Brush(Tile::Wall) => ("Wall", lab.brush == Tile::Wall),
            Tool::Brush(Tile::Mud) => ("Mud", lab.brush == Tile::Mud),
            Tool::Brush(Tile::Water | Tile::Lake) => ("Water", lab.brush == Tile::Water),
            Tool::Brush(Tile::Ground) => ("Erase", lab.brush == Tile::Ground),
            Tool::Searcher => ("Next search", false),
            Tool::Play => (if is_running { "Stop" } else { "Run" }, false),
            Tool::Step => ("Step", false),
            Tool::Race => ("Race", lab.is_racing),
            Tool::Generate => (NEW_MAPS[lab.style], false),
            Tool::Save => ("Save", false),
        });
        board::toolbar(canvas, framing, &self.camera, &lab.cursor, &tools);
        if lab.cursor.is_on_toolbar {
            return;
        }
        let layout = lab.layout(game.map.grid.size());
        let (tile, layout) = (layout.tile_at(lab.cursor.at), self.on_canvas(layout));
        let at = layout.centre(tile);
        canvas.draw(map::square(at, layout.tile * 1.2).stroke(2.5, WHITE).glow(10.0));
        let nodes = game.race()[searcher].until(game.turns as u32);
        if let Some(node) = nodes.iter().rfind(|node| node.at == tile).filter(|_| !lab.is_racing) {
            let words = format!("g {:.1} + h {:.1} = f {:.1}", node.g, node.h, node.g + node.h);
            let style = Type::mono(19.0).color(TEXT).centred();
            let size = vec2(canvas.measure(&words, style) + 24.0, 34.0);
            let limits = self.camera.rect_to_canvas(Vec2::ZERO, BOARD);
            let lift = (layout.tile + 18.0) * if at.y < limits.y + 80.0 { 1.0 } else { -1.0 };
            let x = at.x.max(limits.x + size.x / 2.0).min(limits.right() - size.x / 2.0);
            let rect: Rect = centred(vec2(x, at.y + lift), size);
            canvas.draw(Shape::rect(rect, 8.0).fill(GROUND.faded(0.92)).stroke(1.3, CYAN));
            canvas.text(&words, rect.center(), style);
            canvas.reserve(rect);
        }
    }
}
