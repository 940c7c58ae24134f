//! A brain file as a few hundred letters, for a link or a QR code: deflated, and then in base 64.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

/// A link's brain has at most this many letters, which leaves room for its address in a QR code.
pub const MOST_LETTERS: usize = 2000;
/// And it unpacks to at most this many bytes.
pub const MOST_BYTES: usize = 32_000;
const BEST_COMPRESSION: u8 = 9;

/// `None` if it is too large for a link.
pub fn pack(text: &str) -> Option<String> {
    if text.len() > MOST_BYTES {
        return None;
    }
    let letters = URL_SAFE_NO_PAD.encode(compress_to_vec(text.as_bytes(), BEST_COMPRESSION));
    (letters.len() <= MOST_LETTERS).then_some(letters)
}

pub fn unpack(letters: &str) -> Result<String, String> {
    let too_large = || {
        format!(
            "its brain is over the limit of {MOST_LETTERS} letters, or {MOST_BYTES} bytes unpacked"
        )
    };
    let damaged = || "its brain is damaged; part of the link may be missing".to_owned();
    if letters.len() > MOST_LETTERS {
        return Err(too_large());
    }
    let deflated = URL_SAFE_NO_PAD.decode(letters.trim()).map_err(|_| damaged())?;
    match decompress_to_vec_with_limit(&deflated, MOST_BYTES) {
        Ok(bytes) => String::from_utf8(bytes).map_err(|_| damaged()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(too_large()),
        Err(_) => Err(damaged()),
    }
}

#[test]
fn a_small_link_cannot_unpack_to_a_huge_file_and_a_cut_one_is_refused() {
    let bomb = URL_SAFE_NO_PAD.encode(compress_to_vec(&vec![b' '; 1_000_000], BEST_COMPRESSION));
    assert!(bomb.len() < MOST_LETTERS && unpack(&bomb).unwrap_err().contains("over the limit"));
    let letters = pack("name = \"Zoë\"\ntree = \"wander\"").unwrap();
    assert_eq!(unpack(&letters).unwrap(), "name = \"Zoë\"\ntree = \"wander\"");
    for length in 0..letters.len() {
        assert!(unpack(&letters[..length]).unwrap_err().contains("damaged"));
    }
}
