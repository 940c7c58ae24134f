//! The forces that a bot asks for in one tick. It steers by them, and the X-ray draws them.

use crate::ai::steering::Vector;
use crate::mind::thought::Tone;
use glam::Vec2;

/// What a force is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    AvoidScenery,
    AvoidAgents,
    Separate,
    /// The hero's wariness of hunters.
    KeepAway,
    /// The push away from the doorway's pillars.
    Dislike,
    Seek,
    Pursue,
    CutOff,
    Flee,
    Evade,
    Hide,
    Wander,
    /// It is not a force at all, but a velocity.
    Kinematic,
    Arrive,
    Brake,
    MatchVelocity,
    Interpose,
    KeepStation,
    FollowPath,
    Collect,
    Goal,
}

impl Behaviour {
    /// Its name in traces, and on its arrow.
    pub fn name(self) -> &'static str {
        match self {
            Self::AvoidScenery => "avoid",
            Self::AvoidAgents => "sidestep",
            Self::Separate => "separate",
            Self::Dislike => "dislike",
            Self::Seek => "seek",
            Self::Pursue => "pursue",
            Self::CutOff => "cut off",
            Self::Flee => "flee",
            Self::Evade | Self::KeepAway => "evade",
            Self::Hide => "hide",
            Self::Wander => "wander",
            Self::Kinematic => "velocity",
            Self::Arrive => "arrive",
            Self::Brake => "brake",
            Self::MatchVelocity => "match",
            Self::Interpose => "interpose",
            Self::KeepStation => "keep station",
            Self::FollowPath => "follow",
            Self::Collect => "collect",
            Self::Goal => "goal",
        }
    }

    pub fn tone(self) -> Tone {
        match self {
            Self::AvoidScenery | Self::Dislike => Tone::Danger,
            Self::AvoidAgents | Self::Separate | Self::KeepAway => Tone::Warning,
            Self::Brake => Tone::Quiet,
            _ => Tone::Own,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub behaviour: Behaviour,
    pub wanted: Vec2,
    /// What came of that, once it was combined with the others.
    pub used: Vec2,
}

/// The place that a bot is heading for.
#[derive(Clone, Copy, Debug)]
pub struct Aim {
    pub place: Vec2,
    pub marker: Marker,
}

/// How an aim is shown.
#[derive(Clone, Copy, Debug)]
pub enum Marker {
    Plain,
    Labelled(&'static str),
    WanderCircle,
}

#[derive(Clone, Default)]
pub struct Plan {
    /// Most urgent first.
    pub requests: Vec<Request>,
    pub aim: Option<Aim>,
    pub total: Vec2,
}

impl Plan {
    pub fn clear(&mut self) {
        self.requests.clear();
        self.aim = None;
    }

    pub fn ask(&mut self, behaviour: Behaviour, wanted: Vec2) {
        self.requests.push(Request { behaviour, wanted, used: wanted });
    }

    pub fn aim_at(&mut self, place: Vec2, marker: Marker) {
        self.aim = Some(Aim { place, marker });
    }

    /// The behaviour that had the most say. Of equals, it is the more urgent.
    pub fn strongest(&self) -> Option<Behaviour> {
        // `max_by` keeps the last of equals, so the list is read backwards.
        let least_urgent_first = self.requests.iter().rev();
        let request =
            least_urgent_first.max_by(|a, b| a.used.magnitude().total_cmp(&b.used.magnitude()))?;
        Some(request.behaviour)
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(&self.requests[..])
    }
}
