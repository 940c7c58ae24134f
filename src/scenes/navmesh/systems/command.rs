//! What the cursor does: selecting units, giving orders, and moving obstacles.

use super::movement;
use super::tools::{Tool, toolbar};
use crate::ai::formation::Formation;
use crate::files::polygons;
use crate::scenes::navmesh::brain::commander::plan_clicks;
use crate::scenes::navmesh::components::{
    Body, Order, Side, Sighting, UNIT_RADIUS, Unit, sightings,
};
use crate::scenes::navmesh::game::{COMMANDER, Navmesh};
use crate::sim::cursor::{BOARD, Cursor, Gesture, Hand, Handling};
use crate::sim::{AgentId, Happening, Output, Tick};
use glam::{Vec2, vec2};
use hecs::World;
use serde::Serialize;

const MOST_CRATES_IN_GAME: usize = 3;
const MOST_CRATES_IN_WORKSHOP: usize = 40;
/// A shorter drag than this is only an unsteady press.
pub const LEAST_BOX: f32 = 40.0;
/// A press this near to a unit's middle is a press on it.
const PICKING_RADIUS: f32 = UNIT_RADIUS + 3.0;

#[derive(Clone, Serialize)]
pub struct Commander {
    pub cursor: Cursor,
    /// The bot's hand on the cursor.
    hand: Hand,
    pub tool: Tool,
    pub formation: Formation,
    pub drag: Option<Drag>,
    /// Whether a person has the cursor.
    pub is_held: bool,
    /// How often a person has changed the obstacles.
    pub edits: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Drag {
    SelectionBox {
        corner: Vec2,
    },
    /// `grip` is where the cursor was when the obstacle last moved.
    Obstacle {
        index: usize,
        grip: Vec2,
    },
}

impl Default for Commander {
    fn default() -> Self {
        let start = BOARD * vec2(0.2, 0.5);
        Self {
            cursor: Cursor::new(start),
            hand: Hand::new(start),
            tool: Tool::Order,
            formation: Formation::Wedge,
            drag: None,
            is_held: false,
            edits: 0,
        }
    }
}

pub fn work_cursor(game: &mut Navmesh, tick: &mut Tick) {
    let persons = Handling::holding(tick.input, COMMANDER, game.has_player);
    game.commander.is_held = persons.is_some();
    // The bot gives a busy player's orders, but it leaves their workshop alone.
    let is_bot_resting = game.has_player && (game.commander.is_held || game.is_workshop);
    let bots = if is_bot_resting { Handling::default() } else { move_bots_hand(game, tick) };

    let version = game.field.version;
    let gesture =
        game.commander.cursor.update(persons.unwrap_or(bots), toolbar(game.is_workshop).len(), 0.0);
    match gesture {
        Gesture::Tool(index, 0) => use_tool(game, toolbar(game.is_workshop)[index], tick.out),
        Gesture::Press => press(game, tick.out),
        Gesture::Drag => drag(game),
        Gesture::Release => release(game, tick),
        Gesture::Tool(..) | Gesture::None => {}
    }
    if game.field.version != version {
        movement::put_back_on_mesh(&mut game.world, &game.field);
        if game.commander.is_held {
            game.commander.edits += 1;
        }
    }
}

fn move_bots_hand(game: &mut Navmesh, tick: &mut Tick) -> Handling {
    if game.commander.hand.clicks.is_empty() {
        let clicks = plan_clicks(game, tick.now(), tick.rng);
        game.commander.hand.clicks.extend(clicks);
    }
    game.commander.hand.advance()
}

fn use_tool(game: &mut Navmesh, tool: Tool, out: &mut Output) {
    match tool {
        Tool::Form(formation) => game.commander.formation = formation,
        Tool::Save => out.level = Some(polygons::write(&game.field.floor)),
        Tool::SelectAll => {
            select(&mut game.world, &[]);
            game.commander.tool = Tool::Order;
        }
        Tool::Order | Tool::Crate | Tool::Remove => game.commander.tool = tool,
    }
    game.commander.cursor.leave_toolbar();
}

/// The obstacle under the cursor, if it may be moved. Outside the workshop, only a crate may.
fn movable_obstacle(game: &Navmesh) -> Option<usize> {
    let index = game.field.obstacle_at(game.commander.cursor.at.as_dvec2())?;
    (game.is_workshop || index >= game.field.first_crate).then_some(index)
}

fn press(game: &mut Navmesh, out: &mut Output) {
    let at = game.commander.cursor.at;
    match game.commander.tool {
        Tool::Remove => {
            if let Some(index) = movable_obstacle(game) {
                game.field.remove_obstacle(index);
            }
        }
        Tool::Crate => {
            let mut gripped = movable_obstacle(game);
            let most = if game.is_workshop { MOST_CRATES_IN_WORKSHOP } else { MOST_CRATES_IN_GAME };
            if gripped.is_none() && game.field.drop_crate(at.as_dvec2(), most) {
                gripped = Some(game.field.floor.obstacles.len() - 1);
                out.emit(Happening::Launched, COMMANDER, at, 0.0);
            }
            game.commander.drag = gripped.map(|index| Drag::Obstacle { index, grip: at });
        }
        _ => game.commander.drag = Some(Drag::SelectionBox { corner: at }),
    }
}

fn drag(game: &mut Navmesh) {
    if let Some(Drag::Obstacle { index, grip }) = &mut game.commander.drag {
        let offset = (game.commander.cursor.at - *grip).round();
        game.field.move_obstacle(*index, offset.as_dvec2());
        *grip += offset;
    }
}

/// A box round units selects those, and a press on one picks it. Anything else is an order.
fn release(game: &mut Navmesh, tick: &mut Tick) {
    let Some(Drag::SelectionBox { corner }) = game.commander.drag.take() else { return };
    let at = game.commander.cursor.at;
    let mut squad = sightings(&game.world, tick.now());
    squad.retain(|seen| seen.unit.side == Side::Squad);
    let chosen = if corner.distance(at) > LEAST_BOX {
        boxed(&squad, corner, at)
    } else {
        picked(&squad, at)
    };
    match chosen {
        Some(ids) => select(&mut game.world, &ids),
        None => give_order(game, at, tick),
    }
}

/// `None` if the box holds nobody.
fn boxed(squad: &[Sighting], corner: Vec2, opposite: Vec2) -> Option<Vec<AgentId>> {
    let is_inside = |at: Vec2| at.clamp(corner.min(opposite), corner.max(opposite)) == at;
    let ids: Vec<AgentId> =
        squad.iter().filter(|seen| is_inside(seen.body.at())).map(|seen| seen.unit.id).collect();
    (!ids.is_empty()).then_some(ids)
}

/// `None` if the press is on nobody. With all selected, it picks one alone. Otherwise it adds that
/// one to the selection, or takes it out.
fn picked(squad: &[Sighting], at: Vec2) -> Option<Vec<AgentId>> {
    let distance = |seen: &Sighting| seen.body.at().distance(at);
    let near = squad.iter().filter(|seen| distance(seen) < PICKING_RADIUS);
    let pressed = near.min_by(|a, b| distance(a).total_cmp(&distance(b)))?.unit;
    if squad.iter().all(|seen| seen.unit.is_selected) {
        return Some(vec![pressed.id]);
    }
    let stays =
        |unit: &Unit| if unit.id == pressed.id { !unit.is_selected } else { unit.is_selected };
    Some(squad.iter().map(|seen| seen.unit).filter(stays).map(|unit| unit.id).collect())
}

/// An order must always go to someone, so selecting nobody selects all.
fn select(world: &mut World, ids: &[AgentId]) {
    for unit in world.query_mut::<&mut Unit>() {
        unit.is_selected = ids.is_empty() || ids.contains(&unit.id);
    }
}

/// The selected units become a new group, which the nearest leads. A place off the mesh means the
/// nearest on it.
fn give_order(game: &mut Navmesh, at: Vec2, tick: &mut Tick) {
    let target = game.field.nearest(at.as_dvec2());
    let group = tick.now() + 1;
    for (unit, body, order) in game.world.query_mut::<(&Unit, &Body, &mut Order)>() {
        if unit.side == Side::Squad && unit.is_selected {
            *order = Order { group, rank: body.position.distance(target) as u32, target };
        }
    }
    tick.out.emit(Happening::Launched, COMMANDER, target.as_vec2(), 0.0);
}
