//! Reading text files as people really save them.

use super::Spanned;
use crate::common::error::BadInput;
use encoding_rs::UTF_8;
use std::io::Read;
use std::path::Path;

const MAX_MEGABYTES: u64 = 32;
const MAX_BYTES: u64 = MAX_MEGABYTES * 1024 * 1024;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// Old Windows tools end a file with this.
const CTRL_Z: char = '\u{1a}';
/// These come with text that is pasted from a web page.
const NO_BREAK_SPACE: char = '\u{a0}';

/// A file's text, with `\n` between lines, and the name to use in errors.
#[derive(Clone)]
pub struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self, BadInput> {
        let name = path.display().to_string();
        let unread = |error| BadInput::new(&name, format!("cannot read it: {error}"));
        Self::decode(&name, &Self::bytes(path).map_err(unread)?)
    }

    /// Reads no more of a file than it takes to tell that it is too long.
    pub fn bytes(path: &Path) -> std::io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Accepts UTF-8 with or without a byte-order mark, UTF-16 with one, and any line ending.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, BadInput> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(BadInput::new(name, format!("it is over the limit of {MAX_MEGABYTES} MB")));
        }
        // A byte-order mark overrides the encoding that is asked for here.
        let (text, encoding, is_malformed) = UTF_8.decode(bytes);
        let text = tidy(&text);
        // UTF-16 without its mark passes for UTF-8 that is full of zero bytes.
        let is_bad = |c: char| c == '\0' || (is_malformed && c == char::REPLACEMENT_CHARACTER);
        match text.find(is_bad) {
            None => Ok(Self { name: name.to_owned(), text }),
            Some(offset) if encoding == UTF_8 => {
                let place = format!("{name}:{}", line_number(&text, offset));
                Err(BadInput::new(place, "this is not UTF-8 text; save it as UTF-8"))
            }
            Some(_) => Err(BadInput::new(name, "its UTF-16 text is damaged; save it as UTF-8")),
        }
    }

    /// An error at the place where `value` stands in the file.
    pub fn blame<T>(&self, value: &Spanned<T>, cause: impl Into<String>) -> BadInput {
        self.error_at(value.span().start, cause)
    }

    /// An error at the line and column of byte `offset`.
    pub fn error_at(&self, offset: usize, cause: impl Into<String>) -> BadInput {
        BadInput::new(self.place(offset), cause)
    }

    /// `FILE:LINE:COLUMN`.
    pub fn place(&self, offset: usize) -> String {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let line = line_number(&self.text, before.len());
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        format!("{}:{line}:{column}", self.name)
    }
}

/// Removes the marks that editors leave, and ends every line with `\n`.
fn tidy(text: &str) -> String {
    let text = text.trim_start_matches(BYTE_ORDER_MARK).trim_end_matches(CTRL_Z);
    text.replace("\r\n", "\n").replace('\r', "\n").replace(NO_BREAK_SPACE, " ")
}

/// The line that byte `offset` is on, counted from 1.
fn line_number(text: &str, offset: usize) -> usize {
    text[..offset].matches('\n').count() + 1
}

/// A line without the spaces round it.
#[derive(Clone, Copy)]
pub struct Line<'a> {
    pub text: &'a str,
    /// Where it starts in the whole text, in bytes.
    pub offset: usize,
}

/// Each line of `text` that is not blank.
pub fn filled_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut line_start = 0;
    let lines = text.split_inclusive('\n').map(move |line| {
        let indent = line.len() - line.trim_start().len();
        let offset = line_start + indent;
        line_start += line.len();
        Line { text: line.trim(), offset }
    });
    lines.filter(|line| !line.text.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_way_of_saving_reads_alike() {
        let windows = "\u{feff}é = 1\r\nb\r\n";
        let files: [Vec<u8>; 4] = [
            windows.into(),
            "é\u{a0}= 1\rb\r\u{1a}".into(),
            windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        ];
        for bytes in files {
            assert_eq!(Source::decode("f", &bytes).unwrap().text, "é = 1\nb\n");
        }
    }

    #[test]
    fn another_encoding_is_refused_at_its_line() {
        let error = |bytes: &[u8]| Source::decode("f", bytes).err().unwrap().to_string();
        assert_eq!(error(b"a\ncaf\xe9\n"), "f:2: this is not UTF-8 text; save it as UTF-8");
        assert_eq!(error(b"a\0b\0"), "f:1: this is not UTF-8 text; save it as UTF-8");
        assert_eq!(error(b"\xff\xfea\0b"), "f: its UTF-16 text is damaged; save it as UTF-8");
    }
}
