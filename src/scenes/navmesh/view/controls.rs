//! The toolbar, the cursor, and the words that tell a player what to do.

use super::side_color;
use crate::ai::formation::Formation;
use crate::gfx::camera::Camera;
use crate::gfx::theme::{DANGER, ORANGE, TEXT};
use crate::gfx::{Canvas, Layer, Shape, Tint, Type};
use crate::scenes::navmesh::components::{Activity, Body, Doing, Health, Side, Unit};
use crate::scenes::navmesh::game::Navmesh;
use crate::scenes::navmesh::systems::command::{Drag, LEAST_BOX};
use crate::scenes::navmesh::systems::tools::{Tool, toolbar};
use crate::scenes::{Framing, Readout, Scoreboard, board};
use crate::sim::Round;
use glam::vec2;

pub fn draw(canvas: &mut Canvas, camera: &Camera, round: &Round<Navmesh>, framing: &Framing) {
    let game = &round.game;
    let commander = &game.commander;
    let is_lit = |tool| tool == commander.tool || tool == Tool::Form(commander.formation);
    let buttons: Vec<_> =
        toolbar(game.is_workshop).iter().map(|&tool| (name(tool), is_lit(tool))).collect();
    board::toolbar(canvas, framing, camera, &commander.cursor, &buttons);

    let at = commander.cursor.at;
    let color = side_color(game, Side::Squad);
    if let Some(Drag::SelectionBox { corner }) = commander.drag
        && corner.distance(at) > LEAST_BOX
    {
        let rect = camera.rect_to_canvas(corner.min(at), corner.max(at));
        canvas.draw(Shape::rect(rect, 2.0).fill(color.faded(0.08)).stroke(1.5, color));
    }
    if !commander.cursor.is_on_toolbar {
        board::crosshair(canvas, camera.to_canvas(at), color);
    }
    for (unit, body, activity, health) in
        &mut game.world.query::<(&Unit, &Body, &Activity, &Health)>()
    {
        if unit.side == Side::Squad
            && activity.doing == Doing::Blocked
            && health.is_in_play(round.clock.now)
        {
            let above = camera.to_canvas(body.at()) - vec2(0.0, 40.0);
            canvas.layer = Layer::Labels;
            canvas.pill("no way there", &[above], Type::bold(18.0), DANGER, true);
            break;
        }
    }
}

fn name(tool: Tool) -> &'static str {
    match tool {
        Tool::Order => "Order",
        Tool::SelectAll => "Select all",
        Tool::Form(Formation::Line) => "Line",
        Tool::Form(Formation::Wedge) => "Wedge",
        Tool::Form(Formation::Column) => "Column",
        Tool::Crate => "Crate",
        Tool::Remove => "Remove",
        Tool::Save => "Save",
    }
}

pub fn scoreboard(round: &Round<Navmesh>, framing: &Framing) -> Scoreboard {
    let game = &round.game;
    let readouts = [
        Readout::new("POINTS", game.squad.points, side_color(game, Side::Squad)),
        if game.is_workshop {
            Readout::new("TRIANGLES", game.field.mesh().triangles().len(), TEXT)
        } else {
            Readout::new("PATROLS' POINTS", game.patrols.points, ORANGE)
        },
        Readout::countdown("TIME", round.clock.ticks_left()),
    ];
    Scoreboard::of(readouts).with_caption(caption(game, framing.has_tools))
}

fn caption(game: &Navmesh, has_tools: bool) -> String {
    let held = game.beacons.iter().filter(|beacon| beacon.owner == Some(Side::Squad)).count();
    let holding = format!("Holding {held} of {} beacons.", game.beacons.len());
    if !has_tools {
        return if game.is_workshop { String::new() } else { holding };
    }
    match game.commander.tool {
        Tool::Crate => "Press to drop a crate, or hold to drag one.".into(),
        Tool::Remove => "Press on a crate to take it away.".into(),
        _ if game.squad.captures == 0 || game.is_workshop => {
            "Point at a beacon, and press to send the squad.".into()
        }
        _ => holding,
    }
}
