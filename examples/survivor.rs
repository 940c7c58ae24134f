//! A survivor that jogs from house to house, and eats what it finds on the way.
//!
//! ```sh
//! cargo run --release --example survivor                    # watch it
//! cargo run --release --example survivor -- tournament zombies --seeds 1..20
//! ```

use mindcade::ai::glam::Vec2;
use mindcade::survivor::{Action, Hands, ItemKind, REACH, Senses, Survivor};

#[derive(Default)]
struct Jogger {
    /// The middle of each house that it has seen, and how many of those it has been to.
    houses: Vec<Vec2>,
    visits: usize,
}

impl Survivor for Jogger {
    fn act(&mut self, senses: &Senses) -> Action {
        for middle in senses.houses.iter().map(|house| house.area.centre()) {
            if !self.houses.contains(&middle) {
                self.houses.push(middle);
            }
        }
        let next = self.houses.get(self.visits % self.houses.len().max(1));
        let house = next.copied().unwrap_or(senses.bounds.max);
        self.visits += usize::from(house.distance(senses.position) < 1.5);

        let has_room = senses.inventory.contains(&None);
        let food = senses.items.iter().find(|loot| loot.item.kind == ItemKind::Food && has_room);
        let goal = food.map_or(house, |food| food.position);

        let mut action = Action::default();
        action.movement = (senses.next_point(goal) - senses.position).normalize_or_zero();
        action.facing = action.movement;
        action.run = !senses.zombies.is_empty() || senses.bitten;
        action.hands = match food {
            Some(food) if food.position.distance(senses.position) <= REACH => {
                Some(Hands::Grab(food.item.id))
            }
            _ if senses.energy < 3.0 => {
                senses.inventory.iter().position(Option::is_some).map(Hands::Use)
            }
            _ => None,
        };
        action
    }
}

fn main() -> std::process::ExitCode {
    mindcade::survivor::run(Jogger::default)
}
