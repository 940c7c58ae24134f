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

/// A label has room for this many letters.
const LABEL_LENGTH: usize = 12;

/// Names in capitals for tight spaces, no two of them alike. One that is too long keeps its start, and
/// if another starts in the same way, the part where it differs from the most similar.
pub fn labels(names: &[&str]) -> Vec<String> {
    const START: usize = 3;
    const ROOM: usize = LABEL_LENGTH - START - 1;
    let names: Vec<Vec<char>> =
        names.iter().map(|name| name.to_uppercase().chars().collect()).collect();
    let mut labels: Vec<String> = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let others = names.iter().enumerate().filter(|&(other, _)| other != index);
        let in_common = |other: &[char]| name.iter().zip(other).take_while(|(a, b)| a == b).count();
        let shared = others.map(|(_, other)| in_common(other)).max().unwrap_or(0);
        let mut label = if name.len() <= LABEL_LENGTH {
            String::from_iter(name)
        } else if shared < ROOM {
            String::from_iter(&name[..LABEL_LENGTH - 1]) + "…"
        } else {
            // From the start of the word that differs, if that is near.
            let word = name[..shared].iter().rposition(|letter| !letter.is_alphanumeric());
            let from = word.map_or(0, |gap| gap + 1).max(shared - ROOM / 2).min(name.len() - ROOM);
            format!(
                "{}…{}",
                String::from_iter(&name[..START]),
                String::from_iter(&name[from..from + ROOM])
            )
        };
        let plain = label.clone();
        let mut number = 1;
        while labels.contains(&label) {
            number += 1;
            label = format!("{plain} {number}");
        }
        labels.push(label);
    }
    labels
}

#[test]
fn long_names_keep_the_part_that_tells_them_apart() {
    let names = [
        "glutton",
        "a very long name indeed",
        "computer science group alice",
        "computer science group bob",
    ];
    assert_eq!(labels(&names), ["GLUTTON", "A VERY LONG…", "COM…UP ALICE", "COM…ROUP BOB"]);
    let grid = [
        "class 1 homework part A",
        "class 1 homework part B",
        "class 2 homework part A",
        "class 2 homework part B",
    ];
    assert_eq!(std::collections::BTreeSet::from_iter(labels(&grid)).len(), 4);
}
