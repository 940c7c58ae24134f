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

/// Where `word` is among `known`, in any letter case, or else a cause that names the nearest.
pub fn find<'a>(
    what: &str,
    word: &str,
    known: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, String> {
    let word = word.trim();
    known.clone().position(|name| name.eq_ignore_ascii_case(word)).ok_or_else(|| {
        let typed = word.chars().take(64).collect::<String>().to_lowercase();
        // `decay` should find `influence.decay`, so a name's last part counts too.
        let likeness = |name: &str| {
            let tail = name.rsplit('.').next().unwrap_or(name);
            let score = |name| strsim::normalized_damerau_levenshtein(&typed, name);
            score(name).max(score(tail))
        };
        let nearest = known.min_by(|a, b| likeness(b).total_cmp(&likeness(a)));
        let hint = nearest.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default();
        format!("unknown {what} {}{hint}", quoted(word))
    })
}
