//! A league as one page of HTML, which needs no other file and runs no script.

use super::standings::{Comparison, Placing, Row, Standings};
use crate::common::words::counted;
use crate::launch::shell_word;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use html_escape::encode_quoted_attribute as escaped;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Write};

const STYLE: &str = include_str!("report.css");

pub fn replay_name(game: usize) -> String {
    format!("round-{}.toml", game + 1)
}

/// A name stays text, and one that reads from right to left turns nothing round it.
fn name(name: &str) -> String {
    format!("<bdi>{}</bdi>", escaped(name))
}

/// `highlights` has each entry's best game and its worst.
pub fn write(
    standings: &Standings,
    highlights: &[[usize; 2]],
    replay_of: impl Fn(usize) -> Option<Vec<u8>>,
    out: &mut impl Write,
) -> io::Result<()> {
    let title = format!("{} league", standings.launch.scene.title);
    let settings: String =
        standings.launch.settings().iter().map(|setting| format!(", {setting}")).collect();
    writeln!(
        out,
        r#"<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>{STYLE}</style>
<h1>{title}</h1>
<p>{} entries played {}: {}.</p>"#,
        standings.ranking.len(),
        counted(standings.rounds.len(), "round"),
        escaped(&(standings.heading() + &settings)),
    )?;

    let wanted: BTreeSet<usize> = highlights.iter().flatten().copied().collect();
    let mut shown = BTreeMap::<usize, (&Comparison, Vec<&Placing>)>::new();
    for round in &standings.rounds {
        for placing in round.placings.iter().filter(|placing| wanted.contains(&placing.game)) {
            shown.entry(placing.game).or_insert((round, Vec::new())).1.push(placing);
        }
    }
    let link = |entry: usize, game: usize| {
        let (round, placings) = &shown[&game];
        let own = placings.iter().find(|placing| placing.entry == entry).expect("it played there");
        format!(r##"<a href="#round-{}">{} of {}</a>"##, game + 1, own.rank, round.placings.len())
    };
    ranking(standings, |entry| highlights[entry].map(|game| link(entry, game)), out)?;
    troubles(standings, out)?;
    matrix(standings, out)?;

    writeln!(out, "<h2>Best and worst rounds</h2>")?;
    writeln!(
        out,
        "<p>Save a replay, and drop it on Mindcade’s window or page. It plays without the entries’ files.</p>"
    )?;
    for (&game, (round, placings)) in &mut shown {
        placings.sort_by_key(|placing| placing.rank);
        replay(standings, game, round.seed, placings, replay_of(game), out)?;
    }
    writeln!(out, "</html>")
}

fn ranking(
    standings: &Standings,
    links: impl Fn(usize) -> [String; 2],
    out: &mut impl Write,
) -> io::Result<()> {
    let ends = || standings.ranking.iter().flat_map(|row| row.rating.interval);
    let (least, most) = (ends().fold(f64::MAX, f64::min), ends().fold(f64::MIN, f64::max));
    let percent = |points: f64| 100.0 * (points - least) / (most - least);
    writeln!(
        out,
        "<h2>Ranking</h2>
<p>A lead of 400 points means ten times the odds of finishing ahead. Each bar is a 95% interval.
Where two bars overlap by much, their order could be luck, and more seeds would settle it.</p>
<div class=wide><table class=ranking><tr><th>Place<th class=name>Entry<th>Rating<th>95% interval<th><th>Rounds<th>Mean rank<th>Best round<th>Worst round"
    )?;
    for Row { entry, name: own, place, rating, rounds, mean_rank, .. } in &standings.ranking {
        let (points, [low, high]) = (rating.points, rating.interval);
        let [best, worst] = links(*entry);
        writeln!(
            out,
            r#"<tr><td>{place}<td class=name>{}<td>{points:.0}<td>{low:.0} to {high:.0}<td class=bar><i style="left:{:.1}%;right:{:.1}%"></i><b style="left:{:.1}%"></b><td>{rounds}<td>{mean_rank:.2}<td>{best}<td>{worst}"#,
            name(own),
            percent(low),
            100.0 - percent(high),
            percent(points),
        )?;
    }
    writeln!(out, "</table></div>")
}

fn troubles(standings: &Standings, out: &mut impl Write) -> io::Result<()> {
    if !standings.set_aside.is_empty() {
        writeln!(out, "<h2>Set aside</h2>")?;
    }
    for entry in &standings.set_aside {
        writeln!(out, "<pre>{}</pre>", escaped(&entry.error))?;
    }
    if standings.ranking.iter().any(|row| !row.forfeits.is_empty()) {
        writeln!(out, "<h2>Forfeits</h2>")?;
    }
    for row in &standings.ranking {
        let Some((words, last_words)) = row.forfeit_words() else { continue };
        writeln!(out, "<p><strong>{}</strong> {}</p>", name(row.name), escaped(&words))?;
        if !last_words.is_empty() {
            writeln!(out, "<pre>{}</pre>", escaped(&last_words.join("\n")))?;
        }
    }
    Ok(())
}

fn matrix(standings: &Standings, out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "<h2>Who beats whom</h2>
<p>Each square has the percentage of their meetings in which the row finished ahead of the column. A draw counts as half.
The columns are in the order of the rows.</p>
<div class=wide><table class=matrix><tr><th>"
    )?;
    for (column, number) in standings.ranking.iter().zip(1..) {
        write!(out, r#"<th title="{}">{number}"#, escaped(column.name))?;
    }
    for (row, number) in standings.ranking.iter().zip(1..) {
        write!(out, "\n<tr><th class=name>{number}. {}", name(row.name))?;
        for column in &standings.ranking {
            let won = standings.meetings.wins(row.entry, column.entry);
            let met = won + standings.meetings.wins(column.entry, row.entry);
            if met == 0.0 {
                write!(out, "<td>")?;
                continue;
            }
            let share = won / met;
            let (side, strength) =
                (if share < 0.5 { "behind" } else { "ahead" }, (share - 0.5).abs());
            write!(
                out,
                r#"<td class={side} style="--by:{strength:.2}" title="{won} of {met}">{:.0}"#,
                100.0 * share
            )?;
        }
    }
    writeln!(out, "</table></div>")
}

fn replay(
    standings: &Standings,
    game: usize,
    seed: u64,
    placings: &[&Placing],
    replay: Option<Vec<u8>>,
    out: &mut impl Write,
) -> io::Result<()> {
    let file = replay_name(game);
    writeln!(out, "<section id=round-{0}><h3>Round {0}, on seed {seed}</h3><table>", game + 1)?;
    for Placing { entry, finish, rank, .. } in placings {
        let own = standings.entries[*entry].name();
        let score = match finish.forfeit {
            Some(_) => "forfeited".into(),
            None => format!("{:.0} {}", finish.score, standings.launch.scene.unit),
        };
        writeln!(out, "<tr><td>{rank}<td class=name>{}<td>{score}", name(own))?;
    }
    writeln!(out, "</table>")?;
    let winner = shell_word(&format!("--bot={}", standings.entries[placings[0].entry].name()));
    match replay.map(|text| STANDARD.encode(text)) {
        Some(letters) => writeln!(
            out,
            r#"<a download="{file}" href="data:application/toml;base64,{letters}">Save the replay</a> <code>mindcade replay {file} {}</code>"#,
            escaped(&winner)
        )?,
        None => writeln!(out, "<p>Its replay was too large to keep, or has been removed.</p>")?,
    }
    writeln!(out, "</section>")
}
