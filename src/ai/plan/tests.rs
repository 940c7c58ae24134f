use super::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use std::collections::BTreeSet;

const FACTS: u32 = 7;
const STATES: u32 = 1 << FACTS;

/// Some facts with values, as a plain list.
type Values = Vec<(u32, bool)>;

struct PlainAction {
    needs: Values,
    makes: Values,
    cost: u16,
}

fn random_values(rng: &mut Xoshiro256PlusPlus, most: u32) -> Values {
    let mut values: Values =
        (0..most).map(|_| (rng.random_range(0..FACTS), rng.random())).collect();
    values.sort();
    values.dedup_by_key(|&mut (fact, _)| fact);
    values
}

fn holds(values: &Values, state: u32) -> bool {
    values.iter().all(|&(fact, value)| (state >> fact & 1 == 1) == value)
}

fn apply(values: &Values, mut state: u32) -> u32 {
    for &(fact, value) in values {
        state = state & !(1 << fact) | u32::from(value) << fact;
    }
    state
}

/// Bellman and Ford's method, over every state that there is.
fn least_cost(start: u32, goal: &Values, actions: &[PlainAction]) -> Option<u32> {
    let mut costs = [None::<u32>; STATES as usize];
    costs[start as usize] = Some(0);
    let mut has_changed = true;
    while std::mem::take(&mut has_changed) {
        for state in 0..STATES {
            let Some(so_far) = costs[state as usize] else { continue };
            for action in actions.iter().filter(|action| holds(&action.needs, state)) {
                let best = &mut costs[apply(&action.makes, state) as usize];
                let cost = so_far + u32::from(action.cost);
                if best.is_none_or(|best| cost < best) {
                    *best = Some(cost);
                    has_changed = true;
                }
            }
        }
    }
    (0..STATES).filter(|&state| holds(goal, state)).filter_map(|state| costs[state as usize]).min()
}

fn plan<S: State<Fact = u32>>(
    start: S,
    goal: &Values,
    actions: &[PlainAction],
) -> Result<Plan, NoPlan> {
    let conditions = |values: &Values| values.iter().copied().collect::<Conditions<S>>();
    let actions: Vec<Action<S>> = actions
        .iter()
        .map(|action| {
            Action::new(conditions(&action.needs), conditions(&action.makes), action.cost)
        })
        .collect();
    find(start, conditions(goal), &actions, 1000)
}

#[test]
fn a_plan_costs_what_exhaustive_search_finds_with_either_kind_of_state() {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(1);
    let mut outcomes = [0; 2];
    for _ in 0..2000 {
        let random_action = |_| PlainAction {
            needs: random_values(rng, 2),
            makes: random_values(rng, 2),
            cost: rng.random_range(0..9),
        };
        let actions: Vec<PlainAction> = (0..14).map(random_action).collect();
        let start = rng.random_range(0..STATES);
        let goal = random_values(rng, 3);

        let truth = least_cost(start, &goal, &actions);
        let found = plan(start, &goal, &actions);
        assert_eq!(found.as_ref().map(|plan| plan.cost), truth.ok_or(&NoPlan::Impossible));
        let start_as_set: BTreeSet<u32> =
            (0..FACTS).filter(|fact| start >> fact & 1 == 1).collect();
        assert_eq!(plan(start_as_set, &goal, &actions), found);
        outcomes[usize::from(found.is_ok())] += 1;

        let Ok(found) = found else { continue };
        let mut state = start;
        let mut cost = 0;
        for action in found.steps.iter().map(|&step| &actions[step]) {
            assert!(holds(&action.needs, state));
            state = apply(&action.makes, state);
            cost += u32::from(action.cost);
        }
        assert!(holds(&goal, state));
        assert_eq!(cost, found.cost);
    }
    assert!(outcomes.iter().all(|&count| count > 400), "{outcomes:?}");
}

#[test]
fn a_set_holds_a_hundred_facts_and_a_u32_refuses_the_thirty_third() {
    let link =
        |fact| PlainAction { needs: vec![(fact, true)], makes: vec![(fact + 1, true)], cost: 1 };
    let chain: Vec<PlainAction> = (0..99).map(link).collect();
    let found = plan(BTreeSet::from([0]), &vec![(99, true)], &chain).unwrap();
    assert_eq!(found.steps, (0..99).collect::<Vec<_>>());
    assert_eq!(plan(1u32, &vec![(31, true)], &chain[..31]).unwrap().cost, 31);
    assert_eq!(plan(1u32, &vec![(32, true)], &chain[..32]), Err(NoPlan::TooManyFacts));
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
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(2);
    let mut counts = [0i32; 5];
    let odds = [Some(87.0), None, Some(10.0), Some(3.0), Some(0.0)];
    for _ in 0..100_000 {
        counts[roll(&odds, rng.random()).unwrap()] += 1;
    }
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
