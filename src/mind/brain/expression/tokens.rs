//! Cutting the text of an expression into numbers, names and signs.

use super::{Mistake, Operator};
use crate::common::error::quoted;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number(f32),
    Name,
    Operator(Operator),
    Not,
    Open,
    Close,
    Comma,
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    /// Where it starts in the expression, in bytes.
    pub offset: usize,
}

/// Each sign, with the ways of typing it that other languages and word processors teach. A sign comes
/// before any that it starts with.
const SIGNS: [(&[&str], Kind); 16] = [
    (&["||"], Kind::Operator(Operator::Or)),
    (&["&&"], Kind::Operator(Operator::And)),
    (&["<=", "≤"], Kind::Operator(Operator::LessOrEqual)),
    (&[">=", "≥"], Kind::Operator(Operator::GreaterOrEqual)),
    (&["!=", "≠"], Kind::Operator(Operator::NotEqual)),
    (&["==", "="], Kind::Operator(Operator::Equal)),
    (&["<"], Kind::Operator(Operator::Less)),
    (&[">"], Kind::Operator(Operator::Greater)),
    (&["+"], Kind::Operator(Operator::Add)),
    (&["-", "−", "–"], Kind::Operator(Operator::Subtract)),
    (&["*", "×"], Kind::Operator(Operator::Multiply)),
    (&["/", "÷"], Kind::Operator(Operator::Divide)),
    (&["!"], Kind::Not),
    (&["("], Kind::Open),
    (&[")"], Kind::Close),
    (&[","], Kind::Comma),
];

/// The last token is always an `End`.
pub fn tokens(text: &str) -> Result<Vec<Token<'_>>, Mistake> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let offset = text.len() - rest.len();
        let (kind, length) = first_token(rest).map_err(|cause| Mistake { offset, cause })?;
        tokens.push(Token { kind, text: &rest[..length], offset });
        rest = rest[length..].trim_start();
    }
    tokens.push(Token { kind: Kind::End, text: "", offset: text.trim_end().len() });
    Ok(tokens)
}

/// Its kind, and its length in bytes.
fn first_token(text: &str) -> Result<(Kind, usize), String> {
    for (spellings, kind) in SIGNS {
        if let Some(sign) = spellings.iter().find(|&&sign| text.starts_with(sign)) {
            return Ok((kind, sign.len()));
        }
    }
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '.';
    let word = &text[..text.find(|letter| !is_in_word(letter)).unwrap_or(text.len())];
    if word.is_empty() {
        let sign: String = text.chars().take(1).collect();
        return Err(format!(
            "{} means nothing here; the signs are + - * / < <= > >= == != and round brackets",
            quoted(&sign)
        ));
    }
    if word.starts_with(|letter: char| letter.is_ascii_digit() || letter == '.') {
        return match word.replace('_', "").parse::<f32>() {
            Ok(number) if number.is_finite() => Ok((Kind::Number(number), word.len())),
            Ok(_) => Err(format!("{} is too large", quoted(word))),
            Err(_) => Err(format!(
                "{} is not a number; write one like 90 or 0.5, with no unit",
                quoted(word)
            )),
        };
    }
    let kind = match word.to_ascii_lowercase().as_str() {
        "and" => Kind::Operator(Operator::And),
        "or" => Kind::Operator(Operator::Or),
        "not" => Kind::Not,
        _ => Kind::Name,
    };
    Ok((kind, word.len()))
}
