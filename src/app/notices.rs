//! Messages over whichever screen is showing: one that passes, and a complaint that stays.

use crate::common::error::BadInput;
use crate::gfx::theme::{CYAN, DANGER, MARGIN, MUTED};
use crate::gfx::{Canvas, Rect, Type, centred};
use glam::vec2;

const TOAST_SECONDS: f32 = 3.0;
/// A long message, such as the path of a file, stays for as long as it takes to read.
const LETTERS_A_SECOND: f32 = 10.0;
const FADE_SECONDS: f32 = 0.25;
/// How long a complaint stays, if no better save of the file can clear it.
const COMPLAINT_SECONDS: f32 = 12.0;

struct Complaint {
    /// The file that it is about.
    name: String,
    error: BadInput,
    seconds_left: f32,
    /// Whether the file is in use all the same.
    is_loaded: bool,
}

#[derive(Default)]
pub struct Notices {
    /// With the seconds that it has left.
    toast: Option<(String, f32)>,
    /// The last is the one on show.
    complaints: Vec<Complaint>,
}

impl Notices {
    pub fn say(&mut self, message: impl Into<String>) {
        let message: String = message.into();
        let reading_time = message.chars().count() as f32 / LETTERS_A_SECOND;
        self.toast = Some((message, reading_time.clamp(TOAST_SECONDS, COMPLAINT_SECONDS)));
    }

    /// For something that is said afresh in every frame while it holds.
    pub fn flash(&mut self, message: String) {
        self.toast = Some((message, 2.0 * FADE_SECONDS));
    }

    /// A complaint about a `watched` file stays until it is withdrawn.
    pub fn complain(&mut self, name: &str, error: BadInput, watched: bool) {
        self.withdraw(name);
        let seconds_left = if watched { f32::INFINITY } else { COMPLAINT_SECONDS };
        self.complaints.push(Complaint {
            name: name.to_owned(),
            error,
            seconds_left,
            is_loaded: false,
        });
        self.toast = None;
    }

    /// For a file that has been loaded, but has a part that can never work.
    pub fn warn(&mut self, name: &str, flaw: BadInput) {
        self.complain(name, flaw, false);
        if let Some(complaint) = self.complaints.last_mut() {
            complaint.is_loaded = true;
        }
    }

    pub fn withdraw(&mut self, name: &str) {
        self.complaints.retain(|complaint| complaint.name != name);
    }

    /// `in_use` says whether the round still has anything to do with a file.
    pub fn update(&mut self, seconds: f32, in_use: impl Fn(&str) -> bool) {
        self.toast = self
            .toast
            .take()
            .map(|(text, left)| (text, left - seconds))
            .filter(|&(_, left)| left > 0.0);
        self.complaints.retain_mut(|complaint| {
            complaint.seconds_left -= seconds;
            complaint.seconds_left > 0.0
                && (complaint.seconds_left.is_finite() || in_use(&complaint.name))
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut at = vec2(canvas.size.x / 2.0, 180.0);
        if let Some(complaint) = self.complaints.last() {
            let card = Rect::new(MARGIN, 190.0, 764.0, 150.0);
            let words = Rect::new(card.x + 24.0, card.y + 44.0, card.w - 48.0, 68.0);
            canvas.panel(card);
            canvas.tile(card, 1.0, DANGER);
            canvas.text(
                if complaint.is_loaded { "PART OF THAT CANNOT WORK" } else { "THAT DID NOT WORK" },
                vec2(words.x, card.y + 26.0),
                Type::caption().color(DANGER),
            );
            canvas.paragraph(&[(&complaint.error.to_string(), Type::mono(21.0))], words);
            let hint = match complaint.seconds_left {
                _ if complaint.is_loaded => "It has been loaded all the same.",
                f32::INFINITY => "The last good version plays on. Mend the file and save it again.",
                _ => "Mindcade carries on without it.",
            };
            canvas.text(
                hint,
                vec2(words.x, card.bottom() - 22.0),
                Type::regular(18.0).color(MUTED),
            );
            at.y = card.bottom() + 40.0;
        }
        if let Some((text, left)) = &self.toast {
            let style = Type::regular(20.0).centred().fit(canvas.size.x - 120.0);
            canvas.opacity = (left / FADE_SECONDS).min(1.0);
            canvas.tile(centred(at, vec2(canvas.measure(text, style) + 48.0, 46.0)), 1.0, CYAN);
            canvas.text(text, at, style);
        }
    }

    /// For `MINDCADE_LOG`.
    pub fn status(&self) -> Option<String> {
        self.complaints.last().map(|complaint| format!(" error={}", complaint.error))
    }
}
