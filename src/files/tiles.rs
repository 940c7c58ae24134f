//! Levels that are rows of tiles.

use super::document::{Table, Value};
use super::polygons::point;
use crate::ai::grid::{Grid, Tile};
use crate::common::error::{BadInput, quoted};
use glam::{UVec2, uvec2};

const LETTERS: [(char, Tile); 5] = [
    ('.', Tile::Ground),
    ('%', Tile::Mud),
    ('~', Tile::Water),
    ('#', Tile::Wall),
    ('W', Tile::Lake),
];

#[derive(Clone, Debug, PartialEq)]
pub struct TileMap {
    pub grid: Grid,
    /// The start and the goal.
    pub ends: [UVec2; 2],
}

impl TileMap {
    /// From the first tile of land to the last, or if there is none, of lake.
    pub fn new(grid: Grid) -> Self {
        let has_land = places(grid.size()).any(|at| grid.tile(at).joins(Tile::Ground));
        let footing = if has_land { Tile::Ground } else { Tile::Lake };
        let open = || places(grid.size()).filter(|&at| grid.tile(at).joins(footing));
        Self { ends: [open().next(), open().next_back()].map(Option::unwrap_or_default), grid }
    }

    /// As a level file.
    pub fn write(&self) -> String {
        let [start, goal] = self.ends;
        let mut text = super::header("paths", "lab");
        text += &format!("start = {start}\ngoal = {goal}\ntiles = \"\"\"\n");
        for at in places(self.grid.size()) {
            text.extend(LETTERS.iter().find(|it| it.1 == self.grid.tile(at)).map(|it| it.0));
            text.extend((at.x + 1 == self.grid.size().x).then_some('\n'));
        }
        text + "\"\"\"\n"
    }
}

/// Every place on a grid, row by row.
pub fn places(size: UVec2) -> impl DoubleEndedIterator<Item = UVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| uvec2(x, y)))
}

/// Rows of known letters, in either case, all as wide and at most `most` a side. Blank lines, and
/// spaces round a row, do not count. A refusal has its offset in `text`.
pub fn split_rows<'a>(
    text: &'a str,
    letters: &[char],
    most: usize,
) -> Result<Vec<&'a str>, (usize, String)> {
    let offset = |row: &str| row.as_ptr() as usize - text.as_ptr() as usize;
    let mut rows = Vec::<&str>::new();
    for row in text.lines().map(str::trim).filter(|row| !row.is_empty()) {
        if let Some((at, letter)) =
            row.char_indices().find(|it| !letters.contains(&it.1.to_ascii_uppercase()))
        {
            let known: Vec<_> = letters.iter().map(char::to_string).collect();
            let (letter, known) = (quoted(&letter.to_string()), known.join(" "));
            return Err((offset(row) + at, format!("unknown tile {letter}; use one of {known}")));
        }
        let width = rows.first().unwrap_or(&row).len();
        if row.len() > most || rows.len() == most {
            let most = if most < 1000 {
                most.to_string()
            } else {
                format!("{},{:03}", most / 1000, most % 1000)
            };
            return Err((
                offset(row),
                format!("this grid is over the limit of {most} tiles a side"),
            ));
        } else if row.len() != width {
            return Err((
                offset(row),
                format!("this row is {} wide, and the first is {width}", row.len()),
            ));
        }
        rows.push(row);
    }
    if rows.is_empty() { Err((0, "there are no tiles".into())) } else { Ok(rows) }
}

pub fn parse_rows(text: &str, letters: &[(char, Tile)]) -> Result<Grid, (usize, String)> {
    let known: Vec<_> = letters.iter().map(|it| it.0).collect();
    let rows = split_rows(text, &known, Grid::LONGEST_SIDE as usize)?;
    let tile = |letter: char| letters.iter().find(|it| it.0 == letter.to_ascii_uppercase());
    let letter = |at: UVec2| char::from(rows[at.y as usize].as_bytes()[at.x as usize]);
    let size = uvec2(rows[0].len() as u32, rows.len() as u32);
    Ok(Grid::from_fn(size, |at| tile(letter(at)).map_or(Tile::Wall, |it| it.1)))
}

/// A refusal at an offset in the text of `value`, as an error at its place in the file.
pub fn error_in_rows(table: &Table, value: &Value, (offset, cause): (usize, String)) -> BadInput {
    // Text with escapes in it is not in the file as it is here, so its start must do.
    let text = value.get_ref().as_str().unwrap_or_default();
    let start = table.source.text[value.span()].find(text).map_or(0, |start| start + offset);
    table.source.error_at(value.span().start + start, cause)
}

/// `[x, y]` as a tile of a grid, or else why it is not one.
pub fn place_on(size: UVec2, point: glam::DVec2) -> Result<UVec2, String> {
    let (at, last) = (point.as_uvec2(), size - 1);
    match point.to_array() {
        [x, y] if point != point.floor() => Err(format!("{x},{y} is no tile; use whole numbers")),
        _ if at.as_dvec2() == point && at.cmple(last).all() => Ok(at),
        [x, y] => {
            Err(format!("{x},{y} is outside the map, which runs from 0,0 to {},{}", last.x, last.y))
        }
    }
}

pub fn read(table: &Table) -> Result<TileMap, BadInput> {
    let value = table.require("tiles", "\"..#..\"")?;
    let text = table.text("tiles", value)?;
    let grid = parse_rows(text, &LETTERS).map_err(|it| error_in_rows(table, value, it))?;
    let mut map = TileMap::new(grid);
    for (key, end) in ["start", "goal"].into_iter().zip(&mut map.ends) {
        if let Some(value) = table.get(key) {
            *end = place_on(map.grid.size(), point(table, value)?)
                .map_err(|cause| table.fail(value, cause))?;
        }
    }
    Ok(map)
}

/// Each end that the file puts on a tile which blocks.
pub fn flaws(table: &Table, map: &TileMap) -> Vec<BadInput> {
    let mut flaws = Vec::new();
    for (key, end) in ["start", "goal"].into_iter().zip(map.ends) {
        let tile = map.grid.tile(end);
        if let Some(value) = table.get(key).filter(|_| tile.cost().is_none()) {
            let what = if tile == Tile::Water { "water" } else { "a wall" };
            let cause = format!(
                "the {key}, {},{}, is on a blocked tile ({what}); a place is [x, y], counted from 0",
                end.x, end.y
            );
            flaws.push(table.fail(value, cause));
        }
    }
    flaws
}
