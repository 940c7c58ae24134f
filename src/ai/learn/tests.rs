use super::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

#[test]
fn an_update_is_the_textbook_sum() {
    let mut table = QTable::new(2, 3);
    let update = Update { reward: 10.0, next: 50.0, discount: 0.8, rate: 0.5 };
    assert_eq!([(); 2].map(|()| table.learn(1, 2, update).unwrap()), [25.0, 37.5]);
    assert_eq!(
        [table.best_value(1, 0..3).unwrap(), table.best_value(0, []).unwrap()],
        [Some(37.5), None]
    );
}

#[test]
fn the_greedy_action_is_any_of_the_best_with_equal_chance() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(4);
    let mut table = QTable::filled(1, 4, 5.0);
    table.learn(0, 1, Update { reward: 4.0, next: 0.0, discount: 0.0, rate: 1.0 }).unwrap();
    let mut counts = [0_i32; 4];
    for _ in 0..3000 {
        counts[table.greedy(0, 0..4, rng).unwrap().unwrap()] += 1;
    }
    assert_eq!(counts[1], 0);
    assert!([0, 2, 3].iter().all(|&action| (counts[action] - 1000).abs() < 100), "{counts:?}");
    assert_eq!(table.greedy(0, [], rng).unwrap(), None);
}

#[test]
fn q_learning_from_random_moves_finds_what_value_iteration_does() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    for _ in 0..20 {
        let world: Vec<[(usize, f64); 3]> = (0..8)
            .map(|_| [(); 3].map(|()| (rng.random_range(0..8), rng.random_range(-1.0..1.0))))
            .collect();
        let mut truth = vec![0.0; 8];
        for _ in 0..200 {
            let best = |moves: &[(usize, f64); 3]| {
                moves.iter().map(|&(to, paid)| paid + 0.8 * truth[to]).fold(f64::MIN, f64::max)
            };
            truth = world.iter().map(best).collect();
        }
        let mut table = QTable::new(8, 3);
        for _ in 0..20_000 {
            let state = rng.random_range(0..8);
            let action = rng.random_range(0..3);
            let (to, reward) = world[state][action];
            let next = table.best_value(to, 0..3).unwrap().unwrap();
            table.learn(state, action, Update { reward, next, discount: 0.8, rate: 0.5 }).unwrap();
        }
        assert!(
            (0..8).all(|state| (table.best_value(state, 0..3).unwrap().unwrap() - truth[state])
                .abs()
                < 1e-9)
        );
    }
}

#[test]
fn picks_follow_their_weights_and_never_a_zero() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    let mut counts = [0_i32; 4];
    for _ in 0..8000 {
        counts[pick([1.0, 0.0, 3.0, -2.0], rng).unwrap()] += 1;
    }
    assert!((counts[0] - 2000).abs() < 150 && counts[1] + counts[3] == 0, "{counts:?}");
    assert_eq!([pick([0.0, f64::NAN], rng), pick([], rng)], [None, None]);
}

#[test]
fn credit_goes_back_over_recent_choices_as_worked_by_hand() {
    let tuning =
        Tuning { actor_rate: 1.0, critic_rate: 0.5, discount: 1.0, trace: 0.5, limit: 9.0 };
    let mut learner = ActorCritic::new(2, 2).unwrap();
    learner.remember(&[1.0, 0.0], 0, &tuning).unwrap();
    assert_eq!(learner.learn(0.0, Some(&[0.0, 1.0]), &tuning).unwrap(), 0.0);
    learner.remember(&[0.0, 1.0], 1, &tuning).unwrap();
    assert_eq!(learner.learn(2.0, None, &tuning).unwrap(), 2.0);
    // Column by column: the earlier choice gets half of what the later one does.
    assert_eq!(learner.weights().as_slice(), [0.5, -0.5, 0.5, -1.0, 1.0, 1.0]);
    let before = learner.weights().clone();
    learner.learn(5.0, None, &tuning).unwrap();
    assert_eq!(learner.weights(), &before, "nothing is credited across episodes");
}

#[test]
fn it_learns_which_action_each_cue_pays_for_and_stays_within_its_limit() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(3);
    let cue = |which: usize| [0, 1, 2].map(|input| f32::from(input == which));
    for pay in [1.0, 1e30] {
        let mut learner = ActorCritic::new(3, 3).unwrap();
        let tuning = Tuning::default();
        for round in 0..3000 {
            let inputs = cue(round % 3);
            let wanted = (round + 1) % 3;
            let action = learner.choose(&inputs, rng).unwrap();
            learner.remember(&inputs, action, &tuning).unwrap();
            learner.learn(if action == wanted { pay } else { 0.0 }, None, &tuning).unwrap();
        }
        assert!((0..3).all(|which| learner.chances(&cue(which)).unwrap()[(which + 1) % 3] > 0.95));
        assert!(learner.weights().iter().all(|weight| weight.abs() <= tuning.limit));
    }
}
