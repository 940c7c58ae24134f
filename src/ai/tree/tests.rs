use super::Status::{Failure, Running, Success};
use super::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

/// Leaf `i` answers `answers[i]`.
#[derive(Default)]
struct Puppet {
    answers: Vec<Status>,
    ran: Vec<usize>,
    halted: Vec<usize>,
}

impl Leaves<usize> for Puppet {
    fn run(&mut self, leaf: usize) -> Status {
        self.ran.push(leaf);
        self.answers[leaf]
    }
    fn halt(&mut self, leaf: usize) {
        self.halted.push(leaf);
    }
}

/// Ticks once for each word of `script`, in which letter `i` is leaf `i`'s answer. Gives a word a
/// tick: the root's status, the leaves run, and after `!` each leaf halted.
fn play(root: Node<usize>, script: &str) -> String {
    let letters = [('s', Success), ('f', Failure), ('r', Running)];
    let tree = Tree::new(root).unwrap();
    let mut memory = tree.memory();
    let words = script.split(' ').zip(0..).map(|(word, now)| {
        let answers = word.chars().map(|c| letters.iter().find(|l| l.0 == c).unwrap().1).collect();
        let mut puppet = Puppet { answers, ..Puppet::default() };
        let status = tree.tick(&mut memory, &mut puppet, now);
        let mut word = letters.iter().find(|l| l.1 == status).unwrap().0.to_string();
        word.extend(puppet.ran.iter().map(usize::to_string));
        word.extend(puppet.halted.iter().map(|leaf| format!("!{leaf}")));
        word
    });
    words.collect::<Vec<_>>().join(" ")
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
fn trees_that_cannot_work_are_refused() {
    let error = |root: Node<usize>| Tree::new(root).err();
    let nest = |depth| (1..depth).fold(Node::leaf(0), |node, _| node.invert());
    let wide = |nodes| Node::selector((1..nodes).map(Node::leaf));
    assert_eq!(error(Node::selector([]).invert()), Some(TreeError::Childless(1)));
    assert_eq!(error(Node::parallel(2, leaves([0]))), Some(TreeError::BadCount(0)));
    assert_eq!(error(Node::leaf(0).repeat(0)), Some(TreeError::BadCount(0)));
    assert_eq!((error(nest(64)), error(nest(65))), (None, Some(TreeError::TooDeep)));
    assert_eq!((error(wide(10_000)), error(wide(10_001))), (None, Some(TreeError::TooLarge)));
}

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
    let (kind, count) = (rng.random_range(0..kinds), rng.random_range(1..4));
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
        _ => child().repeat(count),
    }
}

fn random_puppet(rng: &mut Xoshiro256PlusPlus, leaves: usize) -> Puppet {
    let answer = |_| [Success, Failure, Running][rng.random_range(0..3u32) as usize];
    Puppet { answers: (0..leaves).map(answer).collect(), ..Puppet::default() }
}

/// The textbook's recursive tick, which knows nothing of jumps.
fn textbook(
    tree: &Tree<usize>,
    id: usize,
    answers: &[Status],
    heard: &mut Vec<(usize, Status)>,
) -> Status {
    let mut results = tree.children(id).iter().map(|&child| textbook(tree, child, answers, heard));
    let status = match tree.kind(id) {
        Kind::Leaf(leaf) => answers[leaf],
        Kind::Selector => results.find(|&status| status != Failure).unwrap_or(Failure),
        Kind::Sequence => results.find(|&status| status != Success).unwrap_or(Success),
        _ => results.next().unwrap().inverted(),
    };
    heard.push((id, status));
    status
}

#[test]
fn jumps_agree_with_the_textbook_tick_node_for_node() {
    for seed in 0..500 {
        let (rng, mut leaves) = (&mut Xoshiro256PlusPlus::seed_from_u64(seed), 0);
        let tree = Tree::new(random_tree(rng, 3, 4, &mut leaves)).unwrap();
        let mut memory = tree.memory();
        for now in 0..10 {
            let (mut puppet, mut heard, mut truth) = (random_puppet(rng, leaves), vec![], vec![]);
            let status =
                tree.tick_observed(&mut memory, &mut puppet, now, |id, s| heard.push((id, s)));
            assert_eq!(status, textbook(&tree, 0, &puppet.answers, &mut truth));
            assert_eq!(heard, truth);
        }
    }
}

#[test]
fn in_any_tree_a_running_action_is_either_run_again_or_halted_exactly_once() {
    for seed in 0..500 {
        let (rng, mut leaves) = (&mut Xoshiro256PlusPlus::seed_from_u64(seed), 0);
        let tree = Tree::new(random_tree(rng, 9, 4, &mut leaves)).unwrap();
        let (mut memory, mut running) = (tree.memory(), vec![false; leaves]);
        for now in 0..=30 {
            let mut puppet = random_puppet(rng, leaves);
            match now {
                30 => tree.halt(&mut memory, &mut puppet),
                _ => _ = tree.tick(&mut memory, &mut puppet, now),
            }
            for &leaf in &puppet.ran {
                running[leaf] = puppet.answers[leaf] == Running;
            }
            for &leaf in &puppet.halted {
                assert!(std::mem::take(&mut running[leaf]), "seed {seed}: idle leaf halted");
            }
            let forgotten = (0..leaves).any(|leaf| running[leaf] && !puppet.ran.contains(&leaf));
            assert!(!forgotten, "seed {seed}");
        }
    }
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
        let mut dice = Dice(Xoshiro256PlusPlus::seed_from_u64(seed));
        let tree = Tree::new(random_tree(&mut dice.0, 9, 5, &mut 0)).unwrap();
        let mut memory = tree.memory();
        let ticks = || (0..100).for_each(|now| _ = tree.tick(&mut memory, &mut dice, now));
        assert_eq!(allocation_counter::measure(ticks).count_total, 0);
    }
}
