//! A museum as its level file has it.

use crate::files::Spanned;
use crate::files::values::{Point, must_be};
use serde::{Deserialize, Deserializer};

#[derive(Deserialize)]
#[serde(expecting = r##"{ tiles = "#E.J#",
    rooms = [{ name = "Hall", from = [1, 1], to = [5, 3] }], staff = [{ at = [1, 1] }] }"##)]
pub struct MuseumFile {
    pub tiles: Spanned<String>,
    pub rooms: Spanned<Vec<RoomEntry>>,
    pub staff: Spanned<Vec<StaffEntry>>,
    pub zones: Option<Spanned<Vec<ZoneEntry>>>,
    pub triggers: Option<Spanned<Vec<TriggerEntry>>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"{ name = "Hall", from = [1, 1], to = [5, 3] }"#)]
pub struct RoomEntry {
    #[serde(deserialize_with = "label")]
    pub name: String,
    pub from: Spanned<Point>,
    pub to: Spanned<Point>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "{ at = [1, 1] }")]
pub struct StaffEntry {
    pub at: Spanned<Point>,
    #[serde(default)]
    pub facing: Facing,
    #[serde(default)]
    pub patrol: Vec<Spanned<Point>>,
    #[serde(default)]
    pub job: Job,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Facing {
    #[default]
    Right,
    Down,
    Left,
    Up,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    #[default]
    Guard,
    Porter,
}

#[derive(Deserialize)]
#[serde(
    deny_unknown_fields,
    expecting = r#"{ name = "break", roles = [{ name = "drinker", at = [1, 1] }], timeline = [{ does = "drinking" }] }"#
)]
pub struct ZoneEntry {
    #[serde(deserialize_with = "label")]
    pub name: String,
    #[serde(default)]
    pub called_by: CalledBy,
    pub every: Option<Seconds>,
    pub roles: Spanned<Vec<RoleEntry>>,
    pub timeline: Spanned<Vec<BeatEntry>>,
    #[serde(default)]
    pub swap_posts: bool,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CalledBy {
    #[default]
    Odds,
    Clock,
    Porter,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"{ name = "drinker", at = [1, 1] }"#)]
pub struct RoleEntry {
    #[serde(deserialize_with = "label")]
    pub name: String,
    pub at: Spanned<Point>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"{ does = "drinking", seconds = 2 }"#)]
pub struct BeatEntry {
    #[serde(deserialize_with = "label")]
    pub does: String,
    pub seconds: Option<Seconds>,
    pub at: Option<Spanned<Point>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = r#"{ kind = "beam", from = [1, 1], to = [1, 3] }"#)]
pub struct TriggerEntry {
    #[serde(default)]
    pub kind: TriggerKind,
    pub from: Spanned<Point>,
    pub to: Spanned<Point>,
    #[serde(default)]
    pub on: FiresOn,
    pub seconds: Option<Seconds>,
    pub blink: Option<Seconds>,
}

#[derive(Default, Deserialize, PartialEq)]
#[serde(rename_all = "snake_case")]
pub enum TriggerKind {
    #[default]
    Beam,
    Plate,
}

#[derive(Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FiresOn {
    #[default]
    Enter,
    Stay,
    Leave,
}

/// A length of time, from a tenth of a second to an hour.
#[derive(Clone, Copy)]
pub struct Seconds(f32);

impl Seconds {
    pub fn get(self) -> f32 {
        self.0
    }
}

impl<'de> Deserialize<'de> for Seconds {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let seconds = f32::deserialize(deserializer)?;
        if !(0.1..=3600.0).contains(&seconds) {
            return Err(must_be("from 0.1 to 3600 seconds"));
        }
        Ok(Self(seconds))
    }
}

/// Reads text that is short enough to be drawn on the map.
fn label<'de, D: Deserializer<'de>>(deserializer: D) -> Result<String, D::Error> {
    let text = String::deserialize(deserializer)?;
    let text = text.trim();
    if !(1..=24).contains(&text.chars().count()) || text.contains(char::is_control) {
        return Err(must_be("one line of 1 to 24 characters"));
    }
    Ok(text.to_owned())
}
