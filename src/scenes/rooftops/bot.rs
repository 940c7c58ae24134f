//! A runner's mind: where to go, by which links, and working the stick to take them.

use super::links::{Flight, Graph, Kind, Move, RUN_UP, SLACK};
use super::physics::{Body, Stance};
use crate::common::identity::Identity;
use crate::sim::Random;
use crate::sim::input::{Intent, Stick};
use glam::Vec2;
use rand::RngExt;

const PLAN_TICKS: u32 = 12;
/// It runs from whoever is it, if they are within this many seconds. It stops at the second.
const WARY: [f32; 2] = [0.9, 1.6];
/// When it is within this many metres and coming at it, it leaps over.
const VAULT: f32 = 3.6;

/// What a bot can see, which is what a player can.
pub struct Scene<'a> {
    pub graph: &'a Graph,
    pub own: &'a Body,
    pub flag: Vec2,
    /// Whoever is it, unless that is this bot. Or if it is, everyone else.
    pub chaser: Option<(Identity, Body)>,
    pub prey: Vec<(Identity, Body)>,
    pub tilt: f32,
    pub fumble: f32,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Aim {
    #[default]
    Flag,
    Chase(Identity),
    Flee(Identity),
}

/// A move that is under way.
#[derive(Clone)]
pub struct Attempt {
    action: Move,
    tick: u32,
    /// What it expects. A vault is no link, so has no roof to land on.
    pub kind: Kind,
    pub arc: Vec<Vec2>,
    pub to: Option<usize>,
    has_left: bool,
}

#[derive(Clone, Default)]
pub struct Bot {
    pub aim: Aim,
    pub goal: Vec2,
    /// The links that it has yet to begin, and the seconds that the whole way should take.
    pub route: Vec<usize>,
    pub seconds: f32,
    pub attempt: Option<Attempt>,
    pub is_backing_up: bool,
    pub has_missed: bool,
    pub tried: u32,
    pub failed: u32,
    /// Ticks until it plans again.
    patience: u32,
}

impl Attempt {
    fn new(action: Move, flight: Flight, to: Option<usize>) -> Self {
        Self { action, tick: 0, kind: flight.kind, arc: flight.arc, to, has_left: false }
    }
}

fn pushing(x: f32) -> Intent {
    Intent { movement: Stick::new(Vec2::X * x), ..Intent::default() }
}

impl Bot {
    /// After its links have changed, or someone else has been driving.
    pub fn forget_route(&mut self) {
        (self.route, self.patience) = (Vec::new(), 0);
    }

    pub fn think(&mut self, scene: &Scene, rng: &mut Random) -> Intent {
        let is_grounded = scene.own.stance == Stance::Ground;
        if let Some(attempt) = &mut self.attempt {
            attempt.has_left |= !is_grounded;
            attempt.tick += 1;
            if !(attempt.has_left && is_grounded)
                && attempt.tick < 2 * attempt.arc.len() as u32 + 60
            {
                return attempt.action.intent(attempt.tick);
            }
            self.has_missed =
                attempt.to.is_some_and(|to| to != scene.own.roof(&scene.graph.skyline));
            self.failed += u32::from(self.has_missed);
            (self.attempt, self.patience) = (None, 0);
        }
        if !is_grounded {
            self.patience = 0;
            return pushing(scene.own.facing);
        }
        if self.patience == 0 {
            self.plan(scene);
        }
        self.patience -= 1;
        let intent = self.steer(scene, rng);
        self.vault(scene, intent).unwrap_or(intent)
    }

