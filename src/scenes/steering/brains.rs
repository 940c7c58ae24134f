//! What each role asks for: a few named forces, most urgent first, and a way to turn.

use super::exhibits::{CLEARANCE, EDGES, Field};
use super::motion::Mover;
use super::roles::Role;
use super::rules::{RADIUS, Rules, SIZE};
use crate::ai::steering::{self as steer, Arrive, Body, Facing, Vector, kinematic};
use crate::mind::thought::{Force, Tone};
use crate::sim::input::{Intent, Stick};
use crate::sim::{DT, Random, seconds};
use glam::{Vec2, vec2};

/// Runners mind the hero, and the hero's brain minds hunters, within these distances.
const ALARM: f32 = 270.0;
const WARY: f32 = 150.0;
const SETTLE: Arrive = Arrive::new(3.0, 70.0, 0.1);
/// The blender and its rival both dislike pillars within this distance of their middles.
const DISLIKE: f32 = 215.0;
/// Their wish for the goal stays short of full strength, so that it damps them and they come to rest.
const AMBLE: Arrive = Arrive::new(3.0, 40.0, 0.55);

/// What a bot worked out in its last tick.
#[derive(Clone, Default)]
pub struct Plan {
    /// In the order that they had their say.
    pub forces: Vec<Force>,
    /// The place that it is aiming for, if any, and a word for that.
    pub aim: Option<(Vec2, &'static str)>,
    pub total: Vec2,
}

impl Plan {
    /// The force that had the most say.
    pub fn strongest(&self) -> Option<&Force> {
        self.forces.iter().rev().max_by(|a, b| a.used.magnitude().total_cmp(&b.used.magnitude()))
    }
}

/// What anyone can see of a mover.
#[derive(Clone, Copy)]
pub struct Seen {
    pub id: u32,
    pub role: Role,
    pub body: Body<Vec2>,
    pub facing: Facing,
}

#[derive(Clone, Copy)]
pub struct Senses<'a> {
    /// Everyone who is in play.
    pub movers: &'a [Seen],
    pub sparks: &'a [Vec2],
    pub field: &'a Field,
    pub rules: &'a Rules,
    pub is_tag: bool,
    pub tick: u32,
}

struct Bot<'a> {
    me: &'a mut Mover,
    senses: &'a Senses<'a>,
    rng: &'a mut Random,
    plan: Plan,
}

pub fn think(me: &mut Mover, senses: &Senses, rng: &mut Random) -> Intent {
    let heroes = senses.movers.iter().filter(|other| other.role == Role::Hero);
    let hero = heroes
        .min_by_key(|it| (it.body.position - me.body.position).magnitude().to_bits())
        .copied();
    let mut bot = Bot { me, senses, rng, plan: Plan::default() };
    bot.keep_safe();
    match hero {
        Some(hero) => bot.play_role(hero),
        None => bot.wander(),
    }
    let Bot { me, mut plan, .. } = bot;

    let (mut used, most): (Vec<Vec2>, _) =
        (plan.forces.iter().map(|force| force.wanted).collect(), me.body.max_acceleration);
    plan.total = match me.role {
        Role::Blend => steer::blend(&mut used, &[senses.rules.blend_weight, 1.0], most),
        Role::Priority => steer::priority(&mut used, 0.6 * most),
        _ => steer::ration(&mut used, most),
    };
    plan.forces.iter_mut().zip(used).for_each(|(force, used)| force.used = used);
    let turn = match (me.role, hero) {
        (Role::Align, Some(hero)) => steer::align(&me.facing, hero.facing.angle, DT),
        (Role::Face, Some(hero)) => {
            steer::face(&me.facing, hero.body.position - me.body.position, DT)
        }
        (Role::Blind, _) => 0.0,
        _ => steer::look_where_going(&me.facing, me.body.velocity, 10.0, DT),
    };
    let intent = Intent {
        movement: Stick::new(plan.total / most),
        aim: Stick::new(vec2(turn / me.facing.max_acceleration, 0.0)),
        ..Intent::default()
    };
    me.plan = plan;
    intent
}

