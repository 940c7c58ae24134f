//! The words that brain files are written in: what each condition tests, and each action does.

use super::{Bot, Landmark};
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
    TowardsThreat "towards_threat" State "Heads for the nearest cell that could eat it; fails with none in sight",
    AwayFromThreat "away_from_threat" State "Runs from all the cells that could eat it; fails with none in sight",
    TowardsPrey "towards_prey" State "Heads for the nearest rival that it could eat; fails with none in sight",
    AwayFromPrey "away_from_prey" State "Leaves the nearest rival that it could eat; fails with none in sight",
    Intercept "intercept" State "Heads off the best catch, which promises the most mass for each second of a chase; fails if it could gain on none",
    TowardsFood "towards_food" State "Heads for the nearest food, safe or not; fails with none in sight",
    AwayFromFood "away_from_food" State "Leaves the nearest food; fails with none in sight",
    TowardsVirus "towards_virus" State "Heads for the nearest virus, even if it would burst; fails with none in sight",
    AwayFromVirus "away_from_virus" State "Leaves the nearest virus; fails with none in sight",
    TowardsWall "towards_wall" State [never_fails] "Heads for the nearest wall",
    AwayFromWall "away_from_wall" State [never_fails] "Leaves the nearest wall",
    TowardsTeammate "towards_teammate" State "Heads for the nearest bot with the same brain; fails with none in sight",
    AwayFromTeammate "away_from_teammate" State "Leaves the nearest bot with the same brain; fails with none in sight",
    Stop "stop" State [never_fails] "Lets go of the stick",
    Split "split" Action "Splits at the nearest smaller rival, or else ahead, and succeeds; fails if it is too small or has just split",
    Eject "eject" Action "Keeps its course and ejects mass, and succeeds; fails if it is too small",
    BiggerNear "bigger_near" Condition "A cell that could eat it is within its evade radius",
    Safe "safe" Condition "The opposite of bigger_near",
    PreyNear "prey_near" Condition "A cell that is worth chasing is within its hunt radius",
    NoPrey "no_prey" Condition "The opposite of prey_near",
    FoodNear "food_near" Condition "Food that is safe to fetch is within its food radius",
    NoFood "no_food" Condition "The opposite of food_near",
    CloserFood "closer_food" Condition "Some food is clearly nearer than any that it is heading for",
    IsSplit "is_split" Condition "It is in more than one piece",
    IsBig "is_big" Condition "It is about heavy enough to burst on a virus",
    TeammateBigger "teammate_bigger" Condition "The nearest bot in sight that has the same brain is heavy enough to eat it",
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
            Leaf::TowardsThreat => self.approach(Landmark::Threat),
            Leaf::AwayFromThreat => self.avoid(Landmark::Threat),
            Leaf::TowardsPrey => self.approach(Landmark::Prey),
            Leaf::AwayFromPrey => self.avoid(Landmark::Prey),
            Leaf::Intercept => self.approach(Landmark::Catch),
            Leaf::TowardsFood => self.approach(Landmark::Food),
            Leaf::AwayFromFood => self.avoid(Landmark::Food),
            Leaf::TowardsVirus => self.approach(Landmark::Virus),
            Leaf::AwayFromVirus => self.avoid(Landmark::Virus),
            Leaf::TowardsWall => self.approach(Landmark::Wall),
            Leaf::AwayFromWall => self.avoid(Landmark::Wall),
            Leaf::TowardsTeammate => self.approach(Landmark::Teammate),
            Leaf::AwayFromTeammate => self.avoid(Landmark::Teammate),
            Leaf::Stop => {
                self.stop();
                Status::Running
            }
            Leaf::Split => self.try_split().into(),
            Leaf::Eject => self.try_eject().into(),
            Leaf::BiggerNear => self.blackboard.threat.is_some().into(),
            Leaf::Safe => self.blackboard.threat.is_none().into(),
            Leaf::PreyNear => self.blackboard.prey.is_some().into(),
            Leaf::NoPrey => self.blackboard.prey.is_none().into(),
            Leaf::FoodNear => self.blackboard.nearest_food.is_some().into(),
            Leaf::NoFood => self.blackboard.nearest_food.is_none().into(),
            Leaf::CloserFood => self.sees_closer_food().into(),
            Leaf::IsSplit => (self.senses.me.count > 1).into(),
            Leaf::IsBig => self.fears_viruses().into(),
            Leaf::TeammateBigger => {
                let teammate = self.sight(Landmark::Teammate);
                teammate.is_some_and(|cell| self.rules.can_eat(cell.mass, self.me().mass)).into()
            }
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
