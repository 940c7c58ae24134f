//! Dogfight for programs and for Python. docs/programs.md and docs/python.md describe both.

use super::brain::{READINGS, Senses, Task, TeamBlackboard, readings, target_of};
use super::carriers;
use super::components::Controls;
use super::game::Dogfight;
use super::radar::{Contact, Tracer};
use super::rocks::Rock;
use super::rules::BOOST_SPEED;
use super::scores::hull_left;
use super::systems::deciding::{Instruments, sense};
use super::team::Team;
use crate::mind::senses::WithReadings;
use crate::sim::input::{Intent, Stick};
use crate::sim::outside::{
    Act, Actions, Control, ControlKind, Feature, Format, GAMEPAD, Host, Observation, Progress,
    Value,
};
use crate::sim::{AgentId, Clock};
use glam::{Vec3, vec2};
use serde::Serialize;

/// Our pilots write their targets on a blackboard, and that is what links a wing's guns. So a program
/// can name one too.
pub const CONTROLS: &[Control] = &[
    GAMEPAD[0],
    GAMEPAD[1],
    GAMEPAD[2],
    GAMEPAD[3],
    Control { key: "target", kind: ControlKind::Number },
];
const TARGET: usize = GAMEPAD.len();

/// How many of each kind of thing an observation has room for.
const ENEMIES: usize = 4;
const ALLIES: usize = 3;
const BULLETS: usize = 3;
const ROCKS: usize = 3;

/// Writes down the target that a program has named for a ship, if that is an enemy in flight.
pub fn obey(act: Act, senses: &Senses, blackboard: &mut TeamBlackboard) -> Intent {
    let target = act.0[TARGET].number().and_then(|id| senses.radar.ship(id));
    match target.filter(|target| target.team != senses.team) {
        Some(target) => blackboard.replace(senses.id, Task::Attack, target.id),
        None => blackboard.withdraw(senses.id, Task::Attack),
    }
    act.intent()
}

#[derive(Serialize)]
struct Question<'a> {
    now: u32,
    ticks_left: u32,
    team: Team,
    ships: Vec<WithReadings<Senses<'a>>>,
    radar: Blips<'a>,
    rocks: Vec<Rock>,
}

#[derive(Serialize)]
struct Blips<'a> {
    ships: Vec<&'a Contact>,
    bullets: &'a [Tracer],
}

impl Dogfight {
    /// `None` once the ship has gone.
    fn senses_of(&self, ship: AgentId, clock: Clock) -> Option<Senses<'_>> {
        let entity = self.fleets.entity_of(ship)?;
        let mut query = self.world.query_one::<(Instruments, &Controls)>(entity);
        let (instruments, controls) = query.get().ok()?;
        Some(sense(instruments, controls, &self.radar, &self.rocks, clock))
    }

    /// The asteroids, and each carrier as a row of balls.
    fn all_rocks(&self) -> Vec<Rock> {
        self.rocks
            .asteroids()
            .iter()
            .copied()
            .chain(Team::BOTH.into_iter().flat_map(carriers::balls))
            .collect()
    }
}

impl Host for Dogfight {
    const SEATS: usize = 2;
    const LEAGUE: Format = Format::Duel;
    const TEAM_KEY: Option<&'static str> = Some("ships");
    const FEATURES: &'static [Feature] = &[
        Feature { name: "me", size: 6 },
        Feature { name: "middle", size: 3 },
        Feature { name: "enemies", size: ENEMIES * 7 },
        Feature { name: "allies", size: ALLIES * 7 },
        Feature { name: "bullets", size: BULLETS * 7 },
        Feature { name: "rocks", size: ROCKS * 5 },
    ];
    const ACTIONS: Actions =
        Actions::Axes(&["right", "down", "aim_right", "aim_down", "fire", "boost"]);

    fn question(&self, bots: &[AgentId], clock: Clock) -> impl Serialize {
        let team = self.fleets.team_of(bots[0]);
        let mut ships = Vec::new();
        for senses in bots.iter().filter_map(|&ship| self.senses_of(ship, clock)) {
            let target = target_of(&self.fleets.teams[team].blackboard, senses.id);
            let target = target.and_then(|id| self.radar.ship(id)).map(|target| target.position);
            let read = |index| readings::read(index, &senses, target, &self.rules);
            let readings = (0..READINGS.len()).map(|index| (READINGS[index].name, read(index)));
            ships.push(WithReadings { readings: readings.collect(), senses });
        }
        Question {
            now: clock.now,
            ticks_left: clock.ticks_left(),
            team,
            ships,
            radar: Blips { ships: self.radar.ships().collect(), bullets: self.radar.bullets() },
            rocks: self.all_rocks(),
        }
    }

    /// Everything is in the ship's own frame: right, up and behind.
    fn observe(&self, bot: AgentId, clock: Clock, out: &mut Observation) {
        let Some(senses) = self.senses_of(bot, clock) else { return };
        let to_local = senses.pose.attitude.conjugate();
        let offset = |place: Vec3| to_local * (place - senses.position()) / self.rules.radius;
        let moving = |place: Vec3, pace: Vec3| {
            let (place, pace) = (offset(place).clamp_length_max(1.0), to_local * pace);
            [place.x, place.y, place.z, pace.x, pace.y, pace.z]
        };

        let time_left = senses.ticks_left as f32 / self.rules.round_ticks as f32;
        out.push([senses.hull, senses.boost_fuel, senses.guns.heat]);
        out.push([f32::from(senses.guns.is_overheated), senses.speed / BOOST_SPEED, time_left]);
        out.push(offset(Vec3::ZERO).to_array());
        for (team, count) in [(senses.team.other(), ENEMIES), (senses.team, ALLIES)] {
            out.push_nearest(
                count,
                self.radar.fleet(team).filter(|ship| ship.id != bot),
                |ship| senses.distance_to(ship.position),
                |ship| moving(ship.position, ship.velocity / BOOST_SPEED),
            );
        }
        out.push_nearest(
            BULLETS,
            self.radar.bullets().iter().filter(|bullet| bullet.shooter != bot),
            |bullet| senses.distance_to(bullet.position),
            |bullet| moving(bullet.position, bullet.velocity / self.rules.bullet_speed),
        );
        out.push_nearest(
            ROCKS,
            self.all_rocks(),
            |rock| senses.distance_to(rock.centre) - rock.radius,
            |rock| offset(rock.centre).extend(rock.radius / self.rules.radius).to_array(),
        );
    }

    /// Its target is always the nearest enemy.
    fn act(&self, bot: AgentId, numbers: &[f32]) -> Act {
        let mut act = Act::of(Intent {
            movement: Stick::new(vec2(numbers[0], numbers[1])),
            aim: Stick::new(vec2(numbers[2], numbers[3])),
            a: numbers[4] > 0.0,
            b: numbers[5] > 0.0,
        });
        if let Some(own) = self.radar.ship(bot) {
            let remoteness = |enemy: &Contact| enemy.position.distance_squared(own.position);
            let enemies = self.radar.fleet(own.team.other());
            let nearest = enemies.min_by(|a, b| remoteness(a).total_cmp(&remoteness(b)));
            act.0[TARGET] = nearest.map_or(Value::Untouched, |enemy| Value::Number(enemy.id));
        }
        act
    }

    fn progress(&self, bot: AgentId) -> Progress {
        let team = self.fleets.team_of(bot);
        let lead = hull_left(self, team) - hull_left(self, team.other());
        Progress { score: lead.into(), is_out: self.radar.ship(bot).is_none() }
    }
}
