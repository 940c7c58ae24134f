use super::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

const ATOMS: u32 = 7;

/// Some atoms with values, both as the planner takes them and as a plain list.
fn some(rng: &mut Xoshiro256PlusPlus, most: u32) -> (Conditions, Vec<(u32, bool)>) {
    let mut list: Vec<(u32, bool)> =
        (0..most).map(|_| (rng.random_range(0..ATOMS), rng.random())).collect();
    list.sort();
    list.dedup_by_key(|it| it.0);
    (list.iter().fold(Conditions::ANY, |all, it| all.with(it.0, it.1)), list)
}

#[test]
fn a_plan_costs_what_exhaustive_search_finds() {
    let (rng, mut outcomes) = (&mut Xoshiro256PlusPlus::seed_from_u64(1), [0; 2]);
    let holds =
        |list: &[(u32, bool)], state: u32| list.iter().all(|it| (state >> it.0 & 1 == 1) == it.1);
    let apply = |list: &[(u32, bool)], state| {
        list.iter().fold(state, |state: u32, it| state & !(1 << it.0) | u32::from(it.1) << it.0)
    };
    for _ in 0..2000 {
        let all: Vec<_> =
            (0..14).map(|_| (some(rng, 2), some(rng, 2), rng.random_range(0..9u16))).collect();
        let (start, goal) = (rng.random_range(0..1 << ATOMS), some(rng, 3));
        // Bellman and Ford's method, over every state that there is.
        let (mut costs, mut has_changed) = ([None::<u32>; 1 << ATOMS], true);
        costs[start as usize] = Some(0);
        while std::mem::take(&mut has_changed) {
            for (state, (needs, makes, cost)) in
                (0..1 << ATOMS).flat_map(|state| all.iter().map(move |it| (state, it)))
            {
                let Some(so_far) = costs[state as usize].filter(|_| holds(&needs.1, state)) else {
                    continue;
                };
                let (best, cost) =
                    (&mut costs[apply(&makes.1, state) as usize], so_far + u32::from(*cost));
                if best.is_none_or(|best| cost < best) {
                    (*best, has_changed) = (Some(cost), true);
                }
            }
        }
        let truth = (0..1 << ATOMS)
            .filter(|&state| holds(&goal.1, state))
            .filter_map(|state| costs[state as usize])
            .min();

        let actions: Vec<_> = all.iter().map(|it| Action::new(it.0.0, it.1.0, it.2)).collect();
        let plan = find(start, goal.0, &actions, 1000);
        assert_eq!(plan.as_ref().map(|plan| plan.cost), truth.ok_or(&NoPlan::Impossible));
        outcomes[usize::from(plan.is_ok())] += 1;
        if let Ok(plan) = plan {
            let mut steps = plan.steps.iter().map(|&step| &all[step]);
            assert_eq!(steps.clone().map(|it| u32::from(it.2)).sum::<u32>(), plan.cost);
            let end = steps
                .try_fold(start, |state, it| holds(&it.0.1, state).then(|| apply(&it.1.1, state)));
            assert!(holds(&goal.1, end.unwrap()));
        }
    }
    assert!(outcomes.iter().all(|&count| count > 400), "{outcomes:?}");
}

#[test]
fn an_impossible_goal_fails_at_once_among_a_billion_states() {
    let set = |atom, value| Conditions::ANY.with(atom, value);
    let mut actions: Vec<_> =
        (0..60).map(|n| Action::new(Conditions::ANY, set(n / 2, n % 2 == 0), 1)).collect();
    actions.push(Action::new(set(30, true), set(31, true), 1));
    assert_eq!(find(0, set(31, true), &actions, 0), Err(NoPlan::Impossible));
    // Each half of this goal undoes the other, which only a search could show.
    actions.extend(
        [(30, 31), (31, 30)]
            .map(|(on, off)| Action::new(Conditions::ANY, set(on, true).with(off, false), 1)),
    );
    actions.remove(60);
    assert_eq!(find(0, set(30, true).with(31, true), &actions, 200), Err(NoPlan::GaveUp));
}

#[test]
fn odds_come_out_as_set_over_100_000_rolls() {
    let (rng, mut counts) = (&mut Xoshiro256PlusPlus::seed_from_u64(2), [0i32; 5]);
    let odds = [Some(87.0), None, Some(10.0), Some(3.0), Some(0.0)];
    (0..100_000).for_each(|_| counts[roll(&odds, rng.random()).unwrap()] += 1);
    // That is three standard deviations of the largest.
    assert!(
        counts
            .iter()
            .zip([87_000, 0, 10_000, 3000, 0])
            .all(|(a, b)| (a - b).abs() < 320.min(b + 1)),
        "{counts:?}"
    );
    assert_eq!((roll(&odds, 1.0), roll(&[None, Some(0.0)], 0.5)), (Some(3), None));
}

#[test]
fn a_zone_waits_for_its_cast_plays_to_its_end_and_frees_its_roles_when_one_is_called_away() {
    let mut zone = Zone::new(2, vec![1.0, 1.0]);
    for is_called_away in [true, false] {
        assert_eq!([4, 4, 5, 6].map(|actor| zone.join(actor)), [Some(0), Some(0), Some(1), None]);
        zone.arrive(4);
        assert_eq!((zone.advance(9.0), zone.beat()), (None, None));
        zone.arrive(5);
        zone.leave(6);
        assert_eq!((zone.beat(), zone.advance(1.5), zone.beat()), (Some(0), None, Some(1)));
        if is_called_away {
            zone.leave(5);
        } else {
            assert_eq!(zone.advance(0.5), Some(vec![4, 5]));
        }
        assert_eq!(zone, Zone::new(2, vec![1.0, 1.0]));
    }
}
