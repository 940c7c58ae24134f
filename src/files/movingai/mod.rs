//! The `.map` and `.scen` files of Nathan Sturtevant's Moving AI benchmarks.

#[cfg(not(target_arch = "wasm32"))]
mod scenario;

#[cfg(not(target_arch = "wasm32"))]
pub use scenario::{Query, is_scenario, read_queries};

use super::rows::{Alphabet, Rows};
use super::text::{Line, Source, filled_lines};
use crate::ai::grid::{Grid, Tile};
use crate::common::error::{BadInput, find, quoted};

const HEADINGS: [&str; 4] = ["width", "height", "type", "map"];

const ALPHABET: Alphabet = Alphabet {
    letters: &['.', 'G', 'S', '@', 'O', 'T', 'W'],
    longest_side: Grid::LONGEST_SIDE as usize,
};

fn tile_of(letter: u8) -> Tile {
    match letter {
        b'.' | b'G' | b'S' => Tile::Ground,
        b'W' => Tile::Lake,
        _ => Tile::Wall,
    }
}

/// Whether the file's first word is `word`, and is not a TOML key.
fn starts_with(source: &Source, word: &str) -> bool {
    let mut words = source.text.split_whitespace();
    words.next().is_some_and(|first| first.eq_ignore_ascii_case(word))
        && words.next().is_some_and(|second| !second.starts_with('='))
}

pub fn is_map(source: &Source) -> bool {
    source.name.to_lowercase().ends_with(".map") || starts_with(source, "type")
}

/// A width or a height that a map's header states.
struct StatedSide {
    tiles: u32,
    /// Where its line starts in the file.
    offset: usize,
}

pub fn read_map(source: &Source) -> Result<Grid, BadInput> {
    let mut width = None;
    let mut height = None;
    for line in filled_lines(&source.text) {
        let blame = |cause| source.error_at(line.offset, cause);
        let (word, value) = line.text.split_once(char::is_whitespace).unwrap_or((line.text, ""));
        let value = value.trim();
        match HEADINGS[find("heading", word, HEADINGS.into_iter()).map_err(blame)?] {
            "width" => width = Some(read_side("width", value, line).map_err(blame)?),
            "height" => height = Some(read_side("height", value, line).map_err(blame)?),
            "type" if value.eq_ignore_ascii_case("octile") => {}
            "type" => {
                return Err(blame(format!("the type must be `octile`, not {}", quoted(value))));
            }
            _ => {
                let rows = Rows::to_end_of_file(line.offset + word.len(), &ALPHABET, source)?;
                check_side("width", width, rows.size().x, line, source)?;
                check_side("height", height, rows.size().y, line, source)?;
                return Ok(Grid::from_fn(rows.size(), |tile| tile_of(rows.letter(tile))));
            }
        }
    }
    Err(source.error_at(source.text.len(), "a line `map`, and the rows after it, are missing"))
}

fn read_side(name: &str, value: &str, line: Line) -> Result<StatedSide, String> {
    match value.parse() {
        Ok(tiles @ 1..=Grid::LONGEST_SIDE) => Ok(StatedSide { tiles, offset: line.offset }),
        _ => Err(format!("`{name}` must be from 1 to the limit of 4,096, not {}", quoted(value))),
    }
}

/// Checks that the header states the side that is `drawn` below the line `map`.
fn check_side(
    name: &str,
    stated: Option<StatedSide>,
    drawn: u32,
    map_line: Line,
    source: &Source,
) -> Result<(), BadInput> {
    match stated {
        None => Err(source.error_at(map_line.offset, format!("`{name}` is missing"))),
        Some(StatedSide { tiles, offset }) if tiles != drawn => {
            Err(source.error_at(offset, format!("the {name} is {tiles} here, and {drawn} below")))
        }
        Some(_) => Ok(()),
    }
}
