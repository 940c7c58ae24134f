use super::Status::{Failure, Running, Success};
use super::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Call {
    Check(usize),
    Enter(usize),
    /// With how many times the action has been updated since it was entered.
    Update(usize, u32),
    Exit(usize, Exit),
}

/// Leaf `i` answers `answers[i]`, and scores `scores[i]`.
#[derive(Clone, Default)]
struct Puppet {
    answers: Vec<Status>,
    scores: Vec<f32>,
    calls: Vec<Call>,
}

impl Actions<usize> for Puppet {
    type State = u32;

    fn check(&mut self, _: usize, &leaf: &usize) -> Status {
        self.calls.push(Call::Check(leaf));
        self.answers[leaf]
    }

    fn enter(&mut self, _: usize, &leaf: &usize) -> u32 {
        self.calls.push(Call::Enter(leaf));
        0
    }

    fn update(&mut self, _: usize, &leaf: &usize, updates: &mut u32) -> Status {
        *updates += 1;
        self.calls.push(Call::Update(leaf, *updates));
        self.answers[leaf]
    }

    fn exit(&mut self, _: usize, &leaf: &usize, _: u32, how: Exit) {
        self.calls.push(Call::Exit(leaf, how));
    }

    fn score(&mut self, _: usize, &leaf: &usize) -> f32 {
        self.scores[leaf]
    }
}

fn letter(status: Status) -> char {
    match status {
        Success => 's',
        Failure => 'f',
        Running => 'r',
    }
}

/// Ticks once for each word of `script`, in which letter `i` is leaf `i`'s answer. Gives a word a
/// tick: the root's status, the leaves run, and after `!` each leaf halted.
fn play(root: Node<usize>, script: &str) -> String {
    let tree = Tree::new(root).unwrap();
    let mut memory = tree.memory();
    let mut words = Vec::new();
    for (now, word) in (0..).zip(script.split(' ')) {
        let answer = |wanted| {
            [Success, Failure, Running].into_iter().find(|&status| letter(status) == wanted)
        };
        let answers = word.chars().flat_map(answer).collect();
        let mut puppet = Puppet { answers, ..Puppet::default() };
        let mut word = letter(tree.tick(&mut memory, &mut puppet, now)).to_string();
        for call in puppet.calls {
            match call {
                Call::Check(leaf) | Call::Update(leaf, _) => word += &leaf.to_string(),
                Call::Exit(leaf, Exit::Halted) => word += &format!("!{leaf}"),
                Call::Enter(_) | Call::Exit(..) => {}
            }
        }
        words.push(word);
    }
    words.join(" ")
}

fn leaves<const N: usize>(ids: [usize; N]) -> [Node<usize>; N] {
    ids.map(Node::leaf)
}

#[test]
fn a_pre_empted_branch_is_halted_once_and_later_starts_afresh() {
    let root = Node::selector([Node::leaf(0), Node::memory_sequence(leaves([1, 2]))]);
    assert_eq!(play(root, "fsr fsr rsr rsr fsr"), "r012 r02 r0!2 r0 r012");
}

#[test]
fn a_failing_guard_halts_its_action_but_a_finished_action_is_not_halted() {
    assert_eq!(play(Node::sequence(leaves([0, 1])), "sr fr sr ss fr"), "r01 f0!1 r01 s01 f0");
}

#[test]
fn a_remembering_selector_does_not_look_back() {
    assert_eq!(play(Node::memory_selector(leaves([0, 1])), "fr sr sf sf"), "r01 r1 f1 s0");
}

#[test]
fn a_parallel_counts_finished_children_and_halts_the_rest() {
    let root = || Node::parallel(2, leaves([0, 1, 2]));
    assert_eq!(play(root(), "srr fsr rrr"), "r012 s12!2 r012");
    assert_eq!(play(root(), "frr srf"), "r012 f12!1");
}

