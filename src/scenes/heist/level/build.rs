//! Checking a level file, and building a museum from it.

use super::file::{
    CalledBy, Facing, FiresOn, Job, MuseumFile, Seconds, StaffEntry, TriggerEntry, TriggerKind,
    ZoneEntry,
};
use super::{
    ALARM, Beat, Block, Call, DOOR, EXIT, JEWEL, KEY, LOCK, Museum, Post, Role, Room, SWITCH,
    TriggerPlan, WALL, ZonePlan,
};
use crate::ai::sense::{Signal, Spread};
use crate::common::error::BadInput;
use crate::files::Spanned;
use crate::files::rows::{Alphabet, Rows};
use crate::files::text::Source;
use crate::files::values::{Point, counted_list, tile_at};
use crate::sim::ticks;
use glam::{IVec2, Vec2};

const ALPHABET: Alphabet = Alphabet {
    letters: &['.', '#', 'O', 'C', 'D', 'L', 'K', 'J', 'E', 'H', 'S', 'A'],
    longest_side: 64,
};
/// The most entries that any one list may have.
const MOST_ENTRIES: usize = 24;

const DEFAULT_CLOCK_SECONDS: f32 = 60.0;
const DEFAULT_BEAT_SECONDS: f32 = 2.0;
const DEFAULT_STAY_SECONDS: f32 = 1.0;

pub fn museum(file: &MuseumFile, source: &Source) -> Result<Museum, BadInput> {
    let mut museum = empty_building(&Rows::in_string(&file.tiles, &ALPHABET, source)?)?;
    for room in counted_list("rooms", &file.rooms, 1..=MOST_ENTRIES, source)? {
        let block = museum.block(&room.from, &room.to, source)?;
        museum.rooms.push(Room { name: room.name.clone(), block });
    }
    museum.room_of = museum.tiles().map(|tile| museum.nearest_room(tile)).collect();
    for entry in counted_list("staff", &file.staff, 1..=MOST_ENTRIES, source)? {
        museum.posts.push(museum.post(entry, source)?);
    }
    if let Some(zones) = &file.zones {
        for entry in counted_list("zones", zones, 0..=MOST_ENTRIES, source)? {
            museum.zones.push(museum.zone(entry, source)?);
        }
    }
    if let Some(triggers) = &file.triggers {
        for entry in counted_list("triggers", triggers, 0..=MOST_ENTRIES, source)? {
            museum.triggers.push(museum.trigger(entry, source)?);
        }
    }
    Ok(museum)
}

/// The walls and the furniture, with no rooms or staff yet.
fn empty_building(rows: &Rows) -> Result<Museum, BadInput> {
    let mut museum = Museum {
        size: rows.size().as_ivec2(),
        letters: rows.letters(),
        room_of: Vec::new(),
        outside_lock: Spread::default(),
        exit: IVec2::ZERO,
        doors: Vec::new(),
        lock: None,
        key: None,
        alarm: None,
        jewels: Vec::new(),
        switches: Vec::new(),
        rooms: Vec::new(),
        posts: Vec::new(),
        zones: Vec::new(),
        triggers: Vec::new(),
    };
    check_edge(&museum, rows)?;
    check_counts(&museum, rows)?;
    museum.exit = museum.all(EXIT)[0];
    museum.doors = [museum.all(LOCK), museum.all(DOOR)].concat();
    museum.lock = museum.all(LOCK).pop();
    museum.key = museum.all(KEY).pop();
    museum.alarm = museum.all(ALARM).pop();
    museum.jewels = museum.all(JEWEL);
    museum.switches = museum.all(SWITCH);
    check_reachable(&museum, rows)?;

    let cost_without_key = |tile| {
        let is_blocked = museum.is_solid(tile) || museum.letter(tile) == LOCK;
        if is_blocked { f32::INFINITY } else { 1.0 }
    };
    museum.outside_lock = museum.spread(museum.exit, f32::MAX, &cost_without_key);
    Ok(museum)
}

fn check_edge(museum: &Museum, rows: &Rows) -> Result<(), BadInput> {
    let inside = Block { min: IVec2::ONE, max: (museum.size - 2).max(IVec2::ONE) };
    match museum.tiles().find(|&tile| !inside.contains(tile) && museum.letter(tile) != WALL) {
        Some(gap) => Err(rows.blame_tile(gap.as_uvec2(), "the edge must be all wall, `#`")),
        None => Ok(()),
    }
}

