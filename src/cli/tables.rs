//! A tournament's results, as a table, JSON or CSV.

use super::list::value_json;
use super::simulate::rounded;
use crate::launch::{Launch, Setting};
use crate::sim::stats::{Summary, share_interval};
use crate::sim::tournament::Tally;
use serde_json::{Map, Value, json};
use std::io;
use std::io::Write;

pub struct Results<'a> {
    pub launch: &'a Launch,
    pub seeds: [u64; 2],
    pub swept: Option<&'a Setting>,
    /// One for each value of the swept parameter, or else just one.
    pub tallies: Vec<Tallied>,
}

/// The rounds that were played with one value of the swept parameter.
pub struct Tallied {
    pub value: f64,
    pub tally: Tally,
}

fn summary_json(summary: Summary) -> Value {
    json!({
        "mean": rounded(summary.mean),
        "median": rounded(summary.median),
        "ci95": summary.interval.map(rounded),
        "n": summary.count,
    })
}

impl Results<'_> {
    /// How a metric of the tally at `index` differs from that of the first.
    fn change(&self, index: usize, name: &str) -> Option<Summary> {
        if index == 0 {
            return None;
        }
        self.tallies[index].tally.change_from(&self.tallies[0].tally, name)
    }

    pub fn json(&self, out: &mut impl Write) -> io::Result<()> {
        let launch = self.launch;
        let mut result =
            json!({"scene": launch.scene.name, "level": launch.level.id, "seeds": self.seeds});
        if let Some(swept) = self.swept {
            let mut entries = Vec::new();
            for (index, tallied) in self.tallies.iter().enumerate() {
                let mut entry = json!({"value": value_json(swept.param, tallied.value)});
                self.add_figures(index, &mut entry);
                entries.push(entry);
            }
            result["sweep"] = swept.name.as_str().into();
            result["results"] = entries.into();
        } else {
            self.add_figures(0, &mut result);
        }
        writeln!(out, "{result}")
    }

    fn add_figures(&self, index: usize, entry: &mut Value) {
        let tally = &self.tallies[index].tally;
        let mut wins = Map::new();
        let mut shares = Map::new();
        for (who, won) in tally.wins() {
            wins.insert(who.kind.into(), won.into());
            shares.insert(who.kind.into(), json!(share_interval(won, tally.runs()).map(rounded)));
        }
        let mut metrics = Map::new();
        for (name, summary) in tally.metrics() {
            let mut metric = summary_json(summary);
            if let Some(change) = self.change(index, name) {
                metric["change"] = summary_json(change);
            }
            metrics.insert(name.into(), metric);
        }
        entry["runs"] = tally.runs().into();
        entry["wins"] = wins.into();
        entry["win_share_ci95"] = shares.into();
        entry["metrics"] = metrics.into();
        if !tally.forfeits.is_empty() {
            entry["forfeits"] = json!(tally.forfeits);
        }
    }

    pub fn csv(&self, out: &mut impl Write) -> io::Result<()> {
        let mut sheet = csv::Writer::from_writer(Vec::new());
        let headings =
            ["metric", "kind", "runs", "wins", "mean", "median", "ci95_low", "ci95_high"];
        let swept = self.swept.map(|swept| as_text(&swept.name));
        sheet.write_record(swept.as_deref().into_iter().chain(headings))?;
        let number = |number: f64| rounded(number).to_string();
        for Tallied { value, tally } in &self.tallies {
            let mut row = |cells: [String; 8]| {
                sheet.write_record(
                    self.swept.map(|swept| swept.param.show(*value)).into_iter().chain(cells),
                )
            };
            let runs = tally.runs();
            for (who, won) in tally.wins() {
                let [low, high] = share_interval(won, runs).map(number);
                let share = won as f64 / runs as f64;
                row([
                    "wins".into(),
                    as_text(who.kind),
                    runs.to_string(),
                    won.to_string(),
                    number(share),
                    String::new(),
                    low,
                    high,
                ])?;
            }
            for (name, of) in tally.metrics() {
                let (metric, kind) = name.split_once('.').unwrap_or((name, ""));
                let [low, high] = of.interval.map(number);
                row([
                    metric.into(),
                    as_text(kind),
                    of.count.to_string(),
                    String::new(),
                    number(of.mean),
                    number(of.median),
                    low,
                    high,
                ])?;
            }
        }
        out.write_all(&sheet.into_inner().map_err(|error| error.into_error())?)
    }

    pub fn table(&self, out: &mut impl Write) -> io::Result<()> {
        let launch = self.launch;
        let [first, last] = self.seeds;
        writeln!(out, "{}, level {}, seeds {first} to {last}", launch.scene.name, launch.level.id)?;
        for (index, Tallied { value, tally }) in self.tallies.iter().enumerate() {
            let runs = tally.runs();
            let wins = tally.wins();
            let metrics = tally.metrics();
            let width = metrics.iter().map(|(name, _)| name.chars().count()).fold(10, usize::max);
            if let Some(swept) = self.swept {
                writeln!(out, "\n== {}={}", swept.name, swept.param.show(*value))?;
            }
            writeln!(out, "\n{:<width$} {:>9} {:>9}   95% interval", "winner", "wins", "share")?;
            for &(who, won) in &wins {
                let [low, high] = share_interval(won, runs).map(|share| share * 100.0);
                let share = 100.0 * won as f64 / runs as f64;
                writeln!(
                    out,
                    "{:<width$} {won:>9} {share:>8.0}%   {low:.0}% to {high:.0}%",
                    who.kind
                )?;
            }
            let undecided = tally.undecided();
            if undecided > 0 {
                writeln!(
                    out,
                    "{:<width$} {undecided:>9}   drawn, or stopped by --ticks",
                    "nobody"
                )?;
            }

            if let Some(decider) = tally.decider {
                writeln!(out, "The highest {decider} wins a round.")?;
            }

            let change = if index > 0 { "            change from the first" } else { "" };
            writeln!(
                out,
                "\n{:<width$} {:>9} {:>9}   95% interval{change}",
                "metric", "mean", "median"
            )?;
            for (name, of) in metrics {
                let interval = match of.interval {
                    _ if of.count < 2 => "needs two rounds".into(),
                    [low, high] => format!("{low:.2} to {high:.2}"),
                };
                let change = self.change(index, name).map_or(String::new(), |by| {
                    format!("{:+.2} ({:+.2} to {:+.2})", by.mean, by.interval[0], by.interval[1])
                });
                let line = format!(
                    "{name:<width$} {:>9.2} {:>9.2}   {interval:<23} {change}",
                    of.mean, of.median
                );
                writeln!(out, "{}", line.trim_end())?;
            }
        }
        Ok(())
    }
}

/// Marks a user's words as text, if a spreadsheet would take them for a formula or a number.
pub fn as_text(words: &str) -> String {
    // Some locales split cells at semicolons, so what follows one could start a cell too.
    let guard = |part: &str| match part.trim_start().chars().next() {
        Some('=' | '+' | '-' | '@' | '"' | '0'..='9' | '＝' | '＋' | '－' | '＠') => {
            format!("'{part}")
        }
        _ => part.to_owned(),
    };
    words.split(';').map(guard).collect::<Vec<_>>().join(";")
}
