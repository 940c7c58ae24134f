//! Claims about whole fights. Run with `--nocapture` to see the figures.

use super::*;
use crate::scenes::dogfight::brain::Task;
use crate::scenes::dogfight::gunsight::Gunsight;
use crate::scenes::tests::trials::for_seeds;

/// Plays a fight with no time limit to speak of, and checks the pilots after each tick.
fn checked_fight(seed: u64) -> Round<Dogfight> {
    let mut round = start(seed, 0, &[("round_seconds", "600")]);
    while !round.finished() {
        round.wait(1);
        for team in Team::BOTH {
            assert_scattered(&round.game, team);
        }
        let all_are_busy = round.agents().iter().all(|agent| agent.doing != "idle");
        assert!(all_are_busy || round.game.decided_at.is_some());
    }
    round
}

fn assert_scattered(game: &Dogfight, team: Team) {
    let blackboard = &game.fleets.teams[team].blackboard;
    for enemy in game.radar.fleet(team.other()) {
        let fair_share = blackboard.total(Task::Attack).div_ceil(game.radar.count(team.other()));
        assert!(blackboard.count(Task::Attack, enemy.id) <= fair_share + 1);
    }
}

#[test]
#[ignore = "takes long; scripts/repin runs it"]
fn pilots_share_the_enemy_out_mostly_die_by_gunfire_and_finish_the_fight() {
    let reports = for_seeds(50, |seed| checked_fight(seed).report());
    let each = |key| reports.iter().map(move |report| report.metric(key).unwrap());
    let deaths: f64 = each("deaths").sum();
    let crashed: f64 = each("collision_deaths").sum();
    let mean = each("seconds").sum::<f64>() / 50.0;
    let longest = each("seconds").fold(0.0, f64::max);
    println!(
        "collisions caused {crashed} of {deaths} deaths; a fight takes {mean:.0} s, and at most {longest:.0}"
    );
    assert!(crashed < deaths / 5.0 && longest <= 300.0);
}

#[test]
fn no_ship_crashes_as_the_fleets_set_out_at_any_size() {
    for ships in ["1", "8", "50", "300"] {
        for seed in 1..=6 {
            let mut round = start(seed, 1, &[("ships", ships)]);
            round.wait(90);
            assert_eq!(round.metric("collisions"), 0.0, "{ships} a side, seed {seed}");
        }
    }
}

#[test]
fn a_players_partner_attacks_whatever_the_player_aims_at() {
    let mut round = start(1, 1, &[]);
    let mut ticks_agreed = 0;
    for _ in 0..200 {
        round.wait(1);
        let ship = round.ship(0);
        let game = &round.game;
        let sight =
            Gunsight::new(ship.team, &ship.pose, ship.controls.intent, &game.radar, &game.rules);
        let partners_claim = game.fleets.teams.blue.blackboard.targets(1, Task::Support);
        if sight.target.is_some_and(|target| partners_claim == [target.ship.id]) {
            ticks_agreed += 1;
        }
    }
    assert!(ticks_agreed > 170, "{ticks_agreed}");
}
