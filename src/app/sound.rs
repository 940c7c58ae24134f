//! From what has just happened in a round to what is heard of it.

use super::stage::Stage;
use crate::audio::{Cue, Effect};
use crate::sim::{Event, Happening};
use glam::Vec2;

/// The loudest of each effect, on a canvas of `size`.
pub fn cues(stage: &Stage, size: Vec2) -> impl Iterator<Item = Cue> {
    let mut loudest = [None::<Cue>; Effect::ALL.len()];
    for cue in stage.output.events.iter().filter_map(|event| cue(stage, event, size)) {
        let best = &mut loudest[cue.effect as usize];
        if best.is_none_or(|other| (other.loudness, other.size) < (cue.loudness, cue.size)) {
            *best = Some(cue);
        }
    }
    loudest.into_iter().flatten()
}

fn cue(stage: &Stage, event: &Event, size: Vec2) -> Option<Cue> {
    let is_followed = |id| {
        let mut framings = stage.panes.iter().map(|pane| &pane.framing).chain([&stage.framing]);
        framings.any(|framing| framing.subject == Some(id))
            || stage.players > 1 && stage.sim().who(id).is_some_and(|who| who.is_player())
    };
    let (effect, other) = match event.what {
        Happening::Spawned => (Effect::Appear, event.agent),
        Happening::Collected => (Effect::Collect, event.agent),
        Happening::Launched => (Effect::Launch, event.agent),
        Happening::Blocked => (Effect::Knock, event.agent),
        Happening::Hurt(_) => (Effect::Hurt, event.agent),
        Happening::Perished(_) => (Effect::Blast, event.agent),
        Happening::Caught { victim, out: false } => (Effect::Hit, victim),
        Happening::Caught { victim, out: true } => (Effect::Blast, victim),
    };
    // From -1 to 1 across the screen. Others are heard only near that.
    let place = stage.view.lens().point(event.position).map(|point| point / size * 2.0 - 1.0);
    let loudness = if is_followed(event.agent) || is_followed(other) {
        1.0
    } else {
        0.4 * (1.5 - place?.length()).min(1.0)
    };
    let size = (libm::log10f(1.0 + event.amount.abs()) / 3.0).min(1.0);
    let pan = place.filter(|place| place.is_finite()).map_or(0.0, |place| place.x.clamp(-1.0, 1.0));
    (loudness > 0.03).then_some(Cue { effect, size, loudness, pan })
}
