//! Where the round is, as one line for `MINDCADE_LOG`.

use super::Play;
use super::state::{History, Mode};

impl Play {
    pub fn status(&self) -> String {
        let stage = &self.stage;
        let state = match &self.mode {
            Mode::Intro(_) => return format!("intro players={}", stage.players),
            Mode::Results(results) if results.record.is_open() => "initials",
            Mode::Results(_) => "results",
            Mode::Paused(pause) => pause.status(),
            Mode::Live => self.live_status(),
        };
        let mut line = format!(
            "{state} tick={} practice={}",
            stage.sim().tick(),
            u8::from(stage.is_practice())
        );
        if let Some(you) = self.steered().and_then(|id| stage.agent(id)) {
            line += &format!(" x={:.0} y={:.0}", you.position.x, you.position.y);
        }
        for setting in stage.launch.settings() {
            line += &format!(" {setting}");
        }
        if let Some(hash) = stage.playback.as_ref().and_then(|playback| playback.final_hash) {
            line += &format!(" final_hash={hash:016x}");
        }
        if let Some(xray) = &self.xray {
            line += &format!(" bot={}", xray.kind());
        }
        line
    }

    fn live_status(&self) -> &'static str {
        match (&self.tuner, &self.history) {
            (Some(_), _) => "tune",
            _ if self.destination.as_ref().is_some_and(|moment| moment.tick.is_some()) => "seeking",
            (None, History::Debriefing(..)) => "debrief",
            (None, History::Rewinding(scrubber)) if scrubber.is_replaying() => "replay",
            (None, History::Rewinding(_)) => "rewind",
            _ if self.attention.is_driving() => "driving",
            _ if self.flow.is_frozen() => "frozen",
            _ if self.xray.is_some() => "xray",
            _ => "play",
        }
    }
}
