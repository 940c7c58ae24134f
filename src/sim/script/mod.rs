//! Input scripts: all that comes into a round from outside, as text with one change a line.

mod parse;
#[cfg(test)]
mod tests;

use super::Setup;
use super::input::{Hold, Input, Intent, MAX_PLAYERS};
use crate::common::params::Param;
use glam::IVec2;
use std::fmt;

/// What one player is doing with the controls.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Controls {
    intent: Intent,
    hold: Hold,
    /// Only the first player has a pointer.
    pointer: Option<IVec2>,
}

/// A change to the round's set-up.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// Gives a value to the parameter that was declared at `index`.
    Set {
        index: usize,
        value: f64,
    },
    Wipe,
}

/// Something that happens once `tick` ticks have been played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timed<T> {
    pub tick: u32,
    pub what: T,
}

/// Every list is in order of tick.
#[derive(Clone, Debug, Default)]
pub struct Script {
    declared: &'static [Param],
    /// The number of seats, if the script states it.
    players: Option<usize>,
    /// For each player. An entry holds until the next.
    controls: [Vec<Timed<Controls>>; MAX_PLAYERS],
    changes: Vec<Timed<Change>>,
}

impl Script {
    /// An empty script, to record a round in.
    pub fn new(declared: &'static [Param], players: usize) -> Self {
        Self { declared, players: Some(players), ..Self::default() }
    }

    /// How many seats the script holds. Unless it says, that is up to the highest player named, and at least one.
    pub fn players(&self) -> usize {
        let last_named = self.controls.iter().rposition(|entries| !entries.is_empty());
        self.players.unwrap_or(last_named.map_or(1, |last| last + 1))
    }

    /// The input for the step that starts when `tick` ticks have been played.
    pub fn at(&self, tick: u32) -> Input {
        let all = self.controls.each_ref().map(|entries| {
            let so_far = entries.partition_point(|entry| entry.tick <= tick);
            latest(&entries[..so_far])
        });
        Input {
            players: all.map(|controls| controls.intent),
            holds: all.map(|controls| controls.hold),
            pointer: all[0].pointer,
            replies: None,
        }
    }

    /// The changes of set-up, a tick's worth at a time.
    pub fn changes(&self) -> impl Iterator<Item = &[Timed<Change>]> {
        self.changes.chunk_by(|one, next| one.tick == next.tick)
    }

    /// The changes that are made before the step that starts at `tick`.
    pub fn changes_at(&self, tick: u32) -> &[Timed<Change>] {
        let start = self.changes.partition_point(|change| change.tick < tick);
        let end = self.changes.partition_point(|change| change.tick <= tick);
        &self.changes[start..end]
    }

    /// Notes a step, and the set-ups before it and for it. In the past, that replaces the future.
    pub fn record(&mut self, tick: u32, input: &Input, [old, new]: [&Setup; 2]) {
        self.record_controls(tick, input);
        forget_from(tick, &mut self.changes);
        for index in 0..self.declared.len() {
            let value = new.params.get(index);
            if value != old.params.get(index) {
                self.changes.push(Timed { tick, what: Change::Set { index, value } });
            }
        }
        for _ in old.resets..new.resets {
            self.changes.push(Timed { tick, what: Change::Wipe });
        }
    }

    fn record_controls(&mut self, tick: u32, input: &Input) {
        let seats = self.players();
        for (player, entries) in self.controls.iter_mut().enumerate() {
            let hold = input.holds[player];
            // Someone with no seat has no effect, unless they drive a bot.
            let controls = if player < seats || matches!(hold, Hold::Bot(_)) {
                let pointer = input.pointer.filter(|_| player == 0);
                Controls { intent: input.players[player], hold, pointer }
            } else {
                Controls::default()
            };
            forget_from(tick, entries);
            if latest(entries) != controls {
                entries.push(Timed { tick, what: controls });
            }
        }
    }
}

/// Before a player's first entry, nothing is pressed.
fn latest(entries: &[Timed<Controls>]) -> Controls {
    entries.last().map(|entry| entry.what).unwrap_or_default()
}

fn forget_from<T>(tick: u32, entries: &mut Vec<Timed<T>>) {
    entries.truncate(entries.partition_point(|entry| entry.tick < tick));
}

impl fmt::Display for Script {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "players {}", self.players())?;
        for Timed { tick, what } in &self.changes {
            match *what {
                Change::Set { index, value } => {
                    let param = &self.declared[index];
                    writeln!(out, "{tick} set {}={}", param.name, param.show(value))?;
                }
                Change::Wipe => writeln!(out, "{tick} wipe")?,
            }
        }
        for (player, entries) in self.controls.iter().enumerate() {
            for Timed { tick, what } in entries {
                writeln!(out, "{tick} {} {what}", player + 1)?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Controls {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{} {}", self.intent.movement, self.intent.aim)?;
        if self.intent.a {
            write!(out, " a")?;
        }
        if self.intent.b {
            write!(out, " b")?;
        }
        if let Some(pointer) = self.pointer {
            write!(out, " at {} {}", pointer.x, pointer.y)?;
        }
        match self.hold {
            Hold::Own => Ok(()),
            Hold::Bot(id) => write!(out, " bot {id}"),
            Hold::Nothing => write!(out, " away"),
        }
    }
}
