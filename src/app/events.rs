//! Handing what comes from devices and files to the screen that is showing.

use super::controls::{Action, Device, Focus};
use super::pages::Page;
use super::workshop::Opening;
use super::{App, Go, Screen};
use crate::audio::{Cue, Effect};
use crate::common::error::BadInput;
use crate::files::text::Source;
use crate::launch::{Content, Replay, SceneFile};
use crate::platform::pads::{Origin, PadEvent};
use crate::platform::{Button, Delivery, Event, IS_WEB, TouchPhase};
use crate::scenes::Scene;

impl App {
    /// Takes what a gamepad has done, in its own numbering.
    pub(super) fn handle_pad(&mut self, pad: usize, event: PadEvent) {
        let shared = &mut self.shared;
        if let (Some(test), Some(before), PadEvent::Read(now)) =
            (&mut shared.pad_test, shared.pads.plugged.get(&pad), &event)
        {
            test.note(pad, &before.reading, now);
        }
        for event in shared.pads.translate(pad, event) {
            let is_being_tested = self.shared.pad_test.is_some();
            match event {
                Event::Pressed(_) if is_being_tested => {}
                Event::Sticks { pad, .. } if is_being_tested => {
                    self.handle(Event::Sticks { pad, sticks: Default::default() });
                }
                _ => _ = self.handle(event),
            }
        }
    }

    /// Takes an event from a device. Returns any action that is the window's to carry out.
    pub(super) fn handle(&mut self, event: Event) -> Option<Action> {
        if self.bind(event) || self.mind_devices(event) {
            return None;
        }
        let focus = self.focus();
        let shared = &mut self.shared;
        match shared.controls.feed(event, &self.spots, focus, &shared.settings) {
            Some(
                action @ (Action::Fullscreen | Action::Mute | Action::Timings | Action::Screenshot),
            ) if shared.kiosk.is_none() => {
                shared.settings.fullscreen ^= action == Action::Fullscreen;
                shared.settings.mute ^= action == Action::Mute;
                if action == Action::Mute {
                    self.notices.say(if shared.settings.mute { "Sound off" } else { "Sound on" });
                }
                return Some(action);
            }
            // In the attract mode, even a button that means nothing will do.
            None if matches!((event, &self.screen), (Event::Pressed(_), Screen::Attract(_))) => {
                self.act(Action::Confirm)
            }
            Some(action) => self.act(action),
            None => {}
        }
        None
    }

    /// Returns whether the event has been used up in choosing a new key or button.
    fn bind(&mut self, event: Event) -> bool {
        let is_press =
            matches!(event, Event::Pressed(_) | Event::Touch { phase: TouchPhase::Started, .. });
        let slot = self.shared.binding.take_if(|_| is_press);
        if let (Some(slot), Event::Pressed(button)) = (slot, event) {
            self.shared.settings.bindings.bind(slot, button);
        }
        slot.is_some()
    }

    /// Pauses for a player whose hands have gone, and gives seats back. Returns whether that used the event up.
    fn mind_devices(&mut self, event: Event) -> bool {
        match event {
            Event::FocusLost => {
                self.keep_work();
                self.governor.is_behind = true;
            }
            Event::FocusGained => self.governor.is_behind = false,
            Event::Legends(legends) => {
                self.shared.settings.bindings.legends = legends;
                self.stored.bindings.legends = legends;
            }
            _ => {}
        }
        let is_unknown = |pad| {
            let is_guessed = self
                .shared
                .pads
                .plugged
                .get(&pad)
                .is_some_and(|device| device.origin == Origin::Guessed);
            is_guessed && self.shared.kiosk.is_none()
        };
        let controls = &mut self.shared.controls;
        let must_pause = match event {
            Event::PadConnected { pad } | Event::Pressed(Button::Pad(pad, _)) => {
                let player = controls.seats.plug(pad);
                let is_press = matches!(event, Event::Pressed(_));
                match player {
                    Some(player) => self.notices.say(format!("Player {} is back", player + 1)),
                    None if is_press || self.shared.pad_test.is_some() => {}
                    None if is_unknown(pad) => self.notices.say(
                        "Gamepad connected. If its buttons are wrong, use Controller test in Settings",
                    ),
                    None => self.notices.say("Gamepad connected"),
                }
                return is_press && player.is_some();
            }
            Event::PadDisconnected { pad } => {
                self.notices.say("Gamepad disconnected");
                let is_in_use = controls.seats.count() == 1 && controls.is_using(pad);
                controls.seats.unplug(pad).is_some() || is_in_use
            }
            // Bots alone play on, so that a brain file can be edited in another window.
            Event::FocusLost => matches!(&self.screen, Screen::Play(play) if play.is_steering()),
            _ => false,
        };
        if let Screen::Play(play) = &mut self.screen
            && must_pause
        {
            play.lose_hands(&mut self.shared);
        }
        false
    }

