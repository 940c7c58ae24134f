//! One pilot in one situation.

use super::*;
use crate::files::text::Source;
use crate::mind::thought::{Mark, Solid, Tone};
use crate::scenes::dogfight::brain::{LineOfFire, Shot, Task};
use crate::scenes::dogfight::components::{Boost, Bullet, Homing, PreviousPose, Trajectory};
use crate::scenes::dogfight::radar::Contact;
use crate::scenes::dogfight::rules::{Rules, SHIP_RADIUS};
use crate::scenes::dogfight::systems::launching::remove_ship;

/// Ship 1 has the enemy dead ahead. That and the ally are players, who fly straight on.
fn behind(ally: (Vec3, Vec3), settings: &[(&str, &str)]) -> Round<Dogfight> {
    let mut round =
        staged(1, settings, &[ally, (Vec3::Z * 120.0, AHEAD), (Vec3::Z * -120.0, AHEAD)]);
    round.game.players.seats.push(Seat::In(2));
    round.wait(1);
    round
}

#[test]
fn a_ship_behind_an_ally_holds_fire_and_sidesteps_even_if_that_is_dead_centre() {
    for offset in [Vec3::ZERO, Vec3::X * 3.0, Vec3::NEG_Y * 3.0] {
        let mut round = behind((offset, AHEAD), &[]);
        let thought = round.think(1);
        assert!(thought.headline == "Holding fire" && round.metric("shots") == 0.0);
        let is_blocker =
            |mark: &Mark| matches!(mark, Mark::Solid(Solid::Sphere { tone: Tone::Danger, .. }));
        assert!(thought.marks.iter().any(is_blocker));

        let Some(&Mark::Solid(Solid::Push { way: step, .. })) = thought.marks.last() else {
            panic!("the sidestep is not marked");
        };
        assert!(
            step.dot(AHEAD).abs() < 0.01 && step.dot(offset) <= -0.9 * offset.length(),
            "{step}"
        );
        round.wait(10);
        assert!(round.ship(1).pose.nose().dot(step) > 0.02);
        round.wait(240);
        assert!(round.metric("hits") > 0.0 && round.metric("friendly_hits") == 0.0, "{offset}");
    }
}

#[test]
fn it_fires_through_the_ally_with_the_check_off_and_past_one_who_is_behind_it() {
    let mut reckless = behind((Vec3::ZERO, AHEAD), &[("blue.fire_check", "false")]);
    reckless.wait(45);
    assert!(reckless.metric("friendly_hits") > 0.0);
    assert_eq!(behind((Vec3::Z * 150.0, AHEAD), &[]).think(1).headline, "Firing at #2");
}

#[test]
fn it_allows_for_where_an_ally_will_be() {
    // The bullet gets there in 0.375 s, in which the ally flies 26 m.
    let with_ally_heading = |heading| behind((Vec3::X * -27.0, heading), &[]).think(1).headline;
    assert_eq!(with_ally_heading(Vec3::X), "Holding fire");
    assert_eq!(with_ally_heading(Vec3::NEG_X), "Firing at #2");
}

/// Whether a shot hits an ally, found by moving both along in small steps.
fn hits_by_stepping(shot: &Shot, ally: &Contact, rules: &Rules) -> bool {
    (1..=600).any(|step| {
        let seconds = step as f32 * rules.bullet_seconds() / 600.0;
        let bullet = shot.from + shot.direction * rules.bullet_speed * seconds;
        bullet.distance(ally.position + ally.velocity * seconds) < SHIP_RADIUS
    })
}

#[test]
fn the_line_of_fire_finds_every_ally_that_stepping_a_round_along_it_would_hit() {
    let mut round = start(3, 0, &[]);
    let mut blocked = 0;
    for _ in 0..50 {
        round.wait(12);
        let Dogfight { world, radar, rules, .. } = &round.game;
        for (&shooter, pose) in &mut world.query::<(&Ship, &Pose)>() {
            let shot = Shot { shooter, from: pose.position, direction: pose.nose(), margin: 0.0 };
            let mut allies = radar.fleet(shooter.team).filter(|ally| ally.id != shooter.id);
            if allies.any(|ally| hits_by_stepping(&shot, ally, rules)) {
                assert!(LineOfFire::test(&shot, radar, rules, false).blocker.is_some());
                blocked += 1;
            }
        }
    }
    assert!(blocked > 10, "{blocked}");
}