fn check_counts(museum: &Museum, rows: &Rows) -> Result<(), BadInput> {
    let allowed_counts = [
        (EXIT, 1..=1),
        (JEWEL, 1..=9),
        (LOCK, 0..=1),
        (KEY, 0..=1),
        (ALARM, 0..=1),
        (DOOR, 0..=64),
    ];
    for (letter, allowed) in allowed_counts {
        let tiles = museum.all(letter);
        let letter = char::from(letter);
        if tiles.len() < *allowed.start() {
            let needs = "a level needs an exit, `E`, and a jewel, `J`";
            return Err(rows.blame(format!("there is no `{letter}`; {needs}")));
        }
        let most = *allowed.end();
        if let Some(extra) = tiles.get(most) {
            let cause = format!("a level has at most {most} of `{letter}`");
            return Err(rows.blame_tile(extra.as_uvec2(), cause));
        }
    }
    Ok(())
}

fn check_reachable(museum: &Museum, rows: &Rows) -> Result<(), BadInput> {
    let ways = museum.ways_to(museum.exit);
    match museum.floor().find(|&tile| ways.cost(tile).is_none()) {
        Some(tile) => {
            Err(rows.blame_tile(tile.as_uvec2(), "this tile cannot be reached from the exit"))
        }
        None => Ok(()),
    }
}

impl Museum {
    fn nearest_room(&self, tile: IVec2) -> u8 {
        let gap = |&room: &usize| self.rooms[room].block.nearest_to(tile).distance_squared(tile);
        (0..self.rooms.len()).min_by_key(gap).unwrap_or(0) as u8
    }

    /// The block that has these two opposite corners.
    fn block(
        &self,
        from: &Spanned<Point>,
        to: &Spanned<Point>,
        source: &Source,
    ) -> Result<Block, BadInput> {
        let from = tile_at(from, self.size.as_uvec2(), source)?.as_ivec2();
        let to = tile_at(to, self.size.as_uvec2(), source)?.as_ivec2();
        Ok(Block { min: from.min(to), max: from.max(to) })
    }

    /// A tile that staff can walk to on their rounds.
    fn standing_place(&self, point: &Spanned<Point>, source: &Source) -> Result<IVec2, BadInput> {
        let tile = tile_at(point, self.size.as_uvec2(), source)?.as_ivec2();
        if self.is_behind_lock(tile) {
            let IVec2 { x, y } = tile;
            let cause = format!("{x},{y} is not floor that can be reached without a key");
            return Err(source.blame(point, cause));
        }
        Ok(tile)
    }

    fn post(&self, entry: &StaffEntry, source: &Source) -> Result<Post, BadInput> {
        let tile = self.standing_place(&entry.at, source)?;
        let mut patrol = Vec::new();
        for point in &entry.patrol {
            patrol.push(self.standing_place(point, source)?);
        }
        let facing = match entry.facing {
            Facing::Right => Vec2::X,
            Facing::Down => Vec2::Y,
            Facing::Left => Vec2::NEG_X,
            Facing::Up => Vec2::NEG_Y,
        };
        Ok(Post { tile, facing, patrol, is_porter: entry.job == Job::Porter })
    }

    fn zone(&self, entry: &ZoneEntry, source: &Source) -> Result<ZonePlan, BadInput> {
        let mut roles = Vec::new();
        for role in counted_list("roles", &entry.roles, 1..=MOST_ENTRIES, source)? {
            let tile = self.standing_place(&role.at, source)?;
            roles.push(Role { name: role.name.clone(), tile });
        }
        let mut timeline = Vec::new();
        for beat in counted_list("timeline", &entry.timeline, 1..=MOST_ENTRIES, source)? {
            let lead_moves_to = match &beat.at {
                Some(point) => Some(self.standing_place(point, source)?),
                None => None,
            };
            let seconds = beat.seconds.map_or(DEFAULT_BEAT_SECONDS, Seconds::get);
            timeline.push(Beat { does: beat.does.clone(), seconds, lead_moves_to });
        }
        let period = entry.every.map_or(DEFAULT_CLOCK_SECONDS, Seconds::get);
        let call = match entry.called_by {
            CalledBy::Odds => Call::Odds,
            CalledBy::Clock => Call::Clock(ticks(period)),
            CalledBy::Porter => Call::Porter,
        };
        let name = entry.name.clone();
        Ok(ZonePlan { name, call, roles, timeline, swaps_posts: entry.swap_posts })
    }

    fn trigger(&self, entry: &TriggerEntry, source: &Source) -> Result<TriggerPlan, BadInput> {
        Ok(TriggerPlan {
            is_beam: entry.kind == TriggerKind::Beam,
            block: self.block(&entry.from, &entry.to, source)?,
            fires_on: match entry.on {
                FiresOn::Enter => Signal::Enter,
                FiresOn::Stay => Signal::Stay,
                FiresOn::Leave => Signal::Leave,
            },
            stay_ticks: ticks(entry.seconds.map_or(DEFAULT_STAY_SECONDS, Seconds::get)),
            blink_ticks: ticks(entry.blink.map_or(0.0, Seconds::get)),
        })
    }
}
