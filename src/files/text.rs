//! Reading text files as people really save them.

use crate::common::error::BadInput;
use std::io::Read;
use std::path::Path;

const MAX_MEGABYTES: u64 = 32;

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

    /// No more of a file than it takes to tell that it is too long.
    pub fn bytes(path: &Path) -> std::io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take((MAX_MEGABYTES << 20) + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Accepts UTF-8 with or without a byte-order mark, UTF-16 with one, and any line ending.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Self, BadInput> {
        if bytes.len() as u64 > MAX_MEGABYTES << 20 {
            return Err(BadInput::new(name, format!("it is over the limit of {MAX_MEGABYTES} MB")));
        }
        let utf16 = |rest: &[u8], unit: fn([u8; 2]) -> u16| {
            let (pairs, odd) = rest.as_chunks();
            let text = String::from_utf16(&pairs.iter().copied().map(unit).collect::<Vec<_>>());
            let damaged = || BadInput::new(name, "its UTF-16 text is damaged; save it as UTF-8");
            text.ok().filter(|_| odd.is_empty()).ok_or_else(damaged)
        };
        let text = match bytes {
            [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
            [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
            _ => {
                let valid = bytes.utf8_chunks().next().map_or("", |chunk| chunk.valid());
                let good = valid.find('\0').unwrap_or(valid.len());
                if good < bytes.len() {
                    let place = format!("{name}:{}", valid[..good].matches('\n').count() + 1);
                    return Err(BadInput::new(place, "this is not UTF-8 text; save it as UTF-8"));
                }
                valid.to_owned()
            }
        };
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        // Ctrl-Z ends files from old Windows tools, and no-break spaces come with pasted text.
        let text = text.trim_end_matches('\u{1a}').replace('\u{a0}', " ");
        Ok(Self { name: name.to_owned(), text })
    }

    /// An error at the line and column of byte `offset`.
    pub fn error_at(&self, offset: usize, cause: impl Into<String>) -> BadInput {
        BadInput::new(self.place(offset), cause)
    }

    /// `FILE:LINE:COLUMN`.
    pub fn place(&self, offset: usize) -> String {
        let before = &self.text[..self.text.floor_char_boundary(offset)];
        let line = before.matches('\n').count() + 1;
        let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
        format!("{}:{line}:{column}", self.name)
    }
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
        let error = Source::decode("f", b"a\ncaf\xe9\n").err().unwrap();
        assert_eq!(error.to_string(), "f:2: this is not UTF-8 text; save it as UTF-8");
    }
}
