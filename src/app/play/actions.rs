//! What each press does on the round's screen.

use super::cast::Turn;
use super::state::{Attention, History, Mode, Speed};
use super::{Outcome, Play};
use crate::app::controls::{Action, Controls};
use crate::app::lab::{Scrubber, Tuner};
use crate::app::{Go, Shared};
use crate::scenes::Seating;

impl Play {
    /// Returns where to go, if the press leaves this screen.
    pub fn act(&mut self, action: Action, shared: &mut Shared) -> Option<Go> {
        let outcome = match &mut self.mode {
            Mode::Intro(_) => self.act_at_intro(action, &mut shared.controls),
            Mode::Paused(pause) => pause.act(action, &self.stage, shared),
            Mode::Results(results) => results.act(action, &self.stage, shared),
            Mode::Live => Outcome::Resume(Some(action)),
        };
        match outcome {
            Outcome::Stay => {}
            Outcome::Resume(action) => {
                self.mode = Mode::Live;
                match action {
                    Some(Action::EditTree) if self.tuner.is_none() => {
                        return self.workshop(shared).map(Go::Workshop);
                    }
                    Some(action) => self.act_live(action, &mut shared.controls),
                    None => {}
                }
            }
            Outcome::Replay => {
                self.mode = Mode::Live;
                self.history = History::Rewinding(Scrubber::replaying());
                self.seek(0);
            }
            Outcome::Debrief => self.open_debrief(),
            Outcome::TryAgain => self.try_again(&mut shared.controls),
            Outcome::Reset => {
                self.mode = Mode::Live;
                self.stage.launch.resets += 1;
            }
            Outcome::Leave(mut go) => {
                if let Go::Play { launch, .. } = &mut go {
                    self.keep_draft(shared);
                    self.carry_work_into(launch);
                }
                return Some(go);
            }
        }
        None
    }

    fn act_at_intro(&mut self, action: Action, controls: &mut Controls) -> Outcome {
        let hand = controls.hand.unwrap_or_default();
        if self.is_joining(action, controls) {
            controls.seats.toggle(hand);
            self.deal_again(controls);
            return Outcome::Stay;
        }
        if let Mode::Intro(intro) = &mut self.mode
            && intro.choose(action, &mut self.stage.launch)
        {
            self.deal_again(controls);
            return Outcome::Stay;
        }
        match action {
            Action::Confirm | Action::Click(_) => {
                controls.seats.start(hand);
                Outcome::Resume(None)
            }
            Action::Back | Action::Pause => Outcome::Leave(Go::Menu(self.stage.launch.clone())),
            _ => Outcome::Stay,
        }
    }

    /// Whether a press at the intro card is someone joining or leaving.
    fn is_joining(&self, action: Action, controls: &Controls) -> bool {
        let is_newcomer = controls.hand.is_some_and(|hand| controls.seats.is_newcomer(hand));
        let is_join_button =
            action == Action::TakeOver || (action == Action::Confirm && is_newcomer);
        is_join_button && self.stage.launch.scene.seating != Seating::One
    }

    fn act_live(&mut self, action: Action, controls: &mut Controls) {
        if let Some(tuner) = &mut self.tuner {
            match action {
                Action::Back | Action::Pause | Action::Tune => self.tuner = None,
                _ => tuner.act(action, &mut self.stage.launch),
            }
            return;
        }
        // Any press stops a journey to a moment where it has got to.
        self.destination
            .take_if(|moment| moment.tick.is_some() && !matches!(action, Action::Hover(_)));
        if self.act_on_defeat(action, controls) {
            return;
        }
        let is_present = self.history.is_present();
        match action {
            Action::Pause => self.pause(),
            Action::Tune => self.open_tuner(),

            Action::TakeOver => self.take_over_or_hand_back(controls),
            Action::Rewind if is_present => self.history = History::Rewinding(Scrubber::default()),
            Action::Rewind => self.return_to_the_end(controls),
            Action::XRay if self.xray.is_some() => self.close_xray(controls),
            Action::XRay => self.open_xray(),
            Action::PreviousBot => self.cycle(Turn::Previous),
            Action::NextBot => self.cycle(Turn::Next),
            Action::Slower => self.speed = self.speed.slower(),
            Action::Faster => self.speed = self.speed.faster(self.stage.launch.scene.top_speed),
            Action::Click(at) if self.is_reading() => self.choose_at(at),
            Action::Confirm if !is_present => self.resume_here(controls),
            _ if !is_present => self.scrub(action),
            Action::Confirm if self.is_reading() => self.flow.toggle_freeze(),
            Action::Back if self.is_reading() => self.flow.step(),
            _ => {}
        }
    }

    fn open_tuner(&mut self) {
        let subject = self.attention.bot().or(self.stage.framing.subject);
        let who = subject.and_then(|id| self.stage.sim().who(id));
        self.tuner = Some(Tuner::new(&self.stage.launch, who));
    }

    fn take_over_or_hand_back(&mut self, controls: &mut Controls) {
        if self.attention.is_driving() {
            self.attention.hand_back();
        } else if let Some(bot) = self.choose_someone() {
            self.attention = Attention::Driving(bot);
            self.history = History::Present;
            self.run_normally();
        }
        self.give_controls_back(controls);
    }

    fn close_xray(&mut self, controls: &mut Controls) {
        self.xray = None;
        self.run_normally();
        self.give_controls_back(controls);
    }

    /// Plays on from the moment that has been rewound to, which replaces what came after.
    fn resume_here(&mut self, controls: &mut Controls) {
        self.history = History::Present;
        self.flow.unfreeze();
        self.give_controls_back(controls);
    }

    fn return_to_the_end(&mut self, controls: &mut Controls) {
        // A replay that is still arriving has no end yet to play on from.
        if !self.stage.is_loading() {
            self.history = History::Present;
        }
        self.seek(u32::MAX);
        controls.swallow_buttons();
    }

    fn run_normally(&mut self) {
        self.flow.unfreeze();
        self.speed = Speed::NORMAL;
    }

    /// The button that did this is still down, and must not fire a shot as well.
    fn give_controls_back(&mut self, controls: &mut Controls) {
        self.look_back_at_player();
        controls.swallow_buttons();
    }

    fn scrub(&mut self, action: Action) {
        let Some(scrubber) = self.history.scrubber_mut() else { return };
        let Some((tick, subject)) = scrubber.act(action, self.stage.timeline()) else { return };
        // A jump to a mark puts the camera on whoever the mark is about.
        match subject {
            _ if self.attention.is_driving() => {}
            Some(_) if subject == self.player => self.look_back_at_player(),
            Some(bot) => self.attention = Attention::Watching(bot),
            None => {}
        }
        self.seek(tick);
    }
}
