//! Everyone in the hall, and one tick of their walking. They live in a flat array and not in hecs,
//! since ORCA wants them in one.

use super::hall::{GATES, Hall, Layout, MAIN_GATE};
use super::rules::Rules;
use super::signs::{CELL, Signs};
use crate::ai::crowd;
use crate::ai::crowd::{Choice, Crowd, FlowField, Limit, Walker, Wall, Walls};
use crate::sim::cursor::BOARD;
use crate::sim::{AgentId, DT, Random, Scratch};
use glam::{Vec2, ivec2};
use std::sync::Arc;

/// Ticks between paintings of one stream's flow field.
const REPAINT_TICKS: u32 = 30;
/// Fewer than this are not worth sharing between threads.
const FEWEST_SHARED: usize = 4096;
pub const POST_RADIUS: f32 = 9.5;

#[derive(Clone, Copy, Debug)]
pub struct Traveller {
    pub id: AgentId,
    pub walker: Walker,
    pub stream: u8,
    pub pace: f32,
    /// Where it is going, if no flow field leads there.
    pub spot: Option<Vec2>,
    /// The tick by which it must arrive to be in time.
    pub due: u32,
}

/// Someone's own wish, in place of what the signs say.
#[derive(Clone, Copy)]
pub struct Order {
    pub index: usize,
    pub wanted: Vec2,
    pub barges: bool,
}

/// One piece of a barrier. It is not solid until those who stood there have stepped off.
#[derive(Clone, Copy)]
pub struct Post {
    pub at: Vec2,
    pub is_up: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Gate {
    /// Ticks until it shuts.
    pub open_for: u32,
    /// How many it can let through now.
    pub allowance: f32,
}

#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub entered: [u32; 2],
    pub arrived: u32,
    /// Of the first stream.
    pub in_time: u32,
    pub late: u32,
    /// As shares of a radius.
    pub worst_overlap: f32,
    pub worst_in_wall: f32,
}

#[derive(Clone)]
pub struct Rush {
    pub rules: Rules,
    pub hall: Arc<Hall>,
    /// The hall's, and then the posts that are up.
    pub walls: Arc<Walls>,
    pub posts: Vec<Post>,
    pub gates: [Gate; GATES],
    pub signs: Signs,
    /// In order of id. Runners come first.
    pub travellers: Vec<Traveller>,
    pub tally: Tally,
    /// Ticks since this crowd set out.
    pub age: u32,
    pub rng: Random,
    pub crowd: Scratch<Crowd>,
    /// For each of the crowd's slots.
    choices: Scratch<Vec<Choice>>,
}

impl Rush {
    pub fn new(rules: Rules, rng: Random) -> Self {
        let mut rush = Self {
            hall: rules.layout.hall().into(),
            walls: Arc::default(),
            posts: Vec::new(),
            gates: Default::default(),
            signs: Signs::new(),
            travellers: Vec::new(),
            tally: Tally::default(),
            age: 0,
            rng,
            crowd: Scratch::default(),
            choices: Scratch::default(),
            rules,
        };
        rush.rebuild_walls();
        rush.populate();
        (0..rush.hall.streams.len()).for_each(|stream| rush.repaint(stream));
        rush
    }

    pub fn rebuild_walls(&mut self) {
        let raised = self.posts.iter().filter(|post| post.is_up);
        let posts = raised.map(|post| Wall::new(post.at, post.at, POST_RADIUS));
        let all = self.hall.walls.iter().copied().chain(posts).collect();
        let orca = &self.rules.orca;
        self.walls =
            Walls::new(all, BOARD, 2.0 * orca.radius + orca.max_speed * orca.wall_horizon + 4.0)
                .into();
    }

    pub fn is_gate(&self, exit: usize) -> bool {
        self.rules.layout == Layout::Station && exit < GATES
    }

    pub fn is_open(&self, exit: usize) -> bool {
        !self.is_gate(exit) || exit == MAIN_GATE || self.gates[exit].open_for > 0
    }

    fn repaint(&mut self, stream: usize) {
        let exits = self.hall.exits.iter().enumerate();
        let open: Vec<_> = exits
            .filter(|it| it.1.stream == stream && self.is_open(it.0))
            .map(|it| *it.1)
            .collect();
        self.signs.paint(stream, open.iter(), &self.walls, &self.posts, &self.rules);
    }

    pub fn index_of(&self, id: AgentId) -> Option<usize> {
        self.travellers.binary_search_by_key(&id, |it| it.id).ok()
    }

    /// The post that a traveller must step off, if any.
    pub fn post_under(&self, at: Vec2) -> Option<Vec2> {
        let reach = POST_RADIUS + 1.5 * self.rules.orca.radius;
        self.posts
            .iter()
            .find(|post| !post.is_up && post.at.distance_squared(at) < reach * reach)
            .map(|it| it.at)
    }

    #[inline]
    fn way_by_signs(&self, at: Vec2, field: &FlowField) -> Vec2 {
        let post = self.post_under(at);
        if post.is_none() && field.cost_to_go(at).is_finite() {
            return field.direction(at);
        }
        // In a blocked cell, the arrow may point at the far side of a barrier.
        match (self.way_to_open_cell(at, field), post) {
            (Some(way), _) => way,
            (None, Some(post)) => (at - post).normalize_or(Vec2::X),
            (None, None) => Vec2::ZERO,
        }
    }

