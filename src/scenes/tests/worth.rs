//! Tests that each technique earns its place: the experiments that "How it works" suggests, and each
//! branch of the shipped trees. Run with `--nocapture` to see the figures.

use super::super::navmesh::Stages;
use super::trials::{Trial, for_seeds, mean, share};
use crate::mind::brain::Role;
use crate::mind::brain::blueprint::{Edit, Move, Part};
use crate::scenes::{ALL, by_name};
use crate::sim::{Happening, Sim};

/// A figure, as it usually is and as the experiment leaves it.
struct Effect {
    figure: &'static str,
    usual: f64,
    changed: f64,
    /// What `changed / usual` must be at least, if this is over 1, or else at most.
    ratio: f64,
}

fn effect(trials: [&Trial; 2], rounds: u64, figure: &'static str, ratio: f64) -> Effect {
    let [usual, changed] = trials.map(|trial| trial.mean(rounds, figure));
    Effect { figure, usual, changed, ratio }
}

/// The effect of setting one parameter.
fn tuning(
    trial: &Trial,
    setting: [&str; 2],
    rounds: u64,
    figure: &'static str,
    ratio: f64,
) -> Effect {
    effect([trial, &trial.with(setting[0], setting[1])], rounds, figure, ratio)
}

fn bites_a_minute(trial: &Trial) -> f64 {
    mean(for_seeds(16, |seed| {
        let mut bites = 0;
        let sim = trial.play(seed, |_, out| {
            let own = out.events.iter().filter(|event| event.agent == 0);
            bites += own.filter(|event| event.what == Happening::Hurt("got bitten")).count();
        });
        bites as f64 * 60.0 / sim.report().metric("survived_s").unwrap()
    }))
}

/// Of the path that the squad's leader is on, as its X-ray gives it, over that of the shortest.
fn path_length_ratio(trial: &Trial) -> f64 {
    let mut ratios = Vec::new();
    trial.lasting(40.0).play(1, |sim, out| {
        if let Some(stages) =
            out.thought.take().as_ref().and_then(|thought| thought.panel.trace::<Stages>())
        {
            let used = stages.paths.iter().find(|path| path.is_used).unwrap().length;
            let [.., exact] = &stages.paths;
            let shortest = exact.length;
            ratios.extend((shortest > 100.0).then_some(f64::from(used / shortest)));
        }
        out.watch = sim.favourite().filter(|_| sim.tick().is_multiple_of(60));
    });
    mean(ratios)
}

/// What each scene's "How it works" page says will happen.
fn experiment(scene: &str) -> Vec<Effect> {
    let usual = Trial::of(scene);
    match scene {
        "agar" => {
            let vegetarian =
                usual.edited("tree", "Eat", |path| Edit::Move(Part::Node(path), Move::Up));
            vec![effect([&usual, &vegetarian], 16, "final_mass.tree", 0.5)]
        }
        "dogfight" => vec![
            tuning(&usual, ["orange.fire_check", "false"], 8, "friendly_hits.orange", 5.0),
            tuning(&usual, ["orange.fire_check", "false"], 24, "ships.orange", 0.5),
        ],
        "zombies" => {
            let [usual, changed] = [usual.clone(), usual.with("tree.zombie_memory", "0")]
                .each_ref()
                .map(bites_a_minute);
            vec![Effect { figure: "bites a minute", usual, changed, ratio: 1.3 }]
        }
        "heist" => vec![tuning(&usual, ["search", "random"], 24, "refound_share", 0.7)],
        "cycles" => vec![tuning(
            &usual.lasting(15.0),
            ["minimax.pruning", "false"],
            4,
            "foresight.minimax",
            0.8,
        )],
        "steering" => vec![tuning(&usual, ["avoid", "false"], 8, "bot_bumps", 3.0)],
        "flock" => vec![
            tuning(&Trial::of("flock open"), ["matching", "0"], 8, "polarisation", 0.5),
            tuning(&usual.lasting(0.2), ["partition", "false"], 2, "mean_tests", 10.0),
        ],
        "crowd" => vec![
            tuning(&usual.lasting(60.0), ["congestion", "0"], 2, "score.master", 0.95),
            tuning(&usual.lasting(5.0), ["avoid", "false"], 2, "worst_overlap", 100.0),
        ],
        "maze" => {
            let pincer = Trial::of("maze pincer").with("lives", "1").with("power_ups", "0");
            let follower =
                pincer.with("ambusher.look_ahead", "0").with("ambusher.own_route", "false");
            vec![effect([&pincer, &follower], 40, "first_catch_s", 1.2)]
        }
        "racers" => {
            let short = usual.with("generations", "15");
            vec![tuning(&short, ["mutation", "0"], 4, "farthest.evolved", 0.5)]
        }
        "paths" => vec![tuning(&usual, ["weight", "3"], 8, "astar_score", 0.97)],
        "navmesh" => {
            let zigzag = usual.with("exact", "false").with("funnel", "false");
            let [usual, changed] = [&usual, &zigzag].map(path_length_ratio);
            vec![Effect { figure: "path length over the shortest", usual, changed, ratio: 1.1 }]
        }
        // The snap of a pose without blending is tested beside the animation.
        "rooftops" => vec![tuning(&usual.lasting(0.1), ["gravity", "12"], 8, "links", 1.1)],
        "qgraph" => vec![tuning(&usual, ["discount", "1"], 24, "optimal_share", 0.5)],
        "forager" => vec![tuning(
            &usual.lasting(180.0),
            ["reward.food", "-1"],
            8,
            "recent_meals.learner",
            0.3,
        )],
        _ => panic!("{scene}'s experiment needs a test here"),
    }
}

