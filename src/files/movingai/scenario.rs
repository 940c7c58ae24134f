//! A `.scen` file: searches to make on one map, each with the length that it should find.

use super::starts_with;
use crate::common::error::{BadInput, number_advice, quoted};
use crate::files::text::{Source, filled_lines};
use crate::files::values::Point;
use glam::{UVec2, dvec2};

const FORM: &str =
    "a query is: bucket, map, width, height, start x, start y, goal x, goal y, length";

pub struct Query {
    pub start: UVec2,
    pub goal: UVec2,
    /// The length of the shortest path, according to the file.
    pub length: f64,
}

pub fn is_scenario(source: &Source) -> bool {
    source.name.to_lowercase().ends_with(".scen") || starts_with(source, "version")
}

/// Without a `map_size` to check them against, queries are checked against the size that they state.
pub fn read_queries(source: &Source, map_size: Option<UVec2>) -> Result<Vec<Query>, BadInput> {
    if source.text.trim().is_empty() {
        return Err(source.error_at(0, "this file is empty"));
    }
    let mut lines = filled_lines(&source.text);
    // The oldest scenarios have no version line.
    if starts_with(source, "version") {
        lines.next();
    }
    let mut queries = Vec::new();
    for line in lines {
        let query = read_query(line.text, map_size);
        queries.push(query.map_err(|cause| source.error_at(line.offset, cause))?);
    }
    Ok(queries)
}

fn read_query(line: &str, map_size: Option<UVec2>) -> Result<Query, String> {
    // The map's name may have spaces in it, so the words are counted from the end.
    let last_words: Vec<&str> = line.split_whitespace().rev().take(9).collect();
    let [length, goal_y, goal_x, start_y, start_x, height, width, _map, _bucket] = last_words[..]
    else {
        return Err(format!("too few values; {FORM}"));
    };
    let stated = dvec2(number(width)?, number(height)?);
    let size = map_size.unwrap_or(stated.as_uvec2().max(UVec2::ONE));
    if stated != size.as_dvec2() {
        return Err(format!(
            "this is for a map of {} by {}, not {} by {}",
            stated.x, stated.y, size.x, size.y
        ));
    }
    Ok(Query {
        start: Point(number(start_x)?, number(start_y)?).tile(size)?,
        goal: Point(number(goal_x)?, number(goal_y)?).tile(size)?,
        length: number(length)?,
    })
}

fn number(word: &str) -> Result<f64, String> {
    match word.parse::<f64>() {
        Ok(number) if number.is_finite() => Ok(number),
        _ => Err(format!("{} is not a finite number{}; {FORM}", quoted(word), number_advice(word))),
    }
}