    fn plan(&mut self, scene: &Scene) {
        let (graph, skyline, own) =
            (scene.graph, &scene.graph.skyline, scene.graph.routes(scene.own));
        let way_to =
            |place: Vec2| own.to(skyline.under(place.x, super::physics::HALF), place.x, graph);
        let nearest =
            scene.prey.iter().min_by(|a, b| way_to(a.1.feet).0.total_cmp(&way_to(b.1.feet).0));
        let wary = WARY[usize::from(matches!(self.aim, Aim::Flee(_)))];
        let threat = scene.chaser.map(|(who, body)| (who, graph.routes(&body)));
        let threat =
            threat.filter(|it| it.1.to(scene.own.roof(skyline), scene.own.feet.x, graph).0 < wary);
        let (_, to_flag) = way_to(scene.flag);
        let is_flag_safe = scene.chaser.is_none_or(|it| {
            (scene.flag.x - scene.own.feet.x) * (it.1.feet.x - scene.own.feet.x) < 0.0
        });
        (self.aim, self.goal) = match (nearest, threat) {
            (Some((who, body)), _) => (Aim::Chase(*who), body.feet),
            (_, Some((who, theirs))) if !is_flag_safe && to_flag.is_some() => {
                // The roof that it has the longest lead to, and of those the farthest from the chaser.
                let lead = |roof: usize| {
                    let x = skyline.0[roof].middle().x;
                    1.1 * theirs.to(roof, x, graph).0 - own.to(roof, x, graph).0
                };
                let best =
                    (0..skyline.0.len()).max_by(|&a, &b| lead(a).total_cmp(&lead(b))).unwrap_or(0);
                // With nowhere left to run, it takes its chance.
                if best == scene.own.roof(skyline) {
                    (Aim::Flag, scene.flag)
                } else {
                    (Aim::Flee(who), skyline.0[best].middle())
                }
            }
            _ => (Aim::Flag, scene.flag),
        };
        let (seconds, last) = way_to(self.goal);
        (self.route, self.seconds, self.patience) = (own.through(last), seconds, PLAN_TICKS);
    }

    fn steer(&mut self, scene: &Scene, rng: &mut Random) -> Intent {
        let (graph, body) = (scene.graph, scene.own);
        let Some(link) = self.route.first().map(|&index| &graph.links[index]) else {
            self.is_backing_up = false;
            return pushing((self.goal.x - body.feet.x).clamp(-scene.tilt, scene.tilt));
        };
        let (way, ahead) = (link.action.way, (link.take_off - body.feet.x) * link.action.way);
        // It goes only once the move works from exactly where it is, at the speed that it has.
        let rehearsal = (ahead < SLACK)
            .then(|| link.action.rehearse(*body, graph.physics, &graph.skyline))
            .flatten();
        if let Some(flight) = rehearsal.filter(|flight| flight.lands_on == link.to) {
            let mut action = link.action;
            if action.hold > 0 && rng.random::<f32>() < scene.fumble {
                (action.hold, action.steer) = (2, 8);
            }
            self.attempt = Some(Attempt::new(action, flight, Some(link.to)));
            (self.tried, self.is_backing_up, self.has_missed) = (self.tried + 1, false, false);
            self.route.remove(0);
            return action.intent(0);
        }
        self.is_backing_up = ahead < if self.is_backing_up { RUN_UP } else { -SLACK };
        pushing(
            way * if self.is_backing_up {
                -1.0
            } else if ahead < 2.0 * RUN_UP {
                1.0
            } else {
                scene.tilt
            },
        )
    }

    fn vault(&mut self, scene: &Scene, wanted: Intent) -> Option<Intent> {
        let (offset, way) = (scene.chaser?.1.feet - scene.own.feet, wanted.movement.get().x);
        (self.attempt.is_none()
            && offset.x * way > 0.0
            && offset.x.abs() < VAULT
            && offset.y.abs() < 1.0)
            .then_some(())?;
        let action = Move { way: way.signum(), hold: 60, steer: u32::MAX };
        let flight = action.rehearse(*scene.own, scene.graph.physics, &scene.graph.skyline)?;
        self.attempt = Some(Attempt::new(action, flight, None));
        self.route.clear();
        Some(action.intent(0))
    }
}
