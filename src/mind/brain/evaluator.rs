//! Standing between a tree or a machine and the bot, to work out the expressions among its leaves.

use super::Word;
use super::expression::{Expression, Question, Value, is_true, truth};
use crate::ai::fsm::States;
use crate::ai::tree::{Actions, Exit, Status};

/// What a bot must offer, besides its leaves, to be run by a brain file.
pub trait Readings {
    /// The reading at this index in the scene's list, or `None` if it senses no such thing now.
    fn read(&mut self, index: usize) -> Option<f32>;

    /// A seed for its random selectors. It is asked for once, and only if the tree has any.
    fn draw_seed(&mut self) -> u64;
}

/// An expression that a watched bot worked out.
pub struct Worked {
    /// Its index among the brain's expressions.
    pub expression: usize,
    pub value: Value,
    pub working: String,
    /// The first number that it read.
    pub reading: Option<f32>,
}

/// A child whose score has no value is tried last. Any real score is raised to just above that.
const NO_SCORE: f32 = f32::MIN;

pub struct Evaluator<'a, L, B> {
    pub bot: &'a mut B,
    pub expressions: &'a [Expression],
    /// The scene's own value for each of its leaves.
    pub leaves: &'a [L],
    /// It is `None` unless the bot is being watched.
    pub record: Option<Vec<Worked>>,
}

impl<L: Copy, B: States<L, L> + Readings> Evaluator<'_, L, B> {
    fn evaluate(&mut self, index: usize) -> Value {
        let expression = &self.expressions[index];
        let mut ask = |question| match question {
            Question::Condition(leaf) => truth(self.bot.holds(self.leaves[leaf])),
            Question::Reading(reading) => self.bot.read(reading),
        };
        let Some(record) = &mut self.record else { return expression.evaluate(ask) };
        let mut reading = None;
        let (value, working) = expression.evaluate_aloud(|question| {
            let answer = ask(question);
            if let Question::Reading(_) = question {
                reading = reading.or(answer);
            }
            answer
        });
        record.push(Worked { expression: index, value, working, reading });
        value
    }
}

impl<L: Copy, B> Actions<Word<L>> for Evaluator<'_, L, B>
where
    B: Actions<L, State = ()> + States<L, L> + Readings,
{
    type State = ();
    const HAS_HOOKS: bool = B::HAS_HOOKS;
    /// In a brain file, even a child whose score is negative gets its turn.
    const VETO_SCORE: f32 = f32::NEG_INFINITY;

    #[inline]
    fn check(&mut self, id: usize, word: &Word<L>) -> Status {
        match word {
            Word::Leaf(leaf) => self.bot.check(id, leaf),
            &Word::Expression(index) => is_true(self.evaluate(index)).into(),
        }
    }

    // An expression is never running, so only a leaf is entered, updated or exited.
    fn enter(&mut self, id: usize, word: &Word<L>) {
        if let Word::Leaf(leaf) = word {
            Actions::enter(self.bot, id, leaf);
        }
    }

    fn update(&mut self, id: usize, word: &Word<L>, state: &mut ()) -> Status {
        let Word::Leaf(leaf) = word else { return Status::Failure };
        Actions::update(self.bot, id, leaf, state)
    }

    fn exit(&mut self, id: usize, word: &Word<L>, (): (), how: Exit) {
        if let Word::Leaf(leaf) = word {
            Actions::exit(self.bot, id, leaf, (), how);
        }
    }

    fn score(&mut self, _: usize, word: &Word<L>) -> f32 {
        let &Word::Expression(index) = word else { return NO_SCORE };
        self.evaluate(index).map_or(NO_SCORE, |score| score.max(NO_SCORE.next_up()))
    }
}

impl<L: Copy, B: States<L, L> + Readings> States<L, Word<L>> for Evaluator<'_, L, B> {
    fn holds(&mut self, condition: Word<L>) -> bool {
        match condition {
            Word::Leaf(leaf) => self.bot.holds(leaf),
            Word::Expression(index) => is_true(self.evaluate(index)),
        }
    }

    fn enter(&mut self, state: L) {
        self.bot.enter(state);
    }

    fn update(&mut self, state: L) {
        self.bot.update(state);
    }

    fn exit(&mut self, state: L) {
        self.bot.exit(state);
    }
}
