//! What the cursor does: selecting, ordering and moving obstacles.

use super::march::Formation;
use super::rules::UNIT_RADIUS;
use super::sim::{COMMANDER, Skirmish};
use super::unit::{OURS, Order, Unit};
use crate::files::polygons;
use crate::sim::cursor::{Gesture, Handling, tool_place};
use crate::sim::{Happening, Output, ticks};
use glam::Vec2;
use rand::RngExt;

/// In the game, and in the workshop.
const MOST_CRATES: [usize; 2] = [3, 40];
/// A shorter drag than this is only an unsteady press.
pub const LEAST_BOX: f32 = 40.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tool {
    Order,
    SelectAll,
    Form(Formation),
    Crate,
    Remove,
    Save,
}

const TOOLS: [Tool; 8] = [
    Tool::Order,
    Tool::SelectAll,
    Tool::Form(Formation::Line),
    Tool::Form(Formation::Wedge),
    Tool::Form(Formation::Column),
    Tool::Crate,
    Tool::Remove,
    Tool::Save,
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    /// A selection box, from this corner.
    Box(Vec2),
    /// An obstacle, and where the cursor was when it last moved.
    Obstacle(usize, Vec2),
}

impl Skirmish {
    pub(super) fn tools(&self) -> &'static [Tool] {
        &TOOLS[..TOOLS.len() - usize::from(!self.rules.is_workshop)]
    }

    /// The beacon that the commander bot wants: the nearest that is not the squad's.
    pub(super) fn objective(&self) -> Option<Vec2> {
        let leader = self.group(self.present().find(|unit| unit.side == OURS)?)[0];
        let wanted =
            self.beacons.iter().filter(|beacon| beacon.owner != Some(OURS)).map(|it| it.position);
        let gap = |at: &glam::DVec2| at.distance(leader.position);
        wanted.min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|at| at.as_vec2())
    }

    /// With nobody playing, a bot clicks on beacons. In the workshop it also drops crates in the way.
    pub(super) fn commander_wish(&mut self) -> Handling {
        let (tools, own) = (self.tools(), self.units[0].order.target.as_vec2());
        let tool =
            |tool| tool_place(tools.iter().position(|&it| it == tool).unwrap_or(0), tools.len());
        if let Some(objective) = self.objective().filter(|_| self.hand.clicks.is_empty()) {
            if self.tool != Tool::Order {
                self.hand.clicks.push_back(tool(Tool::Order));
            } else if objective.distance(own) > 30.0 {
                self.hand.clicks.push_back(objective);
                self.hand.clicks.push_back(tool(tools[self.rng.random_range(2..5u32) as usize]));
            } else if self.rules.is_workshop && self.tick.is_multiple_of(ticks(4.0)) {
                let (leader, crates) =
                    (self.units[0].at(), self.field.floor.obstacles.len() - self.field.fixed);
                if leader.distance(objective) > 300.0 && crates < 8 {
                    self.hand.clicks.extend([tool(Tool::Crate), leader.lerp(objective, 0.65)]);
                }
            }
        }
        self.hand.advance()
    }

    pub(super) fn command(&mut self, handling: Handling, out: &mut Output) {
        let gesture = self.cursor.update(handling, self.tools().len(), 0.0);
        let at = self.cursor.at;
        let is_movable = |index: &usize| self.rules.is_workshop || *index >= self.field.fixed;
        match (gesture, self.grip, self.tool) {
            (Gesture::Tool(index, 0), ..) => self.use_tool(self.tools()[index], out),
            (Gesture::Press, _, Tool::Remove) => {
                let found = self.field.obstacle_at(at.as_dvec2()).filter(is_movable);
                found.into_iter().for_each(|index| self.field.remove(index));
            }
            (Gesture::Press, _, Tool::Crate) => {
                let mut found = self.field.obstacle_at(at.as_dvec2()).filter(is_movable);
                let most = MOST_CRATES[usize::from(self.rules.is_workshop)];
                if found.is_none() && self.field.drop_crate(at.as_dvec2(), most) {
                    found = Some(self.field.floor.obstacles.len() - 1);
                    out.emit(Happening::Launched, COMMANDER, at, 0.0);
                }
                self.grip = found.map(|index| Grip::Obstacle(index, at));
            }
            (Gesture::Press, ..) => self.grip = Some(Grip::Box(at)),
            (Gesture::Drag, Some(Grip::Obstacle(index, from)), _) => {
                let by = (at - from).round();
                self.field.change(|floor| {
                    floor.obstacles[index].iter_mut().for_each(|it| *it += by.as_dvec2())
                });
                self.grip = Some(Grip::Obstacle(index, from + by));
            }
            (Gesture::Release, Some(Grip::Box(from)), _) => self.select_or_order(from, at, out),
            _ => {}
        }
        self.grip = self.grip.filter(|_| gesture != Gesture::Release);
    }

    fn use_tool(&mut self, tool: Tool, out: &mut Output) {
        match tool {
            Tool::Form(formation) => self.formation = formation,
            Tool::Save => out.level = Some(polygons::write(&self.field.floor)),
            Tool::SelectAll => {
                self.units.iter_mut().for_each(|unit| unit.is_selected = true);
                self.tool = Tool::Order;
            }
            Tool::Order | Tool::Crate | Tool::Remove => self.tool = tool,
        }
        self.cursor.leave_toolbar();
    }

    /// A box round units selects those. A press on one picks it alone, or adds it to those picked, or
    /// if it is the only one, goes back to all. Anything else is an order.
    fn select_or_order(&mut self, from: Vec2, to: Vec2, out: &mut Output) {
        let ours = || self.present().filter(|unit| unit.side == OURS);
        let (min, max, is_box) = (from.min(to), from.max(to), from.distance(to) > LEAST_BOX);
        let boxed = ours().filter(|unit| is_box && unit.at().clamp(min, max) == unit.at());
        let mut chosen: Vec<_> = boxed.map(|unit| unit.id).collect();
        let gap = |unit: &&Unit| unit.at().distance(to);
        let pressed = ours()
            .filter(|unit| gap(unit) < UNIT_RADIUS + 3.0)
            .min_by(|a, b| gap(a).total_cmp(&gap(b)));
        if let Some(pressed) = pressed.filter(|_| !is_box) {
            let is_all = ours().all(|unit| unit.is_selected);
            let stays = |unit: &&Unit| (unit.is_selected && !is_all) != (unit.id == pressed.id);
            chosen = ours().filter(stays).map(|unit| unit.id).collect();
        } else if chosen.is_empty() {
            return self.order(to, out);
        }
        for unit in &mut self.units {
            unit.is_selected = chosen.is_empty() || chosen.contains(&unit.id);
        }
    }

    /// The one that is nearest leads. A place off the mesh means the nearest on it.
    fn order(&mut self, to: Vec2, out: &mut Output) {
        let (target, group) = (self.field.nearest(to.as_dvec2()), self.tick + 1);
        for unit in self.units.iter_mut().filter(|unit| unit.side == OURS && unit.is_selected) {
            unit.order = Order { group, rank: unit.position.distance(target) as u32, target };
        }
        out.emit(Happening::Launched, COMMANDER, target.as_vec2(), 0.0);
    }
}
