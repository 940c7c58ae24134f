//! The ways from roof to roof, found by trying the controls on the real physics, and routes along them.

use super::physics::{Body, Physics, RUN_SPEED, Stance};
use super::skyline::Skyline;
use crate::sim::input::{Intent, Stick};
use crate::sim::{seconds, ticks};
use glam::{Vec2, vec2};

/// What is tried: metres before the edge, ticks of the jump button, and ticks of the stick.
pub const TAKE_OFFS: [f32; 2] = [1.0, 2.6];
pub const HOLDS: [u32; 3] = [0, 8, 60];
const STEERS: [u32; 2] = [u32::MAX, 22];
/// The room that it takes to get to full speed.
pub const RUN_UP: f32 = 1.0;
/// A link must work from this far on each side of its take-off, which is more than a tick's run.
pub const SLACK: f32 = 0.15;
const LONGEST_TICKS: u32 = ticks(8.0);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Drop,
    Jump,
    Ledge,
    Ladder,
}

/// A way to work the controls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Move {
    pub way: f32,
    pub hold: u32,
    pub steer: u32,
}

pub struct Link {
    pub from: usize,
    pub to: usize,
    pub take_off: f32,
    pub action: Move,
    pub flight: Flight,
}

pub struct Flight {
    pub kind: Kind,
    /// Where its feet are after each tick.
    pub arc: Vec<Vec2>,
    pub lands_on: usize,
}

pub struct Graph {
    pub skyline: Skyline,
    pub physics: Physics,
    pub links: Vec<Link>,
}

/// For each link: the seconds to its far end, and the link before it.
pub struct Routes(Vec<(f32, Option<usize>)>, Vec2, usize);

impl Kind {
    pub fn name(self) -> &'static str {
        ["drop", "jump", "ledge", "ladder"][self as usize]
    }
}

impl Move {
    pub fn intent(&self, tick: u32) -> Intent {
        let movement = Stick::new(Vec2::X * self.way * f32::from(tick < self.steer));
        Intent { movement, a: tick < self.hold, ..Intent::default() }
    }

    /// Plays it out from `body` until that has left the ground and is back on it.
    pub fn rehearse(&self, mut body: Body, physics: Physics, skyline: &Skyline) -> Option<Flight> {
        let (mut arc, mut has_left) = (Vec::new(), false);
        let mut kind = if self.hold > 0 { Kind::Jump } else { Kind::Drop };
        for tick in 0..LONGEST_TICKS {
            body.step(self.intent(tick), physics, skyline);
            arc.push(body.feet);
            match body.stance {
                Stance::Ground if has_left => {
                    return Some(Flight { kind, arc, lands_on: body.roof(skyline) });
                }
                Stance::Ground if body.velocity.x == 0.0 && tick > 0 => break,
                Stance::Ladder => kind = Kind::Ladder,
                Stance::Mantle(..) if kind != Kind::Ladder => kind = Kind::Ledge,
                _ => {}
            }
            has_left |= body.stance != Stance::Ground;
        }
        None
    }
}

impl Link {
    pub fn landing(&self) -> Vec2 {
        self.flight.arc[self.flight.arc.len() - 1]
    }

    pub fn seconds(&self) -> f32 {
        seconds(self.flight.arc.len() as u32)
    }

    /// The time that it loses against running the same distance.
    fn delay(&self) -> f32 {
        self.seconds() - (self.landing().x - self.take_off).abs() / RUN_SPEED
    }
}

impl Graph {
    pub fn new(skyline: Skyline, physics: Physics) -> Self {
        let mut links: Vec<Link> = Vec::new();
        for (from, roof) in skyline.0.iter().enumerate() {
            let starts =
                [(-1.0, roof.left), (1.0, roof.right)].into_iter().flat_map(|(way, edge)| {
                    let has_room = |before: &f32| before + RUN_UP + 0.5 < roof.right - roof.left;
                    TAKE_OFFS
                        .into_iter()
                        .filter(has_room)
                        .map(move |before| (way, edge - way * before))
                });
            for (way, take_off) in starts {
                for action in
                    HOLDS.into_iter().flat_map(|hold| STEERS.map(|steer| Move { way, hold, steer }))
                {
                    let attempt = |off: f32| {
                        action.rehearse(
                            Body::new(vec2(take_off + off, roof.top), way * RUN_SPEED),
                            physics,
                            &skyline,
                        )
                    };
                    let Some(flight) = attempt(0.0).filter(|flight| flight.lands_on != from) else {
                        continue;
                    };
                    if [-SLACK, SLACK]
                        .into_iter()
                        .all(|off| attempt(off).is_some_and(|it| it.lands_on == flight.lands_on))
                    {
                        keep_if_best(
                            &mut links,
                            Link { from, to: flight.lands_on, take_off, action, flight },
                        );
                    }
                }
            }
        }
        Self { skyline, physics, links }
    }

    /// Dijkstra's search over links, since the time to take one depends on where the last one landed.
    pub fn routes(&self, body: &Body) -> Routes {
        let (roof, mut is_done) = (body.roof(&self.skyline), vec![false; self.links.len()]);
        let mut times = vec![(f32::INFINITY, None); self.links.len()];
        let (mut here, mut last) = ((roof, body.feet.x, 0.0), None);
        loop {
            for (link, time) in self.links.iter().zip(&mut times).filter(|it| it.0.from == here.0) {
                let total = here.2 + (link.take_off - here.1).abs() / RUN_SPEED + link.seconds();
                *time = if total < time.0 { (total, last) } else { *time };
            }
            let open = (0..times.len()).filter(|&it| !is_done[it] && times[it].0.is_finite());
            let Some(next) = open.min_by(|&a, &b| times[a].0.total_cmp(&times[b].0)) else { break };
            (is_done[next], last) = (true, Some(next));
            here = (self.links[next].to, self.links[next].landing().x, times[next].0);
        }
        Routes(times, body.feet, roof)
    }

    pub fn heap_bytes(&self) -> usize {
        self.links.iter().map(|link| size_of::<Link>() + 8 * link.flight.arc.capacity()).sum()
    }
}

/// One link of each kind is kept between two roofs. Of two that lose the same time, that is the shorter.
fn keep_if_best(links: &mut Vec<Link>, new: Link) {
    let cost = |link: &Link| link.delay() + 0.05 * link.seconds();
    match links
        .iter_mut()
        .find(|it| (it.from, it.to, it.flight.kind) == (new.from, new.to, new.flight.kind))
    {
        Some(old) if cost(&new) < cost(old) => *old = new,
        Some(_) => {}
        None => links.push(new),
    }
}

impl Routes {
    /// The seconds to `x` on a roof, and the last link on the way.
    pub fn to(&self, roof: usize, x: f32, graph: &Graph) -> (f32, Option<usize>) {
        if roof == self.2 {
            return ((x - self.1.x).abs() / RUN_SPEED, None);
        }
        let arrivals = graph.links.iter().enumerate().filter(|it| it.1.to == roof);
        let each = arrivals.map(|(index, link)| {
            (self.0[index].0 + (x - link.landing().x).abs() / RUN_SPEED, Some(index))
        });
        each.filter(|it| it.0.is_finite())
            .min_by(|a, b| a.0.total_cmp(&b.0))
            .unwrap_or((f32::INFINITY, None))
    }

    /// The links up to `last`, in order.
    pub fn through(&self, last: Option<usize>) -> Vec<usize> {
        let mut links: Vec<_> = std::iter::successors(last, |&link| self.0[link].1).collect();
        links.reverse();
        links
    }
}
