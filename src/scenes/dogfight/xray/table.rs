//! The team's blackboard, as one pilot reads it.

use super::{name, range};
use crate::mind::thought::Table;
use crate::scenes::dogfight::brain::{Bot, Task};
use crate::scenes::dogfight::radar::Contact;
use crate::sim::AgentId;

const ROWS: usize = 5;
/// Any more attackers than this are counted, and not named.
const MAX_NAMES: usize = 2;

/// Its target and the best of the rest, ranked as `pick_target` would rank them now.
pub fn of_enemies(bot: &Bot) -> Table {
    let is_its_target =
        |enemy: &Contact| bot.target.is_some_and(|target| target.ship.id == enemy.id);
    let mut enemies = ranked_enemies(bot);
    // A target that ranks too low to be listed takes the last row.
    if let Some(rank) = enemies.iter().position(is_its_target)
        && rank >= ROWS
    {
        enemies.swap(rank, ROWS - 1);
    }

    let mut rows = Vec::new();
    for enemy in enemies.iter().take(ROWS) {
        let cells = vec![name(enemy.id), attackers_of(bot, enemy.id), range(bot, enemy.position)];
        rows.push((cells, is_its_target(enemy)));
    }
    Table { title: "TEAM BLACKBOARD", columns: &["enemy", "attackers", "range"], rows }
}

fn ranked_enemies(bot: &Bot) -> Vec<Contact> {
    let senses = bot.senses;
    let own_claim = bot.blackboard.targets(senses.id, Task::Attack);
    let mut enemies: Vec<Contact> = senses.radar.fleet(senses.team.other()).copied().collect();
    enemies.sort_by_key(|enemy| {
        let mut cost = bot.cost(enemy, senses.position());
        // A pilot withdraws its own claim before it chooses.
        if own_claim == [enemy.id] {
            cost.attackers = cost.attackers.saturating_sub(1);
        }
        cost
    });
    enemies
}

fn attackers_of(bot: &Bot, enemy: AgentId) -> String {
    let claims = bot.blackboard.entries().filter(|&(_, _, target)| target == enemy);
    let names: Vec<String> = claims.map(|(pilot, ..)| name(pilot)).collect();
    match names.len() {
        0 => "none".into(),
        1..=MAX_NAMES => names.join(" "),
        many => format!("{many} ships"),
    }
}
