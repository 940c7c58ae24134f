//! The thief bot. It knows what a player's screen shows: the plan, the guards, their cones and moods.

use super::body::{Body, Handle};
use super::guard::Guard;
use super::house::House;
use super::level::{HIDE, is_in, middle, tile_of};
use super::route::follow;
use super::rules::{GUARD_SPEEDS, Rules, THIEF_SPEEDS, THINK_SECONDS};
use crate::ai::sense::{Alertness, Spread};
use crate::mind::checklist::Checklist;
use crate::sim::input::{Intent, Stick};
use crate::sim::{DT, ticks};
use glam::{IVec2, Vec2};

/// How much of the map of gazes each look replaces.
const LEARNING: f32 = 0.01;
/// Seconds of waiting after which it throws a coin, and after which it takes its chance.
const PATIENCE: [f32; 2] = [4.0, 9.0];

/// It lies low while a guard who is searching is within this many steps.
const NEAR: f32 = 20.0;
/// It walks more slowly than a guard runs, so it keeps running until every alarmed one is this far off.
const ESCAPED: f32 = 12.0;
/// Within this distance of a guard who is hunting, it runs whether or not it has been seen.
const CORNERED: f32 = 1.7;
/// It does not step into a beam that will come on within this many ticks.
const BEAM_WARNING: u32 = 40;
/// The cost of a tile that it has no way to.
const UNREACHABLE: f32 = 1e4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    Flee,
    Hide,
    BackOff,
    Wait,
    Sneak,
}

#[derive(Clone)]
pub struct Thief {
    /// For each tile, the share of the time for which it has been watched.
    pub gazes: Vec<f32>,
    /// Whether it is watched now, or will be in a second if the guards keep going.
    pub is_watched: Vec<bool>,
    pub doing: Doing,
    /// The rules by which it last chose that.
    pub checklist: Checklist<Doing>,
    pub route: Vec<IVec2>,
    pub waited: f32,
    /// Which way to throw a coin, and whether to press, until it next thinks.
    throws: Option<Vec2>,
    presses: bool,
}

impl Thief {
    pub fn new(house: &House) -> Self {
        let count = house.plan.size.element_product() as usize;
        Self {
            gazes: vec![0.0; count],
            is_watched: vec![false; count],
            doing: Doing::Sneak,
            checklist: Checklist::default(),
            route: Vec::new(),
            waited: 0.0,
            throws: None,
            presses: false,
        }
    }

    fn watch(&mut self, house: &House, guards: &[Guard], rules: &Rules) {
        let plan = &house.plan;
        self.gazes.iter_mut().for_each(|it| *it *= 1.0 - LEARNING);
        self.is_watched.fill(false);
        for guard in guards {
            guard.sight.iter().for_each(|it| self.gazes[plan.index(it.0)] += LEARNING);
            let (body, mut eyes) = (guard.body, rules.eyes_of(guard.is_porter));
            let ahead =
                Some(body.position + body.velocity).filter(|&it| !plan.is_solid(tile_of(it)));
            eyes.cosine -= 0.15;
            let soon = house.sight(
                eyes,
                ahead.unwrap_or(body.position),
                body.facing,
                guard.is_rummaging(),
            );
            guard.sight.iter().chain(&soon).for_each(|it| self.is_watched[plan.index(it.0)] = true);
        }
    }

    /// The ways from where it stands, priced by risk.
    fn ways(&self, me: &Body, house: &House, guards: &[Guard], is_hunted: bool) -> Spread {
        let plan = &house.plan;
        let price = |tile: IVec2| {
            let (index, near) = (plan.index(tile), if is_hunted { 2.5 } else { 2.2 });
            let crowding: f32 = guards
                .iter()
                .map(|it| (near * near - it.body.position.distance_squared(middle(tile))).max(0.0))
                .sum();
            let is_locked = house.lock().is_some_and(|door| {
                door.at == tile && door.is_locked && house.key_holder != Some(0)
            });
            let is_wired = plan.triggers.iter().any(|it| it.blink == 0 && is_in(it.block, tile));
            let flag = |is: bool| f32::from(u8::from(is));
            1.0 + 10.0 * self.gazes[index]
                + 5.0 * flag(self.is_watched[index])
                + 2.0 * crowding
                + 12.0 * flag(is_locked)
                + 6.0 * flag(is_wired)
        };
        Spread::new(plan.size, tile_of(me.position), f32::MAX, &|tile| {
            if plan.is_solid(tile) { f32::INFINITY } else { price(tile) }
        })
    }