/// Fires a bullet that will meet ship 0 in 0.7 s if that flies straight on, and counts the hits.
fn hits_from(side: Vec3, dodge: &str) -> f64 {
    let settings = [("blue.dodge", dodge), ("tree.fire_range", "50")];
    let mut round = staged(0, &settings, &[(Vec3::Z * 200.0, AHEAD), (Vec3::Z * -60.0, AHEAD)]);
    let velocity = side * -320.0;
    let meeting = Vec3::Z * (200.0 - 70.0 * 0.7);
    let shooter = Ship { id: 1, team: Team::Orange };
    round.game.world.spawn((
        Bullet { shooter, is_players: false, is_linked: false, fired_at: 0, spent_at: 90 },
        Trajectory { position: meeting - velocity * 0.7, velocity },
        Homing { target: None },
    ));
    round.component::<Boost>(0).fuel = 0.0;
    round.wait(60);
    round.metric("hits")
}

#[test]
fn it_dodges_a_round_that_would_have_hit_from_any_side() {
    for side in [Vec3::X, Vec3::Y, Vec3::Z, AHEAD, vec3(0.6, 0.64, 0.48)] {
        assert_eq!(hits_from(side, "true"), 0.0, "from {side}");
        assert_eq!(hits_from(side, "false"), 1.0, "from {side}");
    }
}

#[test]
fn two_ships_exactly_head_on_pass_each_other() {
    let settings = [("tree.fire_range", "50"), ("tree.break_range", "0")];
    let mut round = staged(0, &settings, &[(Vec3::Z * 150.0, AHEAD), (Vec3::Z * -150.0, Vec3::Z)]);
    round.wait(180);
    assert_eq!(round.metric("collisions"), 0.0);
}

#[test]
fn a_dead_ships_entries_go_with_it() {
    let mut round = start(1, 0, &[]);
    round.wait(2);
    let Dogfight { world, fleets, players, .. } = &mut round.game;
    for team in Team::BOTH {
        assert_eq!(fleets.teams[team].blackboard.total(Task::Attack), 25);
        assert_eq!(fleets.teams[team].blackboard.total(Task::Support), 25);
    }
    remove_ship(world, 7, fleets, players, 2);
    for team in Team::BOTH {
        assert!(
            fleets.teams[team]
                .blackboard
                .entries()
                .all(|(pilot, _, enemy)| pilot != 7 && enemy != 7)
        );
    }
}

#[test]
fn however_many_branches_steer_a_ship_turns_once_and_a_state_machine_can_fly_too() {
    let mut launch = launch(&[("ships", "8")]);
    for body in [
        "name = 'all'\ntree = { parallel = ['pick_target', 'chase', 'chase', 'turn_back', 'break_off', 'fire'] }",
        "name = 'machine'\nstart = 'engage'\ntransitions = [{ from = 'engage', to = 'swerve', when = 'crash_ahead' }, { from = 'swerve', to = 'engage', when = 'all_clear' }]",
    ] {
        let file = format!("format = 1\nscene = 'dogfight'\n{body}");
        launch.add_brain(&Source::decode(body, file.as_bytes()).unwrap()).unwrap();
    }
    let mut round = Round::<Dogfight>::new(&launch.setup(1, 0));
    let mut fastest_turn: f32 = 0.0;
    while !round.finished() {
        round.wait(1);
        for (pose, PreviousPose(previous)) in round.game.world.query_mut::<(&Pose, &PreviousPose)>()
        {
            fastest_turn = fastest_turn.max(pose.nose().distance(previous.nose()) * 60.0);
        }
    }
    assert!((0.98..1.001).contains(&(fastest_turn / round.game.rules.turn_rate)), "{fastest_turn}");
    assert_eq!(round.report().winner, Some("machine"));
}
