//! Reading a building from a level file.

use super::*;
use crate::common::error::{BadInput, find};
use crate::files::document::{Table, Value};
use crate::files::polygons::point;
use crate::files::tiles::{error_in_rows, place_on, split_rows};
use crate::sim::ticks;

const LETTERS: [char; 12] = ['.', '#', 'O', 'C', 'D', 'L', 'K', 'J', 'E', 'H', 'S', 'A'];
const LONGEST_SIDE: usize = 64;
/// Of each kind of thing in a list.
const MOST: usize = 24;

fn words(table: &Table, key: &str) -> Result<String, BadInput> {
    let value = table.require(key, "\"words\"")?;
    let text = table.text(key, value)?.trim();
    let fits = (1..=24).contains(&text.chars().count()) && !text.contains(char::is_control);
    fits.then(|| text.to_owned())
        .ok_or_else(|| table.fail(value, format!("`{key}` must be one line of 1 to 24 characters")))
}

/// The place among `names` of the one under `key`. It is the first if there is none.
fn choice(table: &Table, key: &str, names: &[&str]) -> Result<usize, BadInput> {
    let Some(value) = table.get(key) else { return Ok(0) };
    find(key, &table.as_typed(value), names.iter().copied())
        .map_err(|cause| table.fail(value, cause))
}

fn seconds(table: &Table, key: &str, usual: f32) -> Result<f32, BadInput> {
    let Some(value) = table.get(key) else { return Ok(usual) };
    let seconds = Some(table.number(value)? as f32).filter(|it| (0.1..=3600.0).contains(it));
    seconds.ok_or_else(|| table.fail(value, format!("`{key}` must be from 0.1 to 3600 seconds")))
}

fn tile(table: &Table, value: &Value, size: IVec2) -> Result<IVec2, BadInput> {
    let tile = place_on(size.as_uvec2(), point(table, value)?);
    tile.map(|it| it.as_ivec2()).map_err(|cause| table.fail(value, cause))
}

fn block(table: &Table, size: IVec2) -> Result<Block, BadInput> {
    let [from, to] = ["from", "to"].map(|key| tile(table, table.require(key, "[1, 1]")?, size));
    let (from, to) = (from?, to?);
    Ok([from.min(to), from.max(to)])
}

impl Museum {
    /// A tile that staff can walk to on their rounds.
    fn standing_place(&self, table: &Table, value: &Value) -> Result<IVec2, BadInput> {
        let at = tile(table, value, self.size)?;
        let cause = || format!("{},{} is not floor that can be reached without a key", at.x, at.y);
        if self.is_behind_lock(at) { Err(table.fail(value, cause())) } else { Ok(at) }
    }

    fn place(&self, table: &Table) -> Result<IVec2, BadInput> {
        self.standing_place(table, table.require("at", "[1, 1]")?)
    }

    fn post(&self, table: &Table) -> Result<Post, BadInput> {
        let patrol = table.get("patrol").map_or(Ok(&[][..]), |it| table.list("patrol", it))?;
        let facing = choice(table, "facing", &["right", "down", "left", "up"])?;
        Ok(Post {
            at: self.place(table)?,
            facing: [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y][facing],
            patrol: patrol
                .iter()
                .map(|it| self.standing_place(table, it))
                .collect::<Result<_, _>>()?,
            is_porter: choice(table, "job", &["guard", "porter"])? == 1,
        })
    }

    fn zone(&self, table: &Table) -> Result<ZonePlan, BadInput> {
        let calls = [Call::Odds, Call::Clock(ticks(seconds(table, "every", 60.0)?)), Call::Porter];
        let mut zone = ZonePlan {
            name: words(table, "name")?,
            call: calls[choice(table, "called_by", &["odds", "clock", "porter"])?],
            roles: Vec::new(),
            timeline: Vec::new(),
            swaps_posts: choice(table, "swap_posts", &["false", "true"])? == 1,
        };
        for role in table.tables("roles", &["name", "at"], 1..=MOST)? {
            zone.roles.push((words(&role, "name")?, self.place(&role)?));
        }
        for beat in table.tables("timeline", &["does", "seconds", "at"], 1..=MOST)? {
            let at = beat.get("at").map(|_| self.place(&beat)).transpose()?;
            zone.timeline.push(Beat {
                does: words(&beat, "does")?,
                seconds: seconds(&beat, "seconds", 2.0)?,
                at,
            });
        }
        Ok(zone)
    }

