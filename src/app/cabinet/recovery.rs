//! Surviving a panic, and leaving a report from which the round can be played again.

use crate::app::stage::Stage;
use crate::app::{App, Go, Screen};
use crate::launch::Launch;
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};

/// A fault that comes back all day must not fill the disk.
const MOST_REPORTS: u32 = 20;

thread_local! {
    static FAULT: RefCell<String> = const { RefCell::new(String::new()) };
}

/// For the panic hook, which alone is told where a panic was.
pub fn note_fault(message: String) {
    FAULT.set(message);
}

/// A report is a replay, with the fault in a comment at its top.
fn report(stage: &Stage, file: &str, fault: &str) -> Option<String> {
    // A step that panicked may be half done, so this plays the last whole one again.
    let mut replay = catch_unwind(AssertUnwindSafe(|| stage.as_replay())).ok()?;
    replay.moment.tick = Some(stage.sim().tick().min(replay.ticks));
    let file = crate::launch::shell_word(file);
    let lines = [
        format!("Mindcade {} {fault}", env!("CARGO_PKG_VERSION")),
        "This opens the round at its last whole tick. Resume there to meet the fault:".into(),
        format!("  mindcade replay {file}"),
        "This plays it that far with no window:".into(),
        format!("  mindcade replay {file} --json"),
    ];
    let comment = |line: &str| format!("# {}\n", line.replace(char::is_control, " "));
    let header: String = lines.iter().flat_map(|line| line.lines()).map(comment).collect();
    Some(header + &replay.text())
}

impl App {
    /// Runs part of a frame. If that panics, the arcade carries on from the attract mode or the menu.
    pub(in crate::app) fn guarded(&mut self, work: impl FnOnce(&mut Self)) {
        if catch_unwind(AssertUnwindSafe(|| work(self))).is_ok() {
            return;
        }
        let saved = self.leave_report(&FAULT.take());
        // A round that is half stepped may fail again, so nothing more is asked of it.
        if let Screen::Play(play) = &mut self.screen {
            play.give_up_draft();
        }
        // The fault may be in starting a scene, so each is tried until one starts.
        let has_recovered = self.shared.scenes().into_iter().any(|scene| {
            self.turn += 1;
            let go = if self.shared.kiosk.is_some() {
                Go::Attract
            } else {
                Go::Menu(Launch::new(scene))
            };
            catch_unwind(AssertUnwindSafe(|| self.abandon(go))).is_ok()
        });
        self.shared.quit |= !has_recovered;
        let more = saved
            .filter(|_| self.shared.kiosk.is_none())
            .map(|place| format!(" There is a report in {place}"));
        self.notices.say(format!("That round hit a fault.{}", more.unwrap_or_default()));
    }

    /// Returns where it is.
    fn leave_report(&mut self, fault: &str) -> Option<String> {
        self.faults += 1;
        let stage = match &self.screen {
            _ if self.faults > MOST_REPORTS => return None,
            Screen::Menu(menu) => &menu.preview,
            Screen::Play(play) => &play.stage,
            Screen::Attract(attract) => &attract.play.stage,
            Screen::Tour(tour) => &tour.play.stage,
            Screen::Workshop(workshop) => workshop.stage(),
        };
        let storage = &self.shared.storage;
        let _lock = storage.store.lock().ok()?;
        let name = storage.free_name(|number| format!("fault-{number}.toml"));
        let place = storage.store.place(&name);
        storage.store.write(&name, &report(stage, &place, fault)?).ok().map(|()| place)
    }
}
