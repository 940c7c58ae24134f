//! The thief bot: a priority list of tactics, over a search in which watched tiles cost more.

mod gazes;
mod hands;
mod situation;

use super::path_following::{arrive, follow};
use crate::ai::sense::{Alertness, Eyes};
use crate::mind::checklist::Checklist;
use crate::scenes::heist::components::{Body, Stamina, Vision};
use crate::scenes::heist::house::House;
use crate::scenes::heist::level::{Museum, middle, tile_of};
use crate::scenes::heist::params::{THIEF_SPEEDS, THINK_SECONDS};
use crate::sim::input::{Intent, Stick};
use crate::sim::{Clock, DT};
use gazes::GazeMap;
use glam::{IVec2, Vec2};
use serde::Serialize;
use situation::Situation;

/// Once it has waited this long it throws a coin, and once this long it takes its chance.
const DECOY_SECONDS: f32 = 4.0;
const PATIENCE_SECONDS: f32 = 9.0;

/// It knows what a player's screen shows: the house, the guards, their cones and their moods.
pub struct Senses<'a> {
    pub clock: Clock,
    pub body: Body,
    pub house: &'a House,
    pub guards: &'a [SeenGuard<'a>],
}

pub struct SeenGuard<'a> {
    pub body: Body,
    pub is_porter: bool,
    pub alertness: Alertness,
    pub eyes: Eyes,
    pub vision: &'a Vision,
}

impl SeenGuard<'_> {
    fn is_searching(&self) -> bool {
        self.alertness >= Alertness::Searching
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Tactic {
    Flee,
    Hide,
    BackOff,
    Wait,
    Sneak,
}

#[derive(Clone, Serialize)]
pub struct ThiefBrain {
    pub gazes: GazeMap,
    pub tactic: Tactic,
    /// The rules by which it last chose that.
    #[serde(skip)]
    pub checklist: Checklist<Tactic>,
    /// From the tile that it was on when it last thought.
    pub route: Vec<IVec2>,
    pub waited_seconds: f32,
    /// Which way to throw a coin, and whether to press, until it next thinks.
    throw: Option<Vec2>,
    presses: bool,
}

impl ThiefBrain {
    pub fn new(museum: &Museum) -> Self {
        Self {
            gazes: GazeMap::new(museum),
            tactic: Tactic::Sneak,
            checklist: Checklist::default(),
            route: Vec::new(),
            waited_seconds: 0.0,
            throw: None,
            presses: false,
        }
    }

    pub fn think(&mut self, senses: &Senses) {
        self.gazes.watch(senses);
        let situation = Situation::assess(senses, &self.gazes, self.route.last().copied());
        let mut checklist = Checklist::default();
        let tactic = self.choose_tactic(&situation, &mut checklist);
        let is_way_barred = situation.is_way_barred();

        self.route = situation.route_to(situation.destination(tactic));
        self.tactic = tactic;
        self.checklist = checklist;
        self.use_hands(senses, is_way_barred);
    }

    /// The first rule that holds decides.
    fn choose_tactic(&self, now: &Situation, list: &mut Checklist<Tactic>) -> Tactic {
        let was_fleeing = self.tactic == Tactic::Flee;
        let was_hiding = self.tactic == Tactic::Hide;
        list.rule(Tactic::Flee, "an alarmed guard sees it", || now.is_seen_by_alarmed_guard());
        list.rule(Tactic::Flee, "a guard is close behind", || now.is_pursued(was_fleeing));
        list.rule(Tactic::Hide, "it should hide, and can", || {
            now.should_hide(was_hiding) && now.can_hide()
        });
        list.rule(Tactic::Sneak, "it cannot wait any longer", || {
            now.is_short_of_time() || self.waited_seconds >= PATIENCE_SECONDS
        });
        list.rule(Tactic::BackOff, "here and ahead are unsafe", || {
            now.is_watched_here() && now.is_way_barred()
        });
        list.rule(Tactic::Wait, "the next steps are unsafe", || now.is_way_barred());
        list.otherwise(Tactic::Sneak)
    }

    /// Throws a coin once it has waited a while, and works any switch or door that it should.
    fn use_hands(&mut self, senses: &Senses, is_way_barred: bool) {
        let before = self.waited_seconds;
        self.waited_seconds = match self.tactic {
            Tactic::Wait | Tactic::BackOff => before + THINK_SECONDS,
            Tactic::Sneak if is_way_barred => before,
            _ => (before - THINK_SECONDS / 2.0).max(0.0),
        };
        let is_time_for_decoy = before < DECOY_SECONDS && self.waited_seconds >= DECOY_SECONDS;
        self.throw = if is_time_for_decoy { hands::best_decoy(senses, &self.route) } else { None };

        // A button must be let go before it can be pressed again.
        let can_press = !self.presses && self.tactic != Tactic::Flee;
        self.presses = can_press && hands::is_worth_pressing(senses, &self.route);
    }

    /// What it has decided, as the controls that a player would work.
    pub fn intent(&self, body: &Body, stamina: &Stamina, museum: &Museum) -> Intent {
        let mut push =
            if self.tactic == Tactic::Wait { Vec2::ZERO } else { self.push(body, museum) };
        if self.presses {
            // The same button runs, and running is heard, so it eases off to a walk.
            push *= THIEF_SPEEDS.walk / THIEF_SPEEDS.run;
        }
        let runs = self.tactic == Tactic::Flee && !stamina.is_winded;
        Intent {
            movement: Stick::new(push),
            aim: Stick::new(self.throw.unwrap_or_default()),
            a: runs || self.presses,
            b: self.throw.is_some(),
        }
    }

    fn push(&self, body: &Body, museum: &Museum) -> Vec2 {
        let Some(&end) = self.route.last() else { return Vec2::ZERO };
        let here = tile_of(body.position + body.velocity * DT);
        let reached = self.route.iter().position(|&tile| tile == here).unwrap_or(0);
        let ahead = self.route[reached + 1..].iter().copied();
        follow(museum, body.position, ahead).unwrap_or(arrive(body.position, middle(end)))
    }

    pub fn heap_bytes(&self) -> usize {
        self.gazes.heap_bytes() + self.checklist.heap_bytes() + size_of_val(&self.route[..])
    }
}
