//! The `.map` and `.scen` files of Nathan Sturtevant's Moving AI benchmarks.

use super::text::Source;
use super::tiles::parse_rows;
use crate::ai::grid::{Grid, Tile};
use crate::common::error::{BadInput, find, quoted};

const LETTERS: [(char, Tile); 7] = [
    ('.', Tile::Ground),
    ('G', Tile::Ground),
    ('S', Tile::Ground),
    ('@', Tile::Wall),
    ('O', Tile::Wall),
    ('T', Tile::Wall),
    ('W', Tile::Lake),
];

/// Each line that is not blank, with its offset.
fn lines(source: &Source) -> impl Iterator<Item = (usize, &str)> {
    let offset = |line: &str| line.as_ptr() as usize - source.text.as_ptr() as usize;
    source
        .text
        .lines()
        .map(str::trim)
        .filter(|line| !line.is_empty())
        .map(move |it| (offset(it), it))
}

fn starts_with(source: &Source, word: &str) -> bool {
    let mut words = source.text.split_whitespace();
    words.next().is_some_and(|first| first.eq_ignore_ascii_case(word))
        && words.next().is_some_and(|second| !second.starts_with('='))
}

pub fn is_map(source: &Source) -> bool {
    source.name.to_lowercase().ends_with(".map") || starts_with(source, "type")
}

pub fn read_map(source: &Source) -> Result<Grid, BadInput> {
    const HEADINGS: [&str; 4] = ["width", "height", "type", "map"];
    let mut sides = [None; 2];
    for (at, line) in lines(source) {
        let fail = |cause| source.error_at(at, cause);
        let (heading, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        match (find("heading", heading, HEADINGS.into_iter()).map_err(fail)?, value.trim()) {
            (side @ (0 | 1), value) => {
                let tiles = value.parse().ok().filter(|it| (1..=Grid::LONGEST_SIDE).contains(it));
                let wrong = format!(
                    "`{}` must be from 1 to the limit of 4,096, not {}",
                    HEADINGS[side],
                    quoted(value)
                );
                sides[side] = Some((tiles.ok_or_else(|| fail(wrong))?, at));
            }
            (2, kind) if kind.eq_ignore_ascii_case("octile") => {}
            (2, kind) => {
                return Err(fail(format!("the type must be `octile`, not {}", quoted(kind))));
            }
            _ => {
                let start = at + heading.len();
                let grid = parse_rows(&source.text[start..], &LETTERS)
                    .map_err(|(offset, cause)| source.error_at(start + offset, cause))?;
                for (side, name) in HEADINGS[..2].iter().enumerate() {
                    let (stated, at) =
                        sides[side].ok_or_else(|| fail(format!("`{name}` is missing")))?;
                    if stated != grid.size()[side] {
                        let cause =
                            format!("the {name} is {stated} here, and {} below", grid.size()[side]);
                        return Err(source.error_at(at, cause));
                    }
                }
                return Ok(grid);
            }
        }
    }
    Err(source.error_at(source.text.len(), "a line `map`, and the rows after it, are missing"))
}

#[cfg(not(target_arch = "wasm32"))]
pub fn is_scenario(source: &Source) -> bool {
    source.name.to_lowercase().ends_with(".scen") || starts_with(source, "version")
}

/// Each query's start and goal, and the cost that the file gives for it. With no `size` of map to
/// hold them to, they are held to the size that they state.
#[cfg(not(target_arch = "wasm32"))]
pub fn read_queries(
    source: &Source,
    size: Option<glam::UVec2>,
) -> Result<Vec<([glam::UVec2; 2], f64)>, BadInput> {
    use crate::common::error::number_advice;
    const FORM: &str =
        "a query is: bucket, map, width, height, start x, start y, goal x, goal y, length";
    let query = |line: &str| {
        // The map's name may have spaces in it, so the numbers are counted from the end.
        let words: Vec<&str> = line.split_whitespace().rev().take(9).collect();
        if words.len() < 9 {
            return Err(format!("too few values; {FORM}"));
        }
        let number = |index: usize| {
            let number = words[index].parse::<f64>().ok().filter(|it| it.is_finite());
            let (word, advice) = (quoted(words[index]), || number_advice(words[index]));
            number.ok_or_else(|| format!("{word} is not a finite number{}; {FORM}", advice()))
        };
        let [width, height] = [number(6)?, number(5)?];
        let size = size.unwrap_or(glam::uvec2(width as u32, height as u32).max(glam::UVec2::ONE));
        let place =
            |x: usize| super::tiles::place_on(size, glam::dvec2(number(x)?, number(x - 1)?));
        if glam::dvec2(width, height) != size.as_dvec2() {
            return Err(format!(
                "this is for a map of {width} by {height}, not {} by {}",
                size.x, size.y
            ));
        }
        Ok(([place(4)?, place(2)?], number(0)?))
    };
    // The oldest scenarios have no version line.
    let queries = lines(source).skip(usize::from(starts_with(source, "version")));
    if lines(source).next().is_none() {
        return Err(source.error_at(0, "this file is empty"));
    }
    queries.map(|(at, line)| query(line).map_err(|cause| source.error_at(at, cause))).collect()
}
