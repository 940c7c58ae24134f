//! The words that a survivor's brain file is written in.

use super::landmarks::Landmark;
use super::{Blackboard, Doing};
use crate::ai::fsm::States;
use crate::ai::tree::{Leaves, Status};
use crate::mind::brain::leaves;
use crate::scenes::zombies::brain::{Hands, ItemKind, bag};

// This declares `enum Leaf`. Each row has a variant, its word in a brain file, its role, and its help.
// A `State` is an action that a state machine may use too. See `mind::brain::Role`.
leaves! {
    LeavePurge "leave_purge" State "Takes the shortest way out of a purge zone; fails if it is in none",
    TurnRound "turn_round" State "Runs on while it turns to find what bit it",
    Shoot "shoot" State "Backs away from the threat, and fires when on target; fails with no threat",
    Flee "flee" State "Takes a safe way from the threat, towards its errand if it can; fails with none",
    StepAside "step_aside" State [never_fails] "Gives up its errand, and walks a few metres in a straight line",
    Fetch "fetch" State "Goes for the item most worth the walk, seen or remembered; fails with none",
    Search "search" State "Sweeps each room of the house that is due; fails with none",
    Explore "explore" State "Walks to the nearest square that it has not seen; fails with none",
    MakeRound "make_round" State "Heads for the house most worth revisiting; fails if it knows none",
    Wander "wander" State [never_fails] "Walks to one random place after another",
    Grab "grab" State "Takes the nearest item in sight, if it has room; fails otherwise",
    FireAhead "fire_ahead" State "Stands, turns to the nearest zombie in sight, and fires; fails with none",
    TowardsZombie "towards_zombie" State "Walks to the nearest zombie that it sees or remembers; fails with none",
    AwayFromZombie "away_from_zombie" State "Runs straight from that zombie, walls or no walls; fails with none",
    TowardsHouse "towards_house" State "Walks to the middle of the nearest house that it knows; fails with none",
    AwayFromHouse "away_from_house" State "Walks straight from that house; fails with none",
    AwayFromPurge "away_from_purge" State "Runs straight from the nearest purge zone that it knows; fails with none",
    LookRound "look_round" State [never_fails] "Stands, and turns on the spot",
    Heal "heal" Action "Uses a medkit that will not be wasted, or any if near death; fails otherwise",
    Eat "eat" Action "Eats food that will not be wasted, or any if starving; fails otherwise",
    Discard "tidy" Action "Destroys any garbage that it holds; fails with none",
    InPurge "in_purge" Condition "It is in a purge zone, or on the edge of one",
    Bitten "bitten" Condition "It has just been bitten by something that it has not seen",
    Threatened "threatened" Condition "A zombie is coming for it, and is near",
    Cornered "cornered" Condition "It is threatened, and cannot get away",
    Stuck "stuck" Condition "It has got nowhere for a few seconds",
    Armed "armed" Condition "It has a gun",
    WantsItem "wants_item" Condition "It knows of an item that is worth the walk",
    HouseDue "house_due" Condition "It is near a house that it has not searched for a good while",
    Unmapped "unmapped" Condition "It has not seen all of the town",
    SeesItem "sees_item" Condition "An item is in sight",
    SeesZombie "sees_zombie" Condition "A zombie is in sight",
    Safe "safe" Condition "None of in_purge, bitten and threatened holds",
}

impl Leaves<Leaf> for Blackboard<'_> {
    fn run(&mut self, leaf: Leaf) -> Status {
        let senses = self.senses;
        match leaf {
            Leaf::LeavePurge => self.leave_purge(),
            Leaf::TurnRound => self.turn_round(),
            Leaf::Shoot => self.shoot(),
            Leaf::Flee => self.flee(),
            Leaf::StepAside => self.step_aside(),
            Leaf::Fetch => self.fetch(),
            Leaf::Search => self.search(),
            Leaf::Explore => self.explore(),
            Leaf::MakeRound => self.make_round(),
            Leaf::Wander => self.wander(),
            Leaf::Grab => self.grab(),
            Leaf::FireAhead => self.fire_ahead(),
            Leaf::TowardsZombie => {
                self.approach(Landmark::Zombie, "its brain chose the nearest zombie")
            }
            Leaf::AwayFromZombie => {
                self.retreat_from(Landmark::Zombie, "its brain chose to leave a zombie")
            }
            Leaf::TowardsHouse => {
                self.approach(Landmark::House, "its brain chose the nearest house")
            }
            Leaf::AwayFromHouse => {
                self.retreat_from(Landmark::House, "its brain chose to leave a house")
            }
            Leaf::AwayFromPurge => {
                self.retreat_from(Landmark::Purge, "its brain chose to leave a purge zone")
            }
            Leaf::LookRound => self.look_round(),

            Leaf::Heal => {
                self.use_hands(bag::heal(senses), Doing::Heal, "it is hurt enough to need a medkit")
            }
            Leaf::Eat => {
                self.use_hands(bag::eat(senses), Doing::Eat, "it is hungry enough to need a meal")
            }
            Leaf::Discard => {
                let why = "with garbage gone, something better can appear";
                self.use_hands(bag::discard_garbage(senses), Doing::Discard, why)
            }

            Leaf::InPurge => self.purge_overhead().is_some().into(),
            Leaf::Bitten => self.plans.surprise.is_some().into(),
            Leaf::Threatened => self.threat.is_some().into(),
            Leaf::Cornered => self.why_cornered().is_some().into(),
            Leaf::Stuck => self.is_stuck().into(),
            Leaf::Armed => (bag::supply(senses, ItemKind::Gun) > 0).into(),
            Leaf::WantsItem => self.wanted_item().is_some().into(),
            Leaf::HouseDue => self.due_house().is_some().into(),
            Leaf::Unmapped => (!self.memory.unmapped.is_empty()).into(),
            Leaf::SeesItem => (!senses.items.is_empty()).into(),
            Leaf::SeesZombie => (!senses.zombies.is_empty()).into(),
            Leaf::Safe => {
                let dangers = [Leaf::InPurge, Leaf::Bitten, Leaf::Threatened];
                dangers.into_iter().all(|danger| !self.holds(danger)).into()
            }
        }
    }
}

impl Blackboard<'_> {
    /// An action that takes only this tick. It fails if there is nothing for the hands to do.
    fn use_hands(&mut self, hands: Option<Hands>, doing: Doing, why: &'static str) -> Status {
        if hands.is_none() {
            return Status::Failure;
        }
        self.action.hands = hands;
        self.doing = doing;
        self.why = why;
        Status::Success
    }
}

/// A state machine uses the same leaves as a tree.
impl States<Leaf, Leaf> for Blackboard<'_> {
    fn holds(&mut self, condition: Leaf) -> bool {
        self.run(condition) == Status::Success
    }

    fn update(&mut self, state: Leaf) {
        self.run(state);
    }
}
