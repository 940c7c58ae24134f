//! Ticks the same behaviour trees in `mindcade::ai::tree` and in bonsai-bt: a reactive one, and one
//! whose nodes keep state.
//!
//! Allocations are counted by a unit test instead: a counting allocator here would slow only
//! the peer.

fn main() {
    race::reactive();
    race::stateful();
}

mod race {
    use bonsai_bt::{Action, BT, Behavior, Event, Select, Sequence, UpdateArgs, WhenAll};
    use mindcade::ai::tree::{Leaves, Node, Status, Tree};
    use std::hint::black_box;
    use std::time::Instant;

    const BOTS: u32 = 1000;
    const TICKS: u32 = 1024;
    const REPEATS: usize = 15;

    /// Cell Arena's urges: three guarded actions and a fallback.
    #[derive(Clone, Copy, Debug)]
    enum Leaf {
        Senses(u8),
        Does(u8),
        /// An action that succeeds in every eighth tick that is spent on it.
        Finishes(u8),
    }

    #[derive(Clone, Default, Debug, PartialEq)]
    struct Bot {
        senses: u32,
        done: [u32; 4],
    }

    impl Leaves<Leaf> for Bot {
        fn run(&mut self, leaf: Leaf) -> Status {
            match leaf {
                Leaf::Senses(urge) => (self.senses == u32::from(urge)).into(),
                Leaf::Does(urge) => {
                    self.done[usize::from(urge) % 4] += 1;
                    Status::Running
                }
                Leaf::Finishes(chore) => {
                    let done = &mut self.done[usize::from(chore) % 4];
                    *done += 1;
                    if done.is_multiple_of(8) { Status::Success } else { Status::Running }
                }
            }
        }
    }

    /// Each bot moves on to its next urge about twice a second, at a moment of its own.
    fn senses(bot: u32, tick: u32) -> u32 {
        black_box((bot + tick) / 32 % 4)
    }

    /// Nanoseconds for one tick of one bot.
    fn time<T>(bots: &mut [T], mut tick: impl FnMut(&mut T, u32, u32)) -> f64 {
        let start = Instant::now();
        for now in 0..TICKS {
            for (bot, id) in bots.iter_mut().zip(0..) {
                tick(bot, senses(id, now), now);
            }
        }
        start.elapsed().as_secs_f64() * 1e9 / f64::from(BOTS * TICKS)
    }

    pub fn reactive() {
        let guarded = |urge| [Leaf::Senses(urge), Leaf::Does(urge)];
        let branches = (0..3).map(|urge| Node::sequence(guarded(urge).map(Node::leaf)));
        let ours = Node::selector(branches.chain([Node::leaf(Leaf::Does(3))]));
        let branches = (0..3).map(|urge| Sequence(guarded(urge).map(Action).into()).memory(false));
        let theirs = Select(branches.chain([Action(Leaf::Does(3))]).collect()).memory(false);
        race("reactive", ours, theirs);
    }

    /// A memory selector, over a memory sequence with a parallel in it.
    pub fn stateful() {
        let [first, left, right, rest] = [0, 1, 2, 3].map(Leaf::Finishes);
        let both = Node::parallel(2, [left, right].map(Node::leaf));
        let errand = Node::memory_sequence([Node::leaf(Leaf::Senses(0)), Node::leaf(first), both]);
        let ours = Node::memory_selector([errand, Node::leaf(rest)]);
        let both = WhenAll(vec![Action(left), Action(right)]);
        let errand = Sequence(vec![Action(Leaf::Senses(0)), Action(first), both]);
        let theirs = Select(vec![errand, Action(rest)]);
        race("stateful", ours, theirs);
    }

    fn race(name: &str, root: Node<Leaf>, behavior: Behavior<Leaf>) {
        let tree = black_box(Tree::new(root).expect("the tree is valid"));
        let mut ours = vec![(tree.memory(), Bot::default()); BOTS as usize];
        let mut theirs = vec![BT::new(black_box(behavior), Bot::default()); BOTS as usize];
        let event: Event = UpdateArgs { dt: 1.0 / 60.0 }.into();

        let mut our_ns = f64::MAX;
        let mut their_ns = f64::MAX;
        for _ in 0..REPEATS {
            our_ns = our_ns.min(time(&mut ours, |(memory, bot), senses, now| {
                bot.senses = senses;
                tree.tick(memory, bot, now);
            }));
            their_ns = their_ns.min(time(&mut theirs, |tree, senses, _| {
                tree.blackboard_mut().senses = senses;
                tree.tick(&event, &mut |args, bot| match bot.run(*args.action) {
                    Status::Success => (bonsai_bt::Success, args.dt),
                    Status::Failure => (bonsai_bt::Failure, args.dt),
                    Status::Running => bonsai_bt::RUNNING,
                });
                // Ours starts again by itself.
                if tree.is_finished() {
                    tree.reset_bt();
                }
            }));
        }
        let agree = ours.iter().zip(&theirs).all(|((_, bot), tree)| bot == tree.blackboard());
        assert!(agree, "both trees must take the same actions");
        let ratio = their_ns / our_ns;
        println!("{name}: mindcade {our_ns:.1} ns, bonsai-bt {their_ns:.1} ns, ratio {ratio:.1} x");
    }
}
