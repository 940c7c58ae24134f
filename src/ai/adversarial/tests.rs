use super::*;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

/// The squares of the side to move, and then of the other, as nine bits each.
#[derive(Clone, Copy, Default)]
struct TicTacToe([u16; 2]);

impl Position for TicTacToe {
    type Move = u16;

    fn outcome(&self) -> Option<Outcome> {
        let [own, other] = self.0;
        let lines = [0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o124, 0o421];
        if lines.into_iter().any(|line| line & !other == 0) {
            Some(Outcome::Loss)
        } else {
            (own | other == 0o777).then_some(Outcome::Draw)
        }
    }

    fn moves(&self, moves: &mut Vec<u16>) {
        moves.extend(
            (0..9).map(|square| 1 << square).filter(|bit| (self.0[0] | self.0[1]) & bit == 0),
        );
    }

    fn play(&mut self, bit: u16) {
        self.0 = [self.0[1], self.0[0] | bit];
    }

    fn key(&self) -> u64 {
        u64::from(self.0[0]) << 9 | u64::from(self.0[1])
    }
}

/// A game that its seed makes up. Each ply has only forty positions, so many lines meet.
#[derive(Clone, Copy)]
struct MadeUp {
    seed: u64,
    ply: u64,
    place: u64,
}

impl MadeUp {
    const LENGTH: u64 = 7;

    fn new(seed: u64) -> Self {
        Self { seed, ply: 0, place: 0 }
    }

    fn roll(&self, purpose: u64, sides: u64) -> u64 {
        let seed = ((self.seed * 16 + self.ply) * 64 + self.place) * 8 + purpose;
        rand::Rng::next_u64(&mut Xoshiro256PlusPlus::seed_from_u64(seed)) % sides
    }
}

impl Position for MadeUp {
    type Move = u64;

    fn outcome(&self) -> Option<Outcome> {
        let is_over = self.ply == Self::LENGTH || (self.ply > 1 && self.roll(4, 9) == 0);
        is_over.then(|| [Outcome::Win, Outcome::Draw, Outcome::Loss][self.roll(5, 3) as usize])
    }

    fn moves(&self, moves: &mut Vec<u64>) {
        moves.extend(0..2 + self.roll(6, 3));
    }

    fn play(&mut self, chosen: u64) {
        self.place = self.roll(chosen, 40);
        self.ply += 1;
    }

    fn key(&self) -> u64 {
        self.ply * 64 + self.place
    }

    fn estimate(&self) -> i32 {
        self.roll(7, 21) as i32 - 10
    }
}

fn value_of_move<P: Position>(mut position: P, chosen: P::Move, depth: u32) -> i32 {
    position.play(chosen);
    -plain::minimax(&position, depth - 1, 1, &mut 0)
}

fn finished<P: Position>(position: P, options: Options) -> AlphaBeta<P> {
    let mut search = AlphaBeta::new(position, options);
    search.advance(u64::MAX);
    search
}

#[test]
fn plain_minimax_visits_549_946_positions_of_tic_tac_toe_and_finds_a_draw() {
    let [mut all, mut pruned] = [0, 0];
    assert_eq!(plain::minimax(&TicTacToe::default(), 9, 0, &mut all), 0);
    assert_eq!(plain::alpha_beta(&TicTacToe::default(), 9, 0, [-WIN, WIN], &mut pruned), 0);
    let search = finished(TicTacToe::default(), Options { most_depth: 9, ..Options::default() });
    println!("minimax {all}, alpha-beta {pruned}, with deepening and a table {}", search.nodes());
    assert_eq!((all, search.value()), (549_946, Some(0)));
    assert!(pruned < all / 20 && search.nodes() < pruned);
}

#[test]
fn alpha_beta_agrees_with_minimax_on_made_up_games_whatever_its_options() {
    for seed in 0..600 {
        let (game, depth) = (MadeUp::new(seed), 1 + seed as u32 % 7);
        let truth = plain::minimax(&game, depth, 0, &mut 0);
        assert_eq!(plain::alpha_beta(&game, depth, 0, [-WIN, WIN], &mut 0), truth);
        for (stride, prunes, table_slots) in
            [(1, true, 1024), (2, true, 7), (1, true, 0), (3, false, 64)]
        {
            let search =
                finished(game, Options { most_depth: depth as u8, stride, prunes, table_slots });
            assert_eq!(search.value(), Some(truth), "seed {seed}");
            assert_eq!(
                value_of_move(game, search.best_move().unwrap(), depth),
                truth,
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_node_at_a_time_it_takes_the_same_steps_as_all_at_once() {
    let steps = |slice: u64| {
        let mut search = AlphaBeta::new(TicTacToe::default(), Options::default());
        let mut steps = Vec::new();
        for _ in 0..600 / slice {
            search.advance_observed(slice, |step| steps.push(format!("{step:?}")));
        }
        assert_eq!(steps.iter().filter(|step| !step.starts_with("Up")).count(), 600);
        (steps, search.best_line())
    };
    assert_eq!(steps(1), steps(600));
}

#[test]
fn both_forms_of_mcts_converge_on_a_move_that_minimax_rates_best() {
    let mut blunders = [0; 3];
    for seed in 0..60 {
        let rng = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let game = MadeUp::new(seed);
        let [hasty, patient] = [4, 20_000].map(|playouts| {
            let mut search = Mcts::new(game, Tuning::default());
            search.advance(playouts, rng);
            let visits = search.children(search.root()).iter().map(|child| child.visits);
            assert_eq!(visits.sum::<u32>(), playouts);
            search.best_move()
        });
        // A playout cares who wins, and not how soon.
        let truth = plain::minimax(&game, 9, 0, &mut 0).signum();
        for (count, chosen) in
            blunders.iter_mut().zip([hasty, patient, plain::uct(&game, 20_000, rng)])
        {
            *count += u32::from(value_of_move(game, chosen.unwrap(), 9).signum() != truth);
        }
    }
    assert!(blunders[0] >= 5 && blunders[1..] == [0, 0], "{blunders:?}");
}

#[test]
fn a_game_that_is_over_has_no_best_move() {
    let lost = TicTacToe([0o030, 0o007]);
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(0);
    let mut mcts = Mcts::new(lost, Tuning::default());
    assert_eq!(mcts.playout_observed(rng, |_| {}), 0.0);
    let moves = [
        mcts.best_move(),
        finished(lost, Options::default()).best_move(),
        plain::uct(&lost, 9, rng),
    ];
    assert_eq!(moves, [None; 3]);
}
