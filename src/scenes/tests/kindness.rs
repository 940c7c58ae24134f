//! Tests that the first minute is kind to a beginner, and that no scene can be won without trying.
//! Run with `--nocapture` to see the figures.

use super::trials::{Trial, for_seeds, mean, share};
use crate::common::identity::Badge;
use crate::gfx::Rect;
use crate::gfx::theme::FOOTER;
use crate::scenes::{ALL, Framing};
use crate::sim::model_player::Model;
use crate::sim::{DT, Happening, Sim, seconds};

/// How a beginner got on in one dogfight.
struct Fight {
    /// In seconds.
    first_kill: f32,
    /// The share of the time for which an enemy was in view and in range.
    in_view: f64,
    is_won: bool,
}

/// Each scene's first level in which the player steers someone.
fn steered_scenes() -> Vec<(String, Trial)> {
    let first_steered = |scene: &&crate::scenes::Scene| {
        let names = scene.levels().into_iter().map(|level| format!("{} {}", scene.name, level.id));
        names
            .map(|name| (name.clone(), Trial::of(&name)))
            .find(|(_, trial)| trial.launch.is_steered())
    };
    ALL.iter().filter_map(first_steered).collect()
}

fn has_the_player_won(sim: &dyn Sim) -> bool {
    let leader = sim.standings()[0].who;
    sim.report().winner.is_some() && (leader.is_player() || leader.badge == Badge::Team(0))
}

fn assert_first_half_minute_is_kind(rounds: u64, least_share: f64) {
    let scenes = steered_scenes();
    assert!(scenes.len() >= 10);
    let mut unkind = Vec::new();
    for (name, trial) in scenes {
        let trial = trial.played_by(Model::Beginner).lasting(30.0);
        let outcomes = for_seeds(rounds, |seed| {
            let mut opening = None;
            let mut has_scored = false;
            let sim = trial.play(seed, |sim, _| {
                has_scored |= sim.player_score() > *opening.get_or_insert(sim.player_score());
            });
            let is_dead =
                sim.agents().iter().any(|agent| agent.player.is_some() && agent.doing == "dead");
            (has_scored, !sim.finished() && !is_dead)
        });
        let scored = share(outcomes.iter().map(|&(has_scored, _)| has_scored));
        let playing = share(outcomes.iter().map(|&(_, is_playing)| is_playing));
        println!(
            "{name}: the beginner scores in {scored:.2}, and is still playing in {playing:.2}"
        );
        unkind.extend((scored.min(playing) < least_share).then_some(name));
    }
    assert!(unkind.is_empty(), "{unkind:?}");
}

#[test]
fn a_beginner_usually_scores_and_is_still_playing_after_half_a_minute() {
    assert_first_half_minute_is_kind(4, 0.75);
}

#[test]
#[ignore = "takes long; scripts/repin runs it"]
fn a_beginner_does_so_in_nine_rounds_of_ten() {
    assert_first_half_minute_is_kind(100, 0.9);
}

#[test]
#[ignore = "takes minutes; scripts/repin runs it"]
fn no_scene_is_won_by_standing_still_holding_one_direction_or_tapping_one_button() {
    let mut winners = Vec::new();
    for scene in ALL {
        // The station's rounds are by far the dearest.
        let rounds = if scene.name == "crowd" { 4 } else { 40 };
        for (name, model) in Model::NAMES.into_iter().filter(|&(_, model)| model != Model::Beginner)
        {
            let trial = Trial::of(scene.name).played_by(model);
            let wins = share(trial.results(rounds, has_the_player_won));
            println!("{}: `{name}` wins {wins:.2} of {rounds}", scene.name);
            winners.extend((wins > 0.1).then_some((scene.name, name)));
        }
    }
    assert!(winners.is_empty(), "{winners:?}");
}