    /// Of some tiles, the one whose cost is least. The one that it is heading for is favoured.
    fn best(
        &self,
        tiles: impl Iterator<Item = IVec2>,
        cost: impl Fn(IVec2) -> f32,
    ) -> Option<IVec2> {
        tiles.min_by_key(|&tile| {
            (16.0 * (cost(tile) - if self.route.last() == Some(&tile) { 4.0 } else { 0.0 })) as i32
        })
    }

    /// The next thing to fetch: the key if that is on the way, then each jewel, and then the exit.
    fn prize(&self, house: &House, ways: &Spread) -> IVec2 {
        let cost = |tile| ways.cost(tile).unwrap_or(UNREACHABLE);
        let jewels = house.jewels.iter().filter(|it| it.1).map(|it| it.0);
        let prize = self.best(jewels, cost).unwrap_or(house.exit);
        let needs_key =
            house.key_holder.is_none() && house.lock().is_some_and(|door| door.is_locked);
        house.key.filter(|&key| needs_key && cost(key) < cost(prize)).unwrap_or(prize)
    }

    /// Whether a guard's gaze, or a blinking beam, lies on the next few steps of a route.
    fn is_barred(&self, route: &[IVec2], house: &House) -> bool {
        let plan = &house.plan;
        let is_beam = |tile| {
            plan.triggers.iter().enumerate().any(|(index, trigger)| {
                let is_on_soon = house.is_armed(index, 0) || house.is_armed(index, BEAM_WARNING);
                trigger.blink > 0 && is_in(trigger.block, tile) && is_on_soon
            })
        };
        route.iter().skip(1).take(3).any(|&tile| self.is_watched[plan.index(tile)])
            || route.get(1).is_some_and(|&tile| is_beam(tile))
    }

    /// Whether a hunter could grab it, or it is fleeing and has not yet left the alarmed ones behind.
    fn is_pursued(&self, me: &Body, hunters: &[&Guard]) -> bool {
        hunters.iter().any(|hunter| {
            let distance = hunter.body.position.distance(me.position);
            let is_alarmed = hunter.suspicion.alertness() == Alertness::Alarmed;
            distance < CORNERED || self.doing == Doing::Flee && is_alarmed && distance < ESCAPED
        })
    }

    pub fn think(&mut self, me: &Body, house: &House, guards: &[Guard], rules: &Rules) {
        self.watch(house, guards, rules);
        let plan = &house.plan;
        let here = tile_of(me.position);
        let floor = || plan.tiles().filter(|&tile| !plan.is_solid(tile));
        let is_watched = |tile: IVec2| self.is_watched[plan.index(tile)];

        let hunters: Vec<&Guard> =
            guards.iter().filter(|guard| !guard.is_porter && guard.is_rummaging()).collect();
        let hunters_ways: Vec<Spread> =
            hunters.iter().map(|hunter| plan.ways_to(tile_of(hunter.body.position))).collect();
        // How many steps the nearest hunter is from a tile.
        let lead =
            |tile| hunters_ways.iter().filter_map(|ways| ways.cost(tile)).fold(NEAR, f32::min);

        let ways = self.ways(me, house, guards, !hunters.is_empty());
        let cost = |tile| ways.cost(tile).unwrap_or(UNREACHABLE);
        let route_to = |target: IVec2| {
            let mut route: Vec<_> = std::iter::once(target).chain(ways.way_back(target)).collect();
            route.reverse();
            route
        };
        let prize = self.prize(house, &ways);
        let hiding_places = floor().filter(|&tile| plan.letter(tile) == HIDE);
        let refuge = self.best(hiding_places, |tile| cost(tile) - 0.3 * lead(tile));
        let is_barred = self.is_barred(&route_to(prize), house);
        let is_short_of_time =
            house.tick + ticks(cost(prize) / THIEF_SPEEDS[0]) > rules.round_ticks;

        let is_seen = || {
            hunters.iter().any(|hunter| {
                hunter.suspicion.alertness() == Alertness::Alarmed
                    && hunter.sight.iter().any(|seen| seen.0 == here)
            })
        };
        let needs_to_hide = || {
            let is_any_running =
                hunters.iter().any(|it| it.body.velocity.length() > GUARD_SPEEDS[0] + 0.2);
            let is_lying_low = self.doing == Doing::Hide && !hunters.is_empty();
            let can_get_out =
                prize == house.exit && lead(prize) > ways.way_back(prize).count() as f32;
            (is_any_running || is_lying_low || lead(here) < NEAR) && !can_get_out
        };
        let mut list = Checklist::default();
        list.rule(Doing::Flee, "an alarmed guard sees it", is_seen);
        list.rule(Doing::Flee, "a guard is close behind", || self.is_pursued(me, &hunters));
        list.rule(Doing::Hide, "it should hide, and can", || {
            needs_to_hide() && refuge.is_some() && !is_short_of_time
        });
        list.rule(Doing::Sneak, "it cannot wait any longer", || {
            is_short_of_time || self.waited >= PATIENCE[1]
        });
        list.rule(Doing::BackOff, "here and ahead are unsafe", || is_watched(here) && is_barred);
        list.rule(Doing::Wait, "the next steps are unsafe", || is_barred);
        let doing = list.otherwise(Doing::Sneak);

        let target = match doing {
            Doing::Flee if prize == house.exit => Some(prize),
            Doing::Flee => {
                let far = floor().filter(|&tile| middle(tile).distance(me.position) > 4.0);
                self.best(far, |tile| 0.25 * cost(tile) - lead(tile))
            }
            Doing::Hide => refuge,
            Doing::BackOff => self.best(floor().filter(|&tile| !is_watched(tile)), cost),
            Doing::Wait | Doing::Sneak => Some(prize),
        };
        self.route = route_to(target.unwrap_or(here));
        self.doing = doing;
        self.checklist = list;
        self.use_hands(me, house, guards, is_barred);
    }

