//! The words that a pilot's brain file is written in.

use super::Bot;
use crate::ai::fsm::States;
use crate::ai::tree::{Leaves, Status};
use crate::mind::brain::leaves;

// This declares `enum Leaf`. Each row has a variant, its word in a brain file, its role, and its help.
// A `State` is an action that a state machine may use too. See `mind::brain::Role`.
leaves! {
    Chase "chase" State "Turns to the lead point, and boosts if it is far; fails with no target",
    Engage "engage" State "Picks a target if it needs one, chases it, and shoots or sidesteps",
    Dodge "dodge" State "Turns out of the path of the incoming round; fails if there is none",
    Swerve "swerve" State "Turns away from what it would hit; fails if there is nothing",
    TurnBack "turn_back" State [never_fails] "Heads for the middle of the arena",
    BreakOff "break_off" State [never_fails] "Boosts away for a moment, to come round again",
    Idle "idle" State [never_fails] "Flies straight on",
    TowardsEnemy "towards_enemy" State "Turns to the nearest enemy; fails with none",
    AwayFromEnemy "away_from_enemy" State "Turns from the nearest enemy; fails with none",
    TowardsAlly "towards_ally" State "Turns to the nearest friend; fails with none",
    AwayFromAlly "away_from_ally" State "Turns from the nearest friend; fails with none",
    Boost "boost" State [never_fails] "Holds the boost button down",
    PickTarget "pick_target" Action "Takes the enemy with the fewest attackers, then the nearest, and succeeds",
    JoinAttack "join_attack" Action "Takes its partner's target, or as first of a pair, a free one near its leader's; fails with no leader",
    Fire "fire" Action [never_succeeds] "Tracks the lead point and fires; fails with no target",
    Sidestep "sidestep" Action [never_succeeds] "Tracks while sliding clear of the ally; fails if none is in the line",
    NeedsTarget "needs_target" Condition "It has none, its own has too many attackers, or it is time to look again",
    CrashAhead "crash_ahead" Condition "It is on course to hit a ship or an asteroid",
    Incoming "incoming" Condition "A round is on course to hit it, and there is time to dodge",
    NearEdge "near_edge" Condition "It is close to the edge of the arena",
    TooClose "too_close" Condition "Its target is too near to turn to, or it is already breaking off",
    Facing "facing" Condition "The lead point is within range, and roughly ahead",
    OnTarget "on_target" Condition "The lead point is within range and the guns' swing, with no rock between",
    AllyInLine "ally_in_line" Condition "A round fired now could meet an ally",
    AllClear "all_clear" Condition "None of crash_ahead, incoming, near_edge and too_close holds",
    NoEnemy "no_enemy" Condition "The other fleet has no ship left",
}

impl Leaves<Leaf> for Bot<'_> {
    fn run(&mut self, leaf: Leaf) -> Status {
        match leaf {
            Leaf::Chase => self.chase(),
            Leaf::Engage => self.engage(),
            Leaf::Dodge => self.dodge(),
            Leaf::Swerve => self.swerve(),
            Leaf::TurnBack => self.turn_back(),
            Leaf::BreakOff => self.break_off(),
            Leaf::Idle => Status::Running,
            Leaf::TowardsEnemy => self.approach(self.senses.team.other()),
            Leaf::AwayFromEnemy => self.retreat_from(self.senses.team.other()),
            Leaf::TowardsAlly => self.approach(self.senses.team),
            Leaf::AwayFromAlly => self.retreat_from(self.senses.team),
            Leaf::Boost => self.boost(),
            Leaf::PickTarget => self.pick_target(),
            Leaf::JoinAttack => self.join_attack(),
            Leaf::Fire => self.fire(),
            Leaf::Sidestep => self.step_aside(),
            Leaf::NeedsTarget => self.needs_target().into(),
            Leaf::CrashAhead => self.memory.obstacle.is_some().into(),
            Leaf::Incoming => self.memory.incoming.is_some().into(),
            Leaf::NearEdge => self.memory.is_near_edge.into(),
            Leaf::TooClose => self.is_too_close().into(),
            Leaf::Facing => self.is_facing().into(),
            Leaf::OnTarget => self.is_on_target().into(),
            Leaf::AllyInLine => self.ally_in_line().is_some().into(),
            Leaf::AllClear => {
                let dangers = [Leaf::CrashAhead, Leaf::Incoming, Leaf::NearEdge, Leaf::TooClose];
                dangers.into_iter().all(|danger| self.run(danger) == Status::Failure).into()
            }
            Leaf::NoEnemy => (self.senses.enemies_left() == 0).into(),
        }
    }
}

/// A state machine can use the same words as a tree.
impl States<Leaf, Leaf> for Bot<'_> {
    fn holds(&mut self, condition: Leaf) -> bool {
        self.run(condition) == Status::Success
    }

    fn update(&mut self, state: Leaf) {
        self.run(state);
    }
}
