//! A limit on how deeply TOML nests. Its parser recurses, and the parser's own limit is too low
//! for the deepest tree.

use super::error::BadInput;
use super::text::Source;
use toml_parser::parser::{EventReceiver, parse_document};
use toml_parser::{ErrorSink, Span};

/// A tree needs two levels for each of its own: a table and a list.
const MAX_NESTING: usize = 200;

pub fn check(source: &Source) -> Result<(), BadInput> {
    let mut gauge = Gauge::default();
    parse_document(&toml_parser::Source::new(&source.text).lex().into_vec(), &mut gauge, &mut ());
    let cause = "this is nested too deep; even a tree may be at most 64 deep";
    gauge.too_deep_at.map_or(Ok(()), |offset| Err(source.error_at(offset, cause)))
}

#[derive(Default)]
struct Gauge {
    /// The depth inside each bracket that is open.
    open: Vec<usize>,
    /// That of the innermost, plus the dots of the present key.
    depth: usize,
    too_deep_at: Option<usize>,
}

impl Gauge {
    /// Returns whether the parser may go on in.
    fn descend(&mut self, span: Span) -> bool {
        self.depth += 1;
        self.too_deep_at = self.too_deep_at.or((self.depth > MAX_NESTING).then_some(span.start()));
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

impl EventReceiver for Gauge {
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
