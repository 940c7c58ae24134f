//! The limits of history, on a toy world. The registry's tests rewind the real ones.

use super::*;
use crate::common::identity::Identity;
use crate::common::params::ParamValues;
use crate::mind::thought::Tone;
use crate::sim::Agent;
use crate::sim::input::Stick;
use crate::sim::report::{Report, Standing};
use glam::{Vec2, Vec3};

/// One player, who walks a unit a tick.
#[derive(Clone)]
struct Walk {
    tick: u32,
    position: Vec2,
    length: Option<u32>,
    bytes: usize,
}

impl Sim for Walk {
    fn step(&mut self, input: &Input, _: &mut Output) {
        self.tick += 1;
        self.position += input.players[0].movement.get();
    }
    fn retune(&mut self, _: &Setup) {}
    fn tick(&self) -> u32 {
        self.tick
    }
    fn length(&self) -> Option<u32> {
        self.length
    }
    fn finished(&self) -> bool {
        Some(self.tick) == self.length
    }
    fn failure(&self) -> Option<&str> {
        None
    }
    fn roll(&self) -> &crate::sim::outside::Roll {
        unreachable!("a timeline knows nothing of programs")
    }
    fn wants_haste(&self) -> bool {
        false
    }
    fn merit(&self, _: &crate::sim::report::Standing) -> crate::sim::report::Merit {
        [0.0; 3]
    }
    fn creation(&self) -> Option<String> {
        None
    }
    fn revision(&self) -> crate::sim::Revision {
        Default::default()
    }
    fn ticks_played(&self, _: Identity) -> u32 {
        self.tick
    }
    fn tie_break(&self) -> Option<&'static str> {
        None
    }
    fn everyone(&self) -> Vec<Agent> {
        self.agents()
    }
    fn favourite(&self) -> Option<AgentId> {
        None
    }
    fn contains(&self, _: Vec3) -> bool {
        true
    }
    fn who(&self, _: AgentId) -> Option<Identity> {
        Some(Identity::PLAYER)
    }
    fn agents(&self) -> Vec<Agent> {
        let who = Identity::PLAYER;
        let position = self.position.extend(0.0);
        let velocity = Vec3::ZERO;
        let player = Some(0);
        let doing = "play";
        let tone = Tone::Player;
        vec![Agent { id: 0, who, player, position, velocity, radius: 1.0, doing, tone }]
    }
    fn standings(&self) -> Vec<Standing> {
        Vec::new()
    }
    fn report(&self) -> Report {
        Report { winner: None, metrics: Vec::new() }
    }
    fn hash(&self) -> u64 {
        self.position.x.to_bits().into()
    }
    fn fork(&self) -> Box<dyn Sim> {
        Box::new(self.clone())
    }
    fn bytes(&self) -> usize {
        self.bytes
    }
}

fn timeline(length: Option<u32>, bytes: usize) -> Timeline {
    let setup = Setup {
        resets: 0,
        params: ParamValues::defaults(&[]),
        brains: Vec::new(),
        mode: 0,
        level: crate::sim::level::AnyLevel::new(()),
        seed: 0,
        players: 1,
    };
    Timeline::new(Box::new(Walk { tick: 0, position: Vec2::ZERO, length, bytes }), setup.into())
}

fn walk(timeline: &mut Timeline, way: Vec2, ticks: u32) {
    let mut input = Input::default();
    let setup = Arc::clone(&timeline.now.setup);
    input.players[0].movement = Stick::new(way);
    for _ in 0..ticks {
        timeline.step(&input, &setup, &mut Output::default());
        assert!(timeline.bytes() <= BUDGET);
    }
}

fn position_at(timeline: &mut Timeline, tick: u32) -> Vec2 {
    timeline.seek(tick, None);
    timeline.sim().agents()[0].position.truncate()
}

#[test]
fn a_round_is_kept_whole_and_an_endless_one_for_ten_minutes() {
    let hour = ticks(3600.0);
    let [mut round, mut endless] = [Some(hour), None].map(|length| timeline(length, 80_000));
    walk(&mut round, Vec2::X, hour);
    walk(&mut endless, Vec2::X, hour);
    assert_eq!(round.span(), [0, hour]);
    assert!((ticks(600.0)..=ticks(602.0)).contains(&(hour - endless.first_tick())));
    assert!(!round.is_cut_short() && !endless.is_cut_short());
}

#[test]
fn a_large_world_keeps_a_shorter_history_and_says_so() {
    let mut timeline = timeline(Some(10_800), 5_000_000);
    walk(&mut timeline, Vec2::X, 10_800);
    // Eight keyframes fit, two seconds apart.
    assert_eq!((timeline.span(), timeline.is_cut_short()), ([9961, 10_800], true));
    assert_eq!(position_at(&mut timeline, 0).x, 9961.0);
}

#[test]
fn looking_back_changes_nothing_but_resuming_leaves_a_ghost() {
    let mut timeline = timeline(None, 0);
    walk(&mut timeline, Vec2::X, 600);
    assert_eq!(
        [100, 600, 240].map(|tick| position_at(&mut timeline, tick).x),
        [100.0, 600.0, 240.0]
    );
    assert!(!timeline.is_altered() && timeline.story().ghost.is_empty());

    walk(&mut timeline, Vec2::Y, 60);
    let at_300 =
        |frames: &Log<Frame>| frames.at(300).unwrap().of(0).unwrap().position.truncate().to_array();
    let story = timeline.story();
    assert_eq!([at_300(&story.frames), at_300(&story.ghost)], [[240.0, 60.0], [300.0, 0.0]]);
    assert!(timeline.is_altered() && timeline.span() == [0, 300]);
    assert_eq!(position_at(&mut timeline, 250).to_array(), [240.0, 10.0]);
}
