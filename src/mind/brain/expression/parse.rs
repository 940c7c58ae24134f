//! Reading an expression, by precedence climbing, and checking that its parts fit together.

use super::tokens::{Kind, Token, tokens};
use super::{Expression, Operator, Question, Term};
use crate::common::error::{find, quoted};
use crate::mind::brain::{Lexicon, Role};

/// In characters. This also bounds how deep working one out can recurse.
const LONGEST: usize = 400;
const MOST_NESTING: usize = 32;

/// How tightly each kind of operator binds.
const OR: u8 = 1;
const AND: u8 = 2;
const NOT: u8 = 3;
const COMPARISON: u8 = 4;
const SUM: u8 = 5;
const PRODUCT: u8 = 6;
const SIGN: u8 = 7;

#[derive(Debug, PartialEq)]
pub struct Mistake {
    /// In bytes, from the start of the expression.
    pub offset: usize,
    pub cause: String,
}

/// What an expression is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Condition,
    /// A condition will do as a number, since it counts as 1 or 0.
    Number,
}

/// A part that has been read.
#[derive(Clone, Copy)]
struct Part {
    term: usize,
    is_condition: bool,
    /// Where it starts in the text.
    offset: usize,
}

struct Parser<'a> {
    text: &'a str,
    tokens: Vec<Token<'a>>,
    next: usize,
    nesting: usize,
    lexicon: Lexicon<'a>,
    terms: Vec<Term>,
}

impl Expression {
    pub fn parse(text: &str, wanted: Wanted, lexicon: Lexicon) -> Result<Self, Mistake> {
        if text.chars().nth(LONGEST).is_some() {
            let cause = format!("an expression has at most {LONGEST} characters");
            return Err(Mistake { offset: 0, cause });
        }
        let tokens = tokens(text)?;
        let mut parser = Parser { text, tokens, next: 0, nesting: 0, lexicon, terms: Vec::new() };
        let whole = parser.expression(OR)?;
        if parser.peek().kind != Kind::End {
            return Err(parser.unexpected("`and`, `or` or a sign"));
        }
        if wanted == Wanted::Condition {
            parser.require_condition(whole)?;
        }
        Ok(Self { text: text.to_owned(), terms: parser.terms })
    }
}

fn precedence(operator: Operator) -> u8 {
    match operator {
        Operator::Or => OR,
        Operator::And => AND,
        Operator::Add | Operator::Subtract => SUM,
        Operator::Multiply | Operator::Divide => PRODUCT,
        _ => COMPARISON,
    }
}

impl<'a> Parser<'a> {
    /// Reads on for as long as the operators bind at least as tightly as `loosest`.
    fn expression(&mut self, loosest: u8) -> Result<Part, Mistake> {
        if self.nesting == MOST_NESTING {
            return Err(self.mistake("this is nested too deep".into()));
        }
        self.nesting += 1;
        let mut left = self.operand()?;
        let mut last_binding = None;
        while let Kind::Operator(operator) = self.peek().kind
            && precedence(operator) >= loosest
        {
            let binding = precedence(operator);
            if binding == COMPARISON && last_binding == Some(COMPARISON) {
                return Err(
                    self.mistake("compare two things at a time, as in `1 < x and x < 5`".into())
                );
            }
            let is_logic = binding <= AND;
            if is_logic {
                self.require_condition(left)?;
            }
            self.next += 1;
            let right = self.expression(binding + 1)?;
            if is_logic {
                self.require_condition(right)?;
            }
            let term = Term::Binary { operator, left: left.term, right: right.term };
            left = self.add(term, binding <= COMPARISON, left.offset);
            last_binding = Some(binding);
        }
        self.nesting -= 1;
        Ok(left)
    }

