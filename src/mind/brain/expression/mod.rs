//! Expressions in brain files, such as `bigger_near and threat_distance < 90`.
//!
//! One is compiled once into a list of [`Term`]s. Working it out allocates nothing, and uses only
//! arithmetic that gives the same bits on every processor.

mod parse;
#[cfg(test)]
mod tests;
mod tokens;

pub use parse::{Mistake, Wanted};

/// Something that a bot can be asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    /// Whether the condition at this index among the scene's leaves holds.
    Condition(usize),
    /// What the reading at this index is.
    Reading(usize),
}

/// What something comes to: a number, with 1 for true and 0 for false. It is `None` if it needs
/// something that is not sensed.
pub type Value = Option<f32>;

pub fn truth(holds: bool) -> Value {
    Some(if holds { 1.0 } else { 0.0 })
}

pub fn is_true(value: Value) -> bool {
    value == Some(1.0)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Operator {
    Or,
    And,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Equal,
    NotEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Min,
    Max,
}

/// A node of the syntax tree. It names its operands by their places in the list.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Term {
    Number(f32),
    /// `name_end` is the offset in the text just after its name.
    Ask {
        question: Question,
        name_end: usize,
    },
    Not(usize),
    Negate(usize),
    Abs(usize),
    Binary {
        operator: Operator,
        left: usize,
        right: usize,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    text: String,
    /// Operands come before what uses them, so the root is last.
    terms: Vec<Term>,
}

impl Expression {
    /// As it was written, on one line.
    pub fn text(&self) -> String {
        on_one_line(&self.text)
    }

    pub fn bytes(&self) -> usize {
        size_of::<Self>() + self.text.len() + size_of_val(&self.terms[..])
    }

    /// `and` and `or` ask nothing more once they know their answer.
    pub fn evaluate(&self, mut ask: impl FnMut(Question) -> Value) -> Value {
        self.value_of(self.terms.len() - 1, &mut |question, _| ask(question))
    }

    /// The same, with its text for the X-ray. Each name that was asked has the answer after it, as in
    /// `threat_distance [72] < 90`.
    pub fn evaluate_aloud(&self, mut ask: impl FnMut(Question) -> Value) -> (Value, String) {
        let mut working = String::new();
        let mut copied = 0;
        // Names are always asked from left to right.
        let value = self.value_of(self.terms.len() - 1, &mut |question, name_end| {
            let answer = ask(question);
            let shown = match question {
                Question::Condition(_) => if is_true(answer) { "yes" } else { "no" }.to_owned(),
                Question::Reading(_) => show(answer),
            };
            working += &format!("{} [{shown}]", &self.text[copied..name_end]);
            copied = name_end;
            answer
        });
        (value, on_one_line(&(working + &self.text[copied..])))
    }

    fn value_of(&self, term: usize, ask: &mut impl FnMut(Question, usize) -> Value) -> Value {
        match self.terms[term] {
            Term::Number(number) => Some(number),
            Term::Ask { question, name_end } => ask(question, name_end),
            Term::Not(operand) => truth(!is_true(self.value_of(operand, ask))),
            Term::Negate(operand) => Some(-self.value_of(operand, ask)?),
            Term::Abs(operand) => Some(self.value_of(operand, ask)?.abs()),
            Term::Binary { operator, left, right } => {
                let left = self.value_of(left, ask);
                match operator {
                    Operator::And if !is_true(left) => left,
                    Operator::Or if is_true(left) => left,
                    _ => operator.apply(left, self.value_of(right, ask)),
                }
            }
        }
    }
}

impl Operator {
    fn apply(self, left: Value, right: Value) -> Value {
        let compare = |holds: fn(&f32, &f32) -> bool| match (left, right) {
            (Some(left), Some(right)) => truth(holds(&left, &right)),
            _ => truth(false),
        };
        let number = match self {
            // The left side has not settled it, so the right does.
            Self::And | Self::Or => return right,
            Self::Less => return compare(f32::lt),
            Self::LessOrEqual => return compare(f32::le),
            Self::Greater => return compare(f32::gt),
            Self::GreaterOrEqual => return compare(f32::ge),
            Self::Equal => return compare(f32::eq),
            Self::NotEqual => return compare(f32::ne),
            Self::Add => left? + right?,
            Self::Subtract => left? - right?,
            Self::Multiply => left? * right?,
            Self::Divide => left? / right?,
            // `f32::min` may give either of 0 and -0, and dividing by those differs.
            Self::Min => {
                if right? < left? {
                    right?
                } else {
                    left?
                }
            }
            Self::Max => {
                if right? > left? {
                    right?
                } else {
                    left?
                }
            }
        };
        // Zero over zero, for one, has no value.
        (!number.is_nan()).then_some(number)
    }
}

/// A value in as few digits as will tell it from its neighbours.
pub fn show(value: Value) -> String {
    match value {
        None => "none".into(),
        Some(number) if number.abs() >= 1e7 => format!("{number:.1e}"),
        Some(number) if number.abs() >= 100.0 || number.fract() == 0.0 => format!("{number:.0}"),
        Some(number) if number.abs() >= 10.0 => format!("{number:.1}"),
        Some(number) => format!("{number:.2}"),
    }
}

fn on_one_line(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
