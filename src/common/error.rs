//! Telling people what is wrong with what they gave us.

/// A wrong call or a bad file, with its place and its cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{place}: {cause}")]
pub struct BadInput {
    place: String,
    cause: String,
}

impl BadInput {
    /// `place` is a file, a file and line, or a flag.
    pub fn new(place: impl Into<String>, cause: impl Into<String>) -> Self {
        Self { place: printable(&place.into()), cause: printable(&cause.into()) }
    }

    /// Without its place, for someone who never sees the file.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// With another sentence after its cause.
    pub fn and(self, sentence: &str) -> Self {
        let stop = if self.cause.ends_with('?') { "" } else { "." };
        Self::new(self.place, format!("{}{stop} {sentence}", self.cause))
    }
}

/// Spells out control characters, so that a stray one in a file cannot garble the terminal.
fn printable(text: &str) -> String {
    let spell = |c: char| if c.is_control() { c.escape_default().collect() } else { c.to_string() };
    text.chars().map(spell).collect()
}

/// A user's word in backticks, cut short if it would drown the message.
pub fn quoted(word: &str) -> String {
    const LONGEST: usize = 40;
    let more = if word.chars().nth(LONGEST).is_some() { "..." } else { "" };
    format!("`{}{more}`", word.chars().take(LONGEST).collect::<String>())
}

/// Where `word` is among `known`, in any letter case. If it is not, the cause suggests a word that is
/// near it, or else lists them.
pub fn find<'a>(
    what: &str,
    word: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, String> {
    let word = word.trim();
    known.clone().position(|name| name.eq_ignore_ascii_case(word)).ok_or_else(|| {
        let mut names: Vec<&str> = Vec::new();
        for name in known {
            if !names.contains(&name) {
                names.push(name);
            }
        }
        format!("unknown {what} {}; {}", quoted(word), advice(word, &names))
    })
}

/// What to write in place of `word`.
pub fn advice(word: &str, known: &[&str]) -> String {
    const MOST_LISTED: usize = 40;
    match (nearest(word, known), known.len()) {
        (Some(name), _) => format!("did you mean `{name}`?"),
        (None, 0) => "there are none here".into(),
        (None, ..=MOST_LISTED) => format!("use one of {}", known.join(", ")),
        (None, count) => {
            format!(
                "use one of {}, or {} more",
                known[..MOST_LISTED].join(", "),
                count - MOST_LISTED
            )
        }
    }
}

/// The word that `word` is a slip of the fingers away from, or the only one that it is a part of.
pub fn nearest<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    /// One slip is allowed for each this many letters. More would turn `unsafe` into `safe`.
    const LETTERS_A_SLIP: usize = 4;
    let typed = word.chars().take(64).collect::<String>().to_lowercase();
    let slips = |name: &str| {
        // `decya` should find `influence.decay`, so a name's last part counts too.
        let name = name.to_lowercase();
        let tail = name.rsplit('.').next().unwrap_or(&name);
        strsim::damerau_levenshtein(&typed, &name).min(strsim::damerau_levenshtein(&typed, tail))
    };
    let allowed = (typed.chars().count() + 1) / LETTERS_A_SLIP;
    let closest = known.iter().copied().min_by_key(|name| slips(name));
    closest.filter(|name| slips(name) <= allowed).or_else(|| {
        let has_part = |name: &&str| name.split(['.', '_']).any(|part| part == typed);
        let mut wholes = known.iter().copied().filter(has_part);
        wholes.next().filter(|_| wholes.next().is_none())
    })
}

/// More to say of some text that should have been a number, if it is one as other countries or
/// word processors write it.
pub fn number_advice(text: &str) -> &'static str {
    let is_number = |text: String| text.trim().parse::<f64>().is_ok();
    if text.contains(',') && is_number(text.replace(',', "")) {
        "; write decimals with a point, and thousands with no comma"
    } else if text.contains(DASHES) && is_number(text.replace(DASHES, "-")) {
        "; that dash is not the keyboard's minus sign, -"
    } else {
        ""
    }
}

/// What a word processor puts in place of a minus sign.
const DASHES: [char; 3] = ['–', '—', '−'];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_near_word_is_suggested_and_otherwise_all_are_listed() {
        let known = ["parallel", "is_big", "safe", "idle_seconds", "map.decay", "map.size", "safe"];
        let cause = |word| find("word", word, known.into_iter()).unwrap_err();
        for (typed, meant) in [
            ("paralell", "parallel"),
            ("is big", "is_big"),
            ("saef", "safe"),
            ("idle", "idle_seconds"),
            ("decya", "map.decay"),
        ] {
            assert!(cause(typed).ends_with(&format!("did you mean `{meant}`?")), "{typed}");
        }
        for typed in ["radius", "not is_big", "unsafe", "map", "", "x"] {
            let list = "; use one of parallel, is_big, safe, idle_seconds, map.decay, map.size";
            assert!(cause(typed).ends_with(list), "{}", cause(typed));
        }
    }
}
