//! Our alpha-beta against the `minimax` crate, and our MCTS against `treant`, on one Connect Four.

mod timing;

use mindcade::ai::adversarial::{AlphaBeta, Mcts, Options, Outcome, Position, Tuning};
use mindcade::ai::rand::rngs::Xoshiro256PlusPlus;
use mindcade::ai::rand::{RngExt, SeedableRng};
use minimax::Strategy;
use std::hint::black_box;
use std::sync::Mutex;
use timing::{milliseconds, ratio, show};

const DEPTH: u8 = 9;
const PLAYOUTS: u32 = 5000;
/// Each is the columns that have been played.
const OPENINGS: [&[u8]; 5] = [&[], &[3, 3], &[3, 2, 4, 4], &[0, 3, 6, 3, 3], &[3, 3, 3, 3, 2, 4]];
/// The middle is best, so it comes first.
const COLUMNS: [u8; 7] = [3, 2, 4, 1, 5, 0, 6];
/// A bit at the foot of each column. A column has seven bits, of which the top one stays empty.
const FEET: u64 = 0x0408_1020_4081;

#[derive(Clone, Copy, Default)]
struct ConnectFour {
    /// The discs of the side to move, and everyone's.
    own: u64,
    all: u64,
}

/// How many lines of `length` some discs have.
fn lines(discs: u64, length: u32) -> u32 {
    let along = |step: u32| {
        (1..length).fold(discs, |run, index| run & discs >> (index * step)).count_ones()
    };
    [1, 6, 7, 8].into_iter().map(along).sum()
}

impl Position for ConnectFour {
    type Move = u8;

    fn outcome(&self) -> Option<Outcome> {
        let theirs = self.own ^ self.all;
        let has_four = |step: u32| {
            let pairs = theirs & theirs >> step;
            pairs & pairs >> (2 * step) != 0
        };
        if [1, 6, 7, 8].into_iter().any(has_four) {
            Some(Outcome::Loss)
        } else {
            (self.all == FEET * 63).then_some(Outcome::Draw)
        }
    }

    fn moves(&self, moves: &mut Vec<u8>) {
        moves.extend(COLUMNS.into_iter().filter(|column| self.all & 1 << (7 * column + 5) == 0));
    }

    fn play(&mut self, column: u8) {
        self.own ^= self.all;
        self.all |= self.all + (1 << (7 * column));
    }

    fn key(&self) -> u64 {
        let key = (self.own + self.all).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        key ^ key >> 32
    }

    fn estimate(&self) -> i32 {
        let worth = |discs| (lines(discs, 2) + 4 * lines(discs, 3)) as i32;
        worth(self.own) - worth(self.own ^ self.all)
    }
}

struct Peer;

impl minimax::Game for Peer {
    type S = ConnectFour;
    type M = u8;

    fn generate_moves(state: &ConnectFour, moves: &mut Vec<u8>) -> Option<minimax::Winner> {
        let winner = Self::get_winner(state);
        if winner.is_none() {
            state.moves(moves);
        }
        winner
    }

    fn apply(state: &mut ConnectFour, column: u8) -> Option<ConnectFour> {
        let mut next = *state;
        next.play(column);
        Some(next)
    }

    fn get_winner(state: &ConnectFour) -> Option<minimax::Winner> {
        let is_won = state.outcome()? == Outcome::Loss;
        Some(if is_won { minimax::Winner::PlayerJustMoved } else { minimax::Winner::Draw })
    }

    fn zobrist_hash(state: &ConnectFour) -> u64 {
        state.key()
    }

    fn table_index(column: u8) -> u16 {
        column.into()
    }

    fn max_table_index() -> u16 {
        6
    }
}

impl minimax::Evaluator for Peer {
    type G = Self;

    fn evaluate(&self, state: &ConnectFour) -> minimax::Evaluation {
        state.estimate() as i16
    }
}

/// With whether the first side is to move, which treant needs to be told.
#[derive(Clone)]
struct Sided(ConnectFour);

impl treant::GameState for Sided {
    type Move = u8;
    type Player = bool;
    type MoveList = Vec<u8>;

    fn current_player(&self) -> bool {
        self.0.all.count_ones().is_multiple_of(2)
    }

    fn available_moves(&self) -> Vec<u8> {
        let mut moves = Vec::with_capacity(COLUMNS.len());
        if self.0.outcome().is_none() {
            self.0.moves(&mut moves);
        }
        moves
    }