    /// Throws a coin once it has waited a while, and works any switch or door that it should.
    fn use_hands(&mut self, me: &Body, house: &House, guards: &[Guard], is_barred: bool) {
        let plan = &house.plan;
        let before = self.waited;
        self.waited = match self.doing {
            Doing::Wait | Doing::BackOff => before + THINK_SECONDS,
            Doing::Sneak if is_barred => before,
            _ => (before - THINK_SECONDS / 2.0).max(0.0),
        };
        self.throws = (before < PATIENCE[0] && self.waited >= PATIENCE[0])
            .then(|| self.decoy(me, house, guards))
            .flatten();
        self.presses = !self.presses
            && self.doing != Doing::Flee
            && match me.handle(house) {
                Some(Handle::Switch(room)) => {
                    house.is_lit[room]
                        && house.jewels.iter().any(|it| it.1 && plan.room(it.0) == room)
                }
                Some(Handle::Door(door)) => !self.route.contains(&house.doors[door].at),
                _ => false,
            };
    }

    /// The throw that lands in a guard's hearing, and farthest from the way ahead.
    fn decoy(&self, me: &Body, house: &House, guards: &[Guard]) -> Option<Vec2> {
        let ways = (0..16).map(|n| Vec2::from_angle(n as f32 * std::f32::consts::TAU / 16.0));
        let room = |way: Vec2| {
            self.route
                .iter()
                .take(12)
                .map(|&it| middle(it).distance(me.throw(house, way)))
                .fold(f32::MAX, f32::min)
        };
        let is_heard = |way: Vec2| {
            guards.iter().any(|it| it.body.position.distance(me.throw(house, way)) < 7.0)
        };
        ways.filter(|&way| room(way) > 3.5 && is_heard(way)).max_by_key(|&way| room(way).to_bits())
    }

    pub fn intent(&self, me: &Body, house: &House) -> Intent {
        let passed = self
            .route
            .iter()
            .position(|&it| it == tile_of(me.position + me.velocity * DT))
            .map_or(1, |it| it + 1);
        let last = self
            .route
            .last()
            .map_or(Vec2::ZERO, |&it| ((middle(it) - me.position) * 3.0).clamp_length_max(1.0));
        let push = follow(&house.plan, me.position, self.route.iter().skip(passed).copied())
            .unwrap_or(last);
        // A press would also set it running, and that is heard.
        let ease = if self.presses { THIEF_SPEEDS[0] / THIEF_SPEEDS[1] } else { 1.0 };
        Intent {
            movement: Stick::new(if self.doing == Doing::Wait { Vec2::ZERO } else { push * ease }),
            aim: Stick::new(self.throws.unwrap_or_default()),
            a: self.doing == Doing::Flee && !me.is_winded || self.presses,
            b: self.throws.is_some(),
        }
    }
}
