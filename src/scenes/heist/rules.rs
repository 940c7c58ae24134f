//! The numbers of the game, and the words of its rules. Distances are in tiles.

use crate::ai::rules::Symbol;
use crate::ai::sense::Eyes;
use crate::common::identity::{Badge, Identity};
use crate::common::params::Param;
use crate::sim::{Setup, ticks};

pub const PARAMS: &[Param] = &[
    Param::choice("search", 0, &["map", "random"], "How guards choose where to look for you"),
    Param::switch("radio", true, "Whether guards share what they find"),
    Param::number("sight", 6.8, [2.0, 14.0], "How many tiles a guard sees in the light"),
    Param::number("view_angle", 80.0, [20.0, 240.0], "The width of a guard's cone, in degrees"),
    Param::number("hearing", 1.0, [0.0, 3.0], "How far sounds carry to a guard"),
    Param::number("suspicion", 1.0, [0.1, 5.0], "How fast the sight of you builds suspicion"),
    Param::number("odds.stay", 87.0, [0.0, 100.0], "Odds that a guard at its post stays there"),
    Param::number("odds.patrol", 10.0, [0.0, 100.0], "Odds that it goes on patrol"),
    Param::number("odds.coffee", 3.0, [0.0, 100.0], "Odds that it fetches a coffee"),
    Param::switch(
        "xray.rete",
        false,
        "Whether X-ray shows the Rete network in place of the reasons",
    )
    .view_only(),
    Param::count("round_seconds", 150, [10, 1200], "How long until morning"),
    Param::count(
        "lives",
        2,
        [1, 9],
        "Catches that end the round. After any other, the thief starts again",
    ),
];

crate::mind::brain::leaves! {
    SeesThief "sees_thief" Fact(1) "ROOM: it sees the thief there, and is sure",
    Tracking "tracking" Fact(1) "ROOM: a guard saw the thief there a moment ago",
    LostThief "lost_thief" Fact(1) "ROOM: the thief was last seen there, in the last 30 s",
    Glimpsed "glimpsed" Fact(1) "ROOM: it saw something move there",
    Heard "heard" Fact(1) "ROOM: it heard something there",
    Open "open" Fact(1) "DOOR: it was seen open",
    GuardOpened "guard_opened" Fact(1) "DOOR: one of the staff opened it",
    Missing "missing" Fact(1) "JEWEL: its case was seen empty",
    Reported "reported" Fact(1) "JEWEL: the alarm has been sounded for it",
    Dark "dark" Fact(1) "ROOM: its lights were seen out",
    Tripped "tripped" Fact(1) "TRIGGER: its bell has rung",
    Checked "checked" Fact(1) "ROOM: a guard has looked there since the last clue",
    In "in" Fact(2) "THING ROOM: a door, jewel or trigger is in that room",
    Nearest "nearest" Fact(1) "ROOM: no other guard is nearer to it",
    NearestAlarm "nearest_alarm" Fact(0) "No other guard is nearer to the alarm",
    AlarmOn "alarm_on" Fact(0) "The alarm is ringing",
    Intruder "intruder" Conclusion(0) "Puts it on edge: it patrols more, and takes no coffee",
    Chase "chase" Conclusion(0) "Offers the goal of catching the thief",
    Search "search" Conclusion(0) "Offers the goal of hunting for the thief",
    RaiseAlarm "raise_alarm" Conclusion(0) "Offers the goal of sounding the alarm",
    Investigate "investigate" Conclusion(1) "ROOM: offers the goal of taking a look there",
    Relight "relight" Conclusion(1) "ROOM: offers the goal of restoring its lights",
}

/// What a fact can be about. The symbols of things lie above those of any words.
#[derive(Clone, Copy)]
pub enum Thing {
    Room = 1,
    Door,
    Jewel,
    Trigger,
}

impl Thing {
    pub fn number(self, index: usize) -> Symbol {
        (self as Symbol) << 16 | index as Symbol
    }

    pub fn of(symbol: Symbol) -> Option<(Self, usize)> {
        let kind = [Self::Room, Self::Door, Self::Jewel, Self::Trigger]
            .get(((symbol >> 16) as usize).checked_sub(1)?)
            .copied();
        Some((kind?, (symbol & 0xFFFF) as usize))
    }
}

pub const THIEF: Identity =
    Identity { kind: "thief", label: "THIEF", title: "Thief", badge: Badge::Guest(3) };
pub const GUARD: Identity =
    Identity { kind: "guard", label: "GUARD", title: "Rules and planner", badge: Badge::Square };
pub const PORTER: Identity =
    Identity { kind: "porter", label: "PORTER", title: "Night porter", badge: Badge::Triangle };
pub const SECURITY: Identity =
    Identity { kind: "guards", label: "SECURITY", title: "The guards", badge: Badge::Square };

/// Everyone looks and thinks this often.
pub const THINK_TICKS: u32 = 6;
pub const THINK_SECONDS: f32 = THINK_TICKS as f32 * crate::sim::DT;
pub const RADIUS: f32 = 0.3;
/// In tiles a second: walking, and running.
pub const THIEF_SPEEDS: [f32; 2] = [2.7, 5.0];
pub const GUARD_SPEEDS: [f32; 2] = [1.7, 3.0];

#[derive(Clone)]
pub struct Rules {
    pub searches_by_map: bool,
    pub has_radio: bool,
    pub eyes: Eyes,
    pub hearing: f32,
    pub suspicion: f32,
    pub odds: [f32; 3],
    pub shows_rete: bool,
    pub round_ticks: u32,
    pub lives: u32,
}

impl Rules {
    pub fn new(setup: &Setup) -> Self {
        let params = &setup.params;
        Self {
            searches_by_map: params.count("search") == 0,
            has_radio: params.switch("radio"),
            eyes: Eyes::new(params.number("sight"), params.number("view_angle").to_radians()),
            hearing: params.number("hearing"),
            suspicion: params.number("suspicion"),
            odds: ["odds.stay", "odds.patrol", "odds.coffee"].map(|name| params.number(name)),
            shows_rete: params.switch("xray.rete"),
            round_ticks: ticks(params.number("round_seconds")),
            lives: params.count("lives"),
        }
    }

    pub fn eyes_of(&self, is_porter: bool) -> Eyes {
        let mut eyes = self.eyes;
        eyes.range *= if is_porter { 0.5 } else { 1.0 };
        eyes
    }
}
