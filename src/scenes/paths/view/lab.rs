//! Drawing the lab: one search with a cursor that reads tiles, or six side by side.

use super::map::{self, SearchPicture};
use super::on_canvas;
use crate::ai::grid::{Node, Tile};
use crate::gfx::camera::Camera;
use crate::gfx::theme::{CYAN, GROUND, MUTED, TEXT, WHITE, badge_color};
use crate::gfx::{Canvas, Layer, Rect, Shape, Tint, Type, centred, inset};
use crate::scenes::paths::layout::{LANES, Layout};
use crate::scenes::paths::maps::Style;
use crate::scenes::paths::race::{Race, Recording, Searcher};
use crate::scenes::paths::systems::lab::{Lab, TOOLS, Tool};
use crate::scenes::{Framing, Readout, Scoreboard, board};
use crate::sim::Clock;
use crate::sim::cursor::BOARD;
use glam::{Vec2, vec2};

pub fn scoreboard(
    race: &Race,
    lab: &Lab,
    shown: Searcher,
    clock: Clock,
    has_tools: bool,
) -> Scoreboard {
    let time = Readout::countdown("TIME", clock.ticks_left());
    if lab.is_racing {
        let advice = if has_tools { "Paint on any map." } else { "" };
        return Scoreboard::of([time])
            .with_caption(format!("Each search expands one tile a turn. {advice}"));
    }
    let search = race.of(shown);
    let cost = search.path_by(race.steps()).map_or("-".into(), |path| format!("{:.1}", path.cost));
    let advice = if has_tools { "Paint, or drag the start and the goal." } else { "" };
    let caveat = if search.method.is_optimal() { "" } else { ", which is not always cheapest" };
    let caption = match search.excuse() {
        Some(excuse) => format!("{}: {excuse}.", search.who.title),
        None => format!("{}{caveat}. {advice}", search.who.title),
    };
    let readouts = [
        Readout::new("EXPANDED", search.expanded_by(race.steps()), TEXT),
        Readout::new("COST", cost, badge_color(search.who.badge)),
        time,
    ];
    Scoreboard::of(readouts).with_caption(caption)
}

pub fn draw_lanes(canvas: &mut Canvas, camera: &Camera, race: &Race, shown: Searcher, time: f32) {
    let room = BOARD / LANES;
    let grid = &race.map().grid;
    for (index, searcher) in Searcher::in_lanes(shown).into_iter().enumerate() {
        let lane = vec2(index as f32 % LANES.x, (index as f32 / LANES.x).floor());
        let area = inset(camera.rect_to_canvas(lane * room, (lane + 1.0) * room), 4.0);
        let layout = on_canvas(Layout::lane(grid.size(), lane), camera);
        let search = race.of(searcher);
        canvas.layer = Layer::World;
        canvas.panel(area);
        map::draw_tiles(canvas, grid, &layout);
        SearchPicture { grid, layout: &layout, search, playhead: race.playhead }.draw(canvas, 1.0);
        map::draw_ends(canvas, &layout, race.map().ends, time);
        canvas.layer = Layer::Labels;
        draw_lane_captions(canvas, area, camera.zoom(), search, race.steps());
    }
}

fn draw_lane_captions(canvas: &mut Canvas, area: Rect, zoom: f32, search: &Recording, steps: u32) {
    let color = badge_color(search.who.badge);
    let small = Type::regular(18.0 * zoom).color(MUTED);
    let large = Type::mono(23.0 * zoom);
    let left = area.x + 12.0;
    let right = area.right() - 12.0;
    let top = area.y + 24.0 * zoom;
    let bottom = area.bottom() - 24.0 * zoom;

    canvas.text(search.who.title, vec2(left, top), Type::bold(23.0 * zoom).color(color));
    if !search.method.is_optimal() {
        canvas.text("not always cheapest", vec2(right, top), small.right());
    }
    if let Some(excuse) = search.excuse() {
        canvas.text(excuse, vec2(left, bottom), small);
        return;
    }
    let width = canvas.text(&search.expanded_by(steps).to_string(), vec2(left, bottom), large);
    canvas.text("expanded", vec2(left + width + 8.0, bottom), small);
    if let Some(path) = search.path_by(steps) {
        let width = canvas.text(
            &format!("{:.1}", path.cost),
            vec2(right, bottom),
            large.color(color).right(),
        );
        canvas.text("cost", vec2(right - width - 8.0, bottom), small.right());
    }
}

pub fn draw_tools(
    canvas: &mut Canvas,
    camera: &Camera,
    framing: &Framing,
    race: &Race,
    lab: &Lab,
    shown: Searcher,
) {
    let awaited = if lab.is_racing { lab.pacemaker() } else { shown };
    let is_running = lab.is_playing && race.playhead < race.of(awaited).length() as f32;
    let is_lit = |tool| tool == Tool::Brush(lab.brush) || (tool == Tool::Race && lab.is_racing);
    let buttons = TOOLS.map(|tool| (name(tool, is_running, lab.next_style), is_lit(tool)));
    board::toolbar(canvas, framing, camera, &lab.cursor, &buttons);
    if lab.cursor.is_on_toolbar {
        return;
    }

    let tile = lab.layout(race.map()).tile_at(lab.cursor.at);
    let layout = on_canvas(lab.layout(race.map()), camera);
    let at = layout.centre(tile);
    canvas.draw(map::square(at, layout.tile * 1.2).stroke(2.5, WHITE).glow(10.0));
    let node = race.of(shown).nodes_until(race.steps()).iter().rfind(|node| node.at == tile);
    if let Some(node) = node.filter(|_| !lab.is_racing) {
        draw_costs(canvas, camera, node, at, layout.tile);
    }
}

fn name(tool: Tool, is_running: bool, next_style: Style) -> &'static str {
    match tool {
        Tool::Brush(Tile::Wall) => "Wall",
        Tool::Brush(Tile::Mud) => "Mud",
        Tool::Brush(Tile::Water | Tile::Lake) => "Water",
        Tool::Brush(Tile::Ground) => "Erase",
        Tool::NextSearcher => "Next search",
        Tool::Play if is_running => "Stop",
        Tool::Play => "Run",
        Tool::Step => "Step",
        Tool::Race => "Race",
        Tool::Generate => match next_style {
            Style::Fields => "New fields",
            Style::Rooms => "New rooms",
            Style::Marsh => "New marsh",
            Style::Caves => "New caves",
            Style::Maze => "New maze",
        },
        Tool::Save => "Save",
    }
}

/// Above the tile, unless that is at the top of the board.
fn draw_costs(canvas: &mut Canvas, camera: &Camera, node: &Node, at: Vec2, tile_side: f32) {
    let words = format!("g {:.1} + h {:.1} = f {:.1}", node.g, node.h, node.g + node.h);
    let style = Type::mono(19.0).color(TEXT).centred();
    let size = vec2(canvas.measure(&words, style) + 24.0, 34.0);
    let board = camera.rect_to_canvas(Vec2::ZERO, BOARD);
    let x = at.x.max(board.x + size.x / 2.0).min(board.right() - size.x / 2.0);
    let y =
        if at.y < board.y + 80.0 { at.y + (tile_side + 18.0) } else { at.y - (tile_side + 18.0) };
    let rect = centred(vec2(x, y), size);
    canvas.draw(Shape::rect(rect, 8.0).fill(GROUND.faded(0.92)).stroke(1.3, CYAN));
    canvas.text(&words, rect.center(), style);
    canvas.reserve(rect);
}
