//! Claims about whole fights. Run with `--nocapture` to see the figures.

use super::super::fleets::Seat;
use super::super::guns::Gunsight;
use super::super::pilots::Task;
use super::*;
use std::collections::VecDeque;

/// Plays a fight with no time limit to speak of, and calls `each_tick` after each tick.
fn fight(seed: u64, settings: &[(&str, &str)], mut each_tick: impl FnMut(&Dogfight)) -> Dogfight {
    let mut game = game(seed, 0, &[&[("round_seconds", "600")], settings].concat());
    while !game.finished() {
        game.play(1, Intent::default());
        each_tick(&game);
    }
    game
}

fn total(fights: &[Dogfight], metric: &str) -> f64 {
    fights.iter().map(|fight| fight.metric(metric)).sum()
}

fn assert_scattered_and_busy(game: &Dogfight) {
    for team in Team::BOTH.into_iter().filter(|team| game.radar.alive(team.other()) > 0) {
        let board = &game.fleets[team as usize].board;
        let bound = board.total(Task::Attack).div_ceil(game.radar.alive(team.other())) + 1;
        assert!(
            game.radar
                .fleet(team.other())
                .all(|enemy| board.count(Task::Attack, enemy.id) <= bound)
        );
    }
    assert!(game.decided_at.is_some() || game.agents().iter().all(|agent| agent.doing != "idle"));
}

#[test]
#[ignore = "takes long; scripts/repin runs it"]
fn pilots_spare_their_friends_share_the_enemy_out_rarely_crash_and_finish_the_fight() {
    let careful: Vec<_> =
        (1..=50).map(|seed| fight(seed, &[], assert_scattered_and_busy)).collect();
    let off = [("blue.fire_check", "false"), ("orange.fire_check", "false")];
    let reckless: Vec<_> = (1..=50).map(|seed| fight(seed, &off, |_| {})).collect();
    let [hits, friendly, deaths, crashed] =
        ["hits", "friendly_hits", "deaths", "collision_deaths"].map(|it| total(&careful, it));
    let (without, longest) = (
        total(&reckless, "friendly_hits"),
        careful.iter().map(|it| it.metric("seconds")).fold(0.0, f64::max),
    );
    println!("friendly hits: {friendly} of {hits}, and {without} with no check");
    println!(
        "collisions caused {crashed} of {deaths} deaths, and the longest fight took {longest:.0} s"
    );
    assert!(friendly < hits / 100.0 && friendly <= without / 10.0 && crashed < deaths / 20.0);
    assert!(careful.iter().filter(|fight| fight.metric("seconds") <= 300.0).count() >= 48);
}

fn wins(team: Team, fights: u64, settings: &[(&str, &str)]) -> usize {
    (1..=fights)
        .filter(|&seed| fight(seed, settings, |_| {}).report().winner == Some(team.identity().kind))
        .count()
}

#[test]
fn a_team_that_dodges_beats_one_that_does_not() {
    let wins = [
        wins(Team::Blue, 50, &[("orange.dodge", "false")]),
        wins(Team::Orange, 50, &[("blue.dodge", "false")]),
    ];
    println!("the team that dodges wins {wins:?} of 50, as blue and as orange");
    assert!(wins.iter().all(|&wins| wins >= 35));
}

#[test]
#[ignore = "takes minutes; scripts/repin runs it"]
fn equal_teams_win_about_equally() {
    let blue = wins(Team::Blue, 200, &[]);
    println!("blue wins {blue} of 200");
    assert!((80..=120).contains(&blue));
}

/// A model of a newcomer holds the trigger down, and pushes one of eight ways, at full tilt, towards
/// where the lead marker or the nearest arrow was 0.4 s ago. Gives the seconds to their first hit.
fn newcomer(game: &mut Dogfight) -> f32 {
    let (mut seen, mut first_hit) = (VecDeque::from([Vec2::ZERO; 24]), None);
    while !game.finished() {
        let own = game
            .seats
            .iter()
            .find_map(|seat| if let Seat::In(id) = seat { game.ship(*id) } else { None });
        seen.push_back(own.map_or(Vec2::ZERO, |ship| {
            let nearest = game
                .radar
                .fleet(Team::Orange)
                .min_by_key(|it| it.position.distance(ship.position) as u32);
            let marker =
                Gunsight::of(&ship, &game.radar, &game.rules).target.map(|target| target.1);
            marker
                .or(nearest.map(|it| it.position))
                .map_or(Vec2::ZERO, |at| ship.bearing(at - ship.position))
        }));
        let keys = seen
            .pop_front()
            .unwrap()
            .to_array()
            .map(|off| if off.abs() > 0.2 { off.signum() } else { 0.0 });
        game.play(1, Intent { movement: Stick::new(keys.into()), a: true, ..Intent::default() });
        first_hit = first_hit.or((game.score > 0).then_some(game.tick));
    }
    crate::sim::seconds(first_hit.unwrap_or(u32::MAX))
}

#[test]
#[ignore = "takes long; scripts/repin runs it"]
fn a_newcomer_scores_a_hit_within_twenty_seconds_on_every_level() {
    for ships in ["1", "8", "50", "300"] {
        let games =
            (1..=20).map(|seed| game(seed, 1, &[("ships", ships), ("round_seconds", "20")]));
        let slowest = games.map(|mut game| newcomer(&mut game)).fold(0.0, f32::max);
        println!("at {ships} a side, the slowest of 20 newcomers hits after {slowest:.1} s");
        assert!(slowest <= 20.0);
    }
}