    fn operand(&mut self) -> Result<Part, Mistake> {
        let Token { kind, offset, .. } = self.peek();
        match kind {
            Kind::Number(number) => {
                self.next += 1;
                Ok(self.add(Term::Number(number), false, offset))
            }
            Kind::Not => {
                self.next += 1;
                let operand = self.expression(NOT)?;
                self.require_condition(operand)?;
                Ok(self.add(Term::Not(operand.term), true, offset))
            }
            Kind::Operator(Operator::Subtract) => {
                self.next += 1;
                let operand = self.expression(SIGN)?;
                Ok(self.add(Term::Negate(operand.term), false, offset))
            }
            Kind::Open => {
                self.next += 1;
                let inside = self.expression(OR)?;
                self.expect(Kind::Close, "`)`")?;
                Ok(Part { offset, ..inside })
            }
            Kind::Name if self.tokens[self.next + 1].kind == Kind::Open => self.call(),
            Kind::Name => self.name(),
            _ => Err(self.unexpected("a sense, a condition or a number")),
        }
    }

    fn call(&mut self) -> Result<Part, Mistake> {
        let Token { text, offset, .. } = self.peek();
        let functions = [("min", Some(Operator::Min)), ("max", Some(Operator::Max)), ("abs", None)];
        let found = find("function", text, functions.iter().map(|&(name, _)| name));
        let (_, operator) = functions[found.map_err(|cause| self.mistake(cause))?];
        // The name, and its bracket.
        self.next += 2;
        let left = self.expression(OR)?.term;
        let term = match operator {
            Some(operator) => {
                self.expect(Kind::Comma, "a comma and a second number")?;
                Term::Binary { operator, left, right: self.expression(OR)?.term }
            }
            None => Term::Abs(left),
        };
        self.expect(Kind::Close, "`)`")?;
        Ok(self.add(term, false, offset))
    }

    fn name(&mut self) -> Result<Part, Mistake> {
        let Token { text, offset, .. } = self.peek();
        let Lexicon { leaves, readings } = self.lexicon;
        let question = match leaves.iter().position(|leaf| leaf.name.eq_ignore_ascii_case(text)) {
            Some(index) if leaves[index].role == Role::Condition => Question::Condition(index),
            Some(_) => {
                let name = quoted(text);
                let cause = format!(
                    "{name} is an action, so it cannot be tested; give it a node of its own"
                );
                return Err(self.mistake(cause));
            }
            None => {
                // A condition's name would have matched above. They are listed only to be suggested.
                let conditions = leaves.iter().filter(|leaf| leaf.role == Role::Condition);
                let names = readings.iter().map(|reading| reading.name);
                let found = find("sense", text, names.chain(conditions.map(|leaf| leaf.name)));
                Question::Reading(found.map_err(|cause| self.mistake(cause))?)
            }
        };
        self.next += 1;
        let term = Term::Ask { question, name_end: offset + text.len() };
        Ok(self.add(term, matches!(question, Question::Condition(_)), offset))
    }

    fn add(&mut self, term: Term, is_condition: bool, offset: usize) -> Part {
        self.terms.push(term);
        Part { term: self.terms.len() - 1, is_condition, offset }
    }

    /// `part` must be the last that was read.
    fn require_condition(&self, part: Part) -> Result<(), Mistake> {
        if part.is_condition {
            return Ok(());
        }
        let words = quoted(self.text[part.offset..self.peek().offset].trim_end());
        let cause = format!(
            "{words} is a number, and not true or false; compare it, by adding `> 0` for instance"
        );
        Err(Mistake { offset: part.offset, cause })
    }

    fn expect(&mut self, kind: Kind, what: &str) -> Result<(), Mistake> {
        if self.peek().kind != kind {
            return Err(self.unexpected(what));
        }
        self.next += 1;
        Ok(())
    }

    fn unexpected(&self, wanted: &str) -> Mistake {
        let token = self.peek();
        let follows_a_number =
            self.text[..token.offset].ends_with(|last: char| last.is_ascii_digit());
        self.mistake(match token.kind {
            Kind::End => format!("this stops short; it needs {wanted}"),
            Kind::Comma if follows_a_number => {
                "write decimals with a point, and thousands with no comma".into()
            }
            Kind::Close if self.nesting == 0 => "this `)` closes no bracket".into(),
            _ => format!("{} cannot stand here; it needs {wanted}", quoted(token.text)),
        })
    }

    /// At the next token.
    fn mistake(&self, cause: String) -> Mistake {
        Mistake { offset: self.peek().offset, cause }
    }

    fn peek(&self) -> Token<'a> {
        self.tokens[self.next]
    }
}