    /// Pauses for a player who has turned their phone upright, where the round is too small to play.
    pub(super) fn mind_phone(&mut self, size: glam::Vec2) {
        let was_upright = std::mem::replace(&mut self.is_upright, size.y > size.x);
        if let Screen::Play(play) = &mut self.screen
            && self.is_upright
            && !was_upright
            && self.shared.controls.device() == Device::Touch
            && play.is_steering()
        {
            play.pause();
        }
    }

    fn focus(&self) -> Focus {
        match (&self.page, &self.screen) {
            (None, Screen::Play(play)) => play.focus(),
            (None, Screen::Workshop(workshop)) => workshop.focus(),
            _ => Focus::Menu,
        }
    }

    pub(super) fn act(&mut self, action: Action) {
        let was_in_game = self.focus().is_in_game();
        let effect = match action {
            Action::Hover(_) | Action::Pick { dragged: true, .. } => None,
            Action::Step(_) | Action::Scroll(_) | Action::Letter(_) | Action::Erase => {
                Some(Effect::Step)
            }
            _ => Some(Effect::Choose),
        };
        self.shared.cues.extend(effect.filter(|_| !was_in_game).map(Cue::plain));
        if let Some(mut test) = self.shared.pad_test.take() {
            self.shared.pad_test = (!test.act(action, &self.shared)).then_some(test);
            return;
        }
        let go = match &mut self.screen {
            _ if self.page.is_some() => {
                self.page.take_if(|page| page.act(action));
                None
            }
            Screen::Menu(menu) => menu.act(action, &mut self.shared),
            Screen::Play(play) => play.act(action, &mut self.shared),
            Screen::Tour(tour) => tour.act(action, &mut self.shared),
            Screen::Workshop(workshop) => workshop.act(action, &mut self.shared),
            Screen::Attract(attract) => {
                self.turn += 1;
                Some(Go::Play {
                    launch: self.shared.launch_of(attract.play.stage.launch.scene),
                    players: 1,
                    intro: true,
                })
            }
        };
        if let Some(go) = go {
            self.go(go);
        }
        if was_in_game != self.focus().is_in_game() {
            // The press that starts or resumes a round must not also split the player.
            self.shared.controls.swallow_buttons();
        }
    }

    pub(super) fn receive(&mut self, delivery: Delivery) {
        match delivery {
            Delivery::File(..) if self.shared.kiosk.is_some() => {}
            Delivery::File(name, source) => self.load(&name, source),
            Delivery::Notice(words) => self.notices.say(words),
            Delivery::LeftFullScreen => self.shared.settings.fullscreen = false,
        }
    }

    /// Gives a file to whatever is showing its scene, or else keeps it for the menu. Says what that did.
    fn hand_over(&mut self, scene: &'static Scene, content: Content) -> Result<String, BadInput> {
        if let (Screen::Workshop(_), Content::Brain(brain), Some(_)) =
            (&self.screen, &content, scene.kit)
        {
            let words = format!("Opened a copy of {}", brain.path);
            self.go(Go::Workshop(Opening { scene, brain: Some(brain.clone()) }));
            return Ok(words);
        }
        let is_showing = scene.name == self.screen.launch().scene.name;
        if let Screen::Play(play) = &mut self.screen
            && is_showing
        {
            let words = play.load(content, &mut self.shared)?;
            if let Some(Page::Contest(contest)) = &mut self.page {
                contest.start_again(play.stage.launch.clone());
            }
            return Ok(words);
        }
        let mut launch = match &self.screen {
            Screen::Menu(menu) if is_showing => menu.launch().clone(),
            _ => self.shared.launch_of(scene),
        };
        let words = launch.load(content)?;
        self.shared.remember(&launch);
        if matches!(self.screen, Screen::Play(_) | Screen::Tour(_) | Screen::Workshop(_)) {
            return Ok(format!("{words}. It is waiting in the menu, under {}", scene.title));
        }
        match &mut self.page {
            Some(Page::Contest(contest)) => contest.start_again(launch.clone()),
            _ => self.page = None,
        }
        self.go(Go::Menu(launch));
        Ok(words)
    }

    /// Takes a level, brain or replay that has been saved or dropped. A bad one changes nothing.
    pub(super) fn load(&mut self, name: &str, source: Result<Source, BadInput>) {
        if let Some(source) = source.as_ref().ok().filter(|source| Replay::is_in(source)) {
            return match Replay::parse(source) {
                Ok(replay) => {
                    self.notices.withdraw(name);
                    self.abandon(Go::Replay(replay.into()));
                }
                Err(error) => self.notices.complain(name, error, false),
            };
        }
        let loaded = source.and_then(|source| SceneFile::parse(&source)).and_then(|file| {
            let scene = file.scene;
            let content = file.playable()?;
            let flaw = content.flaws().first().cloned();
            Ok((self.hand_over(scene, content)?, flaw))
        });
        match loaded {
            Ok((words, flaw)) => {
                self.notices.withdraw(name);
                if let Some(flaw) = flaw {
                    self.notices.warn(name, flaw);
                }
                self.notices.say(words);
            }
            Err(error) => {
                let watched = !IS_WEB && self.screen.launch().files().any(|file| file == name);
                self.notices.complain(name, error, watched);
            }
        }
    }
}