#[test]
fn decorators_match_worked_examples() {
    let leaf = || Node::leaf(0);
    assert_eq!(play(leaf().invert(), "s f r"), "f0 s0 r0");
    assert_eq!(play(leaf().cooldown(3), "f s s s s"), "f0 s0 f f s0");
    assert_eq!(play(leaf().timeout(2), "r r r r s r r"), "r0 r0 f!0 r0 s0 r0 r0");
    assert_eq!(play(leaf().repeat(3), "s r s s s f s s"), "r0 r0 r0 s0 r0 f0 r0 r0");
}

#[test]
fn a_random_selector_draws_by_weight_and_falls_back_on_the_others() {
    let tree =
        Tree::new(Node::random_selector([1, 3, 6].into_iter().zip(leaves([0, 1, 2])))).unwrap();
    let mut memory = tree.memory().seeded(1);
    let mut puppet = Puppet { answers: vec![Success, Success, Failure], ..Puppet::default() };
    for now in 0..10_000 {
        assert_eq!(tree.tick(&mut memory, &mut puppet, now), Success);
    }
    let tries = |leaf| puppet.calls.iter().filter(|&&call| call == Call::Check(leaf)).count();
    // Leaf 2 is tried before both others six times in ten, and one of those always has the last word.
    for (leaf, expected) in [(0, 2500), (1, 7500), (2, 6000)] {
        assert!(tries(leaf).abs_diff(expected) < 150, "{leaf}: {}", tries(leaf));
    }
}

#[test]
fn a_utility_selector_tries_the_best_first_and_keeps_to_its_child_on_a_tie() {
    let tree = Tree::new(Node::utility_selector((0..3).zip(leaves([0, 1, 2])))).unwrap();
    let mut memory = tree.memory();
    let mut calls = |scores: [f32; 3]| {
        let answers = vec![Running, Running, Failure];
        let mut puppet = Puppet { answers, scores: scores.into(), calls: Vec::new() };
        tree.tick(&mut memory, &mut puppet, 0);
        puppet.calls
    };
    use Call::{Check, Enter, Update};
    assert_eq!(calls([0.2, 0.5, 0.9]), [Check(2), Check(1), Enter(1)]);
    assert_eq!(calls([0.5, 0.5, f32::NAN]), [Update(1, 1)]);
    assert_eq!(calls([0.6, 0.5, 0.0]), [Check(0), Call::Exit(1, Exit::Halted), Enter(0)]);
}

#[test]
fn each_use_of_a_subtree_has_its_own_ids_and_state() {
    let once = Node::leaf(0).cooldown(9);
    let root = Node::selector([Node::subtree("once"), Node::subtree("once")]);
    let tree = Tree::with_subtrees(root, [("once", &once)]).unwrap();
    assert_eq!([1, 3].map(|id| tree.node(id).unwrap().name), [Some("once"); 2]);
    let mut memory = tree.memory();
    let mut puppet = Puppet { answers: vec![Success], ..Puppet::default() };
    let answers = [0, 1, 2].map(|now| tree.tick(&mut memory, &mut puppet, now));
    assert_eq!(answers, [Success, Success, Failure]);
}

#[test]
fn trees_that_cannot_work_are_refused() {
    let error = |root: Node<usize>| Tree::new(root).err();
    let nest = |depth| (1..depth).fold(Node::leaf(0), |node, _| node.invert());
    let wide = |nodes| Node::selector((1..nodes).map(Node::leaf));
    assert_eq!(error(Node::selector([]).invert()), Some(TreeError::Childless(1)));
    assert_eq!(error(Node::parallel(2, leaves([0]))), Some(TreeError::BadCount(0)));
    assert_eq!(error(Node::leaf(0).repeat(0)), Some(TreeError::BadCount(0)));
    assert_eq!(error(Node::random_selector([(0, Node::leaf(0))])), Some(TreeError::BadCount(1)));
    assert_eq!((error(nest(64)), error(nest(65))), (None, Some(TreeError::TooDeep)));
    assert_eq!((error(wide(10_000)), error(wide(10_001))), (None, Some(TreeError::TooLarge)));
    assert_eq!(error(Node::subtree("a")), Some(TreeError::UnknownSubtree("a".into())));

    let circle: [(&str, &Node<usize>); 2] =
        [("a", &Node::subtree("b")), ("b", &Node::subtree("a").invert())];
    let circular = Tree::with_subtrees(Node::subtree("a"), circle).err();
    assert_eq!(circular, Some(TreeError::CircularSubtree("a".into())));
}