    /// The way to a cell nearby that has a way on, and that a straight walk reaches.
    fn way_to_open_cell(&self, at: Vec2, field: &FlowField) -> Option<Vec2> {
        let least_clearance = 0.8 * self.rules.orca.radius;
        let is_clear = |point: Vec2| {
            self.walls.near(point).all(|(_, wall)| wall.clearance(point) > least_clearance)
        };
        let own = ((at / CELL).floor() + 0.5) * CELL;
        for ring in [1, 2] {
            let mut best: Option<(f32, Vec2)> = None;
            for (x, y) in (-ring..=ring).flat_map(|x| (-ring..=ring).map(move |y| (x, y))) {
                let middle = own + ivec2(x, y).as_vec2() * CELL;
                // Distance counts double, so that it leaves a barrier by the nearer side.
                let cost = field.cost_to_go(middle) + 2.0 * at.distance(middle);
                let is_better = cost < best.map_or(f32::INFINITY, |(least, _)| least);
                let mut walk = (1..=8).map(|step| at.lerp(middle, step as f32 / 8.0));
                if is_better && self.post_under(middle).is_none() && walk.all(is_clear) {
                    best = Some((cost, middle));
                }
            }
            if let Some((_, middle)) = best {
                return Some((middle - at).normalize_or_zero());
            }
        }
        None
    }

    /// The velocity that it would take in an empty hall.
    #[inline]
    pub fn wanted(&self, traveller: &Traveller) -> Vec2 {
        let at = traveller.walker.position;
        let way = match traveller.spot {
            Some(spot) => (spot - at).normalize_or_zero(),
            None => self.way_by_signs(at, &self.signs.fields[usize::from(traveller.stream)]),
        };
        // In the last cell the field has no arrow.
        let door = || {
            let exits =
                self.hall.exits.iter().filter(|it| it.stream == usize::from(traveller.stream));
            let mut offsets = exits.map(|it| it.line.nearest(at) - at);
            offsets.find(|it| it.length() < 24.0).unwrap_or_default().normalize_or_zero()
        };
        traveller.pace * if way == Vec2::ZERO { door() } else { way }
    }

    /// Takes the snapshot that this tick's choices are made from.
    pub fn look(&mut self) {
        self.crowd.0.gather(BOARD, &self.rules.orca, self.travellers.iter().map(|it| it.walker));
    }

    pub fn choose(
        &self,
        index: usize,
        order: Option<&Order>,
        limits: Option<&mut Vec<Limit>>,
    ) -> Choice {
        let mut rules: crowd::Rules = self.rules.orca;
        rules.gives_way = order.is_none_or(|it| !it.barges);
        let wanted = order.map_or_else(|| self.wanted(&self.travellers[index]), |it| it.wanted);
        self.crowd.0.weigh(index, wanted, &self.walls, &rules, DT, limits)
    }

    /// Moves everyone. Each depends only on the snapshot, so any number of threads give the same bits.
    pub fn walk(&mut self, orders: &[Order]) {
        let (crowd, mut choices) = (&self.crowd.0, std::mem::take(&mut self.choices.0));
        choices.resize(self.travellers.len(), Choice::default());
        for (traveller, &slot) in self.travellers.iter().zip(&crowd.slots) {
            choices[slot as usize].wish = self.wanted(traveller);
        }
        let choose = |(slot, choice): (usize, &mut Choice)| {
            *choice = crowd.weigh_slot(slot, choice.wish, &self.walls, &self.rules.orca, DT, None);
        };
        match choices.len() {
            #[cfg(not(target_arch = "wasm32"))]
            FEWEST_SHARED.. => {
                use rayon::prelude::*;
                choices.par_iter_mut().enumerate().with_min_len(512).for_each(choose)
            }
            #[cfg(target_arch = "wasm32")]
            FEWEST_SHARED.. => choices.iter_mut().enumerate().for_each(choose),
            _ => choices.iter_mut().enumerate().for_each(choose),
        }
        for order in orders {
            choices[crowd.slots[order.index] as usize] =
                self.choose(order.index, Some(order), None);
        }

        let radius = self.rules.orca.radius;
        let tally = &mut self.tally;
        // With no branch in this loop, its cache misses overlap.
        for (traveller, &slot) in self.travellers.iter_mut().zip(&crowd.slots) {
            let choice = choices[slot as usize];
            let at = traveller.walker.position + choice.velocity * DT;
            traveller.walker = Walker::new(at, choice.velocity);
            tally.worst_overlap = tally.worst_overlap.max(-choice.gap / radius);
        }
        for at in self.travellers.iter().map(|it| it.walker.position) {
            for (_, wall) in self.walls.near(at) {
                tally.worst_in_wall = tally.worst_in_wall.max(1.0 - wall.clearance(at) / radius);
            }
        }
        self.choices.0 = choices;
        self.raise_posts();
    }

    fn raise_posts(&mut self) {
        let reach = POST_RADIUS + 1.01 * self.rules.orca.radius;
        let mut has_any_risen = false;
        for post in self.posts.iter_mut().filter(|post| !post.is_up) {
            post.is_up = self
                .travellers
                .iter()
                .all(|it| it.walker.position.distance_squared(post.at) > reach * reach);
            has_any_risen |= post.is_up;
        }
        if has_any_risen {
            self.rebuild_walls();
        }
    }

    /// The streams take turns, so that no tick has two fields to paint.
    pub fn tend_signs(&mut self) {
        self.age += 1;
        let stream = (self.age / (REPAINT_TICKS / 2) % 2) as usize;
        if self.age.is_multiple_of(REPAINT_TICKS / 2) {
            self.signs.count(&self.travellers, &self.rules);
            if stream < self.hall.streams.len() {
                self.repaint(stream);
            }
        }
    }

    pub fn bytes(&self) -> usize {
        self.signs.bytes() + size_of_val(&self.travellers[..]) + size_of_val(&self.posts[..])
    }
}
