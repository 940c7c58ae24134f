//! Pictures that are drawn with letters, one for each tile.

use super::Spanned;
use super::text::{Line, Source, filled_lines};
use crate::common::error::{BadInput, quoted};
use crate::common::words::grouped;
use glam::{UVec2, uvec2};

/// What a picture may hold.
pub struct Alphabet<'a> {
    /// They are capitals here, and may be in either case in the file.
    pub letters: &'a [char],
    /// The most tiles that a picture may be wide or high.
    pub longest_side: usize,
}

/// At least one row of known letters, all as wide as each other. Blank lines, and spaces round a
/// row, do not count.
pub struct Rows<'a> {
    source: &'a Source,
    rows: Vec<Line<'a>>,
    /// Where the picture starts in the file.
    start: usize,
    /// Text with escapes in it is not in the file letter for letter, so a tile's place is unknown.
    is_verbatim: bool,
}

impl<'a> Rows<'a> {
    /// Reads a picture that is a TOML string.
    pub fn in_string(
        picture: &'a Spanned<String>,
        alphabet: &Alphabet,
        source: &'a Source,
    ) -> Result<Self, BadInput> {
        let opening_quotes = source.text[picture.span()].find(picture.get_ref());
        let start = picture.span().start + opening_quotes.unwrap_or(0);
        let empty = Self { source, rows: Vec::new(), start, is_verbatim: opening_quotes.is_some() };
        empty.filled_from(picture.get_ref(), alphabet)
    }

    /// Reads a picture that runs from byte `start` to the end of the file.
    pub fn to_end_of_file(
        start: usize,
        alphabet: &Alphabet,
        source: &'a Source,
    ) -> Result<Self, BadInput> {
        let empty = Self { source, rows: Vec::new(), start, is_verbatim: true };
        empty.filled_from(&source.text[start..], alphabet)
    }

    fn filled_from(mut self, text: &'a str, alphabet: &Alphabet) -> Result<Self, BadInput> {
        for row in filled_lines(text) {
            self.check_letters(row, alphabet.letters)?;
            self.check_size(row, alphabet.longest_side)?;
            self.rows.push(row);
        }
        if self.rows.is_empty() {
            return Err(self.blame("there are no tiles"));
        }
        Ok(self)
    }

    fn check_letters(&self, row: Line, letters: &[char]) -> Result<(), BadInput> {
        for (column, letter) in row.text.char_indices() {
            if !letters.contains(&letter.to_ascii_uppercase()) {
                let known: Vec<String> = letters.iter().map(char::to_string).collect();
                let letter = quoted(&letter.to_string());
                let cause = format!("unknown tile {letter}; use one of {}", known.join(" "));
                return Err(self.error_at(row.offset + column, cause));
            }
        }
        Ok(())
    }

    fn check_size(&self, row: Line, longest_side: usize) -> Result<(), BadInput> {
        let width = row.text.len();
        let first_width = self.rows.first().map_or(width, |first| first.text.len());
        let cause = if width > longest_side || self.rows.len() == longest_side {
            let limit = grouped(longest_side as f32);
            format!("this grid is over the limit of {limit} tiles a side")
        } else if width != first_width {
            format!("this row is {width} wide, and the first is {first_width}")
        } else {
            return Ok(());
        };
        Err(self.error_at(row.offset, cause))
    }

    pub fn size(&self) -> UVec2 {
        uvec2(self.rows[0].text.len() as u32, self.rows.len() as u32)
    }

    /// A tile's letter, as a capital.
    pub fn letter(&self, tile: UVec2) -> u8 {
        self.rows[tile.y as usize].text.as_bytes()[tile.x as usize].to_ascii_uppercase()
    }

    /// Every tile's letter, row by row.
    pub fn letters(&self) -> Vec<u8> {
        let letters = self.rows.iter().flat_map(|row| row.text.bytes());
        letters.map(|letter| letter.to_ascii_uppercase()).collect()
    }

    /// An error about the whole picture.
    pub fn blame(&self, cause: impl Into<String>) -> BadInput {
        self.error_at(0, cause)
    }

    /// An error at one tile's letter.
    pub fn blame_tile(&self, tile: UVec2, cause: impl Into<String>) -> BadInput {
        self.error_at(self.rows[tile.y as usize].offset + tile.x as usize, cause)
    }

    /// `offset` counts bytes from the start of the picture.
    fn error_at(&self, offset: usize, cause: impl Into<String>) -> BadInput {
        let in_file = if self.is_verbatim { self.start + offset } else { self.start };
        self.source.error_at(in_file, cause)
    }
}
