//! Claims about whole fights. Run with `--nocapture` to see the figures.

use super::super::pilots::Task;
use super::*;
use crate::scenes::tests::trials::for_seeds;

/// Plays a fight with no time limit to speak of, and calls `each_tick` after each tick.
fn fight(seed: u64, each_tick: impl Fn(&Dogfight)) -> Dogfight {
    let mut game = game(seed, 0, &[("round_seconds", "600")]);
    while !game.finished() {
        game.play(1, Intent::default());
        each_tick(&game);
    }
    game
}

fn assert_scattered_and_busy(game: &Dogfight) {
    for team in Team::BOTH.into_iter().filter(|team| game.radar.alive(team.other()) > 0) {
        let board = &game.fleets[team as usize].board;
        let bound = board.total(Task::Attack).div_ceil(game.radar.alive(team.other())) + 1;
        let mut enemies = game.radar.fleet(team.other());
        assert!(enemies.all(|enemy| board.count(Task::Attack, enemy.id) <= bound));
    }
    assert!(game.decided_at.is_some() || game.agents().iter().all(|agent| agent.doing != "idle"));
}

#[test]
#[ignore = "takes long; scripts/repin runs it"]
fn pilots_share_the_enemy_out_mostly_die_by_gunfire_and_finish_the_fight() {
    let reports = for_seeds(50, |seed| fight(seed, assert_scattered_and_busy).report());
    let each = |key| reports.iter().map(move |report| report.metric(key).unwrap());
    let [deaths, crashed] = ["deaths", "collision_deaths"].map(|key| each(key).sum::<f64>());
    let (mean, longest) =
        (each("seconds").sum::<f64>() / 50.0, each("seconds").fold(0.0, f64::max));
    println!(
        "collisions caused {crashed} of {deaths} deaths; a fight takes {mean:.0} s, and at most {longest:.0}"
    );
    assert!(crashed < deaths / 5.0 && longest <= 300.0);
}

#[test]
fn no_ship_crashes_as_the_fleets_set_out_at_any_size() {
    for ships in ["1", "8", "50", "300"] {
        for seed in 1..=6 {
            let mut game = game(seed, 1, &[("ships", ships)]);
            game.play(90, Intent::default());
            assert_eq!(game.metric("collisions"), 0.0, "{ships} a side, seed {seed}");
        }
    }
}

#[test]
fn a_players_partner_attacks_whatever_the_player_aims_at() {
    let (mut game, mut agreed) = (game(1, 1, &[]), 0);
    for _ in 0..200 {
        game.play(1, Intent::default());
        let ship = game.ship(0).unwrap();
        let sight = super::super::guns::Gunsight::of(&ship, &game.radar, &game.rules);
        let partners = game.fleets[0].board.targets(1, Task::Support).first().copied();
        agreed += u32::from(partners.is_some() && partners == sight.target.map(|it| it.0.id));
    }
    assert!(agreed > 170, "{agreed}");
}
