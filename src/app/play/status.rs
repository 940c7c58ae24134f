//! Where the round is, as one line for `MINDCADE_LOG`.

use super::{Mode, Play};
use crate::app::lab::Tool;

impl Play {
    pub fn status(&self) -> String {
        let state = match (&self.mode, &self.tool, &self.scrubber) {
            (Mode::Intro(_), ..) => return format!("intro players={}", self.stage.players),
            (Mode::Results(results), ..) if results.record.is_open() => "initials",
            (Mode::Results(_), ..) => "results",
            (Mode::Paused(pause), ..) => pause.status(),
            (_, Some(Tool::Tune(_)), _) => "tune",
            (_, Some(Tool::Edit(_)), _) => "edit",
            _ if self.debrief.is_some() => "debrief",
            (.., Some(scrubber)) if scrubber.is_replaying() => "replay",
            (.., Some(_)) => "rewind",
            _ if self.driving => "driving",
            _ if self.frozen.is_some() => "frozen",
            _ if self.xray.is_some() => "xray",
            _ => "play",
        };
        let (stage, practice) = (&self.stage, u8::from(self.stage.is_practice()));
        let mut line = format!("{state} tick={} practice={practice}", stage.sim().tick());
        let you = self.steered().and_then(|id| stage.agent(id));
        line.extend(you.map(|you| format!(" x={:.0} y={:.0}", you.position.x, you.position.y)));
        line.extend(stage.launch.settings().iter().map(|setting| format!(" {setting}")));
        line.extend(self.xray.as_ref().map(|xray| format!(" bot={}", xray.kind())));
        line
    }
}
