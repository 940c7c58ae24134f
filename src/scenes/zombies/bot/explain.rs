//! Putting what a bot worked out in this tick into words and marks. It decides nothing.

use super::{Board, Doing};
use crate::mind::thought::{Decision, Figure, Mark, Panel, Sketch, Thought, Tone};
use crate::scenes::zombies::pack;
use crate::survivor::ItemKind;

impl Board<'_> {
    pub fn explain(&self, panel: Panel, decisions: Vec<Decision>) -> Thought {
        let (senses, memory, words) = (self.senses, &*self.memory, self.doing.words());
        let is_goal =
            |place| self.doing == Doing::Fetch && self.going.is_some_and(|it| it[0] == place);
        let item = memory.items.iter().map(|known| known.what).find(|loot| is_goal(loot.position));
        let headline = match item.map(|loot| loot.item.kind) {
            Some(kind @ (ItemKind::Gun | ItemKind::Medkit)) => {
                format!("Fetching a {}", kind.name())
            }
            Some(kind) => format!("Fetching {}", kind.name()),
            None => words.headline.into(),
        };
        let mut marks = Vec::new();
        if let Some([goal, point]) = self.going {
            let sketch =
                |figure, strength| Mark::Sketch(Sketch { figure, tone: Tone::Own, strength });
            marks.push(sketch(Figure::Line([senses.position, point], 3.0), 0.9));
            marks.push(sketch(Figure::Dashes([point, goal]), 0.5));
            let label = match self.doing {
                Doing::Flee | Doing::Shoot | Doing::Escape | Doing::Turn => "way out",
                _ => "goal",
            };
            marks.push(Mark::Target { position: goal, radius: 0.4, tone: Tone::Own, label });
        }
        marks.extend(self.threat.map(|it| Mark::Target {
            position: it.position,
            radius: it.radius,
            tone: Tone::Danger,
            label: "threat",
        }));
        let share = |share: f32| format!("{:.0}%", share * 100.0);
        let searched = memory.houses.iter().filter(|house| house.searched_at.is_some()).count();
        Thought {
            who: self.doctrine.who,
            origin: senses.position,
            sight: senses.view_range,
            headline,
            reason: self.why.into(),
            marks,
            panel,
            table: None,
            blackboard: vec![
                ("needs_gun", share(pack::need(senses, ItemKind::Gun))),
                ("needs_medkit", share(pack::need(senses, ItemKind::Medkit))),
                ("needs_food", share(pack::need(senses, ItemKind::Food))),
                (
                    "threat",
                    self.threat.map_or("none".into(), |it| {
                        format!("{}, {:.0} m", it.breed.name(), self.gap(it.position))
                    }),
                ),
                ("mapped", share(1.0 - memory.unmapped.len() as f32 / memory.squares as f32)),
                ("searched", format!("{searched} of {}", memory.houses.len())),
            ],
            decisions,
        }
    }
}
