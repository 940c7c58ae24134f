//! What holds for the library as a whole.

use super::crowd::{self, Crowd, FlowField, Walker, Walls};
use super::flock::{self, Boid, Flock};
use super::influence::InfluenceMap;
use super::learn::{ActorCritic, QTable, Tuning, Update};
use super::rules::Fact;
use super::sense::{Belief, Spread, Track};
use super::{Invalid, spatial};
use glam::{IVec2, Vec2, ivec2, uvec2, vec2};

#[track_caller]
fn assert_refuses<T: std::fmt::Debug>(result: Result<T, Invalid>, what: &str) {
    assert_eq!(result.unwrap_err().what, what);
}

#[test]
fn a_learner_refuses_what_it_cannot_use_and_is_unchanged() {
    let mut table = QTable::new(2, 2);
    let update = Update { reward: 1.0, next: 0.0, discount: 0.9, rate: 0.5 };
    assert_refuses(table.get(2, 0), "a state");
    assert_refuses(table.best_value(0, 0..3), "an action");
    assert_refuses(table.learn(0, 0, Update { rate: 2.0, ..update }), "the learning rate");
    assert_refuses(
        table.learn(0, 0, Update { reward: f64::NAN, ..update }),
        "each reward and value",
    );
    assert_eq!(table, QTable::new(2, 2));

    assert_refuses(ActorCritic::new(0, 3), "the number of actions");
    let mut learner = ActorCritic::new(2, 1).unwrap();
    let tuning = Tuning::default();
    assert_refuses(learner.values(&[1.0, 1.0]), "the inputs");
    assert_refuses(learner.remember(&[f32::NAN], 0, &tuning), "each input");
    assert_refuses(learner.remember(&[1.0], 2, &tuning), "an action");
    let backwards = Tuning { limit: -1.0, ..tuning };
    assert_refuses(learner.learn(1.0, None, &backwards), "each rate, and the limit");
    assert_eq!(Ok(learner), ActorCritic::new(2, 1));
}

#[test]
fn flocks_and_crowds_refuse_members_that_they_lack_and_rules_that_cannot_work() {
    let rules = flock::Rules::default();
    let mut boids = [Boid::new(0, Vec2::ONE, Vec2::X)];
    for (size, first, what) in [(99.0, 1, "the boids to fly"), (0.0, 0, "the size of the world")] {
        let mut flock = Flock::new(Vec2::splat(size), 0.0);
        flock.replace(&boids);
        assert_refuses(flock.fly(first, &mut boids, &rules, 0.1, |_, _, _| Vec2::ZERO), what);
        assert!(flock.boid(1).is_none() && flock.neighbourhood(1, &rules).is_err());
    }

    let rules = crowd::Rules::default();
    let mut crowd = Crowd::default();
    assert!(crowd.is_clear(Vec2::ZERO, 0.0));
    let at = |position| [Walker::new(position, Vec2::ZERO)].into_iter();
    let size = Vec2::splat(30.0);
    assert_refuses(
        crowd.gather(size, &rules, at(Vec2::NAN)),
        "each walker's position and velocity",
    );
    crowd.gather(size, &rules, at(vec2(1.0, 25.0))).unwrap();
    assert!(!crowd.is_clear(Vec2::ONE, 24.5), "it may be asked of more than the range");
    let choose =
        |index, rules, seconds| crowd.choose(index, Vec2::X, &Walls::default(), &rules, seconds);
    assert_refuses(choose(1, rules, 0.1), "a walker's index");
    assert_refuses(choose(0, rules, 0.0), "a step's seconds");
    assert_refuses(choose(0, crowd::Rules { range: 9.0, ..rules }, 0.1), "the range");
}

#[test]
fn maps_refuse_costs_and_shares_that_mean_nothing() {
    assert_refuses(FlowField::new(uvec2(2, 2), 1.0, &[1.0; 3], []), "the costs");
    assert_refuses(FlowField::new(uvec2(2, 1), 1.0, &[1.0, -1.0], []), "each cell's cost");
    assert_refuses(Spread::new(ivec2(3, 3), IVec2::ZERO, 9.0, &|_| -1.0), "each tile's price");
    assert_refuses(Spread::new(ivec2(-3, 3), IVec2::ZERO, 9.0, &|_| 1.0), "each side");
    assert_refuses(InfluenceMap::new(4, 4, 0.0).stamp(Vec2::ONE, 1.0, 1.0), "the size of a cell");
    assert_refuses(InfluenceMap::new(4, 4, 1.0).spread(0.5, -1.0), "the decay");
    let mut belief = Belief::new(ivec2(2, 1), |_| true);
    assert_refuses(belief.hint(IVec2::ZERO, Vec2::ZERO, 2.0), "a hint's share");
    assert_refuses(belief.spread(|_| Some(f32::NAN)), "the chance of lingering");
    assert_refuses(Fact::from_slice(0, &[1, 2, 3, 4]), "a fact");
}

#[test]
fn odd_numbers_that_do_mean_something_get_the_right_answer() {
    for square in [0.0, -1.0, 1e-9, f32::NAN] {
        let mut grid = spatial::Grid::new(vec2(100.0, 100.0), square);
        grid.rebuild([vec2(5.0, 5.0), vec2(90.0, 90.0)].into_iter());
        assert!(grid.within(vec2(6.0, 6.0), 2.0).eq([0]));
    }
    let mut track = Track::new(Vec2::ZERO, 0.0, 0.0);
    track.observe(Vec2::ONE, 0.0);
    assert_eq!(track.position(), Vec2::ONE);
    let mut map = InfluenceMap::new(4, 4, 1.0);
    for far in [1e30, -1e30, 2.5] {
        map.centre_on(Vec2::splat(far));
    }
    assert_eq!(map.corner(), Vec2::ZERO);
}

#[cfg(feature = "serde")]
#[test]
fn running_state_is_saved_whole_and_a_damaged_save_is_refused() {
    use serde::{Serialize, de::DeserializeOwned};

    fn reloaded<T: Serialize + DeserializeOwned>(saved: &T, damage: [&str; 2]) -> T {
        let text = serde_json::to_string(saved).unwrap();
        assert!(
            serde_json::from_str::<T>(&text.replacen(damage[0], damage[1], 1)).is_err(),
            "{text}"
        );
        serde_json::from_str(&text).unwrap()
    }
    let table = QTable::filled(2, 3, 1.5);
    assert_eq!(reloaded(&table, ["1.5,", ""]), table);
    let mut learner = ActorCritic::new(2, 1).unwrap();
    learner.remember(&[1.0], 0, &Tuning::default()).unwrap();
    assert_eq!(
        reloaded(&learner, ["\"rows\":3,\"columns\":1", "\"rows\":1,\"columns\":3"]),
        learner
    );
    let belief = Belief::new(ivec2(2, 1), |_| true);
    assert_eq!(reloaded(&belief, ["[2,1]", "[2,2]"]), belief);
    let track = Track::new(Vec2::ONE, 0.5, 2.0);
    assert_eq!(reloaded(&track, ["0.25,", ""]), track);
    let mut map = InfluenceMap::new(3, 3, 1.0);
    map.stamp(Vec2::ONE, 0.0, 0.75).unwrap();
    assert_eq!(reloaded(&map, ["[3,3]", "[3,9]"]).value(Vec2::ONE), 0.75);
}