#[test]
fn the_memory_of_another_tree_runs_nothing_and_is_an_error() {
    let selector = Tree::new(Node::selector(leaves([0, 1]))).unwrap();
    let mut memory = Tree::new(Node::memory_sequence(leaves([0, 1]))).unwrap().memory();
    let mut puppet = Puppet::default();
    assert_eq!(selector.check(&memory), Err(TreeError::ForeignMemory));
    assert_eq!((selector.tick(&mut memory, &mut puppet, 0), puppet.calls.len()), (Failure, 0));
}

const STATELESS_KINDS: u32 = 3;
const ALL_KINDS: u32 = 11;

/// A random tree with distinct leaves, made of the first `kinds` kinds of node.
fn random_tree(
    rng: &mut Xoshiro256PlusPlus,
    kinds: u32,
    depth: u32,
    leaves: &mut usize,
) -> Node<usize> {
    if depth == 0 || rng.random_bool(0.2) {
        *leaves += 1;
        return Node::leaf(*leaves - 1);
    }
    let kind = rng.random_range(0..kinds);
    let count = rng.random_range(1..4);
    let first_leaf = *leaves;
    let mut child = || random_tree(rng, kinds, depth - 1, leaves);
    match kind {
        0 => Node::selector((0..count).map(|_| child())),
        1 => Node::sequence((0..count).map(|_| child())),
        2 => child().invert(),
        3 => Node::memory_selector((0..count).map(|_| child())),
        4 => Node::memory_sequence((0..count).map(|_| child())),
        5 => Node::parallel(count, (0..3).map(|_| child())),
        6 => child().cooldown(count),
        7 => child().timeout(count),
        8 => Node::random_selector((1..=count).map(|weight| (weight, child()))),
        9 => Node::utility_selector((0..3).map(|index| (first_leaf + index, child()))),
        _ => child().repeat(count),
    }
}

fn random_puppet(rng: &mut Xoshiro256PlusPlus, leaves: usize) -> Puppet {
    let answers = (0..leaves)
        .map(|_| [Success, Failure, Running][rng.random_range(0..3u32) as usize])
        .collect();
    let scores = (0..leaves).map(|_| rng.random_range(0..4u32) as f32).collect();
    Puppet { answers, scores, calls: Vec::new() }
}

/// Calls `check` with each of many random trees, and with thirty puppets for it.
fn for_random_trees(kinds: u32, mut check: impl FnMut(&Tree<usize>, Vec<Puppet>)) {
    for seed in 0..500 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut leaves = 0;
        let tree = Tree::new(random_tree(rng, kinds, 4, &mut leaves)).unwrap();
        check(&tree, (0..30).map(|_| random_puppet(rng, leaves)).collect());
    }
}

#[test]
fn the_tuned_tree_makes_the_calls_that_the_plain_one_does() {
    // Either may halt a pre-empted action a little sooner than the other, within the tick.
    let sorted = |calls: Vec<Call>| {
        let (mut halts, rest): (Vec<_>, Vec<_>) =
            calls.into_iter().partition(|call| matches!(call, Call::Exit(_, Exit::Halted)));
        halts.sort_by_key(|call| format!("{call:?}"));
        (halts, rest)
    };
    for_random_trees(ALL_KINDS, |tree, puppets| {
        let mut memory = tree.memory().seeded(7);
        let mut plain = plain::Tree::new(tree, 7);
        for (now, mut puppet) in (0..).zip(puppets) {
            let mut twin = puppet.clone();
            assert_eq!(tree.tick(&mut memory, &mut puppet, now), plain.tick(&mut twin, now));
            assert_eq!(sorted(puppet.calls), sorted(twin.calls));
        }
    });
}