    /// The tile at fault, if it is any one, and the cause.
    fn check_tiles(&self) -> Result<(), (Option<IVec2>, String)> {
        let inside = [IVec2::ONE, (self.size - 2).max(IVec2::ONE)];
        if let Some(at) = self.tiles().find(|&at| !is_in(inside, at) && self.letter(at) != WALL) {
            return Err((Some(at), "the edge must be all wall, `#`".into()));
        }
        for (letter, least, most) in
            [(EXIT, 1, 1), (JEWEL, 1, 9), (LOCK, 0, 1), (KEY, 0, 1), (ALARM, 0, 1), (DOOR, 0, 64)]
        {
            let (all, name) = (self.all(letter), char::from(letter));
            if all.len() < least {
                return Err((
                    None,
                    format!("there is no `{name}`; a level needs an exit, `E`, and a jewel, `J`"),
                ));
            } else if let Some(&extra) = all.get(most) {
                return Err((Some(extra), format!("a level has at most {most} of `{name}`")));
            }
        }
        let ways = self.ways_to(self.all(EXIT)[0]);
        let cut_off = self.tiles().find(|&at| !self.is_solid(at) && ways.cost(at).is_none());
        cut_off.map_or(Ok(()), |at| {
            Err((Some(at), "this tile cannot be reached from the exit".into()))
        })
    }
}

pub fn read(table: &Table) -> Result<Museum, BadInput> {
    let value = table.require("tiles", "\"#E.J#\"")?;
    let text = table.text("tiles", value)?;
    let rows =
        split_rows(text, &LETTERS, LONGEST_SIDE).map_err(|it| error_in_rows(table, value, it))?;
    let size = IVec2::new(rows[0].len() as i32, rows.len() as i32);
    let mut museum = Museum {
        size,
        letters: rows.concat().to_ascii_uppercase().into_bytes(),
        room_of: Vec::new(),
        outside_lock: Spread::new(IVec2::ZERO, IVec2::ZERO, 0.0, &|_| 1.0),
        rooms: Vec::new(),
        posts: Vec::new(),
        zones: Vec::new(),
        triggers: Vec::new(),
    };
    museum.check_tiles().map_err(|(at, cause)| {
        let offset = |at: IVec2| {
            rows[at.y as usize].as_ptr() as usize - text.as_ptr() as usize + at.x as usize
        };
        error_in_rows(table, value, (at.map_or(0, offset), cause))
    })?;
    let price =
        |at| if museum.is_solid(at) || museum.letter(at) == LOCK { f32::INFINITY } else { 1.0 };
    museum.outside_lock = Spread::new(size, museum.all(EXIT)[0], f32::MAX, &price);

    for room in table.tables("rooms", &["name", "from", "to"], 1..=MOST)? {
        museum.rooms.push((words(&room, "name")?, block(&room, size)?));
    }
    let nearest = |at: IVec2| {
        let gap = |&room: &u8| {
            let [min, max] = museum.rooms[usize::from(room)].1;
            at.clamp(min, max).distance_squared(at)
        };
        (0..museum.rooms.len() as u8).min_by_key(gap).unwrap_or(0)
    };
    museum.room_of = museum.tiles().map(nearest).collect();
    for post in table.tables("staff", &["at", "facing", "patrol", "job"], 1..=MOST)? {
        museum.posts.push(museum.post(&post)?);
    }
    for zone in table.tables(
        "zones",
        &["name", "called_by", "every", "roles", "timeline", "swap_posts"],
        0..=MOST,
    )? {
        museum.zones.push(museum.zone(&zone)?);
    }
    for trigger in
        table.tables("triggers", &["kind", "from", "to", "on", "seconds", "blink"], 0..=MOST)?
    {
        museum.triggers.push(TriggerPlan {
            is_beam: choice(&trigger, "kind", &["beam", "plate"])? == 0,
            block: block(&trigger, size)?,
            on: [Signal::Enter, Signal::Stay, Signal::Leave]
                [choice(&trigger, "on", &["enter", "stay", "leave"])?],
            stay: ticks(seconds(&trigger, "seconds", 1.0)?),
            blink: ticks(seconds(&trigger, "blink", 0.0)?),
        });
    }
    Ok(museum)
}
