//! Choosing the bot to follow, open, edit or take over.

use super::Play;
use super::state::{Attention, Speed};
use crate::app::Shared;
use crate::app::workshop::Opening;
use crate::app::xray::XRay;
use crate::sim::{Agent, AgentId};
use glam::Vec2;

/// How far from a bot's edge a click may be, in canvas units.
const CLICK_SLACK: f32 = 24.0;
/// The camera waits this long for a bot to come back into play.
const PATIENCE_SECONDS: f32 = 2.0;

pub enum Turn {
    Previous,
    Next,
}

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

    /// Of some bots, the one that is already picked, or else the first.
    fn picked_or_first(&self, bots: impl Iterator<Item = Agent>) -> Option<Agent> {
        bots.min_by_key(|bot| Some(bot.id) != self.attention.bot())
    }

    /// Unless a bot is picked, picks the scene's favourite, the one nearest the player, or the one on camera.
    pub(super) fn choose_someone(&mut self) -> Option<AgentId> {
        let nearest = self.stage.player().and_then(|you| {
            let gap = |bot: &Agent| bot.position.distance(you.position) - bot.radius;
            self.cast().into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b))).map(|bot| bot.id)
        });
        let star = self.stage.star().filter(|&star| Some(star) != self.player);
        let bot = self.attention.bot().or(self.stage.sim().favourite()).or(nearest).or(star)?;
        self.attention.move_to(bot);
        Some(bot)
    }

    /// The way into the Workshop, on the brain of the picked bot. If that bot has no brain file, or none
    /// is picked, the Workshop opens as it does from the menu.
    pub(super) fn workshop(&self, shared: &Shared) -> Option<Opening> {
        let launch = &self.stage.launch;
        let who = self.attention.bot().and_then(|bot| self.stage.sim().who(bot));
        let brain = who.and_then(|who| launch.brain(who.kind)).filter(|brain| !brain.is_outside());
        let is_open = shared.has_workshop() && launch.scene.kit.is_some() && self.show.is_none();
        is_open.then(|| Opening { scene: launch.scene, brain: brain.cloned() })
    }

    /// Picks a bot of a wanted kind, if there is any.
    pub fn prefer(&mut self, is_wanted: impl Fn(&str) -> bool) {
        self.choose_someone();
        let wanted = self.cast().into_iter().filter(|bot| is_wanted(bot.who.kind));
        if let Some(bot) = self.picked_or_first(wanted) {
            self.attention.move_to(bot.id);
        }
    }

    /// Whether the player is in their own seat, in the present.
    fn is_in_own_seat(&self) -> bool {
        self.player.is_some() && !self.attention.is_driving() && self.history.is_present()
    }

    pub(super) fn open_xray(&mut self) {
        if self.attention == Attention::Unpicked {
            // The bot on camera may be only a foil for the minds that the scene is about.
            let minds = self.stage.launch.scene.minds;
            let programs = self.stage.sim().roll().clone();
            self.prefer(|kind| programs.has(kind) || minds.iter().any(|(who, _)| who.kind == kind));
        }
        let Some(bot) = self.attention.bot() else { return };
        self.xray = Some(XRay::new(self.stage.timeline().recall(bot)));
        if self.is_in_own_seat() && self.speed > Speed::READING {
            self.speed = Speed::READING;
        }
    }

    /// Returns the camera to the player, unless something still needs it on a bot.
    pub(super) fn look_back_at_player(&mut self) {
        if self.player.is_some() && self.xray.is_none() && !self.attention.is_driving() {
            self.attention = Attention::Unpicked;
        }
    }

    pub(super) fn cycle(&mut self, turn: Turn) {
        if self.is_in_own_seat() && self.xray.is_none() {
            return self.open_xray();
        }
        let cast = self.cast();
        let current = self.attention.bot().or(self.stage.framing.subject);
        let next = match turn {
            Turn::Next => cast.iter().find(|bot| Some(bot.id) > current).or(cast.first()),
            Turn::Previous => cast.iter().rfind(|bot| Some(bot.id) < current).or(cast.last()),
        };
        if let Some(bot) = next {
            self.choose(bot.id);
        }
    }

    /// Keeps up with a player who changes seat, and moves on from a bot that has gone for good.
    pub(super) fn follow(&mut self, played: f32) {
        self.find_player();
        let is_gone = self.attention.bot().is_some_and(|bot| self.stage.agent(bot).is_none());
        self.seconds_missing =
            if is_gone && self.history.is_present() { self.seconds_missing + played } else { 0.0 };
        match self.attention {
            _ if self.seconds_missing <= PATIENCE_SECONDS => {}
            Attention::Driving(lost) => self.drive_a_team_mate(lost),
            _ => self.cycle(Turn::Next),
        }
    }

    /// While the player is out of play, their last seat is remembered.
    pub(super) fn find_player(&mut self) {
        self.player = self.stage.player().map(|player| player.id).or(self.player);
    }

    /// Moves a driver who has lost their bot to another of its kind, or else back to their own seat.
    fn drive_a_team_mate(&mut self, lost: AgentId) {
        let kind = self.stage.sim().who(lost);
        if let Some(mate) = self.bots().into_iter().find(|bot| Some(bot.who) == kind) {
            self.choose(mate.id);
        } else {
            self.attention.hand_back();
            self.look_back_at_player();
        }
    }

    pub(super) fn choose_at(&mut self, at: Vec2) {
        let gap = |bot: &Agent| {
            let place = self.stage.view.lens().project(bot.position);
            place.map_or(f32::MAX, |(centre, scale)| centre.distance(at) - bot.radius * scale)
        };
        if let Some(nearest) = self.bots().into_iter().min_by(|a, b| gap(a).total_cmp(&gap(b)))
            && gap(&nearest) < CLICK_SLACK
            && self.stage.framing.area.contains(at)
        {
            self.choose(nearest.id);
        }
    }

    fn choose(&mut self, bot: AgentId) {
        self.attention.move_to(bot);
        if let Some(xray) = &mut self.xray {
            *xray = XRay::new(self.stage.timeline().recall(bot));
        }
    }
}
