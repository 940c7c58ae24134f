//! Putting numbers into words.

/// `12345.6` as `12,346`.
pub fn grouped(number: f32) -> String {
    let digits = format!("{:.0}", number.max(0.0));
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}

/// `1 flag`, or `2 flags`.
pub fn counted(count: impl std::fmt::Display, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// A score in a unit that is named in the plural: `1 point`, `1,200 points` or `1 mass`.
pub fn amount(score: f32, units: &str) -> String {
    match units.strip_suffix('s').filter(|unit| !unit.ends_with('s')) {
        Some(unit) => counted(grouped(score), unit),
        None => format!("{} {units}", grouped(score)),
    }
}

/// `84` seconds into a round as `1:24`.
pub fn clock(seconds: u32) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// `84` seconds to go as `-1:24`. The sign keeps it from being read as a moment of the round.
pub fn time_left(seconds: u32) -> String {
    format!("-{}", clock(seconds))
}
