use super::*;
use crate::scenes::cycles::board::{SIZE, Squares, WAYS, territory};
use crate::scenes::cycles::game::Phase;
use crate::scenes::cycles::handlebars::Handlebars;
use crate::sim::Random;
use glam::{IVec2, Vec2, ivec2, vec2};
use rand::{RngExt, SeedableRng};
use std::collections::{BTreeMap, VecDeque};

fn steps_from(head: IVec2, free: &Squares) -> BTreeMap<[i32; 2], u32> {
    let mut steps = BTreeMap::new();
    let mut queue = VecDeque::from([(head, 0)]);
    while let Some((square, so_far)) = queue.pop_front() {
        for next in WAYS.map(|way| square + way) {
            if free.has(next) && !steps.contains_key(&next.to_array()) {
                steps.insert(next.to_array(), so_far + 1);
                queue.push_back((next, so_far + 1));
            }
        }
    }
    steps
}

#[test]
fn territory_is_what_a_breadth_first_search_from_each_head_reaches_first() {
    for seed in 0..60 {
        let rng = &mut Random::seed_from_u64(seed);
        let mut square = || ivec2(rng.random_range(0..SIZE.x), rng.random_range(0..SIZE.y));
        let heads = [square(), square()];
        let free = Squares::ALL.without(Squares::of((0..5 * seed).map(|_| square()).chain(heads)));
        let shares = territory(free, Squares::of([heads[0]]), Squares::of([heads[1]]));
        let steps = heads.map(|head| steps_from(head, &free));
        for square in Squares::ALL.iter() {
            let [own, theirs] = steps
                .each_ref()
                .map(|steps| steps.get(&square.to_array()).copied().unwrap_or(u32::MAX));
            assert_eq!(shares.map(|share| share.has(square)), [own < theirs, theirs < own]);
        }
    }
}

#[test]
fn turns_wait_for_their_moment() {
    let ride = |pushes: &[Vec2], free: Squares| {
        let mut bars = Handlebars::default();
        let (mut head, mut heading) = (ivec2(9, 9), IVec2::X);
        pushes.iter().for_each(|&push| bars.push(push, heading));
        [0; 3].map(|_| {
            heading = bars.steer(head, heading, &free);
            head += heading;
            heading
        })
    };
    let [up, right, down, left] = WAYS;
    assert_eq!(ride(&[Vec2::NEG_X], Squares::ALL), [right; 3], "it cannot turn back");
    assert_eq!(ride(&[Vec2::Y, Vec2::ZERO, Vec2::NEG_X], Squares::ALL), [down, left, left]);
    assert_eq!(ride(&[Vec2::X, vec2(0.7, -0.7), vec2(0.7, -0.7)], Squares::ALL), [up; 3]);
    assert_eq!(ride(&[vec2(-0.7, 0.7); 3], Squares::ALL), [down; 3], "two keys at once turn once");
    let wall =
        |length: i32| Squares::ALL.without(Squares::of((0..length).map(|x| ivec2(9 + x, 10))));
    assert_eq!(ride(&[Vec2::Y], wall(1)), [right, down, down]);
    assert_eq!(ride(&[Vec2::Y], wall(2)), [right; 3], "a stale turn is forgotten");
}

#[test]
fn two_that_take_one_square_both_crash_and_nobody_wins() {
    let mut round = round(&between(&[]).with("blocks", "0"), 1, 2);
    for (rider, (x, heading)) in
        round.game.riders.iter_mut().zip([(4, IVec2::X), (6, IVec2::NEG_X)])
    {
        (rider.trail, rider.heading) = (vec![ivec2(x, 9)], heading);
    }
    play_moves(&mut round, 1);
    assert!(
        round.game.phase == Phase::Resting { winner: None } && round.game.riding().count() == 0
    );
}

#[test]
fn everyone_has_a_start_of_its_own_and_four_players_have_the_board_to_themselves() {
    let crowded = between(&[["greedy", "minimax", "mcts"]; 4].concat()).with("blocks", "30");
    for seed in 0..50 {
        let game = round(&crowded, seed, seed as usize % 5).game;
        let heads = Squares::of(game.riders.iter().map(|rider| rider.head()));
        assert_eq!(heads.without(game.blocks).count() as usize, game.riders.len());
    }
    let riders = [1, 2, 4].map(|players| round(&Trial::of("cycles"), 1, players).game.riders);
    assert!(riders.iter().all(|riders| riders.len() == 4));
    assert!(riders[2].iter().all(|rider| rider.who.is_player()));
}