#[test]
fn every_action_is_exited_exactly_once_and_before_any_is_entered_in_that_tick() {
    let mut handovers = 0;
    for_random_trees(ALL_KINDS, |tree, puppets| {
        let mut memory = tree.memory();
        let mut is_entered = vec![false; puppets[0].answers.len()];
        for (now, mut puppet) in (0..).zip(puppets) {
            match now {
                29 => tree.halt(&mut memory, &mut puppet).unwrap(),
                _ => _ = tree.tick(&mut memory, &mut puppet, now),
            }
            for call in &puppet.calls {
                match *call {
                    Call::Check(leaf) => assert!(!is_entered[leaf]),
                    Call::Enter(leaf) => assert!(!std::mem::replace(&mut is_entered[leaf], true)),
                    Call::Update(leaf, _) => assert!(is_entered[leaf]),
                    Call::Exit(leaf, _) => assert!(std::mem::take(&mut is_entered[leaf])),
                }
            }
            let last_exit = puppet.calls.iter().rposition(|call| matches!(call, Call::Exit(..)));
            let first_enter = puppet.calls.iter().position(|call| matches!(call, Call::Enter(_)));
            if let Some((exit, enter)) = last_exit.zip(first_enter) {
                assert!(exit < enter);
                handovers += 1;
            }
        }
        assert!(!is_entered.contains(&true));
    });
    assert!(handovers > 500, "{handovers}");
}

/// What each node answers, in a tree whose nodes have no state.
fn answers_of(tree: &Tree<usize>, id: usize, puppet: &Puppet, heard: &mut Vec<Answer>) -> Status {
    let node = tree.node(id).unwrap();
    let mut results = node.children.iter().map(|&child| answers_of(tree, child, puppet, heard));
    let status = match *node.kind {
        Kind::Leaf(leaf) => puppet.answers[leaf],
        Kind::Selector => results.find(|&status| status != Failure).unwrap_or(Failure),
        Kind::Sequence => results.find(|&status| status != Success).unwrap_or(Success),
        _ => results.next().unwrap().inverted(),
    };
    heard.push(Answer { id, status });
    status
}

#[test]
fn the_observer_hears_from_the_nodes_that_were_compiled_away() {
    for_random_trees(STATELESS_KINDS, |tree, puppets| {
        let mut memory = tree.memory();
        for mut puppet in puppets {
            let mut heard = Vec::new();
            let mut truth = Vec::new();
            let status =
                tree.tick_observed(&mut memory, &mut puppet, 0, |answer| heard.push(answer));
            assert_eq!(status, answers_of(tree, 0, &puppet, &mut truth));
            assert_eq!(heard, truth);
        }
    });
}

#[cfg(feature = "serde")]
#[test]
fn a_bot_that_is_saved_and_loaded_in_every_tick_does_just_the_same() {
    for_random_trees(ALL_KINDS, |tree, puppets| {
        let mut memory = tree.memory();
        let mut saved = serde_json::to_string(&memory).unwrap();
        for (now, mut puppet) in (0..6).zip(puppets) {
            let mut twin = puppet.clone();
            let mut loaded = serde_json::from_str(&saved).unwrap();
            tree.check(&loaded).unwrap();
            tree.tick(&mut loaded, &mut twin, now);
            tree.tick(&mut memory, &mut puppet, now);
            assert_eq!(twin.calls, puppet.calls);
            saved = serde_json::to_string(&loaded).unwrap();
        }
    });
}

#[test]
fn ticking_allocates_nothing() {
    struct Dice(Xoshiro256PlusPlus);
    impl Leaves<usize> for Dice {
        fn run(&mut self, _: usize) -> Status {
            [Success, Failure, Running][self.0.random_range(0..3u32) as usize]
        }
    }
    for seed in 0..50 {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let tree = Tree::new(random_tree(&mut rng, ALL_KINDS, 5, &mut 0)).unwrap();
        let mut dice = Dice(rng);
        let mut memory = tree.memory();
        let measured = allocation_counter::measure(|| {
            for now in 0..100 {
                tree.tick(&mut memory, &mut dice, now);
            }
        });
        assert_eq!(measured.count_total, 0);
    }
}