#[test]
fn scolding_the_forager_spoils_it_but_does_not_win() {
    let trial = Trial::of("forager").played_by(Model::TapSecond);
    let [scolded, twin] =
        ["learner", "twin"].map(|kind| trial.mean(8, &format!("recent_meals.{kind}")));
    assert!(2.0 * scolded < twin, "{scolded} {twin}");
    assert_eq!(trial.win_share(8, "player"), 0.0);
}

#[test]
fn in_cell_arena_a_player_who_never_moves_survives_the_first_eight_seconds() {
    for difficulty in ["easy", "normal", "hard"] {
        let trial = Trial::of("agar").with("difficulty", difficulty).played_by(Model::Still);
        let is_alive = |sim: &dyn Sim| sim.report().metric("deaths.player") == Some(0.0);
        let [early, later] =
            [8.0, 12.0].map(|seconds| share(trial.lasting(seconds).results(40, is_alive)));
        println!(
            "on {difficulty}, a player who never moves lives 8 s in {early:.2}, and 12 s in {later:.2}"
        );
        assert!(early >= 0.95);
    }
}

#[test]
#[ignore = "takes long; scripts/repin runs it"]
fn in_cell_arena_the_beginner_has_an_even_chance_on_easy_and_little_on_hard() {
    let [easy, normal, hard] = ["easy", "normal", "hard"].map(|difficulty| {
        let trial = Trial::of("agar").with("difficulty", difficulty);
        trial.played_by(Model::Beginner).win_share(100, "player")
    });
    println!("the beginner wins {easy:.2} on easy, {normal:.2} on normal and {hard:.2} on hard");
    assert!((0.3..=0.7).contains(&easy) && hard < 0.25);
}

#[test]
#[ignore = "takes long; scripts/repin runs it"]
fn in_dogfight_the_beginner_has_an_enemy_in_front_of_it_and_soon_shoots_one_down() {
    const GUN_RANGE: f32 = 480.0;
    let trial = Trial::of("dogfight").played_by(Model::Beginner);
    let screen = Rect::new(0.0, 0.0, 1600.0, 900.0);
    let mut fights = for_seeds(60, |seed| {
        let mut view = trial.launch.scene.view();
        let mut subject = None;
        let mut sightings = Vec::new();
        let mut first_kill = f32::INFINITY;
        let sim = trial.play(seed, |sim, out| {
            let (friends, enemies): (Vec<_>, Vec<_>) =
                sim.agents().into_iter().partition(|agent| agent.who.kind == "blue");
            let own = friends.iter().find(|ship| ship.player.is_some());
            let is_a_kill = |event: &crate::sim::Event| {
                matches!(event.what, Happening::Caught { out: true, .. }) && event.amount > 0.0
            };
            if out.events.iter().any(is_a_kill) {
                first_kill = first_kill.min(seconds(sim.tick()));
            }
            subject = own.map(|ship| ship.id).or(subject);
            view.update(
                sim,
                &Framing { area: screen, subject, blend: 1.0, ..Framing::default() },
                DT,
                DT,
            );
            let is_a_target = |enemy: &crate::sim::Agent| {
                let on_screen = view.lens().project(enemy.position).map(|(at, _)| at);
                own.is_some_and(|own| own.position.distance(enemy.position) < GUN_RANGE)
                    && on_screen.is_some_and(|at| screen.contains(at) && at.y < screen.h - FOOTER)
            };
            if !friends.is_empty() && !enemies.is_empty() {
                sightings.push(enemies.iter().any(is_a_target));
            }
        });
        Fight { first_kill, in_view: share(sightings), is_won: has_the_player_won(&*sim) }
    });
    fights.sort_by(|a, b| a.first_kill.total_cmp(&b.first_kill));
    let median_kill = fights[fights.len() / 2].first_kill;
    let in_view = mean(fights.iter().map(|fight| fight.in_view));
    let wins = share(fights.iter().map(|fight| fight.is_won));
    println!(
        "an enemy is in view for {in_view:.2}; the first kill takes {median_kill:.1} s; it wins {wins:.2}"
    );
    assert!(in_view >= 0.6 && median_kill <= 30.0);
}