    fn make_move(&mut self, column: &u8) {
        self.0.play(*column);
    }
}

/// The same random playout as ours, from the same generator.
struct Rollout(Mutex<(Xoshiro256PlusPlus, Vec<u8>)>);

impl treant::Evaluator<Peer> for Rollout {
    /// Half wins for the first side.
    type StateEvaluation = i64;

    fn evaluate_new_state(
        &self,
        state: &Sided,
        moves: &Vec<u8>,
        _: Option<treant::SearchHandle<Peer>>,
    ) -> (Vec<()>, i64) {
        let (rng, open) = &mut *self.0.lock().expect("there is one thread");
        let mut position = state.0;
        let outcome = loop {
            if let Some(outcome) = position.outcome() {
                break outcome;
            }
            open.clear();
            position.moves(open);
            position.play(open[rng.random_range(0..open.len() as u32) as usize]);
        };
        let halves = (2.0 * outcome.share()) as i64;
        let is_firsts_turn = treant::GameState::current_player(&Sided(position));
        (vec![(); moves.len()], if is_firsts_turn { halves } else { 2 - halves })
    }

    fn evaluate_existing_state(
        &self,
        _: &Sided,
        halves: &i64,
        _: treant::SearchHandle<Peer>,
    ) -> i64 {
        *halves
    }

    fn interpret_evaluation_for_player(&self, halves: &i64, is_first: &bool) -> i64 {
        if *is_first { *halves } else { 2 - halves }
    }
}

impl treant::MCTS for Peer {
    type State = Sided;
    type Eval = Rollout;
    type NodeData = ();
    type ExtraThreadData = ();
    type TreePolicy = treant::tree_policy::UCTPolicy;
    type TranspositionTable = ();
}

fn openings() -> impl Iterator<Item = ConnectFour> {
    OPENINGS.into_iter().map(|columns| {
        let mut position = ConnectFour::default();
        columns.iter().for_each(|&column| position.play(column));
        position
    })
}

fn our_value(position: ConnectFour) -> i32 {
    let mut search = AlphaBeta::new(position, Options { most_depth: DEPTH, ..Options::default() });
    search.advance(u64::MAX);
    search.value().expect("the game goes on")
}

fn their_value(position: ConnectFour, options: minimax::IterativeOptions) -> i32 {
    let mut search = minimax::IterativeSearch::new(Peer, options);
    search.set_max_depth(DEPTH);
    black_box(search.choose_move(&position));
    search.root_value().into()
}

fn main() {
    let usual = minimax::IterativeOptions::new();
    let tuned = usual.with_countermoves().with_countermove_history();
    for position in openings() {
        assert_eq!(our_value(position), their_value(position, usual), "both must do the same work");
    }
    let [ours, usual, tuned] = milliseconds([
        &mut || _ = black_box(openings().map(our_value).sum::<i32>()),
        &mut || _ = black_box(openings().map(|position| their_value(position, usual)).sum::<i32>()),
        &mut || _ = black_box(openings().map(|position| their_value(position, tuned)).sum::<i32>()),
    ]);
    println!("depth {DEPTH}, best and median");
    show("mindcade", ours, "ms");
    show("minimax", usual, "ms");
    show("with countermoves", tuned, "ms");
    show("ratio to its faster", ratio(if usual[1] < tuned[1] { usual } else { tuned }, ours), "x");

    let rng = || Xoshiro256PlusPlus::seed_from_u64(1);
    let [ours, theirs] = milliseconds([
        &mut || {
            for position in openings() {
                let mut search = Mcts::new(position, Tuning::default());
                search.advance(PLAYOUTS, &mut rng());
                black_box(search.best_move());
            }
        },
        &mut || {
            for position in openings() {
                // Its wins are counted in halves, so its exploration is doubled.
                let policy = treant::tree_policy::UCTPolicy::new(2.0 * std::f64::consts::SQRT_2);
                let rollout = Rollout(Mutex::new((rng(), Vec::new())));
                let mut search =
                    treant::MCTSManager::new(Sided(position), Peer, rollout, policy, ());
                search.playout_n(PLAYOUTS.into());
                black_box(search.best_move());
            }
        },
    ]);
    println!("{} playouts, best and median", PLAYOUTS as usize * OPENINGS.len());
    show("mindcade", ours, "ms");
    show("treant", theirs, "ms");
    show("ratio", ratio(theirs, ours), "x");
}
