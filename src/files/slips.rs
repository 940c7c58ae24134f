//! Naming the slips that people make in typing TOML, of which its parser knows only the symptoms.

use super::document::{Document, Entry, entries};
use crate::common::error::{BadInput, number_advice, quoted};

const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

/// The likely cause of a syntax error at byte `offset`, from the look of its line.
pub fn syntax_cause(text: &str, offset: usize) -> Option<String> {
    let offset = text.floor_char_boundary(offset);
    let start = text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let line = text[start..].lines().next()?;
    if line.starts_with("```") {
        return Some(
            "this line is a Markdown code fence; remove it, and the one at the end".into(),
        );
    }
    let unquoted = outside_quotes(line);
    if let Some(cause) = quotation_cause(line, &unquoted) {
        return Some(cause);
    }
    let before_error = &line[..(offset - start).min(line.len())];
    if let Some(equals) = before_error.rfind('=') {
        return value_cause(first_value(&line[equals + 1..]));
    }
    let has_colon = unquoted.text.contains(':') && !unquoted.text.contains('=');
    has_colon.then(|| "a key and its value have = between them, and not a colon".into())
}

fn quotation_cause(line: &str, unquoted: &Unquoted) -> Option<String> {
    // A curly mark inside whole straight quotes is only text. One in place of the closing mark is not.
    let suspect = if unquoted.is_cut_short { line } else { &unquoted.text };
    if let Some(mark) = suspect.chars().find(|mark| CURLY_QUOTES.contains(mark)) {
        return Some(format!(
            "{mark} is a word processor's curly quotation mark; use the straight one, \""
        ));
    }
    unquoted.is_cut_short.then(|| "this text has no closing quotation mark".into())
}

/// `text` as far as a comment, the end of a table, or the next key.
fn first_value(text: &str) -> &str {
    let text = text.split(['}', '#']).next().unwrap_or(text);
    text.split(", ").next().unwrap_or(text).trim()
}

fn value_cause(value: &str) -> Option<String> {
    let advice = number_advice(value);
    if !advice.is_empty() {
        return Some(format!("{} is not a number{advice}", quoted(value)));
    }
    let lower = value.to_lowercase();
    match value.chars().next()? {
        _ if lower == "true" || lower == "false" => {
            (lower != value).then(|| format!("write `{lower}` in small letters"))
        }
        '.' if value.parse::<f64>().is_ok() => {
            Some(format!("a number starts with a digit; write {}", quoted(&format!("0{value}"))))
        }
        first if first.is_alphabetic() => {
            Some(format!("text goes in quotation marks; write {}", quoted(&format!("\"{value}\""))))
        }
        _ => None,
    }
}

struct Unquoted {
    /// A line without its quoted text or its comment.
    text: String,
    /// Whether it ends inside quotes.
    is_cut_short: bool,
}

fn outside_quotes(line: &str) -> Unquoted {
    let mut text = String::new();
    let mut open_quote = None;
    let mut letters = line.chars();
    while let Some(letter) = letters.next() {
        match (open_quote, letter) {
            (None, '#') => break,
            (None, '"' | '\'') => open_quote = Some(letter),
            (None, _) => text.push(letter),
            (Some('"'), '\\') => _ = letters.next(),
            (Some(quote), _) if quote == letter => open_quote = None,
            (Some(_), _) => {}
        }
    }
    Unquoted { text, is_cut_short: open_quote.is_some() }
}

/// Refuses a key that belongs at the top of the file, but stands below a heading and so is inside
/// that heading's table. `is_misplaced` is given the heading and the entry.
pub fn refuse_keys_below_headings(
    document: &Document,
    is_misplaced: impl Fn(&str, &Entry) -> bool,
) -> Result<(), BadInput> {
    for heading in document.entries() {
        let is_a_heading = document.source.text[..heading.offset].trim_end().ends_with('[');
        if !is_a_heading {
            continue;
        }
        // Under headings like `[[rules]]`, the last table is the one that takes what follows.
        let last = heading.value.get_ref().as_array().and_then(|tables| tables.last());
        let below = entries(last.unwrap_or(heading.value));
        let name = heading.key.to_lowercase();
        if let Some(stray) = below.iter().find(|entry| is_misplaced(&name, entry)) {
            let line = if last.is_some() { format!("[[{name}]]") } else { format!("[{name}]") };
            let cause = format!(
                "{} stands below the heading {}, and so is inside that table; move it above the heading",
                quoted(&stray.key),
                quoted(&line)
            );
            return Err(document.source.error_at(stray.offset, cause));
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::files::document::Document;
    use crate::files::text::Source;

    #[test]
    fn each_slip_is_named() {
        for (line, cause) in [
            ("name = “Famine”", "curly quotation mark"),
            ("name = \"Famine”", "curly quotation mark"),
            ("tree = { selector = [\"a\", ‘b’] }", "curly quotation mark"),
            ("name = \"Famine", "no closing quotation mark"),
            ("decay = 0,01", "`0,01` is not a number; write decimals with a point"),
            ("about = \"it’s\"\nfood = 1,000 # lots", "`1,000` is not a number"),
            ("tree = { timeout = \"it’s\", seconds = 1,5 }", "`1,5` is not a number"),
            ("threshold = –0.5", "not the keyboard's minus sign"),
            ("```toml", "Markdown code fence"),
            ("decay = .5", "write `0.5`"),
            ("split = True", "write `true` in small letters"),
            ("name = Big famine", "write `\"Big famine\"`"),
            ("name: \"Famine\"", "and not a colon"),
        ] {
            let source = Source::decode("f", format!("format = 1\n{line}\n").as_bytes()).unwrap();
            let error = Document::parse(&source).err().unwrap().to_string();
            assert!(error.contains(cause), "{line}: {error}");
        }
    }
}