impl Bot<'_> {
    fn want(&mut self, name: &'static str, wanted: Vec2, tone: Tone) {
        self.plan.forces.push(Force { name, wanted, used: wanted, tone });
    }

    /// A kinematic velocity, on the same scale as a force.
    fn go(&mut self, name: &'static str, velocity: Vec2) {
        self.want(
            name,
            velocity * (self.me.body.max_acceleration / self.me.body.max_speed),
            Tone::Own,
        );
    }

    /// Seek that also cancels its own sideways drift, so that it does not orbit what it misses.
    fn rush(&mut self, name: &'static str, place: Vec2, word: &'static str) {
        let body = self.me.body;
        self.plan.aim = Some((place, word));
        self.want(
            name,
            steer::match_velocity(
                &body,
                (place - body.position).direction() * body.max_speed,
                0.2,
                DT,
            ),
            Tone::Own,
        );
    }

    fn settle(&mut self, name: &'static str, place: Vec2, word: &'static str) {
        self.plan.aim = Some((place, word));
        self.want(name, steer::arrive(&self.me.body, place, &SETTLE, DT), Tone::Own);
    }

    fn wander(&mut self) {
        let (body, sway) = (self.me.body, 1.1 * libm::sinf(seconds(self.senses.tick) * 2.2));
        let push = match self.me.role {
            Role::Weave => self.me.wander.steer_about(&body, sway, self.rng),
            _ => self.me.wander.steer(&body, self.rng),
        };
        self.plan.aim = Some((self.me.wander.target(&body), "wander"));
        self.want("wander", push, Tone::Own);
    }

    fn keep_safe(&mut self) {
        use Role::*;
        let (Senses { rules, field, movers, .. }, me, role) =
            (*self.senses, self.me.body, self.me.role);
        // These are on show for what they do unaided.
        let is_pure = matches!(
            role,
            Seek | Slides
                | Good
                | Overshoots
                | Braking
                | Blend
                | Priority
                | Align
                | Face
                | Match
                | Patrol
                | Wingman
        );
        if !rules.avoid || is_pure || role.is_kinematic() {
            return;
        }
        let walls = &field.walls[if rules.wrap { EDGES } else { 0 }..];
        let pushes = steer::avoid_obstacles(&me, &field.roomy_rocks, rules.look_ahead)
            + steer::avoid_walls(&me, walls, CLEARANCE, rules.look_ahead * 0.7);
        self.want("avoid", pushes, Tone::Danger);
        let id = self.me.id;
        let others = movers.iter().filter(|other| other.id != id);
        match role {
            Commuter => self.want(
                "sidestep",
                steer::avoid_agents(
                    &me,
                    others.map(|other| &other.body),
                    2.8 * RADIUS,
                    rules.look_ahead * 1.5,
                ),
                Tone::Warning,
            ),
            Hero => {}
            _ => {
                let peers =
                    others.filter(|other| other.role != Hero).map(|other| other.body.position);
                let own_way = Vec2::from_angle(self.me.id as f32);
                let push = steer::separate_or(&me, peers, 3.5 * RADIUS, own_way);
                self.want("separate", push, Tone::Warning);
            }
        }
    }

    fn play_role(&mut self, hero: Seen) {
        let (body, rank, Senses { rules, field, .. }) = (self.me.body, self.me.rank, *self.senses);
        let (target, distance) =
            (hero.body.position, (hero.body.position - body.position).magnitude());
        let predicted = steer::predict(&body, target, hero.body.velocity, rules.prediction);
        match self.me.role {
            Role::Hero => self.collect(),
            Role::Seeker => self.rush("seek", target, "now"),
            Role::Pursuer => self.rush("pursue", predicted, "will be"),
            Role::Pack => {
                // The net narrows as it closes.
                let side = hero.body.velocity.normalize_or(hero.facing.direction()).perp()
                    * (rank as f32 - 1.0);
                self.rush(
                    "cut off",
                    predicted + side * (distance - 60.0).clamp(0.0, 300.0) * 0.6,
                    "its side",
                );
            }
            Role::Fleer if distance < ALARM => {
                self.want("flee", steer::flee(&body, target), Tone::Own)
            }
            Role::Evader if distance < ALARM => self.want(
                "evade",
                steer::evade(&body, target, hero.body.velocity, rules.prediction),
                Tone::Own,
            ),
            Role::Hider => {
                match steer::hiding_place(body.position, target, &field.roomy_rocks, 14.0) {
                    Some(place) if distance > 0.4 * ALARM => self.settle("hide", place, "cover"),
                    _ => self.want("flee", steer::flee(&body, target), Tone::Own),
                }
            }
            Role::Fleer | Role::Evader | Role::Wander | Role::Weave | Role::Look | Role::Blind => {
                self.wander()
            }
            Role::Seek => self.want("seek", steer::seek(&body, target), Tone::Own),
            Role::KinematicSeek => {
                self.go("velocity", kinematic::seek(body.position, target, body.max_speed, DT))
            }
            Role::KinematicWander => {
                let velocity =
                    kinematic::wander(body.velocity, body.max_speed, rules.wander.rate, self.rng);
                self.go("velocity", velocity);
            }
            Role::Patrol | Role::KinematicPatrol => self.patrol(),
            Role::Slides | Role::Good | Role::Overshoots | Role::Braking => {
                let preset = self.me.role.preset();
                let push = preset.map_or_else(
                    || steer::arrive_braking(&body, target, DT),
                    |tuning| steer::arrive(&body, target, &tuning, DT),
                );
                self.want("arrive", push, Tone::Own);
            }
            Role::Align | Role::Face => {
                self.want("brake", steer::match_velocity(&body, Vec2::ZERO, 0.2, DT), Tone::Quiet)
            }
            Role::Match => self.want(
                "match",
                steer::match_velocity(&body, hero.body.velocity, 0.15 + 0.15 * rank as f32, DT),
                Tone::Own,
            ),
            Role::Interpose => {
                let other = self
                    .senses
                    .movers
                    .iter()
                    .find(|other| other.role == Role::Wander)
                    .map_or(hero.body, |other| other.body);
                self.settle(
                    "interpose",
                    steer::between(&body, &hero.body, &other, rules.prediction),
                    "middle",
                );
            }
            Role::Wingman => {
                let offset =
                    vec2(-52.0, if rank % 2 == 0 { 46.0 } else { -46.0 }) * (rank / 2 + 1) as f32;
                self.settle(
                    "keep station",
                    steer::station(
                        &hero.body,
                        hero.facing.direction(),
                        offset,
                        SETTLE.slow_radius / body.max_speed,
                    ),
                    "",
                );
            }
            Role::Follow => {
                let place =
                    steer::along_path(body.position + body.velocity * 0.2, &field.path, 50.0);
                self.rush("follow", place.unwrap_or(target), "carrot");
            }
            Role::Commuter | Role::Blend | Role::Priority => self.commute(),
        }
    }

    fn collect(&mut self) {
        let (body, Senses { movers, sparks, rules, is_tag, .. }) = (self.me.body, *self.senses);
        let gap = |place: Vec2| (place - body.position).magnitude();
        if is_tag {
            let hunters = movers.iter().filter(|other| other.role.is_hunter());
            let threats = hunters.map(|hunter| {
                hunter.body.position + hunter.body.velocity * 0.25 * rules.prediction
            });
            self.want("evade", steer::separate(&body, threats, WARY) * 1.5, Tone::Warning);
        }
        let runners = movers
            .iter()
            .filter(|other| is_tag && other.role.is_runner())
            .map(|other| other.body.position);
        let prize =
            sparks.iter().copied().chain(runners).min_by(|a, b| gap(*a).total_cmp(&gap(*b)));
        self.rush("collect", prize.unwrap_or(SIZE / 2.0), "");
    }

    fn patrol(&mut self) {
        let (body, is_kinematic) = (self.me.body, self.me.role.is_kinematic());
        let Some(corner) = kinematic::patrol(
            body.position,
            &self.senses.field.path,
            &mut self.me.leg,
            if is_kinematic { 2.0 } else { 30.0 },
        ) else {
            return;
        };
        if is_kinematic {
            self.go("velocity", kinematic::seek(body.position, corner, body.max_speed, DT));
        } else {
            self.rush("seek", corner, "");
        }
    }

    /// To and fro between a place and its mirror image through the middle.
    fn commute(&mut self) {
        let body = self.me.body;
        if body.position.distance(self.me.errand) < 2.0 * RADIUS {
            (self.me.errand, self.me.leg) = (SIZE - self.me.errand, self.me.leg + 1);
        }
        if self.me.role == Role::Commuter {
            return self.rush("goal", self.me.errand, "");
        }
        let pillars = self.senses.field.rocks.iter().map(|rock| rock.centre);
        self.want("dislike", steer::separate(&body, pillars, DISLIKE), Tone::Danger);
        self.plan.aim = Some((self.me.errand, "goal"));
        self.want("goal", steer::arrive(&body, self.me.errand, &AMBLE, DT), Tone::Own);
    }
}
