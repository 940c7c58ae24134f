//! Levels that are an outline with obstacles.

use super::document::{Table, Value};
use crate::ai::navmesh::{Fault, Floor};
use crate::common::error::BadInput;
use glam::{DVec2, dvec2};

const MOST_VERTICES: usize = 50_000;

pub fn point(table: &Table, value: &Value) -> Result<DVec2, BadInput> {
    match value.get_ref().as_array().map(|list| &list[..]) {
        Some([x, y]) => Ok(dvec2(table.number(x)?, table.number(y)?)),
        _ => Err(table.fail(value, "a point is two numbers in square brackets, like [4, 2.5]")),
    }
}

pub fn read(table: &Table) -> Result<Floor, BadInput> {
    let outline = table.require("outline", "[[0, 0], [10, 0], [10, 10]]")?;
    let obstacles = table.get("obstacles").map_or(Ok(&[][..]), |it| table.list("obstacles", it))?;
    let mut count = 0;
    let mut polygon = |key, value| {
        let points = table.list(key, value)?;
        count += points.len();
        if count > MOST_VERTICES {
            return Err(
                table.fail(value, "this level is over the limit of 50,000 polygon vertices")
            );
        }
        points.iter().map(|it| point(table, it)).collect::<Result<Vec<_>, _>>()
    };
    let floor = Floor::new(
        polygon("outline", outline)?,
        obstacles.iter().map(|it| polygon("obstacles", it)).collect::<Result<_, _>>()?,
    );
    let Err(error) = floor.check() else { return Ok(floor) };
    let value = error.obstacle.map_or(outline, |index| &obstacles[index]);
    let value = match error.fault {
        Fault::OutOfRange(index) | Fault::CrossesItself(index, _) => &table.list("", value)?[index],
        _ => value,
    };
    Err(table.fail(value, error.to_string()))
}

/// As a level file.
pub fn write(floor: &Floor) -> String {
    let list = |polygon: &[DVec2]| {
        let points: Vec<_> = polygon.iter().map(|at| format!("[{}, {}]", at.x, at.y)).collect();
        format!("[{}]", points.join(", "))
    };
    let mut text = super::header("navmesh", "workshop");
    text += &format!("outline = {}\nobstacles = [\n", list(&floor.outline));
    text.extend(floor.obstacles.iter().map(|obstacle| format!("  {},\n", list(obstacle))));
    text + "]\n"
}
