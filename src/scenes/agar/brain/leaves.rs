//! The words that brain files are written in: what each condition tests, and each action does.

use super::Bot;
use crate::ai::tree::Status;
use crate::mind::brain::leaves;

// This declares `enum Leaf`. Each row has a variant, its word in a brain file, its role, and its help.
// A `State` is an action that a state machine may use too. See `mind::brain::Role`.
leaves! {
    Wander "wander" State [never_fails] "Roams at random",
    SeekFood "seek_food" State "Heads for the nearest safe food; fails if there is none",
    Pursue "pursue" State "Heads off the prey; fails if there is none. As a state, it also pounces",
    Evade "evade" State "Runs from the threat; fails if there is none. As a state, it also dashes",
    Pounce "pounce" Action "Splits at the prey and succeeds, if that is safe and would land",
    Dash "dash" Action "Ejects mass to run faster and succeeds, if the threat is about to bite",
    PreferBig "prefer_big" Action [never_fails] "Has its next prey picked for size as well as nearness, and succeeds",
    BiggerNear "bigger_near" Condition "A cell that could eat it is within its evade radius",
    Safe "safe" Condition "The opposite of bigger_near",
    PreyNear "prey_near" Condition "A cell that is worth chasing is within its hunt radius",
    NoPrey "no_prey" Condition "The opposite of prey_near",
    FoodNear "food_near" Condition "Food that is safe to fetch is within its food radius",
    NoFood "no_food" Condition "The opposite of food_near",
    CloserFood "closer_food" Condition "Some food is clearly nearer than any that it is heading for",
    IsSplit "is_split" Condition "It is in more than one piece",
    IsBig "is_big" Condition "It is about heavy enough to burst on a virus",
}

impl Bot<'_> {
    /// Tests a condition, or carries an action on for one tick.
    pub fn perform(&mut self, leaf: Leaf) -> Status {
        match leaf {
            Leaf::Wander => self.wander_leaf(),
            Leaf::SeekFood => self.seek_food_leaf(),
            Leaf::Pursue => self.pursue_leaf(),
            Leaf::Evade => self.evade_leaf(),
            Leaf::Pounce => self.pounce_leaf(),
            Leaf::Dash => self.dash_leaf(),
            Leaf::PreferBig => {
                self.blackboard.prefers_big = true;
                Status::Success
            }
            Leaf::BiggerNear => self.blackboard.threat.is_some().into(),
            Leaf::Safe => self.blackboard.threat.is_none().into(),
            Leaf::PreyNear => self.blackboard.prey.is_some().into(),
            Leaf::NoPrey => self.blackboard.prey.is_none().into(),
            Leaf::FoodNear => self.blackboard.nearest_food.is_some().into(),
            Leaf::NoFood => self.blackboard.nearest_food.is_none().into(),
            Leaf::CloserFood => self.sees_closer_food().into(),
            Leaf::IsSplit => (self.senses.me.count > 1).into(),
            Leaf::IsBig => self.fears_viruses().into(),
        }
    }

    fn wander_leaf(&mut self) -> Status {
        self.wander();
        Status::Running
    }

    fn seek_food_leaf(&mut self) -> Status {
        if self.sees_closer_food() {
            self.blackboard.meal = self.blackboard.nearest_food;
        }
        let Some(meal) = self.blackboard.meal else { return Status::Failure };
        self.seek_food(meal);
        Status::Running
    }

    fn pursue_leaf(&mut self) -> Status {
        let Some(prey) = self.blackboard.prey else { return Status::Failure };
        self.pursue(prey);
        Status::Running
    }

    fn evade_leaf(&mut self) -> Status {
        let Some(threat) = self.blackboard.threat else { return Status::Failure };
        self.evade(threat);
        Status::Running
    }

    fn pounce_leaf(&mut self) -> Status {
        let Some(prey) = self.blackboard.prey else { return Status::Failure };
        if !self.try_pounce(prey) {
            return Status::Failure;
        }
        self.pursue(prey);
        Status::Success
    }

    fn dash_leaf(&mut self) -> Status {
        let Some(threat) = self.blackboard.threat else { return Status::Failure };
        if !self.try_dash(threat) {
            return Status::Failure;
        }
        self.evade(threat);
        Status::Success
    }
}
