//! The behaviour-tree bot: the same urges as the state machine, ranked by their place in a tree.

use super::Bot;
use crate::ai::tree::{Leaves, Memory, Node, Status, Tree};
use crate::sim::thought::{Panel, TreeRow};

pub type Design = Tree<Leaf>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaf {
    BiggerNear,
    PreyNear,
    FoodNear,
    /// Evades while ejecting mass. Fails unless the threat is about to bite.
    Dash,
    Evade,
    /// Splits at the prey. Fails unless that would be safe and would land.
    Pounce,
    Pursue,
    SeekFood,
    Wander,
}

impl Leaf {
    /// Its name, and whether it is a condition.
    fn describe(self) -> (&'static str, bool) {
        match self {
            Self::BiggerNear => ("bigger_near", true),
            Self::PreyNear => ("prey_near", true),
            Self::FoodNear => ("food_near", true),
            Self::Dash => ("dash", false),
            Self::Evade => ("evade", false),
            Self::Pounce => ("pounce", false),
            Self::Pursue => ("pursue", false),
            Self::SeekFood => ("seek_food", false),
            Self::Wander => ("wander", false),
        }
    }
}

pub fn design() -> Design {
    use Leaf::*;
    let leaf = Node::leaf;
    let either = |first, second| Node::selector([leaf(first), leaf(second)]);
    let root = Node::selector([
        Node::sequence([leaf(BiggerNear), either(Dash, Evade)]).named("Evade"),
        Node::sequence([leaf(PreyNear), either(Pounce, Pursue)]).named("Hunt"),
        Node::sequence([leaf(FoodNear), leaf(SeekFood)]).named("Eat"),
        leaf(Wander).named("Wander"),
    ]);
    Tree::new(root).expect("the shipped tree is valid")
}

impl Leaves<Leaf> for Bot<'_> {
    fn run(&mut self, leaf: Leaf) -> Status {
        let (threat, prey) = (self.board.threat, self.board.prey);
        let acted = match leaf {
            Leaf::BiggerNear => return threat.is_some().into(),
            Leaf::PreyNear => return prey.is_some().into(),
            Leaf::FoodNear => return self.board.nearest_food.is_some().into(),
            Leaf::Dash => {
                threat.filter(|&threat| self.dash(threat)).map(|threat| self.evade(threat))
            }
            Leaf::Evade => threat.map(|threat| self.evade(threat)),
            Leaf::Pounce => prey.filter(|&prey| self.pounce(prey)).map(|prey| self.pursue(prey)),
            Leaf::Pursue => prey.map(|prey| self.pursue(prey)),
            Leaf::SeekFood => {
                if self.sees_closer_food() {
                    self.board.meal = self.board.nearest_food;
                }
                self.board.meal.map(|meal| self.seek_food(meal))
            }
            Leaf::Wander => {
                self.wander();
                Some(())
            }
        };
        acted.map_or(Status::Failure, |()| Status::Running)
    }

    fn halt(&mut self, leaf: Leaf) {
        if leaf == Leaf::SeekFood {
            self.board.meal = None;
        }
    }
}

pub fn think(
    tree: &Design,
    memory: &mut Option<Memory>,
    bot: &mut Bot,
    watched: bool,
) -> Option<Panel> {
    let (memory, now) = (memory.get_or_insert_with(|| tree.memory()), bot.tick);
    bot.appraise(&bot.rules.tree);
    if !watched {
        tree.tick(memory, bot, now);
        return None;
    }
    let mut rows = TreeRow::list(tree, Leaf::describe);
    tree.tick_observed(memory, bot, now, |id, status| rows[id].status = Some(status));
    Some(Panel::Tree(rows))
}
