//! The words that brain files are written in: what each condition tests, and each action does.

use super::Bot;
use crate::ai::tree::Status;
use crate::mind::brain::leaves;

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
        let (threat, prey, food) = (self.board.threat, self.board.prey, self.board.nearest_food);
        let running = |acted: Option<()>| acted.map_or(Status::Failure, |()| Status::Running);
        let holds = match leaf {
            Leaf::Wander => {
                self.wander();
                return Status::Running;
            }
            Leaf::SeekFood => {
                if self.sees_closer_food() {
                    self.board.meal = food;
                }
                return running(self.board.meal.map(|meal| self.seek_food(meal)));
            }
            Leaf::Pursue => return running(prey.map(|prey| self.pursue(prey))),
            Leaf::Evade => return running(threat.map(|threat| self.evade(threat))),
            Leaf::Pounce => prey.filter(|&it| self.pounce(it)).map(|it| self.pursue(it)).is_some(),
            Leaf::Dash => threat.filter(|&it| self.dash(it)).map(|it| self.evade(it)).is_some(),
            Leaf::PreferBig => {
                self.board.prefers_big = true;
                true
            }
            Leaf::BiggerNear => threat.is_some(),
            Leaf::Safe => threat.is_none(),
            Leaf::PreyNear => prey.is_some(),
            Leaf::NoPrey => prey.is_none(),
            Leaf::FoodNear => food.is_some(),
            Leaf::NoFood => food.is_none(),
            Leaf::CloserFood => self.sees_closer_food(),
            Leaf::IsSplit => self.me.cells > 1,
            Leaf::IsBig => self.fears_viruses(),
        };
        holds.into()
    }
}
