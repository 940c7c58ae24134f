//! What programs answered in a round, as a replay keeps it: postcard's bytes, deflated, in base 64.
//!
//! A team's program answers for fifty ships sixty times a second, which would be too much as text.

use crate::sim::outside::{Answer, Forfeit, Replies};
use crate::sim::script::Timed;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};
use serde::{Deserialize, Serialize};
use std::sync::Arc;

/// The memory that a replay's answers may take, once they are unpacked.
pub const MOST_BYTES: usize = 256_000_000;
const QUICK_COMPRESSION: u8 = 3;

/// In order of tick. Each stands until the next.
pub type Tape = Vec<Timed<Arc<Replies>>>;

/// They are read one at a time, so that a tape that is too long can be refused early.
#[derive(Deserialize, Serialize)]
enum Entry {
    /// What follows is for this tick.
    Tick(u32),
    Answer(Answer),
    Forfeit(Forfeit),
}

pub fn pack(tape: &Tape) -> String {
    let mut bytes = Vec::new();
    for Timed { tick, what } in tape {
        let answers = what.answers.iter().cloned().map(Entry::Answer);
        let forfeits = what.forfeits.iter().cloned().map(Entry::Forfeit);
        for entry in [Entry::Tick(*tick)].into_iter().chain(answers).chain(forfeits) {
            bytes = postcard::to_extend(&entry, bytes).expect("an answer is plain data");
        }
    }
    STANDARD.encode(compress_to_vec(&bytes, QUICK_COMPRESSION))
}

pub fn unpack(letters: &str) -> Result<Tape, String> {
    let too_large =
        || format!("`answers` is over the limit of {} MB, unpacked", MOST_BYTES / 1_000_000);
    let damaged = || "`answers` is damaged; part of it may be missing".to_owned();

    let deflated = STANDARD.decode(letters.trim()).map_err(|_| damaged())?;
    let bytes = decompress_to_vec_with_limit(&deflated, MOST_BYTES).map_err(|error| {
        if error.status == TINFLStatus::HasMoreOutput { too_large() } else { damaged() }
    })?;

    let mut tape: Vec<Timed<Replies>> = Vec::new();
    let mut rest = &bytes[..];
    let mut memory = 0;
    while !rest.is_empty() {
        let entry;
        (entry, rest) = postcard::take_from_bytes(rest).map_err(|_| damaged())?;
        match (entry, tape.last_mut()) {
            (Entry::Tick(tick), last) if last.as_ref().is_none_or(|last| last.tick < tick) => {
                memory += size_of::<Replies>();
                tape.push(Timed { tick, what: Replies::default() });
            }
            (Entry::Answer(answer), Some(last)) if can_follow(&last.what, &answer) => {
                memory += answer.bytes();
                last.what.answers.push(answer);
            }
            (Entry::Forfeit(forfeit), Some(last)) if forfeit.fault.is_within_limits() => {
                memory += forfeit.fault.bytes();
                last.what.forfeits.push(forfeit);
            }
            _ => return Err(damaged()),
        }
        if memory > MOST_BYTES {
            return Err(too_large());
        }
    }
    Ok(tape.into_iter().map(|Timed { tick, what }| Timed { tick, what: Arc::new(what) }).collect())
}

fn can_follow(earlier: &Replies, answer: &Answer) -> bool {
    earlier.answers.last().is_none_or(|last| last.agent < answer.agent)
        && answer.notes.as_ref().is_none_or(|notes| notes.is_within_limits())
}
