//! Choosing the bot to follow, open, edit or take over.

use super::{Play, READING_SPEED};
use crate::app::xray::XRay;
use crate::mind::brain::Logic;
use crate::sim::{Agent, AgentId};
use glam::Vec2;

/// How far from a bot's edge a click may be, in canvas units.
const CLICK_SLACK: f32 = 24.0;

/// Seconds for which the camera waits for a bot to come back into play.
const PATIENCE: f32 = 2.0;

impl Play {
    fn bots(&self) -> Vec<Agent> {
        self.stage.sim().agents().into_iter().filter(|agent| agent.player.is_none()).collect()
    }

    /// The bots that the bumpers go through: the minds, or if there are none, the extras.
    pub(super) fn cast(&self) -> Vec<Agent> {
        let (minds, extras): (Vec<_>, _) =
            self.bots().into_iter().partition(|bot| bot.who.is_mind());
        if minds.is_empty() { extras } else { minds }
    }

    /// Unless one is chosen, chooses the bot nearest the player, or else the one on camera.
    /// Returns whether there was any.
    pub(super) fn choose_someone(&mut self) -> bool {
        let nearest = self.stage.player().and_then(|you| {
            let gap = |bot: &Agent| bot.position.distance(you.position) - bot.radius;
            self.cast().into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|bot| bot.id)
        });
        let star = self.stage.star().filter(|&star| Some(star) != self.player);
        self.chosen = self.chosen.or(self.stage.sim().favourite()).or(nearest).or(star);
        self.chosen.is_some()
    }

    /// The chosen bot if it runs a behaviour tree, or else any that does.
    pub(super) fn tree_bot(&self) -> Option<Agent> {
        let has_tree = |bot: &Agent| {
            self.stage
                .launch
                .brain(bot.who.kind)
                .is_some_and(|brain| matches!(brain.logic, Logic::Tree(_)))
        };
        self.bots().into_iter().filter(has_tree).min_by_key(|bot| Some(bot.id) != self.chosen)
    }

    /// Chooses a bot of one of these kinds, if there is any: the one already chosen if it will do.
    pub(super) fn prefer(&mut self, is_wanted: impl Fn(&str) -> bool) {
        self.choose_someone();
        let wanted = self.cast().into_iter().filter(|it| is_wanted(it.who.kind));
        let best = wanted.min_by_key(|it| Some(it.id) != self.chosen);
        self.chosen = best.map(|it| it.id).or(self.chosen);
    }

    pub(super) fn open_xray(&mut self) {
        if self.chosen.is_none() {
            // The bot on camera may be only a foil for the minds that the scene is about.
            let minds = self.stage.launch.scene.minds;
            self.prefer(|kind| minds.iter().any(|it| it.0.kind == kind));
        }
        if self.chosen.is_some() {
            self.xray =
                Some(XRay::new(self.chosen.and_then(|bot| self.stage.timeline().recall(bot))));
            if self.player.is_some() && !self.driving && self.scrubber.is_none() {
                self.speed = self.speed.min(READING_SPEED);
            }
        }
    }

    /// Returns the camera to the player, unless something still needs it on a bot.
    pub(super) fn look_back_at_player(&mut self) {
        if self.player.is_some() && self.xray.is_none() && !self.driving {
            self.chosen = None;
        }
    }

    pub(super) fn cycle(&mut self, by: i32) {
        if self.player.is_some() && self.xray.is_none() && !self.driving && self.scrubber.is_none()
        {
            return self.open_xray();
        }
        let (cast, now) = (self.cast(), self.chosen.or(self.stage.framing.subject));
        let next = match by {
            1 => cast.iter().find(|bot| Some(bot.id) > now).or(cast.first()),
            _ => cast.iter().rfind(|bot| Some(bot.id) < now).or(cast.last()),
        };
        next.into_iter().for_each(|bot| self.choose(bot.id));
    }

    /// Keeps up with a player who changes seat, and moves on from a bot that has gone for good.
    pub(super) fn follow(&mut self, played: f32) {
        self.player = self.stage.player().map(|player| player.id).or(self.player);
        let is_gone = self.chosen.is_some_and(|bot| self.stage.agent(bot).is_none());
        self.missed = if is_gone && self.scrubber.is_none() { self.missed + played } else { 0.0 };
        if self.missed > PATIENCE && self.driving {
            self.drive_a_team_mate();
        } else if self.missed > PATIENCE {
            self.cycle(1);
        }
    }

    /// Moves a driver who has lost their bot to another of its kind, or else back to their own seat.
    fn drive_a_team_mate(&mut self) {
        let lost = self.chosen.and_then(|bot| self.stage.sim().who(bot));
        match self.bots().into_iter().find(|bot| Some(bot.who) == lost) {
            Some(mate) => self.choose(mate.id),
            None => {
                self.driving = false;
                self.look_back_at_player();
            }
        }
    }

    pub(super) fn choose_at(&mut self, at: Vec2) {
        let gap = |bot: &Agent| {
            let place = self.stage.view.lens().project(bot.position);
            place.map_or(f32::MAX, |(centre, scale)| centre.distance(at) - bot.radius * scale)
        };
        let hit = self.bots().into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b)));
        let hit = hit.filter(|bot| gap(bot) < CLICK_SLACK && self.stage.framing.area.contains(at));
        hit.into_iter().for_each(|bot| self.choose(bot.id));
    }

    fn choose(&mut self, bot: AgentId) {
        self.chosen = Some(bot);
        if let Some(xray) = &mut self.xray {
            *xray = XRay::new(self.stage.timeline().recall(bot));
        }
    }
}
