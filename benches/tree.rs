//! Ticks the same reactive behaviour tree in `mindcade::ai::tree` and in bonsai-bt.
//!
//! Allocations are counted by a unit test instead: a counting allocator here would slow only
//! the peer.

fn main() {
    race::run();
}

mod race {
    use bonsai_bt::{Action, BT, Event, Select, Sequence, UpdateArgs};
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

    pub fn run() {
        let guarded = |urge| [Leaf::Senses(urge), Leaf::Does(urge)];
        let branches = (0..3).map(|urge| Node::sequence(guarded(urge).map(Node::leaf)));
        let tree = Tree::new(Node::selector(branches.chain([Node::leaf(Leaf::Does(3))])));
        let tree = black_box(tree.expect("the tree is valid"));
        let mut ours = vec![(tree.memory(), Bot::default()); BOTS as usize];

        let branches = (0..3).map(|urge| Sequence(guarded(urge).map(Action).into()).memory(false));
        let behavior = Select(branches.chain([Action(Leaf::Does(3))]).collect()).memory(false);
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
            }));
        }
        let agree = ours.iter().zip(&theirs).all(|((_, bot), tree)| bot == tree.blackboard());
        assert!(agree, "both trees must take the same actions");
        println!("tree tick, mindcade    {our_ns:8.1} ns");
        println!("tree tick, bonsai-bt   {their_ns:8.1} ns");
        println!("ratio                  {:8.1} x", their_ns / our_ns);
    }
}
