//! The museum as it stands tonight: its doors, lights, jewels and bells.

use super::level::{
    ALARM, DOOR, EXIT, HIDE, JEWEL, KEY, LOCK, Museum, SWITCH, is_in, middle, tile_of,
};
use crate::ai::sense::{Eyes, Spread, Trigger};
use crate::sim::{AgentId, Happening, Output, ticks};
use glam::{IVec2, Vec2, ivec2};
use std::sync::Arc;

/// How many tiles of sight a dark one uses up, and how many tiles of sound a shut door does.
const DARK: f32 = 2.8;
const MUFFLING: f32 = 5.0;
/// Nearer than this, a guard needs no cone. And one who is looking for you finds a hiding place.
const ARMS_LENGTH: f32 = 0.9;
const RUMMAGE: f32 = 1.4;
pub const ALARM_TICKS: u32 = ticks(14.0);

#[derive(Clone, Copy)]
pub struct Door {
    pub at: IVec2,
    pub is_open: bool,
    pub is_locked: bool,
    pub opener: AgentId,
    /// Staff shut doors behind them, after this many ticks.
    pub shuts_in: u32,
}

#[derive(Clone, Copy)]
pub struct Noise {
    pub at: Vec2,
    /// How many tiles it carries.
    pub loudness: f32,
    pub tick: u32,
}

#[derive(Clone)]
pub struct House {
    pub plan: Arc<Museum>,
    pub tick: u32,
    pub doors: Vec<Door>,
    pub is_lit: Vec<bool>,
    /// Each with whether it is still in its case.
    pub jewels: Vec<(IVec2, bool)>,
    pub switches: Vec<IVec2>,
    pub exit: IVec2,
    pub key: Option<IVec2>,
    pub key_holder: Option<AgentId>,
    pub alarm: Option<IVec2>,
    /// The tick at which it stops ringing.
    pub alarm_ends: u32,
    /// Each with the tick at which it last fired.
    pub triggers: Vec<(Trigger, Option<u32>)>,
    /// Those of the last few seconds, oldest first.
    pub noises: Vec<Noise>,
    /// Coins in the air: from where, to where, and the tick of landing.
    pub coins: Vec<(Vec2, Vec2, u32)>,
}

impl House {
    pub fn new(plan: Arc<Museum>) -> Self {
        let door = |at| Door {
            at,
            is_open: false,
            is_locked: plan.letter(at) == LOCK,
            opener: 0,
            shuts_in: 0,
        };
        Self {
            tick: 0,
            doors: [plan.all(LOCK), plan.all(DOOR)].concat().into_iter().map(door).collect(),
            is_lit: vec![true; plan.rooms.len()],
            jewels: plan.all(JEWEL).into_iter().map(|at| (at, true)).collect(),
            switches: plan.all(SWITCH),
            exit: plan.all(EXIT)[0],
            key: plan.all(KEY).pop(),
            key_holder: None,
            alarm: plan.all(ALARM).pop(),
            alarm_ends: 0,
            triggers: plan.triggers.iter().map(|it| (Trigger::new(it.stay), None)).collect(),
            noises: Vec::new(),
            coins: Vec::new(),
            plan,
        }
    }

    pub fn door_at(&self, tile: IVec2) -> Option<usize> {
        matches!(self.plan.letter(tile), DOOR | LOCK)
            .then(|| self.doors.iter().position(|it| it.at == tile))?
    }

    pub fn lock(&self) -> Option<&Door> {
        self.doors.first().filter(|door| self.plan.letter(door.at) == LOCK)
    }

    pub fn is_blocked(&self, tile: IVec2) -> bool {
        self.plan.is_solid(tile) || self.door_at(tile).is_some_and(|door| !self.doors[door].is_open)
    }

    pub fn loot(&self) -> usize {
        self.jewels.iter().filter(|jewel| !jewel.1).count()
    }

    pub fn murk(&self, tile: IVec2) -> f32 {
        match () {
            () if self.is_blocked(tile) => f32::INFINITY,
            () if self.is_lit[self.plan.room(tile)] => 1.0,
            () => DARK,
        }
    }

    /// Each tile that can be seen from somewhere, with how clearly. A hiding place shows only to one
    /// who is close, and `is_rummaging`.
    pub fn sight(
        &self,
        eyes: Eyes,
        from: Vec2,
        facing: Vec2,
        is_rummaging: bool,
    ) -> Vec<(IVec2, f32)> {
        let low = tile_of((from - eyes.range).max(Vec2::ZERO));
        let (high, mut seen) = (tile_of(from + eyes.range).min(self.plan.size - 1), Vec::new());
        for y in low.y..=high.y {
            for tile in (low.x..=high.x).map(|x| ivec2(x, y)).filter(|&it| !self.plan.is_solid(it))
            {
                let is_within = |reach: f32| middle(tile).distance_squared(from) < reach * reach;
                let clarity = match () {
                    () if self.plan.letter(tile) == HIDE => {
                        f32::from(u8::from(is_rummaging && is_within(RUMMAGE)))
                    }
                    () if is_within(ARMS_LENGTH) => 1.0,
                    () => eyes.clarity(from, facing, middle(tile), |at| self.murk(at)),
                };
                seen.extend((clarity > 0.0).then_some((tile, clarity)));
            }
        }
        seen
    }

    pub fn sound(&self, noise: &Noise, hearing: f32) -> Spread {
        let price = |tile| match self.is_blocked(tile) {
            false => 1.0,
            true if self.plan.is_solid(tile) => f32::INFINITY,
            true => MUFFLING,
        };
        Spread::new(self.plan.size, tile_of(noise.at), noise.loudness * hearing, &price)
    }

    pub fn make_noise(&mut self, at: Vec2, loudness: f32) {
        self.noises.push(Noise { at, loudness, tick: self.tick });
    }

    /// Whether a trigger is, or in `later` ticks will be, switched on.
    pub fn is_armed(&self, trigger: usize, later: u32) -> bool {
        (self.tick + later)
            .checked_div(self.plan.triggers[trigger].blink)
            .is_none_or(|turn| turn % 2 == 0)
    }

    /// Staff carry passes, so only the thief sets off a trigger.
    pub fn advance(&mut self, thief: Vec2, staff: &[Vec2], out: &mut Output) {
        self.tick += 1;
        for door in self.doors.iter_mut().filter(|door| door.is_open) {
            let is_near =
                |at: &Vec2, reach: f32| (middle(door.at) - *at).abs().max_element() < reach;
            if staff.iter().any(|at| is_near(at, if door.shuts_in > 0 { 1.2 } else { 0.5 })) {
                door.shuts_in = ticks(0.4);
            } else if door.shuts_in > 0 && !is_near(&thief, 0.9) {
                door.shuts_in -= 1;
                door.is_open = door.shuts_in > 0;
            }
        }
        for index in 0..self.triggers.len() {
            let (plan, is_armed) = (&self.plan.triggers[index], self.is_armed(index, 0));
            if self.triggers[index].0.update(is_armed && is_in(plan.block, tile_of(thief)))
                == Some(plan.on)
            {
                self.triggers[index].1 = Some(self.tick);
                let words = if plan.is_beam { "broke a beam" } else { "set off a plate" };
                out.emit(Happening::Hurt(words), 0, thief, 0.0);
            }
        }
        if let Some(&(_, at, _)) = self.coins.first().filter(|coin| coin.2 <= self.tick) {
            self.coins.remove(0);
            self.make_noise(at, 9.0);
            out.emit(Happening::Blocked, 0, at, 0.0);
        }
        self.noises.retain(|noise| noise.tick + ticks(1.0) > self.tick);
    }
}
