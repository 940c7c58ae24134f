//! Limits on how deep and how intricate TOML may be. Its parser recurses, and the parser's own limit is
//! too low for the deepest tree. It also takes about a hundred bytes for each token.

use super::text::Source;
use crate::common::error::BadInput;
use toml_parser::parser::{EventReceiver, parse_document};
use toml_parser::{ErrorSink, Span};

/// A tree needs two levels for each of its own: a table and a list.
const MAX_NESTING: usize = 200;
/// Four times what the largest polygon level needs.
const MAX_TOKENS: usize = 3_000_000;

pub fn check(source: &Source) -> Result<(), BadInput> {
    let mut lexer = toml_parser::Source::new(&source.text).lex();
    let tokens: Vec<_> = lexer.by_ref().take(MAX_TOKENS).collect();
    let mut gauge = DepthGauge::default();
    parse_document(&tokens, &mut gauge, &mut ());
    if let Some(offset) = gauge.too_deep_at {
        let cause = "this is nested too deep; even a tree may be at most 64 deep";
        return Err(source.error_at(offset, cause));
    }
    if let Some(token) = lexer.next() {
        let cause = "this has over 3 million words and marks; \
            even a level may have at most 50,000 polygon vertices, and a tree 10,000 nodes";
        return Err(source.error_at(token.span().start(), cause));
    }
    Ok(())
}

/// Listens to the parser, and stops it from going any deeper than [`MAX_NESTING`].
#[derive(Default)]
struct DepthGauge {
    /// The depth inside each bracket that is open.
    open: Vec<usize>,
    /// The depth inside the innermost bracket, plus one for each dot in the present key.
    depth: usize,
    too_deep_at: Option<usize>,
}

impl DepthGauge {
    /// Returns whether the parser may go on in.
    fn descend(&mut self, span: Span) -> bool {
        self.depth += 1;
        if self.depth > MAX_NESTING && self.too_deep_at.is_none() {
            self.too_deep_at = Some(span.start());
        }
        self.too_deep_at.is_none()
    }

    fn enter(&mut self, span: Span) -> bool {
        self.open.push(self.depth + 1);
        self.descend(span)
    }

    fn end_value(&mut self) {
        self.depth = self.open.last().copied().unwrap_or(0);
    }

    fn leave(&mut self) {
        self.open.pop();
        self.end_value();
    }
}

impl EventReceiver for DepthGauge {
    fn inline_table_open(&mut self, span: Span, _: &mut dyn ErrorSink) -> bool {
        self.enter(span)
    }

    fn array_open(&mut self, span: Span, _: &mut dyn ErrorSink) -> bool {
        self.enter(span)
    }

    fn inline_table_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.leave();
    }

    fn array_close(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.leave();
    }

    fn key_sep(&mut self, span: Span, _: &mut dyn ErrorSink) {
        self.descend(span);
    }

    fn value_sep(&mut self, _: Span, _: &mut dyn ErrorSink) {
        self.end_value();
    }

    fn newline(&mut self, _: Span, _: &mut dyn ErrorSink) {
        if self.open.is_empty() {
            self.end_value();
        }
    }
}
