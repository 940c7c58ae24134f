//! A league's results, as a table, JSON or CSV.

use super::standings::{Comparison, Placing, Row, Standings};
use crate::cli::simulate::rounded;
use crate::cli::tables::as_text;
use serde_json::{Value, json};
use std::io::{self, Write};

fn tenths(points: f64) -> f64 {
    (points * 10.0).round() / 10.0
}

pub fn json(standings: &Standings, out: &mut impl Write) -> io::Result<()> {
    let row = |row: &Row| {
        json!({
            "name": row.name,
            "rating": tenths(row.rating.points),
            "ci95": row.rating.interval.map(tenths),
            "rounds": row.rounds,
            "mean_rank": rounded(row.mean_rank),
            "forfeits": row.forfeits.len(),
            "file": standings.entries[row.entry].file,
        })
    };
    let placing = |&Placing { entry, finish, rank, .. }: &Placing| {
        let name = standings.entries[entry].name();
        let mut placing = json!({"name": name, "score": rounded(finish.score), "rank": rank});
        if let Some((tick, fault)) = finish.forfeit.as_deref() {
            placing["forfeit"] =
                json!({"tick": tick, "cause": fault.cause, "stderr": fault.last_words});
        }
        placing
    };
    let opening = json!({
        "scene": standings.launch.scene.name,
        "level": standings.launch.level.id,
        "seeds": standings.seeds,
        "ranking": standings.ranking.iter().map(row).collect::<Value>(),
        "set_aside": standings.set_aside,
    });

    // There may be a million rounds, so they are written one at a time, inside that object.
    let opening = opening.to_string();
    write!(out, r#"{},"rounds":["#, &opening[..opening.len() - 1])?;
    for (index, Comparison { seed, placings }) in standings.rounds.iter().enumerate() {
        let entries: Value = placings.iter().map(placing).collect();
        let comma = if index > 0 { "," } else { "" };
        write!(out, "{comma}{}", json!({"seed": seed, "entries": entries}))?;
    }
    writeln!(out, "]}}")
}

pub fn csv(standings: &Standings, out: &mut impl Write) -> io::Result<()> {
    let mut sheet = csv::Writer::from_writer(Vec::new());
    sheet.write_record([
        "place",
        "name",
        "rating",
        "ci95_low",
        "ci95_high",
        "rounds",
        "mean_rank",
        "forfeits",
        "file",
    ])?;
    for Row { entry, place, name, rating, rounds, mean_rank, forfeits } in &standings.ranking {
        let [low, high] = rating.interval.map(tenths);
        let mean_rank = rounded(*mean_rank);
        sheet.serialize((
            place,
            as_text(name),
            tenths(rating.points),
            low,
            high,
            rounds,
            mean_rank,
            forfeits.len(),
            as_text(&standings.entries[*entry].file),
        ))?;
    }
    out.write_all(&sheet.into_inner().map_err(|error| error.into_error())?)
}

pub fn table(standings: &Standings, out: &mut impl Write) -> io::Result<()> {
    let width = standings.ranking.iter().map(|row| row.name.chars().count()).fold(8, usize::max);
    writeln!(out, "{}\n", standings.heading())?;
    writeln!(out, "     {:<width$} rating   95% interval  rounds  mean rank", "name")?;
    for Row { place, name, rating, rounds, mean_rank, .. } in &standings.ranking {
        let (points, [low, high]) = (rating.points, rating.interval);
        writeln!(
            out,
            "{place:>3}  {name:<width$} {points:>6.0}   {low:>4.0} to {high:>4.0} {rounds:>7} {mean_rank:>10.2}"
        )?;
    }
    writeln!(out, "\nA lead of 400 points means ten times the odds of finishing ahead.")?;

    for row in &standings.ranking {
        if let Some((words, last_words)) = row.forfeit_words() {
            writeln!(out, "\n{} {words}", row.name)?;
            last_words.iter().try_for_each(|line| writeln!(out, "  | {line}"))?;
        }
    }
    if !standings.set_aside.is_empty() {
        writeln!(out, "\nSet aside:")?;
    }
    standings.set_aside.iter().try_for_each(|entry| writeln!(out, "  {}", entry.error))
}