#[test]
fn each_scenes_experiment_has_the_effect_that_its_page_says() {
    let mut untrue = Vec::new();
    for scene in ALL.iter().filter(|scene| !scene.guide.experiment.is_empty()) {
        for Effect { figure, usual, changed, ratio } in experiment(scene.name) {
            println!("{}: {figure} goes from {usual:.3} to {changed:.3}", scene.name);
            let is_so = if ratio > 1.0 { changed > usual * ratio } else { changed < usual * ratio };
            untrue.extend((!is_so).then_some((scene.name, figure)));
        }
    }
    assert!(untrue.is_empty(), "{untrue:?}");
}

#[test]
#[ignore = "takes minutes; scripts/repin runs it"]
fn in_dogfight_a_team_with_each_technique_beats_one_without() {
    const FIGHTS: u64 = 200;
    let usual = Trial::of("dogfight");
    let equal = usual.win_share(FIGHTS, "blue");
    println!("of equal teams, blue wins {equal:.3}");
    assert!((0.4..=0.6).contains(&equal));
    for (switch, least_wins) in [("fire_check", 0.6), ("scatter", 0.7), ("dodge", 0.7)] {
        // Each team goes without in half of the fights.
        let fights = for_seeds(FIGHTS, |seed| {
            let [with, without] =
                if seed % 2 == 0 { ["blue", "orange"] } else { ["orange", "blue"] };
            let report =
                usual.with(&format!("{without}.{switch}"), "false").play(seed, |_, _| {}).report();
            let friendly = |team| report.metric(&format!("friendly_hits.{team}")).unwrap();
            (report.winner == Some(with), [friendly(with), friendly(without)])
        });
        let wins = share(fights.iter().map(|&(is_won, _)| is_won));
        let [with, without] =
            [0, 1].map(|side| mean(fights.iter().map(|(_, friendly_hits)| friendly_hits[side])));
        println!(
            "with {switch} a team wins {wins:.3}, and hits friends {with:.1} times to {without:.1}"
        );
        assert!(wins >= least_wins && (switch != "fire_check" || with <= without / 5.0));
    }
}

#[test]
#[ignore = "takes minutes; scripts/repin runs it"]
fn no_brain_of_one_leaf_wins_over_a_quarter_against_ours() {
    for scene in ["dogfight", "agar"] {
        let leaves = by_name(scene).unwrap().leaves.iter();
        for leaf in leaves.filter(|leaf| leaf.role != Role::Condition) {
            // The others cannot both find a target and go for it.
            let rounds =
                if ["engage", "seek_food", "pursue"].contains(&leaf.name) { 100 } else { 8 };
            let wins = Trial::of(scene).against_leaf(leaf.name).win_share(rounds, "guest");
            println!("{scene}: `{}` alone wins {wins:.2} of {rounds}", leaf.name);
            assert!(wins <= 0.25);
        }
    }
}

/// Switches each branch of a brain off in turn. That must lose it a quarter of its wins, or else worsen
/// by a tenth the figure that is named for the branch, for which `true` means that more is better.
fn assert_each_branch_earns_its_place(usual: &Trial, brain: &str, branches: &[(&str, &str, bool)]) {
    let reports = |trial: &Trial| trial.results(60, |sim: &dyn Sim| sim.report());
    let whole = reports(usual);
    let mut idle = Vec::new();
    for &(branch, figure, is_more_better) in branches {
        let cut = reports(&usual.edited(brain, branch, Edit::Toggle));
        let [wins, wins_without] =
            [&whole, &cut].map(|all| share(all.iter().map(|report| report.winner == Some(brain))));
        let [with, without] =
            [&whole, &cut].map(|all| mean(all.iter().map(|report| report.metric(figure).unwrap())));
        println!(
            "{brain} without {branch}: wins {wins:.2} to {wins_without:.2}, {figure} {with:.2} to {without:.2}"
        );
        let is_worse = if is_more_better { without < 0.9 * with } else { without > 1.1 * with };
        idle.extend((wins_without > 0.75 * wins && !is_worse).then_some(branch));
    }
    assert!(idle.is_empty(), "{idle:?}");
}

#[test]
#[ignore = "takes minutes; scripts/repin runs it"]
fn each_branch_of_the_pilots_tree_earns_its_place() {
    let branches = [
        ("Choose", "ships.orange", true),
        ("join_attack", "formation_share.orange", true),
        ("Avoid", "collisions.orange", false),
        ("Dodge", "ships.orange", true),
        ("Hold", "friendly_hits.orange", false),
        ("Shoot", "ships.orange", true),
        ("chase", "ships.orange", true),
    ];
    assert_each_branch_earns_its_place(&Trial::of("dogfight"), "orange", &branches);
}

#[test]
#[ignore = "takes minutes; scripts/repin runs it"]
fn each_branch_of_cell_arenas_tree_earns_its_place() {
    let usual = Trial::of("agar");
    let branches = [
        ("Evade", "deaths.tree", false),
        ("dash", "deaths.tree", false),
        ("Hunt", "mass.tree", true),
        ("pounce", "mass.tree", true),
        ("Eat", "mass.tree", true),
    ];
    assert_each_branch_earns_its_place(&usual, "tree", &branches);
    // It wanders only when it sees no food, which takes a famine.
    assert_each_branch_earns_its_place(
        &usual.with("food", "30"),
        "tree",
        &[("Wander", "mass.tree", true)],
    );
}
