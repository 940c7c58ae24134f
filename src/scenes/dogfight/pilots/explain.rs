//! Putting what a pilot worked out in this tick into words and marks. It decides nothing.

use super::hazards::{Danger, Hazard};
use super::{Cockpit, Doing, Task};
use crate::mind::thought::{Decision, Mark, Panel, Solid, Table, Thought, Tone};
use crate::scenes::dogfight::radar::Contact;
use crate::scenes::dogfight::rules::SHIP_RADIUS;
use crate::sim::{AgentId, seconds};
use glam::{Vec2, Vec3};

/// How many enemies the table lists, and how many of the team's assignments are drawn.
const TABLE_ROWS: usize = 5;
const LINKS: usize = 60;

fn name(id: AgentId) -> String {
    format!("#{id}")
}

impl Cockpit<'_> {
    pub fn explain(&self, panel: Panel, decisions: Vec<Decision>) -> Thought {
        let (headline, reason) = self.sentence();
        let of_target =
            |words: &dyn Fn(Contact) -> String| self.target.map_or("none".into(), |it| words(it.0));
        let share = |share: f32| format!("{:.0}%", share * 100.0);
        Thought {
            who: self.doctrine.who,
            origin: Vec2::ZERO,
            sight: f32::INFINITY,
            headline,
            reason,
            marks: self.marks().into_iter().map(Mark::Solid).collect(),
            panel,
            table: Some(self.table()),
            blackboard: vec![
                ("target", of_target(&|target| name(target.id))),
                ("range", of_target(&|target| format!("{:.0} m", self.range(target.position)))),
                ("hull", share(self.ship.hull)),
                ("gun_heat", share(self.ship.heat)),
            ],
            decisions,
        }
    }

    fn range(&self, place: Vec3) -> f32 {
        place.distance(self.ship.position)
    }

    fn sentence(&self) -> (String, String) {
        let whom = self.target.map_or(String::new(), |(target, _)| name(target.id));
        let blocker = self.line.as_ref().and_then(|line| line.blocker);
        let (headline, reason) = match self.doing {
            Doing::Choose if self.target.is_none() => {
                ("Waiting".into(), "its partner has yet to pick a target")
            }
            Doing::Choose if self.has_joined => (
                format!("Picking {whom}"),
                "its wing attacks together, since linked guns hit harder",
            ),
            Doing::Choose if self.doctrine.scatter => {
                (format!("Picking {whom}"), "it is the nearest of those with the fewest attackers")
            }
            Doing::Choose => {
                (format!("Picking {whom}"), "it is the nearest, and this team does not share")
            }
            Doing::Avoid if self.memory.obstacle.is_some_and(|it| it.what == Danger::Rock) => {
                ("Swerving".into(), "it was about to fly into an asteroid")
            }
            Doing::Avoid if self.memory.obstacle.is_some_and(|it| it.what == Danger::Carrier) => {
                ("Swerving".into(), "it was about to fly into a carrier")
            }
            Doing::Avoid => ("Swerving".into(), "it was about to fly into another ship"),
            Doing::Dodge => ("Dodging".into(), "a round was on course to hit it"),
            Doing::Return if self.memory.returning => {
                ("Turning back".into(), "it is near the edge of the arena")
            }
            Doing::Return => ("Turning back".into(), "its brain chose to head for the middle"),
            Doing::BreakOff => ("Breaking off".into(), "it is making room, to come round again"),
            Doing::HoldFire => {
                ("Holding fire".into(), "a friend would be in the way, so it slides aside")
            }
            Doing::Shoot if self.ship.overheated => {
                (format!("Tracking {whom}"), "its guns must cool before it can fire")
            }
            Doing::Shoot if self.line.is_none() => {
                (format!("Firing at {whom}"), "without checking for friends")
            }
            Doing::Shoot if blocker.is_some() => {
                (format!("Firing at {whom}"), "even though a friend is in the way")
            }
            Doing::Shoot => {
                (format!("Firing at {whom}"), "it aims ahead, and no friend is in the way")
            }
            Doing::Chase => (format!("Chasing {whom}"), self.why_not_shooting()),
            Doing::Idle if self.enemies() == 0 => ("Resting".into(), "no enemy is left"),
            Doing::Idle => ("Flying straight".into(), "its brain chose nothing else"),
        };
        (headline, reason.into())
    }

    fn why_not_shooting(&self) -> &'static str {
        match self.target {
            _ if self.is_on_target() => "it has a shot, but its brain chose this",
            Some((_, lead)) if self.range(lead) >= self.doctrine.fire_range => {
                "it is too far away to shoot at"
            }
            Some((_, lead)) if self.ship.bearing(lead - self.ship.position).length() < 0.095 => {
                "something solid is in the way"
            }
            _ => "it must turn further to get a shot",
        }
    }

    /// Least important first.
    fn marks(&self) -> Vec<Solid> {
        let here = self.ship.position;
        let place = |id| self.radar.ship(id).map(|ship| ship.position);
        let mut links: Vec<_> =
            self.board.entries().filter_map(|(by, _, on)| Some([place(by)?, place(on)?])).collect();
        links.sort_by(|a, b| self.range(a[0]).total_cmp(&self.range(b[0])));
        let mut marks: Vec<_> = links.into_iter().take(LINKS).map(Solid::Link).collect();

        if let Some(line) = &self.line {
            let sphere = |sphere: &super::line_of_fire::Sphere, tone, label| Solid::Sphere {
                centre: sphere.centre,
                radius: sphere.radius,
                from: place(sphere.ally),
                tone,
                label,
            };
            marks.extend(line.others.iter().map(|other| sphere(other, Tone::Own, "")));
            marks.extend(
                line.blocker.iter().map(|blocker| sphere(blocker, Tone::Danger, "where it may be")),
            );
            let cut =
                line.blocker.map(|blocker| line.ray.at(blocker.time * self.rules.round_speed));
            marks.push(Solid::Ray { from: here, to: line.ray.at(line.ray.range), cut });
        }
        if let Some((target, lead)) = self.target {
            marks.push(Solid::Lead {
                target: target.position,
                radius: SHIP_RADIUS,
                point: lead,
                label: name(target.id),
            });
        }
        for (hazard, doing) in
            [(self.memory.obstacle, Doing::Avoid), (self.memory.incoming, Doing::Dodge)]
        {
            let Some(Hazard { what, position, velocity, radius, seen_at, time, away }) = hazard
            else {
                continue;
            };
            let since = seconds(self.tick - seen_at);
            let (centre, tone) = (position + velocity * since, Tone::Danger);
            let label = if what == Danger::Round { "incoming" } else { "in its path" };
            marks.push(Solid::Course {
                from: centre,
                to: position + velocity * time.max(since),
                tone,
            });
            marks.push(Solid::Sphere { centre, radius: radius + 2.0, from: None, tone, label });
            marks.extend((self.doing == doing).then_some(Solid::Push {
                from: here,
                way: away,
                label: doing.name(),
            }));
        }
        marks.extend(self.sidestep.map(|way| Solid::Push { from: here, way, label: "sidestep" }));
        marks
    }

    /// Its target and the best of the rest, ranked as `pick_target` would rank them now.
    fn table(&self) -> Table {
        let own = self.target.map(|(target, _)| target.id);
        let rank = |enemy: &&Contact| {
            let (attackers, distance) = self.cost(enemy, self.ship.position);
            let is_own_entry = self.board.targets(self.ship.id, Task::Attack) == [enemy.id];
            (attackers.saturating_sub(usize::from(is_own_entry)), distance)
        };
        let mut enemies: Vec<&Contact> = self.radar.fleet(self.ship.team.other()).collect();
        enemies.sort_by_key(rank);
        let last =
            enemies.iter().position(|enemy| Some(enemy.id) == own).unwrap_or(0).max(TABLE_ROWS - 1);
        let shown = enemies
            .iter()
            .enumerate()
            .filter(|&(place, _)| place < TABLE_ROWS - 1 || place == last);
        let row = |(_, enemy): (usize, &&Contact)| {
            let attackers =
                self.board.entries().filter(|entry| entry.2 == enemy.id).map(|entry| name(entry.0));
            let pilots = [Task::Attack, Task::Support].map(|task| self.board.count(task, enemy.id));
            let attackers = match pilots.iter().sum::<usize>() {
                0 => "none".into(),
                1 | 2 => attackers.collect::<Vec<_>>().join(" "),
                many => format!("{many} ships"),
            };
            (
                vec![name(enemy.id), attackers, format!("{:.0} m", self.range(enemy.position))],
                Some(enemy.id) == own,
            )
        };
        Table {
            title: "TEAM BLACKBOARD",
            columns: &["enemy", "attackers", "range"],
            rows: shown.map(row).collect(),
        }
    }
}
